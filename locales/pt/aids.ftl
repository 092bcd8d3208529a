## Hints and the step-by-step solution

hint-mistake = Primeiro, um erro
hint-notes = Confira suas notas
hint-wrong-digit = O { $digit } na { $place } não faz parte da solução. Apague-o antes de continuar.
hint-wrong-patch = O retalho de { $first } a { $last } não faz parte da solução. Remova-o antes de continuar.
hint-wrong-notes = Suas notas na { $place } deixam de fora o algarismo certo.
hint-go-on = Corrija as notas, ou toque em Dica de novo para continuar.
hint-look = Observe { $places }.
hint-look-lit = Observe as células destacadas, perto de { $cell }.
hint-look-row = a linha { $row }
hint-look-column = a coluna { $col }
hint-look-sign = o sinal entre { $first } e { $last }
hint-look-run = a sequência de { $first } a { $last }
hint-for-proof = { $steps ->
    [one] Toque em Dica de novo para ver a prova.
   *[other] Toque em Dica de novo para ver a prova, em { $steps } passos.
}
hint-pencil = Anotar
said-pencilled = Notas feitas. Desfazer as retira.
hint-again = Toque em Dica de novo para ver o contorno.
rectangles = Os retângulos deste passo
rectangle = de { $first } a { $last }
rectangle-struck = { rectangle }, descartado
hint-folded = { $count ->
    [one] Suas notas já mostram um passo anterior.
   *[other] Suas notas já mostram { $count } passos anteriores.
}
ending-solved = Está tudo no lugar, e nada foi chutado.
ending-stuck = Nenhuma das nossas técnicas avança a partir daqui.
ending-undecided = O tempo acabou antes de nossas técnicas terminarem.
ending-multiple = Não é possível provar mais nada: este quebra-cabeça tem várias soluções.
walkthrough = Passo a passo
walkthrough-end = Fim
step-of = Passo { $step } de { $steps }
step-first = Primeiro passo
step-back = Passo anterior
step-next = Próximo passo
step-last = Ir para o fim
step-play = Reproduzir os passos
step-pause = Pausar

## Notes, and the digit first

advice-swept = { $count ->
    [one] Toque em uma tecla para anotá-la nesta célula.
   *[other] Toque em uma tecla para anotá-la nestas { $count } células.
}
advice-digit-first = Escolha uma tecla e depois as células.
advice-holding = Toque em uma célula para escrever { $digit } nela.
advice-holding-note = Toque ou arraste sobre as células para anotar { $digit } nelas.
advice-holding-eraser = Toque em uma célula para apagá-la.
said-singles = Algarismos escritos: { $count }.

## The checkpoint. Its first three share a row on a phone.

checkpoint = Ponto de retorno
checkpoint-return = Voltar
checkpoint-keep = Manter
said-checkpoint = Ponto de retorno marcado. O que você tentar agora só conta se for mantido.
said-returned = De volta ao ponto de retorno. Refazer traz o que você tentou.
said-kept = O que você tentou foi mantido.

## Shikaku's pencil lines

advice-pencil = Arraste de célula em célula para ligá-las, ou sobre uma linha para traçar uma divisa. Repita para apagar.
pencil-neighbour = Agora escolha uma vizinha. O par passa de ligado para divisa e depois para nada.
said-pencil-off = Lápis desativado.
said-joined = Células ligadas.
said-border = Divisa traçada.
cell-joined = junto com { cell-side }
cell-apart = divisa com { cell-side }

## Shared progress, and practice

share-progress = Cheguei até aqui: { $game }
progress-replaced = Esta é a posição compartilhada. Desfazer traz a sua de volta.
progress-damaged = O progresso neste link está cortado ou danificado, então só o tabuleiro foi aberto.
game-practice = Treino
advice-practice = O caminho a partir daqui: { $technique }.
