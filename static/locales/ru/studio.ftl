editor-opening = Вводите исходные цифры по порядку чтения. Пробел, 0 или «Пропуск» оставляют клетку пустой.
editor-checking = Проверяем…
editor-unique = Решение ровно одно.
editor-unknown = Решатель не успел выяснить, сколько решений.
editor-rules-unmet = Решения нет: правила невыполнимы при любых цифрах.
editor-none = Решения нет. Подсвеченные цифры не могут быть верны все сразу: { $cells }.
editor-multiple =
    Решений больше одного: { $counted-all ->
        [yes] { $count }
       *[no] не меньше { $count }
    }.
editor-differing = Они различаются в подсвеченных клетках.
editor-add-clues =
    Добавить { $count } { $count ->
        [one] цифру
        [few] цифры
       *[other] цифр
    } для единственности
editor-typo = Возможно, это опечатка: каждая правка ниже оставляет одно решение.
editor-change-clue = Заменить { $digit } в { $cell } на { $other }
editor-move-clue = Перенести { $digit } из { $cell } в { $other }
appraisal-clues =
    { $count } { $count ->
        [one] исходная цифра
        [few] исходные цифры
       *[other] исходных цифр
    }
appraisal-symmetry =
    { $kind ->
        [quarter] симметрия при повороте на 90°
        [half] симметрия при повороте на 180°
        [mirror] зеркальная симметрия
        [diagonal] диагональная симметрия
       *[none] без симметрии
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = Нужны приёмы: { $techniques }.
appraisal-minimal = Нужна каждая исходная цифра.
appraisal-spare =
    { $count ->
        [1] Подсвеченную цифру
       *[other] Любую одну из подсвеченных цифр (их { $count })
    } можно убрать, и решение останется единственным.
appraisal-unsure = Решатель смог проверить не все цифры.
label-find-spare-clues = Найти лишние цифры
label-grade-it = Оценить
label-title = Название
label-author = Автор
label-title-and-author = Название и автор
editor-tool = Что рисовать
editor-tool-clues = Цифры
editor-tool-cages = Зоны
editor-tool-regions = Области
editor-link-refused = Браузер не скопировал ссылку. Откройте головоломку: ссылка есть в её меню.
editor-choose-cell = Сначала выберите клетку, чтобы изменить её.
editor-impossible = Так нельзя: { $cause }.
editor-region-size =
    В области { $size } { $size ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а выделено { $count }.
editor-cage-size =
    В зоне от 1 до { FORM($size, "gen") } { $size ->
        [one] клетки
       *[other] клеток
    }, а выделено { $count }.
editor-cage-sum = Сумма этих клеток — число от { $least } до { $most }.
introduction-row = В каждой строке стоят 1, 2, 3 и 4, по одному разу. Какой цифры нет в верхней строке?
introduction-column = Верно. В каждом столбце они тоже стоят по разу. Какой цифры нет в этом столбце?
introduction-box = Хорошо. То же и в каждом блоке с жирной границей. В этом блоке нет 3 и 4, но в столбце выбранной клетки 4 уже есть.
introduction-finish-box = Так и надо думать: исключайте невозможное. Теперь закончите блок.
introduction-solved = Решено! Большое судоку устроено так же, с цифрами от 1 до 9. Если застрянете, «Подсказка» покажет, почему следующий ход верен.
introduction-clash = Цифра повторяется, поэтому конфликт подсвечен. Попробуйте другую.
introduction-stuck = Конфликта пока нет, но теперь в обведённую клетку не подходит ни одна цифра. Попробуйте здесь другую.
introduction-rest = Это все правила. Заполните остальное: способ только один, и гадать не придётся.
lesson-making = Создаём головоломку…
engine-failed = Движок дал сбой. Обновите страницу и попробуйте снова.
drill-find-placement = Найдите приём. Выберите клетку, а затем цифру, которая в неё идёт.
drill-find-removal = Найдите приём. Выберите клетку, а затем кандидата, которого он убирает.
drill-no-candidate = Не совсем: { $digit } — не кандидат для { $cell }.
drill-filled = Не совсем: { $cell } уже заполнена.
drill-ruled-out = Не совсем: { $digit } в { $rival } уже исключает эту цифру из { $cell }.
drill-other-reason = { $digit } и правда стоит в { $cell }, но по другому приёму. Найдите именно этот.
drill-not-placed = Не совсем: в { $cell } может стоять и { $others }. А в её строке, столбце и блоке для { $digit } есть и другое место.
drill-out-of-reach = Не совсем: приём убирает { $digit }, но не из { $cell }.
drill-not-removed = Не совсем: здесь такой приём не убирает { $digit }. Попробуйте другую цифру.
drill-given-up = Вот один из ответов.
drill-right-at-last = Верно. Засчитывается только первая или вторая попытка, так что возьмите ещё одно.
drill-filter = Показать
drill-filter-digit = Показать { $digit }
drill-right-with-answer = Верно. Попробуйте следующее без ответа.
drill-right = Верно!
print-too-many = головоломок в нём больше { $most }
print-no-solution = У этой головоломки не ровно одно решение, поэтому оно не печатается.
option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = счёт k{ $cage }
option-combination-in-words = заполнение зоны { $cage } цифрами { $digits }
option-absence-in-words = зона { $cage } без цифры { $digit }
option-tally-in-words = следующий шаг в счёте зоны { $cage }
constraint-digit-in = { $digit } ({ $group })
constraint-cell = клетке { $cell } нужна цифра
constraint-house = { $house } требует цифру { $digit }
constraint-cage-digit = зона { $cage } должна взять { $digit } или обойтись без неё
constraint-cage-sum = зона { $cage } должна дать сумму { $sum }
constraint-cage-distinct = цифры зоны { $cage } должны различаться
replay-group = { $kind } { $number }
replay-validator-with-cages = Проверка ведёт множество для каждого дома (их { $houses }) и для каждой зоны. Цифра, которая уже есть в своём множестве, — конфликт, как и недостижимая сумма.
replay-validator = Проверка ведёт множество для каждого дома (их { $houses }). Цифра, которая уже есть в своём множестве, — конфликт.
replay-reduction =
    Сокращение даёт каждой пустой клетке { $has-limits ->
        [yes] цифры, которые допускает головоломка,
       *[no] всех кандидатов
    } и обходит { $has-cages ->
        [yes] дома и зоны
       *[no] дома
    }, пока обход не перестанет что-либо менять.
replay-narrowing =
    { CAPITAL($group) }: найденные цифры и цифры с единственным местом исключают { $removed } { $removed ->
        [one] кандидата
        [few] кандидата
       *[other] кандидатов
    }.
replay-matrix = Остаётся матрица: по строке на каждый вариант (их { $options }) и по столбцу на каждое ограничение (их { $constraints }). Алгоритм X должен выбрать строки, покрывающие каждый столбец один раз.
replay-set-repeats = { CAPITAL($group) }: в множество попадают { $digits }, и одна из цифр — дважды.
replay-set-with-sum =
    { CAPITAL($group) }: { $digits ->
        [0] множество остаётся пустым
       *[other] в множество попадают { $digits }
    }, и сумма { $sum } { $is-broken ->
        [yes] недостижима
       *[no] достижима
    }.
replay-set =
    { CAPITAL($group) }: { $digits ->
        [0] множество остаётся пустым
       *[other] в множество попадают { $digits }, по одному разу
    }.
replay-dead-end = Тупик: { $need }, а вариантов не осталось.
replay-forced = Самое жёсткое ограничение: { $need }. Вариант один.
replay-guess = Самое жёсткое ограничение с учётом прошлых тупиков: { $need }. Вариантов { $options }, поэтому поиску придётся гадать.
replay-cover =
    Пробуем: { $option }. Это покрывает его столбцы и убирает из матрицы { $rivals } { $rivals ->
        [one] конкурирующую строку
        [few] конкурирующие строки
       *[other] конкурирующих строк
    }.
replay-back-up = Откат: отменяем всё после попытки «{ $option }» и исключаем её.
replay-solution = Все столбцы покрыты, значит, это решение. Поиск продолжается: вдруг есть другое.
replay-end-clash = Исходные цифры конфликтуют ({ $group }), поэтому решения нет.
replay-end-impossible = Теперь { $group } не заполняется, поэтому решения нет.
replay-too-long = Остальное слишком длинно для показа.
replay-sequel-unique = Решатель продолжает и находит ровно одно решение, оно показано здесь.
replay-sequel-multiple = Решатель продолжает и находит больше одного решения. Это одно из них.
replay-sequel-none = Решатель продолжает и выясняет, что решения нет.
replay-sequel-unknown = Решатель продолжает, но за несколько секунд не может выяснить, сколько решений.
replay-end-barred = Головоломка не допускает одну из своих исходных цифр, поэтому решения нет.
replay-end-reduced = Одно сокращение нашло единственное решение. Отключите его, чтобы увидеть работу алгоритма X.
replay-end-none = Все ветви ведут в тупик, поэтому решения нет.
replay-end-unique = Ветвей не осталось, поэтому решение ровно одно.
replay-end-multiple = Поиск нашёл второе решение, значит, их больше одного.
route-no-technique = в ней не назван приём
route-no-screen = в ней не назван ни один экран Ninefold
label-rules-minute = Правила за минуту
label-type-in-a-puzzle = Ввести головоломку
watch-matrix = Матрица: { $rows } на { $columns }
watch-tree-root = начало
watch-branches =
    Пока { $count } { $count ->
        [one] ветвь
        [few] ветви
       *[other] ветвей
    }
label-reduction = Сокращение
watch-reduction-houses = Найденная цифра уходит из остальных клеток своего дома. Цифра, у которой в доме осталось одно место, ставится туда. Клетки общие, поэтому каждый дом передаёт новости следующему.
watch-reduction-cages = Найденная цифра уходит и из остальной зоны. Суммы ждут алгоритма X.
label-the-sets = Множества
label-the-search-tree = Дерево поиска
editor-unsaved = Черновик не удаётся сохранить: хранилище заполнено или заблокировано. Добавьте страницу в закладки, чтобы сберечь его.
label-sum = Сумма
label-make-a-cage = Создать зону
label-falling-diagonal = Главная диагональ
label-rising-diagonal = Побочная диагональ
editor-how-to-select =
    { $count ->
        [0] Нажимайте на клетки, проводите по ним или используйте Shift и стрелки.
       *[other] Выбрано: { $count } { $count ->
            [one] клетка
            [few] клетки
           *[other] клеток
        }.
    }
label-remove-cage = Убрать зону
label-make-a-region = Создать область
label-back-to-boxes = Вернуть блоки
label-skip = Пропуск
label-clear = Сброс
editor-resumed = Ваш черновик, как вы его оставили. «Сброс» начнёт новый.
label-play-or-solve-it = Играть или решить
label-size-and-rules = Размер и правила
label-earlier-drafts = Прежние черновики
lesson-progress = Верно: { $done } из { $needed }
lesson-learnt = Освоено, верно: { $done }
label-next-drill = Следующее
label-from-the-start = С начала
label-from-that-step = С этого шага
label-play-puzzle-needs = Сыграть головоломку на этот приём
label-part-of-the-lesson = Часть урока
label-worked-example = Пример
label-drills = Упражнения
lessons-drills = Упражнений: { $done } из { $needed }
label-learnt = Освоено
label-learn-next = Дальше
studio-bad-link = Не удаётся открыть эту ссылку: { $cause }.
studio-title = { $title } · Ninefold
label-not-found = Не найдено
label-lessons = Уроки
label-play = Играть
print-caption = { $number }. { $grade }
print-count = { $number } на странице
print-kind = Новые будут такими, как выбрано в «Новой игре»: { $kind }.
print-last-sheet = Последний напечатанный лист, с решениями
label-how-many = Сколько
print-with-solutions = Решения на отдельной странице
label-making-the-puzzles = Создаём головоломки…
label-solutions = Решения
label-learn-techniques = Изучать приёмы
watch-pause = Пауза
watch-play = Пуск
watch-speed = Скорость { $speed }×
label-try-a-4-4 = Взять 4×4
label-try-hard-9-9 = Взять трудное 9×9
label-solving = Решаем…
label-back = Назад
label-step = Шаг
label-validator = Проверка
label-algorithm-x = Алгоритм X
label-verdict = Итог
label-event = Событие
label-phase = Этап
label-playback = Воспроизведение
label-reduce-first = Сначала сокращать
watch-without-reduction = Без этого всю работу делает алгоритм X
