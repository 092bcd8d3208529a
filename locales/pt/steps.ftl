## The techniques, as headings

technique-naked-single = Só resta um algarismo
technique-naked-single-about = Uma célula em que só cabe um algarismo fica com ele.
technique-hidden-single = Só resta um lugar
technique-hidden-single-about = Um algarismo que só cabe em uma célula de uma linha ou coluna tem que ficar nela.
technique-sign = Dos dois lados do sinal
technique-sign-about = Um sinal mantém a célula menor abaixo do máximo da maior, e a maior acima do mínimo da menor.
technique-sign-chain = Cadeia de sinais
technique-sign-chain-about = Em uma cadeia de sinais, cada célula vale pelo menos um a mais que a anterior.
technique-naked-pair = Par fechado
technique-naked-pair-about = Duas células alinhadas que compartilham os mesmos dois algarismos tiram esses algarismos das demais.
technique-hidden-pair = Par escondido
technique-hidden-pair-about = Dois algarismos que só cabem nas mesmas duas células de uma linha ou coluna não deixam nelas lugar para outros.
technique-naked-set = Conjunto fechado
technique-naked-set-about = Três ou quatro células alinhadas que compartilham a mesma quantidade de algarismos tiram esses algarismos das demais.
technique-hidden-set = Conjunto escondido
technique-hidden-set-about = Três ou quatro algarismos que só cabem na mesma quantidade de células de uma linha ou coluna não deixam nelas lugar para outros.
technique-fish = Peixe
technique-fish-about = Se algumas linhas só podem ter um algarismo na mesma quantidade de colunas, nenhuma outra linha pode tê-lo ali; o mesmo vale para as colunas.
technique-last-cell = Última célula
technique-last-cell-about = A última célula vazia de uma sequência leva o que ainda falta.
technique-crossing = Somas que se cruzam
technique-crossing-about = Uma célula tem que levar um algarismo que sirva para as suas duas sequências.
technique-combinations = Combinações
technique-combinations-about = As células de uma sequência só levam algarismos das maneiras de fazer sua soma.
technique-needed-digit = Algarismo necessário
technique-needed-digit-about = Um algarismo de que uma sequência precisa vai para a única célula onde cabe.
technique-pair = Duas células, uma soma
technique-pair-about = Quando duas células fazem uma soma, o que cabe em uma decide o que cabe na outra.
technique-notes-combinations = Menos combinações
technique-notes-combinations-about = O que cabe nas células de uma sequência exclui algumas maneiras de fazer sua soma.
technique-high-low = Máximo e mínimo
technique-high-low-about = O máximo e o mínimo que as outras células de uma sequência podem somar limitam esta.
technique-arrangement = Encaixe da sequência
technique-arrangement-about = Um algarismo só fica se o resto da sequência puder ser preenchido em volta dele.
technique-sum-difference = Diferença de somas
technique-sum-difference-about = Some uma área na horizontal e na vertical: a diferença está nas células que ficam de fora.
technique-only-shape = Forma única
technique-only-shape-about = Se só resta um retângulo para uma âncora, ela fica com ele.
technique-only-owner = Dono único
technique-only-owner-about = Uma célula que só uma âncora alcança pertence a essa âncora.
technique-common-cells = Células comuns
technique-common-cells-about = As células que todos os retângulos de uma âncora cobrem ficam fechadas para as outras.
technique-stranded-cell = Célula isolada
technique-stranded-cell-about = Nenhum retângulo pode deixar uma célula fora do alcance de todas as âncoras.
technique-contradiction = E se…
technique-contradiction-about = Suponha uma jogada e siga o que ela obriga: se uma regra for quebrada, a jogada estava errada.

## Parts of sentences. A row, column or run comes without its article, but at the opening of a sentence.

step-group-at = { $apart ->
    [yes] {" "}em { $at }
    [letter] {" "}({ $at })
   *[no] {""}
}
step-group = { $way ->
    [row] linha { $label }
    [column] coluna { $label }
    [across] { $label ->
        [0] sequência horizontal
       *[other] horizontal de { $label }
    }{ step-group-at }
   *[down] { $label ->
        [0] sequência vertical
       *[other] vertical de { $label }
    }{ step-group-at }
}
step-group-opening = A { step-group }
step-digit-range = { $least } a { $most }
step-clauses = { $first }; { $second }
step-cell-is = em { $cells } tem que ficar { $digits }
step-cells-only = em { $cells } só cabe { $digits }
step-cells-not = em { $cells } não cabe { $digits }

