### What joins the parts of a text. The spaces belong to the joints.

list-comma = { ", " }
list-and = { " and " }
list-or = { " or " }
sentence-gap = { " " }
