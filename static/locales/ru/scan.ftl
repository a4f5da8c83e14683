label-scan = Сканировать
scan-choose = Выбрать снимок
scan-invitation = Сфотографируйте головоломку либо выберите, вставьте или перетащите её снимок. Он читается на этом устройстве и никуда не уходит.
scan-finding-grid = Ищем сетку…
scan-reading-digits = Читаем цифры…
scan-failed = Не удалось прочитать снимок. Попробуйте ещё раз или возьмите другой.
scan-missing = Не удалось загрузить сканер. Проверьте соединение и обновите страницу.
scan-refused = Этот снимок не подходит: { $cause }.
picture-too-large = он больше предела в { $megabytes } МБ или { $megapixels } Мп
picture-unknown-format = это не JPEG, PNG, WebP, BMP и не GIF
picture-broken = он повреждён или обрывается: { $cause }
picture-undecoded = он повреждён, или этот браузер не открывает такой формат
scan-no-grid = Сетка не найдена. Снимите её целиком, ровно и при равномерном свете или перетащите на неё четыре угла.
scan-drag-corners = Перетащите каждый угол на угол сетки.
scan-photo = Ваш снимок
scan-corner = Угол { $number }. Двигается стрелками.
scan-read-corners = Прочитать
scan-corners = Углы
scan-board = Отсканированное судоку
scan-straightened = Ваш снимок, выровненный
scan-doubts =
    { $count ->
        [0] Сравните со снимком.
        [1] Проверьте клетку со знаком «?».
       *[other] Проверьте { $count } { $count ->
            [one] клетку
            [few] клетки
           *[other] клеток
        } со знаком «?».
    }
scan-entries = Синие цифры — ваши.
scan-only-digits = Похоже, есть зоны или другие знаки. Прочитаны только цифры.
scan-make-clue = Исходная
scan-make-entry = Моя
scan-confirm = Верно
spoken-doubtful = под сомнением
