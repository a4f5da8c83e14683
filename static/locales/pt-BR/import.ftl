import-at-line = na linha { $line }, { $cause }
import-long-line = a linha passa do limite de { $kilobytes } kB
import-not-a-row = “{ $text }” não é um sudoku nem uma linha de um
import-not-text = isto não é texto. Escaneie uma foto ou captura de tela, ou salve como texto
import-empty = não há sudoku: o texto está vazio ou só tem comentários
import-unknown-rule = “{ $name }” pode ser uma regra, e o Ninefold não a tem
import-reserved-symbol = “{ $symbol }” não pode ser um símbolo, pois marca vazios ou separa células
import-repeated-symbol = o símbolo “{ $symbol }” aparece duas vezes
import-symbol-count = uma grade tem de { $least } a { $most } símbolos, não { $count }
import-symbols-misfit = a grade é { $size }×{ $size }, e a quantidade de símbolos indicados é { $count }
import-symbols-unknown = a grade tem { $found } símbolos diferentes e precisa de { $size }, então indique-os em ordem
import-stray = “{ $text }” ({ $place }) não é um valor de uma grade { $size }×{ $size }
import-cell-count =
    o sudoku tem { $count ->
        [1] uma célula
       *[other] { $count } células
    }, e uma grade { $size }×{ $size } precisa de { $needed }
import-stray-candidate = “{ $text }” ({ $place }) está onde deveria haver o candidato { $digit } ou um ponto
import-uneven-row =
    a linha { $number } tem { $count ->
        [1] uma célula
       *[other] { $count } células
    }, e as outras têm { $width }
import-one-row = há uma só linha de { $width } células, e uma grade é quadrada
import-not-square = a grade tem { $height } linhas de { $width } células, e deve ser quadrada
import-region-map = no mapa de regiões, { $cause }
import-late-map = este mapa de regiões chega tarde para o seu sudoku: ponha os dois numa linha ou num arquivo
import-bad-move = a jogada “{ $text }” não indica célula e número da grade
import-bad-deletion = o candidato removido “{ $text }” não é um número, uma linha e uma coluna
import-large-document = um valor JSON ou documento XML é limitado a { $megabytes } MB
import-json-depth = o JSON tem mais de { $most } níveis de aninhamento
import-json-broken = o JSON está quebrado na coluna { $column }: { $cause }
import-json-too-deep = tem níveis demais
import-json-too-short = termina cedo demais
import-json-large-object = um objeto JSON tem coisas demais: ponha os sudokus numa só lista
import-json-many-cells = o JSON tem uma linha ou lista com mais células que qualquer grade
import-json-not-a-number = não é um inteiro
import-json-uneven-row =
    a linha { $number } tem { $count ->
        [1] uma célula
       *[other] { $count } células
    }, e há { $height } linhas
import-json-not-a-row = a linha { $number } não é uma lista de células
import-json-no-puzzle = o JSON não tem sudoku: precisa de “givens” ou de uma lista de linhas
import-json-repeated-key = a chave “{ $key }” aparece duas vezes
import-json-long-value = “{ $key }” passa do limite de { $kilobytes } kB
import-json-regions = “regions” deve ser uma linha, ou linhas, com um símbolo por célula
import-json-diagonals = “diagonals” deve ser true, false ou uma lista de "d1" e "d2"
import-json-cages = “cages” deve ser uma lista
import-json-in-cage = gaiola { $number }: { $cause }
import-json-cage-sum = a soma da gaiola { $number } não é um inteiro válido
import-json-cage-cell = a gaiola { $number } cita “{ $text }”, que não é célula de uma grade { $size }×{ $size }
import-json-digit-lists = “{ $key }” deve listar os números de { $count } células
import-json-digit-list = “{ $key }” não lista números para { $place }
import-json-entries = “entries” deve ser uma linha de { $count } células
import-json-entry-differs = o número posto ({ $place }) difere da pista que há ali
import-gnome-position = a posição da célula { $number } não é uma linha e uma coluna de 0 a 8
import-gnome-value = o valor ({ $place }) não é um número
import-gnome-repeat = { $place } aparece duas vezes
import-xml-foreign = isto é marcação “{ $name }”, e só o XML do OpenSudoku e do KSudoku pode ser lido
import-xml-no-game = o XML não tem nenhum jogo
import-xml-depth = o XML tem mais de { $most } níveis de aninhamento
import-xml-cut-short = o XML está cortado
import-xml-broken = o XML está quebrado aqui
import-opensudoku-no-data = um jogo não tem dados, ou eles estão quebrados
import-opensudoku-version = os dados do jogo são da versão “{ $version }”, que o Ninefold não conhece
import-opensudoku-record = o registro para { $place } está quebrado
import-ksudoku-no-game = o arquivo do KSudoku não tem nenhum jogo
import-ksudoku-not-flat = este jogo do KSudoku, do tipo “{ $name }”, não é uma só grade plana de 4×4 a 25×25
import-ksudoku-cell = “{ $text }” não é célula da grade do KSudoku
import-ksudoku-several-games = o arquivo do KSudoku tem mais de um jogo
import-ksudoku-move = uma jogada do jogo do KSudoku não indica célula da grade
import-ksudoku-operator = este jogo do KSudoku tem gaiolas que subtraem, multiplicam ou dividem, o que o Ninefold não tem
import-ksudoku-no-sum = uma gaiola do jogo do KSudoku não tem soma
import-ksudoku-many-cages = o jogo do KSudoku tem mais gaiolas que células
import-ksudoku-cell-count =
    o jogo do KSudoku tem { $count ->
        [1] uma célula
       *[other] { $count } células
    }, e uma grade { $size }×{ $size } precisa de { $needed }
