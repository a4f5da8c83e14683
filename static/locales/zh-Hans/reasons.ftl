reason-dash = –
reason-or-else = ，或在
reason-here = 这里{ $facts }。
reason-only-left = { $cell }的候选数中只剩下{ $digit }。
phrase-are =
    { $cells ->
        [1] { $cells }是{ $digits }
       *[other] { $cells }都是{ $digits }
    }
reason-white-dot =
    白点使{ $cells }{ $value ->
        [1] 连续。
       *[other] 相差{ $value }。
    }
reason-black-dot = 黑点使{ $cells }中的一个是另一个的{ $value }倍。
reason-pair-sum = { $cells }之和为{ $value }。
reason-sign = { $larger }大于{ $smaller }。
reason-clones = { $cells }互为克隆，所以数字相同。
reason-mirrored = { $cells }到回文线两端的距离相等，所以数字相同。
reason-whisper-pair = { $cells }在耳语线上相邻，所以至少相差{ $value }。
reason-only-pairs = 它们只能是{ $pairs }，顺序不限。
reason-neither = { $from }不是{ $digits }，所以{ $to }也不是。
reason-no-partner = { $from }里没有能与{ $to }的{ $digits }搭配的数字。
reason-pair-gives = { $from }是{ $held }，所以{ $to }是{ $given }。
reason-pair-needs = { $to }要是{ $lost }，{ $from }就得是{ $needed }，而这不可能。
reason-banned =
    { $cell }是{ $held }，所以{ $held ->
        [1] { "" }
        [2] 无论哪个，
       *[other] 无论是哪个，
    }隔着这样一条边与它相邻的格子不能是{ $lost }。
reason-thermo-way =
    { $is-highest ->
        [yes] 从{ $rule }的顶端到球部，数字{ $is-slow ->
            [yes] 不会增大。
           *[no] 递减。
        }
       *[no] 从{ $rule }的球部到顶端，数字{ $is-slow ->
            [yes] 不会减小。
           *[no] 递增。
        }
    }
reason-thermo-run =
    { $cells }{ $is-highest ->
        [yes] 最大
       *[no] 最小
    }是{ $digits }。
reason-whisper-middle = 没有数字与{ $digits }相差{ $value }或以上。
reason-whisper-only = { $digit }只能与{ $neighbour }相邻
reason-whisper-flanked =
    { $count ->
        [1] { $cells }在线上的两个邻格互相看得见，不能都是这个数。
       *[other] { $cells }各自夹在互相看得见的两格之间，那两格不能都是这个数。
    }
reason-whisper-turns = 线上相邻的数字至少相差{ $value }，所以小数（{ $low }）和大数（{ $high }）交替出现。
reason-whisper-known =
    { $cell }是{ $digits }，属于{ $is-low ->
        [yes] 小数
       *[no] 大数
    }，这就定下了线上每一格的大小。
reason-renban = { $rule }上的数字是{ $length }个连续的数。
reason-renban-repeat = { $rule }上的数字不重复，而它已有{ $digits }。
reason-renban-lacks = 线上没有一格能是{ $digits }
reason-renban-runs = 所以这串连续数是{ $runs }。
reason-renban-digits = 所以连续数只能用{ $digits }。
reason-renban-place = 这需要{ $digit }，而只有{ $cell }能填它。
reason-quadruple-place =
    { $rule }周围的格子还需要{ $count ->
        [1] { $digit }，而只有{ $cells }能填它。
       *[other] { $count }个{ $digit }，而只有{ $cells }能填它。
    }
reason-quadruple-full = { $rule }周围的格子还需要{ $digits }。只有{ $cells }能填它们，所以那里不能填别的。
reason-quadruple-holds = { $rule }周围的格子需要{ $digit }，它只能在{ $cells }。
reason-end-no-room =
    如果{ $end }是{ $digits }，{ $other }剩下的任何数字都{ $different ->
        [0] 留不出这个余地。
        [1] 不能给线上的数字留出余地。
       *[other] 不能给线上所需的{ $different }个不同数字留出余地。
    }
reason-ends-leave = { $one }，{ $other }。线上只剩{ $digits }。
reason-group-known =
    { $is-in ->
        [yes] { $cell }属于{ $group }这一组。沿线与它相隔{ $period }的倍数步的格子也是，其他格子都不是。
       *[no] { $cell }不能是{ $group }。沿线与它相隔{ $period }的倍数步的格子与它同组，也不能是。
    }
