reason-dash = –
reason-or-else = { ", ou en " }
reason-here = Ici, { $facts }.
reason-only-left = Parmi les candidats de { $cell }, il ne reste que le { $digit }.
phrase-are =
    { $cells ->
        [1] { $cells } vaut { $digits }
       *[other] { $cells } valent chacune { $digits }
    }
reason-white-dot =
    À cause du point blanc, { $cells } { $value ->
        [1] se suivent.
       *[other] diffèrent de { $value }.
    }
reason-black-dot =
    À cause du point noir, entre { $cells }, l’une vaut { $value ->
        [2] le double de l’autre.
       *[other] { $value } fois l’autre.
    }
reason-pair-sum = { $cells } font { $value } à elles deux.
reason-sign = { $larger } est plus grande que { $smaller }.
reason-clones = { $cells } sont des clones : elles ont le même chiffre.
reason-mirrored = { $cells } sont à égale distance des bouts du palindrome : elles ont le même chiffre.
reason-whisper-pair = { $cells } sont voisines sur le trait chuchoté : elles diffèrent d’au moins { $value }.
reason-only-pairs = Elles ne peuvent être que { $pairs }, dans un sens ou dans l’autre.
reason-neither = { $from } ne vaut pas { FORM($digits, "neg") }, donc { $to } non plus.
reason-no-partner = Aucun chiffre de { $from } n’irait avec { $digits } en { $to }.
reason-pair-gives = { $from } vaut { $held }, donc { $to } vaut { $given }.
reason-pair-needs = Pour que { $to } vaille { $lost }, { $from } devrait valoir { $needed }, ce qui est impossible.
reason-banned =
    { $cell } vaut { $held }, donc { $held ->
        [1] { "" }
        [2] { "dans les deux cas " }
       *[other] { "dans tous les cas " }
    }aucun { $lost } ne peut se trouver de l’autre côté d’un tel bord.
reason-thermo-way =
    { $is-highest ->
        [yes] De la pointe { FORM($rule, "de") } à son bulbe, les chiffres { $is-slow ->
            [yes] ne montent jamais.
           *[no] descendent.
        }
       *[no] Du bulbe { FORM($rule, "de") } à sa pointe, les chiffres { $is-slow ->
            [yes] ne descendent jamais.
           *[no] montent.
        }
    }
reason-thermo-run =
    Au plus { $is-highest ->
        [yes] haut
       *[no] bas
    }, { $cells } valent { $digits }.
reason-whisper-middle = Aucun chiffre n’est à { $value } ou plus de { $digits }.
reason-whisper-only = le { $digit } ne peut côtoyer que le { $neighbour }
reason-whisper-flanked =
    { $count ->
        [1] Les voisines de { $cells } sur le trait se voient : elles ne peuvent pas avoir toutes deux ce chiffre.
       *[other] { $cells } sont chacune entre deux cases qui se voient, et celles-ci ne peuvent pas avoir toutes deux ce chiffre.
    }
reason-whisper-turns = Les voisines sur le trait diffèrent d’au moins { $value } : les chiffres bas ({ $low }) et hauts ({ $high }) alternent donc.
reason-whisper-known =
    { $cell } vaut { $digits }, ce qui est { $is-low ->
        [yes] bas
       *[no] haut
    }, et cela décide de chaque case du trait.
reason-renban = Les chiffres { FORM($rule, "de") } forment une suite de { $length } chiffres consécutifs.
reason-renban-repeat = Aucun chiffre ne se répète sur { $rule }, qui a déjà { $digits }.
reason-renban-lacks = aucune case du trait ne peut valoir { $digits }
reason-renban-runs = La suite est donc { $runs }.
reason-renban-digits = Une suite ne peut donc utiliser que { $digits }.
reason-renban-place = Il y faut le { $digit }, et seule { $cell } peut le prendre.
reason-quadruple-place =
    Il faut encore aux cases autour { FORM($rule, "de") } { $count ->
        [1] le { $digit }, qui ne va qu’en { $cells }.
       *[other] le { $digit } dans { $count } cases, et il ne va qu’en { $cells }.
    }
