file-too-large = ele tem mais de { $size } MB
file-unreadable = o navegador não conseguiu lê-lo
ask-stored-solution = “Conferir” compara os seus números com a solução do autor.
ask-unknown-rules = O Ninefold não conhece todas as regras deste sudoku, então a ajuda poderia ser falsa.
edit-close-steps = Feche estes passos para continuar jogando.
edit-given = Esse número é uma pista e não pode mudar.
edit-choose-cell = Escolha primeiro uma célula.
edit-notes-full = Todas as células vazias já têm notas.
edit-restarted = De volta ao início. “Desfazer” traz o seu trabalho de volta.
edit-checkpoint-set = Ponto de retorno marcado. Teste sua ideia e volte pelo menu.
edit-at-checkpoint = De volta ao ponto de retorno.
edit-noted = Anotado: { $conclusion }
share-leaves-out = Ele omite { $things }.
spoken-mode = Modo { $mode }.
job-stopped = Interrompido.
game-forked = Outra aba jogou este sudoku de outro modo, então Seus jogos agora tem os dois.
worker-missing = Parte do Ninefold não pôde ser carregada. Se você está online, ele foi atualizado: recarregue.
game-gone = ele está danificado, ou outra aba o excluiu
opened-with-remark = { $label }.
open-refused =
    Não dá para abrir { $what ->
        [game] esse jogo
        [file] esse arquivo
        [link] esse link
        [backup] esse backup
       *[import] isso
    }: { $cause }. Seu jogo está como estava.
opened-beside-own = Esta posição é um jogo à parte. O seu está como estava, em Seus jogos.
engine-restarted = O motor falhou e foi reiniciado. Seu jogo está a salvo: tente de novo.
logic-filled =
    A lógica preencheu { $cells ->
        [1] uma célula
       *[other] { $cells } células
    }.
check-rewound = De volta a logo antes do seu primeiro erro, { FORM($place, "em") }.
board-solved = Resolvido.
board-solved-with-head-start = Resolvido, a partir de uma posição já começada.
board-won =
    Resolvido em { $time }, { $hints ->
        [0] sem dicas
        [1] com uma dica
       *[other] com { $hints } dicas
    }. Muito bem!
board-full-with-clash = Todas as células estão preenchidas, mas há números em conflito.
board-full-unlike-stored = Todas as células estão preenchidas, mas não como na solução do autor. “Conferir” diz quantas diferem.
board-full-with-unknown-rules = Todas as células estão preenchidas, e nenhuma regra que o Ninefold conhece foi quebrada.
ask-choose-cell = Escolha uma célula para perguntar.
ask-about-cell = Pergunte sobre { $place }.
ask-more-combinations = e outras
ask-cage-combinations = A gaiola dela pode somar { $sum } com { $ways }.
ask-can-it-be = { $cell } pode ser { $digit }?
ask-what-goes-in = O que vai em { $cell }?
ask-steps-will-tell =
    { $steps ->
        [1] Um passo vai dizer.
       *[other] { $steps } passos vão dizer.
    }
solve-unique = Resolvido. “Desfazer” tira a solução de novo.
solve-multiple = Há mais de uma solução, e esta é uma delas.
solve-none = Este sudoku não tem solução: as pistas não podem estar todas certas.
solve-none-with-entries = Com os seus números não há solução, embora o sudoku tenha uma. A Dica pode achar o erro.
solve-unknown = O solucionador desistiu antes de saber se este sudoku tem solução.
check-missing-notes = Seus números estão certos, mas nas suas notas falta um necessário. A Dica mostra onde.
check-no-mistakes = Nenhum erro até agora.
check-mistakes =
    Há { $count ->
        [1] um erro
       *[other] { $count } erros
    }. A Dica mostra onde, e o menu pode levar você de volta ao primeiro.
check-multiple = Este sudoku tem mais de uma solução, então nenhum número é simplesmente errado. A Dica acha becos sem saída.
backup-nothing-new = Esse backup não tem nenhuma jogada que já não esteja aqui.
backup-gained =
    O backup trouxe { $gained ->
        [1] um jogo
       *[other] { $gained } jogos
    }.
backup-forked =
    Ficam as duas versões de { $forked ->
        [1] um jogo feito
       *[other] { $forked } jogos feitos
    } de outro modo aqui.
backup-unreadable =
    Ele também tem { $unreadable ->
        [1] um jogo
       *[other] { $unreadable } jogos
    } que esta versão não consegue ler e guarda à parte.
share-loses-colours = as suas cores
share-downloaded = Baixado como { $name }.
share-loses-strokes = as suas ligações e traços
share-copied = Link copiado.
share-link-ready = O link está pronto: toque em Copiar ou selecione-o.
unsaved-in-list = Não salvo: o armazenamento está cheio ou bloqueado. Baixe um backup ou exclua um jogo.
unsaved-in-frame = Este navegador não deixa salvar o jogo aqui. Você pode continuar jogando.
unsaved-game = Não dá para salvar seu jogo: o armazenamento está cheio ou bloqueado. Toque em “Não salvo” para guardá-lo.
backup-is-none = não é um backup do Ninefold, que é um arquivo com nome como ninefold-backup.txt
backup-cut-short = ele está cortado
backup-from-later = ele vem de uma versão posterior do Ninefold, ou a primeira linha está danificada
backup-line-damaged = a linha { $line } está danificada
