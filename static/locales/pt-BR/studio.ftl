editor-opening = Digite as pistas na ordem de leitura. Espaço, 0 ou Pular deixa uma célula vazia.
editor-checking = Conferindo…
editor-unique = Ele tem exatamente uma solução.
editor-unknown = O solucionador não soube dizer a tempo quantas soluções ele tem.
editor-rules-unmet = Ele não tem solução: as regras não podem ser cumpridas, sejam quais forem as pistas.
editor-none = Ele não tem solução. As pistas destacadas não podem valer todas: { $cells }.
editor-multiple =
    Ele tem mais de uma solução: { $counted-all ->
        [yes] { $count }
       *[no] pelo menos { $count }
    }.
editor-differing = Elas diferem nas células destacadas.
editor-add-clues =
    Acrescentar { $count ->
        [1] uma pista
       *[other] { $count } pistas
    } para decidir
editor-typo = Pode ser erro de digitação: cada mudança abaixo deixa uma só solução.
editor-change-clue = Trocar o { $digit } em { $cell } por { $other }
editor-move-clue = Mover o { $digit } de { $cell } para { $other }
appraisal-clues =
    { $count ->
        [1] 1 pista
       *[other] { $count } pistas
    }
appraisal-symmetry =
    { $kind ->
        [quarter] simetria de um quarto de volta
        [half] simetria de meia volta
        [mirror] simetria de espelho
        [diagonal] simetria diagonal
       *[none] sem simetria
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = Exige: { $techniques }.
appraisal-minimal = Todas as pistas são necessárias.
appraisal-spare =
    { $count ->
        [1] A pista destacada
       *[other] Qualquer uma das { $count } pistas destacadas
    } pode sair, e continua havendo uma só solução.
appraisal-unsure = O solucionador não soube dizer para todas as pistas.
label-find-spare-clues = Achar pistas sobrando
label-grade-it = Avaliar
label-title = Título
label-author = Autor
label-title-and-author = Título e autor
editor-tool = O que desenhar
editor-tool-clues = Pistas
editor-tool-cages = Gaiolas
editor-tool-regions = Regiões
editor-link-refused = O navegador não deixou copiar o link. Jogue o sudoku, e o menu dele poderá mostrá-lo.
editor-choose-cell = Escolha primeiro uma célula para mudá-la.
editor-impossible = Não pode ser: { $cause }.
editor-region-size = Uma região tem { $size } células, e você escolheu { $count }.
editor-cage-size = Uma gaiola tem de 1 a { $size } células, e você escolheu { $count }.
editor-cage-sum = A soma dessas células é um número de { $least } a { $most }.
introduction-row = Cada linha tem 1, 2, 3 e 4, uma vez cada. Que número falta na linha de cima?
introduction-column = Certo. Cada coluna também os tem uma vez. Que número falta nesta coluna?
introduction-box = Ótimo. O mesmo vale para cada bloco de borda grossa. Neste faltam 3 e 4, mas a coluna da célula escolhida já tem um 4.
introduction-finish-box = É assim que se pensa: exclua o que não pode ser. Agora termine o bloco.
introduction-solved = Resolvido! Um sudoku completo funciona do mesmo jeito, com os números de 1 a 9. Quando você empacar, a Dica mostra por que a próxima jogada está certa.
introduction-clash = Isso repete um número, então o conflito acende. Tente outro.
introduction-stuck = Nada conflita ainda, mas agora nenhum número cabe na célula contornada. Tente outro número aqui.
introduction-rest = Essas são todas as regras. Preencha o resto: só há um jeito, e nunca é preciso chutar.
lesson-making = Criando um sudoku…
engine-failed = O motor falhou. Recarregue a página para tentar de novo.
drill-find-placement = Encontre. Escolha a célula e depois o número que vai nela.
drill-find-removal = Encontre. Escolha uma célula e depois um candidato que sai dela.
drill-no-candidate = Quase: o { $digit } não é candidato em { $cell }.
drill-filled = Quase: { $cell } já está preenchida.
drill-ruled-out = Quase: o { $digit } em { $rival } já o exclui de { $cell }.
drill-other-reason = O { $digit } vai mesmo em { $cell }, mas por outra técnica. Encontre esta.
drill-not-placed = Quase: { $cell } também poderia ser { $others }. A linha, a coluna e o bloco dela têm outro lugar para o { $digit }.
drill-out-of-reach = Quase: o padrão remove um { $digit }, mas não o de { $cell }.
drill-not-removed = Quase: nenhum padrão assim remove um { $digit } aqui. Tente outro número.
drill-given-up = Aqui está uma resposta.
drill-right-at-last = Certo. Só conta na primeira ou segunda tentativa, então faça outro.
drill-filter = Mostrar
drill-filter-digit = Mostrar o { $digit }
drill-right-with-answer = Certo. Tente o próximo sem ver a resposta.
drill-right = Certo!
print-too-many = tem mais de { $most } sudokus
print-no-solution = Este sudoku não tem exatamente uma solução, então nenhuma é impressa.
option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = k{ $cage } conta
option-combination-in-words = preencher a gaiola { $cage } com { $digits }
option-absence-in-words = deixar o { $digit } fora da gaiola { $cage }
option-tally-in-words = o próximo passo na conta da gaiola { $cage }
constraint-digit-in = { $digit } em { $group }
constraint-cell = { $cell } precisa de um número
constraint-house = { $house } precisa de um { $digit }
constraint-cage-digit = a gaiola { $cage } tem de conter um { $digit } ou ficar sem ele
constraint-cage-sum = a gaiola { $cage } tem de somar { $sum }
constraint-cage-distinct = a gaiola { $cage } tem de conter números diferentes
replay-group = { $kind } { $number }
replay-validator-with-cages = O validador mantém um conjunto para cada uma das { $houses } unidades e para cada gaiola. Um número que já está no seu conjunto é um conflito, assim como uma soma fora de alcance.
replay-validator = O validador mantém um conjunto para cada uma das { $houses } unidades. Um número que já está no seu conjunto é um conflito.
replay-reduction =
    A redução dá a cada célula vazia { $has-limits ->
        [yes] os números que o sudoku permite
       *[no] todos os candidatos
    } e varre as { $has-cages ->
        [yes] unidades e gaiolas
       *[no] unidades
    } até uma passada não mudar nada.
replay-narrowing =
    Em { $group }, os números fixados e os que têm um só lugar excluem { $removed ->
        [1] um candidato
       *[other] { $removed } candidatos
    }.
replay-matrix = O que sobra é uma matriz, com uma linha para cada uma das { $options } opções e uma coluna para cada uma das { $constraints } restrições. O algoritmo X tem de escolher linhas que cubram cada coluna uma vez.
replay-set-repeats = O conjunto de { $group } recebe { $digits }, e um deles vem duas vezes.
replay-set-with-sum =
    O conjunto de { $group } { $digits ->
        [0] fica vazio
       *[other] recebe { $digits }
    }, e { $is-broken ->
        [yes] assim não pode
       *[no] pode
    } somar { $sum }.
replay-set =
    O conjunto de { $group } { $digits ->
        [0] fica vazio
       *[other] recebe { $digits }, uma vez cada
    }.
replay-dead-end = Beco sem saída: { $need }, e não sobra opção.
replay-forced = A restrição mais apertada é que { $need }. Ela tem uma opção.
replay-guess = A restrição mais apertada, contando os becos anteriores, é que { $need }. Ela tem { $options } opções, então a busca tem de chutar.
replay-cover =
    Tentativa: { $option }. Isso cobre as colunas dela e tira { $rivals ->
        [1] uma linha rival
       *[other] { $rivals } linhas rivais
    } da matriz.
replay-back-up = Recuo: desfaz-se tudo desde esta tentativa, que fica excluída: { $option }.
replay-solution = Todas as colunas estão cobertas, então isto é uma solução. A busca continua, caso haja outra.
replay-end-clash = As pistas conflitam em { $group }, então não há solução.
replay-end-impossible = Agora não dá para preencher { $group }, então não há solução.
replay-too-long = O resto é longo demais para mostrar.
replay-sequel-unique = O solucionador continua e acha exatamente uma solução, mostrada aqui.
replay-sequel-multiple = O solucionador continua e acha mais de uma solução. Esta é uma delas.
replay-sequel-none = O solucionador continua e descobre que não há solução.
replay-sequel-unknown = O solucionador continua, e em alguns segundos ainda não sabe dizer quantas soluções há.
replay-end-barred = O sudoku não permite uma das próprias pistas, então não há solução.
replay-end-reduced = Só a redução já achou a única solução. Desligue-a para ver o algoritmo X trabalhar.
replay-end-none = Todo ramo é um beco sem saída, então não há solução.
replay-end-unique = Não sobra nenhum ramo, então o sudoku tem exatamente uma solução.
replay-end-multiple = A busca achou uma segunda solução, então o sudoku tem mais de uma.
route-no-technique = ele não indica nenhuma técnica
route-no-screen = ele não indica nenhuma tela do Ninefold
label-rules-minute = As regras em um minuto
label-type-in-a-puzzle = Digitar um sudoku
watch-matrix = A matriz: { $rows } por { $columns }
watch-tree-root = início
watch-branches =
    { $count ->
        [1] Um ramo
       *[other] { $count } ramos
    } até aqui
label-reduction = Redução
watch-reduction-houses = Um número fixado sai das outras células da sua unidade. Um número com um só lugar numa unidade fica fixado ali. As células são compartilhadas, então cada unidade passa as novidades à seguinte.
watch-reduction-cages = Um número fixado sai também do resto da sua gaiola. As somas esperam pelo algoritmo X.
label-the-sets = Os conjuntos
label-the-search-tree = A árvore de busca
editor-unsaved = Não dá para salvar este rascunho, porque o armazenamento está cheio ou bloqueado. Ponha a página nos favoritos para guardá-lo.
label-sum = Soma
label-make-a-cage = Criar gaiola
label-falling-diagonal = Diagonal descendente
label-rising-diagonal = Diagonal ascendente
editor-how-to-select =
    { $count ->
        [0] Toque nas células ou arraste por elas, ou use Shift e as setas.
        [1] Uma célula escolhida.
       *[other] { $count } células escolhidas.
    }
label-remove-cage = Tirar gaiola
label-make-a-region = Criar região
label-back-to-boxes = Voltar aos blocos
label-skip = Pular
label-clear = Limpar
editor-resumed = Seu rascunho, como você deixou. “Limpar” começa outro.
label-play-or-solve-it = Jogar ou resolver
label-size-and-rules = Tamanho e regras
label-earlier-drafts = Rascunhos anteriores
lesson-progress = { $done } de { $needed } acertos
lesson-learnt = Aprendida: { $done } acertos
label-next-drill = Próximo exercício
label-from-the-start = Desde o início
label-from-that-step = Desde esse passo
label-play-puzzle-needs = Jogar um sudoku que a exija
label-part-of-the-lesson = Parte da lição
label-worked-example = Exemplo resolvido
label-drills = Exercícios
lessons-drills = { $done } de { $needed } exercícios
label-learnt = Aprendida
label-learn-next = A seguir
studio-bad-link = Não dá para abrir esse link: { $cause }.
studio-title = { $title } · Ninefold
label-not-found = Não encontrado
label-lessons = Lições
label-play = Jogar
print-caption = { $number }. { $grade }
print-count = { $number } por página
print-kind = Os novos são { $kind }, como escolhido em Novo jogo.
print-last-sheet = A última folha que você imprimiu, com as soluções
label-how-many = Quantos
print-with-solutions = Soluções, em página própria
label-making-the-puzzles = Criando os sudokus…
label-solutions = Soluções
label-learn-techniques = Aprender técnicas
watch-pause = Pausar
watch-play = Reproduzir
watch-speed = Velocidade { $speed }×
label-try-a-4-4 = Testar um 4×4
label-try-hard-9-9 = Testar um 9×9 difícil
label-solving = Resolvendo…
label-back = Voltar
label-step = Passo
label-validator = Validador
label-algorithm-x = Algoritmo X
label-verdict = Veredito
label-event = Evento
label-phase = Fase
label-playback = Reprodução
label-reduce-first = Reduzir antes
watch-without-reduction = Sem isso, o algoritmo X faz todo o trabalho
