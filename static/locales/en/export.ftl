### What a format cannot carry, and what it leaves out.

## Refusals

export-refused = That cannot be exported: { $cause }.
# These three fill $what below.
export-variants = regions, diagonals, cages or other rules
export-other-sizes = any size but 9×9
export-candidate-clues = candidates as clues
export-cannot-carry = the “{ $format }” format cannot carry { $what }, though JSON and SudokuPad links can
export-no-candidate = a cell has no candidate left, which pencil marks cannot show

## Losses, as noun phrases

loss-partial-warning = the warning that some of its rules are missing
loss-drawings = its setter’s drawings
loss-candidate-clues = the fact that its candidates are clues
loss-lone-candidates = the difference between a clue and a lone candidate
loss-entries = your entries
loss-entries-as-values = your entries, except as centre marks
loss-notes = your notes
loss-strikes = your struck candidates
loss-symbols = its own symbols
loss-title = its title
loss-comment = its rules text or comment
