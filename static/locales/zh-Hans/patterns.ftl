pattern-fins-aside = 把{ $fins }当作鳍放在一边，暂且视为假。
pattern-fins-ends =
    { $is-knot ->
        [yes] 这与第2条矛盾，所以
       *[no] 所以
    }{ $ends }，否则{ $fins ->
        [1] 鳍
       *[other] 某个鳍
    }为真。
pattern-fins-each = 无论哪种情况，{ $denial }。
pattern-sk-loop = 一个由数对组成的环穿过四个宫：{ $cells }。数一数能填进去的数字。
pattern-sectors = 几行与几列相交于{ $cells }。数一数能填进去的数字。
pattern-sector = 它们可从{ $house }得到{ $digits }，各一次：目前共{ $total }个。
pattern-sectors-counted = 这涵盖了它们的全部候选数，所以{ $count }格恰好有{ $count }个数字。
pattern-sectors-locked = 每一个都不可少，所以这些区域里所数的数字不会在别处。
tag-target = 目标格
pattern-exocet-base = 基准格{ $cells }填{ $digits }中的两个。
pattern-exocet-lines = 沿{ $lines }追踪这些数字，目标格是{ $targets }。
pattern-exocet-digit = 如果{ $digit }在基准格里，{ $lines }仍然需要它，共{ $count }个。{ $room }所以某个目标格里有它。
pattern-exocet-room = 除目标格外，它在那里的位置只剩{ $covers }：最多{ $count }个。
pattern-exocet-no-room = 除目标格外，它在那里已没有位置。
pattern-exocet-targets = 基准格的两个数字占满两个目标格，所以每个目标格都是{ $digits }。
progress-trying = 正在尝试：{ $technique }…
progress-supposing = { $technique }：第{ $count }个假设…
