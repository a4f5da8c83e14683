keys-digit = 1–9
keys-digit-meaning = Ziffer eintragen. In größeren Gittern stehen Buchstaben für den Rest
keys-corner-note = Umschalt 1–9
keys-corner-note-meaning = Notiz in der Ecke
keys-centre-note = Strg 1–9
keys-centre-note-meaning = Notiz in der Mitte
keys-colour = Strg Umschalt 1–6
keys-colour-meaning = Farbe
keys-modes = Z X C V B
keys-modes-meaning = Ziffer, Ecke, Mitte, Farbe oder Notizfarbe
keys-draw = N
keys-draw-meaning = Links und Linien zeichnen; nochmals für den nächsten Stift
keys-next-mode = Leertaste
keys-next-mode-meaning = Der nächste dieser Modi
keys-move = ← ↑ → ↓
keys-move-meaning = Bewegen. Mit Umschalt oder Strg mehr auswählen
keys-row-ends = Pos1 Ende
keys-row-ends-meaning = Anfang oder Ende der Zeile
keys-select-all = Strg A
keys-select-all-meaning = Alles auswählen
keys-escape = Esc
keys-escape-meaning = Tipp schließen oder Auswahl aufheben
keys-erase = Entf
keys-erase-meaning = Löschen
keys-undo = Strg Z
keys-undo-meaning = Rückgängig
keys-redo = Strg Y
keys-redo-meaning = Wiederholen
keys-hint = H /
keys-hint-meaning = Tipp, nochmals für mehr
keys-proceed = Eingabe
keys-proceed-meaning = Mehr vom Tipp, dann anwenden
keys-turn = , .
keys-turn-meaning = Zurück und vor in einer Kette oder im Lösungsweg
keys-why = W
keys-why-meaning = Warum? für die gewählte Zelle
keys-read-out = R T S
keys-read-out-meaning = Zeile, Spalte oder Block vorlesen
keys-pause = P ?
keys-pause-meaning = Pause, oder diese Seite öffnen
collection-puzzle = Rätsel { $number }
collection-reading = { $name }: { $label }
kind-and-clues =
    { $kind }, { $clues ->
        [1] eine Vorgabe
       *[other] { $clues } Vorgaben
    }
collection-unreadable = Rätsel { $number } ist nicht lesbar: { $cause }.
collection-stretch = { $first }–{ $last } von { $total }
label-paste-puzzle-link = Rätsel oder Link einfügen
label-open = Öffnen
label-choose-a-file = Datei wählen
label-type-one-in = Eintippen
label-uses-own-symbols = Es hat eigene Symbole
open-own-symbols = Die Symbole der Reihe nach, etwa neun Buchstaben
open-formats = Zeilen, Gitter, Kandidatengitter, Tabellen, Dateien anderer Apps und Links von f-puzzles, SudokuMaker und SudokuWiki lassen sich öffnen. Auch die langen Links von SudokuPad, nicht aber die kurzen. Du kannst sie auch direkt ins Gitter einfügen oder ziehen.
label-earlier = Vorige
label-later = Nächste
collection-is-kept = Wähle eines zum Spielen. Die Liste bleibt dann auf der Startseite.
collection-ambiguous = Das lässt sich auf mehrere Arten lesen. Die wahrscheinlichste steht oben.
label-this-puzzle = Dieses Rätsel
label-my-position-with-notes = Meine Stellung mit Notizen
label-the-link = Der Link
label-copy = Kopieren
label-this-puzzle-large = Dieses Rätsel, groß
label-print-new-ones = Ein Blatt mit neuen
label-copy-a-link = Link kopieren
label-print = Drucken
label-download = Herunterladen
label-backups = Sicherungen
label-download-a-backup = Sicherung laden
label-restore-a-backup = Sicherung einspielen
games-kept-here = Spiele liegen nur in diesem Browser. Eine eingespielte Sicherung kommt dazu.
games-kept-for-a-week = Safari löscht diese Spiele nach sieben Tagen ohne Besuch. Eine App auf dem Home-Bildschirm behält sie, beginnt aber leer: Lade hier eine Sicherung herunter und spiele sie dort ein.
games-kept-apart = Diese App hält ihre Spiele getrennt von Safari. Um deine zu holen, lade dort eine Sicherung herunter und spiele sie hier ein.
label-best = Bestzeit
label-median = Median
label-hints = Tipps
label-day-streak = Tagesserie
difficulty-unknown-rules =
    Ninefold kennt nicht alle Regeln dieses Rätsels, nämlich { $unknown } nicht. Du kannst es spielen, aber es gibt keine Tipps{ $has-solution ->
        [yes] { "." } Deine Ziffern werden mit der Lösung des Autors verglichen.
       *[no] , und nur die bekannten Regeln werden geprüft.
    }
difficulty-scales = Der Wert gilt dem schwersten Schritt. Der Aufwand summiert alle Schritte. Bei beiden heißt höher schwerer.
difficulty-uses =
    { $times ->
        [1] einmal
       *[other] { $times }-mal
    }
