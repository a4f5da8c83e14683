sample-name =
    { $sample ->
        [thermo] Termo
        [arrow] Seta
        [difference] Ponto branco
        [ratio] Ponto preto
        [sum] X
        [v] V
        [whisper] Sussurro
        [renban] Renban
        [little-killer] Pequeno killer
        [quadruple] Quádruplo
        [between] Intermediário
        [digits] Ímpar
        [even] Par
        [palindrome] Palíndromo
        [sandwich] Sanduíche
        [region-sum] Somas iguais
        [region] Região extra
        [anti-knight] Anticavalo
        [anti-king] Antirrei
        [disjoint] Grupos disjuntos
        [negative] Não consecutivo
        [no-ratio] Sem dobros
        [no-sum] Sem soma
        [greater] Maior que
        [less] Mínimo
        [clone] Clone
        [zipper] Zíper
        [lockout] Traço de exclusão
        [entropic] Traço entrópico
        [modular] Traço modular
        [parity] Traço de paridade
        [slow-thermo] Termo lento
        [x-sum] Soma X
        [skyscraper] Arranha-céu
        [index] Índice de linha
        [column-index] Índice de coluna
        [room] Sala numerada
        [listed] Números listados
       *[loose-sum] Soma
    }
sample-lesson =
    { $sample ->
        [thermo] Conte a folga: um traço de seis células só pode pular três números, então cada célula tem no máximo quatro opções. Percorra-o no mínimo a partir do bulbo e no máximo a partir da ponta. Quando uma célula sobe, todas as seguintes sobem.
        [arrow] Números podem se repetir numa seta, se não se veem. Três que se veem somam pelo menos 6, então o círculo vai de 6 a 9. Setas no mesmo bloco se empurram para cima: cinco números diferentes somam pelo menos 15.
        [difference] Um lado é ímpar e o outro é par. O 1 e o 9 têm um só parceiro. Uma fila de pontos numa unidade sobe ou desce direto. A menos que o sudoku diga, uma borda sem ponto não informa nada.
        [ratio] Só servem 1–2, 2–4, 4–8 e 3–6, então 5, 7 e 9 nunca tocam um. Dois pontos seguidos numa unidade são 1–2–4 ou 2–4–8, com 2 ou 4 no meio.
        [sum] Um X une um número baixo e um alto: 1–9, 2–8, 3–7 ou 4–6, nunca um 5. Conte os baixos de um bloco: cada X gasta um dos quatro, e cada V, dois.
        [v] Um V é 1–4 ou 2–3. Dois numa unidade gastam os quatro números baixos, e se um V divide uma célula com um X, o outro número do X é 5 a mais que o do V.
        [whisper] Não há 5 no traço, e baixos e altos se alternam. O 4 só fica ao lado do 9, e o 6 só do 1, então nenhum cabe entre duas células que se veem.
        [renban] Liste as sequências que restam e procure os números comuns a todas: um traço de cinco sempre tem um 5, e um de seis tem 4, 5 e 6. Um número que o traço não aceita corta toda sequência que passa por ele.
        [little-killer] Calcule o mínimo e o máximo da diagonal, bloco por bloco, pois os números só são diferentes dentro de um bloco. Uma soma perto de um extremo deixa pouca escolha.
        [quadruple] Quatro números preenchem as quatro células. Com menos, veja onde cada um cabe: se os lugares dele ficam numa linha ou bloco, ele sai do resto dessa unidade. Um número listado duas vezes fica na diagonal.
        [between] Não há 1 nem 9 no traço. Conte os números diferentes de que ele precisa: com cinco, os círculos distam pelo menos 6. Descubra qual é o círculo baixo, e o resto vem.
        [digits] Uma unidade tem cinco números ímpares. Quando cinco células dela têm de ser ímpares, as outras são pares.
        [even] Uma unidade tem só quatro números pares, então os quadrados logo formam pares, trincas e quadras.
        [palindrome] Células correspondentes têm os mesmos candidatos, então cada uma vê tudo o que a outra vê. Dê uma cor a cada dupla e veja onde essa cor vai nos blocos próximos.
        [sandwich] Comece por onde o 1 e o 9 cabem. Um 35 os põe nas pontas, e um 0, lado a lado. Numa soma grande, pense no que fica de fora: todos os outros números somam 35.
        [region-sum] Compare o trecho mais curto com o mais longo. Uma célula só limita a soma a 9, e três células num bloco somam pelo menos 6.
        [region] É mais uma unidade, então todas as técnicas valem nela. Num Windoku, as quatro janelas criam mais cinco: as células restantes formam cinco grupos de nove, que também têm todos os números.
        [anti-knight] Um número alcança até oito células a mais. Quando lhe restarem dois ou três lugares num bloco, procure uma célula que veja todos, em linha reta ou a salto de cavalo.
        [anti-king] Só importa nas bordas dos blocos. Um número confinado a duas células vizinhas sai das células que tocam ambas.
        [disjoint] As nove células de mesma posição nos blocos são mais uma unidade. Procure únicos em cada grupo como numa linha.
        [negative] Um número afasta o anterior e o seguinte das células ao lado. Uma célula que é 4 ou 6 afasta o 5, e uma que é 4 ou 5 afasta os dois. Bordas com ponto ficam livres.
        [no-ratio] Se todos os pontos pretos são dados, fique de olho no 2 e no 4: cada um afasta outros dois do seu lado. Bordas com ponto ficam livres.
        [no-sum] Se todos os X e V são dados, um número baixo afasta outros dois do seu lado: o 3 afasta o 7 e o 2. Bordas com letra ficam livres.
        [greater] Siga os sinais de célula em célula, como num termômetro. Um 1 só cabe onde nenhum sinal aponta para fora, e um 9 onde nenhum aponta para dentro.
        [less] As vizinhas no mesmo bloco são todas diferentes, então com quatro ela é no máximo 5. Nenhuma delas é 1.
        [clone] Células correspondentes têm os mesmos candidatos, então cada uma vê tudo o que a outra vê. Um número que tem de estar numa forma está na outra também.
        [zipper] O nó é maior que qualquer outro número do traço. Várias duplas numa unidade exigem outros tantos modos de somá-lo: três duplas exigem 7, 8 ou 9.
        [lockout] Os losangos excluem a si mesmos e tudo entre eles, pelo menos cinco números. Nunca há 5 no traço.
        [entropic] Baixo, médio e alto se repetem em ordem fixa, então toda terceira célula é do mesmo grupo. Pinte primeiro as três classes e descubra depois qual é qual.
        [modular] Os grupos 1/4/7, 2/5/8 e 3/6/9 se repetem em ordem fixa. Uma unidade tem três de cada, então conte quantos o traço já gastou.
        [parity] Um número conhecido decide a paridade do traço todo. Uma unidade tem só quatro pares para dar a ele.
        [slow-thermo] Os números podem ficar iguais, mas não entre células que se veem. Conte só esses passos para achar a folga.
        [x-sum] Teste cada primeiro número: ele diz quantas células formam a soma. Uma soma pequena permite poucas, e as das duas pontas de uma fileira se limitam.
        [skyscraper] Um 1 de fora fica ao lado do 9. Um valor alto empurra os números altos para trás: com 5, a primeira célula é no máximo 5 e a segunda no máximo 6. Atrás do 9 nada se vê.
        [index] A célula e o número que ela aponta dizem a mesma coisa, então o que você descobre de uma vale para o outro. Trabalhe dos dois lados.
        [column-index] Como o índice de linha, mas contando coluna abaixo. Três células-índice de um bloco não podem apontar a mesma faixa para o mesmo número.
        [room] O primeiro número diz a que distância está o número indicado. Ele só é 1 se a indicação é 1, e fora isso não é o próprio número indicado.
        [listed] Trate os números pequenos como os candidatos da célula, e procure pares e trincas entre essas células.
       *[loose-sum] É uma gaiola em que números podem se repetir, se não se veem. Parta do mínimo e do máximo que ela pode somar.
    }
