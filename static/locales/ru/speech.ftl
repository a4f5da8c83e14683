list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] строка
        [column] столбец
        [box] блок
        [diagonal] диагональ
        [rule] правило
       *[cage] зона
    }
spoken-place = строка { $row }, столбец { $column }
spoken-empty = пусто
spoken-given = исходная
spoken-not-allowed = здесь недопустима
spoken-clash = конфликт: { $kinds }
spoken-wrong = неверно
spoken-notes = заметки { $digits }
spoken-centre-notes = заметки в центре { $digits }
spoken-tint = цвет заметки { $digit } — { $colour }
spoken-region = область { $number }
spoken-diagonal = на диагонали
spoken-cage = зона { $number } размером { $size }
spoken-sum = сумма { $sum }
spoken-house =
    { $kind ->
        [row] Строка
        [column] Столбец
       *[box] Блок
    } { $number }: { $values }.
advice-legend = { $cell } — это строка { $row }, столбец { $column }. Нажмите на имя, чтобы найти клетку.
