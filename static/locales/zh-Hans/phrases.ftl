phrase-kind-row = 行
phrase-kind-column = 列
phrase-kind-box = 宫
phrase-kind-region = 锯齿宫
phrase-kind-diagonal = 对角线
phrase-kinds =
    { $kinds ->
        [rows] 行
        [columns] 列
        [boxes] 宫
       *[area] 范围
    }
phrase-row = 第{ $number }行
phrase-column = 第{ $number }列
phrase-box = 第{ $number }宫
phrase-region = 第{ $number }宫
phrase-falling-diagonal = 主对角线
phrase-rising-diagonal = 副对角线
phrase-rows = 第{ $numbers }行
phrase-columns = 第{ $numbers }列
phrase-boxes = 第{ $numbers }宫
phrase-regions = 第{ $numbers }宫
phrase-cage = { $cell }处的框
phrase-cage-with-sum = { $cell }处和为{ $sum }的框
phrase-place = 第{ $row }行第{ $column }列
phrase-is = { $cell }是{ $digit }
phrase-is-not = { $cell }不是{ $digit }
phrase-are-not =
    { $cells }{ $cells ->
        [1] { "" }
       *[other] 都
    }不是{ $digits }
phrase-can-only-be = { $cells }只能是{ $digits }
phrase-is-in = { $digit }在{ $cells }
phrase-is-not-in = { $digit }不在{ $cells }
phrase-digit-at = { $cells }的{ $digit }
phrase-end = { $end }{ $cell }
phrase-set-at = { $letter }（{ $cells }）
phrase-set-has = 数组{ $letter }含有{ $digit }
phrase-set-lacks = 标着{ $letter }的格子里没有{ $digit }
phrase-count =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { $count }
    }
phrase-this-cell = 这一格
phrase-shaded = 着色的{ $kind }
phrase-framed = 框出的{ $kind }
phrase-rest-of-framed = 框出的{ $kind }的其余格子
phrase-marked-cells = 标记的格子
phrase-cells-there = 那里的{ $count }格
phrase-outlined-cells = 描边的{ $count }格
phrase-one-house = 某一行、列或宫
phrase-four-corners = 四个角
phrase-ringed =
    { $count ->
        [1] { "" }
       *[other] 某个
    }圈出的{ $digit }
phrase-ringed-digits = 圈出的数字
phrase-this-cage = 这个框
phrase-these-cages = 标记的框
tag-start = 起点
tag-run-end = 终点
tag-fin = 鳍
tag-pivot = 枢纽
tag-pincer = 钳子
tag-wing = 翼
tag-stem = 花茎
tag-end =
    { $end ->
        [base] 楼底
        [roof] 楼顶
        [knot] 绳结
       *[tip] 端点
    }
phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = { $terms } = { $result }
