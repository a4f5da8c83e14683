sample-name =
    { $sample ->
        [thermo] Thermo
        [arrow] Pfeil
        [difference] Weißer Punkt
        [ratio] Schwarzer Punkt
        [sum] X
        [v] V
        [whisper] Flüsterlinie
        [renban] Renban
        [little-killer] Kleiner Killer
        [quadruple] Quadrupel
        [between] Zwischenlinie
        [digits] Ungerade
        [even] Gerade
        [palindrome] Palindrom
        [sandwich] Sandwich
        [region-sum] Blocksummen
        [region] Extraregion
        [anti-knight] Anti-Springer
        [anti-king] Anti-König
        [disjoint] Disjunkte Gruppen
        [negative] Keine Folgeziffern
        [no-ratio] Keine Doppelten
        [no-sum] Keine Summe
        [greater] Größer als
        [less] Minimum
        [clone] Klon
        [zipper] Reißverschluss
        [lockout] Sperrlinie
        [entropic] Entropielinie
        [modular] Modulo-Linie
        [parity] Paritätslinie
        [slow-thermo] Langsames Thermo
        [x-sum] X-Summe
        [skyscraper] Hochhäuser
        [index] Zeilenindex
        [column-index] Spaltenindex
        [room] Nummerierter Raum
        [listed] Gelistete Ziffern
       *[loose-sum] Summe
    }
