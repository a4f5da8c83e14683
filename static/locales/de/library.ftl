library-unknown-id = „{ $id }“ ist keines von { $ids }
library-closed-cell = Zeile { $row }, Spalte { $column } ist eine Vorgabe oder liegt außerhalb des Gitters
library-no-digit = { $digit } ist keine Ziffer eines { $size }×{ $size }-Gitters
