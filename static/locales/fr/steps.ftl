step-look-at = Regardez { $houses }.
step-look-for = Regardez où le { $digit } peut aller dans { $houses }.
step-goes-in = Le { $digit } va { FORM($place, "en") }.
step-claim = { CAPITAL($claim) }.
step-remove = Retirez { $digits } de { $count } cases.
step-remove-marked = Retirez les candidats barrés de { $count } cases.
step-remove-in-house = Retirez { $digits } de { $count } cases { FORM($house, "de") }.
step-remove-from = Retirez le { $digit } de { $cells }.
step-left-as-shown = Il ne reste dans ces { $count } cases que les chiffres affichés.
step-opens-cell = Il ne reste alors qu’un chiffre en { $place }.
step-opens-place = Il ne reste alors qu’une place pour le { $digit } dans { $house } : { $place }.
step-opens-more = Cela livre un autre chiffre dans { $house }.
step-fits-only = Dans { $house }, le { $digit } ne va que dans { $cells }.
step-either-way = Dans les deux cas, { $denial }.
step-whichever = Quel que soit le cas, { $denial }.
step-every-case = Donc, dans tous les cas, { $denial }.
step-sees-them = Aucune case qui voit toutes ces cases ne peut valoir { $digits }.
step-sees-places =
    { $count ->
        [1] Une case qui y voit tous les { $digits } ne peut pas valoir { FORM($digits, "neg") }.
       *[other] Une case qui y voit toutes les places d’un chiffre ne peut pas avoir ce chiffre.
    }
step-sees-both =
    { $cells } { $cells ->
        [1] voit les deux, et ne peut
       *[other] voient les deux, et ne peuvent
    } valoir ni l’un ni l’autre.
step-full-house-pattern = Une seule case est vide dans { $house }. Quel chiffre manque ?
step-full-house = Toutes les autres cases { FORM($house, "de") } sont remplies.
step-full-house-lacks = Le seul chiffre qui manque est le { $digit }.
step-hidden-single-pattern = Il n’y a qu’une place pour le { $digit } dans { $house }.
step-house-needs = Il faut un { $digit } dans { $house }.
step-hidden-single-earlier = Il a déjà été exclu pour { $cells }.
step-hidden-single-blocked = Chacune de ses autres cases vides voit { $blockers }.
step-hidden-single-last = Il ne reste aucune autre case vide.
step-naked-single-pattern = Un seul chiffre va encore { FORM($cell, "en") }.
step-naked-single-house = { CAPITAL($kind) } a déjà { $digits }.
step-naked-single-unit = Elle voit { $digits } dans { $unit }.
step-naked-single-earlier = On sait déjà qu’elle ne vaut pas { FORM($digits, "neg") }.
step-only-left = Il ne reste que le { $digit }.
step-cage-last-pattern = Une seule case est vide dans { $cage }. Que reste-t-il de sa somme ?
step-cage-last = La dernière case { FORM($cage, "de") } vaut { $sum }.
step-cage-sum = Les { $count } cases vides { FORM($cage, "de") } font { $sum }.
step-plain-pattern =
    Quels chiffres peuvent faire { $cages ->
        [1] cette somme en autant de cases
       *[other] ces sommes dans ces cases
    } ? Aucun ne se répète dans une cage.
step-plain-make = { $sum } en { $count } cases peut se faire de bien des façons
step-plain-is = { $sum } en { $count } cases, c’est { $combinations }
step-plain-never = { $sum } en { $count } cases n’utilise jamais { $digits }
step-plain-at = En { $cell }, { $ways }.
step-plain-blocked = Chaque case vide de cette cage voit { $blocked }, ce qui laisse { $combinations }.
step-plain-blocked-digits = Chaque case vide de cette cage voit { $blocked }, ce qui laisse des combinaisons n’utilisant que { $digits }.
step-plain-cell = Parmi eux, { $cell } ne peut pas valoir { FORM($gone, "neg") } : elle ne garde que le { $digit }.
step-plain-each = Une case ne garde pas un chiffre qu’elle voit, ou qu’elle a déjà perdu.
step-plain-holds = Il n’y a plus de place dans { $cage } que pour { $digits }.
step-sum-only = Ce ne peut être que { $combinations }.
step-sum-without = Aucune ne peut valoir { $missing }, c’est donc { $combinations }.
step-sum-least =
    { $others } { $others ->
        [1] vaut
       *[other] font
    } au moins { $least }, donc { $cell } vaut au plus { $limit }.
