library-unknown-id = 「{ $id }」は{ $ids }のどれでもありません
library-closed-cell = { $row }行{ $column }列は最初の数字か、盤面の外です
library-no-digit = { $digit }は{ $size }×{ $size }の盤面の数字ではありません
