label-review = Разбор
review-game = Разбор: { $name }
review-gone = Этой партии нет в этом браузере, поэтому разобрать её нельзя.
review-archived = Партия слишком старая для разбора: ходы хранятся только у последних 50 законченных.
review-unfinished = Эту партию можно будет разобрать, когда вы её решите.
review-timeline = Место в партии
review-clock = { $time } из { $whole }
review-move = Ход { $number } из { $count }
review-replay = Повтор
review-pause = Пауза
review-previous = Предыдущий момент
review-next = Следующий момент
review-to-verdict = Что потренировать
review-working = Разбираем ваши ходы…
review-count =
    { $count } { $cause ->
        [stall] { $count ->
            [one] заминка
            [few] заминки
           *[other] заминок
        }
        [mistake] { $count ->
            [one] ошибка
            [few] ошибки
           *[other] ошибок
        }
        [guess] { $count ->
            [one] догадка
            [few] догадки
           *[other] догадок
        }
       *[hint] { $count ->
            [one] подсказка
            [few] подсказки
           *[other] подсказок
        }
    }
review-summary = В партии: { $moments }. Пройдите по ним и посмотрите, что тогда было доступно.
review-clean = Чистая партия: ни заминок, ни ошибок, ни догадок, ни подсказок.
review-some-marked = Отмечено не больше { $count } каждого вида.
review-untimed = Она сохранена без времени, поэтому заминки, подсказки и отменённые ходы не видны.
review-cause =
    { $cause ->
        [stall] Заминка
        [mistake] Ошибка
        [guess] Догадка
       *[hint] Подсказка
    }
review-stall = На следующую цифру у вас ушло { $time }.
review-mistake = Вы поставили { $digit } в { $cell }, а там должна быть { $right }.
review-stood = Она простояла { $time }.
review-guess = Ваша { $digit } в { $cell } верна, но из короткого рассуждения она не следовала.
review-hint = Здесь вы попросили помощи.
review-was-open = Самый простой из доступных шагов
review-practise = Тренировать: { $technique }
review-one-thing = Что стоит потренировать
review-because =
    Приём «{ $technique }» вёл дальше { $count ->
        [1] в момент, который стоил вам больше всего
       *[other] в { $count } из моментов, где вы застряли
    }. Несколько упражнений помогут замечать его раньше.
review-nothing = Вас ничто не задержало
review-step-up = Возможно, вы готовы к следующему уровню.
