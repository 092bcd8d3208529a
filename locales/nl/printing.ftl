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
book-unreachable = Zonder verbinding kon de pdf niet worden gemaakt. Probeer het opnieuw zodra je die hebt.
book-kind = Puzzel
book-auto = Auto
book-author = Auteur
book-add-chapter = Hoofdstuk toevoegen
book-remove-chapter = Hoofdstuk { $number } verwijderen
book-bound = Om in te binden
book-bound-about = Laat ruimte aan de rug, voor dubbelzijdig afdrukken.
book-qr = QR-codes
book-qr-about = Elke code opent zijn puzzel hier, voor een hint.
book-qr-home = Elke code opent zijn puzzel voor een hint, maar alleen op dit netwerk.
book-qr-here = Een telefoon kan ze niet volgen, want de app draait alleen op deze computer.
book-progress = Puzzels maken: { $done } van { $total }
