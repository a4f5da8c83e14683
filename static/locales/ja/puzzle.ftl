line-empty = 問題がありません。テキストが空です
line-length = 問題は{ $length }マスですが、{ $size }×{ $size }の盤面には{ $needed }マス必要です
line-symbol = { $row }行{ $column }列の「{ $symbol }」は{ $size }×{ $size }の盤面の値ではありません
link-credit =
    { $is-untitled ->
        [yes] 作：{ $author }
       *[no] { $title }（作：{ $author }）
    }
