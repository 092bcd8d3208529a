review-working = Repassando a partida…
review-gone = As jogadas dessa partida não estão guardadas neste navegador.
review-all-proved = { $count ->
    [one] Sua jogada podia ser deduzida do tabuleiro.
   *[other] Todas as suas { $count } jogadas podiam ser deduzidas do tabuleiro.
}
review-proved = { $count ->
    [one] Uma das suas { $all } jogadas podia ser deduzida do tabuleiro.
   *[other] { $count } das suas { $all } jogadas podiam ser deduzidas do tabuleiro.
}
review-leaps = { $count ->
    [one] Para uma jogada certa, não achamos uma prova curta.
   *[other] Para { $count } jogadas certas, não achamos uma prova curta.
}
review-wrong = { $count ->
    [one] Uma não servia, e foi corrigida.
   *[other] { $count } não serviam, e foram corrigidas.
}
review-undecided = { $count ->
    [one] Uma demorou demais para ser avaliada.
   *[other] { $count } demoraram demais para ser avaliadas.
}
review-hinted = { $count ->
    [one] Uma jogada foi feita com ajuda.
   *[other] { $count } jogadas foram feitas com ajuda.
}
review-received = { $count ->
    [one] Uma veio com o tabuleiro ou de outra pessoa.
   *[other] { $count } vieram com o tabuleiro ou de outra pessoa.
}
review-moments = Vale rever
review-whole = A partida inteira
review-move = Jogada { $number } de { $all }
review-place = Em { $place }.
review-closer = Ver de perto
review-plot = Tempo por jogada
review-untimed = Esta partida é de antes de as jogadas terem tempo.
review-depth = Este tabuleiro tem profundidade { $depth } (o esforço das jogadas mais difíceis) e extensão { $length } (os passos que o resolvem).
moment-pause = Sua maior pausa
moment-wrong = Um erro
moment-leap = Um palpite de sorte?
moment-proved = Seu melhor achado
moment-pause-timed = { $time } antes da jogada { $number }. Veja o que havia para achar.
moment-pause-untimed = Antes da jogada { $number }. Veja o que havia para achar.

move-digit = O { $digit }
move-patch = O retalho de { $cols }×{ $rows }
move-proved = { $what } saía por “{ $technique }”.
move-leap = { $what } estava certo. Não achamos uma prova curta, mas talvez você tenha visto uma.
move-wrong = { $what } não servia aqui.
move-hinted = { $what } veio com ajuda.
move-received = { $what } veio com o tabuleiro ou de outra pessoa.
move-undecided = { $what } demorou demais para ser avaliado.

attempt-task-pause = Foi aqui que você parou. Consegue achar uma jogada segura agora?
attempt-task-wrong = Consegue ver por quê, ou achar uma jogada segura?
attempt-task-leap = Não achamos uma prova curta da sua jogada no anel. Consegue achar uma jogada segura aqui?
attempt-task-proved = A jogada no anel pode ser deduzida. Consegue achá-la?
attempt-task-undecided = Consegue achar uma jogada segura aqui?
attempt-proved = Isso, ela sai por “{ $technique }”.
attempt-leap = Está certo, embora não tenhamos achado uma prova curta.
attempt-wrong = Essa não serve. Tente outra.
attempt-undecided = Essa demora demais para ser avaliada. Tente outra.
attempt-instead = Esta jogada era segura:
attempt-instead-wrong = Não achamos uma prova curta contra a sua jogada. { attempt-instead }
attempt-instead-leap = Não achamos uma prova curta da sua jogada. { attempt-instead }
attempt-no-proof = Não achamos aqui uma prova curta de nenhuma jogada.
attempt-retry = Tentar
attempt-next = Próximo momento
attempt-back = Voltar à revisão
