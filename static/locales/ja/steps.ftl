step-look-at = { $houses }を見てみよう。
step-look-for = { $houses }で{ $digit }が入る場所を見てみよう。
step-goes-in = { $place }に{ $digit }が入る。
step-claim = { $claim }。
step-remove = { $count }マスから{ $digits }を消す。
step-remove-marked = { $count }マスから斜線の候補を消す。
step-remove-in-house = { $house }の{ $count }マスから{ $digits }を消す。
step-remove-from = { $cells }から{ $digit }を消す。
step-left-as-shown = この{ $count }マスには、表示の数字だけが残る。
step-opens-cell = これで{ $place }の数字がひとつになる。
step-opens-place = これで{ $house }の{ $digit }の場所は{ $place }だけになる。
step-opens-more = これで{ $house }でもうひとつ数字が決まる。
step-fits-only = { $house }で{ $digit }が入るのは{ $cells }だけ。
step-either-way = どちらでも、{ $denial }。
step-whichever = どれであっても、{ $denial }。
step-every-case = よって、どの場合も{ $denial }。
step-sees-them = それらのマスがすべて見えるマスに、{ FORM($digits, "neg") }は入らない。
step-sees-places =
    { $count ->
        [1] そこの{ $digits }がすべて見えるマスに、{ FORM($digits, "neg") }は入らない。
       *[other] ある数字のそこでの場所がすべて見えるマスに、その数字は入らない。
    }
step-sees-both = { $cells }からは両方が見えるので、どちらの数字も入らない。
step-full-house-pattern = { $house }の空きマスはひとつだけ。足りない数字は？
step-full-house = { $house }のほかのマスはすべて埋まっている。
step-full-house-lacks = 足りない数字は{ $digit }だけ。
step-hidden-single-pattern = { $house }で{ $digit }が入る場所はひとつだけ。
step-house-needs = { $house }には{ $digit }が必ずひとつ入る。
step-hidden-single-earlier = { $cells }からはすでに除外されている。
step-hidden-single-blocked = そこのほかの空きマスからは、どれも{ $blockers }が見える。
step-hidden-single-last = ほかに空きマスはない。
step-naked-single-pattern = { $cell }に入る数字はひとつだけ。
step-naked-single-house = その{ $kind }にはすでに{ $digits }がある。
step-naked-single-unit = { $unit }の{ $digits }が見える。
step-naked-single-earlier = { FORM($digits, "neg") }でないことはすでにわかっている。
step-only-left = 残るのは{ $digit }だけ。
step-cage-last-pattern = { $cage }の空きマスはひとつだけ。合計の残りは？
step-cage-last = { $cage }の最後のマスは{ $sum }。
step-cage-sum = { $cage }の空き{ $count }マスの合計は{ $sum }。
step-plain-pattern =
    { $cages ->
        [1] そのマス数でその合計
       *[other] それらのマスでそれらの合計
    }を作れる数字は？ケージ内で数字は重複しない。
step-plain-make = { $count }マスで{ $sum }を作る方法は多い
step-plain-is = { $count }マスで{ $sum }は{ $combinations }
step-plain-never = { $count }マスで{ $sum }に{ $digits }は使わない
step-plain-at = { $cell }では、{ $ways }。
step-plain-blocked = そのケージのどの空きマスからも{ $blocked }が見えるので、残るのは{ $combinations }。
step-plain-blocked-digits = そのケージのどの空きマスからも{ $blocked }が見えるので、残る方法で使うのは{ $digits }だけ。
step-plain-cell = そのうち{ $cell }に{ FORM($gone, "neg") }は入らないので、{ $digit }だけが残る。
step-plain-each = 見えている数字や、すでに消えた数字はマスに残らない。
step-plain-holds = { $cage }にまだ入るのは{ $digits }だけ。
step-sum-only = それは{ $combinations }しかない。
step-sum-without = どのマスにも{ FORM($missing, "neg") }は入らないので、{ $combinations }になる。
step-sum-least =
    { $others }{ $others ->
        [1] は
       *[other] の合計は
    }{ $least }以上なので、{ $cell }は{ $limit }以下。
