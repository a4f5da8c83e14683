import-at-line = в строке { $line }: { $cause }
import-long-line = строка длиннее предела в { $kilobytes } кБ
import-not-a-row = «{ $text }» — не головоломка и не её строка
import-not-text = это не текст. Отсканируйте фото или снимок экрана либо сохраните как текст
import-empty = головоломки нет: текст пуст или состоит из комментариев
import-unknown-rule = «{ $name }» может быть правилом, которого в Ninefold нет
import-reserved-symbol = «{ $symbol }» не может быть символом: он обозначает пустоту или разделяет клетки
import-repeated-symbol = символ «{ $symbol }» назван дважды
import-symbol-count = символов в сетке от { $least } до { $most }, а не { $count }
import-symbols-misfit = сетка { $size }×{ $size }, а символов названо { $count }
import-symbols-unknown = разных символов в сетке { $found }, а нужно { $size }, поэтому назовите их по порядку
import-stray = «{ $text }» в { FORM($place, "loc") } — не значение для сетки { $size }×{ $size }
import-cell-count =
    в головоломке { $count } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а для сетки { $size }×{ $size } нужно { $needed }
import-stray-candidate = «{ $text }» в { FORM($place, "loc") } стоит на месте кандидата { $digit } или точки
import-uneven-row =
    в строке { $number } — { $count } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а в остальных по { $width }
import-one-row =
    есть одна строка из { FORM($width, "gen") } { $width ->
        [one] клетки
       *[other] клеток
    }, а сетка квадратная
import-not-square = строк в сетке { $height }, клеток в каждой { $width }, а она должна быть квадратной
import-region-map = в карте областей: { $cause }
import-late-map = карта областей пришла слишком поздно: поместите её с головоломкой в одну строку или в файл
import-bad-move = ход «{ $text }» не называет клетку и цифру этой сетки
import-bad-deletion = удалённый кандидат «{ $text }» — не цифра, строка и столбец
import-large-document = значение JSON или документ XML не может превышать { $megabytes } МБ
import-json-depth = вложенность JSON больше { $most }
import-json-broken = JSON повреждён в позиции { $column }: { $cause }
import-json-too-deep = слишком глубокая вложенность
import-json-too-short = он обрывается раньше времени
import-json-large-object = объект JSON слишком велик: поместите головоломки в один список
import-json-many-cells = в JSON есть строка или список, где клеток больше, чем в любой сетке
import-json-not-a-number = не целое число
import-json-uneven-row =
    в строке { $number } — { $count } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а строк { $height }
import-json-not-a-row = строка { $number } — не список клеток
import-json-no-puzzle = в JSON нет головоломки: нужен ключ «givens» или массив строк
import-json-repeated-key = ключ «{ $key }» встречается дважды
import-json-long-value = «{ $key }» длиннее предела в { $kilobytes } кБ
import-json-regions = «regions» должно быть строкой или строками, по символу на клетку
import-json-diagonals = «diagonals» должно быть true, false или списком из "d1" и "d2"
import-json-cages = «cages» должно быть списком
import-json-in-cage = зона { $number }: { $cause }
import-json-cage-sum = сумма зоны { $number } — не целое число в допустимых пределах
import-json-cage-cell = в зоне { $number } указано «{ $text }», а такой клетки в сетке { $size }×{ $size } нет
import-json-digit-lists =
    в «{ $key }» нужны цифры для { FORM($count, "gen") } { $count ->
        [one] клетки
       *[other] клеток
    }
import-json-digit-list = в «{ $key }» нет цифр для { FORM($place, "gen") }
import-json-entries =
    «entries» должно быть строкой из { FORM($count, "gen") } { $count ->
        [one] клетки
       *[other] клеток
    }
