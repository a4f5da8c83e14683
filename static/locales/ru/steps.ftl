step-look-at = Ищите { FORM($houses, "in") }.
step-look-for = Посмотрите, где может стоять { $digit } { FORM($houses, "in") }.
step-goes-in = В { FORM($place, "loc") } стоит { $digit }.
step-claim = { CAPITAL($claim) }.
step-remove =
    Уберите { $digits } из { FORM($count, "gen") } { $count ->
        [one] клетки
       *[other] клеток
    }.
step-remove-marked =
    Уберите зачёркнутые кандидаты из { FORM($count, "gen") } { $count ->
        [one] клетки
       *[other] клеток
    }.
step-remove-in-house =
    Уберите { $digits } из { FORM($count, "gen") } { $count ->
        [one] клетки
       *[other] клеток
    } { FORM($house, "gen") }.
step-remove-from = Уберите { $digit } из { FORM($cells, "gen") }.
step-left-as-shown =
    В этих { FORM($count, "loc") } { $count ->
        [one] клетке
       *[other] клетках
    } остаются только показанные цифры.
step-opens-cell = Для { FORM($place, "gen") } остаётся одна цифра.
step-opens-place = { CAPITAL(FORM($house, "in")) } для { $digit } остаётся одно место: { $place }.
step-opens-more = Это открывает ещё одну цифру { FORM($house, "in") }.
step-fits-only = { CAPITAL(FORM($house, "in")) } цифра { $digit } помещается только в { FORM($cells, "loc") }.
step-either-way = В обоих случаях { $denial }.
step-whichever = В любом случае { $denial }.
step-every-case = Значит, во всех случаях { $denial }.
step-sees-them = В клетке, которая видит все эти клетки, не может стоять { $digits }.
step-sees-places =
    { $count ->
        [1] В клетке, которая видит там каждую { $digits }, не может стоять { $digits }.
       *[other] В клетке, которая видит там все места цифры, эта цифра стоять не может.
    }
step-sees-both =
    { $cells } { $cells ->
        [1] видит обе и не может
       *[other] видят обе и не могут
    } быть ни той, ни другой цифрой.
step-full-house-pattern = { CAPITAL(FORM($house, "in")) } пуста только одна клетка. Какой цифры не хватает?
step-full-house = Все остальные клетки { FORM($house, "gen") } заполнены.
step-full-house-lacks = Не хватает только цифры { $digit }.
step-hidden-single-pattern = { CAPITAL(FORM($house, "in")) } для { $digit } есть только одно место.
step-house-needs = { CAPITAL(FORM($house, "in")) } обязательно должна быть { $digit }.
step-hidden-single-earlier = Она уже исключена из { FORM($cells, "gen") }.
step-hidden-single-blocked = Каждая из остальных пустых клеток там видит { $blockers }.
step-hidden-single-last = Других пустых клеток нет.
step-naked-single-pattern = В { $cell } подходит только одна цифра.
step-naked-single-house = { CAPITAL(FORM($kind, "in")) } этой клетки уже есть { $digits }.
step-naked-single-unit = Она видит { $digits } { FORM($unit, "in") }.
step-naked-single-earlier = Уже известно, что в ней не может стоять { $digits }.
step-only-left = Остаётся только { $digit }.
step-cage-last-pattern = { CAPITAL(FORM($cage, "in")) } пуста только одна клетка. Сколько осталось от суммы?
step-cage-last = В последней клетке { FORM($cage, "gen") } стоит { $sum }.
step-cage-sum = Пустые клетки { FORM($cage, "gen") }, а их { $count }, дают { $sum }.
step-plain-pattern =
    Какие цифры могут дать { $cages ->
        [1] эту сумму в таком числе клеток
       *[other] эти суммы в этих клетках
    }? Цифры в зоне не повторяются.
step-plain-make =
    { $sum } в { FORM($count, "loc") } { $count ->
        [one] клетке
       *[other] клетках
    } можно набрать многими способами
step-plain-is =
    { $sum } в { FORM($count, "loc") } { $count ->
        [one] клетке
       *[other] клетках
    } — это { $combinations }
step-plain-never =
    в сумму { $sum } из { FORM($count, "gen") } { $count ->
        [one] клетки
       *[other] клеток
    } никогда не входит { $digits }
