editor-opening = 按阅读顺序输入已知数。空格键、0或“跳过”会留空一格。
editor-checking = 检查中…
editor-unique = 恰好有一个解。
editor-unknown = 求解器未能及时判断有几个解。
editor-rules-unmet = 无解：无论已知数是什么，规则都无法满足。
editor-none = 无解。高亮的已知数不能同时成立：{ $cells }。
editor-multiple =
    不止一个解：{ $counted-all ->
        [yes] { $count }个
       *[no] 至少{ $count }个
    }。
editor-differing = 它们在高亮的格子里不同。
editor-add-clues = 添加{ $count }个已知数使解唯一
editor-typo = 可能是输错了：下面每种改法都只留下一个解。
editor-change-clue = 把{ $cell }的{ $digit }改为{ $other }
editor-move-clue = 把{ $cell }的{ $digit }移到{ $other }
appraisal-clues = { $count }个已知数
appraisal-symmetry =
    { $kind ->
        [quarter] 90度旋转对称
        [half] 中心对称
        [mirror] 轴对称
        [diagonal] 对角线对称
       *[none] 不对称
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = 需要：{ $techniques }。
appraisal-minimal = 每个已知数都不可少。
appraisal-spare =
    去掉{ $count ->
        [1] 高亮的已知数
       *[other] { $count }个高亮已知数中的任何一个
    }，仍然只有一个解。
appraisal-unsure = 求解器未能判断每个已知数。
label-find-spare-clues = 查找多余的已知数
label-grade-it = 评定难度
label-title = 标题
label-author = 作者
label-title-and-author = 标题和作者
editor-tool = 绘制内容
editor-tool-clues = 已知数
editor-tool-cages = 虚线框
editor-tool-regions = 分宫
editor-link-refused = 浏览器未能复制链接。开始玩这道题，菜单里可以显示链接。
editor-choose-cell = 请先选一格再修改。
editor-impossible = 不能这样：{ $cause }。
editor-region-size = 一宫应有{ $size }格，现在选了{ $count }格。
editor-cage-size = 一个框应有1到{ $size }格，现在选了{ $count }格。
editor-cage-sum = 这些格子的和应是{ $least }到{ $most }之间的数。
introduction-row = 每一行里1、2、3、4各出现一次。最上面一行缺哪个数字？
introduction-column = 对。每一列里它们也各出现一次。这一列缺哪个数字？
introduction-box = 很好。粗线围成的每一宫也是如此。这一宫缺3和4，但所选格子所在的列已经有4了。
introduction-finish-box = 就是这样想：排除不可能的。现在填完这一宫吧。
introduction-solved = 解开了！完整的数独也是一样，只是用1到9。卡住的时候，“提示”会告诉你下一步为什么是对的。
introduction-clash = 数字重复了，所以冲突亮了起来。换一个试试。
introduction-stuck = 暂时没有冲突，但描边的格子现在无数可填。在这里换个数字试试。
introduction-rest = 规则就这些。填完剩下的吧：只有一种填法，也从不需要猜。
lesson-making = 正在出题…
engine-failed = 引擎出错。请刷新页面重试。
drill-find-placement = 找找看。先选格子，再选要填的数字。
drill-find-removal = 找找看。先选一格，再选它能删除的候选数。
drill-no-candidate = 不太对：{ $digit }不是{ $cell }的候选数。
drill-filled = 不太对：{ $cell }已经填好了。
drill-ruled-out = 不太对：{ $rival }的{ $digit }已经把它从{ $cell }排除了。
drill-other-reason = { $cell }确实填{ $digit }，但用的是别的技巧。请找本课的这一个。
drill-not-placed = 不太对：{ $cell }还可能是{ $others }。它的行、列、宫里，{ $digit }都另有位置。
drill-out-of-reach = 不太对：这个结构确实能删{ $digit }，但不是在{ $cell }。
drill-not-removed = 不太对：这里没有能删{ $digit }的这种结构。换个数字试试。
drill-given-up = 这是一个答案。
drill-right-at-last = 对了。只有前两次答对才算，再来一题吧。
drill-filter = 显示
drill-filter-digit = 显示{ $digit }
drill-right-with-answer = 对了。下一题试着不看答案。
drill-right = 对了！
print-too-many = 题目超过{ $most }道
print-no-solution = 这道题不是恰好一个解，所以不打印答案。
option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = k{ $cage }累计
option-combination-in-words = 用{ $digits }填框{ $cage }
option-absence-in-words = 框{ $cage }不填{ $digit }
option-tally-in-words = 框{ $cage }累计的下一步
constraint-digit-in = { $group }的{ $digit }
constraint-cell = { $cell }需要一个数字
constraint-house = { $house }需要一个{ $digit }
constraint-cage-digit = 框{ $cage }要么含{ $digit }，要么不含
constraint-cage-sum = 框{ $cage }之和必须是{ $sum }
constraint-cage-distinct = 框{ $cage }的数字必须互不相同
replay-group = { $kind }{ $number }
replay-validator-with-cages = 校验器为{ $houses }个区域和每个框各保存一个集合。已在集合里的数字就是冲突，凑不成的和也是。
replay-validator = 校验器为{ $houses }个区域各保存一个集合。已在集合里的数字就是冲突。
replay-reduction =
    化简先给每个空格{ $has-limits ->
        [yes] 题目允许的数字
       *[no] 全部候选数
    }，再反复扫描{ $has-cages ->
        [yes] 各区域和框
       *[no] 各区域
    }，直到没有变化。
replay-narrowing = 在{ $group }，已确定的数字和只剩一个位置的数字排除了{ $removed }个候选数。
replay-matrix = 剩下的是一个矩阵：{ $options }个选项各占一行，{ $constraints }个约束各占一列。X算法要选出恰好覆盖每列一次的行。
replay-set-repeats = { $group }的集合加入{ $digits }，其中一个出现了两次。
replay-set-with-sum =
    { $group }的集合{ $digits ->
        [0] 仍为空
       *[other] 加入{ $digits }
    }，{ $is-broken ->
        [yes] 因而不能
       *[no] 可以
    }凑成{ $sum }。
replay-set =
    { $group }的集合{ $digits ->
        [0] 仍为空
       *[other] 加入{ $digits }，各一次
    }。
replay-dead-end = 死路：{ $need }，却已没有选项。
replay-forced = 最紧的约束是{ $need }。它只有一个选项。
replay-guess = 算上以往的死路，最紧的约束是{ $need }。它有{ $options }个选项，所以搜索只能猜。
replay-cover = 尝试{ $option }。这覆盖了它的各列，并从矩阵中去掉{ $rivals }个冲突的行。
replay-back-up = 回溯：撤销尝试{ $option }以来的一切，并排除它。
replay-solution = 每一列都已覆盖，所以这是一个解。搜索继续，看是否还有别的解。
replay-end-clash = 已知数在{ $group }冲突，所以无解。
replay-end-impossible = 现在{ $group }无法填满，所以无解。
replay-too-long = 其余部分太长，无法显示。
replay-sequel-unique = 求解器继续，恰好找到一个解，如图所示。
replay-sequel-multiple = 求解器继续，找到不止一个解。这是其中之一。
replay-sequel-none = 求解器继续，发现无解。
replay-sequel-unknown = 求解器继续，但几秒内仍无法判断有几个解。
replay-end-barred = 题目不允许它的某个已知数，所以无解。
replay-end-reduced = 仅靠化简就找到了唯一解。关闭化简，可以看X算法如何工作。
replay-end-none = 每个分支都是死路，所以无解。
replay-end-unique = 没有剩余分支，所以题目恰好有一个解。
replay-end-multiple = 搜索找到了第二个解，所以题目不止一个解。
route-no-technique = 没有指明技巧
route-no-screen = 没有指明Ninefold的页面
label-rules-minute = 一分钟学会规则
label-type-in-a-puzzle = 输入题目
watch-matrix = 矩阵：{ $rows }行{ $columns }列
watch-tree-root = 开始
watch-branches = 目前有{ $count }个分支
label-reduction = 化简
watch-reduction-houses = 已确定的数字从其区域的其他格中去掉。在区域里只剩一个位置的数字就确定在那里。格子是共用的，所以每个区域都会把消息传给下一个。
watch-reduction-cages = 已确定的数字也从其框的其余部分去掉。求和留给X算法。
label-the-sets = 集合
label-the-search-tree = 搜索树
editor-unsaved = 存储空间已满或被禁用，无法保存草稿。把本页加入书签即可留住它。
label-sum = 和
label-make-a-cage = 建框
label-falling-diagonal = 主对角线
label-rising-diagonal = 副对角线
editor-how-to-select =
    { $count ->
        [0] 点选或划过格子，也可用Shift加方向键。
       *[other] 已选{ $count }格。
    }
label-remove-cage = 删除框
label-make-a-region = 建宫
label-back-to-boxes = 恢复标准宫
label-skip = 跳过
label-clear = 清空
editor-resumed = 这是你上次的草稿。“清空”可另起一份。
label-play-or-solve-it = 开始玩或求解
label-size-and-rules = 尺寸和规则
label-earlier-drafts = 以前的草稿
lesson-progress = 答对{ $done }/{ $needed }
lesson-learnt = 已学会：答对{ $done }题
label-next-drill = 下一题
label-from-the-start = 从头开始
label-from-that-step = 从那一步开始
label-play-puzzle-needs = 玩一道用到它的题
label-part-of-the-lesson = 课程部分
label-worked-example = 例题
label-drills = 练习
lessons-drills = 练习{ $done }/{ $needed }
label-learnt = 已学会
label-learn-next = 接下来学
studio-bad-link = 无法打开该链接：{ $cause }。
studio-title = { $title } · Ninefold
label-not-found = 未找到
label-lessons = 课程
label-play = 游戏
print-caption = { $number }. { $grade }
print-count = 每页{ $number }道
print-kind = 新题是{ $kind }，即“新游戏”中所选的。
print-last-sheet = 你上次打印的那一份，附答案
label-how-many = 数量
print-with-solutions = 答案另起一页
label-making-the-puzzles = 正在出题…
label-solutions = 答案
label-learn-techniques = 学习技巧
watch-pause = 暂停
watch-play = 播放
watch-speed = 速度{ $speed }×
label-try-a-4-4 = 试试4×4
label-try-hard-9-9 = 试试困难的9×9
label-solving = 求解中…
label-back = 后退
label-step = 前进
label-validator = 校验器
label-algorithm-x = X算法
label-verdict = 结论
label-event = 事件
label-phase = 阶段
label-playback = 播放控制
label-reduce-first = 先化简
watch-without-reduction = 关闭后，全部由X算法完成
