### The sentences of a hint. Its stages are where to look, the pattern, and the proof. Slots hold phrases.ftl.

## Where to look, and the conclusion

step-look-at = Look at { $houses }.
step-look-for = Look at where { $digit } can go in { $houses }.
step-so-goes-in = So { $digit } goes in { $place }.
step-so-placed = So { $claim }.
step-so-remove = So remove { $removals }.

## Singles

step-full-house-pattern = Only one cell of { $house } is empty. Which digit is missing?
step-full-house = Only one cell of { $house } is empty, and the only digit that it lacks is { $digit }.
step-hidden-single-pattern = There is only one place for { $digit } in { $house }.
step-hidden-single-filled = Its other cells are filled.
step-hidden-single-ruled-out = It has already been ruled out of { $cells }.
step-hidden-single-blocked =
    { $blockers ->
        [one] The { $digit } at { $blockers } rules out every empty cell there but one.
       *[other] The { $digit }s at { $blockers } rule out every empty cell there but one.
    }
step-hidden-single-both = It has already been ruled out of { $cells }, and the { $digit } at { $blockers } blocks all the rest but one.
step-hidden-single = There must be one { $digit } in { $house }. { $reason }
step-naked-single-pattern = Only one digit still fits the cell at { $place }.
step-naked-single-ruled-out = Every digit but { $digit } has already been ruled out of { $place }.
step-naked-single-blocked = Between them, the { $kinds } of the cell at { $place } already hold { $taken }. Only { $digit } is left.
step-naked-single-both = Between them, the { $kinds } of the cell at { $place } already hold { $taken }, and it is known not to be { $earlier }. Only { $digit } is left.

## Cages

step-cage-look = Look at { $cage }.
step-cage-sum = In { $cage }, { $cells } must make { $sum }.
step-cage-combinations = With the candidates that are left, that can only be { $combinations }.
step-cage-many-combinations = With the candidates that are left, there are { $count } combinations.
step-no-other-candidate = No other candidate has a part in that.
step-cage-pointing = Each of those needs { $digits }, and a cell that sees all of a digit's places in the cage cannot have it.
step-cage-claiming = Every place for { $digit } in { $house } lies in one cage, so the cage has it.
step-houses-total = The digits of { $houses } add up to { $total }.
step-outies = The cages that cover them make { $caged }, so { $cells }, outside, must make { $sum }.
step-innies = The cages wholly inside make { $caged }, so { $cells } must make { $sum }.
step-sum-left = That leaves { $sum } for { $cells }.

## Intersections and subsets

step-confined-pattern = In { $house }, { $digit } fits only in { $cells }.
step-confined = Those cells are in { $house } too, so the { $digit } of { $house } is one of them.
step-confined-seen = Whichever it is, it rules out { $digit } in { $cells }.
step-naked-subset-pattern = In { $house }, { $cells } have only the candidates { $digits } between them.
step-naked-subset = Those { $count } cells need { $count } different digits, so they use up { $digits }, and no other cell that shares a house with them can have one.
step-hidden-subset-pattern = In { $house }, { $digits } fit only in { $cells }.
step-hidden-subset = Those { $count } digits fill those { $count } cells, and leave no room for any other.

## Fish. The bases are rows and the covers columns, or the other way round.

step-fish-pattern = In { $bases }, { $digit } fits only in { $covers }.
step-fish =
    { $base-kind ->
        [rows] Each of those { $count } rows needs its own { $digit }, so between them they supply the { $digit } of each of those { $count } columns, which can have no other.
       *[columns] Each of those { $count } columns needs its own { $digit }, so between them they supply the { $digit } of each of those { $count } rows, which can have no other.
    }
step-finned-fish-pattern = In { $bases }, { $digit } fits only in { $covers }, or in the fin at { $fin }.
step-finned-fish =
    { $base-kind ->
        [rows] If the fin holds no { $digit }, those { $count } rows supply the { $digit } of each of those { $count } columns, which can have no other. If it does, no cell that shares a house with it can be { $digit }. What both cases rule out is gone.
       *[columns] If the fin holds no { $digit }, those { $count } columns supply the { $digit } of each of those { $count } rows, which can have no other. If it does, no cell that shares a house with it can be { $digit }. What both cases rule out is gone.
    }

## Single-digit patterns and wings

step-two-links-pattern = In each of { $houses }, { $digit } has just two places. Two of those, { $cells }, are both in { $house }.
step-empty-rectangle-pattern = In { $block }, every place for { $digit } lies in one row or one column. In { $line }, { $digit } has just two places.
step-pivot-pattern = The pivot, { $cell }, is { $digits }. It shares a house with { $one }, and one with { $other }.
step-pivot-case = If it is { $digit }, { $claim }.
step-pivot = In every case { $digit } is in { $cells }, so a cell that sees each of them is not { $digit }.
step-w-wing-pattern = Each of { $cells } is { $digits }. They are joined by { $ends }, the only places for { $hinge } in their house.
step-remote-pair-pattern = Each of { $cells } is { $digits }, and shares a house with the next.
step-remote-pair = The two digits alternate along the run, so { $first } and { $last } hold one each, and a cell that sees both can be neither.

