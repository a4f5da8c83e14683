line-empty = 没有题目：文本为空
line-length = 题目有{ $length }格，而{ $size }×{ $size }的盘面需要{ $needed }格
line-symbol = 第{ $row }行第{ $column }列的“{ $symbol }”不是{ $size }×{ $size }盘面的值
link-credit =
    { $is-untitled ->
        [yes] 作者：{ $author }
       *[no] { $title }，作者：{ $author }
    }
