label-review = Analyse
review-game = { $name } analysieren
review-gone = Dieses Spiel ist nicht in diesem Browser gespeichert und lässt sich nicht analysieren.
review-archived = Dieses Spiel ist zu alt: Nur die letzten 50 beendeten Spiele behalten ihre Züge.
review-unfinished = Dieses Spiel lässt sich analysieren, sobald du es gelöst hast.
review-timeline = Stelle im Spiel
review-clock = { $time } von { $whole }
review-move = Zug { $number } von { $count }
review-replay = Abspielen
review-pause = Pause
review-previous = Voriger Moment
review-next = Nächster Moment
review-to-verdict = Was du üben kannst
review-working = Deine Züge werden geprüft…
review-count =
    { $cause ->
        [stall] { $count ->
            [1] ein Hänger
           *[other] { $count } Hänger
        }
        [mistake] { $count ->
            [1] ein Fehler
           *[other] { $count } Fehler
        }
        [guess] { $count ->
            [1] einmal geraten
           *[other] { $count }-mal geraten
        }
       *[hint] { $count ->
            [1] ein Tipp
           *[other] { $count } Tipps
        }
    }
review-summary = Deine Bilanz: { $moments }. Geh sie durch, um zu sehen, was jeweils möglich war.
review-clean = Ein sauberes Spiel: kein Hänger, kein Fehler, nicht geraten, kein Tipp.
review-some-marked = Von jeder Art sind bis zu { $count } markiert.
review-untimed = Es wurde ohne Zeiten gespeichert, daher fehlen Hänger, Tipps und zurückgenommene Züge.
review-cause =
    { $cause ->
        [stall] Hänger
        [mistake] Fehler
        [guess] Geraten
       *[hint] Tipp
    }
review-stall = Für die nächste Ziffer hast du { $time } gebraucht.
review-mistake = Du hast die { $digit } in { $cell } gesetzt, wo die { $right } hingehört.
review-stood = Sie stand dort { $time } lang.
review-guess = Deine { $digit } in { $cell } war richtig, aber kein kurzer Schluss führte dahin.
review-hint = Hier hast du um Hilfe gebeten.
review-was-open = Der einfachste mögliche Schritt
review-practise = Üben: { $technique }
review-one-thing = Eine Sache zum Üben
review-because =
    { $technique } war der Ausweg { $count ->
        [1] in dem Moment, der dich am meisten gekostet hat
       *[other] in { $count } der Momente, die dich aufgehalten haben
    }. Mit ein paar Übungen siehst du es früher.
review-nothing = Nichts hat dich aufgehalten
review-step-up = Vielleicht bist du bereit für die nächste Stufe.
