step-look-at = 看看{ $houses }。
step-look-for = 看看{ $digit }在{ $houses }能填在哪里。
step-goes-in = { $place }填{ $digit }。
step-claim = { $claim }。
step-remove = 从{ $count }格中删除{ $digits }。
step-remove-marked = 从{ $count }格中删除划掉的候选数。
step-remove-in-house = 从{ $house }的{ $count }格中删除{ $digits }。
step-remove-from = 从{ $cells }删除{ $digit }。
step-left-as-shown = 这{ $count }格只剩下所示的数字。
step-opens-cell = 于是{ $place }只剩一个数字。
step-opens-place = 于是{ $digit }在{ $house }只剩一个位置：{ $place }。
step-opens-more = 于是{ $house }又能出一个数。
step-fits-only = 在{ $house }，{ $digit }只能填在{ $cells }。
step-either-way = 无论哪种情况，{ $denial }。
step-whichever = 无论是哪一个，{ $denial }。
step-every-case = 所以每种情况下，{ $denial }。
step-sees-them = 看得见所有这些格子的格子都不能是{ $digits }。
step-sees-places =
    { $count ->
        [1] 看得见那里每个{ $digits }的格子不能是{ $digits }。
       *[other] 看得见某数字在那里全部位置的格子，不能是该数字。
    }
step-sees-both = { $cells }看得见这两格，所以两个数字都不能填。
step-full-house-pattern = { $house }只有一个空格。缺哪个数字？
step-full-house = { $house }的其他格子都已填好。
step-full-house-lacks = 它只缺数字{ $digit }。
step-hidden-single-pattern = { $digit }在{ $house }只有一个位置。
step-house-needs = { $house }必须有一个{ $digit }。
step-hidden-single-earlier = 它已从{ $cells }排除。
step-hidden-single-blocked = 那里的其他空格都看得见{ $blockers }。
step-hidden-single-last = 没有其他空格了。
step-naked-single-pattern = { $cell }只剩一个数字可填。
step-naked-single-house = 它所在的{ $kind }已有{ $digits }。
step-naked-single-unit = 它看得见{ $unit }里的{ $digits }。
step-naked-single-earlier = 已知它不是{ $digits }。
step-only-left = 只剩下{ $digit }。
step-cage-last-pattern = { $cage }只有一个空格。它的和还差多少？
step-cage-last = { $cage }的最后一格是{ $sum }。
step-cage-sum = { $cage }的{ $count }个空格之和为{ $sum }。
step-plain-pattern =
    哪些数字能{ $cages ->
        [1] 用这么多格凑成这个和
       *[other] 在这些格里凑成这些和
    }？框内数字不重复。
step-plain-make = { $count }格凑成{ $sum }有很多种方法
step-plain-is = { $count }格凑成{ $sum }是{ $combinations }
step-plain-never = { $count }格凑成{ $sum }不会用到{ $digits }
step-plain-at = 在{ $cell }处，{ $ways }。
step-plain-blocked = 这个框的每个空格都看得见{ $blocked }，于是只剩{ $combinations }。
step-plain-blocked-digits = 这个框的每个空格都看得见{ $blocked }，于是剩下的凑法只用到{ $digits }。
step-plain-cell = 其中{ $cell }不能是{ $gone }，所以只保留{ $digit }。
step-plain-each = 格子不保留它看得见的、或先前已删除的数字。
step-plain-holds = { $cage }里只能再填{ $digits }。
step-sum-only = 那只能是{ $combinations }。
step-sum-without = 它们都不能是{ $missing }，所以是{ $combinations }。
step-sum-least =
    { $others }{ $others ->
        [1] { "" }
       *[other] 之和
    }至少是{ $least }，所以{ $cell }最大是{ $limit }。
step-sum-most =
    { $others }{ $others ->
        [1] { "" }
       *[other] 之和
    }至多是{ $most }，所以{ $cell }最小是{ $limit }。
step-sum-gap =
    { $cell }要是{ $digits }，{ $others }就得{ $others ->
        [1] 是
       *[other] 凑成
    }{ $sums }，而这不可能。
step-sum-repeats =
    { $cell }要是{ $digits }，{ $others }就得{ $others ->
        [1] 也是{ $sums }
       *[other] 凑成{ $sums }，而这只能靠重复该数字
    }。
step-cage-ways = 按候选数，那只能是{ $combinations }。
step-cage-holds = 所以框里一定有{ $digits }。
step-cage-needs = 按候选数，每种凑法都用到{ $digits }。
step-cage-claiming = 在{ $house }，{ $digit }只能填在这个框里，所以框里有它。
step-cage-ways-with =
    含有{ $digit }，{ $is-plain ->
        [yes] { "" }
       *[no] 再按候选数，
    }就只能是{ $combinations }。
