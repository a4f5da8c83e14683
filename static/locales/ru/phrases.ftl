phrase-kind-row =
    { FORM() ->
        [gen] строки
        [loc] строке
        [in] в строке
       *[plain] строка
    }
phrase-kind-column =
    { FORM() ->
        [gen] столбца
        [loc] столбце
        [in] в столбце
       *[plain] столбец
    }
phrase-kind-box =
    { FORM() ->
        [gen] блока
        [loc] блоке
        [in] в блоке
       *[plain] блок
    }
phrase-kind-region =
    { FORM() ->
        [gen] области
        [loc] области
        [in] в области
       *[plain] область
    }
phrase-kind-diagonal =
    { FORM() ->
        [gen] диагонали
        [loc] диагонали
        [in] на диагонали
       *[plain] диагональ
    }
phrase-kinds =
    { $kinds ->
        [rows] { FORM() ->
            [gen] строк
            [loc] строках
            [in] в строках
           *[plain] строки
        }
        [columns] { FORM() ->
            [gen] столбцов
            [loc] столбцах
            [in] в столбцах
           *[plain] столбцы
        }
        [boxes] { FORM() ->
            [gen] блоков
            [loc] блоках
            [in] в блоках
           *[plain] блоки
        }
       *[area] { FORM() ->
            [gen] участка
            [loc] участке
            [in] на участке
           *[plain] участок
        }
    }
phrase-row =
    { FORM() ->
        [gen] строки
        [loc] строке
        [in] в строке
       *[plain] строка
    } { $number }
phrase-column =
    { FORM() ->
        [gen] столбца
        [loc] столбце
        [in] в столбце
       *[plain] столбец
    } { $number }
phrase-box =
    { FORM() ->
        [gen] блока
        [loc] блоке
        [in] в блоке
       *[plain] блок
    } { $number }
phrase-region =
    { FORM() ->
        [gen] области
        [loc] области
        [in] в области
       *[plain] область
    } { $number }
phrase-falling-diagonal =
    { FORM() ->
        [gen] главной диагонали
        [loc] главной диагонали
        [in] на главной диагонали
       *[plain] главная диагональ
    }
phrase-rising-diagonal =
    { FORM() ->
        [gen] побочной диагонали
        [loc] побочной диагонали
        [in] на побочной диагонали
       *[plain] побочная диагональ
    }
phrase-rows =
    { FORM() ->
        [gen] строк
        [loc] строках
        [in] в строках
       *[plain] строки
    } { $numbers }
phrase-columns =
    { FORM() ->
        [gen] столбцов
        [loc] столбцах
        [in] в столбцах
       *[plain] столбцы
    } { $numbers }
phrase-boxes =
    { FORM() ->
        [gen] блоков
        [loc] блоках
        [in] в блоках
       *[plain] блоки
    } { $numbers }
phrase-regions =
    { FORM() ->
        [gen] областей
        [loc] областях
        [in] в областях
       *[plain] области
    } { $numbers }
phrase-cage =
    { FORM() ->
        [gen] зоны
        [loc] зоне
        [in] в зоне
       *[plain] зона
    } с { $cell }
phrase-cage-with-sum =
    { FORM() ->
        [gen] зоны
        [loc] зоне
        [in] в зоне
       *[plain] зона
    } «{ $sum }» с { $cell }
phrase-place =
    { FORM() ->
        [gen] клетки в строке { $row }, столбце { $column }
        [loc] строке { $row }, столбце { $column }
       *[plain] строка { $row }, столбец { $column }
    }
