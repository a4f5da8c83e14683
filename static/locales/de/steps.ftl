step-look-at = Beginne { FORM($houses, "bei") }.
step-look-for = Schau, wo die { $digit } { FORM($houses, "in") } stehen kann.
step-goes-in = Die { $digit } gehört in { $place }.
step-claim = { CAPITAL($claim) }.
step-remove = Streiche { $digits } aus { $count } Zellen.
step-remove-marked = Entferne die durchgestrichenen Kandidaten aus { $count } Zellen.
step-remove-in-house = Streiche { $digits } aus { $count } Zellen { FORM($house, "in") }.
step-remove-from = Streiche die { $digit } aus { $cells }.
step-left-as-shown = In diesen { $count } Zellen bleiben nur die gezeigten Ziffern.
step-opens-cell = Damit bleibt nur eine Ziffer für { $place }.
step-opens-place = Damit bleibt für die { $digit } { FORM($house, "in") } nur ein Platz: { $place }.
step-opens-more = Das bringt eine weitere Ziffer { FORM($house, "in") }.
step-fits-only = { CAPITAL(FORM($house, "in")) } passt die { $digit } nur in { $cells }.
step-either-way = So oder so { FORM($denial, "inv") }.
step-whichever = In jedem Fall { FORM($denial, "inv") }.
step-every-case = Also { FORM($denial, "inv") }, in allen Fällen.
step-sees-them = Keine Zelle, die alle diese Zellen sieht, kann { $digits } sein.
step-sees-places =
    { $count ->
        [1] Eine Zelle, die dort jede { $digits } sieht, kann nicht { $digits } sein.
       *[other] Eine Zelle, die dort alle Plätze einer Ziffer sieht, kann nicht diese Ziffer sein.
    }
step-sees-both =
    { $cells } { $cells ->
        [1] sieht beide und kann
       *[other] sehen beide und können
    } keine von beiden sein.
step-full-house-pattern = { CAPITAL(FORM($house, "in")) } ist nur eine Zelle leer. Welche Ziffer fehlt?
step-full-house = Alle anderen Zellen { FORM($house, "in") } sind gefüllt.
step-full-house-lacks = Es fehlt nur die { $digit }.
step-hidden-single-pattern = { CAPITAL(FORM($house, "in")) } gibt es nur einen Platz für die { $digit }.
step-house-needs = { CAPITAL(FORM($house, "in")) } muss eine { $digit } stehen.
step-hidden-single-earlier = Für { $cells } ist sie schon ausgeschlossen.
step-hidden-single-blocked = Jede andere leere Zelle dort sieht { $blockers }.
step-hidden-single-last = Keine andere Zelle ist mehr leer.
step-naked-single-pattern = In { $cell } passt nur noch eine Ziffer.
step-naked-single-house = { CAPITAL($kind) } { FORM($kind, "wort") } hat schon { $digits }.
step-naked-single-unit = Sie sieht { $digits } { FORM($unit, "in") }.
step-naked-single-earlier = Es steht schon fest, dass sie nicht { $digits } ist.
step-only-left = Es bleibt nur die { $digit }.
step-cage-last-pattern = { CAPITAL(FORM($cage, "in")) } ist nur eine Zelle leer. Was bleibt von der Summe?
step-cage-last = Die letzte Zelle { FORM($cage, "in") } ist { $sum }.
step-cage-sum = Die { $count } leeren Zellen { FORM($cage, "in") } ergeben { $sum }.
step-plain-pattern =
    Welche Ziffern ergeben { $cages ->
        [1] diese Summe in so vielen Zellen
       *[other] diese Summen in diesen Zellen
    }? Im Käfig wiederholt sich keine.
step-plain-make = { $sum } in { $count } Zellen geht auf viele Arten
step-plain-is = { $sum } in { $count } Zellen ist { $combinations }
step-plain-never = { $sum } in { $count } Zellen enthält nie { $digits }
step-plain-at = Bei { $cell }: { $ways }.
step-plain-blocked = Jede leere Zelle dieses Käfigs sieht { $blocked }, damit bleibt { $combinations }.
step-plain-blocked-digits = Jede leere Zelle dieses Käfigs sieht { $blocked }, damit bleiben Kombinationen nur aus { $digits }.
step-plain-cell = Davon kann { $cell } nicht { $gone } sein, ihr bleibt also nur die { $digit }.
step-plain-each = Eine Zelle behält keine Ziffer, die sie sieht oder schon verloren hat.
step-plain-holds = { CAPITAL(FORM($cage, "in")) } ist nur noch Platz für { $digits }.
step-sum-only = Das geht nur als { $combinations }.
step-sum-without = Keine von ihnen kann { $missing } sein, also ist es { $combinations }.
step-sum-least =
    { $others } { $others ->
        [1] ist
       *[other] ergeben
    } mindestens { $least }, also ist { $cell } höchstens { $limit }.
