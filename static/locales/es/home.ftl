home-continue = Continuar
home-play = Jugar
home-play-detail = Hay un sudoku listo en el tablero
home-play-new = Empezar una partida
home-today = Sudokus de hoy
home-streak =
    { $days ->
        [0] Aún sin racha
        [1] 1 día
       *[other] { $days } días
    }
home-streak-name =
    { $days ->
        [0] Aún sin racha. Resuelve cualquier sudoku para empezar una.
        [1] Racha de un día
       *[other] Racha de { $days } días
    }
home-calendar = Otros días
home-learn = Aprender
home-learn-detail = De las reglas a las redes
home-bring = Traer un sudoku
home-bring-detail = Pégalo, ábrelo o escríbelo
home-games-detail =
    { $count ->
        [0] Ninguna en curso
       *[other] { $count } en curso
    }
home-statistics-detail =
    { $count ->
        [0] Aún ninguno resuelto
        [1] 1 resuelto
       *[other] { $count } resueltos
    }
daily-grade =
    { $state ->
        [solved] { $grade }, resuelto
        [begun] { $grade }, empezado
       *[untouched] { $grade }
    }
daily-legend = Cada día hay un sudoku de cada nivel, el mismo para todos.
daily-play-today = Jugar el de hoy: { $grade }
games-in-progress = En curso
games-finished = Terminadas
games-none = Aún no hay partidas. Cada sudoku que abras se guarda aquí.
games-solved-in = Resuelto en { $time }
games-by-solver = Rellenado por el solucionador
games-today = Hoy
games-yesterday = Ayer
collections = Colecciones
collection-title = Colección
collection-unnamed = Sudokus pegados
collection-progress = Resueltos: { $solved } de { $count }
collection-next = Jugar el sudoku { $number }
collection-forget = Quitar esta colección
collection-forgotten = Se ha quitado la colección. Tus partidas de sus sudokus se conservan.
collection-gone = Esta colección ya no está guardada en este navegador.
statistics-none = Termina un sudoku y tus tiempos aparecerán aquí.
statistics-legend = Sudokus que terminaste desde el principio. No cuentan los que rellenó el solucionador ni aquellos en que usaste pistas para la mayor parte.
statistics-hints-in-best =
    { $count ->
        [1] El mejor tiempo fue con una pista.
       *[other] El mejor tiempo fue con { $count } pistas.
    }
statistics-plot-legend = Cada punto es una partida, la última a la derecha, y la línea discontinua es tu mediana.
statistics-longest-streak = Racha más larga
statistics-no-grade = Sin nivel
daily-day =
    { $state ->
        [solved] { $date }, resuelto
        [begun] { $date }, empezado
       *[untouched] { $date }
    }
label-previous-month = Mes anterior
label-next-month = Mes siguiente
label-days = Días
games-unreadable =
    { $count ->
        [1] Hay otra partida dañada o de una versión posterior, que se conserva intacta.
       *[other] Hay otras { $count } partidas dañadas o de una versión posterior, que se conservan intactas.
    }
games-undelete = Recuperar { $name }
games-delete = Eliminar { $name }
games-solved = Resuelto
games-filled = { $percent } % completado, { $time }
games-solved-before = { $state }, ya resuelto antes
games-head-start = { $state }, desde un enlace o archivo
statistics-solved = Resueltos
statistics-chart = Últimos tiempos: { $times }
label-show-more = Mostrar más
label-deleted = Eliminada
label-delete = Eliminar
label-not-begun = Sin empezar
label-daily-puzzles = Sudokus diarios
label-learn-and-practise = Aprender y practicar
label-statistics = Estadísticas
