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
book-qr = QR-codes
book-qr-about = Elke code opent zijn puzzel hier, voor een hint.
book-qr-home = Elke code opent zijn puzzel voor een hint, maar alleen op dit netwerk.
book-qr-here = Een telefoon kan ze niet volgen, want de app draait alleen op deze computer.
book-progress = Puzzels maken: { $done } van { $total }
book-bound = Voor de drukker
book-bound-about = Klaar om te uploaden en in te binden, met titelpagina, speluitleg en omslag.
book-nudges = Zetjes
book-nudges-about = Waar je bij elke puzzel begint, en het moeilijkste idee erin.
book-front = Pagina’s voorin
book-front-about = Zoals een colofon en een voorwoord. # begint een pagina met een kop; *cursief*, **vet**.
book-back = Pagina’s achterin
book-spine = Rug
book-spine-about = Auto, of bv. 9mm
book-cover = Maak het omslag
book-cover-file = omslag
book-landscape = { $paper } liggend
book-preview = Voorbeeld
book-preview-new = Het boek krijgt andere puzzels zoals deze.
book-about-pages = { $pages ->
    [one] Ongeveer { $pages } pagina
   *[other] Ongeveer { $pages } pagina’s
}
book-pages = { $pages ->
    [one] { $pages } pagina
   *[other] { $pages } pagina’s
}
