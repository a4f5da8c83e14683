list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] fila
        [column] columna
        [box] bloque
        [diagonal] diagonal
        [rule] regla
       *[cage] jaula
    }
spoken-place = fila { $row }, columna { $column }
spoken-empty = vacía
spoken-given = dato
spoken-not-allowed = no permitido aquí
spoken-clash = choca en su { $kinds }
spoken-wrong = incorrecto
spoken-notes = notas { $digits }
spoken-centre-notes = notas centrales { $digits }
spoken-tint = nota { $digit } en { $colour }
spoken-region = región { $number }
spoken-diagonal = en una diagonal
spoken-cage = jaula { $number } de tamaño { $size }
spoken-sum = suma { $sum }
spoken-house =
    { $kind ->
        [row] Fila
        [column] Columna
       *[box] Bloque
    } { $number }: { $values }.
advice-legend = { $cell } es la fila { $row }, columna { $column }. Toca un nombre para encontrarla.
