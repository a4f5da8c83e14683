reason-dash = –
reason-or-else = { ", ou em " }
reason-here = Aqui, { $facts }.
reason-only-left = Dos candidatos de { $cell }, sobra só o { $digit }.
phrase-are =
    { $cells ->
        [1] { $cells } é { $digits }
       *[other] { $cells } são, cada uma, { $digits }
    }
reason-white-dot =
    Pelo ponto branco, { $cells } { $value ->
        [1] são consecutivas.
       *[other] diferem em { $value }.
    }
reason-black-dot =
    Pelo ponto preto, entre { $cells } uma é { $value ->
        [2] o dobro da outra.
       *[other] { $value } vezes a outra.
    }
reason-pair-sum = { $cells } somam { $value }.
reason-sign = { $larger } é maior que { $smaller }.
reason-clones = { $cells } são clones, então têm o mesmo número.
reason-mirrored = { $cells } estão à mesma distância das pontas do palíndromo, então têm o mesmo número.
reason-whisper-pair = { $cells } são vizinhas no traço de sussurro, então diferem em pelo menos { $value }.
reason-only-pairs = Elas só podem ser { $pairs }, em qualquer ordem.
reason-neither = { $from } não é { FORM($digits, "neg") }, então { $to } também não.
reason-no-partner = Nenhum número de { $from } combinaria com { $digits } em { $to }.
reason-pair-gives = { $from } é { $held }, então { $to } é { $given }.
reason-pair-needs = Para { $to } ser { $lost }, { $from } teria de ser { $needed }, e não pode.
reason-banned =
    { $cell } é { $held }, então { $held ->
        [1] { "" }
        [2] { "nos dois casos " }
       *[other] { "em qualquer caso " }
    }não pode haver { $lost } do outro lado de uma borda assim.
reason-thermo-way =
    { $is-highest ->
        [yes] Da ponta { FORM($rule, "de") } até o bulbo, os números { $is-slow ->
            [yes] nunca sobem.
           *[no] descem.
        }
       *[no] Do bulbo { FORM($rule, "de") } até a ponta, os números { $is-slow ->
            [yes] nunca descem.
           *[no] sobem.
        }
    }
reason-thermo-run =
    No { $is-highest ->
        [yes] máximo
       *[no] mínimo
    }, { $cells } são { $digits }.
reason-whisper-middle = Nenhum número fica a { $value } ou mais de { $digits }.
reason-whisper-only = o { $digit } só pode ficar ao lado do { $neighbour }
reason-whisper-flanked =
    { $count ->
        [1] As vizinhas de { $cells } no traço se veem, então não podem ser ambas esse número.
       *[other] { $cells } ficam, cada uma, entre duas células que se veem, e estas não podem ser ambas esse número.
    }
reason-whisper-turns = Vizinhas no traço diferem em pelo menos { $value }, então números baixos ({ $low }) e altos ({ $high }) se alternam.
reason-whisper-known =
    { $cell } é { $digits }, que é { $is-low ->
        [yes] baixo
       *[no] alto
    }, e isso decide todas as células do traço.
reason-renban = Os números { FORM($rule, "de") } formam uma sequência de { FORM($length, "m") } números consecutivos.
reason-renban-repeat = Nenhum número se repete { FORM($rule, "em") }, que já tem { $digits }.
reason-renban-lacks = nenhuma célula do traço pode ser { $digits }
reason-renban-runs = Então a sequência é { $runs }.
reason-renban-digits = Então uma sequência só pode usar { $digits }.
reason-renban-place = Para isso é preciso o { $digit }, e só { $cell } o aceita.
reason-quadruple-place =
    As células em volta { FORM($rule, "de") } ainda precisam do { $digit }{ $count ->
        [1] , que só cabe em { $cells }.
       *[other] { " " }em { $count } células, e ele só cabe em { $cells }.
    }
reason-quadruple-full = As células em volta { FORM($rule, "de") } ainda precisam de { $digits }. Só há lugar em { $cells }, onde então não cabe mais nada.
reason-quadruple-holds = As células em volta { FORM($rule, "de") } precisam do { $digit }, que só pode estar em { $cells }.
reason-end-no-room =
    Se { $end } fosse { $digits }, nenhum número de { $other } deixaria espaço para { $different ->
        [0] isso.
        [1] os números do traço.
       *[other] os { FORM($different, "m") } números diferentes de que o traço precisa.
    }
reason-ends-leave = { $one }, e { $other }. Ao traço sobra só { $digits }.
reason-group-known =
    { $is-in ->
        [yes] { $cell } é do grupo { $group }. Também é toda célula a um múltiplo de { FORM($period, "m") } passos pelo traço, e nenhuma outra.
       *[no] { $cell } não pode ser { $group }. Nem uma célula a um múltiplo de { FORM($period, "m") } passos pelo traço, que é do mesmo grupo.
    }
