generate-cancelled = a criação foi cancelada
generate-no-such-level = o nível { $level } não existe; os níveis vão de 1 a { $last }
generate-futoshiki-grade = o Futoshiki não tem graus de dificuldade; em vez disso, escolha o número de sinais e de números dados
generate-foreign-field = { $field ->
    [signs] os sinais
    [givens] os números dados
    [shapes] as formas
    [numberless] as âncoras “?”
    [symmetric] as âncoras simétricas
    [large] os retalhos grandes
    [layout] os desenhos para preencher
   *[blocks] os blocos
} pertencem ao { $owner }, não ao { $kind }
generate-too-many-signs = em um Futoshiki de { $side }×{ $side } cabem { $most } sinais, não { $count }
generate-too-many-givens = um Futoshiki de { $side }×{ $side } tem no máximo { $most } números dados, não { $count }
generate-clues-never-enough = com tão poucos sinais e números dados, um Futoshiki de { $side }×{ $side } sempre tem várias soluções; peça mais
generate-too-few-clues = com tão poucos sinais e números dados, não foi encontrado nenhum Futoshiki de { $side }×{ $side } que se resolva sem adivinhar; peça mais
generate-shikaku-size = um novo { $grade ->
    [hard] Shikaku difícil
    [expert] Shikaku para especialistas
   *[other] Shikaku
} vai de { $least }×{ $least } a { $most }×{ $most }; não pode ser { $cols }×{ $rows }
generate-too-many-blocks = os blocos podem ocupar até a metade do tabuleiro: aqui { $most }, não { $count }
generate-too-many-numberless = um retalho tem pelo menos duas células, por isso cabem { $most } âncoras “?”, não { $count }
generate-shikaku-not-found = não foi encontrado nenhum Shikaku { $grade ->
    [easy] fácil
    [medium] médio
    [expert] para especialistas
   *[hard] difícil
} de { $cols }×{ $rows } com tantas âncoras “?” e tantos blocos; peça menos, ou um tabuleiro maior, ou outra dificuldade
generate-kakuro-size = um novo { $grade ->
    [hard] Kakuro difícil
    [expert] Kakuro para especialistas
   *[other] Kakuro
} vai de { $least }×{ $least } a { $most }×{ $most }, contando a borda das somas; não pode ser { $cols }×{ $rows }
generate-patches-not-found = não foi encontrado nenhum Shikaku { $grade ->
    [easy] fácil
    [medium] médio
    [expert] para especialistas
   *[hard] difícil
} de { $cols }×{ $rows } com todas essas opções; tire uma delas, ou peça outro tamanho ou outra dificuldade
generate-no-such-technique = o { $kind } não tem a técnica “{ $technique }”; escolha { $known }
generate-needs-grade = um tabuleiro que exige “{ $technique }” é { $grade ->
    [easy] fácil
    [medium] médio
   *[hard] difícil
}; não indique a dificuldade
generate-never-needed = nenhum tabuleiro desse tipo exige “{ $technique }”, porque “{ $other }” sempre faz o mesmo trabalho; peça essa técnica
generate-needs-size = só um tabuleiro de { $least }×{ $least } ou maior pode exigir “{ $technique }”
generate-needs-not-found = não foi encontrado nenhum tabuleiro de { $cols }×{ $rows } que exija “{ $technique }”; tente outro tamanho, ou menos opções
generate-too-few-squares = um Futoshiki de { $side }×{ $side } tem só { $most } soluções diferentes, não { $count }; peça menos, ou um tabuleiro maior
generate-too-few-answers = as soluções diferentes desse tipo de tabuleiro acabaram depois de { $found }; peça menos, ou um tabuleiro maior
generate-too-few-puzzles = não foi encontrado nenhum tabuleiro novo desse tipo depois de { $found }; peça menos, ou um tabuleiro maior
generate-kakuro-not-found = não foi encontrado nenhum Kakuro de { $cols }×{ $rows } com essa dificuldade; tente outro tamanho ou outra semente
size-unreadable = um tamanho é um lado, como 7, ou colunas x linhas, como 10x12
generate-layout-too-large = um desenho pode ser preenchido até { $most }×{ $most }, contando a borda das somas; não pode ser { $cols }×{ $rows }
generate-layout-other-size = o desenho tem { $cols }×{ $rows }, que não é o tamanho pedido
generate-layout-not-filled = { $grade ->
    [any] não foram encontradas somas que deem a este desenho uma única solução; divida as áreas brancas grandes com células pretas
   *[other] não foram encontradas somas que deem essa dificuldade a este desenho; peça outra dificuldade, ou mude o desenho
}
generate-layout-unread = não foi possível ler o desenho: { $cause }
generate-layout-mark = um desenho usa “#” para preto e “.” para branco, não “{ $mark }”
generate-layout-ragged = esta linha tem comprimento { $count }, mas a primeira tem { $first }
generate-no-time-zone = o fuso horário deste computador não foi encontrado, então vale a data de hoje em UTC; indique o dia com --date
