print-contents = { $count ->
    [one] { $count } zagonetka
    [few] { $count } zagonetke
   *[other] { $count } zagonetki
} · { $kinds }
print-contents-heading = Sadržaj
print-chapter = Poglavlje { $number }
print-solutions = Rješenja
print-solutions-on = Rješenja: stranica { $page }
print-scan = Skeniraj za savjet
print-multiple = Ima više rješenja.
print-none = Nema rješenja.
print-undecided = Nije riješena na vrijeme.
print-rules-futoshiki = Futoshiki: svaki red i kolona sadrže po jednom svaku cifru od 1 do { $side ->
    [0] veličine mreže
   *[other] { $side }
}. Znak pokazuje na manju cifru.
print-rules-kakuro = Kakuro: popuni svaki niz ciframa od 1 do 9, bez ponavljanja, tako da daju njegov zbir. Gornji zbir je vodoravno, donji uspravno.
print-rules-shikaku = Krpice: podijeli mrežu na pravougaonike s po jednim sidrom. Broj je površina pravougaonika.
print-rules-shapes = Kvadratno, visoko ili široko sidro određuje i oblik.
print-rules-unknown = „?“ znači da površina nije zadana.
print-rules-blocks = Šrafirana polja ostaju nepokrivena.
print-per-page = na stranicu ide 1, 2, 4 ili 6 zagonetki, a ne { $count }
print-title-long = { $field ->
    [author] ime autora
   *[title] naslov
} smije imati najviše { $limit } znakova
print-title-character = { $field ->
    [author] ime autora
   *[title] naslov
} sadrži znak „{ $text }“ (U+{ $code }), koji font knjige nema; ima latinična, grčka i ćirilična slova
print-title-left-out = naslov je izostavljen: { $cause }
print-order = zahtjev za knjigu ne može se pročitati
print-count = knjiga iz aplikacije ima od 1 do { $limit } zagonetki
print-cells = knjiga iz aplikacije ima najviše { $limit } polja; izaberi manje zagonetki ili manju veličinu
print-cancelled = štampanje je otkazano
print-flawed = { $flaw ->
    [multiple] ima više rješenja
    [none] nema rješenja
   *[undecided] nije riješena na vrijeme
}, i to piše u knjizi
print-tiny = polja su široka samo { $millimetres } mm
print-no-qr = prevelika je za čitljiv QR kod, pa ga nema
print-length = „{ $text }“ nije dužina poput 10mm ili 0.5in
print-paper = „{ $text }“ nije a4, a5, letter niti format poput 6x9in ili 170x240mm
print-paper-size = svaka strana stranice mora imati od { $least } do { $most } mm
print-no-room = margine i prostor za povez moraju ostaviti najmanje { $width } × { $height } mm stranice
print-same-puzzle = ista je kao zagonetka { $number }
print-same-answer = ima isto rješenje kao zagonetka { $number }
print-warning-alike = zagonetka { $number }{ $others ->
    [0] {""}
   *[other] {" "}(i još { $others })
}: { $cause }
print-warning = zagonetka { $number }{ $id }: { $cause }
print-unwritable = { $name } se ne može zapisati: { $cause }
print-not-written = datoteka { $name } nije zapisana, jer se dio ulaza nije mogao pročitati
print-terminal = PDF nije za terminal; navedi datoteku uz -o
print-done = Zapisano u { $name }: { $puzzles ->
    [one] { $puzzles } zagonetka
    [few] { $puzzles } zagonetke
   *[other] { $puzzles } zagonetki
} na { $pages ->
    [one] { $pages } stranici
    [few] { $pages } stranice
   *[other] { $pages } stranica
}.
print-over-input = { $name } je jedan od ulaza i bio bi izgubljen; piši u drugu datoteku
print-qr-local = QR kodovi vode na { $url }, što može otvoriti samo ovaj računar; daj opciji --app-url javnu adresu ili je izostavi
convert-png-needs-folder = standardni izlaz prima jedan PNG, i to ne na terminalu; dodaj --output-dir za po jednu datoteku za svaku zagonetku
convert-several-svgs = svaki red je zaseban SVG dokument; dodaj --output-dir za po jednu datoteku za svaku zagonetku
convert-solutions-need-pictures = --solutions traži --format svg ili --format png
convert-no-solution = za { $name } nije nacrtano rješenje, jer { $flaw ->
    [multiple] ih ima više
    [none] ga nema
   *[undecided] nije pronađeno na vrijeme
}
