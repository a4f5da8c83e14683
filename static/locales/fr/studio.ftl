editor-opening = Saisissez les chiffres donnés dans l’ordre de lecture. Espace, 0 ou Passer laisse une case vide.
editor-checking = Vérification…
editor-unique = Elle a exactement une solution.
editor-unknown = Le solveur n’a pas pu dire à temps combien elle a de solutions.
editor-rules-unmet = Elle n’a pas de solution : ses règles sont impossibles à respecter, quels que soient les chiffres donnés.
editor-none = Elle n’a pas de solution. Les chiffres allumés ne peuvent pas tous tenir : { $cells }.
editor-multiple =
    Elle a plusieurs solutions : { $counted-all ->
        [yes] { $count }
       *[no] au moins { $count }
    }.
editor-differing = Elles diffèrent dans les cases allumées.
editor-add-clues =
    Ajouter { $count ->
        [1] un chiffre
       *[other] { $count } chiffres
    } pour trancher
editor-typo = C’est peut-être une faute de frappe : chaque changement ci-dessous laisse une seule solution.
editor-change-clue = Changer le { $digit } en { $cell } pour un { $other }
editor-move-clue = Déplacer le { $digit } de { $cell } en { $other }
appraisal-clues =
    { $count ->
        [one] { $count } chiffre donné
       *[other] { $count } chiffres donnés
    }
