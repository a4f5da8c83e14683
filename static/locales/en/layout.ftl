## Why a puzzle's rules or link cannot be read. Each is a clause.

layout-size = the grid is { $size }×{ $size }, and sizes run from { $least } to { $most }
layout-no-boxes = a { $size }×{ $size } grid has no boxes, so it needs jigsaw regions
layout-region-labels = the regions cover { $found } cells of { $wanted }
layout-region-size = the region at row { $row }, column { $column } has { $found } cells, and needs { $wanted }
layout-cage-size = cage { $cage } has { $found } cells, and needs 1 to { $most }
layout-cage-off-board = cage { $cage } has a cell off the board
layout-cage-overlap = cage { $cage } takes row { $row }, column { $column }, which is already in a cage
layout-too-many-drawings = its drawings are past the limit of { $points } points
layout-too-many-rules = it is past the limit of { $rules } rules, { $background } of them all over the grid, with { $cells } cells and { $values } values in all
layout-rule-cells =
    rule { $rule }, “{ $kind }”, has { $found ->
        [one] one cell
       *[other] { $found } cells
    }, and takes from { $least } to { $most }
layout-rule-off-board = rule { $rule }, “{ $kind }”, has a cell off the board
layout-rule-repeats-cell = rule { $rule }, “{ $kind }”, lists a cell twice
layout-rule-is-no-line = rule { $rule }, “{ $kind }”, must list a whole row or column in order
layout-rule-needs-boxes = rule { $rule }, “{ $kind }”, needs boxes, and the puzzle has jigsaw regions
layout-rule-field = rule { $rule }, “{ $kind }”, has a wrong “{ $field }”
layout-rule-fields = rule { $rule }, “{ $kind }”, has too many values
link-unknown-part = it has a part named “{ $name }”, which may be a rule that Ninefold lacks
link-repeated-part = it has two different parts named “{ $name }”
link-damaged =
    its { $what ->
        [diagonals] diagonals
        [cages] cages
        [rules] rules
        [drawings] drawings
        [solution] solution’s digits
        [symbols] symbols
        [allowed] allowed digits
        [entries] entries
        [colours] colours
       *[notes] notes
    }, after “{ $name }=”, are damaged or cut short
