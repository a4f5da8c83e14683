### The play screen: the bar, the controls and the advice panel.

advice-mistake = A mistake
advice-where-to-look = Where to look
label-hint = Hint
label-why = Why?
label-all-steps = All steps
label-walk-through = Walk through
advice-step-of = { $number } of { $count }
advice-gives-digit = gives a digit
advice-group = { $technique } ({ $count })
advice-end-of-path = That is the end of the path. Your game is as you left it.
advice-choose-step = Each of these is open now. Choose one to see why.

mode-digit = Digit
mode-corner = Corner
mode-centre = Centre
mode-colour = Colour
mode-tint = Note colour
mode-draw = Draw

theme-system = Automatic
theme-light = Light
theme-dark = Dark

colour-name =
    { $colour ->
        [blue] blue
        [orange] orange
        [green] green
        [pink] pink
        [yellow] yellow
       *[grey] grey
    }

grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] diagonal
        [jigsaw] jigsaw
       *[killer] killer
    }
caption-daily = Daily
caption-plain = Sudoku

label-previous-line = Previous line
label-next-line = Next line
label-line = Line { $number }
label-fold = Fold
label-unfold = Unfold
label-previous-step = Previous step
label-next-step = Next step
label-list = List

board-name = Sudoku board

pad-key = { $symbol }, { $left } left
label-digit-pad = Digit pad

ask-why-not = Why not { $symbol }?
label-close = Close
label-learn-this-technique = Learn this technique
label-more = More
label-what-settles-this-cell = What settles this cell?
label-apply = Apply
label-why-not = Why not

spoken-advice = { $title }. { $text }
timer-name =
    { $time }, { $is-paused ->
        [yes] Resume
       *[no] Pause
    }
pad-colour = { $number }, { $colour }
label-resume = Resume
label-paused = Paused
label-open-in-ninefold = Open in Ninefold
label-not-saved = Not saved
label-ninefold = Ninefold
label-zoom = Zoom
label-solve = Solve
label-new-game = New game
label-home = Home
label-menu = Menu
offer-bring-games = Played in Safari before? Bring your games
offer-keep-games = Safari clears games after a week away. Keep yours
offer-unknown-rules = Ninefold does not know all the rules. Read them
label-play-another = Play another
label-play-it-again = Play it again
offer-introduction = New to Sudoku? Learn it in a minute
offer-setters-text = Read the setter’s text
label-strike = Strike
label-kind-of-note = Kind of note
label-note-colour = Note colour
label-undo = Undo
label-redo = Redo
label-erase = Erase
label-notes = Notes
label-tools = Tools

label-working = Working…

ending-name = Your result
ending-time = Your time
ending-new-best = Your best yet
ending-next = Next { $grade }
ending-next-in-collection = Next puzzle
label-share = Share
result-solved =
    Ninefold, { $puzzle }: I solved it in { $time }, with { $hints ->
        [0] no hints
        [one] one hint
       *[other] { $hints } hints
    }.
result-streak = That makes { $days } days in a row.
result-copied =
    { $is-copied ->
        [yes] Your result is copied, with a link to the puzzle.
       *[no] The browser would not copy your result. The menu can show the puzzle’s link.
    }

aid-group = Aids
aid-fill-notes = Fill in notes
aid-automatic = Auto notes
aid-pairs = Two left
aid-lit = Showing { $symbol }
aid-sums = Sums
sums-choose-cell = Choose a cage, or drag across several.
sums-cage = { $sum } =
sums-how-to-cross-off = Tap one to cross it off.
sums-cross-off = Cross off { $digits }
sums-selection =
    Selection: { $sum }{ $cells ->
        [0] { "" }
        [one] { " " }and one more cell
       *[other] { " " }and { $cells } more cells
    }
spoken-lit =
    { $is-lit ->
        [yes] Showing where { $symbol } can go. To enter it, choose an empty cell first.
       *[no] No longer showing { $symbol }.
    }
