phrase-kind-row =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } linha
phrase-kind-column =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } coluna
phrase-kind-box =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } bloco
phrase-kind-region =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } região
phrase-kind-diagonal =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } diagonal
phrase-kinds =
    { $kinds ->
        [rows] { FORM() ->
            [em] nas
            [de] das
           *[plain] as
        } linhas
        [columns] { FORM() ->
            [em] nas
            [de] das
           *[plain] as
        } colunas
        [boxes] { FORM() ->
            [em] nos
            [de] dos
           *[plain] os
        } blocos
       *[area] { FORM() ->
            [em] na
            [de] da
           *[plain] a
        } área
    }
phrase-row =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } linha { $number }
phrase-column =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } coluna { $number }
phrase-box =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } bloco { $number }
phrase-region =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } região { $number }
phrase-falling-diagonal =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } diagonal descendente
phrase-rising-diagonal =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } diagonal ascendente
phrase-rows =
    { FORM() ->
        [em] nas
        [de] das
       *[plain] as
    } linhas { $numbers }
phrase-columns =
    { FORM() ->
        [em] nas
        [de] das
       *[plain] as
    } colunas { $numbers }
phrase-boxes =
    { FORM() ->
        [em] nos
        [de] dos
       *[plain] os
    } blocos { $numbers }
phrase-regions =
    { FORM() ->
        [em] nas
        [de] das
       *[plain] as
    } regiões { $numbers }
phrase-cage =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } gaiola em { $cell }
phrase-cage-with-sum =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } gaiola de { $sum } em { $cell }
phrase-place =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } linha { $row }, coluna { $column }
phrase-is = { $cell } é { $digit }
phrase-is-not = { $cell } não é { $digit }
phrase-are-not =
    { $cells } não { $cells ->
        [1] é
       *[other] são
    } { FORM($digits, "neg") }
phrase-can-only-be =
    { $cells } só { $cells ->
        [1] pode
       *[other] podem
    } ser { $digits }
phrase-is-in = o { $digit } está em { $cells }
phrase-is-not-in = o { $digit } não está em { $cells }
phrase-digit-at = o { $digit } em { $cells }
phrase-end = { $cell } ({ $end })
phrase-set-at = { $letter } ({ $cells })
phrase-set-has = o conjunto { $letter } contém o { $digit }
phrase-set-lacks = as células marcadas { $letter } não têm { $digit }
phrase-count =
    { $count ->
        [0] zero
        [1] { FORM() ->
            [m] um
           *[plain] uma
        }
        [2] { FORM() ->
            [m] dois
           *[plain] duas
        }
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $count }
    }
phrase-this-cell =
    { FORM() ->
        [em] nesta
        [de] desta
       *[plain] esta
    } célula
phrase-shaded = { $kind } em destaque
phrase-framed = { $kind } com moldura
phrase-rest-of-framed = todo o resto { FORM($kind, "de") } com moldura
phrase-marked-cells =
    { $count ->
        [1] uma célula, a marcada
       *[other] uma das células marcadas
    }
phrase-cells-there =
    { $count } { $count ->
        [1] célula
       *[other] células
    } dali
phrase-outlined-cells = as { $count } células contornadas
phrase-one-house =
    { FORM() ->
        [em] { "em " }
       *[plain] { "" }
    }uma linha, coluna ou bloco
phrase-four-corners = os quatro cantos
phrase-ringed =
    { $count ->
        [1] o
       *[other] um
    } { $digit } circulado
phrase-ringed-digits =
    { $count ->
        [1] o número circulado
       *[other] os números circulados
    }
phrase-this-cage =
    { FORM() ->
        [em] nesta
        [de] desta
       *[plain] esta
    } gaiola
phrase-these-cages =
    { $count ->
        [1] { FORM() ->
            [em] na
            [de] da
           *[plain] a
        } gaiola marcada
       *[other] { FORM() ->
            [em] nas
            [de] das
           *[plain] as
        } gaiolas marcadas
    }
tag-start = início
tag-run-end = fim
tag-fin = barb.
tag-pivot = pivô
tag-pincer = pinça
tag-wing = asa
tag-stem = caule
tag-end =
    { $end ->
        [base] base
        [roof] teto
        [knot] nó
       *[tip] ponta
    }
phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = { $terms } = { $result }
