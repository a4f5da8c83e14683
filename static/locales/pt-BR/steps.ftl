step-look-at = Observe { $houses }.
step-look-for = Veja onde o { $digit } cabe { FORM($houses, "em") }.
step-goes-in = O { $digit } vai { FORM($place, "em") }.
step-claim = { CAPITAL($claim) }.
step-remove = Remova { $digits } de { $count } células.
step-remove-marked = Remova os candidatos riscados de { $count } células.
step-remove-in-house = Remova { $digits } de { $count } células { FORM($house, "de") }.
step-remove-from = Remova o { $digit } de { $cells }.
step-left-as-shown = Nestas { $count } células só sobram os números mostrados.
step-opens-cell = Isso deixa um só número para { $place }.
step-opens-place = Isso deixa um só lugar para o { $digit } { FORM($house, "em") }: { $place }.
step-opens-more = Isso revela outro número { FORM($house, "em") }.
step-fits-only = { CAPITAL(FORM($house, "em")) }, o { $digit } só pode ocupar { $cells }.
step-either-way = Nos dois casos, { $denial }.
step-whichever = Seja qual for, { $denial }.
step-every-case = Então, em todos os casos, { $denial }.
step-sees-them = Nenhuma célula que veja todas essas pode ser { $digits }.
step-sees-places =
    { $count ->
        [1] Uma célula que vê todos os { $digits } dali não pode ser { FORM($digits, "neg") }.
       *[other] Uma célula que vê todos os lugares de um número ali não pode ser esse número.
    }
step-sees-both =
    { $cells } { $cells ->
        [1] vê ambas, e não pode
       *[other] veem ambas, e não podem
    } ser nenhum dos dois.
step-full-house-pattern = Só uma célula { FORM($house, "de") } está vazia. Que número falta?
step-full-house = Todas as outras células { FORM($house, "de") } estão preenchidas.
step-full-house-lacks = O único número que falta é o { $digit }.
step-hidden-single-pattern = Só há um lugar para o { $digit } { FORM($house, "em") }.
step-house-needs = Tem de haver um { $digit } { FORM($house, "em") }.
step-hidden-single-earlier = Ele já foi excluído de { $cells }.
step-hidden-single-blocked = Todas as outras células vazias dali veem { $blockers }.
step-hidden-single-last = Não sobra outra célula vazia.
step-naked-single-pattern = Só um número ainda cabe { FORM($cell, "em") }.
step-naked-single-house = { CAPITAL($kind) } já tem { $digits }.
step-naked-single-unit = Ela vê { $digits } { FORM($unit, "em") }.
step-naked-single-earlier = Já se sabe que ela não é { FORM($digits, "neg") }.
step-only-left = Sobra só o { $digit }.
step-cage-last-pattern = Só uma célula { FORM($cage, "de") } está vazia. Quanto sobra da soma?
step-cage-last = A última célula { FORM($cage, "de") } é { $sum }.
step-cage-sum = As { $count } células vazias { FORM($cage, "de") } somam { $sum }.
step-plain-pattern =
    Que números podem dar { $cages ->
        [1] essa soma nessa quantidade de células
       *[other] essas somas nessas células
    }? Nenhum se repete numa gaiola.
step-plain-make = { $sum } em { $count } células pode ser feito de muitos modos
step-plain-is = { $sum } em { $count } células é { $combinations }
step-plain-never = { $sum } em { $count } células nunca usa { $digits }
step-plain-at = Em { $cell }, { $ways }.
step-plain-blocked = Cada célula vazia dessa gaiola vê { $blocked }, o que deixa { $combinations }.
step-plain-blocked-digits = Cada célula vazia dessa gaiola vê { $blocked }, o que deixa combinações que só usam { $digits }.
step-plain-cell = Desses, { $cell } não pode ser { FORM($gone, "neg") }, então fica só com o { $digit }.
step-plain-each = Uma célula não fica com um número que vê, nem com um que já perdeu.
step-plain-holds = { CAPITAL(FORM($cage, "em")) } só há lugar ainda para { $digits }.
step-sum-only = Isso só pode ser { $combinations }.
step-sum-without = Nenhuma delas pode ser { $missing }, então é { $combinations }.
step-sum-least =
    { $others } { $others ->
        [1] é
       *[other] somam
    } no mínimo { $least }, então { $cell } é no máximo { $limit }.