appraisal-symmetry =
    { $kind ->
        [quarter] symétrie d’un quart de tour
        [half] symétrie d’un demi-tour
        [mirror] symétrie en miroir
        [diagonal] symétrie diagonale
       *[none] sans symétrie
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = Elle demande : { $techniques }.
appraisal-minimal = Chaque chiffre donné est nécessaire.
appraisal-spare =
    On peut retirer { $count ->
        [1] le chiffre allumé
       *[other] n’importe lequel des { $count } chiffres allumés
    }, et la solution reste unique.
appraisal-unsure = Le solveur n’a pas pu trancher pour chaque chiffre.
label-find-spare-clues = Trouver le superflu
label-grade-it = Évaluer
label-title = Titre
label-author = Auteur
label-title-and-author = Titre et auteur
editor-tool = Quoi dessiner
editor-tool-clues = Chiffres
editor-tool-cages = Cages
editor-tool-regions = Régions
editor-link-refused = Le navigateur a refusé de copier le lien. Jouez la grille, et son menu pourra l’afficher.
editor-choose-cell = Choisissez d’abord une case à changer.
editor-impossible = C’est impossible : { $cause }.
editor-region-size = Une région a { $size } cases, et vous en avez choisi { $count }.
editor-cage-size = Une cage a de 1 à { $size } cases, et vous en avez choisi { $count }.
editor-cage-sum = La somme de ces cases est un nombre de { $least } à { $most }.
introduction-row = Chaque ligne contient 1, 2, 3 et 4, une fois chacun. Quel chiffre manque à la ligne du haut ?
introduction-column = Exact. Chaque colonne aussi les contient une fois. Quel chiffre manque à cette colonne ?
introduction-box = Bien. De même pour chaque bloc à bord épais. Il manque 3 et 4 à celui-ci, mais la colonne de la case choisie a déjà un 4.
introduction-finish-box = Voilà comment raisonner : exclure l’impossible. Finissez maintenant le bloc.
introduction-solved = Résolue ! Un vrai sudoku marche de même, avec les chiffres de 1 à 9. Quand vous bloquez, « Indice » montre pourquoi le coup suivant est juste.
introduction-clash = Cela répète un chiffre, et le conflit s’allume. Essayez-en un autre.
introduction-stuck = Pas encore de conflit, mais plus aucun chiffre ne va dans la case encadrée. Essayez un autre chiffre ici.
introduction-rest = Ce sont toutes les règles. Remplissez le reste : il n’y a qu’une façon, et jamais besoin de deviner.
lesson-making = Création d’une grille…
engine-failed = Le moteur a échoué. Rechargez la page pour réessayer.
drill-find-placement = À vous. Choisissez la case, puis le chiffre qui y va.
drill-find-removal = À vous. Choisissez une case, puis un candidat à en retirer.
drill-no-candidate = Pas tout à fait : { $digit } n’est pas un candidat de { $cell }.
drill-filled = Pas tout à fait : { $cell } est déjà remplie.
drill-ruled-out = Pas tout à fait : le { $digit } en { $rival } l’exclut déjà de { $cell }.
drill-other-reason = Le { $digit } va bien en { $cell }, mais par une autre technique. Trouvez celle-ci.
drill-not-placed = Pas tout à fait : { $cell } pourrait aussi valoir { $others }. Sa ligne, sa colonne et son bloc ont chacun une autre place pour le { $digit }.
drill-out-of-reach = Pas tout à fait : le motif retire un { $digit }, mais pas celui de { $cell }.
drill-not-removed = Pas tout à fait : aucun motif de ce genre ne retire ici un { $digit }. Essayez un autre chiffre.
drill-given-up = Voici une réponse.
drill-right-at-last = Exact. Cela ne compte qu’au premier ou au deuxième essai : faites-en un autre.
drill-filter = Montrer
drill-filter-digit = Montrer le { $digit }
drill-right-with-answer = Exact. Essayez le suivant sans sa réponse.
drill-right = Exact !
print-too-many = elle a plus de { $most } grilles
print-no-solution = Cette grille n’a pas exactement une solution : aucune n’est imprimée.
option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = k{ $cage } total
option-combination-in-words = remplir la cage { $cage } avec { $digits }
option-absence-in-words = laisser le { $digit } hors de la cage { $cage }
option-tally-in-words = l’étape suivante du total de la cage { $cage }
constraint-digit-in = { $digit } dans { $group }
constraint-cell = il faut un chiffre à { $cell }
constraint-house = { $house } doit avoir un { $digit }
constraint-cage-digit = la cage { $cage } doit contenir un { $digit } ou s’en passer
constraint-cage-sum = la cage { $cage } doit faire { $sum }
constraint-cage-distinct = la cage { $cage } doit contenir des chiffres différents
replay-group = { $kind } { $number }
replay-validator-with-cages = Le validateur tient un ensemble pour chacune des { $houses } unités, et pour chaque cage. Un chiffre déjà dans son ensemble est un conflit, tout comme une somme hors d’atteinte.
replay-validator = Le validateur tient un ensemble pour chacune des { $houses } unités. Un chiffre déjà dans son ensemble est un conflit.
replay-reduction =
    La réduction donne à chaque case vide { $has-limits ->
        [yes] les chiffres que la grille permet
       *[no] tous les candidats
    }, et balaie { $has-cages ->
        [yes] les unités et les cages
       *[no] les unités
    } jusqu’à ce qu’un passage ne change rien.
replay-narrowing =
    Dans { $group }, les chiffres fixés et ceux qui n’ont plus qu’une place excluent { $removed ->
        [1] un candidat
       *[other] { $removed } candidats
    }.
replay-matrix = Il reste une matrice, avec une ligne pour chacune des { $options } options et une colonne pour chacune des { $constraints } contraintes. L’algorithme X doit choisir des lignes qui couvrent chaque colonne une fois.
replay-set-repeats = L’ensemble de { $group } reçoit { $digits }, et l’un d’eux vient deux fois.
replay-set-with-sum =
    L’ensemble de { $group } { $digits ->
        [0] reste vide
       *[other] reçoit { $digits }
    }, et { $is-broken ->
        [yes] ne peut donc pas
       *[no] peut
    } faire { $sum }.
replay-set =
    L’ensemble de { $group } { $digits ->
        [0] reste vide
       *[other] reçoit { $digits }, une fois chacun
    }.
replay-dead-end = Impasse : { $need }, et il ne reste aucune option.
replay-forced = Contrainte la plus serrée : { $need }. Elle a une seule option.
replay-guess = Contrainte la plus serrée, vu les impasses passées : { $need }. Elle a { $options } options, et la recherche doit donc parier.
replay-cover =
    Essai : { $option }. Cela couvre ses colonnes, et retire { $rivals ->
        [one] { $rivals } ligne rivale
       *[other] { $rivals } lignes rivales
    } de la matrice.
replay-back-up = Marche arrière : tout est annulé depuis cet essai, désormais exclu : { $option }.
replay-solution = Toutes les colonnes sont couvertes : c’est une solution. La recherche continue, au cas où il y en aurait une autre.
replay-end-clash = Les chiffres donnés sont en conflit dans { $group } : il n’y a pas de solution.
replay-end-impossible = Impossible désormais de remplir { $group } : il n’y a pas de solution.
replay-too-long = La suite est trop longue à montrer.
replay-sequel-unique = Le solveur continue, et trouve exactement une solution, affichée ici.
replay-sequel-multiple = Le solveur continue, et trouve plusieurs solutions. En voici une.
replay-sequel-none = Le solveur continue, et constate qu’il n’y a pas de solution.
replay-sequel-unknown = Le solveur continue, sans pouvoir dire en quelques secondes combien il y a de solutions.
replay-end-barred = La grille interdit l’un de ses chiffres donnés : il n’y a pas de solution.
replay-end-reduced = La réduction a suffi à trouver l’unique solution. Désactivez-la pour voir l’algorithme X à l’œuvre.
replay-end-none = Toutes les branches sont des impasses : il n’y a pas de solution.
replay-end-unique = Il ne reste aucune branche : la grille a exactement une solution.
replay-end-multiple = La recherche a trouvé une seconde solution : la grille en a plusieurs.
route-no-technique = il ne nomme aucune technique
route-no-screen = il ne nomme aucun écran de Ninefold
label-rules-minute = Les règles en une minute
label-type-in-a-puzzle = Saisir une grille
watch-matrix = La matrice : { $rows } sur { $columns }
watch-tree-root = début
watch-branches =
    { $count ->
        [one] { $count } branche
       *[other] { $count } branches
    } jusqu’ici
label-reduction = Réduction
watch-reduction-houses = Un chiffre fixé quitte les autres cases de son unité. Un chiffre qui n’a plus qu’une place dans une unité y est fixé. Les cases étant partagées, chaque unité passe ses nouvelles à la suivante.
watch-reduction-cages = Un chiffre fixé quitte aussi le reste de sa cage. Les sommes attendent l’algorithme X.
label-the-sets = Les ensembles
label-the-search-tree = L’arbre de recherche
editor-unsaved = Ce brouillon ne peut pas être enregistré, car le stockage est plein ou bloqué. Mettez la page en favori pour le garder.
label-sum = Somme
label-make-a-cage = Créer une cage
label-falling-diagonal = Diagonale descendante
label-rising-diagonal = Diagonale montante
editor-how-to-select =
    { $count ->
        [0] Touchez ses cases ou glissez dessus, ou utilisez Maj et les flèches.
        [1] Une case est choisie.
       *[other] { $count } cases sont choisies.
    }
label-remove-cage = Retirer la cage
label-make-a-region = Créer une région
label-back-to-boxes = Revenir aux blocs
label-skip = Passer
label-clear = Vider
editor-resumed = Votre brouillon, tel que vous l’avez laissé. « Vider » en commence un autre.
label-play-or-solve-it = Jouer ou résoudre
label-size-and-rules = Taille et règles
label-earlier-drafts = Brouillons précédents
lesson-progress = Réussis : { $done } sur { $needed }
lesson-learnt = Acquis : { $done } réussis
label-next-drill = Exercice suivant
label-from-the-start = Depuis le début
label-from-that-step = Depuis cette étape
label-play-puzzle-needs = Jouer une grille qui la demande
label-part-of-the-lesson = Partie de la leçon
label-worked-example = Exemple commenté
label-drills = Exercices
lessons-drills = { $done } sur { $needed } exercices
label-learnt = Acquis
label-learn-next = À apprendre ensuite
studio-bad-link = Impossible d’ouvrir ce lien : { $cause }.
studio-title = { $title } · Ninefold
label-not-found = Introuvable
label-lessons = Leçons
label-play = Jouer
print-caption = { $number }. { $grade }
print-count = { $number } par page
print-kind = Les nouvelles sont en { $kind }, comme choisi dans Nouvelle partie.
print-last-sheet = La dernière feuille imprimée, avec ses solutions
label-how-many = Combien
print-with-solutions = Solutions, sur une page à part
label-making-the-puzzles = Création des grilles…
label-solutions = Solutions
label-learn-techniques = Apprendre des techniques
watch-pause = Pause
watch-play = Lecture
watch-speed = Vitesse { $speed }×
label-try-a-4-4 = Essayer une 4×4
label-try-hard-9-9 = Essayer une 9×9 difficile
label-solving = Résolution…
label-back = Reculer
label-step = Avancer
label-validator = Validateur
label-algorithm-x = Algorithme X
label-verdict = Verdict
label-event = Événement
label-phase = Phase
label-playback = Lecture
label-reduce-first = Réduire d’abord
watch-without-reduction = Sinon, l’algorithme X fait tout le travail
