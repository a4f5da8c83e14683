### The player’s own links and lines.

pen-group = Pen
pen-name =
    { $pen ->
        [strong] Strong link
        [weak] Weak link
       *[line] Line
    }
pen-clear = Clear all
pen-candidate = { $digit } in { $cell }
pen-choose-start =
    { $is-line ->
        [yes] Drag through cells, or choose a cell and a colour.
       *[no] Drag from note to note, or choose a cell and a digit.
    }
pen-choose-end =
    From { $start }: choose the other cell and { $is-line ->
        [yes] a colour.
       *[no] its digit.
    }
pen-needs-empty-cell = A link joins the candidates of empty cells.
spoken-pen = { $pen }. { $advice }
spoken-stroke =
    { $pen } from { $first } to { $last }, { $is-drawn ->
        [yes] drawn
       *[no] rubbed out
    }
