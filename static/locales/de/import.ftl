import-at-line = Zeile { $line }: { $cause }
import-long-line = die Zeile überschreitet die Grenze von { $kilobytes } kB
import-not-a-row = „{ $text }“ ist weder ein Rätsel noch eine Zeile davon
import-not-text = das ist kein Text. Scanne ein Foto oder Bildschirmfoto davon, oder speichere es als Text
import-empty = es gibt kein Rätsel: Der Text ist leer oder hat nur Kommentare
import-unknown-rule = „{ $name }“ könnte eine Regel sein, und Ninefold hat sie nicht
import-reserved-symbol = „{ $symbol }“ kann kein Symbol sein, weil es Lücken markiert oder Zellen trennt
import-repeated-symbol = das Symbol „{ $symbol }“ kommt zweimal vor
import-symbol-count = ein Gitter hat { $least } bis { $most } Symbole, nicht { $count }
import-symbols-misfit = das Gitter ist { $size }×{ $size } groß, die Zahl der genannten Symbole ist { $count }
import-symbols-unknown = das Gitter hat { $found } verschiedene Symbole und braucht { $size }; nenne sie der Reihe nach
import-stray = „{ $text }“ in { $place } ist kein Wert eines { $size }×{ $size }-Gitters
import-cell-count =
    das Rätsel hat { $count ->
        [1] eine Zelle
       *[other] { $count } Zellen
    }, ein { $size }×{ $size }-Gitter braucht { $needed }
import-stray-candidate = „{ $text }“ in { $place } steht, wo Kandidat { $digit } oder ein Punkt hingehört
import-uneven-row =
    Zeile { $number } hat { $count ->
        [1] eine Zelle
       *[other] { $count } Zellen
    }, die anderen haben { $width }
import-one-row = es gibt eine Zeile mit { $width } Zellen, aber ein Gitter ist quadratisch
import-not-square = das Gitter hat { $height } Zeilen mit { $width } Zellen und muss quadratisch sein
import-region-map = in der Regionenkarte: { $cause }
import-late-map = diese Regionenkarte kommt zu spät für ihr Rätsel: Setze beide in eine Zeile oder eine Datei
import-bad-move = der Zug „{ $text }“ nennt keine Zelle und Ziffer des Gitters
import-bad-deletion = der gelöschte Kandidat „{ $text }“ besteht nicht aus Ziffer, Zeile und Spalte
import-large-document = ein JSON-Wert oder XML-Dokument ist auf { $megabytes } MB begrenzt
import-json-depth = das JSON ist tiefer als { $most } Ebenen verschachtelt
import-json-broken = das JSON ist in Spalte { $column } fehlerhaft: { $cause }
import-json-too-deep = es ist zu tief verschachtelt
import-json-too-short = es endet zu früh
import-json-large-object = ein JSON-Objekt enthält zu viel: Setze seine Rätsel in eine Liste
import-json-many-cells = das JSON hat eine Zeile oder Liste mit mehr Zellen als jedes Gitter
import-json-not-a-number = keine ganze Zahl
import-json-uneven-row =
    Zeile { $number } hat { $count ->
        [1] eine Zelle
       *[other] { $count } Zellen
    }, und es gibt { $height } Zeilen
import-json-not-a-row = Zeile { $number } ist keine Liste von Zellen
import-json-no-puzzle = das JSON enthält kein Rätsel: Es braucht „givens“ oder eine Liste von Zeilen
import-json-repeated-key = der Schlüssel „{ $key }“ kommt zweimal vor
import-json-long-value = „{ $key }“ überschreitet die Grenze von { $kilobytes } kB
import-json-regions = „regions“ muss eine Zeile oder mehrere sein, mit einem Symbol je Zelle
import-json-diagonals = „diagonals“ muss true, false oder eine Liste aus "d1" und "d2" sein
import-json-cages = „cages“ muss eine Liste sein
import-json-in-cage = Käfig { $number }: { $cause }
import-json-cage-sum = die Summe von Käfig { $number } ist keine gültige ganze Zahl
import-json-cage-cell = Käfig { $number } nennt „{ $text }“, das ist keine Zelle eines { $size }×{ $size }-Gitters
import-json-digit-lists = „{ $key }“ muss die Ziffern von { $count } Zellen nennen
import-json-digit-list = „{ $key }“ nennt keine Ziffern für { $place }
import-json-entries = „entries“ muss eine Zeile mit { $count } Zellen sein
import-json-entry-differs = der Eintrag in { $place } weicht von der Vorgabe dort ab
import-gnome-position = die Position von Zelle { $number } ist keine Zeile und Spalte von 0 bis 8
import-gnome-value = der Wert in { $place } ist keine Ziffer
import-gnome-repeat = { $place } kommt zweimal vor
import-xml-foreign = das ist „{ $name }“-Markup, lesbar ist aber nur das XML von OpenSudoku und KSudoku
import-xml-no-game = das XML enthält kein Spiel
import-xml-depth = das XML ist tiefer als { $most } Ebenen verschachtelt
import-xml-cut-short = das XML ist abgeschnitten
import-xml-broken = das XML ist hier fehlerhaft
import-opensudoku-no-data = ein Spiel hat keine Daten, oder sie sind beschädigt
import-opensudoku-version = die Spieldaten haben die Version „{ $version }“, die Ninefold nicht kennt
import-opensudoku-record = der Datensatz für { $place } ist beschädigt
import-ksudoku-no-game = die KSudoku-Datei enthält kein Spiel
import-ksudoku-not-flat = dieses KSudoku-Spiel vom Typ „{ $name }“ ist kein einzelnes flaches Gitter von 4×4 bis 25×25
import-ksudoku-cell = „{ $text }“ ist keine Zelle des KSudoku-Gitters
import-ksudoku-several-games = die KSudoku-Datei enthält mehr als ein Spiel
import-ksudoku-move = ein Zug des KSudoku-Spiels nennt keine Zelle seines Gitters
import-ksudoku-operator = dieses KSudoku-Spiel hat Käfige, die subtrahieren, multiplizieren oder dividieren, und die hat Ninefold nicht
import-ksudoku-no-sum = ein Käfig des KSudoku-Spiels hat keine Summe
import-ksudoku-many-cages = das KSudoku-Spiel hat mehr Käfige als Zellen
import-ksudoku-cell-count =
    das KSudoku-Spiel hat { $count ->
        [1] eine Zelle
       *[other] { $count } Zellen
    }, ein { $size }×{ $size }-Gitter braucht { $needed }
