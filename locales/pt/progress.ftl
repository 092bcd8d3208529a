progress-finished = { $count ->
    [one] { $count } partida concluída
   *[other] { $count } partidas concluídas
}
progress-count = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
progress-drill = Praticar
progress-drill-hinted = { $count ->
    [one] Precisou de uma dica recentemente.
   *[other] Precisou de { $count } dicas recentemente.
}
progress-drill-new = A próxima técnica a aprender.
progress-drill-rare = A técnica que você menos usou.
progress-times = Tempos
progress-board = Tabuleiro
progress-best = Melhor
progress-usual = Habitual
progress-trend = Tendência
progress-quicker = mais rápido
progress-steady = estável
progress-slower = mais lento
progress-other-sizes = Outros tamanhos
progress-techniques = { $count ->
    [one] Técnicas na sua última partida
   *[other] Técnicas nas suas últimas { $count } partidas
}
progress-technique = Técnica
progress-unaided = Sem ajuda
progress-hinted = Com dica
progress-judging = { $count ->
    [one] Repassando mais uma partida…
   *[other] Repassando mais { $count } partidas…
}
progress-games = Partidas para revisar
progress-hide = Você pode ocultar esta página nas Configurações.
