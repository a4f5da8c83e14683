label-review = Bilan
review-game = Bilan de { $name }
review-gone = Cette partie n’est pas enregistrée dans ce navigateur : pas de bilan possible.
review-archived = Cette partie est trop ancienne : seules les 50 dernières parties finies gardent leurs coups.
review-unfinished = Le bilan de cette partie sera possible quand vous l’aurez résolue.
review-timeline = Moment de la partie
review-clock = { $time } sur { $whole }
review-move = Coup { $number } sur { $count }
review-replay = Rejouer
review-pause = Pause
review-previous = Moment précédent
review-next = Moment suivant
review-to-verdict = Quoi travailler
review-working = Examen de vos coups…
review-count =
    { $cause ->
        [stall] { $count ->
            [1] un blocage
           *[other] { $count } blocages
        }
        [mistake] { $count ->
            [1] une erreur
           *[other] { $count } erreurs
        }
        [guess] { $count ->
            [1] un pari
           *[other] { $count } paris
        }
       *[hint] { $count ->
            [1] un indice
           *[other] { $count } indices
        }
    }
review-summary = Vous avez eu { $moments }. Parcourez-les pour voir ce qui était alors possible.
review-clean = Une partie sans faute : ni blocage, ni erreur, ni pari, ni indice.
review-some-marked = Au plus { $count } de chaque sorte sont marqués.
review-untimed = Elle a été enregistrée sans les temps : blocages, indices et coups annulés n’apparaissent pas.
review-cause =
    { $cause ->
        [stall] Blocage
        [mistake] Erreur
        [guess] Pari
       *[hint] Indice
    }
review-stall = Le chiffre suivant vous a pris { $time }.
review-mistake = Vous avez mis { $digit } en { $cell }, où va le { $right }.
review-stood = Il y est resté { $time }.
review-guess = Votre { $digit } en { $cell } était juste, mais aucun raisonnement court ne le donnait.
review-hint = Vous avez demandé de l’aide ici.
review-was-open = L’étape possible la plus simple
review-practise = S’exercer : { $technique }
review-one-thing = Une chose à travailler
review-because =
    { $technique } : c’était l’issue { $count ->
        [1] au moment qui vous a coûté le plus
       *[other] à { $count } des moments où vous avez ralenti
    }. Quelques exercices vous aideront à la voir plus tôt.
review-nothing = Rien ne vous a fait ralentir
review-step-up = Vous pouvez peut-être passer au niveau suivant.
