pattern-fins-aside =
    Отложим { $fins } как { $fins ->
        [1] плавник и пока будем считать его неверным
       *[other] плавники и пока будем считать их неверными
    }.
pattern-fins-ends =
    { $is-knot ->
        [yes] Это противоречит пункту 2, значит,
       *[no] Значит,
    } { $ends }, либо верен { $fins ->
        [1] плавник
       *[other] один из плавников
    }.
pattern-fins-each = В любом случае { $denial }.
pattern-sk-loop = Петля из пар проходит через четыре блока: { $cells }. Сосчитаем цифры, которыми их можно заполнить.
pattern-sectors = Несколько строк пересекают несколько столбцов в { FORM($cells, "loc") }. Сосчитаем цифры, которыми их можно заполнить.
pattern-sector = Из { FORM($house, "gen") } они могут взять { $digits }, по одному разу: пока всего { $total }.
pattern-sectors-counted = Это покрывает всех их кандидатов, так что цифр ровно столько же, сколько клеток: { $count }.
pattern-sectors-locked = Нужна каждая, поэтому в этих домах учтённые цифры больше нигде не стоят.
tag-target = цель
pattern-exocet-base = База, { $cells }, берёт две цифры из набора { $digits }.
pattern-exocet-lines = Проследим эти цифры { FORM($lines, "in") }, где цели — { $targets }.
pattern-exocet-digit = Если { $digit } стоит в базе, она ещё нужна { FORM($lines, "in") }, всего таких цифр — { $count }. { $room } Значит, она есть в одной из целей.
pattern-exocet-room = Кроме целей, места для неё там остались только { FORM($covers, "in") }: самое большее { $count }.
pattern-exocet-no-room = Кроме целей, мест для неё там не осталось.
pattern-exocet-targets = Две цифры базы занимают обе цели, поэтому каждая цель — { $digits }.
progress-trying = Пробуем: { $technique }…
progress-supposing = { $technique }: предположение { $count }…
