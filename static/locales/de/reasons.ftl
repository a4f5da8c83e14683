reason-dash = –
reason-or-else = { ", oder in " }
reason-here = Hier gilt: { $facts }.
reason-only-left = Von den Kandidaten in { $cell } bleibt damit nur die { $digit }.
phrase-are =
    { $cells ->
        [1] { $cells } ist { $digits }
       *[other] { $cells } sind je { $digits }
    }
reason-white-dot =
    Wegen des weißen Punkts { $value ->
        [1] folgen { $cells } aufeinander.
       *[other] unterscheiden sich { $cells } um { $value }.
    }
reason-black-dot =
    Wegen des schwarzen Punkts ist von { $cells } eine { $value ->
        [2] das Doppelte der anderen.
       *[other] das { $value }-Fache der anderen.
    }
reason-pair-sum = { $cells } ergeben zusammen { $value }.
reason-sign = { $larger } ist größer als { $smaller }.
reason-clones = { $cells } sind Klone und haben also dieselbe Ziffer.
reason-mirrored = { $cells } sind gleich weit von den Enden des Palindroms entfernt und haben also dieselbe Ziffer.
reason-whisper-pair = { $cells } sind Nachbarn auf der Flüsterlinie und unterscheiden sich also um mindestens { $value }.
reason-only-pairs = Sie können nur { $pairs } sein, in beliebiger Reihenfolge.
reason-neither = { $from } ist nicht { $digits }, also auch { $to } nicht.
reason-no-partner = Keine Ziffer in { $from } würde zu { $digits } in { $to } passen.
reason-pair-gives = { $from } ist { $held }, also ist { $to } { $given }.
reason-pair-needs = Damit { $to } { $lost } wäre, müsste { $from } { $needed } sein, und das geht nicht.
reason-banned =
    { $cell } ist { $held }, also kann { $held ->
        [1] { "" }
        [2] { "so oder so " }
       *[other] { "in jedem Fall " }
    }keine { $lost } jenseits einer solchen Kante stehen.
reason-thermo-way =
    { CAPITAL(FORM($rule, "in")) } { $is-highest ->
        [yes] { $is-slow ->
            [yes] steigen die Ziffern von der Spitze zur Kugel nie.
           *[no] fallen die Ziffern von der Spitze zur Kugel.
        }
       *[no] { $is-slow ->
            [yes] fallen die Ziffern von der Kugel zur Spitze nie.
           *[no] steigen die Ziffern von der Kugel zur Spitze.
        }
    }
reason-thermo-run =
    { $cells } sind der Reihe nach { $is-highest ->
        [yes] höchstens
       *[no] mindestens
    } { $digits }.
reason-whisper-middle = Keine Ziffer ist { $value } oder mehr von { $digits } entfernt.
reason-whisper-only = die { $digit } kann nur neben der { $neighbour } stehen
reason-whisper-flanked =
    { $count ->
        [1] Die Nachbarn von { $cells } auf der Linie sehen einander und können nicht beide diese Ziffer sein.
       *[other] { $cells } liegen je zwischen zwei Zellen, die einander sehen und nicht beide diese Ziffer sein können.
    }
reason-whisper-turns = Nachbarn auf der Linie unterscheiden sich um mindestens { $value }, also wechseln niedrige Ziffern ({ $low }) und hohe ({ $high }) ab.
reason-whisper-known =
    { $cell } ist { $digits }, also { $is-low ->
        [yes] niedrig
       *[no] hoch
    }, und das entscheidet jede Zelle der Linie.
reason-renban = Die Ziffern { FORM($rule, "in") } bilden eine Folge der Länge { $length }.
reason-renban-repeat = { CAPITAL(FORM($rule, "in")) } wiederholt sich keine Ziffer, und sie hat schon { $digits }.
reason-renban-lacks = keine Zelle der Linie kann { $digits } sein
reason-renban-runs = Die Folge ist also { $runs }.
reason-renban-digits = Eine Folge kann also nur { $digits } verwenden.
reason-renban-place = Dazu braucht es die { $digit }, und die passt nur in { $cell }.
reason-quadruple-place =
    Die Zellen { FORM($rule, "bei") } brauchen noch die { $digit }{ $count ->
        [1] , und die passt nur in { $cells }.
       *[other] { " " }in { $count } Zellen, und sie passt nur in { $cells }.
    }
