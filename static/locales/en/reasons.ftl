## What hints say of listed rules.

reason-dash = –
reason-or-else = { ", or at " }
reason-here = Here { $facts }.
reason-only-left = Of the candidates of { $cell }, that leaves only { $digit }.
phrase-are =
    { $cells ->
        [1] { $cells } is { $digits }
       *[other] { $cells } are each { $digits }
    }

## Two cells that a rule ties together.

reason-white-dot =
    The white dot makes { $cells } { $value ->
        [1] consecutive.
       *[other] differ by { $value }.
    }
reason-black-dot =
    The black dot makes one of { $cells } { $value ->
        [2] double the other.
       *[other] { $value } times the other.
    }
reason-pair-sum = { $cells } add up to { $value }.
reason-sign = { $larger } is greater than { $smaller }.
reason-clones = { $cells } are clones, so they hold the same digit.
reason-mirrored = { $cells } are equally far from the ends of the palindrome, so they hold the same digit.
reason-whisper-pair = { $cells } are neighbours on the whisper line, so they differ by at least { $value }.
reason-only-pairs = They can only be { $pairs }, either way round.
reason-neither = { $from } is not { $digits }, so neither is { $to }.
reason-no-partner = No digit in { $from } could go with { $digits } in { $to }.
reason-pair-gives = { $from } is { $held }, so { $to } is { $given }.
reason-pair-needs = For { $to } to be { $lost }, { $from } would have to be { $needed }, which it cannot.
reason-banned =
    { $cell } is { $held }, so { $held ->
        [1] { "" }
        [2] { "either way " }
       *[other] { "whichever it is, " }
    }no { $lost } can stand across such an edge from it.

## Thermometers.

reason-thermo-way =
    { $is-highest ->
        [yes] From the tip of { $rule } to its bulb, digits { $is-slow ->
            [yes] never rise.
           *[no] fall.
        }
       *[no] From the bulb of { $rule } to its tip, digits { $is-slow ->
            [yes] never fall.
           *[no] rise.
        }
    }
reason-thermo-run =
    At their { $is-highest ->
        [yes] highest
       *[no] lowest
    }, { $cells } are { $digits }.

## Whisper lines.

reason-whisper-middle = No digit is as much as { $value } away from { $digits }.
# A clause.
reason-whisper-only = { $digit } can stand only beside { $neighbour }
reason-whisper-flanked =
    { $count ->
        [1] The neighbours of { $cells } on the line see each other, so they cannot both be that.
       *[other] Each of { $cells } stands between two cells that see each other, and those cannot both be that.
    }
reason-whisper-turns = Neighbours on the line differ by at least { $value }, so low digits ({ $low }) and high ones ({ $high }) take turns.
reason-whisper-known =
    { $cell } is { $digits }, which is { $is-low ->
        [yes] low
       *[no] high
    }, and that settles every cell of the line.

## Renban lines.

reason-renban = The digits on { $rule } make a run of { $length }.
reason-renban-repeat = No digit repeats on { $rule }, which already has { $digits }.
# A clause.
reason-renban-lacks = no cell of the line can be { $digits }
reason-renban-runs = So the run is { $runs }.
reason-renban-digits = So a run can use only { $digits }.
reason-renban-place = That needs the { $digit }, and only { $cell } can take it.

## Quadruples.

reason-quadruple-place =
    The cells round { $rule } still need { $count ->
        [1] the { $digit }, and only { $cells } can take it.
       *[other] { $digit } in { $count } cells, and only { $cells } can take it.
    }
reason-quadruple-full = The cells round { $rule } still need { $digits }. Only { $cells } can take them, so they hold nothing else.
reason-quadruple-holds = The cells round { $rule } need the { $digit }, which can only be at { $cells }.

## Lines with two ends, and lines of groups.

reason-end-no-room =
    If { $end } were { $digits }, no digit left in { $other } would leave room for { $different ->
        [0] that.
        [1] the digits on the line.
       *[other] the { $different } different digits that the line needs.
    }
reason-ends-leave = { $one }, and { $other }. That leaves the line only { $digits }.
reason-group-known =
    { $is-in ->
        [yes] { $cell } is from the group { $group }. So is each cell a multiple of { $period } steps along the line from it, and no other.
       *[no] { $cell } cannot be { $group }. Nor can a cell a multiple of { $period } steps along the line from it, which takes the same group.
    }
reason-group-home = Of { $cells }, only { $home } can be { $group }.

## Clues for a whole row or column.

