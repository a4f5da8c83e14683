file-too-large = sie ist größer als { $size } MB
file-unreadable = der Browser konnte sie nicht lesen
ask-stored-solution = „Prüfen“ vergleicht deine Ziffern mit der Lösung des Autors.
ask-unknown-rules = Ninefold kennt nicht alle Regeln dieses Rätsels, seine Hilfe könnte also falsch sein.
edit-close-steps = Schließe diese Schritte, um weiterzuspielen.
edit-given = Diese Ziffer ist vorgegeben und bleibt.
edit-choose-cell = Wähle zuerst eine Zelle.
edit-notes-full = Jede leere Zelle hat schon Notizen.
edit-restarted = Wieder am Anfang. „Zurück“ holt deine Arbeit wieder.
edit-checkpoint-set = Merkpunkt gesetzt. Probiere deine Idee aus und kehre über das Menü zurück.
edit-at-checkpoint = Wieder am Merkpunkt.
edit-noted = Notiert: { $conclusion }
share-leaves-out = Nicht enthalten: { $things }.
spoken-mode = Modus { $mode }.
job-stopped = Angehalten.
game-forked = Ein anderer Tab hat dieses Rätsel anders gespielt; unter „Deine Spiele“ stehen jetzt beide.
worker-missing = Ein Teil von Ninefold konnte nicht geladen werden. Wenn du online bist, gab es ein Update: Lade neu.
game-gone = es ist beschädigt, oder ein anderer Tab hat es gelöscht
opened-with-remark = { $label }.
open-refused =
    { $what ->
        [game] Dieses Spiel
        [file] Diese Datei
        [link] Dieser Link
        [backup] Diese Sicherung
       *[import] Das
    } lässt sich nicht öffnen: { $cause }. Dein Spiel ist unverändert.
opened-beside-own = Diese Stellung ist ein eigenes Spiel. Deines steht unverändert unter „Deine Spiele“.
engine-restarted = Die Engine ist ausgefallen und wurde neu gestartet. Dein Spiel ist sicher: Versuch es noch einmal.
logic-filled =
    Die Logik hat { $cells ->
        [1] eine Zelle
       *[other] { $cells } Zellen
    } gefüllt.
check-rewound = Zurück bis kurz vor deinen ersten Fehler, in { $place }.
board-solved = Gelöst.
board-solved-with-head-start = Gelöst, ab einer schon begonnenen Stellung.
board-won =
    Gelöst in { $time }, { $hints ->
        [0] ohne Tipps
        [1] mit einem Tipp
       *[other] mit { $hints } Tipps
    }. Gut gemacht!
board-full-with-clash = Alle Zellen sind gefüllt, aber einige Ziffern kollidieren.
board-full-unlike-stored = Alle Zellen sind gefüllt, aber nicht wie in der Lösung des Autors. „Prüfen“ sagt, wie viele abweichen.
board-full-with-unknown-rules = Alle Zellen sind gefüllt, und keine Regel, die Ninefold kennt, ist verletzt.
ask-choose-cell = Wähle eine Zelle, nach der du fragen willst.
ask-about-cell = Frage nach { $place }.
ask-more-combinations = und weitere
ask-cage-combinations = Ihr Käfig ergibt { $sum } als { $ways }.
ask-can-it-be = Kann { $cell } eine { $digit } sein?
ask-what-goes-in = Was gehört in { $cell }?
ask-steps-will-tell =
    { $steps ->
        [1] Ein Schritt zeigt es.
       *[other] { $steps } Schritte zeigen es.
    }
solve-unique = Gelöst. „Zurück“ nimmt die Lösung wieder weg.
solve-multiple = Es gibt mehr als eine Lösung, und dies ist eine davon.
solve-none = Dieses Rätsel hat keine Lösung: Seine Vorgaben können nicht alle stimmen.
solve-none-with-entries = Mit deinen Einträgen gibt es keine Lösung, obwohl das Rätsel eine hat. „Tipp“ kann den Fehler finden.
solve-unknown = Der Löser hat aufgegeben, bevor klar war, ob dieses Rätsel eine Lösung hat.
check-missing-notes = Deine Ziffern stimmen, aber in deinen Notizen fehlt eine nötige. „Tipp“ zeigt, wo.
check-no-mistakes = Bisher keine Fehler.
check-mistakes =
    Es gibt { $count ->
        [1] einen Fehler
       *[other] { $count } Fehler
    }. „Tipp“ zeigt, wo, und das Menü bringt dich zum ersten zurück.
check-multiple = Dieses Rätsel hat mehr als eine Lösung, also ist keine Ziffer einfach falsch. „Tipp“ findet Sackgassen.
backup-nothing-new = Diese Sicherung enthält keinen Zug, der nicht schon hier ist.
backup-gained =
    Die Sicherung hat { $gained ->
        [1] ein Spiel
       *[other] { $gained } Spiele
    } gebracht.
backup-forked =
    Von { $forked ->
        [1] einem Spiel, das hier anders gespielt wurde
       *[other] { $forked } Spielen, die hier anders gespielt wurden
    }, bleiben beide Fassungen.
backup-unreadable =
    Sie enthält auch { $unreadable ->
        [1] ein Spiel, das
       *[other] { $unreadable } Spiele, die
    } diese Version nicht lesen kann und beiseitelegt.
share-loses-colours = deine Farben
share-downloaded = Heruntergeladen als { $name }.
share-loses-strokes = deine Links und Linien
share-copied = Der Link ist kopiert.
share-link-ready = Der Link ist bereit: Drücke Kopieren oder markiere ihn.
unsaved-in-list = Nicht gespeichert: Der Speicher ist voll oder gesperrt. Lade eine Sicherung herunter oder lösche ein Spiel.
unsaved-in-frame = Dieser Browser lässt das Spiel hier nicht speichern. Du kannst weiterspielen.
unsaved-game = Dein Spiel lässt sich nicht speichern: Der Speicher ist voll oder gesperrt. Drücke „Ungesichert“, um es zu behalten.
backup-is-none = es ist keine Ninefold-Sicherung; so eine Datei heißt etwa ninefold-backup.txt
backup-cut-short = sie ist abgeschnitten
backup-from-later = sie stammt aus einer späteren Version von Ninefold, oder ihre erste Zeile ist beschädigt
backup-line-damaged = Zeile { $line } ist beschädigt
