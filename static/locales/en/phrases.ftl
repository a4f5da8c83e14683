### What fills the slots of a hint. A cell is written r4c7, and a digit in the puzzle’s own symbols.

## Houses and cages

phrase-kind-row = row
phrase-kind-column = column
phrase-kind-box = box
phrase-kind-region = region
phrase-kind-diagonal = diagonal
phrase-kinds =
    { $kinds ->
        [rows] rows
        [columns] columns
        [boxes] boxes
       *[area] area
    }
phrase-row = row { $number }
phrase-column = column { $number }
phrase-box = box { $number }
phrase-region = region { $number }
phrase-falling-diagonal = the falling diagonal
phrase-rising-diagonal = the rising diagonal
phrase-rows = rows { $numbers }
phrase-columns = columns { $numbers }
phrase-boxes = boxes { $numbers }
phrase-regions = regions { $numbers }
phrase-cage = the cage at { $cell }
phrase-cage-with-sum = the { $sum } cage at { $cell }

## Cells and digits

phrase-place = row { $row }, column { $column }
phrase-is = { $cell } is { $digit }
phrase-is-not = { $cell } is not { $digit }
phrase-are-not =
    { $cells } { $cells ->
        [one] is
       *[other] are
    } not { $digits }
phrase-can-only-be = { $cells } can only be { $digits }
phrase-is-in = { $digit } is at { $cells }
phrase-is-not-in = { $digit } is not at { $cells }
phrase-digit-at = the { $digit } at { $cells }
phrase-end = the { $end } { $cell }
phrase-set-at = { $letter } ({ $cells })
phrase-set-has = set { $letter } holds { $digit }
phrase-set-lacks = the cells marked { $letter } have no { $digit }
# A small count is a word, so that it is not taken for a digit on the board.
phrase-count =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }

## What stands beside a drawing in place of names. A screen reader, and the command, get the names.

phrase-this-cell = this cell
phrase-shaded = the shaded { $kind }
phrase-framed = the framed { $kind }
phrase-rest-of-framed = the rest of the framed { $kind }
phrase-marked-cells =
    the marked { $count ->
        [one] cell
       *[other] cells
    }
phrase-cells-there =
    { $count } { $count ->
        [one] cell
       *[other] cells
    } there
phrase-outlined-cells = the { $count } outlined cells
phrase-one-house = a row, column or box
phrase-four-corners = the four corners
phrase-ringed =
    { $count ->
        [one] the
       *[other] a
    } ringed { $digit }
phrase-ringed-digits =
    the ringed { $count ->
        [one] digit
       *[other] digits
    }
phrase-this-cage = this cage
phrase-these-cages =
    the marked { $count ->
        [one] cage
       *[other] cages
    }

## Labels on the board. There is room for about six letters.

tag-start = start
tag-run-end = end
tag-fin = fin
tag-pivot = pivot
tag-pincer = pincer
tag-wing = wing
tag-stem = stem
tag-end =
    { $end ->
        [base] base
        [roof] roof
        [knot] knot
       *[tip] tip
    }

## Arithmetic

phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = { $terms } = { $result }
