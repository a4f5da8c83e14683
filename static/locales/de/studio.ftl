editor-opening = Tippe die Vorgaben in Leserichtung ein. Leertaste, 0 oder Weiter lässt eine Zelle leer.
editor-checking = Wird geprüft…
editor-unique = Es hat genau eine Lösung.
editor-unknown = Der Löser konnte nicht rechtzeitig klären, wie viele Lösungen es hat.
editor-rules-unmet = Es hat keine Lösung: Seine Regeln sind mit keinen Vorgaben erfüllbar.
editor-none = Es hat keine Lösung. Die markierten Vorgaben können nicht alle gelten: { $cells }.
editor-multiple =
    Es hat mehr als eine Lösung: { $counted-all ->
        [yes] { $count }
       *[no] mindestens { $count }
    }.
editor-differing = Sie unterscheiden sich in den markierten Zellen.
editor-add-clues =
    Mit { $count ->
        [1] einer Vorgabe
       *[other] { $count } Vorgaben
    } eindeutig machen
editor-typo = Vielleicht ein Tippfehler: Jede Änderung unten lässt genau eine Lösung.
editor-change-clue = Die { $digit } in { $cell } in eine { $other } ändern
editor-move-clue = Die { $digit } von { $cell } nach { $other } verschieben
appraisal-clues =
    { $count ->
        [1] 1 Vorgabe
       *[other] { $count } Vorgaben
    }
