advice-no-solution = Este sudoku não tem solução: as pistas não podem estar todas certas.
advice-solved = Todas as células estão preenchidas, e o sudoku está resolvido.
advice-several-solutions = Os passos param aqui, porque este sudoku tem mais de uma solução. Para terminá-lo, você terá de escolher.
advice-unknown-solutions = Os passos param aqui, e o solucionador não conseguiu saber se este sudoku tem uma só solução.
advice-only-forcing = Não há padrão nem cadeia aqui. A Dica pode achar um passo de forçamento.
advice-out-of-reach = Não foi achada uma prova curta o bastante para mostrar. “Resolver” ainda pode terminar o sudoku.
advice-too-hard = As técnicas escolhidas não vão além daqui. O próximo passo exige uma mais difícil.
advice-one-mistake = Há um erro no tabuleiro, e nenhum passo é seguro enquanto ele estiver lá.
advice-several-mistakes = Há mais de um erro no tabuleiro, e nenhum passo é seguro enquanto estiverem lá.
advice-check-boxes = Confira o que você fez { FORM($boxes, "em") }.
advice-breaks-rule = O { $digit } { FORM($place, "em") } quebra uma regra.
advice-wrong-digit = O { $digit } { FORM($place, "em") } ainda não conflita com nada, mas com ele não dá para terminar o sudoku.
advice-wrong-digits = Não dá para terminar o sudoku com os números em { $cells }.
advice-wrong-strikes = Falta em { $cells } um candidato que ainda é necessário.
advice-take-back = Você pode desfazer isso agora.
advice-why-undecided = As técnicas em uso não decidem isso para { $place }.
advice-why-goes-there = Nada exclui o { $digit } { FORM($place, "em") }: estes passos o colocam lá.
advice-why-ruled-out = É por isso que o { $digit } não pode ficar { FORM($place, "em") }.
advice-why-settled = Isso decide { $place }.
advice-why-given = O { $digit } { FORM($place, "em") } é uma pista do sudoku.
advice-why-entered = Você pôs o { $digit } { FORM($place, "em") }. Apague-o para ver o que decide essa célula.
advice-why-already-out = O { $digit } já foi excluído { FORM($place, "de") }.
advice-why-blocked = A célula { FORM($place, "em") } não pode ser { $digit }, porque { $house } já tem o seu { $digit }, { FORM($blocker, "em") }.
generate-size = Os sudokus são criados de { $least }×{ $least } a { $most }×{ $most }, não em { $size }×{ $size }.
generate-only-jigsaw = Uma grade { $size }×{ $size } não tem blocos, então só pode ser irregular.
generate-no-boxes = Uma grade { $size }×{ $size } não tem blocos, e os irregulares desse tamanho são feitos a partir de blocos.
generate-needs-tier =
    O nível { $grade } exige { $tier ->
        [singles] únicos
        [subsets] interseções e subconjuntos
        [patterns] peixes, asas e outros padrões
        [chains] cadeias e conjuntos quase travados
       *[forcing] cadeias e redes de forçamento
    }, e nada disso está entre as técnicas escolhidas.
generate-none-found = Não saiu nenhum sudoku assim. Permita mais técnicas ou escolha outro nível.
generate-no-daily = Não há sudoku diário nesse nível.
generate-daily-unrated = Não foi possível avaliar o sudoku diário.
generate-too-hard =
    “{ $technique }” é difícil demais para o nível { $grade ->
        [beginner] iniciante
        [easy] fácil
        [medium] médio
        [hard] difícil
        [expert] especialista
        [master] mestre
       *[extreme] extremo
    }.
generate-no-practice = Não saiu nenhum sudoku desse tipo que exija “{ $technique }”.
generate-allow-more = Permita mais técnicas.
advice-distance =
    { $steps ->
        [1] Um passo ali revela um número.
       *[other] O próximo número está a { $steps } passos.
    }
advice-towards = Passo { $number } de { $count }, para chegar { FORM($place, "em") }.
