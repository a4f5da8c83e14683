advice-no-solution = Dieses Rätsel hat keine Lösung: Seine Vorgaben können nicht alle stimmen.
advice-solved = Alle Zellen sind gefüllt, das Rätsel ist gelöst.
advice-several-solutions = Hier enden die Schritte, weil das Rätsel mehr als eine Lösung hat. Um es zu beenden, musst du wählen.
advice-unknown-solutions = Hier enden die Schritte, und der Löser konnte nicht klären, ob das Rätsel nur eine Lösung hat.
advice-only-forcing = Hier greift kein Muster und keine Kette. „Tipp“ kann einen Forcing-Schritt finden.
advice-out-of-reach = Hier fand sich kein Beweis, der kurz genug zum Zeigen ist. „Lösen“ kann das Rätsel trotzdem beenden.
advice-too-hard = Die gewählten Techniken reichen nicht weiter. Der nächste Schritt braucht eine schwerere.
advice-one-mistake = Im Gitter steckt ein Fehler, und solange ist kein Schritt sicher.
advice-several-mistakes = Im Gitter stecken mehrere Fehler, und solange ist kein Schritt sicher.
advice-check-boxes = Prüfe, was du { FORM($boxes, "in") } gemacht hast.
advice-breaks-rule = Die { $digit } in { $place } verletzt eine Regel.
advice-wrong-digit = Die { $digit } in { $place } kollidiert noch mit nichts, aber mit ihr geht das Rätsel nicht auf.
advice-wrong-digits = Mit den Ziffern in { $cells } geht das Rätsel nicht auf.
advice-wrong-strikes = In { $cells } fehlt ein Kandidat, der noch gebraucht wird.
advice-take-back = Du kannst das jetzt zurücknehmen.
advice-why-undecided = Die verwendeten Techniken entscheiden das für { $place } nicht.
advice-why-goes-there = Nichts schließt die { $digit } in { $place } aus: Diese Schritte setzen sie dorthin.
advice-why-ruled-out = Deshalb kann die { $digit } nicht in { $place } stehen.
advice-why-settled = Damit steht { $place } fest.
advice-why-given = Die { $digit } in { $place } ist vorgegeben.
advice-why-entered = Die { $digit } in { $place } hast du eingetragen. Lösche sie, um zu sehen, was diese Zelle entscheidet.
advice-why-already-out = Die { $digit } ist in { $place } schon ausgeschlossen.
advice-why-blocked = Die Zelle in { $place } kann keine { $digit } sein, denn { FORM($house, "in") } steht die { $digit } schon, in { $blocker }.
generate-size = Rätsel werden von { $least }×{ $least } bis { $most }×{ $most } erzeugt, nicht in { $size }×{ $size }.
generate-only-jigsaw = Ein { $size }×{ $size }-Gitter hat keine Blöcke, es geht also nur als Chaos-Sudoku.
generate-no-boxes = Ein { $size }×{ $size }-Gitter hat keine Blöcke, und so große Chaos-Sudokus entstehen aus Blöcken.
generate-needs-tier =
    Die Stufe { $grade } braucht { $tier ->
        [singles] Einer
        [subsets] Überschneidungen und Teilmengen
        [patterns] Fische, Wings und andere Muster
        [chains] Ketten und fast gesperrte Mengen
       *[forcing] Forcing-Ketten und -Netze
    }, und nichts davon ist unter den gewählten Techniken.
generate-none-found = Kein solches Rätsel gefunden. Erlaube mehr Techniken oder wähle eine andere Stufe.
generate-no-daily = Auf dieser Stufe gibt es kein Tagesrätsel.
generate-daily-unrated = Das Tagesrätsel konnte nicht bewertet werden.
generate-too-hard =
    „{ $technique }“ ist zu schwer für die Stufe { $grade ->
        [beginner] Anfänger
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Experte
        [master] Meister
       *[extreme] Extrem
    }.
generate-no-practice = Kein Rätsel dieser Art gefunden, das „{ $technique }“ braucht.
generate-allow-more = Erlaube mehr Techniken.
advice-distance =
    { $steps ->
        [1] Ein Schritt dort bringt eine Ziffer.
       *[other] Die nächste Ziffer ist { $steps } Schritte entfernt.
    }
advice-towards = Schritt { $number } von { $count }, Ziel: { $place }.