## Futoshiki and Kakuro

step-so = Logo, { $what }.
step-so-placed = Logo, { $cell } é { $digit }.
step-already = { $cell } já é { $digit }.
step-could-be = { $cell } pode ser { $digits }?
step-so-far = Por enquanto, { $cell } pode ser { $digits }.
step-narrowed-earlier = Os passos anteriores deixaram { $digits } para { $cell }.
step-excluded-earlier = Os passos anteriores excluíram { $digits } de { $cell }.
step-seen = Em { $cells } não cabe { $digits } (já { $count ->
    [one] { $lines ->
        [row] está na linha
        [column] está na coluna
        [across] está na sequência horizontal
        [down] está na sequência vertical
       *[both] está na linha ou na coluna
    }
   *[other] { $lines ->
        [row] está nas linhas delas
        [column] está nas colunas delas
        [across] está nas sequências horizontais
        [down] está nas sequências verticais
       *[both] está nas linhas ou colunas delas
    }
}).

step-seen-in-lines = Primeiro, risque cada { $digits } já colocado da sua linha e da sua coluna.
step-seen-in-runs = Primeiro, risque cada { $digits } já colocado das suas sequências.
step-group-has = { step-group-opening } já tem { $digits }.
step-in-group = Na { step-group }, { $what }.
step-no-home-crossed = O { $digit } não pode ficar em { $crossed }, { step-no-home-because }.
step-no-home-shown = Os passos anteriores excluíram o { $digit } de { $shown }.
step-no-home-because = { $count ->
    [one] cuja { $way ->
        [row] coluna
        [column] linha
       *[other] outra sequência
    } já o tem
   *[other] cujas { $way ->
        [row] colunas
        [column] linhas
       *[other] outras sequências
    } já o têm
}
step-naked-set = Na { step-group }, { $cells } só podem ter { $digits } entre si, e por isso ficam com eles.

## Futoshiki

step-line-needs = { step-group-opening } ainda não tem o { $digit }.
step-hidden-set = Na { step-group }, os algarismos { $digits } só cabem em { $cells }, e por isso ocupam essas células.
step-fish-rows = Nas linhas { $lines }, o { $digit } só cabe nas colunas { $crossing }.
step-fish-columns = Nas colunas { $lines }, o { $digit } só cabe nas linhas { $crossing }.
step-fish-uses-columns = Essas linhas ficam, então, com os { $digit } dessas colunas.
step-fish-uses-rows = Essas colunas ficam, então, com os { $digit } dessas linhas.
step-signs-alone = { $count ->
    [one] Pelo sinal, { $cells } é { $way ->
        [above] maior
       *[below] menor
    } que { $others }.
   *[other] Pelos sinais, { $cells } são { $way ->
        [above] maiores
       *[below] menores
    } que alguma vizinha.
}
step-signs = { $count ->
    [one] Pelo sinal, { $cells } é { $way ->
        [above] maior
       *[below] menor
    } que { $others }, que é { $bound }.
   *[other] Pelos sinais, { $cells } são { $way ->
        [above] maiores
       *[below] menores
    } que { $others }, e cada uma destas é { $bound }.
}
step-sign-link = { $cell } { $way ->
    [above] >
   *[below] <
} { $rest }
step-sign-chain = Os sinais dão { $chain }, e { $other } é { $bound }.
step-so-bounds = Logo, { $count ->
    [one] { $cells } é
   *[other] aquelas { $count } células são
} { $bound }.
step-bound-exactly = { $digit }
step-bound-at-least = pelo menos { $digit }
step-bound-at-most = no máximo { $digit }

## Kakuro

