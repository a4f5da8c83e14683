anti-king-name =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } regra antirrei
anti-king-meaning = Células que se tocam por um canto têm números diferentes.
anti-knight-name =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } regra anticavalo
anti-knight-meaning = Células a um salto de cavalo têm números diferentes.
arrow-name =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } seta de { $first } a { $last }
arrow-meaning =
    Os números de uma seta somam { $bulb ->
        [1] o número do círculo dela.
       *[other] o número da cápsula dela, lido da esquerda ou de cima.
    }
between-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } traço intermediário de { $first } a { $last }
between-meaning = Os números de um traço entre dois círculos ficam estritamente entre os números dos círculos.
clone-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } clone de { $first } em { $last }
clone-meaning = Células correspondentes de formas clonadas têm o mesmo número.
difference-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } ponto branco entre { $first } e { $second }
difference-meaning =
    Números unidos por um ponto branco { $value ->
        [1] são consecutivos.
       *[other] marcado com { $value } diferem em { $value }.
    }
digits-name =
    { $parity ->
        [odd] { FORM() ->
            [em] no
            [de] do
           *[plain] o
        } círculo ímpar
        [even] { FORM() ->
            [em] no
            [de] do
           *[plain] o
        } quadrado par
       *[mixed] { FORM() ->
            [em] na
            [de] da
           *[plain] a
        } lista de números
    } em { $cell }
digits-meaning =
    { $parity ->
        [odd] Um círculo cinza tem um número ímpar.
        [even] Um quadrado cinza tem um número par.
       *[mixed] Uma célula marcada com { $digits } tem um deles.
    }
disjoint-name =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } regra dos grupos disjuntos
disjoint-meaning = Nenhum número ocupa a mesma posição em dois blocos.
entropic-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } traço { $form ->
        [parity] de paridade
        [modular] modular
       *[entropic] entrópico
    } em { $cell }
entropic-meaning =
    { $form ->
        [parity] Pares e ímpares se alternam num traço vermelho.
        [modular] Quaisquer { $count } células seguidas de um traço turquesa têm um número de cada grupo: { $groups }.
       *[entropic] Quaisquer { $count } células seguidas de um traço pêssego têm um número de cada grupo: { $groups }.
    }
greater-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } { $others ->
        [1] sinal entre { $cell } e { $other }
       *[other] máximo em { $cell }
    }
greater-meaning = Uma célula cinza com sinais para fora é maior que cada vizinha para a qual apontam.
less-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } { $others ->
        [1] sinal entre { $cell } e { $other }
       *[other] mínimo em { $cell }
    }
less-meaning = Uma célula cinza com sinais para dentro é menor que cada vizinha de onde eles vêm.
sign-meaning = Um sinal entre duas células aponta para o número menor.
index-name =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } { $form ->
        [cells] célula-índice { $cell }
       *[room] sala numerada #{ $value } ao lado de { $cell }
    }
index-meaning =
    { $form ->
        [cells] O número em { $pointer } diz em que posição, contando de { $first } a { $last }, está o { $value }.
        [row] O número de uma célula vermelha diz em que coluna a linha dela tem o número da coluna dessa célula vermelha.
        [column] O número de uma célula azul diz em que linha a coluna dela tem o número da linha dessa célula azul.
       *[room] O primeiro número ao lado de uma indicação com # diz a quantas células, daquele lado, está o número indicado.
    }
lockout-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } traço de exclusão de { $first } a { $last }
lockout-meaning = Os losangos nas pontas de um traço diferem em pelo menos { $value }, e cada número do traço é menor que ambos ou maior que ambos.
negative-name =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } proibição da { $of ->
        [difference] diferença
        [ratio] razão
       *[sum] soma
    } { $value }
negative-meaning =
    Células com um lado em comum nunca { $of ->
        [difference] diferem em { $value }.
        [ratio] têm um número que seja { $value } vezes o outro.
       *[sum] somam { $value }.
    }
