keys-digit = ⁦1–9⁩
keys-digit-meaning = أدخل رقمًا. وفي الشبكات الأكبر تُدخل الحروف الباقي
keys-corner-note = Shift 1–9
keys-corner-note-meaning = ملاحظة في الزاوية
keys-centre-note = Ctrl 1–9
keys-centre-note-meaning = ملاحظة في الوسط
keys-colour = Ctrl Shift 1–6
keys-colour-meaning = لون
keys-modes = Z X C V B
keys-modes-meaning = رقم أو زاوية أو وسط أو لون أو لون ملاحظة
keys-draw = N
keys-draw-meaning = ارسم روابط وخطوطًا؛ ومرة أخرى للقلم التالي
keys-next-mode = المسافة
keys-next-mode-meaning = الوضع التالي من هذه الأوضاع
keys-move = ← ↑ → ↓
keys-move-meaning = تحرك. ومع Shift أو Ctrl حدد المزيد
keys-row-ends = Home End
keys-row-ends-meaning = أول الصف أو آخره
keys-select-all = Ctrl A
keys-select-all-meaning = حدد الكل
keys-escape = Esc
keys-escape-meaning = أغلق التلميح، أو ألغِ التحديد
keys-erase = Delete
keys-erase-meaning = امسح
keys-undo = Ctrl Z
keys-undo-meaning = تراجع
keys-redo = Ctrl Y
keys-redo-meaning = أعد
keys-hint = H /
keys-hint-meaning = تلميح، ومرة أخرى للمزيد
keys-proceed = Enter
keys-proceed-meaning = المزيد من التلميح، ثم تطبيقه
keys-turn = , .
keys-turn-meaning = إلى الخلف والأمام في سلسلة أو عرض خطوات
keys-why = W
keys-why-meaning = «لماذا؟» للخلية المحددة
keys-read-out = R T S
keys-read-out-meaning = اقرأ الصف أو العمود أو المربع بصوت
keys-pause = P ?
keys-pause-meaning = أوقف مؤقتًا، أو افتح هذه الصفحة
collection-puzzle = اللغز { $number }
collection-reading = { $name }: { $label }
kind-and-clues =
    { $kind }، { $clues ->
        [1] معطى واحد
        [2] معطيان
        [few] { $clues } معطيات
       *[other] { $clues } معطى
    }
collection-unreadable = تعذرت قراءة اللغز { $number }: { $cause }.
collection-stretch = { $first }–{ $last } من { $total }
label-paste-puzzle-link = الصق لغزًا أو رابطًا
label-open = افتح
label-choose-a-file = اختر ملفًا
label-type-one-in = اكتب لغزًا
label-uses-own-symbols = له رموزه الخاصة
open-own-symbols = الرموز بالترتيب، مثل تسعة حروف
open-formats = تُفتح السطور والشبكات وشبكات المرشحات وجداول البيانات وملفات التطبيقات الأخرى وروابط f-puzzles وSudokuMaker وSudokuWiki. وكذلك روابط SudokuPad الطويلة، لا القصيرة. ويمكنك أيضًا اللصق أو الإفلات على اللوحة مباشرة.
label-earlier = السابقة
label-later = التالية
collection-is-kept = اختر واحدًا لتلعبه. وتُحفظ هذه القائمة بعدها في الشاشة الرئيسية.
collection-ambiguous = يمكن قراءة هذا بأكثر من طريقة. الأرجح أولًا.
label-this-puzzle = هذا اللغز
label-my-position-with-notes = وضعيتي مع الملاحظات
label-the-link = الرابط
label-copy = انسخ
label-this-puzzle-large = هذا اللغز، كبيرًا
label-print-new-ones = ورقة ألغاز جديدة
label-copy-a-link = انسخ رابطًا
label-print = اطبع
label-download = نزّل
label-backups = النسخ الاحتياطية
label-download-a-backup = نزّل نسخة احتياطية
label-restore-a-backup = استعد نسخة احتياطية
games-kept-here = تُحفظ الألعاب في هذا المتصفح وحده. واستعادة نسخة تضيف إليها.
games-kept-for-a-week = يمسح Safari هذه الألعاب بعد سبعة أيام بلا زيارة. التطبيق على الشاشة الرئيسية يحفظها، لكنه يبدأ فارغًا: نزّل نسخة احتياطية هنا، واستعدها هناك.
games-kept-apart = يحفظ هذا التطبيق ألعابه بمعزل عن Safari. لإحضار ألعابك، نزّل نسخة احتياطية هناك واستعدها هنا.
label-best = الأفضل
label-median = الوسيط
label-hints = التلميحات
label-day-streak = أيام التتابع
difficulty-unknown-rules =
    لا يعرف Ninefold كل قواعد هذا اللغز. ينقصه { $unknown }. يمكنك لعبه، لكن بلا تلميحات{ $has-solution ->
        [yes] { "." } تُقارن أرقامك بحل المؤلف.
       *[no] ، ولا تُفحص إلا القواعد التي يعرفها Ninefold.
    }
difficulty-scales = التقييم لأصعب خطوة، والجهد مجموع الخطوات كلها. كلما ارتفعا زادت الصعوبة.
difficulty-uses =
    { $times ->
        [1] مرة واحدة
        [2] مرتين
        [few] { $times } مرات
       *[other] { $times } مرة
    }
