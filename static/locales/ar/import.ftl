import-at-line = في السطر { $line }، { $cause }
import-long-line = السطر أطول من الحد، وهو { $kilobytes } كيلوبايت
import-not-a-row = «{ $text }» ليس لغزًا ولا صفًا من لغز
import-not-text = هذا ليس نصًا. امسح صورة أو لقطة شاشة له، أو احفظه نصًا
import-empty = لا يوجد لغز: النص فارغ أو كله تعليقات
import-unknown-rule = قد تكون «{ $name }» قاعدة، وليست عند Ninefold
import-reserved-symbol = لا يصلح «{ $symbol }» رمزًا، لأنه يدل على الفراغ أو يفصل الخلايا
import-repeated-symbol = ذُكر الرمز «{ $symbol }» مرتين
import-symbol-count = عدد رموز الشبكة من { $least } إلى { $most }، لا { $count }
import-symbols-misfit = الشبكة { $size }×{ $size }، وعدد الرموز المذكورة { $count }
import-symbols-unknown = عدد رموز الشبكة المختلفة { $found } والمطلوب { $size }، فاذكرها بالترتيب
import-stray = «{ $text }» في { $place } ليس قيمة في شبكة { $size }×{ $size }
import-cell-count =
    في اللغز { $count ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $count } خلايا
       *[other] { $count } خلية
    }، وتحتاج شبكة { $size }×{ $size } إلى { $needed }
import-stray-candidate = «{ $text }» في { $place } يشغل موضع المرشح { $digit } أو نقطة
import-uneven-row =
    في الصف { $number } { $count ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $count } خلايا
       *[other] { $count } خلية
    }، وفي غيره { $width }
import-one-row =
    هناك صف واحد من { $width ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $width } خلايا
       *[other] { $width } خلية
    }، والشبكة مربعة
import-not-square =
    عدد صفوف الشبكة { $height } في كل منها { $width ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $width } خلايا
       *[other] { $width } خلية
    }، ويجب أن تكون مربعة
import-region-map = في خريطة مناطقه، { $cause }
import-late-map = جاءت خريطة المناطق متأخرة عن لغزها: ضعهما في سطر واحد أو في ملف
import-bad-move = النقلة «{ $text }» لا تسمي خلية ورقمًا من الشبكة
import-bad-deletion = المرشح المحذوف «{ $text }» ليس رقمًا وصفًا وعمودًا
import-large-document = حد قيمة JSON أو مستند XML هو { $megabytes } ميغابايت
import-json-depth = عمق التداخل في JSON أكثر من { $most }
import-json-broken = نص JSON معطوب عند العمود { $column }: { $cause }
import-json-too-deep = تداخله عميق جدًا
import-json-too-short = ينتهي قبل أوانه
import-json-large-object = كائن JSON يحمل أكثر مما ينبغي: ضع ألغازه في قائمة واحدة
import-json-many-cells = في JSON سطر أو قائمة خلاياها أكثر من أي شبكة
import-json-not-a-number = ليس عددًا صحيحًا
import-json-uneven-row =
    في الصف { $number } { $count ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $count } خلايا
       *[other] { $count } خلية
    }، وعدد الصفوف { $height }
import-json-not-a-row = الصف { $number } ليس قائمة خلايا
import-json-no-puzzle = لا لغز في JSON: يلزمه «givens» أو مصفوفة صفوف
import-json-repeated-key = يظهر المفتاح «{ $key }» مرتين
import-json-long-value = «{ $key }» أطول من الحد، وهو { $kilobytes } كيلوبايت
import-json-regions = يجب أن يكون «regions» سطرًا أو صفوفًا، برمز لكل خلية
import-json-diagonals = يجب أن يكون «diagonals» إما true أو false أو قائمة من "d1" و"d2"
import-json-cages = يجب أن يكون «cages» قائمة
import-json-in-cage = القفص { $number }: { $cause }
import-json-cage-sum = مجموع القفص { $number } ليس عددًا صحيحًا ضمن المدى
import-json-cage-cell = يذكر القفص { $number } «{ $text }»، وهي ليست خلية في شبكة { $size }×{ $size }
import-json-digit-lists =
    يجب أن يسرد «{ $key }» أرقام { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    }
import-json-digit-list = لا يسرد «{ $key }» أرقامًا في { $place }
import-json-entries =
    يجب أن يكون «entries» سطرًا من { $count ->
        [1] خلية واحدة
        [2] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    }
