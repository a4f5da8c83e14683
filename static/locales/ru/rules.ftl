anti-king-name =
    { FORM() ->
        [gen] правила
        [loc] правиле
        [in] в правиле
       *[plain] правило
    } анти-короля
anti-king-meaning = В клетках, которые касаются углами, разные цифры.
anti-knight-name =
    { FORM() ->
        [gen] правила
        [loc] правиле
        [in] в правиле
       *[plain] правило
    } анти-коня
anti-knight-meaning = В клетках на расстоянии хода коня разные цифры.
arrow-name =
    { FORM() ->
        [gen] стрелки
        [loc] стрелке
        [in] на стрелке
       *[plain] стрелка
    } от { $first } до { $last }
arrow-meaning =
    Цифры на стрелке в сумме дают { $bulb ->
        [1] цифру в её кружке.
       *[other] число в её овале, если читать слева или сверху.
    }
between-name =
    { FORM() ->
        [gen] линии
        [loc] линии
        [in] на линии
       *[plain] линия
    } «между» от { $first } до { $last }
between-meaning = Цифры на линии между двумя кружками лежат строго между цифрами в кружках.
clone-name =
    { FORM() ->
        [gen] клона
        [loc] клоне
        [in] в клоне
       *[plain] клон
    } { $first } в { $last }
clone-meaning = В соответственных клетках фигур-клонов одинаковые цифры.
difference-name =
    { FORM() ->
        [gen] белой точки
        [loc] белой точке
        [in] в белой точке
       *[plain] белая точка
    } между { $first } и { $second }
difference-meaning =
    Цифры, соединённые белой точкой{ $value ->
        [1] , идут подряд.
       *[other] { " " }с числом { $value }, различаются на { $value }.
    }
digits-name =
    { $parity ->
        [odd] { FORM() ->
            [gen] нечётного кружка
            [loc] нечётном кружке
            [in] в нечётном кружке
           *[plain] нечётный кружок
        }
        [even] { FORM() ->
            [gen] чётного квадрата
            [loc] чётном квадрате
            [in] в чётном квадрате
           *[plain] чётный квадрат
        }
       *[mixed] { FORM() ->
            [gen] списка
            [loc] списке
            [in] в списке
           *[plain] список
        } цифр
    } в { $cell }
digits-meaning =
    { $parity ->
        [odd] В сером кружке нечётная цифра.
        [even] В сером квадрате чётная цифра.
       *[mixed] В клетке с пометкой { $digits } стоит одна из этих цифр.
    }
disjoint-name =
    { FORM() ->
        [gen] правила
        [loc] правиле
        [in] в правиле
       *[plain] правило
    } непересекающихся групп
disjoint-meaning = Ни одна цифра не стоит на одном и том же месте в двух блоках.
entropic-name =
    { FORM() ->
        [gen] линии
        [loc] линии
        [in] на линии
       *[plain] линия
    } { $form ->
        [parity] чётности
        [modular] остатков
       *[entropic] энтропии
    } у { $cell }
entropic-meaning =
    { $form ->
        [parity] На красной линии чередуются нечётные и чётные цифры.
        [modular] Любые { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        } подряд на бирюзовой линии берут по цифре из каждой группы: { $groups }.
       *[entropic] Любые { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        } подряд на персиковой линии берут по цифре из каждой группы: { $groups }.
    }
greater-name =
    { $others ->
        [1] { FORM() ->
            [gen] знака
            [loc] знаке
            [in] в знаке
           *[plain] знак
        } между { $cell } и { $other }
       *[other] { FORM() ->
            [gen] максимума
            [loc] максимуме
            [in] в максимуме
           *[plain] максимум
        } в { $cell }
    }
greater-meaning = Серая клетка, от которой идут знаки, больше каждого соседа, на которого они указывают.
less-name =
    { $others ->
        [1] { FORM() ->
            [gen] знака
            [loc] знаке
            [in] в знаке
           *[plain] знак
        } между { $cell } и { $other }
       *[other] { FORM() ->
            [gen] минимума
            [loc] минимуме
            [in] в минимуме
           *[plain] минимум
        } в { $cell }
    }
