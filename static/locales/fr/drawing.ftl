pen-group = Crayon
pen-name =
    { $pen ->
        [strong] Lien fort
        [weak] Lien faible
       *[line] Trait
    }
pen-clear = Tout effacer
pen-candidate = { $digit } en { $cell }
pen-choose-start =
    { $is-line ->
        [yes] Glissez sur les cases, ou choisissez une case et une couleur.
       *[no] Glissez d’une note à l’autre, ou choisissez une case et un chiffre.
    }
pen-choose-end =
    Depuis { $start } : choisissez l’autre case et { $is-line ->
        [yes] une couleur.
       *[no] son chiffre.
    }
pen-needs-empty-cell = Un lien relie des candidats de cases vides.
spoken-pen = { $pen }. { $advice }
spoken-stroke =
    { $pen } de { $first } à { $last }, { $is-drawn ->
        [yes] tracé
       *[no] effacé
    }