step-cage-left-with = 有了{ $digit }，其他候选数都凑不成这个和。
step-houses-total =
    { $houses }的数字之和为{ $count ->
        [1] { $each }
       *[other] { $count } × { $each } = { $total }
    }。
step-leftover-pattern = 其中各框占了多少？
step-cages-total = { $cages }的总和是{ $sum }。
step-with-inside = 加上{ $cells }，得到{ $sum }。
step-without-outside = 去掉外面的{ $cells }，是{ $sum }。
step-innies = 于是留给{ $cells }的是{ $sum }。
step-outies = 多出的{ $sum }在外面的{ $cells }。
step-confined = 它们都在{ $house }，所以那里的{ $digit }必在其中。
step-naked-subset-pattern = 在{ $house }，{ $cells }只能是{ $digits }。
step-naked-subset = 这{ $count }格需要{ $count }个不同的数字，所以占用了{ $digits }。
step-hidden-subset-pattern = 在{ $house }，{ $digits }只能填在{ $cells }。
step-hidden-subset = 这{ $count }个数字占满这{ $count }格，别的数字都放不下。
step-fish-needs =
    { $base-kind ->
        [rows] 这{ $count }行各需要一个{ $digit }，分别在{ $count }个不同的列。
       *[columns] 这{ $count }列各需要一个{ $digit }，分别在{ $count }个不同的行。
    }
step-fish-supplies =
    { $base-kind ->
        [rows] 所以那几列的{ $digit }都在这几行里，不会在别处。
       *[columns] 所以那几行的{ $digit }都在这几列里，不会在别处。
    }
step-finned-fish = 在{ $bases }，{ $digit }只能填在{ $covers }，或鳍{ $fin }。
step-without-fin = 如果鳍里没有{ $digit }，{ $bases }需要的{ $count }个就全在{ $covers }。
step-covers-used =
    这就占满了那{ $count }{ $base-kind ->
        [rows] 列
       *[columns] 行
    }，{ $cells }不会再有{ $digit }。
step-with-fin = 反之，如果鳍里有{ $digit }，它看得见{ $cells }。
step-two-ends = 在{ $house }，{ $digit }在{ $near }或{ $far }。
step-bases-meet =
    两个{ $end ->
        [knot] 绳结
       *[base] 楼底
    }同在{ $house }，不能都是{ $digit }。
step-one-tip =
    所以两个{ $end ->
        [roof] 楼顶
       *[tip] 端点
    }必有一个是{ $digit }。
step-empty-rectangle = 在{ $block }，{ $digit }只能填在{ $one }或{ $other }。
step-empty-rectangle-turn = 如果{ $claim }，{ $block }的{ $digit }就在{ $line }。
step-pivot = 枢纽{ $cell }是{ $digits }。
step-pincers = 它看得见两个钳子：{ $cells }。
step-pincer-case = 如果它是{ $digit }，钳子{ $claim }。
step-pivot-itself = 或者它自己就是{ $digit }。
step-wing-seen =
    { $cases ->
        [2] 无论哪种情况
       *[other] 每种情况下
    }，{ $cells }都看得见那个{ $digit }，所以不是{ $digit }。
