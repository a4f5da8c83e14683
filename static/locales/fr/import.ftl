import-at-line = à la ligne { $line }, { $cause }
import-long-line = la ligne dépasse la limite de { $kilobytes } ko
import-not-a-row = « { $text } » n’est ni une grille ni une de ses lignes
import-not-text = ce n’est pas du texte. Scannez-en une photo ou une capture, ou enregistrez-le en texte
import-empty = il n’y a pas de grille : le texte est vide ou n’a que des commentaires
import-unknown-rule = « { $name } » est peut-être une règle, et Ninefold ne l’a pas
import-reserved-symbol = « { $symbol } » ne peut pas être un symbole, car il marque les vides ou sépare les cases
import-repeated-symbol = le symbole « { $symbol } » figure deux fois
import-symbol-count = une grille a de { $least } à { $most } symboles, pas { $count }
import-symbols-misfit = la grille fait { $size }×{ $size }, et le nombre de symboles indiqués est { $count }
import-symbols-unknown = la grille a { $found } symboles différents et en demande { $size } : indiquez-les dans l’ordre
import-stray = « { $text } », en { $place }, n’est pas une valeur d’une grille { $size }×{ $size }
import-cell-count = la grille a { $count } cases, et une { $size }×{ $size } en demande { $needed }
import-stray-candidate = « { $text } », en { $place }, est à la place du candidat { $digit } ou d’un point
import-uneven-row =
    la ligne { $number } a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, et les autres { $width }
import-one-row = il y a une seule ligne de { $width } cases, or une grille est carrée
import-not-square = la grille a { $height } lignes de { $width } cases, et doit être carrée
import-region-map = dans sa carte des régions, { $cause }
import-late-map = cette carte des régions arrive trop tard pour sa grille : mettez les deux sur une ligne, ou dans un fichier
import-bad-move = le coup « { $text } » ne désigne pas une case et un chiffre de la grille
import-bad-deletion = le candidat supprimé « { $text } » n’est pas un chiffre, une ligne et une colonne
import-large-document = une valeur JSON ou un document XML est limité à { $megabytes } Mo
import-json-depth = le JSON a plus de { $most } niveaux d’imbrication
import-json-broken = le JSON est incorrect à la colonne { $column } : { $cause }
import-json-too-deep = il est trop imbriqué
import-json-too-short = il finit trop tôt
import-json-large-object = un objet JSON contient trop de choses : mettez ses grilles dans une seule liste
import-json-many-cells = le JSON a une ligne ou une liste de plus de cases que toute grille
import-json-not-a-number = pas un entier
import-json-uneven-row =
    la ligne { $number } a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, et il y a { $height } lignes
import-json-not-a-row = la ligne { $number } n’est pas une liste de cases
import-json-no-puzzle = le JSON ne contient pas de grille : il faut « givens », ou un tableau de lignes
import-json-repeated-key = la clé « { $key } » figure deux fois
import-json-long-value = « { $key } » dépasse la limite de { $kilobytes } ko
import-json-regions = « regions » doit être une ligne, ou des lignes, avec un symbole par case
import-json-diagonals = « diagonals » doit être true, false, ou une liste de "d1" et "d2"
import-json-cages = « cages » doit être une liste
import-json-in-cage = cage { $number } : { $cause }
import-json-cage-sum = la somme de la cage { $number } n’est pas un entier valable
import-json-cage-cell = la cage { $number } cite « { $text } », qui n’est pas une case d’une grille { $size }×{ $size }
import-json-digit-lists = « { $key } » doit donner les chiffres de { $count } cases
import-json-digit-list = « { $key } » ne donne pas de chiffres pour { $place }
import-json-entries = « entries » doit être une ligne de { $count } cases
import-json-entry-differs = le chiffre placé en { $place } diffère du chiffre donné à cet endroit
import-gnome-position = la position de la case { $number } n’est pas une ligne et une colonne de 0 à 8
import-gnome-value = la valeur en { $place } n’est pas un chiffre
import-gnome-repeat = { $place } figure deux fois
import-xml-foreign = c’est du balisage « { $name } », et seul le XML d’OpenSudoku et de KSudoku peut être lu
import-xml-no-game = le XML ne contient pas de partie
import-xml-depth = le XML a plus de { $most } niveaux d’imbrication
import-xml-cut-short = le XML est tronqué
import-xml-broken = le XML est incorrect ici
import-opensudoku-no-data = une partie n’a pas de données, ou elles sont abîmées
import-opensudoku-version = les données de la partie sont en version « { $version } », que Ninefold ne connaît pas
import-opensudoku-record = l’enregistrement de { $place } est abîmé
import-ksudoku-no-game = le fichier KSudoku ne contient pas de partie
import-ksudoku-not-flat = cette partie KSudoku, de type « { $name } », n’est pas une seule grille plane de 4×4 à 25×25
import-ksudoku-cell = « { $text } » n’est pas une case de la grille KSudoku
import-ksudoku-several-games = le fichier KSudoku contient plusieurs parties
import-ksudoku-move = un coup de la partie KSudoku ne désigne aucune case de sa grille
import-ksudoku-operator = cette partie KSudoku a des cages qui soustraient, multiplient ou divisent, ce que Ninefold n’a pas
import-ksudoku-no-sum = une cage de la partie KSudoku n’a pas de somme
import-ksudoku-many-cages = la partie KSudoku a plus de cages que de cases
import-ksudoku-cell-count = la partie KSudoku a { $count } cases, et une grille { $size }×{ $size } en demande { $needed }
import-ksudoku-groups = cette partie KSudoku a des groupes en plus de ses blocs, ce que Ninefold n’a pas
import-ksudoku-loose-cells = cette partie KSudoku a des cases hors de tout bloc ou région, et Ninefold ne peut pas la jouer
import-solo-damaged =
    les { $part ->
        [regions] bords des régions
        [cages] bords des cages
        [sums] totaux des cages
       *[givens] chiffres donnés
    } de la partie Solo sont abîmés, ou ne vont pas à une grille { $size }×{ $size }
