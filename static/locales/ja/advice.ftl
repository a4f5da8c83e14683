advice-no-solution = この問題には解がありません。最初の数字のどれかが誤っています。
advice-solved = すべてのマスが埋まり、問題は解けました。
advice-several-solutions = 解が複数あるため、手順はここまでです。完成させるには自分で選ぶ必要があります。
advice-unknown-solutions = 手順はここまでです。解がひとつかどうかは判定できませんでした。
advice-only-forcing = ここで使えるパターンやチェーンはありません。ヒントなら仮定を使う手を探せます。
advice-out-of-reach = 表示できるほど短い証明は見つかりませんでした。「解く」なら最後まで解けます。
advice-too-hard = 選んだテクニックではここまでです。次の手にはもっと難しいものが必要です。
advice-one-mistake = 盤面に間違いがひとつあります。直すまでは、どの手も確かではありません。
advice-several-mistakes = 盤面に間違いが複数あります。直すまでは、どの手も確かではありません。
advice-check-boxes = { $boxes }の入力を見直しましょう。
advice-breaks-rule = { $place }の{ $digit }はルールに反しています。
advice-wrong-digit = { $place }の{ $digit }はまだ何とも重なっていませんが、このままでは完成しません。
advice-wrong-digits = { $cells }の数字があると、この問題は完成しません。
advice-wrong-strikes = { $cells }に、まだ必要な候補が抜けています。
advice-take-back = 今すぐ取り消せます。
advice-why-undecided = 使用中のテクニックでは、{ $place }についてそれは決まりません。
advice-why-goes-there = { $place }の{ $digit }を否定するものはありません。この手順でそこに入ります。
advice-why-ruled-out = だから{ $place }に{ $digit }は入りません。
advice-why-settled = これで{ $place }が決まります。
advice-why-given = { $place }の{ $digit }は最初からある数字です。
advice-why-entered = { $place }の{ $digit }はあなたが入れた数字です。消すと、このマスが決まる理由を見られます。
advice-why-already-out = { $place }の{ $digit }はすでに除外されています。
advice-why-blocked = { $house }にはすでに{ $blocker }に{ $digit }があるので、{ $place }に{ $digit }は入りません。
generate-size = 作れる問題は{ $least }×{ $least }から{ $most }×{ $most }までで、{ $size }×{ $size }は作れません。
generate-only-jigsaw = { $size }×{ $size }の盤面にはブロックがないため、ジグソーとしてのみ作れます。
generate-no-boxes = { $size }×{ $size }の盤面にはブロックがありませんが、この大きさのジグソーはブロックをもとに作ります。
generate-needs-tier =
    「{ $grade }」の問題には{ $tier ->
        [singles] シングル
        [subsets] 交差と同盟
        [patterns] フィッシュやウィングなどのパターン
        [chains] チェーンとALS
       *[forcing] フォーシングチェーンとネット
    }が必要ですが、選んだテクニックに含まれていません。
generate-none-found = そのような問題は見つかりませんでした。テクニックを増やすか、別の難易度を選んでください。
generate-no-daily = その難易度の今日の問題はありません。
generate-daily-unrated = 今日の問題の難易度を判定できませんでした。
generate-too-hard =
    「{ $technique }」は{ $grade ->
        [beginner] 入門
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] エキスパート
        [master] マスター
       *[extreme] 超難問
    }には難しすぎます。
generate-no-practice = その種類で「{ $technique }」が必要な問題は見つかりませんでした。
generate-allow-more = テクニックを増やしてください。
advice-distance =
    { $steps ->
        [1] そこで1手進めると数字が決まります。
       *[other] 次の数字まであと{ $steps }手です。
    }
advice-towards = { $place }に向けた{ $count }手中の{ $number }手目。