step-sum-most =
    { $others } { $others ->
        [1] vaut
       *[other] font
    } au plus { $most }, donc { $cell } vaut au moins { $limit }.
step-sum-gap =
    Pour que { $cell } vaille { $digits }, { $others } { $others ->
        [1] devrait valoir
       *[other] devraient faire
    } { $sums }, ce qui est impossible.
step-sum-repeats =
    Pour que { $cell } vaille { $digits }, { $others } { $others ->
        [1] devrait aussi valoir { $sums }
       *[other] devraient faire { $sums }, ce qui obligerait à répéter ce chiffre
    }.
step-cage-ways = Avec leurs candidats, ce ne peut être que { $combinations }.
step-cage-holds = La cage doit donc contenir { $digits }.
step-cage-needs = Avec leurs candidats, toutes les combinaisons utilisent { $digits }.
step-cage-claiming = Dans { $house }, le { $digit } ne va que dans la cage : elle le contient donc.
step-cage-ways-with =
    Avec le { $digit }{ $is-plain ->
        [yes] { "" }
       *[no] { " et leurs candidats" }
    }, ce ne peut être que { $combinations }.
step-cage-left-with = Avec le { $digit }, aucun autre candidat n’aide à faire cette somme.
step-houses-total =
    Les chiffres { FORM($houses, "de") } font { $count ->
        [1] { $each }
       *[other] { $count } × { $each } = { $total }
    }.
step-leftover-pattern = Quelle part en revient aux cages ?
step-cages-total = Le total { FORM($cages, "de") } est { $sum }.
step-with-inside = Avec { $cells }, cela fait { $sum }.
step-without-outside = Sans { $cells }, à l’extérieur, cela fait { $sum }.
step-innies = Il reste { $sum } pour { $cells }.
step-outies = L’excédent de { $sum } est dans { $cells }, à l’extérieur.
step-confined = Elles sont toutes dans { $house }, dont le { $digit } est donc l’une d’elles.
step-naked-subset-pattern = Dans { $house }, { $cells } ne peuvent valoir que { $digits }.
step-naked-subset = Il faut à ces { $count } cases { $count } chiffres différents : elles accaparent { $digits }.
step-hidden-subset-pattern = Dans { $house }, { $digits } ne vont qu’en { $cells }.
step-hidden-subset = Ces { $count } chiffres remplissent ces { $count } cases, sans laisser de place à aucun autre.
step-fish-needs =
    { $base-kind ->
        [rows] Il faut un { $digit } à chacune de ces { $count } lignes, dans { $count } colonnes différentes.
       *[columns] Il faut un { $digit } à chacune de ces { $count } colonnes, dans { $count } lignes différentes.
    }
step-fish-supplies =
    { $base-kind ->
        [rows] Chacune de ces colonnes a donc son { $digit } dans l’une de ces lignes, et nulle part ailleurs.
       *[columns] Chacune de ces lignes a donc son { $digit } dans l’une de ces colonnes, et nulle part ailleurs.
    }
step-finned-fish = Dans { $bases }, le { $digit } ne va que dans { $covers }, ou dans la nageoire { $fin }.
step-without-fin = Si la nageoire n’a pas de { $digit }, il en faut { $count } dans { $bases }, tous dans { $covers }.
step-covers-used =
    Cela occupe ces { $count } { $base-kind ->
        [rows] colonnes
       *[columns] lignes
    }, et ne laisse pas de { $digit } pour { $cells }.
step-with-fin = Si au contraire la nageoire a le { $digit }, elle voit { $cells }.
step-two-ends = Dans { $house }, le { $digit } est en { $near } ou en { $far }.
step-bases-meet =
    Les { $end ->
        [knot] nœuds
       *[base] bases
    } partagent { $house }, et ne valent donc pas { $digit } en même temps.
