line-empty = il n’y a pas de grille : le texte est vide
line-length =
    la grille a { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, et une { $size }×{ $size } en demande { $needed }
line-symbol = « { $symbol } », en ligne { $row }, colonne { $column }, n’est pas une valeur d’une grille { $size }×{ $size }
link-credit =
    { $is-untitled ->
        [yes] Par { $author }
       *[no] { $title }, par { $author }
    }