import-ksudoku-groups = este jogo do KSudoku tem grupos além dos blocos, o que o Ninefold não tem
import-ksudoku-loose-cells = este jogo do KSudoku tem células fora de qualquer bloco ou região, e o Ninefold não consegue jogá-lo
import-solo-damaged =
    as { $part ->
        [regions] bordas das regiões
        [cages] bordas das gaiolas
        [sums] somas das gaiolas
       *[givens] pistas
    } do jogo do Solo estão danificadas ou não cabem numa grade { $size }×{ $size }
import-solo-seed = isto é uma semente aleatória do Solo, que só o Solo expande: copie o identificador do jogo
import-solo-surplus = o jogo do Solo continua com “{ $text }”, que os parâmetros não explicam
import-solo-other-game = isto é um jogo salvo de “{ $name }”, e só o Solo é sudoku
import-solo-size = os CPARAMS do jogo do Solo não indicam um tamanho de 4 a 25
import-link-no-puzzle = o link não tem um sudoku que o Ninefold consiga ler, e ele não consulta outros sites
import-link-short = este é um link curto do SudokuPad, cujo sudoku só o servidor do SudokuPad tem. Peça ao autor o link longo, que tem “scl”, “ctc” ou “fpuzzles” e depois muitas letras, ou o link do f-puzzles ou do SudokuMaker
import-link-sudokumaker = este link do SudokuMaker não tem sudoku: copie o endereço inteiro com o sudoku aberto, incluindo “?puzzle=”
import-link-sudokupad = este link está no formato “{ $format }” do SudokuPad, e só os links “scl”, “ctc” e “fpuzzles” podem ser lidos
import-link-sudokui-cut-short = o link do sudokUI está cortado
import-link-sudokui-version = o link do sudokUI é de uma versão que o Ninefold não conhece
import-sudokuwiki-page = esta é a página “{ $rule }” do SudokuWiki, e só os links clássicos e X podem ser lidos
import-sudokuwiki-kind = este tabuleiro do SudokuWiki é do tipo “{ $kind }”, e só S9B e X9B podem ser lidos
import-sudokuwiki-cell = “{ $text }” ({ $place }) não é célula de um tabuleiro do SudokuWiki
import-fpuzzles-damaged = o sudoku do link está danificado ou cortado
import-fpuzzles-large = o link, descompactado, passa do limite de { $megabytes } MB
import-fpuzzles-broken = o sudoku do link está danificado ou cortado: { $cause }
import-scl-broken = o sudoku do link está danificado ou cortado, no caractere { $place } do texto
import-no-sudoku = isto não é um sudoku quadrado com regiões e números a partir de 1, que é só o que o Ninefold joga
import-in-key = em “{ $key }”, { $cause }
import-in-constraint = numa restrição do tipo { $type }, { $cause }
import-not-outside = “{ $name }” não é lugar para esta indicação ao lado da grade
import-fpuzzles-size = o tamanho não está entre { $least } e { $most }
import-fpuzzles-long-value = “{ $key }” é longo demais
import-fpuzzles-no-region = { $place } não está em nenhuma região, e assim o Ninefold não consegue jogar
reading-symbols = Os símbolos vão de { $first } a { $last }
reading-start = A grade começa na linha { $line }, campo { $field }
reading-all-clues = Todos os números são pistas
reading-bold-clues = Só os números em negrito são pistas
reading-boxes = Blocos de { $height } linhas por { $width } colunas
reading-passed-over = O Ninefold não conhece { $unknown }, mas as outras regras dão uma só solução
unknown-text = o texto das regras
unknown-drawings = o significado dos desenhos
unknown-undrawn = alguns desenhos que não consegue mostrar
unknown-solution = o que torna única a solução guardada
unknown-colours = o significado das cores
unknown-site = as regras do site
unknown-rule = a regra “{ $name }”