step-run-whole = { step-group-opening }, { $count ->
    [one] em uma célula
   *[other] em { $count } células
}, { $what }.
step-run-rest = { step-group-opening } ainda precisa de { $lacking } { $count ->
    [one] em uma célula
   *[other] em { $count } células
}, o que { $what }.
step-run-is = { step-group-opening } só se faz com { $sets }.
step-rest-is = { step-group-opening } ainda precisa de { $lacking }, ou seja, { $sets }.
step-sets-are = só se faz com { $sets }
step-sets-use = só pode usar { $digits }
step-sets-avoid = não pode usar { $digits }
step-sets-with = só pode usar { $digits } em { $sets }
step-so-combinations = Logo, as células delas ficam só com os algarismos que servem.
step-keep-combinations = Fique só com os algarismos das combinações de cada sequência: { $runs }.
step-try-ways = Na { step-group }, percorra as formas de preencher com o que as células ainda aceitam.
step-compare-sums = Compare as somas horizontais em { $across } com as verticais em { $down }.
step-each-has = Todas essas somas têm o { $digit }.
step-sets-all-have = não se faz sem o { $digit }
step-then-whole = Assim, a soma { $count ->
    [one] da sua célula
   *[other] das suas { $count } células
} { $what }.
step-then-rest = Assim, o que falta, { $lacking } { $count ->
    [one] em uma célula
   *[other] em { $count } células
}, { $what }.
step-no-cell-takes = em nenhuma célula vazia cabe { $digits }
step-only-cell = { step-group-opening } só tem uma célula, logo { $cell } é { $digit }.
step-last-cell = { step-group-opening } já soma { $total }, logo a última célula, { $cell }, é { $digit }.
step-so-shared = Logo, a célula que compartilham, { $cell }, é { $digit }.
step-pair-whole = Juntas, { $first } e { $second } fazem a { step-group }.
step-pair-rest = Juntas, { $first } e { $second } somam { $total }, que é o que falta na { step-group }.
step-pair-not-equal = As duas não podem ser { $digit }.
step-others-at-most = { $cells } somam no máximo { $terms } = { $total }
step-others-at-least = { $cells } somam pelo menos { $terms } = { $total }
step-lacks-and = { step-group-opening } ainda precisa de { $lacking }, e { $what }.
step-leaves-bound = Isso deixa { $bound } para { $cell }.
step-others-make = { $cells } só podem formar { $sets }
step-leaves-unrepeated = Isso deixa { $bound } para { $cell }, pois { $repeated } repetiria um algarismo.
step-leaves-sum = Faltam { $rest } em { $count } células, o que { $what }.
step-with-sets = Com { $sets }, { $what }.
step-cells-take = { $cells } { $count ->
    [one] fica com o
   *[other] ficam com
} { $digits }
step-cells-short = { $cells } só têm { $digits } para dividir
step-nothing-fits = nada cabe em { $cell }
step-only-home = o { $digit } só cabe em { $cell }
step-run-lacks = { step-group-opening } precisa somar { $lacking } em { $count } células.
step-with-at-most = Com { $digits } em { $cell }, elas somam no máximo { $terms } = { $total }.
step-with-at-least = Com { $digits } em { $cell }, elas somam pelo menos { $terms } = { $total }.
step-area-across = { $count ->
    [one] A sequência horizontal{ step-group-at } ainda precisa
   *[other] As sequências horizontais{ step-group-at } ainda precisam
} de { $total }.
step-area-down = { $count ->
    [one] A vertical{ step-group-at } precisa
   *[other] As verticais{ step-group-at } precisam
} de { $total }.
step-area-one = Cobrem as mesmas células vazias, exceto { $cell }, que vale então { $difference }.
step-area-sum = Cobrem as mesmas células vazias, exceto { $first } e { $second }, que somam então { $difference }.
step-area-equal = Cobrem as mesmas células vazias, exceto { $first } e { $second }, que têm que ser iguais.
step-area-more = Cobrem as mesmas células vazias, exceto { $first } e { $second }: a primeira tem que valer { $difference } a mais que a segunda.
step-other-cell = Sabemos que { $what }.

## Shikaku. An anchor comes without its noun.

