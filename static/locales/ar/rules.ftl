anti-king-name = قاعدة منع الملك
anti-king-meaning = الخلايا المتلامسة بالزوايا تحمل أرقامًا مختلفة.
anti-knight-name = قاعدة منع الحصان
anti-knight-meaning = الخلايا التي بينها نقلة حصان تحمل أرقامًا مختلفة.
arrow-name = السهم من { $first } إلى { $last }
arrow-meaning =
    مجموع الأرقام على السهم يساوي { $bulb ->
        [1] الرقم الذي في دائرته.
       *[other] العدد الذي في كبسولته، مقروءًا من اليسار أو من الأعلى.
    }
between-name = الخط البيني من { $first } إلى { $last }
between-meaning = الأرقام على خط بين دائرتين تقع تمامًا بين رقمي الدائرتين.
clone-name = نسخة { $first } في { $last }
clone-meaning = الخلايا المتناظرة في الأشكال المستنسخة تحمل الرقم نفسه.
difference-name = النقطة البيضاء بين { $first } و{ $second }
difference-meaning =
    الرقمان اللذان تصلهما نقطة بيضاء { $value ->
        [1] متتاليان.
       *[other] عليها { $value } الفرق بينهما { $value }.
    }
digits-name =
    { $parity ->
        [odd] دائرة الفردي
        [even] مربع الزوجي
       *[mixed] قائمة الأرقام
    } في { $cell }
digits-meaning =
    { $parity ->
        [odd] الدائرة الرمادية تحمل رقمًا فرديًا.
        [even] المربع الرمادي يحمل رقمًا زوجيًا.
       *[mixed] الخلية المعلَّمة بالأرقام { $digits } تحمل أحدها.
    }
disjoint-name = قاعدة المواضع المنفصلة
disjoint-meaning = لا يقع رقم في الموضع نفسه من مربعين.
entropic-name =
    { $form ->
        [parity] خط الفردي والزوجي
        [modular] خط البواقي
       *[entropic] خط الإنتروبيا
    } عند { $cell }
entropic-meaning =
    { $form ->
        [parity] تتناوب الأرقام الفردية والزوجية على الخط الأحمر.
        [modular] كل { $count ->
            [1] خلية واحدة
            [2] خليتين
            [few] { $count } خلايا
           *[other] { $count } خلية
        } متتالية على الخط الفيروزي تأخذ رقمًا من كل من { $groups }.
       *[entropic] كل { $count ->
            [1] خلية واحدة
            [2] خليتين
            [few] { $count } خلايا
           *[other] { $count } خلية
        } متتالية على الخط الخوخي تأخذ رقمًا من كل من { $groups }.
    }
greater-name =
    { $others ->
        [1] العلامة بين { $cell } و{ $other }
       *[other] القيمة العظمى في { $cell }
    }
greater-meaning = الخلية الرمادية التي تشير علاماتها إلى الخارج أكبر من كل جارة تشير إليها.
less-name =
    { $others ->
        [1] العلامة بين { $cell } و{ $other }
       *[other] القيمة الصغرى في { $cell }
    }
less-meaning = الخلية الرمادية التي تشير علاماتها إلى الداخل أصغر من كل جارة تأتي منها.
sign-meaning = العلامة بين خليتين تشير إلى الرقم الأصغر.
index-name =
    { $form ->
        [cells] خلية المؤشر في { $cell }
       *[room] الغرفة المرقمة ⁦#{ $value }⁩ بجانب { $cell }
    }
index-meaning =
    { $form ->
        [cells] يدل الرقم في { $pointer } على موضع { $value }، عدًّا من { $first } إلى { $last }.
        [row] يدل الرقم في الخلية الحمراء على العمود الذي يحمل فيه صفها الرقم المساوي لرقم عمودها هي.
        [column] يدل الرقم في الخلية الزرقاء على الصف الذي يحمل فيه عمودها الرقم المساوي لرقم صفها هي.
       *[room] يدل أول رقم بجانب قرينة عليها # على ترتيب الخلية التي فيها رقم القرينة، عدًّا من تلك الجهة.
    }
lockout-name = خط الإقصاء من { $first } إلى { $last }
lockout-meaning = الفرق بين المعيّنين في طرفي الخط { $value } على الأقل، وكل رقم على الخط أصغر منهما أو أكبر منهما.
negative-name =
    منع { $of ->
        [difference] الفرق
        [ratio] النسبة
       *[sum] المجموع
    } { $value }
