layout-size = الشبكة { $size }×{ $size }، والأحجام من { $least } إلى { $most }
layout-no-boxes = شبكة { $size }×{ $size } بلا مربعات، فتحتاج إلى مناطق غير منتظمة
layout-region-labels =
    تغطي المناطق { $found ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $found } خلايا
       *[other] { $found } خلية
    } من { $wanted }
layout-region-size =
    في المنطقة عند الصف { $row }، العمود { $column }، { $found ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $found } خلايا
       *[other] { $found } خلية
    }، والمطلوب { $wanted }
layout-cage-size =
    في القفص { $cage }، { $found ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $found } خلايا
       *[other] { $found } خلية
    }، والمطلوب من 1 إلى { $most }
layout-cage-off-board = للقفص { $cage } خلية خارج اللوحة
layout-cage-overlap = يأخذ القفص { $cage } خلية الصف { $row }، العمود { $column }، وهي في قفص آخر
layout-too-many-drawings = تتجاوز رسومه حد النقاط، وهو { $points }
layout-too-many-rules = يتجاوز الحدود: القواعد { $rules }، منها { $background } على الشبكة كلها، ومجموع الخلايا { $cells } والقيم { $values }
layout-rule-cells =
    في القاعدة { $rule }، «{ $kind }»، { $found ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $found } خلايا
       *[other] { $found } خلية
    }، والمطلوب من { $least } إلى { $most }
layout-rule-off-board = للقاعدة { $rule }، «{ $kind }»، خلية خارج اللوحة
layout-rule-repeats-cell = تذكر القاعدة { $rule }، «{ $kind }»، خلية مرتين
layout-rule-is-no-line = يجب أن تسرد القاعدة { $rule }، «{ $kind }»، صفًا أو عمودًا كاملًا بالترتيب
layout-rule-needs-boxes = تحتاج القاعدة { $rule }، «{ $kind }»، إلى مربعات، ومناطق اللغز غير منتظمة
layout-rule-field = في القاعدة { $rule }، «{ $kind }»، خطأ في «{ $field }»
layout-rule-fields = قيم القاعدة { $rule }، «{ $kind }»، أكثر مما ينبغي
link-unknown-part = فيه جزء اسمه «{ $name }»، وقد يكون قاعدة ليست عند Ninefold
link-repeated-part = فيه جزآن مختلفان باسم «{ $name }»
link-damaged =
    { $what ->
        [diagonals] الأقطار
        [cages] الأقفاص
        [rules] القواعد
        [drawings] الرسوم
        [solution] أرقام الحل
        [symbols] الرموز
        [allowed] الأرقام المسموحة
        [entries] الأرقام المدخلة
        [colours] الألوان
       *[notes] الملاحظات
    } بعد «⁦{ $name }=⁩» تالفة أو مبتورة
