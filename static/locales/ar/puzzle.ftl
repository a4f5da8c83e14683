line-empty = لا يوجد لغز: النص فارغ
line-length =
    في اللغز { $length ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $length } خلايا
       *[other] { $length } خلية
    }، وتحتاج شبكة { $size }×{ $size } إلى { $needed }
line-symbol = «{ $symbol }» في الصف { $row }، العمود { $column } ليس قيمة في شبكة { $size }×{ $size }
link-credit =
    { $is-untitled ->
        [yes] تأليف { $author }
       *[no] { $title }، تأليف { $author }
    }
