import-at-line = en la línea { $line }, { $cause }
import-long-line = la línea supera el límite de { $kilobytes } kB
import-not-a-row = «{ $text }» no es un sudoku ni una de sus filas
import-not-text = esto no es texto. Escanea una foto o una captura, o guárdalo como texto
import-empty = no hay ningún sudoku: el texto está vacío o solo tiene comentarios
import-unknown-rule = «{ $name }» puede ser una regla, y Ninefold no la tiene
import-reserved-symbol = «{ $symbol }» no puede ser un símbolo, porque marca huecos o separa casillas
import-repeated-symbol = el símbolo «{ $symbol }» aparece dos veces
import-symbol-count = una cuadrícula tiene de { $least } a { $most } símbolos, no { $count }
import-symbols-misfit = la cuadrícula es de { $size }×{ $size }, y se han indicado { $count } símbolos
import-symbols-unknown = la cuadrícula tiene { $found } símbolos distintos y necesita { $size }, así que indícalos en orden
import-stray = «{ $text }», en { $place }, no es un valor de una cuadrícula de { $size }×{ $size }
import-cell-count = el sudoku tiene { $count } casillas, y una cuadrícula de { $size }×{ $size } necesita { $needed }
import-stray-candidate = «{ $text }», en { $place }, está donde va el candidato { $digit } o un punto
import-uneven-row =
    la fila { $number } tiene { $count ->
        [1] una casilla
       *[other] { $count } casillas
    }, y las demás { $width }
import-one-row = hay una sola fila de { $width } casillas, y una cuadrícula es cuadrada
import-not-square = la cuadrícula tiene { $height } filas de { $width } casillas, y debe ser cuadrada
import-region-map = en su mapa de regiones, { $cause }
import-late-map = este mapa de regiones llega tarde para su sudoku: pon ambos en una línea o en un archivo
import-bad-move = la jugada «{ $text }» no indica una casilla y un número de la cuadrícula
import-bad-deletion = el candidato eliminado «{ $text }» no es un número, una fila y una columna
import-large-document = un valor JSON o un documento XML tiene un límite de { $megabytes } MB
import-json-depth = el JSON tiene más de { $most } niveles de anidamiento
import-json-broken = el JSON está mal en la columna { $column }: { $cause }
import-json-too-deep = tiene demasiados niveles
import-json-too-short = termina antes de tiempo
import-json-large-object = un objeto JSON contiene demasiado: pon sus sudokus en una sola lista
import-json-many-cells = el JSON tiene una línea o una lista con más casillas que cualquier cuadrícula
import-json-not-a-number = no es un número entero
import-json-uneven-row =
    la fila { $number } tiene { $count ->
        [1] una casilla
       *[other] { $count } casillas
    }, y hay { $height } filas
import-json-not-a-row = la fila { $number } no es una lista de casillas
import-json-no-puzzle = el JSON no contiene ningún sudoku: necesita «givens» o una lista de filas
import-json-repeated-key = la clave «{ $key }» aparece dos veces
import-json-long-value = «{ $key }» supera el límite de { $kilobytes } kB
import-json-regions = «regions» debe ser una línea, o filas, con un símbolo por casilla
import-json-diagonals = «diagonals» debe ser true, false o una lista de "d1" y "d2"
import-json-cages = «cages» debe ser una lista
import-json-in-cage = jaula { $number }: { $cause }
import-json-cage-sum = la suma de la jaula { $number } no es un entero válido
import-json-cage-cell = la jaula { $number } incluye «{ $text }», que no es una casilla de una cuadrícula de { $size }×{ $size }
import-json-digit-lists = «{ $key }» debe indicar los números de { $count } casillas
import-json-digit-list = «{ $key }» no indica números para { $place }
import-json-entries = «entries» debe ser una línea de { $count } casillas
import-json-entry-differs = el número puesto en { $place } difiere del dato de esa casilla
import-gnome-position = la posición de la casilla { $number } no es una fila y una columna de 0 a 8
import-gnome-value = el valor de { $place } no es un número
import-gnome-repeat = { $place } aparece dos veces
import-xml-foreign = esto es marcado «{ $name }», y solo se puede leer el XML de OpenSudoku y de KSudoku
import-xml-no-game = el XML no contiene ninguna partida
import-xml-depth = el XML tiene más de { $most } niveles de anidamiento
import-xml-cut-short = el XML está cortado
import-xml-broken = el XML está mal aquí
import-opensudoku-no-data = una partida no tiene datos, o están dañados
import-opensudoku-version = los datos de la partida son de la versión «{ $version }», que Ninefold no conoce
import-opensudoku-record = el registro de { $place } está dañado
import-ksudoku-no-game = el archivo de KSudoku no contiene ninguna partida
import-ksudoku-not-flat = esta partida de KSudoku, de tipo «{ $name }», no es una sola cuadrícula plana de 4×4 a 25×25
import-ksudoku-cell = «{ $text }» no es una casilla de la cuadrícula de KSudoku
import-ksudoku-several-games = el archivo de KSudoku contiene más de una partida
import-ksudoku-move = una jugada de la partida de KSudoku no indica ninguna casilla de su cuadrícula
import-ksudoku-operator = esta partida de KSudoku tiene jaulas que restan, multiplican o dividen, y Ninefold no las tiene
import-ksudoku-no-sum = una jaula de la partida de KSudoku no tiene suma
import-ksudoku-many-cages = la partida de KSudoku tiene más jaulas que casillas
import-ksudoku-cell-count = la partida de KSudoku tiene { $count } casillas, y una cuadrícula de { $size }×{ $size } necesita { $needed }
import-ksudoku-groups = esta partida de KSudoku tiene grupos además de sus bloques, y Ninefold no los tiene
import-ksudoku-loose-cells = esta partida de KSudoku tiene casillas fuera de todo bloque o región, y Ninefold no puede jugarla
import-solo-damaged =
    { $part ->
        [regions] los bordes de región
        [cages] los bordes de jaula
        [sums] los totales de jaula
       *[givens] los datos
    } de la partida de Solo están dañados o no encajan en una cuadrícula de { $size }×{ $size }
