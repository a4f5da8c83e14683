advice-mistake = Um erro
advice-where-to-look = Onde olhar
label-hint = Dica
label-why = Por quê?
label-all-steps = Todos os passos
label-walk-through = Passo a passo
advice-step-of = { $number } de { $count }
advice-gives-digit = dá um número
advice-group = { $technique } ({ $count })
advice-end-of-path = Aqui acaba o caminho. Seu jogo está como você deixou.
advice-choose-step = Todos estes são possíveis agora. Escolha um para ver por quê.
mode-digit = Número
mode-corner = Canto
mode-centre = Centro
mode-colour = Cor
mode-tint = Cor da nota
mode-draw = Traçar
theme-system = Automático
theme-light = Claro
theme-dark = Escuro
colour-name =
    { $colour ->
        [blue] azul
        [orange] laranja
        [green] verde
        [pink] rosa
        [yellow] amarelo
       *[grey] cinza
    }
grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] diagonal
        [jigsaw] irregular
       *[killer] killer
    }
caption-daily = Diário
caption-plain = Sudoku
label-previous-line = Item anterior
label-next-line = Próximo item
label-line = Item { $number }
label-fold = Recolher
label-unfold = Expandir
label-previous-step = Passo anterior
label-next-step = Próximo passo
label-list = Lista
board-name = Tabuleiro de sudoku
pad-key =
    { $symbol }, { $left ->
        [1] falta
       *[other] faltam
    } { $left }
label-digit-pad = Teclado numérico
ask-why-not = Por que não { $symbol }?
label-close = Fechar
label-learn-this-technique = Aprender esta técnica
label-more = Mais
label-what-settles-this-cell = O que decide esta célula?
label-apply = Aplicar
label-why-not = Por que não
spoken-advice = { $title }. { $text }
timer-name =
    { $time }, { $is-paused ->
        [yes] Retomar
       *[no] Pausar
    }
pad-colour = { $number }, { $colour }
label-resume = Retomar
label-paused = Pausado
label-open-in-ninefold = Abrir no Ninefold
label-not-saved = Não salvo
label-ninefold = Ninefold
label-zoom = Ampliar
label-solve = Resolver
label-new-game = Novo jogo
label-home = Início
label-menu = Menu
offer-bring-games = Já jogou no Safari? Traga seus jogos
offer-keep-games = O Safari apaga os jogos após uma semana sem visita. Guarde os seus
offer-unknown-rules = O Ninefold não conhece todas as regras. Leia-as
label-play-another = Jogar outro
label-play-it-again = Jogar de novo
offer-introduction = Nunca jogou sudoku? Aprenda em um minuto
offer-setters-text = Ler o texto do autor
label-strike = Riscar
label-kind-of-note = Tipo de nota
label-note-colour = Cor da nota
label-undo = Desfazer
label-redo = Refazer
label-erase = Apagar
label-notes = Notas
label-tools = Ferramentas
label-working = Pensando…
ending-name = Seu resultado
ending-time = Seu tempo
ending-new-best = Seu recorde
ending-next = Outro: { $grade }
ending-next-in-collection = Próximo sudoku
label-share = Compartilhar
result-solved =
    Ninefold, { $puzzle }: resolvi em { $time }, { $hints ->
        [0] sem dicas
        [1] com uma dica
       *[other] com { $hints } dicas
    }.
result-streak = Já são { $days } dias seguidos.
result-copied =
    { $is-copied ->
        [yes] Seu resultado foi copiado, com um link para o sudoku.
       *[no] O navegador não deixou copiar seu resultado. O menu pode mostrar o link do sudoku.
    }
aid-group = Ajudas
aid-fill-notes = Anotar tudo
aid-automatic = Notas auto
aid-pairs = Restam dois
aid-lit = Mostrando o { $symbol }
aid-sums = Somas
sums-choose-cell = Escolha uma gaiola ou arraste por várias.
sums-cage = { $sum } =
sums-how-to-cross-off = Toque numa para riscá-la.
sums-cross-off = Riscar { $digits }
sums-selection =
    Seleção: { $sum }{ $cells ->
        [0] { "" }
        [1] { " e mais uma célula" }
       *[other] { " " }e mais { $cells } células
    }
spoken-lit =
    { $is-lit ->
        [yes] Mostrando onde o { $symbol } cabe. Para pô-lo, escolha antes uma célula vazia.
       *[no] O { $symbol } não está mais em destaque.
    }
