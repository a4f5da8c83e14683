### The sheets that open over the play screen, and the help on keys.

keys-digit = 1–9
keys-digit-meaning = Enter a digit. On larger grids, letters enter the rest
keys-corner-note = Shift 1–9
keys-corner-note-meaning = Corner note
keys-centre-note = Ctrl 1–9
keys-centre-note-meaning = Centre note
keys-colour = Ctrl Shift 1–6
keys-colour-meaning = Colour
keys-modes = Z X C V B
keys-modes-meaning = Digit, corner, centre, colour or note colour
keys-draw = N
keys-draw-meaning = Draw links and lines; again for the next pen
keys-next-mode = Space
keys-next-mode-meaning = The next of these modes
keys-move = ← ↑ → ↓
keys-move-meaning = Move. With Shift or Ctrl, select more
keys-row-ends = Home End
keys-row-ends-meaning = The start or end of the row
keys-select-all = Ctrl A
keys-select-all-meaning = Select everything
keys-escape = Esc
keys-escape-meaning = Close the hint, or clear the selection
keys-erase = Delete
keys-erase-meaning = Erase
keys-undo = Ctrl Z
keys-undo-meaning = Undo
keys-redo = Ctrl Y
keys-redo-meaning = Redo
keys-hint = H /
keys-hint-meaning = Hint, and again for more
keys-proceed = Enter
keys-proceed-meaning = More of the hint, and then apply it
keys-turn = , .
keys-turn-meaning = Back and forward through a chain or a walk through
keys-why = W
keys-why-meaning = Why? for the selected cell
keys-read-out = R T S
keys-read-out-meaning = Read out the row, column or box
keys-pause = P ?
keys-pause-meaning = Pause, or open this page

collection-puzzle = Puzzle { $number }
collection-reading = { $name }: { $label }
kind-and-clues =
    { $kind }, { $clues ->
        [one] one clue
       *[other] { $clues } clues
    }
collection-unreadable = Puzzle { $number } cannot be read: { $cause }.
collection-stretch = { $first }–{ $last } of { $total }
label-paste-puzzle-link = Paste a puzzle or a link
label-open = Open
label-choose-a-file = Choose a file
label-type-one-in = Type one in
label-uses-own-symbols = It uses its own symbols
open-own-symbols = The symbols in order, such as nine letters
open-formats = Lines, grids, pencil marks, spreadsheets, files from other apps, and links from f-puzzles, SudokuMaker and SudokuWiki all open. So do SudokuPad’s long links, but not its short ones. You can also paste or drop one straight onto the board.
label-earlier = Earlier
label-later = Later
collection-is-kept = Choose one to play. This list is then kept on the home screen.
collection-ambiguous = This can be read in more than one way. The likeliest is first.
label-this-puzzle = This puzzle
label-my-position-with-notes = My position, with notes
label-the-link = The link
label-copy = Copy
label-this-puzzle-large = This puzzle, large
label-print-new-ones = A sheet of new ones
label-copy-a-link = Copy a link
label-print = Print
label-download = Download

label-backups = Backups
label-download-a-backup = Download a backup
label-restore-a-backup = Restore a backup
games-kept-here = Games are kept in this browser alone. Restoring a backup adds to them.
games-kept-for-a-week = Safari clears these games after seven days without a visit. An app on the Home Screen keeps them, but starts empty: download a backup here, and restore it there.
games-kept-apart = This app keeps its games apart from Safari. To bring yours, download a backup there and restore it here.
label-best = Best
label-median = Median
label-hints = Hints
label-day-streak = Day streak

difficulty-unknown-rules =
    Ninefold does not know all the rules of this puzzle. It lacks { $unknown }. You can play it, but it has no hints{ $has-solution ->
        [yes] . Your digits are checked against the setter’s solution.
       *[no] , and only the rules that Ninefold knows are checked.
    }
difficulty-scales = The rating measures the hardest step, and effort adds up all the steps. In both, higher is harder.
difficulty-uses =
    { $times ->
        [one] once
       *[other] { $times } times
    }
