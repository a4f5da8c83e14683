advice-no-solution = Este sudoku no tiene solución: sus datos no pueden ser todos correctos.
advice-solved = Todas las casillas están llenas y el sudoku está resuelto.
advice-several-solutions = Los pasos acaban aquí, porque este sudoku tiene más de una solución. Para terminarlo tendrás que elegir.
advice-unknown-solutions = Los pasos acaban aquí, y el solucionador no ha podido saber si este sudoku tiene una sola solución.
advice-only-forcing = Aquí no hay ningún patrón ni cadena. «Pista» puede encontrar un paso de forzado.
advice-out-of-reach = No se ha encontrado una prueba lo bastante corta para mostrarla. «Resolver» aún puede terminar el sudoku.
advice-too-hard = Las técnicas elegidas no llegan más lejos. El siguiente paso necesita una más difícil.
advice-one-mistake = Hay un error en el tablero, y ningún paso es seguro hasta que lo quites.
advice-several-mistakes = Hay más de un error en el tablero, y ningún paso es seguro hasta que los quites.
advice-check-boxes = Revisa lo que has hecho en { $boxes }.
advice-breaks-rule = El { $digit } de { $place } rompe una regla.
advice-wrong-digit = El { $digit } de { $place } aún no choca con nada, pero con él no se puede terminar el sudoku.
advice-wrong-digits = El sudoku no se puede terminar con los números de { $cells }.
advice-wrong-strikes = En { $cells } falta un candidato que aún hace falta.
advice-take-back = Puedes deshacerlo ahora.
advice-why-undecided = Las técnicas en uso no deciden eso para { $place }.
advice-why-goes-there = Nada descarta el { $digit } en { $place }: estos pasos lo colocan ahí.
advice-why-ruled-out = Por eso el { $digit } no puede ir en { $place }.
advice-why-settled = Eso resuelve { $place }.
advice-why-given = El { $digit } de { $place } es un dato del sudoku.
advice-why-entered = Tú pusiste el { $digit } en { $place }. Bórralo para ver qué resuelve esa casilla.
advice-why-already-out = El { $digit } ya está descartado en { $place }.
advice-why-blocked = La casilla de { $place } no puede ser { $digit }, porque { $house } ya tiene su { $digit }, en { $blocker }.
generate-size = Se crean sudokus de { $least }×{ $least } a { $most }×{ $most }, no de { $size }×{ $size }.
generate-only-jigsaw = Una cuadrícula de { $size }×{ $size } no tiene bloques, así que solo puede ser irregular.
generate-no-boxes = Una cuadrícula de { $size }×{ $size } no tiene bloques, y los sudokus irregulares tan grandes se hacen a partir de bloques.
generate-needs-tier =
    El nivel { $grade } necesita { $tier ->
        [singles] únicos
        [subsets] intersecciones y subconjuntos
        [patterns] peces, alas y otros patrones
        [chains] cadenas y conjuntos casi bloqueados
       *[forcing] cadenas y redes de forzado
    }, y nada de eso está entre las técnicas elegidas.
generate-none-found = No ha salido ningún sudoku así. Permite más técnicas o elige otro nivel.
generate-no-daily = No hay sudoku diario de ese nivel.
generate-daily-unrated = No se ha podido puntuar el sudoku diario.
generate-too-hard =
    «{ $technique }» es demasiado difícil para el nivel { $grade ->
        [beginner] principiante
        [easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
        [master] maestro
       *[extreme] extremo
    }.
generate-no-practice = No ha salido ningún sudoku de ese tipo que necesite «{ $technique }».
generate-allow-more = Permite más técnicas.
advice-distance =
    { $steps ->
        [1] Un paso ahí descubre un número.
       *[other] El próximo número está a { $steps } pasos.
    }
advice-towards = Paso { $number } de { $count }, hacia { $place }.
