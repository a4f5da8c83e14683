advice-no-solution = У этой головоломки нет решения: исходные цифры не могут быть верны все сразу.
advice-solved = Все клетки заполнены, головоломка решена.
advice-several-solutions = Здесь шаги кончаются: у головоломки больше одного решения. Чтобы закончить, придётся выбирать.
advice-unknown-solutions = Здесь шаги кончаются, а решатель не смог выяснить, единственно ли решение.
advice-only-forcing = Здесь нет ни приёма, ни цепочки. Подсказка может найти шаг с предположением.
advice-out-of-reach = Здесь не нашлось доказательства, достаточно короткого для показа. «Решить» всё же закончит головоломку.
advice-too-hard = Выбранные приёмы дальше не ведут. Для следующего шага нужен более сложный.
advice-one-mistake = На поле есть ошибка, и пока она не исправлена, ни один шаг не надёжен.
advice-several-mistakes = На поле несколько ошибок, и пока они не исправлены, ни один шаг не надёжен.
advice-check-boxes = Проверьте свои ходы { FORM($boxes, "in") }.
advice-breaks-rule = Цифра { $digit } в { FORM($place, "loc") } нарушает правило.
advice-wrong-digit = Цифра { $digit } в { FORM($place, "loc") } пока ни с чем не конфликтует, но с ней головоломку не закончить.
advice-wrong-digits = С цифрами в { FORM($cells, "loc") } головоломку не закончить.
advice-wrong-strikes = В { FORM($cells, "loc") } не хватает кандидата, который ещё нужен.
advice-take-back = Сейчас это можно отменить.
advice-why-undecided = Используемые приёмы не решают этого для { FORM($place, "gen") }.
advice-why-goes-there = Ничто не исключает { $digit } в { FORM($place, "loc") }: эти шаги как раз ставят её туда.
advice-why-ruled-out = Вот почему { $digit } не может стоять в { FORM($place, "loc") }.
advice-why-settled = Это определяет цифру в { FORM($place, "loc") }.
advice-why-given = Цифра { $digit } в { FORM($place, "loc") } дана в условии.
advice-why-entered = Цифру { $digit } в { FORM($place, "loc") } поставили вы. Сотрите её, чтобы увидеть, что определяет эту клетку.
advice-why-already-out = Цифра { $digit } в { FORM($place, "loc") } уже исключена.
advice-why-blocked = В { FORM($place, "loc") } не может стоять { $digit }: { FORM($house, "in") } уже есть { $digit }, в { FORM($blocker, "loc") }.
generate-size = Головоломки создаются размером от { $least }×{ $least } до { $most }×{ $most }, но не { $size }×{ $size }.
generate-only-jigsaw = В сетке { $size }×{ $size } нет блоков, поэтому она бывает только фигурной.
generate-no-boxes = В сетке { $size }×{ $size } нет блоков, а такие большие фигурные судоку строятся из блоков.
generate-needs-tier =
    Для уровня «{ $grade }» нужны { $tier ->
        [singles] одиночки
        [subsets] пересечения и наборы
        [patterns] рыбы, крылья и другие приёмы
        [chains] цепочки и почти запертые наборы
       *[forcing] форсирующие цепочки и сети
    }, но среди выбранных приёмов их нет.
generate-none-found = Такой головоломки не нашлось. Разрешите больше приёмов или выберите другой уровень.
generate-no-daily = Головоломки дня такого уровня нет.
generate-daily-unrated = Не удалось оценить головоломку дня.
generate-too-hard =
    Приём «{ $technique }» слишком сложен для уровня «{ $grade ->
        [beginner] Новичок
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
        [expert] Эксперт
        [master] Мастер
       *[extreme] Экстрим
    }».
generate-no-practice = Не нашлось такой головоломки, где нужен приём «{ $technique }».
generate-allow-more = Разрешите больше приёмов.
advice-distance =
    { $steps ->
        [1] Один шаг там открывает цифру.
       *[other] До следующей цифры { $steps } { $steps ->
            [one] шаг
            [few] шага
           *[other] шагов
        }.
    }
advice-towards = Шаг { $number } из { $count }, на пути к цифре в { FORM($place, "loc") }.
