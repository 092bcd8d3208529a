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
limit-most = Najviše { $most }
limit-least = Najmanje { $least }
pan-by-touch = Ploču pomjeraš s dva prsta
pan-by-wheel = Ploču pomjeraš točkićem miša
trace-by-hold = Drži pa prevuci za bilješku u više polja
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
list-newer = Novije
list-older = Starije
list-page = Stranica { $page } od { $pages }
home-more = Još
home-bring = Unesi svoju zagonetku
home-print = Odštampaj knjigu
about-futoshiki = Veće ili manje, svaka cifra jednom
about-kakuro = Ukrštenica sa zbirovima
about-shikaku = Izreži ploču na krpice
race-title = Kakuro Race
about-race = Nađi zbir prije prijatelja ili botova
about-bring = Savjeti iz fotografije ili PDF-a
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
review = Pregled
progress = Napredak
progress-about = Tvoja vremena i tehnike
levels-won = Riješeno { $won } od { $all }
best-in = Najbolji rezultat: { $time }, { share-hints }
best-untimed = Najbolji rezultat: { share-hints }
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
recipe-signs = Znakovi
recipe-givens = Zadani brojevi
recipe-clues = Podaci
clues-many = Mnogo
clues-some = Srednje
clues-fewest = Najmanje
recipe-needs = Traži
recipe-needs-any = Bilo koju tehniku
recipe-symmetric = Simetrično
recipe-symmetric-about = Sidra su na istim mjestima i kad se ploča okrene naopako.
recipe-large-patches = Velike krpice
recipe-large-patches-about = Manje sidara, s većim brojevima.
recipe-shapes = Oblici
recipe-shapes-about = Sidro kaže je li krpica kvadratna, visoka ili široka.
recipe-numberless = Sidra „?“
recipe-blocks = Blokovi

## Sharing

share = Podijeli
file-ready = Tvoja datoteka je spremna
file-downloaded = Potraži datoteku među preuzimanjima u pregledniku.
file-shared = Datoteka je otišla na izabrano mjesto.
file-cancelled = Datoteka nije sačuvana.
file-failed = Datoteka se nije mogla predati. Pokušaj ponovo.
file-save = Sačuvaj ili pošalji
share-link = Link
share-private = Ova adresa radi samo na ovom računaru. Da uđu i drugi, pokreni Quadrille s --host 0.0.0.0 i otvori adresu koju ispiše.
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
backup-unstored = Pohrana ovog preglednika je puna ili blokirana, pa spajanje nije sačuvano. Traje dok ne zatvoriš karticu. Zadrži datoteku.
backup-parted = { $count ->
    [one] U { $count } igri obje strane su imale svoje poteze.
    [few] U { $count } igre obje strane su imale svoje poteze.
   *[other] U { $count } igara obje strane su imale svoje poteze.
} Na ploči je strana koja je dalje odmakla, a „{ undo }“ vraća drugu.
backup-newer = Ta kopija je iz novije verzije aplikacije Quadrille. Ažuriraj aplikaciju i pokušaj ponovo. Ništa nije promijenjeno.
backup-damaged = Ta datoteka nije kopija iz aplikacije Quadrille ili je oštećena. Ništa nije promijenjeno.

## Notices

notice-no-page = Ta stranica ne postoji.
notice-locked = Nivo { $level } se otvara kad riješiš prethodni.
notice-day-closed = Otvoreno je samo posljednjih 30 dana.
durability-title = Sačuvaj svoj napredak
durability-expiring = Safari ga briše nakon sedmice bez posjete, osim ako je Quadrille na početnom ekranu.
durability-evictable = Ovaj preglednik ga može obrisati ako na uređaju ponestane prostora.
durability-framed = Unutar druge stranice Safari ga čuva samo dok se ne zatvori.
notice-file-large = To prelazi 16 MB, a više od toga aplikacija ne čita.
notice-file-unreadable = Preglednik nije mogao pročitati tu datoteku.
awaited = Trenutak
awaited-about = Ovaj ekran se otvara čim stigne. Nivoi, dnevne zagonetke i lekcije već rade.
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
