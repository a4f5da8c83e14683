list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] ligne
        [column] colonne
        [box] bloc
        [diagonal] diagonale
        [rule] règle
       *[cage] cage
    }
spoken-place = ligne { $row }, colonne { $column }
spoken-empty = vide
spoken-given = donné
spoken-not-allowed = interdit ici
spoken-clash = en conflit : { $kinds }
spoken-wrong = faux
spoken-notes = notes { $digits }
spoken-centre-notes = notes centrales { $digits }
spoken-tint = note { $digit } en { $colour }
spoken-region = région { $number }
spoken-diagonal = sur une diagonale
spoken-cage = cage { $number } de taille { $size }
spoken-sum = somme { $sum }
spoken-house =
    { $kind ->
        [row] Ligne
        [column] Colonne
       *[box] Bloc
    } { $number } : { $values }.
advice-legend = { $cell }, c’est la ligne { $row }, colonne { $column }. Touchez un nom pour le situer.