reason-quadruple-full = Il faut encore { $digits } aux cases autour { FORM($rule, "de") }. Ils ne vont qu’en { $cells }, qui n’ont donc rien d’autre.
reason-quadruple-holds = Il faut le { $digit } aux cases autour { FORM($rule, "de") }, et il ne peut être qu’en { $cells }.
reason-end-no-room =
    Si { $end } valait { $digits }, aucun chiffre restant en { $other } ne laisserait de place pour { $different ->
        [0] cela.
        [1] les chiffres du trait.
       *[other] les { $different } chiffres différents qu’il faut au trait.
    }
reason-ends-leave = { $one }, et { $other }. Il ne reste au trait que { $digits }.
reason-group-known =
    { $is-in ->
        [yes] { $cell } est du groupe { $group }. De même pour chaque case à un multiple de { $period } pas sur le trait, et aucune autre.
       *[no] { $cell } ne peut pas valoir { $group }. Une case à un multiple de { $period } pas sur le trait non plus, car elle est du même groupe.
    }
reason-group-home = Parmi { $cells }, seule { $home } peut valoir { $group }.
reason-index = Le chiffre en { $pointer } dit à quel rang est le { $sought }, en comptant de { $first } à { $last }.
reason-index-closed = Le { $sought } ne peut pas aller en { $cells }, donc { $pointer } ne vaut pas { FORM($digits, "neg") }.
reason-index-itself = Si { $pointer } valait { $digits }, la case qu’elle désigne ne pourrait pas valoir { $sought }.
reason-index-points = { $pointer } vaut { $held }, donc le { $sought } est en { $cells }.
reason-index-misses = { $pointer } ne vaut pas { FORM($places, "neg") }, donc le { $sought } n’est pas en { $cells }.
reason-sandwich-lone = Les chiffres entre { $crusts } font { $sum } : il n’y en a donc qu’un.
reason-sandwich-empty = Il n’y a rien entre { $crusts } : ils sont côte à côte.
reason-sandwich-ways = Les chiffres entre { $crusts } font { $sum }, ce qui ne peut être que { $ways }.
reason-sandwich-lengths = Les chiffres entre { $crusts } font { $sum }, ce qui prend de { $fewest } à { $most } cases.
reason-sandwich-layouts = Vu ce que les cases acceptent, { $crusts } ne peuvent être qu’en { $layouts }.
reason-sandwich-places = Vu ce que les cases acceptent, { $crusts } ne vont qu’aux places marquées, parmi { $cells }.
reason-sandwich-case =
    { $cases ->
        [1] Donc { $filling }.
       *[other] Une possibilité : { $filling }.
    }
reason-cells-make =
    { $count ->
        [0] aucune autre case ne compte
        [1] { $cells } vaut { $sum }
       *[other] { $cells } font { $sum }
    }
reason-cells-are = { $cells } font { $ways }
reason-outside-left =
    { $cases ->
        [1] Le reste de la rangée prend les autres chiffres.
       *[other] Le reste de la rangée prend les autres chiffres, et seul reste ce qui convient à l’un de ces cas.
    }
reason-x-sum = { $first } dit combien de cases, elle comprise, font { $sum }.
reason-x-sum-counts = Si elle valait { $digits }, autant de cases ne pourraient pas faire { $sum } avec leurs candidats.
reason-x-sum-case =
    { $cases ->
        [1] Elle vaut { $count }, donc { $filling }.
       *[other] Si elle vaut { $count }, { $filling }.
    }
reason-skyscraper =
    { $seen ->
        [1] On n’en voit qu’un : le premier est le plus grand.
       *[other] Pour qu’on puisse en voir { $seen }, le premier vaut au plus { $first }, et chaque case suivante au plus un de plus.
    }