negative-unmarked-meaning =
    Células com um lado em comum sem marca nunca { $of ->
        [difference] diferem em { $value }.
        [ratio] têm um número que seja { $value } vezes o outro.
       *[sum] somam { $value }.
    }
palindrome-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } palíndromo em { $cell }
palindrome-meaning = Um traço cinza com uma barra em cada ponta se lê igual nos dois sentidos.
quadruple-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } círculo de { $digits } junto de { $cell }
quadruple-meaning = Cada número de um círculo vai numa das células que o círculo toca.
ratio-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } ponto preto entre { $first } e { $second }
ratio-meaning =
    De dois números unidos por um ponto preto{ $value ->
        [2] , um é o dobro do outro.
       *[other] { " " }marcado com { $value }, um é { $value } vezes o outro.
    }
region-name =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } { $is-diagonal ->
        [yes] diagonal que passa por { $cell }
       *[no] região sombreada em { $cell }
    }
region-meaning =
    { $is-diagonal ->
        [yes] Uma diagonal marcada tem cada número uma vez.
       *[no] Uma região sombreada tem cada número uma vez.
    }
region-sum-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } traço de somas iguais em { $cell }
region-sum-meaning = As bordas dos blocos cortam um traço azul em trechos de mesma soma.
renban-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } traço renban em { $cell }
renban-meaning = Os números de um traço roxo são diferentes e formam uma sequência sem falhas, em qualquer ordem.
rule-line =
    { $is-row ->
        [yes] na linha { $number }
       *[no] na coluna { $number }
    }
sandwich-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } sanduíche de { $value } { $line }
sandwich-meaning = Um número simples do lado de fora é a soma dos números entre o 1 e o { $highest } da linha ou coluna.
skyscraper-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } arranha-céu { $value } ao lado de { $cell }
skyscraper-meaning = Um número em caixa, do lado de fora, conta os números maiores que todos os anteriores, vistos daquele lado.
sum-name =
    { $form ->
        [v] { FORM() ->
            [em] no
            [de] do
           *[plain] o
        } V entre { $first } e { $last }
        [x] { FORM() ->
            [em] no
            [de] do
           *[plain] o
        } X entre { $first } e { $last }
        [diagonal] { FORM() ->
            [em] na
            [de] da
           *[plain] a
        } diagonal de soma { $value } a partir de { $first }
       *[cells] { FORM() ->
            [em] na
            [de] da
           *[plain] a
        } soma { $value } em { $first }
    }
sum-meaning =
    { $form ->
        [v] Números unidos por um V somam 5.
        [x] Números unidos por um X somam 10.
        [edge] Números unidos por um { $value } somam { $value }.
        [diagonal] Um número de fora com uma setinha é a soma da diagonal que ela aponta. Nela os números podem se repetir.
       *[cells] Os números de um tracejado somam o número do início dele, e podem se repetir.
    }
thermo-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } termômetro em { $cell }
thermo-meaning = Os números sobem ao longo de um termômetro, a partir do bulbo.
thermo-slow-meaning = Os números nunca descem ao longo de um termômetro fino, a partir do bulbo.
whisper-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } traço de sussurro em { $cell }
whisper-meaning = Vizinhos num traço de sussurro diferem em pelo menos { $value }.
x-sum-name =
    { FORM() ->
        [em] na
        [de] da
       *[plain] a
    } soma X de { $value } ao lado de { $cell }
