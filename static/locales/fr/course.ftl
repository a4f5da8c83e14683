chapter-name =
    { $chapter ->
        [scanning] Les règles et le balayage
        [notes] Prendre des notes
        [subsets] Paires, triplets et quadruplets
        [fish] Poissons
        [links] Liens forts et liens faibles
        [wings] Ailes
        [uniqueness] Une seule solution
        [chains] Chaînes
        [sets] Ensembles presque verrouillés
        [nets] Réseaux
       *[killer] Sommes du killer
    }
chapter-opening =
    { $chapter ->
        [scanning] Une unité est une ligne, une colonne ou un bloc, et contient chaque chiffre une fois. Deux cases se voient si elles partagent une unité. Pour balayer, prenez un chiffre déjà présent plusieurs fois, suivez ses lignes et ses colonnes jusqu’à chaque bloc où il manque, et cherchez un bloc où il ne reste qu’une place.
        [notes] Un candidat est un chiffre qu’une case peut encore prendre, et une note sert à s’en souvenir. Commencez léger : quand un chiffre n’a que deux places dans un bloc, activez Notes et marquez les deux. Quand l’une est remplie, l’autre est la réponse. Ne notez tous les candidats que lorsque cela ne donne plus rien ; Remplir les notes le fait pour vous.
        [subsets] Désormais, la plupart des étapes retirent un candidat au lieu de placer un chiffre. Quand des cases d’une unité n’ont pas plus de chiffres qu’elles ne sont de cases, elles les accaparent.
        [fish] Regardez un seul chiffre dans toute la grille. Si quelques lignes ne peuvent le recevoir que dans autant de colonnes, ces colonnes sont prises.
        [links] Deux candidats ont un lien fort si l’un des deux est forcément vrai : les deux seules places d’un chiffre dans une unité, ou les deux seuls chiffres d’une case. Ils ont un lien faible s’ils ne peuvent pas être vrais tous les deux. Enchaînez fort, faible, fort : l’un des deux bouts est vrai. Presque toute la suite repose là-dessus.
        [wings] Les cases à deux candidats sont des interrupteurs : fixez-en une, et ses voisines suivent. Une aile, ce sont quelques-unes de ces cases qui forcent le même chiffre, quel que soit le choix de la première.
        [uniqueness] Une vraie grille a une seule solution. Un motif qui pourrait se remplir de deux façons ne peut donc pas apparaître, et ce qui l’empêche est vrai.
        [chains] Une chaîne alterne liens forts et liens faibles, aussi longtemps qu’on veut. Lisez-la à voix haute : si ceci est faux, cela est vrai ; donc le suivant est faux ; et ainsi jusqu’au bout.
        [sets] Des cases d’une unité qui ont un chiffre de plus que de cases sont presque verrouillées : ôtez-en un, et il leur faut tous les autres. Un tel ensemble agit comme une grande case à deux candidats.
        [nets] Quand il ne reste aucun motif, supposez un candidat et suivez tout ce qu’il force. Si cela casse la grille, il était faux. Posez d’abord un point de reprise.
       *[killer] Les chiffres d’une cage sont différents et font sa somme. Ce chapitre peut se suivre à tout moment après les deux premiers. Sur un killer, Sommes liste pour vous les combinaisons d’une cage.
    }
chapter-finale = Finir par une grille
chapter-finale-detail = Elle demande : { $technique }
chapter-finale-solved = Résolue
chapter-finale-notice = Cette grille clôt le chapitre, et demande ce qu’il enseigne.
label-back-to-the-course = Retour au cours
course-progress = { $done } sur { $count } leçons
course-chapter-progress = { $done } sur { $count }
course-from-review = Votre dernier bilan s’est conclu là-dessus.
course-from-hints =
    Vous avez pris { $count ->
        [1] un indice
       *[other] { $count } indices
    } pour cela.
course-in-order = Du chapitre « { $chapter } ».
course-done = Vous avez appris toutes les leçons. Une grille extrême les mettra à l’épreuve.
course-known = Prouvé dans vos parties
course-next-lesson = Leçon suivante
lesson-bare = Montrer le motif seul
lesson-how-to-spot = Comment le repérer
lesson-usual-slip = L’erreur classique
lesson-spotting =
    { $family ->
        [single] Commencez par les unités les plus pleines et les chiffres les plus fréquents. Après chaque chiffre placé, revoyez sa ligne, sa colonne et son bloc.
        [cage] Commencez par les petites cages de somme très basse ou très haute, et par les unités que leurs cages remplissent presque.
        [intersection] En balayant un chiffre, remarquez quand ses deux ou trois places dans un bloc s’alignent, ou quand ses places dans une rangée tiennent dans un seul bloc.
        [subset] Pour un sous-ensemble nu, comparez les cases d’une unité qui ont le moins de candidats. Pour un caché, comparez les chiffres qui y ont le moins de places.
        [fish] Allumez un chiffre. Relevez les lignes où il a peu de places, et voyez si elles tiennent dans les mêmes colonnes. Faites de même avec les colonnes.
        [single-digit] Allumez un chiffre, et trouvez les unités où il n’a que deux places. Cherchez-en deux dont des bouts se voient.
        [wing] Allumez les cases à deux candidats. Prenez-les une à une, et cherchez, parmi celles qu’elle voit, celles qui partagent un chiffre avec elle.
        [coloring] Allumez un chiffre qui a beaucoup d’unités à deux places, et coloriez ses notes au fur et à mesure.
        [uniqueness] Cherchez deux cases aux deux mêmes candidats dans une rangée ou un bloc, puis les deux coins qui compléteraient leur rectangle.
        [chain] Partez d’un lien fort, supposez un bout faux, et continuez. À chaque candidat qui devient vrai, demandez-vous ce que lui et le départ voient tous les deux.
        [als] Cherchez deux ou trois cases d’une unité avec peu de chiffres en tout, puis une voisine qui partage deux de ces chiffres.
       *[forcing] Supposez un candidat qui a des liens forts à la fois dans sa case et dans une unité : c’est lui qui force le plus.
    }
lesson-slip =
    { $family ->
        [single] Placer un chiffre parce qu’il convient. Il doit être le seul à convenir à la case, ou la case sa seule place.
        [cage] Oublier que les chiffres d’une cage diffèrent, ou qu’une somme sur plusieurs cages peut en répéter un.
        [intersection] Nettoyer la mauvaise unité. Celle qui confine le chiffre le garde ; celle qui la croise le perd.
        [subset] Confondre les deux sortes. Un sous-ensemble nu nettoie les autres cases de son unité, un caché nettoie les siennes.
        [fish] Manquer une place isolée dans l’une des rangées de départ. C’est une nageoire, et seules les cases qui la voient perdent alors le chiffre.
        [single-digit] Prendre une unité à trois places pour un lien fort, ou nettoyer une case qui ne voit qu’un des bouts.
        [wing] Nettoyer une case qui ne voit pas toutes les cases de l’aile pouvant contenir le chiffre.
        [coloring] Faire passer une couleur par une unité à trois places. Les couleurs n’alternent que là où il y en a exactement deux.
        [uniqueness] Utiliser un rectangle à cheval sur quatre blocs, ou qui contient un chiffre donné. Aucun ne permettrait l’échange.
        [chain] Enchaîner deux liens faibles. Un lien fort dans une unité ou une case peut tenir lieu de lien faible, jamais l’inverse.
        [als] Oublier une des places d’un chiffre dans un ensemble. Un lien ou un retrait doit toutes les voir.
       *[forcing] Garder ce qui découlait de la supposition. Seule la contradiction prouve quelque chose ; tout le reste doit être annulé.
    }
