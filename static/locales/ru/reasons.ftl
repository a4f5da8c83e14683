reason-dash = –
reason-or-else = { ", либо в " }
reason-here = Здесь { $facts }.
reason-only-left = Из кандидатов { $cell } остаётся только { $digit }.
phrase-are =
    { $cells ->
        [1] в { $cells } стоит { $digits }
       *[other] в каждой из { $cells } стоит { $digits }
    }
reason-white-dot =
    Из-за белой точки цифры в { $cells } { $value ->
        [1] идут подряд.
       *[other] различаются на { $value }.
    }
reason-black-dot =
    Из-за чёрной точки одна из цифр в { $cells } { $value ->
        [2] вдвое больше другой.
       *[other] в { $value } { $value ->
            [few] раза
           *[other] раз
        } больше другой.
    }
reason-pair-sum = { $cells } в сумме дают { $value }.
reason-sign = { $larger } больше, чем { $smaller }.
reason-clones = { $cells } — клоны, поэтому в них одна и та же цифра.
reason-mirrored = { $cells } равноудалены от концов палиндрома, поэтому в них одна и та же цифра.
reason-whisper-pair = { $cells } — соседи на линии шёпота, поэтому различаются не меньше чем на { $value }.
reason-only-pairs = В них может быть только { $pairs }, в любом порядке.
reason-neither = В { $from } не может стоять { $digits }, значит, и в { $to } тоже.
reason-no-partner = Если в { $to } стоит { $digits }, для { $from } не найдётся подходящей цифры.
reason-pair-gives = В { $from } стоит { $held }, значит, в { $to } — { $given }.
reason-pair-needs = Чтобы в { $to } стояла { $lost }, в { $from } должна стоять { $needed }, а это невозможно.
reason-banned =
    В { $cell } стоит { $held }, поэтому { $held ->
        [1] { "" }
        [2] { "в обоих случаях " }
       *[other] { "в любом случае " }
    }за такой границей от неё не может стоять { $lost }.
reason-thermo-way =
    { $is-highest ->
        [yes] От кончика { FORM($rule, "gen") } к колбе цифры { $is-slow ->
            [yes] не растут.
           *[no] убывают.
        }
       *[no] От колбы { FORM($rule, "gen") } к кончику цифры { $is-slow ->
            [yes] не убывают.
           *[no] растут.
        }
    }
reason-thermo-run =
    { $is-highest ->
        [yes] Наибольшие
       *[no] Наименьшие
    } значения для { $cells }: { $digits }.
reason-whisper-middle = Нет цифры, которая отличалась бы от { $digits } на { $value } или больше.
reason-whisper-only = { $digit } может стоять только рядом с { $neighbour }
reason-whisper-flanked =
    { $count ->
        [1] Соседи { $cells } на линии видят друг друга, поэтому не могут оба быть этой цифрой.
       *[other] Каждая из { $cells } стоит между двумя клетками, которые видят друг друга и не могут обе быть этой цифрой.
    }
reason-whisper-turns = Соседи на линии различаются не меньше чем на { $value }, поэтому малые цифры ({ $low }) и большие ({ $high }) чередуются.
reason-whisper-known =
    В { $cell } стоит { $digits }, то есть { $is-low ->
        [yes] малая
       *[no] большая
    } цифра, и это задаёт все клетки линии.
reason-renban = Цифры { FORM($rule, "in") } образуют непрерывный ряд длиной { $length }.
reason-renban-repeat = Цифры { FORM($rule, "in") } не повторяются, а там уже есть { $digits }.
reason-renban-lacks = ни в одной клетке линии не может стоять { $digits }
reason-renban-runs = Значит, этот ряд — { $runs }.
reason-renban-digits = Значит, в ряд могут входить только { $digits }.
reason-renban-place = Для этого нужна { $digit }, а взять её может только { $cell }.
reason-quadruple-place =
    Клеткам вокруг { FORM($rule, "gen") } ещё нужна { $count ->
        [1] { $digit }, а поставить её можно только в { $cells }.
       *[other] { $digit } в { FORM($count, "loc") } { $count ->
            [one] клетке
           *[other] клетках
        }, а поставить её можно только в { $cells }.
    }
