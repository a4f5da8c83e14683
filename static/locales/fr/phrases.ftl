phrase-kind-row =
    { FORM() ->
        [de] de la
       *[plain] la
    } ligne
phrase-kind-column =
    { FORM() ->
        [de] de la
       *[plain] la
    } colonne
phrase-kind-box =
    { FORM() ->
        [de] du
       *[plain] le
    } bloc
phrase-kind-region =
    { FORM() ->
        [de] de la
       *[plain] la
    } région
phrase-kind-diagonal =
    { FORM() ->
        [de] de la
       *[plain] la
    } diagonale
phrase-kinds =
    { $kinds ->
        [rows] { FORM() ->
            [de] des
           *[plain] les
        } lignes
        [columns] { FORM() ->
            [de] des
           *[plain] les
        } colonnes
        [boxes] { FORM() ->
            [de] des
           *[plain] les
        } blocs
       *[area] { FORM() ->
            [de] de la
           *[plain] la
        } zone
    }
phrase-row =
    { FORM() ->
        [de] de la
       *[plain] la
    } ligne { $number }
phrase-column =
    { FORM() ->
        [de] de la
       *[plain] la
    } colonne { $number }
phrase-box =
    { FORM() ->
        [de] du
       *[plain] le
    } bloc { $number }
phrase-region =
    { FORM() ->
        [de] de la
       *[plain] la
    } région { $number }
phrase-falling-diagonal =
    { FORM() ->
        [de] de la
       *[plain] la
    } diagonale descendante
phrase-rising-diagonal =
    { FORM() ->
        [de] de la
       *[plain] la
    } diagonale montante
phrase-rows =
    { FORM() ->
        [de] des
       *[plain] les
    } lignes { $numbers }
phrase-columns =
    { FORM() ->
        [de] des
       *[plain] les
    } colonnes { $numbers }
phrase-boxes =
    { FORM() ->
        [de] des
       *[plain] les
    } blocs { $numbers }
phrase-regions =
    { FORM() ->
        [de] des
       *[plain] les
    } régions { $numbers }
phrase-cage =
    { FORM() ->
        [de] de la
       *[plain] la
    } cage en { $cell }
phrase-cage-with-sum =
    { FORM() ->
        [de] de la
       *[plain] la
    } cage de { $sum } en { $cell }
phrase-place =
    { FORM() ->
        [en] { "en " }
       *[plain] { "" }
    }ligne { $row }, colonne { $column }
phrase-is = { $cell } vaut { $digit }
phrase-is-not = { $cell } ne vaut pas { $digit }
phrase-are-not =
    { $cells } ne { $cells ->
        [1] vaut
       *[other] valent
    } pas { FORM($digits, "neg") }
phrase-can-only-be =
    { $cells } ne { $cells ->
        [1] peut
       *[other] peuvent
    } valoir que { $digits }
phrase-is-in = le { $digit } est en { $cells }
phrase-is-not-in = le { $digit } n’est pas en { $cells }
phrase-digit-at = le { $digit } en { $cells }
phrase-end = { $cell } ({ $end })
phrase-set-at = { $letter } ({ $cells })
phrase-set-has = l’ensemble { $letter } contient le { $digit }
phrase-set-lacks = les cases marquées { $letter } n’ont pas de { $digit }
phrase-count =
    { $count ->
        [0] zéro
        [1] { FORM() ->
            [m] un
           *[plain] une
        }
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
phrase-this-cell =
    { FORM() ->
        [en] { "dans " }
       *[plain] { "" }
    }cette case
phrase-shaded = { $kind } en couleur
phrase-framed = { $kind } en pointillé
phrase-rest-of-framed = tout le reste { FORM($kind, "de") } en pointillé
phrase-marked-cells =
    { $count ->
        [1] la case marquée
       *[other] les cases marquées
    }
phrase-cells-there = { $count } de ses cases
phrase-outlined-cells = les { $count } cases encadrées
phrase-one-house = une ligne, une colonne ou un bloc
phrase-four-corners = les quatre coins
phrase-ringed =
    { $count ->
        [1] le
       *[other] un
    } { $digit } entouré
phrase-ringed-digits =
    { $count ->
        [1] le chiffre entouré
       *[other] les chiffres entourés
    }
phrase-this-cage =
    { FORM() ->
        [de] { "de " }
       *[plain] { "" }
    }cette cage
phrase-these-cages =
    { $count ->
        [1] { FORM() ->
            [de] de la
           *[plain] la
        } cage marquée
       *[other] { FORM() ->
            [de] des
           *[plain] les
        } cages marquées
    }
tag-start = début
tag-run-end = fin
tag-fin = nag.
tag-pivot = pivot
tag-pincer = pince
tag-wing = aile
tag-stem = tige
tag-end =
    { $end ->
        [base] base
        [roof] toit
        [knot] nœud
       *[tip] bout
    }
phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = { $terms } = { $result }
