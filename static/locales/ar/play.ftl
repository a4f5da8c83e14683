advice-mistake = خطأ
advice-where-to-look = أين تنظر
label-hint = تلميح
label-why = لماذا؟
label-all-steps = كل الخطوات
label-walk-through = خطوة بخطوة
advice-step-of = { $number } من { $count }
advice-gives-digit = تعطي رقمًا
advice-group = { $technique }‏ ({ $count })
advice-end-of-path = هذه نهاية المسار. لعبتك كما تركتها.
advice-choose-step = كل هذه متاحة الآن. اختر واحدة لترى السبب.
mode-digit = رقم
mode-corner = زاوية
mode-centre = وسط
mode-colour = لون
mode-tint = لون ملاحظة
mode-draw = رسم
theme-system = تلقائي
theme-light = فاتح
theme-dark = داكن
colour-name =
    { $colour ->
        [blue] أزرق
        [orange] برتقالي
        [green] أخضر
        [pink] وردي
        [yellow] أصفر
       *[grey] رمادي
    }
grid-size = { $size }×{ $size }
kind-gap = { " " }
kind-variant =
    { $variant ->
        [diagonal] قطري
        [jigsaw] غير منتظم
       *[killer] كيلر
    }
caption-daily = اليومي
caption-plain = سودوكو
label-previous-line = السطر السابق
label-next-line = السطر التالي
label-line = السطر { $number }
label-fold = اطوِ
label-unfold = افرد
label-previous-step = الخطوة السابقة
label-next-step = الخطوة التالية
label-list = القائمة
board-name = لوحة السودوكو
pad-key = { $symbol }، بقي { $left }
label-digit-pad = لوحة الأرقام
ask-why-not = لماذا ليس { $symbol }؟
label-close = أغلق
label-learn-this-technique = تعلّم هذا الأسلوب
label-more = المزيد
label-what-settles-this-cell = ما الذي يحسم هذه الخلية؟
label-apply = طبّق
label-why-not = لماذا ليس
spoken-advice = { $title }. { $text }
timer-name =
    { $time }، { $is-paused ->
        [yes] استأنف
       *[no] أوقف مؤقتًا
    }
pad-colour = { $number }، { $colour }
label-resume = استأنف
label-paused = متوقفة مؤقتًا
label-open-in-ninefold = افتح في Ninefold
label-not-saved = لم تُحفظ
label-ninefold = Ninefold
label-zoom = تكبير
label-solve = حُلّ
label-new-game = لعبة جديدة
label-home = الرئيسية
label-menu = القائمة
offer-bring-games = لعبت في Safari من قبل؟ أحضر ألعابك
offer-keep-games = يمسح Safari الألعاب بعد غياب أسبوع. احتفظ بألعابك
offer-unknown-rules = لا يعرف Ninefold كل القواعد. اقرأها
label-play-another = العب غيره
label-play-it-again = العبه مجددًا
offer-introduction = جديد على السودوكو؟ تعلّمه في دقيقة
offer-setters-text = اقرأ نص المؤلف
label-strike = اشطب
label-kind-of-note = نوع الملاحظة
label-note-colour = لون الملاحظة
label-undo = تراجع
label-redo = أعد
label-erase = امسح
label-notes = ملاحظات
label-tools = أدوات
label-working = جارٍ العمل…
ending-name = نتيجتك
ending-time = وقتك
ending-new-best = أفضل وقت لك
ending-next = التالي: { $grade }
ending-next-in-collection = اللغز التالي
label-share = شارك
result-solved =
    Ninefold، { $puzzle }: حللته في { $time }، { $hints ->
        [0] دون تلميحات
        [1] بتلميح واحد
        [2] بتلميحين
        [few] مع { $hints } تلميحات
        [many] مع { $hints } تلميحًا
       *[other] مع { $hints } تلميح
    }.
result-streak =
    هذا تتابع مدته { $days ->
        [1] يوم واحد
        [2] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
result-copied =
    { $is-copied ->
        [yes] نُسخت نتيجتك، مع رابط إلى اللغز.
       *[no] لم ينسخ المتصفح نتيجتك. يمكن للقائمة أن تعرض رابط اللغز.
    }
aid-group = مساعدات
aid-fill-notes = املأ الملاحظات
aid-automatic = ملاحظات آلية
aid-pairs = مرشحان
aid-lit = عرض { $symbol }
aid-sums = المجاميع
sums-choose-cell = اختر قفصًا، أو اسحب عبر عدة أقفاص.
sums-cage = { $sum } =
sums-how-to-cross-off = انقر واحدة لشطبها.
sums-cross-off = اشطب { $digits }
sums-selection =
    المحدد: { $sum }{ $cells ->
        [0] { "" }
       *[other] { " " }ومعه { $cells ->
            [1] خلية واحدة
            [2] خليتان
            [few] { $cells } خلايا
           *[other] { $cells } خلية
        }
    }
spoken-lit =
    { $is-lit ->
        [yes] تُعرض مواضع { $symbol } الممكنة. لإدخاله، اختر خلية فارغة أولًا.
       *[no] توقف عرض { $symbol }.
    }
