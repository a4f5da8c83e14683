file-too-large = { $size } MBを超えています
file-unreadable = ブラウザーが読み取れませんでした
ask-stored-solution = 「チェック」は、あなたの数字を作者の解と比べます。
ask-unknown-rules = Ninefoldはこの問題のルールの一部を知らないため、手助けが誤るおそれがあります。
edit-close-steps = 続けるには、この手順を閉じてください。
edit-given = 最初からある数字は変更できません。
edit-choose-cell = 先にマスを選んでください。
edit-notes-full = すべての空きマスにメモがあります。
edit-restarted = 最初に戻りました。「戻す」で元どおりになります。
edit-checkpoint-set = チェックポイントを置きました。試したら、メニューから戻れます。
edit-at-checkpoint = チェックポイントに戻りました。
edit-noted = メモしました：{ $conclusion }
share-leaves-out = { $things }は省かれます。
spoken-mode = { $mode }モード。
job-stopped = 停止しました。
game-forked = 別のタブでこの問題が違う形で進んだため、マイゲームに両方を残しました。
worker-missing = Ninefoldの一部を読み込めませんでした。オンラインなら更新されています。再読み込みしてください。
game-gone = 壊れているか、別のタブで削除されました
opened-with-remark = { $label }。
open-refused =
    { $what ->
        [game] そのゲーム
        [file] そのファイル
        [link] そのリンク
        [backup] そのバックアップ
       *[import] それ
    }は開けません：{ $cause }。今のゲームはそのままです。
opened-beside-own = この局面は別のゲームになります。元のゲームはマイゲームにそのまま残っています。
engine-restarted = エンジンが停止したため再起動しました。ゲームは無事です。もう一度お試しください。
logic-filled = 論理で{ $cells }マス埋めました。
check-rewound = 最初の間違い（{ $place }）の直前に戻りました。
board-solved = クリア。
board-solved-with-head-start = 途中の局面からクリアしました。
board-won =
    { $time }、{ $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }でクリア。お見事！
board-full-with-clash = すべて埋まりましたが、重なっている数字があります。
board-full-unlike-stored = すべて埋まりましたが、作者の解と異なります。「チェック」で違う数がわかります。
board-full-with-unknown-rules = すべて埋まり、Ninefoldが知るルールには反していません。
ask-choose-cell = 調べたいマスを選んでください。
ask-about-cell = { $place }について調べます。
ask-more-combinations = ほか
ask-cage-combinations = このケージの{ $sum }は{ $ways }で作れます。
ask-can-it-be = { $cell }に{ $digit }は入る？
ask-what-goes-in = { $cell }には何が入る？
ask-steps-will-tell = { $steps }手でわかります。
solve-unique = 解きました。「戻す」で解を取り消せます。
solve-multiple = 解は複数あり、これはそのひとつです。
solve-none = この問題には解がありません。最初の数字のどれかが誤っています。
solve-none-with-entries = 問題には解がありますが、今の入力では解けません。ヒントで間違いを探せます。
solve-unknown = 解があるかどうか判定する前に、ソルバーが打ち切りました。
check-missing-notes = 数字は合っていますが、必要なメモがひとつ抜けています。ヒントで場所がわかります。
check-no-mistakes = ここまで間違いはありません。
check-mistakes = 間違いが{ $count }か所あります。ヒントで場所がわかり、メニューから最初の間違いに戻れます。
check-multiple = この問題は解が複数あるため、単純な間違いはありません。ヒントは行き止まりを見つけます。
backup-nothing-new = そのバックアップに、ここにない手はありません。
backup-gained = バックアップから{ $gained }件のゲームを取り込みました。
backup-forked = ここで違う進め方をした{ $forked }件は、両方を残しました。
backup-unreadable = この版では読めないゲームも{ $unreadable }件あり、別に保管しました。
share-loses-colours = 色
share-downloaded = { $name }としてダウンロードしました。
share-loses-strokes = リンクと線
share-copied = リンクをコピーしました。
share-link-ready = リンクができました。「コピー」を押すか、選択してください。
unsaved-in-list = 未保存：保存領域がいっぱいか、使用できません。バックアップをダウンロードするか、ゲームを削除してください。
unsaved-in-frame = このブラウザーではゲームを保存できません。プレイは続けられます。
unsaved-game = ゲームを保存できません。保存領域がいっぱいか、使用できません。残すには「未保存」を押してください。
backup-is-none = Ninefoldのバックアップ（ninefold-backup.txtのような名前のファイル）ではありません
backup-cut-short = 途中で切れています
backup-from-later = Ninefoldの新しい版のものか、1行目が壊れています
backup-line-damaged = { $line }行目が壊れています
