layout-size = la cuadrícula es de { $size }×{ $size }, y los tamaños van de { $least } a { $most }
layout-no-boxes = una cuadrícula de { $size }×{ $size } no tiene bloques, así que necesita regiones irregulares
layout-region-labels = las regiones cubren { $found } de { $wanted } casillas
layout-region-size =
    la región de la fila { $row }, columna { $column } tiene { $found ->
        [1] una casilla
       *[other] { $found } casillas
    }, y necesita { $wanted }
layout-cage-size = la jaula { $cage } tiene { $found } casillas, y necesita de 1 a { $most }
layout-cage-off-board = la jaula { $cage } tiene una casilla fuera del tablero
layout-cage-overlap = la jaula { $cage } ocupa la fila { $row }, columna { $column }, que ya está en otra jaula
layout-too-many-drawings = sus dibujos superan el límite de { $points } puntos
layout-too-many-rules = supera el límite de { $rules } reglas, { $background } de ellas en toda la cuadrícula, con { $cells } casillas y { $values } valores en total
layout-rule-cells =
    la regla { $rule }, «{ $kind }», tiene { $found ->
        [1] una casilla
       *[other] { $found } casillas
    }, y admite de { $least } a { $most }
layout-rule-off-board = la regla { $rule }, «{ $kind }», tiene una casilla fuera del tablero
layout-rule-repeats-cell = la regla { $rule }, «{ $kind }», repite una casilla
layout-rule-is-no-line = la regla { $rule }, «{ $kind }», debe indicar en orden una fila o columna entera
layout-rule-needs-boxes = la regla { $rule }, «{ $kind }», necesita bloques, y el sudoku tiene regiones irregulares
layout-rule-field = la regla { $rule }, «{ $kind }», tiene mal «{ $field }»
layout-rule-fields = la regla { $rule }, «{ $kind }», tiene demasiados valores
link-unknown-part = tiene una parte llamada «{ $name }», que puede ser una regla que Ninefold no tiene
link-repeated-part = tiene dos partes distintas llamadas «{ $name }»
link-damaged =
    la parte de { $what ->
        [diagonals] las diagonales
        [cages] las jaulas
        [rules] las reglas
        [drawings] los dibujos
        [solution] la solución
        [symbols] los símbolos
        [allowed] los números permitidos
        [entries] los números puestos
        [colours] los colores
       *[notes] las notas
    }, tras «{ $name }=», está dañada o cortada
