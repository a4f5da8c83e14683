anti-king-name =
    { FORM() ->
        [in] in der
        [von] von der
        [bei] bei der
       *[plain] die
    } Anti-König-Regel
anti-king-meaning = Zellen, die sich an einer Ecke berühren, haben verschiedene Ziffern.
anti-knight-name =
    { FORM() ->
        [in] in der
        [von] von der
        [bei] bei der
       *[plain] die
    } Anti-Springer-Regel
anti-knight-meaning = Zellen im Abstand eines Springerzugs haben verschiedene Ziffern.
arrow-name =
    { FORM() ->
        [in] auf dem
        [von] vom
        [bei] beim
       *[plain] der
    } Pfeil von { $first } nach { $last }
arrow-meaning =
    Die Ziffern auf einem Pfeil ergeben addiert { $bulb ->
        [1] die Ziffer in seinem Kreis.
       *[other] die Zahl in seiner Pille, von links oder oben gelesen.
    }
between-name =
    { FORM() ->
        [in] auf der
        [von] von der
        [bei] bei der
       *[plain] die
    } Zwischenlinie von { $first } nach { $last }
between-meaning = Die Ziffern auf einer Linie zwischen zwei Kreisen liegen echt zwischen den Ziffern in den Kreisen.
clone-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] der
    } Klon von { $first } in { $last }
clone-meaning = Entsprechende Zellen geklonter Formen haben dieselbe Ziffer.
difference-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] der
    } weiß{ FORM() ->
        [in] en
        [von] en
        [bei] en
       *[plain] e
    } Punkt zwischen { $first } und { $second }
difference-meaning =
    Ziffern an einem weißen Punkt { $value ->
        [1] folgen aufeinander.
       *[other] mit { $value } unterscheiden sich um { $value }.
    }
digits-name =
    { $parity ->
        [odd] { FORM() ->
            [in] im
            [von] vom
            [bei] beim
           *[plain] der
        } ungerad{ FORM() ->
            [in] en
            [von] en
            [bei] en
           *[plain] e
        } Kreis
        [even] { FORM() ->
            [in] im
            [von] vom
            [bei] beim
           *[plain] das
        } gerad{ FORM() ->
            [in] en
            [von] en
            [bei] en
           *[plain] e
        } Quadrat
       *[mixed] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        } Ziffernliste
    } in { $cell }
digits-meaning =
    { $parity ->
        [odd] Ein grauer Kreis enthält eine ungerade Ziffer.
        [even] Ein graues Quadrat enthält eine gerade Ziffer.
       *[mixed] Eine mit { $digits } markierte Zelle enthält eine davon.
    }
disjoint-name =
    { FORM() ->
        [in] in der
        [von] von der
        [bei] bei der
       *[plain] die
    } Regel der disjunkten Gruppen
disjoint-meaning = Keine Ziffer steht in zwei Blöcken an derselben Stelle.
entropic-name =
    { FORM() ->
        [in] auf der
        [von] von der
        [bei] bei der
       *[plain] die
    } { $form ->
        [parity] Paritätslinie
        [modular] Modulo-Linie
       *[entropic] Entropielinie
    } bei { $cell }
entropic-meaning =
    { $form ->
        [parity] Auf einer roten Linie wechseln gerade und ungerade Ziffern ab.
        [modular] Je { $count } aufeinanderfolgende Zellen einer türkisen Linie haben eine Ziffer aus jeder Gruppe: { $groups }.
       *[entropic] Je { $count } aufeinanderfolgende Zellen einer pfirsichfarbenen Linie haben eine Ziffer aus jeder Gruppe: { $groups }.
    }
greater-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] das
    } { $others ->
        [1] Zeichen zwischen { $cell } und { $other }
       *[other] Maximum in { $cell }
    }
greater-meaning = Eine graue Zelle, deren Zeichen nach außen weisen, ist größer als jeder Nachbar, auf den sie weisen.
less-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] das
    } { $others ->
        [1] Zeichen zwischen { $cell } und { $other }
       *[other] Minimum in { $cell }
    }
