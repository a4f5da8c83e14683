### Why a file or a link cannot be read. Each is a clause that follows a colon.

## Any input

import-at-line = at line { $line }, { $cause }
import-long-line = the line is longer than the limit of { $kilobytes } kB
import-not-a-row = “{ $text }” is not a puzzle, nor a row of one
import-not-text = this is not text. Scan a picture or a screenshot of it, or save it as text
import-empty = there is no puzzle: the text is empty, or all comments
import-unknown-rule = “{ $name }” may be a rule, and Ninefold does not have it

## Symbols

import-reserved-symbol = “{ $symbol }” cannot be a symbol, since it marks blanks or parts cells
import-repeated-symbol = the symbol “{ $symbol }” is named twice
import-symbol-count = a grid has { $least } to { $most } symbols, not { $count }
import-symbols-misfit = the grid is { $size }×{ $size }, and { $count } symbols were named
import-symbols-unknown = the grid has { $found } different symbols and needs { $size }, so name them in order

## Grids and lines

import-stray = “{ $text }” at { $place } is not a value of a { $size }×{ $size } grid
import-cell-count = the puzzle has { $count } cells, and a { $size }×{ $size } grid needs { $needed }
import-stray-candidate = “{ $text }” at { $place } stands where candidate { $digit } or a dot belongs
import-uneven-row = row { $number } has { $count } cells, and the others have { $width }
import-one-row = there is one row of { $width } cells, and a grid is square
import-not-square = the grid has { $height } rows of { $width } cells, and must be square
import-region-map = in its region map, { $cause }
import-late-map = this region map comes too late for its puzzle: put the two on one line, or in a file
import-bad-move = the move “{ $text }” names no cell and digit of the grid
import-bad-deletion = the deleted candidate “{ $text }” is not a digit, a row and a column

## JSON

import-large-document = a JSON value or XML document is limited to { $megabytes } MB
import-json-depth = the JSON is nested more than { $most } deep
import-json-broken = the JSON is broken at column { $column }: { $cause }
import-json-too-deep = it is nested too deep
import-json-too-short = it ends too soon
import-json-large-object = a JSON object holds too much: put its puzzles in one list
import-json-many-cells = the JSON has a line or a list with more cells than any grid
# It is quoted in place of a cell that holds something else.
import-json-not-a-number = not a whole number
import-json-uneven-row = row { $number } has { $count } cells, and there are { $height } rows
import-json-not-a-row = row { $number } is not a list of cells
import-json-no-puzzle = the JSON holds no puzzle: it needs “givens”, or an array of rows
import-json-repeated-key = the key “{ $key }” appears twice
import-json-long-value = “{ $key }” is longer than the limit of { $kilobytes } kB
import-json-regions = “regions” must be a line, or rows, with one symbol for each cell
import-json-diagonals = “diagonals” must be true, false, or a list of "d1" and "d2"
import-json-cages = “cages” must be a list
import-json-in-cage = cage { $number }: { $cause }
import-json-cage-sum = the sum of cage { $number } is not a whole number in range
import-json-cage-cell = cage { $number } lists “{ $text }”, which is no cell of a { $size }×{ $size } grid
import-json-digit-lists = “{ $key }” must list the digits of { $count } cells
import-json-digit-list = “{ $key }” does not list digits for { $place }
import-json-entries = “entries” must be a line of { $count } cells
import-json-entry-differs = the entry at { $place } differs from the given there
import-gnome-position = the position of cell { $number } is not a row and a column from 0 to 8
import-gnome-value = the value at { $place } is no digit
import-gnome-repeat = { $place } is listed twice

## XML