label-check = Prüfen
label-watch-the-solver = Dem Löser zusehen
label-set-a-checkpoint = Merkpunkt setzen
label-back-to-the-checkpoint = Zum Merkpunkt
label-rewind = Zu meinem ersten Fehler
label-restart = Neu beginnen
label-your-games = Deine Spiele
label-open-a-puzzle = Rätsel öffnen
label-share-or-print = Teilen oder drucken
label-settings = Optionen
label-keys-and-help = Tasten und Hilfe
label-get-help = Hilfe holen
label-go-back = Zurückgehen
solve-warning = „Lösen“ füllt das ganze Gitter. „Zurück“ nimmt es wieder weg, aber das Spiel zählt nicht mehr für deine Statistik.
label-logic-only-up-to = Nur Logik, bis
solve-logic-only = „Nur Logik“ füllt, was die Techniken bis zu dieser Stufe erreichen, und hält an.
difficulty-none = Es hat keine Stufe: Die Bewertung wurde angehalten, oder es hat nicht genau eine Lösung.
label-grade = Stufe
label-explainer-rating = Explainer-Wert
label-effort = Aufwand
label-techniques-needed = Nötige Techniken
label-edit-or-diagnose = Bearbeiten oder prüfen
label-solve-this-puzzle = Dieses Rätsel lösen?
label-choose-a-puzzle = Wähle ein Rätsel
label-share-export-or-print = Teilen, exportieren, drucken
label-reload = Neu laden
label-dismiss = Ausblenden
label-stop = Stopp
style-name =
    { $style ->
        [classic] Klassik
        [killer] Killer
        [jigsaw] Chaos
        [diagonal] Diagonal
        [variants] Varianten
       *[sizes] Größen
    }
style-rules =
    { $style ->
        [classic] Jede Zeile, Spalte und jeder Block enthält 1 bis 9.
        [killer] Jeder Käfig ergibt seine Summe, ohne Wiederholung.
        [jigsaw] Unregelmäßige Regionen ersetzen die Blöcke.
        [diagonal] Auch jede lange Diagonale enthält jede Ziffer.
        [variants] Linien, Punkte und mehr.
       *[sizes] Von einer Minute bis zu einem ganzen Abend.
    }
new-game-needs =
    { $grade ->
        [beginner] Viele Vorgaben und immer eine leichte nächste Ziffer.
        [easy] Scannen genügt: Es braucht nur Einer.
        [medium] Es braucht Paare und zeigende Kandidaten. Notizen helfen.
        [hard] Es braucht Muster wie Fische und Wings.
        [expert] Es braucht ein oder zwei Ketten.
        [master] Es braucht viele Ketten.
       *[extreme] Ketten genügen nicht: Es braucht Forcing.
    }
new-game-more = Regeln kombinieren, Techniken wählen
label-sort-of-puzzle = Art des Rätsels
label-size = Größe
label-symmetric-clues = Symmetrische Vorgaben
new-game-killer-needs =
    { $grade ->
        [beginner] Einige Ziffern sind vorgegeben, den Rest bringt das Addieren.
        [easy] Es braucht Käfig-Kombinationen und die 45er-Regel.
        [medium] Es braucht auch Paare und zeigende Kandidaten. Notizen helfen.
       *[hard] Es braucht die 45er-Regel für mehrere Zellen, oder Muster.
    }
label-start = Los
new-game-keeps-old = Dein laufendes Spiel bleibt unter „Deine Spiele“.
new-game-known-techniques = Neue Rätsel brauchen nur die eingeschalteten Techniken.
label-automatic-candidates = Automatische Kandidaten
setting-candidates-detail = Zeigt, was in jede Zelle passt. Notizen streichen dann Kandidaten
label-digit-first = Ziffer zuerst
setting-digit-first-detail = Wähle eine Ziffer und tippe dann ihre Zellen an
label-letter-keys = Buchstabentasten
setting-letter-keys-detail = Kürzel wie H für Tipp
setting-haptics = Vibrieren
setting-haptics-detail = Ein Ticken je Ziffer, mehr, wenn sie etwas vollendet
label-show-conflicts = Konflikte zeigen
setting-conflicts-detail = Markiert Zeile, Spalte oder Block mit doppelter Ziffer
setting-wrong-digits = Falsche Ziffern sofort zeigen
setting-wrong-digits-detail = Auch wenn sie mit nichts kollidieren
setting-highlights = Häuser und gleiche Ziffern hervorheben
setting-places = Freie Plätze einer Ziffer hervorheben
label-show-the-timer = Uhr zeigen
label-use-uniqueness = Eindeutigkeit nutzen
setting-uniqueness-detail = Tipps dürfen voraussetzen, dass es nur eine Lösung gibt
label-theme = Aussehen
label-entry = Eingabe
label-board = Gitter
help-rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält.
label-learn-rules-minute = Die Regeln in einer Minute lernen
help-pointer = Ziehe über Zellen, um mehrere zu wählen. Doppeltippen trägt die einzige Notiz einer Zelle ein.
label-licences = Lizenzen
