file-too-large = ocupa más de { $size } MB
file-unreadable = el navegador no ha podido leerlo
ask-stored-solution = «Comprobar» compara tus números con la solución del autor.
ask-unknown-rules = Ninefold no conoce todas las reglas de este sudoku, así que su ayuda podría ser falsa.
edit-close-steps = Cierra estos pasos para seguir jugando.
edit-given = Ese número es un dato y no se puede cambiar.
edit-choose-cell = Elige primero una casilla.
edit-notes-full = Todas las casillas vacías ya tienen notas.
edit-restarted = De vuelta al principio. «Deshacer» recupera tu trabajo.
edit-checkpoint-set = Punto de control puesto. Prueba tu idea y vuelve desde el menú.
edit-at-checkpoint = De vuelta en el punto de control.
edit-noted = Anotado: { $conclusion }
share-leaves-out = Omite { $things }.
spoken-mode = Modo { $mode }.
job-stopped = Detenido.
game-forked = Otra pestaña jugó este sudoku de otra manera, así que ahora tienes ambas en Tus partidas.
worker-missing = No se ha podido cargar parte de Ninefold. Si tienes conexión, se ha actualizado: recarga.
game-gone = está dañada, u otra pestaña la ha eliminado
opened-with-remark = { $label }.
open-refused =
    No se puede abrir { $what ->
        [game] esa partida
        [file] ese archivo
        [link] ese enlace
        [backup] esa copia
       *[import] eso
    }: { $cause }. Tu partida sigue como estaba.
opened-beside-own = Esta posición es una partida aparte. La tuya sigue como estaba, en Tus partidas.
engine-restarted = El motor ha fallado y se ha reiniciado. Tu partida está a salvo: inténtalo de nuevo.
logic-filled =
    La lógica ha llenado { $cells ->
        [1] una casilla
       *[other] { $cells } casillas
    }.
check-rewound = De vuelta a justo antes de tu primer error, en { $place }.
board-solved = Resuelto.
board-solved-with-head-start = Resuelto, desde una posición ya empezada.
board-won =
    Resuelto en { $time }, { $hints ->
        [0] sin pistas
        [1] con una pista
       *[other] con { $hints } pistas
    }. ¡Bien hecho!
board-full-with-clash = Todas las casillas están llenas, pero algunos números chocan.
board-full-unlike-stored = Todas las casillas están llenas, pero no como en la solución del autor. «Comprobar» dice cuántas difieren.
board-full-with-unknown-rules = Todas las casillas están llenas, y no se rompe ninguna regla que Ninefold conozca.
ask-choose-cell = Elige una casilla por la que preguntar.
ask-about-cell = Pregunta por { $place }.
ask-more-combinations = y más
ask-cage-combinations = Su jaula puede sumar { $sum } con { $ways }.
ask-can-it-be = ¿Puede { $cell } ser { $digit }?
ask-what-goes-in = ¿Qué va en { $cell }?
ask-steps-will-tell =
    { $steps ->
        [1] Un paso lo dirá.
       *[other] { $steps } pasos lo dirán.
    }
solve-unique = Resuelto. «Deshacer» vuelve a quitar la solución.
solve-multiple = Hay más de una solución, y esta es una de ellas.
solve-none = Este sudoku no tiene solución: sus datos no pueden ser todos correctos.
solve-none-with-entries = Con tus números no hay solución, aunque el sudoku la tiene. «Pista» puede encontrar el error.
solve-unknown = El solucionador se ha rendido antes de saber si este sudoku tiene solución.
check-missing-notes = Tus números están bien, pero a tus notas les falta uno necesario. «Pista» muestra dónde.
check-no-mistakes = Ningún error por ahora.
check-mistakes =
    Hay { $count ->
        [1] un error
       *[other] { $count } errores
    }. «Pista» muestra dónde, y el menú puede devolverte al primero.
check-multiple = Este sudoku tiene más de una solución, así que ningún número es sin más un error. «Pista» detecta los callejones sin salida.
backup-nothing-new = Esa copia no tiene ninguna jugada que no esté ya aquí.
backup-gained =
    La copia ha traído { $gained ->
        [1] una partida
       *[other] { $gained } partidas
    }.
backup-forked =
    Se conservan ambas versiones de { $forked ->
        [1] una partida jugada
       *[other] { $forked } partidas jugadas
    } aquí de otra manera.
backup-unreadable =
    También tiene { $unreadable ->
        [1] una partida
       *[other] { $unreadable } partidas
    } que esta versión no puede leer y guarda aparte.
share-loses-colours = tus colores
share-downloaded = Descargado como { $name }.
share-loses-strokes = tus enlaces y líneas
share-copied = Enlace copiado.
share-link-ready = El enlace está listo: pulsa Copiar o selecciónalo.
unsaved-in-list = Sin guardar: el almacenamiento está lleno o bloqueado. Descarga una copia o elimina una partida.
unsaved-in-frame = Este navegador no deja guardar la partida aquí. Puedes seguir jugando.
unsaved-game = No se puede guardar tu partida: el almacenamiento está lleno o bloqueado. Pulsa «Sin guardar» para conservarla.
backup-is-none = no es una copia de Ninefold, que es un archivo con un nombre como ninefold-backup.txt
backup-cut-short = está cortada
backup-from-later = viene de una versión posterior de Ninefold, o su primera línea está dañada
backup-line-damaged = la línea { $line } está dañada
