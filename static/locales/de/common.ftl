list-comma = { ", " }
list-and = { " und " }
list-or = { " oder " }
list-comma-and = { ", und " }
list-semicolon = { "; " }
sentence-gap = { " " }
