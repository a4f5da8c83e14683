pattern-fins-aside =
    Mettez de côté { $fins } comme { $fins ->
        [1] nageoire, et supposez-la fausse
       *[other] nageoires, et supposez-les fausses
    } pour l’instant.
pattern-fins-ends =
    { $is-knot ->
        [yes] Cela contredit le point 2, donc
       *[no] Donc
    } { $ends }, ou bien { $fins ->
        [1] la nageoire
       *[other] une nageoire
    } est vraie.
pattern-fins-each = Dans tous les cas, { $denial }.
pattern-sk-loop = Une boucle de paires traverse quatre blocs : { $cells }. Comptez les chiffres qui pourraient les remplir.
pattern-sectors = Des lignes croisent des colonnes dans { $cells }. Comptez les chiffres qui pourraient les remplir.
pattern-sector = Dans { $house }, elles peuvent prendre { $digits }, une fois chacun : { $total } jusqu’ici.
pattern-sectors-counted = Cela couvre tous leurs candidats : il n’y a que { $count } chiffres pour { $count } cases.
pattern-sectors-locked = Il les leur faut tous, donc chacune de ces unités n’a ses chiffres comptés nulle part ailleurs.
tag-target = cible
pattern-exocet-base = La base, { $cells }, prend deux chiffres parmi { $digits }.
pattern-exocet-lines = Suivez ces chiffres dans { $lines }, où les cibles sont { $targets }.
pattern-exocet-digit = Si le { $digit } est dans la base, il en faut encore dans { $lines } : { FORM($count, "m") } en tout. { $room } Une cible l’a donc.
pattern-exocet-room = Hormis les cibles, il n’y a plus de place que dans { $covers } : { FORM($count, "m") } au plus.
pattern-exocet-no-room = Hormis les cibles, il n’y a plus aucune place.
pattern-exocet-targets = Les deux chiffres de la base remplissent les deux cibles : chaque cible vaut { $digits }.
progress-trying = Essai : { $technique }…
progress-supposing = { $technique } : supposition { $count }…
