## Printing

book-source = Zagonetke
book-new = Nove
book-pasted = Zalijepljene ({ $count })
book-count = Koliko
book-title = Naslov
book-per-page = Zagonetki po stranici
book-paper = Papir
book-large = Krupna slova
book-large-about = Veća polja, cifre i tekst.
book-solutions = Rješenja
book-solutions-about = Na zasebnim stranicama, na kraju.
book-make = Napravi PDF
book-making = Pravim tvoj PDF…
book-unreachable = PDF se nije mogao napraviti bez veze. Pokušaj ponovo kad se povežeš.
book-kind = Zagonetka
book-auto = Auto
book-author = Autor
book-add-chapter = Dodaj poglavlje
book-remove-chapter = Ukloni poglavlje { $number }
book-qr = QR kodovi
book-qr-about = Svaki otvara svoju zagonetku ovdje, za savjet.
book-qr-home = Svaki otvara svoju zagonetku za savjet, ali samo na ovoj mreži.
book-qr-here = Telefon ih ne može otvoriti, jer aplikacija radi samo na ovom računaru.
book-progress = Pravim zagonetke: { $done } od { $total }
book-bound = Za štampariju
book-bound-about = Spremno za slanje i povez, s naslovnom stranom, pravilima i koricama.
book-nudges = Smjernice
book-nudges-about = Gdje početi svaku zagonetku i koja je najteža ideja u njoj.
book-front = Početne stranice
book-front-about = Na primjer autorska prava i predgovor. # počinje stranicu s naslovom; *kurziv*, **podebljano**.
book-back = Završne stranice
book-spine = Hrbat
book-spine-about = Automatski, ili npr. 9mm
book-cover = Napravi korice
book-cover-file = korice
book-landscape = { $paper } položeno
book-preview = Pregled
book-preview-new = Knjiga će imati druge zagonetke poput ovih.
book-about-pages = { $pages ->
    [one] Oko { $pages } stranice
    [few] Oko { $pages } stranice
   *[other] Oko { $pages } stranica
}
book-pages = { $pages ->
    [one] { $pages } stranica
    [few] { $pages } stranice
   *[other] { $pages } stranica
}
