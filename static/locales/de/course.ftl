chapter-name =
    { $chapter ->
        [scanning] Die Regeln und das Scannen
        [notes] Notizen machen
        [subsets] Paare, Tripel und Quadrupel
        [fish] Fische
        [links] Starke und schwache Links
        [wings] Wings
        [uniqueness] Nur eine Lösung
        [chains] Ketten
        [sets] Fast gesperrte Mengen
        [nets] Netze
       *[killer] Killer-Summen
    }
chapter-opening =
    { $chapter ->
        [scanning] Ein Haus ist eine Zeile, eine Spalte oder ein Block und enthält jede Ziffer einmal. Zellen sehen einander, wenn sie in einem Haus liegen. Zum Scannen nimm eine Ziffer, die schon mehrmals dasteht, folge ihren Zeilen und Spalten in jeden Block, dem sie fehlt, und suche einen Block mit nur einem freien Platz.
        [notes] Ein Kandidat ist eine Ziffer, die eine Zelle noch annehmen kann, und mit einer Notiz merkst du ihn dir. Fang sparsam an: Hat eine Ziffer in einem Block nur zwei Plätze, schalte Notizen ein und markiere beide. Ist einer gefüllt, ist der andere die Antwort. Erst wenn das nichts mehr bringt, notiere alle Kandidaten; „Alle notieren“ erledigt das für dich.
        [subsets] Ab hier streichen die meisten Schritte einen Kandidaten, statt eine Ziffer zu setzen. Haben einige Zellen eines Hauses nur so viele Ziffern, wie sie Zellen sind, brauchen sie diese Ziffern auf.
        [fish] Betrachte eine Ziffer im ganzen Gitter. Passt sie in einigen Zeilen nur in ebenso viele Spalten, sind diese Spalten vergeben.
        [links] Zwei Kandidaten haben einen starken Link, wenn einer von ihnen wahr sein muss: die einzigen zwei Plätze einer Ziffer in einem Haus oder die einzigen zwei Ziffern einer Zelle. Sie haben einen schwachen Link, wenn nicht beide wahr sein können. Geh stark, schwach, stark, und eines der beiden Enden ist wahr. Fast alles Weitere baut darauf auf.
        [wings] Zellen mit zwei Kandidaten sind Schalter: Lege einen um, und die Nachbarn folgen. Ein Wing besteht aus einigen davon, die dieselbe Ziffer erzwingen, egal wie der erste steht.
        [uniqueness] Ein richtiges Rätsel hat eine Lösung. Ein Muster, das sich auf zwei Arten füllen ließe, kann also nicht entstehen, und was es verhindert, ist wahr.
        [chains] Eine Kette besteht aus starken und schwachen Links im Wechsel, so lang du willst. Lies sie laut: Ist dies falsch, ist jenes wahr; also ist das nächste falsch; und so weiter bis zum Ende.
        [sets] Zellen eines Hauses mit einer Ziffer mehr als Zellen sind fast gesperrt: Nimm irgendeine Ziffer weg, und sie brauchen alle übrigen. So eine Menge wirkt wie eine große Zelle mit zwei Kandidaten.
        [nets] Bleibt kein Muster, nimm einen Kandidaten an und verfolge alles, was er erzwingt. Zerbricht daran das Rätsel, war er falsch. Setze vorher einen Merkpunkt.
       *[killer] Die Ziffern eines Käfigs sind verschieden und ergeben seine Summe. Dieses Kapitel passt jederzeit nach den ersten beiden. In einem Killer listet „Summen“ die Kombinationen eines Käfigs für dich auf.
    }
chapter-finale = Zum Abschluss ein Rätsel
chapter-finale-detail = Es braucht: { $technique }
chapter-finale-solved = Gelöst
chapter-finale-notice = Dieses Rätsel schließt das Kapitel ab und braucht, was du darin gelernt hast.
label-back-to-the-course = Zurück zum Kurs
course-progress = { $done } von { $count } Lektionen
course-chapter-progress = { $done } von { $count }
course-from-review = Damit endete deine letzte Analyse.
course-from-hints =
    Dafür hast du { $count ->
        [1] einen Tipp
       *[other] { $count } Tipps
    } genommen.
