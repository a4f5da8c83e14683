keys-digit = 1–9
keys-digit-meaning = Ввести цифру. На больших сетках остальные вводятся буквами
keys-corner-note = Shift 1–9
keys-corner-note-meaning = Заметка в углу
keys-centre-note = Ctrl 1–9
keys-centre-note-meaning = Заметка в центре
keys-colour = Ctrl Shift 1–6
keys-colour-meaning = Цвет
keys-modes = Z X C V B
keys-modes-meaning = Цифра, угол, центр, цвет или цвет заметки
keys-draw = N
keys-draw-meaning = Рисовать связи и линии; ещё раз — следующее перо
keys-next-mode = Пробел
keys-next-mode-meaning = Следующий из этих режимов
keys-move = ← ↑ → ↓
keys-move-meaning = Перемещение. С Shift или Ctrl — выделить больше
keys-row-ends = Home End
keys-row-ends-meaning = В начало или конец строки
keys-select-all = Ctrl A
keys-select-all-meaning = Выделить всё
keys-escape = Esc
keys-escape-meaning = Закрыть подсказку или снять выделение
keys-erase = Delete
keys-erase-meaning = Стереть
keys-undo = Ctrl Z
keys-undo-meaning = Отменить
keys-redo = Ctrl Y
keys-redo-meaning = Вернуть
keys-hint = H /
keys-hint-meaning = Подсказка; ещё раз — подробнее
keys-proceed = Enter
keys-proceed-meaning = Подробнее, а затем применить подсказку
keys-turn = , .
keys-turn-meaning = Назад и вперёд по цепочке или по шагам
keys-why = W
keys-why-meaning = «Почему?» для выбранной клетки
keys-read-out = R T S
keys-read-out-meaning = Прочесть вслух строку, столбец или блок
keys-pause = P ?
keys-pause-meaning = Пауза или эта страница
collection-puzzle = Головоломка { $number }
collection-reading = { $name }: { $label }
kind-and-clues =
    { $kind }, { $clues } { $clues ->
        [one] исходная цифра
        [few] исходные цифры
       *[other] исходных цифр
    }
collection-unreadable = Не удаётся прочитать головоломку { $number }: { $cause }.
collection-stretch = { $first }–{ $last } из { $total }
label-paste-puzzle-link = Вставьте головоломку или ссылку
label-open = Открыть
label-choose-a-file = Выбрать файл
label-type-one-in = Ввести вручную
label-uses-own-symbols = У неё свои символы
open-own-symbols = Символы по порядку, например девять букв
open-formats = Открываются строки, сетки, пометки, таблицы, файлы других приложений, ссылки f-puzzles, SudokuMaker и SudokuWiki. Длинные ссылки SudokuPad тоже, а короткие — нет. Можно вставить или перетащить прямо на поле.
label-earlier = Раньше
label-later = Дальше
collection-is-kept = Выберите, что играть. Список останется на главном экране.
collection-ambiguous = Это можно прочесть по-разному. Самое вероятное — первым.
label-this-puzzle = Эта головоломка
label-my-position-with-notes = Моя позиция с заметками
label-the-link = Ссылка
label-copy = Копировать
label-this-puzzle-large = Эта головоломка, крупно
label-print-new-ones = Лист с новыми
label-copy-a-link = Скопировать ссылку
label-print = Печать
label-download = Скачать
label-backups = Резервные копии
label-download-a-backup = Скачать копию
label-restore-a-backup = Загрузить копию
games-kept-here = Партии хранятся только в этом браузере. Восстановление добавляет к ним партии из копии.
games-kept-for-a-week = Safari стирает эти партии после семи дней без визита. Приложение на экране «Домой» хранит их, но поначалу пусто: скачайте копию здесь и восстановите там.
games-kept-apart = Это приложение хранит партии отдельно от Safari. Чтобы перенести свои, скачайте копию там и восстановите здесь.
label-best = Рекорд
label-median = Медиана
label-hints = Подсказки
label-day-streak = Серия дней
difficulty-unknown-rules =
    Ninefold знает не все правила этой головоломки. Неизвестно: { $unknown }. Играть можно, но без подсказок{ $has-solution ->
        [yes] { "." } Ваши цифры сверяются с решением автора.
       *[no] , и проверяются только правила, известные Ninefold.
    }
difficulty-scales = Рейтинг оценивает самый трудный шаг, трудоёмкость — все шаги вместе. Чем больше, тем труднее.
difficulty-uses =
    { $times } { $times ->
        [few] раза
       *[other] раз
    }
