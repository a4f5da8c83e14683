sample-name =
    { $sample ->
        [thermo] Thermo
        [arrow] Flèche
        [difference] Point blanc
        [ratio] Point noir
        [sum] X
        [v] V
        [whisper] Chuchoté
        [renban] Renban
        [little-killer] Petit killer
        [quadruple] Quadruplet
        [between] Entre-deux
        [digits] Impair
        [even] Pair
        [palindrome] Palindrome
        [sandwich] Sandwich
        [region-sum] Sommes égales
        [region] Région en plus
        [anti-knight] Anti-cavalier
        [anti-king] Anti-roi
        [disjoint] Groupes disjoints
        [negative] Non consécutif
        [no-ratio] Sans doubles
        [no-sum] Sans somme
        [greater] Plus grand que
        [less] Minimum
        [clone] Clone
        [zipper] Trait zip
        [lockout] Trait d’exclusion
        [entropic] Trait entropique
        [modular] Trait modulaire
        [parity] Trait de parité
        [slow-thermo] Thermo lent
        [x-sum] Somme X
        [skyscraper] Gratte-ciel
        [index] Index de ligne
        [column-index] Index de colonne
        [room] Chambre numérotée
        [listed] Chiffres listés
       *[loose-sum] Somme
    }
sample-lesson =
    { $sample ->
        [thermo] Comptez la marge : un trait de six cases ne peut sauter que trois chiffres, donc chaque case a quatre choix au plus. Parcourez-le au plus bas depuis le bulbe, au plus haut depuis la pointe. Quand une case monte, toutes les suivantes montent.
        [arrow] Des chiffres peuvent se répéter sur une flèche s’ils ne se voient pas. Trois qui se voient font au moins 6 : le cercle va de 6 à 9. Des flèches dans un même bloc se poussent vers le haut : cinq chiffres différents font au moins 15.
        [difference] Un côté est impair et l’autre pair. Le 1 et le 9 n’ont qu’un partenaire. Une file de points dans une unité monte ou descend d’un trait. Sauf mention contraire, un bord sans point n’apprend rien.
        [ratio] Seuls 1–2, 2–4, 4–8 et 3–6 conviennent : 5, 7 et 9 n’en touchent jamais. Deux points de suite dans une unité font 1–2–4 ou 2–4–8, avec 2 ou 4 au milieu.
        [sum] Un X relie un chiffre bas et un haut : 1–9, 2–8, 3–7 ou 4–6, jamais un 5. Comptez les chiffres bas d’un bloc : chaque X en prend un sur les quatre, et chaque V deux.
        [v] Un V, c’est 1–4 ou 2–3. Deux dans une unité épuisent les quatre chiffres bas, et si un V partage une case avec un X, l’autre chiffre du X dépasse de 5 celui du V.
        [whisper] Aucun 5 n’est sur le trait, et chiffres bas et hauts alternent. Le 4 ne peut côtoyer que le 9, et le 6 que le 1 : aucun ne va entre deux cases qui se voient.
        [renban] Listez les suites restantes et cherchez les chiffres communs à toutes : un trait de cinq a toujours un 5, et un de six a 4, 5 et 6. Un chiffre que le trait refuse coupe toutes les suites qui passent par lui.
        [little-killer] Calculez le minimum et le maximum de la diagonale, bloc par bloc, car les chiffres ne diffèrent qu’au sein d’un bloc. Une somme proche d’un extrême laisse peu de choix.
        [quadruple] Quatre chiffres remplissent les quatre cases. S’il y en a moins, voyez où chacun peut aller : si ses places sont dans une ligne ou un bloc, il quitte le reste de cette unité. Un chiffre cité deux fois est en diagonale.
        [between] Ni 1 ni 9 sur le trait. Comptez les chiffres différents qu’il lui faut : avec cinq, les cercles diffèrent d’au moins 6. Trouvez lequel est le plus bas, et le reste suit.
        [digits] Une unité a cinq chiffres impairs. Dès que cinq de ses cases doivent être impaires, les autres sont paires.
        [even] Une unité n’a que quatre chiffres pairs : les carrés forment vite des paires, des triplets et des quadruplets.
        [palindrome] Les cases correspondantes partagent leurs candidats : chacune voit tout ce que voit l’autre. Donnez une couleur à chaque paire, et cherchez où elle va dans les blocs voisins.
        [sandwich] Commencez par les places du 1 et du 9. Un 35 les met aux deux bouts, un 0 côte à côte. Pour une grande somme, pensez à ce qui reste dehors : tous les autres chiffres font 35.
        [region-sum] Comparez son tronçon le plus court au plus long. Une case seule limite la somme à 9, et trois cases d’un bloc font au moins 6.
        [region] C’est une unité de plus : toutes les techniques y marchent. Dans un Windoku, les quatre fenêtres en créent cinq autres : les cases restantes forment cinq groupes de neuf, qui ont aussi tous les chiffres.
        [anti-knight] Un chiffre atteint jusqu’à huit cases de plus. Quand il lui reste deux ou trois places dans un bloc, cherchez une case qui les voit toutes, en ligne ou d’un saut de cavalier.
        [anti-king] Cela ne joue qu’aux bords des blocs. Un chiffre confiné à deux cases côte à côte quitte les cases qui touchent les deux.
        [disjoint] Les neuf cases de même position dans leur bloc sont une unité de plus. Cherchez les singletons de chaque groupe comme dans une ligne.
        [negative] Un chiffre chasse le précédent et le suivant des cases adjacentes. Une case qui vaut 4 ou 6 chasse le 5, et une qui vaut 4 ou 5 chasse les deux. Les bords à point sont épargnés.
        [no-ratio] Si tous les points noirs sont donnés, surveillez le 2 et le 4 : chacun en chasse deux autres de ses côtés. Les bords à point sont épargnés.
        [no-sum] Si tous les X et les V sont donnés, un chiffre bas en chasse deux autres de ses côtés : le 3 chasse le 7 et le 2. Les bords à lettre sont épargnés.
        [greater] Suivez les signes de case en case, comme sur un thermomètre. Un 1 ne va que là où aucun signe ne pointe vers l’extérieur, un 9 que là où aucun ne pointe vers l’intérieur.
        [less] Ses voisines du même bloc diffèrent toutes : avec quatre, elle vaut au plus 5. Aucune d’elles n’est un 1.
        [clone] Les cases correspondantes partagent leurs candidats : chacune voit tout ce que voit l’autre. Un chiffre forcément présent dans une forme l’est aussi dans l’autre.
        [zipper] Le nœud est plus grand que tout autre chiffre du trait. Plusieurs paires dans une unité demandent autant de façons de l’obtenir : trois paires demandent 7, 8 ou 9.
        [lockout] Les losanges excluent leurs chiffres et tous ceux qui sont entre eux, cinq au moins. Il n’y a jamais de 5 sur le trait.
        [entropic] Bas, moyen et haut reviennent dans un ordre fixe : une case sur trois est du même groupe. Coloriez d’abord les trois classes, et trouvez ensuite laquelle est laquelle.
        [modular] Les groupes 1/4/7, 2/5/8 et 3/6/9 reviennent dans un ordre fixe. Une unité en a trois de chaque : comptez ceux que le trait a pris.
        [parity] Un chiffre connu décide de la parité de tout le trait. Une unité n’a que quatre chiffres pairs à lui donner.
        [slow-thermo] Les chiffres peuvent rester égaux, mais pas entre cases qui se voient. Ne comptez que ces pas-là pour trouver la marge.
        [x-sum] Essayez chaque premier chiffre : il dit combien de cases font la somme. Une petite somme en permet peu, et celles des deux bouts d’une rangée se limitent l’une l’autre.
        [skyscraper] Un 1 à l’extérieur côtoie le 9. Une valeur haute repousse les grands chiffres : avec 5, la première case vaut au plus 5 et la deuxième au plus 6. Rien ne se voit derrière le 9.
        [index] La case et le chiffre qu’elle désigne disent la même chose : ce que vous apprenez de l’une vaut pour l’autre. Travaillez des deux côtés.
        [column-index] Comme l’index de ligne, mais en descendant la colonne. Trois cases index d’un bloc ne peuvent pas désigner la même bande pour le même chiffre.
        [room] Le premier chiffre dit à quelle distance est le chiffre indiqué. Il ne vaut 1 que si l’indication est 1, et sinon il n’est pas le chiffre indiqué lui-même.
        [listed] Traitez les petits chiffres comme les candidats de la case, et cherchez des paires et des triplets parmi ces cases.
       *[loose-sum] C’est une cage où des chiffres peuvent se répéter s’ils ne se voient pas. Partez du minimum et du maximum qu’elle peut faire.
    }
