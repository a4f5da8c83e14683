### What the play screen says of a move, an answer, a file or a failure.

file-too-large = it is larger than { $size } MB
file-unreadable = the browser could not read it

ask-stored-solution = Check compares your digits with the setter’s solution.
ask-unknown-rules = Ninefold does not know all of this puzzle’s rules, so its help could be false.

edit-close-steps = Close these steps to play on.
edit-given = That digit is given, and cannot change.
edit-choose-cell = Choose a cell first.
edit-notes-full = Every empty cell has notes already.
edit-restarted = Back at the start. Undo brings your work back.
edit-checkpoint-set = Checkpoint set. Try your idea, and come back from the menu.
edit-at-checkpoint = Back at the checkpoint.
edit-noted = Noted: { $conclusion }

share-leaves-out = It leaves out { $things }.

spoken-mode = { $mode } mode.
job-stopped = Stopped.
game-forked = Another tab played this puzzle differently, so Your games now has both.

worker-missing = Part of Ninefold could not be loaded. If you are online, it has been updated: reload.

game-gone = it is damaged, or another tab has deleted it
opened-with-remark = { $label }.
open-refused =
    { $what ->
        [game] That game
        [file] That file
        [link] That link
        [backup] That backup
       *[import] That
    } cannot be opened: { $cause }. Your game is as it was.
opened-beside-own = This position is a game of its own. Your own is as it was, in Your games.

engine-restarted = The engine failed, and has been restarted. Your game is safe: please try again.
logic-filled =
    Logic filled { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }.
check-rewound = Back to just before your first mistake, at { $place }.

board-solved = Solved.
board-solved-with-head-start = Solved, from a position that was already begun.
board-won =
    Solved in { $time }, with { $hints ->
        [0] no hints
        [one] one hint
       *[other] { $hints } hints
    }. Well done!
board-full-with-clash = Every cell is filled, but some digits clash.
board-full-unlike-stored = Every cell is filled, but not as the setter’s solution has it. Check says how many differ.
board-full-with-unknown-rules = Every cell is filled, and no rule that Ninefold knows is broken.
ask-choose-cell = Choose a cell to ask about.
ask-about-cell = Ask about { $place }.
ask-more-combinations = and more
ask-cage-combinations = Its cage can make { $sum } as { $ways }.
ask-can-it-be = Can { $cell } be { $digit }?
ask-what-goes-in = What goes in { $cell }?
ask-steps-will-tell =
    { $steps ->
        [one] One step
       *[other] { $steps } steps
    } will tell.
solve-unique = Solved. Undo takes the solution off again.
solve-multiple = There is more than one solution, and this is one of them.
solve-none = This puzzle has no solution: its givens cannot all be right.
solve-none-with-entries = There is no solution with your entries, though the puzzle has one. Hint can find the mistake.
solve-unknown = The solver gave up before it could tell whether this puzzle has a solution.
check-missing-notes = Your digits are right, but your notes lack one that is needed. Hint shows where.
check-no-mistakes = No mistakes so far.
check-mistakes =
    There { $count ->
        [one] is one mistake
       *[other] are { $count } mistakes
    }. Hint shows where, and the menu can take you back to the first.
check-multiple = This puzzle has more than one solution, so no digit is simply wrong. Hint finds dead ends.
backup-nothing-new = That backup has no move that is not here already.
backup-gained =
    The backup brought in { $gained ->
        [one] one game
       *[other] { $gained } games
    }.
backup-forked =
    Both copies are kept of { $forked ->
        [one] one game
       *[other] { $forked } games
    } played differently here.
backup-unreadable =
    It also has { $unreadable ->
        [one] one game
       *[other] { $unreadable } games
    } that this release cannot read, now kept aside.

share-loses-colours = your colours
share-downloaded = Downloaded as { $name }.
share-loses-strokes = your links and lines
share-copied = The link is copied.
share-link-ready = The link is ready: press Copy, or select it.

unsaved-in-list = Not saved: storage is full or blocked. Download a backup, or delete a game.
unsaved-in-frame = This browser does not let the game be saved here. You can play on.
unsaved-game = Your game cannot be saved: storage is full or blocked. Press “Not saved” to keep it.

backup-is-none = it is not a Ninefold backup, which is a file named like ninefold-backup.txt
backup-cut-short = it is cut short
backup-from-later = it comes from a later release of Ninefold, or its first line is damaged
backup-line-damaged = line { $line } is damaged
