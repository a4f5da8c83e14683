home-continue = 继续
home-play = 开始
home-play-detail = 盘面上已有一道题
home-play-new = 开始新游戏
home-today = 今日题目
home-streak =
    { $days ->
        [0] 暂无连胜
       *[other] { $days }天
    }
home-streak-name =
    { $days ->
        [0] 暂无连胜。解开任何一道题即可开始。
       *[other] 已连续{ $days }天
    }
home-calendar = 其他日期
home-learn = 学习
home-learn-detail = 从规则到强制网
home-bring = 自带题目
home-bring-detail = 粘贴、打开或输入
home-games-detail =
    { $count ->
        [0] 没有进行中的
       *[other] { $count }局进行中
    }
home-statistics-detail =
    { $count ->
        [0] 尚未解开
       *[other] 已解开{ $count }道
    }
daily-grade =
    { $state ->
        [solved] { $grade }，已解开
        [begun] { $grade }，已开始
       *[untouched] { $grade }
    }
daily-legend = 每天每个难度各有一道题，人人相同。
daily-play-today = 玩今天的{ $grade }题
games-in-progress = 进行中
games-finished = 已完成
games-none = 还没有对局。你打开的每道题都会保存在这里。
games-solved-in = 用时{ $time }
games-by-solver = 由求解器填完
games-today = 今天
games-yesterday = 昨天
collections = 题集
collection-title = 题集
collection-unnamed = 粘贴的题目
collection-progress = 已解开{ $solved }/{ $count }
collection-next = 玩第{ $number }题
collection-forget = 移除此题集
collection-forgotten = 题集已移除。你玩过的对局仍然保留。
collection-gone = 此浏览器中已没有这个题集。
statistics-none = 完成一道题，你的用时就会显示在这里。
statistics-legend = 你从头完成的题目。由求解器填完的，或大部分靠提示的，不计入。
statistics-hints-in-best = 最佳用时的那局用了{ $count }次提示。
statistics-plot-legend = 每个点是一次解题，最右边是最近的，虚线是你的中位数。
statistics-longest-streak = 最长连胜
statistics-no-grade = 未评级
daily-day =
    { $state ->
        [solved] { $date }，已解开
        [begun] { $date }，已开始
       *[untouched] { $date }
    }
label-previous-month = 上个月
label-next-month = 下个月
label-days = 日期
games-unreadable = 另有{ $count }局已损坏或来自更新的版本，已原样保留。
games-undelete = 撤销删除{ $name }
games-delete = 删除{ $name }
games-solved = 已解开
games-filled = 已填{ $percent }%，{ $time }
games-solved-before = { $state }，以前解开过
games-head-start = { $state }，来自链接或文件
statistics-solved = 已解开
statistics-chart = 最近用时：{ $times }
label-show-more = 显示更多
label-deleted = 已删除
label-delete = 删除
label-not-begun = 未开始
label-daily-puzzles = 每日一题
label-learn-and-practise = 学习与练习
label-statistics = 统计
