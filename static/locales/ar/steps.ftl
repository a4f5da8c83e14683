step-look-at = انظر إلى { $houses }.
step-look-for = انظر أين يصح { $digit } في { $houses }.
step-goes-in = يوضع { $digit } في { $place }.
step-claim = { $claim }.
step-remove =
    احذف { $digits } من { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    }.
step-remove-marked =
    احذف المرشحات المشطوبة من { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    }.
step-remove-in-house =
    احذف { $digits } من { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    } في { $house }.
step-remove-from = احذف { $digit } من { $cells }.
step-left-as-shown = لا يبقى في هذه الخلايا، وعددها { $count }، إلا الأرقام المعروضة.
step-opens-cell = فيبقى رقم واحد في { $place }.
step-opens-place = فيبقى للرقم { $digit } موضع واحد في { $house }: { $place }.
step-opens-more = هذا يكشف رقمًا آخر في { $house }.
step-fits-only = في { $house }، لا يصح { $digit } إلا في { $cells }.
step-either-way = وفي الحالتين { $denial }.
step-whichever = وأيًا كان، { $denial }.
step-every-case = إذن في كل الحالات { $denial }.
step-sees-them = الخلية التي ترى كل تلك الخلايا لا تحمل { $digits }.
step-sees-places =
    { $count ->
        [1] الخلية التي ترى كل { $digits } هناك لا تحمل { $digits }.
       *[other] الخلية التي ترى كل مواضع رقم هناك لا تحمل ذلك الرقم.
    }
step-sees-both = ترى { $cells } كلتيهما، فلا يصح هناك أي من الرقمين.
step-full-house-pattern = في { $house } خلية فارغة واحدة. ما الرقم الناقص؟
step-full-house = كل الخلايا الأخرى في { $house } مملوءة.
step-full-house-lacks = الرقم الوحيد الناقص هو { $digit }.
step-hidden-single-pattern = للرقم { $digit } موضع واحد فقط في { $house }.
step-house-needs = لا بد من الرقم { $digit } في { $house }.
step-hidden-single-earlier = سبق استبعاده من { $cells }.
step-hidden-single-blocked = كل خلية فارغة أخرى هناك ترى { $blockers }.
step-hidden-single-last = لم تبق خلية فارغة أخرى.
step-naked-single-pattern = لم يعد يصح في { $cell } إلا رقم واحد.
step-naked-single-house = تشاركها { $kind } خلايا فيها { $digits }.
step-naked-single-unit = وهي ترى { $digits } في { $unit }.
step-naked-single-earlier = نعلم مسبقًا أنها ليست { $digits }.
step-only-left = لم يبق إلا { $digit }.
step-cage-last-pattern = في { $cage } خلية فارغة واحدة. كم بقي من مجموعه؟
step-cage-last = الخلية الأخيرة في { $cage } هي { $sum }.
step-cage-sum = مجموع الخلايا الفارغة في { $cage }، وعددها { $count }، هو { $sum }.
step-plain-pattern =
    أي الأرقام تبلغ { $cages ->
        [1] ذلك المجموع في ذلك العدد من الخلايا
       *[other] تلك المجاميع في تلك الخلايا
    }؟ لا يتكرر رقم في القفص.
step-plain-make =
    المجموع { $sum } في { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    } يتحقق بطرق كثيرة
step-plain-is =
    المجموع { $sum } في { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    } هو { $combinations }
step-plain-never =
    المجموع { $sum } في { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    } لا يستخدم { $digits } أبدًا
step-plain-at = عند { $cell }، { $ways }.
step-plain-blocked = كل خلية فارغة في ذلك القفص ترى { $blocked }، فيبقى { $combinations }.
step-plain-blocked-digits = كل خلية فارغة في ذلك القفص ترى { $blocked }، فتبقى طرق لا تستخدم إلا { $digits }.
step-plain-cell = ومن هذه، لا تحمل { $cell } الرقم { $gone }، فلا يبقى لها إلا { $digit }.
step-plain-each = لا تحتفظ الخلية برقم تراه أو فقدته من قبل.
step-plain-holds = لم يعد يصح في { $cage } إلا { $digits }.
step-sum-only = ولا يكون ذلك إلا { $combinations }.
step-sum-without = لا تحمل أي منها { $missing }، فذلك { $combinations }.
step-sum-least =
    { $others ->
        [1] قيمة
       *[other] مجموع
    } { $others } على الأقل { $least }، فلا تزيد { $cell } على { $limit }.