step-anchor = { $area }{ step-group-at }
step-the-anchor = a âncora { $anchor }
step-span = { $first }–{ $last }
step-only-shape = Só um { $shape ->
    [square] quadrado
    [tall] retângulo alto
    [wide] retângulo largo
   *[any] retângulo
} { $why ->
    [anchors] serve para a âncora { $anchor } sem sair do tabuleiro nem pegar outra âncora.
    [blocks] serve para a âncora { $anchor } sem sair do tabuleiro nem pegar outra âncora ou um bloco.
    [patches] resta para a âncora { $anchor }: qualquer outro esbarraria em um retalho.
   *[earlier] resta para a âncora { $anchor } depois dos passos anteriores.
}
step-only-reaches = Só a âncora { $anchor } alcança { $cell }.
step-so-owned = Logo, seu retalho tem que cobrir essa célula.
step-so-all-owned = Logo, cada uma dessas células pertence à âncora que a alcança.
step-always-covers = Todos os retângulos que restam para a âncora { $anchor } cobrem { $cells }.
step-so-closed = Logo, { $anchors } não { $losers ->
    [one] pode
   *[other] podem
} usar { $count ->
    [one] essa célula
   *[other] essas células
}.
step-so-all-closed = Logo, nenhuma outra âncora pode usar essas células.
step-reached-through = Todos os retângulos que alcançam { $cell } cobrem também { $cells }.
step-so-not-stranded = Logo, { $anchors } não { $losers ->
    [one] pode
   *[other] podem
} ocupar { $cells } sem { $cell }, que ficaria isolada.
step-one-rectangle-left = Resta um só retângulo para a âncora { $anchor }.
step-patch-is = Seu retalho é { $patch }, com { $width } de largura e { $height } de altura.
step-patch-is-cell = Seu retalho é só a célula { $patch }.
step-overlaps = O retângulo { $patch } invade o retalho da âncora { $anchor }.
step-misfit = Um retalho contém uma âncora e nenhum bloco, e tem a área e a forma dela. O retângulo { $patch } não.

## Contradictions

step-suppose-digit = Suponha que { $cell } seja { $digit }.
step-suppose-patch = Suponha que a âncora { $anchor } ocupe { $span }.
step-suppose-then = Então { $what }.
step-by-sign = { $cell } é { $way ->
    [above] maior
   *[below] menor
} que { $other }, então { $what }.
step-by-repeat = Agora a { step-group } já tem { $digits }, então { $what }.
step-by-home = { step-group-opening } precisa do { $digit }, que agora só cabe em { $cell }.
step-by-sum = Para completar a { step-group }, { $what }.
step-by-rest = Em { $cell } não cabe { $digit }: a { step-group } ainda precisaria de { $sets }, o que não encaixa.
step-by-set = Na { step-group }, { $cells } ficam com { $digits }, então { $what }.
step-forced-patch = a âncora { $anchor } tem que ocupar { $span }
step-forced-patch-to-reach = a âncora { $anchor } tem que ocupar { $span } para cobrir { $cell }
step-forced-cells = a âncora { $anchor } tem que cobrir { $cells }
step-forced-together = o retalho sobre { $cell } tem que cobrir também { $cells }
step-broken-sign = Mas aí { $smaller } não pode ser menor que { $larger }, o que contraria o sinal.
step-broken-empty = Mas aí não sobra nenhum algarismo para { $cell }.
step-broken-twice = Mas aí a { step-group } tem o { $digit } duas vezes.
step-broken-cell = Mas aí a { step-group } não deixa nenhum algarismo para { $cell }.
step-broken-no-home = Mas aí a { step-group } não tem lugar para o { $digit } de que precisa.
step-broken-total = Mas aí a { step-group } soma { $total }.
step-broken-full = Mas aí a { step-group } chega a { $total } antes de estar completa.
step-broken-last = Mas aí a { step-group } precisa de { $lacking } em { $cell }, onde não cabe.
step-broken-sum = Mas aí nenhum modo de fazer a { step-group } cabe em suas células.
step-broken-whole = Mas aí a { step-group } não fecha: { $what }.
step-broken-rest = Mas a { step-group } ainda precisa de { $lacking }, e { $what }.
step-broken-with = com { $sets }, { $what }
step-broken-crowded = Mas aí, na { step-group }, { $cells } só têm { $digits } para dividir.
step-broken-starved = Mas aí a âncora { $anchor } fica sem espaço.
step-broken-stranded = Mas aí nada pode cobrir { $cell }.
step-rectangle-out = Logo, a âncora { $anchor } não pode ocupar { $span }.

## Entries that do not belong to the puzzle. An error is a clause: no capital, no full stop.

