reason-dash = –
reason-or-else = { "، أو في " }
reason-here = هنا { $facts }.
reason-only-left = لا يبقى من مرشحات { $cell } إلا { $digit }.
phrase-are =
    { $cells ->
        [1] تحمل { $cells } الرقم { $digits }
       *[other] تحمل كل من { $cells } الرقم { $digits }
    }
reason-white-dot =
    تجعل النقطة البيضاء رقمي { $cells } { $value ->
        [1] متتاليين.
       *[other] بفارق { $value }.
    }
reason-black-dot =
    تجعل النقطة السوداء أحد رقمي { $cells } { $value ->
        [2] ضعف الآخر.
       *[other] يساوي الآخر مضروبًا في { $value }.
    }
reason-pair-sum = مجموع { $cells } هو { $value }.
reason-sign = ‏{ $larger } أكبر من { $smaller }.
reason-clones = الخليتان { $cells } مستنسختان، فتحملان الرقم نفسه.
reason-mirrored = الخليتان { $cells } على بعد واحد من طرفي الخط المتناظر، فتحملان الرقم نفسه.
reason-whisper-pair = الخليتان { $cells } متجاورتان على خط الهمس، فالفرق بينهما { $value } على الأقل.
reason-only-pairs = لا تكونان إلا { $pairs }، بأي ترتيب.
reason-neither = لا تحمل { $from } الرقم { $digits }، فلا تحمله { $to } أيضًا.
reason-no-partner = لا رقم في { $from } يصح مع { $digits } في { $to }.
reason-pair-gives = تحمل { $from } الرقم { $held }، إذن تحمل { $to } الرقم { $given }.
reason-pair-needs = لكي تحمل { $to } الرقم { $lost }، يجب أن تحمل { $from } الرقم { $needed }، وهذا غير ممكن.
reason-banned =
    تحمل { $cell } الرقم { $held }، إذن { $held ->
        [1] { "" }
        [2] { "في الحالتين " }
       *[other] { "أيًا كان " }
    }لا يصح { $lost } بجوارها عبر ضلع كهذا.
reason-thermo-way =
    { $is-highest ->
        [yes] من طرف { $rule } إلى مستودعه، { $is-slow ->
            [yes] لا تزيد الأرقام أبدًا.
           *[no] تتناقص الأرقام.
        }
       *[no] من مستودع { $rule } إلى طرفه، { $is-slow ->
            [yes] لا تنقص الأرقام أبدًا.
           *[no] تتزايد الأرقام.
        }
    }
reason-thermo-run =
    { $is-highest ->
        [yes] أعلى
       *[no] أدنى
    } قيم { $cells } هي { $digits }.
reason-whisper-middle = لا رقم يبعد { $value } أو أكثر عن { $digits }.
reason-whisper-only = لا يجاور { $digit } إلا { $neighbour }
reason-whisper-flanked =
    { $count ->
        [1] جارتا { $cells } على الخط تتراءيان، فلا تحملان معًا ذلك الرقم.
       *[other] تقع كل من { $cells } بين خليتين تتراءيان، فلا تحملان معًا ذلك الرقم.
    }
reason-whisper-turns = الفرق بين المتجاورين على الخط { $value } على الأقل، فتتناوب الأرقام الصغيرة ({ $low }) والكبيرة ({ $high }).
reason-whisper-known =
    تحمل { $cell } الرقم { $digits }، وهو { $is-low ->
        [yes] صغير
       *[no] كبير
    }، وهذا يحسم كل خلايا الخط.
reason-renban = تكوّن الأرقام على { $rule } متتالية طولها { $length }.
reason-renban-repeat = لا يتكرر رقم على { $rule }، وفيه بالفعل { $digits }.
reason-renban-lacks = لا تحمل أي خلية من الخط { $digits }
reason-renban-runs = إذن المتتالية هي { $runs }.
reason-renban-digits = إذن لا تستخدم المتتالية إلا { $digits }.
reason-renban-place = هذا يحتاج إلى { $digit }، ولا يصح إلا في { $cell }.
reason-quadruple-place =
    ما زالت الخلايا حول { $rule } تحتاج إلى { $count ->
        [1] { $digit }، ولا يصح إلا في { $cells }.
       *[other] { $digit } في { $count ->
            [1] خلية واحدة
            [2] خليتين
            [few] { $count } خلايا
           *[other] { $count } خلية
        }، ولا يصح إلا في { $cells }.
    }
