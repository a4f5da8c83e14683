layout-size = a grade é { $size }×{ $size }, e os tamanhos vão de { $least } a { $most }
layout-no-boxes = uma grade { $size }×{ $size } não tem blocos, então precisa de regiões irregulares
layout-region-labels = as regiões cobrem { $found } de { $wanted } células
layout-region-size =
    a região na linha { $row }, coluna { $column } tem { $found ->
        [1] uma célula
       *[other] { $found } células
    }, e precisa de { $wanted }
layout-cage-size =
    a gaiola { $cage } tem { $found ->
        [1] uma célula
       *[other] { $found } células
    }, e precisa de 1 a { $most }
layout-cage-off-board = a gaiola { $cage } tem uma célula fora do tabuleiro
layout-cage-overlap = a gaiola { $cage } ocupa a linha { $row }, coluna { $column }, que já está numa gaiola
layout-too-many-drawings = os desenhos passam do limite de { $points } pontos
layout-too-many-rules = passa do limite de { $rules } regras, { $background } delas na grade toda, com { $cells } células e { $values } valores ao todo
layout-rule-cells =
    a regra { $rule }, “{ $kind }”, tem { $found ->
        [1] uma célula
       *[other] { $found } células
    }, e aceita de { $least } a { $most }
layout-rule-off-board = a regra { $rule }, “{ $kind }”, tem uma célula fora do tabuleiro
layout-rule-repeats-cell = a regra { $rule }, “{ $kind }”, cita uma célula duas vezes
layout-rule-is-no-line = a regra { $rule }, “{ $kind }”, deve citar em ordem uma linha ou coluna inteira
layout-rule-needs-boxes = a regra { $rule }, “{ $kind }”, precisa de blocos, e o sudoku tem regiões irregulares
layout-rule-field = a regra { $rule }, “{ $kind }”, tem “{ $field }” errado
layout-rule-fields = a regra { $rule }, “{ $kind }”, tem valores demais
link-unknown-part = ele tem uma parte chamada “{ $name }”, que pode ser uma regra que o Ninefold não tem
link-repeated-part = ele tem duas partes diferentes chamadas “{ $name }”
link-damaged =
    a parte { $what ->
        [diagonals] das diagonais
        [cages] das gaiolas
        [rules] das regras
        [drawings] dos desenhos
        [solution] da solução
        [symbols] dos símbolos
        [allowed] dos números permitidos
        [entries] dos números postos
        [colours] das cores
       *[notes] das notas
    }, depois de “{ $name }=”, está danificada ou cortada