import-ksudoku-groups = dieses KSudoku-Spiel hat neben den Blöcken weitere Gruppen, und die hat Ninefold nicht
import-ksudoku-loose-cells = dieses KSudoku-Spiel hat Zellen ohne Block oder Region, was Ninefold nicht spielen kann
import-solo-damaged =
    die { $part ->
        [regions] Regionsgrenzen
        [cages] Käfiggrenzen
        [sums] Käfigsummen
       *[givens] Vorgaben
    } des Solo-Spiels sind beschädigt oder passen nicht in ein { $size }×{ $size }-Gitter
import-solo-seed = das ist ein Zufallswert von Solo, den nur Solo auflösen kann: Kopiere die Spiel-ID
import-solo-surplus = das Solo-Spiel geht mit „{ $text }“ weiter, was seine Parameter nicht erklären
import-solo-other-game = das ist ein Spielstand von „{ $name }“, und nur Solo ist Sudoku
import-solo-size = die CPARAMS des Solo-Spiels nennen keine Größe von 4 bis 25
import-link-no-puzzle = der Link enthält kein Rätsel, das Ninefold lesen kann, und Ninefold fragt nicht bei anderen Seiten an
import-link-short = das ist ein kurzer SudokuPad-Link, dessen Rätsel nur der Server von SudokuPad hat. Bitte den Autor um den langen Link mit „scl“, „ctc“ oder „fpuzzles“ und vielen Buchstaben dahinter, oder um den Link für f-puzzles oder SudokuMaker
import-link-sudokumaker = dieser SudokuMaker-Link enthält kein Rätsel: Kopiere bei geöffnetem Rätsel die ganze Adresse samt „?puzzle=“
import-link-sudokupad = dieser Link hat das SudokuPad-Format „{ $format }“, lesbar sind nur „scl“, „ctc“ und „fpuzzles“
import-link-sudokui-cut-short = der sudokUI-Link ist abgeschnitten
import-link-sudokui-version = der sudokUI-Link hat eine Version, die Ninefold nicht kennt
import-sudokuwiki-page = das ist die Seite „{ $rule }“ von SudokuWiki, lesbar sind nur klassische und X-Links
import-sudokuwiki-kind = dieses SudokuWiki-Gitter hat die Art „{ $kind }“, lesbar sind nur S9B und X9B
import-sudokuwiki-cell = „{ $text }“ in { $place } ist keine Zelle eines SudokuWiki-Gitters
import-fpuzzles-damaged = das Rätsel im Link ist beschädigt oder abgeschnitten
import-fpuzzles-large = der Link überschreitet entpackt die Grenze von { $megabytes } MB
import-fpuzzles-broken = das Rätsel im Link ist beschädigt oder abgeschnitten: { $cause }
import-scl-broken = das Rätsel im Link ist beschädigt oder abgeschnitten, bei Zeichen { $place } seines Textes
import-no-sudoku = das ist kein quadratisches Sudoku mit Regionen und Ziffern ab 1, und nur solche kann Ninefold spielen
import-in-key = in „{ $key }“: { $cause }
import-in-constraint = in einer Bedingung vom Typ { $type }: { $cause }
import-not-outside = „{ $name }“ ist kein Platz für diesen Hinweis neben dem Gitter
import-fpuzzles-size = die Größe liegt nicht zwischen { $least } und { $most }
import-fpuzzles-long-value = „{ $key }“ ist zu lang
import-fpuzzles-no-region = { $place } liegt in keiner Region, was Ninefold nicht spielen kann
reading-symbols = Die Symbole gehen von { $first } bis { $last }
reading-start = Das Gitter beginnt in Zeile { $line }, Feld { $field }
reading-all-clues = Jede Ziffer ist eine Vorgabe
reading-bold-clues = Nur die fetten Ziffern sind Vorgaben
reading-boxes = Blöcke aus { $height } Zeilen und { $width } Spalten
reading-passed-over = Ninefold kennt { $unknown } nicht, aber die übrigen Regeln ergeben genau eine Lösung
unknown-text = den Regeltext
unknown-drawings = die Bedeutung der Zeichnungen
unknown-undrawn = einige nicht darstellbare Zeichnungen
unknown-solution = den Grund für die gespeicherte Lösung
unknown-colours = die Bedeutung der Farben
unknown-site = die Regeln der Website
unknown-rule = die Regel „{ $name }“
