anti-king-name = アンチキングのルール
anti-king-meaning = 角で接するマスには、異なる数字が入ります。
anti-knight-name = アンチナイトのルール
anti-knight-meaning = チェスのナイトの動きで行けるマスには、異なる数字が入ります。
arrow-name = { $first }から{ $last }への矢印
arrow-meaning =
    矢印上の数字の合計は、{ $bulb ->
        [1] 丸の中の数字になります。
       *[other] 長丸の中の数（左または上から読む）になります。
    }
between-name = { $first }から{ $last }へのビトウィーン線
between-meaning = 2つの丸を結ぶ線の数字は、両方の丸の数字の間の値です（同じ値は不可）。
clone-name = { $first }と{ $last }のクローン
clone-meaning = クローンの図形の対応するマスには、同じ数字が入ります。
difference-name = { $first }と{ $second }の間の白丸
difference-meaning =
    { $value ->
        [1] 白丸でつながる数字は連続します。
       *[other] { $value }と書かれた白丸でつながる数字の差は{ $value }です。
    }
digits-name =
    { $cell }の{ $parity ->
        [odd] 奇数の丸
        [even] 偶数の四角
       *[mixed] 数字リスト
    }
digits-meaning =
    { $parity ->
        [odd] 灰色の丸には奇数が入ります。
        [even] 灰色の四角には偶数が入ります。
       *[mixed] { $digits }と書かれたマスには、そのどれかが入ります。
    }
disjoint-name = ディスジョイントのルール
disjoint-meaning = 同じ数字が、2つのブロックで同じ位置に入ることはありません。
entropic-name =
    { $cell }の{ $form ->
        [parity] パリティ線
        [modular] モジュラー線
       *[entropic] エントロピー線
    }
entropic-meaning =
    { $form ->
        [parity] 赤い線では奇数と偶数が交互に並びます。
        [modular] 青緑の線で連続するどの{ $count }マスにも、{ $groups }の各グループから1つずつ入ります。
       *[entropic] 桃色の線で連続するどの{ $count }マスにも、{ $groups }の各グループから1つずつ入ります。
    }
greater-name =
    { $others ->
        [1] { $cell }と{ $other }の間の不等号
       *[other] { $cell }の最大マス
    }
greater-meaning = 記号が外を向く灰色のマスは、記号が指すどの隣よりも大きくなります。
less-name =
    { $others ->
        [1] { $cell }と{ $other }の間の不等号
       *[other] { $cell }の最小マス
    }
less-meaning = 記号が内を向く灰色のマスは、記号の側のどの隣よりも小さくなります。
sign-meaning = マスの間の不等号は、小さいほうの数字を指します。
index-name =
    { $form ->
        [cells] { $cell }のインデックスマス
       *[room] { $cell }の横のナンバードルーム#{ $value }
    }
index-meaning =
    { $form ->
        [cells] { $pointer }の数字は、{ $first }から{ $last }へ数えて何番目に{ $value }があるかを示します。
        [row] 赤いマスの数字は、そのマスの列番号と同じ数字が、その行の何列目にあるかを示します。
        [column] 青いマスの数字は、そのマスの行番号と同じ数字が、その列の何行目にあるかを示します。
       *[room] #付きの手がかりの隣の数字は、手がかりの数字がその側から何マス目にあるかを示します。
    }
lockout-name = { $first }から{ $last }へのロックアウト線
lockout-meaning = 線の両端のひし形の差は{ $value }以上で、線の数字は両方より小さいか、両方より大きくなります。
negative-name =
    { $of ->
        [difference] 差
        [ratio] 比
       *[sum] 合計
    }{ $value }の禁止
negative-meaning =
    辺で接するマスは、{ $of ->
        [difference] 差が{ $value }になりません。
        [ratio] 一方が他方の{ $value }倍になりません。
       *[sum] 合計が{ $value }になりません。
    }
negative-unmarked-meaning =
    印のない辺で接するマスは、{ $of ->
        [difference] 差が{ $value }になりません。
        [ratio] 一方が他方の{ $value }倍になりません。
       *[sum] 合計が{ $value }になりません。
    }
palindrome-name = { $cell }の回文線
palindrome-meaning = 両端に横棒のある灰色の線は、どちらから読んでも同じ並びです。
quadruple-name = { $cell }の横の{ $digits }の丸
quadruple-meaning = 丸の中の数字は、それぞれ丸に接するマスのどれかに入ります。
ratio-name = { $first }と{ $second }の間の黒丸
ratio-meaning =
    { $value ->
        [2] 黒丸でつながる数字は、一方が他方の2倍です。
       *[other] { $value }と書かれた黒丸でつながる数字は、一方が他方の{ $value }倍です。
    }
region-name =
    { $is-diagonal ->
        [yes] { $cell }を通る対角線
       *[no] { $cell }の色付き領域
    }
region-meaning =
    { $is-diagonal ->
        [yes] 印のある対角線には、すべての数字が1回ずつ入ります。
       *[no] 色付きの領域には、すべての数字が1回ずつ入ります。
    }
region-sum-name = { $cell }の等和線
region-sum-meaning = 青い線はブロックの境界で区切られ、どの区間も合計が同じです。
renban-name = { $cell }の連番線
renban-meaning = 紫の線の数字はすべて異なり、順不同で連番になります。
rule-line =
    { $is-row ->
        [yes] 第{ $number }行
       *[no] 第{ $number }列
    }
