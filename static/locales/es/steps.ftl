step-look-at = Fíjate en { $houses }.
step-look-for = Mira dónde puede ir el { $digit } en { $houses }.
step-goes-in = El { $digit } va en { $place }.
step-claim = { CAPITAL($claim) }.
step-remove = Elimina { $digits } de { $count } casillas.
step-remove-marked = Elimina los candidatos tachados de { $count } casillas.
step-remove-in-house = Elimina { $digits } de { $count } casillas { FORM($house, "de") }.
step-remove-from = Elimina el { $digit } de { $cells }.
step-left-as-shown = En estas { $count } casillas solo quedan los números mostrados.
step-opens-cell = Eso deja un solo número para { $place }.
step-opens-place = Eso deja un solo sitio para el { $digit } en { $house }: { $place }.
step-opens-more = Eso descubre otro número en { $house }.
step-fits-only = En { $house }, el { $digit } solo cabe en { $cells }.
step-either-way = En ambos casos { $denial }.
step-whichever = Sea cual sea, { $denial }.
step-every-case = Así que en todos los casos { $denial }.
step-sees-them = Ninguna casilla que vea todas esas puede ser { $digits }.
step-sees-places =
    { $count ->
        [1] Una casilla que vea ahí todos los { $digits } no puede ser { FORM($digits, "neg") }.
       *[other] Una casilla que vea ahí todos los sitios de un número no puede ser ese número.
    }
step-sees-both =
    { $cells } { $cells ->
        [1] ve ambas, y no puede
       *[other] ven ambas, y no pueden
    } ser ninguno de los dos.
step-full-house-pattern = Solo hay una casilla vacía en { $house }. ¿Qué número falta?
step-full-house = Las demás casillas { FORM($house, "de") } están llenas.
step-full-house-lacks = El único número que falta es el { $digit }.
step-hidden-single-pattern = Solo hay un sitio para el { $digit } en { $house }.
step-house-needs = Tiene que haber un { $digit } en { $house }.
step-hidden-single-earlier = Ya está descartado en { $cells }.
step-hidden-single-blocked = Todas sus demás casillas vacías ven { $blockers }.
step-hidden-single-last = No queda ninguna otra casilla vacía.
step-naked-single-pattern = En { $cell } ya solo cabe un número.
step-naked-single-house = { CAPITAL($kind) } ya tiene { $digits }.
step-naked-single-unit = Ve { $digits } en { $unit }.
step-naked-single-earlier = Ya se sabe que no es { FORM($digits, "neg") }.
step-only-left = Solo queda el { $digit }.
step-cage-last-pattern = Solo hay una casilla vacía en { $cage }. ¿Cuánto queda de su suma?
step-cage-last = La última casilla { FORM($cage, "de") } es { $sum }.
step-cage-sum = Las { $count } casillas vacías { FORM($cage, "de") } suman { $sum }.
step-plain-pattern =
    ¿Qué números pueden dar { $cages ->
        [1] esa suma en tantas casillas
       *[other] esas sumas en esas casillas
    }? En una jaula no se repite ninguno.
step-plain-make = { $sum } en { $count } casillas se puede formar de muchas maneras
step-plain-is = { $sum } en { $count } casillas es { $combinations }
step-plain-never = { $sum } en { $count } casillas nunca usa { $digits }
step-plain-at = En { $cell }, { $ways }.
step-plain-blocked = Cada casilla vacía de esa jaula ve { $blocked }, lo que deja { $combinations }.
step-plain-blocked-digits = Cada casilla vacía de esa jaula ve { $blocked }, lo que deja combinaciones que solo usan { $digits }.
step-plain-cell = De ellos, { $cell } no puede ser { FORM($gone, "neg") }, así que solo conserva el { $digit }.
step-plain-each = Una casilla no conserva un número que ve, ni uno que ya había perdido.
step-plain-holds = En { $cage } ya solo hay sitio para { $digits }.
step-sum-only = Eso solo puede ser { $combinations }.
step-sum-without = Ninguna puede ser { $missing }, así que es { $combinations }.
step-sum-least =
    { $others } { $others ->
        [1] es
       *[other] suman
    } al menos { $least }, así que { $cell } es como mucho { $limit }.
step-sum-most =
    { $others } { $others ->
        [1] es
       *[other] suman
    } como mucho { $most }, así que { $cell } es al menos { $limit }.
step-sum-gap =
    Para que { $cell } fuera { $digits }, { $others } { $others ->
        [1] tendría que ser { $sums }, y no puede
       *[other] tendrían que sumar { $sums }, y no pueden
    }.
step-sum-repeats =
    Para que { $cell } fuera { $digits }, { $others } { $others ->
        [1] tendría que ser también { $sums }
       *[other] tendrían que sumar { $sums }, y solo pueden repitiendo ese número
    }.
step-cage-ways = Con sus candidatos, eso solo puede ser { $combinations }.
step-cage-holds = Así que la jaula debe contener { $digits }.
step-cage-needs = Con sus candidatos, todas las combinaciones usan { $digits }.
step-cage-claiming = En { $house }, el { $digit } solo cabe en la jaula, así que la jaula lo contiene.
step-cage-ways-with =
    Con el { $digit }{ $is-plain ->
        [yes] { "" }
       *[no] { " y sus candidatos" }
    }, eso solo puede ser { $combinations }.
