## Printing

book-source = Puzzels
book-new = Nieuwe
book-pasted = Geplakte ({ $count })
book-count = Aantal
book-title = Titel
book-per-page = Puzzels per pagina
book-paper = Papier
book-large = Grote letters
book-large-about = Grotere vakjes, cijfers en tekst.
book-solutions = Oplossingen
book-solutions-about = Achterin, op eigen pagina’s.
book-make = Maak de pdf
book-making = Je pdf wordt gemaakt…
book-done = De pdf staat bij je downloads.
book-unreachable = Zonder verbinding kon de pdf niet worden gemaakt. Probeer het opnieuw zodra je die hebt.
