## Each kind of rule has a name, for use within a sentence, and a meaning.

anti-king-name = the anti-king rule
anti-king-meaning = Cells that touch at a corner hold different digits.
anti-knight-name = the anti-knight rule
anti-knight-meaning = Cells a knight’s move apart hold different digits.
arrow-name = the arrow from { $first } to { $last }
arrow-meaning =
    The digits along an arrow add up to { $bulb ->
        [1] the digit in its circle.
       *[other] the number in its pill, read from the left or the top.
    }
between-name = the between line from { $first } to { $last }
between-meaning = The digits on a line between two circles lie strictly between the digits in the circles.
clone-name = the clone of { $first } at { $last }
clone-meaning = Matching cells of cloned shapes hold the same digit.
difference-name = the white dot between { $first } and { $second }
difference-meaning =
    Digits joined by a white dot { $value ->
        [1] are consecutive.
       *[other] marked { $value } differ by { $value }.
    }
digits-name =
    { $parity ->
        [odd] the odd circle
        [even] the even square
       *[mixed] the list of digits
    } at { $cell }
digits-meaning =
    { $parity ->
        [odd] A grey circle holds an odd digit.
        [even] A grey square holds an even digit.
       *[mixed] A cell marked with { $digits } holds one of those.
    }
disjoint-name = the rule of disjoint groups
disjoint-meaning = No digit is at the same place in two boxes.
entropic-name =
    { $form ->
        [parity] the parity line
        [modular] the modular line
       *[entropic] the entropic line
    } at { $cell }
entropic-meaning =
    { $form ->
        [parity] Odd and even digits alternate along a red line.
        [modular] Any { $count } cells in a row on a teal line take one digit from each of { $groups }.
       *[entropic] Any { $count } cells in a row on a peach line take one digit from each of { $groups }.
    }
greater-name =
    { $others ->
        [1] the sign between { $cell } and { $other }
       *[other] the maximum at { $cell }
    }
greater-meaning = A grey cell whose signs point outwards is greater than each neighbour that they point to.
less-name =
    { $others ->
        [1] the sign between { $cell } and { $other }
       *[other] the minimum at { $cell }
    }
less-meaning = A grey cell whose signs point inwards is less than each neighbour that they point from.
sign-meaning = A sign between two cells points to the smaller digit.
index-name =
    { $form ->
        [cells] the index cell at { $cell }
       *[room] the numbered room #{ $value } beside { $cell }
    }
index-meaning =
    { $form ->
        [cells] The digit in { $pointer } says at which place, counting from { $first } to { $last }, the { $value } is.
        [row] The digit in a red cell says in which column its row has the digit that is the red cell’s own column number.
        [column] The digit in a blue cell says in which row its column has the digit that is the blue cell’s own row number.
       *[room] The first digit beside a clue with a # says how many cells in, from that side, the clue’s digit is.
    }
lockout-name = the lockout line from { $first } to { $last }
lockout-meaning = The diamonds at the ends of a line differ by at least { $value }, and each digit on the line is below both or above both.
negative-name =
    { $of ->
        [difference] the ban on a difference of { $value }
        [ratio] the ban on a ratio of { $value }
       *[sum] the ban on a sum of { $value }
    }
negative-meaning =
    Cells that share an edge never { $of ->
        [difference] differ by { $value }.
        [ratio] hold digits of which one is { $value } times the other.
       *[sum] add up to { $value }.
    }
negative-unmarked-meaning =
    Cells that share an unmarked edge never { $of ->
        [difference] differ by { $value }.
        [ratio] hold digits of which one is { $value } times the other.
       *[sum] add up to { $value }.
    }
palindrome-name = the palindrome at { $cell }
palindrome-meaning = A grey line with a bar at each end reads the same from either end.
quadruple-name = the circle of { $digits } beside { $cell }
quadruple-meaning = Each digit in a circle goes in one of the cells that the circle touches.
ratio-name = the black dot between { $first } and { $second }
ratio-meaning =
    Of two digits joined by a black dot{ $value ->
        [2] , one is double the other.
       *[other] { " " }marked { $value }, one is { $value } times the other.
    }
region-name =
    { $is-diagonal ->
        [yes] the diagonal through { $cell }
       *[no] the shaded region at { $cell }
    }
region-meaning =
    { $is-diagonal ->
        [yes] A marked diagonal holds every digit once.
       *[no] A shaded region holds every digit once.
    }
region-sum-name = the region-sum line at { $cell }
region-sum-meaning = Box borders cut a blue line into stretches that all have the same sum.
renban-name = the renban line at { $cell }
renban-meaning = The digits on a purple line all differ and form an unbroken run, in any order.
rule-line =
    { $is-row ->
        [yes] row { $number }
       *[no] column { $number }
    }
sandwich-name = the sandwich of { $value } in { $line }
sandwich-meaning = A plain number outside is the sum of the digits between the 1 and the { $highest } of its row or column.
skyscraper-name = the skyscraper clue { $value } beside { $cell }
skyscraper-meaning = A boxed number outside counts the digits that are larger than all before them, seen from that side.
sum-name =
    { $form ->
        [v] the V between { $first } and { $last }
        [x] the X between { $first } and { $last }
        [diagonal] the diagonal of { $value } from { $first }
       *[cells] the sum of { $value } at { $first }
    }