step-hint-needs-digits = o progresso tem retalhos, mas este quebra-cabeça leva algarismos
step-hint-needs-patches = o progresso tem algarismos, mas este quebra-cabeça leva retalhos
step-hint-other-size = o progresso é { $cols }×{ $rows }, mas o tabuleiro é { $width }×{ $height }
step-hint-black-cell = o progresso tem um algarismo na { $place }, que é uma célula preta
step-hint-no-such-digit = o progresso tem { $digit } na { $place }, mas este tabuleiro leva de 1 a { $most }
step-hint-patch-outside = o retalho na { $place } está vazio ou não cabe no tabuleiro
step-hint-off-board = a jogada na { $place } está fora do tabuleiro
step-review-unsolvable = o quebra-cabeça não tem solução, então nenhuma jogada é certa

## Why a puzzle has no solution

clash-given = o { $digit } em { $cell }
clash-sign = o sinal { $smaller } < { $larger }
clash-sum = a soma { $way ->
    [across] horizontal
   *[down] vertical
} { $sum } em { $cell }
clash-anchor = a âncora { $anchor }
clash-bare = a célula { $cell }
clash-totals = As somas horizontais dão { $across }, mas as verticais dão { $down }; os dois totais têm que ser iguais.
clash-totals-of-area = Na área branca que começa em { $cell }, as somas horizontais dão { $across }, mas as verticais dão { $down }; os dois totais têm que ser iguais.
clash-areas = Os números somam { $total }, mas o tabuleiro tem { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
} para cobrir.
clash-areas-short = Há um número pequeno demais, ou falta uma âncora.
clash-areas-and-open = Os números somam { $total }, e cada “?” também precisa de uma célula, mas o tabuleiro só tem { $cells } para cobrir.
clash-clues = Estas pistas não podem estar todas certas: { $clues }.
clash-cover = Não há retalhos que satisfaçam tudo isto ao mesmo tempo: { $clues }.
clash-no-fit = Não há retângulo que sirva para { $clues }.
clash-no-reach = Nenhuma âncora alcança { $cell }.
clash-region = As pistas se contradizem em algum lugar entre { $first } e { $last }.
clash-somewhere = As pistas se contradizem, mas não em um só lugar: pode haver mais de um engano.
clash-mend = Teria solução { $ifs }.
clash-mend-many = Há muitas alterações que, sozinhas, dariam uma solução: por exemplo, { $ifs }.
clash-if-number = se { $clue } fosse { $number }
clash-if-moved = se { $clue } estivesse em { $cell }
clash-if-turned = se { $clue } apontasse para o outro lado
clash-if-shape = se { $clue } fosse { $shape ->
    [square] quadrada
    [tall] alta
   *[wide] larga
}

## How hard a puzzle is

difficulty-graded = { $grade }, com índice de dificuldade { $rating }.
difficulty-rated = O índice de dificuldade é { $rating }.
difficulty-depth = Profundidade: { $depth }. Passos: { $length }.

## The command line

cli-legend = { $cell } significa { $place }.
cli-idea = A ideia: { $technique }.
cli-ending-solved = O tabuleiro está completo.
cli-ending-stuck = Nenhuma técnica permite avançar a partir daqui.
cli-ending-undecided = O tempo acabou aqui. Permita mais com --time-limit.
cli-ending-multiple = Não é possível provar mais nada: o quebra-cabeça tem várias soluções.
cli-ending-none = O quebra-cabeça não tem solução.
cli-wrong-digit = O { $digit } em { $cell } está errado. Apague-o primeiro.
cli-wrong-patch = O retalho de { $first } a { $last } está errado. Retire-o primeiro.
cli-guess = Nenhuma prova curta o exclui a partir daqui, então foi um palpite.
cli-review-digit = { $digit } em { $cell }
cli-review-proved = { $played }: provado ({ $technique }).
cli-review-leap = { $played }: certo, mas não achamos uma prova curta.
cli-review-wrong = { $played }: errado.
cli-review-undecided = { $played }: o tempo acabou.
cli-review-summary = Provados: { $proved }. Saltos: { $leaps }. Errados: { $wrong }.
cli-review-no-moves = não há jogadas para revisar: liste-as em ordem, em “moves”
