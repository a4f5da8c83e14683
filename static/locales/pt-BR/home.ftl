home-continue = Continuar
home-play = Jogar
home-play-detail = Há um sudoku pronto no tabuleiro
home-play-new = Começar um jogo novo
home-today = Sudokus de hoje
home-streak =
    { $days ->
        [0] Sem sequência
        [1] 1 dia
       *[other] { $days } dias
    }
home-streak-name =
    { $days ->
        [0] Ainda sem sequência. Resolva qualquer sudoku para começar uma.
        [1] Sequência de um dia
       *[other] Sequência de { $days } dias
    }
home-calendar = Outros dias
home-learn = Aprender
home-learn-detail = Das regras às redes
home-bring = Trazer um sudoku
home-bring-detail = Cole, abra ou digite
home-games-detail =
    { $count ->
        [0] Nenhum em andamento
       *[other] { $count } em andamento
    }
home-statistics-detail =
    { $count ->
        [0] Nenhum resolvido ainda
        [1] 1 resolvido
       *[other] { $count } resolvidos
    }
daily-grade =
    { $state ->
        [solved] { $grade }, resolvido
        [begun] { $grade }, começado
       *[untouched] { $grade }
    }
daily-legend = Cada dia tem um sudoku de cada nível, o mesmo para todos.
daily-play-today = Jogar o de hoje: { $grade }
games-in-progress = Em andamento
games-finished = Terminados
games-none = Nenhum jogo ainda. Cada sudoku que você abrir fica guardado aqui.
games-solved-in = Resolvido em { $time }
games-by-solver = Preenchido pelo solucionador
games-today = Hoje
games-yesterday = Ontem
collections = Coleções
collection-title = Coleção
collection-unnamed = Sudokus colados
collection-progress = Resolvidos: { $solved } de { $count }
collection-next = Jogar o sudoku { $number }
collection-forget = Remover esta coleção
collection-forgotten = A coleção foi removida. Seus jogos dela continuam guardados.
collection-gone = Esta coleção não está mais guardada neste navegador.
statistics-none = Termine um sudoku, e seus tempos aparecerão aqui.
statistics-legend = Sudokus que você terminou desde o início. Não conta se o solucionador o preencheu, nem se você usou dicas na maior parte dele.
statistics-hints-in-best =
    O melhor tempo foi com { $count ->
        [1] uma dica
       *[other] { $count } dicas
    }.
statistics-plot-legend = Cada ponto é um jogo, o mais recente à direita, e o tracejado é a sua mediana.
statistics-longest-streak = Maior sequência
statistics-no-grade = Sem nível
daily-day =
    { $state ->
        [solved] { $date }, resolvido
        [begun] { $date }, começado
       *[untouched] { $date }
    }
label-previous-month = Mês anterior
label-next-month = Próximo mês
label-days = Dias
games-unreadable =
    { $count ->
        [1] Mais um jogo está danificado ou é de uma versão posterior, e fica intacto.
       *[other] Mais { $count } jogos estão danificados ou são de uma versão posterior, e ficam intactos.
    }
games-undelete = Recuperar { $name }
games-delete = Excluir { $name }
games-solved = Resolvido
games-filled = { $percent }% preenchido, { $time }
games-solved-before = { $state }, já resolvido antes
games-head-start = { $state }, de um link ou arquivo
statistics-solved = Resolvidos
statistics-chart = Últimos tempos: { $times }
label-show-more = Mostrar mais
label-deleted = Excluído
label-delete = Excluir
label-not-begun = Não começado
label-daily-puzzles = Sudokus diários
label-learn-and-practise = Aprender e praticar
label-statistics = Estatísticas
