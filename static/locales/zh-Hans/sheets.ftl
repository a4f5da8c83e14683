keys-digit = 1–9
keys-digit-meaning = 填入数字。在大盘面上，其余用字母输入
keys-corner-note = Shift 1–9
keys-corner-note-meaning = 角标笔记
keys-centre-note = Ctrl 1–9
keys-centre-note-meaning = 中心笔记
keys-colour = Ctrl Shift 1–6
keys-colour-meaning = 颜色
keys-modes = Z X C V B
keys-modes-meaning = 数字、角标、中心、颜色或笔记颜色
keys-draw = N
keys-draw-meaning = 画链和线；再按换下一支笔
keys-next-mode = 空格
keys-next-mode-meaning = 切换到下一个模式
keys-move = ← ↑ → ↓
keys-move-meaning = 移动。按住Shift或Ctrl可多选
keys-row-ends = Home End
keys-row-ends-meaning = 行首或行尾
keys-select-all = Ctrl A
keys-select-all-meaning = 全选
keys-escape = Esc
keys-escape-meaning = 关闭提示，或取消选择
keys-erase = Delete
keys-erase-meaning = 擦除
keys-undo = Ctrl Z
keys-undo-meaning = 撤销
keys-redo = Ctrl Y
keys-redo-meaning = 重做
keys-hint = H /
keys-hint-meaning = 提示，再按看更多
keys-proceed = Enter
keys-proceed-meaning = 展开提示，最后应用
keys-turn = , .
keys-turn-meaning = 在链或演示中前后移动
keys-why = W
keys-why-meaning = 对所选格问“为什么？”
keys-read-out = R T S
keys-read-out-meaning = 朗读行、列或宫
keys-pause = P ?
keys-pause-meaning = 暂停，或打开本页
collection-puzzle = 第{ $number }题
collection-reading = { $name }：{ $label }
kind-and-clues = { $kind }，{ $clues }个已知数
collection-unreadable = 无法读取第{ $number }题：{ $cause }。
collection-stretch = { $first }–{ $last }，共{ $total }题
label-paste-puzzle-link = 粘贴题目或链接
label-open = 打开
label-choose-a-file = 选择文件
label-type-one-in = 手动输入
label-uses-own-symbols = 使用专用符号
open-own-symbols = 按顺序写出符号，例如九个字母
open-formats = 单行文本、盘面、候选数盘面、表格、其他应用的文件，以及f-puzzles、SudokuMaker和SudokuWiki的链接都能打开。SudokuPad的长链接也可以，短链接不行。你也可以直接粘贴或拖到盘面上。
label-earlier = 上一页
label-later = 下一页
collection-is-kept = 选一道来玩。此列表会保留在首页。
collection-ambiguous = 这有不止一种读法。最可能的排在最前。
label-this-puzzle = 这道题
label-my-position-with-notes = 我的局面，含笔记
label-the-link = 链接
label-copy = 复制
label-this-puzzle-large = 这道题，大幅
label-print-new-ones = 一页新题
label-copy-a-link = 复制链接
label-print = 打印
label-download = 下载
label-backups = 备份
label-download-a-backup = 下载备份
label-restore-a-backup = 恢复备份
games-kept-here = 对局只保存在此浏览器中。恢复备份会在此基础上添加。
games-kept-for-a-week = 七天不访问，Safari就会清除这些对局。主屏幕上的应用能保留它们，但一开始是空的：请在这里下载备份，再到那里恢复。
games-kept-apart = 此应用的对局与Safari分开保存。要带过来，请在那里下载备份，再到这里恢复。
label-best = 最佳
label-median = 中位数
label-hints = 提示
label-day-streak = 连续天数
difficulty-unknown-rules =
    Ninefold不了解这道题的全部规则。它不了解{ $unknown }。你可以玩，但没有提示{ $has-solution ->
        [yes] 。你的数字会与作者的答案核对。
       *[no] ，且只检查Ninefold所知的规则。
    }