import-solo-seed = c’est une graine aléatoire de Solo, que seul Solo sait développer : copiez l’identifiant de la partie
import-solo-surplus = la partie Solo se poursuit par « { $text } », que ses paramètres n’expliquent pas
import-solo-other-game = c’est une sauvegarde de « { $name } », et seul Solo est un sudoku
import-solo-size = les CPARAMS de la partie Solo ne donnent pas de taille de 4 à 25
import-link-no-puzzle = le lien ne contient pas de grille lisible par Ninefold, qui n’interroge pas d’autres sites
import-link-short = c’est un lien court de SudokuPad, dont seul le serveur de SudokuPad a la grille. Demandez à son auteur le lien long, qui contient « scl », « ctc » ou « fpuzzles » puis une longue suite de lettres, ou son lien f-puzzles ou SudokuMaker
import-link-sudokumaker = ce lien SudokuMaker ne contient pas de grille : copiez toute l’adresse quand la grille est ouverte, avec son « ?puzzle= »
import-link-sudokupad = ce lien est au format « { $format } » de SudokuPad, et seuls ses liens « scl », « ctc » et « fpuzzles » peuvent être lus
import-link-sudokui-cut-short = le lien sudokUI est tronqué
import-link-sudokui-version = le lien sudokUI est d’une version que Ninefold ne connaît pas
import-sudokuwiki-page = c’est la page « { $rule } » de SudokuWiki, et seuls ses liens classiques et X peuvent être lus
import-sudokuwiki-kind = cette grille SudokuWiki est de type « { $kind } », et seuls S9B et X9B peuvent être lus
import-sudokuwiki-cell = « { $text } », en { $place }, n’est pas une case d’une grille SudokuWiki
import-fpuzzles-damaged = la grille du lien est abîmée ou tronquée
import-fpuzzles-large = le lien, décompressé, dépasse la limite de { $megabytes } Mo
import-fpuzzles-broken = la grille du lien est abîmée ou tronquée : { $cause }
import-scl-broken = la grille du lien est abîmée ou tronquée, au caractère { $place } de son texte
import-no-sudoku = ce n’est pas un sudoku carré avec des régions et des chiffres à partir de 1, seul genre que Ninefold sait jouer
import-in-key = dans « { $key } », { $cause }
import-in-constraint = dans une contrainte de type { $type }, { $cause }
import-not-outside = « { $name } » n’est pas une place pour cette indication au bord de la grille
import-fpuzzles-size = sa taille n’est pas entre { $least } et { $most }
import-fpuzzles-long-value = son « { $key } » est trop long
import-fpuzzles-no-region = { $place } n’est dans aucune région, ce que Ninefold ne peut pas jouer
reading-symbols = Les symboles vont de { $first } à { $last }
reading-start = La grille commence à la ligne { $line }, champ { $field }
reading-all-clues = Tous les chiffres sont donnés
reading-bold-clues = Seuls les chiffres en gras sont donnés
reading-boxes = Blocs de { $height } lignes sur { $width } colonnes
reading-passed-over = Ninefold ne connaît pas { $unknown }, mais les autres règles donnent une seule solution
unknown-text = son texte de règles
unknown-drawings = le sens de ses dessins
unknown-undrawn = certains dessins qu’il ne peut pas montrer
unknown-solution = ce qui distingue sa solution enregistrée
unknown-colours = le sens de ses couleurs
unknown-site = les règles de son site
unknown-rule = la règle « { $name } »