sample-lesson =
    { $sample ->
        [thermo] Zähle den Spielraum: Eine Linie aus sechs Zellen kann nur drei Ziffern auslassen, jede Zelle hat also höchstens vier Möglichkeiten. Geh sie von der Kugel aus so niedrig und von der Spitze aus so hoch wie möglich durch. Steigt eine Zelle, steigen alle dahinter.
        [arrow] Auf einem Pfeil dürfen sich Ziffern wiederholen, wenn sie einander nicht sehen. Drei, die es tun, ergeben mindestens 6, der Kreis ist also 6 bis 9. Pfeile in einem Block treiben einander hoch: Fünf verschiedene Ziffern ergeben mindestens 15.
        [difference] Eine Seite ist ungerade, die andere gerade. 1 und 9 haben nur einen Partner. Eine Punktreihe in einem Haus steigt oder fällt durchgehend. Wenn das Rätsel nichts anderes sagt, verrät eine Kante ohne Punkt nichts.
        [ratio] Nur 1–2, 2–4, 4–8 und 3–6 passen, also berühren 5, 7 und 9 nie einen. Zwei Punkte nacheinander in einem Haus sind 1–2–4 oder 2–4–8, mit 2 oder 4 in der Mitte.
        [sum] Ein X verbindet eine niedrige und eine hohe Ziffer: 1–9, 2–8, 3–7 oder 4–6, nie eine 5. Zähle die niedrigen Ziffern eines Blocks: Jedes X braucht eine der vier, jedes V zwei.
        [v] Ein V ist 1–4 oder 2–3. Zwei in einem Haus brauchen alle vier niedrigen Ziffern auf, und teilt ein V eine Zelle mit einem X, ist die andere Ziffer des X um 5 größer als die des V.
        [whisper] Auf der Linie steht keine 5, und niedrige und hohe Ziffern wechseln ab. Die 4 kann nur neben der 9 stehen, die 6 nur neben der 1; keine von beiden passt zwischen zwei Zellen, die einander sehen.
        [renban] Liste die übrigen Folgen auf und suche die Ziffern, die in allen vorkommen: Eine Fünferlinie hat immer eine 5, eine Sechserlinie 4, 5 und 6. Eine Ziffer, die nicht auf die Linie kann, kappt jede Folge über sie hinweg.
        [little-killer] Berechne Block für Block das Minimum und Maximum der Diagonale, denn Ziffern sind nur innerhalb eines Blocks verschieden. Eine Summe nahe an einem Extrem lässt wenig Wahl.
        [quadruple] Vier Ziffern füllen die vier Zellen. Bei weniger frage, wo jede stehen kann: Liegen ihre Plätze in einer Zeile oder einem Block, fällt sie im Rest dieses Hauses weg. Eine doppelt genannte Ziffer steht diagonal.
        [between] Auf der Linie steht keine 1 und keine 9. Zähle, wie viele verschiedene Ziffern sie braucht: Bei fünf liegen die Kreise mindestens 6 auseinander. Finde den niedrigen Kreis, der Rest folgt.
        [digits] Ein Haus hat fünf ungerade Ziffern. Müssen fünf seiner Zellen ungerade sein, sind die übrigen gerade.
        [even] Ein Haus hat nur vier gerade Ziffern, daher bilden gerade Quadrate schnell Paare, Tripel und Quadrupel.
        [palindrome] Entsprechende Zellen teilen ihre Kandidaten, jede sieht also alles, was die andere sieht. Gib jedem Paar eine Farbe und frage, wo diese Farbe in den Nachbarblöcken steht.
        [sandwich] Beginne damit, wo die 1 und die 9 stehen können. Eine 35 setzt sie an die Enden, eine 0 nebeneinander. Denke bei großen Summen an das, was außen bleibt: Alle übrigen Ziffern ergeben 35.
        [region-sum] Vergleiche den kürzesten Abschnitt mit dem längsten. Eine einzelne Zelle begrenzt die Summe auf 9, drei Zellen in einem Block ergeben mindestens 6.
        [region] Sie ist ein weiteres Haus, jede Technik gilt darin. Im Windoku erzeugen die vier Fenster fünf weitere: Die übrigen Zellen bilden fünf Neunergruppen, die ebenfalls jede Ziffer enthalten.
        [anti-knight] Eine Ziffer erreicht bis zu acht weitere Zellen. Hat sie in einem Block noch zwei oder drei Plätze, suche eine Zelle, die alle sieht, in gerader Linie oder per Springerzug.
        [anti-king] Es zählt nur über Blockgrenzen hinweg. Eine Ziffer, die auf zwei benachbarte Zellen beschränkt ist, fällt in den Zellen weg, die beide berühren.
        [disjoint] Die neun Zellen an derselben Stelle ihrer Blöcke sind ein weiteres Haus. Suche in jeder Gruppe nach Einern wie in einer Zeile.
        [negative] Eine Ziffer hält ihren Vorgänger und Nachfolger aus den Nachbarzellen fern. Eine Zelle mit 4 oder 6 hält die 5 fern, eine mit 4 oder 5 beide. Kanten mit Punkt sind ausgenommen.
        [no-ratio] Sind alle schwarzen Punkte angegeben, achte auf 2 und 4: Jede hält zwei andere von ihrer Seite fern. Kanten mit Punkt sind ausgenommen.
        [no-sum] Sind alle X und V angegeben, hält eine niedrige Ziffer zwei andere von ihrer Seite fern: die 3 etwa 7 und 2. Kanten mit Buchstaben sind ausgenommen.
        [greater] Folge den Zeichen von Zelle zu Zelle wie auf einem Thermometer. Eine 1 passt nur, wo keine Spitze von der Zelle weg zeigt, eine 9 nur, wo keine auf sie zeigt.
        [less] Ihre Nachbarn im eigenen Block sind alle verschieden, bei vieren ist sie also höchstens 5. Keiner davon ist eine 1.
        [clone] Entsprechende Zellen teilen ihre Kandidaten, jede sieht also alles, was die andere sieht. Eine Ziffer, die in einer Form vorkommen muss, steht auch in der anderen.
        [zipper] Der Knoten ist größer als jede andere Ziffer der Linie. Mehrere Paare in einem Haus brauchen ebenso viele Zerlegungen: Drei Paare brauchen 7, 8 oder 9.
        [lockout] Die Rauten sperren sich selbst und alles dazwischen aus, mindestens fünf Ziffern. Eine 5 steht nie auf der Linie.
        [entropic] Niedrig, mittel und hoch kehren in fester Reihenfolge wieder, jede dritte Zelle ist also aus derselben Gruppe. Färbe erst die drei Klassen und finde später heraus, welche welche ist.
        [modular] Die Gruppen 1/4/7, 2/5/8 und 3/6/9 kehren in fester Reihenfolge wieder. Ein Haus hat von jeder drei; zähle, wie viele die Linie verbraucht hat.
        [parity] Eine bekannte Ziffer entscheidet gerade und ungerade auf der ganzen Linie. Ein Haus hat nur vier gerade Ziffern für sie.
        [slow-thermo] Ziffern dürfen gleich bleiben, aber nicht zwischen Zellen, die einander sehen. Zähle nur diese Schritte, um den Spielraum zu finden.
        [x-sum] Probiere jede erste Ziffer: Sie sagt, wie viele Zellen die Summe bilden. Eine kleine Summe erlaubt wenige, und die Hinweise an beiden Enden einer Reihe begrenzen einander.
        [skyscraper] Ein Hinweis 1 steht neben der 9. Ein hoher Hinweis drängt die großen Ziffern zurück: Bei 5 ist die erste Zelle höchstens 5 und die zweite höchstens 6. Hinter der 9 ist nichts zu sehen.
        [index] Die Zelle und die Ziffer, auf die sie zeigt, sagen dasselbe; was du über die eine erfährst, gilt für die andere. Arbeite von beiden Seiten.
        [column-index] Wie beim Zeilenindex, nur die Spalte hinab gezählt. Drei Indexzellen in einem Block können für dieselbe Ziffer nicht ins selbe Band zeigen.
        [room] Die erste Ziffer sagt, wie weit innen die Ziffer des Hinweises steht. Sie ist nur dann 1, wenn der Hinweis 1 ist, und sonst nicht die Ziffer des Hinweises selbst.
        [listed] Nimm die kleinen Ziffern als Kandidaten der Zelle und suche unter solchen Zellen nach Paaren und Tripeln.
       *[loose-sum] Es ist ein Käfig, in dem sich Ziffern wiederholen dürfen, wenn sie einander nicht sehen. Geh von seinem Minimum und Maximum aus.
    }
