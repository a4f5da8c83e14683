editor-opening = Escribe los datos en orden de lectura. Espacio, 0 o Saltar deja una casilla vacía.
editor-checking = Comprobando…
editor-unique = Tiene exactamente una solución.
editor-unknown = El solucionador no ha podido saber a tiempo cuántas soluciones tiene.
editor-rules-unmet = No tiene solución: sus reglas no se pueden cumplir, sean cuales sean los datos.
editor-none = No tiene solución. Los datos resaltados no pueden valer todos: { $cells }.
editor-multiple =
    Tiene más de una solución: { $counted-all ->
        [yes] { $count }
       *[no] al menos { $count }
    }.
editor-differing = Difieren en las casillas resaltadas.
editor-add-clues =
    Añadir { $count ->
        [1] un dato
       *[other] { $count } datos
    } para fijarla
editor-typo = Puede ser una errata: cada cambio de abajo deja una sola solución.
editor-change-clue = Cambiar el { $digit } de { $cell } por un { $other }
editor-move-clue = Mover el { $digit } de { $cell } a { $other }
appraisal-clues =
    { $count ->
        [1] 1 dato
       *[other] { $count } datos
    }
appraisal-symmetry =
    { $kind ->
        [quarter] simetría de cuarto de vuelta
        [half] simetría de media vuelta
        [mirror] simetría de espejo
        [diagonal] simetría diagonal
       *[none] sin simetría
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = Necesita: { $techniques }.
appraisal-minimal = Todos los datos hacen falta.
appraisal-spare =
    Se puede quitar { $count ->
        [1] el dato resaltado
       *[other] cualquiera de los { $count } datos resaltados
    }, y sigue habiendo una sola solución.
appraisal-unsure = El solucionador no ha podido saberlo de todos los datos.
label-find-spare-clues = Buscar datos sobrantes
label-grade-it = Evaluar
label-title = Título
label-author = Autor
label-title-and-author = Título y autor
editor-tool = Qué dibujar
editor-tool-clues = Datos
editor-tool-cages = Jaulas
editor-tool-regions = Regiones
editor-link-refused = El navegador no ha dejado copiar el enlace. Juega el sudoku, y su menú podrá mostrarlo.
editor-choose-cell = Elige primero una casilla para cambiarla.
editor-impossible = No puede ser: { $cause }.
editor-region-size = Una región tiene { $size } casillas, y has elegido { $count }.
editor-cage-size = Una jaula tiene de 1 a { $size } casillas, y has elegido { $count }.
editor-cage-sum = La suma de esas casillas es un número de { $least } a { $most }.
introduction-row = Cada fila lleva 1, 2, 3 y 4, una vez cada uno. ¿Qué número le falta a la fila de arriba?
introduction-column = Eso es. Cada columna también los lleva una vez. ¿Qué número le falta a esta columna?
introduction-box = Bien. Y lo mismo cada bloque de borde grueso. A este le faltan el 3 y el 4, pero la columna de la casilla elegida ya tiene un 4.
introduction-finish-box = Así se piensa: descarta lo que no puede ser. Ahora termina el bloque.
introduction-solved = ¡Resuelto! Un sudoku completo funciona igual, con los números del 1 al 9. Si te atascas, «Pista» te muestra por qué la siguiente jugada es correcta.
introduction-clash = Eso repite un número, así que el choque se ilumina. Prueba otro.
introduction-stuck = Aún no choca nada, pero ahora no cabe ningún número en la casilla con borde. Prueba aquí otro número.
introduction-rest = Esas son todas las reglas. Rellena el resto: solo hay una manera, y nunca hace falta adivinar.
lesson-making = Creando un sudoku…
engine-failed = El motor ha fallado. Recarga la página para intentarlo de nuevo.
drill-find-placement = Encuéntralo. Elige la casilla y luego el número que va en ella.
drill-find-removal = Encuéntralo. Elige una casilla y luego un candidato que elimine.
drill-no-candidate = No exactamente: el { $digit } no es candidato en { $cell }.
drill-filled = No exactamente: { $cell } ya está llena.
drill-ruled-out = No exactamente: el { $digit } de { $rival } ya lo descarta en { $cell }.
drill-other-reason = El { $digit } sí va en { $cell }, pero por otra técnica. Busca esta.
drill-not-placed = No exactamente: { $cell } también podría ser { $others }. Su fila, su columna y su bloque tienen otro sitio para el { $digit }.
drill-out-of-reach = No exactamente: el patrón elimina un { $digit }, pero no el de { $cell }.
drill-not-removed = No exactamente: aquí ningún patrón así elimina un { $digit }. Prueba otro número.
drill-given-up = Aquí tienes una respuesta.
drill-right-at-last = Correcto. Solo cuenta al primer o segundo intento, así que haz otro.
drill-filter = Mostrar
drill-filter-digit = Mostrar el { $digit }
drill-right-with-answer = Correcto. Prueba el siguiente sin ver la respuesta.
drill-right = ¡Correcto!
print-too-many = tiene más de { $most } sudokus
print-no-solution = Este sudoku no tiene exactamente una solución, así que no se imprime ninguna.
option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = k{ $cage } cuenta
option-combination-in-words = llenar la jaula { $cage } con { $digits }
option-absence-in-words = dejar el { $digit } fuera de la jaula { $cage }
option-tally-in-words = el siguiente paso en la cuenta de la jaula { $cage }
constraint-digit-in = { $digit } en { $group }
constraint-cell = { $cell } necesita un número
constraint-house = { $house } necesita un { $digit }
constraint-cage-digit = la jaula { $cage } debe llevar un { $digit } o prescindir de él
constraint-cage-sum = la jaula { $cage } debe sumar { $sum }
constraint-cage-distinct = la jaula { $cage } debe llevar números distintos
replay-group = { $kind } { $number }
replay-validator-with-cages = El validador lleva un conjunto por cada una de las { $houses } unidades y por cada jaula. Un número que ya está en su conjunto es un choque, y también una suma inalcanzable.
replay-validator = El validador lleva un conjunto por cada una de las { $houses } unidades. Un número que ya está en su conjunto es un choque.
replay-reduction =
    La reducción da a cada casilla vacía { $has-limits ->
        [yes] los números que el sudoku permite
       *[no] todos los candidatos
    }, y barre { $has-cages ->
        [yes] las unidades y las jaulas
       *[no] las unidades
    } hasta que un barrido no cambia nada.
replay-narrowing =
    En { $group }, los números fijados y los que tienen un solo sitio descartan { $removed ->
        [1] un candidato
       *[other] { $removed } candidatos
    }.
replay-matrix = Lo que queda es una matriz, con una fila por cada una de las { $options } opciones y una columna por cada una de las { $constraints } restricciones. El algoritmo X debe elegir filas que cubran cada columna una vez.
replay-set-repeats = El conjunto de { $group } recibe { $digits }, y uno de ellos llega dos veces.
replay-set-with-sum =
    El conjunto de { $group } { $digits ->
        [0] queda vacío
       *[other] recibe { $digits }
    }, y { $is-broken ->
        [yes] así no puede
       *[no] puede
    } sumar { $sum }.
replay-set =
    El conjunto de { $group } { $digits ->
        [0] queda vacío
       *[other] recibe { $digits }, una vez cada uno
    }.
replay-dead-end = Callejón sin salida: { $need }, y no queda ninguna opción.
replay-forced = La restricción más ajustada es que { $need }. Tiene una sola opción.
replay-guess = La restricción más ajustada, contando los callejones anteriores, es que { $need }. Tiene { $options } opciones, así que la búsqueda debe probar.
replay-cover =
    Se prueba { $option }. Eso cubre sus columnas y saca { $rivals ->
        [1] una fila rival
       *[other] { $rivals } filas rivales
    } de la matriz.
replay-back-up = Marcha atrás: se deshace todo desde que se probó { $option }, y se descarta.
replay-solution = Todas las columnas están cubiertas, así que esto es una solución. La búsqueda sigue, por si hay otra.
replay-end-clash = Los datos chocan en { $group }, así que no hay solución.
replay-end-impossible = Ahora { $group } no se puede llenar, así que no hay solución.
replay-too-long = El resto es demasiado largo para mostrarlo.
replay-sequel-unique = El solucionador sigue y encuentra exactamente una solución, que se muestra aquí.
replay-sequel-multiple = El solucionador sigue y encuentra más de una solución. Esta es una de ellas.
replay-sequel-none = El solucionador sigue y descubre que no hay solución.
replay-sequel-unknown = El solucionador sigue, y en unos segundos aún no puede saber cuántas soluciones hay.
replay-end-barred = El sudoku no permite uno de sus datos, así que no hay solución.
replay-end-reduced = La reducción ha bastado para hallar la única solución. Desactívala para ver trabajar al algoritmo X.
replay-end-none = Todas las ramas son callejones sin salida, así que no hay solución.
replay-end-unique = No queda ninguna rama, así que el sudoku tiene exactamente una solución.
replay-end-multiple = La búsqueda ha encontrado una segunda solución, así que el sudoku tiene más de una.
route-no-technique = no nombra ninguna técnica
route-no-screen = no nombra ninguna pantalla de Ninefold
label-rules-minute = Las reglas en un minuto
label-type-in-a-puzzle = Escribir un sudoku
watch-matrix = La matriz: { $rows } por { $columns }
watch-tree-root = inicio
watch-branches =
    { $count ->
        [1] Una rama
       *[other] { $count } ramas
    } por ahora
label-reduction = Reducción
watch-reduction-houses = Un número fijado desaparece de las demás casillas de su unidad. Un número con un solo sitio en una unidad queda fijado ahí. Las casillas se comparten, así que cada unidad pasa sus novedades a la siguiente.
watch-reduction-cages = Un número fijado desaparece también del resto de su jaula. Las sumas esperan al algoritmo X.
label-the-sets = Los conjuntos
label-the-search-tree = El árbol de búsqueda
editor-unsaved = No se puede guardar este borrador, porque el almacenamiento está lleno o bloqueado. Guarda la página en marcadores para conservarlo.
label-sum = Suma
label-make-a-cage = Crear jaula
label-falling-diagonal = Diagonal descendente
label-rising-diagonal = Diagonal ascendente
editor-how-to-select =
    { $count ->
        [0] Toca sus casillas o arrastra por ellas, o usa Mayús y las flechas.
        [1] Hay una casilla elegida.
       *[other] Hay { $count } casillas elegidas.
    }
label-remove-cage = Quitar jaula
label-make-a-region = Crear región
label-back-to-boxes = Volver a bloques
label-skip = Saltar
label-clear = Vaciar
editor-resumed = Tu borrador, como lo dejaste. «Vaciar» empieza otro.
label-play-or-solve-it = Jugar o resolver
label-size-and-rules = Tamaño y reglas
label-earlier-drafts = Borradores anteriores
lesson-progress = { $done } de { $needed } aciertos
lesson-learnt = Aprendida: { $done } aciertos
label-next-drill = Siguiente ejercicio
label-from-the-start = Desde el principio
label-from-that-step = Desde ese paso
label-play-puzzle-needs = Jugar un sudoku que la necesite
label-part-of-the-lesson = Parte de la lección
label-worked-example = Ejemplo resuelto
label-drills = Ejercicios
lessons-drills = { $done } de { $needed } ejercicios
label-learnt = Aprendida
label-learn-next = Lo siguiente
studio-bad-link = No se puede abrir ese enlace: { $cause }.
studio-title = { $title } · Ninefold
label-not-found = No encontrado
label-lessons = Lecciones
label-play = Jugar
print-caption = { $number }. { $grade }
print-count = { $number } por página
print-kind = Los nuevos son { $kind }, como elegiste en Nueva partida.
print-last-sheet = La última hoja que imprimiste, con sus soluciones
label-how-many = Cuántos
print-with-solutions = Soluciones, en página aparte
label-making-the-puzzles = Creando los sudokus…
label-solutions = Soluciones
label-learn-techniques = Aprender técnicas
watch-pause = Pausar
watch-play = Reproducir
watch-speed = Velocidad { $speed }×
label-try-a-4-4 = Probar un 4×4
label-try-hard-9-9 = Probar un 9×9 difícil
label-solving = Resolviendo…
label-back = Atrás
label-step = Paso
label-validator = Validador
label-algorithm-x = Algoritmo X
label-verdict = Veredicto
label-event = Evento
label-phase = Fase
label-playback = Reproducción
label-reduce-first = Reducir primero
watch-without-reduction = Sin ello, el algoritmo X hace todo el trabajo
