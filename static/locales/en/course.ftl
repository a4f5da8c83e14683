### The course: its chapters, and the tips that a family of techniques shares.

chapter-name =
    { $chapter ->
        [scanning] The rules, and scanning
        [notes] Taking notes
        [subsets] Pairs, triples and quads
        [fish] Fish
        [links] Strong and weak links
        [wings] Wings
        [uniqueness] One solution only
        [chains] Chains
        [sets] Almost locked sets
        [nets] Nets
       *[killer] Killer sums
    }
chapter-opening =
    { $chapter ->
        [scanning] A house is a row, a column or a box, and holds every digit once. Cells see each other if they share a house. To scan, pick a digit that is on the board several times, follow its rows and columns into each box that lacks it, and look for a box with one place left.
        [notes] A candidate is a digit that a cell may still take, and a note is how you remember one. Start lightly: when a digit has just two places in a box, turn on Notes and mark both. When one is filled, the other is the answer. Only when that runs dry, note every candidate; Fill in notes does it for you.
        [subsets] From here on, most steps remove a candidate rather than place a digit. When some cells of a house have only as many digits as there are cells, they use those digits up.
        [fish] Look at one digit over the whole board. If a few rows can only take it in as many columns, those columns are spoken for.
        [links] Two candidates have a strong link if one of them must be true: the only two places for a digit in a house, or the only two digits of a cell. They have a weak link if they cannot both be true. Go strong, weak, strong, and one of the two ends is true. Nearly all that follows is built from this.
        [wings] Cells with two candidates are switches: set one, and its neighbours follow. A wing is a few of them that force the same digit whichever way the first is set.
        [uniqueness] A proper puzzle has one solution. So a pattern that could be filled in two ways cannot come about, and whatever prevents it is true.
        [chains] A chain is strong and weak links in turn, as long as you like. Read it aloud: if this is false, that is true; so the next is false; and so on to the end.
        [sets] Cells of a house with one more digit than cells are almost locked: take any digit away, and they need all the rest. Such a set acts like one large cell with two candidates.
        [nets] When no pattern is left, suppose a candidate and follow everything that it forces. If that breaks the puzzle, the candidate was false. Set a checkpoint first.
       *[killer] A cage’s digits differ, and add up to its sum. You can take this chapter at any time after the first two. On a killer, Sums lists a cage’s combinations for you.
    }
chapter-finale = Finish with a puzzle
chapter-finale-detail = It needs: { $technique }
chapter-finale-solved = Solved
chapter-finale-notice = This puzzle closes the chapter, and needs what it taught.
label-back-to-the-course = Back to the course
course-progress = { $done } of { $count } lessons
course-chapter-progress = { $done } of { $count }
course-from-review = Your latest review ended on this.
course-from-hints =
    You took { $count ->
        [one] a hint
       *[other] { $count } hints
    } for this.
course-in-order = From the chapter “{ $chapter }”.
course-done = You have learnt every lesson. An extreme puzzle will put them to use.
course-known = Shown in your games
course-next-lesson = Next lesson

lesson-bare = Show the pattern alone
lesson-how-to-spot = How to spot it
lesson-usual-slip = The usual slip
lesson-spotting =
    { $family ->
        [single] Start with the fullest houses and the commonest digits. After each digit that you place, look again at its row, column and box.
        [cage] Start with small cages whose sums are very low or very high, and with houses that their cages nearly fill.
        [intersection] While you scan a digit, notice when its two or three places in a box line up, or when its places in a line keep to one box.
        [subset] For a naked one, compare the cells of a house that have the fewest candidates. For a hidden one, compare the digits that have the fewest places there.
        [fish] Light one digit. List the rows in which it has few places, and see whether they keep to the same columns. Then do the same for columns.
        [single-digit] Light one digit, and find the houses in which it has just two places. Look for two of those with ends that see each other.
        [wing] Light the cells with two candidates. Take each in turn, and look among those that it sees for ones that share a digit with it.
        [coloring] Light a digit that has many houses with just two places, and colour its notes as you go.
        [uniqueness] Look for two cells with the same two candidates in one line or box, and then for the two corners that would complete their rectangle.
        [chain] Start from a strong link, suppose that one end is false, and follow on. At each candidate that comes out true, ask what it and the start both see.
        [als] Look for two or three cells of a house with few digits between them, and then for a neighbour that shares two of those digits.
       *[forcing] Suppose a candidate that has strong links both in its cell and in a house, since that forces the most.
    }
lesson-slip =
    { $family ->
        [single] Placing a digit because it fits. It must be the only one that fits the cell, or the cell its only place.
        [cage] Forgetting that a cage’s digits differ, or that a sum over several cages may repeat one.
        [intersection] Clearing the wrong house. The house that confines the digit keeps it; the one that crosses it loses it.
        [subset] Mixing up the two kinds. A naked subset clears the other cells of its house, and a hidden one clears its own.
        [fish] Missing a stray place in one of the starting lines. It is a fin, and then only cells that see it lose the digit.
        [single-digit] Taking a house with three places for a strong link, or clearing a cell that sees only one of the ends.
        [wing] Clearing a cell that does not see every cell of the wing that could hold the digit.
        [coloring] Passing a colour through a house with three places. Colours alternate only where there are exactly two.
        [uniqueness] Using a rectangle that lies in four boxes, or one with a given in it. Neither could be swapped.
        [chain] Using two weak links in a row. A strong link within a house or a cell can stand in for a weak one, but never the other way round.
        [als] Overlooking one of a digit’s places in a set. A link or a removal must see them all.
       *[forcing] Keeping what followed from the supposition. Only the contradiction proves anything; all the rest must be undone.
    }