label-check = Проверка
label-watch-the-solver = Как работает решатель
label-set-a-checkpoint = Поставить метку
label-back-to-the-checkpoint = Вернуться к метке
label-rewind = К моей первой ошибке
label-restart = Заново
label-your-games = Ваши партии
label-open-a-puzzle = Открыть судоку
label-share-or-print = Поделиться, печать
label-settings = Настройки
label-keys-and-help = Клавиши и справка
label-get-help = Помощь
label-go-back = Вернуться
solve-warning = «Решить» заполняет всё поле. «Отмена» уберёт решение, но партия уже не войдёт в статистику.
label-logic-only-up-to = Только логика, не выше
solve-logic-only = «Только логика» заполняет то, что доступно приёмам до этого уровня, и останавливается.
difficulty-none = Уровня нет: либо оценка остановлена, либо решение не единственно или его нет.
label-grade = Уровень
label-explainer-rating = Рейтинг Explainer
label-effort = Трудоёмкость
label-techniques-needed = Нужные приёмы
label-edit-or-diagnose = Править или разобрать
label-solve-this-puzzle = Решить эту головоломку?
label-choose-a-puzzle = Выберите головоломку
label-share-export-or-print = Ссылка, экспорт, печать
label-reload = Обновить
label-dismiss = Скрыть
label-stop = Стоп
style-name =
    { $style ->
        [classic] Классика
        [killer] Киллер
        [jigsaw] Фигурное
        [diagonal] Диагонали
        [variants] Варианты
       *[sizes] Размеры
    }
style-rules =
    { $style ->
        [classic] В каждой строке, столбце и блоке цифры от 1 до 9.
        [killer] Каждая зона даёт свою сумму, без повторов.
        [jigsaw] Вместо блоков — фигурные области.
        [diagonal] На каждой большой диагонали тоже все цифры.
        [variants] Линии, точки и не только.
       *[sizes] От игры на минуту до игры на весь вечер.
    }
new-game-needs =
    { $grade ->
        [beginner] Много исходных цифр, и следующая всегда даётся легко.
        [easy] Хватит просмотра: нужны только одиночки.
        [medium] Нужны пары и пересечения. Помогут заметки.
        [hard] Нужны приёмы вроде рыб и крыльев.
        [expert] Нужна цепочка-другая.
        [master] Нужно много цепочек.
       *[extreme] Цепочек мало: нужно форсирование.
    }
new-game-more = Сочетать правила и выбрать приёмы
label-sort-of-puzzle = Вид головоломки
label-size = Размер
label-symmetric-clues = Симметричные цифры
new-game-killer-needs =
    { $grade ->
        [beginner] Часть цифр дана, остальное сделает сложение.
        [easy] Нужны сочетания зон и правило 45.
        [medium] Нужны ещё пары и пересечения. Помогут заметки.
       *[hard] Нужно правило 45 для нескольких клеток или приёмы посложнее.
    }
label-start = Начать
new-game-keeps-old = Текущая партия останется в «Ваших партиях».
new-game-known-techniques = Новым головоломкам нужны только включённые приёмы.
label-automatic-candidates = Автокандидаты
setting-candidates-detail = Показывает, что может стоять в каждой клетке. Заметки тогда вычёркивают кандидатов
label-digit-first = Сначала цифра
setting-digit-first-detail = Выберите цифру, затем нажимайте клетки для неё
label-letter-keys = Буквенные клавиши
setting-letter-keys-detail = Сочетания вроде H для подсказки
setting-haptics = Вибрация
setting-haptics-detail = Лёгкая при вводе цифры, сильнее — когда что-то завершено
label-show-conflicts = Показывать конфликты
setting-conflicts-detail = Подсвечивает строку, столбец или блок с повтором
setting-wrong-digits = Сразу показывать неверные цифры
setting-wrong-digits-detail = Даже если они ни с чем не конфликтуют
setting-highlights = Подсвечивать дома клетки и такие же цифры
setting-places = Подсвечивать, где ещё может стоять цифра
label-show-the-timer = Показывать время
label-use-uniqueness = Использовать единственность
setting-uniqueness-detail = Подсказки могут опираться на то, что решение одно
label-theme = Тема
label-entry = Ввод
label-board = Поле
help-rules = Заполните поле так, чтобы в каждой строке, столбце и блоке каждая цифра стояла один раз.
label-learn-rules-minute = Правила за минуту
help-pointer = Проведите по клеткам, чтобы выделить несколько. Двойное нажатие вводит единственную заметку клетки.
label-licences = Лицензии
