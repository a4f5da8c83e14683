### The lines of hints for the hardest patterns.

## Finned chains

pattern-fins-aside =
    Set aside { $fins } as { $fins ->
        [one] a fin, and take it
       *[other] fins, and take them
    } as false for now.
pattern-fins-ends =
    { $is-knot ->
        [yes] That contradicts line 2, so
       *[no] So
    } { $ends }, or else { $fins ->
        [one] the fin
       *[other] a fin
    } is true.
pattern-fins-each = Whichever it is, { $denial }.

## SK loops and multi-sector locked sets

pattern-sk-loop = A loop of pairs runs through four boxes: { $cells }. Count the digits that could fill them.
pattern-sectors = Some rows cross some columns in { $cells }. Count the digits that could fill them.
pattern-sector = From { $house } they can take { $digits }, once each: { $total } so far.
pattern-sectors-counted = That covers all of their candidates, so there are just { $count } digits for { $count } cells.
pattern-sectors-locked = They need every one, so each of those houses has its counted digits nowhere else.

## Exocets

tag-target = target
pattern-exocet-base = The base, { $cells }, takes two of { $digits }.
pattern-exocet-lines = Follow those digits along { $lines }, where the targets are { $targets }.
pattern-exocet-digit = If { $digit } is in the base, it is still needed in { $lines }: { $count } in all. { $room } So a target has it.
pattern-exocet-room = But for the targets, its only places left there are in { $covers }: { $count } at most.
pattern-exocet-no-room = But for the targets, it has no place left there.
pattern-exocet-targets = The two digits of the base fill both targets, so each target is { $digits }.

## What a long search says beside the Stop button

progress-trying = Trying: { $technique }…
progress-supposing = { $technique }: supposition { $count }…
