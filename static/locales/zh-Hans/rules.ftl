anti-king-name = 无缘规则
anti-king-meaning = 对角相接的格子数字不同。
anti-knight-name = 无马规则
anti-knight-meaning = 相隔一个马步的格子数字不同。
arrow-name = 从{ $first }到{ $last }的箭头
arrow-meaning =
    箭头上的数字之和等于{ $bulb ->
        [1] 圆圈里的数字。
       *[other] 椭圆里的数，从左或从上读起。
    }
between-name = 从{ $first }到{ $last }的区间线
between-meaning = 两个圆圈之间连线上的数字，严格介于两个圆圈的数字之间。
clone-name = { $first }在{ $last }的克隆
clone-meaning = 克隆图形中对应的格子数字相同。
difference-name = { $first }和{ $second }之间的白点
difference-meaning =
    { $value ->
        [1] 白点相连的数字是连续的。
       *[other] 标有{ $value }的白点相连的数字相差{ $value }。
    }
digits-name =
    { $cell }的{ $parity ->
        [odd] 奇数圆
        [even] 偶数方块
       *[mixed] 数字列表
    }
digits-meaning =
    { $parity ->
        [odd] 灰色圆里是奇数。
        [even] 灰色方块里是偶数。
       *[mixed] 标有{ $digits }的格子填其中之一。
    }
disjoint-name = 同位规则
disjoint-meaning = 同一数字不会出现在两个宫的相同位置。
entropic-name =
    { $cell }处的{ $form ->
        [parity] 奇偶线
        [modular] 同余线
       *[entropic] 熵线
    }
entropic-meaning =
    { $form ->
        [parity] 红线上奇数和偶数交替。
        [modular] 青色线上任意连续{ $count }格，从{ $groups }各组中各取一个数字。
       *[entropic] 桃色线上任意连续{ $count }格，从{ $groups }各组中各取一个数字。
    }
greater-name =
    { $others ->
        [1] { $cell }和{ $other }之间的不等号
       *[other] { $cell }的最大格
    }
greater-meaning = 符号朝外的灰格，大于符号所指的每个邻格。
less-name =
    { $others ->
        [1] { $cell }和{ $other }之间的不等号
       *[other] { $cell }的最小格
    }
less-meaning = 符号朝内的灰格，小于符号那一侧的每个邻格。
sign-meaning = 两格之间的不等号，尖端指向较小的数字。
index-name =
    { $form ->
        [cells] { $cell }的索引格
       *[room] { $cell }旁的房间号#{ $value }
    }
index-meaning =
    { $form ->
        [cells] { $pointer }的数字表示从{ $first }数到{ $last }时，{ $value }在第几位。
        [row] 红格里的数字表示：与红格列号相同的数字，在本行的第几列。
        [column] 蓝格里的数字表示：与蓝格行号相同的数字，在本列的第几行。
       *[room] 带#的提示数旁的第一个数字表示：从这一侧数，提示数在第几格。
    }
lockout-name = 从{ $first }到{ $last }的区间外线
lockout-meaning = 线两端的菱形至少相差{ $value }，线上的每个数字都比两者小，或比两者大。
negative-name =
    禁止{ $of ->
        [difference] 差
        [ratio] 比
       *[sum] 和
    }为{ $value }的规则
negative-meaning =
    有公共边的两格，{ $of ->
        [difference] 差不能是{ $value }。
        [ratio] 一个不能是另一个的{ $value }倍。
       *[sum] 和不能是{ $value }。
    }
negative-unmarked-meaning =
    公共边上没有标记的两格，{ $of ->
        [difference] 差不能是{ $value }。
        [ratio] 一个不能是另一个的{ $value }倍。
       *[sum] 和不能是{ $value }。
    }
palindrome-name = { $cell }处的回文线
palindrome-meaning = 两端带横杠的灰线，从哪一端读都一样。
quadruple-name = { $cell }旁写着{ $digits }的圆圈
quadruple-meaning = 圆圈里的每个数字，都要填在圆圈所接触的某一格里。
ratio-name = { $first }和{ $second }之间的黑点
ratio-meaning =
    { $value ->
        [2] 黑点相连的两个数字，一个是另一个的两倍。
       *[other] 标有{ $value }的黑点相连的两个数字，一个是另一个的{ $value }倍。
    }
region-name =
    { $is-diagonal ->
        [yes] 经过{ $cell }的对角线
       *[no] { $cell }处的阴影区域
    }
region-meaning =
    { $is-diagonal ->
        [yes] 标出的对角线上每个数字各出现一次。
       *[no] 阴影区域里每个数字各出现一次。
    }
region-sum-name = { $cell }处的等和线
region-sum-meaning = 宫的边界把蓝线分成几段，各段之和相同。
renban-name = { $cell }处的连续线
renban-meaning = 紫线上的数字互不相同，且是一串连续的数，顺序不限。
rule-line =
    { $is-row ->
        [yes] 第{ $number }行
       *[no] 第{ $number }列
    }