sum-meaning =
    { $form ->
        [v] Digits joined by a V add up to 5.
        [x] Digits joined by an X add up to 10.
        [edge] Digits joined by a { $value } add up to { $value }.
        [diagonal] A number outside with a small arrow is the sum of the diagonal that it points along. Digits may repeat there.
       *[cells] The digits on a dashed line add up to the number at its start, and may repeat.
    }
thermo-name = the thermometer at { $cell }
thermo-meaning = Digits rise along a thermometer, from its bulb.
thermo-slow-meaning = Digits never fall along a thin thermometer, from its bulb.
whisper-name = the whisper line at { $cell }
whisper-meaning = Neighbours on a whisper line differ by at least { $value }.
x-sum-name = the X-sum of { $value } beside { $cell }
x-sum-meaning = A circled number outside is the sum of the first X digits from that side, where X is the first of them.
zipper-name = the zipper line at { $cell }
zipper-meaning = On a lilac line, two digits equally far from the knot always make the same sum: the digit on the knot, if there is one.

## What a hint says of any rule.

family-rule = Rules
technique-listed-digits = Odd, even and listed digits
technique-rule-pair = Tied pair
technique-thermo-room = Room on a thermometer
technique-rule-sum = Least and most
technique-whisper-gap = Whisper gaps
technique-renban-run = Renban runs
technique-quadruple-digits = Digits in a circle
technique-line-ends = Ends of a line
technique-line-groups = Groups by turns
technique-index-place = Indexing
technique-outside-clue = Outside clue
technique-rule-pointing = Pointing from a rule
technique-rule-fillings = Few fillings
technique-rule-claiming = Claiming by a rule
technique-house-sum = Sums of rows and boxes
technique-joined-sums = Sums taken together
technique-rule-candidates = No filling
technique-two-rules = Two rules at once
technique-rule-chain = Chain through rules
phrase-peers-set = a set that { $rule } keeps apart
phrase-kind-place = group
phrase-place-in-boxes = the group of each box’s cell { $number }

## Reading rules from JSON. Each is a clause.

rule-in-json = rule { $number }: { $cause }
rule-without-kind = it names no “kind”
rule-field-missing = “{ $kind }” needs “{ $field }”
rule-field-wrong = “{ $field }” must be { $wanted }
rule-wants-flag = true or false
rule-wants-number = a whole number in range
rule-wants-digits = a list of digits
rule-wants-groups = lists that share out the digits 1 to { $size }
rule-wants-pairs = a list of pairs of cells
rule-cell-unknown = “{ $name }” is no cell of a { $size }×{ $size } grid

## On the page.

offer-listed-rules = Read this puzzle’s rules
rule-lesson = How to use this rule
spoken-rule = cell { $number } of { $rule }

## Watching the solver.

replay-rule-slack = leaving out some candidates that { $rule } keeps apart
replay-rule-need = { $rule } allows at most one of some candidates
replay-rule-checked =
    With these givens, { $rule } { $is-broken ->
        [yes] cannot be met.
       *[no] can still be met.
    }

## Generating.

generate-no-rules = “{ $technique }” cannot be asked for. Ask for a variant that uses it.
generate-listed-size = Lines, dots and the other listed rules are made on grids up to { $most }×{ $most }.
generate-no-windows = A { $size }×{ $size } grid has no room for a Windoku’s windows: choose 4 or 9.

## Choosing a variant.

label-rules = Rules
label-variant = Variant
daily-variant = Variant: { $name }
variant-name =
    { $variant ->
        [thermo] Thermo
        [arrow] Arrow
        [kropki] Kropki
        [xv] XV
        [whisper] Whisper
        [renban] Renban
        [sandwich] Sandwich
        [anti-knight] Anti-knight
       *[windoku] Windoku
    }
# Within a caption, such as “Hard · thermo”.
kind-listed =
    { $variant ->
        [thermo] thermo
        [arrow] arrow
        [kropki] Kropki
        [xv] XV
        [whisper] whisper
        [renban] renban
        [sandwich] sandwich
        [anti-knight] anti-knight
        [windoku] windoku
       *[other] variant
    }
variant-rules =
    { $variant ->
        [thermo] Digits rise along a thermometer, from its bulb.
        [arrow] The digits along an arrow add up to its circle.
        [kropki] A white dot joins consecutive digits, and a black dot a digit and its double.
        [xv] Digits across an X add up to 10, and across a V to 5.
        [whisper] Neighbours on a green line differ by at least 5.
        [renban] A purple line holds a run of digits, in any order.
        [sandwich] A number outside is the sum between the 1 and the 9.
        [anti-knight] Cells a knight’s move apart differ.
       *[windoku] Each of four shaded windows holds every digit too.
    }
new-game-variant-needs =
    { $grade ->
        [easy] Singles, and what each clue says by itself.
        [medium] Also pairs, triples, and digits that a clue must hold.
       *[hard] Also sums of whole rows and boxes, or fish and wings.
    }
