list-comma = 、
list-and = と
list-or =
    { FORM() ->
        [neg] や
       *[plain] か
    }
list-comma-and = 、また
list-semicolon = ；
sentence-gap = { "" }
