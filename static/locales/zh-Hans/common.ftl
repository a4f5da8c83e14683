list-comma = 、
list-and = 和
list-or = 或
list-comma-and = ，且
list-semicolon = ；
sentence-gap = { "" }