negative-meaning =
    الخليتان المشتركتان في ضلع { $of ->
        [difference] لا يكون الفرق بينهما { $value }.
        [ratio] لا تكون النسبة بينهما { $value }.
       *[sum] لا يكون مجموعهما { $value }.
    }
negative-unmarked-meaning =
    الخليتان المشتركتان في ضلع بلا علامة { $of ->
        [difference] لا يكون الفرق بينهما { $value }.
        [ratio] لا تكون النسبة بينهما { $value }.
       *[sum] لا يكون مجموعهما { $value }.
    }
palindrome-name = الخط المتناظر عند { $cell }
palindrome-meaning = الخط الرمادي الذي في كل من طرفيه عارضة يُقرأ سواءً من الطرفين.
quadruple-name = دائرة { $digits } بجانب { $cell }
quadruple-meaning = كل رقم في الدائرة يوضع في إحدى الخلايا التي تلمسها.
ratio-name = النقطة السوداء بين { $first } و{ $second }
ratio-meaning =
    الرقمان اللذان تصلهما نقطة سوداء { $value ->
        [2] أحدهما ضعف الآخر.
       *[other] عليها { $value } أحدهما يساوي الآخر مضروبًا في { $value }.
    }
region-name =
    { $is-diagonal ->
        [yes] القطر عبر { $cell }
       *[no] المنطقة المظللة عند { $cell }
    }
region-meaning =
    { $is-diagonal ->
        [yes] يحمل القطر المعلَّم كل رقم مرة واحدة.
       *[no] تحمل المنطقة المظللة كل رقم مرة واحدة.
    }
region-sum-name = خط المجاميع المتساوية عند { $cell }
region-sum-meaning = تقسم حدود المربعات الخط الأزرق إلى قطع لها المجموع نفسه.
renban-name = خط رينبان عند { $cell }
renban-meaning = أرقام الخط البنفسجي مختلفة وتكوّن متتالية متصلة، بأي ترتيب.
rule-line =
    { $is-row ->
        [yes] الصف { $number }
       *[no] العمود { $number }
    }
sandwich-name = شطيرة { $value } في { $line }
sandwich-meaning = العدد المجرد في الخارج هو مجموع الأرقام بين 1 و{ $highest } في صفه أو عموده.
skyscraper-name = قرينة ناطحات السحاب { $value } بجانب { $cell }
skyscraper-meaning = العدد المؤطَّر في الخارج هو عدد الأرقام الأكبر من كل ما قبلها، بالنظر من تلك الجهة.
sum-name =
    { $form ->
        [v] علامة V بين { $first } و{ $last }
        [x] علامة X بين { $first } و{ $last }
        [diagonal] قطر المجموع { $value } من { $first }
       *[cells] المجموع { $value } عند { $first }
    }
sum-meaning =
    { $form ->
        [v] الرقمان اللذان تصلهما V مجموعهما 5.
        [x] الرقمان اللذان تصلهما X مجموعهما 10.
        [edge] الرقمان اللذان يصلهما العدد { $value } مجموعهما { $value }.
        [diagonal] العدد الخارجي ذو السهم الصغير هو مجموع القطر الذي يشير إليه. وقد تتكرر الأرقام هناك.
       *[cells] مجموع الأرقام على الخط المتقطع هو العدد الذي في أوله، وقد تتكرر.
    }
