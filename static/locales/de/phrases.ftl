phrase-kind-row =
    { FORM() ->
        [wort] Zeile
       *[plain] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        }
    }
phrase-kind-column =
    { FORM() ->
        [wort] Spalte
       *[plain] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        }
    }
phrase-kind-box =
    { FORM() ->
        [wort] Block
       *[plain] { FORM() ->
            [in] im
            [von] vom
            [bei] beim
           *[plain] der
        }
    }
phrase-kind-region =
    { FORM() ->
        [wort] Region
       *[plain] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        }
    }
phrase-kind-diagonal =
    { FORM() ->
        [wort] Diagonale
       *[plain] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        }
    }
phrase-kinds =
    { $kinds ->
        [rows] { FORM() ->
            [wort] Zeilen
           *[plain] { FORM() ->
                [in] in den
                [von] von den
                [bei] bei den
               *[plain] die
            }
        }
        [columns] { FORM() ->
            [wort] Spalten
           *[plain] { FORM() ->
                [in] in den
                [von] von den
                [bei] bei den
               *[plain] die
            }
        }
        [boxes] { FORM() ->
            [wort] Blöcken
           *[plain] { FORM() ->
                [in] in den
                [von] von den
                [bei] bei den
               *[plain] die
            }
        }
       *[area] { FORM() ->
            [wort] Bereich
           *[plain] { FORM() ->
                [in] im
                [von] vom
                [bei] beim
               *[plain] der
            }
        }
    }
phrase-row =
    { FORM() ->
        [in] { "in " }
        [von] { "von " }
        [bei] { "bei " }
       *[plain] { "" }
    }Zeile { $number }
phrase-column =
    { FORM() ->
        [in] { "in " }
        [von] { "von " }
        [bei] { "bei " }
       *[plain] { "" }
    }Spalte { $number }
phrase-box =
    { FORM() ->
        [in] { "in " }
        [von] { "von " }
        [bei] { "bei " }
       *[plain] { "" }
    }Block { $number }
phrase-region =
    { FORM() ->
        [in] { "in " }
        [von] { "von " }
        [bei] { "bei " }
       *[plain] { "" }
    }Region { $number }
phrase-falling-diagonal =
    { FORM() ->
        [in] in der
        [von] von der
        [bei] bei der
       *[plain] die
    } fallend{ FORM() ->
        [in] en
        [von] en
        [bei] en
       *[plain] e
    } Diagonale
phrase-rising-diagonal =
    { FORM() ->
        [in] in der
        [von] von der
        [bei] bei der
       *[plain] die
    } steigend{ FORM() ->
        [in] en
        [von] en
        [bei] en
       *[plain] e
    } Diagonale
phrase-rows =
    { FORM() ->
        [in] in den
        [von] von den
        [bei] bei den
       *[plain] die
    } Zeilen { $numbers }
phrase-columns =
    { FORM() ->
        [in] in den
        [von] von den
        [bei] bei den
       *[plain] die
    } Spalten { $numbers }
phrase-boxes =
    { FORM() ->
        [in] in den
        [von] von den
        [bei] bei den
       *[plain] die
    } Blöcke{ FORM() ->
        [in] n
        [von] n
        [bei] n
       *[plain] { "" }
    } { $numbers }
phrase-regions =
    { FORM() ->
        [in] in den
        [von] von den
        [bei] bei den
       *[plain] die
    } Regionen { $numbers }
phrase-cage =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] der
    } Käfig bei { $cell }
phrase-cage-with-sum =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] der
    } { $sum }er-Käfig bei { $cell }
phrase-place = Zeile { $row }, Spalte { $column }
phrase-is =
    { FORM() ->
        [inv] ist { $cell } die
       *[plain] { $cell } ist
    } { $digit }
phrase-is-not =
    { FORM() ->
        [inv] ist { $cell }
       *[plain] { $cell } ist
    } nicht { $digit }
