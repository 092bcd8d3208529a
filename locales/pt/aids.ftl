## The step-by-step solution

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
