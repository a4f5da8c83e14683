keys-digit = 1–9
keys-digit-meaning = Placer un chiffre. Sur les grandes grilles, les lettres font le reste
keys-corner-note = Maj 1–9
keys-corner-note-meaning = Note de coin
keys-centre-note = Ctrl 1–9
keys-centre-note-meaning = Note centrale
keys-colour = Ctrl Maj 1–6
keys-colour-meaning = Couleur
keys-modes = Z X C V B
keys-modes-meaning = Chiffre, coin, centre, couleur ou teinte
keys-draw = N
keys-draw-meaning = Tracer des liens et des traits ; encore pour le crayon suivant
keys-next-mode = Espace
keys-next-mode-meaning = Le suivant de ces modes
keys-move = ← ↑ → ↓
keys-move-meaning = Se déplacer. Avec Maj ou Ctrl, étendre la sélection
keys-row-ends = Début Fin
keys-row-ends-meaning = Le début ou la fin de la ligne
keys-select-all = Ctrl A
keys-select-all-meaning = Tout sélectionner
keys-escape = Échap
keys-escape-meaning = Fermer l’indice, ou vider la sélection
keys-erase = Suppr
keys-erase-meaning = Effacer
keys-undo = Ctrl Z
keys-undo-meaning = Annuler
keys-redo = Ctrl Y
keys-redo-meaning = Rétablir
keys-hint = H /
keys-hint-meaning = Indice, et encore pour en savoir plus
keys-proceed = Entrée
keys-proceed-meaning = La suite de l’indice, puis l’appliquer
keys-turn = , .
keys-turn-meaning = Reculer et avancer dans une chaîne ou un pas à pas
keys-why = W
keys-why-meaning = Pourquoi ? pour la case choisie
keys-read-out = R T S
keys-read-out-meaning = Lire à voix haute la ligne, la colonne ou le bloc
keys-pause = P ?
keys-pause-meaning = Pause, ou ouvrir cette page
collection-puzzle = Grille { $number }
collection-reading = { $name } : { $label }
kind-and-clues =
    { $kind }, { $clues ->
        [one] { $clues } chiffre donné
       *[other] { $clues } chiffres donnés
    }
collection-unreadable = La grille { $number } est illisible : { $cause }.
collection-stretch = { $first }–{ $last } sur { $total }
label-paste-puzzle-link = Collez une grille ou un lien
label-open = Ouvrir
label-choose-a-file = Choisir un fichier
label-type-one-in = En saisir une
label-uses-own-symbols = Elle a ses propres symboles
open-own-symbols = Les symboles dans l’ordre, par exemple neuf lettres
open-formats = Lignes, grilles, annotations, tableurs, fichiers d’autres applications et liens de f-puzzles, SudokuMaker et SudokuWiki s’ouvrent tous. Les liens longs de SudokuPad aussi, mais pas les courts. Vous pouvez aussi en coller ou en déposer directement sur la grille.
label-earlier = Précédentes
label-later = Suivantes
collection-is-kept = Choisissez-en une à jouer. Cette liste sera gardée sur l’accueil.
collection-ambiguous = Plusieurs lectures sont possibles. La plus probable vient en premier.
label-this-puzzle = Cette grille
label-my-position-with-notes = Ma position, avec les notes
label-the-link = Le lien
label-copy = Copier
label-this-puzzle-large = Cette grille, en grand
label-print-new-ones = Une feuille de nouvelles
label-copy-a-link = Copier un lien
label-print = Imprimer
label-download = Télécharger
label-backups = Sauvegardes
label-download-a-backup = Télécharger une sauvegarde
label-restore-a-backup = Restaurer une sauvegarde
games-kept-here = Les parties ne sont gardées que dans ce navigateur. Une sauvegarde restaurée s’y ajoute.
games-kept-for-a-week = Safari efface ces parties après sept jours sans visite. Une app sur l’écran d’accueil les garde, mais démarre vide : téléchargez une sauvegarde ici, et restaurez-la là-bas.
games-kept-apart = Cette app garde ses parties à l’écart de Safari. Pour apporter les vôtres, téléchargez-y une sauvegarde et restaurez-la ici.
label-best = Record
label-median = Médiane
label-hints = Indices
label-day-streak = Série de jours
difficulty-unknown-rules =
    Ninefold ne connaît pas toutes les règles de cette grille. Il lui manque { $unknown }. Vous pouvez la jouer, mais sans indices{ $has-solution ->
        [yes] { "." } Vos chiffres sont comparés à la solution de l’auteur.
       *[no] , et seules les règles connues de Ninefold sont vérifiées.
    }
difficulty-scales = La cote est celle de l’étape la plus dure. L’effort additionne toutes les étapes. Plus ils sont élevés, plus c’est difficile.
difficulty-uses =
    { $times ->
        [1] une fois
       *[other] { $times } fois
    }
