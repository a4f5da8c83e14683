chapter-name =
    { $chapter ->
        [scanning] As regras e a varredura
        [notes] Fazer anotações
        [subsets] Pares, trincas e quadras
        [fish] Peixes
        [links] Ligações fortes e fracas
        [wings] Asas
        [uniqueness] Uma só solução
        [chains] Cadeias
        [sets] Conjuntos quase travados
        [nets] Redes
       *[killer] Somas do killer
    }
chapter-opening =
    { $chapter ->
        [scanning] Uma unidade é uma linha, uma coluna ou um bloco, e tem cada número uma vez. Duas células se veem se estão na mesma unidade. Para varrer, escolha um número que já apareça várias vezes, siga as linhas e colunas dele até cada bloco em que ele falta e procure um bloco com um só lugar livre.
        [notes] Um candidato é um número que ainda cabe numa célula, e uma nota serve para lembrá-lo. Comece com pouco: quando um número tiver só dois lugares num bloco, ligue Notas e marque os dois. Preenchido um, o outro é a resposta. Só quando isso se esgotar, anote todos os candidatos; Anotar tudo faz isso por você.
        [subsets] Daqui em diante, a maioria dos passos tira um candidato em vez de pôr um número. Quando algumas células de uma unidade têm só tantos números quantas são elas, esgotam esses números.
        [fish] Olhe um só número no tabuleiro inteiro. Se algumas linhas só o aceitam em igual quantidade de colunas, essas colunas estão tomadas.
        [links] Dois candidatos têm uma ligação forte se um deles tem de ser verdadeiro: os dois únicos lugares de um número numa unidade, ou os dois únicos números de uma célula. Têm uma ligação fraca se não podem ser ambos verdadeiros. Siga forte, fraca, forte, e uma das duas pontas é verdadeira. Quase tudo o que vem depois se apoia nisso.
        [wings] Células com dois candidatos são interruptores: fixe uma, e as vizinhas acompanham. Uma asa são algumas delas que forçam o mesmo número, qualquer que seja a primeira.
        [uniqueness] Um sudoku de verdade tem uma só solução. Logo, não pode surgir um padrão que se preencha de dois modos, e o que o impede é verdadeiro.
        [chains] Uma cadeia alterna ligações fortes e fracas, quantas você quiser. Leia em voz alta: se isto é falso, aquilo é verdadeiro; então o seguinte é falso; e assim até o fim.
        [sets] Células de uma unidade com um número a mais que a quantidade de células estão quase travadas: tire qualquer um, e elas precisam de todos os outros. Esse conjunto age como uma célula grande com dois candidatos.
        [nets] Quando não sobrar padrão, suponha um candidato e siga tudo o que ele força. Se isso quebrar o sudoku, o candidato era falso. Antes, marque um ponto de retorno.
       *[killer] Os números de uma gaiola são diferentes e dão a soma dela. Você pode fazer este capítulo a qualquer hora depois dos dois primeiros. Num killer, Somas lista para você as combinações de uma gaiola.
    }
chapter-finale = Termine com um sudoku
chapter-finale-detail = Exige: { $technique }
chapter-finale-solved = Resolvido
chapter-finale-notice = Este sudoku fecha o capítulo e exige o que ele ensinou.
label-back-to-the-course = Voltar ao curso
course-progress = { $done } de { $count } lições
course-chapter-progress = { $done } de { $count }
course-from-review = Sua última revisão terminou nisto.
course-from-hints =
    Você pediu { $count ->
        [1] uma dica
       *[other] { $count } dicas
    } para isto.
course-in-order = Do capítulo “{ $chapter }”.
course-done = Você aprendeu todas as lições. Um sudoku extremo vai pô-las à prova.
course-known = Mostrado nos seus jogos
course-next-lesson = Próxima lição
lesson-bare = Mostrar só o padrão
lesson-how-to-spot = Como identificar
lesson-usual-slip = O deslize comum
lesson-spotting =
    { $family ->
        [single] Comece pelas unidades mais cheias e pelos números mais frequentes. Depois de cada número que puser, olhe de novo a linha, a coluna e o bloco dele.
        [cage] Comece pelas gaiolas pequenas de soma muito baixa ou muito alta, e pelas unidades que as gaiolas quase preenchem.
        [intersection] Ao varrer um número, repare quando os dois ou três lugares dele num bloco se alinham, ou quando os lugares dele numa fileira ficam num só bloco.
        [subset] Para um nu, compare as células de uma unidade com menos candidatos. Para um oculto, compare os números com menos lugares nela.
        [fish] Destaque um número. Liste as linhas em que ele tem poucos lugares e veja se ficam nas mesmas colunas. Depois faça o mesmo com as colunas.
        [single-digit] Destaque um número e ache as unidades em que ele tem só dois lugares. Procure duas delas com pontas que se vejam.
        [wing] Destaque as células com dois candidatos. Pegue uma por vez e procure, entre as que ela vê, as que têm um número em comum com ela.
        [coloring] Destaque um número que tenha muitas unidades com só dois lugares e vá colorindo as notas dele.
        [uniqueness] Procure duas células com os mesmos dois candidatos numa fileira ou bloco, e depois os dois cantos que completariam o retângulo.
        [chain] Parta de uma ligação forte, suponha falsa uma ponta e siga. A cada candidato que der verdadeiro, pergunte o que ele e o início veem em comum.
        [als] Procure duas ou três células de uma unidade com poucos números ao todo, e depois uma vizinha que tenha dois desses números.
       *[forcing] Suponha um candidato com ligações fortes tanto na célula quanto numa unidade, pois é o que mais força.
    }
lesson-slip =
    { $family ->
        [single] Pôr um número porque ele cabe. Ele tem de ser o único que cabe na célula, ou a célula o único lugar dele.
        [cage] Esquecer que os números de uma gaiola são diferentes, ou que uma soma de várias gaiolas pode repetir um.
        [intersection] Limpar a unidade errada. A que confina o número fica com ele; a que a cruza o perde.
        [subset] Confundir os dois tipos. Um subconjunto nu limpa as outras células da unidade, e um oculto limpa as próprias.
        [fish] Deixar passar um lugar solto numa das fileiras de partida. Ele é uma barbatana, e então só as células que o veem perdem o número.
        [single-digit] Tomar por ligação forte uma unidade com três lugares, ou limpar uma célula que só vê uma das pontas.
        [wing] Limpar uma célula que não vê todas as células da asa que poderiam ter o número.
        [coloring] Passar uma cor por uma unidade com três lugares. As cores só se alternam onde há exatamente dois.
        [uniqueness] Usar um retângulo que fica em quatro blocos, ou que contém uma pista. Em nenhum deles a troca seria possível.
        [chain] Usar duas ligações fracas seguidas. Uma ligação forte numa unidade ou célula pode fazer papel de fraca, mas nunca o contrário.
        [als] Esquecer um dos lugares de um número num conjunto. Uma ligação ou remoção tem de ver todos.
       *[forcing] Manter o que decorreu da suposição. Só a contradição prova algo; todo o resto tem de ser desfeito.
    }