step-sum-most =
    { $others } { $others ->
        [1] ist
       *[other] ergeben
    } höchstens { $most }, also ist { $cell } mindestens { $limit }.
step-sum-gap =
    Damit { $cell } { $digits } wäre, { $others ->
        [1] müsste { $others } { $sums } sein
       *[other] müssten { $others } { $sums } ergeben
    }, und das geht nicht.
step-sum-repeats =
    Damit { $cell } { $digits } wäre, { $others ->
        [1] müsste auch { $others } { $sums } sein
       *[other] müssten { $others } { $sums } ergeben, und das ginge nur mit derselben Ziffer
    }.
step-cage-ways = Mit ihren Kandidaten geht das nur als { $combinations }.
step-cage-holds = Also muss der Käfig { $digits } enthalten.
step-cage-needs = Mit ihren Kandidaten enthält jede Kombination { $digits }.
step-cage-claiming = { CAPITAL(FORM($house, "in")) } passt die { $digit } nur in den Käfig, also enthält er sie.
step-cage-ways-with =
    Mit der { $digit }{ $is-plain ->
        [yes] { "" }
       *[no] { " und ihren Kandidaten" }
    } geht das nur als { $combinations }.
step-cage-left-with = Mit der { $digit } trägt kein anderer Kandidat zu dieser Summe bei.
step-houses-total =
    Die Ziffern { FORM($houses, "in") } ergeben { $count ->
        [1] { $each }
       *[other] { $count } × { $each } = { $total }
    }.
step-leftover-pattern = Wie viel davon machen die Käfige aus?
step-cages-total = Die Summe { FORM($cages, "in") } ist { $sum }.
step-with-inside = Nimmt man { $cells } dazu, ergibt das { $sum }.
step-without-outside = Ohne { $cells }, außerhalb, sind es { $sum }.
step-innies = Damit bleibt { $sum } für { $cells }.
step-outies = Der Überschuss von { $sum } entfällt auf { $cells }, außerhalb.
step-confined = Sie liegen alle { FORM($house, "in") }, also steht die { $digit } dort in einer von ihnen.
step-naked-subset-pattern = { CAPITAL(FORM($house, "in")) } können { $cells } nur { $digits } sein.
step-naked-subset = Diese { $count } Zellen brauchen { $count } verschiedene Ziffern, also brauchen sie { $digits } auf.
step-hidden-subset-pattern = { CAPITAL(FORM($house, "in")) } passen { $digits } nur in { $cells }.
step-hidden-subset = Diese { $count } Ziffern füllen diese { $count } Zellen und lassen keiner anderen Platz.
step-fish-needs =
    { $base-kind ->
        [rows] Diese { $count } Zeilen brauchen je eine { $digit }, in { $count } verschiedenen Spalten.
       *[columns] Diese { $count } Spalten brauchen je eine { $digit }, in { $count } verschiedenen Zeilen.
    }
step-fish-supplies =
    { $base-kind ->
        [rows] Also hat jede dieser Spalten ihre { $digit } in einer dieser Zeilen und nirgends sonst.
       *[columns] Also hat jede dieser Zeilen ihre { $digit } in einer dieser Spalten und nirgends sonst.
    }
step-finned-fish = { CAPITAL(FORM($bases, "in")) } kann die { $digit } nur { FORM($covers, "in") } oder in der Flosse { $fin } stehen.
step-without-fin = Hat die Flosse keine { $digit }, stehen { FORM($bases, "in") } { $count } davon, alle { FORM($covers, "in") }.
step-covers-used =
    Das belegt diese { $count } { $base-kind ->
        [rows] Spalten
       *[columns] Zeilen
    } und lässt keine { $digit } für { $cells }.
step-with-fin = Hat dagegen die Flosse die { $digit }, sieht sie { $cells }.
step-two-ends = { CAPITAL(FORM($house, "in")) } steht die { $digit } in { $near } oder in { $far }.
step-bases-meet =
    Die { $end ->
        [knot] Knoten
       *[base] Basen
    } liegen beide { FORM($house, "in") }, sind also nicht beide { $digit }.
step-one-tip =
    Also ist { $end ->
        [roof] eines der beiden Dächer
       *[tip] eine der beiden Spitzen
    } { $digit }.