label-check = Vérifier
label-watch-the-solver = Voir le solveur
label-set-a-checkpoint = Poser un point de reprise
label-back-to-the-checkpoint = Revenir au point de reprise
label-rewind = Revenir à ma première erreur
label-restart = Recommencer
label-your-games = Vos parties
label-open-a-puzzle = Ouvrir une grille
label-share-or-print = Partager ou imprimer
label-settings = Réglages
label-keys-and-help = Touches et aide
label-get-help = Se faire aider
label-go-back = Revenir en arrière
solve-warning = « Résoudre » remplit toute la grille. « Annuler » le défait, mais la partie ne compte plus dans vos statistiques.
label-logic-only-up-to = Logique seule, jusqu’à
solve-logic-only = « Logique seule » remplit ce qu’atteignent les techniques jusqu’à ce niveau, puis s’arrête.
difficulty-none = Elle n’a pas de niveau : l’évaluation a été arrêtée, ou elle n’a pas exactement une solution.
label-grade = Niveau
label-explainer-rating = Cote Explainer
label-effort = Effort
label-techniques-needed = Techniques nécessaires
label-edit-or-diagnose = Modifier ou diagnostiquer
label-solve-this-puzzle = Résoudre cette grille ?
label-choose-a-puzzle = Choisissez une grille
label-share-export-or-print = Partager, exporter ou imprimer
label-reload = Recharger
label-dismiss = Ignorer
label-stop = Arrêter
style-name =
    { $style ->
        [classic] Classique
        [killer] Killer
        [jigsaw] Irrégulier
        [diagonal] Diagonal
        [variants] Variantes
       *[sizes] Tailles
    }
style-rules =
    { $style ->
        [classic] Chaque ligne, colonne et bloc contient 1 à 9.
        [killer] Chaque cage fait sa somme, sans doublon.
        [jigsaw] Des régions irrégulières remplacent les blocs.
        [diagonal] Chaque grande diagonale contient aussi tous les chiffres.
        [variants] Traits, points et plus encore.
       *[sizes] D’une minute à une soirée entière.
    }
new-game-needs =
    { $grade ->
        [beginner] Beaucoup de chiffres donnés, et toujours un chiffre facile.
        [easy] Le balayage suffit : rien que des singletons.
        [medium] Il faut des paires et des candidats pointants. Les notes aident.
        [hard] Il faut des motifs, comme les poissons et les ailes.
        [expert] Il faut une chaîne ou deux.
        [master] Il faut beaucoup de chaînes.
       *[extreme] Les chaînes ne suffisent pas : il faut du forçage.
    }
new-game-more = Combiner des règles, choisir des techniques
label-sort-of-puzzle = Type de grille
label-size = Taille
label-symmetric-clues = Chiffres donnés symétriques
new-game-killer-needs =
    { $grade ->
        [beginner] Quelques chiffres sont donnés, et l’addition fait le reste.
        [easy] Il faut les combinaisons de cage et la règle des 45.
        [medium] Il faut aussi des paires et des candidats pointants. Les notes aident.
       *[hard] Il faut la règle des 45 sur plusieurs cases, ou des motifs.
    }
label-start = Commencer
new-game-keeps-old = La partie en cours est gardée dans Vos parties.
new-game-known-techniques = Les nouvelles grilles ne demandent que les techniques activées.
label-automatic-candidates = Candidats automatiques
setting-candidates-detail = Montre ce que chaque case accepte. Les notes barrent alors des candidats
label-digit-first = Chiffre d’abord
setting-digit-first-detail = Choisissez un chiffre, puis touchez ses cases
label-letter-keys = Touches de lettres
setting-letter-keys-detail = Raccourcis comme H pour Indice
setting-haptics = Vibrer
setting-haptics-detail = Un petit coup par chiffre, plus quand il complète quelque chose
label-show-conflicts = Montrer les conflits
setting-conflicts-detail = Allume la ligne, la colonne ou le bloc qui répète un chiffre
setting-wrong-digits = Montrer aussitôt les chiffres faux
setting-wrong-digits-detail = Même sans conflit
setting-highlights = Allumer les unités et les chiffres identiques
setting-places = Allumer les places restantes d’un chiffre
label-show-the-timer = Afficher le chronomètre
label-use-uniqueness = Utiliser l’unicité
setting-uniqueness-detail = Les indices peuvent s’appuyer sur l’unicité de la solution
label-theme = Thème
label-entry = Saisie
label-board = Grille
help-rules = Remplissez la grille pour que chaque ligne, colonne et bloc contienne chaque chiffre une fois.
label-learn-rules-minute = Apprendre les règles en une minute
help-pointer = Glissez pour choisir plusieurs cases. Touchez deux fois une case pour placer sa seule note.
label-licences = Licences
