list-comma = { ", " }
list-and = { " y " }
list-or =
    { FORM() ->
        [neg] { " ni " }
       *[plain] { " o " }
    }
list-comma-and = { ", y " }
list-semicolon = { "; " }
sentence-gap = { " " }