reason-quadruple-full = ما زالت الخلايا حول { $rule } تحتاج إلى { $digits }. ولا تصح إلا في { $cells }، فلا يوضع هناك غيرها.
reason-quadruple-holds = تحتاج الخلايا حول { $rule } إلى { $digit }، ولا يصح إلا في { $cells }.
reason-end-no-room =
    لو حملت { $end } الرقم { $digits }، لما ترك أي رقم باقٍ في { $other } متسعًا { $different ->
        [0] لذلك.
        [1] لأرقام الخط.
       *[other] للأرقام المختلفة التي يحتاجها الخط، وعددها { $different }.
    }
reason-ends-leave = { $one }، و{ $other }. فلا يبقى للخط إلا { $digits }.
reason-group-known =
    { $is-in ->
        [yes] رقم { $cell } من الفئة { $group }. وكذلك كل خلية تبعد عنها على الخط بمضاعف للعدد { $period }، دون غيرها.
       *[no] لا تحمل { $cell } رقمًا من { $group }. ولا أي خلية تبعد عنها على الخط بمضاعف للعدد { $period }، فهي من الفئة نفسها.
    }
reason-group-home = من بين { $cells }، لا يصح رقم من { $group } إلا في { $home }.
reason-index = يدل الرقم في { $pointer } على موضع { $sought }، عدًّا من { $first } إلى { $last }.
reason-index-closed = لا يصح { $sought } في { $cells }، إذن لا تحمل { $pointer } الرقم { $digits }.
reason-index-itself = لو حملت { $pointer } الرقم { $digits }، لما صح { $sought } في الخلية التي تشير إليها.
reason-index-points = تحمل { $pointer } الرقم { $held }، إذن يقع { $sought } في { $cells }.
reason-index-misses = لا تحمل { $pointer } الرقم { $places }، إذن لا يقع { $sought } في { $cells }.
reason-sandwich-lone = مجموع الأرقام بين { $crusts } هو { $sum }، فبينهما رقم واحد فقط.
reason-sandwich-empty = لا شيء بين { $crusts }، فهما متجاوران.
reason-sandwich-ways = مجموع الأرقام بين { $crusts } هو { $sum }، ولا يكون إلا { $ways }.
reason-sandwich-lengths = مجموع الأرقام بين { $crusts } هو { $sum }، وعدد الخلايا اللازمة له من { $fewest } إلى { $most }.
reason-sandwich-layouts = بحسب مرشحات الخلايا، لا يقع { $crusts } إلا في { $layouts }.
reason-sandwich-places = بحسب مرشحات الخلايا، لا يصح { $crusts } إلا كما هو معلَّم، بين { $cells }.
reason-sandwich-case =
    { $cases ->
        [1] إذن { $filling }.
       *[other] من الاحتمالات: { $filling }.
    }
reason-cells-make =
    { $count ->
        [0] لا تُحسب خلية أخرى
        [1] تحمل { $cells } الرقم { $sum }
       *[other] مجموع { $cells } هو { $sum }
    }
reason-cells-are = تحمل { $cells } الأرقام { $ways }
reason-outside-left =
    { $cases ->
        [1] تأخذ بقية الخط الأرقام الأخرى.
       *[other] تأخذ بقية الخط الأرقام الأخرى، ولا يبقى إلا ما يناسب إحدى هذه الحالات.
    }
reason-x-sum = تدل { $first } على عدد الخلايا، ومنها هي، التي مجموعها { $sum }.
reason-x-sum-counts = لو حملت { $digits }، لما بلغ ذلك العدد من الخلايا { $sum } بمرشحاته.
reason-x-sum-case =
    { $cases ->
        [1] إنها { $count }، إذن { $filling }.
       *[other] إن كانت { $count }، إذن { $filling }.
    }
reason-skyscraper =
    { $seen ->
        [1] لا يُرى إلا رقم واحد، فالأول هو الأكبر.
       *[other] ليكون عدد المرئي { $seen }، لا يزيد الأول على { $first }، ويرتفع الحد واحدًا في كل خلية بعده.
    }
reason-times = { $weight }×{ $term }
reason-equation-so = ⁧⁦{ $whole }⁩، أي ⁦{ $open }⁩⁩
reason-sum-stated =
    { $kind ->
        [arrow] مجموع الأرقام على { $rule } يساوي دائرته: ⁦{ $equation }⁩.
        [zipper] على { $rule }، للخلايا المتساوية البعد عن العقدة المجموع نفسه: ⁦{ $equation }⁩.
        [region-sum] مجموع { $rule } واحد في كل مربع: ⁦{ $equation }⁩.
       *[other] بحسب { $rule }، ⁦{ $equation }⁩.
    }
