list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] 行
        [column] 列
        [box] 宫
        [diagonal] 对角线
        [rule] 规则
       *[cage] 框
    }
spoken-place = 第{ $row }行第{ $column }列
spoken-empty = 空
spoken-given = 已知数
spoken-not-allowed = 这里不能填
spoken-clash = 在所在{ $kinds }中冲突
spoken-wrong = 错误
spoken-notes = 笔记{ $digits }
spoken-centre-notes = 中心笔记{ $digits }
spoken-tint = 笔记{ $digit }是{ $colour }
spoken-region = 第{ $number }宫
spoken-diagonal = 在对角线上
spoken-cage = 框{ $number }，共{ $size }格
spoken-sum = 和为{ $sum }
spoken-house =
    第{ $number }{ $kind ->
        [row] 行
        [column] 列
       *[box] 宫
    }：{ $values }。
advice-legend = { $cell }指第{ $row }行第{ $column }列。点一下名称就能找到它。
