### The sentences of a hint. Its stages are where to look, the pattern, and the proof. A proof is a conclusion, then
### short numbered lines of one inference each, then what it opens. Slots hold phrases.ftl.

## Where to look

step-look-at = Look at { $houses }.
step-look-for = Look at where { $digit } can go in { $houses }.

## Conclusions

step-goes-in = { $digit } goes in { $place }.
step-claim = { $claim }.
step-remove = Remove { $digits } from { $count } cells.
step-remove-marked = Remove the crossed-out candidates from { $count } cells.
step-remove-in-house = Remove { $digits } from { $count } cells of { $house }.
step-remove-from = Remove { $digit } from { $cells }.
step-left-as-shown = Only the digits shown are left in these { $count } cells.

## What a step opens

step-opens-cell = That leaves one digit for { $place }.
step-opens-place = That leaves one place for { $digit } in { $house }: { $place }.
step-opens-more = That opens another digit in { $house }.

## Lines that many techniques share. A denial is “r4c3 is not 4”.

step-fits-only = In { $house }, { $digit } fits only in { $cells }.
step-either-way = Either way { $denial }.
step-whichever = Whichever it is, { $denial }.
step-every-case = So in every case { $denial }.
step-sees-them = No cell that sees all of those cells can be { $digits }.
step-sees-places =
    { $count ->
        [one] A cell that sees every { $digits } there cannot be { $digits }.
       *[other] A cell that sees all of a digit’s places there cannot be that digit.
    }
step-sees-both =
    { $cells } { $cells ->
        [one] sees
       *[other] see
    } both, and can be neither.

## Singles

step-full-house-pattern = Only one cell of { $house } is empty. Which digit is missing?
step-full-house = Every other cell of { $house } is filled.
step-full-house-lacks = The only digit that it lacks is { $digit }.
step-hidden-single-pattern = There is only one place for { $digit } in { $house }.
step-house-needs = There must be one { $digit } in { $house }.
step-hidden-single-earlier = It has already been ruled out of { $cells }.
step-hidden-single-blocked = Every other empty cell there sees { $blockers }.
step-hidden-single-last = No other empty cell is left.
step-naked-single-pattern = Only one digit still fits in { $cell }.
step-naked-single-house = Its { $kind } already has { $digits }.
step-naked-single-unit = It sees { $digits } in { $unit }.
step-naked-single-earlier = It is already known not to be { $digits }.
step-only-left = Only { $digit } is left.

## Cages. A sum may be worked out in its slot, as in “15 − 6 = 9”, and combinations are written “3+9 or 4+8”.

step-cage-last-pattern = Only one cell of { $cage } is empty. What is left of its sum?
step-cage-last = The last cell of { $cage } is { $sum }.
step-cage-sum = The { $count } empty cells of { $cage } make { $sum }.
step-plain-pattern =
    Which digits can make { $cages ->
        [one] that sum in that many cells
       *[other] those sums in those cells
    }? No digit repeats in a cage.
# The next three are clauses.
step-plain-make = { $sum } in { $count } cells can be made in many ways
step-plain-is = { $sum } in { $count } cells is { $combinations }
step-plain-never = { $sum } in { $count } cells never uses { $digits }
step-plain-at = At { $cell }, { $ways }.
step-plain-blocked = Each empty cell of that cage sees { $blocked }, which leaves { $combinations }.
step-plain-blocked-digits = Each empty cell of that cage sees { $blocked }, which leaves ways that use only { $digits }.
step-plain-cell = Of those, { $cell } cannot be { $gone }, so it keeps only { $digit }.
step-plain-each = A cell does not keep a digit that it sees, or has lost before.
step-plain-holds = Only { $digits } can still go in { $cage }.
step-sum-only = That can only be { $combinations }.
step-sum-without = None of them can be { $missing }, so that is { $combinations }.
step-sum-least =
    { $others } { $others ->
        [one] is
       *[other] make
    } at least { $least }, so { $cell } is at most { $limit }.
step-sum-most =
    { $others } { $others ->
        [one] is
       *[other] make
    } at most { $most }, so { $cell } is at least { $limit }.
step-sum-gap =
    For { $cell } to be { $digits }, { $others } would have to { $others ->
        [one] be { $sums }, which it cannot
       *[other] make { $sums }, which they cannot
    }.
step-sum-repeats =
    For { $cell } to be { $digits }, { $others } would have to { $others ->
        [one] be { $sums } too
       *[other] make { $sums }, and they can only by repeating that digit
    }.
