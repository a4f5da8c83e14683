list-comma = { ", " }
list-and = { " e " }
list-or = { " ou " }
list-comma-and = { ", e " }
list-semicolon = { "; " }
sentence-gap = { " " }
