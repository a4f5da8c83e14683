pattern-fins-aside =
    ضع { $fins } جانبًا { $fins ->
        [1] بوصفها زعنفة
       *[other] بوصفها زعانف
    }، واعتبرها خاطئة الآن.
pattern-fins-ends =
    { $is-knot ->
        [yes] هذا يناقض السطر 2، إذن
       *[no] إذن
    } { $ends }، وإلا صحت { $fins ->
        [1] الزعنفة
       *[other] إحدى الزعانف
    }.
pattern-fins-each = وأيًا كان، { $denial }.
pattern-sk-loop = تمر حلقة من الأزواج بأربعة مربعات: { $cells }. عُدّ الأرقام التي قد تملؤها.
pattern-sectors = تقطع بعض الصفوف بعض الأعمدة في { $cells }. عُدّ الأرقام التي قد تملؤها.
pattern-sector = يمكنها أن تأخذ من { $house } الأرقام { $digits }، مرة لكل منها: الحاصل حتى الآن { $total }.
pattern-sectors-counted = هذا يشمل كل مرشحاتها، فعدد الأرقام كعدد الخلايا تمامًا: { $count }.
pattern-sectors-locked = وهي تحتاج إليها كلها، فلا تقع الأرقام المعدودة في مكان آخر من تلك الوحدات.
tag-target = الهدف
pattern-exocet-base = يأخذ الأساس، { $cells }، رقمين من { $digits }.
pattern-exocet-lines = تتبع تلك الأرقام في { $lines }، حيث الهدفان { $targets }.
pattern-exocet-digit =
    إذا كان { $digit } في الأساس، ظل لازمًا في { $lines }: { $count ->
        [1] مرة واحدة
        [2] مرتين
        [few] { $count } مرات
       *[other] { $count } مرة
    }. { $room } إذن يحمله أحد الهدفين.
pattern-exocet-room =
    عدا الهدفين، لم يبق له موضع هناك إلا في { $covers }: { $count ->
        [1] مرة واحدة
        [2] مرتين
        [few] { $count } مرات
       *[other] { $count } مرة
    } على الأكثر.
pattern-exocet-no-room = عدا الهدفين، لم يبق له موضع هناك.
pattern-exocet-targets = يملأ رقما الأساس الهدفين، فكل هدف هو { $digits }.
progress-trying = نجرب: { $technique }…
progress-supposing = { $technique }: الافتراض { $count }…
