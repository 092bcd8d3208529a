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
book-done = PDF je među tvojim preuzimanjima.
book-unreachable = PDF se nije mogao napraviti bez veze. Pokušaj ponovo kad se povežeš.