phrase-is = в { $cell } стоит { $digit }
phrase-is-not = в { $cell } не { $digit }
phrase-are-not = в { FORM($cells, "loc") } не может стоять { $digits }
phrase-can-only-be = в { FORM($cells, "loc") } может стоять только { $digits }
phrase-is-in = { $digit } стоит в { FORM($cells, "loc") }
phrase-is-not-in = { $digit } не стоит в { FORM($cells, "loc") }
phrase-digit-at = { $digit } в { FORM($cells, "loc") }
phrase-end = { $cell } ({ $end })
phrase-set-at = { $letter } ({ $cells })
phrase-set-has = в наборе { $letter } есть { $digit }
phrase-set-lacks = в клетках с меткой { $letter } нет цифры { $digit }
phrase-count =
    { FORM() ->
        [gen] { $count ->
            [0] нуля
            [1] одной
            [2] двух
            [3] трёх
            [4] четырёх
            [5] пяти
            [6] шести
            [7] семи
            [8] восьми
            [9] девяти
           *[other] { $count }
        }
        [loc] { $count ->
            [0] нуле
            [1] одной
            [2] двух
            [3] трёх
            [4] четырёх
            [5] пяти
            [6] шести
            [7] семи
            [8] восьми
            [9] девяти
           *[other] { $count }
        }
       *[plain] { $count ->
            [0] ноль
            [1] одна
            [2] две
            [3] три
            [4] четыре
            [5] пять
            [6] шесть
            [7] семь
            [8] восемь
            [9] девять
           *[other] { $count }
        }
    }
phrase-this-cell =
    { FORM() ->
        [gen] этой клетки
        [loc] этой клетке
        [in] в этой клетке
       *[plain] эта клетка
    }
phrase-shaded = { $kind } с подсветкой
phrase-framed = { $kind } в рамке
phrase-rest-of-framed =
    { FORM() ->
        [gen] остальных клеток
        [loc] остальных клетках
        [in] в остальных клетках
       *[plain] остальные клетки
    } { FORM($kind, "gen") } в рамке
phrase-marked-cells =
    { $count ->
        [1] { FORM() ->
            [gen] отмеченной клетки
            [loc] отмеченной клетке
            [in] в отмеченной клетке
           *[plain] отмеченная клетка
        }
       *[other] { FORM() ->
            [gen] отмеченных клеток
            [loc] отмеченных клетках
            [in] в отмеченных клетках
           *[plain] отмеченные клетки
        }
    }
phrase-cells-there =
    { FORM() ->
        [gen] { FORM($count, "gen") } { $count ->
            [one] клетки
           *[other] клеток
        }
        [loc] { FORM($count, "loc") } { $count ->
            [one] клетке
           *[other] клетках
        }
       *[plain] { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        }
    } там
phrase-outlined-cells =
    { FORM() ->
        [gen] обведённых клеток
        [loc] обведённых клетках
        [in] в обведённых клетках
       *[plain] обведённые клетки
    } (их { FORM($count, "plain") })
phrase-one-house =
    { FORM() ->
        [gen] строки, столбца или блока
        [loc] строке, столбце или блоке
        [in] в строке, столбце или блоке
       *[plain] строка, столбец или блок
    }
phrase-four-corners =
    { FORM() ->
        [gen] четырёх углов
        [loc] четырёх углах
        [in] в четырёх углах
       *[plain] четыре угла
    }
phrase-ringed =
    { $count ->
        [1] { $digit } в кружке
       *[other] какую-нибудь { $digit } в кружке
    }
phrase-ringed-digits =
    { $count ->
        [1] цифру в кружке
       *[other] цифры в кружках
    }
phrase-this-cage =
    { FORM() ->
        [gen] этой зоны
        [loc] этой зоне
        [in] в этой зоне
       *[plain] эта зона
    }
phrase-these-cages =
    { $count ->
        [1] { FORM() ->
            [gen] отмеченной зоны
            [loc] отмеченной зоне
            [in] в отмеченной зоне
           *[plain] отмеченная зона
        }
       *[other] { FORM() ->
            [gen] отмеченных зон
            [loc] отмеченных зонах
            [in] в отмеченных зонах
           *[plain] отмеченные зоны
        }
    }
tag-start = начало
tag-run-end = конец
tag-fin = плавник
tag-pivot = опора
tag-pincer = клешня
tag-wing = крыло
tag-stem = стебель
tag-end =
    { $end ->
        [base] база
        [roof] крыша
        [knot] узел
       *[tip] конец
    }
phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = { $terms } = { $result }
