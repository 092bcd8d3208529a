print-contents = { $count ->
    [one] { $count } zagonetka
    [few] { $count } zagonetke
   *[other] { $count } zagonetki
} · { $kinds }
print-contents-heading = Sadržaj
print-chapter = Poglavlje { $number }
print-solutions = Rješenja
print-notes = Bilješke
print-puzzles = { $count ->
    [one] { $count } zagonetka
    [few] { $count } zagonetke
   *[other] { $count } zagonetki
}
print-untitled = { $kinds }
print-large = Krupna slova
print-on-page = { $what ->
    [nudge] Smjernica
   *[solution] Rješenje
}: stranica { $page }
print-scan = Skeniraj kod za savjet.
print-how = Kako se igra: { $kind }
print-how-futoshiki =
    Popuni mrežu tako da svaki red i svaka kolona sadrže svaku cifru po jednom: od 1 do 4 u mreži 4×4, od 1 do 5 u mreži 5×5 i tako dalje.
    Znak između dva polja pokazuje na manju cifru. Razlika među njima može biti bilo koja.
print-how-kakuro =
    U svako bijelo polje upiši cifru od 1 do 9.
    Uzastopna bijela polja čine niz, koji daje zbir ispred sebe. U podijeljenom polju gornji zbir važi za vodoravni niz, a donji za uspravni.
    Nijedna cifra se ne ponavlja u nizu.
print-how-shikaku =
    Izreži mrežu na pravougaonike, krpice, koji je pokrivaju i ne preklapaju se.
    Svaka krpica ima tačno jednu oznaku, svoje sidro. Broj na sidru kaže koliko krpica ima polja.
print-example = Primjer
print-example-legend = Koraci imenuju polja po njihovom mjestu: { $cell } znači { $place }.
print-example-rest = Ostatak slijedi na isti način.
print-combinations = Kombinacije za Kakuro
print-combinations-about = Ovo su cifre koje mogu dati svaki zbir, bilo kojim redom: „124“ znači 1, 2 i 4. Podebljana kombinacija jedina je za svoj zbir, pa je dobra za početak.
print-combinations-cells = { $count } polja
print-nudges = Smjernice
print-nudges-about = Smjernica kaže gdje početi i koja je najteža ideja potrebna za zagonetku. Redovi se broje odozgo, a kolone slijeva, uključujući i siva polja.
print-nudge =
    Početak: { $place }.
    Najteža ideja: { $idea }.
print-no-nudge = Nema smjernice.
print-back-unique = Svaka ima tačno jedno rješenje
print-back-example = Pravila, s riješenim primjerom
print-back-nudges = Smjernica za kad zapneš
print-back-solutions = Sva rješenja na kraju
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
print-field = { $field ->
    [author] iz imena autora
    [front] s početnih stranica
    [back] sa završnih stranica
   *[title] iz naslova
}
print-character = font knjige nema znak „{ $text }“; ukloni ga { print-field } ili štampaj iz komandne linije uz --font koji ga ima
print-picture = knjiga ne sadrži slike; ukloni sliku { print-field }
print-prose-long = tvoje stranice smiju imati najviše { $kilobytes } KB teksta
print-too-large = zagonetka { $number } ({ $size }) prevelika je za ovaj papir, jer nijedan broj ne smije biti manji od 7 tačaka; { $paper ->
    [none] izaberi uže margine
   *[other] knjiga bi stala na papir „{ $paper }“
}
print-gutter = knjizi s ovoliko stranica ({ $pages }) treba više prostora uz hrbat; prostor za povez od { $millimetres }mm bio bi dovoljan
print-fewer = neke stranice imaju manje od { $asked } zagonetki, da bi sve bilo čitljivo; prva je ona sa zagonetkom { $number }
print-not-large = zagonetka { $number } popunjava svoju stranicu, a brojevi joj ipak imaju samo { $points } pt; krupna slova traže veći papir ili manje zagonetke
print-page-count = broj stranica je { $pages }, a servisi za štampu na zahtjev često primaju samo od { $least } do { $most }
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
print-not-written = datoteka { $name } nije zapisana, jer se dio ulaza nije mogao pročitati
print-terminal = PDF nije za terminal; navedi datoteku uz -o
print-in-file = { $name }: { $cause }
print-font-unreadable = ovo nije TrueType ili OpenType font s konturama koje PDF može sadržati
print-font-licence = licenca ovog fonta ne dozvoljava da se ugradi u PDF
print-cover-is-book = knjiga i korice trebaju svaka svoju datoteku
print-done = Zapisano u { $name }: { $puzzles ->
    [one] { $puzzles } zagonetka
    [few] { $puzzles } zagonetke
   *[other] { $puzzles } zagonetki
} na { $pages ->
    [one] { $pages } stranici
    [few] { $pages } stranice
   *[other] { $pages } stranica
}.
print-qr-local = QR kodovi vode na { $url }, što može otvoriti samo ovaj računar; daj opciji --app-url javnu adresu ili je izostavi
