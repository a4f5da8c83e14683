home-continue = Weiter
home-play = Spielen
home-play-detail = Ein Rätsel liegt bereit
home-play-new = Ein neues Spiel beginnen
home-today = Rätsel des Tages
home-streak =
    { $days ->
        [0] Keine Serie
        [1] 1 Tag
       *[other] { $days } Tage
    }
home-streak-name =
    { $days ->
        [0] Noch keine Serie. Löse ein Rätsel, um eine zu beginnen.
        [1] Eine Serie von einem Tag
       *[other] Eine Serie von { $days } Tagen
    }
home-calendar = Andere Tage
home-learn = Lernen
home-learn-detail = Von den Regeln bis zu Netzen
home-bring = Eigenes Rätsel
home-bring-detail = Einfügen, öffnen, eintippen
home-games-detail =
    { $count ->
        [0] Keines begonnen
       *[other] { $count } begonnen
    }
home-statistics-detail =
    { $count ->
        [0] Noch keines gelöst
       *[other] { $count } gelöst
    }
daily-grade =
    { $state ->
        [solved] { $grade }, gelöst
        [begun] { $grade }, begonnen
       *[untouched] { $grade }
    }
daily-legend = Jeder Tag hat auf jeder Stufe ein Rätsel, für alle dasselbe.
daily-play-today = Heutiges spielen: { $grade }
games-in-progress = Begonnen
games-finished = Beendet
games-none = Noch keine Spiele. Jedes Rätsel, das du öffnest, bleibt hier.
games-solved-in = Gelöst in { $time }
games-by-solver = Vom Löser ausgefüllt
games-today = Heute
games-yesterday = Gestern
collections = Sammlungen
collection-title = Sammlung
collection-unnamed = Eingefügte Rätsel
collection-progress = { $solved } von { $count } gelöst
collection-next = Rätsel { $number } spielen
collection-forget = Diese Sammlung entfernen
collection-forgotten = Die Sammlung ist entfernt. Deine Spiele daraus bleiben.
collection-gone = Diese Sammlung ist in diesem Browser nicht mehr gespeichert.
statistics-none = Beende ein Rätsel, dann erscheinen hier deine Zeiten.
statistics-legend = Rätsel, die du von Anfang an gelöst hast. Eines zählt nicht, wenn der Löser es ausgefüllt hat oder du für das meiste Tipps genommen hast.
statistics-hints-in-best =
    Die Bestzeit war mit { $count ->
        [1] einem Tipp
       *[other] { $count } Tipps
    }.
statistics-plot-legend = Jeder Punkt ist ein Spiel, das neueste rechts, und die gestrichelte Linie ist dein Median.
statistics-longest-streak = Längste Serie
statistics-no-grade = Ohne Stufe
daily-day =
    { $state ->
        [solved] { $date }, gelöst
        [begun] { $date }, begonnen
       *[untouched] { $date }
    }
label-previous-month = Voriger Monat
label-next-month = Nächster Monat
label-days = Tage
games-unreadable =
    { $count ->
        [1] Ein weiteres Spiel ist beschädigt oder aus einer späteren Version und bleibt
       *[other] { $count } weitere Spiele sind beschädigt oder aus einer späteren Version und bleiben
    } unberührt.
games-undelete = { $name } wiederherstellen
games-delete = { $name } löschen
games-solved = Gelöst
games-filled = { $percent } % gefüllt, { $time }
games-solved-before = { $state }, früher gelöst
games-head-start = { $state }, aus Link oder Datei
statistics-solved = Gelöst
statistics-chart = Letzte Zeiten: { $times }
label-show-more = Mehr zeigen
label-deleted = Gelöscht
label-delete = Löschen
label-not-begun = Nicht begonnen
label-daily-puzzles = Tagesrätsel
label-learn-and-practise = Lernen und üben
label-statistics = Statistik
