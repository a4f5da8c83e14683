editor-opening = اكتب المعطيات صفًا صفًا من اليسار إلى اليمين. تترك المسافة أو 0 أو «تخطَّ» الخلية فارغة.
editor-checking = نتحقق…
editor-unique = له حل واحد بالضبط.
editor-unknown = لم يستطع برنامج الحل أن يعرف عدد حلوله في الوقت المتاح.
editor-rules-unmet = لا حل له: يتعذر تحقيق قواعده مهما كانت المعطيات.
editor-none = لا حل له. لا تصح المعطيات المضاءة كلها معًا: { $cells }.
editor-multiple =
    له أكثر من حل: { $counted-all ->
        [yes] { $count }
       *[no] { $count } على الأقل
    }.
editor-differing = تختلف في الخلايا المضاءة.
editor-add-clues =
    أضف { $count ->
        [1] معطى
        [2] معطيين
        [few] { $count } معطيات
       *[other] { $count } معطى
    } لحسمه
editor-typo = قد يكون خطأ كتابة: كل تغيير أدناه يترك حلًا واحدًا.
editor-change-clue = غيّر { $digit } في { $cell } إلى { $other }
editor-move-clue = انقل { $digit } من { $cell } إلى { $other }
appraisal-clues =
    { $count ->
        [1] معطى واحد
        [2] معطيان
        [few] { $count } معطيات
       *[other] { $count } معطى
    }
appraisal-symmetry =
    { $kind ->
        [quarter] تناظر ربع دورة
        [half] تناظر نصف دورة
        [mirror] تناظر مرآتي
        [diagonal] تناظر قطري
       *[none] بلا تناظر
    }
appraisal-grade = { $grade } { $rating }
appraisal-use = { $technique } ×{ $times }
appraisal-techniques = يحتاج إلى: { $techniques }.
appraisal-minimal = كل المعطيات لازمة.
appraisal-spare =
    يمكن حذف { $count ->
        [1] المعطى المضاء
       *[other] أي واحد من المعطيات المضاءة (وعددها { $count })
    }، ويبقى الحل واحدًا.
appraisal-unsure = لم يستطع برنامج الحل أن يحسم أمر كل المعطيات.
label-find-spare-clues = جد المعطيات الزائدة
label-grade-it = قيّمه
label-title = العنوان
label-author = المؤلف
label-title-and-author = العنوان والمؤلف
editor-tool = ماذا ترسم
editor-tool-clues = المعطيات
editor-tool-cages = الأقفاص
editor-tool-regions = المناطق
editor-link-refused = لم ينسخ المتصفح الرابط. العب اللغز، وتعرض قائمته الرابط.
editor-choose-cell = اختر خلية أولًا لتغييرها.
editor-impossible = هذا غير ممكن: { $cause }.
editor-region-size =
    في المنطقة { $size ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $size } خلايا
       *[other] { $size } خلية
    }، والمحدد { $count }.
editor-cage-size =
    في القفص من 1 إلى { $size ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $size } خلايا
       *[other] { $size } خلية
    }، والمحدد { $count }.
