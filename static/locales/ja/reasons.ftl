reason-dash = –
reason-or-else = 、または
reason-here = ここでは、{ $facts }。
reason-only-left = { $cell }の候補のうち、残るのは{ $digit }だけ。
phrase-are =
    { $cells ->
        [1] { $cells }は{ $digits }
       *[other] { $cells }はどれも{ $digits }
    }
reason-white-dot =
    白丸により、{ $cells }は{ $value ->
        [1] 連続する。
       *[other] 差が{ $value }。
    }
reason-black-dot = 黒丸により、{ $cells }の一方は他方の{ $value }倍。
reason-pair-sum = { $cells }の合計は{ $value }。
reason-sign = { $larger }は{ $smaller }より大きい。
reason-clones = { $cells }はクローンなので、同じ数字が入る。
reason-mirrored = { $cells }は回文の両端から同じ距離にあるので、同じ数字が入る。
reason-whisper-pair = { $cells }はウィスパー線で隣り合うので、差は{ $value }以上。
reason-only-pairs = 順不同で、{ $pairs }しかない。
reason-neither = { $from }に{ FORM($digits, "neg") }は入らないので、{ $to }にも入らない。
reason-no-partner = { $to }の{ $digits }と組める数字が、{ $from }にない。
reason-pair-gives = { $from }は{ $held }なので、{ $to }は{ $given }。
reason-pair-needs = { $to }が{ $lost }なら{ $from }は{ $needed }のはずだが、それは入らない。
reason-banned =
    { $cell }は{ $held }なので、{ $held ->
        [1] { "" }
        [2] どちらでも
       *[other] どれであっても
    }、そのような辺をはさんだ隣に{ $lost }は入らない。
reason-thermo-way =
    { $is-highest ->
        [yes] { $rule }の先端から球へ、数字は{ $is-slow ->
            [yes] 増えない。
           *[no] 減っていく。
        }
       *[no] { $rule }の球から先端へ、数字は{ $is-slow ->
            [yes] 減らない。
           *[no] 増えていく。
        }
    }
reason-thermo-run =
    { $cells }は、{ $is-highest ->
        [yes] 最大
       *[no] 最小
    }でも{ $digits }。
reason-whisper-middle = { $digits }と{ $value }以上離れた数字はない。
reason-whisper-only = { $digit }の隣には{ $neighbour }しか置けない
reason-whisper-flanked =
    { $count ->
        [1] 線の上で{ $cells }の両隣は互いに見えるので、両方をその数字にはできない。
       *[other] { $cells }はどれも互いに見える2マスにはさまれていて、その両方をその数字にはできない。
    }
reason-whisper-turns = 線で隣り合う数字の差は{ $value }以上なので、小さい数字（{ $low }）と大きい数字（{ $high }）が交互に並ぶ。
reason-whisper-known =
    { $cell }は{ $digits }で{ $is-low ->
        [yes] 小さい
       *[no] 大きい
    }側。これで線のすべてのマスの大小が決まる。
reason-renban = { $rule }の数字は、{ $length }個の連番になる。
reason-renban-repeat = { $rule }で数字は重複せず、すでに{ $digits }がある。
reason-renban-lacks = 線のどのマスにも{ FORM($digits, "neg") }は入らない
reason-renban-runs = よって連番は{ $runs }。
reason-renban-digits = よって連番に使えるのは{ $digits }だけ。
reason-renban-place = それには{ $digit }が必要で、入るのは{ $cell }だけ。
reason-quadruple-place =
    { $rule }の周りのマスには、まだ{ $count ->
        [1] { $digit }が必要で、入るのは{ $cells }だけ。
       *[other] { $digit }が{ $count }個必要で、入るのは{ $cells }だけ。
    }
reason-quadruple-full = { $rule }の周りのマスには、まだ{ $digits }が必要。入るのは{ $cells }だけなので、そこにほかの数字は入らない。
reason-quadruple-holds = { $rule }の周りのマスには{ $digit }が必要で、入るのは{ $cells }だけ。
reason-end-no-room =
    { $end }が{ $digits }だと、{ $other }に残るどの数字でも、{ $different ->
        [0] その余地がない。
        [1] 線の数字が入る余地がない。
       *[other] 線に必要な{ $different }種類の数字が入る余地がない。
    }
reason-ends-leave = { $one }、{ $other }。線に残るのは{ $digits }だけ。
reason-group-known =
    { $is-in ->
        [yes] { $cell }はグループ{ $group }の数字。線に沿って{ $period }の倍数だけ離れたマスも同じグループで、ほかのマスは違う。
       *[no] { $cell }に{ $group }は入らない。線に沿って{ $period }の倍数だけ離れたマスも同じグループなので、入らない。
    }