step-sum-most =
    { $others }{ $others ->
        [1] は
       *[other] の合計は
    }{ $most }以下なので、{ $cell }は{ $limit }以上。
step-sum-gap =
    { $cell }が{ $digits }なら{ $others }{ $others ->
        [1] は
       *[other] の合計は
    }{ $sums }のはずだが、それはできない。
step-sum-repeats =
    { $cell }が{ $digits }なら、{ $others }{ $others ->
        [1] も{ $sums }になってしまう
       *[other] の合計は{ $sums }のはずだが、同じ数字を重ねないと作れない
    }。
step-cage-ways = 候補から、{ $combinations }しかない。
step-cage-holds = よって、ケージには必ず{ $digits }が入る。
step-cage-needs = 候補から、どの作り方でも{ $digits }を使う。
step-cage-claiming = { $house }で{ $digit }が入るのはケージの中だけなので、ケージに入る。
step-cage-ways-with =
    { $digit }を含む作り方は、{ $is-plain ->
        [yes] { "" }
       *[no] 候補から
    }{ $combinations }しかない。
step-cage-left-with = { $digit }と合わせてその合計を作れる候補は、ほかにない。
step-houses-total =
    { $houses }の数字の合計は{ $count ->
        [1] { $each }
       *[other] { $count } × { $each } = { $total }
    }。
step-leftover-pattern = そのうちケージが占めるのは？
step-cages-total = { $cages }の合計は{ $sum }。
step-with-inside = { $cells }を加えると{ $sum }。
step-without-outside = 外側の{ $cells }を除くと{ $sum }。
step-innies = { $cells }に残るのは{ $sum }。
step-outies = 余分の{ $sum }は、外側の{ $cells }にある。
step-confined = それらはすべて{ $house }にあるので、そこの{ $digit }はそのどれかに入る。
step-naked-subset-pattern = { $house }で、{ $cells }には{ $digits }しか入らない。
step-naked-subset = この{ $count }マスには異なる数字が{ $count }個必要なので、{ $digits }を使い切る。
step-hidden-subset-pattern = { $house }で{ $digits }が入るのは{ $cells }だけ。
step-hidden-subset = この{ $count }個の数字がその{ $count }マスを埋めるので、ほかの数字は入らない。
step-fish-needs =
    { $base-kind ->
        [rows] この{ $count }行には{ $digit }がひとつずつ、異なる{ $count }列に入る。
       *[columns] この{ $count }列には{ $digit }がひとつずつ、異なる{ $count }行に入る。
    }
step-fish-supplies =
    { $base-kind ->
        [rows] よって、それらの列の{ $digit }はこれらの行のどれかに入り、ほかには入らない。
       *[columns] よって、それらの行の{ $digit }はこれらの列のどれかに入り、ほかには入らない。
    }
step-finned-fish = { $bases }で{ $digit }が入るのは、{ $covers }か、フィン{ $fin }だけ。
step-without-fin = フィンに{ $digit }がなければ、{ $bases }に必要な{ $count }個はすべて{ $covers }に入る。
step-covers-used =
    それでその{ $count }{ $base-kind ->
        [rows] 列
       *[columns] 行
    }が埋まり、{ $cells }に{ $digit }は残らない。
step-with-fin = 逆にフィンに{ $digit }があれば、そこから{ $cells }が見える。
step-two-ends = { $house }で、{ $digit }は{ $near }か{ $far }に入る。
step-bases-meet =
    2つの{ $end ->
        [knot] 結び目
       *[base] 土台
    }はどちらも{ $house }にあるので、両方が{ $digit }になることはない。