variants-title = Varianten-Regeln
variants-detail = Thermos, Pfeile, Punkte und mehr
variants-opening = Jede Lektion erklärt eine Regel, zeigt einen ersten Schritt und sagt, worauf du achten kannst.
variants-how = Worauf du achten kannst
variants-peers = Die gelben Zellen können keine 5 sein, obwohl sie weder Zeile noch Spalte noch Block mit ihr teilen.
variants-example-ends = So fängt es an.
variants-play = Eines spielen
route-no-rule = es gibt keine Regel dieses Namens
editor-tool-rules = Regeln
brush-group = Regel zum Zeichnen
brush-add = Hinzufügen
brush-remove = Entfernen
brush-everywhere =
    { $is-on ->
        [yes] Ausschalten
       *[no] Einschalten
    }
brush-field =
    { $sample ->
        [arrow] Kreiszellen
        [difference] Differenz
        [negative] Differenz
        [ratio] Verhältnis
        [no-ratio] Verhältnis
        [whisper] Abstand
        [lockout] Abstand
        [quadruple] Ziffern
        [listed] Ziffern
        [skyscraper] Sichtbar
        [room] Ziffer
       *[sum] Summe
    }
brush-instruction =
    { $gesture ->
        [everywhere] Diese Regel gilt im ganzen Gitter.
        [bulb] Ziehe von der Kugel zur Spitze, oder wähle die Zellen der Reihe nach und füge sie hinzu.
        [pair] Ziehe über eine Kante, oder wähle zwei Zellen und füge sie hinzu.
        [each] Ziehe über Zellen, oder wähle sie und füge sie hinzu.
        [outside] Wähle die Randzelle und die nächste nach innen, und tippe den Wert ein.
        [first] Wähle zuerst diese Zelle und dann die, mit denen sie verglichen wird.
        [cells] Wähle ihre Zellen und füge sie hinzu.
       *[line] Ziehe die Linie entlang, oder wähle ihre Zellen der Reihe nach und füge sie hinzu.
    }
brush-keys = Per Tastatur: Die Leertaste wählt eine Zelle, Eingabe fügt hinzu.
brush-wants-digits = Tippe ihre Ziffern ein, von 1 bis { $size }.
brush-wants-number = Tippe unter „{ $label }“ eine ganze Zahl ein.
label-true-candidates = Echte Kandidaten
appraisal-candidates =
    { $is-exact ->
        [yes] Jede Zelle zeigt die Ziffern, die sie in irgendeiner Lösung hat.
       *[no] Jede Zelle zeigt die Ziffern, die sie haben könnte. Der Löser konnte nicht alle klären.
    }
appraisal-spare-rules = Eines davon kann entfallen: { $rules }.