import-xml-foreign = this is “{ $name }” markup, and the only XML that can be read is OpenSudoku’s and KSudoku’s
import-xml-no-game = the XML holds no game
import-xml-depth = the XML is nested more than { $most } deep
import-xml-cut-short = the XML is cut short
import-xml-broken = the XML is broken here
import-opensudoku-no-data = a game has no data, or it is broken
import-opensudoku-version = the game’s data is of version “{ $version }”, which Ninefold does not know
import-opensudoku-record = the record for { $place } is broken
import-ksudoku-no-game = the KSudoku file holds no game
import-ksudoku-not-flat = this KSudoku game, of type “{ $name }”, is not one flat grid from 4×4 to 25×25
import-ksudoku-cell = “{ $text }” is no cell of the KSudoku grid
import-ksudoku-several-games = the KSudoku file holds more than one game
import-ksudoku-move = a move of the KSudoku game names no cell of its grid
import-ksudoku-operator = this KSudoku game has cages that subtract, multiply or divide, which Ninefold does not have
import-ksudoku-no-sum = a cage of the KSudoku game has no sum
import-ksudoku-many-cages = the KSudoku game has more cages than cells
import-ksudoku-cell-count = the KSudoku game has { $count } cells, and a { $size }×{ $size } grid needs { $needed }
import-ksudoku-groups = this KSudoku game has groups on top of its boxes, which Ninefold does not have
import-ksudoku-loose-cells = this KSudoku game has cells in no box or region, which Ninefold cannot play

## Solo

import-solo-damaged =
    the { $part ->
        [regions] region walls
        [cages] cage walls
        [sums] cage sums
       *[givens] givens
    } of the Solo game are damaged, or do not fit a { $size }×{ $size } grid
import-solo-seed = this is a Solo random seed, which only Solo can expand: copy the game id
import-solo-surplus = the Solo game goes on with “{ $text }”, which its parameters do not explain
import-solo-other-game = this is a saved game of “{ $name }”, and only Solo is Sudoku
import-solo-size = the Solo game’s CPARAMS name no size from 4 to 25

## Links

import-link-no-puzzle = the link holds no puzzle that Ninefold can read, and it asks nothing of other sites
import-link-short = this is a short SudokuPad link, whose puzzle only SudokuPad’s server has. Ask its setter for the long link, which has “scl”, “ctc” or “fpuzzles” and then a long run of letters, or for its f-puzzles or SudokuMaker link
import-link-sudokumaker = this SudokuMaker link holds no puzzle: copy the whole address while the puzzle is open, with its “?puzzle=”
import-link-sudokupad = this link is in SudokuPad’s “{ $format }” format, and only its “scl”, “ctc” and “fpuzzles” links can be read
import-link-sudokui-cut-short = the sudokUI link is cut short
import-link-sudokui-version = the sudokUI link is of a version that Ninefold does not know
import-sudokuwiki-page = this is SudokuWiki’s “{ $rule }” page, and only its classic and X links can be read
import-sudokuwiki-kind = this SudokuWiki board is of kind “{ $kind }”, and only S9B and X9B can be read
import-sudokuwiki-cell = “{ $text }” at { $place } is not a cell of a SudokuWiki board
import-fpuzzles-damaged = the link’s puzzle is damaged or cut short
import-fpuzzles-large = the link unpacks to more than the limit of { $megabytes } MB
import-fpuzzles-broken = the link’s puzzle is damaged or cut short: { $cause }
import-scl-broken = the link’s puzzle is damaged or cut short, at character { $place } of its text
import-no-sudoku = this is no square Sudoku with regions and digits from 1, which is all that Ninefold can play
import-in-key = in “{ $key }”, { $cause }
import-in-constraint = in a constraint of type { $type }, { $cause }
import-not-outside = “{ $name }” is no place for this clue beside the grid
import-fpuzzles-size = its size is not from { $least } to { $most }
import-fpuzzles-long-value = its “{ $key }” is too long
import-fpuzzles-no-region = { $place } is in no region, which Ninefold cannot play

## What sets one reading of a puzzle apart from another. These start with a capital, and have no full stop.

reading-symbols = The symbols run from { $first } to { $last }
reading-start = The grid starts at line { $line }, field { $field }
reading-all-clues = Every digit is a clue
reading-bold-clues = Only the bold digits are clues
reading-boxes = Boxes of { $height } rows by { $width } columns
reading-passed-over = Ninefold does not know { $unknown }, but the other rules give one solution

## What Ninefold does not know of a puzzle

unknown-text = its rules text
unknown-drawings = what its drawings mean
unknown-undrawn = some drawings that it cannot show
unknown-solution = what singles out its stored solution
unknown-colours = what its colours mean
unknown-site = the rules of its site
unknown-rule = the rule “{ $name }”