reason-times = { $weight }×{ $term }
reason-equation-so = { $whole }, donc { $open }
reason-sum-stated =
    { $kind ->
        [arrow] Les chiffres { FORM($rule, "de") } ont son cercle pour somme : { $equation }.
        [zipper] Sur { $rule }, les cases à égale distance du nœud font la même somme : { $equation }.
        [region-sum] Dans chaque bloc, { $rule } a la même somme : { $equation }.
       *[other] D’après { $rule }, { $equation }.
    }
reason-side-bound =
    { $side } vaut au { $is-most ->
        [yes] plus { $worked }, donc { $other } vaut au plus
       *[no] moins { $worked }, donc { $other } vaut au moins
    } { $bound }.
reason-rest-bound =
    { $rest } vaut au { $is-cap ->
        [yes] moins { $worked }, donc { $cell } vaut au plus
       *[no] plus { $worked }, donc { $cell } vaut au moins
    } { $bound }.
reason-each-bound =
    Pour { $cells }, { $count ->
        [1] l’autre vaut
       *[other] les { $count } autres font
    } au { $is-cap ->
        [yes] moins { $worked }, donc elle vaut au plus
       *[no] plus { $worked }, donc elle vaut au moins
    } { $bound }.
reason-spare =
    { $side } vaut au { $is-cap ->
        [yes] moins
       *[no] plus
    } { $worked }. { $spare ->
        [0] Il ne reste aucune marge : aucune case ne peut s’en écarter.
       *[other] Il ne reste qu’une marge de { $spare }, et chaque candidat retiré en demanderait plus.
    }
reason-others-give = Vu les chiffres possibles en { $cells }, { $cell } vaut { $digits }.
reason-gap = Si { $cell } valait { $digit }, il faudrait { $equation }, ce que les autres cases ne peuvent pas faire.
reason-houses-pattern = Retranchez-en les sommes marquées.
reason-houses-rest = Sans les chiffres déjà placés, les cases vides font { $whole } − { $placed } = { $rest }.
reason-joined-pattern = Prenez leurs sommes ensemble.
reason-leftover =
    { $is-joined ->
        [yes] Ensemble, elles donnent { $equation }.
       *[no] Il reste { $equation }.
    }
reason-fillings =
    { $count ->
        [1] Donc { $cells } ne peut valoir que { $ways }.
       *[other] Avec leurs candidats, { $cells }, dans cet ordre, ne peuvent être que { $ways }.
    }
reason-fillings-in-any-order = Avec leurs candidats, { $cells } ne peuvent être que { $ways }, dans un ordre quelconque.
reason-both = Un même remplissage doit respecter { $rules }.
reason-no-filling =
    Les candidats retirés n’entrent dans aucun remplissage { $count ->
        [1] { FORM($rules, "de") },
       *[other] { FORM($rules, "de") } à la fois,
    } vu ce que les autres cases acceptent.
reason-each-holds = Dans chacun de ces cas, le { $digit } est en { $cells }.
reason-needs = Vu ce que ses cases acceptent, tout remplissage { FORM($rule, "de") } a son { $digit } en { $cells }.
reason-claimed = Dans { $house }, le { $digit } ne va qu’en { $cells }.
reason-left-with = Les candidats retirés n’entrent dans aucun remplissage { FORM($rule, "de") } qui a le { $digit } à cet endroit.
reason-chain-pattern = Une chaîne passe par les règles. Voyez ce qui arrive si { $claim }.
reason-chain-first = Si { $claim }, alors { $clause }.
reason-chain-back = Cela exclut le chiffre dont la chaîne est partie, donc { $denial }.
reason-cause = { $gone }, donc{ " " }
rule-forces = { $cause }d’après { $rule }, { $outcome }
rule-cannot-be-met = { $cause }il est impossible de respecter { $rule }