step-sum-most =
    { $others } { $others ->
        [1] é
       *[other] somam
    } no máximo { $most }, então { $cell } é no mínimo { $limit }.
step-sum-gap =
    Para { $cell } ser { $digits }, { $others } { $others ->
        [1] teria de ser { $sums }, e não pode
       *[other] teriam de somar { $sums }, e não podem
    }.
step-sum-repeats =
    Para { $cell } ser { $digits }, { $others } { $others ->
        [1] teria de ser { $sums } também
       *[other] teriam de somar { $sums }, e só conseguem repetindo esse número
    }.
step-cage-ways = Com os candidatos delas, isso só pode ser { $combinations }.
step-cage-holds = Então a gaiola tem de conter { $digits }.
step-cage-needs = Com os candidatos delas, toda combinação usa { $digits }.
step-cage-claiming = { CAPITAL(FORM($house, "em")) }, o { $digit } só cabe na gaiola, então ela o contém.
step-cage-ways-with =
    Com o { $digit }{ $is-plain ->
        [yes] { "" }
       *[no] { " e os candidatos delas" }
    }, isso só pode ser { $combinations }.
step-cage-left-with = Com o { $digit }, nenhum outro candidato ajuda a dar essa soma.
step-houses-total =
    Os números { FORM($houses, "de") } somam { $count ->
        [1] { $each }
       *[other] { $count } × { $each } = { $total }
    }.
step-leftover-pattern = Quanto disso vem das gaiolas?
step-cages-total = O total { FORM($cages, "de") } é { $sum }.
step-with-inside = Com { $cells }, dá { $sum }.
step-without-outside = Sem { $cells }, do lado de fora, dá { $sum }.
step-innies = Sobra { $sum } para { $cells }.
step-outies = O excesso de { $sum } fica com { $cells }, do lado de fora.
step-confined = Todas ficam { FORM($house, "em") }, então o { $digit } dali é uma delas.
step-naked-subset-pattern = { CAPITAL(FORM($house, "em")) }, { $cells } só podem ser { $digits }.
step-naked-subset = Essas { $count } células precisam de { FORM($count, "m") } números diferentes, então esgotam { $digits }.
step-hidden-subset-pattern = { CAPITAL(FORM($house, "em")) }, { $digits } só cabem em { $cells }.
step-hidden-subset = Esses { FORM($count, "m") } números preenchem essas { $count } células e não deixam lugar para outro.
step-fish-needs =
    { $base-kind ->
        [rows] Essas { $count } linhas precisam de um { $digit } cada, em { $count } colunas diferentes.
       *[columns] Essas { $count } colunas precisam de um { $digit } cada, em { $count } linhas diferentes.
    }
step-fish-supplies =
    { $base-kind ->
        [rows] Então cada uma dessas colunas tem o seu { $digit } numa dessas linhas, e em nenhum outro lugar.
       *[columns] Então cada uma dessas linhas tem o seu { $digit } numa dessas colunas, e em nenhum outro lugar.
    }
step-finned-fish = { CAPITAL(FORM($bases, "em")) }, o { $digit } só cabe { FORM($covers, "em") } ou na barbatana { $fin }.
step-without-fin = Se a barbatana não tem { $digit }, { $bases } precisam de { FORM($count, "m") } deles, todos { FORM($covers, "em") }.
step-covers-used =
    Isso ocupa essas { $count } { $base-kind ->
        [rows] colunas
       *[columns] linhas
    } e não deixa { $digit } para { $cells }.