step-one-tip =
    L’un des deux { $end ->
        [roof] toits
       *[tip] bouts
    } vaut donc { $digit }.
step-empty-rectangle = Dans { $block }, le { $digit } ne va que dans { $one } ou dans { $other }.
step-empty-rectangle-turn = Si { $claim }, le { $digit } { FORM($block, "de") } est dans { $line }.
step-pivot = Le pivot { $cell } vaut { $digits }.
step-pincers = Il voit les pinces, { $cells }.
step-pincer-case = S’il vaut { $digit }, la pince { $claim }.
step-pivot-itself = Ou bien il vaut lui-même { $digit }.
step-wing-seen =
    { $cases ->
        [2] Dans les deux cas
       *[other] Dans tous les cas
    }, { $cells } { $cells ->
        [1] voit ce { $digit }, et ne vaut
       *[other] voient ce { $digit }, et ne valent
    } donc pas { $digit }.
step-wings = Les ailes { $cells } valent chacune { $digits }.
step-wing-case = Si { $cause }, l’aile { $claim }.
step-remote-pair-cells = { $cells } valent chacune { $digits }.
step-remote-pair-alternates = Chacune voit la suivante, donc les deux chiffres alternent.
step-remote-pair-ends = Les bouts, { $cells }, se partagent donc { $digits }.
step-coloring-links = Chaque trait plein relie les deux seules places du { $digit } dans { $houses }.
step-coloring-choice = Coloriez leurs bouts en alternance : chaque { $one } vaut { $digit }, ou bien chaque { $other }.
step-coloring-meet = { $cells } se voient, donc la couleur { $colours } est fausse.
step-coloring-false = Donc aucun { $colour } ne vaut { $digit }.
step-coloring-one-true = La couleur { $colours } est vraie, donc { $cells } vaut { $digit }.
step-coloring-caught = L’une comme l’autre voit { $own }, de couleur { $colour }.
step-rectangle-swap = Si { $cells } n’avaient que { $digits }, les deux pourraient s’échanger : une seconde solution.
step-rectangle-way-out = La grille n’en a qu’une, donc un coin prend un autre chiffre.
step-rectangle-only = Ce n’est possible qu’en { $cells }.
step-rectangle-one-digit = Ce ne peut être que le { $digit } en { $cells }.
step-rectangle-subset = Avec { $partners }, ce coin accapare { $digits } dans { $house }.
step-rectangle-locked = L’une de ces deux cases est le { $digit } { FORM($house, "de") }, qui ne va nulle part ailleurs.
step-rectangle-other = L’autre prend donc le chiffre en plus, et aucune ne vaut { $other }.
step-rectangle-confines = Dans { $houses }, le { $digit } ne va que dans les coins.
step-rectangle-x-wing = Si l’une de ces deux cases valait { $digit }, l’autre aussi, et aucun coin ne prendrait un autre chiffre.
step-hidden-rectangle = Si { $corner } valait { $other }, { $sides } vaudraient toutes deux { $digit }.
step-hidden-rectangle-last = Alors { $opposite } vaudrait { $other }, et aucun coin n’aurait un autre chiffre.
step-avoidable-rectangle = Aucune n’est donnée, et seule { $cell } est encore vide.
step-bug-pattern = Chaque case vide a deux candidats, mais { $cell } en a trois.
step-bug-without = Sans son { $digit }, chaque candidat aurait exactement deux places dans chaque unité.
step-bug-swap = Prendre l’autre chiffre dans chaque case donnerait alors une seconde solution.
step-bug-needed = La grille n’en a qu’une, donc le { $digit } est vrai.
step-chain-pattern = Une chaîne part de la supposition que { $falsehood }. Suivez ses flèches. Qu’excluraient ses deux bouts ?
step-link-in-cell = elle vaut { $digit }
step-link-in-house = le { $digit } { FORM($house, "de") } est en { $cells }
step-link-in-set = ces { $count } cases prennent { $digits }
step-chain-first = Si { $falsehood }, { $consequence }.
step-chain-next = Alors { $falsehood }, donc { $consequence }.
step-chain-knot = Cela contredit la supposition, donc { $claim }.
step-chain-ends = Donc soit { $start }, soit { $end }.
step-chain-own-or-seen = Dans les deux cas, { $denial } : elle vaut { $own }, ou elle voit ce { $digit }.
step-chain-ring = Si au contraire { $start }, alors { $falsehood }, et chaque lien joue à l’envers.
step-ring-link = Dans les deux cas, { $claim }, donc { $denial }.
step-ring-set = Dans les deux cas, l’ensemble { $letter } contient { $digits }, donc { $denial }.
step-set =
    L’ensemble { $name } { $count ->
        [1] est une seule case, avec { $digits }.
       *[other] a { $digits } pour { $count } cases : il n’en laisse qu’un de côté.
    }
