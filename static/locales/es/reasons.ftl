reason-dash = –
reason-or-else = { ", o en " }
reason-here = Aquí { $facts }.
reason-only-left = De los candidatos de { $cell }, solo queda el { $digit }.
phrase-are =
    { $cells ->
        [1] { $cells } es { $digits }
       *[other] { $cells } son cada una { $digits }
    }
reason-white-dot =
    Por el punto blanco, { $cells } { $value ->
        [1] son consecutivas.
       *[other] difieren en { $value }.
    }
reason-black-dot =
    Por el punto negro, entre { $cells } una es { $value ->
        [2] el doble de la otra.
       *[other] { $value } veces la otra.
    }
reason-pair-sum = { $cells } suman { $value }.
reason-sign = { $larger } es mayor que { $smaller }.
reason-clones = { $cells } son clones, así que llevan el mismo número.
reason-mirrored = { $cells } están a igual distancia de los extremos del palíndromo, así que llevan el mismo número.
reason-whisper-pair = { $cells } son vecinas en la línea susurro, así que difieren al menos en { $value }.
reason-only-pairs = Solo pueden ser { $pairs }, en cualquier orden.
reason-neither = { $from } no es { FORM($digits, "neg") }, así que { $to } tampoco.
reason-no-partner = Ningún número de { $from } podría ir con { $digits } en { $to }.
reason-pair-gives = { $from } es { $held }, así que { $to } es { $given }.
reason-pair-needs = Para que { $to } fuera { $lost }, { $from } tendría que ser { $needed }, y no puede.
reason-banned =
    { $cell } es { $held }, así que { $held ->
        [1] { "" }
        [2] { "en ambos casos " }
       *[other] { "en cualquier caso " }
    }no puede haber un { $lost } al otro lado de un borde así.
reason-thermo-way =
    { $is-highest ->
        [yes] De la punta { FORM($rule, "de") } a su bulbo, los números { $is-slow ->
            [yes] nunca suben.
           *[no] bajan.
        }
       *[no] Del bulbo { FORM($rule, "de") } a su punta, los números { $is-slow ->
            [yes] nunca bajan.
           *[no] suben.
        }
    }
reason-thermo-run =
    Como { $is-highest ->
        [yes] máximo
       *[no] mínimo
    }, { $cells } son { $digits }.
reason-whisper-middle = Ningún número dista { $value } o más de { $digits }.
reason-whisper-only = el { $digit } solo puede ir junto al { $neighbour }
reason-whisper-flanked =
    { $count ->
        [1] Las vecinas de { $cells } en la línea se ven entre sí, así que no pueden ser ambas ese número.
       *[other] { $cells } están cada una entre dos casillas que se ven, y esas no pueden ser ambas ese número.
    }
reason-whisper-turns = Las vecinas en la línea difieren al menos en { $value }, así que se alternan los números bajos ({ $low }) y los altos ({ $high }).
reason-whisper-known =
    { $cell } es { $digits }, que es { $is-low ->
        [yes] bajo
       *[no] alto
    }, y eso decide todas las casillas de la línea.
reason-renban = Los números { FORM($rule, "de") } son { $length } números consecutivos.
reason-renban-repeat = Ningún número se repite en { $rule }, que ya tiene { $digits }.
reason-renban-lacks = ninguna casilla de la línea puede ser { $digits }
reason-renban-runs = Así que la serie es { $runs }.
reason-renban-digits = Así que una serie solo puede usar { $digits }.
reason-renban-place = Para eso hace falta el { $digit }, y solo { $cell } puede llevarlo.
reason-quadruple-place =
    Las casillas en torno { FORM($rule, "al") } aún necesitan { $count ->
        [1] el { $digit }, y solo cabe en { $cells }.
       *[other] el { $digit } en { $count } casillas, y solo cabe en { $cells }.
    }
reason-quadruple-full = Las casillas en torno { FORM($rule, "al") } aún necesitan { $digits }. Solo caben en { $cells }, que por tanto no llevan otra cosa.
reason-quadruple-holds = Las casillas en torno { FORM($rule, "al") } necesitan el { $digit }, que solo puede estar en { $cells }.
reason-end-no-room =
    Si { $end } fuera { $digits }, ningún número de { $other } dejaría sitio para { $different ->
        [0] eso.
        [1] los números de la línea.
       *[other] los { $different } números distintos que necesita la línea.
    }
reason-ends-leave = { $one }, y { $other }. Eso solo deja a la línea { $digits }.
reason-group-known =
    { $is-in ->
        [yes] { $cell } es del grupo { $group }. También lo es cada casilla a un múltiplo de { $period } pasos por la línea, y ninguna otra.
       *[no] { $cell } no puede ser { $group }. Tampoco una casilla a un múltiplo de { $period } pasos por la línea, que lleva el mismo grupo.
    }