variants-title = Regras das variantes
variants-detail = Termos, setas, pontos e mais
variants-opening = Cada lição diz o que uma regra significa, resolve um primeiro passo e conta o que procurar.
variants-how = O que procurar
variants-peers = As células amarelas não podem ser 5, embora não dividam com ele linha, coluna nem bloco.
variants-example-ends = É assim que começa.
variants-play = Jogar um
route-no-rule = não há regra com esse nome
editor-tool-rules = Regras
brush-group = Regra a desenhar
brush-add = Adicionar
brush-remove = Remover
brush-everywhere =
    { $is-on ->
        [yes] Desligar
       *[no] Ligar
    }
brush-field =
    { $sample ->
        [arrow] Células do bulbo
        [difference] Diferença
        [negative] Diferença
        [ratio] Razão
        [no-ratio] Razão
        [whisper] Salto mínimo
        [lockout] Salto mínimo
        [quadruple] Números
        [listed] Números
        [skyscraper] Visíveis
        [room] Número
       *[sum] Soma
    }
brush-instruction =
    { $gesture ->
        [everywhere] Esta regra vale na grade toda.
        [bulb] Arraste do bulbo à ponta, ou escolha as células em ordem e adicione.
        [pair] Arraste por uma borda, ou escolha duas células e adicione.
        [each] Arraste pelas células, ou escolha-as e adicione.
        [outside] Escolha a célula da borda e a seguinte, e digite o valor.
        [first] Escolha primeiro essa célula e depois as que são comparadas com ela.
        [cells] Escolha as células e adicione.
       *[line] Arraste ao longo do traço, ou escolha as células em ordem e adicione.
    }
brush-keys = Pelo teclado: Espaço escolhe uma célula, e Enter adiciona.
brush-wants-digits = Digite os números, de 1 a { $size }.
brush-wants-number = Digite um número inteiro em “{ $label }”.
label-true-candidates = Candidatos reais
appraisal-candidates =
    { $is-exact ->
        [yes] Cada célula mostra os números que tem em alguma solução.
       *[no] Cada célula mostra os números que pode ter. O solucionador não conseguiu decidir todos.
    }
appraisal-spare-rules = Qualquer um destes pode sair: { $rules }.
