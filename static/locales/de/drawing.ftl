pen-group = Stift
pen-name =
    { $pen ->
        [strong] Starker Link
        [weak] Schwacher Link
       *[line] Linie
    }
pen-clear = Alles weg
pen-candidate = { $digit } in { $cell }
pen-choose-start =
    { $is-line ->
        [yes] Ziehe über Zellen oder wähle eine Zelle und eine Farbe.
       *[no] Ziehe von Notiz zu Notiz oder wähle eine Zelle und eine Ziffer.
    }
pen-choose-end =
    Ab { $start }: Wähle die andere Zelle und { $is-line ->
        [yes] eine Farbe.
       *[no] ihre Ziffer.
    }
pen-needs-empty-cell = Ein Link verbindet Kandidaten leerer Zellen.
spoken-pen = { $pen }. { $advice }
spoken-stroke =
    { $pen } von { $first } nach { $last }, { $is-drawn ->
        [yes] gezeichnet
       *[no] ausradiert
    }
