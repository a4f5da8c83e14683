## The sorts of rule that players know by name.

sample-name =
    { $sample ->
        [thermo] Thermo
        [arrow] Arrow
        [difference] White dot
        [ratio] Black dot
        [sum] X
        [v] V
        [whisper] Whisper
        [renban] Renban
        [little-killer] Little killer
        [quadruple] Quadruple
        [between] Between line
        [digits] Odd
        [even] Even
        [palindrome] Palindrome
        [sandwich] Sandwich
        [region-sum] Region-sum line
        [region] Extra region
        [anti-knight] Anti-knight
        [anti-king] Anti-king
        [disjoint] Disjoint groups
        [negative] No consecutive
        [no-ratio] No doubles
        [no-sum] No sum
        [greater] Greater than
        [less] Minimum
        [clone] Clone
        [zipper] Zipper line
        [lockout] Lockout line
        [entropic] Entropic line
        [modular] Modular line
        [parity] Parity line
        [slow-thermo] Slow thermo
        [x-sum] X-sum
        [skyscraper] Skyscraper
        [index] Row index
        [column-index] Column index
        [room] Numbered room
        [listed] Listed digits
       *[loose-sum] Sum
    }

## Their lessons, which speak of a 9×9.

sample-lesson =
    { $sample ->
        [thermo] Count the room: a line of six cells can skip only three digits, so each cell has at most four choices. Run it at its lowest from the bulb and at its highest from the tip. When one cell rises, all beyond it do.
        [arrow] Digits may repeat on an arrow unless they see each other. Three that do make at least 6, so the circle is 6 to 9. Arrows that share a box push each other up: five different digits make at least 15.
        [difference] One side is odd and the other even. A 1 or a 9 has a single partner. A row of dots within one house runs straight up or down. Unless the puzzle says so, an edge without a dot tells you nothing.
        [ratio] Only 1–2, 2–4, 4–8 and 3–6 fit, so 5, 7 and 9 never touch one. Two dots in a row within a house are 1–2–4 or 2–4–8, which puts 2 or 4 in the middle.
        [sum] An X joins a low digit and a high one: 1–9, 2–8, 3–7 or 4–6, and never a 5. Count the low digits in a box: each X takes one of the four, and each V two.
        [v] A V is 1–4 or 2–3. Two in one house use up all four low digits, and a V that shares a cell with an X makes the X’s other digit 5 more than the V’s.
        [whisper] No 5 is on the line, and low and high digits take turns. A 4 can stand only beside 9, and a 6 only beside 1, so neither fits between two cells that see each other.
        [renban] List the runs that are left, and look for the digits in all of them: a line of five always holds a 5, and one of six holds 4, 5 and 6. A digit that the line cannot hold cuts off every run across it.
        [little-killer] Work out the least and the most that the diagonal can make, box by box, since digits differ only within a box. A clue near either extreme leaves each cell little choice.
        [quadruple] Four digits fill the four cells. With fewer, ask where each can go: if its places lie in one row or box, it is gone from the rest of that house. A digit listed twice lies on a diagonal.
        [between] No 1 or 9 is on the line. Count the different digits that it needs: with five, the circles are at least 6 apart. Find which circle is the low one, and the rest follows.
        [digits] A house has five odd digits. Once five of its cells must be odd, the rest are even.
        [even] A house has only four even digits, so even squares soon make pairs, triples and quads.
        [palindrome] Matching cells share their candidates, so each sees all that the other sees. Give each pair a colour, and ask where that colour goes in the boxes nearby.
        [sandwich] Begin with where the 1 and the 9 can be. A 35 puts them at the ends, and a 0 side by side. For a large clue, think of what is left outside: all the other digits make 35.
        [region-sum] Compare its shortest stretch with its longest. A single cell caps the sum at 9, and three cells in a box make at least 6.
        [region] It is one more house, so every technique works in it. In a Windoku the four windows make five more: the cells that are left fall into five groups of nine, which hold every digit too.
        [anti-knight] A digit reaches up to eight more cells. When it has two or three places left in a box, look for a cell that sees them all, by a line or by a knight’s move.
        [anti-king] It matters only across box borders. A digit that is confined to two cells side by side is gone from the cells beside both.
        [disjoint] The nine cells at one place in their boxes are one more house. Scan each group for singles as you would a row.
        [negative] A digit keeps its two neighbours in value out of the cells beside it. A cell that is 4 or 6 keeps out 5, and one that is 4 or 5 keeps out both. Edges with a dot are spared.
        [no-ratio] Where all black dots are given, 2 and 4 are the digits to watch: each keeps two others from its side. Edges with a dot are spared.
        [no-sum] Where all Xs and Vs are given, a low digit keeps two others from its side: 3 keeps out 7 and 2. Edges with a letter are spared.
        [greater] Follow the signs from cell to cell, as along a thermometer. A 1 fits only where no sign points away, and a 9 only where none points in.
        [less] Its neighbours in its own box all differ, so with four of them it is at most 5. None of them is a 1.
        [clone] Matching cells share their candidates, so each sees all that the other sees. A digit that must be somewhere in one shape is in the other too.
        [zipper] The knot is larger than every other digit on the line. Several pairs in one house need as many ways to make it: three pairs need 7, 8 or 9.
        [lockout] The diamonds shut out themselves and all between them, at least five digits. No 5 is ever on the line.
        [entropic] Low, middle and high come round in a fixed order, so every third cell is from the same group. Colour the three classes first, and find later which is which.
        [modular] The groups 1/4/7, 2/5/8 and 3/6/9 come round in a fixed order. A house has three of each, so count how many the line has used.
        [parity] One known digit settles odd and even along the whole line. A house has just four even digits to give it.
        [slow-thermo] Digits may stay the same along it, but not between cells that see each other. Count only those steps to find the room.
        [x-sum] Try each first digit: it says how many cells make the sum. A small clue allows few, and the clues at the two ends of a line limit each other.
        [skyscraper] A clue of 1 stands beside the 9. A high clue keeps the tall digits back: with 5, the first cell is at most 5 and the second at most 6. Nothing behind the 9 is seen.
        [index] The cell and the digit that it points to say the same thing, so whatever you learn of one holds for the other. Work from both ends.
        [column-index] As with a row index, but counting down the column. Three index cells in one box cannot point to the same band for the same digit.
        [room] The first digit says how far in the clue’s digit is. It is 1 only if the clue is 1, and otherwise it is not the clue’s own digit.
        [listed] Treat the small digits as the cell’s candidates, and look for pairs and triples among such cells.
       *[loose-sum] It is a cage in which digits may repeat, unless they see each other. Work from the least and the most that it can make.
    }