step-one-tip =
    よって、どちらかの{ $end ->
        [roof] 屋上
       *[tip] 先端
    }が{ $digit }。
step-empty-rectangle = { $block }で{ $digit }が入るのは、{ $one }か{ $other }だけ。
step-empty-rectangle-turn = もし{ FORM($claim, "if") }なら、{ $block }の{ $digit }は{ $line }に入る。
step-pivot = 軸{ $cell }は{ $digits }。
step-pincers = そこから、ピンサーの{ $cells }が見える。
step-pincer-case = 軸が{ $digit }なら、ピンサーの{ $claim }。
step-pivot-itself = あるいは、軸そのものが{ $digit }。
step-wing-seen =
    { $cases ->
        [2] どちらでも
       *[other] どの場合も
    }{ $cells }からその{ $digit }が見えるので、そこに{ $digit }は入らない。
step-wings = ウィングの{ $cells }は、どちらも{ $digits }。
step-wing-case = もし{ $cause }なら、ウィングの{ $claim }。
step-remote-pair-cells = { $cells }はどれも{ $digits }。
step-remote-pair-alternates = それぞれから次が見えるので、2つの数字は交互に並ぶ。
step-remote-pair-ends = よって両端の{ $cells }には、{ $digits }がひとつずつ入る。
step-coloring-links = 実線は、{ $houses }で{ $digit }が入る2つだけの場所を結ぶ。
step-coloring-choice = 端を交互に塗ると、{ $one }がすべて{ $digit }か、{ $other }がすべてそうかのどちらか。
step-coloring-meet = { $cells }は互いに見えるので、色{ $colours }は偽。
step-coloring-false = よって{ $colour }はどれも{ $digit }ではない。
step-coloring-one-true = 色{ $colours }は真なので、{ $cells }は{ $digit }。
step-coloring-caught = どちらからも、色{ $colour }の{ $own }が見える。
step-rectangle-swap = { $cells }が{ $digits }だけなら、2つを入れ替えられて、別の解ができる。
step-rectangle-way-out = 解はひとつなので、どれかの角には別の数字が入る。
step-rectangle-only = それができるのは{ $cells }だけ。
step-rectangle-one-digit = それは{ $cells }の{ $digit }しかない。
step-rectangle-subset = その角は{ $partners }とともに、{ $house }の{ $digits }を使い切る。
step-rectangle-locked = { $house }の{ $digit }はほかに入らないので、その2マスのどちらかに入る。
step-rectangle-other = よって、もう一方には余分の数字が入り、どちらも{ $other }ではない。
step-rectangle-confines = { $houses }で{ $digit }が入るのは角だけ。
step-rectangle-x-wing = その2マスの一方が{ $digit }ならもう一方も同じになり、どの角にも別の数字が入らない。
step-hidden-rectangle = { $corner }が{ $other }なら、{ $sides }はどちらも{ $digit }になる。
step-hidden-rectangle-last = すると{ $opposite }は{ $other }になり、どの角にも別の数字が入らない。
step-avoidable-rectangle = どの角も最初の数字ではなく、空いているのは{ $cell }だけ。
step-bug-pattern = どの空きマスも候補は2つだが、{ $cell }だけは3つ。
step-bug-without = そこの{ $digit }がなければ、どの候補も各ハウスにちょうど2か所ずつになる。
step-bug-swap = すると、全マスでもう一方の数字を選べば別の解ができる。
step-bug-needed = 解はひとつなので、この{ $digit }は真。
step-chain-pattern = チェーンは「{ $falsehood }」という仮定から始まる。矢印をたどろう。どちらの端でも除外されるものは？
step-link-in-cell = そこには{ $digit }が入る
step-link-in-house = { $house }の{ $digit }は{ $cells }に入る
step-link-in-set = その{ $count }マスには{ $digits }が入る
step-chain-first = もし{ FORM($falsehood, "if") }なら、{ $consequence }。
step-chain-next = すると{ $falsehood }ので、{ $consequence }。
step-chain-knot = これは仮定と矛盾する。よって{ $claim }。
step-chain-ends = よって、{ $start }か、{ $end }かのどちらか。
step-chain-own-or-seen = どちらでも{ $denial }。そこが{ $own }になるか、その{ $digit }が見えるからだ。
step-chain-ring = 逆に{ FORM($start, "if") }なら、{ $falsehood }ので、リンクは逆向きに働く。
step-ring-link = どちらでも{ $claim }ので、{ $denial }。
step-ring-set = どちらでも集合{ $letter }に{ $digits }が入るので、{ $denial }。
step-set =
    集合{ $name }は{ $count ->
        [1] 1マスで、候補は{ $digits }。
       *[other] { $count }マスに{ $digits }があり、使わない数字はひとつだけ。
    }