difficulty-scales = 评分取最难的一步，工作量是所有步骤的总和。两者都是越高越难。
difficulty-uses = { $times }次
label-check = 检查
label-watch-the-solver = 观看求解器
label-set-a-checkpoint = 设存档点
label-back-to-the-checkpoint = 回到存档点
label-rewind = 回到第一处错误
label-restart = 重新开始
label-your-games = 我的对局
label-open-a-puzzle = 打开题目
label-share-or-print = 分享或打印
label-settings = 设置
label-keys-and-help = 按键与帮助
label-get-help = 求助
label-go-back = 回退
solve-warning = “求解”会填满整个盘面。“撤销”可以去掉答案，但这一局不再计入统计。
label-logic-only-up-to = 仅用逻辑，最高到
solve-logic-only = “仅用逻辑”只填该级别以内的技巧能得出的，然后停下。
difficulty-none = 没有难度：评级已停止，或它不是恰好一个解。
label-grade = 难度
label-explainer-rating = Explainer评分
label-effort = 工作量
label-techniques-needed = 所需技巧
label-edit-or-diagnose = 编辑或诊断
label-solve-this-puzzle = 要求解这道题吗？
label-choose-a-puzzle = 选择题目
label-share-export-or-print = 分享、导出或打印
label-reload = 刷新
label-dismiss = 关闭
label-stop = 停止
style-name =
    { $style ->
        [classic] 标准
        [killer] 杀手
        [jigsaw] 锯齿
        [diagonal] 对角线
        [variants] 变型
       *[sizes] 尺寸
    }
style-rules =
    { $style ->
        [classic] 每行、每列、每宫都填1到9。
        [killer] 每个虚线框的数字不重复，加起来等于它的和。
        [jigsaw] 用不规则的区域代替宫。
        [diagonal] 两条对角线上也各含所有数字。
        [variants] 线、点等等。
       *[sizes] 从一分钟到一整晚。
    }
new-game-needs =
    { $grade ->
        [beginner] 已知数多，总有容易的下一步。
        [easy] 扫描就够了：只需唯一数。
        [medium] 需要数对和区块。笔记会有帮助。
        [hard] 需要鱼、翼等结构。
        [expert] 需要一两条链。
        [master] 需要很多条链。
       *[extreme] 光靠链不够：需要强制推理。
    }
new-game-more = 组合规则，选择技巧
label-sort-of-puzzle = 题目类型
label-size = 尺寸
label-symmetric-clues = 已知数对称
new-game-killer-needs =
    { $grade ->
        [beginner] 给出一些数字，其余靠加法。
        [easy] 需要框组合和45法则。
        [medium] 还需要数对和区块。笔记会有帮助。
       *[hard] 需要对多格使用45法则，或用到结构。
    }
label-start = 开始
new-game-keeps-old = 你正在玩的对局会保存在“我的对局”里。
new-game-known-techniques = 新题只需要已开启的技巧。
label-automatic-candidates = 自动候选数
setting-candidates-detail = 显示每格能填的数字。此时笔记用来划掉候选数
label-digit-first = 先选数字
setting-digit-first-detail = 先选一个数字，再点要填的格子
label-letter-keys = 字母快捷键
setting-letter-keys-detail = 例如按H获得提示
setting-haptics = 振动
setting-haptics-detail = 填数时轻振，完成一处时更强
label-show-conflicts = 显示冲突
setting-conflicts-detail = 高亮有重复数字的行、列或宫
setting-wrong-digits = 立即显示错误的数字
setting-wrong-digits-detail = 即使没有任何冲突
setting-highlights = 高亮所在区域和相同数字
setting-places = 高亮数字还能填的位置
label-show-the-timer = 显示计时器
label-use-uniqueness = 使用唯一性
setting-uniqueness-detail = 提示可以利用题目只有一个解
label-theme = 主题
label-entry = 输入
label-board = 盘面
help-rules = 填满盘面，使每行、每列、每宫里每个数字各出现一次。
label-learn-rules-minute = 一分钟学会规则
help-pointer = 划过格子可多选。双击一格可填入它唯一的笔记。
label-licences = 许可证