reason-group-home = Entre { $cells }, solo { $home } puede ser { $group }.
reason-index = El número de { $pointer } dice en qué puesto está el { $sought }, contando de { $first } a { $last }.
reason-index-closed = El { $sought } no puede ir en { $cells }, así que { $pointer } no es { FORM($digits, "neg") }.
reason-index-itself = Si { $pointer } fuera { $digits }, la casilla que señala no podría ser { $sought }.
reason-index-points = { $pointer } es { $held }, así que el { $sought } está en { $cells }.
reason-index-misses = { $pointer } no es { FORM($places, "neg") }, así que el { $sought } no está en { $cells }.
reason-sandwich-lone = Los números entre { $crusts } suman { $sum }, así que solo hay uno.
reason-sandwich-empty = No hay nada entre { $crusts }, así que están juntos.
reason-sandwich-ways = Los números entre { $crusts } suman { $sum }, que solo puede ser { $ways }.
reason-sandwich-lengths = Los números entre { $crusts } suman { $sum }, para lo que hacen falta de { $fewest } a { $most } casillas.
reason-sandwich-layouts = Con lo que admiten las casillas, { $crusts } solo pueden estar en { $layouts }.
reason-sandwich-places = Con lo que admiten las casillas, { $crusts } solo caben como se marca, entre { $cells }.
reason-sandwich-case =
    { $cases ->
        [1] Así que { $filling }.
       *[other] Una posibilidad: { $filling }.
    }
reason-cells-make =
    { $count ->
        [0] no cuenta ninguna otra casilla
        [1] { $cells } es { $sum }
       *[other] { $cells } suman { $sum }
    }
reason-cells-are = { $cells } son { $ways }
reason-outside-left =
    { $cases ->
        [1] El resto de la línea lleva los demás números.
       *[other] El resto de la línea lleva los demás números, y solo queda lo que encaja en alguno de estos casos.
    }
reason-x-sum = { $first } dice cuántas casillas, ella incluida, suman { $sum }.
reason-x-sum-counts = Si fuera { $digits }, esa cantidad de casillas no podría sumar { $sum } con sus candidatos.
reason-x-sum-case =
    { $cases ->
        [1] Es { $count }, así que { $filling }.
       *[other] Si es { $count }, { $filling }.
    }
reason-skyscraper =
    { $seen ->
        [1] Solo se ve uno, así que el primero es el mayor.
       *[other] Para que se puedan ver { $seen }, el primero es como mucho { $first }, y cada casilla siguiente como mucho uno más.
    }
reason-times = { $weight }×{ $term }
reason-equation-so = { $whole }, así que { $open }
reason-sum-stated =
    { $kind ->
        [arrow] Los números { FORM($rule, "de") } suman su círculo: { $equation }.
        [zipper] En { $rule }, las casillas a igual distancia del nudo dan la misma suma: { $equation }.
        [region-sum] En cada bloque, { $rule } tiene la misma suma: { $equation }.
       *[other] Por { $rule }, { $equation }.
    }
reason-side-bound =
    { $side } es { $is-most ->
        [yes] como mucho { $worked }, así que { $other } es como mucho
       *[no] al menos { $worked }, así que { $other } es al menos
    } { $bound }.
reason-rest-bound =
    { $rest } es { $is-cap ->
        [yes] al menos { $worked }, así que { $cell } es como mucho
       *[no] como mucho { $worked }, así que { $cell } es al menos
    } { $bound }.
reason-each-bound =
    Para { $cells }, { $count ->
        [1] la otra es
       *[other] las otras { $count } suman
    } { $is-cap ->
        [yes] al menos { $worked }, así que ella es como mucho
       *[no] como mucho { $worked }, así que ella es al menos
    } { $bound }.
reason-spare =
    { $side } es { $is-cap ->
        [yes] al menos
       *[no] como mucho
    } { $worked }. { $spare ->
        [0] No queda margen, así que ninguna casilla puede apartarse de eso.
       *[other] Solo queda un margen de { $spare }, y cada candidato eliminado necesitaría más.
    }
reason-others-give = Con lo que cabe en { $cells }, { $cell } resulta { $digits }.
reason-gap = Si { $cell } fuera { $digit }, haría falta { $equation }, y las demás casillas no pueden darlo.
reason-houses-pattern = Réstale las sumas marcadas.
reason-houses-rest = Sin los números ya puestos, las casillas vacías suman { $whole } − { $placed } = { $rest }.
reason-joined-pattern = Junta sus sumas.
reason-leftover =
    { $is-joined ->
        [yes] Juntas dan { $equation }.
       *[no] Queda { $equation }.
    }
reason-fillings =
    { $count ->
        [1] Así que { $cells } solo puede ser { $ways }.
       *[other] Con sus candidatos, { $cells }, en ese orden, solo pueden ser { $ways }.
    }
reason-fillings-in-any-order = Con sus candidatos, { $cells } solo pueden ser { $ways }, en algún orden.
reason-both = Un mismo relleno debe valer para { $rules }.
reason-no-filling =
    Los candidatos eliminados no encajan en ningún relleno { $count ->
        [1] { FORM($rules, "de") },
       *[other] { FORM($rules, "de") } a la vez,
    } con lo que admiten las demás casillas.
reason-each-holds = En todos ellos el { $digit } está en { $cells }.
reason-needs = Con lo que admiten sus casillas, todo relleno { FORM($rule, "de") } tiene el { $digit } en { $cells }.
reason-claimed = En { $house }, el { $digit } solo cabe en { $cells }.
reason-left-with = Los candidatos eliminados no encajan en ningún relleno { FORM($rule, "de") } que tenga ahí el { $digit }.
reason-chain-pattern = Una cadena recorre las reglas. Mira qué ocurre si { $claim }.
reason-chain-first = Si { $claim }, entonces { $clause }.
reason-chain-back = Eso descarta el número con que empezó la cadena, así que { $denial }.
reason-cause = { $gone }, así que{ " " }
rule-forces = { $cause }por { $rule }, { $outcome }
rule-cannot-be-met = { $cause }{ $rule } no se puede cumplir
