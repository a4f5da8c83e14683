label-scan = 問題をスキャン
scan-choose = 画像を選ぶ
scan-invitation = 問題を撮影するか、画像を選択、貼り付け、ドロップしてください。この端末で読み取り、どこにも送りません。
scan-finding-grid = 盤面を探しています…
scan-reading-digits = 数字を読んでいます…
scan-failed = 画像を読み取れませんでした。もう一度試すか、別の画像をお使いください。
scan-missing = スキャナーを読み込めませんでした。接続を確認して、ページを再読み込みしてください。
scan-refused = その画像は使えません：{ $cause }。
picture-too-large = 上限の{ $megabytes } MBまたは{ $megapixels }メガピクセルを超えています
picture-unknown-format = JPEG、PNG、WebP、BMP、GIFのどれでもありません
picture-broken = 壊れているか、途中で切れています：{ $cause }
picture-undecoded = 壊れているか、このブラウザーでは開けない形式です
scan-no-grid = 盤面が見つかりません。平らにして均一な明るさで全体を写すか、四隅を盤面までドラッグしてください。
scan-drag-corners = それぞれの角を盤面の角までドラッグしてください。
scan-photo = あなたの画像
scan-corner = 角{ $number }。矢印キーで動かせます。
scan-read-corners = 読み取る
scan-corners = 四隅
scan-board = スキャンした問題
scan-straightened = 補正した画像
scan-doubts =
    { $count ->
        [0] 画像と見比べてください。
       *[other] ?の付いた{ $count }マスを確認してください。
    }
scan-entries = 青い数字はあなたの記入です。
scan-only-digits = ケージなどの印があるようです。数字だけを読み取りました。
scan-make-clue = 問題の数字
scan-make-entry = 自分の数字
scan-confirm = 合っている
spoken-doubtful = 要確認
