advice-no-solution = 这道题无解：已知数不可能全都正确。
advice-solved = 所有格子都已填满，题目已解开。
advice-several-solutions = 步骤到此为止，因为这道题不止一个解。要填完只能自己选。
advice-unknown-solutions = 步骤到此为止，求解器无法判断这道题是否只有一个解。
advice-only-forcing = 这里没有可用的结构或链。“提示”可以找到用假设的一步。
advice-out-of-reach = 这里没有找到短到可以展示的证明。“求解”仍能完成这道题。
advice-too-hard = 所选技巧只能走到这里。下一步需要更难的技巧。
advice-one-mistake = 盘面上有一处错误，改正之前每一步都不可靠。
advice-several-mistakes = 盘面上有多处错误，改正之前每一步都不可靠。
advice-check-boxes = 检查一下你在{ $boxes }填的内容。
advice-breaks-rule = { $place }的{ $digit }违反了规则。
advice-wrong-digit = { $place }的{ $digit }暂时没有冲突，但有它就无法完成这道题。
advice-wrong-digits = 有{ $cells }的数字在，就无法完成这道题。
advice-wrong-strikes = { $cells }缺少一个仍然需要的候选数。
advice-take-back = 现在可以撤回。
advice-why-undecided = 所用技巧无法就{ $place }得出这个结论。
advice-why-goes-there = 没有什么能排除{ $place }的{ $digit }：这些步骤正好把它填在那里。
advice-why-ruled-out = 所以{ $digit }不能填在{ $place }。
advice-why-settled = 这就确定了{ $place }。
advice-why-given = { $place }的{ $digit }是题目给的。
advice-why-entered = { $place }的{ $digit }是你填的。擦掉它，就能看到这一格如何确定。
advice-why-already-out = { $place }的{ $digit }已经被排除。
advice-why-blocked = { $place }不能是{ $digit }，因为{ $house }已经有{ $digit }，在{ $blocker }。
generate-size = 可生成的题目从{ $least }×{ $least }到{ $most }×{ $most }，不含{ $size }×{ $size }。
generate-only-jigsaw = { $size }×{ $size }的盘面没有宫，只能生成锯齿数独。
generate-no-boxes = { $size }×{ $size }的盘面没有宫，而这么大的锯齿数独要由宫变形而来。
generate-needs-tier =
    “{ $grade }”题需要{ $tier ->
        [singles] 唯一数
        [subsets] 区块和数组
        [patterns] 鱼、翼等结构
        [chains] 链和待定数组
       *[forcing] 强制链和强制网
    }，但所选技巧里都没有。
generate-none-found = 没有找到这样的题。请允许更多技巧，或换个难度。
generate-no-daily = 这个难度没有每日一题。
generate-daily-unrated = 无法评定每日一题的难度。
generate-too-hard =
    “{ $technique }”对{ $grade ->
        [beginner] 入门
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
        [master] 大师
       *[extreme] 极难
    }级来说太难。
generate-no-practice = 没有找到需要“{ $technique }”的这类题。
generate-allow-more = 请允许更多技巧。
advice-distance =
    { $steps ->
        [1] 在那里走一步就能出数。
       *[other] 离下一个数字还有{ $steps }步。
    }
advice-towards = 第{ $number }步，共{ $count }步，目标是{ $place }。
