list-comma = { ", " }
list-and = { " e " }
list-or =
    { FORM() ->
        [neg] { " nem " }
       *[plain] { " ou " }
    }
list-comma-and = { ", e " }
list-semicolon = { "; " }
sentence-gap = { " " }
