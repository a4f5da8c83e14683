home-continue = Continuer
home-play = Jouer
home-play-detail = Une grille vous attend
home-play-new = Commencer une partie
home-today = Grilles du jour
home-streak =
    { $days ->
        [0] Pas de série
        [1] 1 jour
       *[other] { $days } jours
    }
home-streak-name =
    { $days ->
        [0] Pas encore de série. Résolvez une grille pour en commencer une.
        [1] Une série d’un jour
       *[other] Une série de { $days } jours
    }
home-calendar = Autres jours
home-learn = Apprendre
home-learn-detail = Des règles aux réseaux
home-bring = Importer une grille
home-bring-detail = Coller, ouvrir ou saisir
home-games-detail =
    { $count ->
        [0] Aucune en cours
       *[other] { $count } en cours
    }
home-statistics-detail =
    { $count ->
        [0] Aucune résolue
        [1] 1 résolue
       *[other] { $count } résolues
    }
daily-grade =
    { $state ->
        [solved] { $grade }, résolue
        [begun] { $grade }, commencée
       *[untouched] { $grade }
    }
daily-legend = Chaque jour a une grille par niveau, la même pour tous.
daily-play-today = Jouer celle du jour : { $grade }
games-in-progress = En cours
games-finished = Terminées
games-none = Pas encore de partie. Chaque grille ouverte est gardée ici.
games-solved-in = Résolue en { $time }
games-by-solver = Remplie par le solveur
games-today = Aujourd’hui
games-yesterday = Hier
collections = Recueils
collection-title = Recueil
collection-unnamed = Grilles collées
collection-progress = Résolues : { $solved } sur { $count }
collection-next = Jouer la grille { $number }
collection-forget = Retirer ce recueil
collection-forgotten = Le recueil est retiré. Vos parties sur ses grilles sont gardées.
collection-gone = Ce recueil n’est plus gardé dans ce navigateur.
statistics-none = Finissez une grille, et vos temps apparaîtront ici.
statistics-legend = Les grilles que vous avez finies de bout en bout. Une grille ne compte pas si le solveur l’a remplie, ou si des indices en ont fait l’essentiel.
statistics-hints-in-best =
    Le meilleur temps a été fait avec { $count ->
        [1] un indice
       *[other] { $count } indices
    }.
statistics-plot-legend = Chaque point est une partie, la dernière à droite, et le trait en pointillé est votre médiane.
statistics-longest-streak = Plus longue série
statistics-no-grade = Sans niveau
daily-day =
    { $state ->
        [solved] { $date }, résolue
        [begun] { $date }, commencée
       *[untouched] { $date }
    }
label-previous-month = Mois précédent
label-next-month = Mois suivant
label-days = Jours
games-unreadable =
    { $count ->
        [1] Une autre partie est abîmée ou vient d’une version ultérieure ; elle est gardée intacte.
       *[other] { $count } autres parties sont abîmées ou viennent d’une version ultérieure ; elles sont gardées intactes.
    }
games-undelete = Récupérer { $name }
games-delete = Supprimer { $name }
games-solved = Résolue
games-filled = Remplie à { $percent } %, { $time }
games-solved-before = { $state }, déjà résolue
games-head-start = { $state }, depuis un lien ou un fichier
statistics-solved = Résolues
statistics-chart = Derniers temps : { $times }
label-show-more = Voir plus
label-deleted = Supprimée
label-delete = Supprimer
label-not-begun = Pas commencée
label-daily-puzzles = Grilles quotidiennes
label-learn-and-practise = Apprendre et s’exercer
label-statistics = Statistiques
