pattern-fins-aside = { $fins }をフィンとして脇に置き、ひとまず偽とする。
pattern-fins-ends =
    { $is-knot ->
        [yes] これは推論2と矛盾する。よって
       *[no] よって
    }、{ $ends }。さもなければ{ $fins ->
        [1] フィン
       *[other] フィンのどれか
    }が真。
pattern-fins-each = いずれにせよ、{ $denial }。
pattern-sk-loop = ペアの輪が4つのブロックを通る：{ $cells }。そこに入りうる数字を数える。
pattern-sectors = いくつかの行と列が{ $cells }で交わる。そこに入りうる数字を数える。
pattern-sector = { $house }からは{ $digits }を1回ずつ取れる。ここまで{ $total }個。
pattern-sectors-counted = これで候補はすべてなので、{ $count }マスに数字がちょうど{ $count }個。
pattern-sectors-locked = どれも必要なので、各ハウスで数えた数字は、そのハウスのほかの場所には入らない。
tag-target = ターゲット
pattern-exocet-base = ベース（{ $cells }）には、{ $digits }のうち2つが入る。
pattern-exocet-lines = その数字を{ $lines }に沿って追う。ターゲットは{ $targets }。
pattern-exocet-digit = { $digit }がベースに入るなら、{ $lines }にはまだ合計{ $count }個必要。{ $room }よってターゲットのどちらかに入る。
pattern-exocet-room = ターゲットを除くと、残る場所は{ $covers }だけで、最大{ $count }個。
pattern-exocet-no-room = ターゲットを除くと、場所は残っていない。
pattern-exocet-targets = ベースの2つの数字が両方のターゲットを埋めるので、どちらのターゲットも{ $digits }。
progress-trying = 試行中：{ $technique }…
progress-supposing = { $technique }：仮定{ $count }…