step-plain-at = У { $cell }: { $ways }.
step-plain-blocked = Каждая пустая клетка этой зоны видит { $blocked }, так что остаётся { $combinations }.
step-plain-blocked-digits = Каждая пустая клетка этой зоны видит { $blocked }, так что остаются способы только из цифр { $digits }.
step-plain-cell = Из них в { $cell } не может стоять { $gone }, поэтому остаётся только { $digit }.
step-plain-each = В клетке не остаётся цифра, которую она видит или потеряла раньше.
step-plain-holds = { CAPITAL(FORM($cage, "in")) } ещё могут стоять только { $digits }.
step-sum-only = Это может быть только { $combinations }.
step-sum-without = Ни в одной из них не может стоять { $missing }, значит, это { $combinations }.
step-sum-least =
    { $others } { $others ->
        [1] даёт
       *[other] дают
    } не меньше { $least }, поэтому { $cell } не больше { $limit }.
step-sum-most =
    { $others } { $others ->
        [1] даёт
       *[other] дают
    } не больше { $most }, поэтому { $cell } не меньше { $limit }.
step-sum-gap =
    Чтобы в { $cell } стояла { $digits }, { $others ->
        [1] в { $others } должна стоять { $sums }
       *[other] { $others } должны дать { $sums }
    }, а это невозможно.
step-sum-repeats =
    Чтобы в { $cell } стояла { $digits }, { $others ->
        [1] в { $others } тоже должна стоять { $sums }
       *[other] { $others } должны дать { $sums }, а это возможно лишь с повтором той же цифры
    }.
step-cage-ways = С учётом кандидатов это может быть только { $combinations }.
step-cage-holds = Значит, в зоне обязательно есть { $digits }.
step-cage-needs = С учётом кандидатов в каждом способе набрать сумму есть { $digits }.
step-cage-claiming = { CAPITAL(FORM($house, "in")) } цифра { $digit } помещается только в зоне, значит, в зоне она есть.
step-cage-ways-with =
    С цифрой { $digit }{ $is-plain ->
        [yes] { "" }
       *[no] { " и с учётом кандидатов" }
    } это может быть только { $combinations }.
step-cage-left-with = С цифрой { $digit } ни один другой кандидат не помогает набрать эту сумму.
step-houses-total =
    Цифры { FORM($houses, "gen") } в сумме дают { $count ->
        [1] { $each }
       *[other] { $count } × { $each } = { $total }
    }.
step-leftover-pattern = Сколько из этого дают зоны?
step-cages-total = Сумма { FORM($cages, "gen") } — { $sum }.
step-with-inside = С учётом { FORM($cells, "gen") } выходит { $sum }.
step-without-outside = Без { FORM($cells, "gen") } снаружи выходит { $sum }.
step-innies = Для { FORM($cells, "gen") } остаётся { $sum }.
step-outies = Излишек { $sum } лежит снаружи, в { FORM($cells, "loc") }.
step-confined = Все они лежат { FORM($house, "in") }, значит, там { $digit } стоит в одной из них.
step-naked-subset-pattern = { CAPITAL(FORM($house, "in")) } в { FORM($cells, "loc") } может стоять только { $digits }.
step-naked-subset = Этим клеткам, а их { $count }, нужно столько же разных цифр, поэтому они забирают { $digits }.
step-hidden-subset-pattern = { CAPITAL(FORM($house, "in")) } цифры { $digits } помещаются только в { FORM($cells, "loc") }.
step-hidden-subset =
    Эти { $count } { $count ->
        [few] цифры
       *[other] цифр
    } занимают все эти клетки и не оставляют места другим.
step-fish-needs =
    { $base-kind ->
        [rows] В каждой из этих { FORM($count, "gen") } строк нужна своя { $digit }, и все они в разных столбцах.
       *[columns] В каждом из этих { FORM($count, "gen") } столбцов нужна своя { $digit }, и все они в разных строках.
    }
step-fish-supplies =
    { $base-kind ->
        [rows] Значит, каждый из этих столбцов получит свою { $digit } в одной из этих строк и больше нигде.
       *[columns] Значит, каждая из этих строк получит свою { $digit } в одном из этих столбцов и больше нигде.
    }
step-finned-fish = { CAPITAL(FORM($bases, "in")) } цифра { $digit } помещается только { FORM($covers, "in") } или в плавнике { $fin }.
step-without-fin = Если в плавнике нет { $digit }, то { FORM($bases, "in") } таких цифр нужно { $count }, и все они { FORM($covers, "in") }.
step-covers-used =
    Этого хватает для этих { FORM($count, "gen") } { $base-kind ->
        [rows] столбцов
       *[columns] строк
    }, и для { FORM($cells, "gen") } цифры { $digit } не остаётся.
