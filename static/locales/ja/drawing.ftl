pen-group = ペン
pen-name =
    { $pen ->
        [strong] 強リンク
        [weak] 弱リンク
       *[line] 線
    }
pen-clear = すべて消す
pen-candidate = { $cell }の{ $digit }
pen-choose-start =
    { $is-line ->
        [yes] マスをなぞるか、マスと色を選びます。
       *[no] メモからメモへドラッグするか、マスと数字を選びます。
    }
pen-choose-end =
    { $start }から：もう一方のマスと{ $is-line ->
        [yes] 色を選んでください。
       *[no] その数字を選んでください。
    }
pen-needs-empty-cell = リンクは空きマスの候補どうしを結びます。
spoken-pen = { $pen }。{ $advice }
spoken-stroke =
    { $first }から{ $last }への{ $pen }を{ $is-drawn ->
        [yes] 引きました
       *[no] 消しました
    }
