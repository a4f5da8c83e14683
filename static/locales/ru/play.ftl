advice-mistake = Ошибка
advice-where-to-look = Где искать
label-hint = Подсказка
label-why = Почему?
label-all-steps = Все шаги
label-walk-through = Пройти по шагам
advice-step-of = { $number } из { $count }
advice-gives-digit = даёт цифру
advice-group = { $technique } ({ $count })
advice-end-of-path = Это конец пути. Ваша партия осталась как была.
advice-choose-step = Всё это доступно сейчас. Выберите шаг, чтобы увидеть почему.
mode-digit = Цифра
mode-corner = Угол
mode-centre = Центр
mode-colour = Цвет
mode-tint = Цвет заметки
mode-draw = Рисовать
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
colour-name =
    { $colour ->
        [blue] синий
        [orange] оранжевый
        [green] зелёный
        [pink] розовый
        [yellow] жёлтый
       *[grey] серый
    }
grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] диагональное
        [jigsaw] фигурное
       *[killer] киллер
    }
caption-daily = Судоку дня
caption-plain = Судоку
label-previous-line = Предыдущий пункт
label-next-line = Следующий пункт
label-line = Пункт { $number }
label-fold = Свернуть
label-unfold = Развернуть
label-previous-step = Предыдущий шаг
label-next-step = Следующий шаг
label-list = Список
board-name = Поле судоку
pad-key = { $symbol }, осталось { $left }
label-digit-pad = Панель цифр
ask-why-not = Почему не { $symbol }?
label-close = Закрыть
label-learn-this-technique = Изучить этот приём
label-more = Ещё
label-what-settles-this-cell = Что определяет эту клетку?
label-apply = Применить
label-why-not = Почему не
spoken-advice = { $title }. { $text }
timer-name =
    { $time }, { $is-paused ->
        [yes] Продолжить
       *[no] Пауза
    }
pad-colour = { $number }, { $colour }
label-resume = Продолжить
label-paused = Пауза
label-open-in-ninefold = Открыть в Ninefold
label-not-saved = Не сохранено
label-ninefold = Ninefold
label-zoom = Масштаб
label-solve = Решить
label-new-game = Новая игра
label-home = Главная
label-menu = Меню
offer-bring-games = Играли раньше в Safari? Перенесите партии
offer-keep-games = Safari стирает партии после недели простоя. Сохраните свои
offer-unknown-rules = Ninefold знает не все правила. Прочтите их
label-play-another = Сыграть ещё
label-play-it-again = Решить заново
offer-introduction = Впервые в судоку? Научитесь за минуту
offer-setters-text = Прочесть текст автора
label-strike = Вычерк.
label-kind-of-note = Вид заметки
label-note-colour = Цвет заметки
label-undo = Отмена
label-redo = Вернуть
label-erase = Стереть
label-notes = Заметки
label-tools = Панель
label-working = Думаю…
ending-name = Ваш результат
ending-time = Ваше время
ending-new-best = Ваш рекорд
ending-next = Ещё: { $grade }
ending-next-in-collection = Следующая
label-share = Поделиться
result-solved =
    Ninefold, { $puzzle }: решено за { $time }, { $hints ->
        [0] без подсказок
        [one] с { $hints } подсказкой
       *[other] с { $hints } подсказками
    }.
result-streak =
    Это уже { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    } подряд.
result-copied =
    { $is-copied ->
        [yes] Результат скопирован вместе со ссылкой на головоломку.
       *[no] Браузер не скопировал результат. Ссылку на головоломку можно найти в меню.
    }
aid-group = Помощники
aid-fill-notes = Все заметки
aid-automatic = Авто
aid-pairs = По два
aid-lit = Показана { $symbol }
aid-sums = Суммы
sums-choose-cell = Выберите зону или проведите по нескольким.
sums-cage = { $sum } =
sums-how-to-cross-off = Нажмите, чтобы вычеркнуть.
sums-cross-off = Вычеркнуть { $digits }
sums-selection =
    Выделено: { $sum }{ $cells ->
        [0] { "" }
       *[other] { " " }и ещё { $cells } { $cells ->
            [one] клетка
            [few] клетки
           *[other] клеток
        }
    }
spoken-lit =
    { $is-lit ->
        [yes] Показано, где может стоять { $symbol }. Чтобы ввести её, сначала выберите пустую клетку.
       *[no] Цифра { $symbol } больше не показана.
    }