step-wings = 两翼{ $cells }都是{ $digits }。
step-wing-case = 如果{ $cause }，翼{ $claim }。
step-remote-pair-cells = { $cells }都是{ $digits }。
step-remote-pair-alternates = 每一格都看得见下一格，所以两个数字交替出现。
step-remote-pair-ends = 所以两端{ $cells }合起来正是{ $digits }。
step-coloring-links = 每条实线连接{ $digit }在{ $houses }仅有的两个位置。
step-coloring-choice = 给端点交替涂色：要么每个{ $one }都是{ $digit }，要么每个{ $other }都是。
step-coloring-meet = { $cells }互相看得见，所以颜色{ $colours }为假。
step-coloring-false = 所以{ $colour }都不是{ $digit }。
step-coloring-one-true = 颜色{ $colours }为真，所以{ $cells }是{ $digit }。
step-coloring-caught = 两者都看得见颜色为{ $colour }的{ $own }。
step-rectangle-swap = 如果{ $cells }只有{ $digits }，两个数字就能互换，产生第二个解。
step-rectangle-way-out = 题目只有一个解，所以必有一个角填别的数字。
step-rectangle-only = 只有{ $cells }可以。
step-rectangle-one-digit = 那只能是{ $cells }的{ $digit }。
step-rectangle-subset = 这个角与{ $partners }一起，占用了{ $house }的{ $digits }。
step-rectangle-locked = { $house }的{ $digit }无处可去，必在这两格之一。
step-rectangle-other = 所以另一格填多余的数字，两格都不是{ $other }。
step-rectangle-confines = 在{ $houses }，{ $digit }只能填在角上。
step-rectangle-x-wing = 如果这两格之一是{ $digit }，另一格也会是，就没有哪个角能填别的数字。
step-hidden-rectangle = 如果{ $corner }是{ $other }，{ $sides }就都是{ $digit }。
step-hidden-rectangle-last = 于是{ $opposite }是{ $other }，没有哪个角有别的数字。
step-avoidable-rectangle = 四个角都不是已知数，且只有{ $cell }还空着。
step-bug-pattern = 每个空格都有两个候选数，只有{ $cell }有三个。
step-bug-without = 去掉它的{ $digit }，每个候选数在每个区域就都恰好有两个位置。
step-bug-swap = 那样每格都换成另一个数字，就会得到第二个解。
step-bug-needed = 题目只有一个解，所以这个{ $digit }为真。
step-chain-pattern = 一条链从假设{ $falsehood }开始。沿箭头走。两端都能排除什么？
step-link-in-cell = 它是{ $digit }
step-link-in-house = { $house }的{ $digit }在{ $cells }
step-link-in-set = 这{ $count }格填{ $digits }
step-chain-first = 如果{ $falsehood }，那么{ $consequence }。
step-chain-next = 于是{ $falsehood }，所以{ $consequence }。
step-chain-knot = 这与假设矛盾，所以{ $claim }。
step-chain-ends = 所以要么{ $start }，要么{ $end }。
step-chain-own-or-seen = 无论哪种情况，{ $denial }：它要么是{ $own }，要么看得见那个{ $digit }。
step-chain-ring = 反之，如果{ $start }，那么{ $falsehood }，每条链都反向成立。
step-ring-link = 无论哪种情况，{ $claim }，所以{ $denial }。
step-ring-set = 无论哪种情况，数组{ $letter }都含有{ $digits }，所以{ $denial }。
step-set =
    待定数组{ $name }{ $count ->
        [1] 只有一格，候选数是{ $digits }。
       *[other] 的{ $count }格有{ $digits }，所以只有一个用不上。
    }
step-xz-x = 两者都有{ $digit }，称为X。这些{ $digit }全都互相看得见，所以必有一个数组没有{ $digit }。
step-xz-z = 那个数组需要其余全部数字，所以A或B含有{ $digit }，称为Z。
step-xz-seen = { $cells }看得见两者的每个{ $digit }，所以不是{ $digit }。
step-xz-second-x = 它们的{ $digit }是第二个X，也互相看得见，所以必有一个数组没有{ $digit }。
step-xz-locked = 所以每个数组各缺一个X，且需要其余全部数字。
step-set-wing-pattern = 这些数组的候选数都比格数多一个。数组A是枢纽，B和C是它的钳子。
step-set-pivot = 枢纽数组{ $name }含有{ $digits }。
step-set-pincer =
    如果它含有{ $digit }，钳子{ $name }{ $count ->
        [1] 就是{ $digits }。
       *[other] 就不能有，所以它的{ $count }格填{ $digits }。
    }
step-sue-de-coq-cells = { $cells }只能填{ $digits }。
step-sue-de-coq-once = 其中{ $digits }只能在{ $house }，所以最多一次。
step-sue-de-coq = 要填满{ $count }格，这些数字全都需要。
step-stem-house = 花茎是{ $house }的{ $digit }，它在{ $cells }。逐个试试。
step-stem-cells =
    花茎{ $cells }{ $cells ->
        [1] 是{ $digits }。
       *[other] 没有{ $digits }就填不满。
    }
step-blossom-pattern = 看看每种情况会推出什么。
step-petal-direct = 如果{ $claim }，立刻可知{ $denial }。
step-petal = 如果{ $claim }，那么{ $falsehood }，所以{ $consequence }。
step-net-pattern = 这里没有更简单的结构。假设{ $claim }，看看会推出什么。
step-net-suppose = 假设{ $claim }。
step-net-suppose-too = 再假设{ $claim }。
step-net-refuted = 于是{ $cell }不是{ $digit }：再加上这个假设会出现矛盾。
step-net-then = 于是{ $clause }。
step-net-from = 由第{ $lines }条，{ $clause }。
step-net-house = { $digit }不在{ $gone }，所以{ $house }的{ $digit }在{ $left }
step-net-cage = { $cage }要凑成它的和，必须{ $denial }
step-net-cell = { $cell }不是{ $gone }，所以是{ $left }
step-net-no-place = { $digit }不在{ $gone }，在{ $house }已无处可填
step-net-no-sum = { $cage }凑不成它的和
step-net-no-digit = { $cell }不是{ $gone }，已无数可填
step-net-false = 这不可能，所以{ $denial }。