x-sum-meaning = Um número circulado de fora é a soma dos X primeiros números daquele lado, sendo X o primeiro deles.
zipper-name =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } zíper em { $cell }
zipper-meaning = Num traço lilás, dois números à mesma distância do nó dão sempre a mesma soma: o número do nó, se houver.
family-rule = Regras
technique-listed-digits = Pares, ímpares e números listados
technique-rule-pair = Par ligado
technique-thermo-room = Folga no termômetro
technique-rule-sum = Mínimo e máximo
technique-whisper-gap = Saltos do sussurro
technique-renban-run = Sequências renban
technique-quadruple-digits = Números de um círculo
technique-line-ends = Pontas de um traço
technique-line-groups = Grupos alternados
technique-index-place = Índices
technique-outside-clue = Indicação externa
technique-rule-pointing = Regra que aponta
technique-rule-fillings = Poucos preenchimentos
technique-rule-claiming = Número preso a uma regra
technique-house-sum = Somas de linhas e blocos
technique-joined-sums = Somas combinadas
technique-rule-candidates = Sem preenchimento
technique-two-rules = Duas regras de uma vez
technique-rule-chain = Cadeia pelas regras
phrase-peers-set =
    { FORM() ->
        [em] { "em " }
       *[plain] { "" }
    }um conjunto em que { FORM($rule, "plain") } proíbe repetições
phrase-kind-place =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } grupo
phrase-place-in-boxes =
    { FORM() ->
        [em] no
        [de] do
       *[plain] o
    } grupo das células { $number } de cada bloco
rule-in-json = regra { $number }: { $cause }
rule-without-kind = ela não indica “kind”
rule-field-missing = “{ $kind }” precisa de “{ $field }”
rule-field-wrong = “{ $field }” deve ser { $wanted }
rule-wants-flag = true ou false
rule-wants-number = um inteiro válido
rule-wants-digits = uma lista de números
rule-wants-groups = listas que repartam os números de 1 a { $size }
rule-wants-pairs = uma lista de pares de células
rule-cell-unknown = “{ $name }” não é célula de uma grade { $size }×{ $size }
offer-listed-rules = Ler as regras deste sudoku
rule-lesson = Como usar esta regra
spoken-rule = célula { $number } { FORM($rule, "de") }
replay-rule-slack = deixar de fora alguns candidatos que { $rule } separa
replay-rule-need = { $rule } permite no máximo um de certos candidatos
replay-rule-checked =
    Com estas pistas, { $is-broken ->
        [yes] é impossível
       *[no] ainda é possível
    } cumprir { $rule }.
generate-no-rules = Não dá para pedir “{ $technique }”. Peça uma variante que a use.
generate-listed-size = Traços, pontos e as demais regras são criados em grades de até { $most }×{ $most }.
generate-no-windows = Numa grade { $size }×{ $size } não cabem as janelas de um Windoku: escolha 4 ou 9.
label-rules = Regras
label-variant = Variante
daily-variant = Variante: { $name }
variant-name =
    { $variant ->
        [thermo] Termo
        [arrow] Seta
        [kropki] Kropki
        [xv] XV
        [whisper] Sussurro
        [renban] Renban
        [sandwich] Sanduíche
        [anti-knight] Anticavalo
       *[windoku] Windoku
    }
kind-listed =
    { $variant ->
        [thermo] termo
        [arrow] seta
        [kropki] Kropki
        [xv] XV
        [whisper] sussurro
        [renban] renban
        [sandwich] sanduíche
        [anti-knight] anticavalo
        [windoku] windoku
       *[other] variante
    }
variant-rules =
    { $variant ->
        [thermo] Os números sobem ao longo de um termômetro, a partir do bulbo.
        [arrow] Os números de uma seta somam o círculo dela.
        [kropki] Um ponto branco une números consecutivos, e um preto, um número e seu dobro.
        [xv] Números em volta de um X somam 10, e de um V, 5.
        [whisper] Vizinhos num traço verde diferem em pelo menos 5.
        [renban] Um traço roxo tem números consecutivos, em qualquer ordem.
        [sandwich] Um número de fora é a soma entre o 1 e o 9.
        [anti-knight] Células a um salto de cavalo são diferentes.
       *[windoku] Cada uma das quatro janelas sombreadas também tem todos os números.
    }
new-game-variant-needs =
    { $grade ->
        [easy] Únicos, e o que cada indicação diz sozinha.
        [medium] Também pares, trincas e números que uma indicação tem de conter.
       *[hard] Também somas de linhas e blocos inteiros, ou peixes e asas.
    }