phrase-are-not =
    { FORM() ->
        [inv] { $cells ->
            [1] ist
           *[other] sind
        } { FORM($cells, "plain") }
       *[plain] { $cells } { $cells ->
            [1] ist
           *[other] sind
        }
    } { $digits ->
        [2] weder
       *[other] nicht
    } { $digits ->
        [2] { FORM($digits, "neg") }
       *[other] { $digits }
    }
phrase-can-only-be =
    { FORM() ->
        [inv] { $cells ->
            [1] kann
           *[other] können
        } { FORM($cells, "plain") }
       *[plain] { $cells } { $cells ->
            [1] kann
           *[other] können
        }
    } nur { $digits } sein
phrase-is-in =
    { FORM() ->
        [inv] steht die { $digit }
       *[plain] die { $digit } steht
    } in { $cells }
phrase-is-not-in =
    { FORM() ->
        [inv] steht die { $digit }
       *[plain] die { $digit } steht
    } nicht in { $cells }
phrase-digit-at = die { $digit } in { $cells }
phrase-end = { $cell } ({ $end })
phrase-set-at = { $letter } ({ $cells })
phrase-set-has =
    { FORM() ->
        [inv] enthält Menge { $letter }
       *[plain] Menge { $letter } enthält
    } die { $digit }
phrase-set-lacks =
    { FORM() ->
        [inv] haben die mit { $letter } markierten Zellen
       *[plain] die mit { $letter } markierten Zellen haben
    } keine { $digit }
phrase-count =
    { $count ->
        [0] null
        [1] { FORM() ->
            [mal] ein
           *[plain] eine
        }
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }{ FORM() ->
            [mal] -
           *[plain] { "" }
        }
    }{ FORM() ->
        [mal] mal
       *[plain] { "" }
    }
phrase-this-cell = diese Zelle
phrase-shaded = { $kind } farbigen { FORM($kind, "wort") }
phrase-framed = { $kind } umrahmten { FORM($kind, "wort") }
phrase-rest-of-framed = den übrigen Zellen { FORM($kind, "in") } umrahmten { FORM($kind, "wort") }
phrase-marked-cells =
    { $count ->
        [1] die markierte Zelle
       *[other] die markierten Zellen
    }
phrase-cells-there =
    { $count } { $count ->
        [1] Zelle
       *[other] Zellen
    } dort
phrase-outlined-cells = die { $count } umrandeten Zellen
phrase-one-house =
    { FORM() ->
        [in] { "in " }
        [von] { "von " }
        [bei] { "bei " }
       *[plain] { "" }
    }einer Zeile, Spalte oder einem Block
phrase-four-corners = die vier Ecken
phrase-ringed =
    { $count ->
        [1] die
       *[other] eine
    } eingekreiste { $digit }
phrase-ringed-digits =
    { $count ->
        [1] die eingekreiste Ziffer
       *[other] die eingekreisten Ziffern
    }
phrase-this-cage =
    { FORM() ->
        [in] { "in " }
        [von] { "von " }
        [bei] { "bei " }
       *[plain] { "" }
    }diesem Käfig
phrase-these-cages =
    { $count ->
        [1] { FORM() ->
            [in] im
            [von] vom
            [bei] beim
           *[plain] der
        } markiert{ FORM() ->
            [in] en
            [von] en
            [bei] en
           *[plain] e
        } Käfig
       *[other] { FORM() ->
            [in] in den
            [von] von den
            [bei] bei den
           *[plain] die
        } markierten Käfige{ FORM() ->
            [in] n
            [von] n
            [bei] n
           *[plain] { "" }
        }
    }
tag-start = Start
tag-run-end = Ende
tag-fin = Flosse
tag-pivot = Pivot
tag-pincer = Zange
tag-wing = Flügel
tag-stem = Stiel
tag-end =
    { $end ->
        [base] Basis
        [roof] Dach
        [knot] Knoten
       *[tip] Spitze
    }
phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = { $terms } = { $result }