import-solo-seed = esto es una semilla aleatoria de Solo, que solo Solo sabe expandir: copia el identificador de la partida
import-solo-surplus = la partida de Solo sigue con «{ $text }», que sus parámetros no explican
import-solo-other-game = esto es una partida guardada de «{ $name }», y únicamente Solo es sudoku
import-solo-size = los CPARAMS de la partida de Solo no indican un tamaño de 4 a 25
import-link-no-puzzle = el enlace no contiene ningún sudoku que Ninefold pueda leer, y Ninefold no consulta otros sitios
import-link-short = este es un enlace corto de SudokuPad, cuyo sudoku solo tiene el servidor de SudokuPad. Pide a su autor el enlace largo, que lleva «scl», «ctc» o «fpuzzles» y luego muchas letras, o su enlace de f-puzzles o SudokuMaker
import-link-sudokumaker = este enlace de SudokuMaker no contiene ningún sudoku: copia la dirección entera con el sudoku abierto, con su «?puzzle=»
import-link-sudokupad = este enlace tiene el formato «{ $format }» de SudokuPad, y solo se pueden leer sus enlaces «scl», «ctc» y «fpuzzles»
import-link-sudokui-cut-short = el enlace de sudokUI está cortado
import-link-sudokui-version = el enlace de sudokUI es de una versión que Ninefold no conoce
import-sudokuwiki-page = esta es la página «{ $rule }» de SudokuWiki, y solo se pueden leer sus enlaces clásicos y X
import-sudokuwiki-kind = este tablero de SudokuWiki es de tipo «{ $kind }», y solo se pueden leer S9B y X9B
import-sudokuwiki-cell = «{ $text }», en { $place }, no es una casilla de un tablero de SudokuWiki
import-fpuzzles-damaged = el sudoku del enlace está dañado o cortado
import-fpuzzles-large = el enlace, descomprimido, supera el límite de { $megabytes } MB
import-fpuzzles-broken = el sudoku del enlace está dañado o cortado: { $cause }
import-scl-broken = el sudoku del enlace está dañado o cortado, en el carácter { $place } de su texto
import-no-sudoku = esto no es un sudoku cuadrado con regiones y números desde el 1, que es lo único que Ninefold puede jugar
import-in-key = en «{ $key }», { $cause }
import-in-constraint = en una restricción de tipo { $type }, { $cause }
import-not-outside = «{ $name }» no es un sitio válido para esta indicación junto a la cuadrícula
import-fpuzzles-size = su tamaño no está entre { $least } y { $most }
import-fpuzzles-long-value = su «{ $key }» es demasiado largo
import-fpuzzles-no-region = { $place } no está en ninguna región, y así Ninefold no puede jugarlo
reading-symbols = Los símbolos van de { $first } a { $last }
reading-start = La cuadrícula empieza en la línea { $line }, campo { $field }
reading-all-clues = Todos los números son datos
reading-bold-clues = Solo los números en negrita son datos
reading-boxes = Bloques de { $height } filas por { $width } columnas
reading-passed-over = Ninefold no conoce { $unknown }, pero las demás reglas dan una sola solución
unknown-text = su texto de reglas
unknown-drawings = el significado de sus dibujos
unknown-undrawn = algunos dibujos que no puede mostrar
unknown-solution = lo que hace única su solución guardada
unknown-colours = el significado de sus colores
unknown-site = las reglas de su sitio web
unknown-rule = la regla «{ $name }»
