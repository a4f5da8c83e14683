editor-opening = 最初の数字を左上から順に入力します。スペース、0、「飛ばす」で空きマスになります。
editor-checking = 確認中…
editor-unique = 解はちょうどひとつです。
editor-unknown = 解の数を時間内に判定できませんでした。
editor-rules-unmet = 解がありません。どんな数字でもルールを満たせません。
editor-none = 解がありません。強調した数字は同時に成り立ちません：{ $cells }。
editor-multiple =
    解が複数あります：{ $counted-all ->
        [yes] { $count }個
       *[no] { $count }個以上
    }。
editor-differing = 強調したマスが異なります。
editor-add-clues = 数字を{ $count }個足して解をひとつにする
editor-typo = 入力ミスかもしれません。次のどの変更でも、解がひとつになります。
editor-change-clue = { $cell }の{ $digit }を{ $other }に変える
editor-move-clue = { $cell }の{ $digit }を{ $other }に移す
appraisal-clues = 数字{ $count }個
appraisal-symmetry =
    { $kind ->
        [quarter] 90度回転対称
        [half] 点対称
        [mirror] 線対称
        [diagonal] 対角線対称
       *[none] 対称性なし
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = 必要なテクニック：{ $techniques }。
appraisal-minimal = どの数字も必要です。
appraisal-spare =
    { $count ->
        [1] 強調した数字
       *[other] 強調した{ $count }個の数字のどれかひとつ
    }を消しても、解はひとつのままです。
appraisal-unsure = すべての数字については判定できませんでした。
label-find-spare-clues = 余分な数字を探す
label-grade-it = 難易度を判定
label-title = タイトル
label-author = 作者
label-title-and-author = タイトルと作者
editor-tool = 描くもの
editor-tool-clues = 数字
editor-tool-cages = ケージ
editor-tool-regions = 領域
editor-link-refused = ブラウザーがリンクをコピーできませんでした。問題を開くと、メニューでリンクを表示できます。
editor-choose-cell = 変更するには、先にマスを選んでください。
editor-impossible = それはできません：{ $cause }。
editor-region-size = 領域は{ $size }マスですが、{ $count }マス選ばれています。
editor-cage-size = ケージは1〜{ $size }マスですが、{ $count }マス選ばれています。
editor-cage-sum = そのマスの合計は{ $least }〜{ $most }の数です。
introduction-row = どの行にも1、2、3、4が1回ずつ入ります。いちばん上の行に足りない数字は？
introduction-column = 正解。どの列にも1回ずつ入ります。この列に足りない数字は？
introduction-box = いいですね。太線のブロックも同じです。このブロックには3と4が足りませんが、選んだマスの列にはもう4があります。
introduction-finish-box = それが考え方です。入らないものを除いていきます。では、ブロックを完成させましょう。
introduction-solved = クリア！ふつうのナンプレも、1〜9を使うだけで同じです。困ったときは「ヒント」が、次の手が正しい理由を見せてくれます。
introduction-clash = 数字が重複したので、強調されています。別の数字を試しましょう。
introduction-stuck = まだ重複はありませんが、囲んだマスに入る数字がなくなりました。ここに別の数字を試しましょう。
introduction-rest = ルールはこれだけです。残りを埋めましょう。埋め方はひとつだけで、勘はいりません。
lesson-making = 問題を作成中…
engine-failed = エンジンが停止しました。ページを再読み込みしてください。
drill-find-placement = 見つけましょう。マスを選び、そこに入る数字を選びます。
drill-find-removal = 見つけましょう。マスを選び、このテクニックで消える候補を選びます。
drill-no-candidate = 惜しい：{ $digit }は{ $cell }の候補ではありません。
drill-filled = 惜しい：{ $cell }はもう埋まっています。
drill-ruled-out = 惜しい：{ $rival }の{ $digit }によって、{ $cell }からはすでに除外されています。
drill-other-reason = 確かに{ $cell }には{ $digit }が入りますが、別のテクニックです。このテクニックを探しましょう。
drill-not-placed = 惜しい：{ $cell }には{ $others }も入りえます。その行、列、ブロックには、どれも{ $digit }の別の場所があります。
drill-out-of-reach = 惜しい：このパターンで{ $digit }は消えますが、{ $cell }からではありません。
drill-not-removed = 惜しい：ここに{ $digit }を消すこのパターンはありません。別の数字を試しましょう。
drill-given-up = 答えのひとつです。
drill-right-at-last = 正解。2回目までの正解だけを数えるので、もう1問どうぞ。
drill-filter = 表示
drill-filter-digit = { $digit }を表示
drill-right-with-answer = 正解。次は答えを見ずに挑戦しましょう。
drill-right = 正解！
print-too-many = 問題が{ $most }問を超えています
print-no-solution = この問題は解がちょうどひとつではないため、解は印刷されません。
option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = k{ $cage }の集計
option-combination-in-words = ケージ{ $cage }を{ $digits }で埋める
option-absence-in-words = ケージ{ $cage }に{ $digit }を入れない
option-tally-in-words = ケージ{ $cage }の集計の次の段階
constraint-digit-in = { $group }の{ $digit }
constraint-cell = { $cell }に数字が必要
constraint-house = { $house }に{ $digit }が必要
constraint-cage-digit = ケージ{ $cage }は{ $digit }を含むか含まないかのどちらか
constraint-cage-sum = ケージ{ $cage }の合計は{ $sum }
constraint-cage-distinct = ケージ{ $cage }の数字はすべて異なる
replay-group = { $kind }{ $number }
replay-validator-with-cages = バリデーターは、{ $houses }個のハウスと各ケージに集合をひとつずつ持ちます。すでに集合にある数字は衝突で、届かない合計も同様です。
replay-validator = バリデーターは、{ $houses }個のハウスに集合をひとつずつ持ちます。すでに集合にある数字は衝突です。
replay-reduction =
    候補の削減では、各空きマスに{ $has-limits ->
        [yes] 問題が許す数字
       *[no] すべての候補
    }を与え、変化がなくなるまで{ $has-cages ->
        [yes] ハウスとケージ
       *[no] ハウス
    }を巡回します。
replay-narrowing = { $group }で、確定した数字と場所がひとつの数字により、候補が{ $removed }個消えます。
replay-matrix = 残るのは、{ $options }個の選択肢を行、{ $constraints }個の制約を列とする行列です。アルゴリズムXは、すべての列を1回ずつ満たす行を選びます。
replay-set-repeats = { $group }の集合に{ $digits }が入り、ひとつが2回現れます。
replay-set-with-sum =
    { $group }の集合{ $digits ->
        [0] は空のままで
       *[other] に{ $digits }が入り
    }、合計{ $sum }に{ $is-broken ->
        [yes] なれません
       *[no] なれます
    }。
replay-set =
    { $group }の集合{ $digits ->
        [0] は空のままです
       *[other] に{ $digits }が1回ずつ入ります
    }。
replay-dead-end = 行き止まりです。「{ $need }」を満たす選択肢がありません。
replay-forced = 最も厳しい制約は「{ $need }」です。選択肢はひとつです。
replay-guess = 過去の行き止まりも考えると、最も厳しい制約は「{ $need }」です。選択肢が{ $options }個あるので、試してみるしかありません。
replay-cover = 「{ $option }」を試します。その列が満たされ、競合する{ $rivals }行が行列から外れます。
replay-back-up = 後戻り：「{ $option }」を試して以降をすべて取り消し、それを除外します。
replay-solution = すべての列が満たされたので、これは解です。別の解があるかもしれないので、探索を続けます。
replay-end-clash = 最初の数字が{ $group }で衝突しているため、解はありません。
replay-end-impossible = { $group }を埋められなくなったため、解はありません。
replay-too-long = 残りは長すぎて表示できません。
replay-sequel-unique = ソルバーは探索を続け、ここに示す解をちょうどひとつ見つけます。
replay-sequel-multiple = ソルバーは探索を続け、複数の解を見つけます。これはそのひとつです。
replay-sequel-none = ソルバーは探索を続け、解がないことを確かめます。
replay-sequel-unknown = ソルバーは探索を続けますが、数秒では解の数を判定できません。
replay-end-barred = 問題が許さない最初の数字があるため、解はありません。
replay-end-reduced = 候補の削減だけで唯一の解が見つかりました。削減をオフにすると、アルゴリズムXの働きを見られます。
replay-end-none = すべての枝が行き止まりなので、解はありません。
replay-end-unique = 残る枝はないので、解はちょうどひとつです。
replay-end-multiple = 2つめの解が見つかったので、解は複数あります。
route-no-technique = テクニックの名前がありません
route-no-screen = Ninefoldの画面の名前がありません
label-rules-minute = 1分でわかるルール
label-type-in-a-puzzle = 問題を入力
watch-matrix = 行列：{ $rows }行×{ $columns }列
watch-tree-root = 開始
watch-branches = ここまでの枝：{ $count }
label-reduction = 候補の削減
watch-reduction-houses = 確定した数字は、そのハウスのほかのマスから消えます。ハウス内の場所がひとつになった数字は、そこに確定します。マスは共有されているので、結果は次のハウスへ伝わります。
watch-reduction-cages = 確定した数字は、ケージの残りからも消えます。合計はアルゴリズムXが扱います。
label-the-sets = 集合
label-the-search-tree = 探索木
editor-unsaved = 保存領域がいっぱいか使用できないため、この下書きを保存できません。残すにはページをブックマークしてください。
label-sum = 合計
label-make-a-cage = ケージを作る
label-falling-diagonal = 右下がりの対角線
label-rising-diagonal = 右上がりの対角線
editor-how-to-select =
    { $count ->
        [0] マスをタップするかなぞるか、Shiftと矢印キーを使います。
       *[other] { $count }マス選択中です。
    }
label-remove-cage = ケージを削除
label-make-a-region = 領域を作る
label-back-to-boxes = ブロックに戻す
label-skip = 飛ばす
label-clear = クリア
editor-resumed = 前回の下書きです。「クリア」で新しく始めます。
label-play-or-solve-it = プレイする
label-size-and-rules = サイズとルール
label-earlier-drafts = 以前の下書き
lesson-progress = 正解 { $done } / { $needed }
lesson-learnt = 習得：{ $done }問正解
label-next-drill = 次の練習
label-from-the-start = 最初から
label-from-that-step = その手から
label-play-puzzle-needs = これが必要な問題をプレイ
label-part-of-the-lesson = レッスンの項目
label-worked-example = 例題
label-drills = 練習
lessons-drills = 練習 { $done } / { $needed }
label-learnt = 習得済み
label-learn-next = 次に学ぶ
studio-bad-link = そのリンクは開けません：{ $cause }。
studio-title = { $title } · Ninefold
label-not-found = 見つかりません
label-lessons = レッスン
label-play = プレイ
print-caption = { $number }. { $grade }
print-count = 1ページに{ $number }問
print-kind = 新しい問題は、「新しいゲーム」で選んだ{ $kind }です。
print-last-sheet = 前回印刷したシート（解答付き）
label-how-many = 問題数
print-with-solutions = 解答を別のページに付ける
label-making-the-puzzles = 問題を作成中…
label-solutions = 解答
label-learn-techniques = テクニックを学ぶ
watch-pause = 一時停止
watch-play = 再生
watch-speed = 速度{ $speed }×
label-try-a-4-4 = 4×4で試す
label-try-hard-9-9 = 難しい9×9で試す
label-solving = 解いています…
label-back = 戻る
label-step = 進む
label-validator = バリデーター
label-algorithm-x = アルゴリズムX
label-verdict = 判定
label-event = イベント
label-phase = 段階
label-playback = 再生操作
label-reduce-first = 先に候補を削減
watch-without-reduction = オフにすると、アルゴリズムXがすべてを行います
