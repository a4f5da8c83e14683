list-comma = { "‏، " }
list-and = { " و" }
list-or = { " أو " }
list-comma-and = ، و
list-semicolon = { "؛ " }
sentence-gap = { " " }
