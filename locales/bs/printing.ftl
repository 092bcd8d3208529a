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
book-bound = Za povez
book-bound-about = Ostavlja prostor uz hrbat, za obostranu štampu.
book-qr = QR kodovi
book-qr-about = Svaki otvara svoju zagonetku ovdje, za savjet.
book-qr-home = Svaki otvara svoju zagonetku za savjet, ali samo na ovoj mreži.
book-qr-here = Telefon ih ne može otvoriti, jer aplikacija radi samo na ovom računaru.
book-progress = Pravim zagonetke: { $done } od { $total }
