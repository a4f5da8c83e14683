anti-king-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } regla antirrey
anti-king-meaning = Las casillas que se tocan por una esquina llevan números distintos.
anti-knight-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } regla anticaballo
anti-knight-meaning = Las casillas a un salto de caballo llevan números distintos.
arrow-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } flecha de { $first } a { $last }
arrow-meaning =
    Los números de una flecha suman { $bulb ->
        [1] el número de su círculo.
       *[other] el número de su cápsula, leído desde la izquierda o desde arriba.
    }
between-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } línea intermedia de { $first } a { $last }
between-meaning = Los números de una línea entre dos círculos están estrictamente entre los de los círculos.
clone-name =
    { FORM() ->
        [de] del
       *[plain] el
    } clon de { $first } en { $last }
clone-meaning = Las casillas correspondientes de formas clonadas llevan el mismo número.
difference-name =
    { FORM() ->
        [de] del
       *[plain] el
    } punto blanco entre { $first } y { $second }
difference-meaning =
    Los números unidos por un punto blanco { $value ->
        [1] son consecutivos.
       *[other] marcado con { $value } difieren en { $value }.
    }
digits-name =
    { $parity ->
        [odd] { FORM() ->
            [de] del
           *[plain] el
        } círculo impar
        [even] { FORM() ->
            [de] del
           *[plain] el
        } cuadrado par
       *[mixed] { FORM() ->
            [de] de la
           *[plain] la
        } lista de números
    } de { $cell }
digits-meaning =
    { $parity ->
        [odd] Un círculo gris lleva un número impar.
        [even] Un cuadrado gris lleva un número par.
       *[mixed] Una casilla marcada con { $digits } lleva uno de ellos.
    }
disjoint-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } regla de grupos disjuntos
disjoint-meaning = Ningún número ocupa la misma posición en dos bloques.
entropic-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } línea { $form ->
        [parity] de paridad
        [modular] modular
       *[entropic] entrópica
    } de { $cell }
entropic-meaning =
    { $form ->
        [parity] Pares e impares se alternan en una línea roja.
        [modular] Cada { $count } casillas seguidas de una línea turquesa llevan un número de cada grupo: { $groups }.
       *[entropic] Cada { $count } casillas seguidas de una línea melocotón llevan un número de cada grupo: { $groups }.
    }
greater-name =
    { FORM() ->
        [de] del
       *[plain] el
    } { $others ->
        [1] signo entre { $cell } y { $other }
       *[other] máximo de { $cell }
    }
greater-meaning = Una casilla gris con signos hacia fuera es mayor que cada vecina a la que apuntan.
less-name =
    { FORM() ->
        [de] del
       *[plain] el
    } { $others ->
        [1] signo entre { $cell } y { $other }
       *[other] mínimo de { $cell }
    }
less-meaning = Una casilla gris con signos hacia dentro es menor que cada vecina desde la que apuntan.
sign-meaning = Un signo entre dos casillas apunta al número menor.
index-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } { $form ->
        [cells] casilla índice { $cell }
       *[room] habitación numerada #{ $value } junto a { $cell }
    }
index-meaning =
    { $form ->
        [cells] El número de { $pointer } dice en qué puesto, contando de { $first } a { $last }, está el { $value }.
        [row] El número de una casilla roja dice en qué columna tiene su fila el número de columna de esa casilla roja.
        [column] El número de una casilla azul dice en qué fila tiene su columna el número de fila de esa casilla azul.
       *[room] El primer número junto a una indicación con # dice a cuántas casillas, desde ese lado, está el número indicado.
    }
lockout-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } línea de exclusión de { $first } a { $last }
lockout-meaning = Los rombos de los extremos de una línea difieren al menos en { $value }, y cada número de la línea es menor que ambos o mayor que ambos.
negative-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } prohibición de la { $of ->
        [difference] diferencia
        [ratio] razón
       *[sum] suma
    } { $value }
