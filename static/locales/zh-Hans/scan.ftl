label-scan = 扫描题目
scan-choose = 选择图片
scan-invitation = 拍下题目，或选择、粘贴、拖入它的图片。图片只在本设备上识别，不会发往任何地方。
scan-finding-grid = 正在寻找盘面…
scan-reading-digits = 正在识别数字…
scan-failed = 无法识别这张图片。请重试，或换一张。
scan-missing = 无法加载扫描器。请检查网络连接，然后刷新页面。
scan-refused = 这张图片不能用：{ $cause }。
picture-too-large = 超过{ $megabytes } MB或{ $megapixels }百万像素的上限
picture-unknown-format = 不是JPEG、PNG、WebP、BMP或GIF
picture-broken = 已损坏或不完整：{ $cause }
picture-undecoded = 已损坏，或是此浏览器打不开的格式
scan-no-grid = 没有找到盘面。请把它完整拍下，保持平整、光线均匀，或把四个角拖到盘面上。
scan-drag-corners = 把每个角拖到盘面的一个角上。
scan-photo = 你的图片
scan-corner = 第{ $number }个角。可用方向键移动。
scan-read-corners = 识别
scan-corners = 四角
scan-board = 扫描的题目
scan-straightened = 校正后的图片
scan-doubts =
    { $count ->
        [0] 请与图片对照。
       *[other] 请检查标有?的{ $count }格。
    }
scan-entries = 蓝色数字是你自己填的。
scan-only-digits = 似乎有虚线框或其他标记。只读取了数字。
scan-make-clue = 已知数
scan-make-entry = 我填的
scan-confirm = 没错
spoken-doubtful = 存疑