reason-quadruple-full = Клеткам вокруг { FORM($rule, "gen") } ещё нужны { $digits }. Поставить их можно только в { $cells }, поэтому ничего другого там нет.
reason-quadruple-holds = Клеткам вокруг { FORM($rule, "gen") } нужна { $digit }, а стоять она может только в { $cells }.
reason-end-no-room =
    Если бы в { $end } стояла { $digits }, ни одна из оставшихся в { $other } цифр не дала бы места { $different ->
        [0] для этого.
        [1] для цифр на линии.
       *[other] для { FORM($different, "gen") } разных цифр, которые нужны линии.
    }
reason-ends-leave = { CAPITAL($one) }, а { $other }. Линии остаются только { $digits }.
reason-group-known =
    { $is-in ->
        [yes] Цифра в { $cell } — из группы { $group }. Из неё же цифры в клетках на расстоянии, кратном { FORM($period, "plain") }, по линии, и только в них.
       *[no] Цифра в { $cell } не может быть из группы { $group }. То же в клетках на расстоянии, кратном { FORM($period, "plain") }, по линии: у них та же группа.
    }
reason-group-home = Среди { $cells } цифра из группы { $group } может стоять только в { $home }.
reason-index = Цифра в { $pointer } говорит, на каком месте стоит { $sought }, если считать от { $first } к { $last }.
reason-index-closed = { $sought } не может стоять в { $cells }, поэтому в { $pointer } не может стоять { $digits }.
reason-index-itself = Если бы в { $pointer } стояла { $digits }, в клетке, на которую она указывает, не могла бы стоять { $sought }.
reason-index-points = В { $pointer } стоит { $held }, значит, { $sought } стоит в { $cells }.
reason-index-misses = В { $pointer } не может стоять { $places }, значит, { $sought } не стоит в { $cells }.
reason-sandwich-lone = Цифры между { $crusts } дают в сумме { $sum }, поэтому там всего одна.
reason-sandwich-empty = Между { $crusts } ничего нет, поэтому они стоят рядом.
reason-sandwich-ways = Цифры между { $crusts } дают в сумме { $sum }, а это только { $ways }.
reason-sandwich-lengths =
    Цифры между { $crusts } дают в сумме { $sum }, а на это нужно от { FORM($fewest, "gen") } до { FORM($most, "gen") } { $most ->
        [one] клетки
       *[other] клеток
    }.
reason-sandwich-layouts = С учётом кандидатов { $crusts } могут стоять только в { $layouts }.
reason-sandwich-places = С учётом кандидатов { $crusts } помещаются только как отмечено, среди { $cells }.
reason-sandwich-case =
    { $cases ->
        [1] Значит, { $filling }.
       *[other] Возможно, что { $filling }.
    }
reason-cells-make =
    { $count ->
        [0] другие клетки не в счёт
        [1] в { $cells } стоит { $sum }
       *[other] { $cells } дают { $sum }
    }
reason-cells-are = в { $cells } стоят { $ways }
reason-outside-left =
    { $cases ->
        [1] Остальная линия берёт прочие цифры.
       *[other] Остальная линия берёт прочие цифры, и остаётся лишь то, что подходит к одному из этих случаев.
    }
reason-x-sum = { $first } говорит, сколько клеток, считая её саму, дают в сумме { $sum }.
reason-x-sum-counts = Если бы там стояла { $digits }, столько клеток не дали бы { $sum } из своих кандидатов.
reason-x-sum-case =
    { $cases ->
        [1] Там { $count }, значит, { $filling }.
       *[other] Если там { $count }, то { $filling }.
    }
reason-skyscraper =
    { $seen ->
        [1] Видна только одна цифра, значит, первая — самая большая.
       *[other] Чтобы видимых цифр было { $seen }, первая не больше { $first }, а предел каждой следующей выше на единицу.
    }
