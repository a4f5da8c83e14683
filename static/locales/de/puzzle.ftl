line-empty = es gibt kein Rätsel: Der Text ist leer
line-length =
    das Rätsel hat { $length ->
        [1] eine Zelle
       *[other] { $length } Zellen
    }, ein { $size }×{ $size }-Gitter braucht { $needed }
line-symbol = „{ $symbol }“ in Zeile { $row }, Spalte { $column } ist kein Wert eines { $size }×{ $size }-Gitters
link-credit =
    { $is-untitled ->
        [yes] Von { $author }
       *[no] { $title }, von { $author }
    }
