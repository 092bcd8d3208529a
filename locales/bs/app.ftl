## Words used in many places

back = Nazad
close = Zatvori
cancel = Otkaži
home = Početna
menu = Meni
play = Igraj
settings = Postavke
level = Nivo { $level }
daily = Dnevna
lesson = Lekcija
finished = završeno
paused = pauzirano
locked = zaključano
making = Pravimo tvoju zagonetku…
step-down = { $what }: manje
step-up = { $what }: više
zoom-in = Uvećaj
zoom-out = Umanji

## Dates

date = { $day }. { month-name }
month-title = { month-name }
month-name = { $month ->
    [1] januar
    [2] februar
    [3] mart
    [4] april
    [5] maj
    [6] juni
    [7] juli
    [8] august
    [9] septembar
    [10] oktobar
    [11] novembar
   *[12] decembar
}
weekday-short = { $day ->
    [1] pon
    [2] uto
    [3] sri
    [4] čet
    [5] pet
    [6] sub
   *[7] ned
}

## Home

motto = Zagonetke u kojima nema pogađanja
today-is = Danas · { $date }
continue = Nastavi
paused-all = Prikaži sve ({ $count })
paused-fewer = Prikaži manje
home-more = Još
home-bring = Unesi svoju zagonetku
home-print = Odštampaj knjigu
about-futoshiki = Veće ili manje, svaka cifra jednom
about-kakuro = Ukrštenica sa zbirovima
about-shikaku = Izreži ploču na krpice
about-race = Nađi zbir prije prijatelja ili botova
about-bring = Savjeti za onu iz novina
about-print = Za razred ili za voz
discard = Odbaci
discard-named = Odbaci: { $game }
discard-title = Odbaciti ovu igru?
discard-about = Tvoji potezi u njoj bit će izgubljeni.
discard-keep = Zadrži
game-own = Tvoja zagonetka
game-shared = Podijeljena zagonetka

## A game's pages. The four tabs share a row on a phone: ten letters each at most.

tab-levels = Nivoi
tab-daily = Dnevna
tab-free = Po želji
tab-learn = Nauči
levels-won = Riješeno { $won } od { $all }
band-numbers = Brojevi
band-shapes = Oblici
band-blocks = Blokovi
band-numberless = Upitnici
daily-about = Ista zagonetka za sve
daily-archive = Posljednjih 30 dana uvijek je otvoreno. Igraj ih bilo kojim redom, kad god želiš.
lesson-offer = Prvi put? Prođi lekciju
lesson-about = Dvije minute, jedna mala ploča
lesson-start = Počni

## Free play

free-start = Nova zagonetka
recipe-side = Veličina
recipe-cols = Kolone
recipe-rows = Redovi
recipe-grade = Težina
recipe-counts = Izaberi broj podataka
recipe-counts-about = Inače ih je tek toliko koliko logika traži.
recipe-signs = Znakovi
recipe-givens = Zadani brojevi
recipe-shapes = Oblici
recipe-shapes-about = Sidro kaže je li krpica kvadratna, visoka ili široka.
recipe-numberless = Sidra „?“
recipe-blocks = Blokovi

## Tools. Six share a row on a phone: eight letters each at most.

undo = Poništi
redo = Ponovi
erase = Obriši
notes = Bilješke
fill = Popuni
hint = Savjet
clear = Očisti

## Playing

pad = Cifre
key-missing = { $digit }, još { $missing }
mistakes = { $count ->
    [one] { $count } greška
    [few] { $count } greške
   *[other] { $count } grešaka
}
advice-futoshiki = Upiši 1 do { $top } po jednom u svaki red i kolonu. Znak pokazuje na manju cifru.
advice-kakuro = Izaberi bijelo polje. Svaki niz daje svoj zbir, bez ponavljanja cifara.
advice-shikaku = Povuci pravougaonik oko svakog sidra. Broj je njegova površina.
advice-notes = Bilješke su uključene: tipke bilježe male cifre.
advice-several = Ova zagonetka ima više rješenja. Svako se priznaje.
keys-digits = Tastatura: strelice pomjeraju, cifre upisuju, Shift i cifra pravi bilješku, Delete briše, N uključuje i isključuje bilješke, H daje savjet, Ctrl+Z poništava, a Ctrl+Y ponavlja.
keys-patches = Tastatura: strelice pomjeraju, Enter označava jedan pa drugi ugao, Shift i strelica rasteže krpicu, Delete je uklanja, H daje savjet, Ctrl+Z poništava, a Ctrl+Y ponavlja.
refused-no-cell = Prvo izaberi polje.
refused-given = Ta cifra je zadana i ne mijenja se.
refused-note = U popunjeno polje ne idu bilješke.
refused-used-up = Sve cifre { $digit } već su na ploči.
refused-overlap = To bi se preklopilo s drugom krpicom.
refused-block = Krpica ne može pokriti blok.
refused-no-anchor = Krpici treba sidro.
refused-two-anchors = Krpica može imati samo jedno sidro.
patch-corner = Sada izaberi suprotni ugao.
patch-size = Širina { $width }, visina { $height }: { $area ->
    [one] { $area } polje
    [few] { $area } polja
   *[other] { $area } polja
}
patch-wrong-area = Isprekidana krpica ima { $has ->
    [one] { $has } polje
    [few] { $has } polja
   *[other] { $has } polja
}, a treba imati { $needs }.
patch-wrong-shape = Isprekidana krpica mora biti { $shape ->
    [square] kvadratna
    [tall] viša nego šira
   *[wide] šira nego viša
}.
menu-clear = Očisti ploču
menu-explain = Objasni rješenje
menu-print = Odštampaj ovu zagonetku
menu-learn = Kako se igra
link-broken = Link je možda odsječen. Zatraži ga ponovo, cijelog.

