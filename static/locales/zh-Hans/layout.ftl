layout-size = 盘面是{ $size }×{ $size }，而尺寸应在{ $least }到{ $most }之间
layout-no-boxes = { $size }×{ $size }的盘面没有宫，需要锯齿宫
layout-region-labels = 各宫只覆盖了{ $wanted }格中的{ $found }格
layout-region-size = 第{ $row }行第{ $column }列所在的宫有{ $found }格，需要{ $wanted }格
layout-cage-size = 框{ $cage }有{ $found }格，应为1到{ $most }格
layout-cage-off-board = 框{ $cage }有一格在盘面之外
layout-cage-overlap = 框{ $cage }包含第{ $row }行第{ $column }列，而它已在另一个框中
layout-too-many-drawings = 图形超过{ $points }个点的上限
layout-too-many-rules = 超过上限：{ $rules }条规则，其中全盘规则{ $background }条，共{ $cells }格、{ $values }个值
layout-rule-cells = 规则{ $rule }“{ $kind }”有{ $found }格，应为{ $least }到{ $most }格
layout-rule-off-board = 规则{ $rule }“{ $kind }”有一格在盘面之外
layout-rule-repeats-cell = 规则{ $rule }“{ $kind }”把同一格列了两次
layout-rule-is-no-line = 规则{ $rule }“{ $kind }”须按顺序列出一整行或一整列
layout-rule-needs-boxes = 规则{ $rule }“{ $kind }”需要标准的宫，而这道题是锯齿宫
layout-rule-field = 规则{ $rule }“{ $kind }”的“{ $field }”有误
layout-rule-fields = 规则{ $rule }“{ $kind }”的值太多
link-unknown-part = 其中有名为“{ $name }”的部分，可能是Ninefold没有的规则
link-repeated-part = 其中有两个不同的部分都名为“{ $name }”
link-damaged =
    “{ $name }=”之后的{ $what ->
        [diagonals] 对角线
        [cages] 框
        [rules] 规则
        [drawings] 图形
        [solution] 答案数字
        [symbols] 符号
        [allowed] 可填数字
        [entries] 所填数字
        [colours] 颜色
       *[notes] 笔记
    }已损坏或不完整
