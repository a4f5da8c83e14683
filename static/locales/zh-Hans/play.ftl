advice-mistake = 一处错误
advice-where-to-look = 该看哪里
label-hint = 提示
label-why = 为什么？
label-all-steps = 所有步骤
label-walk-through = 逐步演示
advice-step-of = { $number }/{ $count }
advice-gives-digit = 可出数
advice-group = { $technique }（{ $count }）
advice-end-of-path = 演示到此结束。你的对局保持原样。
advice-choose-step = 这些现在都可用。选一个看看原因。
mode-digit = 数字
mode-corner = 角标
mode-centre = 中心
mode-colour = 颜色
mode-tint = 笔记颜色
mode-draw = 画线
theme-system = 自动
theme-light = 浅色
theme-dark = 深色
colour-name =
    { $colour ->
        [blue] 蓝色
        [orange] 橙色
        [green] 绿色
        [pink] 粉色
        [yellow] 黄色
       *[grey] 灰色
    }
grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] 对角线
        [jigsaw] 锯齿
       *[killer] 杀手
    }
caption-daily = 每日一题
caption-plain = 数独
label-previous-line = 上一条
label-next-line = 下一条
label-line = 第{ $number }条
label-fold = 收起
label-unfold = 展开
label-previous-step = 上一步
label-next-step = 下一步
label-list = 列表
board-name = 数独盘面
pad-key = { $symbol }，还剩{ $left }个
label-digit-pad = 数字键盘
ask-why-not = 为什么不是{ $symbol }？
label-close = 关闭
label-learn-this-technique = 学习这个技巧
label-more = 更多
label-what-settles-this-cell = 这一格如何确定？
label-apply = 应用
label-why-not = 为何不是
spoken-advice = { $title }。{ $text }
timer-name =
    { $time }，{ $is-paused ->
        [yes] 继续
       *[no] 暂停
    }
pad-colour = { $number }，{ $colour }
label-resume = 继续
label-paused = 已暂停
label-open-in-ninefold = 在Ninefold中打开
label-not-saved = 未保存
label-ninefold = Ninefold
label-zoom = 缩放
label-solve = 求解
label-new-game = 新游戏
label-home = 首页
label-menu = 菜单
offer-bring-games = 以前在Safari玩过？把对局带过来
offer-keep-games = 一周不来，Safari就会清除对局。留住它们
offer-unknown-rules = Ninefold不了解全部规则。阅读规则
label-play-another = 再来一道
label-play-it-again = 重玩此题
offer-introduction = 第一次玩数独？一分钟学会
offer-setters-text = 阅读作者的说明
label-strike = 划掉
label-kind-of-note = 笔记类型
label-note-colour = 笔记颜色
label-undo = 撤销
label-redo = 重做
label-erase = 擦除
label-notes = 笔记
label-tools = 工具
label-working = 思考中…
ending-name = 你的成绩
ending-time = 用时
ending-new-best = 个人最佳
ending-next = 下一道{ $grade }题
ending-next-in-collection = 下一题
label-share = 分享
result-solved =
    Ninefold，{ $puzzle }：我用{ $time }解开了，{ $hints ->
        [0] 未用提示
       *[other] 用了{ $hints }次提示
    }。
result-streak = 已经连续{ $days }天了。
result-copied =
    { $is-copied ->
        [yes] 成绩已复制，附有题目链接。
       *[no] 浏览器未能复制成绩。菜单里可以显示题目链接。
    }
aid-group = 辅助
aid-fill-notes = 填满笔记
aid-automatic = 自动笔记
aid-pairs = 双值格
aid-lit = 正在显示{ $symbol }
aid-sums = 求和
sums-choose-cell = 选一个框，或划过几个框。
sums-cage = { $sum } =
sums-how-to-cross-off = 点一下可划掉。
sums-cross-off = 划掉{ $digits }
sums-selection =
    所选：{ $sum }{ $cells ->
        [0] { "" }
       *[other] ，另有{ $cells }格
    }
spoken-lit =
    { $is-lit ->
        [yes] 正在显示{ $symbol }可填的位置。要填入它，请先选一个空格。
       *[no] 不再显示{ $symbol }。
    }
