line-empty = no hay ningún sudoku: el texto está vacío
line-length =
    el sudoku tiene { $length ->
        [1] { $length } casilla
       *[other] { $length } casillas
    }, y una cuadrícula de { $size }×{ $size } necesita { $needed }
line-symbol = «{ $symbol }», en la fila { $row }, columna { $column }, no es un valor de una cuadrícula de { $size }×{ $size }
link-credit =
    { $is-untitled ->
        [yes] De { $author }
       *[no] { $title }, de { $author }
    }
