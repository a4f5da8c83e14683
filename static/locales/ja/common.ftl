list-comma = 、
list-and = と
list-or = か
list-comma-and = 、また
list-semicolon = 、
sentence-gap = { "" }
