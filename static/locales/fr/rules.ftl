anti-king-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } règle anti-roi
anti-king-meaning = Des cases qui se touchent par un coin ont des chiffres différents.
anti-knight-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } règle anti-cavalier
anti-knight-meaning = Des cases à un saut de cavalier ont des chiffres différents.
arrow-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } flèche de { $first } à { $last }
arrow-meaning =
    Les chiffres d’une flèche ont pour somme { $bulb ->
        [1] le chiffre de son cercle.
       *[other] le nombre de sa capsule, lu depuis la gauche ou le haut.
    }
between-name =
    { FORM() ->
        [de] du
       *[plain] le
    } trait entre-deux de { $first } à { $last }
between-meaning = Les chiffres d’un trait entre deux cercles sont strictement compris entre ceux des cercles.
clone-name =
    { FORM() ->
        [de] du
       *[plain] le
    } clone de { $first } en { $last }
clone-meaning = Les cases correspondantes de formes clonées ont le même chiffre.
difference-name =
    { FORM() ->
        [de] du
       *[plain] le
    } point blanc entre { $first } et { $second }
difference-meaning =
    Des chiffres reliés par un point blanc { $value ->
        [1] se suivent.
       *[other] marqué { $value } diffèrent de { $value }.
    }
digits-name =
    { $parity ->
        [odd] { FORM() ->
            [de] du
           *[plain] le
        } cercle impair
        [even] { FORM() ->
            [de] du
           *[plain] le
        } carré pair
       *[mixed] { FORM() ->
            [de] de la
           *[plain] la
        } liste de chiffres
    } en { $cell }
digits-meaning =
    { $parity ->
        [odd] Un cercle gris contient un chiffre impair.
        [even] Un carré gris contient un chiffre pair.
       *[mixed] Une case marquée { $digits } contient l’un de ceux-là.
    }
disjoint-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } règle des groupes disjoints
disjoint-meaning = Aucun chiffre n’occupe la même position dans deux blocs.
entropic-name =
    { FORM() ->
        [de] du
       *[plain] le
    } trait { $form ->
        [parity] de parité
        [modular] modulaire
       *[entropic] entropique
    } en { $cell }
entropic-meaning =
    { $form ->
        [parity] Pairs et impairs alternent le long d’un trait rouge.
        [modular] Sur un trait turquoise, { $count } cases qui se suivent prennent un chiffre dans chaque groupe : { $groups }.
       *[entropic] Sur un trait pêche, { $count } cases qui se suivent prennent un chiffre dans chaque groupe : { $groups }.
    }
greater-name =
    { FORM() ->
        [de] du
       *[plain] le
    } { $others ->
        [1] signe entre { $cell } et { $other }
       *[other] maximum en { $cell }
    }
greater-meaning = Une case grise dont les signes pointent vers l’extérieur est plus grande que chaque voisine visée.
less-name =
    { FORM() ->
        [de] du
       *[plain] le
    } { $others ->
        [1] signe entre { $cell } et { $other }
       *[other] minimum en { $cell }
    }
less-meaning = Une case grise dont les signes pointent vers l’intérieur est plus petite que chaque voisine d’où ils partent.
sign-meaning = Un signe entre deux cases pointe vers le plus petit chiffre.
index-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } { $form ->
        [cells] case index { $cell }
       *[room] chambre numérotée #{ $value } près de { $cell }
    }
index-meaning =
    { $form ->
        [cells] Le chiffre en { $pointer } dit à quel rang, de { $first } à { $last }, se trouve le { $value }.
        [row] Le chiffre d’une case rouge dit dans quelle colonne sa ligne contient le numéro de colonne de cette case rouge.
        [column] Le chiffre d’une case bleue dit dans quelle ligne sa colonne contient le numéro de ligne de cette case bleue.
       *[room] Le premier chiffre près d’une indication avec # dit à combien de cases, depuis ce côté, se trouve le chiffre indiqué.
    }
lockout-name =
    { FORM() ->
        [de] du
       *[plain] le
    } trait d’exclusion de { $first } à { $last }
lockout-meaning = Les losanges aux bouts d’un trait diffèrent d’au moins { $value }, et chaque chiffre du trait est plus petit que les deux ou plus grand que les deux.
negative-name =
    { FORM() ->
        [de] { "de " }
       *[plain] { "" }
    }l’interdiction { $of ->
        [difference] d’une différence
        [ratio] d’un rapport
       *[sum] d’une somme
    } de { $value }
