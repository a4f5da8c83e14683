list-comma = { ", " }
list-and = { " y " }
list-or = { " o " }
list-comma-and = { ", y " }
list-semicolon = { "; " }
sentence-gap = { " " }
