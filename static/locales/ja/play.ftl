advice-mistake = 間違い
advice-where-to-look = 見る場所
label-hint = ヒント
label-why = なぜ？
label-all-steps = すべての手
label-walk-through = 順に見る
advice-step-of = { $number } / { $count }
advice-gives-digit = 数字が決まる
advice-group = { $technique }（{ $count }）
advice-end-of-path = 手順はここまでです。ゲームは元のままです。
advice-choose-step = どれも今使える手です。選ぶと理由がわかります。
mode-digit = 数字
mode-corner = 隅
mode-centre = 中央
mode-colour = 色
mode-tint = メモの色
mode-draw = 描く
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
colour-name =
    { $colour ->
        [blue] 青
        [orange] オレンジ
        [green] 緑
        [pink] ピンク
        [yellow] 黄
       *[grey] グレー
    }
grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] 対角線
        [jigsaw] ジグソー
       *[killer] キラー
    }
caption-daily = デイリー
caption-plain = ナンプレ
label-previous-line = 前の推論
label-next-line = 次の推論
label-line = 推論{ $number }
label-fold = たたむ
label-unfold = 広げる
label-previous-step = 前の手
label-next-step = 次の手
label-list = 一覧
board-name = ナンプレの盤面
pad-key = { $symbol }、残り{ $left }
label-digit-pad = 数字パッド
ask-why-not = なぜ{ $symbol }ではない？
label-close = 閉じる
label-learn-this-technique = このテクニックを学ぶ
label-more = 詳しく
label-what-settles-this-cell = このマスの決め手は？
label-apply = 適用
label-why-not = なぜ違う
spoken-advice = { $title }。{ $text }
timer-name =
    { $time }、{ $is-paused ->
        [yes] 再開
       *[no] 一時停止
    }
pad-colour = { $number }、{ $colour }
label-resume = 再開
label-paused = 一時停止中
label-open-in-ninefold = Ninefoldで開く
label-not-saved = 未保存
label-ninefold = Ninefold
label-zoom = 拡大
label-solve = 解く
label-new-game = 新しいゲーム
label-home = ホーム
label-menu = メニュー
offer-bring-games = Safariで遊んでいましたか？ゲームを移す
offer-keep-games = Safariは1週間開かないとゲームを消します。残す方法
offer-unknown-rules = Ninefoldが知らないルールがあります。ルールを読む
label-play-another = 別の問題へ
label-play-it-again = もう一度解く
offer-introduction = ナンプレは初めて？1分で覚える
offer-setters-text = 作者の説明を読む
label-strike = 消去
label-kind-of-note = メモの種類
label-note-colour = メモの色
label-undo = 戻す
label-redo = やり直す
label-erase = 消す
label-notes = メモ
label-tools = ツール
label-working = 考え中…
ending-name = 結果
ending-time = タイム
ending-new-best = 自己ベスト
ending-next = 次の{ $grade }
ending-next-in-collection = 次の問題
label-share = 共有
result-solved =
    Ninefold、{ $puzzle }：{ $time }、{ $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }でクリアしました。
result-streak = これで{ $days }日連続です。
result-copied =
    { $is-copied ->
        [yes] 結果を、問題へのリンク付きでコピーしました。
       *[no] ブラウザーが結果をコピーできませんでした。問題のリンクはメニューで表示できます。
    }
aid-group = 補助
aid-fill-notes = メモを全入力
aid-automatic = 自動メモ
aid-pairs = 残り2候補
aid-lit = { $symbol }を表示中
aid-sums = 合計
sums-choose-cell = ケージを選ぶか、複数をなぞってください。
sums-cage = { $sum } =
sums-how-to-cross-off = タップで消せます。
sums-cross-off = { $digits }を消す
sums-selection =
    選択：{ $sum }{ $cells ->
        [0] { "" }
       *[other] とほか{ $cells }マス
    }
spoken-lit =
    { $is-lit ->
        [yes] { $symbol }が入りうる場所を表示中です。入力するには、先に空きマスを選んでください。
       *[no] { $symbol }の表示をやめました。
    }
