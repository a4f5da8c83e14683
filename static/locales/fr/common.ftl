list-comma = { ", " }
list-and = { " et " }
list-or =
    { FORM() ->
        [neg] { " ni " }
       *[plain] { " ou " }
    }
list-comma-and = { ", et " }
list-semicolon = { " ; " }
sentence-gap = { " " }