label-check = تحقق
label-watch-the-solver = شاهد برنامج الحل
label-set-a-checkpoint = ضع نقطة رجوع
label-back-to-the-checkpoint = عد إلى نقطة الرجوع
label-rewind = عد إلى خطئي الأول
label-restart = ابدأ من جديد
label-your-games = ألعابك
label-open-a-puzzle = افتح لغزًا
label-share-or-print = شارك أو اطبع
label-settings = الإعدادات
label-keys-and-help = المفاتيح والمساعدة
label-get-help = اطلب المساعدة
label-go-back = ارجع
solve-warning = يملأ «حُلّ» اللوحة كلها. ويزيله «تراجع»، لكن اللعبة لا تُحسب بعدها في إحصاءاتك.
label-logic-only-up-to = المنطق فقط، حتى
solve-logic-only = يملأ «المنطق فقط» ما تبلغه الأساليب حتى ذلك المستوى، ثم يتوقف.
difficulty-none = ليس له مستوى: إما أن التقييم أُوقف، وإما أنه ليس له حل واحد بالضبط.
label-grade = المستوى
label-explainer-rating = تقييم Explainer
label-effort = الجهد
label-techniques-needed = الأساليب اللازمة
label-edit-or-diagnose = حرّر أو شخّص
label-solve-this-puzzle = هل تريد حل هذا اللغز؟
label-choose-a-puzzle = اختر لغزًا
label-share-export-or-print = شارك أو صدّر أو اطبع
label-reload = أعد التحميل
label-dismiss = تجاهل
label-stop = أوقف
style-name =
    { $style ->
        [classic] كلاسيكي
        [killer] كيلر
        [jigsaw] غير منتظم
        [diagonal] قطري
        [variants] أنواع
       *[sizes] أحجام
    }
style-rules =
    { $style ->
        [classic] يحمل كل صف وعمود ومربع الأرقام من 1 إلى 9.
        [killer] يبلغ كل قفص مجموعه، بلا تكرار.
        [jigsaw] تحل مناطق غير منتظمة محل المربعات.
        [diagonal] يحمل كل من القطرين الطويلين كل الأرقام أيضًا.
        [variants] خطوط ونقاط وغيرها.
       *[sizes] من لعب دقيقة إلى أمسية كاملة.
    }
new-game-needs =
    { $grade ->
        [beginner] معطيات كثيرة، والرقم التالي سهل دائمًا.
        [easy] يكفي المسح: لا يحتاج إلا إلى المفردات.
        [medium] يحتاج إلى الأزواج والإشارة. ستفيدك الملاحظات.
        [hard] يحتاج إلى أنماط، كالأسماك والأجنحة.
        [expert] يحتاج إلى سلسلة أو اثنتين.
        [master] يحتاج إلى سلاسل كثيرة.
       *[extreme] لا تكفي السلاسل: يحتاج إلى القسر.
    }
new-game-more = اجمع قواعد واختر الأساليب
label-sort-of-puzzle = نوع اللغز
label-size = الحجم
label-symmetric-clues = معطيات متناظرة
new-game-killer-needs =
    { $grade ->
        [beginner] بعض الأرقام معطى، والجمع يتكفل بالباقي.
        [easy] يحتاج إلى تركيبات الأقفاص وقاعدة 45.
        [medium] يحتاج إلى الأزواج والإشارة أيضًا. ستفيدك الملاحظات.
       *[hard] يحتاج إلى قاعدة 45 على عدة خلايا، أو إلى أنماط.
    }
label-start = ابدأ
new-game-keeps-old = تُحفظ اللعبة التي تلعبها في «ألعابك».
new-game-known-techniques = لا تحتاج الألغاز الجديدة إلا إلى الأساليب المفعّلة.
label-automatic-candidates = مرشحات تلقائية
setting-candidates-detail = تعرض ما يصح في كل خلية. وتشطب الملاحظات عندها المرشحات
label-digit-first = الرقم أولًا
setting-digit-first-detail = اختر رقمًا، ثم انقر خلاياه
label-letter-keys = مفاتيح الحروف
setting-letter-keys-detail = اختصارات مثل H للتلميح
setting-haptics = الاهتزاز
setting-haptics-detail = نبضة مع الرقم، وأكثر حين يُكمل شيئًا
label-show-conflicts = أظهر التعارضات
setting-conflicts-detail = يضيء الصف أو العمود أو المربع الذي يتكرر فيه رقم
setting-wrong-digits = أظهر الأرقام الخاطئة فورًا
setting-wrong-digits-detail = حتى إن لم تتعارض مع شيء
setting-highlights = أضئ وحدات الخلية والأرقام المماثلة
setting-places = أضئ المواضع الممكنة للرقم
label-show-the-timer = أظهر المؤقت
label-use-uniqueness = استخدم وحدانية الحل
setting-uniqueness-detail = قد تعتمد التلميحات على أن للغز حلًا واحدًا
label-theme = المظهر
label-entry = الإدخال
label-board = اللوحة
help-rules = املأ اللوحة بحيث يحمل كل صف وعمود ومربع كل رقم مرة واحدة.
label-learn-rules-minute = تعلّم القواعد في دقيقة
help-pointer = اسحب عبر الخلايا لتحديد عدة منها. وانقر خلية مرتين لإدخال ملاحظتها الوحيدة.
label-licences = التراخيص
