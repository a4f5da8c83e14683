library-unknown-id = “{ $id }” não é nenhum destes: { $ids }
library-closed-cell = a linha { $row }, coluna { $column } é uma pista ou está fora do tabuleiro
library-no-digit = { $digit } não é um número de uma grade { $size }×{ $size }
