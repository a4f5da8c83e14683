label-review = Revisão
review-game = Revisar { $name }
review-gone = Este jogo não está guardado neste navegador, então não pode ser revisado.
review-archived = Este jogo é antigo demais: só os últimos 50 terminados guardam as jogadas.
review-unfinished = Este jogo poderá ser revisado quando você o resolver.
review-timeline = Momento do jogo
review-clock = { $time } de { $whole }
review-move = Jogada { $number } de { $count }
review-replay = Reproduzir
review-pause = Pausar
review-previous = Momento anterior
review-next = Próximo momento
review-to-verdict = O que praticar
review-working = Repassando suas jogadas…
review-count =
    { $cause ->
        [stall] { $count ->
            [1] um impasse
           *[other] { $count } impasses
        }
        [mistake] { $count ->
            [1] um erro
           *[other] { $count } erros
        }
        [guess] { $count ->
            [1] um chute
           *[other] { $count } chutes
        }
       *[hint] { $count ->
            [1] uma dica
           *[other] { $count } dicas
        }
    }
review-summary = Você teve { $moments }. Percorra-os para ver o que era possível na hora.
review-clean = Jogo limpo: sem impasses, erros, chutes nem dicas.
review-some-marked = São marcados até { $count } de cada tipo.
review-untimed = Ele foi salvo sem os tempos, então impasses, dicas e jogadas desfeitas não aparecem.
review-cause =
    { $cause ->
        [stall] Impasse
        [mistake] Erro
        [guess] Chute
       *[hint] Dica
    }
review-stall = O número seguinte levou { $time }.
review-mistake = Você pôs { $digit } em { $cell }, onde vai o { $right }.
review-stood = Ele ficou lá por { $time }.
review-guess = Seu { $digit } em { $cell } estava certo, mas nenhum raciocínio curto levava a ele.
review-hint = Aqui você pediu ajuda.
review-was-open = O passo mais simples que havia
review-practise = Praticar: { $technique }
review-one-thing = Uma coisa para praticar
review-because =
    { $technique } era a saída { $count ->
        [1] no momento que mais lhe custou
       *[other] em { $count } dos momentos que atrasaram você
    }. Alguns exercícios ajudam a enxergar isso mais cedo.
review-nothing = Nada atrasou você
review-step-up = Talvez já dê para subir de nível.