step-sum-most =
    { $others ->
        [1] قيمة
       *[other] مجموع
    } { $others } على الأكثر { $most }، فلا تقل { $cell } عن { $limit }.
step-sum-gap =
    لكي تحمل { $cell } الرقم { $digits }، يجب أن { $others ->
        [1] تحمل { $others } الرقم
       *[other] يكون مجموع { $others } هو
    } { $sums }، وهذا غير ممكن.
step-sum-repeats =
    لكي تحمل { $cell } الرقم { $digits }، يجب أن { $others ->
        [1] تحمل { $others } الرقم { $sums } أيضًا
       *[other] يكون مجموع { $others } هو { $sums }، ولا يتم ذلك إلا بتكرار ذلك الرقم
    }.
step-cage-ways = بحسب مرشحاتها، لا يكون ذلك إلا { $combinations }.
step-cage-holds = إذن لا بد أن يحمل القفص { $digits }.
step-cage-needs = بحسب مرشحاتها، كل طريقة لبلوغه تستخدم { $digits }.
step-cage-claiming = في { $house }، لا يصح { $digit } إلا في القفص، فالقفص يحمله.
step-cage-ways-with =
    مع { $digit }{ $is-plain ->
        [yes] { "" }
       *[no] { " وبحسب مرشحاتها" }
    }، لا يكون ذلك إلا { $combinations }.
step-cage-left-with = مع { $digit }، لا يساعد أي مرشح آخر على بلوغ ذلك المجموع.
step-houses-total =
    مجموع أرقام { $houses } هو { $count ->
        [1] { $each }
       *[other] ⁦{ $count } × { $each } = { $total }⁩
    }.
step-leftover-pattern = كم تبلغ الأقفاص من ذلك؟
step-cages-total = مجموع { $cages } هو { $sum }.
step-with-inside = ومع { $cells } يصير { $sum }.
step-without-outside = ومن دون { $cells } في الخارج يصير { $sum }.
step-innies = فيبقى { $sum } من نصيب { $cells }.
step-outies = الزيادة، وهي { $sum }، في { $cells } في الخارج.
step-confined = كلها تقع في { $house }، فالرقم { $digit } هناك في إحداها.
step-naked-subset-pattern = في { $house }، لا تحمل { $cells } إلا { $digits }.
step-naked-subset = تحتاج تلك الخلايا إلى أرقام مختلفة بعددها ({ $count })، فتستنفد { $digits }.
step-hidden-subset-pattern = في { $house }، لا تصح الأرقام { $digits } إلا في { $cells }.
step-hidden-subset = تملأ تلك الأرقام خلايا بعددها ({ $count })، ولا تترك مكانًا لغيرها.
step-fish-needs =
    { $base-kind ->
        [rows] يحتاج كل من تلك الصفوف، وعددها { $count }، إلى الرقم { $digit }، في أعمدة مختلفة.
       *[columns] يحتاج كل من تلك الأعمدة، وعددها { $count }، إلى الرقم { $digit }، في صفوف مختلفة.
    }
step-fish-supplies =
    { $base-kind ->
        [rows] إذن يأخذ كل من تلك الأعمدة الرقم { $digit } في أحد تلك الصفوف، لا في غيرها.
       *[columns] إذن يأخذ كل من تلك الصفوف الرقم { $digit } في أحد تلك الأعمدة، لا في غيرها.
    }
step-finned-fish = في { $bases }، لا يصح { $digit } إلا في { $covers }، أو في الزعنفة { $fin }.
step-without-fin =
    إذا خلت الزعنفة من { $digit }، لزم الرقم { $count ->
        [1] مرة واحدة
        [2] مرتين
        [few] { $count } مرات
       *[other] { $count } مرة
    } في { $bases }، وكلها في { $covers }.
step-covers-used =
    هذا يملأ تلك { $base-kind ->
        [rows] الأعمدة
       *[columns] الصفوف
    }، وعددها { $count }، فلا يبقى { $digit } في { $cells }.
step-with-fin = أما إذا حملت الزعنفة { $digit }، فهي ترى { $cells }.
step-two-ends = في { $house }، يقع { $digit } في { $near } أو { $far }.
step-bases-meet =
    { $end ->
        [knot] تشترك العقدتان في { $house }، فلا تحملان
       *[base] يشترك الأساسان في { $house }، فلا يحملان
    } { $digit } معًا.
