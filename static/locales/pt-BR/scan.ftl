label-scan = Escanear um sudoku
scan-choose = Escolher uma imagem
scan-invitation = Fotografe um sudoku, ou escolha, cole ou solte uma imagem. Ela é lida neste aparelho e não sai dele.
scan-finding-grid = Procurando a grade…
scan-reading-digits = Lendo os números…
scan-failed = Não foi possível ler a imagem. Tente de novo, ou com outra.
scan-missing = Não foi possível carregar o scanner. Verifique a conexão e recarregue a página.
scan-refused = Não dá para usar essa imagem: { $cause }.
picture-too-large = ela passa do limite de { $megabytes } MB ou { $megapixels } megapixels
picture-unknown-format = não é JPEG, PNG, WebP, BMP nem GIF
picture-broken = ela está danificada ou cortada: { $cause }
picture-undecoded = ela está danificada, ou é de um tipo que este navegador não abre
scan-no-grid = Nenhuma grade foi encontrada. Pegue-a inteira, plana e com luz uniforme, ou arraste os quatro cantos até ela.
scan-drag-corners = Arraste cada canto até um canto da grade.
scan-photo = Sua imagem
scan-corner = Canto { $number }. As setas o movem.
scan-read-corners = Ler isto
scan-corners = Cantos
scan-board = Sudoku escaneado
scan-straightened = Sua imagem, endireitada
scan-doubts =
    { $count ->
        [0] Compare com a imagem.
        [1] Confira a célula marcada com “?”.
       *[other] Confira as { $count } células marcadas com “?”.
    }
scan-entries = Os números azuis são seus.
scan-only-digits = Parece ter gaiolas ou outras marcas. Só os números foram lidos.
scan-make-clue = É pista
scan-make-entry = É meu
scan-confirm = Está certo
spoken-doubtful = duvidosa
