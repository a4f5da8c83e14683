advice-mistake = Ein Fehler
advice-where-to-look = Wo du suchen kannst
label-hint = Tipp
label-why = Warum?
label-all-steps = Alle Schritte
label-walk-through = Schritt für Schritt
advice-step-of = { $number } von { $count }
advice-gives-digit = bringt eine Ziffer
advice-group = { $technique } ({ $count })
advice-end-of-path = Hier endet der Weg. Dein Spiel ist, wie du es verlassen hast.
advice-choose-step = Jeder dieser Schritte ist jetzt möglich. Wähle einen, um zu sehen, warum.
mode-digit = Ziffer
mode-corner = Ecke
mode-centre = Mitte
mode-colour = Farbe
mode-tint = Notizfarbe
mode-draw = Stift
theme-system = Automatisch
theme-light = Hell
theme-dark = Dunkel
colour-name =
    { $colour ->
        [blue] blau
        [orange] orange
        [green] grün
        [pink] rosa
        [yellow] gelb
       *[grey] grau
    }
grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] Diagonal
        [jigsaw] Chaos
       *[killer] Killer
    }
caption-daily = Tagesrätsel
caption-plain = Sudoku
label-previous-line = Voriger Punkt
label-next-line = Nächster Punkt
label-line = Punkt { $number }
label-fold = Einklappen
label-unfold = Ausklappen
label-previous-step = Voriger Schritt
label-next-step = Nächster Schritt
label-list = Liste
board-name = Sudoku-Gitter
pad-key = { $symbol }, noch { $left }
label-digit-pad = Ziffernfeld
ask-why-not = Warum nicht { $symbol }?
label-close = Schließen
label-learn-this-technique = Diese Technik lernen
label-more = Mehr
label-what-settles-this-cell = Was entscheidet diese Zelle?
label-apply = Anwenden
label-why-not = Warum nicht
spoken-advice = { $title }. { $text }
timer-name =
    { $time }, { $is-paused ->
        [yes] Fortsetzen
       *[no] Pause
    }
pad-colour = { $number }, { $colour }
label-resume = Fortsetzen
label-paused = Pausiert
label-open-in-ninefold = In Ninefold öffnen
label-not-saved = Ungesichert
label-ninefold = Ninefold
label-zoom = Zoom
label-solve = Lösen
label-new-game = Neues Spiel
label-home = Start
label-menu = Menü
offer-bring-games = Schon in Safari gespielt? Hol deine Spiele
offer-keep-games = Safari löscht Spiele nach einer Woche Pause. Sichere deine
offer-unknown-rules = Ninefold kennt nicht alle Regeln. Lies sie
label-play-another = Noch eines spielen
label-play-it-again = Noch einmal spielen
offer-introduction = Neu bei Sudoku? Lerne es in einer Minute
offer-setters-text = Den Text des Autors lesen
label-strike = Streichen
label-kind-of-note = Art der Notiz
label-note-colour = Notizfarbe
label-undo = Zurück
label-redo = Vor
label-erase = Löschen
label-notes = Notizen
label-tools = Werkzeuge
label-working = Rechnet…
ending-name = Dein Ergebnis
ending-time = Deine Zeit
ending-new-best = Neue Bestzeit
ending-next = Weiter: { $grade }
ending-next-in-collection = Nächstes Rätsel
label-share = Teilen
result-solved =
    Ninefold, { $puzzle }: Ich habe es in { $time } gelöst, { $hints ->
        [0] ohne Tipps
        [1] mit einem Tipp
       *[other] mit { $hints } Tipps
    }.
result-streak = Das sind { $days } Tage in Folge.
result-copied =
    { $is-copied ->
        [yes] Dein Ergebnis ist kopiert, mit einem Link zum Rätsel.
       *[no] Der Browser wollte dein Ergebnis nicht kopieren. Das Menü kann den Link zum Rätsel zeigen.
    }
aid-group = Hilfen
aid-fill-notes = Alle notieren
aid-automatic = Auto-Notizen
aid-pairs = Nur zwei
aid-lit = { $symbol } hervorgehoben
aid-sums = Summen
sums-choose-cell = Wähle einen Käfig oder ziehe über mehrere.
sums-cage = { $sum } =
sums-how-to-cross-off = Tippe eine an, um sie zu streichen.
sums-cross-off = { $digits } streichen
sums-selection =
    Auswahl: { $sum }{ $cells ->
        [0] { "" }
        [1] { " und eine weitere Zelle" }
       *[other] { " " }und { $cells } weitere Zellen
    }
spoken-lit =
    { $is-lit ->
        [yes] Die Plätze der { $symbol } sind hervorgehoben. Wähle erst eine leere Zelle, um sie einzutragen.
       *[no] Die { $symbol } ist nicht mehr hervorgehoben.
    }
