keys-digit = 1–9
keys-digit-meaning = 数字を入力。大きな盤面では、残りを英字で入力
keys-corner-note = Shift 1–9
keys-corner-note-meaning = 隅のメモ
keys-centre-note = Ctrl 1–9
keys-centre-note-meaning = 中央のメモ
keys-colour = Ctrl Shift 1–6
keys-colour-meaning = 色
keys-modes = Z X C V B
keys-modes-meaning = 数字、隅、中央、色、メモの色
keys-draw = N
keys-draw-meaning = リンクと線を描く。もう一度押すと次のペン
keys-next-mode = スペース
keys-next-mode-meaning = 次のモード
keys-move = ← ↑ → ↓
keys-move-meaning = 移動。ShiftかCtrlで複数選択
keys-row-ends = Home End
keys-row-ends-meaning = 行の先頭または末尾
keys-select-all = Ctrl A
keys-select-all-meaning = すべて選択
keys-escape = Esc
keys-escape-meaning = ヒントを閉じる、または選択を解除
keys-erase = Delete
keys-erase-meaning = 消す
keys-undo = Ctrl Z
keys-undo-meaning = 戻す
keys-redo = Ctrl Y
keys-redo-meaning = やり直す
keys-hint = H /
keys-hint-meaning = ヒント。もう一度押すと詳しく
keys-proceed = Enter
keys-proceed-meaning = ヒントを進め、最後に適用
keys-turn = , .
keys-turn-meaning = チェーンや手順を前後に移動
keys-why = W
keys-why-meaning = 選んだマスの「なぜ？」
keys-read-out = R T S
keys-read-out-meaning = 行、列、ブロックを読み上げる
keys-pause = P ?
keys-pause-meaning = 一時停止、またはこのページを開く
collection-puzzle = 第{ $number }問
collection-reading = { $name }：{ $label }
kind-and-clues = { $kind }、最初の数字{ $clues }個
collection-unreadable = 第{ $number }問を読めません：{ $cause }。
collection-stretch = { $total }問中{ $first }〜{ $last }
label-paste-puzzle-link = 問題かリンクを貼り付け
label-open = 開く
label-choose-a-file = ファイルを選ぶ
label-type-one-in = 手で入力
label-uses-own-symbols = 独自の記号を使う
open-own-symbols = 記号を順に（9つの文字など）
open-formats = 1行の文字列、盤面、候補表、表計算、ほかのアプリのファイル、f-puzzles、SudokuMaker、SudokuWikiのリンクを開けます。SudokuPadは長いリンクのみ開けます。盤面に直接貼り付けたり、ドロップしたりもできます。
label-earlier = 前へ
label-later = 次へ
collection-is-kept = プレイする問題を選んでください。この一覧はホーム画面に残ります。
collection-ambiguous = 複数の読み方があります。最も確からしいものが先頭です。
label-this-puzzle = この問題
label-my-position-with-notes = 今の局面（メモ付き）
label-the-link = リンク
label-copy = コピー
label-this-puzzle-large = この問題を大きく
label-print-new-ones = 新しい問題のシート
label-copy-a-link = リンクをコピー
label-print = 印刷
label-download = ダウンロード
label-backups = バックアップ
label-download-a-backup = バックアップを保存
label-restore-a-backup = バックアップを復元
games-kept-here = ゲームはこのブラウザーだけに保存されます。復元すると、今のゲームに追加されます。
games-kept-for-a-week = Safariは7日間開かないとゲームを消します。ホーム画面のアプリなら残りますが、最初は空です。ここでバックアップを保存し、アプリで復元してください。
games-kept-apart = このアプリのゲームはSafariとは別に保存されます。移すには、Safariでバックアップを保存し、ここで復元してください。
label-best = ベスト
label-median = 中央値
label-hints = ヒント
label-day-streak = 連続日数
difficulty-unknown-rules =
    Ninefoldはこの問題のルールの一部を知りません。わからないのは{ $unknown }です。プレイはできますが、ヒントはありません。{ $has-solution ->
        [yes] 数字は作者の解と照合します。
       *[no] Ninefoldが知るルールだけをチェックします。
    }
