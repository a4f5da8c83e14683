home-continue = Продолжить
home-play = Играть
home-play-detail = Головоломка ждёт на поле
home-play-new = Начать новую игру
home-today = Головоломки дня
home-streak =
    { $days ->
        [0] Серии пока нет
       *[other] { $days } { $days ->
            [one] день
            [few] дня
           *[other] дней
        }
    }
home-streak-name =
    { $days ->
        [0] Серии пока нет. Решите любую головоломку, чтобы начать.
       *[other] Серия: { $days } { $days ->
            [one] день
            [few] дня
           *[other] дней
        }
    }
home-calendar = Другие дни
home-learn = Учиться
home-learn-detail = От правил до сетей
home-bring = Своя головоломка
home-bring-detail = Вставить, открыть, ввести
home-games-detail =
    { $count ->
        [0] Начатых нет
       *[other] Начато: { $count }
    }
home-statistics-detail =
    { $count ->
        [0] Решённых пока нет
       *[other] Решено: { $count }
    }
daily-grade =
    { $state ->
        [solved] { $grade }, решено
        [begun] { $grade }, начато
       *[untouched] { $grade }
    }
daily-legend = Каждый день — по головоломке каждого уровня, одинаковой для всех.
daily-play-today = Играть сегодняшнюю: { $grade }
games-in-progress = Начатые
games-finished = Законченные
games-none = Партий пока нет. Здесь хранится каждая открытая вами головоломка.
games-solved-in = Решено за { $time }
games-by-solver = Заполнено решателем
games-today = Сегодня
games-yesterday = Вчера
collections = Сборники
collection-title = Сборник
collection-unnamed = Вставленные головоломки
collection-progress = Решено { $solved } из { $count }
collection-next = Играть № { $number }
collection-forget = Убрать этот сборник
collection-forgotten = Сборник убран. Ваши партии из него сохранены.
collection-gone = Этого сборника больше нет в этом браузере.
statistics-none = Решите головоломку, и здесь появится ваше время.
statistics-legend = Головоломки, решённые вами с самого начала. Не считаются те, что заполнил решатель или где большую часть дали подсказки.
statistics-hints-in-best =
    Лучшее время показано { $count ->
        [0] без подсказок
        [one] с { $count } подсказкой
       *[other] с { $count } подсказками
    }.
statistics-plot-legend = Каждая точка — одно решение, последнее справа; пунктир — ваша медиана.
statistics-longest-streak = Лучшая серия
statistics-no-grade = Без уровня
daily-day =
    { $state ->
        [solved] { $date }, решено
        [begun] { $date }, начато
       *[untouched] { $date }
    }
label-previous-month = Предыдущий месяц
label-next-month = Следующий месяц
label-days = Дни
games-unreadable =
    Ещё { $count } { $count ->
        [one] партия
        [few] партии
       *[other] партий
    }: повреждение или более новая версия. Ничего не тронуто.
games-undelete = Отменить удаление: { $name }
games-delete = Удалить: { $name }
games-solved = Решено
games-filled = Заполнено { $percent }%, { $time }
games-solved-before = { $state }, уже решалась
games-head-start = { $state }, из ссылки или файла
statistics-solved = Решено
statistics-chart = Последние результаты: { $times }
label-show-more = Показать ещё
label-deleted = Удалено
label-delete = Удалить
label-not-begun = Не начато
label-daily-puzzles = Головоломки дня
label-learn-and-practise = Уроки и упражнения
label-statistics = Статистика
