line-empty = não há sudoku: o texto está vazio
line-length =
    o sudoku tem { $length ->
        [1] uma célula
       *[other] { $length } células
    }, e uma grade { $size }×{ $size } precisa de { $needed }
line-symbol = “{ $symbol }”, na linha { $row }, coluna { $column }, não é um valor de uma grade { $size }×{ $size }
link-credit =
    { $is-untitled ->
        [yes] De { $author }
       *[no] { $title }, de { $author }
    }