step-cage-left-with = Con el { $digit }, ningún otro candidato sirve para dar esa suma.
step-houses-total =
    Los números { FORM($houses, "de") } suman { $count ->
        [1] { $each }
       *[other] { $count } × { $each } = { $total }
    }.
step-leftover-pattern = ¿Cuánto de eso aportan las jaulas?
step-cages-total = El total { FORM($cages, "de") } es { $sum }.
step-with-inside = Con { $cells }, son { $sum }.
step-without-outside = Sin { $cells }, fuera, son { $sum }.
step-innies = Eso deja { $sum } para { $cells }.
step-outies = El exceso de { $sum } está en { $cells }, fuera.
step-confined = Todas están en { $house }, así que su { $digit } es una de ellas.
step-naked-subset-pattern = En { $house }, { $cells } solo pueden ser { $digits }.
step-naked-subset = Esas { $count } casillas necesitan { $count } números distintos, así que acaparan { $digits }.
step-hidden-subset-pattern = En { $house }, { $digits } solo caben en { $cells }.
step-hidden-subset = Esos { $count } números llenan esas { $count } casillas y no dejan sitio para ningún otro.
step-fish-needs =
    { $base-kind ->
        [rows] Esas { $count } filas necesitan un { $digit } cada una, en { $count } columnas distintas.
       *[columns] Esas { $count } columnas necesitan un { $digit } cada una, en { $count } filas distintas.
    }
step-fish-supplies =
    { $base-kind ->
        [rows] Así que cada una de esas columnas tiene su { $digit } en una de esas filas, y en ningún otro sitio.
       *[columns] Así que cada una de esas filas tiene su { $digit } en una de esas columnas, y en ningún otro sitio.
    }
step-finned-fish = En { $bases }, el { $digit } solo cabe en { $covers }, o en la aleta { $fin }.
step-without-fin = Si la aleta no tiene el { $digit }, { $bases } necesitan { $count }, todos en { $covers }.
step-covers-used =
    Eso ocupa esas { $count } { $base-kind ->
        [rows] columnas
       *[columns] filas
    } y no deja ningún { $digit } para { $cells }.
step-with-fin = Si en cambio la aleta tiene el { $digit }, ve { $cells }.
step-two-ends = En { $house }, el { $digit } está en { $near } o en { $far }.
step-bases-meet =
    { $end ->
        [knot] Los nudos
       *[base] Las bases
    } comparten { $house }, así que no son { $digit } a la vez.
step-one-tip =
    Así que una de las dos { $end ->
        [roof] azoteas
       *[tip] puntas
    } es { $digit }.
step-empty-rectangle = En { $block }, el { $digit } solo cabe en { $one } o en { $other }.
step-empty-rectangle-turn = Si { $claim }, el { $digit } { FORM($block, "de") } está en { $line }.
step-pivot = El pivote { $cell } es { $digits }.
step-pincers = Ve las pinzas, { $cells }.
step-pincer-case = Si es { $digit }, la pinza { $claim }.
step-pivot-itself = O es { $digit } él mismo.
step-wing-seen =
    { $cases ->
        [2] En ambos casos
       *[other] En todos los casos
    } { $cells } { $cells ->
        [1] ve ese { $digit }, así que no es
       *[other] ven ese { $digit }, así que no son
    } { $digit }.
