file-too-large = حجمه أكبر من { $size } ميغابايت
file-unreadable = لم يستطع المتصفح قراءته
ask-stored-solution = يقارن «تحقق» أرقامك بحل المؤلف.
ask-unknown-rules = لا يعرف Ninefold كل قواعد هذا اللغز، فقد تكون مساعدته خاطئة.
edit-close-steps = أغلق هذه الخطوات لتتابع اللعب.
edit-given = هذا الرقم معطى ولا يتغير.
edit-choose-cell = اختر خلية أولًا.
edit-notes-full = في كل خلية فارغة ملاحظات بالفعل.
edit-restarted = عدت إلى البداية. «تراجع» يعيد عملك.
edit-checkpoint-set = وُضعت نقطة رجوع. جرّب فكرتك، وارجع من القائمة.
edit-at-checkpoint = عدت إلى نقطة الرجوع.
edit-noted = دُوّن: { $conclusion }
share-leaves-out = لا يشمل { $things }.
spoken-mode = وضع «{ $mode }».
job-stopped = توقف.
game-forked = لُعب هذا اللغز بشكل مختلف في علامة تبويب أخرى، فصارت النسختان في «ألعابك».
worker-missing = تعذر تحميل جزء من Ninefold. إن كنت متصلًا فقد جرى تحديثه: أعد التحميل.
game-gone = إنها تالفة، أو حذفتها علامة تبويب أخرى
opened-with-remark = { $label }.
open-refused =
    لا يمكن فتح { $what ->
        [game] تلك اللعبة
        [file] ذلك الملف
        [link] ذلك الرابط
        [backup] تلك النسخة الاحتياطية
       *[import] ذلك
    }: { $cause }. لعبتك كما كانت.
opened-beside-own = هذه الوضعية لعبة مستقلة. لعبتك كما كانت، في «ألعابك».
engine-restarted = تعطل المحرك وأعيد تشغيله. لعبتك سالمة: حاول مرة أخرى.
logic-filled =
    ملأ المنطق { $cells ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $cells } خلايا
       *[other] { $cells } خلية
    }.
check-rewound = عدت إلى ما قبل خطئك الأول، في { $place }.
board-solved = حُلّ.
board-solved-with-head-start = حُلّ، من وضعية سبق البدء فيها.
board-won =
    حُلّ في { $time }، { $hints ->
        [0] دون تلميحات
        [1] بتلميح واحد
        [2] بتلميحين
        [few] مع { $hints } تلميحات
        [many] مع { $hints } تلميحًا
       *[other] مع { $hints } تلميح
    }. أحسنت!
board-full-with-clash = امتلأت كل الخلايا، لكن بعض الأرقام تتعارض.
board-full-unlike-stored = امتلأت كل الخلايا، لكن ليس كما في حل المؤلف. يخبرك «تحقق» بعدد الاختلافات.
board-full-with-unknown-rules = امتلأت كل الخلايا، ولم تُخالف أي قاعدة يعرفها Ninefold.
ask-choose-cell = اختر خلية لتسأل عنها.
ask-about-cell = اسأل عن { $place }.
ask-more-combinations = وغيرها
ask-cage-combinations = يبلغ قفصها { $sum } هكذا: { $ways }.
ask-can-it-be = هل يصح { $digit } في { $cell }؟
ask-what-goes-in = ماذا يوضع في { $cell }؟
ask-steps-will-tell =
    إلى الجواب { $steps ->
        [1] خطوة واحدة
        [2] خطوتان
        [few] { $steps } خطوات
       *[other] { $steps } خطوة
    }.
solve-unique = حُلّ. «تراجع» يزيل الحل مرة أخرى.
solve-multiple = هناك أكثر من حل، وهذا أحدها.
solve-none = لا حل لهذا اللغز: لا يمكن أن تصح كل معطياته معًا.
solve-none-with-entries = لا حل بأرقامك، مع أن للغز حلًا. يستطيع التلميح أن يجد الخطأ.
solve-unknown = توقف برنامج الحل قبل أن يعرف هل لهذا اللغز حل.
check-missing-notes = أرقامك صحيحة، لكن ينقص ملاحظاتك رقم لازم. يريك التلميح أين.
check-no-mistakes = لا أخطاء حتى الآن.
check-mistakes =
    هناك { $count ->
        [1] خطأ واحد
        [2] خطآن
        [few] { $count } أخطاء
       *[other] { $count } خطأ
    }. يريك التلميح أين، وتعيدك القائمة إلى الخطأ الأول.
check-multiple = لهذا اللغز أكثر من حل، فلا رقم خاطئ بإطلاق. يجد التلميح الطرق المسدودة.
backup-nothing-new = ليس في تلك النسخة نقلة غير موجودة هنا.
backup-gained =
    جاءت من النسخة الاحتياطية { $gained ->
        [1] لعبة واحدة
        [2] لعبتان
        [few] { $gained } ألعاب
       *[other] { $gained } لعبة
    }.
backup-forked =
    حُفظت النسختان لما لُعب هنا بشكل مختلف: { $forked ->
        [1] لعبة واحدة
        [2] لعبتان
        [few] { $forked } ألعاب
       *[other] { $forked } لعبة
    }.
backup-unreadable =
    وفيها أيضًا ما لا يقرؤه هذا الإصدار، وقد حُفظ جانبًا: { $unreadable ->
        [1] لعبة واحدة
        [2] لعبتان
        [few] { $unreadable } ألعاب
       *[other] { $unreadable } لعبة
    }.
share-loses-colours = ألوانك
share-downloaded = نُزّل باسم { $name }.
share-loses-strokes = روابطك وخطوطك
share-copied = نُسخ الرابط.
share-link-ready = الرابط جاهز: اضغط «انسخ» أو حدده.
unsaved-in-list = لم تُحفظ: التخزين ممتلئ أو محظور. نزّل نسخة احتياطية، أو احذف لعبة.
unsaved-in-frame = لا يسمح هذا المتصفح بحفظ اللعبة هنا. يمكنك متابعة اللعب.
unsaved-game = لا يمكن حفظ لعبتك: التخزين ممتلئ أو محظور. اضغط «لم تُحفظ» للاحتفاظ بها.
backup-is-none = ليست نسخة احتياطية من Ninefold، فتلك ملف اسمه مثل ninefold-backup.txt
backup-cut-short = إنها مبتورة
backup-from-later = إنها من إصدار أحدث من Ninefold، أو سطرها الأول تالف
backup-line-damaged = السطر { $line } تالف
