### Why a puzzle cannot be read. Each is a clause that follows a colon.

line-empty = there is no puzzle: the text is empty
line-length =
    the puzzle has { $length ->
        [one] { $length } cell
       *[other] { $length } cells
    }, and a { $size }×{ $size } grid needs { $needed }
line-symbol = “{ $symbol }” at row { $row }, column { $column } is not a value of a { $size }×{ $size } grid
link-credit =
    { $is-untitled ->
        [yes] By { $author }
       *[no] { $title }, by { $author }
    }
