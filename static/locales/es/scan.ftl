label-scan = Escanear un sudoku
scan-choose = Elegir una imagen
scan-invitation = Haz una foto a un sudoku, o elige, pega o suelta una imagen. Se lee en este dispositivo y no sale de él.
scan-finding-grid = Buscando la cuadrícula…
scan-reading-digits = Leyendo los números…
scan-failed = No se ha podido leer la imagen. Prueba de nuevo, o con otra.
scan-missing = No se ha podido cargar el escáner. Comprueba tu conexión y recarga la página.
scan-refused = No se puede usar esa imagen: { $cause }.
picture-too-large = supera el límite de { $megabytes } MB o { $megapixels } megapíxeles
picture-unknown-format = no es JPEG, PNG, WebP, BMP ni GIF
picture-broken = está dañada o cortada: { $cause }
picture-undecoded = está dañada, o es de un tipo que este navegador no puede abrir
scan-no-grid = No se ha encontrado ninguna cuadrícula. Sácala entera, plana y con luz uniforme, o arrastra las cuatro esquinas hasta ella.
scan-drag-corners = Arrastra cada esquina a una esquina de la cuadrícula.
scan-photo = Tu imagen
scan-corner = Esquina { $number }. Se mueve con las flechas.
scan-read-corners = Leer esto
scan-corners = Esquinas
scan-board = Sudoku escaneado
scan-straightened = Tu imagen, enderezada
scan-doubts =
    { $count ->
        [0] Compáralo con la imagen.
        [1] Revisa la casilla marcada con ?.
       *[other] Revisa las { $count } casillas marcadas con ?.
    }
scan-entries = Los números azules son tuyos.
scan-only-digits = Parece tener jaulas u otras marcas. Solo se han leído los números.
scan-make-clue = Es dato
scan-make-entry = Es mío
scan-confirm = Está bien
spoken-doubtful = dudosa
