list-comma = { ", " }
list-and = { " et " }
list-or = { " ou " }
list-comma-and = { ", et " }
list-semicolon = { " ; " }
sentence-gap = { " " }
