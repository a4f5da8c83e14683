### What the engine says besides steps.

## Why the steps stop

advice-no-solution = This puzzle has no solution: its givens cannot all be right.
advice-solved = Every cell is filled, and the puzzle is solved.
advice-several-solutions = The steps stop here, because this puzzle has more than one solution. To finish it you will have to choose.
advice-unknown-solutions = The steps stop here, and the solver could not tell whether this puzzle has just one solution.
advice-only-forcing = No pattern or chain is open here. Hint can find a forcing step.
advice-out-of-reach = No proof short enough to show was found here. Solve can still finish the puzzle.
advice-too-hard = The chosen techniques reach no further. The next step needs a harder one.

## Mistakes

advice-one-mistake = There is a mistake on the board, and no step is safe until it is gone.
advice-several-mistakes = There is more than one mistake on the board, and no step is safe until they are gone.
advice-check-boxes = Check what you have done in { $boxes }.
advice-breaks-rule = The { $digit } at { $place } breaks a rule.
advice-wrong-digit = The { $digit } at { $place } clashes with nothing yet, but the puzzle cannot be finished with it.
advice-wrong-digits = The puzzle cannot be finished with the digits at { $cells }.
advice-wrong-strikes = A candidate that is still needed is missing from { $cells }.
advice-take-back = You can take that back now.

## Why a digit cannot go in a cell, and what settles a cell

advice-why-undecided = The techniques in use do not decide that for { $place }.
advice-why-goes-there = Nothing rules out { $digit } at { $place }: these steps put it there.
advice-why-ruled-out = That is why { $digit } cannot go in { $place }.
advice-why-settled = That settles { $place }.
advice-why-given = The { $digit } at { $place } is given by the puzzle.
advice-why-entered = You entered the { $digit } at { $place }. Erase it to see what settles that cell.
advice-why-already-out = The { $digit } has already been ruled out of { $place }.
advice-why-blocked = The cell at { $place } cannot be { $digit }, because { $house } already has its { $digit }, at { $blocker }.

## Why a puzzle cannot be made

generate-size = Puzzles are made from { $least }×{ $least } to { $most }×{ $most }, not { $size }×{ $size }.
generate-only-jigsaw = A { $size }×{ $size } grid has no boxes, so it can only be made as a jigsaw.
generate-no-boxes = A { $size }×{ $size } grid has no boxes, and jigsaws that large are made from boxes.
generate-needs-tier =
    { $grade } puzzles need { $tier ->
        [singles] singles
        [subsets] intersections and subsets
        [patterns] fish, wings and other patterns
        [chains] chains and almost locked sets
       *[forcing] forcing chains and nets
    }, and none of those is among the chosen techniques.
generate-none-found = No such puzzle turned up. Allow more techniques, or choose another grade.
generate-no-daily = There is no daily puzzle at that grade.
generate-daily-unrated = The daily puzzle could not be rated.
generate-too-hard =
    “{ $technique }” is too hard for the { $grade ->
        [beginner] beginner
        [easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
        [master] master
       *[extreme] extreme
    } grade.
generate-no-practice = No puzzle of that kind turned up that needs “{ $technique }”.
generate-allow-more = Allow more techniques.

## How far a hint is from a digit

advice-distance =
    { $steps ->
        [one] One step there opens a digit.
       *[other] The next digit is { $steps } steps away.
    }
advice-towards = Step { $number } of { $count }, towards { $place }.
