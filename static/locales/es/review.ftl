label-review = Repaso
review-game = Repasar { $name }
review-gone = Esta partida no está guardada en este navegador, así que no se puede repasar.
review-archived = Esta partida es demasiado antigua: solo las últimas 50 terminadas conservan sus jugadas.
review-unfinished = Podrás repasar esta partida cuando la hayas resuelto.
review-timeline = Momento de la partida
review-clock = { $time } de { $whole }
review-move = Jugada { $number } de { $count }
review-replay = Reproducir
review-pause = Pausar
review-previous = Momento anterior
review-next = Momento siguiente
review-to-verdict = Qué practicar
review-working = Repasando tus jugadas…
review-count =
    { $cause ->
        [stall] { $count ->
            [1] un atasco
           *[other] { $count } atascos
        }
        [mistake] { $count ->
            [1] un error
           *[other] { $count } errores
        }
        [guess] { $count ->
            [1] una conjetura
           *[other] { $count } conjeturas
        }
       *[hint] { $count ->
            [1] una pista
           *[other] { $count } pistas
        }
    }
review-summary = Tuviste { $moments }. Recórrelos para ver qué se podía hacer entonces.
review-clean = Partida limpia: sin atascos, errores, conjeturas ni pistas.
review-some-marked = Se marcan hasta { $count } de cada tipo.
review-untimed = Se guardó sin tiempos, así que no se ven los atascos, las pistas ni las jugadas deshechas.
review-cause =
    { $cause ->
        [stall] Atasco
        [mistake] Error
        [guess] Conjetura
       *[hint] Pista
    }
review-stall = El siguiente número te llevó { $time }.
review-mistake = Pusiste un { $digit } en { $cell }, donde va el { $right }.
review-stood = Estuvo ahí { $time }.
review-guess = Tu { $digit } en { $cell } era correcto, pero ningún razonamiento corto lo daba.
review-hint = Aquí pediste ayuda.
review-was-open = El paso más sencillo que había
review-practise = Practicar: { $technique }
review-one-thing = Algo que practicar
review-because =
    { $technique } era la salida en { $count ->
        [1] el momento que más te costó
       *[other] { $count } de los momentos que te frenaron
    }. Unos ejercicios te ayudarán a verlo antes.
review-nothing = Nada te frenó
review-step-up = Quizá ya puedas subir de nivel.
