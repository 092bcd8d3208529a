read-nothing = ovdje nema zagonetke
read-several = ovdje počinje druga zagonetka, a očekuje se samo jedna
read-stray = „{ $text }“ nije zagonetka: očekuje se mreža, JSON, link ili ID igre
read-site = „{ $text }“ nije zagonetka koja se može učitati: linkovi mogu biti s puzz.link i njegovih kopija, iz igara Unequal i Rectangles Simona Tathama ili iz Quadrillea; prepiši mrežu ili upotrijebi snimak ekrana
read-binary = ovo nije tekst; sačuvaj zagonetku kao običan tekst ili CSV, u UTF-8
read-encoding = ovaj tekst nije UTF-8; sačuvaj datoteku kao UTF-8 (u tabeli kao „CSV UTF-8“)
read-too-long = zagonetka smije imati najviše 4 MB, a ova je veća
read-file-too-long = ova datoteka je veća od 4 MB, što je granica
read-failed = čitanje nije uspjelo: { $cause }
read-unknown-kind = „{ $name }“ nije poznata vrsta zagonetke; koristi futoshiki, kakuro ili shikaku
read-genre = ovo je zagonetka „{ $name }“; mogu se učitati samo Futoshiki, Kakuro i Krpice
read-other-kind = ovo je zagonetka { $found }, a ne { $expected }
read-area = površina { $area } ({ $place }) veća je od bilo koje ploče
read-sum = zbir { $sum } ({ $place }) nije moguć: najveći je 45
read-entry = unos { $digit } ({ $place }) nije cifra
read-kakuro-cell = „{ $text }“ ({ $place }) nije polje Kakura; piši . za bijelo, # za crno, a zbirove kao uspravno\vodoravno, naprimjer 17\4