step-empty-rectangle = { CAPITAL(FORM($block, "in")) } kann die { $digit } nur { FORM($one, "in") } oder { FORM($other, "in") } stehen.
step-empty-rectangle-turn = { CAPITAL(FORM($claim, "inv")) }, steht die { $digit } { FORM($block, "von") } { FORM($line, "in") }.
step-pivot = Die Pivotzelle { $cell } ist { $digits }.
step-pincers = Sie sieht die Zangen, { $cells }.
step-pincer-case = Ist sie { $digit }, { FORM($claim, "inv") } (eine Zange).
step-pivot-itself = Oder sie ist selbst { $digit }.
step-wing-seen =
    { $cases ->
        [2] So oder so
       *[other] In jedem Fall
    } { $cells ->
        [1] sieht { $cells } diese { $digit } und ist
       *[other] sehen { $cells } diese { $digit } und sind
    } also nicht { $digit }.
step-wings = Die Flügel { $cells } sind je { $digits }.
step-wing-case = { CAPITAL(FORM($cause, "inv")) }, { FORM($claim, "inv") } (ein Flügel).
step-remote-pair-cells = { $cells } sind je { $digits }.
step-remote-pair-alternates = Jede sieht die nächste, also wechseln die zwei Ziffern ab.
step-remote-pair-ends = Die Enden, { $cells }, enthalten also zusammen { $digits }.
step-coloring-links = Jede durchgezogene Linie verbindet die einzigen zwei Plätze der { $digit } { FORM($houses, "in") }.
step-coloring-choice = Färbe ihre Enden abwechselnd: Jedes { $one } ist { $digit }, oder jedes { $other }.
step-coloring-meet = { $cells } sehen einander, also ist Farbe { $colours } falsch.
step-coloring-false = Also ist kein { $colour } eine { $digit }.
step-coloring-one-true = Farbe { $colours } ist wahr, also ist { $cells } { $digit }.
step-coloring-caught = Jede davon sieht { $own } mit Farbe { $colour }.
step-rectangle-swap = Hätten { $cells } nur { $digits }, ließen sich die beiden tauschen: eine zweite Lösung.
step-rectangle-way-out = Das Rätsel hat nur eine, also nimmt eine Ecke eine andere Ziffer.
step-rectangle-only = Das geht nur in { $cells }.
step-rectangle-one-digit = Das kann nur die { $digit } in { $cells } sein.
step-rectangle-subset = Mit { $partners } braucht diese Ecke { $digits } { FORM($house, "in") } auf.
step-rectangle-locked = Eine dieser beiden ist die { $digit } { FORM($house, "in") }, die nirgends sonst passt.
step-rectangle-other = Also nimmt die andere die zusätzliche Ziffer, und keine ist { $other }.
step-rectangle-confines = { CAPITAL(FORM($houses, "in")) } passt die { $digit } nur in die Ecken.
step-rectangle-x-wing = Wäre eine dieser beiden { $digit }, dann auch die andere, und keine Ecke hätte eine andere Ziffer.
step-hidden-rectangle = Wäre { $corner } eine { $other }, dann wären { $sides } beide { $digit }.
step-hidden-rectangle-last = Dann wäre { $opposite } { $other }, und keine Ecke hätte eine andere Ziffer.
step-avoidable-rectangle = Keine ist vorgegeben, und nur { $cell } ist noch offen.
step-bug-pattern = Jede leere Zelle hat zwei Kandidaten, nur { $cell } hat drei.
step-bug-without = Ohne ihre { $digit } hätte jeder Kandidat in jedem Haus genau zwei Plätze.
step-bug-swap = In jeder Zelle die andere Ziffer zu nehmen, ergäbe dann eine zweite Lösung.
step-bug-needed = Das Rätsel hat nur eine, also ist die { $digit } wahr.
step-chain-pattern = Eine Kette beginnt mit der Annahme: { $falsehood }. Folge ihren Pfeilen. Was würden beide Enden ausschließen?
step-link-in-cell =
    { FORM() ->
        [inv] ist sie
       *[plain] sie ist
    } { $digit }
step-link-in-house =
    { FORM() ->
        [inv] steht die { $digit } { FORM($house, "von") }
       *[plain] die { $digit } { FORM($house, "von") } steht
    } in { $cells }
step-link-in-set =
    { FORM() ->
        [inv] nehmen diese { $count } Zellen
       *[plain] diese { $count } Zellen nehmen
    } { $digits }
