pattern-fins-aside =
    Separe { $fins } como { $fins ->
        [1] barbatana, e considere-a falsa
       *[other] barbatanas, e considere-as falsas
    } por enquanto.
pattern-fins-ends =
    { $is-knot ->
        [yes] Isso contradiz o item 2, então
       *[no] Então
    } { $ends }, ou { $fins ->
        [1] a barbatana
       *[other] uma barbatana
    } é verdadeira.
pattern-fins-each = Seja como for, { $denial }.
pattern-sk-loop = Um laço de pares passa por quatro blocos: { $cells }. Conte os números que poderiam preenchê-las.
pattern-sectors = Algumas linhas cruzam algumas colunas: { $cells }. Conte os números que poderiam preenchê-las.
pattern-sector = { CAPITAL(FORM($house, "de")) }, elas podem receber { $digits }, uma vez cada: { $total } até aqui.
pattern-sectors-counted = Isso cobre todos os candidatos delas, então há só { FORM($count, "m") } números para { $count } células.
pattern-sectors-locked = Elas precisam de todos, então nenhuma dessas unidades tem os números contados em outro lugar.
tag-target = alvo
pattern-exocet-base = A base, { $cells }, fica com dois entre { $digits }.
pattern-exocet-lines = Siga esses números { FORM($lines, "em") }, onde os alvos são { $targets }.
pattern-exocet-digit = Se o { $digit } está na base, ele ainda é necessário { FORM($lines, "em") }: { FORM($count, "m") } ao todo. { $room } Então um alvo o tem.
pattern-exocet-room = Fora os alvos, ali só lhe restam lugares { FORM($covers, "em") }: { FORM($count, "m") } no máximo.
pattern-exocet-no-room = Fora os alvos, não lhe resta lugar ali.
pattern-exocet-targets = Os dois números da base preenchem os dois alvos, então cada alvo é { $digits }.
progress-trying = Tentando: { $technique }…
progress-supposing = { $technique }: suposição { $count }…