step-with-fin = Если же { $digit } стоит в плавнике, она видит { $cells }.
step-two-ends = { CAPITAL(FORM($house, "in")) } цифра { $digit } стоит в { $near } или { $far }.
step-bases-meet =
    { $end ->
        [knot] Оба узла
       *[base] Обе базы
    } лежат { FORM($house, "in") }, поэтому { $digit } не может стоять и там, и там.
step-one-tip =
    Значит, { $digit } стоит { $end ->
        [roof] на одной из двух крыш
       *[tip] на одном из двух концов
    }.
step-empty-rectangle = { CAPITAL(FORM($block, "in")) } цифра { $digit } помещается только { FORM($one, "in") } или { FORM($other, "in") }.
step-empty-rectangle-turn = Если { $claim }, то { $digit } из { FORM($block, "gen") } стоит { FORM($line, "in") }.
step-pivot = В опоре { $cell } стоит { $digits }.
step-pincers = Она видит клешни, { $cells }.
step-pincer-case = Если там { $digit }, то { $claim } (это клешня).
step-pivot-itself = Либо { $digit } стоит в самой опоре.
step-wing-seen =
    { $cases ->
        [2] В обоих случаях
       *[other] Во всех случаях
    } { $cells } { $cells ->
        [1] видит
       *[other] видят
    } эту { $digit }, поэтому там не { $digit }.
step-wings = В каждом из крыльев { $cells } стоит { $digits }.
step-wing-case = Если { $cause }, то { $claim } (это крыло).
step-remote-pair-cells = В каждой из { $cells } стоит { $digits }.
step-remote-pair-alternates = Каждая видит следующую, поэтому две цифры чередуются.
step-remote-pair-ends = Значит, концы, { $cells }, делят между собой { $digits }.
step-coloring-links = Каждая сплошная линия соединяет два единственных места для { $digit } { FORM($houses, "in") }.
step-coloring-choice = Раскрасим их концы по очереди: { $digit } стоит либо во всех клетках { $one }, либо во всех { $other }.
step-coloring-meet = { $cells } видят друг друга, поэтому цвет { $colours } неверен.
step-coloring-false = Значит, ни в одной клетке { $colour } нет { $digit }.
step-coloring-one-true = Цвет { $colours } верен, поэтому в { $cells } стоит { $digit }.
step-coloring-caught = И та и другая видит { $own }, цвета { $colour }.
step-rectangle-swap = Если бы в { FORM($cells, "loc") } были только { $digits }, их можно было бы поменять местами: второе решение.
step-rectangle-way-out = У головоломки оно одно, значит, в каком-то углу другая цифра.
step-rectangle-only = Это возможно только в { FORM($cells, "loc") }.
step-rectangle-one-digit = Это может быть только { $digit } в { FORM($cells, "loc") }.
step-rectangle-subset = Вместе с { $partners } этот угол забирает { $digits } { FORM($house, "in") }.
step-rectangle-locked = В одной из этих двух стоит { $digit }: { FORM($house, "in") } ей больше негде быть.
step-rectangle-other = Значит, вторая берёт лишнюю цифру, и ни в одной нет { $other }.
step-rectangle-confines = { CAPITAL(FORM($houses, "in")) } цифра { $digit } помещается только в углах.
step-rectangle-x-wing = Стой { $digit } в одной из этих двух, она стояла бы и в другой, и другой цифры не взял бы ни один угол.
step-hidden-rectangle = Если бы в { $corner } стояла { $other }, то в { $sides } стояла бы { $digit }.
step-hidden-rectangle-last = Тогда в { $opposite } стояла бы { $other }, и ни в одном углу не было бы другой цифры.
step-avoidable-rectangle = Ни один из углов не исходный, а пуст только { $cell }.
step-bug-pattern = У каждой пустой клетки два кандидата, а у { $cell } — три.
step-bug-without = Без её { $digit } у каждого кандидата было бы ровно по два места в каждом доме.
step-bug-swap = Тогда, взяв в каждой клетке другую цифру, мы получили бы второе решение.
step-bug-needed = У головоломки оно одно, значит, { $digit } верна.
step-chain-pattern = Цепочка начинается с предположения, что { $falsehood }. Идите по стрелкам. Что исключает любой из концов?
step-link-in-cell = там стоит { $digit }
step-link-in-house = { FORM($house, "in") } цифра { $digit } стоит в { FORM($cells, "loc") }
step-link-in-set = эти { $count } берут { $digits }
step-chain-first = Если { $falsehood }, то { $consequence }.
step-chain-next = Тогда { $falsehood }, значит, { $consequence }.
step-chain-knot = Это противоречит предположению, значит, { $claim }.
step-chain-ends = Значит, либо { $start }, либо { $end }.
step-chain-own-or-seen = В обоих случаях { $denial }: либо там { $own }, либо она видит эту { $digit }.
step-chain-ring = Если же { $start }, то { $falsehood }, и все связи работают в обратную сторону.
step-ring-link = В обоих случаях { $claim }, поэтому { $denial }.
step-ring-set = В обоих случаях в наборе { $letter } есть { $digits }, поэтому { $denial }.
step-set =
    Набор { $name } { $count ->
        [1] — одна клетка с кандидатами { $digits }.
       *[other] имеет { $digits } для { FORM($count, "gen") } { $count ->
            [one] клетки
           *[other] клеток
        }, то есть лишняя цифра ровно одна.
    }
