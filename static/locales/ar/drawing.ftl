pen-group = القلم
pen-name =
    { $pen ->
        [strong] رابط قوي
        [weak] رابط ضعيف
       *[line] خط
    }
pen-clear = امسح الكل
pen-candidate = { $digit } في { $cell }
pen-choose-start =
    { $is-line ->
        [yes] اسحب عبر الخلايا، أو اختر خلية ولونًا.
       *[no] اسحب من ملاحظة إلى أخرى، أو اختر خلية ورقمًا.
    }
pen-choose-end =
    من { $start }: اختر الخلية الأخرى و{ $is-line ->
        [yes] لونًا.
       *[no] رقمها.
    }
pen-needs-empty-cell = يصل الرابط بين مرشحات الخلايا الفارغة.
spoken-pen = { $pen }. { $advice }
spoken-stroke =
    { $pen } من { $first } إلى { $last }، { $is-drawn ->
        [yes] رُسم
       *[no] مُحي
    }
