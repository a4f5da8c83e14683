layout-size = сетка { $size }×{ $size }, а размеры бывают от { $least } до { $most }
layout-no-boxes = в сетке { $size }×{ $size } нет блоков, поэтому нужны фигурные области
layout-region-labels =
    области покрывают { $found } { $found ->
        [one] клетку
        [few] клетки
       *[other] клеток
    } из { $wanted }
layout-region-size =
    в области, что в строке { $row }, столбце { $column }, — { $found } { $found ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а нужно { $wanted }
layout-cage-size =
    в зоне { $cage } — { $found } { $found ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а нужно от 1 до { $most }
layout-cage-off-board = у зоны { $cage } есть клетка вне поля
layout-cage-overlap = зона { $cage } берёт клетку в строке { $row }, столбце { $column }, которая уже входит в другую зону
layout-too-many-drawings = рисунки превышают предел по числу точек: { $points }
layout-too-many-rules = превышен предел: правил — { $rules }, из них на всю сетку — { $background }; всего клеток — { $cells }, значений — { $values }
layout-rule-cells =
    у правила { $rule }, «{ $kind }», — { $found } { $found ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а нужно от { $least } до { $most }
layout-rule-off-board = у правила { $rule }, «{ $kind }», есть клетка вне поля
layout-rule-repeats-cell = правило { $rule }, «{ $kind }», называет клетку дважды
layout-rule-is-no-line = правило { $rule }, «{ $kind }», должно перечислять по порядку целую строку или столбец
layout-rule-needs-boxes = правилу { $rule }, «{ $kind }», нужны блоки, а в головоломке фигурные области
layout-rule-field = у правила { $rule }, «{ $kind }», неверное поле «{ $field }»
layout-rule-fields = у правила { $rule }, «{ $kind }», слишком много значений
link-unknown-part = в ней есть часть «{ $name }» — возможно, правило, которого в Ninefold нет
link-repeated-part = в ней две разные части с именем «{ $name }»
link-damaged =
    { $what ->
        [diagonals] диагонали
        [cages] зоны
        [rules] правила
        [drawings] рисунки
        [solution] цифры решения
        [symbols] символы
        [allowed] допустимые цифры
        [entries] введённые цифры
        [colours] цвета
       *[notes] заметки
    } после «{ $name }=» повреждены или обрываются