step-xz-x = Tous deux ont le { $digit }, appelé X. Ces places se voient toutes, donc un ensemble n’a pas de { $digit }.
step-xz-z = Il faut à cet ensemble tous ses autres chiffres, donc A ou B contient le { $digit }, appelé Z.
step-xz-seen =
    { $cells } { $cells ->
        [1] voit tous les { $digit } des deux, et ne vaut
       *[other] voient tous les { $digit } des deux, et ne valent
    } donc pas { $digit }.
step-xz-second-x = Leurs { $digit }, un second X, se voient aussi, donc un ensemble n’a pas de { $digit }.
step-xz-locked = Chaque ensemble se passe donc d’un X, et a besoin de tous ses autres chiffres.
step-set-wing-pattern = Chacun de ces ensembles a un candidat de plus que de cases. A est le pivot, et B et C sont ses pinces.
step-set-pivot = Le pivot, l’ensemble { $name }, contient { $digits }.
step-set-pincer =
    S’il contient le { $digit }, la pince { $name } { $count ->
        [1] vaut { $digits }.
       *[other] ne le peut pas, et ses { $count } cases prennent { $digits }.
    }
step-sue-de-coq-cells = Dans { $cells } ne peuvent aller que { $digits }.
step-sue-de-coq-once = Parmi elles, il n’y a de place pour { $digits } que dans { $house }, donc une fois au plus.
step-sue-de-coq = Il faut tous ces chiffres pour remplir { $count } cases.
step-stem-house = Le { $digit } { FORM($house, "de") }, la tige, est en { $cells }. Essayez chaque cas.
step-stem-cells =
    La tige { $cells } { $cells ->
        [1] vaut
       *[other] ne peut pas se remplir sans
    } { $digits }.
step-blossom-pattern = Voyez ce que force chacun de ces cas.
step-petal-direct = Si { $claim }, aussitôt { $denial }.
step-petal = Si { $claim }, { $falsehood }, donc { $consequence }.
step-net-pattern = Aucun motif plus simple ne s’applique ici. Supposez que { $claim }, et suivez ce que cela force.
step-net-suppose = Supposons que { $claim }.
step-net-suppose-too = Supposons de plus que { $claim }.
step-net-refuted = Alors { $cell } ne vaut pas { $digit } : supposer cela aussi échoue.
step-net-then = Alors { $clause }.
step-net-from =
    D’après { $lines ->
        [1] le point
       *[other] les points
    } { $lines }, { $clause }.
step-net-house = le { $digit } n’est pas en { FORM($gone, "neg") }, donc le { $digit } { FORM($house, "de") } est en { $left }
step-net-cage = { $cage } ne fait sa somme que si { $denial }
step-net-cell = { $cell } ne vaut pas { FORM($gone, "neg") }, donc elle vaut { $left }
step-net-no-place = le { $digit } n’est pas en { FORM($gone, "neg") }, et n’a plus de place dans { $house }
step-net-no-sum = { $cage } ne peut pas faire sa somme
step-net-no-digit = { $cell } ne vaut pas { FORM($gone, "neg") }, et n’a plus de chiffre
step-net-false = C’est impossible, donc { $denial }.
