pen-group = Trazo
pen-name =
    { $pen ->
        [strong] Enlace fuerte
        [weak] Enlace débil
       *[line] Línea
    }
pen-clear = Borrar todo
pen-candidate = { $digit } en { $cell }
pen-choose-start =
    { $is-line ->
        [yes] Arrastra por las casillas, o elige una casilla y un color.
       *[no] Arrastra de nota a nota, o elige una casilla y un número.
    }
pen-choose-end =
    Desde { $start }: elige la otra casilla y { $is-line ->
        [yes] un color.
       *[no] su número.
    }
pen-needs-empty-cell = Un enlace une candidatos de casillas vacías.
spoken-pen = { $pen }. { $advice }
spoken-stroke =
    { $pen } de { $first } a { $last }: { $is-drawn ->
        [yes] trazo dibujado
       *[no] trazo borrado
    }
