pen-group = Caneta
pen-name =
    { $pen ->
        [strong] Ligação forte
        [weak] Ligação fraca
       *[line] Traço
    }
pen-clear = Limpar tudo
pen-candidate = { $digit } em { $cell }
pen-choose-start =
    { $is-line ->
        [yes] Arraste pelas células, ou escolha uma célula e uma cor.
       *[no] Arraste de nota em nota, ou escolha uma célula e um número.
    }
pen-choose-end =
    A partir de { $start }: escolha a outra célula e { $is-line ->
        [yes] uma cor.
       *[no] o número dela.
    }
pen-needs-empty-cell = Uma ligação une candidatos de células vazias.
spoken-pen = { $pen }. { $advice }
spoken-stroke =
    { $pen } de { $first } a { $last }: { $is-drawn ->
        [yes] desenho feito
       *[no] desenho apagado
    }
