keys-digit = 1–9
keys-digit-meaning = Pôr um número. Em grades maiores, as letras põem o resto
keys-corner-note = Shift 1–9
keys-corner-note-meaning = Nota de canto
keys-centre-note = Ctrl 1–9
keys-centre-note-meaning = Nota central
keys-colour = Ctrl Shift 1–6
keys-colour-meaning = Cor
keys-modes = Z X C V B
keys-modes-meaning = Número, canto, centro, cor ou cor da nota
keys-draw = N
keys-draw-meaning = Desenhar ligações e traços; de novo para a próxima caneta
keys-next-mode = Espaço
keys-next-mode-meaning = O próximo destes modos
keys-move = ← ↑ → ↓
keys-move-meaning = Mover. Com Shift ou Ctrl, selecionar mais
keys-row-ends = Home End
keys-row-ends-meaning = O começo ou o fim da linha
keys-select-all = Ctrl A
keys-select-all-meaning = Selecionar tudo
keys-escape = Esc
keys-escape-meaning = Fechar a dica ou limpar a seleção
keys-erase = Delete
keys-erase-meaning = Apagar
keys-undo = Ctrl Z
keys-undo-meaning = Desfazer
keys-redo = Ctrl Y
keys-redo-meaning = Refazer
keys-hint = H /
keys-hint-meaning = Dica, e de novo para ver mais
keys-proceed = Enter
keys-proceed-meaning = Mais da dica, e depois aplicá-la
keys-turn = , .
keys-turn-meaning = Voltar e avançar numa cadeia ou no passo a passo
keys-why = W
keys-why-meaning = Por quê? para a célula escolhida
keys-read-out = R T S
keys-read-out-meaning = Ler em voz alta a linha, a coluna ou o bloco
keys-pause = P ?
keys-pause-meaning = Pausar, ou abrir esta página
collection-puzzle = Sudoku { $number }
collection-reading = { $name }: { $label }
kind-and-clues =
    { $kind }, { $clues ->
        [1] uma pista
       *[other] { $clues } pistas
    }
collection-unreadable = Não dá para ler o sudoku { $number }: { $cause }.
collection-stretch = { $first }–{ $last } de { $total }
label-paste-puzzle-link = Cole um sudoku ou um link
label-open = Abrir
label-choose-a-file = Escolher um arquivo
label-type-one-in = Digitar um
label-uses-own-symbols = Ele usa símbolos próprios
open-own-symbols = Os símbolos em ordem, como nove letras
open-formats = Linhas, grades, anotações, planilhas, arquivos de outros apps e links do f-puzzles, SudokuMaker e SudokuWiki abrem. Os links longos do SudokuPad também, mas não os curtos. Você ainda pode colar ou soltar um direto no tabuleiro.
label-earlier = Anteriores
label-later = Próximos
collection-is-kept = Escolha um para jogar. A lista fica guardada na tela inicial.
collection-ambiguous = Isto pode ser lido de mais de um modo. O mais provável vem primeiro.
label-this-puzzle = Este sudoku
label-my-position-with-notes = Minha posição, com notas
label-the-link = O link
label-copy = Copiar
label-this-puzzle-large = Este sudoku, grande
label-print-new-ones = Uma folha de novos
label-copy-a-link = Copiar um link
label-print = Imprimir
label-download = Baixar
label-backups = Backups
label-download-a-backup = Baixar um backup
label-restore-a-backup = Restaurar um backup
games-kept-here = Os jogos ficam só neste navegador. Restaurar um backup acrescenta a eles.
games-kept-for-a-week = O Safari apaga estes jogos após sete dias sem visita. Um app na Tela de Início os mantém, mas começa vazio: baixe um backup aqui e restaure-o lá.
games-kept-apart = Este app guarda os jogos separados do Safari. Para trazer os seus, baixe um backup lá e restaure-o aqui.
label-best = Recorde
label-median = Mediana
label-hints = Dicas
label-day-streak = Sequência de dias
difficulty-unknown-rules =
    O Ninefold não conhece todas as regras deste sudoku. Ele desconhece { $unknown }. Você pode jogar, mas sem dicas{ $has-solution ->
        [yes] { "." } Seus números são comparados com a solução do autor.
       *[no] , e só as regras que o Ninefold conhece são conferidas.
    }
difficulty-scales = A nota é a do passo mais difícil. O esforço soma todos os passos. Nos dois, quanto maior, mais difícil.
difficulty-uses =
    { $times ->
        [1] uma vez
       *[other] { $times } vezes
    }
