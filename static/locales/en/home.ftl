### The home screen, and those under it: the player's games, collections, the calendar and the statistics.

home-continue = Continue
home-play = Play
home-play-detail = A puzzle is ready on the board
home-play-new = Start a new game
home-today = Today’s puzzles
home-streak =
    { $days ->
        [0] No streak yet
        [one] 1 day
       *[other] { $days } days
    }
home-streak-name =
    { $days ->
        [0] No streak yet. Solve any puzzle to start one.
        [one] A streak of one day
       *[other] A streak of { $days } days
    }
home-calendar = Other days
home-learn = Learn
home-learn-detail = From the rules to nets
home-bring = Bring a puzzle
home-bring-detail = Paste, open or type it
home-games-detail =
    { $count ->
        [0] None in progress
       *[other] { $count } in progress
    }
home-statistics-detail =
    { $count ->
        [0] None solved yet
       *[other] { $count } solved
    }
daily-grade =
    { $state ->
        [solved] { $grade }, solved
        [begun] { $grade }, begun
       *[untouched] { $grade }
    }
daily-legend = Each day has a puzzle at each grade, the same for everyone.
daily-play-today = Play today’s { $grade }

games-in-progress = In progress
games-finished = Finished
games-none = No games yet. Each puzzle that you open is kept here.
games-solved-in = Solved in { $time }
games-by-solver = Filled in by the solver
games-today = Today
games-yesterday = Yesterday

collections = Collections
collection-title = Collection
collection-unnamed = Pasted puzzles
collection-progress = { $solved } of { $count } solved
collection-next = Play puzzle { $number }
collection-forget = Remove this collection
collection-forgotten = The collection is removed. Your games of its puzzles are kept.
collection-gone = This collection is no longer kept in this browser.

statistics-none = Finish a puzzle, and your times will appear here.
statistics-legend = Puzzles that you finished from the start. One does not count if the solver filled it in, or if you took hints for most of it.
statistics-hints-in-best =
    { $count ->
        [one] The best time was with one hint.
       *[other] The best time was with { $count } hints.
    }
statistics-plot-legend = Each dot is one solve, the latest on the right, and the dashed line is your median.
statistics-longest-streak = Longest streak
statistics-no-grade = Not graded

daily-day =
    { $state ->
        [solved] { $date }, solved
        [begun] { $date }, begun
       *[untouched] { $date }
    }
label-previous-month = Previous month
label-next-month = Next month
label-days = Days
games-unreadable =
    { $count ->
        [one] One more game is
       *[other] { $count } more games are
    } damaged or from a later release, and kept untouched.
games-undelete = Undo deleting { $name }
games-delete = Delete { $name }
games-solved = Solved
games-filled = { $percent }% filled, { $time }
games-solved-before = { $state }, solved before
games-head-start = { $state }, from a link or file
statistics-solved = Solved
statistics-chart = Latest times: { $times }
label-show-more = Show more
label-deleted = Deleted
label-delete = Delete
label-not-begun = Not begun
label-daily-puzzles = Daily puzzles
label-learn-and-practise = Learn and practise
label-statistics = Statistics
