## Taking a photo

photo-take = Tirar uma foto
photo-retake = Outra foto
photo-about = De um Futoshiki, Kakuro ou Shikaku, com a grade inteira à vista. Você também pode escolher, colar ou soltar uma imagem ou um PDF.
photo-reading = Lendo a imagem…
photo-retry = Tentar de novo
photo-refused-heic = Este navegador não abre imagens HEIC. Faça uma captura de tela dela ou salve-a como JPEG.
photo-refused-pdf = Este PDF está danificado, ou é pesado demais para desenhar. Faça uma captura de tela do quebra-cabeça e escolha essa imagem.
photo-refused-slow = Este PDF demora demais para ser desenhado. Faça uma captura de tela do quebra-cabeça e escolha essa imagem.
photo-refused-large = Este arquivo tem mais de 50 MB. Faça uma captura de tela do quebra-cabeça e escolha essa imagem.
photo-refused-damaged = Esta imagem está danificada, ou este navegador não consegue abri-la. Faça uma captura de tela dela ou salve-a como JPEG ou PNG.
photo-refused-unknown = Esse arquivo não é imagem, PDF nem texto. Faça uma captura de tela do quebra-cabeça e escolha essa imagem.
photo-refused-unreachable = O leitor de imagens não respondeu. Confira sua conexão.
photo-gone = A foto não está mais nesta aba.

## Marking the grid

photo-corners = Marque a grade
photo-corners-advice = Arraste os quatro anéis até os cantos da grade.
photo-corner = Canto
photo-corners-read = Ler esta grade
photo-wrong-grid = Grade errada? Marque os cantos
photo-pages = Escolha uma página
photo-pages-advice = Toque na página do seu quebra-cabeça.
photo-page = Página
photo-more-pages = Mais páginas
photo-puzzles = Escolha um quebra-cabeça
photo-puzzles-advice = Toque no quebra-cabeça que você quer.
photo-puzzle = Quebra-cabeça
photo-not-marked = O seu não está marcado? Marque os cantos

## Checking the reading

photo-show = Mostrar a foto
photo-straightened = A foto, endireitada
photo-crop = { $cell } na foto
photo-advice = Está como na foto? Se não, digite.
photo-unread = Escreveu algo aqui? Se sim, digite.
photo-doubts-left = { $count ->
    [one] { $count } célula para conferir
   *[other] { $count } células para conferir
}
photo-cell-doubtful = a conferir
photo-confirm = Confere
photo-next = Próxima
photo-pen = { $count ->
    [one] Manter o que você escreveu
   *[other] Manter suas { $count } respostas
}
photo-digit-sorts = Os dígitos em negrito são impressos, e os outros seus? Se não, toque em um.
photo-position = Seu jogo pausado agora tem as respostas desta foto. Desfazer traz de volta as anteriores.
