## Taking a photo

photo-take = Uslikaj
photo-retake = Nova fotografija
photo-about = Uslikaj Futoshiki, Kakuro ili Krpice tako da se vidi cijela mreža. Možeš i izabrati, zalijepiti ili ispustiti sliku ili PDF.
photo-reading = Čitam sliku…
photo-retry = Pokušaj ponovo
photo-refused-heic = Ovaj preglednik ne otvara HEIC slike. Napravi snimak ekrana ili je sačuvaj kao JPEG.
photo-refused-pdf = Ovaj PDF je oštećen ili pretežak za prikaz. Napravi snimak ekrana sa zagonetkom i izaberi njega.
photo-refused-slow = Prikaz ovog PDF-a traje predugo. Napravi snimak ekrana sa zagonetkom i izaberi njega.
photo-refused-large = Ova datoteka je veća od 50 MB. Napravi snimak ekrana sa zagonetkom i izaberi njega.
photo-refused-damaged = Ova slika je oštećena ili je ovaj preglednik ne može otvoriti. Napravi snimak ekrana ili je sačuvaj kao JPEG ili PNG.
photo-refused-unknown = Ta datoteka nije ni slika, ni PDF, ni tekst. Napravi snimak ekrana sa zagonetkom i izaberi njega.
photo-refused-unreachable = Čitač slika nije odgovorio. Provjeri vezu.
photo-gone = Fotografija više nije u ovoj kartici.

## Marking the grid

photo-corners = Označi mrežu
photo-corners-advice = Prevuci četiri prstena na uglove mreže.
photo-corner = Ugao
photo-corners-read = Pročitaj ovu mrežu
photo-wrong-grid = Pogrešna mreža? Označi joj uglove
photo-pages = Izaberi stranicu
photo-pages-advice = Dodirni stranicu sa svojom zagonetkom.
photo-page = Stranica
photo-more-pages = Još stranica
photo-puzzles = Izaberi zagonetku
photo-puzzles-advice = Dodirni zagonetku koju želiš.
photo-puzzle = Zagonetka
photo-not-marked = Tvoja nije označena? Označi joj uglove

## Checking the reading

photo-show = Prikaži fotografiju
photo-straightened = Ispravljena fotografija
photo-crop = { $cell } na fotografiji
photo-advice = Je li kao na fotografiji? Ako nije, upiši.
photo-unread = Piše li ovdje nešto? Ako da, upiši.
photo-doubts-left = { $count ->
    [one] Još { $count } polje za provjeru
   *[other] Još { $count } polja za provjeru
}
photo-cell-doubtful = za provjeru
photo-confirm = Slaže se
photo-next = Dalje
photo-pen = { $count ->
    [one] Zadrži { $count } svoj unos
    [few] Zadrži { $count } svoja unosa
   *[other] Zadrži { $count } svojih unosa
}
photo-digit-sorts = Jesu li podebljane cifre štampane, a ostale tvoje? Ako nisu, dodirni cifru.
photo-position = Tvoja pauzirana igra sada ima unose s ove fotografije. Poništi vraća ranije.
