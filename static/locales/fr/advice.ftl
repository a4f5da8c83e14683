advice-no-solution = Cette grille n’a pas de solution : ses chiffres donnés ne peuvent pas tous être justes.
advice-solved = Toutes les cases sont remplies, et la grille est résolue.
advice-several-solutions = Les étapes s’arrêtent ici, car cette grille a plusieurs solutions. Pour la finir, il faudra choisir.
advice-unknown-solutions = Les étapes s’arrêtent ici, et le solveur n’a pas pu dire si cette grille a une seule solution.
advice-only-forcing = Aucun motif ni aucune chaîne ne s’applique ici. « Indice » peut trouver une étape de forçage.
advice-out-of-reach = Aucune preuve assez courte pour être montrée n’a été trouvée. « Résoudre » peut encore finir la grille.
advice-too-hard = Les techniques choisies ne vont pas plus loin. L’étape suivante en demande une plus difficile.
advice-one-mistake = Il y a une erreur dans la grille, et aucune étape n’est sûre tant qu’elle y reste.
advice-several-mistakes = Il y a plusieurs erreurs dans la grille, et aucune étape n’est sûre tant qu’elles y restent.
advice-check-boxes = Vérifiez ce que vous avez fait dans { $boxes }.
advice-breaks-rule = Le { $digit } en { $place } enfreint une règle.
advice-wrong-digit = Le { $digit } en { $place } n’est encore en conflit avec rien, mais la grille ne peut pas être finie avec lui.
advice-wrong-digits = La grille ne peut pas être finie avec les chiffres en { $cells }.
advice-wrong-strikes = Il manque en { $cells } un candidat encore nécessaire.
advice-take-back = Vous pouvez revenir dessus maintenant.
advice-why-undecided = Les techniques utilisées ne tranchent pas cela en { $place }.
advice-why-goes-there = Rien n’exclut le { $digit } en { $place } : ces étapes l’y placent.
advice-why-ruled-out = Voilà pourquoi le { $digit } ne peut pas aller en { $place }.
advice-why-settled = Cela règle la case en { $place }.
advice-why-given = Le { $digit } en { $place } est donné par la grille.
advice-why-entered = Vous avez placé le { $digit } en { $place }. Effacez-le pour voir ce qui règle cette case.
advice-why-already-out = Le { $digit } a déjà été exclu en { $place }.
advice-why-blocked = La case en { $place } ne peut pas valoir { $digit }, car { $house } a déjà son { $digit }, en { $blocker }.
generate-size = Les grilles sont créées de { $least }×{ $least } à { $most }×{ $most }, pas en { $size }×{ $size }.
generate-only-jigsaw = Une grille { $size }×{ $size } n’a pas de blocs : elle ne peut être qu’irrégulière.
generate-no-boxes = Une grille { $size }×{ $size } n’a pas de blocs, et les irrégulières de cette taille sont tirées de blocs.
generate-needs-tier =
    Le niveau { $grade } demande { $tier ->
        [singles] des singletons
        [subsets] des intersections et des sous-ensembles
        [patterns] des poissons, des ailes ou d’autres motifs
        [chains] des chaînes et des ensembles presque verrouillés
       *[forcing] des chaînes et des réseaux de forçage
    }, et rien de cela ne figure parmi les techniques choisies.
generate-none-found = Aucune grille de ce genre n’est sortie. Autorisez plus de techniques, ou changez de niveau.
generate-no-daily = Il n’y a pas de grille du jour à ce niveau.
generate-daily-unrated = La grille du jour n’a pas pu être évaluée.
generate-too-hard =
    « { $technique } » est trop difficile pour le niveau { $grade ->
        [beginner] débutant
        [easy] facile
        [medium] moyen
        [hard] difficile
        [expert] expert
        [master] maître
       *[extreme] extrême
    }.
generate-no-practice = Aucune grille de ce genre demandant « { $technique } » n’est sortie.
generate-allow-more = Autorisez plus de techniques.
advice-distance =
    { $steps ->
        [1] Une étape à cet endroit livre un chiffre.
       *[other] Le prochain chiffre est à { $steps } étapes.
    }
advice-towards = Étape { $number } sur { $count }, vers la case en { $place }.