import-json-entry-differs = الرقم المدخل في { $place } يختلف عن المعطى هناك
import-gnome-position = موضع الخلية { $number } ليس صفًا وعمودًا من 0 إلى 8
import-gnome-value = القيمة في { $place } ليست رقمًا
import-gnome-repeat = تكرر ذكر { $place }
import-xml-foreign = هذا ترميز «{ $name }»، ولا يُقرأ من XML إلا ما يخص OpenSudoku وKSudoku
import-xml-no-game = لا لعبة في XML
import-xml-depth = عمق التداخل في XML أكثر من { $most }
import-xml-cut-short = نص XML مبتور
import-xml-broken = نص XML معطوب هنا
import-opensudoku-no-data = إحدى الألعاب بلا بيانات، أو بياناتها معطوبة
import-opensudoku-version = بيانات اللعبة من الإصدار «{ $version }»، ولا يعرفه Ninefold
import-opensudoku-record = سجل { $place } معطوب
import-ksudoku-no-game = لا لعبة في ملف KSudoku
import-ksudoku-not-flat = لعبة KSudoku هذه، من نوع «{ $name }»، ليست شبكة مسطحة واحدة من 4×4 إلى 25×25
import-ksudoku-cell = «{ $text }» ليست خلية في شبكة KSudoku
import-ksudoku-several-games = في ملف KSudoku أكثر من لعبة
import-ksudoku-move = إحدى نقلات لعبة KSudoku لا تسمي خلية من شبكتها
import-ksudoku-operator = في لعبة KSudoku هذه أقفاص طرح أو ضرب أو قسمة، وليست عند Ninefold
import-ksudoku-no-sum = أحد أقفاص لعبة KSudoku بلا مجموع
import-ksudoku-many-cages = أقفاص لعبة KSudoku أكثر من خلاياها
import-ksudoku-cell-count =
    في لعبة KSudoku‏ { $count ->
        [1] خلية واحدة
        [2] خليتان
        [few] { $count } خلايا
       *[other] { $count } خلية
    }، وتحتاج شبكة { $size }×{ $size } إلى { $needed }
import-ksudoku-groups = في لعبة KSudoku هذه مجموعات فوق مربعاتها، وليست عند Ninefold
import-ksudoku-loose-cells = في لعبة KSudoku هذه خلايا خارج كل مربع ومنطقة، ولا يلعبها Ninefold
import-solo-damaged =
    { $part ->
        [regions] حدود المناطق
        [cages] حدود الأقفاص
        [sums] مجاميع الأقفاص
       *[givens] المعطيات
    } في لعبة Solo تالفة، أو لا تناسب شبكة { $size }×{ $size }
import-solo-seed = هذه بذرة عشوائية من Solo، ولا يفكها غيره: انسخ معرّف اللعبة
import-solo-surplus = تستمر لعبة Solo بالنص «{ $text }»، ولا تفسره معاملاتها
import-solo-other-game = هذه لعبة محفوظة من «{ $name }»، والسودوكو هو Solo وحده
import-solo-size = لا تذكر CPARAMS في لعبة Solo حجمًا من 4 إلى 25
import-link-no-puzzle = ليس في الرابط لغز يقرؤه Ninefold، وهو لا يطلب شيئًا من مواقع أخرى
import-link-short = هذا رابط SudokuPad قصير، ولغزه عند خادم SudokuPad وحده. اطلب من مؤلفه الرابط الطويل، وفيه «scl» أو «ctc» أو «fpuzzles» ثم سلسلة طويلة من الحروف، أو رابط f-puzzles أو SudokuMaker
import-link-sudokumaker = لا لغز في رابط SudokuMaker هذا: انسخ العنوان كله واللغز مفتوح، بما فيه «⁦?puzzle=⁩»
import-link-sudokupad = هذا الرابط بصيغة «{ $format }» من SudokuPad، ولا تُقرأ إلا روابط «scl» و«ctc» و«fpuzzles»
import-link-sudokui-cut-short = رابط sudokUI مبتور
import-link-sudokui-version = رابط sudokUI من إصدار لا يعرفه Ninefold
import-sudokuwiki-page = هذه صفحة «{ $rule }» من SudokuWiki، ولا تُقرأ إلا روابطه الكلاسيكية وروابط X
import-sudokuwiki-kind = لوحة SudokuWiki هذه من نوع «{ $kind }»، ولا يُقرأ إلا S9B وX9B
import-sudokuwiki-cell = «{ $text }» في { $place } ليست خلية في لوحة SudokuWiki
import-fpuzzles-damaged = لغز الرابط تالف أو مبتور
import-fpuzzles-large = يتجاوز الرابط بعد فكه الحد، وهو { $megabytes } ميغابايت
import-fpuzzles-broken = لغز الرابط تالف أو مبتور: { $cause }
import-scl-broken = لغز الرابط تالف أو مبتور، عند الحرف { $place } من نصه
import-no-sudoku = هذا ليس سودوكو مربعًا بمناطق وأرقام تبدأ من 1، ولا يلعب Ninefold غير ذلك
import-in-key = في «{ $key }»، { $cause }
import-in-constraint = في قيد من النوع { $type }، { $cause }
import-not-outside = «{ $name }» ليس موضعًا لهذه القرينة بجانب الشبكة
import-fpuzzles-size = حجمه ليس من { $least } إلى { $most }
import-fpuzzles-long-value = «{ $key }» فيه طويل جدًا
import-fpuzzles-no-region = الخلية في { $place } خارج كل منطقة، ولا يلعب Ninefold ذلك
reading-symbols = الرموز من { $first } إلى { $last }
reading-start = تبدأ الشبكة في السطر { $line }، الحقل { $field }
reading-all-clues = كل الأرقام معطيات
reading-bold-clues = الأرقام الغليظة وحدها معطيات
reading-boxes = مربعات ارتفاعها { $height } وعرضها { $width }
reading-passed-over = لا يعرف Ninefold‏ { $unknown }، لكن القواعد الأخرى تعطي حلًا واحدًا
unknown-text = نص قواعده
unknown-drawings = معنى رسومه
unknown-undrawn = بعض الرسوم التي لا يستطيع عرضها
unknown-solution = ما يميز حله المخزن
unknown-colours = معنى ألوانه
unknown-site = قواعد موقعه
unknown-rule = القاعدة «{ $name }»
