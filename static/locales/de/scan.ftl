label-scan = Rätsel scannen
scan-choose = Bild wählen
scan-invitation = Fotografiere ein Rätsel, oder wähle ein Bild, füge es ein oder ziehe es hierher. Es wird auf diesem Gerät gelesen und verlässt es nicht.
scan-finding-grid = Gitter wird gesucht…
scan-reading-digits = Ziffern werden gelesen…
scan-failed = Das Bild ließ sich nicht lesen. Versuch es noch einmal oder mit einem anderen.
scan-missing = Der Scanner konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
scan-refused = Dieses Bild lässt sich nicht verwenden: { $cause }.
picture-too-large = es überschreitet die Grenze von { $megabytes } MB oder { $megapixels } Megapixeln
picture-unknown-format = es ist kein JPEG, PNG, WebP, BMP oder GIF
picture-broken = es ist beschädigt oder abgeschnitten: { $cause }
picture-undecoded = es ist beschädigt oder von einer Art, die dieser Browser nicht öffnen kann
scan-no-grid = Kein Gitter gefunden. Nimm es ganz, flach und gleichmäßig beleuchtet auf, oder ziehe die vier Ecken darauf.
scan-drag-corners = Ziehe jede Ecke auf eine Ecke des Gitters.
scan-photo = Dein Bild
scan-corner = Ecke { $number }. Die Pfeiltasten verschieben sie.
scan-read-corners = Das lesen
scan-corners = Ecken
scan-board = Gescanntes Rätsel
scan-straightened = Dein Bild, entzerrt
scan-doubts =
    { $count ->
        [0] Vergleiche es mit dem Bild.
        [1] Prüfe die Zelle mit dem Fragezeichen.
       *[other] Prüfe die { $count } Zellen mit Fragezeichen.
    }
scan-entries = Blaue Ziffern sind deine.
scan-only-digits = Es scheint Käfige oder andere Zeichen zu haben. Gelesen wurden nur die Ziffern.
scan-make-clue = Vorgabe
scan-make-entry = Meine
scan-confirm = Stimmt
spoken-doubtful = unsicher