label-check = Conferir
label-watch-the-solver = Ver o solucionador
label-set-a-checkpoint = Marcar ponto de retorno
label-back-to-the-checkpoint = Voltar ao ponto de retorno
label-rewind = Voltar ao meu primeiro erro
label-restart = Recomeçar
label-your-games = Seus jogos
label-open-a-puzzle = Abrir um sudoku
label-share-or-print = Enviar ou imprimir
label-settings = Ajustes
label-keys-and-help = Teclas e ajuda
label-get-help = Pedir ajuda
label-go-back = Voltar atrás
solve-warning = “Resolver” preenche o tabuleiro todo. “Desfazer” tira de novo, mas o jogo deixa de contar nas suas estatísticas.
label-logic-only-up-to = Só lógica, até
solve-logic-only = “Só lógica” preenche o que as técnicas até esse nível alcançam, e para.
difficulty-none = Ele não tem nível: a avaliação foi interrompida, ou ele não tem exatamente uma solução.
label-grade = Nível
label-explainer-rating = Nota do Explainer
label-effort = Esforço
label-techniques-needed = Técnicas necessárias
label-edit-or-diagnose = Editar ou diagnosticar
label-solve-this-puzzle = Resolver este sudoku?
label-choose-a-puzzle = Escolha um sudoku
label-share-export-or-print = Compartilhar, exportar ou imprimir
label-reload = Recarregar
label-dismiss = Dispensar
label-stop = Parar
style-name =
    { $style ->
        [classic] Clássico
        [killer] Killer
        [jigsaw] Irregular
        [diagonal] Diagonal
        [variants] Variantes
       *[sizes] Tamanho
    }
style-rules =
    { $style ->
        [classic] Cada linha, coluna e bloco tem de 1 a 9.
        [killer] Cada gaiola dá a sua soma, sem repetição.
        [jigsaw] Regiões irregulares tomam o lugar dos blocos.
        [diagonal] Cada diagonal longa também tem todos os números.
        [variants] Traços, pontos e mais.
       *[sizes] De um minuto a uma noite inteira.
    }
new-game-needs =
    { $grade ->
        [beginner] Muitas pistas, e sempre um próximo número fácil.
        [easy] Basta varrer: só exige únicos.
        [medium] Exige pares e candidatos apontados. As notas ajudam.
        [hard] Exige padrões, como peixes e asas.
        [expert] Exige uma ou duas cadeias.
        [master] Exige muitas cadeias.
       *[extreme] Cadeias não bastam: exige forçamento.
    }
new-game-more = Combinar regras e escolher técnicas
label-sort-of-puzzle = Tipo de sudoku
label-size = Tamanho
label-symmetric-clues = Pistas simétricas
new-game-killer-needs =
    { $grade ->
        [beginner] Há alguns números dados, e somar faz o resto.
        [easy] Exige combinações de gaiola e a regra do 45.
        [medium] Exige também pares e candidatos apontados. As notas ajudam.
       *[hard] Exige a regra do 45 em várias células, ou padrões.
    }
label-start = Começar
new-game-keeps-old = O jogo em andamento fica guardado em Seus jogos.
new-game-known-techniques = Os sudokus novos só exigem as técnicas ligadas.
label-automatic-candidates = Candidatos automáticos
setting-candidates-detail = Mostra o que cada célula aceita. As notas passam a riscar candidatos
label-digit-first = Número primeiro
setting-digit-first-detail = Escolha um número e depois toque nas células dele
label-letter-keys = Teclas de letras
setting-letter-keys-detail = Atalhos como H para Dica
setting-haptics = Vibrar
setting-haptics-detail = Um toque por número, e mais quando ele completa algo
label-show-conflicts = Mostrar conflitos
setting-conflicts-detail = Destaca a linha, coluna ou bloco que repete um número
setting-wrong-digits = Mostrar números errados na hora
setting-wrong-digits-detail = Mesmo que não conflitem com nada
setting-highlights = Destacar unidades e números iguais
setting-places = Destacar onde um número ainda cabe
label-show-the-timer = Mostrar o cronômetro
label-use-uniqueness = Usar a unicidade
setting-uniqueness-detail = As dicas podem contar com o sudoku ter uma só solução
label-theme = Tema
label-entry = Entrada
label-board = Tabuleiro
help-rules = Preencha o tabuleiro de modo que cada linha, coluna e bloco tenha cada número uma vez.
label-learn-rules-minute = Aprenda as regras em um minuto
help-pointer = Arraste para selecionar várias células. Toque duas vezes numa célula para pôr a única nota dela.
label-licences = Licenças
