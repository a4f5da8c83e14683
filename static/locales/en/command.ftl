### What the command says to people. Its help, and the words that it prints for scripts, are not translated.

## Answers

command-solved = Solved: { $line }
command-stops-short = There is one solution, and these techniques stop at: { $line }
command-stops-at-choice = There is more than one solution, so the steps stop at: { $line }
command-stops-unsure = The search for solutions gave up, and the steps stop at: { $line }
command-no-solution = There is no solution.
command-already-solved = It is solved.
command-only-forcing = No step is open, short of forcing.
command-no-sure-step = Some rules may be missing, so no step is sure.

## Standard error

command-warning = line { $line }: warning: { $warning }
command-failure = line { $line }: { $cause }
command-loss = this format leaves out { $loss }, here and in any later puzzle
command-holds-one = this format holds one puzzle, and the input has more
command-progress = { $count } done
command-progress-share = { $count } done ({ $percent }%)
command-only-givens = only the givens are written: { $cause }
command-two-readings = this can be read two ways; taking “{ $taken }” rather than “{ $left }”
command-unknown-rule = Ninefold does not know { $unknown }
command-partial = Ninefold does not know { $unknown }, and the rules that it knows do not settle the puzzle
command-standard-input = standard input
command-prompt = Type or paste puzzles. Ctrl+D ends the input.
command-unreadable = cannot read { $name }: { $cause }
command-needs-uniqueness = { $technique } assumes that there is one solution, which --no-uniqueness rules out
command-nearest-grade = warning: no “{ $asked }” puzzle of this kind can be made, so the nearest is given: “{ $grade }”
command-too-few = only { $count } different puzzles of that kind turned up
command-about-file = { $name }: { $remark }
command-no-grid = no puzzle was found. The whole grid must be in the picture, and be 4×4, 6×6, 9×9 or 16×16
command-only-digits = warning: it seems to have cages or other marks, and only its digits were read
command-not-listed = it is not in the list
command-no-such-technique = it is no level, family or technique; the techniques are { $ids }
command-no-such-language = the languages are { $tags }
