library-unknown-id = « { $id } » n’est aucun de ceux-ci : { $ids }
library-closed-cell = la case en ligne { $row }, colonne { $column } est donnée, ou hors de la grille
library-no-digit = { $digit } n’est pas un chiffre d’une grille { $size }×{ $size }
