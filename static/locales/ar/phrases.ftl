phrase-kind-row = الصف
phrase-kind-column = العمود
phrase-kind-box = المربع
phrase-kind-region = المنطقة
phrase-kind-diagonal = القطر
phrase-kinds =
    { $kinds ->
        [rows] الصفوف
        [columns] الأعمدة
        [boxes] المربعات
       *[area] المساحة
    }
phrase-row = الصف { $number }
phrase-column = العمود { $number }
phrase-box = المربع { $number }
phrase-region = المنطقة { $number }
phrase-falling-diagonal = القطر الرئيسي
phrase-rising-diagonal = القطر الثانوي
phrase-rows =
    { $numbers ->
        [2] الصفين
       *[other] الصفوف
    } { $numbers }
phrase-columns =
    { $numbers ->
        [2] العمودين
       *[other] الأعمدة
    } { $numbers }
phrase-boxes =
    { $numbers ->
        [2] المربعين
       *[other] المربعات
    } { $numbers }
phrase-regions =
    { $numbers ->
        [2] المنطقتين
       *[other] المناطق
    } { $numbers }
phrase-cage = القفص عند { $cell }
phrase-cage-with-sum = قفص { $sum } عند { $cell }
phrase-place = الصف { $row }، العمود { $column }
phrase-is =
    { FORM() ->
        [past] حملت
       *[plain] تحمل
    } { $cell } الرقم { $digit }
phrase-is-not =
    { FORM() ->
        [past] لم
       *[plain] لا
    } تحمل { $cell } الرقم { $digit }
phrase-are-not = لا تحمل { $cells } الرقم { $digits }
phrase-can-only-be = لا تحمل { $cells } إلا { $digits }
phrase-is-in =
    { FORM() ->
        [past] وقع
       *[plain] يقع
    } { $digit } في { $cells }
phrase-is-not-in =
    { FORM() ->
        [past] لم
       *[plain] لا
    } يقع { $digit } في { $cells }
phrase-digit-at = الرقم { $digit } في { $cells }
phrase-end = { $end } { $cell }
phrase-set-at = { $letter }‏ ({ $cells })
phrase-set-has =
    { FORM() ->
        [past] حملت
       *[plain] تحمل
    } المجموعة { $letter } الرقم { $digit }
phrase-set-lacks =
    { FORM() ->
        [past] خلت
       *[plain] تخلو
    } خلايا { $letter } من الرقم { $digit }
phrase-count = { $count }
phrase-this-cell = هذه الخلية
phrase-shaded = { $kind } تحت التظليل
phrase-framed = { $kind } داخل الإطار
phrase-rest-of-framed = بقية { $kind } داخل الإطار
phrase-marked-cells =
    { $count ->
        [1] الخلية المعلَّمة
       *[other] الخلايا المعلَّمة
    }
phrase-cells-there =
    { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    } هناك
phrase-outlined-cells = الخلايا المحاطة (وعددها { $count })
phrase-one-house = صف أو عمود أو مربع
phrase-four-corners = الزوايا الأربع
phrase-ringed =
    { $count ->
        [1] الرقم { $digit } المطوَّق
       *[other] أحد أرقام { $digit } المطوَّقة
    }
phrase-ringed-digits =
    { $count ->
        [1] الرقم المطوَّق
       *[other] الأرقام المطوَّقة
    }
phrase-this-cage = هذا القفص
phrase-these-cages =
    { $count ->
        [1] القفص المعلَّم
       *[other] الأقفاص المعلَّمة
    }
tag-start = البداية
tag-run-end = النهاية
tag-fin = الزعنفة
tag-pivot = المحور
tag-pincer = الفك
tag-wing = الجناح
tag-stem = الساق
tag-end =
    { $end ->
        [base] الأساس
        [roof] السطح
        [knot] العقدة
       *[tip] الطرف
    }
phrase-plus = +
phrase-added = { " + " }
phrase-minus = { " − " }
phrase-equals = ⁦{ $terms } = { $result }⁩
