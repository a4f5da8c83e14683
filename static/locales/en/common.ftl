### What joins the parts of a text. The spaces belong to the joints.

list-comma = { ", " }
list-and = { " and " }
list-or = { " or " }
# For items that have an “and” or commas of their own.
list-comma-and = { ", and " }
list-semicolon = { "; " }
sentence-gap = { " " }
