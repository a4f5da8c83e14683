phrase-kind-row = 行
phrase-kind-column = 列
phrase-kind-box = ブロック
phrase-kind-region = 領域
phrase-kind-diagonal = 対角線
phrase-kinds =
    { $kinds ->
        [rows] 行
        [columns] 列
        [boxes] ブロック
       *[area] 範囲
    }
phrase-row = 第{ $number }行
phrase-column = 第{ $number }列
phrase-box = ブロック{ $number }
phrase-region = 領域{ $number }
phrase-falling-diagonal = 右下がりの対角線
phrase-rising-diagonal = 右上がりの対角線
phrase-rows = 行{ $numbers }
phrase-columns = 列{ $numbers }
phrase-boxes = ブロック{ $numbers }
phrase-regions = 領域{ $numbers }
phrase-cage = { $cell }のケージ
phrase-cage-with-sum = { $cell }の合計{ $sum }のケージ
phrase-place = { $row }行{ $column }列
phrase-is = { $cell }に{ $digit }が入る
phrase-is-not =
    { $cell }に{ $digit }{ FORM() ->
        [if] が
       *[plain] は
    }入らない
phrase-are-not = { $cells }に{ FORM($digits, "neg") }は入らない
phrase-can-only-be = { $cells }には{ $digits }しか入らない
phrase-is-in =
    { $digit }{ FORM() ->
        [if] が
       *[plain] は
    }{ $cells }に入る
phrase-is-not-in =
    { $digit }{ FORM() ->
        [if] が
       *[plain] は
    }{ $cells }に入らない
phrase-digit-at = { $cells }の{ $digit }
phrase-end = { $end }{ $cell }
phrase-set-at = { $letter }（{ $cells }）
phrase-set-has = 集合{ $letter }に{ $digit }が入る
phrase-set-lacks =
    { $letter }の印のマスに{ $digit }{ FORM() ->
        [if] が
       *[plain] は
    }入らない
phrase-count = { $count }
phrase-this-cell = このマス
phrase-shaded = 色付きの{ $kind }
phrase-framed = 枠の{ $kind }
phrase-rest-of-framed = 枠の{ $kind }の残りのマス
phrase-marked-cells = 印のマス
phrase-cells-there = そこの{ $count }マス
phrase-outlined-cells = 囲まれた{ $count }マス
phrase-one-house = 行、列、ブロックのどれか
phrase-four-corners = 四隅
phrase-ringed =
    { $count ->
        [1] 丸の付いた{ $digit }
       *[other] 丸の付いた{ $digit }のどれか
    }
phrase-ringed-digits = 丸の付いた数字
phrase-this-cage = このケージ
phrase-these-cages = 印のケージ
tag-start = 始点
tag-run-end = 終点
tag-fin = フィン
tag-pivot = 軸
tag-pincer = ピンサー
tag-wing = ウィング
tag-stem = 茎
tag-end =
    { $end ->
        [base] 土台
        [roof] 屋上
        [knot] 結び目
       *[tip] 先端
    }
phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = { $terms } = { $result }