reason-index = The digit in { $pointer } says at which place the { $sought } is, counting from { $first } to { $last }.
reason-index-closed = { $sought } cannot go in { $cells }, so { $pointer } is not { $digits }.
reason-index-itself = If { $pointer } were { $digits }, the cell that it points to could not then be { $sought }.
reason-index-points = { $pointer } is { $held }, so the { $sought } is at { $cells }.
reason-index-misses = { $pointer } is not { $places }, so the { $sought } is not at { $cells }.
reason-sandwich-lone = The digits between the { $crusts } add up to { $sum }, so there is just one.
reason-sandwich-empty = Nothing lies between the { $crusts }, so they are side by side.
reason-sandwich-ways = The digits between the { $crusts } add up to { $sum }, which can only be { $ways }.
reason-sandwich-lengths = The digits between the { $crusts } add up to { $sum }, which takes from { $fewest } to { $most } cells.
reason-sandwich-layouts = With what the cells can hold, the { $crusts } can only be at { $layouts }.
reason-sandwich-places = With what the cells can hold, the { $crusts } fit only as marked, among { $cells }.
reason-sandwich-case =
    { $cases ->
        [1] So { $filling }.
       *[other] It may be that { $filling }.
    }
# The next two are clauses.
reason-cells-make =
    { $count ->
        [0] no other cell counts
        [1] { $cells } is { $sum }
       *[other] { $cells } make { $sum }
    }
reason-cells-are = { $cells } are { $ways }
reason-outside-left =
    { $cases ->
        [1] The rest of the line takes the other digits.
       *[other] The rest of the line takes the other digits, and only what fits one of these cases stays.
    }
reason-x-sum = { $first } says how many cells, itself included, add up to { $sum }.
reason-x-sum-counts = If it were { $digits }, that many cells could not make { $sum } from their candidates.
reason-x-sum-case =
    { $cases ->
        [1] It is { $count }, so { $filling }.
       *[other] If it is { $count }, { $filling }.
    }
reason-skyscraper =
    { $seen ->
        [1] Only one is seen, so the first is the largest.
       *[other] To leave room for { $seen } to be seen, the first is at most { $first }, and each cell after it at most one more.
    }

## Sums.

reason-times = { $weight }×{ $term }
reason-equation-so = { $whole }, so { $open }
reason-sum-stated =
    { $kind ->
        [arrow] The digits on { $rule } add up to its circle: { $equation }.
        [zipper] On { $rule }, cells equally far from the knot make the same sum: { $equation }.
        [region-sum] In each box, { $rule } has the same sum: { $equation }.
       *[other] By { $rule }, { $equation }.
    }
reason-side-bound =
    { $side } is at { $is-most ->
        [yes] most { $worked }, so { $other } is at most
       *[no] least { $worked }, so { $other } is at least
    } { $bound }.
reason-rest-bound =
    { $rest } is at { $is-cap ->
        [yes] least { $worked }, so { $cell } is at most
       *[no] most { $worked }, so { $cell } is at least
    } { $bound }.
reason-each-bound =
    For { $cells }, the { $count ->
        [1] other is
        [2] other two make
       *[other] other { $count } make
    } at { $is-cap ->
        [yes] least { $worked }, so it is at most
       *[no] most { $worked }, so it is at least
    } { $bound }.
reason-spare =
    { $side } is at { $is-cap ->
        [yes] least
       *[no] most
    } { $worked }. That leaves { $spare ->
        [0] nothing to spare, so no cell can stray from it.
       *[other] only { $spare } to spare, and each candidate that goes would take more.
    }
reason-others-give = With what { $cells } can hold, that makes { $cell } { $digits }.
reason-gap = If { $cell } were { $digit }, it would take { $equation }, and the other cells cannot do that.
reason-houses-pattern = Take the marked sums from that.
reason-houses-rest = Less the digits already there, the empty cells make { $whole } − { $placed } = { $rest }.
reason-joined-pattern = Take their sums together.
reason-leftover =
    { $is-joined ->
        [yes] Together, they give { $equation }.
       *[no] That leaves { $equation }.
    }

## Any rule.

reason-fillings =
    { $count ->
        [1] So { $cells } can only be { $ways }.
       *[other] With their candidates, { $cells }, in that order, can only be { $ways }.
    }
reason-fillings-in-any-order = With their candidates, { $cells } can only be { $ways }, in some order.
reason-both = One filling must suit { $rules }.
reason-no-filling =
    The candidates that go fit no filling of { $count ->
        [1] { $rules },
       *[other] { $rules } together,
    } with what the other cells can hold.
reason-each-holds = Each of those has its { $digit } at { $cells }.
reason-needs = With what its cells can hold, every filling of { $rule } has its { $digit } at { $cells }.
reason-claimed = In { $house }, { $digit } fits only at { $cells }.
reason-left-with = The candidates that go fit no filling of { $rule } that has the { $digit } there.

## Chains and nets. The last three are clauses.

reason-chain-pattern = A chain runs through the rules. See what follows if { $claim }.
reason-chain-first = If { $claim }, then { $clause }.
reason-chain-back = That rules out the digit that the chain began with, so { $denial }.
reason-cause = { $gone }, so{ " " }
rule-forces = { $cause }by { $rule }, { $outcome }
rule-cannot-be-met = { $cause }{ $rule } cannot be met