sandwich-name = { $line }のサンドイッチ{ $value }
sandwich-meaning = 盤面の外の数字は、その行や列で1と{ $highest }の間にある数字の合計です。
skyscraper-name = { $cell }の横のビルの手がかり{ $value }
skyscraper-meaning = 盤面の外の四角の数は、その側から見て、手前のどれよりも大きい数字の個数です。
sum-name =
    { $form ->
        [v] { $first }と{ $last }の間のV
        [x] { $first }と{ $last }の間のX
        [diagonal] { $first }からの斜めの合計{ $value }
       *[cells] { $first }の合計{ $value }
    }
sum-meaning =
    { $form ->
        [v] Vでつながる数字の合計は5です。
        [x] Xでつながる数字の合計は10です。
        [edge] { $value }でつながる数字の合計は{ $value }です。
        [diagonal] 小さな矢印の付いた外の数は、矢印が指す斜めの列の合計です。数字は重複してもかまいません。
       *[cells] 破線の数字の合計は始点の数になります。数字は重複してもかまいません。
    }
thermo-name = { $cell }の温度計
thermo-meaning = 温度計の数字は、球から先へ増えていきます。
thermo-slow-meaning = 細い温度計の数字は、球から先へ減ることがありません。
whisper-name = { $cell }のウィスパー線
whisper-meaning = ウィスパー線で隣り合う数字の差は{ $value }以上です。
x-sum-name = { $cell }の横のXサム{ $value }
x-sum-meaning = 盤面の外の丸の数は、その側から最初のX個の数字の合計です。Xは最初の数字です。
zipper-name = { $cell }のジッパー線
zipper-meaning = 薄紫の線では、結び目から同じ距離の2つの数字の合計が常に同じです。結び目に数字があれば、合計はその数字です。
family-rule = ルール
technique-listed-digits = 奇数、偶数、数字リスト
technique-rule-pair = つながったペア
technique-thermo-room = 温度計の余地
technique-rule-sum = 最小と最大
technique-whisper-gap = ウィスパーの差
technique-renban-run = 連番
technique-quadruple-digits = 丸の中の数字
technique-line-ends = 線の両端
technique-line-groups = 交互のグループ
technique-index-place = インデックス
technique-outside-clue = 外側の手がかり
technique-rule-pointing = ルールからのポインティング
technique-rule-fillings = 少ない埋め方
technique-rule-claiming = ルールによるクレーミング
technique-house-sum = 行とブロックの合計
technique-joined-sums = 合計の組み合わせ
technique-rule-candidates = 埋め方なし
technique-two-rules = 2つのルールを同時に
technique-rule-chain = ルールを通るチェーン
phrase-peers-set = { $rule }で重複できないマスの組
phrase-kind-place = グループ
phrase-place-in-boxes = 各ブロックの{ $number }番目のマスのグループ
rule-in-json = ルール{ $number }：{ $cause }
rule-without-kind = 「kind」がありません
rule-field-missing = 「{ $kind }」には「{ $field }」が必要です
rule-field-wrong = 「{ $field }」は{ $wanted }にしてください
rule-wants-flag = trueかfalse
rule-wants-number = 範囲内の整数
rule-wants-digits = 数字のリスト
rule-wants-groups = 1〜{ $size }の数字を分け合うリスト
rule-wants-pairs = マスのペアのリスト
rule-cell-unknown = 「{ $name }」は{ $size }×{ $size }の盤面のマスではありません
offer-listed-rules = この問題のルールを読む
rule-lesson = このルールの使い方
spoken-rule = { $rule }の{ $number }マス目
replay-rule-slack = { $rule }で両立しない候補の一部を外す
replay-rule-need = { $rule }は、いくつかの候補のうち最大ひとつを許す
replay-rule-checked =
    この最初の数字で、{ $rule }は{ $is-broken ->
        [yes] 満たせません。
       *[no] まだ満たせます。
    }
generate-no-rules = 「{ $technique }」は指定できません。それを使うバリアントを指定してください。
generate-listed-size = 線や丸などのルールの問題は、{ $most }×{ $most }までの盤面で作れます。
generate-no-windows = { $size }×{ $size }の盤面にはウィンドクの窓が入りません。4か9を選んでください。
label-rules = ルール
label-variant = バリアント
daily-variant = バリアント：{ $name }
variant-name =
    { $variant ->
        [thermo] 温度計
        [arrow] アロー
        [kropki] クロプキ
        [xv] XV
        [whisper] ウィスパー
        [renban] 連番
        [sandwich] サンドイッチ
        [anti-knight] アンチナイト
       *[windoku] ウィンドク
    }
kind-listed =
    { $variant ->
        [thermo] 温度計
        [arrow] アロー
        [kropki] クロプキ
        [xv] XV
        [whisper] ウィスパー
        [renban] 連番
        [sandwich] サンドイッチ
        [anti-knight] アンチナイト
        [windoku] ウィンドク
       *[other] バリアント
    }
variant-rules =
    { $variant ->
        [thermo] 温度計の数字は、球から先へ増えていきます。
        [arrow] 矢印上の数字の合計が、丸の数字になります。
        [kropki] 白丸は連続する数字を、黒丸は2倍の関係の数字をつなぎます。
        [xv] Xをはさむ数字の合計は10、Vなら5です。
        [whisper] 緑の線で隣り合う数字の差は5以上です。
        [renban] 紫の線には連番が順不同で入ります。
        [sandwich] 外の数は、1と9の間の合計です。
        [anti-knight] ナイトの動きで行けるマスは異なる数字です。
       *[windoku] 4つの色付きの窓にも、すべての数字が入ります。
    }
new-game-variant-needs =
    { $grade ->
        [easy] シングルと、各手がかり単独でわかること。
        [medium] さらにペア、トリプル、手がかりに必ず入る数字。
       *[hard] さらに行やブロック全体の合計、またはフィッシュとウィング。
    }
