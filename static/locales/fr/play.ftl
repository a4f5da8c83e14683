advice-mistake = Une erreur
advice-where-to-look = Où regarder
label-hint = Indice
label-why = Pourquoi ?
label-all-steps = Toutes les étapes
label-walk-through = Pas à pas
advice-step-of = { $number } sur { $count }
advice-gives-digit = donne un chiffre
advice-group = { $technique } ({ $count })
advice-end-of-path = C’est la fin du chemin. Votre partie est comme vous l’avez laissée.
advice-choose-step = Chacune de ces étapes est possible. Choisissez-en une pour voir pourquoi.
mode-digit = Chiffre
mode-corner = Coin
mode-centre = Centre
mode-colour = Couleur
mode-tint = Teinte
mode-draw = Tracer
theme-system = Automatique
theme-light = Clair
theme-dark = Sombre
colour-name =
    { $colour ->
        [blue] bleu
        [orange] orange
        [green] vert
        [pink] rose
        [yellow] jaune
       *[grey] gris
    }
grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] diagonal
        [jigsaw] irrégulier
       *[killer] killer
    }
caption-daily = Du jour
caption-plain = Sudoku
label-previous-line = Point précédent
label-next-line = Point suivant
label-line = Point { $number }
label-fold = Replier
label-unfold = Déplier
label-previous-step = Étape précédente
label-next-step = Étape suivante
label-list = Liste
board-name = Grille de sudoku
pad-key = { $symbol }, encore { $left }
label-digit-pad = Pavé de chiffres
ask-why-not = Pourquoi pas { $symbol } ?
label-close = Fermer
label-learn-this-technique = Apprendre cette technique
label-more = Plus
label-what-settles-this-cell = Qu’est-ce qui règle cette case ?
label-apply = Appliquer
label-why-not = Pourquoi pas
spoken-advice = { $title }. { $text }
timer-name =
    { $time }, { $is-paused ->
        [yes] Reprendre
       *[no] Pause
    }
pad-colour = { $number }, { $colour }
label-resume = Reprendre
label-paused = En pause
label-open-in-ninefold = Ouvrir dans Ninefold
label-not-saved = Non enregistré
label-ninefold = Ninefold
label-zoom = Zoom
label-solve = Résoudre
label-new-game = Nouvelle partie
label-home = Accueil
label-menu = Menu
offer-bring-games = Déjà joué dans Safari ? Apportez vos parties
offer-keep-games = Safari efface les parties après une semaine d’absence. Gardez les vôtres
offer-unknown-rules = Ninefold ne connaît pas toutes les règles. Les lire
label-play-another = En jouer une autre
label-play-it-again = La rejouer
offer-introduction = Premier sudoku ? Apprenez en une minute
offer-setters-text = Lire le texte de l’auteur
label-strike = Barrer
label-kind-of-note = Type de note
label-note-colour = Couleur de la note
label-undo = Annuler
label-redo = Rétablir
label-erase = Effacer
label-notes = Notes
label-tools = Outils
label-working = Calcul…
ending-name = Votre résultat
ending-time = Votre temps
ending-new-best = Votre record
ending-next = Suivante : { $grade }
ending-next-in-collection = Grille suivante
label-share = Partager
result-solved =
    Ninefold, { $puzzle } : je l’ai résolue en { $time }, { $hints ->
        [0] sans indice
        [1] avec un indice
       *[other] avec { $hints } indices
    }.
result-streak = Cela fait { $days } jours de suite.
result-copied =
    { $is-copied ->
        [yes] Votre résultat est copié, avec un lien vers la grille.
       *[no] Le navigateur a refusé de copier votre résultat. Le menu peut afficher le lien de la grille.
    }
aid-group = Aides
aid-fill-notes = Remplir les notes
aid-automatic = Notes auto
aid-pairs = Plus que deux
aid-lit = Le { $symbol } est allumé
aid-sums = Sommes
sums-choose-cell = Choisissez une cage, ou glissez sur plusieurs.
sums-cage = { $sum } =
sums-how-to-cross-off = Touchez-en une pour la rayer.
sums-cross-off = Rayer { $digits }
sums-selection =
    Sélection : { $sum }{ $cells ->
        [0] { "" }
        [1] { " et une autre case" }
       *[other] { " " }et { $cells } autres cases
    }
spoken-lit =
    { $is-lit ->
        [yes] Les places du { $symbol } sont allumées. Pour le placer, choisissez d’abord une case vide.
       *[no] Le { $symbol } n’est plus allumé.
    }