less-meaning = Серая клетка, на которую указывают знаки, меньше соседей с этих сторон.
sign-meaning = Знак между двумя клетками указывает на меньшую цифру.
index-name =
    { $form ->
        [cells] { FORM() ->
            [gen] индекса
            [loc] индексе
            [in] в индексе
           *[plain] индекс
        } в { $cell }
       *[room] { FORM() ->
            [gen] комнаты
            [loc] комнате
            [in] в комнате
           *[plain] комната
        } #{ $value } возле { $cell }
    }
index-meaning =
    { $form ->
        [cells] Цифра в { $pointer } говорит, на каком месте стоит { $value }, если считать от { $first } к { $last }.
        [row] Цифра в красной клетке говорит, в каком столбце её строки стоит цифра, равная номеру столбца самой красной клетки.
        [column] Цифра в синей клетке говорит, в какой строке её столбца стоит цифра, равная номеру строки самой синей клетки.
       *[room] Первая цифра у числа со знаком # говорит, в какой по счёту клетке с этой стороны стоит это число.
    }
lockout-name =
    { FORM() ->
        [gen] линии
        [loc] линии
        [in] на линии
       *[plain] линия
    } запрета от { $first } до { $last }
lockout-meaning = Ромбы на концах линии различаются не меньше чем на { $value }, а каждая цифра на линии меньше обоих или больше обоих.
negative-name =
    { FORM() ->
        [gen] запрета
        [loc] запрете
        [in] в запрете
       *[plain] запрет
    } { $of ->
        [difference] разности
        [ratio] отношения
       *[sum] суммы
    } { $value }
negative-meaning =
    В клетках с общей стороной цифры не могут { $of ->
        [difference] различаться на { $value }.
        [ratio] относиться как { $value } к 1.
       *[sum] давать в сумме { $value }.
    }
negative-unmarked-meaning =
    В клетках с общей стороной без знака цифры не могут { $of ->
        [difference] различаться на { $value }.
        [ratio] относиться как { $value } к 1.
       *[sum] давать в сумме { $value }.
    }
palindrome-name =
    { FORM() ->
        [gen] палиндрома
        [loc] палиндроме
        [in] в палиндроме
       *[plain] палиндром
    } у { $cell }
palindrome-meaning = Серая линия с чертой на каждом конце читается одинаково с обеих сторон.
quadruple-name =
    { FORM() ->
        [gen] кружка
        [loc] кружке
        [in] в кружке
       *[plain] кружок
    } «{ $digits }» возле { $cell }
quadruple-meaning = Каждая цифра из кружка стоит в одной из клеток, которых он касается.
ratio-name =
    { FORM() ->
        [gen] чёрной точки
        [loc] чёрной точке
        [in] в чёрной точке
       *[plain] чёрная точка
    } между { $first } и { $second }
ratio-meaning =
    Из двух цифр, соединённых чёрной точкой{ $value ->
        [2] , одна вдвое больше другой.
       *[other] { " " }с числом { $value }, одна в { $value } { $value ->
            [few] раза
           *[other] раз
        } больше другой.
    }
region-name =
    { $is-diagonal ->
        [yes] { FORM() ->
            [gen] диагонали
            [loc] диагонали
            [in] на диагонали
           *[plain] диагональ
        } через { $cell }
       *[no] { FORM() ->
            [gen] закрашенной области
            [loc] закрашенной области
            [in] в закрашенной области
           *[plain] закрашенная область
        } с { $cell }
    }
region-meaning =
    { $is-diagonal ->
        [yes] На отмеченной диагонали каждая цифра стоит один раз.
       *[no] В закрашенной области каждая цифра стоит один раз.
    }
region-sum-name =
    { FORM() ->
        [gen] линии
        [loc] линии
        [in] на линии
       *[plain] линия
    } равных сумм у { $cell }
