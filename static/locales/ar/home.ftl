home-continue = تابع
home-play = العب
home-play-detail = على اللوحة لغز جاهز
home-play-new = ابدأ لعبة جديدة
home-today = ألغاز اليوم
home-streak =
    { $days ->
        [0] لا تتابع بعد
       *[other] { $days ->
            [1] يوم واحد
            [2] يومان
            [few] { $days } أيام
            [many] { $days } يومًا
           *[other] { $days } يوم
        }
    }
home-streak-name =
    { $days ->
        [0] لا تتابع بعد. حُلّ أي لغز لتبدأه.
       *[other] التتابع: { $days ->
            [1] يوم واحد
            [2] يومان
            [few] { $days } أيام
            [many] { $days } يومًا
           *[other] { $days } يوم
        }
    }
home-calendar = أيام أخرى
home-learn = تعلّم
home-learn-detail = من القواعد إلى الشبكات
home-bring = أحضر لغزًا
home-bring-detail = الصقه أو افتحه أو اكتبه
home-games-detail =
    { $count ->
        [0] لا ألعاب جارية
       *[other] الجارية: { $count }
    }
home-statistics-detail =
    { $count ->
        [0] لم تحل شيئًا بعد
       *[other] المحلولة: { $count }
    }
daily-grade =
    { $state ->
        [solved] { $grade }، محلول
        [begun] { $grade }، بدأته
       *[untouched] { $grade }
    }
daily-legend = لكل يوم لغز في كل مستوى، وهو نفسه للجميع.
daily-play-today = العب لغز اليوم: { $grade }
games-in-progress = الجارية
games-finished = المنتهية
games-none = لا ألعاب بعد. يُحفظ هنا كل لغز تفتحه.
games-solved-in = حُلّ في { $time }
games-by-solver = ملأه برنامج الحل
games-today = اليوم
games-yesterday = أمس
collections = الباقات
collection-title = باقة
collection-unnamed = ألغاز ملصقة
collection-progress = حُلّ { $solved } من { $count }
collection-next = العب اللغز { $number }
collection-forget = أزل هذه الباقة
collection-forgotten = أُزيلت الباقة. ألعابك من ألغازها محفوظة.
collection-gone = لم تعد هذه الباقة محفوظة في هذا المتصفح.
statistics-none = أكمل لغزًا لتظهر أوقاتك هنا.
statistics-legend = الألغاز التي أكملتها من بدايتها. لا يُحسب ما ملأه برنامج الحل، ولا ما أخذت تلميحات لمعظمه.
statistics-hints-in-best =
    تحقق أفضل وقت { $count ->
        [0] دون تلميحات
        [1] بتلميح واحد
        [2] بتلميحين
        [few] مع { $count } تلميحات
        [many] مع { $count } تلميحًا
       *[other] مع { $count } تلميح
    }.
statistics-plot-legend = كل نقطة حل واحد، وأحدثها على اليمين، والخط المتقطع وسيط أوقاتك.
statistics-longest-streak = أطول تتابع
statistics-no-grade = بلا مستوى
daily-day =
    { $state ->
        [solved] { $date }، محلول
        [begun] { $date }، بدأته
       *[untouched] { $date }
    }
label-previous-month = الشهر السابق
label-next-month = الشهر التالي
label-days = الأيام
games-unreadable = ألعاب أخرى تالفة أو من إصدار أحدث، محفوظة كما هي: { $count }.
games-undelete = تراجع عن حذف { $name }
games-delete = احذف { $name }
games-solved = محلول
games-filled = مُلئ { $percent }%، { $time }
games-solved-before = { $state }، حُلّ من قبل
games-head-start = { $state }، من رابط أو ملف
statistics-solved = المحلولة
statistics-chart = أحدث الأوقات: { $times }
label-show-more = اعرض المزيد
label-deleted = حُذفت
label-delete = احذف
label-not-begun = لم تبدأ
label-daily-puzzles = الألغاز اليومية
label-learn-and-practise = تعلّم وتدرّب
label-statistics = الإحصاءات
