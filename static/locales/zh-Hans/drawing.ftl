pen-group = 画笔
pen-name =
    { $pen ->
        [strong] 强链
        [weak] 弱链
       *[line] 线
    }
pen-clear = 全部清除
pen-candidate = { $cell }的{ $digit }
pen-choose-start =
    { $is-line ->
        [yes] 划过格子，或选一格和一种颜色。
       *[no] 从一个笔记拖到另一个，或选一格和一个数字。
    }
pen-choose-end =
    从{ $start }起：选另一格和{ $is-line ->
        [yes] 一种颜色。
       *[no] 它的数字。
    }
pen-needs-empty-cell = 链连接的是空格的候选数。
spoken-pen = { $pen }。{ $advice }
spoken-stroke =
    从{ $first }到{ $last }的{ $pen }，{ $is-drawn ->
        [yes] 已画出
       *[no] 已擦除
    }
