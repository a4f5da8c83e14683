### The second page: lessons, the editor, the solver view and printing.

editor-opening = Type the clues in reading order. Space, 0 or Skip leaves a cell empty.
editor-checking = Checking…
editor-unique = It has exactly one solution.
editor-unknown = The solver could not tell in time how many solutions it has.
editor-rules-unmet = It has no solution: its rules cannot be met, whatever the clues.
editor-none = It has no solution. The lit clues cannot all hold: { $cells }.
editor-multiple =
    It has more than one solution: { $counted-all ->
        [yes] { $count }
       *[no] at least { $count }
    }.
editor-differing = They differ in the lit cells.
editor-add-clues =
    Add { $count ->
        [one] a clue
       *[other] { $count } clues
    } to settle it
editor-typo = It may be a typo: each change below leaves one solution.
editor-change-clue = Change the { $digit } at { $cell } to { $other }
editor-move-clue = Move the { $digit } at { $cell } to { $other }

appraisal-clues =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
appraisal-symmetry =
    { $kind ->
        [quarter] quarter-turn symmetry
        [half] half-turn symmetry
        [mirror] mirror symmetry
        [diagonal] diagonal symmetry
       *[none] no symmetry
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = It needs: { $techniques }.
appraisal-minimal = Every clue is needed.
appraisal-spare =
    { $count ->
        [one] The lit clue
       *[other] Any one of the { $count } lit clues
    } can go, and one solution remains.
appraisal-unsure = The solver could not tell for every clue.
label-find-spare-clues = Find spare clues
label-grade-it = Grade it
label-title = Title
label-author = Author
label-title-and-author = Title and author
editor-tool = What to draw
editor-tool-clues = Clues
editor-tool-cages = Cages
editor-tool-regions = Regions
editor-link-refused = The browser would not copy the link. Play the puzzle, and its menu can show the link.

editor-choose-cell = Choose a cell first, to change it.
editor-impossible = That cannot be: { $cause }.
editor-region-size = A region has { $size } cells, and { $count } are selected.
editor-cage-size = A cage has 1 to { $size } cells, and { $count } are selected.
editor-cage-sum = The sum of those cells is a number from { $least } to { $most }.

introduction-row = Each row holds 1, 2, 3 and 4, once each. Which digit does the top row lack?
introduction-column = Right. Each column holds them once each too. Which digit does this column lack?
introduction-box = Good. So does each box with a heavy border. This box lacks 3 and 4, but the chosen cell’s column already has a 4.
introduction-finish-box = That is how to think: rule out what cannot be. Now finish the box.
introduction-solved = Solved! A full Sudoku works just the same, with the digits 1 to 9. Whenever you are stuck, Hint shows why the next move is right.
introduction-clash = That repeats a digit, so the clash lights up. Try another.
introduction-stuck = Nothing clashes yet, but now no digit fits the outlined cell. Try another digit here.
introduction-rest = Those are all the rules. Fill in the rest: there is only one way, and you never need to guess.

lesson-making = Making a puzzle…
engine-failed = The engine failed. Reload the page to try again.
drill-find-placement = Find it. Choose the cell, and then the digit that goes there.
drill-find-removal = Find it. Choose a cell, and then a candidate that it removes.
drill-no-candidate = Not quite: { $digit } is not a candidate of { $cell }.
drill-filled = Not quite: { $cell } is filled already.
drill-ruled-out = Not quite: the { $digit } at { $rival } already rules it out of { $cell }.
drill-other-reason = { $digit } does go in { $cell }, but by another technique. Find this one.
drill-not-placed = Not quite: { $cell } could also be { $others }. Its row, column and box each have another place for { $digit }.
drill-out-of-reach = Not quite: the pattern removes a { $digit }, but { $cell } is not a cell that it clears.
drill-not-removed = Not quite: no such pattern here removes a { $digit }. Try another digit.
drill-given-up = Here is one answer.
drill-right-at-last = Right. It counts only at the first or second try, so have another.
drill-filter = Show
drill-filter-digit = Show { $digit }
drill-right-with-answer = Right. Try the next one without its answer.
drill-right = Right!

print-too-many = it has more than { $most } puzzles

print-no-solution = This puzzle does not have exactly one solution, so none is printed.

option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = k{ $cage } tally
option-combination-in-words = filling cage { $cage } with { $digits }
option-absence-in-words = leaving { $digit } out of cage { $cage }
option-tally-in-words = the next step in the tally of cage { $cage }
constraint-digit-in = { $digit } in { $group }
constraint-cell = { $cell } needs a digit
constraint-house = { $house } needs a { $digit }
constraint-cage-digit = cage { $cage } must hold a { $digit } or go without
constraint-cage-sum = cage { $cage } must add up to { $sum }
constraint-cage-distinct = cage { $cage } must hold different digits
replay-group = { $kind } { $number }
replay-validator-with-cages = The validator keeps a set for each of the { $houses } houses, and for each cage. A digit that is already in its set is a clash, and so is a sum that is out of reach.
replay-validator = The validator keeps a set for each of the { $houses } houses. A digit that is already in its set is a clash.
replay-reduction =
    Reduction gives each empty cell { $has-limits ->
        [yes] the digits that the puzzle allows
       *[no] every candidate
    }, and sweeps the { $has-cages ->
        [yes] houses and cages
       *[no] houses
    } until a sweep changes nothing.
replay-narrowing =
    In { $group }, settled digits and digits with one place left rule out { $removed ->
        [one] one candidate
       *[other] { $removed } candidates
    }.
replay-matrix = What is left is a matrix, with a row for each of { $options } options and a column for each of { $constraints } constraints. Algorithm X must pick rows that meet every column once.
replay-set-repeats = The set of { $group } gets { $digits }, and one of them comes twice.
replay-set-with-sum =
    The set of { $group } { $digits ->
        [0] stays empty
       *[other] gets { $digits }
    }, and { $is-broken ->
        [yes] so cannot
       *[no] can
    } add up to { $sum }.
replay-set =
    The set of { $group } { $digits ->
        [0] stays empty
       *[other] gets { $digits }, each once
    }.
replay-dead-end = A dead end: { $need }, and no option is left.
replay-forced = The tightest constraint is that { $need }. It has one option.
replay-guess = The tightest constraint, counting past dead ends, is that { $need }. It has { $options } options, so the search must guess.
replay-cover =
    Try { $option }. That covers its columns, and takes { $rivals ->
        [one] one rival row
       *[other] { $rivals } rival rows
    } out of the matrix.
replay-back-up = Back up: undo everything since trying { $option }, and rule that out.
replay-solution = Every column is covered, so this is a solution. The search goes on, in case there is another.
replay-end-clash = The givens clash in { $group }, so there is no solution.
replay-end-impossible = Now { $group } cannot be filled, so there is no solution.
replay-too-long = The rest is too long to show.
replay-sequel-unique = The solver goes on, and finds exactly one solution, shown here.
replay-sequel-multiple = The solver goes on, and finds more than one solution. This is one of them.
replay-sequel-none = The solver goes on, and finds that there is no solution.
replay-sequel-unknown = The solver goes on, and still cannot tell in a few seconds how many solutions there are.
replay-end-barred = The puzzle does not allow one of its givens, so there is no solution.
replay-end-reduced = Reduction alone has found the one solution. Switch reduction off to see Algorithm X do the work.
replay-end-none = Every branch is a dead end, so there is no solution.
replay-end-unique = No branch is left, so the puzzle has exactly one solution.
replay-end-multiple = The search has found a second solution, so the puzzle has more than one.

route-no-technique = it names no technique
route-no-screen = it names no screen of Ninefold’s
label-rules-minute = The rules in a minute
label-type-in-a-puzzle = Type in a puzzle

watch-matrix = The matrix: { $rows } by { $columns }
watch-tree-root = start
watch-branches =
    { $count ->
        [one] One branch
       *[other] { $count } branches
    } so far
label-reduction = Reduction
watch-reduction-houses = A digit that is settled leaves the other cells of its house. A digit with one place left in a house is settled there. Cells are shared, so each house passes its news on to the next.
watch-reduction-cages = A settled digit leaves the rest of its cage too. The sums wait for Algorithm X.
label-the-sets = The sets
label-the-search-tree = The search tree

editor-unsaved = This draft cannot be saved, because storage is full or blocked. Bookmark the page to keep it.
label-sum = Sum
label-make-a-cage = Make a cage
label-falling-diagonal = Falling diagonal
label-rising-diagonal = Rising diagonal
editor-how-to-select =
    { $count ->
        [0] Tap or drag across its cells, or use Shift and the arrows.
        [one] One cell is chosen.
       *[other] { $count } cells are chosen.
    }
label-remove-cage = Remove cage
label-make-a-region = Make a region
label-back-to-boxes = Back to boxes
label-skip = Skip
label-clear = Clear
editor-resumed = Your draft, as you left it. Clear starts another.
label-play-or-solve-it = Play or solve it
label-size-and-rules = Size and rules
label-earlier-drafts = Earlier drafts

lesson-progress = { $done } of { $needed } right
lesson-learnt = Learnt: { $done } right
label-next-drill = Next drill
label-from-the-start = From the start
label-from-that-step = From that step
label-play-puzzle-needs = Play a puzzle that needs it
label-part-of-the-lesson = Part of the lesson
label-worked-example = Worked example
label-drills = Drills

lessons-drills = { $done } of { $needed } drills
label-learnt = Learnt
label-learn-next = Learn next

studio-bad-link = That link cannot be opened: { $cause }.
studio-title = { $title } · Ninefold
label-not-found = Not found
label-lessons = Lessons
label-play = Play

print-caption = { $number }. { $grade }
print-count = { $number } a page
print-kind = New ones are { $kind }, as chosen under New game.
print-last-sheet = The sheet that you printed last, with its solutions
label-how-many = How many
print-with-solutions = Solutions, on a page of their own
label-making-the-puzzles = Making the puzzles…
label-solutions = Solutions

label-learn-techniques = Learn techniques

watch-pause = Pause
watch-play = Play
watch-speed = Speed { $speed }×
label-try-a-4-4 = Try a 4×4
label-try-hard-9-9 = Try a hard 9×9
label-solving = Solving…
label-back = Back
label-step = Step
label-validator = Validator
label-algorithm-x = Algorithm X
label-verdict = Verdict
label-event = Event
label-phase = Phase
label-playback = Playback
label-reduce-first = Reduce first
watch-without-reduction = Without it, Algorithm X does all the work
