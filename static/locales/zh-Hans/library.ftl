library-unknown-id = “{ $id }”不是{ $ids }中的任何一个
library-closed-cell = 第{ $row }行第{ $column }列是已知数，或在盘面之外
library-no-digit = { $digit }不是{ $size }×{ $size }盘面的数字