## Kakuro's two runs, under the board. Keep these very short.

run-lacks = još { $lacks }
run-cells = u { $cells ->
    [one] { $cells } polju
    [few] { $cells } polja
   *[other] { $cells } polja
}
run-over = { $over } viška
run-under = { $under } manjka
run-repeats = dupla cifra
run-complete = gotovo
run-no-sum = bez zbira
run-strike = Precrtaj { $set }

## Hints and the step-by-step solution

hint-thinking = Razmišljam…
hint-mistake = Prvo jedna greška
hint-notes = Provjeri bilješke
hint-wrong-digit = Cifra { $digit } ({ $place }) nije dio rješenja. Obriši je prije nego što nastaviš.
hint-wrong-patch = Krpica od { $first } do { $last } nije dio rješenja. Ukloni je prije nego što nastaviš.
hint-wrong-notes = U tvojim bilješkama ({ $place }) nema cifre koja tu pripada.
hint-again = Pritisni Savjet još jednom da vidiš obris.
hint-folded = { $count ->
    [one] Tvoje bilješke već pokazuju { $count } raniji korak.
    [few] Tvoje bilješke već pokazuju { $count } ranija koraka.
   *[other] Tvoje bilješke već pokazuju { $count } ranijih koraka.
}
ending-solved = Sve je na svom mjestu, bez imalo pogađanja.
ending-stuck = Nijedna naša tehnika odavde ne vodi dalje.
ending-multiple = Ništa se više ne može dokazati: ova zagonetka ima više rješenja.
ending-none = Ova zagonetka nema rješenja: podaci su joj protivrječni.
walkthrough = Korak po korak
walkthrough-end = Kraj
step-of = Korak { $step } od { $steps }
step-first = Prvi korak
step-back = Prethodni korak
step-next = Sljedeći korak
step-last = Na kraj
step-play = Pusti korake
step-pause = Pauza

## The result

won = Riješeno!
won-alone = Bez savjeta i bez greške.
won-helped = Lijepo promišljeno.
won-lesson = I to je sva mudrost.
won-all = To je bio stoti nivo.
result-time = Vrijeme
result-mistakes = Greške
result-hints = Savjeti
next-level = Sljedeći nivo
next-daily = { $kind } dana
next-free = Još jednu
play-level = Igraj nivo { $level }
play-again = Igraj ponovo

## Sharing

share = Podijeli
share-link = Link
share-qr = QR kod linka
share-copy = Kopiraj link
share-copied = Kopirano
share-send = Pošalji
share-board = Probaj ovu: { $game }
share-won = Riješeno: { $game }, { share-hints }. Ti si na redu!
share-won-in = Riješeno za { $time }: { $game }, { share-hints }. Ti si na redu!
share-hints = { $hints ->
    [0] bez savjeta
    [one] uz { $hints } savjet
    [few] uz { $hints } savjeta
   *[other] uz { $hints } savjeta
}

## For screen readers. A cell's name is these phrases, joined by commas.