step-xz-x = В обоих есть { $digit }, назовём её X. Все её места видят друг друга, поэтому в одном из наборов нет { $digit }.
step-xz-z = Этому набору нужны все прочие его цифры, поэтому в A или B есть { $digit }, назовём её Z.
step-xz-seen =
    { $cells } { $cells ->
        [1] видит
       *[other] видят
    } каждую { $digit } обоих наборов, поэтому там не { $digit }.
step-xz-second-x = Их места для { $digit }, второй X, тоже видят друг друга, поэтому в одном из наборов нет { $digit }.
step-xz-locked = Значит, каждый набор остаётся без одной X, и ему нужны все прочие цифры.
step-set-wing-pattern = В каждом из этих наборов кандидатов на один больше, чем клеток. Набор A — опора, B и C — её клешни.
step-set-pivot = В опоре, наборе { $name }, есть { $digits }.
step-set-pincer =
    Если в ней есть { $digit }, то в клешне { $name } { $count ->
        [1] стоит { $digits }.
       *[other] её нет, поэтому её { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        } берут { $digits }.
    }
step-sue-de-coq-cells = В { FORM($cells, "loc") } могут стоять только { $digits }.
step-sue-de-coq-once = Среди них для { $digits } есть место только { FORM($house, "in") }, то есть не больше одного раза.
step-sue-de-coq =
    Для заполнения { FORM($count, "gen") } { $count ->
        [one] клетки
       *[other] клеток
    } нужны все эти цифры.
step-stem-house = Стебель: { FORM($house, "in") } цифра { $digit } стоит в { $cells }. Проверим каждый случай.
step-stem-cells =
    { $cells ->
        [1] В стебле { $cells } стоит { $digits }.
       *[other] Стебель { $cells } не заполнить, если в нём не стоит { $digits }.
    }
step-blossom-pattern = Посмотрим, что следует из каждого случая.
step-petal-direct = Если { $claim }, то сразу { $denial }.
step-petal = Если { $claim }, то { $falsehood }, значит, { $consequence }.
step-net-pattern = Более простых приёмов здесь нет. Предположим, что { $claim }, и проследим следствия.
step-net-suppose = Предположим, что { $claim }.
step-net-suppose-too = Предположим ещё, что { $claim }.
step-net-refuted = Тогда в { $cell } не { $digit }: это предположение тоже проваливается.
step-net-then = Тогда { $clause }.
step-net-from =
    По { $lines ->
        [1] пункту
       *[other] пунктам
    } { $lines }: { $clause }.
step-net-house = { $digit } не стоит в { $gone }, поэтому { FORM($house, "in") } она стоит в { $left }
step-net-cage = { $cage } даёт свою сумму, только если { $denial }
step-net-cell = в { $cell } не может стоять { $gone }, значит, там { $left }
step-net-no-place = { $digit } не стоит в { $gone }, и { FORM($house, "in") } для неё нет места
step-net-no-sum = { $cage } не может дать свою сумму
step-net-no-digit = в { $cell } не может стоять { $gone }, и цифр для неё не остаётся
step-net-false = Так быть не может, значит, { $denial }.