appraisal-symmetry =
    { $kind ->
        [quarter] Vierteldrehsymmetrie
        [half] Punktsymmetrie
        [mirror] Spiegelsymmetrie
        [diagonal] Diagonalsymmetrie
       *[none] keine Symmetrie
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = Es braucht: { $techniques }.
appraisal-minimal = Jede Vorgabe ist nötig.
appraisal-spare =
    { $count ->
        [1] Die markierte Vorgabe
       *[other] Eine beliebige der { $count } markierten Vorgaben
    } kann entfallen, und es bleibt eine Lösung.
appraisal-unsure = Der Löser konnte es nicht für jede Vorgabe klären.
label-find-spare-clues = Überflüssiges finden
label-grade-it = Bewerten
label-title = Titel
label-author = Autor
label-title-and-author = Titel und Autor
editor-tool = Was zeichnen
editor-tool-clues = Ziffern
editor-tool-cages = Käfige
editor-tool-regions = Regionen
editor-link-refused = Der Browser wollte den Link nicht kopieren. Spiele das Rätsel, dann kann sein Menü ihn zeigen.
editor-choose-cell = Wähle zuerst eine Zelle, um sie zu ändern.
editor-impossible = Das geht nicht: { $cause }.
editor-region-size = Eine Region hat { $size } Zellen, du hast { $count } gewählt.
editor-cage-size = Ein Käfig hat 1 bis { $size } Zellen, du hast { $count } gewählt.
editor-cage-sum = Die Summe dieser Zellen ist eine Zahl von { $least } bis { $most }.
introduction-row = Jede Zeile enthält 1, 2, 3 und 4 je einmal. Welche Ziffer fehlt in der obersten Zeile?
introduction-column = Richtig. Auch jede Spalte enthält sie je einmal. Welche Ziffer fehlt in dieser Spalte?
introduction-box = Gut. Ebenso jeder dick umrandete Block. Diesem fehlen 3 und 4, aber die Spalte der gewählten Zelle hat schon eine 4.
introduction-finish-box = So denkt man: ausschließen, was nicht sein kann. Mach jetzt den Block fertig.
introduction-solved = Gelöst! Ein großes Sudoku geht genauso, mit den Ziffern 1 bis 9. Wenn du festhängst, zeigt „Tipp“, warum der nächste Zug stimmt.
introduction-clash = Das wiederholt eine Ziffer, darum leuchtet der Konflikt auf. Versuch eine andere.
introduction-stuck = Noch kollidiert nichts, aber jetzt passt keine Ziffer in die umrandete Zelle. Versuch hier eine andere.
introduction-rest = Das sind alle Regeln. Fülle den Rest: Es gibt nur einen Weg, und raten musst du nie.
lesson-making = Rätsel wird erzeugt…
engine-failed = Die Engine ist ausgefallen. Lade die Seite neu, um es nochmals zu versuchen.
drill-find-placement = Finde es. Wähle die Zelle und dann die Ziffer, die hineingehört.
drill-find-removal = Finde es. Wähle eine Zelle und dann einen Kandidaten, der wegfällt.
drill-no-candidate = Nicht ganz: Die { $digit } ist kein Kandidat in { $cell }.
drill-filled = Nicht ganz: { $cell } ist schon gefüllt.
drill-ruled-out = Nicht ganz: Die { $digit } in { $rival } schließt sie in { $cell } schon aus.
drill-other-reason = Die { $digit } gehört zwar in { $cell }, aber nach einer anderen Technik. Finde diese hier.
drill-not-placed = Nicht ganz: { $cell } könnte auch { $others } sein. Zeile, Spalte und Block haben je einen weiteren Platz für die { $digit }.
drill-out-of-reach = Nicht ganz: Das Muster streicht eine { $digit }, aber nicht in { $cell }.
drill-not-removed = Nicht ganz: Kein solches Muster streicht hier eine { $digit }. Versuch eine andere Ziffer.
drill-given-up = Hier ist eine Antwort.
drill-right-at-last = Richtig. Es zählt nur beim ersten oder zweiten Versuch, also mach noch eine.
drill-filter = Zeigen
drill-filter-digit = { $digit } zeigen
drill-right-with-answer = Richtig. Versuch die nächste ohne Antwort.
drill-right = Richtig!
print-too-many = es hat mehr als { $most } Rätsel
print-no-solution = Dieses Rätsel hat nicht genau eine Lösung, daher wird keine gedruckt.
option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = k{ $cage } Stand
option-combination-in-words = Käfig { $cage } mit { $digits } füllen
option-absence-in-words = die { $digit } aus Käfig { $cage } weglassen
option-tally-in-words = der nächste Schritt in der Summe von Käfig { $cage }
constraint-digit-in = { $digit } in { $group }
constraint-cell = { $cell } braucht eine Ziffer
constraint-house = { $house } braucht eine { $digit }
constraint-cage-digit = Käfig { $cage } muss eine { $digit } enthalten oder ohne sie bleiben
constraint-cage-sum = Käfig { $cage } muss { $sum } ergeben
constraint-cage-distinct = Käfig { $cage } muss verschiedene Ziffern enthalten
replay-group = { $kind } { $number }
replay-validator-with-cages = Der Prüfer führt für jedes der { $houses } Häuser und für jeden Käfig eine Menge. Eine Ziffer, die schon in ihrer Menge ist, ist ein Konflikt, ebenso eine unerreichbare Summe.
replay-validator = Der Prüfer führt für jedes der { $houses } Häuser eine Menge. Eine Ziffer, die schon in ihrer Menge ist, ist ein Konflikt.
replay-reduction =
    Die Reduktion gibt jeder leeren Zelle { $has-limits ->
        [yes] die Ziffern, die das Rätsel erlaubt,
       *[no] alle Kandidaten
    } und geht die { $has-cages ->
        [yes] Häuser und Käfige
       *[no] Häuser
    } durch, bis ein Durchgang nichts mehr ändert.
replay-narrowing =
    In { $group } schließen feste Ziffern und Ziffern mit nur einem Platz { $removed ->
        [1] einen Kandidaten
       *[other] { $removed } Kandidaten
    } aus.
replay-matrix = Übrig bleibt eine Matrix mit einer Zeile für jede der { $options } Optionen und einer Spalte für jede der { $constraints } Bedingungen. Algorithmus X muss Zeilen wählen, die jede Spalte einmal treffen.
replay-set-repeats = Die Menge von { $group } erhält { $digits }, und eine davon kommt zweimal.
replay-set-with-sum =
    Die Menge von { $group } { $digits ->
        [0] bleibt leer
       *[other] erhält { $digits }
    } und kann { $is-broken ->
        [yes] { "daher nicht " }
       *[no] { "" }
    }{ $sum } ergeben.
replay-set =
    Die Menge von { $group } { $digits ->
        [0] bleibt leer
       *[other] erhält { $digits }, je einmal
    }.
replay-dead-end = Eine Sackgasse: { $need }, und keine Option ist übrig.
replay-forced = Die engste Bedingung: { $need }. Sie hat nur eine Option.
replay-guess = Die engste Bedingung, frühere Sackgassen mitgezählt: { $need }. Sie hat { $options } Optionen, also muss die Suche raten.
replay-cover =
    Versuch: { $option }. Das deckt seine Spalten ab und nimmt { $rivals ->
        [1] eine konkurrierende Zeile
       *[other] { $rivals } konkurrierende Zeilen
    } aus der Matrix.
replay-back-up = Zurück: Alles seit diesem Versuch wird zurückgenommen, und er scheidet aus: { $option }.
replay-solution = Jede Spalte ist abgedeckt, das ist also eine Lösung. Die Suche geht weiter, falls es noch eine gibt.
replay-end-clash = Die Vorgaben kollidieren in { $group }, also gibt es keine Lösung.
replay-end-impossible = Jetzt lässt sich { $group } nicht mehr füllen, also gibt es keine Lösung.
replay-too-long = Der Rest ist zu lang zum Zeigen.
replay-sequel-unique = Der Löser macht weiter und findet genau eine Lösung, die hier steht.
replay-sequel-multiple = Der Löser macht weiter und findet mehr als eine Lösung. Dies ist eine davon.
replay-sequel-none = Der Löser macht weiter und stellt fest, dass es keine Lösung gibt.
replay-sequel-unknown = Der Löser macht weiter und kann auch nach einigen Sekunden nicht sagen, wie viele Lösungen es gibt.
replay-end-barred = Das Rätsel erlaubt eine seiner Vorgaben nicht, also gibt es keine Lösung.
replay-end-reduced = Die Reduktion allein hat die eine Lösung gefunden. Schalte sie aus, um Algorithmus X arbeiten zu sehen.
replay-end-none = Jeder Zweig ist eine Sackgasse, also gibt es keine Lösung.
replay-end-unique = Kein Zweig ist übrig, also hat das Rätsel genau eine Lösung.
replay-end-multiple = Die Suche hat eine zweite Lösung gefunden, das Rätsel hat also mehr als eine.
route-no-technique = er nennt keine Technik
route-no-screen = er nennt keine Seite von Ninefold
label-rules-minute = Die Regeln in einer Minute
label-type-in-a-puzzle = Rätsel eintippen
watch-matrix = Die Matrix: { $rows } mal { $columns }
watch-tree-root = Start
watch-branches =
    Bisher { $count ->
        [1] ein Zweig
       *[other] { $count } Zweige
    }
label-reduction = Reduktion
watch-reduction-houses = Eine feste Ziffer verschwindet aus den anderen Zellen ihres Hauses. Eine Ziffer mit nur einem Platz in einem Haus steht dort fest. Zellen gehören zu mehreren Häusern, so gibt jedes seine Neuigkeiten ans nächste weiter.
watch-reduction-cages = Eine feste Ziffer verschwindet auch aus dem Rest ihres Käfigs. Die Summen warten auf Algorithmus X.
label-the-sets = Die Mengen
label-the-search-tree = Der Suchbaum
editor-unsaved = Dieser Entwurf lässt sich nicht speichern, weil der Speicher voll oder gesperrt ist. Setze ein Lesezeichen, um ihn zu behalten.
label-sum = Summe
label-make-a-cage = Käfig bilden
label-falling-diagonal = Fallende Diagonale
label-rising-diagonal = Steigende Diagonale
editor-how-to-select =
    { $count ->
        [0] Tippe oder ziehe über die Zellen, oder nutze Umschalt und die Pfeile.
        [1] Eine Zelle ist gewählt.
       *[other] { $count } Zellen sind gewählt.
    }
label-remove-cage = Käfig weg
label-make-a-region = Region bilden
label-back-to-boxes = Wieder Blöcke
label-skip = Weiter
label-clear = Leeren
editor-resumed = Dein Entwurf, wie du ihn verlassen hast. „Leeren“ beginnt einen neuen.
label-play-or-solve-it = Spielen oder lösen
label-size-and-rules = Größe und Regeln
label-earlier-drafts = Frühere Entwürfe
lesson-progress = { $done } von { $needed } richtig
lesson-learnt = Gelernt: { $done } richtig
label-next-drill = Nächste Übung
label-from-the-start = Von Anfang an
label-from-that-step = Ab diesem Schritt
label-play-puzzle-needs = Ein Rätsel spielen, das sie braucht
label-part-of-the-lesson = Teil der Lektion
label-worked-example = Beispiel
label-drills = Übungen
lessons-drills = { $done } von { $needed } Übungen
label-learnt = Gelernt
label-learn-next = Als Nächstes
studio-bad-link = Dieser Link lässt sich nicht öffnen: { $cause }.
studio-title = { $title } · Ninefold
label-not-found = Nicht gefunden
label-lessons = Lektionen
label-play = Spielen
print-caption = { $number }. { $grade }
print-count = { $number } pro Seite
print-kind = Neue sind { $kind }, wie unter „Neues Spiel“ gewählt.
print-last-sheet = Dein zuletzt gedrucktes Blatt, mit Lösungen
label-how-many = Wie viele
print-with-solutions = Lösungen auf eigener Seite
label-making-the-puzzles = Rätsel werden erzeugt…
label-solutions = Lösungen
label-learn-techniques = Techniken lernen
watch-pause = Pause
watch-play = Start
watch-speed = Tempo { $speed }×
label-try-a-4-4 = Ein 4×4 probieren
label-try-hard-9-9 = Ein schweres 9×9 probieren
label-solving = Wird gelöst…
label-back = Zurück
label-step = Schritt
label-validator = Prüfer
label-algorithm-x = Algorithmus X
label-verdict = Urteil
label-event = Ereignis
label-phase = Phase
label-playback = Wiedergabe
label-reduce-first = Erst reduzieren
watch-without-reduction = Sonst macht Algorithmus X die ganze Arbeit