region-sum-meaning = Границы блоков делят синюю линию на отрезки с одинаковой суммой.
renban-name =
    { FORM() ->
        [gen] линии
        [loc] линии
        [in] на линии
       *[plain] линия
    } ренбан у { $cell }
renban-meaning = Цифры на фиолетовой линии различны и образуют непрерывный ряд, в любом порядке.
rule-line =
    { $is-row ->
        [yes] { FORM() ->
            [gen] строки
            [loc] строке
            [in] в строке
           *[plain] строка
        } { $number }
       *[no] { FORM() ->
            [gen] столбца
            [loc] столбце
            [in] в столбце
           *[plain] столбец
        } { $number }
    }
sandwich-name =
    { FORM() ->
        [gen] сэндвича
        [loc] сэндвиче
        [in] в сэндвиче
       *[plain] сэндвич
    } { $value } { FORM($line, "in") }
sandwich-meaning = Простое число снаружи — сумма цифр между 1 и { $highest } в его строке или столбце.
skyscraper-name =
    { FORM() ->
        [gen] числа
        [loc] числе
        [in] в числе
       *[plain] число
    } небоскрёбов { $value } возле { $cell }
skyscraper-meaning = Число в квадрате снаружи — сколько цифр больше всех предыдущих, если смотреть с этой стороны.
sum-name =
    { $form ->
        [v] { FORM() ->
            [gen] знака
            [loc] знаке
            [in] в знаке
           *[plain] знак
        } V между { $first } и { $last }
        [x] { FORM() ->
            [gen] знака
            [loc] знаке
            [in] в знаке
           *[plain] знак
        } X между { $first } и { $last }
        [diagonal] { FORM() ->
            [gen] диагонали
            [loc] диагонали
            [in] на диагонали
           *[plain] диагональ
        } с суммой { $value } от { $first }
       *[cells] { FORM() ->
            [gen] суммы
            [loc] сумме
            [in] в сумме
           *[plain] сумма
        } { $value } у { $first }
    }
sum-meaning =
    { $form ->
        [v] Цифры, соединённые знаком V, дают в сумме 5.
        [x] Цифры, соединённые знаком X, дают в сумме 10.
        [edge] Цифры, соединённые числом { $value }, дают в сумме { $value }.
        [diagonal] Число снаружи со стрелочкой — сумма диагонали, на которую она указывает. Цифры там могут повторяться.
       *[cells] Цифры на пунктирной линии дают в сумме число в её начале и могут повторяться.
    }
thermo-name =
    { FORM() ->
        [gen] термометра
        [loc] термометре
        [in] на термометре
       *[plain] термометр
    } у { $cell }
thermo-meaning = Цифры на термометре растут от колбы.
thermo-slow-meaning = Цифры на тонком термометре не убывают от колбы.
whisper-name =
    { FORM() ->
        [gen] линии
        [loc] линии
        [in] на линии
       *[plain] линия
    } шёпота у { $cell }
whisper-meaning = Соседи на линии шёпота различаются не меньше чем на { $value }.
x-sum-name =
    { FORM() ->
        [gen] X-суммы
        [loc] X-сумме
        [in] в X-сумме
       *[plain] X-сумма
    } { $value } возле { $cell }
x-sum-meaning = Число в кружке снаружи — сумма первых X цифр с этой стороны, где X — первая из них.
zipper-name =
    { FORM() ->
        [gen] молнии
        [loc] молнии
        [in] на молнии
       *[plain] молния
    } у { $cell }
zipper-meaning = На сиреневой линии две цифры, равноудалённые от узла, всегда дают одну сумму: цифру на узле, если она там есть.
family-rule = Правила
technique-listed-digits = Чёт, нечет и списки цифр
technique-rule-pair = Связанная пара
technique-thermo-room = Место на термометре
technique-rule-sum = Минимум и максимум
technique-whisper-gap = Разрывы шёпота
technique-renban-run = Ряды ренбана
technique-quadruple-digits = Цифры в кружке
technique-line-ends = Концы линии
technique-line-groups = Чередование групп
technique-index-place = Индексы
technique-outside-clue = Число у края
technique-rule-pointing = Указание из правила
technique-rule-fillings = Мало заполнений
technique-rule-claiming = Сокращение по правилу
technique-house-sum = Суммы строк и блоков
technique-joined-sums = Суммы вместе
technique-rule-candidates = Нет заполнения
technique-two-rules = Два правила сразу
technique-rule-chain = Цепочка через правила
phrase-peers-set =
    { FORM() ->
        [gen] набора
        [loc] наборе
        [in] в наборе
       *[plain] набор
    } без повторов из-за { FORM($rule, "gen") }