negative-meaning =
    Las casillas con un lado común nunca { $of ->
        [difference] difieren en { $value }.
        [ratio] llevan un número que sea { $value } veces el otro.
       *[sum] suman { $value }.
    }
negative-unmarked-meaning =
    Las casillas con un lado común sin marca nunca { $of ->
        [difference] difieren en { $value }.
        [ratio] llevan un número que sea { $value } veces el otro.
       *[sum] suman { $value }.
    }
palindrome-name =
    { FORM() ->
        [de] del
       *[plain] el
    } palíndromo de { $cell }
palindrome-meaning = Una línea gris con una barra en cada extremo se lee igual en ambos sentidos.
quadruple-name =
    { FORM() ->
        [de] del
        [al] al
       *[plain] el
    } círculo de { $digits } junto a { $cell }
quadruple-meaning = Cada número de un círculo va en una de las casillas que el círculo toca.
ratio-name =
    { FORM() ->
        [de] del
       *[plain] el
    } punto negro entre { $first } y { $second }
ratio-meaning =
    De dos números unidos por un punto negro{ $value ->
        [2] , uno es el doble del otro.
       *[other] { " " }marcado con { $value }, uno es { $value } veces el otro.
    }
region-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } { $is-diagonal ->
        [yes] diagonal que pasa por { $cell }
       *[no] región sombreada de { $cell }
    }
region-meaning =
    { $is-diagonal ->
        [yes] Una diagonal marcada contiene cada número una vez.
       *[no] Una región sombreada contiene cada número una vez.
    }
region-sum-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } línea de sumas iguales de { $cell }
region-sum-meaning = Los bordes de los bloques cortan una línea azul en tramos que suman lo mismo.
renban-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } línea renban de { $cell }
renban-meaning = Los números de una línea morada son distintos y forman una serie consecutiva, en cualquier orden.
rule-line =
    { $is-row ->
        [yes] la fila { $number }
       *[no] la columna { $number }
    }
sandwich-name =
    { FORM() ->
        [de] del
       *[plain] el
    } sándwich de { $value } en { $line }
sandwich-meaning = Un número suelto fuera es la suma de los números entre el 1 y el { $highest } de su fila o columna.
skyscraper-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } indicación de rascacielos { $value } junto a { $cell }
skyscraper-meaning = Un número en un recuadro, fuera, cuenta los números mayores que todos los anteriores, vistos desde ese lado.
sum-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } { $form ->
        [v] V entre { $first } y { $last }
        [x] X entre { $first } y { $last }
        [diagonal] diagonal de suma { $value } desde { $first }
       *[cells] suma { $value } de { $first }
    }
sum-meaning =
    { $form ->
        [v] Los números unidos por una V suman 5.
        [x] Los números unidos por una X suman 10.
        [edge] Los números unidos por un { $value } suman { $value }.
        [diagonal] Un número fuera con una flechita es la suma de la diagonal que señala. En ella pueden repetirse números.
       *[cells] Los números de una línea discontinua suman el número de su inicio, y pueden repetirse.
    }
thermo-name =
    { FORM() ->
        [de] del
       *[plain] el
    } termómetro de { $cell }
thermo-meaning = Los números suben a lo largo de un termómetro, desde su bulbo.
thermo-slow-meaning = Los números nunca bajan a lo largo de un termómetro fino, desde su bulbo.
whisper-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } línea susurro de { $cell }
whisper-meaning = Los vecinos en una línea susurro difieren al menos en { $value }.
x-sum-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } suma X de { $value } junto a { $cell }
x-sum-meaning = Un número en un círculo, fuera, es la suma de los X primeros números desde ese lado, donde X es el primero.
zipper-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } cremallera de { $cell }
zipper-meaning = En una línea lila, dos números a igual distancia del nudo dan siempre la misma suma: el número del nudo, si lo hay.
family-rule = Reglas
technique-listed-digits = Pares, impares y números indicados
technique-rule-pair = Par ligado
technique-thermo-room = Margen en un termómetro
technique-rule-sum = Mínimo y máximo
technique-whisper-gap = Saltos del susurro
technique-renban-run = Series renban
technique-quadruple-digits = Números de un círculo
technique-line-ends = Extremos de una línea
technique-line-groups = Grupos por turnos
technique-index-place = Índices
technique-outside-clue = Indicación exterior
technique-rule-pointing = Regla que apunta
technique-rule-fillings = Pocos rellenos
technique-rule-claiming = Número ligado a una regla
technique-house-sum = Sumas de filas y bloques
technique-joined-sums = Sumas combinadas
technique-rule-candidates = Sin relleno
technique-two-rules = Dos reglas a la vez
technique-rule-chain = Cadena por reglas
phrase-peers-set = un conjunto que { $rule } mantiene sin repeticiones
phrase-kind-place =
    { FORM() ->
        [de] del
       *[plain] el
    } grupo
