list-comma = { ", " }
list-and = { " и " }
list-or = { " или " }
list-comma-and = { ", а " }
list-semicolon = { "; " }
sentence-gap = { " " }
