### The names of grades, techniques and formats.

## Grades

grade-beginner = Beginner
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-expert = Expert
grade-master = Master
grade-extreme = Extreme

## Tiers, which are groups of families

tier-singles = Singles
tier-subsets = Intersections and subsets
tier-patterns = Fish, wings and other patterns
tier-chains = Chains and almost locked sets
tier-forcing = Forcing chains and nets

## Families of techniques

family-single = Singles
family-cage = Cages
family-intersection = Intersections
family-subset = Subsets
family-fish = Fish
family-single-digit = Single-digit patterns
family-wing = Wings
family-coloring = Colouring
family-uniqueness = Uniqueness
family-chain = Chains
family-als = Almost locked sets
family-forcing = Forcing

## Techniques

technique-full-house = Full house
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-cage-combination = Cage combination
technique-cage-pointing = Cage pointing
technique-innie-outie = Innies and outies
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-naked-quad = Naked quad
technique-hidden-quad = Hidden quad
technique-x-wing = X-wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = Finned X-wing
technique-sashimi-x-wing = Sashimi X-wing
technique-finned-swordfish = Finned swordfish
technique-sashimi-swordfish = Sashimi swordfish
technique-finned-jellyfish = Finned jellyfish
technique-sashimi-jellyfish = Sashimi jellyfish
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-empty-rectangle = Empty rectangle
technique-xy-wing = XY-wing
technique-xyz-wing = XYZ-wing
technique-w-wing = W-wing
technique-remote-pair = Remote pair
technique-wxyz-wing = WXYZ-wing
technique-simple-coloring = Simple colouring
technique-multi-coloring = Multi-colouring
technique-unique-rectangle-1 = Unique rectangle, type 1
technique-unique-rectangle-2 = Unique rectangle, type 2
technique-unique-rectangle-3 = Unique rectangle, type 3
technique-unique-rectangle-4 = Unique rectangle, type 4
technique-unique-rectangle-5 = Unique rectangle, type 5
technique-unique-rectangle-6 = Unique rectangle, type 6
technique-hidden-rectangle = Hidden rectangle
technique-avoidable-rectangle = Avoidable rectangle
technique-bug-plus-one = BUG+1
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-aic = Alternating chain
technique-grouped-aic = Grouped chain
technique-als-aic = Chain through almost locked sets
technique-finned-chain = Finned chain
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-wing
technique-als-chain = ALS chain
technique-death-blossom = Death blossom
technique-sk-loop = SK loop
technique-exocet = Exocet
technique-multi-sector-locked-set = Multi-sector locked set
technique-forcing-chain = Forcing chain
technique-forcing-net = Forcing net
technique-nested-net = Nested forcing net

## Formats

format-line = One line
format-grid = Grid
format-pencil-marks = Pencil-mark grid
format-sdk = SadMan and SudoCue
format-ss = Simple Sudoku
format-opensudoku = OpenSudoku
format-csv = Spreadsheet (CSV)
format-json = JSON
format-svg = Picture (SVG)
format-fpuzzles = f-puzzles link
format-sudokupad = SudokuPad link
format-sudokuwiki = SudokuWiki link
