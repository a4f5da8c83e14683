file-too-large = размер больше { $size } МБ
file-unreadable = браузер не смог это прочитать
ask-stored-solution = «Проверка» сравнивает ваши цифры с решением автора.
ask-unknown-rules = Ninefold знает не все правила этой головоломки, поэтому его помощь могла бы оказаться ложной.
edit-close-steps = Закройте эти шаги, чтобы играть дальше.
edit-given = Это исходная цифра, её нельзя изменить.
edit-choose-cell = Сначала выберите клетку.
edit-notes-full = Во всех пустых клетках уже есть заметки.
edit-restarted = Вы снова в начале. «Отмена» вернёт вашу работу.
edit-checkpoint-set = Метка поставлена. Проверьте идею и вернитесь через меню.
edit-at-checkpoint = Вы снова на метке.
edit-noted = Отмечено: { $conclusion }
share-leaves-out = Не сохраняется: { $things }.
spoken-mode = Режим «{ $mode }».
job-stopped = Остановлено.
game-forked = В другой вкладке эту головоломку решали иначе, поэтому в «Ваших партиях» теперь обе.
worker-missing = Часть Ninefold не загрузилась. Если вы в сети, значит, вышло обновление: обновите страницу.
game-gone = она повреждена или удалена в другой вкладке
opened-with-remark = { $label }.
open-refused =
    Не удаётся открыть { $what ->
        [game] эту партию
        [file] этот файл
        [link] эту ссылку
        [backup] эту резервную копию
       *[import] это
    }: { $cause }. Ваша партия не изменилась.
opened-beside-own = Эта позиция — отдельная партия. Ваша не изменилась, она в «Ваших партиях».
engine-restarted = Движок дал сбой и перезапущен. Ваша партия цела: попробуйте ещё раз.
logic-filled =
    Логика заполнила { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[other] клеток
    }.
check-rewound = Возврат к ходу перед первой ошибкой, в { FORM($place, "loc") }.
board-solved = Решено.
board-solved-with-head-start = Решено, с уже начатой позиции.
board-won =
    Решено за { $time }, { $hints ->
        [0] без подсказок
        [one] с { $hints } подсказкой
       *[other] с { $hints } подсказками
    }. Отлично!
board-full-with-clash = Все клетки заполнены, но некоторые цифры конфликтуют.
board-full-unlike-stored = Все клетки заполнены, но не так, как в решении автора. «Проверка» скажет, сколько отличий.
board-full-with-unknown-rules = Все клетки заполнены, и ни одно известное Ninefold правило не нарушено.
ask-choose-cell = Выберите клетку, о которой хотите спросить.
ask-about-cell = Спросите о цифре в { FORM($place, "loc") }.
ask-more-combinations = и другие
ask-cage-combinations = Её зона может дать { $sum } как { $ways }.
ask-can-it-be = Может ли в { $cell } стоять { $digit }?
ask-what-goes-in = Что стоит в { $cell }?
ask-steps-will-tell =
    До ответа { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }.
solve-unique = Решено. «Отмена» снова уберёт решение.
solve-multiple = Решений больше одного, и это одно из них.
solve-none = У этой головоломки нет решения: исходные цифры не могут быть верны все сразу.
solve-none-with-entries = С вашими цифрами решения нет, хотя у головоломки оно есть. Подсказка найдёт ошибку.
solve-unknown = Решатель сдался, не выяснив, есть ли у головоломки решение.
check-missing-notes = Ваши цифры верны, но в заметках нет одного нужного кандидата. Подсказка покажет где.
check-no-mistakes = Пока без ошибок.
check-mistakes =
    На поле { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }. Подсказка покажет где, а меню вернёт вас к первой.
check-multiple = У этой головоломки больше одного решения, поэтому просто неверных цифр нет. Подсказка находит тупики.
backup-nothing-new = В этой копии нет ходов, которых здесь ещё не было.
backup-gained =
    Из копии { $gained ->
        [one] добавлена
       *[other] добавлено
    } { $gained } { $gained ->
        [one] партия
        [few] партии
       *[other] партий
    }.
backup-forked =
    Сыграно здесь иначе: { $forked } { $forked ->
        [one] партия
        [few] партии
       *[other] партий
    }. Сохранены обе версии.
backup-unreadable =
    В ней есть ещё { $unreadable } { $unreadable ->
        [one] партия
        [few] партии
       *[other] партий
    }, чего эта версия прочесть не может; всё отложено.
share-loses-colours = ваши цвета
share-downloaded = Сохранено как { $name }.
share-loses-strokes = ваши связи и линии
share-copied = Ссылка скопирована.
share-link-ready = Ссылка готова: нажмите «Копировать» или выделите её.
unsaved-in-list = Не сохранено: хранилище заполнено или заблокировано. Скачайте резервную копию или удалите партию.
unsaved-in-frame = Этот браузер не даёт сохранять здесь партию. Играть можно дальше.
unsaved-game = Партию не удаётся сохранить: хранилище заполнено или заблокировано. Нажмите «Не сохранено», чтобы сберечь её.
backup-is-none = это не резервная копия Ninefold: её файл называется примерно ninefold-backup.txt
backup-cut-short = она обрывается
backup-from-later = она из более новой версии Ninefold, или её первая строка повреждена
backup-line-damaged = строка { $line } повреждена