step-one-tip =
    إذن يحمل أحد { $end ->
        [roof] السطحين
       *[tip] الطرفين
    } الرقم { $digit }.
step-empty-rectangle = في { $block }، لا يصح { $digit } إلا في { $one } أو { $other }.
step-empty-rectangle-turn = إذا { FORM($claim, "past") }، وقع الرقم { $digit } ضمن { $block } في { $line }.
step-pivot = المحور { $cell } هو { $digits }.
step-pincers = وهو يرى الفكين، { $cells }.
step-pincer-case = إن كان { $digit }، { FORM($claim, "past") } (وهي فك).
step-pivot-itself = أو يكون هو نفسه { $digit }.
step-wing-seen =
    { $cases ->
        [2] وفي الحالتين
       *[other] وفي كل الحالات
    } ترى { $cells } ذلك الرقم، فلا يصح { $digit } هناك.
step-wings = كل من الجناحين { $cells } هو { $digits }.
step-wing-case = إذا { FORM($cause, "past") }، { FORM($claim, "past") } (وهي جناح).
step-remote-pair-cells = تحمل كل من { $cells } الرقم { $digits }.
step-remote-pair-alternates = ترى كل منها التالية، فيتناوب الرقمان.
step-remote-pair-ends = إذن يتقاسم الطرفان، { $cells }، الرقمين { $digits }.
step-coloring-links = يصل كل خط متصل الموضعين الوحيدين للرقم { $digit } في { $houses }.
step-coloring-choice = لوّن أطرافها بالتناوب: إما أن كل { $one } هو { $digit }، وإما أن كل { $other } كذلك.
step-coloring-meet = تتراءى { $cells }، فاللون { $colours } خاطئ.
step-coloring-false = إذن لا يحمل اللون { $colour } الرقم { $digit }.
step-coloring-one-true = اللون { $colours } صحيح، فتحمل { $cells } الرقم { $digit }.
step-coloring-caught = كلاهما يرى { $own }، من اللون { $colour }.
step-rectangle-swap = لو لم تحمل { $cells } إلا { $digits }، لأمكن تبديل الرقمين: وهذا حل ثانٍ.
step-rectangle-way-out = للغز حل واحد فقط، فتأخذ إحدى الزوايا رقمًا آخر.
step-rectangle-only = لا يمكن ذلك إلا في { $cells }.
step-rectangle-one-digit = ولا يكون ذلك إلا { $digit } في { $cells }.
step-rectangle-subset = مع { $partners }، تستنفد تلك الزاوية { $digits } في { $house }.
step-rectangle-locked = تحمل إحدى الاثنتين { $digit }، إذ لا موضع آخر له في { $house }.
step-rectangle-other = فتأخذ الأخرى الرقم الزائد، ولا تحمل أي منهما { $other }.
step-rectangle-confines = في { $houses }، لا يصح { $digit } إلا في الزوايا.
step-rectangle-x-wing = لو حملت إحدى الاثنتين { $digit } لحملته الأخرى أيضًا، ولما أخذت أي زاوية رقمًا آخر.
step-hidden-rectangle = لو حملت { $corner } الرقم { $other }، لحملت كل من { $sides } الرقم { $digit }.
step-hidden-rectangle-last = وعندها تحمل { $opposite } الرقم { $other }، ولا يكون في أي زاوية رقم آخر.
step-avoidable-rectangle = ليس فيها معطى، ولم تبق فارغة إلا { $cell }.
step-bug-pattern = لكل خلية فارغة مرشحان، لكن في { $cell } ثلاثة.
step-bug-without = لولا { $digit } فيها، لكان لكل مرشح موضعان فقط في كل وحدة.
step-bug-swap = وعندها يعطي أخذ الرقم الآخر في كل خلية حلًا ثانيًا.
step-bug-needed = للغز حل واحد فقط، فالرقم { $digit } صحيح.
step-chain-pattern = تبدأ السلسلة بهذا الافتراض: { $falsehood }. اتبع أسهمها. ماذا يستبعد كل من الطرفين؟
step-link-in-cell = تحمل { $digit }
step-link-in-house = يقع الرقم { $digit } ضمن { $house } في { $cells }
step-link-in-set =
    تأخذ { $count ->
        [2] الخليتان الرقمين
       *[other] تلك الخلايا الأرقام
    } { $digits }