less-meaning = Eine graue Zelle, deren Zeichen nach innen weisen, ist kleiner als jeder Nachbar, von dem sie kommen.
sign-meaning = Ein Zeichen zwischen zwei Zellen weist auf die kleinere Ziffer.
index-name =
    { $form ->
        [cells] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        } Indexzelle { $cell }
       *[room] { FORM() ->
            [in] im
            [von] vom
            [bei] beim
           *[plain] der
        } nummeriert{ FORM() ->
            [in] en
            [von] en
            [bei] en
           *[plain] e
        } Raum #{ $value } neben { $cell }
    }
index-meaning =
    { $form ->
        [cells] Die Ziffer in { $pointer } sagt, an welcher Stelle, von { $first } bis { $last } gezählt, die { $value } steht.
        [row] Die Ziffer in einer roten Zelle sagt, in welcher Spalte ihre Zeile die Spaltennummer der roten Zelle enthält.
        [column] Die Ziffer in einer blauen Zelle sagt, in welcher Zeile ihre Spalte die Zeilennummer der blauen Zelle enthält.
       *[room] Die erste Ziffer neben einem Hinweis mit # sagt, in der wievielten Zelle von dieser Seite die Ziffer des Hinweises steht.
    }
lockout-name =
    { FORM() ->
        [in] auf der
        [von] von der
        [bei] bei der
       *[plain] die
    } Sperrlinie von { $first } nach { $last }
lockout-meaning = Die Rauten an den Enden einer Linie unterscheiden sich um mindestens { $value }, und jede Ziffer der Linie ist kleiner als beide oder größer als beide.
negative-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] das
    } Verbot { $of ->
        [difference] der Differenz
        [ratio] des Verhältnisses
       *[sum] der Summe
    } { $value }
negative-meaning =
    { $of ->
        [difference] Zellen mit gemeinsamer Kante unterscheiden sich nie um { $value }.
        [ratio] Von Zellen mit gemeinsamer Kante ist nie eine das { $value }-Fache der anderen.
       *[sum] Zellen mit gemeinsamer Kante ergeben nie { $value }.
    }
negative-unmarked-meaning =
    { $of ->
        [difference] Zellen an einer unmarkierten Kante unterscheiden sich nie um { $value }.
        [ratio] Von Zellen an einer unmarkierten Kante ist nie eine das { $value }-Fache der anderen.
       *[sum] Zellen an einer unmarkierten Kante ergeben nie { $value }.
    }
palindrome-name =
    { FORM() ->
        [in] auf dem
        [von] vom
        [bei] beim
       *[plain] das
    } Palindrom bei { $cell }
palindrome-meaning = Eine graue Linie mit einem Querstrich an jedem Ende liest sich von beiden Seiten gleich.
quadruple-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] der
    } Kreis mit { $digits } neben { $cell }
quadruple-meaning = Jede Ziffer in einem Kreis steht in einer der Zellen, die der Kreis berührt.
ratio-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] der
    } schwarz{ FORM() ->
        [in] en
        [von] en
        [bei] en
       *[plain] e
    } Punkt zwischen { $first } und { $second }
ratio-meaning =
    Von zwei Ziffern an einem schwarzen Punkt{ $value ->
        [2] { " ist eine das Doppelte der anderen." }
       *[other] { " " }mit { $value } ist eine das { $value }-Fache der anderen.
    }
region-name =
    { FORM() ->
        [in] in der
        [von] von der
        [bei] bei der
       *[plain] die
    } { $is-diagonal ->
        [yes] Diagonale durch { $cell }
       *[no] schattiert{ FORM() ->
            [in] en
            [von] en
            [bei] en
           *[plain] e
        } Region bei { $cell }
    }
region-meaning =
    { $is-diagonal ->
        [yes] Eine markierte Diagonale enthält jede Ziffer einmal.
       *[no] Eine schattierte Region enthält jede Ziffer einmal.
    }
region-sum-name =
    { FORM() ->
        [in] auf der
        [von] von der
        [bei] bei der
       *[plain] die
    } Blocksummenlinie bei { $cell }
region-sum-meaning = Blockgrenzen teilen eine blaue Linie in Abschnitte mit derselben Summe.
renban-name =
    { FORM() ->
        [in] auf der
        [von] von der
        [bei] bei der
       *[plain] die
    } Renban-Linie bei { $cell }
