pen-group = Перо
pen-name =
    { $pen ->
        [strong] Сильная связь
        [weak] Слабая связь
       *[line] Линия
    }
pen-clear = Стереть всё
pen-candidate = { $digit } в { $cell }
pen-choose-start =
    { $is-line ->
        [yes] Проведите по клеткам или выберите клетку и цвет.
       *[no] Проведите от заметки к заметке или выберите клетку и цифру.
    }
pen-choose-end =
    От { $start }: выберите вторую клетку и { $is-line ->
        [yes] цвет.
       *[no] её цифру.
    }
pen-needs-empty-cell = Связь соединяет кандидатов пустых клеток.
spoken-pen = { $pen }. { $advice }
spoken-stroke =
    { $pen } от { $first } до { $last }: { $is-drawn ->
        [yes] нарисована
       *[no] стёрта
    }
