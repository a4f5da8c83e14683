pattern-fins-aside =
    Aparta { $fins } como { $fins ->
        [1] aleta, y dala por falsa
       *[other] aletas, y dalas por falsas
    } de momento.
pattern-fins-ends =
    { $is-knot ->
        [yes] Eso contradice la línea 2, así que
       *[no] Así que
    } { $ends }, o bien { $fins ->
        [1] la aleta
       *[other] una aleta
    } es cierta.
pattern-fins-each = Sea como sea, { $denial }.
pattern-sk-loop = Un bucle de pares recorre cuatro bloques: { $cells }. Cuenta los números que podrían llenarlas.
pattern-sectors = Unas filas cruzan unas columnas en { $cells }. Cuenta los números que podrían llenarlas.
pattern-sector = { CAPITAL(FORM($house, "de")) } pueden tomar { $digits }, una vez cada uno: van { $total }.
pattern-sectors-counted = Eso cubre todos sus candidatos, así que hay solo { $count } números para { $count } casillas.
pattern-sectors-locked = Los necesitan todos, así que cada una de esas unidades no tiene sus números contados en ningún otro sitio.
tag-target = diana
pattern-exocet-base = La base, { $cells }, lleva dos de { $digits }.
pattern-exocet-lines = Sigue esos números por { $lines }, donde los objetivos son { $targets }.
pattern-exocet-digit = Si el { $digit } está en la base, aún hace falta en { $lines }: { FORM($count, "m") } en total. { $room } Así que lo lleva un objetivo.
pattern-exocet-room = Aparte de los objetivos, solo le quedan ahí sitios en { $covers }: { FORM($count, "m") } como mucho.
pattern-exocet-no-room = Aparte de los objetivos, no le queda ahí ningún sitio.
pattern-exocet-targets = Los dos números de la base llenan ambos objetivos, así que cada objetivo es { $digits }.
progress-trying = Probando: { $technique }…
progress-supposing = { $technique }: suposición { $count }…