renban-meaning = Die Ziffern auf einer violetten Linie sind verschieden und bilden eine lückenlose Folge, in beliebiger Reihenfolge.
rule-line =
    { $is-row ->
        [yes] Zeile { $number }
       *[no] Spalte { $number }
    }
sandwich-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] das
    } Sandwich { $value } in { $line }
sandwich-meaning = Eine schlichte Zahl außen ist die Summe der Ziffern zwischen der 1 und der { $highest } ihrer Zeile oder Spalte.
skyscraper-name =
    { FORM() ->
        [in] im
        [von] vom
        [bei] beim
       *[plain] der
    } Hochhaus-Hinweis { $value } neben { $cell }
skyscraper-meaning = Eine Zahl im Kästchen außen zählt die Ziffern, die von dieser Seite gesehen größer sind als alle davor.
sum-name =
    { $form ->
        [v] { FORM() ->
            [in] im
            [von] vom
            [bei] beim
           *[plain] das
        } V zwischen { $first } und { $last }
        [x] { FORM() ->
            [in] im
            [von] vom
            [bei] beim
           *[plain] das
        } X zwischen { $first } und { $last }
        [diagonal] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        } { $value }er-Diagonale ab { $first }
       *[cells] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        } Summe { $value } bei { $first }
    }
sum-meaning =
    { $form ->
        [v] Ziffern an einem V ergeben 5.
        [x] Ziffern an einem X ergeben 10.
        [edge] Ziffern an einer { $value } ergeben { $value }.
        [diagonal] Eine Zahl außen mit kleinem Pfeil ist die Summe der Diagonale, auf die er zeigt. Ziffern dürfen sich dort wiederholen.
       *[cells] Die Ziffern auf einer gestrichelten Linie ergeben die Zahl an ihrem Anfang und dürfen sich wiederholen.
    }
thermo-name =
    { FORM() ->
        [in] auf dem
        [von] vom
        [bei] beim
       *[plain] das
    } Thermometer bei { $cell }
thermo-meaning = Auf einem Thermometer steigen die Ziffern von der Kugel an.
thermo-slow-meaning = Auf einem dünnen Thermometer fallen die Ziffern von der Kugel an nie.
whisper-name =
    { FORM() ->
        [in] auf der
        [von] von der
        [bei] bei der
       *[plain] die
    } Flüsterlinie bei { $cell }
whisper-meaning = Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens { $value }.
x-sum-name =
    { FORM() ->
        [in] in der
        [von] von der
        [bei] bei der
       *[plain] die
    } X-Summe { $value } neben { $cell }
x-sum-meaning = Eine Zahl im Kreis außen ist die Summe der ersten X Ziffern von dieser Seite, wobei X die erste davon ist.
zipper-name =
    { FORM() ->
        [in] auf der
        [von] von der
        [bei] bei der
       *[plain] die
    } Reißverschlusslinie bei { $cell }
zipper-meaning = Auf einer fliederfarbenen Linie ergeben zwei Ziffern mit gleichem Abstand zum Knoten immer dieselbe Summe: die Ziffer auf dem Knoten, falls es eine gibt.
family-rule = Regeln
technique-listed-digits = Gerade, ungerade und gelistete Ziffern
technique-rule-pair = Gebundenes Paar
technique-thermo-room = Spielraum am Thermometer
technique-rule-sum = Minimum und Maximum
technique-whisper-gap = Flüsterabstände
technique-renban-run = Renban-Folgen
technique-quadruple-digits = Ziffern im Kreis
technique-line-ends = Enden einer Linie
technique-line-groups = Gruppen im Wechsel
technique-index-place = Indizes
technique-outside-clue = Außenhinweis
technique-rule-pointing = Zeigende Regel
technique-rule-fillings = Wenige Füllungen
technique-rule-claiming = An eine Regel gebunden
technique-house-sum = Summen von Zeilen und Blöcken
technique-joined-sums = Kombinierte Summen
technique-rule-candidates = Keine Füllung
technique-two-rules = Zwei Regeln zugleich
technique-rule-chain = Kette durch Regeln
phrase-peers-set =
    { FORM() ->
        [in] { "in " }
        [von] { "von " }
        [bei] { "bei " }
       *[plain] { "" }
    }einer Menge, in der { FORM($rule, "plain") } Wiederholungen verbietet
