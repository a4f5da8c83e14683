list-comma = { ", " }
list-and = { " und " }
list-or =
    { FORM() ->
        [neg] { " noch " }
       *[plain] { " oder " }
    }
list-comma-and = { ", und " }
list-semicolon = { "; " }
sentence-gap = { " " }
