## Printing

book-source = Puzzles
book-new = Novos
book-pasted = Colados ({ $count })
book-count = Quantos
book-title = Título
book-per-page = Puzzles por página
book-paper = Papel
book-large = Letra grande
book-large-about = Células, algarismos e texto maiores.
book-solutions = Soluções
book-solutions-about = Em páginas próprias, no fim.
book-make = Criar o PDF
book-making = A criar o teu PDF…
book-done = O PDF está nas tuas transferências.
book-unreachable = Não foi possível criar o PDF sem ligação. Tenta de novo quando a tiveres.