step-with-fin = Se, em vez disso, a barbatana tem o { $digit }, ela vê { $cells }.
step-two-ends = { CAPITAL(FORM($house, "em")) }, o { $digit } está em { $near } ou em { $far }.
step-bases-meet =
    { $end ->
        [knot] Os nós
       *[base] As bases
    } ficam { FORM($house, "em") }, então não são { $digit } ao mesmo tempo.
step-one-tip =
    Então { $end ->
        [roof] um dos dois tetos
       *[tip] uma das duas pontas
    } é { $digit }.
step-empty-rectangle = { CAPITAL(FORM($block, "em")) }, o { $digit } só cabe { FORM($one, "em") } ou { FORM($other, "em") }.
step-empty-rectangle-turn = Se { $claim }, o { $digit } { FORM($block, "de") } está { FORM($line, "em") }.
step-pivot = O pivô { $cell } é { $digits }.
step-pincers = Ele vê as pinças, { $cells }.
step-pincer-case = Se ele é { $digit }, a pinça { $claim }.
step-pivot-itself = Ou ele mesmo é { $digit }.
step-wing-seen =
    { $cases ->
        [2] Nos dois casos
       *[other] Em todos os casos
    }, { $cells } { $cells ->
        [1] vê esse { $digit }, então não é
       *[other] veem esse { $digit }, então não são
    } { $digit }.
step-wings = As asas { $cells } são, cada uma, { $digits }.
step-wing-case = Se { $cause }, a asa { $claim }.
step-remote-pair-cells = { $cells } são, cada uma, { $digits }.
step-remote-pair-alternates = Cada uma vê a seguinte, então os dois números se alternam.
step-remote-pair-ends = Então as pontas, { $cells }, repartem { $digits }.
step-coloring-links = Cada traço contínuo une os dois únicos lugares do { $digit } { FORM($houses, "em") }.
step-coloring-choice = Pinte as pontas alternadamente: todo { $one } é { $digit }, ou então todo { $other }.
step-coloring-meet = { $cells } se veem, então a cor { $colours } é falsa.
step-coloring-false = Então nenhum { $colour } é { $digit }.
step-coloring-one-true = A cor { $colours } é verdadeira, então { $cells } é { $digit }.
step-coloring-caught = Qualquer das duas vê { $own }, da cor { $colour }.
step-rectangle-swap = Se { $cells } tivessem só { $digits }, os dois poderiam trocar de lugar: uma segunda solução.
step-rectangle-way-out = O sudoku tem só uma, então um canto fica com outro número.
step-rectangle-only = Isso só é possível em { $cells }.
step-rectangle-one-digit = Só pode ser o { $digit } em { $cells }.
step-rectangle-subset = Com { $partners }, esse canto esgota { $digits } { FORM($house, "em") }.
step-rectangle-locked = Uma dessas duas é o { $digit } { FORM($house, "de") }, que não cabe em outro lugar.
step-rectangle-other = Então a outra fica com o número extra, e nenhuma é { $other }.
step-rectangle-confines = { CAPITAL(FORM($houses, "em")) }, o { $digit } só cabe nos cantos.
step-rectangle-x-wing = Se uma dessas duas fosse { $digit }, a outra também seria, e nenhum canto teria outro número.
step-hidden-rectangle = Se { $corner } fosse { $other }, { $sides } seriam ambas { $digit }.
step-hidden-rectangle-last = Então { $opposite } seria { $other }, e nenhum canto teria outro número.
step-avoidable-rectangle = Nenhuma é pista, e só { $cell } continua vazia.
step-bug-pattern = Toda célula vazia tem dois candidatos, mas { $cell } tem três.
step-bug-without = Sem o { $digit } dela, cada candidato teria exatamente dois lugares em cada unidade.
step-bug-swap = Pegar o outro número em cada célula daria então uma segunda solução.
step-bug-needed = O sudoku tem só uma, então o { $digit } é verdadeiro.
step-chain-pattern = Uma cadeia começa supondo que { $falsehood }. Siga as setas. O que as duas pontas excluiriam?
step-link-in-cell = ela é { $digit }
step-link-in-house = o { $digit } { FORM($house, "de") } está em { $cells }
step-link-in-set = essas { $count } ficam com { $digits }
step-chain-first = Se { $falsehood }, { $consequence }.
step-chain-next = Aí { $falsehood }, então { $consequence }.
step-chain-knot = Isso contradiz a suposição, então { $claim }.
step-chain-ends = Então ou { $start }, ou { $end }.
step-chain-own-or-seen = Nos dois casos, { $denial }: ou ela é { $own }, ou vê esse { $digit }.
step-chain-ring = Se, em vez disso, { $start }, então { $falsehood }, e cada ligação corre ao contrário.
step-ring-link = Nos dois casos, { $claim }, então { $denial }.
step-ring-set = Nos dois casos, o conjunto { $letter } contém { $digits }, então { $denial }.
step-set =
    O conjunto { $name } { $count ->
        [1] é uma célula, com { $digits }.
       *[other] tem { $digits } para { $count } células, então deixa só um de fora.
    }
