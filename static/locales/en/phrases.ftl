### What fills the slots of a hint. A cell is written r4c7, and a digit in the puzzle’s own symbols.

## Houses and cages

phrase-kind-row = row
phrase-kind-column = column
phrase-kind-box = box
phrase-kind-region = region
phrase-kind-diagonal = diagonal
phrase-kind-cage = cage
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
phrase-is-in = { $digit } is in { $cells }
phrase-is-not-in = { $digit } is not in { $cells }
phrase-digit-at = the { $digit } at { $cells }
phrase-in-house = { $items } in { $house }
phrase-with-candidates = { $cells } ({ $digits })
phrase-removal = { $digits } from { $cells }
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

## Joints of lists

phrase-plus = +
phrase-and-then = { " and then " }
