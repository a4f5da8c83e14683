label-review = 振り返り
review-game = { $name }を振り返る
review-gone = このゲームはこのブラウザーに保存されていないため、振り返れません。
review-archived = 古いゲームのため振り返れません。手が残るのは、終了した最新の50件だけです。
review-unfinished = このゲームは、クリアすると振り返れます。
review-timeline = ゲーム内の位置
review-clock = { $time } / { $whole }
review-move = { $count }手中{ $number }手目
review-replay = 再生
review-pause = 一時停止
review-previous = 前の場面
review-next = 次の場面
review-to-verdict = 練習すること
review-working = 手を見直しています…
review-count =
    { $cause ->
        [stall] 停滞
        [mistake] 間違い
        [guess] 当て推量
       *[hint] ヒント
    }{ $count }回
review-summary = { $moments }がありました。順に見て、そのとき使えた手を確かめましょう。
review-clean = きれいなゲームです。停滞も、間違いも、当て推量も、ヒントもありません。
review-some-marked = 印が付くのは各種類{ $count }件までです。
review-untimed = 時刻なしで保存されたため、停滞、ヒント、取り消した手は表示されません。
review-cause =
    { $cause ->
        [stall] 停滞
        [mistake] 間違い
        [guess] 当て推量
       *[hint] ヒント
    }
review-stall = 次の数字まで{ $time }かかりました。
review-mistake = { $cell }に{ $digit }を入れましたが、正しくは{ $right }です。
review-stood = { $time }の間そのままでした。
review-guess = { $cell }の{ $digit }は正解でしたが、短い理屈では導けませんでした。
review-hint = ここで助けを求めました。
review-was-open = そのとき使えた最も簡単な手
review-practise = 練習：{ $technique }
review-one-thing = ひとつ練習するなら
review-because =
    { $count ->
        [1] いちばん時間を取られた場面
       *[other] つまずいた場面のうち{ $count }回
    }では、{ $technique }が突破口でした。少し練習すれば、もっと早く見つけられます。
review-nothing = つまずきはありませんでした
review-step-up = 次の難易度に進めそうです。