reason-times = { $weight }×{ $term }
reason-equation-so = { $whole }, то есть { $open }
reason-sum-stated =
    { $kind ->
        [arrow] Цифры { FORM($rule, "in") } в сумме дают её кружок: { $equation }.
        [zipper] { CAPITAL(FORM($rule, "in")) } клетки, равноудалённые от узла, дают одну и ту же сумму: { $equation }.
        [region-sum] В каждом блоке сумма { FORM($rule, "in") } одна и та же: { $equation }.
       *[other] Из { FORM($rule, "gen") } следует: { $equation }.
    }
reason-side-bound =
    { $side } — { $is-most ->
        [yes] самое большее { $worked }, поэтому { $other } не больше
       *[no] самое меньшее { $worked }, поэтому { $other } не меньше
    } { $bound }.
reason-rest-bound =
    { $rest } — { $is-cap ->
        [yes] самое меньшее { $worked }, поэтому { $cell } не больше
       *[no] самое большее { $worked }, поэтому { $cell } не меньше
    } { $bound }.
reason-each-bound =
    Для { $cells }: { $count ->
        [1] другая клетка даёт
        [2] две другие дают
       *[other] остальные { $count } дают
    } { $is-cap ->
        [yes] самое меньшее { $worked }, поэтому там не больше
       *[no] самое большее { $worked }, поэтому там не меньше
    } { $bound }.
reason-spare =
    { $side } — самое { $is-cap ->
        [yes] меньшее
       *[no] большее
    } { $worked }. { $spare ->
        [0] Запаса нет, поэтому ни одна клетка не может отклониться.
       *[other] В запасе лишь { $spare }, а каждому убираемому кандидату нужно больше.
    }
reason-others-give = С учётом кандидатов { $cells } в { $cell } выходит { $digits }.
reason-gap = Если бы в { $cell } стояла { $digit }, потребовалось бы { $equation }, а другие клетки этого не могут.
reason-houses-pattern = Вычтем отсюда отмеченные суммы.
reason-houses-rest = За вычетом уже стоящих цифр пустые клетки дают { $whole } − { $placed } = { $rest }.
reason-joined-pattern = Возьмём их суммы вместе.
reason-leftover =
    { $is-joined ->
        [yes] Вместе они дают { $equation }.
       *[no] Остаётся { $equation }.
    }
reason-fillings =
    { $count ->
        [1] Значит, в { $cells } может стоять только { $ways }.
       *[other] С учётом кандидатов в { $cells }, в этом порядке, может быть только { $ways }.
    }
reason-fillings-in-any-order = С учётом кандидатов в { $cells } может быть только { $ways }, в каком-то порядке.
reason-both = Одно заполнение должно подходить для { FORM($rules, "gen") }.
reason-no-filling =
    Убираемые кандидаты не входят ни в одно { $count ->
        [1] заполнение
       *[other] совместное заполнение
    } { FORM($rules, "gen") } при кандидатах остальных клеток.
reason-each-holds = В каждом из этих случаев { $digit } стоит в { $cells }.
reason-needs = С учётом кандидатов при любом заполнении { FORM($rule, "gen") } цифра { $digit } стоит в { $cells }.
reason-claimed = { CAPITAL(FORM($house, "in")) } цифра { $digit } помещается только в { $cells }.
reason-left-with = Убираемые кандидаты не входят ни в одно заполнение { FORM($rule, "gen") }, где { $digit } стоит там.
reason-chain-pattern = Цепочка идёт через правила. Посмотрим, что будет, если { $claim }.
reason-chain-first = Если { $claim }, то { $clause }.
reason-chain-back = Это исключает цифру, с которой началась цепочка, значит, { $denial }.
reason-cause = { $gone }, поэтому{ " " }
rule-forces = { $cause }из-за { FORM($rule, "gen") } { $outcome }
rule-cannot-be-met = { $cause }условие { FORM($rule, "gen") } невыполнимо