reason-group-home = { $cells }中只有{ $home }能是{ $group }。
reason-index = { $pointer }的数字表示从{ $first }数到{ $last }时，{ $sought }在第几位。
reason-index-closed = { $sought }不能填在{ $cells }，所以{ $pointer }不是{ $digits }。
reason-index-itself = 如果{ $pointer }是{ $digits }，它指向的格子就不能是{ $sought }。
reason-index-points = { $pointer }是{ $held }，所以{ $sought }在{ $cells }。
reason-index-misses = { $pointer }不是{ $places }，所以{ $sought }不在{ $cells }。
reason-sandwich-lone = { $crusts }之间的数字之和为{ $sum }，所以只有一个。
reason-sandwich-empty = { $crusts }之间没有数字，所以它们相邻。
reason-sandwich-ways = { $crusts }之间的数字之和为{ $sum }，只能是{ $ways }。
reason-sandwich-lengths = { $crusts }之间的数字之和为{ $sum }，需要{ $fewest }到{ $most }格。
reason-sandwich-layouts = 按各格的候选数，{ $crusts }只能在{ $layouts }。
reason-sandwich-places = 按各格的候选数，{ $crusts }只能在{ $cells }中标记的位置。
reason-sandwich-case =
    { $cases ->
        [1] 所以{ $filling }。
       *[other] 可能是{ $filling }。
    }
reason-cells-make =
    { $count ->
        [0] 不计其他格子
        [1] { $cells }是{ $sum }
       *[other] { $cells }之和为{ $sum }
    }
reason-cells-are = { $cells }是{ $ways }
reason-outside-left =
    { $cases ->
        [1] 这一线的其余格子填其他数字。
       *[other] 这一线的其余格子填其他数字，只保留符合其中某种情况的。
    }
reason-x-sum = { $first }表示连同自己在内，有几格之和为{ $sum }。
reason-x-sum-counts = 如果它是{ $digits }，这么多格无法用候选数凑成{ $sum }。
reason-x-sum-case =
    { $cases ->
        [1] 它是{ $count }，所以{ $filling }。
       *[other] 如果它是{ $count }，则{ $filling }。
    }
reason-skyscraper =
    { $seen ->
        [1] 只看得到一个，所以第一个最大。
       *[other] 要能看到{ $seen }个，第一格最大是{ $first }，之后每格的上限依次加一。
    }
reason-times = { $weight }×{ $term }
reason-equation-so = { $whole }，即{ $open }
reason-sum-stated =
    { $kind ->
        [arrow] { $rule }上的数字之和等于圆圈：{ $equation }。
        [zipper] 在{ $rule }上，与中点等距的格子之和相同：{ $equation }。
        [region-sum] { $rule }在每一宫里的和相同：{ $equation }。
       *[other] 由{ $rule }，{ $equation }。
    }
reason-side-bound =
    { $side }{ $is-most ->
        [yes] 最大是{ $worked }，所以{ $other }最大是
       *[no] 最小是{ $worked }，所以{ $other }最小是
    }{ $bound }。
reason-rest-bound =
    { $rest }{ $is-cap ->
        [yes] 最小是{ $worked }，所以{ $cell }最大是
       *[no] 最大是{ $worked }，所以{ $cell }最小是
    }{ $bound }。
reason-each-bound =
    对{ $cells }而言，另{ $count }格{ $is-cap ->
        [yes] 最小是{ $worked }，所以它最大是
       *[no] 最大是{ $worked }，所以它最小是
    }{ $bound }。
reason-spare =
    { $side }{ $is-cap ->
        [yes] 最小
       *[no] 最大
    }是{ $worked }。{ $spare ->
        [0] 没有余量，所以哪一格都不能偏离。
       *[other] 余量只有{ $spare }，而被删的每个候选数都需要更多。
    }
reason-others-give = 按{ $cells }的候选数，{ $cell }就是{ $digits }。
reason-gap = 如果{ $cell }是{ $digit }，就需要{ $equation }，而其他格子做不到。
reason-houses-pattern = 从中减去标记的和。
reason-houses-rest = 减去已填的数字，空格之和为{ $whole } − { $placed } = { $rest }。
reason-joined-pattern = 把它们的和合起来看。
reason-leftover =
    { $is-joined ->
        [yes] 合起来得到{ $equation }。
       *[no] 剩下{ $equation }。
    }
reason-fillings =
    { $count ->
        [1] 所以{ $cells }只能是{ $ways }。
       *[other] 按候选数，{ $cells }依次只能是{ $ways }。
    }
reason-fillings-in-any-order = 按候选数，{ $cells }只能是{ $ways }，顺序不定。
reason-both = 同一种填法必须满足{ $rules }。
reason-no-filling =
    按其他格子的候选数，被删的候选数不属于任何{ $count ->
        [1] 满足
       *[other] 同时满足
    }{ $rules }的填法。
reason-each-holds = 无论哪种填法，{ $digit }都在{ $cells }。
reason-needs = 按各格的候选数，{ $rule }的每种填法里{ $digit }都在{ $cells }。
reason-claimed = 在{ $house }，{ $digit }只能填在{ $cells }。
reason-left-with = 被删的候选数不属于{ $rule }的任何一种把{ $digit }放在那里的填法。
reason-chain-pattern = 有一条链穿过这些规则。看看如果{ $claim }会怎样。
reason-chain-first = 如果{ $claim }，那么{ $clause }。
reason-chain-back = 这排除了链开头的那个数字，所以{ $denial }。
reason-cause = { $gone }，所以
rule-forces = { $cause }由{ $rule }，{ $outcome }
rule-cannot-be-met = { $cause }{ $rule }无法满足