editor-cage-sum = مجموع تلك الخلايا عدد من { $least } إلى { $most }.
introduction-row = يحمل كل صف 1 و2 و3 و4، مرة لكل منها. أي رقم ينقص الصف الأعلى؟
introduction-column = صحيح. ويحملها كل عمود مرة لكل منها أيضًا. أي رقم ينقص هذا العمود؟
introduction-box = جيد. وكذلك كل مربع بحدود غليظة. ينقص هذا المربع 3 و4، لكن في عمود الخلية المختارة 4 بالفعل.
introduction-finish-box = هكذا تفكر: استبعد ما لا يمكن. والآن أكمل المربع.
introduction-solved = حُلّ! السودوكو الكامل مثله تمامًا، بالأرقام من 1 إلى 9. ومتى تعثرت، يريك «تلميح» لماذا تصح النقلة التالية.
introduction-clash = هذا يكرر رقمًا، فأضاء التعارض. جرّب غيره.
introduction-stuck = لا تعارض بعد، لكن لم يعد أي رقم يصح في الخلية المحاطة. جرّب رقمًا آخر هنا.
introduction-rest = هذه كل القواعد. املأ الباقي: هناك طريقة واحدة فقط، ولن تحتاج إلى التخمين أبدًا.
lesson-making = نصنع لغزًا…
engine-failed = تعطل المحرك. أعد تحميل الصفحة لتحاول مجددًا.
drill-find-placement = جده. اختر الخلية، ثم الرقم الذي يوضع فيها.
drill-find-removal = جده. اختر خلية، ثم مرشحًا يحذفه.
drill-no-candidate = ليس تمامًا: { $digit } ليس من مرشحات { $cell }.
drill-filled = ليس تمامًا: { $cell } مملوءة بالفعل.
drill-ruled-out = ليس تمامًا: الرقم { $digit } في { $rival } يستبعده بالفعل من { $cell }.
drill-other-reason = يوضع { $digit } في { $cell } فعلًا، لكن بأسلوب آخر. جد هذا الأسلوب.
drill-not-placed = ليس تمامًا: قد تحمل { $cell } أيضًا { $others }. وفي كل من صفها وعمودها ومربعها موضع آخر للرقم { $digit }.
drill-out-of-reach = ليس تمامًا: يحذف النمط الرقم { $digit }، لكن ليس من { $cell }.
drill-not-removed = ليس تمامًا: لا نمط كهذا هنا يحذف { $digit }. جرّب رقمًا آخر.
drill-given-up = هذا أحد الأجوبة.
drill-right-at-last = صحيح. لا يُحسب إلا من المحاولة الأولى أو الثانية، فخذ تمرينًا آخر.
drill-filter = اعرض
drill-filter-digit = اعرض { $digit }
drill-right-with-answer = صحيح. جرّب التالي دون جوابه.
drill-right = صحيح!
print-too-many = عدد ألغازه أكثر من { $most }
print-no-solution = ليس لهذا اللغز حل واحد بالضبط، فلا يُطبع له حل.
option-place = { $cell }={ $digit }
option-combination = k{ $cage }={ $digits }
option-absence = k{ $cage }≠{ $digit }
option-tally = حصيلة k{ $cage }
option-combination-in-words = ملء القفص { $cage } بالأرقام { $digits }
option-absence-in-words = ترك { $digit } خارج القفص { $cage }
option-tally-in-words = الخطوة التالية في حصيلة القفص { $cage }
constraint-digit-in = { $digit } في { $group }
constraint-cell = تحتاج { $cell } إلى رقم
constraint-house = لا بد من { $digit } في { $house }
constraint-cage-digit = يحمل القفص { $cage } الرقم { $digit } أو يستغني عنه
constraint-cage-sum = يجب أن يبلغ القفص { $cage } المجموع { $sum }
constraint-cage-distinct = يجب أن يحمل القفص { $cage } أرقامًا مختلفة
replay-group = { $kind } { $number }
replay-validator-with-cages = يحفظ المدقق مجموعة لكل وحدة (وعددها { $houses }) ولكل قفص. الرقم الموجود في مجموعته من قبل تعارض، وكذلك المجموع الذي يتعذر بلوغه.
replay-validator = يحفظ المدقق مجموعة لكل وحدة (وعددها { $houses }). الرقم الموجود في مجموعته من قبل تعارض.
replay-reduction =
    يعطي الاختزال كل خلية فارغة { $has-limits ->
        [yes] الأرقام التي يسمح بها اللغز
       *[no] كل المرشحات
    }، ويمر على { $has-cages ->
        [yes] الوحدات والأقفاص
       *[no] الوحدات
    } حتى لا يغيّر المرور شيئًا.
replay-narrowing =
    في { $group }، تستبعد الأرقام المحسومة والأرقام ذات الموضع الواحد { $removed ->
        [1] مرشحًا واحدًا
        [2] مرشحين
        [few] { $removed } مرشحات
       *[other] { $removed } مرشحًا
    }.
replay-matrix = ما يبقى مصفوفة، فيها صف لكل خيار (وعددها { $options }) وعمود لكل قيد (وعددها { $constraints }). على الخوارزمية X أن تختار صفوفًا تغطي كل عمود مرة واحدة.
replay-set-repeats = تأخذ مجموعة { $group } الأرقام { $digits }، ويأتي أحدها مرتين.
replay-set-with-sum =
    مجموعة { $group } { $digits ->
        [0] تبقى فارغة
       *[other] تأخذ { $digits }
    }، { $is-broken ->
        [yes] فلا تستطيع
       *[no] وتستطيع
    } بلوغ { $sum }.
replay-set =
    مجموعة { $group } { $digits ->
        [0] تبقى فارغة
       *[other] تأخذ { $digits }، مرة لكل منها
    }.
