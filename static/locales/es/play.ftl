advice-mistake = Un error
advice-where-to-look = Dónde mirar
label-hint = Pista
label-why = ¿Por qué?
label-all-steps = Todos los pasos
label-walk-through = Paso a paso
advice-step-of = { $number } de { $count }
advice-gives-digit = da un número
advice-group = { $technique } ({ $count })
advice-end-of-path = Aquí acaba el camino. Tu partida sigue como la dejaste.
advice-choose-step = Todos estos se pueden dar ahora. Elige uno para ver por qué.
mode-digit = Número
mode-corner = Esquina
mode-centre = Centro
mode-colour = Color
mode-tint = Teñir nota
mode-draw = Dibujar
theme-system = Automático
theme-light = Claro
theme-dark = Oscuro
colour-name =
    { $colour ->
        [blue] azul
        [orange] naranja
        [green] verde
        [pink] rosa
        [yellow] amarillo
       *[grey] gris
    }
grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] diagonal
        [jigsaw] irregular
       *[killer] killer
    }
caption-daily = Diario
caption-plain = Sudoku
label-previous-line = Línea anterior
label-next-line = Línea siguiente
label-line = Línea { $number }
label-fold = Plegar
label-unfold = Desplegar
label-previous-step = Paso anterior
label-next-step = Paso siguiente
label-list = Lista
board-name = Tablero de sudoku
pad-key =
    { $symbol }, falta{ $left ->
        [1] { "" }
       *[other] n
    } { $left }
label-digit-pad = Teclado numérico
ask-why-not = ¿Por qué no { $symbol }?
label-close = Cerrar
label-learn-this-technique = Aprender esta técnica
label-more = Más
label-what-settles-this-cell = ¿Qué resuelve esta casilla?
label-apply = Aplicar
label-why-not = Por qué no
spoken-advice = { $title }. { $text }
timer-name =
    { $time }, { $is-paused ->
        [yes] Reanudar
       *[no] Pausar
    }
pad-colour = { $number }, { $colour }
label-resume = Reanudar
label-paused = En pausa
label-open-in-ninefold = Abrir en Ninefold
label-not-saved = Sin guardar
label-ninefold = Ninefold
label-zoom = Ampliar
label-solve = Resolver
label-new-game = Nueva partida
label-home = Inicio
label-menu = Menú
offer-bring-games = ¿Jugabas en Safari? Trae tus partidas
offer-keep-games = Safari borra las partidas tras una semana sin entrar. Conserva las tuyas
offer-unknown-rules = Ninefold no conoce todas las reglas. Léelas
label-play-another = Jugar otro
label-play-it-again = Jugarlo de nuevo
offer-introduction = ¿Es tu primer sudoku? Aprende en un minuto
offer-setters-text = Leer el texto del autor
label-strike = Tachar
label-kind-of-note = Tipo de nota
label-note-colour = Color de la nota
label-undo = Deshacer
label-redo = Rehacer
label-erase = Borrar
label-notes = Notas
label-tools = Herramientas
label-working = Pensando…
ending-name = Tu resultado
ending-time = Tu tiempo
ending-new-best = Tu récord
ending-next = Otro: { $grade }
ending-next-in-collection = Siguiente sudoku
label-share = Compartir
result-solved =
    Ninefold, { $puzzle }: lo he resuelto en { $time }, { $hints ->
        [0] sin pistas
        [1] con una pista
       *[other] con { $hints } pistas
    }.
result-streak = Ya van { $days } días seguidos.
result-copied =
    { $is-copied ->
        [yes] Tu resultado está copiado, con un enlace al sudoku.
       *[no] El navegador no ha dejado copiar tu resultado. El menú puede mostrar el enlace del sudoku.
    }
aid-group = Ayudas
aid-fill-notes = Rellenar notas
aid-automatic = Notas auto
aid-pairs = Quedan dos
aid-lit = Mostrando el { $symbol }
aid-sums = Sumas
sums-choose-cell = Elige una jaula o arrastra por varias.
sums-cage = { $sum } =
sums-how-to-cross-off = Toca una para tacharla.
sums-cross-off = Tachar { $digits }
sums-selection =
    Selección: { $sum }{ $cells ->
        [0] { "" }
        [1] { " y una casilla más" }
       *[other] { " " }y { $cells } casillas más
    }
spoken-lit =
    { $is-lit ->
        [yes] Se muestra dónde puede ir el { $symbol }. Para ponerlo, elige antes una casilla vacía.
       *[no] Ya no se muestra el { $symbol }.
    }