reason-quadruple-full = Die Zellen { FORM($rule, "bei") } brauchen noch { $digits }. Das passt nur in { $cells }, dort steht also nichts anderes.
reason-quadruple-holds = Die Zellen { FORM($rule, "bei") } brauchen die { $digit }, und die kann nur in { $cells } stehen.
reason-end-no-room =
    Wäre { $end } { $digits }, ließe keine Ziffer in { $other } Platz { $different ->
        [0] dafür.
        [1] für die Ziffern der Linie.
       *[other] für die { $different } verschiedenen Ziffern, die die Linie braucht.
    }
reason-ends-leave = { $one }, und { $other }. Der Linie bleibt damit nur { $digits }.
reason-group-known =
    { $is-in ->
        [yes] { $cell } gehört zur Gruppe { $group }. Ebenso jede Zelle, die auf der Linie ein Vielfaches von { $period } Schritten entfernt ist, und keine andere.
       *[no] { $cell } kann nicht { $group } sein. Ebenso wenig eine Zelle, die auf der Linie ein Vielfaches von { $period } Schritten entfernt ist, denn sie hat dieselbe Gruppe.
    }
reason-group-home = Von { $cells } kann nur { $home } { $group } sein.
reason-index = Die Ziffer in { $pointer } sagt, an welcher Stelle die { $sought } steht, gezählt von { $first } bis { $last }.
reason-index-closed = Die { $sought } kann nicht in { $cells } stehen, also ist { $pointer } nicht { $digits }.
reason-index-itself = Wäre { $pointer } { $digits }, könnte die Zelle, auf die sie zeigt, nicht { $sought } sein.
reason-index-points = { $pointer } ist { $held }, also steht die { $sought } in { $cells }.
reason-index-misses = { $pointer } ist nicht { $places }, also steht die { $sought } nicht in { $cells }.
reason-sandwich-lone = Die Ziffern zwischen { $crusts } ergeben { $sum }, es ist also nur eine.
reason-sandwich-empty = Zwischen { $crusts } liegt nichts, sie stehen also nebeneinander.
reason-sandwich-ways = Die Ziffern zwischen { $crusts } ergeben { $sum }, das geht nur als { $ways }.
reason-sandwich-lengths = Die Ziffern zwischen { $crusts } ergeben { $sum }, das braucht { $fewest } bis { $most } Zellen.
reason-sandwich-layouts = Nach dem, was in die Zellen passt, können { $crusts } nur in { $layouts } stehen.
reason-sandwich-places = Nach dem, was in die Zellen passt, gehen { $crusts } nur wie markiert, in { $cells }.
reason-sandwich-case =
    { $cases ->
        [1] Also: { $filling }.
       *[other] Eine Möglichkeit: { $filling }.
    }
reason-cells-make =
    { $count ->
        [0] keine weitere Zelle zählt
        [1] { $cells } ist { $sum }
       *[other] { $cells } ergeben { $sum }
    }
reason-cells-are = { $cells } sind { $ways }
reason-outside-left =
    { $cases ->
        [1] Der Rest der Reihe nimmt die übrigen Ziffern.
       *[other] Der Rest der Reihe nimmt die übrigen Ziffern, und nur was zu einem dieser Fälle passt, bleibt.
    }
reason-x-sum = { $first } sagt, wie viele Zellen, sie selbst eingeschlossen, { $sum } ergeben.
reason-x-sum-counts = Wäre sie { $digits }, könnten so viele Zellen mit ihren Kandidaten nicht { $sum } ergeben.
reason-x-sum-case =
    { $cases ->
        [1] Sie ist { $count }, also gilt: { $filling }.
       *[other] Ist sie { $count }, gilt: { $filling }.
    }
reason-skyscraper =
    { $seen ->
        [1] Nur eine ist zu sehen, also ist die erste die größte.
       *[other] Damit { $seen } zu sehen sind, ist die erste höchstens { $first } und jede weitere Zelle höchstens um eins größer.
    }
