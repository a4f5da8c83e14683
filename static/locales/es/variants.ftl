sample-name =
    { $sample ->
        [thermo] Termo
        [arrow] Flecha
        [difference] Punto blanco
        [ratio] Punto negro
        [sum] X
        [v] V
        [whisper] Susurro
        [renban] Renban
        [little-killer] Pequeño killer
        [quadruple] Cuádruple
        [between] Línea intermedia
        [digits] Impar
        [even] Par
        [palindrome] Palíndromo
        [sandwich] Sándwich
        [region-sum] Sumas iguales
        [region] Región extra
        [anti-knight] Anticaballo
        [anti-king] Antirrey
        [disjoint] Grupos disjuntos
        [negative] No consecutivos
        [no-ratio] Sin dobles
        [no-sum] Sin suma
        [greater] Mayor que
        [less] Mínimo
        [clone] Clon
        [zipper] Cremallera
        [lockout] Línea de exclusión
        [entropic] Línea entrópica
        [modular] Línea modular
        [parity] Línea de paridad
        [slow-thermo] Termo lento
        [x-sum] Suma X
        [skyscraper] Rascacielos
        [index] Índice de fila
        [column-index] Índice de columna
        [room] Habitación numerada
        [listed] Números indicados
       *[loose-sum] Suma
    }
sample-lesson =
    { $sample ->
        [thermo] Cuenta el margen: una línea de seis casillas solo puede saltarse tres números, así que cada casilla tiene como mucho cuatro opciones. Recórrela al mínimo desde el bulbo y al máximo desde la punta. Cuando una casilla sube, suben todas las siguientes.
        [arrow] En una flecha pueden repetirse números que no se vean. Tres que se ven suman al menos 6, así que el círculo es de 6 a 9. Las flechas que comparten bloque se empujan al alza: cinco números distintos suman al menos 15.
        [difference] Un lado es impar y el otro par. El 1 y el 9 tienen una sola pareja. Una hilera de puntos dentro de una unidad sube o baja seguida. Salvo que el sudoku lo diga, un borde sin punto no informa de nada.
        [ratio] Solo valen 1–2, 2–4, 4–8 y 3–6, así que 5, 7 y 9 nunca tocan uno. Dos puntos seguidos en una unidad son 1–2–4 o 2–4–8, con un 2 o un 4 en medio.
        [sum] Una X une un número bajo y uno alto: 1–9, 2–8, 3–7 o 4–6, nunca un 5. Cuenta los bajos de un bloque: cada X gasta uno de los cuatro, y cada V, dos.
        [v] Una V es 1–4 o 2–3. Dos en una unidad gastan los cuatro números bajos, y si una V comparte casilla con una X, el otro número de la X es 5 más que el de la V.
        [whisper] No hay ningún 5 en la línea, y los bajos y los altos se alternan. El 4 solo puede ir junto al 9, y el 6 junto al 1, así que ninguno cabe entre dos casillas que se ven.
        [renban] Enumera las series que quedan y busca los números comunes a todas: una línea de cinco siempre lleva un 5, y una de seis, 4, 5 y 6. Un número que la línea no admite corta todas las series que lo cruzan.
        [little-killer] Calcula lo mínimo y lo máximo que puede sumar la diagonal, bloque a bloque, pues los números solo son distintos dentro de un bloque. Una suma cercana a un extremo deja pocas opciones.
        [quadruple] Cuatro números llenan las cuatro casillas. Con menos, mira dónde puede ir cada uno: si sus sitios están en una fila o un bloque, desaparece del resto de esa unidad. Un número repetido va en diagonal.
        [between] No hay 1 ni 9 en la línea. Cuenta los números distintos que necesita: con cinco, los círculos distan al menos 6. Averigua cuál es el círculo bajo, y lo demás sale solo.
        [digits] Una unidad tiene cinco números impares. Cuando cinco de sus casillas deben ser impares, las demás son pares.
        [even] Una unidad solo tiene cuatro números pares, así que los cuadrados pronto forman pares, tríos y cuartetos.
        [palindrome] Las casillas correspondientes comparten candidatos, así que cada una ve todo lo que ve la otra. Da un color a cada pareja y mira dónde va ese color en los bloques cercanos.
        [sandwich] Empieza por dónde pueden ir el 1 y el 9. Un 35 los pone en los extremos, y un 0, juntos. Con una suma grande, piensa en lo que queda fuera: todos los demás números suman 35.
        [region-sum] Compara su tramo más corto con el más largo. Una sola casilla limita la suma a 9, y tres casillas de un bloque suman al menos 6.
        [region] Es una unidad más, así que en ella valen todas las técnicas. En un Windoku las cuatro ventanas crean otras cinco: las casillas restantes forman cinco grupos de nueve, que también llevan todos los números.
        [anti-knight] Un número alcanza hasta ocho casillas más. Cuando le queden dos o tres sitios en un bloque, busca una casilla que los vea todos, en línea o a salto de caballo.
        [anti-king] Solo importa en los bordes de los bloques. Un número confinado a dos casillas contiguas desaparece de las casillas que tocan ambas.
        [disjoint] Las nueve casillas con la misma posición en sus bloques son una unidad más. Busca únicos en cada grupo como en una fila.
        [negative] Un número aparta al anterior y al siguiente de las casillas contiguas. Una casilla que es 4 o 6 aparta al 5, y una que es 4 o 5 aparta a ambos. Los bordes con punto quedan exentos.
        [no-ratio] Si se dan todos los puntos negros, vigila el 2 y el 4: cada uno aparta de su lado a otros dos. Los bordes con punto quedan exentos.
        [no-sum] Si se dan todas las X y V, un número bajo aparta de su lado a otros dos: el 3 aparta al 7 y al 2. Los bordes con letra quedan exentos.
        [greater] Sigue los signos de casilla en casilla, como en un termómetro. Un 1 solo cabe donde ningún signo apunta hacia fuera, y un 9 donde ninguno apunta hacia dentro.
        [less] Sus vecinas del mismo bloque son todas distintas, así que con cuatro es como mucho 5. Ninguna de ellas es un 1.
        [clone] Las casillas correspondientes comparten candidatos, así que cada una ve todo lo que ve la otra. Un número que debe estar en una forma está también en la otra.
        [zipper] El nudo es mayor que cualquier otro número de la línea. Varias parejas en una unidad necesitan otras tantas maneras de sumarlo: tres parejas piden 7, 8 o 9.
        [lockout] Los rombos excluyen sus propios números y todos los intermedios, al menos cinco. Nunca hay un 5 en la línea.
        [entropic] Bajo, medio y alto se suceden en un orden fijo, así que cada tercera casilla es del mismo grupo. Colorea primero las tres clases y averigua después cuál es cuál.
        [modular] Los grupos 1/4/7, 2/5/8 y 3/6/9 se suceden en un orden fijo. Una unidad tiene tres de cada, así que cuenta cuántos ha gastado la línea.
        [parity] Un número conocido decide la paridad de toda la línea. Una unidad solo tiene cuatro pares que darle.
        [slow-thermo] Los números pueden mantenerse iguales, pero no entre casillas que se ven. Cuenta solo esos pasos para hallar el margen.
        [x-sum] Prueba cada primer número: dice cuántas casillas forman la suma. Una suma pequeña permite pocas, y las de ambos extremos de una línea se limitan entre sí.
        [skyscraper] Un 1 fuera está junto al 9. Un valor alto echa atrás los números altos: con 5, la primera casilla es como mucho 5 y la segunda como mucho 6. Detrás del 9 no se ve nada.
        [index] La casilla y el número que señala dicen lo mismo, así que lo que sepas de una vale para el otro. Trabaja desde ambos lados.
        [column-index] Como el índice de fila, pero contando columna abajo. Tres casillas índice de un bloque no pueden señalar la misma banda para el mismo número.
        [room] El primer número dice a qué distancia está el indicado. Solo es 1 si la indicación es 1, y si no, no es el propio número indicado.
        [listed] Trata los números pequeños como los candidatos de la casilla, y busca pares y tríos entre esas casillas.
       *[loose-sum] Es una jaula en la que pueden repetirse números que no se vean. Parte de lo mínimo y lo máximo que puede sumar.
    }
