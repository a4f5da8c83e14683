label-scan = صوّر لغزًا
scan-choose = اختر صورة
scan-invitation = التقط صورة للغز، أو اختر صورة له أو الصقها أو أفلتها. تُقرأ على هذا الجهاز ولا تُرسل إلى أي مكان.
scan-finding-grid = نبحث عن الشبكة…
scan-reading-digits = نقرأ الأرقام…
scan-failed = تعذرت قراءة الصورة. جرّبها مرة أخرى، أو جرّب غيرها.
scan-missing = تعذر تحميل الماسح. تحقق من اتصالك وأعد تحميل الصفحة.
scan-refused = لا يمكن استخدام تلك الصورة: { $cause }.
picture-too-large = تتجاوز الحد، وهو { $megabytes } ميغابايت أو { $megapixels } ميغابكسل
picture-unknown-format = ليست JPEG ولا PNG ولا WebP ولا BMP ولا GIF
picture-broken = إنها تالفة أو مبتورة: { $cause }
picture-undecoded = إنها تالفة، أو من نوع لا يفتحه هذا المتصفح
scan-no-grid = لم يُعثر على شبكة. صوّرها كاملة، مستوية وبإضاءة متساوية، أو اسحب الزوايا الأربع إليها.
scan-drag-corners = اسحب كل زاوية إلى إحدى زوايا الشبكة.
scan-photo = صورتك
scan-corner = الزاوية { $number }. تحركها مفاتيح الأسهم.
scan-read-corners = اقرأ هذا
scan-corners = الزوايا
scan-board = اللغز المصوَّر
scan-straightened = صورتك بعد تقويمها
scan-doubts =
    { $count ->
        [0] قارنه بالصورة.
        [1] راجع الخلية التي عليها علامة استفهام.
       *[other] راجع الخلايا التي عليها علامة استفهام، وعددها { $count }.
    }
scan-entries = الأرقام الزرقاء أرقامك.
scan-only-digits = يبدو أن فيه أقفاصًا أو علامات أخرى. قُرئت الأرقام فقط.
scan-make-clue = معطى
scan-make-entry = رقمي
scan-confirm = صحيح
spoken-doubtful = مشكوك فيه
