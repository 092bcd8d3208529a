## Pasting

import-paste = Cole ou solte um quebra-cabeça
import-formats = Uma grade digitada, um link do puzz.link, um ID de jogo do Tatham, um arquivo pzprv3 ou JSON. Podem ser vários de uma vez.
import-file = Escolher arquivo
import-empty-file = Esse arquivo está vazio ou não pode ser lido.
import-long = O texto é longo demais para aparecer aqui.
import-enter = Ou copie um do papel
import-kind = Tipo de quebra-cabeça
import-auto = Auto
import-grid-which-kind = isto pode ser um Futoshiki sem sinais ou um Shikaku; escolha o tipo abaixo
import-grid-areas = se isto é um Shikaku, as áreas somam { $total }, mas as células, { $cells }; confira os números ou escolha o tipo abaixo
import-grid-unsolvable = se isto é um Shikaku, os retalhos não se encaixam, então pode estar faltando uma linha; confira a grade ou escolha o tipo abaixo
import-more-errors = { $count ->
    [one] Há mais um que não pode ser lido.
   *[other] Há mais { $count } que não podem ser lidos.
}
import-count = { $count ->
    [one] { $count } quebra-cabeça
   *[other] { $count } quebra-cabeças
}
import-cut = O texto continua. Só aparecem os primeiros { $count } quebra-cabeças.
import-earlier = Quebra-cabeças anteriores
import-later = Próximos quebra-cabeças
import-print-all = Imprimir todos como livro
import-merged = Adicionado ao seu jogo pausado neste tabuleiro. Você pode desfazer.

## Tools

import-steps = Passos
import-print = Imprimir
import-edit = Editar

## The verdict

verdict-waiting = Verificando…
verdict-none = Sem solução
verdict-one = Uma solução
verdict-several = Várias soluções
verdict-unknown = Indefinido
verdict-one-about = As pistas combinam e não deixam nada em aberto.
verdict-several-about = Duas delas diferem { $count ->
    [one] na célula marcada
   *[other] nas { $count } células marcadas
}, a partir de { $cell }. Pode estar faltando uma pista ali.
verdict-unknown-about = A busca parou antes de chegar a uma conclusão. Você pode jogar mesmo assim.
verdict-other-mends = Ou então:
verdict-no-sum = { $count ->
    [one] A sequência depois de { $cell } não tem soma.
   *[other] { $count } sequências não têm soma, a primeira depois de { $cell }.
}
verdict-needs-givens = Com os dígitos já colocados, há uma única solução. Eles vêm impressos no quebra-cabeça?
verdict-mark-printed = Marcar como impressos
verdict-techniques = Técnicas necessárias: { $names }.
verdict-grid = As somas dariam certo { $ifs }.
verdict-if-colour = se { $cells } { $count ->
    [one] fosse { $colour ->
        [black] preta
       *[white] branca
    }
   *[other] fossem { $colour ->
        [black] pretas
       *[white] brancas
    }
}

## The editor

edit-title = Editor
edit-steps = Etapas do editor
edit-step-grid = Grade
edit-step-clues = Pistas
edit-step-progress = Até agora
edit-step-check = Conferir
edit-clear = Começar do zero
edit-replaced = Desfazer traz de volta o seu rascunho anterior.
edit-symmetry = Simetria
edit-symmetry-none = Nenhuma
edit-symmetry-turn = Meia-volta
edit-symmetry-mirror = Espelho
edit-sort = Este dígito é impresso ou seu?
edit-sort-printed = Impresso
edit-sort-own = Meu
edit-given = Se há um dígito impresso nesta célula, digite-o.
edit-no-notes = As anotações ficam para quando você jogar.
edit-mend = Toque em uma pista para mudá-la.
edit-advice-grid = { $kind ->
    [kakuro] Conte também a linha de cima e a coluna da esquerda. Depois toque nas células pretas.
   *[other] Informe o tamanho da grade impressa.
}
edit-advice-clues = { $kind ->
    [futoshiki] Toque em uma célula para pôr um dígito. Para um sinal, deslize para onde ele aponta.
    [kakuro] Toque em uma soma e digite-a.
   *[shikaku] Toque em uma célula e digite o número dela.
}
edit-advice-progress = { $kind ->
    [shikaku] Arraste os retalhos que você já tem.
   *[other] Coloque os dígitos que você já tem.
}
edit-sum = { $way ->
    [across] Horizontal
   *[down] Vertical
}, { $length ->
    [one] { $length } célula
   *[other] { $length } células
}: { sum-range }
edit-sum-at = { $place }. { $sum }
edit-sum-impossible = { $sum } é impossível: uma sequência de { $length } soma { sum-range }.
edit-run-too-long = Uma sequência de { $length } é longa demais: falta uma célula preta.
edit-sums-left = { $count ->
    [one] Falta { $count } soma
   *[other] Faltam { $count } somas
}
edit-areas-left = Células contadas: { $total } de { $cells }
edit-mend-grid = Toque na célula marcada para trocar a cor dela.
edit-sum-to-mend = Corrigir o { $sum } em { $cell }
edit-areas-open = Células contadas: { $total } de { $cells }, e { $count } “?”
edit-colour = Preta ou branca
edit-fill = Criar somas para este desenho
edit-not-filled = Nenhuma soma foi criada: { $cause }.
edit-fill-gave-up = Não foram achadas somas a tempo. Divida as maiores áreas brancas e tente de novo.
edit-pick-sum = Escolha uma soma primeiro.
edit-border = A linha de cima e a coluna da esquerda ficam pretas, para as somas.
edit-no-gap = O tabuleiro termina desse lado.
edit-skip = Próxima soma
edit-unknown = Área desconhecida
edit-shape = Próxima forma
edit-block = Bloco
edit-sign-0 = Menor que a célula à direita
edit-sign-1 = Maior que a célula à direita
edit-sign-2 = Menor que a célula de baixo
edit-sign-3 = Maior que a célula de baixo
edit-cell-clashes = em conflito
edit-cell-differs = muda de uma solução para outra
edit-keys-futoshiki = Teclado: as setas movem, os dígitos escrevem, < e > põem o sinal à direita, A e V o sinal de baixo, Delete apaga, H dá uma dica.
edit-keys-kakuro = Teclado: as setas movem, Enter torna a célula preta ou passa para a outra soma, os dígitos escrevem, a vírgula pula uma soma, Delete apaga, H dá uma dica.
edit-keys-shikaku = Teclado: as setas movem, os dígitos e ? escrevem, S, T e W dão a forma quadrada, alta ou larga, B põe um bloco, Enter marca os cantos de um retalho, Delete apaga, H dá uma dica.