variants-title = Reglas de variantes
variants-detail = Termos, flechas, puntos y más
variants-opening = Cada lección dice qué significa una regla, resuelve un primer paso y explica qué buscar.
variants-how = Qué buscar
variants-peers = Las casillas amarillas no pueden ser 5, aunque no compartan con él fila, columna ni bloque.
variants-example-ends = Así se empieza.
variants-play = Jugar uno
route-no-rule = no hay ninguna regla con ese nombre
editor-tool-rules = Reglas
brush-group = Regla que dibujar
brush-add = Añadir
brush-remove = Quitar
brush-everywhere =
    { $is-on ->
        [yes] Desactivar
       *[no] Activar
    }
brush-field =
    { $sample ->
        [arrow] Casillas del bulbo
        [difference] Diferencia
        [negative] Diferencia
        [ratio] Razón
        [no-ratio] Razón
        [whisper] Salto mínimo
        [lockout] Salto mínimo
        [quadruple] Números
        [listed] Números
        [skyscraper] Visibles
        [room] Número
       *[sum] Suma
    }
brush-instruction =
    { $gesture ->
        [everywhere] Esta regla vale en toda la cuadrícula.
        [bulb] Arrastra del bulbo a la punta, o elige las casillas en orden y añádela.
        [pair] Arrastra a través de un borde, o elige dos casillas y añádela.
        [each] Arrastra por las casillas, o elígelas y añádela.
        [outside] Elige la casilla del borde y la siguiente hacia dentro, y escribe el valor.
        [first] Elige primero esa casilla y luego aquellas con las que se compara.
        [cells] Elige sus casillas y añádela.
       *[line] Arrastra a lo largo de la línea, o elige sus casillas en orden y añádela.
    }
brush-keys = Con el teclado: Espacio elige una casilla e Intro añade.
brush-wants-digits = Escribe sus números, de 1 a { $size }.
brush-wants-number = Escribe un número entero en «{ $label }».
label-true-candidates = Candidatos reales
appraisal-candidates =
    { $is-exact ->
        [yes] Cada casilla muestra los números que lleva en alguna solución.
       *[no] Cada casilla muestra los números que puede llevar. El solucionador no ha podido decidirlos todos.
    }
appraisal-spare-rules = Se puede quitar cualquiera de estas: { $rules }.