course-in-order = Aus dem Kapitel „{ $chapter }“.
course-done = Du hast alle Lektionen gelernt. Ein extremes Rätsel stellt sie auf die Probe.
course-known = In deinen Spielen gezeigt
course-next-lesson = Nächste Lektion
lesson-bare = Nur das Muster zeigen
lesson-how-to-spot = So erkennst du es
lesson-usual-slip = Der typische Fehler
lesson-spotting =
    { $family ->
        [single] Beginne mit den vollsten Häusern und den häufigsten Ziffern. Sieh dir nach jeder gesetzten Ziffer ihre Zeile, ihre Spalte und ihren Block neu an.
        [cage] Beginne mit kleinen Käfigen, deren Summe sehr niedrig oder sehr hoch ist, und mit Häusern, die ihre Käfige fast ausfüllen.
        [intersection] Achte beim Scannen einer Ziffer darauf, ob ihre zwei oder drei Plätze in einem Block auf einer Linie liegen oder ihre Plätze in einer Reihe in einem Block bleiben.
        [subset] Für eine nackte vergleiche die Zellen eines Hauses mit den wenigsten Kandidaten. Für eine versteckte vergleiche die Ziffern, die dort die wenigsten Plätze haben.
        [fish] Hebe eine Ziffer hervor. Suche die Zeilen, in denen sie wenige Plätze hat, und prüfe, ob diese in denselben Spalten liegen. Mach dann dasselbe mit den Spalten.
        [single-digit] Hebe eine Ziffer hervor und finde die Häuser, in denen sie nur zwei Plätze hat. Suche zwei davon, deren Enden einander sehen.
        [wing] Hebe die Zellen mit zwei Kandidaten hervor. Nimm jede der Reihe nach und suche unter denen, die sie sieht, solche mit einer gemeinsamen Ziffer.
        [coloring] Hebe eine Ziffer hervor, die viele Häuser mit nur zwei Plätzen hat, und färbe nach und nach ihre Notizen.
        [uniqueness] Suche zwei Zellen mit denselben zwei Kandidaten in einer Reihe oder einem Block, dann die beiden Ecken, die ihr Rechteck schließen würden.
        [chain] Beginne bei einem starken Link, nimm ein Ende als falsch an und folge weiter. Frage bei jedem Kandidaten, der wahr wird, was er und der Anfang beide sehen.
        [als] Suche zwei oder drei Zellen eines Hauses mit insgesamt wenigen Ziffern, dann einen Nachbarn, der zwei dieser Ziffern teilt.
       *[forcing] Nimm einen Kandidaten an, der in seiner Zelle und in einem Haus starke Links hat, denn der erzwingt am meisten.
    }
lesson-slip =
    { $family ->
        [single] Eine Ziffer setzen, weil sie passt. Sie muss die einzige sein, die in die Zelle passt, oder die Zelle ihr einziger Platz.
        [cage] Vergessen, dass die Ziffern eines Käfigs verschieden sind oder dass sich in einer Summe über mehrere Käfige eine wiederholen darf.
        [intersection] Im falschen Haus streichen. Das Haus, das die Ziffer einengt, behält sie; das kreuzende verliert sie.
        [subset] Die beiden Arten verwechseln. Eine nackte Teilmenge räumt die anderen Zellen ihres Hauses, eine versteckte ihre eigenen.
        [fish] Einen verirrten Platz in einer der Ausgangsreihen übersehen. Er ist eine Flosse, und dann verlieren nur Zellen, die ihn sehen, die Ziffer.
        [single-digit] Ein Haus mit drei Plätzen für einen starken Link halten oder in einer Zelle streichen, die nur ein Ende sieht.
        [wing] In einer Zelle streichen, die nicht jede Zelle des Wings sieht, in der die Ziffer stehen könnte.
        [coloring] Eine Farbe durch ein Haus mit drei Plätzen führen. Farben wechseln nur, wo es genau zwei sind.
        [uniqueness] Ein Rechteck nutzen, das in vier Blöcken liegt oder eine Vorgabe enthält. In keinem ließe sich tauschen.
        [chain] Zwei schwache Links hintereinander nutzen. Ein starker Link in einem Haus oder einer Zelle kann einen schwachen vertreten, aber nie umgekehrt.
        [als] Einen Platz einer Ziffer in einer Menge übersehen. Ein Link oder eine Streichung muss sie alle sehen.
       *[forcing] Behalten, was aus der Annahme folgte. Nur der Widerspruch beweist etwas; alles andere muss zurückgenommen werden.
    }