step-chain-first = { CAPITAL(FORM($falsehood, "inv")) }, { FORM($consequence, "inv") }.
step-chain-next = Dann { FORM($falsehood, "inv") }, also { FORM($consequence, "inv") }.
step-chain-knot = Das widerspricht der Annahme, also { FORM($claim, "inv") }.
step-chain-ends = Entweder { FORM($start, "inv") }, oder { $end }.
step-chain-own-or-seen = So oder so { FORM($denial, "inv") }: Sie ist { $own }, oder sie sieht diese { $digit }.
step-chain-ring = Angenommen dagegen, { $start }. Dann gilt: { $falsehood }, und jeder Link läuft rückwärts.
step-ring-link = So oder so { FORM($claim, "inv") }, also { FORM($denial, "inv") }.
step-ring-set = So oder so enthält Menge { $letter } { $digits }, also { FORM($denial, "inv") }.
step-set =
    Menge { $name } { $count ->
        [1] ist eine Zelle, mit { $digits }.
       *[other] hat { $digits } für { $count } Zellen und lässt also nur eine Ziffer aus.
    }
step-xz-x = Beide haben die { $digit }, genannt X. Alle ihre Plätze sehen einander, also hat eine Menge keine { $digit }.
step-xz-z = Diese Menge braucht alle ihre anderen Ziffern, also enthält A oder B die { $digit }, genannt Z.
step-xz-seen =
    { $cells } { $cells ->
        [1] sieht jede { $digit } beider Mengen und ist
       *[other] sehen jede { $digit } beider Mengen und sind
    } also nicht { $digit }.
step-xz-second-x = Auch die Plätze ihrer { $digit }, eines zweiten X, sehen einander, also hat eine Menge keine { $digit }.
step-xz-locked = Also fehlt jeder Menge ein X, und sie braucht alle ihre anderen Ziffern.
step-set-wing-pattern = Jede dieser Mengen hat einen Kandidaten mehr als Zellen. A ist die Pivotzelle, B und C sind ihre Zangen.
step-set-pivot = Die Pivotzelle, Menge { $name }, enthält { $digits }.
step-set-pincer =
    Enthält sie die { $digit }, { $count ->
        [1] ist die Zange { $name } { $digits }.
       *[other] kann die Zange { $name } das nicht, und ihre { $count } Zellen nehmen { $digits }.
    }
step-sue-de-coq-cells = In { $cells } passen nur { $digits }.
step-sue-de-coq-once = Unter ihnen ist für { $digits } nur { FORM($house, "in") } Platz, also höchstens einmal.
step-sue-de-coq = Um { $count } Zellen zu füllen, braucht es alle diese Ziffern.
step-stem-house = Die { $digit } { FORM($house, "von") }, der Stiel, steht in { $cells }. Probiere jeden Fall.
step-stem-cells =
    Der Stiel { $cells } { $cells ->
        [1] ist { $digits }
       *[other] lässt sich nicht ohne { $digits } füllen
    }.
step-blossom-pattern = Sieh, was jeder dieser Fälle erzwingt.
step-petal-direct = { CAPITAL(FORM($claim, "inv")) }, { FORM($denial, "inv") }.
step-petal = { CAPITAL(FORM($claim, "inv")) }, { FORM($falsehood, "inv") }, also { FORM($consequence, "inv") }.
step-net-pattern = Hier greift kein einfacheres Muster. Angenommen, { $claim }: Verfolge, was das erzwingt.
step-net-suppose = Angenommen, { $claim }.
step-net-suppose-too = Außerdem angenommen, { $claim }.
step-net-refuted = Dann ist { $cell } nicht { $digit }: Diese zusätzliche Annahme scheitert.
step-net-then = Dann gilt: { CAPITAL($clause) }.
step-net-from =
    Nach { $lines ->
        [1] Punkt
       *[other] den Punkten
    } { $lines } gilt: { CAPITAL($clause) }.
step-net-house = die { $digit } steht nicht in { $gone }, also steht die { $digit } { FORM($house, "von") } in { $left }
step-net-cage = { $cage } erreicht seine Summe nur so: { $denial }
step-net-cell = { $cell } ist nicht { $gone }, also { $left }
step-net-no-place = die { $digit } steht nicht in { $gone } und hat { FORM($house, "in") } keinen Platz mehr
step-net-no-sum = { $cage } kann seine Summe nicht erreichen
step-net-no-digit = { $cell } ist nicht { $gone } und hat keine Ziffer mehr
step-net-false = Das kann nicht sein, also { FORM($denial, "inv") }.