reason-side-bound =
    { $is-most ->
        [yes] أكبر قيمة للطرف ⁦{ $side }⁩ هي ⁦{ $worked }⁩، فلا يزيد ⁦{ $other }⁩ على
       *[no] أصغر قيمة للطرف ⁦{ $side }⁩ هي ⁦{ $worked }⁩، فلا يقل ⁦{ $other }⁩ عن
    } { $bound }.
reason-rest-bound =
    { $is-cap ->
        [yes] أصغر قيمة للمقدار ⁦{ $rest }⁩ هي ⁦{ $worked }⁩، فلا تزيد { $cell } على
       *[no] أكبر قيمة للمقدار ⁦{ $rest }⁩ هي ⁦{ $worked }⁩، فلا تقل { $cell } عن
    } { $bound }.
reason-each-bound =
    بالنسبة إلى { $cells }، { $count ->
        [1] قيمة الخلية الأخرى
        [2] مجموع الخليتين الأخريين
       *[other] مجموع الخلايا الأخرى (وعددها { $count })
    } { $is-cap ->
        [yes] على الأقل ⁦{ $worked }⁩، فلا تزيد على
       *[no] على الأكثر ⁦{ $worked }⁩، فلا تقل عن
    } { $bound }.
reason-spare =
    { $is-cap ->
        [yes] أصغر
       *[no] أكبر
    } قيمة للطرف ⁦{ $side }⁩ هي ⁦{ $worked }⁩. { $spare ->
        [0] فلا فائض، ولا يمكن لأي خلية أن تحيد عن ذلك.
       *[other] فالفائض { $spare } فقط، وكل مرشح محذوف يحتاج إلى أكثر.
    }
reason-others-give = بحسب مرشحات { $cells }، تحمل { $cell } الرقم { $digits }.
reason-gap = لو حملت { $cell } الرقم { $digit }، للزم ⁦{ $equation }⁩، ولا تستطيع الخلايا الأخرى ذلك.
reason-houses-pattern = اطرح من ذلك المجاميع المعلَّمة.
reason-houses-rest = بعد طرح الأرقام الموجودة، مجموع الخلايا الفارغة ⁦{ $whole } − { $placed } = { $rest }⁩.
reason-joined-pattern = خذ مجاميعها معًا.
reason-leftover =
    { $is-joined ->
        [yes] تعطي معًا ⁦{ $equation }⁩.
       *[no] فيبقى ⁦{ $equation }⁩.
    }
reason-fillings =
    { $count ->
        [1] إذن لا تحمل { $cells } إلا { $ways }.
       *[other] بحسب مرشحاتها، لا تحمل { $cells }، بهذا الترتيب، إلا { $ways }.
    }
reason-fillings-in-any-order = بحسب مرشحاتها، لا تحمل { $cells } إلا { $ways }، بترتيب ما.
reason-both = يجب أن تناسب تعبئة واحدة { $rules }.
reason-no-filling =
    لا تدخل المرشحات المحذوفة في أي تعبئة تحقق { $count ->
        [1] { $rules }،
       *[other] { $rules } معًا،
    } بحسب مرشحات الخلايا الأخرى.
reason-each-holds = في كل منها يقع { $digit } في { $cells }.
reason-needs = بحسب مرشحات الخلايا، كل تعبئة تحقق { $rule } تضع { $digit } في { $cells }.
reason-claimed = في { $house }، لا يصح { $digit } إلا في { $cells }.
reason-left-with = لا تدخل المرشحات المحذوفة في أي تعبئة تحقق { $rule } وتضع { $digit } هناك.
reason-chain-pattern = تمر سلسلة عبر القواعد. انظر ماذا يحدث إذا { FORM($claim, "past") }.
reason-chain-first = إذا { FORM($claim, "past") }، فعندئذ { $clause }.
reason-chain-back = هذا يستبعد الرقم الذي بدأت به السلسلة، إذن { $denial }.
reason-cause = { $gone }، إذن{ " " }
rule-forces = { $cause }بحسب { $rule }، { $outcome }
rule-cannot-be-met = { $cause }يتعذر تحقيق { $rule }
