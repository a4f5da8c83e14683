list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] linha
        [column] coluna
        [box] bloco
        [diagonal] diagonal
        [rule] regra
       *[cage] gaiola
    }
spoken-place = linha { $row }, coluna { $column }
spoken-empty = vazia
spoken-given = pista
spoken-not-allowed = não permitido aqui
spoken-clash = em conflito: { $kinds }
spoken-wrong = errado
spoken-notes = notas { $digits }
spoken-centre-notes = notas centrais { $digits }
spoken-tint = nota { $digit } em { $colour }
spoken-region = região { $number }
spoken-diagonal = numa diagonal
spoken-cage = gaiola { $number } de tamanho { $size }
spoken-sum = soma { $sum }
spoken-house =
    { $kind ->
        [row] Linha
        [column] Coluna
       *[box] Bloco
    } { $number }: { $values }.
advice-legend = { $cell } é a linha { $row }, coluna { $column }. Toque num nome para achá-la.
