layout-size = la grille fait { $size }×{ $size }, et les tailles vont de { $least } à { $most }
layout-no-boxes = une grille { $size }×{ $size } n’a pas de blocs : il lui faut des régions irrégulières
layout-region-labels = les régions couvrent { $found } cases sur { $wanted }
layout-region-size =
    la région en ligne { $row }, colonne { $column } a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, et en demande { $wanted }
layout-cage-size =
    la cage { $cage } a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, et en demande de 1 à { $most }
layout-cage-off-board = la cage { $cage } a une case hors de la grille
layout-cage-overlap = la cage { $cage } prend la case en ligne { $row }, colonne { $column }, qui est déjà dans une cage
layout-too-many-drawings = ses dessins dépassent la limite de { $points } points
layout-too-many-rules = elle dépasse la limite de { $rules } règles, dont { $background } sur toute la grille, avec { $cells } cases et { $values } valeurs en tout
layout-rule-cells =
    la règle { $rule }, « { $kind } », a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, et en accepte de { $least } à { $most }
layout-rule-off-board = la règle { $rule }, « { $kind } », a une case hors de la grille
layout-rule-repeats-cell = la règle { $rule }, « { $kind } », cite deux fois une case
layout-rule-is-no-line = la règle { $rule }, « { $kind } », doit citer dans l’ordre une ligne ou une colonne entière
layout-rule-needs-boxes = la règle { $rule }, « { $kind } », demande des blocs, et la grille a des régions irrégulières
layout-rule-field = la règle { $rule }, « { $kind } », a un « { $field } » incorrect
layout-rule-fields = la règle { $rule }, « { $kind } », a trop de valeurs
link-unknown-part = il a une partie nommée « { $name } », qui est peut-être une règle que Ninefold n’a pas
link-repeated-part = il a deux parties différentes nommées « { $name } »
link-damaged =
    la partie { $what ->
        [diagonals] des diagonales
        [cages] des cages
        [rules] des règles
        [drawings] des dessins
        [solution] de la solution
        [symbols] des symboles
        [allowed] des chiffres permis
        [entries] des chiffres placés
        [colours] des couleurs
       *[notes] des notes
    }, après « { $name }= », est abîmée ou tronquée