negative-meaning =
    Des cases qui ont un bord commun { $of ->
        [difference] ne diffèrent jamais de { $value }.
        [ratio] n’ont jamais un chiffre valant { $value } fois l’autre.
       *[sum] ne font jamais { $value }.
    }
negative-unmarked-meaning =
    Des cases qui ont un bord commun sans marque { $of ->
        [difference] ne diffèrent jamais de { $value }.
        [ratio] n’ont jamais un chiffre valant { $value } fois l’autre.
       *[sum] ne font jamais { $value }.
    }
palindrome-name =
    { FORM() ->
        [de] du
       *[plain] le
    } palindrome en { $cell }
palindrome-meaning = Un trait gris barré à chaque bout se lit de même dans les deux sens.
quadruple-name =
    { FORM() ->
        [de] du
       *[plain] le
    } cercle de { $digits } près de { $cell }
quadruple-meaning = Chaque chiffre d’un cercle va dans l’une des cases que le cercle touche.
ratio-name =
    { FORM() ->
        [de] du
       *[plain] le
    } point noir entre { $first } et { $second }
ratio-meaning =
    De deux chiffres reliés par un point noir{ $value ->
        [2] , l’un est le double de l’autre.
       *[other] { " " }marqué { $value }, l’un vaut { $value } fois l’autre.
    }
region-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } { $is-diagonal ->
        [yes] diagonale passant par { $cell }
       *[no] région ombrée en { $cell }
    }
region-meaning =
    { $is-diagonal ->
        [yes] Une diagonale marquée contient chaque chiffre une fois.
       *[no] Une région ombrée contient chaque chiffre une fois.
    }
region-sum-name =
    { FORM() ->
        [de] du
       *[plain] le
    } trait à sommes égales en { $cell }
region-sum-meaning = Les bords des blocs coupent un trait bleu en tronçons de même somme.
renban-name =
    { FORM() ->
        [de] du
       *[plain] le
    } trait renban en { $cell }
renban-meaning = Les chiffres d’un trait violet sont tous différents et forment une suite sans trou, dans un ordre quelconque.
rule-line =
    { $is-row ->
        [yes] la ligne { $number }
       *[no] la colonne { $number }
    }
sandwich-name =
    { FORM() ->
        [de] du
       *[plain] le
    } sandwich de { $value } dans { $line }
sandwich-meaning = Un simple nombre à l’extérieur est la somme des chiffres entre le 1 et le { $highest } de sa ligne ou de sa colonne.
skyscraper-name =
    { FORM() ->
        [de] du
       *[plain] le
    } gratte-ciel { $value } près de { $cell }
skyscraper-meaning = Un nombre encadré à l’extérieur compte les chiffres plus grands que tous ceux qui les précèdent, vus de ce côté.
sum-name =
    { $form ->
        [v] { FORM() ->
            [de] du
           *[plain] le
        } V entre { $first } et { $last }
        [x] { FORM() ->
            [de] du
           *[plain] le
        } X entre { $first } et { $last }
        [diagonal] { FORM() ->
            [de] de la
           *[plain] la
        } diagonale de somme { $value } depuis { $first }
       *[cells] { FORM() ->
            [de] de la
           *[plain] la
        } somme de { $value } en { $first }
    }
sum-meaning =
    { $form ->
        [v] Des chiffres reliés par un V font 5.
        [x] Des chiffres reliés par un X font 10.
        [edge] Des chiffres reliés par un { $value } font { $value }.
        [diagonal] Un nombre à l’extérieur avec une petite flèche est la somme de la diagonale qu’il désigne. Des chiffres peuvent s’y répéter.
       *[cells] Les chiffres d’un trait en pointillé ont pour somme le nombre à son départ, et peuvent se répéter.
    }
thermo-name =
    { FORM() ->
        [de] du
       *[plain] le
    } thermomètre en { $cell }
thermo-meaning = Les chiffres montent le long d’un thermomètre, depuis son bulbe.
thermo-slow-meaning = Les chiffres ne descendent jamais le long d’un thermomètre fin, depuis son bulbe.
whisper-name =
    { FORM() ->
        [de] du
       *[plain] le
    } trait chuchoté en { $cell }
whisper-meaning = Les voisins sur un trait chuchoté diffèrent d’au moins { $value }.
x-sum-name =
    { FORM() ->
        [de] de la
       *[plain] la
    } somme X de { $value } près de { $cell }
x-sum-meaning = Un nombre cerclé à l’extérieur est la somme des X premiers chiffres de ce côté, X étant le premier.
zipper-name =
    { FORM() ->
        [de] du
       *[plain] le
    } trait zip en { $cell }