reason-group-home = Entre { $cells }, só { $home } pode ser { $group }.
reason-index = O número em { $pointer } diz em que posição está o { $sought }, contando de { $first } a { $last }.
reason-index-closed = O { $sought } não cabe em { $cells }, então { $pointer } não é { FORM($digits, "neg") }.
reason-index-itself = Se { $pointer } fosse { $digits }, a célula que ela aponta não poderia ser { $sought }.
reason-index-points = { $pointer } é { $held }, então o { $sought } está em { $cells }.
reason-index-misses = { $pointer } não é { FORM($places, "neg") }, então o { $sought } não está em { $cells }.
reason-sandwich-lone = Os números entre { $crusts } somam { $sum }, então há só um.
reason-sandwich-empty = Não há nada entre { $crusts }, então eles ficam lado a lado.
reason-sandwich-ways = Os números entre { $crusts } somam { $sum }, o que só pode ser { $ways }.
reason-sandwich-lengths = Os números entre { $crusts } somam { $sum }, o que exige de { $fewest } a { $most } células.
reason-sandwich-layouts = Com o que as células aceitam, { $crusts } só podem estar em { $layouts }.
reason-sandwich-places = Com o que as células aceitam, { $crusts } só cabem como marcado, entre { $cells }.
reason-sandwich-case =
    { $cases ->
        [1] Então { $filling }.
       *[other] Uma possibilidade: { $filling }.
    }
reason-cells-make =
    { $count ->
        [0] nenhuma outra célula conta
        [1] { $cells } é { $sum }
       *[other] { $cells } somam { $sum }
    }
reason-cells-are = { $cells } são { $ways }
reason-outside-left =
    { $cases ->
        [1] O resto da fileira fica com os outros números.
       *[other] O resto da fileira fica com os outros números, e só permanece o que serve a um destes casos.
    }
reason-x-sum = { $first } diz quantas células, contando com ela, somam { $sum }.
reason-x-sum-counts = Se fosse { $digits }, essa quantidade de células não somaria { $sum } com os candidatos que têm.
reason-x-sum-case =
    { $cases ->
        [1] Ela é { $count }, então { $filling }.
       *[other] Se for { $count }, { $filling }.
    }
reason-skyscraper =
    { $seen ->
        [1] Só um é visto, então o primeiro é o maior.
       *[other] Para que { $seen } possam ser vistos, o primeiro é no máximo { $first }, e cada célula seguinte no máximo um a mais.
    }
reason-times = { $weight }×{ $term }
reason-equation-so = { $whole }, então { $open }
reason-sum-stated =
    { $kind ->
        [arrow] Os números { FORM($rule, "de") } somam o círculo dela: { $equation }.
        [zipper] { CAPITAL(FORM($rule, "em")) }, células à mesma distância do nó dão a mesma soma: { $equation }.
        [region-sum] Em cada bloco, { $rule } tem a mesma soma: { $equation }.
       *[other] Segundo { $rule }, { $equation }.
    }
reason-side-bound =
    { $side } é no { $is-most ->
        [yes] máximo { $worked }, então { $other } é no máximo
       *[no] mínimo { $worked }, então { $other } é no mínimo
    } { $bound }.
reason-rest-bound =
    { $rest } é no { $is-cap ->
        [yes] mínimo { $worked }, então { $cell } é no máximo
       *[no] máximo { $worked }, então { $cell } é no mínimo
    } { $bound }.
reason-each-bound =
    Para { $cells }, { $count ->
        [1] a outra é
       *[other] as outras { $count } somam
    } no { $is-cap ->
        [yes] mínimo { $worked }, então ela é no máximo
       *[no] máximo { $worked }, então ela é no mínimo
    } { $bound }.
reason-spare =
    { $side } é no { $is-cap ->
        [yes] mínimo
       *[no] máximo
    } { $worked }. { $spare ->
        [0] Não sobra folga, então nenhuma célula pode se afastar disso.
       *[other] Sobra uma folga de só { $spare }, e cada candidato removido exigiria mais.
    }
reason-others-give = Com o que cabe em { $cells }, { $cell } fica sendo { $digits }.
reason-gap = Se { $cell } fosse { $digit }, seria preciso { $equation }, e as outras células não conseguem isso.
reason-houses-pattern = Tire disso as somas marcadas.
reason-houses-rest = Sem os números já postos, as células vazias somam { $whole } − { $placed } = { $rest }.
reason-joined-pattern = Junte as somas.
reason-leftover =
    { $is-joined ->
        [yes] Juntas, elas dão { $equation }.
       *[no] Sobra { $equation }.
    }
reason-fillings =
    { $count ->
        [1] Então { $cells } só pode ser { $ways }.
       *[other] Com seus candidatos, { $cells }, nessa ordem, só podem ser { $ways }.
    }
reason-fillings-in-any-order = Com seus candidatos, { $cells } só podem ser { $ways }, em alguma ordem.
reason-both = Um mesmo preenchimento tem de respeitar { $rules }.
reason-no-filling =
    Os candidatos removidos não entram em nenhum preenchimento { $count ->
        [1] { FORM($rules, "de") },
       *[other] { FORM($rules, "de") } ao mesmo tempo,
    } com o que as outras células aceitam.
reason-each-holds = Em todos esses casos o { $digit } está em { $cells }.
reason-needs = Com o que as células aceitam, todo preenchimento { FORM($rule, "de") } tem o { $digit } em { $cells }.
reason-claimed = { CAPITAL(FORM($house, "em")) }, o { $digit } só cabe em { $cells }.
reason-left-with = Os candidatos removidos não entram em nenhum preenchimento { FORM($rule, "de") } que tenha o { $digit } ali.
reason-chain-pattern = Há uma cadeia que usa as regras. Veja o que acontece se { $claim }.
reason-chain-first = Se { $claim }, então { $clause }.
reason-chain-back = Isso exclui o número com que a cadeia começou, então { $denial }.
reason-cause = { $gone }, então{ " " }
rule-forces = { $cause }segundo { $rule }, { $outcome }
rule-cannot-be-met = { $cause }é impossível cumprir { $rule }