label-check = Check
label-watch-the-solver = Watch the solver
label-set-a-checkpoint = Set a checkpoint
label-back-to-the-checkpoint = Back to the checkpoint
label-rewind = Back to my first mistake
label-restart = Restart
label-your-games = Your games
label-open-a-puzzle = Open a puzzle
label-share-or-print = Share or print
label-settings = Settings
label-keys-and-help = Keys and help
label-get-help = Get help
label-go-back = Go back
solve-warning = Solve fills in the whole board. Undo takes it off again, but the game no longer counts in your statistics.
label-logic-only-up-to = Logic only, up to
solve-logic-only = Logic only fills in what the techniques up to that level can reach, and stops.
difficulty-none = It has no grade: either rating was stopped, or it does not have exactly one solution.
label-grade = Grade
label-explainer-rating = Explainer rating
label-effort = Effort
label-techniques-needed = Techniques needed
label-edit-or-diagnose = Edit or diagnose

label-solve-this-puzzle = Solve this puzzle?
label-choose-a-puzzle = Choose a puzzle
label-share-export-or-print = Share, export or print
label-reload = Reload
label-dismiss = Dismiss
label-stop = Stop

style-name =
    { $style ->
        [classic] Classic
        [killer] Killer
        [jigsaw] Jigsaw
        [diagonal] Diagonal
        [variants] Variants
       *[sizes] Sizes
    }
style-rules =
    { $style ->
        [classic] Each row, column and box holds 1 to 9.
        [killer] Each cage adds up to its sum, with no repeat.
        [jigsaw] Irregular regions take the place of boxes.
        [diagonal] Each long diagonal holds every digit too.
        [variants] Lines, dots and more.
       *[sizes] From a minute’s play to a whole evening’s.
    }
new-game-needs =
    { $grade ->
        [beginner] Many clues, and always an easy next digit.
        [easy] Scanning is enough: it needs only singles.
        [medium] It needs pairs and pointing. Notes will help.
        [hard] It needs patterns, such as fish and wings.
        [expert] It needs a chain or two.
        [master] It needs many chains.
       *[extreme] Chains are not enough: it needs forcing.
    }
new-game-more = Combine rules, and choose techniques
label-sort-of-puzzle = Sort of puzzle
label-size = Size
label-symmetric-clues = Symmetric clues
new-game-killer-needs =
    { $grade ->
        [beginner] Some digits are given, and adding up does the rest.
        [easy] It needs cage combinations and the rule of 45.
        [medium] It needs pairs and pointing too. Notes will help.
       *[hard] It needs the rule of 45 on several cells, or patterns.
    }
label-start = Start
new-game-keeps-old = The game that you are playing is kept in Your games.
new-game-known-techniques = New puzzles need only the techniques that are switched on.

label-automatic-candidates = Automatic candidates
setting-candidates-detail = Shows what each cell can take. Notes then strike candidates out
label-digit-first = Digit first
setting-digit-first-detail = Choose a digit, then tap the cells for it
label-letter-keys = Letter keys
setting-letter-keys-detail = Shortcuts such as H for Hint
setting-haptics = Vibrate
setting-haptics-detail = A tick for a digit, and more when it completes something
label-show-conflicts = Show conflicts
setting-conflicts-detail = Lights a row, column or box that repeats a digit
setting-wrong-digits = Show wrong digits at once
setting-wrong-digits-detail = Even when they clash with nothing
setting-highlights = Light the cell’s houses and twins
setting-places = Light where a digit can still go
label-show-the-timer = Show the timer
label-use-uniqueness = Use uniqueness
setting-uniqueness-detail = Hints may rely on the puzzle having just one solution
label-theme = Theme
label-entry = Entry
label-board = Board
help-rules = Fill the board so that each row, column and box holds every digit once.
label-learn-rules-minute = Learn the rules in a minute
help-pointer = Drag across cells to select several. Double-tap a cell to enter its only note.
label-licences = Licences