variants-title = Variant rules
variants-detail = Thermos, arrows, dots and more
variants-opening = Each lesson says what a rule means, works a first step, and tells what to look for.
variants-how = What to look for
variants-peers = The yellow cells cannot be 5, though they share no row, column or box with it.
variants-example-ends = That is how it begins.
variants-play = Play one
route-no-rule = there is no rule of that name

## Drawing them in the editor.

editor-tool-rules = Rules
brush-group = Rule to draw
brush-add = Add
brush-remove = Remove
brush-everywhere =
    { $is-on ->
        [yes] Turn off
       *[no] Turn on
    }
brush-field =
    { $sample ->
        [arrow] Bulb cells
        [difference] Difference
        [negative] Difference
        [ratio] Ratio
        [no-ratio] Ratio
        [whisper] Least gap
        [lockout] Least gap
        [quadruple] Digits
        [listed] Digits
        [skyscraper] Seen
        [room] Digit
       *[sum] Sum
    }
brush-instruction =
    { $gesture ->
        [everywhere] This rule holds all over the grid.
        [bulb] Drag from the bulb to the tip, or pick the cells in order and add it.
        [pair] Drag across an edge, or pick two cells and add it.
        [each] Drag over cells, or pick them and add it.
        [outside] Pick the cell on the edge and the next one in, and type the clue.
        [first] Pick that cell first, and then those that it is compared with.
        [cells] Pick its cells, and add it.
       *[line] Drag along the line, or pick its cells in order and add it.
    }
brush-keys = By keys: Space picks a cell, and Enter adds.
brush-wants-digits = Type its digits, from 1 to { $size }.
brush-wants-number = Type a whole number under “{ $label }”.
label-true-candidates = True candidates
appraisal-candidates =
    { $is-exact ->
        [yes] Each cell shows the digits that it takes in some solution.
       *[no] Each cell shows the digits that it may take. The solver could not settle them all.
    }
appraisal-spare-rules = Any one of these can go: { $rules }.