variants-title = Règles des variantes
variants-detail = Thermos, flèches, points et plus
variants-opening = Chaque leçon dit ce que signifie une règle, déroule une première étape et indique quoi chercher.
variants-how = Quoi chercher
variants-peers = Les cases jaunes ne peuvent pas valoir 5, sans partager avec lui ni ligne, ni colonne, ni bloc.
variants-example-ends = Voilà comment cela commence.
variants-play = En jouer une
route-no-rule = aucune règle ne porte ce nom
editor-tool-rules = Règles
brush-group = Règle à dessiner
brush-add = Ajouter
brush-remove = Retirer
brush-everywhere =
    { $is-on ->
        [yes] Désactiver
       *[no] Activer
    }
brush-field =
    { $sample ->
        [arrow] Cases du bulbe
        [difference] Différence
        [negative] Différence
        [ratio] Rapport
        [no-ratio] Rapport
        [whisper] Écart minimal
        [lockout] Écart minimal
        [quadruple] Chiffres
        [listed] Chiffres
        [skyscraper] Visibles
        [room] Chiffre
       *[sum] Somme
    }
brush-instruction =
    { $gesture ->
        [everywhere] Cette règle vaut dans toute la grille.
        [bulb] Glissez du bulbe à la pointe, ou choisissez les cases dans l’ordre et ajoutez.
        [pair] Glissez à travers un bord, ou choisissez deux cases et ajoutez.
        [each] Glissez sur des cases, ou choisissez-les et ajoutez.
        [outside] Choisissez la case du bord et la suivante, puis tapez la valeur.
        [first] Choisissez d’abord cette case, puis celles auxquelles elle est comparée.
        [cells] Choisissez ses cases, et ajoutez.
       *[line] Glissez le long du trait, ou choisissez ses cases dans l’ordre et ajoutez.
    }
brush-keys = Au clavier : Espace choisit une case, et Entrée ajoute.
brush-wants-digits = Tapez ses chiffres, de 1 à { $size }.
brush-wants-number = Tapez un nombre entier dans « { $label } ».
label-true-candidates = Vrais candidats
appraisal-candidates =
    { $is-exact ->
        [yes] Chaque case montre les chiffres qu’elle prend dans au moins une solution.
       *[no] Chaque case montre les chiffres qu’elle peut prendre. Le solveur n’a pas pu tous les trancher.
    }
appraisal-spare-rules = On peut retirer n’importe lequel de ces éléments : { $rules }.