difficulty-scales = レーティングは最も難しい一手の値、手間はすべての手の合計です。どちらも大きいほど難しくなります。
difficulty-uses = { $times }回
label-check = チェック
label-watch-the-solver = ソルバーを見る
label-set-a-checkpoint = チェックポイントを置く
label-back-to-the-checkpoint = チェックポイントに戻る
label-rewind = 最初の間違いに戻る
label-restart = 最初から
label-your-games = マイゲーム
label-open-a-puzzle = 問題を開く
label-share-or-print = 共有と印刷
label-settings = 設定
label-keys-and-help = キー操作とヘルプ
label-get-help = 手助け
label-go-back = 戻る
solve-warning = 「解く」は盤面をすべて埋めます。「戻す」で取り消せますが、このゲームは統計に入らなくなります。
label-logic-only-up-to = 論理のみ、上限
solve-logic-only = 「論理のみ」は、そのレベルまでのテクニックで決まるところを埋めて止まります。
difficulty-none = 難易度はありません。判定を止めたか、解がちょうどひとつではありません。
label-grade = 難易度
label-explainer-rating = Explainerレーティング
label-effort = 手間
label-techniques-needed = 必要なテクニック
label-edit-or-diagnose = 編集と診断
label-solve-this-puzzle = この問題を解きますか？
label-choose-a-puzzle = 問題を選ぶ
label-share-export-or-print = 共有、書き出し、印刷
label-reload = 再読み込み
label-dismiss = 閉じる
label-stop = 停止
style-name =
    { $style ->
        [classic] 標準
        [killer] キラー
        [jigsaw] ジグソー
        [diagonal] 対角線
        [variants] バリアント
       *[sizes] サイズ
    }
style-rules =
    { $style ->
        [classic] どの行、列、ブロックにも1〜9が入ります。
        [killer] 各ケージは、重複なしで示された合計になります。
        [jigsaw] ブロックの代わりに不規則な領域を使います。
        [diagonal] 2本の対角線にも、すべての数字が入ります。
        [variants] 線や丸など、さまざまなルール。
       *[sizes] 1分で解けるものから、一晩かかるものまで。
    }
new-game-needs =
    { $grade ->
        [beginner] 最初の数字が多く、いつも簡単な次の一手があります。
        [easy] 見て探すだけで十分。シングルのみで解けます。
        [medium] ペアとポインティングが必要です。メモが役立ちます。
        [hard] フィッシュやウィングなどのパターンが必要です。
        [expert] チェーンが1、2本必要です。
        [master] 多くのチェーンが必要です。
       *[extreme] チェーンでは足りず、フォーシングが必要です。
    }
new-game-more = ルールの組み合わせとテクニックの選択
label-sort-of-puzzle = 問題の種類
label-size = サイズ
label-symmetric-clues = 対称な配置
new-game-killer-needs =
    { $grade ->
        [beginner] いくつか数字があり、あとは足し算で解けます。
        [easy] ケージの組み合わせと45の法則が必要です。
        [medium] ペアとポインティングも必要です。メモが役立ちます。
       *[hard] 複数マスでの45の法則か、パターンが必要です。
    }
label-start = スタート
new-game-keeps-old = プレイ中のゲームはマイゲームに残ります。
new-game-known-techniques = 新しい問題は、オンのテクニックだけで解けます。
label-automatic-candidates = 候補の自動表示
setting-candidates-detail = 各マスに入りうる数字を表示します。メモは候補を消す操作になります
label-digit-first = 数字を先に選ぶ
setting-digit-first-detail = 数字を選んでから、入れるマスをタップします
label-letter-keys = 文字キー
setting-letter-keys-detail = ヒントのHなどのショートカット
setting-haptics = 振動
setting-haptics-detail = 数字の入力で軽く、何かが完成すると強く
label-show-conflicts = 重複を表示
setting-conflicts-detail = 数字が重複した行、列、ブロックを強調します
setting-wrong-digits = 間違いをすぐに表示
setting-wrong-digits-detail = 何とも重なっていない場合も表示します
setting-highlights = マスのハウスと同じ数字を強調
setting-places = 数字がまだ入る場所を強調
label-show-the-timer = タイマーを表示
label-use-uniqueness = 唯一解を使う
setting-uniqueness-detail = 解がひとつであることをヒントの根拠にします
label-theme = テーマ
label-entry = 入力
label-board = 盤面
help-rules = どの行、列、ブロックにも、すべての数字が1回ずつ入るように埋めます。
label-learn-rules-minute = 1分でルールを覚える
help-pointer = マスをなぞると複数選択できます。ダブルタップで、ひとつだけのメモを入力します。
label-licences = ライセンス
