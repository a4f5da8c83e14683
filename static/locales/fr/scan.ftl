label-scan = Scanner une grille
scan-choose = Choisir une image
scan-invitation = Photographiez une grille, ou choisissez, collez ou déposez une image. Elle est lue sur cet appareil, et n’en sort pas.
scan-finding-grid = Recherche de la grille…
scan-reading-digits = Lecture des chiffres…
scan-failed = L’image n’a pas pu être lue. Réessayez, ou prenez-en une autre.
scan-missing = Le scanner n’a pas pu être chargé. Vérifiez votre connexion et rechargez la page.
scan-refused = Cette image est inutilisable : { $cause }.
picture-too-large = elle dépasse la limite de { $megabytes } Mo ou { $megapixels } mégapixels
picture-unknown-format = ce n’est ni du JPEG, ni du PNG, du WebP, du BMP ou du GIF
picture-broken = elle est abîmée ou tronquée : { $cause }
picture-undecoded = elle est abîmée, ou d’un type que ce navigateur ne sait pas ouvrir
scan-no-grid = Aucune grille trouvée. Prenez-la en entier, à plat et bien éclairée, ou faites-y glisser les quatre coins.
scan-drag-corners = Faites glisser chaque coin sur un coin de la grille.
scan-photo = Votre image
scan-corner = Coin { $number }. Les flèches le déplacent.
scan-read-corners = Lire ceci
scan-corners = Coins
scan-board = Grille scannée
scan-straightened = Votre image, redressée
scan-doubts =
    { $count ->
        [0] Comparez avec l’image.
        [1] Vérifiez la case marquée d’un « ? ».
       *[other] Vérifiez les { $count } cases marquées d’un « ? ».
    }
scan-entries = Les chiffres bleus sont les vôtres.
scan-only-digits = Elle semble avoir des cages ou d’autres marques. Seuls les chiffres ont été lus.
scan-make-clue = Donné
scan-make-entry = À moi
scan-confirm = C’est bon
spoken-doubtful = douteuse