board = Ploča igre { $kind }, { $rows } puta { $cols }
cell-row = Red { $row }
cell-column = kolona { $col }
cell-empty = prazno
cell-given = { $digit }, zadano
cell-notes = bilješke { $notes }
cell-broken = krši pravilo
cell-mistake = greška
cell-smaller = manje od { cell-side }
cell-larger = veće od { cell-side }
cell-side = { $side ->
    [left] polja lijevo
    [right] polja desno
    [above] polja iznad
   *[below] polja ispod
}
cell-black = crno
cell-run = { $sum ->
    [0] bez zbira
   *[other] { $sum }
} { way-name } u { $length ->
    [one] { $length } polju
    [few] { $length } polja
   *[other] { $length } polja
}
cell-block = blok
cell-anchor = sidro { $area ->
    [0] nepoznate površine
   *[other] { $area }
}
cell-patch = krpica širine { $width } i visine { $height }
cell-patch-unfinished = nedovršena krpica širine { $width } i visine { $height }
said-written = Upisano { $digit }: { $place }.
said-mistake = Ta cifra nije dio rješenja.
said-erased = Obrisano.
said-undone = Poništeno.
said-redone = Ponovljeno.
said-cleared = Ploča je očišćena. Dugme Poništi vraća sve.
said-notes-on = Bilješke uključene.
said-notes-off = Bilješke isključene.
said-filled = Bilješke popunjene.
said-lifted = Krpica uklonjena.
said-corner-dropped = Ugao poništen.

## Kakuro's reference page

combinations = Kombinacije
combinations-about = Cifre koje daju svaki zbir
combinations-look-up = Potraži zbir
combinations-sum = Zbir
combinations-length = Polja
combinations-none = Nema kombinacije: niz dužine { $length } daje { sum-range }.
combinations-single = { $count ->
    [one] { $count } zbir
    [few] { $count } zbira
   *[other] { $count } zbirova
} sa samo jednom kombinacijom
combinations-cells = { $count } polja

## Settings

settings-play = Igra
settings-look = Izgled i jezik
setting-mistakes = Prikaži greške
setting-mistakes-about = Označava cifru koja nije dio rješenja. Prekršena pravila se uvijek vide.
setting-clock = Sat
setting-clock-about = Prikazuje tvoje vrijeme tokom i poslije igre.
setting-combinations = Kombinacije za Kakuro
setting-combinations-about = Prikazuje kombinacije za dva izabrana niza.
setting-fill = Dugme „Popuni“
setting-fill-about = Bilježi moguće cifre umjesto tebe.
setting-theme = Tema
theme-system = Automatska
theme-light = Svijetla
theme-dark = Tamna
setting-language = Jezik
language-automatic = Automatski
settings-about = Quadrille { $version }. Bez računa, bez reklama, bez praćenja.
backup = Rezervna kopija
backup-about = Tvoj napredak se čuva u ovom pregledniku. Sačuvaj ga u datoteku da ga ne izgubiš ili da ga pripojiš na drugom uređaju.
backup-export = Sačuvaj u datoteku
backup-import = Pripoji datoteku
backup-merged = { $taken ->
    [0] Pripojeno: u datoteci nije bilo ničeg novog.
    [one] Pripojeno: { $taken } zapis je dodan ili ažuriran.
    [few] Pripojeno: { $taken } zapisa su dodana ili ažurirana.
   *[other] Pripojeno: { $taken } zapisa je dodano ili ažurirano.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }{ $unreadable } nečitljiv zapis ostaje u datoteci.
    [few] { " " }{ $unreadable } nečitljiva zapisa ostaju u datoteci.
   *[other] { " " }{ $unreadable } nečitljivih zapisa ostaje u datoteci.
}
backup-newer = Ta kopija je iz novije verzije aplikacije Quadrille. Ažuriraj aplikaciju i pokušaj ponovo. Ništa nije promijenjeno.
backup-damaged = Ta datoteka nije kopija iz aplikacije Quadrille ili je oštećena. Ništa nije promijenjeno.

## Notices

notice-no-page = Ta stranica ne postoji.
notice-locked = Nivo { $level } se otvara kad riješiš prethodni.
notice-day-closed = Otvoreno je samo posljednjih 30 dana.
notice-reconnecting = Ponovno povezivanje… Tvoja igra je na sigurnom.
notice-storage = Pohrana ovog preglednika je puna ili blokirana. Možeš igrati dalje, ali sačuvaj kopiju u Postavkama prije nego što zatvoriš karticu.
notice-damaged = { $count ->
    [one] { $count } zapis je oštećen. Čuva se sa strane, netaknut.
    [few] { $count } zapisa su oštećena. Čuvaju se sa strane, netaknuta.
   *[other] { $count } zapisa je oštećeno. Čuvaju se sa strane, netaknuti.
}
notice-newer = { $count ->
    [one] { $count } zapis je iz novije verzije aplikacije. Čuva se sa strane, netaknut.
    [few] { $count } zapisa su iz novije verzije aplikacije. Čuvaju se sa strane, netaknuta.
   *[other] { $count } zapisa je iz novije verzije aplikacije. Čuvaju se sa strane, netaknuti.
}
