keys-digit = 1–9
keys-digit-meaning = Poner un número. En cuadrículas mayores, el resto va con letras
keys-corner-note = Mayús 1–9
keys-corner-note-meaning = Nota de esquina
keys-centre-note = Ctrl 1–9
keys-centre-note-meaning = Nota central
keys-colour = Ctrl Mayús 1–6
keys-colour-meaning = Color
keys-modes = Z X C V B
keys-modes-meaning = Número, esquina, centro, color o teñir nota
keys-draw = N
keys-draw-meaning = Dibujar enlaces y líneas; otra vez para el siguiente trazo
keys-next-mode = Espacio
keys-next-mode-meaning = El siguiente de estos modos
keys-move = ← ↑ → ↓
keys-move-meaning = Moverse. Con Mayús o Ctrl, seleccionar más
keys-row-ends = Inicio Fin
keys-row-ends-meaning = El principio o el final de la fila
keys-select-all = Ctrl A
keys-select-all-meaning = Seleccionar todo
keys-escape = Esc
keys-escape-meaning = Cerrar la pista o quitar la selección
keys-erase = Supr
keys-erase-meaning = Borrar
keys-undo = Ctrl Z
keys-undo-meaning = Deshacer
keys-redo = Ctrl Y
keys-redo-meaning = Rehacer
keys-hint = H /
keys-hint-meaning = Pista, y otra vez para ver más
keys-proceed = Intro
keys-proceed-meaning = Más de la pista, y luego aplicarla
keys-turn = , .
keys-turn-meaning = Atrás y adelante por una cadena o un paso a paso
keys-why = W
keys-why-meaning = ¿Por qué? para la casilla elegida
keys-read-out = R T S
keys-read-out-meaning = Leer en voz alta la fila, la columna o el bloque
keys-pause = P ?
keys-pause-meaning = Pausar, o abrir esta página
collection-puzzle = Sudoku { $number }
collection-reading = { $name }: { $label }
kind-and-clues =
    { $kind }, { $clues ->
        [1] un dato
       *[other] { $clues } datos
    }
collection-unreadable = No se puede leer el sudoku { $number }: { $cause }.
collection-stretch = { $first }–{ $last } de { $total }
label-paste-puzzle-link = Pega un sudoku o un enlace
label-open = Abrir
label-choose-a-file = Elegir un archivo
label-type-one-in = Escribir uno
label-uses-own-symbols = Usa sus propios símbolos
open-own-symbols = Los símbolos en orden, por ejemplo nueve letras
open-formats = Se abren líneas, cuadrículas, candidatos, hojas de cálculo, archivos de otras aplicaciones y enlaces de f-puzzles, SudokuMaker y SudokuWiki. También los enlaces largos de SudokuPad, pero no los cortos. Además puedes pegar o soltar uno directamente en el tablero.
label-earlier = Anteriores
label-later = Siguientes
collection-is-kept = Elige uno para jugar. La lista se guardará en la pantalla de inicio.
collection-ambiguous = Se puede leer de más de una manera. La más probable va primero.
label-this-puzzle = Este sudoku
label-my-position-with-notes = Mi posición, con notas
label-the-link = El enlace
label-copy = Copiar
label-this-puzzle-large = Este sudoku, en grande
label-print-new-ones = Una hoja de nuevos
label-copy-a-link = Copiar un enlace
label-print = Imprimir
label-download = Descargar
label-backups = Copias de seguridad
label-download-a-backup = Descargar una copia
label-restore-a-backup = Restaurar una copia
games-kept-here = Las partidas se guardan solo en este navegador. Restaurar una copia se suma a ellas.
games-kept-for-a-week = Safari borra estas partidas tras siete días sin visitas. Una app en la pantalla de inicio las conserva, pero empieza vacía: descarga aquí una copia y restáurala allí.
games-kept-apart = Esta app guarda sus partidas aparte de Safari. Para traer las tuyas, descarga allí una copia y restáurala aquí.
label-best = Récord
label-median = Mediana
label-hints = Pistas
label-day-streak = Racha de días
difficulty-unknown-rules =
    Ninefold no conoce todas las reglas de este sudoku. Desconoce { $unknown }. Puedes jugarlo, pero no tiene pistas{ $has-solution ->
        [yes] { "." } Tus números se comparan con la solución del autor.
       *[no] , y solo se comprueban las reglas que Ninefold conoce.
    }
difficulty-scales = La puntuación es la del paso más difícil. El esfuerzo suma todos los pasos. En ambos, más alto es más difícil.
difficulty-uses =
    { $times ->
        [1] una vez
       *[other] { $times } veces
    }