reason-times = { $weight }×{ $term }
reason-equation-so = { $whole }, also { $open }
reason-sum-stated =
    { $kind ->
        [arrow] Die Ziffern { FORM($rule, "in") } ergeben addiert seinen Kreis: { $equation }.
        [zipper] { CAPITAL(FORM($rule, "in")) } ergeben Zellen mit gleichem Abstand zum Knoten dieselbe Summe: { $equation }.
        [region-sum] In jedem Block hat { $rule } dieselbe Summe: { $equation }.
       *[other] { CAPITAL($rule) } verlangt: { $equation }.
    }
reason-side-bound =
    { $side } ist { $is-most ->
        [yes] höchstens { $worked }, also ist { $other } höchstens
       *[no] mindestens { $worked }, also ist { $other } mindestens
    } { $bound }.
reason-rest-bound =
    { $rest } ist { $is-cap ->
        [yes] mindestens { $worked }, also ist { $cell } höchstens
       *[no] höchstens { $worked }, also ist { $cell } mindestens
    } { $bound }.
reason-each-bound =
    Für { $cells } gilt: Die { $count ->
        [1] andere ist
       *[other] anderen { $count } ergeben
    } { $is-cap ->
        [yes] mindestens { $worked }, also ist sie selbst höchstens
       *[no] höchstens { $worked }, also ist sie selbst mindestens
    } { $bound }.
reason-spare =
    { $side } ist { $is-cap ->
        [yes] mindestens
       *[no] höchstens
    } { $worked }. { $spare ->
        [0] Es bleibt kein Spielraum, also darf keine Zelle davon abweichen.
       *[other] Es bleibt nur ein Spielraum von { $spare }, und jeder gestrichene Kandidat bräuchte mehr.
    }
reason-others-give = Mit dem, was in { $cells } passt, wird { $cell } { $digits }.
reason-gap = Wäre { $cell } { $digit }, müsste { $equation } gelten, und das schaffen die anderen Zellen nicht.
reason-houses-pattern = Ziehe die markierten Summen davon ab.
reason-houses-rest = Ohne die Ziffern, die schon dastehen, ergeben die leeren Zellen { $whole } − { $placed } = { $rest }.
reason-joined-pattern = Nimm ihre Summen zusammen.
reason-leftover =
    { $is-joined ->
        [yes] Zusammen ergibt das { $equation }.
       *[no] Es bleibt { $equation }.
    }
reason-fillings =
    { $count ->
        [1] Also kann { $cells } nur { $ways } sein.
       *[other] Mit ihren Kandidaten können { $cells } in dieser Reihenfolge nur { $ways } sein.
    }
reason-fillings-in-any-order = Mit ihren Kandidaten können { $cells } nur { $ways } sein, in irgendeiner Reihenfolge.
reason-both = Eine Füllung muss zu beidem passen: { $rules }.
reason-no-filling =
    Mit dem, was in die anderen Zellen passt, gibt es { FORM($rules, "bei") } keine { $count ->
        [1] { "" }
       *[other] { "gemeinsame " }
    }Füllung mit den gestrichenen Kandidaten.
reason-each-holds = In jedem dieser Fälle steht die { $digit } in { $cells }.
reason-needs = Mit dem, was in die Zellen passt, hat { FORM($rule, "bei") } jede Füllung ihre { $digit } in { $cells }.
reason-claimed = { CAPITAL(FORM($house, "in")) } passt die { $digit } nur in { $cells }.
reason-left-with = Die gestrichenen Kandidaten passen { FORM($rule, "bei") } zu keiner Füllung, die dort die { $digit } hat.
reason-chain-pattern = Eine Kette läuft durch die Regeln. Angenommen, { $claim }: Was folgt daraus?
reason-chain-first = Angenommen, { $claim }. Dann gilt: { CAPITAL($clause) }.
reason-chain-back = Das schließt die Ziffer aus, mit der die Kette begann, also { FORM($denial, "inv") }.
reason-cause = { $gone }, daher:{ " " }
rule-forces = { $cause }{ $rule } erzwingt: { $outcome }
rule-cannot-be-met = { $cause }{ $rule } ist nicht erfüllbar