thermo-name = المحرار عند { $cell }
thermo-meaning = تتزايد الأرقام على المحرار بدءًا من مستودعه.
thermo-slow-meaning = لا تنقص الأرقام على المحرار الرفيع بدءًا من مستودعه.
whisper-name = خط الهمس عند { $cell }
whisper-meaning = الفرق بين المتجاورين على خط الهمس { $value } على الأقل.
x-sum-name = مجموع X البالغ { $value } بجانب { $cell }
x-sum-meaning = العدد المطوَّق في الخارج هو مجموع أول X من الأرقام من تلك الجهة، حيث X هو أولها.
zipper-name = خط السحّاب عند { $cell }
zipper-meaning = على الخط الليلكي، لكل رقمين على بعد واحد من العقدة المجموع نفسه: وهو رقم العقدة إن وُجد.
family-rule = القواعد
technique-listed-digits = الفردي والزوجي والأرقام المسرودة
technique-rule-pair = الزوج المرتبط
technique-thermo-room = المتسع على المحرار
technique-rule-sum = الأدنى والأعلى
technique-whisper-gap = فروق الهمس
technique-renban-run = متتاليات رينبان
technique-quadruple-digits = أرقام الدائرة
technique-line-ends = طرفا الخط
technique-line-groups = الفئات المتناوبة
technique-index-place = المؤشرات
technique-outside-clue = القرينة الخارجية
technique-rule-pointing = الإشارة من قاعدة
technique-rule-fillings = تعبئات قليلة
technique-rule-claiming = الحجز بقاعدة
technique-house-sum = مجاميع الصفوف والمربعات
technique-joined-sums = المجاميع معًا
technique-rule-candidates = لا تعبئة
technique-two-rules = قاعدتان معًا
technique-rule-chain = سلسلة عبر القواعد
phrase-peers-set = مجموعة بلا تكرار بحسب { $rule }
phrase-kind-place = الزمرة
phrase-place-in-boxes = زمرة الخلية { $number } من كل مربع
rule-in-json = القاعدة { $number }: { $cause }
rule-without-kind = لا تذكر «kind»
rule-field-missing = تحتاج «{ $kind }» إلى «{ $field }»
rule-field-wrong = المطلوب في «{ $field }»: { $wanted }
rule-wants-flag = إما true أو false
rule-wants-number = عدد صحيح ضمن المدى
rule-wants-digits = قائمة أرقام
rule-wants-groups = قوائم تتقاسم الأرقام من 1 إلى { $size }
rule-wants-pairs = قائمة أزواج من الخلايا
rule-cell-unknown = «{ $name }» ليست خلية في شبكة { $size }×{ $size }
offer-listed-rules = اقرأ قواعد هذا اللغز
rule-lesson = كيف تستخدم هذه القاعدة
spoken-rule = الخلية { $number } من { $rule }
replay-rule-slack = ترك بعض المرشحات المتنافية بحسب { $rule }
replay-rule-need = بحسب { $rule }، يصح واحد على الأكثر من بعض المرشحات
replay-rule-checked =
    بهذه المعطيات، { $is-broken ->
        [yes] يتعذر
       *[no] ما زال يمكن
    } تحقيق { $rule }.
generate-no-rules = لا يمكن طلب «{ $technique }». اطلب نوعًا يستخدمه.
generate-listed-size = تُصنع الخطوط والنقاط وسائر القواعد المسرودة على شبكات حتى { $most }×{ $most }.
generate-no-windows = لا تتسع شبكة { $size }×{ $size } لنوافذ ويندوكو: اختر 4 أو 9.
label-rules = القواعد
label-variant = النوع
daily-variant = النوع: { $name }
variant-name =
    { $variant ->
        [thermo] المحرار
        [arrow] الأسهم
        [kropki] كروبكي
        [xv] XV
        [whisper] الهمس
        [renban] رينبان
        [sandwich] الشطيرة
        [anti-knight] منع الحصان
       *[windoku] ويندوكو
    }
kind-listed =
    { $variant ->
        [thermo] المحرار
        [arrow] الأسهم
        [kropki] كروبكي
        [xv] XV
        [whisper] الهمس
        [renban] رينبان
        [sandwich] الشطيرة
        [anti-knight] منع الحصان
        [windoku] ويندوكو
       *[other] منوَّع
    }
variant-rules =
    { $variant ->
        [thermo] تتزايد الأرقام على المحرار بدءًا من مستودعه.
        [arrow] مجموع الأرقام على السهم يساوي دائرته.
        [kropki] تصل النقطة البيضاء رقمين متتاليين، والسوداء رقمًا وضعفه.
        [xv] مجموع الرقمين حول X هو 10، وحول V هو 5.
        [whisper] الفرق بين المتجاورين على الخط الأخضر 5 على الأقل.
        [renban] يحمل الخط البنفسجي أرقامًا متتالية، بأي ترتيب.
        [sandwich] العدد في الخارج هو مجموع ما بين 1 و9.
        [anti-knight] الخلايا التي بينها نقلة حصان مختلفة.
       *[windoku] تحمل كل من النوافذ المظللة الأربع كل الأرقام أيضًا.
    }
new-game-variant-needs =
    { $grade ->
        [easy] المفردات، وما تقوله كل قرينة وحدها.
        [medium] وأيضًا الأزواج والثلاثيات والأرقام اللازمة للقرينة.
       *[hard] وأيضًا مجاميع صفوف ومربعات كاملة، أو الأسماك والأجنحة.
    }
