list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] 行
        [column] 列
        [box] ブロック
        [diagonal] 対角線
        [rule] ルール
       *[cage] ケージ
    }
spoken-place = { $row }行{ $column }列
spoken-empty = 空き
spoken-given = 最初の数字
spoken-not-allowed = ここには入りません
spoken-clash = { $kinds }で衝突
spoken-wrong = 間違い
spoken-notes = メモ{ $digits }
spoken-centre-notes = 中央メモ{ $digits }
spoken-tint = メモ{ $digit }は{ $colour }
spoken-region = 領域{ $number }
spoken-diagonal = 対角線上
spoken-cage = ケージ{ $number }、{ $size }マス
spoken-sum = 合計{ $sum }
spoken-house =
    { $kind ->
        [row] 行
        [column] 列
       *[box] ブロック
    }{ $number }：{ $values }。
advice-legend = { $cell }は{ $row }行{ $column }列のことです。名前をタップすると場所がわかります。