step-cage-ways = With their candidates, that can only be { $combinations }.
step-cage-holds = So the cage must hold { $digits }.
step-cage-needs = With their candidates, every way to make it uses { $digits }.
step-cage-claiming = In { $house }, { $digit } fits only in the cage, so the cage holds it.
step-cage-ways-with =
    With { $digit }{ $is-plain ->
        [yes] { "" }
       *[no] { " and their candidates" }
    }, that can only be { $combinations }.
step-cage-left-with = With { $digit }, no other candidate helps to make that sum.

## The rule of 45

step-houses-total =
    The digits of { $houses } add up to { $count ->
        [one] { $each }
       *[other] { $count } × { $each } = { $total }
    }.
step-leftover-pattern = How much of that do the cages make?
step-cages-total = The total of { $cages } is { $sum }.
step-with-inside = With { $cells }, that makes { $sum }.
step-without-outside = Without { $cells }, outside, it is { $sum }.
step-innies = That leaves { $sum } for { $cells }.
step-outies = The extra { $sum } is in { $cells }, outside.

## Intersections and subsets

step-confined = Those all lie in { $house }, so its { $digit } is one of them.
step-naked-subset-pattern = In { $house }, { $cells } can only be { $digits }.
step-naked-subset = Those { $count } cells need { $count } different digits, so they use up { $digits }.
step-hidden-subset-pattern = In { $house }, { $digits } fit only in { $cells }.
step-hidden-subset = Those { $count } digits fill those { $count } cells, and leave no room for any other.

## Fish. The bases are rows and the covers columns, or the other way round.

step-fish-needs =
    { $base-kind ->
        [rows] Those { $count } rows need one { $digit } each, in { $count } different columns.
       *[columns] Those { $count } columns need one { $digit } each, in { $count } different rows.
    }
step-fish-supplies =
    { $base-kind ->
        [rows] So each of those columns gets its { $digit } in one of those rows, and nowhere else.
       *[columns] So each of those rows gets its { $digit } in one of those columns, and nowhere else.
    }
step-finned-fish = In { $bases }, { $digit } fits only in { $covers }, or in the fin { $fin }.
step-without-fin = If the fin has no { $digit }, { $bases } need { $count } of them, all in { $covers }.
step-covers-used =
    That fills those { $count } { $base-kind ->
        [rows] columns
       *[columns] rows
    }, and leaves no { $digit } for { $cells }.
step-with-fin = If instead the fin has the { $digit }, it sees { $cells }.

## Two strong links. A skyscraper has bases and roofs, a kite knots and tips, and a turbot fish bases and tips.

step-two-ends = In { $house }, { $digit } is at { $near } or { $far }.
step-bases-meet =
    The { $end ->
        [knot] knots
       *[base] bases
    } share { $house }, so they are not both { $digit }.
step-one-tip =
    So one { $end ->
        [roof] roof
       *[tip] tip
    } or the other is { $digit }.
step-empty-rectangle = In { $block }, { $digit } fits only in { $one } or { $other }.
step-empty-rectangle-turn = If { $claim }, the { $digit } of { $block } is in { $line }.

## Wings

step-pivot = The pivot { $cell } is { $digits }.
step-pincers = It sees the pincers, { $cells }.
step-pincer-case = If it is { $digit }, the pincer { $claim }.
step-pivot-itself = Or it is { $digit } itself.
step-wing-seen =
    { $cases ->
        [2] Either way
       *[other] In every case
    } { $cells } { $cells ->
        [one] sees that { $digit }, so it is
       *[other] see that { $digit }, so they are
    } not { $digit }.
step-wings = The wings { $cells } are each { $digits }.
step-wing-case = If { $cause }, the wing { $claim }.
step-remote-pair-cells = { $cells } are each { $digits }.
step-remote-pair-alternates = Each sees the next, so the two digits alternate.
step-remote-pair-ends = So the ends, { $cells }, hold { $digits } between them.

## Colouring

step-coloring-links = Each solid line joins the only two places for { $digit } in { $houses }.
step-coloring-choice = Colour their ends by turns: every { $one } is { $digit }, or else every { $other }.
step-coloring-meet = { $cells } see each other, so colour { $colours } is false.
step-coloring-false = So no { $colour } is { $digit }.
step-coloring-one-true = Colour { $colours } is true, so { $cells } is { $digit }.
step-coloring-caught = Either one sees { $own }, of colour { $colour }.

## Uniqueness