step-xz-x = 両方に{ $digit }がある。これをXとする。その{ $digit }はすべて互いに見えるので、一方の集合に{ $digit }は入らない。
step-xz-z = その集合にはほかの数字がすべて必要なので、AかBに{ $digit }が入る。これをZとする。
step-xz-seen = { $cells }からは両方の{ $digit }がすべて見えるので、そこに{ $digit }は入らない。
step-xz-second-x = 2つめのXである{ $digit }も互いに見えるので、一方の集合に{ $digit }は入らない。
step-xz-locked = よって各集合はXをひとつずつ失い、ほかの数字がすべて必要になる。
step-set-wing-pattern = どの集合も、候補がマスの数よりひとつ多い。集合Aが軸で、BとCがピンサー。
step-set-pivot = 軸の集合{ $name }には、{ $digits }が入る。
step-set-pincer =
    軸に{ $digit }が入れば、ピンサー{ $name }{ $count ->
        [1] は{ $digits }。
       *[other] には入らないので、その{ $count }マスに{ $digits }が入る。
    }
step-sue-de-coq-cells = { $cells }には{ $digits }しか入らない。
step-sue-de-coq-once = その中で{ $digits }が入るのは{ $house }だけなので、多くても1回。
step-sue-de-coq = { $count }マスを埋めるには、それらの数字がすべて必要。
step-stem-house = 茎となる{ $house }の{ $digit }は、{ $cells }に入る。それぞれ試そう。
step-stem-cells =
    茎{ $cells }{ $cells ->
        [1] は{ $digits }。
       *[other] は、{ $digits }なしでは埋められない。
    }
step-blossom-pattern = それぞれの場合に何が決まるか見てみよう。
step-petal-direct = もし{ FORM($claim, "if") }なら、ただちに{ $denial }。
step-petal = もし{ FORM($claim, "if") }なら、{ $falsehood }ので、{ $consequence }。
step-net-pattern = ここにはもっと簡単なパターンがない。{ $claim }と仮定して、何が決まるか追ってみよう。
step-net-suppose = { $claim }と仮定する。
step-net-suppose-too = さらに{ $claim }と仮定する。
step-net-refuted = すると{ $cell }に{ $digit }は入らない。それも仮定すると矛盾するからだ。
step-net-then = すると、{ $clause }。
step-net-from = 推論{ $lines }より、{ $clause }。
step-net-house = { $digit }は{ FORM($gone, "neg") }に入らないので、{ $house }の{ $digit }は{ $left }に入る
step-net-cage = { $cage }の合計が合うためには、{ $denial }
step-net-cell = { $cell }に{ FORM($gone, "neg") }は入らないので、{ $left }が入る
step-net-no-place = { $digit }は{ FORM($gone, "neg") }に入らず、{ $house }に場所がなくなる
step-net-no-sum = { $cage }の合計を作れない
step-net-no-digit = { $cell }に{ FORM($gone, "neg") }は入らず、入る数字がなくなる
step-net-false = それはありえない。よって{ $denial }。