import-json-entry-differs = введённая цифра в { FORM($place, "loc") } отличается от исходной
import-gnome-position = положение клетки { $number } — не строка и столбец от 0 до 8
import-gnome-value = значение в { FORM($place, "loc") } — не цифра
import-gnome-repeat = указано дважды: { $place }
import-xml-foreign = это разметка «{ $name }», а из XML читаются только OpenSudoku и KSudoku
import-xml-no-game = в XML нет игры
import-xml-depth = вложенность XML больше { $most }
import-xml-cut-short = XML обрывается
import-xml-broken = XML здесь повреждён
import-opensudoku-no-data = у игры нет данных, или они повреждены
import-opensudoku-version = данные игры имеют версию «{ $version }», неизвестную Ninefold
import-opensudoku-record = запись для { FORM($place, "gen") } повреждена
import-ksudoku-no-game = в файле KSudoku нет игры
import-ksudoku-not-flat = эта игра KSudoku типа «{ $name }» — не одна плоская сетка от 4×4 до 25×25
import-ksudoku-cell = «{ $text }» — не клетка сетки KSudoku
import-ksudoku-several-games = в файле KSudoku больше одной игры
import-ksudoku-move = ход в игре KSudoku не называет клетку её сетки
import-ksudoku-operator = в этой игре KSudoku есть зоны с вычитанием, умножением или делением, а в Ninefold их нет
import-ksudoku-no-sum = у зоны в игре KSudoku нет суммы
import-ksudoku-many-cages = в игре KSudoku зон больше, чем клеток
import-ksudoku-cell-count =
    в игре KSudoku { $count } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а для сетки { $size }×{ $size } нужно { $needed }
import-ksudoku-groups = в этой игре KSudoku есть группы поверх блоков, а в Ninefold их нет
import-ksudoku-loose-cells = в этой игре KSudoku есть клетки вне блоков и областей, а такое Ninefold не играет
import-solo-damaged =
    { $part ->
        [regions] границы областей
        [cages] границы зон
        [sums] суммы зон
       *[givens] исходные цифры
    } игры Solo повреждены или не подходят к сетке { $size }×{ $size }
import-solo-seed = это случайное зерно Solo, развернуть которое может только Solo: скопируйте идентификатор игры
import-solo-surplus = игра Solo продолжается текстом «{ $text }», который её параметры не объясняют
import-solo-other-game = это сохранённая игра «{ $name }», а судоку — только Solo
import-solo-size = CPARAMS игры Solo не задают размер от 4 до 25
import-link-no-puzzle = в ссылке нет головоломки, которую Ninefold мог бы прочесть, а к другим сайтам он не обращается
import-link-short = это короткая ссылка SudokuPad, и головоломка есть только на его сервере. Попросите у автора длинную ссылку, где после «scl», «ctc» или «fpuzzles» идёт длинный ряд букв, либо ссылку f-puzzles или SudokuMaker
import-link-sudokumaker = в этой ссылке SudokuMaker нет головоломки: откройте головоломку и скопируйте весь адрес вместе с «?puzzle=»
import-link-sudokupad = это ссылка SudokuPad в формате «{ $format }», а читаются только «scl», «ctc» и «fpuzzles»
import-link-sudokui-cut-short = ссылка sudokUI обрывается
import-link-sudokui-version = версия ссылки sudokUI неизвестна Ninefold
import-sudokuwiki-page = это страница SudokuWiki «{ $rule }», а читаются только классические ссылки и X
import-sudokuwiki-kind = это поле SudokuWiki вида «{ $kind }», а читаются только S9B и X9B
import-sudokuwiki-cell = «{ $text }» в { FORM($place, "loc") } — не клетка поля SudokuWiki
import-fpuzzles-damaged = головоломка в ссылке повреждена или обрывается
import-fpuzzles-large = распакованная ссылка больше предела в { $megabytes } МБ
import-fpuzzles-broken = головоломка в ссылке повреждена или обрывается: { $cause }
import-scl-broken = головоломка в ссылке повреждена или обрывается на символе { $place } её текста
import-no-sudoku = это не квадратное судоку с областями и цифрами от 1, а других Ninefold не играет
import-in-key = в «{ $key }»: { $cause }
import-in-constraint = в ограничении типа { $type }: { $cause }
import-not-outside = «{ $name }» — не место для такого числа рядом с сеткой
import-fpuzzles-size = её размер не в пределах от { $least } до { $most }
import-fpuzzles-long-value = «{ $key }» слишком длинно
import-fpuzzles-no-region = клетка ({ $place }) не входит ни в одну область, а такое Ninefold не играет
reading-symbols = Символы от { $first } до { $last }
reading-start = Сетка начинается в строке { $line }, поле { $field }
reading-all-clues = Все цифры исходные
reading-bold-clues = Исходные только жирные цифры
reading-boxes = Блоки: высота { $height }, ширина { $width }
reading-passed-over = Остальные правила дают одно решение, хотя Ninefold не знает вот чего: { $unknown }
unknown-text = текст правил
unknown-drawings = смысл рисунков
unknown-undrawn = рисунки, которые он не может показать
unknown-solution = что выделяет сохранённое решение
unknown-colours = смысл цветов
unknown-site = правила её сайта
unknown-rule = правило «{ $name }»
