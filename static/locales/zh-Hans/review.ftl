label-review = 复盘
review-game = 复盘{ $name }
review-gone = 这一局没有保存在此浏览器中，无法复盘。
review-archived = 这一局太旧，无法复盘：只有最近完成的50局保留步骤。
review-unfinished = 解开这一局后才能复盘。
review-timeline = 对局进度
review-clock = { $time }/{ $whole }
review-move = 第{ $number }步，共{ $count }步
review-replay = 回放
review-pause = 暂停
review-previous = 上一个关键点
review-next = 下一个关键点
review-to-verdict = 该练什么
review-working = 正在回顾你的步骤…
review-count =
    { $count }次{ $cause ->
        [stall] 卡壳
        [mistake] 错误
        [guess] 猜测
       *[hint] 提示
    }
review-summary = 你有{ $moments }。逐个看看当时有什么可走。
review-clean = 干净的一局：没有卡壳、错误、猜测，也没用提示。
review-some-marked = 每类最多标出 { $count } 处。
review-untimed = 它保存时没有记录时间，所以不显示卡壳、提示和撤销的步骤。
review-cause =
    { $cause ->
        [stall] 卡壳
        [mistake] 错误
        [guess] 猜测
       *[hint] 提示
    }
review-stall = 下一个数字花了你{ $time }。
review-mistake = 你在{ $cell }填了{ $digit }，而那里应是{ $right }。
review-stood = 它在那里停留了{ $time }。
review-guess = 你在{ $cell }填的{ $digit }是对的，但没有简短的推理能得出它。
review-hint = 你在这里求助了。
review-was-open = 当时最简单的一步
review-practise = 练习：{ $technique }
review-one-thing = 值得练的一件事
review-because =
    { $count ->
        [1] 在最耽误你的那一刻
       *[other] 在卡住你的时刻中有{ $count }次
    }，出路是{ $technique }。做几道练习，就能更早看出它。
review-nothing = 没有什么卡住你
review-step-up = 你也许可以挑战下一个难度了。