label-check = Comprobar
label-watch-the-solver = Ver al solucionador
label-set-a-checkpoint = Poner punto de control
label-back-to-the-checkpoint = Volver al punto de control
label-rewind = Volver a mi primer error
label-restart = Reiniciar
label-your-games = Tus partidas
label-open-a-puzzle = Abrir un sudoku
label-share-or-print = Compartir o imprimir
label-settings = Ajustes
label-keys-and-help = Teclas y ayuda
label-get-help = Pedir ayuda
label-go-back = Volver atrás
solve-warning = «Resolver» rellena todo el tablero. «Deshacer» lo quita, pero la partida ya no cuenta en tus estadísticas.
label-logic-only-up-to = Solo lógica, hasta
solve-logic-only = «Solo lógica» rellena lo que alcanzan las técnicas hasta ese nivel, y se detiene.
difficulty-none = No tiene nivel: o se detuvo la evaluación, o no tiene exactamente una solución.
label-grade = Nivel
label-explainer-rating = Puntuación Explainer
label-effort = Esfuerzo
label-techniques-needed = Técnicas necesarias
label-edit-or-diagnose = Editar o diagnosticar
label-solve-this-puzzle = ¿Resolver este sudoku?
label-choose-a-puzzle = Elige un sudoku
label-share-export-or-print = Compartir, exportar o imprimir
label-reload = Recargar
label-dismiss = Descartar
label-stop = Detener
style-name =
    { $style ->
        [classic] Clásico
        [killer] Killer
        [jigsaw] Irregular
        [diagonal] Diagonal
        [variants] Variantes
       *[sizes] Tamaños
    }
style-rules =
    { $style ->
        [classic] Cada fila, columna y bloque lleva del 1 al 9.
        [killer] Cada jaula da su suma, sin repetir números.
        [jigsaw] Regiones irregulares sustituyen a los bloques.
        [diagonal] Cada diagonal larga lleva también todos los números.
        [variants] Líneas, puntos y más.
       *[sizes] Desde un minuto hasta una tarde entera.
    }
new-game-needs =
    { $grade ->
        [beginner] Muchos datos, y siempre un número fácil a mano.
        [easy] Basta con barrer: solo necesita únicos.
        [medium] Necesita pares y candidatos que apuntan. Las notas ayudan.
        [hard] Necesita patrones, como peces y alas.
        [expert] Necesita una o dos cadenas.
        [master] Necesita muchas cadenas.
       *[extreme] Las cadenas no bastan: necesita forzado.
    }
new-game-more = Combinar reglas y elegir técnicas
label-sort-of-puzzle = Tipo de sudoku
label-size = Tamaño
label-symmetric-clues = Datos simétricos
new-game-killer-needs =
    { $grade ->
        [beginner] Hay algunos números dados, y sumar hace el resto.
        [easy] Necesita combinaciones de jaula y la regla del 45.
        [medium] Necesita también pares y candidatos que apuntan. Las notas ayudan.
       *[hard] Necesita la regla del 45 en varias casillas, o patrones.
    }
label-start = Empezar
new-game-keeps-old = La partida que estás jugando se guarda en Tus partidas.
new-game-known-techniques = Los sudokus nuevos solo necesitan las técnicas activadas.
label-automatic-candidates = Candidatos automáticos
setting-candidates-detail = Muestra qué admite cada casilla. Las notas tachan entonces candidatos
label-digit-first = Número primero
setting-digit-first-detail = Elige un número y luego toca sus casillas
label-letter-keys = Teclas de letras
setting-letter-keys-detail = Atajos como H para Pista
setting-haptics = Vibrar
setting-haptics-detail = Un toque por número, y más cuando completa algo
label-show-conflicts = Mostrar conflictos
setting-conflicts-detail = Resalta la fila, columna o bloque que repite un número
setting-wrong-digits = Mostrar los errores al momento
setting-wrong-digits-detail = Aunque no choquen con nada
setting-highlights = Resaltar unidades y números iguales
setting-places = Resaltar dónde puede ir aún un número
label-show-the-timer = Mostrar el cronómetro
label-use-uniqueness = Usar la unicidad
setting-uniqueness-detail = Las pistas pueden basarse en que hay una sola solución
label-theme = Tema
label-entry = Entrada
label-board = Tablero
help-rules = Llena el tablero de modo que cada fila, columna y bloque tenga cada número una vez.
label-learn-rules-minute = Aprende las reglas en un minuto
help-pointer = Arrastra para seleccionar varias casillas. Toca dos veces una casilla para poner su única nota.
label-licences = Licencias