zipper-meaning = Sur un trait lilas, deux chiffres à égale distance du nœud font toujours la même somme : le chiffre du nœud, s’il y en a un.
family-rule = Règles
technique-listed-digits = Pairs, impairs et chiffres listés
technique-rule-pair = Paire liée
technique-thermo-room = Marge d’un thermomètre
technique-rule-sum = Minimum et maximum
technique-whisper-gap = Écarts du chuchotement
technique-renban-run = Suites renban
technique-quadruple-digits = Chiffres d’un cercle
technique-line-ends = Bouts d’un trait
technique-line-groups = Groupes en alternance
technique-index-place = Indexation
technique-outside-clue = Indication extérieure
technique-rule-pointing = Règle pointante
technique-rule-fillings = Peu de remplissages
technique-rule-claiming = Chiffre confiné à une règle
technique-house-sum = Sommes de lignes et de blocs
technique-joined-sums = Sommes combinées
technique-rule-candidates = Aucun remplissage
technique-two-rules = Deux règles à la fois
technique-rule-chain = Chaîne à travers les règles
phrase-peers-set = un ensemble où { $rule } interdit les doublons
phrase-kind-place =
    { FORM() ->
        [de] du
       *[plain] le
    } groupe
phrase-place-in-boxes =
    { FORM() ->
        [de] du
       *[plain] le
    } groupe des cases { $number } de chaque bloc
rule-in-json = règle { $number } : { $cause }
rule-without-kind = elle n’indique pas de « kind »
rule-field-missing = « { $kind } » demande « { $field } »
rule-field-wrong = « { $field } » doit être { $wanted }
rule-wants-flag = true ou false
rule-wants-number = un entier valable
rule-wants-digits = une liste de chiffres
rule-wants-groups = des listes qui se partagent les chiffres de 1 à { $size }
rule-wants-pairs = une liste de paires de cases
rule-cell-unknown = « { $name } » n’est pas une case d’une grille { $size }×{ $size }
offer-listed-rules = Lire les règles de cette grille
rule-lesson = Comment utiliser cette règle
spoken-rule = case { $number } { FORM($rule, "de") }
replay-rule-slack = laisser de côté des candidats que { $rule } sépare
replay-rule-need = { $rule } permet au plus un de certains candidats
replay-rule-checked =
    Avec ces chiffres donnés, il est { $is-broken ->
        [yes] impossible
       *[no] encore possible
    } de respecter { $rule }.
generate-no-rules = « { $technique } » ne peut pas être demandé. Demandez une variante qui l’utilise.
generate-listed-size = Les traits, les points et les autres règles sont créés sur des grilles jusqu’à { $most }×{ $most }.
generate-no-windows = Une grille { $size }×{ $size } n’a pas la place pour les fenêtres d’un Windoku : choisissez 4 ou 9.
label-rules = Règles
label-variant = Variante
daily-variant = Variante : { $name }
variant-name =
    { $variant ->
        [thermo] Thermo
        [arrow] Flèche
        [kropki] Kropki
        [xv] XV
        [whisper] Chuchoté
        [renban] Renban
        [sandwich] Sandwich
        [anti-knight] Anti-cavalier
       *[windoku] Windoku
    }
kind-listed =
    { $variant ->
        [thermo] thermo
        [arrow] flèche
        [kropki] Kropki
        [xv] XV
        [whisper] chuchoté
        [renban] renban
        [sandwich] sandwich
        [anti-knight] anti-cavalier
        [windoku] windoku
       *[other] variante
    }
variant-rules =
    { $variant ->
        [thermo] Les chiffres montent le long d’un thermomètre, depuis son bulbe.
        [arrow] Les chiffres d’une flèche ont son cercle pour somme.
        [kropki] Un point blanc relie des chiffres qui se suivent, un point noir un chiffre et son double.
        [xv] Les chiffres autour d’un X font 10, et autour d’un V, 5.
        [whisper] Les voisins sur un trait vert diffèrent d’au moins 5.
        [renban] Un trait violet porte une suite de chiffres, dans le désordre.
        [sandwich] Un nombre à l’extérieur est la somme entre le 1 et le 9.
        [anti-knight] Des cases à un saut de cavalier diffèrent.
       *[windoku] Chacune des quatre fenêtres ombrées contient aussi tous les chiffres.
    }
new-game-variant-needs =
    { $grade ->
        [easy] Des singletons, et ce que chaque indication dit à elle seule.
        [medium] Aussi des paires, des triplets et des chiffres qu’une indication doit contenir.
       *[hard] Aussi des sommes de lignes et de blocs entiers, ou des poissons et des ailes.
    }