phrase-place-in-boxes =
    { FORM() ->
        [de] del
       *[plain] el
    } grupo de las casillas { $number } de cada bloque
rule-in-json = regla { $number }: { $cause }
rule-without-kind = no indica «kind»
rule-field-missing = «{ $kind }» necesita «{ $field }»
rule-field-wrong = «{ $field }» debe ser { $wanted }
rule-wants-flag = true o false
rule-wants-number = un entero válido
rule-wants-digits = una lista de números
rule-wants-groups = listas que se repartan los números del 1 al { $size }
rule-wants-pairs = una lista de pares de casillas
rule-cell-unknown = «{ $name }» no es una casilla de una cuadrícula de { $size }×{ $size }
offer-listed-rules = Leer las reglas de este sudoku
rule-lesson = Cómo usar esta regla
spoken-rule = casilla { $number } { FORM($rule, "de") }
replay-rule-slack = dejar fuera unos candidatos que { $rule } separa
replay-rule-need = { $rule } admite como mucho uno de ciertos candidatos
replay-rule-checked =
    Con estos datos, { $rule } { $is-broken ->
        [yes] no se puede cumplir.
       *[no] aún se puede cumplir.
    }
generate-no-rules = No se puede pedir «{ $technique }». Pide una variante que la use.
generate-listed-size = Las líneas, los puntos y demás reglas se crean en cuadrículas de hasta { $most }×{ $most }.
generate-no-windows = En una cuadrícula de { $size }×{ $size } no caben las ventanas de un Windoku: elige 4 o 9.
label-rules = Reglas
label-variant = Variante
daily-variant = Variante: { $name }
variant-name =
    { $variant ->
        [thermo] Termo
        [arrow] Flecha
        [kropki] Kropki
        [xv] XV
        [whisper] Susurro
        [renban] Renban
        [sandwich] Sándwich
        [anti-knight] Anticaballo
       *[windoku] Windoku
    }
kind-listed =
    { $variant ->
        [thermo] termo
        [arrow] flecha
        [kropki] Kropki
        [xv] XV
        [whisper] susurro
        [renban] renban
        [sandwich] sándwich
        [anti-knight] anticaballo
        [windoku] windoku
       *[other] variante
    }
variant-rules =
    { $variant ->
        [thermo] Los números suben a lo largo de un termómetro, desde su bulbo.
        [arrow] Los números de una flecha suman su círculo.
        [kropki] Un punto blanco une números consecutivos, y uno negro, un número y su doble.
        [xv] Los números a ambos lados de una X suman 10, y de una V, 5.
        [whisper] Los vecinos en una línea verde difieren al menos en 5.
        [renban] Una línea morada lleva números consecutivos, en cualquier orden.
        [sandwich] Un número fuera es la suma entre el 1 y el 9.
        [anti-knight] Las casillas a un salto de caballo son distintas.
       *[windoku] Cada una de las cuatro ventanas sombreadas lleva también todos los números.
    }
new-game-variant-needs =
    { $grade ->
        [easy] Únicos, y lo que cada indicación dice por sí sola.
        [medium] También pares, tríos y números que una indicación debe contener.
       *[hard] También sumas de filas y bloques enteros, o peces y alas.
    }
