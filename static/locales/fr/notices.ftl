file-too-large = il dépasse { $size } Mo
file-unreadable = le navigateur n’a pas pu le lire
ask-stored-solution = « Vérifier » compare vos chiffres à la solution de l’auteur.
ask-unknown-rules = Ninefold ne connaît pas toutes les règles de cette grille : son aide pourrait être fausse.
edit-close-steps = Fermez ces étapes pour continuer à jouer.
edit-given = Ce chiffre est donné, et ne peut pas changer.
edit-choose-cell = Choisissez d’abord une case.
edit-notes-full = Toutes les cases vides ont déjà des notes.
edit-restarted = Retour au début. « Annuler » ramène votre travail.
edit-checkpoint-set = Point de reprise posé. Essayez votre idée, et revenez par le menu.
edit-at-checkpoint = Retour au point de reprise.
edit-noted = Noté : { $conclusion }
share-leaves-out = Il omet { $things }.
spoken-mode = Mode { $mode }.
job-stopped = Arrêté.
game-forked = Un autre onglet a joué cette grille autrement : les deux parties sont dans Vos parties.
worker-missing = Une partie de Ninefold n’a pas pu être chargée. Si vous êtes en ligne, il a été mis à jour : rechargez.
game-gone = elle est abîmée, ou un autre onglet l’a supprimée
opened-with-remark = { $label }.
open-refused =
    Impossible d’ouvrir { $what ->
        [game] cette partie
        [file] ce fichier
        [link] ce lien
        [backup] cette sauvegarde
       *[import] cela
    } : { $cause }. Votre partie est intacte.
opened-beside-own = Cette position est une partie à part. La vôtre est intacte, dans Vos parties.
engine-restarted = Le moteur a échoué et a été relancé. Votre partie ne risque rien : réessayez.
logic-filled =
    La logique a rempli { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }.
check-rewound = Retour juste avant votre première erreur, en { $place }.
board-solved = Résolue.
board-solved-with-head-start = Résolue, depuis une position déjà commencée.
board-won =
    Résolue en { $time }, { $hints ->
        [0] sans indice
        [1] avec un indice
       *[other] avec { $hints } indices
    }. Bravo !
board-full-with-clash = Toutes les cases sont remplies, mais des chiffres sont en conflit.
board-full-unlike-stored = Toutes les cases sont remplies, mais pas comme dans la solution de l’auteur. « Vérifier » dit combien diffèrent.
board-full-with-unknown-rules = Toutes les cases sont remplies, et aucune règle connue de Ninefold n’est enfreinte.
ask-choose-cell = Choisissez la case qui vous intrigue.
ask-about-cell = Posez une question sur la case en { $place }.
ask-more-combinations = et d’autres
ask-cage-combinations = Sa cage peut faire { $sum } avec { $ways }.
ask-can-it-be = { $cell } peut-elle valoir { $digit } ?
ask-what-goes-in = Que mettre en { $cell } ?
ask-steps-will-tell =
    { $steps ->
        [1] Une étape le dira.
       *[other] { $steps } étapes le diront.
    }
solve-unique = Résolue. « Annuler » retire la solution.
solve-multiple = Il y a plusieurs solutions, et en voici une.
solve-none = Cette grille n’a pas de solution : ses chiffres donnés ne peuvent pas tous être justes.
solve-none-with-entries = Il n’y a pas de solution avec vos chiffres, alors que la grille en a une. « Indice » peut trouver l’erreur.
solve-unknown = Le solveur a abandonné avant de savoir si cette grille a une solution.
check-missing-notes = Vos chiffres sont justes, mais il en manque un, nécessaire, dans vos notes. « Indice » montre où.
check-no-mistakes = Aucune erreur pour l’instant.
check-mistakes =
    Il y a { $count ->
        [1] une erreur
       *[other] { $count } erreurs
    }. « Indice » montre où, et le menu peut vous ramener à la première.
check-multiple = Cette grille a plusieurs solutions : aucun chiffre n’est simplement faux. « Indice » repère les impasses.
backup-nothing-new = Cette sauvegarde n’a aucun coup qui ne soit déjà ici.
backup-gained =
    La sauvegarde a apporté { $gained ->
        [1] une partie
       *[other] { $gained } parties
    }.
backup-forked =
    Les deux versions sont gardées pour { $forked ->
        [1] une partie jouée
       *[other] { $forked } parties jouées
    } autrement ici.
backup-unreadable =
    Elle a aussi { $unreadable ->
        [1] une partie
       *[other] { $unreadable } parties
    } que cette version ne sait pas lire, et met de côté.
share-loses-colours = vos couleurs
share-downloaded = Téléchargé sous le nom { $name }.
share-loses-strokes = vos liens et vos traits
share-copied = Le lien est copié.
share-link-ready = Le lien est prêt : appuyez sur Copier, ou sélectionnez-le.
unsaved-in-list = Non enregistré : le stockage est plein ou bloqué. Téléchargez une sauvegarde, ou supprimez une partie.
unsaved-in-frame = Ce navigateur ne permet pas d’enregistrer la partie ici. Vous pouvez continuer.
unsaved-game = Votre partie ne peut pas être enregistrée : le stockage est plein ou bloqué. Appuyez sur « Non enregistré » pour la garder.
backup-is-none = ce n’est pas une sauvegarde Ninefold, qui est un fichier nommé comme ninefold-backup.txt
backup-cut-short = elle est tronquée
backup-from-later = elle vient d’une version ultérieure de Ninefold, ou sa première ligne est abîmée
backup-line-damaged = la ligne { $line } est abîmée