json-syntax = JSON je neispravan kod znaka { $column } ({ $detail })
json-cut-off = JSON se prekida prije kraja
json-open-array = JSON lista koja ovdje počinje nigdje nije zatvorena
json-missing = nedostaje stavka „{ $field }“
json-several-links = ovaj JSON objekt ima linkove na više zagonetki; svakoj daj zaseban objekt ili red
json-foreign = ovaj JSON nema „kind“, ni tabelu polja, ni link na zagonetku; očekuje se objekt kao {"{"}"kind": "shikaku", "rows": 1, "cols": 2, "anchors": [{"{"}"row": 0, "col": 0, "area": 2{"}"}]{"}"}
json-type = „{ $field }“ mora biti { $field ->
    [kind] futoshiki, kakuro ili shikaku, pod navodnicima
    [givens] lista redova cifara, s 0 za prazno polje
    [less] lista znakova, svaki kao [red, kolona, red, kolona], brojeći od 0
    [cells] lista redova s tekstovima kao što su "." i "#"
    [anchors] lista sidara kao što je {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"}, brojeći od 0
    [blocks] lista polja, svako kao [red, kolona], brojeći od 0
    [progress] lista redova cifara ili, za Krpice, lista oblika [red, kolona, visina, širina]
    [moves] lista oblika [red, kolona, cifra] ili, za Krpice, oblika [red, kolona, visina, širina]
   *[other] cijeli broj veći od 0
}
json-rows = „{ $field }“ ima { $found ->
    [one] { $found } red
    [few] { $found } reda
   *[other] { $found } redova
} umjesto { $expected }
json-row = red { $row } u „{ $field }“ ima { $found ->
    [one] { $found } polje
    [few] { $found } polja
   *[other] { $found } polja
} umjesto { $expected }
json-outside = { $field ->
    [less] znak
    [anchors] sidro
    [blocks] blok
    [moves] potez
   *[progress] krpica
} { $item } u „{ $field }“ nije na ploči
json-shape = sidro ({ $place }) ima oblik „{ $name }“; koristi square, tall ili wide
json-anchor-field = sidro ima nepoznatu stavku „{ $name }“; njegove stavke su row, col, area i shape

grid-missing = iza ovog naslova nema mreže
grid-rows = mreža ima više od { $limit } redova, što je granica
grid-columns = mreža ima više od { $limit } kolona, što je granica
grid-ragged = red { $row } mreže ima { $found ->
    [one] { $found } polje
    [few] { $found } polja
   *[other] { $found } polja
} umjesto { $expected }
grid-size = ovdje piše veličina { $size }, a mreža ispod je široka { $cols } i visoka { $rows }
grid-which-kind = ova mreža je dvosmislena: može biti Futoshiki bez znakova ili Shikaku; navedi vrstu u redu iznad nje ili uz --kind
grid-areas = ako su ovo Krpice, zbir površina je { $total }, a broj polja { $cells }; provjeri brojeve ili navedi vrstu u redu iznad mreže ili uz --kind
grid-unsolvable = ako su ovo Krpice, ne mogu se složiti, pa možda nedostaje red; provjeri mrežu ili navedi vrstu u redu iznad nje ili uz --kind
grid-gap = mreža je dvosmislena: prekid u njoj može biti greška ili početak druge zagonetke; ukloni ga ili svakoj zagonetki daj naslov
grid-which-colour = prazno polje ({ $place }) može biti bijelo ili crno; upiši . u bijela polja ili # u crna
grid-header-or-row = ovo može biti veličina ili prvi red mreže, a površine to ne razrješavaju; napiši veličinu kao „Shikaku 2x3“, prvo kolone
grid-margin = mreža je dvosmislena: prazni redovi ili kolone mogu biti polja ili margina; upiši . u prazna polja
grid-run-together = polja se ne mogu razdvojiti; stavi razmake između njih
grid-cell = „{ $text }“ ({ $place }) nije polje nijedne zagonetke; piši . za prazno, # za crno, a zbirove u Kakuru kao uspravno\vodoravno, npr. 17\4
grid-shikaku-cell = „{ $text }“ ({ $place }) nije polje Krpica; piši . za prazno, # za blok, a sidra kao 6, 6t ili ?
grid-futoshiki-cell = „{ $text }“ ({ $place }) nije polje Futoshikija; upiši cifru ili . za prazno
grid-line = „{ $text }“ nije ni red polja ni red znakova
grid-left-over = „{ $text }“ nije dio mreže iznad ni početak druge zagonetke; ispravi red ili ga počni s // ako je komentar
grid-list = očekuje se lista redova, od kojih je svaki lista polja, npr. [[2, 0], [0, 2]]
grid-no-signs = ovaj Futoshiki nema znakova, a zadane cifre nedostaju ili se ponavljaju; da se učita takav kakav je, napiši „Futoshiki { $side }x{ $side }“ iznad njega
grid-sign-at-end = znak { $text } ({ $place }) ima polje samo s jedne strane
grid-sign-in-row = znak { $text } ({ $place }) treba stajati u zasebnom redu, između dva reda polja
grid-sign-outside = ovi znakovi nisu između dva reda polja
grid-sign-astray = znak { $text } na mjestu { $position } je dvosmislen: poravnaj ga s poljima iznad i ispod
grid-sign-tabs = ovi znakovi su dvosmisleni: njihove kolone zavise od širine tabulatora; poravnaj ih razmacima
grid-sign-list = „{ $text }“ nije lista znakova; piši ih kao r1c2 < r1c3, brojeći od 1
grid-sign-sheet = ovdje se polja i razmaci moraju smjenjivati, s < i > između kolona, a ^ i v između redova
grid-progress = „{ $text }“ nije potez na ovoj ploči; poteze piši kao { $example }
grid-progress-below = red „progress“ treba stajati iznad svoje mreže

code-damaged = link je oštećen ili skraćen
code-newer = link je napravljen u novijoj verziji Quadrillea
link-size = link ne navodi veličinu; očekuje se VRSTA/KOLONE/REDOVI/SADRŽAJ
link-short = link se završava prije nego što je ploča popunjena; možda je skraćen
link-long = link sadrži više nego što stane na ploču te veličine
link-character = „{ $text }“ nema značenje u ovom linku ili ID-u igre
tatham-seed = „{ $id }“ je nasumično sjeme koje samo izvorni program može pretvoriti u zagonetku; koristi ID igre, koji ima dvotačku
tatham-adjacent = ovo je varijanta Adjacent igre Unequal, a to nije Futoshiki
tatham-save = sačuvana igra je oštećena ili nepotpuna
tatham-length = ID igre opisuje { $found ->
    [one] { $found } polje
    [few] { $found } polja
   *[other] { $found } polja
}, a ploča { $cols }×{ $rows } ih ima { $expected }
tatham-item = „{ $text }“ ({ $place }) nije broj iza kojeg slijedi U, R, D ili L
tatham-edge = „{ $text }“ ({ $place }) ima znak koji pokazuje izvan ploče
pzpr-short = datoteka pzprv3 završava se prije kraja ploče
pzpr-size = „{ $text }“ nije broj redova ni kolona
pzpr-cell = „{ $text }“ ({ $place }) nema značenje u datoteci pzprv3

format-name = { $format ->
    [url] link za puzz.link
    [tatham] Tathamov ID igre
   *[pzprv3] datoteka pzprv3
}
write-kind = { format-name } ne može sadržavati zagonetku { $kind }; tekst i JSON mogu
write-clue = { format-name } ne može sadržavati { $what ->
    [shape] oblik
    [given] zadanu cifru
    [block] blok
    [unknown] „?“
    [overlap] preklapanje
   *[area] toliku površinu
} ({ $place }); tekst i JSON mogu
write-app-url = adresa aplikacije mora počinjati s http:// ili https:// i imati najviše { $limit } znakova, bez razmaka
write-progress = link ne može sadržavati ovaj napredak, jer ima potez koji aplikacija ne dopušta; tekst i JSON mogu

## Answers

answer-none = ovdje nema odgovora za ploču širine { $cols } i visine { $rows }; navedi popunjenu mrežu, red po red ili, za Krpice, listu oblika [red, kolona, visina, širina]
answer-rows = broj redova u odgovoru je { $found } umjesto { $expected }
answer-cell = „{ $text }“ ({ $place }) nije cifra
answer-other-puzzle = na slici nema ove zagonetke
check-no-place = odgovor ima { $digit } ondje gdje ne može stajati ({ $place })
check-other-board = odgovor je za ploču druge vrste ili veličine