step-xz-x = Ambos têm o { $digit }, chamado X. Todos esses { $digit } se veem, então um conjunto fica sem { $digit }.
step-xz-z = Esse conjunto precisa de todos os seus outros números, então A ou B contém o { $digit }, chamado Z.
step-xz-seen =
    { $cells } { $cells ->
        [1] vê todos os candidatos { $digit } de ambos, então não é
       *[other] veem todos os candidatos { $digit } de ambos, então não são
    } { $digit }.
step-xz-second-x = Os { $digit } deles, um segundo X, também se veem, então um conjunto fica sem { $digit }.
step-xz-locked = Então cada conjunto fica sem um X e precisa de todos os seus outros números.
step-set-wing-pattern = Cada um destes conjuntos tem um candidato a mais que células. A é o pivô, e B e C são as pinças.
step-set-pivot = O pivô, o conjunto { $name }, contém { $digits }.
step-set-pincer =
    Se ele contém o { $digit }, a pinça { $name } { $count ->
        [1] é { $digits }.
       *[other] não pode, então as { $count } células dela ficam com { $digits }.
    }
step-sue-de-coq-cells = { CAPITAL($cells) } só aceitam { $digits }.
step-sue-de-coq-once = Entre elas, só há lugar para { $digits } { FORM($house, "em") }, portanto no máximo uma vez.
step-sue-de-coq = São precisos todos esses números para preencher { $count } células.
step-stem-house = O { $digit } { FORM($house, "de") }, o caule, está em { $cells }. Teste cada caso.
step-stem-cells =
    O caule { $cells } { $cells ->
        [1] é
       *[other] não pode ser preenchido sem
    } { $digits }.
step-blossom-pattern = Veja o que cada um desses casos força.
step-petal-direct = Se { $claim }, de imediato { $denial }.
step-petal = Se { $claim }, { $falsehood }, então { $consequence }.
step-net-pattern = Não há padrão mais simples aqui. Suponha que { $claim }, e siga o que isso força.
step-net-suppose = Suponha que { $claim }.
step-net-suppose-too = Suponha também que { $claim }.
step-net-refuted = Então { $cell } não é { $digit }: supor isso também falha.
step-net-then = Então { $clause }.
step-net-from =
    { $lines ->
        [1] Pelo item
       *[other] Pelos itens
    } { $lines }, { $clause }.
step-net-house = o { $digit } não está em { FORM($gone, "neg") }, então o { $digit } { FORM($house, "de") } está em { $left }
step-net-cage = { $cage } só dá a sua soma se { $denial }
step-net-cell = { $cell } não é { FORM($gone, "neg") }, então é { $left }
step-net-no-place = o { $digit } não está em { FORM($gone, "neg") }, e fica sem lugar { FORM($house, "em") }
step-net-no-sum = { $cage } não consegue dar a sua soma
step-net-no-digit = { $cell } não é { FORM($gone, "neg") }, e fica sem número
step-net-false = Isso é impossível, então { $denial }.