replay-dead-end = طريق مسدود: { $need }، ولم يبق خيار.
replay-forced = أضيق القيود: { $need }. وله خيار واحد.
replay-guess = أضيق القيود، مع حساب الطرق المسدودة السابقة: { $need }. وعدد خياراته { $options }، فعلى البحث أن يخمّن.
replay-cover = نجرب { $option }. هذا يغطي أعمدته، ويخرج من المصفوفة صفوفًا منافسة عددها { $rivals }.
replay-back-up = نرجع: نلغي كل ما جرى منذ تجربة { $option }، ونستبعد ذلك.
replay-solution = غُطيت كل الأعمدة، فهذا حل. ويستمر البحث لعل هناك غيره.
replay-end-clash = تتعارض المعطيات في { $group }، فلا حل.
replay-end-impossible = الآن يتعذر ملء { $group }، فلا حل.
replay-too-long = الباقي أطول من أن يُعرض.
replay-sequel-unique = يتابع برنامج الحل، فيجد حلًا واحدًا بالضبط، وهو المعروض هنا.
replay-sequel-multiple = يتابع برنامج الحل، فيجد أكثر من حل. وهذا أحدها.
replay-sequel-none = يتابع برنامج الحل، فيجد أنه لا حل.
replay-sequel-unknown = يتابع برنامج الحل، ولا يستطيع في بضع ثوانٍ أن يعرف عدد الحلول.
replay-end-barred = لا يسمح اللغز بأحد معطياته، فلا حل.
replay-end-reduced = وجد الاختزال وحده الحل الوحيد. أوقف الاختزال لترى الخوارزمية X تعمل.
replay-end-none = كل الفروع طرق مسدودة، فلا حل.
replay-end-unique = لم يبق فرع، فللغز حل واحد بالضبط.
replay-end-multiple = وجد البحث حلًا ثانيًا، فللغز أكثر من حل.
route-no-technique = لا يسمي أسلوبًا
route-no-screen = لا يسمي شاشة من شاشات Ninefold
label-rules-minute = القواعد في دقيقة
label-type-in-a-puzzle = اكتب لغزًا
watch-matrix = المصفوفة: { $rows } في { $columns }
watch-tree-root = البداية
watch-branches = الفروع حتى الآن: { $count }
label-reduction = الاختزال
watch-reduction-houses = يخرج الرقم المحسوم من الخلايا الأخرى في وحدته. والرقم الذي بقي له موضع واحد في وحدة يُحسم فيه. والخلايا مشتركة، فتنقل كل وحدة أخبارها إلى التالية.
watch-reduction-cages = يخرج الرقم المحسوم من بقية قفصه أيضًا. أما المجاميع فتنتظر الخوارزمية X.
label-the-sets = المجموعات
label-the-search-tree = شجرة البحث
editor-unsaved = لا يمكن حفظ هذه المسودة لأن التخزين ممتلئ أو محظور. أضف الصفحة إلى المفضلة للاحتفاظ بها.
label-sum = المجموع
label-make-a-cage = اصنع قفصًا
label-falling-diagonal = القطر الرئيسي
label-rising-diagonal = القطر الثانوي
editor-how-to-select =
    { $count ->
        [0] انقر خلاياه أو اسحب عبرها، أو استخدم Shift والأسهم.
       *[other] المحدد: { $count ->
            [1] خلية واحدة
            [2] خليتان
            [few] { $count } خلايا
           *[other] { $count } خلية
        }.
    }
label-remove-cage = أزل القفص
label-make-a-region = اصنع منطقة
label-back-to-boxes = عد إلى المربعات
label-skip = تخطَّ
label-clear = أفرغ
editor-resumed = مسودتك كما تركتها. «أفرغ» يبدأ غيرها.
label-play-or-solve-it = العبه أو حُلّه
label-size-and-rules = الحجم والقواعد
label-earlier-drafts = مسودات سابقة
lesson-progress = الصحيح { $done } من { $needed }
lesson-learnt = تعلمته: الصحيح { $done }
label-next-drill = التمرين التالي
label-from-the-start = من البداية
label-from-that-step = من تلك الخطوة
label-play-puzzle-needs = العب لغزًا يحتاج إليه
label-part-of-the-lesson = جزء الدرس
label-worked-example = مثال محلول
label-drills = التمارين
lessons-drills = التمارين: { $done } من { $needed }
label-learnt = تعلمته
label-learn-next = الدرس القادم
studio-bad-link = لا يمكن فتح ذلك الرابط: { $cause }.
studio-title = { $title } · Ninefold
label-not-found = غير موجود
label-lessons = الدروس
label-play = العب
print-caption = { $number }. { $grade }
print-count = { $number } في الصفحة
print-kind = الألغاز الجديدة كما اخترت في «لعبة جديدة»: { $kind }.
print-last-sheet = آخر ورقة طبعتها، مع حلولها
label-how-many = العدد
print-with-solutions = الحلول في صفحة مستقلة
label-making-the-puzzles = نصنع الألغاز…
label-solutions = الحلول
label-learn-techniques = تعلّم الأساليب
watch-pause = أوقف
watch-play = شغّل
watch-speed = السرعة { $speed }×
label-try-a-4-4 = جرّب 4×4
label-try-hard-9-9 = جرّب 9×9 صعبًا
label-solving = جارٍ الحل…
label-back = السابق
label-step = خطوة
label-validator = المدقق
label-algorithm-x = الخوارزمية X
label-verdict = الحكم
label-event = الحدث
label-phase = المرحلة
label-playback = التشغيل
label-reduce-first = اختزل أولًا
watch-without-reduction = من دونه تقوم الخوارزمية X بالعمل كله
