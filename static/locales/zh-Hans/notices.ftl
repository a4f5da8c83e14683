file-too-large = 大于{ $size } MB
file-unreadable = 浏览器无法读取
ask-stored-solution = “检查”会把你的数字与作者的答案比较。
ask-unknown-rules = Ninefold不了解这道题的全部规则，它的帮助可能有误。
edit-close-steps = 关闭这些步骤才能继续玩。
edit-given = 这是已知数，不能更改。
edit-choose-cell = 请先选一格。
edit-notes-full = 每个空格都已有笔记。
edit-restarted = 已回到开头。“撤销”可以找回进度。
edit-checkpoint-set = 已设存档点。试试你的想法，再从菜单返回。
edit-at-checkpoint = 已回到存档点。
edit-noted = 已记下：{ $conclusion }
share-leaves-out = 其中不含{ $things }。
spoken-mode = { $mode }模式。
job-stopped = 已停止。
game-forked = 另一个标签页用不同方式玩了这道题，“我的对局”里现在两份都有。
worker-missing = Ninefold有一部分未能加载。如果你在线，说明它已更新：请刷新。
game-gone = 已损坏，或已被另一个标签页删除
opened-with-remark = { $label }。
open-refused =
    无法打开{ $what ->
        [game] 该对局
        [file] 该文件
        [link] 该链接
        [backup] 该备份
       *[import] { "" }
    }：{ $cause }。你的对局保持原样。
opened-beside-own = 这个局面是单独的一局。你原来的对局原样保存在“我的对局”里。
engine-restarted = 引擎出错，已重新启动。你的对局没事：请再试一次。
logic-filled = 用逻辑填了{ $cells }格。
check-rewound = 已回到你第一处错误（{ $place }）之前。
board-solved = 已解开。
board-solved-with-head-start = 已从中途的局面解开。
board-won =
    用时{ $time }，{ $hints ->
        [0] 未用提示
       *[other] 用了{ $hints }次提示
    }。真棒！
board-full-with-clash = 所有格子都已填满，但有数字冲突。
board-full-unlike-stored = 所有格子都已填满，但与作者的答案不同。“检查”会告诉你有几处不同。
board-full-with-unknown-rules = 所有格子都已填满，没有违反Ninefold所知的规则。
ask-choose-cell = 选一格来提问。
ask-about-cell = 询问{ $place }。
ask-more-combinations = 等
ask-cage-combinations = 它所在的框可以用{ $ways }凑成{ $sum }。
ask-can-it-be = { $cell }能是{ $digit }吗？
ask-what-goes-in = { $cell }填什么？
ask-steps-will-tell = { $steps }步即可知道。
solve-unique = 已解开。“撤销”可以去掉答案。
solve-multiple = 不止一个解，这是其中之一。
solve-none = 这道题无解：已知数不可能全都正确。
solve-none-with-entries = 题目有解，但按你填的数字无解。“提示”可以找出错误。
solve-unknown = 求解器未能判断这道题是否有解，已放弃。
check-missing-notes = 你的数字都对，但笔记里少了一个需要的候选数。“提示”会指出位置。
check-no-mistakes = 目前没有错误。
check-mistakes = 有{ $count }处错误。“提示”会指出位置，菜单可以带你回到第一处。
check-multiple = 这道题不止一个解，所以没有绝对错误的数字。“提示”能找出死路。
backup-nothing-new = 该备份里没有这里还没有的步骤。
backup-gained = 从备份导入了{ $gained }局。
backup-forked = 有{ $forked }局在这里玩法不同，两份都已保留。
backup-unreadable = 其中还有{ $unreadable }局是此版本无法读取的，已另行保留。
share-loses-colours = 你的颜色
share-downloaded = 已下载为{ $name }。
share-loses-strokes = 你画的链和线
share-copied = 链接已复制。
share-link-ready = 链接已生成：按“复制”，或选中它。
unsaved-in-list = 未保存：存储空间已满或被禁用。请下载备份，或删除一局。
unsaved-in-frame = 此浏览器不允许在这里保存对局。你可以继续玩。
unsaved-game = 无法保存对局：存储空间已满或被禁用。按“未保存”来留住它。
backup-is-none = 这不是Ninefold备份，备份是名如ninefold-backup.txt的文件
backup-cut-short = 内容不完整
backup-from-later = 它来自更新版本的Ninefold，或第一行已损坏
backup-line-damaged = 第{ $line }行已损坏
