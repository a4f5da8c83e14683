list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] Zeile
        [column] Spalte
        [box] Block
        [diagonal] Diagonale
        [rule] Regel
       *[cage] Käfig
    }
spoken-place = Zeile { $row }, Spalte { $column }
spoken-empty = leer
spoken-given = vorgegeben
spoken-not-allowed = hier nicht erlaubt
spoken-clash = Konflikt in { $kinds }
spoken-wrong = falsch
spoken-notes = Notizen { $digits }
spoken-centre-notes = mittige Notizen { $digits }
spoken-tint = Notiz { $digit } ist { $colour }
spoken-region = Region { $number }
spoken-diagonal = auf einer Diagonale
spoken-cage = Käfig { $number } der Größe { $size }
spoken-sum = Summe { $sum }
spoken-house =
    { $kind ->
        [row] Zeile
        [column] Spalte
       *[box] Block
    } { $number }: { $values }.
advice-legend = { $cell } ist Zeile { $row }, Spalte { $column }. Tippe auf einen Namen, um sie zu finden.