sandwich-name = { $line }和为{ $value }的三明治
sandwich-meaning = 盘面外不带框的数，是该行或列中1和{ $highest }之间的数字之和。
skyscraper-name = { $cell }旁的摩天楼提示数{ $value }
skyscraper-meaning = 盘面外方框里的数，是从这一侧看去，比前面所有数字都大的数字的个数。
sum-name =
    { $form ->
        [v] { $first }和{ $last }之间的V
        [x] { $first }和{ $last }之间的X
        [diagonal] 从{ $first }起和为{ $value }的斜线
       *[cells] { $first }处的和{ $value }
    }
sum-meaning =
    { $form ->
        [v] V相连的数字之和为5。
        [x] X相连的数字之和为10。
        [edge] { $value }相连的数字之和为{ $value }。
        [diagonal] 盘面外带小箭头的数，是箭头所指斜线上的数字之和。那里的数字可以重复。
       *[cells] 虚线上的数字之和等于起点的数，可以重复。
    }
thermo-name = { $cell }处的温度计
thermo-meaning = 温度计上的数字从球部起递增。
thermo-slow-meaning = 细温度计上的数字从球部起不会减小。
whisper-name = { $cell }处的耳语线
whisper-meaning = 耳语线上相邻的数字至少相差{ $value }。
x-sum-name = { $cell }旁的前X数和{ $value }
x-sum-meaning = 盘面外圆圈里的数，是从这一侧起前X个数字之和，X就是其中第一个数字。
zipper-name = { $cell }处的拉链线
zipper-meaning = 在淡紫色线上，与中点等距的两个数字之和总是相同；如果中点上有数字，和就等于它。
family-rule = 规则
technique-listed-digits = 奇数、偶数和指定数字
technique-rule-pair = 关联的两格
technique-thermo-room = 温度计的余地
technique-rule-sum = 最小与最大
technique-whisper-gap = 耳语线的差
technique-renban-run = 连续线的数串
technique-quadruple-digits = 圆圈里的数字
technique-line-ends = 线的两端
technique-line-groups = 轮流的分组
technique-index-place = 索引
technique-outside-clue = 盘外提示数
technique-rule-pointing = 规则区块
technique-rule-fillings = 填法很少
technique-rule-claiming = 规则内的区块
technique-house-sum = 行与宫的和
technique-joined-sums = 合并求和
technique-rule-candidates = 没有填法
technique-two-rules = 两条规则并用
technique-rule-chain = 穿过规则的链
phrase-peers-set = 因{ $rule }而互不相同的一组格子
phrase-kind-place = 组
phrase-place-in-boxes = 各宫第{ $number }格组成的组
rule-in-json = 规则{ $number }：{ $cause }
rule-without-kind = 没有给出“kind”
rule-field-missing = “{ $kind }”需要“{ $field }”
rule-field-wrong = “{ $field }”须为{ $wanted }
rule-wants-flag = true或false
rule-wants-number = 范围内的整数
rule-wants-digits = 数字列表
rule-wants-groups = 把数字1到{ $size }分完的几个列表
rule-wants-pairs = 格子对的列表
rule-cell-unknown = “{ $name }”不是{ $size }×{ $size }盘面的格子
offer-listed-rules = 阅读这道题的规则
rule-lesson = 如何运用这条规则
spoken-rule = { $rule }的第{ $number }格
replay-rule-slack = 不取因{ $rule }而互斥的某些候选数
replay-rule-need = { $rule }最多允许某些候选数中的一个
replay-rule-checked =
    按这些已知数，{ $rule }{ $is-broken ->
        [yes] 无法满足。
       *[no] 仍可满足。
    }
generate-no-rules = 不能指定“{ $technique }”。请指定用到它的变型。
generate-listed-size = 带线、点等规则的题，最大可生成{ $most }×{ $most }。
generate-no-windows = { $size }×{ $size }的盘面放不下窗口数独的窗口：请选4或9。
label-rules = 规则
label-variant = 变型
daily-variant = 变型：{ $name }
variant-name =
    { $variant ->
        [thermo] 温度计
        [arrow] 箭头
        [kropki] 黑白点
        [xv] XV
        [whisper] 耳语线
        [renban] 连续线
        [sandwich] 三明治
        [anti-knight] 无马
       *[windoku] 窗口
    }
kind-listed =
    { $variant ->
        [thermo] 温度计
        [arrow] 箭头
        [kropki] 黑白点
        [xv] XV
        [whisper] 耳语线
        [renban] 连续线
        [sandwich] 三明治
        [anti-knight] 无马
        [windoku] 窗口
       *[other] 变型
    }
variant-rules =
    { $variant ->
        [thermo] 温度计上的数字从球部起递增。
        [arrow] 箭头上的数字之和等于圆圈。
        [kropki] 白点连接连续的数字，黑点连接一个数字和它的两倍。
        [xv] X两侧之和为10，V两侧之和为5。
        [whisper] 绿线上相邻的数字至少相差5。
        [renban] 紫线上是一串连续的数，顺序不限。
        [sandwich] 盘面外的数是1和9之间的数字之和。
        [anti-knight] 相隔一个马步的格子数字不同。
       *[windoku] 四个阴影窗口里也各含所有数字。
    }
new-game-variant-needs =
    { $grade ->
        [easy] 唯一数，以及每个条件本身给出的信息。
        [medium] 还有数对、三数组，以及条件中必含的数字。
       *[hard] 还有整行整宫的和，或鱼和翼。
    }
