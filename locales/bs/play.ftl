## Tools. Six share a row on a phone: eight letters each at most.

undo = Poništi
redo = Ponovi
erase = Obriši
notes = Bilješke
fill = Popuni
hint = Savjet
hint-thinking = Razmišljam…
clear = Očisti
pencil = Olovka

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
ending-none = Ova zagonetka nema rješenja: podaci su joj protivrječni.
keys-digits = Tastatura: strelice pomjeraju, cifre upisuju, Shift i cifra pravi bilješku, Delete briše, N uključuje i isključuje bilješke, H daje savjet, Ctrl+Z poništava, a Ctrl+Y ponavlja.
keys-patches = Tastatura: strelice pomjeraju, Enter označava jedan pa drugi ugao, Shift i strelica rasteže krpicu, Delete je uklanja, H daje savjet, Ctrl+Z poništava, a Ctrl+Y ponavlja.
keys-read = Uz čitač ekrana, X čita red, Y kolonu, I šta linije ili krpica tog polja imaju i šta im nedostaje, a L tekst ispod ploče. Shift i H vraća savjet za jednu stranicu.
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
menu-share-progress = Podijeli s mojim napretkom
menu-checkpoint = Postavi tačku povratka
menu-checkpoint-about = Isprobaj nešto, pa se vrati ovamo
menu-pencil = Linije olovkom
menu-pencil-about = Zabilježi koja polja idu zajedno i gdje je granica
menu-singles = Upiši usamljene bilješke kao cifre ({ $count })
menu-pause = Pauza
pause-title = Pauzirano
pause-about = Sat stoji.
pause-resume = Nastavi
menu-erase-notes = Obriši sve bilješke
menu-erase-lines = Obriši sve linije olovkom
said-marks-erased = Obrisano. Dugme Poništi ih vraća.
patches-left-over = Svako sidro ima krpicu, ali { $count ->
    [one] ostaje { $count } polje
    [few] ostaju { $count } polja
   *[other] ostaje { $count } polja
}. Neka krpica mora biti veća.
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
run-impossible = nema kombinacije
run-no-sum = bez zbira
run-strike = Precrtaj { $set }

## The result

won = Riješeno!
won-alone = Bez savjeta i bez greške.
won-reasoned = Lijepo promišljeno.
won-helped = Završeno, uz malo pomoći.
won-explained = Završeno nakon pogleda na rješenje.
won-lesson = I to je sva mudrost.
won-all = To je bio stoti nivo.
result-time = Vrijeme
result-mistakes = Greške
result-hints = Savjeti
result-is-best = Ovo ti je ovdje najbolji rezultat.
result-best = Tvoj najbolji: { $figures }
hints = { $count ->
    [one] { $count } savjet
    [few] { $count } savjeta
   *[other] { $count } savjeta
}
next-level = Sljedeći nivo
next-daily = { $kind } dana
next-free = Još jednu
play-level = Igraj nivo { $level }
play-again = Igraj ponovo

## For screen readers. A cell's name is these phrases, joined by commas.

board = Ploča igre { $kind }, { $rows } puta { $cols }
board-about = Na ploči, upitnik nabraja tipke.
cell-row = Red { $row }
cell-column = kolona { $col }
cell-empty = prazno
cell-given = { $digit }, zadano
cell-notes = bilješke { $notes }
cell-broken = krši pravilo
cell-marked = označeno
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
said-marked = Označeno: { $places }.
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

read-smaller = manje od
read-larger = veće od
read-stretch = { $way ->
    [across] { $count ->
        [1] Kolona { $first }
       *[other] Kolone od { $first } do { $last }
    }
   *[down] { $count ->
        [1] Red { $first }
       *[other] Redovi od { $first } do { $last }
    }
}
read-lacks = { $way ->
    [across] U redu
   *[down] U koloni
} { $count ->
    [0] ne nedostaje ništa
   *[other] nedostaje: { $digits }
}
read-sets = Može biti { $sets }
read-patch = Početak: { $first }, kraj: { $last }
read-open = Preostalo: { $count }. Najbliže: { $place }
