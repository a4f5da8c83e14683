chapter-name =
    { $chapter ->
        [scanning] Las reglas y el barrido
        [notes] Tomar notas
        [subsets] Pares, tríos y cuartetos
        [fish] Peces
        [links] Enlaces fuertes y débiles
        [wings] Alas
        [uniqueness] Una sola solución
        [chains] Cadenas
        [sets] Conjuntos casi bloqueados
        [nets] Redes
       *[killer] Sumas killer
    }
chapter-opening =
    { $chapter ->
        [scanning] Una unidad es una fila, una columna o un bloque, y contiene cada número una vez. Dos casillas se ven si comparten unidad. Para barrer, elige un número que ya esté varias veces, sigue sus filas y columnas hasta cada bloque donde falte y busca un bloque con un solo sitio libre.
        [notes] Un candidato es un número que aún puede ir en una casilla, y una nota sirve para recordarlo. Empieza con poco: cuando un número tenga solo dos sitios en un bloque, activa Notas y marca ambos. Al llenarse uno, el otro es la respuesta. Solo cuando eso se agote, anota todos los candidatos; Rellenar notas lo hace por ti.
        [subsets] Desde aquí, casi todos los pasos quitan un candidato en vez de colocar un número. Cuando unas casillas de una unidad tienen solo tantos números como casillas, los acaparan.
        [fish] Mira un solo número en todo el tablero. Si unas filas solo lo admiten en otras tantas columnas, esas columnas quedan ocupadas.
        [links] Dos candidatos tienen un enlace fuerte si uno de ellos debe ser cierto: los dos únicos sitios de un número en una unidad, o los dos únicos números de una casilla. Tienen un enlace débil si no pueden ser ciertos los dos. Ve por fuerte, débil, fuerte, y uno de los dos extremos es cierto. Casi todo lo que sigue se basa en esto.
        [wings] Las casillas con dos candidatos son interruptores: fija una y sus vecinas la siguen. Un ala son unas pocas que fuerzan el mismo número, se fije como se fije la primera.
        [uniqueness] Un sudoku bien hecho tiene una sola solución. Por eso no puede darse un patrón que se rellene de dos maneras, y lo que lo impide es cierto.
        [chains] Una cadena alterna enlaces fuertes y débiles, tantos como quieras. Léela en voz alta: si esto es falso, eso es cierto; luego lo siguiente es falso; y así hasta el final.
        [sets] Unas casillas de una unidad con un número más que casillas están casi bloqueadas: quita cualquiera y necesitan todos los demás. Ese conjunto actúa como una gran casilla con dos candidatos.
        [nets] Cuando no quede ningún patrón, supón un candidato y sigue todo lo que fuerza. Si eso rompe el sudoku, el candidato era falso. Pon antes un punto de control.
       *[killer] Los números de una jaula son distintos y dan su suma. Puedes hacer este capítulo cuando quieras tras los dos primeros. En un killer, Sumas te muestra las combinaciones de una jaula.
    }
chapter-finale = Termina con un sudoku
chapter-finale-detail = Necesita: { $technique }
chapter-finale-solved = Resuelto
chapter-finale-notice = Este sudoku cierra el capítulo y necesita lo que has aprendido en él.
label-back-to-the-course = Volver al curso
course-progress = { $done } de { $count } lecciones
course-chapter-progress = { $done } de { $count }
course-from-review = Tu último repaso acabó en esto.
course-from-hints =
    Pediste { $count ->
        [1] una pista
       *[other] { $count } pistas
    } para esto.
course-in-order = Del capítulo «{ $chapter }».
course-done = Has aprendido todas las lecciones. Un sudoku extremo las pondrá a prueba.
course-known = Demostrado en tus partidas
course-next-lesson = Siguiente lección
lesson-bare = Mostrar solo el patrón
lesson-how-to-spot = Cómo detectarlo
lesson-usual-slip = El error típico
lesson-spotting =
    { $family ->
        [single] Empieza por las unidades más llenas y los números más frecuentes. Tras cada número que pongas, vuelve a mirar su fila, su columna y su bloque.
        [cage] Empieza por las jaulas pequeñas de suma muy baja o muy alta, y por las unidades que sus jaulas casi llenan.
        [intersection] Al barrer un número, fíjate en si sus dos o tres sitios en un bloque están alineados, o si sus sitios en una línea caen en un solo bloque.
        [subset] Para uno desnudo, compara las casillas de una unidad con menos candidatos. Para uno oculto, compara los números con menos sitios en ella.
        [fish] Resalta un número. Anota las filas en que tiene pocos sitios y mira si caen en las mismas columnas. Luego haz lo mismo con las columnas.
        [single-digit] Resalta un número y busca las unidades en que tiene solo dos sitios. Busca dos de ellas con extremos que se vean.
        [wing] Resalta las casillas con dos candidatos. Tómalas una a una y busca, entre las que ve, las que comparten un número con ella.
        [coloring] Resalta un número que tenga muchas unidades con solo dos sitios y ve coloreando sus notas.
        [uniqueness] Busca dos casillas con los mismos dos candidatos en una línea o un bloque, y luego las dos esquinas que completarían su rectángulo.
        [chain] Parte de un enlace fuerte, supón falso un extremo y sigue. En cada candidato que resulte cierto, pregúntate qué ven a la vez él y el inicio.
        [als] Busca dos o tres casillas de una unidad con pocos números entre todas, y luego una vecina que comparta dos de esos números.
       *[forcing] Supón un candidato con enlaces fuertes tanto en su casilla como en una unidad, porque es el que más fuerza.
    }
lesson-slip =
    { $family ->
        [single] Poner un número porque cabe. Debe ser el único que cabe en la casilla, o la casilla su único sitio.
        [cage] Olvidar que los números de una jaula son distintos, o que en una suma de varias jaulas se puede repetir uno.
        [intersection] Limpiar la unidad equivocada. La que confina el número lo conserva; la que la cruza lo pierde.
        [subset] Confundir los dos tipos. Un subconjunto desnudo limpia las demás casillas de su unidad, y uno oculto limpia las suyas.
        [fish] Pasar por alto un sitio suelto en una de las líneas de partida. Es una aleta, y entonces solo pierden el número las casillas que la ven.
        [single-digit] Tomar por enlace fuerte una unidad con tres sitios, o limpiar una casilla que solo ve uno de los extremos.
        [wing] Limpiar una casilla que no ve todas las casillas del ala que podrían llevar el número.
        [coloring] Pasar un color por una unidad con tres sitios. Los colores solo alternan donde hay exactamente dos.
        [uniqueness] Usar un rectángulo que ocupa cuatro bloques, o que contiene un dato. En ninguno cabría el intercambio.
        [chain] Usar dos enlaces débiles seguidos. Un enlace fuerte dentro de una unidad o una casilla puede hacer de débil, pero nunca al revés.
        [als] Olvidar uno de los sitios de un número en un conjunto. Un enlace o una eliminación debe verlos todos.
       *[forcing] Conservar lo que se dedujo de la suposición. Solo la contradicción prueba algo; todo lo demás hay que deshacerlo.
    }
