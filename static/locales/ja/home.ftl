home-continue = 続きから
home-play = プレイ
home-play-detail = 盤面に問題があります
home-play-new = 新しいゲームを始める
home-today = 今日の問題
home-streak =
    { $days ->
        [0] 連続記録なし
       *[other] { $days }日
    }
home-streak-name =
    { $days ->
        [0] 連続記録はまだありません。どの問題でも解けば始まります。
       *[other] { $days }日連続
    }
home-calendar = ほかの日
home-learn = 学ぶ
home-learn-detail = ルールからネットまで
home-bring = 問題を持ち込む
home-bring-detail = 貼り付け、ファイル、入力
home-games-detail =
    { $count ->
        [0] 進行中なし
       *[other] 進行中{ $count }件
    }
home-statistics-detail =
    { $count ->
        [0] クリアはまだなし
       *[other] クリア{ $count }件
    }
daily-grade =
    { $state ->
        [solved] { $grade }、クリア済み
        [begun] { $grade }、進行中
       *[untouched] { $grade }
    }
daily-legend = 毎日、難易度ごとに1問あり、全員が同じ問題です。
daily-play-today = 今日の{ $grade }をプレイ
games-in-progress = 進行中
games-finished = 終了
games-none = ゲームはまだありません。開いた問題はすべてここに残ります。
games-solved-in = { $time }でクリア
games-by-solver = ソルバーが記入
games-today = 今日
games-yesterday = 昨日
collections = 問題集
collection-title = 問題集
collection-unnamed = 貼り付けた問題
collection-progress = { $count }問中{ $solved }問クリア
collection-next = 第{ $number }問をプレイ
collection-forget = この問題集を削除
collection-forgotten = 問題集を削除しました。その問題のゲームは残っています。
collection-gone = この問題集は、このブラウザーにはもうありません。
statistics-none = 問題を解くと、ここにタイムが表示されます。
statistics-legend = 最初から解いた問題です。ソルバーが記入したものや、大半をヒントで解いたものは数えません。
statistics-hints-in-best = ベストタイムではヒントを{ $count }回使いました。
statistics-plot-legend = 点は1回のクリアで、右端が最新です。破線は中央値です。
statistics-longest-streak = 最長連続
statistics-no-grade = 難易度なし
daily-day =
    { $state ->
        [solved] { $date }、クリア済み
        [begun] { $date }、進行中
       *[untouched] { $date }
    }
label-previous-month = 前の月
label-next-month = 次の月
label-days = 日付
games-unreadable = ほかに{ $count }件のゲームが、壊れているか新しい版のもので、そのまま保管されています。
games-undelete = { $name }の削除を取り消す
games-delete = { $name }を削除
games-solved = クリア
games-filled = { $percent }%入力、{ $time }
games-solved-before = { $state }、クリア経験あり
games-head-start = { $state }、リンクまたはファイルから
statistics-solved = クリア
statistics-chart = 最近のタイム：{ $times }
label-show-more = さらに表示
label-deleted = 削除済み
label-delete = 削除
label-not-begun = 未着手
label-daily-puzzles = 毎日の問題
label-learn-and-practise = 学習と練習
label-statistics = 統計