reason-group-home = { $cells }のうち、{ $group }が入るのは{ $home }だけ。
reason-index = { $pointer }の数字は、{ $first }から{ $last }へ数えて何番目に{ $sought }があるかを示す。
reason-index-closed = { $sought }は{ $cells }に入らないので、{ $pointer }に{ FORM($digits, "neg") }は入らない。
reason-index-itself = { $pointer }が{ $digits }だと、それが指すマスに{ $sought }を入れられない。
reason-index-points = { $pointer }は{ $held }なので、{ $sought }は{ $cells }に入る。
reason-index-misses = { $pointer }に{ FORM($places, "neg") }は入らないので、{ $sought }は{ $cells }に入らない。
reason-sandwich-lone = { $crusts }の間の合計は{ $sum }なので、間は1マスだけ。
reason-sandwich-empty = { $crusts }の間には何もないので、隣り合う。
reason-sandwich-ways = { $crusts }の間の合計は{ $sum }で、{ $ways }しかない。
reason-sandwich-lengths = { $crusts }の間の合計は{ $sum }で、{ $fewest }〜{ $most }マスが必要。
reason-sandwich-layouts = 各マスの候補から、{ $crusts }の位置は{ $layouts }しかない。
reason-sandwich-places = 各マスの候補から、{ $crusts }は{ $cells }のうち印の位置にしか入らない。
reason-sandwich-case =
    { $cases ->
        [1] よって、{ $filling }。
       *[other] ありうるのは、{ $filling }。
    }
reason-cells-make =
    { $count ->
        [0] ほかのマスは数えない
        [1] { $cells }は{ $sum }
       *[other] { $cells }の合計は{ $sum }
    }
reason-cells-are = { $cells }は{ $ways }
reason-outside-left =
    { $cases ->
        [1] その行や列の残りには、ほかの数字が入る。
       *[other] その行や列の残りにはほかの数字が入り、どれかの場合に合うものだけが残る。
    }
reason-x-sum = { $first }は、自分を含めて何マスの合計が{ $sum }になるかを示す。
reason-x-sum-counts = そこが{ $digits }だと、そのマス数では候補から{ $sum }を作れない。
reason-x-sum-case =
    { $cases ->
        [1] そこは{ $count }なので、{ $filling }。
       *[other] そこが{ $count }なら、{ $filling }。
    }
reason-skyscraper =
    { $seen ->
        [1] 見えるのはひとつだけなので、最初が最大。
       *[other] { $seen }個見えるためには、最初は{ $first }以下で、上限は1マスごとに1ずつ増える。
    }
reason-times = { $weight }×{ $term }
reason-equation-so = { $whole }、つまり{ $open }
reason-sum-stated =
    { $kind ->
        [arrow] { $rule }の数字の合計は丸の数字に等しい：{ $equation }。
        [zipper] { $rule }では、結び目から同じ距離のマスの合計が等しい：{ $equation }。
        [region-sum] { $rule }の合計は、どのブロックでも等しい：{ $equation }。
       *[other] { $rule }により、{ $equation }。
    }
reason-side-bound =
    { $side }は{ $is-most ->
        [yes] 最大で{ $worked }なので、{ $other }は{ $bound }以下。
       *[no] 最小で{ $worked }なので、{ $other }は{ $bound }以上。
    }
reason-rest-bound =
    { $rest }は{ $is-cap ->
        [yes] 最小で{ $worked }なので、{ $cell }は{ $bound }以下。
       *[no] 最大で{ $worked }なので、{ $cell }は{ $bound }以上。
    }
reason-each-bound =
    { $cells }については、ほかの{ $count }マスが{ $is-cap ->
        [yes] 最小で{ $worked }なので、{ $bound }以下。
       *[no] 最大で{ $worked }なので、{ $bound }以上。
    }
reason-spare =
    { $side }は{ $is-cap ->
        [yes] 最小
       *[no] 最大
    }で{ $worked }。{ $spare ->
        [0] 余裕はないので、どのマスもそこから動かせない。
       *[other] 余裕は{ $spare }だけで、消える候補はどれもそれを超える。
    }
reason-others-give = { $cells }の候補から、{ $cell }は{ $digits }になる。
reason-gap = { $cell }が{ $digit }だと{ $equation }が必要だが、ほかのマスでは作れない。
reason-houses-pattern = そこから印の合計を引く。
reason-houses-rest = すでにある数字を引くと、空きマスの合計は{ $whole } − { $placed } = { $rest }。
reason-joined-pattern = それらの合計を合わせて考える。
reason-leftover =
    { $is-joined ->
        [yes] 合わせると{ $equation }。
       *[no] 残るのは{ $equation }。
    }
reason-fillings =
    { $count ->
        [1] よって{ $cells }は{ $ways }しかない。
       *[other] 候補から、{ $cells }はこの順で{ $ways }しかない。
    }
reason-fillings-in-any-order = 候補から、{ $cells }は順不同で{ $ways }しかない。
reason-both = ひとつの埋め方が{ $rules }を満たす必要がある。
reason-no-filling =
    消える候補は、ほかのマスの候補と合わせても、{ $rules }を{ $count ->
        [1] 満たす
       *[other] 同時に満たす
    }埋め方にならない。
reason-each-holds = どの埋め方でも、{ $digit }は{ $cells }に入る。
reason-needs = 各マスの候補から、{ $rule }をどう埋めても{ $digit }は{ $cells }に入る。
reason-claimed = { $house }で{ $digit }が入るのは{ $cells }だけ。
reason-left-with = 消える候補は、そこに{ $digit }を置く{ $rule }のどの埋め方にも合わない。
reason-chain-pattern = ルールを通るチェーンがある。{ $claim }としたらどうなるか見てみよう。
reason-chain-first = もし{ FORM($claim, "if") }なら、{ $clause }。
reason-chain-back = これはチェーンの出発点の数字を否定する。よって{ $denial }。
reason-cause = { $gone }ので、
rule-forces = { $cause }{ $rule }により、{ $outcome }
rule-cannot-be-met = { $cause }{ $rule }を満たせない
