advice-no-solution = لا حل لهذا اللغز: لا يمكن أن تصح كل معطياته معًا.
advice-solved = امتلأت كل الخلايا، وحُلّ اللغز.
advice-several-solutions = تتوقف الخطوات هنا لأن لهذا اللغز أكثر من حل. لإكماله عليك أن تختار.
advice-unknown-solutions = تتوقف الخطوات هنا، ولم يستطع برنامج الحل أن يعرف هل للغز حل واحد فقط.
advice-only-forcing = لا نمط ولا سلسلة متاحة هنا. يستطيع التلميح أن يجد خطوة بالافتراض.
advice-out-of-reach = لم يُعثر هنا على برهان قصير بما يكفي لعرضه. ما زال «حُلّ» قادرًا على إكمال اللغز.
advice-too-hard = لا تصل الأساليب المختارة إلى أبعد من هذا. الخطوة التالية تحتاج أسلوبًا أصعب.
advice-one-mistake = في اللوحة خطأ، ولا تُضمن أي خطوة قبل إزالته.
advice-several-mistakes = في اللوحة أكثر من خطأ، ولا تُضمن أي خطوة قبل إزالتها.
advice-check-boxes = راجع ما فعلته في { $boxes }.
advice-breaks-rule = الرقم { $digit } في { $place } يخالف قاعدة.
advice-wrong-digit = الرقم { $digit } في { $place } لا يتعارض مع شيء بعد، لكن لا يمكن إكمال اللغز به.
advice-wrong-digits = لا يمكن إكمال اللغز بالأرقام التي في { $cells }.
advice-wrong-strikes = ينقص من { $cells } مرشح ما زال لازمًا.
advice-take-back = يمكنك التراجع عن ذلك الآن.
advice-why-undecided = الأساليب المستخدمة لا تحسم ذلك في { $place }.
advice-why-goes-there = لا شيء يستبعد { $digit } في { $place }: هذه الخطوات تضعه هناك.
advice-why-ruled-out = لهذا لا يصح { $digit } في { $place }.
advice-why-settled = هذا يحسم الخلية في { $place }.
advice-why-given = الرقم { $digit } في { $place } من معطيات اللغز.
advice-why-entered = أنت من وضع { $digit } في { $place }. امسحه لترى ما يحسم تلك الخلية.
advice-why-already-out = سبق استبعاد { $digit } من { $place }.
advice-why-blocked = لا تحمل الخلية في { $place } الرقم { $digit }، لأن في { $house } الرقم { $digit } من قبل، في { $blocker }.
generate-size = تُصنع الألغاز من { $least }×{ $least } إلى { $most }×{ $most }، لا { $size }×{ $size }.
generate-only-jigsaw = شبكة { $size }×{ $size } بلا مربعات، فلا تُصنع إلا بمناطق غير منتظمة.
generate-no-boxes = شبكة { $size }×{ $size } بلا مربعات، والمناطق غير المنتظمة بهذا الحجم تُصنع من المربعات.
generate-needs-tier =
    تحتاج ألغاز مستوى «{ $grade }» إلى { $tier ->
        [singles] المفردات
        [subsets] التقاطعات والمجموعات
        [patterns] الأسماك والأجنحة وأنماط أخرى
        [chains] السلاسل والمجموعات شبه المقفلة
       *[forcing] السلاسل والشبكات القسرية
    }، وليس شيء منها بين الأساليب المختارة.
generate-none-found = لم يظهر لغز كهذا. اسمح بأساليب أكثر، أو اختر مستوى آخر.
generate-no-daily = لا لغز يوميًا في ذلك المستوى.
generate-daily-unrated = تعذر تقييم اللغز اليومي.
generate-too-hard =
    أسلوب «{ $technique }» أصعب من مستوى «{ $grade ->
        [beginner] مبتدئ
        [easy] سهل
        [medium] متوسط
        [hard] صعب
        [expert] خبير
        [master] محترف
       *[extreme] فائق
    }».
generate-no-practice = لم يظهر لغز من هذا النوع يحتاج إلى «{ $technique }».
generate-allow-more = اسمح بأساليب أكثر.
advice-distance =
    { $steps ->
        [1] خطوة واحدة هناك تكشف رقمًا.
       *[other] بينك وبين الرقم التالي { $steps ->
            [1] خطوة واحدة
            [2] خطوتان
            [few] { $steps } خطوات
           *[other] { $steps } خطوة
        }.
    }
advice-towards = الخطوة { $number } من { $count }، نحو { $place }.