step-wings = Las alas { $cells } son cada una { $digits }.
step-wing-case = Si { $cause }, el ala { $claim }.
step-remote-pair-cells = { $cells } son cada una { $digits }.
step-remote-pair-alternates = Cada una ve la siguiente, así que los dos números se alternan.
step-remote-pair-ends = Así que los extremos, { $cells }, se reparten { $digits }.
step-coloring-links = Cada línea continua une los dos únicos sitios del { $digit } en { $houses }.
step-coloring-choice = Colorea sus extremos por turnos: todas las { $one } son { $digit }, o bien todas las { $other }.
step-coloring-meet = { $cells } se ven entre sí, así que el color { $colours } es falso.
step-coloring-false = Así que ninguna { $colour } es { $digit }.
step-coloring-one-true = El color { $colours } es cierto, así que { $cells } es { $digit }.
step-coloring-caught = Cualquiera de las dos ve { $own }, de color { $colour }.
step-rectangle-swap = Si { $cells } solo llevaran { $digits }, ambos podrían intercambiarse: una segunda solución.
step-rectangle-way-out = El sudoku solo tiene una, así que una esquina lleva otro número.
step-rectangle-only = Eso solo es posible en { $cells }.
step-rectangle-one-digit = Solo puede ser el { $digit } en { $cells }.
step-rectangle-subset = Con { $partners }, esa esquina acapara { $digits } en { $house }.
step-rectangle-locked = Una de esas dos es el { $digit } { FORM($house, "de") }, que no cabe en otro sitio.
step-rectangle-other = Así que la otra lleva el número extra, y ninguna es { $other }.
step-rectangle-confines = En { $houses }, el { $digit } solo cabe en las esquinas.
step-rectangle-x-wing = Si una de esas dos fuera { $digit }, la otra también, y ninguna esquina llevaría otro número.
step-hidden-rectangle = Si { $corner } fuera { $other }, { $sides } serían ambas { $digit }.
step-hidden-rectangle-last = Entonces { $opposite } sería { $other }, y ninguna esquina tendría otro número.
step-avoidable-rectangle = Ninguna es un dato, y solo { $cell } sigue vacía.
step-bug-pattern = Todas las casillas vacías tienen dos candidatos, pero { $cell } tiene tres.
step-bug-without = Sin su { $digit }, cada candidato tendría justo dos sitios en cada unidad.
step-bug-swap = Tomar el otro número en cada casilla daría entonces una segunda solución.
step-bug-needed = El sudoku solo tiene una, así que el { $digit } es cierto.
step-chain-pattern = Una cadena empieza suponiendo que { $falsehood }. Sigue sus flechas. ¿Qué descartarían ambos extremos?
step-link-in-cell = es { $digit }
step-link-in-house = el { $digit } { FORM($house, "de") } está en { $cells }
step-link-in-set = esas { $count } llevan { $digits }
step-chain-first = Si { $falsehood }, { $consequence }.
step-chain-next = Entonces { $falsehood }, así que { $consequence }.
step-chain-knot = Eso contradice la suposición, así que { $claim }.
step-chain-ends = Así que o { $start }, o { $end }.
step-chain-own-or-seen = En ambos casos { $denial }: o es { $own }, o ve ese { $digit }.
step-chain-ring = Si en cambio { $start }, entonces { $falsehood }, y cada enlace va al revés.
step-ring-link = En ambos casos { $claim }, así que { $denial }.
step-ring-set = En ambos casos el conjunto { $letter } contiene { $digits }, así que { $denial }.
step-set =
    El conjunto { $name } { $count ->
        [1] es una casilla, con { $digits }.
       *[other] tiene { $digits } para { $count } casillas, así que solo deja fuera uno.
    }
step-xz-x = Ambos tienen el { $digit }, llamado X. Todos esos { $digit } se ven entre sí, así que un conjunto no lleva el { $digit }.
step-xz-z = Ese conjunto necesita todos sus demás números, así que A o B contiene el { $digit }, llamado Z.
step-xz-seen =
    { $cells } { $cells ->
        [1] ve todos los { $digit } de ambos, así que no es
       *[other] ven todos los { $digit } de ambos, así que no son
    } { $digit }.
step-xz-second-x = Sus { $digit }, una segunda X, también se ven entre sí, así que un conjunto no lleva el { $digit }.
step-xz-locked = Así que cada conjunto se queda sin una X y necesita todos sus demás números.
step-set-wing-pattern = Cada uno de estos conjuntos tiene un candidato más que casillas. A es el pivote, y B y C son sus pinzas.
step-set-pivot = El pivote, el conjunto { $name }, contiene { $digits }.
step-set-pincer =
    Si contiene el { $digit }, la pinza { $name } { $count ->
        [1] es { $digits }.
       *[other] no puede, así que sus { $count } casillas llevan { $digits }.
    }
step-sue-de-coq-cells = En { $cells } solo pueden ir { $digits }.
step-sue-de-coq-once = Entre ellas, solo hay sitio para { $digits } en { $house }, y por tanto una vez como mucho.
step-sue-de-coq = Hacen falta todos esos números para llenar { $count } casillas.
step-stem-house = El { $digit } { FORM($house, "de") }, el tallo, está en { $cells }. Prueba cada caso.
step-stem-cells =
    El tallo { $cells } { $cells ->
        [1] es
       *[other] no se puede llenar sin
    } { $digits }.
step-blossom-pattern = Mira qué fuerza cada uno de esos casos.
step-petal-direct = Si { $claim }, directamente { $denial }.
step-petal = Si { $claim }, { $falsehood }, así que { $consequence }.
step-net-pattern = Aquí no hay ningún patrón más sencillo. Supón que { $claim }, y sigue lo que eso fuerza.
step-net-suppose = Supón que { $claim }.
step-net-suppose-too = Supón además que { $claim }.
step-net-refuted = Entonces { $cell } no es { $digit }: suponer también eso falla.
step-net-then = Entonces { $clause }.
step-net-from =
    Por { $lines ->
        [1] la línea
       *[other] las líneas
    } { $lines }, { $clause }.
step-net-house = el { $digit } no está en { FORM($gone, "neg") }, así que el { $digit } { FORM($house, "de") } está en { $left }
step-net-cage = { $cage } solo da su suma si { $denial }
step-net-cell = { $cell } no es { FORM($gone, "neg") }, así que es { $left }
step-net-no-place = el { $digit } no está en { FORM($gone, "neg") }, y no tiene sitio en { $house }
step-net-no-sum = { $cage } no puede dar su suma
step-net-no-digit = { $cell } no es { FORM($gone, "neg") }, y no le queda ningún número
step-net-false = Eso es imposible, así que { $denial }.
