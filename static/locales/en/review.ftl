### The review of a finished game.

label-review = Review
review-game = Review { $name }
review-gone = This game is not stored in this browser, so it cannot be reviewed.
review-archived = This game is too old to review: only the latest 50 finished games keep their moves.
review-unfinished = This game can be reviewed once you have solved it.
review-timeline = Place in the game
review-clock = { $time } of { $whole }
review-move = Move { $number } of { $count }
review-replay = Replay
review-pause = Pause
review-previous = Previous moment
review-next = Next moment
review-to-verdict = What to practise
review-working = Going over your moves…
review-count =
    { $cause ->
        [stall] { $count ->
            [one] one stall
           *[other] { $count } stalls
        }
        [mistake] { $count ->
            [one] one mistake
           *[other] { $count } mistakes
        }
        [guess] { $count ->
            [one] one guess
           *[other] { $count } guesses
        }
       *[hint] { $count ->
            [one] one hint
           *[other] { $count } hints
        }
    }
review-summary = You had { $moments }. Go through them to see what was open at the time.
review-clean = A clean game: you never stalled, erred, guessed or took a hint.
review-some-marked = Up to { $count } of each are marked.
review-untimed = It was saved without times, so stalls, hints and undone moves do not show.
review-cause =
    { $cause ->
        [stall] Stall
        [mistake] Mistake
        [guess] Guess
       *[hint] Hint
    }
review-stall = The next digit took you { $time }.
review-mistake = You put { $digit } in { $cell }, where { $right } belongs.
review-stood = It stood for { $time }.
review-guess = Your { $digit } in { $cell } was right, but no short argument gave it.
review-hint = You asked for help here.
review-was-open = The simplest step that was open
review-practise = Practise: { $technique }
review-one-thing = One thing to practise
review-because =
    { $technique } was the way on at { $count ->
        [one] the moment that cost you most
       *[other] { $count } of the moments that held you up
    }. A few drills will help you to see it sooner.
review-nothing = Nothing held you up
review-step-up = You may be ready for the next grade.