step-chain-first = إذا { FORM($falsehood, "past") }، فعندئذ { $consequence }.
step-chain-next = عندئذ { $falsehood }، إذن { $consequence }.
step-chain-knot = هذا يناقض الافتراض، إذن { $claim }.
step-chain-ends = إذن هي إحدى حالتين: { $start }، أو { $end }.
step-chain-own-or-seen = وفي الحالتين { $denial }: فإما أنها { $own }، وإما أنها ترى ذلك الرقم { $digit }.
step-chain-ring = أما إذا { FORM($start, "past") }، فعندئذ { $falsehood }، ويسري كل رابط بالعكس.
step-ring-link = وفي الحالتين { $claim }، إذن { $denial }.
step-ring-set = وفي الحالتين تحمل المجموعة { $letter } الأرقام { $digits }، إذن { $denial }.
step-set =
    المجموعة { $name } { $count ->
        [1] خلية واحدة، فيها { $digits }.
       *[other] فيها { $digits } موزعة على { $count ->
            [1] خلية واحدة
            [2] خليتين
            [few] { $count } خلايا
           *[other] { $count } خلية
        }، فلا تترك إلا رقمًا واحدًا.
    }
step-xz-x = في كلتيهما { $digit }، ونسميه X. مواضعه كلها تتراءى، فتخلو إحدى المجموعتين من { $digit }.
step-xz-z = تحتاج تلك المجموعة إلى كل أرقامها الأخرى، فتحمل A أو B الرقم { $digit }، ونسميه Z.
step-xz-seen = ترى { $cells } كل { $digit } في كلتيهما، فلا يصح { $digit } هناك.
step-xz-second-x = مواضع { $digit } فيهما، وهو X ثانٍ، تتراءى أيضًا، فتخلو إحدى المجموعتين من { $digit }.
step-xz-locked = إذن تخلو كل مجموعة من X واحد، وتحتاج إلى كل أرقامها الأخرى.
step-set-wing-pattern = تزيد مرشحات كل من هذه المجموعات على خلاياها بواحد. المجموعة A هي المحور، وB وC فكّاه.
step-set-pivot = يحمل المحور، المجموعة { $name }، الرقم { $digits }.
step-set-pincer =
    إن حمل { $digit }، فالفك { $name } { $count ->
        [1] هو { $digits }.
       *[other] لا يحمله، فتأخذ خلاياه ({ $count }) الأرقام { $digits }.
    }
step-sue-de-coq-cells = لا يصح في { $cells } إلا { $digits }.
step-sue-de-coq-once = وبينها لا يصح { $digits } إلا في { $house }، أي مرة واحدة على الأكثر.
step-sue-de-coq =
    تلزم كل تلك الأرقام لملء { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    }.
step-stem-house = الساق هي الرقم { $digit } في { $house }، ويقع في { $cells }. جرّب كلًا منها.
step-stem-cells =
    الساق { $cells } { $cells ->
        [1] هي
       *[other] لا تُملأ من دون
    } { $digits }.
step-blossom-pattern = انظر ماذا تفرض كل من تلك الحالات.
step-petal-direct = إذا { FORM($claim, "past") }، فالنتيجة المباشرة: { $denial }.
step-petal = إذا { FORM($claim, "past") }، فعندئذ { $falsehood }، إذن { $consequence }.
step-net-pattern = لا نمط أبسط متاح هنا. لنفترض ما يلي: { $claim }. ثم نتتبع ما يفرضه ذلك.
step-net-suppose = نفترض: { $claim }.
step-net-suppose-too = نفترض أيضًا: { $claim }.
step-net-refuted = عندئذ لا تحمل { $cell } الرقم { $digit }: فافتراض ذلك أيضًا يفشل.
step-net-then = عندئذ { $clause }.
step-net-from =
    بحسب { $lines ->
        [1] السطر
        [2] السطرين
       *[other] السطور
    } { $lines }، { $clause }.
step-net-house = لا يقع { $digit } في { $gone }، إذن يقع ضمن { $house } في { $left }
step-net-cage = لا يبلغ { $cage } مجموعه إلا عندما { $denial }
step-net-cell = لا تحمل { $cell } الرقم { $gone }، إذن تحمل { $left }
step-net-no-place = لا يقع { $digit } في { $gone }، فلا موضع له في { $house }
step-net-no-sum = لا يستطيع { $cage } بلوغ مجموعه
step-net-no-digit = لا تحمل { $cell } الرقم { $gone }، فلا يبقى لها رقم
step-net-false = هذا مستحيل، إذن { $denial }.
