layout-size = 盤面は{ $size }×{ $size }ですが、サイズは{ $least }〜{ $most }です
layout-no-boxes = { $size }×{ $size }の盤面にはブロックがないため、ジグソーの領域が必要です
layout-region-labels = 領域が{ $wanted }マス中{ $found }マスしか覆っていません
layout-region-size = { $row }行{ $column }列の領域は{ $found }マスですが、{ $wanted }マス必要です
layout-cage-size = ケージ{ $cage }は{ $found }マスですが、1〜{ $most }マスにしてください
layout-cage-off-board = ケージ{ $cage }に盤面の外のマスがあります
layout-cage-overlap = ケージ{ $cage }が、すでに別のケージにある{ $row }行{ $column }列を含んでいます
layout-too-many-drawings = 描画が上限の{ $points }点を超えています
layout-too-many-rules = 上限（ルール{ $rules }個、うち盤面全体のもの{ $background }個、合計{ $cells }マス、値{ $values }個）を超えています
layout-rule-cells = ルール{ $rule }「{ $kind }」は{ $found }マスですが、{ $least }〜{ $most }マスにしてください
layout-rule-off-board = ルール{ $rule }「{ $kind }」に盤面の外のマスがあります
layout-rule-repeats-cell = ルール{ $rule }「{ $kind }」に同じマスが2回あります
layout-rule-is-no-line = ルール{ $rule }「{ $kind }」には、行か列の全体を順に並べてください
layout-rule-needs-boxes = ルール{ $rule }「{ $kind }」にはブロックが必要ですが、この問題はジグソーです
layout-rule-field = ルール{ $rule }「{ $kind }」の「{ $field }」が正しくありません
layout-rule-fields = ルール{ $rule }「{ $kind }」の値が多すぎます
link-unknown-part = 「{ $name }」という部分があり、Ninefoldにないルールかもしれません
link-repeated-part = 「{ $name }」という異なる部分が2つあります
link-damaged =
    「{ $name }=」の後の{ $what ->
        [diagonals] 対角線
        [cages] ケージ
        [rules] ルール
        [drawings] 描画
        [solution] 解の数字
        [symbols] 記号
        [allowed] 使える数字
        [entries] 入力
        [colours] 色
       *[notes] メモ
    }が壊れているか、途中で切れています