step-rectangle-swap = If { $cells } held only { $digits }, the two could swap: a second solution.
step-rectangle-way-out = The puzzle has just one, so a corner takes another digit.
step-rectangle-only = Only { $cells } can.
step-rectangle-one-digit = That can only be { $digit } at { $cells }.
step-rectangle-subset = With { $partners }, that corner uses up { $digits } in { $house }.
step-rectangle-locked = One of those two is the { $digit } of { $house }, which fits nowhere else.
step-rectangle-other = So the other takes the extra digit, and neither is { $other }.
step-rectangle-confines = In { $houses }, { $digit } fits only in the corners.
step-rectangle-x-wing = If one of those two were { $digit }, the other would be too, and no corner could.
step-hidden-rectangle = If { $corner } were { $other }, then { $sides } would both be { $digit }.
step-hidden-rectangle-last = Then { $opposite } would be { $other }, and no corner would have another digit.
step-avoidable-rectangle = None is a given, and only { $cell } is still open.
step-bug-pattern = Every empty cell has two candidates, but { $cell } has three.
step-bug-without = Without its { $digit }, each candidate would have just two places in each house.
step-bug-swap = Taking the other digit in every cell would then give a second solution.
step-bug-needed = The puzzle has just one, so the { $digit } is true.

## Chains

step-chain-pattern = A chain starts by supposing that { $falsehood }. Follow its arrows. What would either end rule out?
# The next three are clauses, which fill $consequence.
step-link-in-cell = it is { $digit }
step-link-in-house = the { $digit } of { $house } is at { $cells }
step-link-in-set = those { $count } take { $digits }
step-chain-first = If { $falsehood }, { $consequence }.
step-chain-next = Then { $falsehood }, so { $consequence }.
step-chain-knot = That contradicts the supposition, so { $claim }.
step-chain-ends = So either { $start }, or { $end }.
step-chain-own-or-seen = Either way { $denial }: it is { $own }, or it sees that { $digit }.
step-chain-ring = If instead { $start }, then { $falsehood }, and each link runs backwards.
step-ring-link = Either way { $claim }, so { $denial }.
step-ring-set = Either way set { $letter } holds { $digits }, so { $denial }.

## Almost locked sets

step-set =
    Set { $name } { $count ->
        [one] is one cell, with { $digits }.
       *[other] has { $digits } for { $count } cells, so it leaves out just one.
    }
step-xz-x = Both have { $digit }, called X. Those all see each other, so one set has no { $digit }.
step-xz-z = That set needs all its other digits, so A or B holds { $digit }, called Z.
step-xz-seen =
    { $cells } { $cells ->
        [one] sees every { $digit } of both, so it is
       *[other] see every { $digit } of both, so they are
    } not { $digit }.
step-xz-second-x = Their { $digit }s, a second X, see each other too, so one set has no { $digit }.
step-xz-locked = So each set goes without one X, and needs all its other digits.
step-set-wing-pattern = Each of these sets has one more candidate than cells. Set A is the pivot, and B and C are its pincers.
step-set-pivot = The pivot, set { $name }, holds { $digits }.
step-set-pincer =
    If it holds { $digit }, the pincer { $name } { $count ->
        [one] is { $digits }.
       *[other] cannot, so its { $count } cells take { $digits }.
    }
step-sue-de-coq-cells = In { $cells } only { $digits } can go.
step-sue-de-coq-once = Among them { $digits } can go only in { $house }, so at most once.
step-sue-de-coq = It takes all of those digits to fill { $count } cells.
step-stem-house = The { $digit } of { $house }, the stem, is at { $cells }. Try each.
step-stem-cells =
    The stem { $cells } { $cells ->
        [one] is
       *[other] cannot be filled without
    } { $digits }.
step-blossom-pattern = See what each of those cases forces.
step-petal-direct = If { $claim }, then at once { $denial }.
step-petal = If { $claim }, { $falsehood }, so { $consequence }.

## Forcing chains and nets

step-net-pattern = No simpler pattern is open here. Suppose that { $claim }, and follow what that forces.
step-net-suppose = Suppose that { $claim }.
step-net-suppose-too = Suppose as well that { $claim }.
step-net-refuted = Then { $cell } is not { $digit }: supposing that too fails.
step-net-then = Then { $clause }.
step-net-from =
    By { $lines ->
        [one] line
       *[other] lines
    } { $lines }, { $clause }.
# The next six are clauses.
step-net-house = { $digit } is not at { $gone }, so the { $digit } of { $house } is at { $left }
step-net-cage = { $cage } makes its sum only if { $denial }
step-net-cell = { $cell } is not { $gone }, so it is { $left }
step-net-no-place = { $digit } is not at { $gone }, and has no place in { $house }
step-net-no-sum = { $cage } cannot make its sum
step-net-no-digit = { $cell } is not { $gone }, and has no digit left
step-net-false = That cannot be, so { $denial }.
