book-source = Quebra-cabeças
book-new = Novos
book-pasted = Colados ({ $count })
book-count = Quantos
book-title = Título
book-per-page = Quantos por página
book-paper = Papel
book-large = Letras grandes
book-large-about = Células, números e texto maiores.
book-solutions = Soluções
book-solutions-about = Em páginas próprias, no final.
book-make = Gerar o PDF
book-making = Gerando seu PDF…
book-unreachable = Não foi possível gerar o PDF sem conexão. Tente de novo quando ela voltar.
book-kind = Jogo
book-auto = Auto
book-author = Autor
book-add-chapter = Adicionar um capítulo
book-remove-chapter = Remover o capítulo { $number }
book-qr = Códigos QR
book-qr-about = Cada um abre o seu quebra-cabeça aqui, para uma dica.
book-qr-home = Cada um abre o seu quebra-cabeça para uma dica, mas só nesta rede.
book-qr-here = Um celular não consegue abri-los, pois o aplicativo roda só neste computador.
book-progress = Gerando quebra-cabeças: { $done } de { $total }
book-bound = Para a gráfica
book-bound-about = Pronto para enviar e encadernar, com folha de rosto, “Como jogar” e capa.
book-nudges = Pistas
book-nudges-about = Por onde começar cada quebra-cabeça, e a sua ideia mais difícil.
book-front = Páginas iniciais
book-front-about = Como os direitos autorais e um prefácio. # começa uma página com título; *itálico*, **negrito**.
book-back = Páginas finais
book-spine = Lombada
book-spine-about = Auto, ou p. ex. 9mm
book-cover = Gerar a capa
book-cover-file = capa
book-landscape = { $paper } paisagem
book-preview = Prévia
book-preview-new = O livro terá outros quebra-cabeças como estes.
book-about-pages = { $pages ->
    [1] Cerca de 1 página
   *[other] Cerca de { $pages } páginas
}
book-pages = { $pages ->
    [1] 1 página
   *[other] { $pages } páginas
}
