label-review = المراجعة
review-game = راجع { $name }
review-gone = هذه اللعبة غير مخزنة في هذا المتصفح، فلا يمكن مراجعتها.
review-archived = هذه اللعبة أقدم من أن تُراجع: لا تُحفظ النقلات إلا لآخر 50 لعبة منتهية.
review-unfinished = يمكن مراجعة هذه اللعبة بعد أن تحلها.
review-timeline = الموضع في اللعبة
review-clock = { $time } من { $whole }
review-move = النقلة { $number } من { $count }
review-replay = أعد العرض
review-pause = أوقف
review-previous = اللحظة السابقة
review-next = اللحظة التالية
review-to-verdict = على ماذا تتدرب
review-working = نراجع نقلاتك…
review-count =
    { $cause ->
        [stall] { $count ->
            [1] تعثر واحد
            [2] تعثران
            [few] { $count } تعثرات
           *[other] { $count } تعثرًا
        }
        [mistake] { $count ->
            [1] خطأ واحد
            [2] خطآن
            [few] { $count } أخطاء
           *[other] { $count } خطأ
        }
        [guess] { $count ->
            [1] تخمين واحد
            [2] تخمينان
            [few] { $count } تخمينات
           *[other] { $count } تخمينًا
        }
       *[hint] { $count ->
            [1] تلميح واحد
            [2] تلميحان
            [few] { $count } تلميحات
           *[other] { $count } تلميحًا
        }
    }
review-summary = في لعبتك { $moments }. مُرّ عليها لترى ما كان متاحًا حينها.
review-clean = لعبة نظيفة: لم تتعثر ولم تخطئ ولم تخمّن ولم تأخذ تلميحًا.
review-some-marked = يُعلَّم من كل نوع { $count } على الأكثر.
review-untimed = حُفظت بلا أوقات، فلا تظهر التعثرات والتلميحات والنقلات المتراجع عنها.
review-cause =
    { $cause ->
        [stall] تعثر
        [mistake] خطأ
        [guess] تخمين
       *[hint] تلميح
    }
review-stall = استغرق منك الرقم التالي { $time }.
review-mistake = وضعت { $digit } في { $cell }، والصحيح هناك { $right }.
review-stood = بقي مدة { $time }.
review-guess = كان رقمك { $digit } في { $cell } صحيحًا، لكن لم تدل عليه حجة قصيرة.
review-hint = طلبت المساعدة هنا.
review-was-open = أبسط خطوة كانت متاحة
review-practise = تدرّب: { $technique }
review-one-thing = شيء واحد تتدرب عليه
review-because =
    كان أسلوب «{ $technique }» هو المخرج { $count ->
        [1] في اللحظة التي كلفتك أكثر
       *[other] في { $count } من اللحظات التي أخّرتك
    }. ستساعدك بضعة تمارين على رؤيته أسرع.
review-nothing = لم يؤخرك شيء
review-step-up = لعلك جاهز للمستوى التالي.
