layout-size = das Gitter ist { $size }×{ $size } groß, möglich sind { $least } bis { $most }
layout-no-boxes = ein { $size }×{ $size }-Gitter hat keine Blöcke und braucht daher unregelmäßige Regionen
layout-region-labels = die Regionen decken { $found } von { $wanted } Zellen ab
layout-region-size =
    die Region in Zeile { $row }, Spalte { $column } hat { $found ->
        [1] eine Zelle
       *[other] { $found } Zellen
    } und braucht { $wanted }
layout-cage-size =
    Käfig { $cage } hat { $found ->
        [1] eine Zelle
       *[other] { $found } Zellen
    } und braucht 1 bis { $most }
layout-cage-off-board = Käfig { $cage } hat eine Zelle außerhalb des Gitters
layout-cage-overlap = Käfig { $cage } enthält Zeile { $row }, Spalte { $column }, die schon in einem Käfig liegt
layout-too-many-drawings = die Zeichnungen überschreiten die Grenze von { $points } Punkten
layout-too-many-rules = es überschreitet die Grenze von { $rules } Regeln, davon { $background } im ganzen Gitter, mit insgesamt { $cells } Zellen und { $values } Werten
layout-rule-cells =
    Regel { $rule }, „{ $kind }“, hat { $found ->
        [1] eine Zelle
       *[other] { $found } Zellen
    } und nimmt { $least } bis { $most }
layout-rule-off-board = Regel { $rule }, „{ $kind }“, hat eine Zelle außerhalb des Gitters
layout-rule-repeats-cell = Regel { $rule }, „{ $kind }“, nennt eine Zelle zweimal
layout-rule-is-no-line = Regel { $rule }, „{ $kind }“, muss eine ganze Zeile oder Spalte der Reihe nach nennen
layout-rule-needs-boxes = Regel { $rule }, „{ $kind }“, braucht Blöcke, das Rätsel hat aber unregelmäßige Regionen
layout-rule-field = Regel { $rule }, „{ $kind }“, hat ein falsches „{ $field }“
layout-rule-fields = Regel { $rule }, „{ $kind }“, hat zu viele Werte
link-unknown-part = er hat einen Teil namens „{ $name }“, vielleicht eine Regel, die Ninefold fehlt
link-repeated-part = er hat zwei verschiedene Teile namens „{ $name }“
link-damaged =
    die { $what ->
        [diagonals] Diagonalen
        [cages] Käfige
        [rules] Regeln
        [drawings] Zeichnungen
        [solution] Lösungsziffern
        [symbols] Symbole
        [allowed] erlaubten Ziffern
        [entries] Einträge
        [colours] Farben
       *[notes] Notizen
    } nach „{ $name }=“ sind beschädigt oder abgeschnitten
