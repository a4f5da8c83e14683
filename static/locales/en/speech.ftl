### The board, for a screen reader.

list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] row
        [column] column
        [box] box
        [diagonal] diagonal
        [rule] rule
       *[cage] cage
    }
spoken-place = row { $row }, column { $column }
spoken-empty = empty
spoken-given = given
spoken-not-allowed = not allowed here
spoken-clash = clashes in its { $kinds }
spoken-wrong = wrong
spoken-notes = notes { $digits }
spoken-centre-notes = centre notes { $digits }
spoken-tint = note { $digit } is { $colour }
spoken-region = region { $number }
spoken-diagonal = on a diagonal
spoken-cage = cage { $number } of size { $size }
spoken-sum = sum { $sum }
spoken-house =
    { $kind ->
        [row] Row
        [column] Column
       *[box] Box
    } { $number }: { $values }.
advice-legend = { $cell } is row { $row }, column { $column }. Tap a name to find it.
