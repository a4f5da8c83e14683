list-dot = { " · " }
spoken-kind =
    { $kind ->
        [row] الصف
        [column] العمود
        [box] المربع
        [diagonal] القطر
        [rule] القاعدة
       *[cage] القفص
    }
spoken-place = الصف { $row }، العمود { $column }
spoken-empty = فارغة
spoken-given = معطى
spoken-not-allowed = غير مسموح هنا
spoken-clash = يتعارض في { $kinds }
spoken-wrong = خاطئ
spoken-notes = الملاحظات { $digits }
spoken-centre-notes = ملاحظات الوسط { $digits }
spoken-tint = لون الملاحظة { $digit } { $colour }
spoken-region = المنطقة { $number }
spoken-diagonal = على قطر
spoken-cage = القفص { $number } وحجمه { $size }
spoken-sum = المجموع { $sum }
spoken-house =
    { $kind ->
        [row] الصف
        [column] العمود
       *[box] المربع
    } { $number }: { $values }.
advice-legend = ‏{ $cell } تعني الصف { $row }، العمود { $column }. انقر اسمًا لتجده.