phrase-kind-place =
    { FORM() ->
        [gen] группы
        [loc] группе
        [in] в группе
       *[plain] группа
    }
phrase-place-in-boxes =
    { FORM() ->
        [gen] группы
        [loc] группе
        [in] в группе
       *[plain] группа
    } { $number }-х клеток всех блоков
rule-in-json = правило { $number }: { $cause }
rule-without-kind = не указано «kind»
rule-field-missing = для «{ $kind }» нужно «{ $field }»
rule-field-wrong = в «{ $field }» ожидается { $wanted }
rule-wants-flag = true или false
rule-wants-number = целое число в допустимых пределах
rule-wants-digits = список цифр
rule-wants-groups = набор списков, делящих между собой цифры от 1 до { $size }
rule-wants-pairs = список пар клеток
rule-cell-unknown = «{ $name }» — не клетка сетки { $size }×{ $size }
offer-listed-rules = Прочесть правила головоломки
rule-lesson = Как пользоваться этим правилом
spoken-rule = клетка { $number } { FORM($rule, "gen") }
replay-rule-slack = отказ от кандидатов, несовместимых из-за { FORM($rule, "gen") }
replay-rule-need = { $rule } допускает не больше одного из нескольких кандидатов
replay-rule-checked =
    При этих исходных цифрах условие { FORM($rule, "gen") } { $is-broken ->
        [yes] невыполнимо.
       *[no] ещё выполнимо.
    }
generate-no-rules = Приём «{ $technique }» заказать нельзя. Закажите вариант, где он используется.
generate-listed-size = Линии, точки и другие перечисленные правила создаются на сетках до { $most }×{ $most }.
generate-no-windows = В сетке { $size }×{ $size } нет места для окон виндоку: выберите 4 или 9.
label-rules = Правила
label-variant = Вариант
daily-variant = Вариант: { $name }
variant-name =
    { $variant ->
        [thermo] Термо
        [arrow] Стрелки
        [kropki] Кропки
        [xv] XV
        [whisper] Шёпот
        [renban] Ренбан
        [sandwich] Сэндвич
        [anti-knight] Анти-конь
       *[windoku] Виндоку
    }
kind-listed =
    { $variant ->
        [thermo] термо
        [arrow] стрелки
        [kropki] кропки
        [xv] XV
        [whisper] шёпот
        [renban] ренбан
        [sandwich] сэндвич
        [anti-knight] анти-конь
        [windoku] виндоку
       *[other] вариант
    }
variant-rules =
    { $variant ->
        [thermo] Цифры на термометре растут от колбы.
        [arrow] Цифры на стрелке в сумме дают её кружок.
        [kropki] Белая точка соединяет соседние по величине цифры, чёрная — цифру и вдвое большую.
        [xv] Цифры через X дают в сумме 10, через V — 5.
        [whisper] Соседи на зелёной линии различаются хотя бы на 5.
        [renban] На фиолетовой линии непрерывный ряд цифр, в любом порядке.
        [sandwich] Число снаружи — сумма между 1 и 9.
        [anti-knight] Клетки через ход коня различны.
       *[windoku] В каждом из четырёх окон тоже есть все цифры.
    }
new-game-variant-needs =
    { $grade ->
        [easy] Одиночки и то, что говорит каждый знак сам по себе.
        [medium] Ещё пары, тройки и цифры, обязательные для знака.
       *[hard] Ещё суммы целых строк и блоков либо рыбы и крылья.
    }
