## Each kind of rule has a name, for use within a sentence, and a meaning.

anti-knight-name = the anti-knight rule
anti-knight-meaning = Cells a knight’s move apart hold different digits.
region-name = the shaded region at { $cell }
region-meaning = A shaded region holds every digit once.
renban-name = the renban line at { $cell }
renban-meaning = The digits on a purple line all differ and form an unbroken run, in any order.
thermo-name = the thermometer at { $cell }
thermo-meaning = Digits rise along a thermometer, from its bulb.
thermo-slow-meaning = Digits never fall along a thin thermometer, from its bulb.

## What a hint says of any rule.

family-rule = Rules
technique-rule-candidates = What a rule allows
phrase-peers-set = a set that { $rule } keeps apart
look-at-rule = Look at { $rule }.
rule-leaves-no-room = With what its other cells can hold, only these candidates fit { $rule }.
# The next two are clauses in a net.
rule-forces = { $rule } is met only if { $denial }
rule-cannot-be-met = { $rule } cannot be met

## Reading rules from JSON. Each is a clause.

rule-in-json = rule { $number }: { $cause }
rule-without-kind = it names no “kind”
rule-field-missing = “{ $kind }” needs “{ $field }”
rule-field-not-flag = “{ $field }” must be true or false
rule-field-not-number = “{ $field }” must be a whole number in range
rule-cell-unknown = “{ $name }” is no cell of a { $size }×{ $size } grid
format-lacks-rules = the “{ $format }” format cannot carry this puzzle’s rules, though JSON can

## On the page.

offer-listed-rules = This puzzle has more rules. Read them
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

generate-no-rules = “{ $technique }” needs a listed rule, and the generator makes none.
