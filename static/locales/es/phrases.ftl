phrase-kind-row =
    { FORM() ->
        [de] de la
       *[plain] la
    } fila
phrase-kind-column =
    { FORM() ->
        [de] de la
       *[plain] la
    } columna
phrase-kind-box =
    { FORM() ->
        [de] del
       *[plain] el
    } bloque
phrase-kind-region =
    { FORM() ->
        [de] de la
       *[plain] la
    } región
phrase-kind-diagonal =
    { FORM() ->
        [de] de la
       *[plain] la
    } diagonal
phrase-kinds =
    { $kinds ->
        [rows] { FORM() ->
            [de] de las
           *[plain] las
        } filas
        [columns] { FORM() ->
            [de] de las
           *[plain] las
        } columnas
        [boxes] { FORM() ->
            [de] de los
           *[plain] los
        } bloques
       *[area] { FORM() ->
            [de] de la
           *[plain] la
        } zona
    }
phrase-row =
    { FORM() ->
        [de] de la
       *[plain] la
    } fila { $number }
phrase-column =
    { FORM() ->
        [de] de la
       *[plain] la
    } columna { $number }
phrase-box =
    { FORM() ->
        [de] del
       *[plain] el
    } bloque { $number }
phrase-region =
    { FORM() ->
        [de] de la
       *[plain] la
    } región { $number }
phrase-falling-diagonal =
    { FORM() ->
        [de] de la
       *[plain] la
    } diagonal descendente
phrase-rising-diagonal =
    { FORM() ->
        [de] de la
       *[plain] la
    } diagonal ascendente
phrase-rows =
    { FORM() ->
        [de] de las
       *[plain] las
    } filas { $numbers }
phrase-columns =
    { FORM() ->
        [de] de las
       *[plain] las
    } columnas { $numbers }
phrase-boxes =
    { FORM() ->
        [de] de los
       *[plain] los
    } bloques { $numbers }
phrase-regions =
    { FORM() ->
        [de] de las
       *[plain] las
    } regiones { $numbers }
phrase-cage =
    { FORM() ->
        [de] de la
       *[plain] la
    } jaula de { $cell }
phrase-cage-with-sum =
    { FORM() ->
        [de] de la
       *[plain] la
    } jaula de suma { $sum } en { $cell }
phrase-place = la fila { $row }, columna { $column }
phrase-is = { $cell } es { $digit }
phrase-is-not = { $cell } no es { $digit }
phrase-are-not =
    { $cells } no { $cells ->
        [1] es
       *[other] son
    } { FORM($digits, "neg") }
phrase-can-only-be =
    { $cells } solo puede{ $cells ->
        [1] { "" }
       *[other] n
    } ser { $digits }
phrase-is-in = el { $digit } está en { $cells }
phrase-is-not-in = el { $digit } no está en { $cells }
phrase-digit-at = el { $digit } de { $cells }
phrase-end = { $cell } ({ $end })
phrase-set-at = { $letter } ({ $cells })
phrase-set-has = el conjunto { $letter } contiene el { $digit }
phrase-set-lacks = las casillas marcadas { $letter } no tienen { $digit }
phrase-count =
    { $count ->
        [0] cero
        [1] { FORM() ->
            [m] uno
           *[plain] una
        }
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
phrase-this-cell = esta casilla
phrase-shaded = { $kind } en color
phrase-framed = { $kind } con marco
phrase-rest-of-framed = todo el resto { FORM($kind, "de") } con marco
phrase-marked-cells =
    { $count ->
        [1] la casilla marcada
       *[other] las casillas marcadas
    }
phrase-cells-there = { $count } de sus casillas
phrase-outlined-cells = las { $count } casillas con borde
phrase-one-house = una fila, columna o bloque
phrase-four-corners = las cuatro esquinas
phrase-ringed =
    { $count ->
        [1] el
       *[other] un
    } { $digit } rodeado
phrase-ringed-digits =
    { $count ->
        [1] el número rodeado
       *[other] los números rodeados
    }
phrase-this-cage =
    { FORM() ->
        [de] { "de " }
       *[plain] { "" }
    }esta jaula
phrase-these-cages =
    { $count ->
        [1] { FORM() ->
            [de] de la
           *[plain] la
        } jaula marcada
       *[other] { FORM() ->
            [de] de las
           *[plain] las
        } jaulas marcadas
    }
tag-start = inicio
tag-run-end = fin
tag-fin = aleta
tag-pivot = pivote
tag-pincer = pinza
tag-wing = ala
tag-stem = tallo
tag-end =
    { $end ->
        [base] base
        [roof] azotea
        [knot] nudo
       *[tip] punta
    }
phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = { $terms } = { $result }
