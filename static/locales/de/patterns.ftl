pattern-fins-aside =
    Lege { $fins } als { $fins ->
        [1] Flosse
       *[other] Flossen
    } beiseite und nimm sie vorerst als falsch an.
pattern-fins-ends =
    { $is-knot ->
        [yes] Das widerspricht Punkt 2, also
       *[no] Also
    } gilt: { $ends }, oder { $fins ->
        [1] die Flosse
       *[other] eine Flosse
    } ist wahr.
pattern-fins-each = In jedem Fall { FORM($denial, "inv") }.
pattern-sk-loop = Eine Schleife aus Paaren läuft durch vier Blöcke. Zähle die Ziffern, die { $cells } füllen könnten.
pattern-sectors = Einige Zeilen kreuzen einige Spalten. Zähle die Ziffern, die { $cells } füllen könnten.
pattern-sector = { CAPITAL(FORM($house, "in")) } können sie { $digits } nehmen, je einmal: bisher { $total }.
pattern-sectors-counted = Das deckt alle ihre Kandidaten ab, es gibt also nur { $count } Ziffern für { $count } Zellen.
pattern-sectors-locked = Sie brauchen jede davon, also hat jedes dieser Häuser seine gezählten Ziffern nirgends sonst.
tag-target = Ziel
pattern-exocet-base = Die Basis, { $cells }, nimmt zwei von { $digits }.
pattern-exocet-lines = Verfolge diese Ziffern { FORM($lines, "in") }; die Ziele sind { $targets }.
pattern-exocet-digit = Steht die { $digit } in der Basis, wird sie noch { FORM($lines, "in") } gebraucht: insgesamt { FORM($count, "mal") }. { $room } Also steht sie in einem Ziel.
pattern-exocet-room = Außer den Zielen hat sie dort nur noch Plätze { FORM($covers, "in") }: höchstens { FORM($count, "mal") }.
pattern-exocet-no-room = Außer den Zielen hat sie dort keinen Platz mehr.
pattern-exocet-targets = Die zwei Ziffern der Basis füllen beide Ziele, also ist jedes Ziel { $digits }.
progress-trying = Versuch: { $technique }…
progress-supposing = { $technique }: Annahme { $count }…