## Colouring

step-coloring-pattern = In each of { $houses }, { $digit } has just two places, and exactly one is true. Give them opposite colours.
step-coloring-choice = Either { $digit } is in { $one }, or it is in { $other }.
step-coloring-clash = But { $cells } are of one colour and are both in { $house }, so theirs is the false one.
step-coloring-trap = One of { $cells } is true, then, which rules it out of any cell that sees both.
step-coloring-caught = One of { $theirs } is true, and either makes the colour of { $own } false.
step-coloring-bridge = { $met } see each other, so one of them is false. Then one of { $ends } is true, which rules it out of any cell that sees both.

## Uniqueness

step-rectangle-pattern = If { $cells } held only { $digits }, the two digits could swap places, and there would be two solutions. There is just one, so one of those cells takes another digit.
step-rectangle-one-corner = Only { $cell } can.
step-rectangle-one-digit = The only way out is a { $digit } in { $cells }, so a cell that sees each of them is not { $digit }.
step-rectangle-subset = That puts { $extra } in { $roof }. Together with { $partners }, that cell uses up { $digits } in { $house }.
step-rectangle-locked = Only { $roof } can, and one of them is the { $digit } of { $house }. If the other were { $other }, no way out would be left.
step-rectangle-x-wing = Only { $roof } can. In { $houses }, { $digit } fits only in the rectangle, so if one of those two cells were { $digit } the other would be too, and no way out would be left.
step-hidden-rectangle = In { $houses }, { $digit } fits only in the rectangle. If { $corner } were { $other }, then { $sides } would both be { $digit } and { $opposite } would be { $other }, and no way out would be left.
step-avoidable-rectangle = None is a given, and only { $cell } is still open.
step-bug-pattern = Every empty cell has two candidates, but for { $cell }, which has three.
step-bug = Without the { $digit } there, each candidate would have exactly two places in each of its houses. Any solution could then be turned into another by taking the other digit in every cell, and this puzzle has just one.

## Chains

step-chain-pattern = A chain runs from { $start } to { $end }. Along a solid line, if one end is false the other is true. Along a dashed line, if one end is true the other is false.
# The next three are clauses, which fill $consequence.
step-link-in-cell = it is { $digit }, its only other candidate
step-link-in-house = the { $digit } of { $house } is in { $cells }
step-link-in-set = { $cells } must share { $digits }, so { $claim }
step-chain-first = Suppose that { $falsehood }. Then { $consequence }.
step-chain-next = So { $falsehood }, and { $consequence }.
step-chain-knot = That contradicts the supposition.
step-chain-open = Either { $start }, then, or { $end }. Both cases rule out the same thing at { $cells }.
step-chain-ring = That closes a ring. If instead { $start }, the same ring runs backwards with every node the other way. Whatever both rounds rule out is gone.
step-chain-ring-sets = Each set needs its other digits either way.

## Almost locked sets

step-sets-pattern = Each of these sets of cells has one more candidate than cells, so if it loses one it needs all the rest: { $sets }.
step-sue-de-coq-pattern = Take { $cells }, where a line meets a box, with { $in-line } and { $in-box }.
step-sue-de-coq-crossing = { $digits } where they meet
step-sue-de-coq = Those { $count } cells have room for just { $count } digits, once each: { $room }. All of them are needed, so no other cell of that house can have them.
step-stem-house = The stem is the { $digit } of { $house }, which is in { $cells }.
step-stem-cell = The stem, { $cell }, is { $digits }.
step-stem-cells = The stem, { $cells }, cannot be filled without a { $digits }.
step-blossom-pattern = See what each of those cases forces.
step-petal-direct = If { $claim }, that is enough by itself.
step-petal = If { $claim }, then { $falsehood }, and { $consequence }.
step-blossom = Every case rules out { $digit } at { $cell }.

## Forcing chains and nets

step-net-pattern = No simpler pattern is open here. Suppose that { $claim }, and follow what that forces.
step-net-summary = Suppose that { $claim }. A walk of { $count } inferences follows from that, each shown in turn.
step-net-suppose = Suppose that { $claim }.
step-net-suppose-too = Suppose as well that { $claim }.
step-net-refuted = Then { $cell } is not { $digit }, since supposing that as well leads to a contradiction.
step-net-house = Then the { $digit } of { $house } is not in { $gone }, so it is in { $left }.
step-net-cage = Then { $cage } can only make its sum by dropping { $removals }.
step-net-cell = Then { $cell } is not { $gone }, so it is { $left }.
step-net-no-place = Now { $digit } cannot go in { $gone }, which leaves it no place in { $house }.
step-net-no-sum = Now { $cage } cannot make its sum.
step-net-no-digit = Now { $cell } cannot be { $gone }, which leaves it no digit at all.