phrase-kind-place =
    { FORM() ->
        [wort] Gruppe
       *[plain] { FORM() ->
            [in] in der
            [von] von der
            [bei] bei der
           *[plain] die
        }
    }
phrase-place-in-boxes =
    { FORM() ->
        [in] in der
        [von] von der
        [bei] bei der
       *[plain] die
    } Gruppe der { $number }. Zellen aller Blöcke
rule-in-json = Regel { $number }: { $cause }
rule-without-kind = sie nennt kein „kind“
rule-field-missing = „{ $kind }“ braucht „{ $field }“
rule-field-wrong = „{ $field }“ muss Folgendes sein: { $wanted }
rule-wants-flag = true oder false
rule-wants-number = eine gültige ganze Zahl
rule-wants-digits = eine Liste von Ziffern
rule-wants-groups = Listen, die die Ziffern 1 bis { $size } aufteilen
rule-wants-pairs = eine Liste von Zellpaaren
rule-cell-unknown = „{ $name }“ ist keine Zelle eines { $size }×{ $size }-Gitters
offer-listed-rules = Die Regeln dieses Rätsels lesen
rule-lesson = So nutzt du diese Regel
spoken-rule = Zelle { $number } { FORM($rule, "von") }
replay-rule-slack = einige Kandidaten weglassen, die { $rule } trennt
replay-rule-need = { $rule } erlaubt höchstens einen von einigen Kandidaten
replay-rule-checked =
    Mit diesen Vorgaben ist { $rule } { $is-broken ->
        [yes] nicht erfüllbar.
       *[no] noch erfüllbar.
    }
generate-no-rules = „{ $technique }“ lässt sich nicht anfordern. Wähle eine Variante, die es nutzt.
generate-listed-size = Linien, Punkte und die anderen Regeln werden auf Gittern bis { $most }×{ $most } erzeugt.
generate-no-windows = Ein { $size }×{ $size }-Gitter hat keinen Platz für Windoku-Fenster: Wähle 4 oder 9.
label-rules = Regeln
label-variant = Variante
daily-variant = Variante: { $name }
variant-name =
    { $variant ->
        [thermo] Thermo
        [arrow] Pfeil
        [kropki] Kropki
        [xv] XV
        [whisper] Flüstern
        [renban] Renban
        [sandwich] Sandwich
        [anti-knight] Springer
       *[windoku] Windoku
    }
kind-listed =
    { $variant ->
        [thermo] Thermo
        [arrow] Pfeil
        [kropki] Kropki
        [xv] XV
        [whisper] Flüstern
        [renban] Renban
        [sandwich] Sandwich
        [anti-knight] Anti-Springer
        [windoku] Windoku
       *[other] Variante
    }
variant-rules =
    { $variant ->
        [thermo] Auf einem Thermometer steigen die Ziffern von der Kugel an.
        [arrow] Die Ziffern auf einem Pfeil ergeben seinen Kreis.
        [kropki] Ein weißer Punkt verbindet aufeinanderfolgende Ziffern, ein schwarzer eine Ziffer und ihr Doppeltes.
        [xv] Ziffern an einem X ergeben 10, an einem V 5.
        [whisper] Nachbarn auf einer grünen Linie unterscheiden sich um mindestens 5.
        [renban] Eine violette Linie trägt eine lückenlose Folge, in beliebiger Reihenfolge.
        [sandwich] Eine Zahl außen ist die Summe zwischen der 1 und der 9.
        [anti-knight] Zellen im Abstand eines Springerzugs sind verschieden.
       *[windoku] Auch jedes der vier schattierten Fenster enthält jede Ziffer.
    }
new-game-variant-needs =
    { $grade ->
        [easy] Einer, und was jeder Hinweis für sich sagt.
        [medium] Dazu Paare, Tripel und Ziffern, die ein Hinweis enthalten muss.
       *[hard] Dazu Summen ganzer Zeilen und Blöcke, oder Fische und Wings.
    }
