line-empty = головоломки нет: текст пуст
line-length =
    в головоломке { $length } { $length ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а для сетки { $size }×{ $size } нужно { $needed }
line-symbol = «{ $symbol }» в строке { $row }, столбце { $column } — не значение для сетки { $size }×{ $size }
link-credit =
    { $is-untitled ->
        [yes] Автор: { $author }
       *[no] { $title }, автор: { $author }
    }
