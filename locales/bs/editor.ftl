## Pasting

import-paste = Zalijepi ili ispusti zagonetku
import-formats = Otkucana mreža, puzz.link link, Tathamov ID igre, pzprv3 datoteka ili JSON. Može i više njih odjednom.
import-file = Izaberi datoteku
import-empty-file = Ta datoteka je prazna ili se ne može pročitati.
import-long = Tekst je predug da bi se ovdje prikazao.
import-enter = Ili je prepiši s papira
import-kind = Vrsta zagonetke
import-auto = Auto
import-grid-which-kind = ovo može biti Futoshiki bez znakova ili Krpice; izaberi vrstu ispod
import-grid-areas = ako su ovo Krpice, zbir površina je { $total }, a broj polja { $cells }; provjeri brojeve ili izaberi vrstu ispod
import-grid-unsolvable = ako su ovo Krpice, one se ne uklapaju, pa možda nedostaje red; provjeri mrežu ili izaberi vrstu ispod
import-more-errors = { $count ->
    [one] Još { $count } se ne može pročitati.
    [few] Još { $count } se ne mogu pročitati.
   *[other] Još { $count } ih se ne može pročitati.
}
import-count = { $count ->
    [one] { $count } zagonetka
    [few] { $count } zagonetke
   *[other] { $count } zagonetki
}
import-cut = Tekst se nastavlja. Prikazano je samo prvih { $count } zagonetki.
import-earlier = Prethodne zagonetke
import-later = Sljedeće zagonetke
import-print-all = Odštampaj ih kao knjigu
import-merged = Dodano u tvoju pauziranu igru na ovoj ploči. Možeš to poništiti.

## Tools

import-steps = Koraci
import-print = Štampaj
import-edit = Uredi

## The verdict

verdict-waiting = Provjeravam…
verdict-none = Nema rješenja
verdict-one = Jedno rješenje
verdict-several = Više rješenja
verdict-unknown = Neodlučeno
verdict-one-about = Podaci se slažu i ništa ne ostavljaju otvorenim.
verdict-several-about = Dva se razlikuju u { $count ->
    [one] { $count } označenom polju
    [few] { $count } označena polja
   *[other] { $count } označenih polja
}, počevši od { $cell }. Možda tu nedostaje neki podatak.
verdict-unknown-about = Pretraga je stala prije nego što je dala odgovor. Ipak je možeš igrati.
verdict-other-mends = Ili:
verdict-no-sum = Nizova bez zbira: { $count }. Prvi je iza { $cell }.
verdict-needs-givens = S upisanim ciframa ima jedno rješenje. Jesu li odštampane u zagonetki?
verdict-mark-printed = Označi ih kao odštampane
verdict-techniques = Potrebne tehnike: { $names }.
verdict-grid = Zbirovi se slažu { $ifs }.
verdict-if-colour = ako { $count ->
    [one] je polje { $cells } { $colour ->
        [black] crno
       *[white] bijelo
    }
   *[other] su polja { $cells } { $colour ->
        [black] crna
       *[white] bijela
    }
}

## The editor

edit-title = Uređivač
edit-steps = Koraci uređivača
edit-step-grid = Mreža
edit-step-clues = Podaci
edit-step-progress = Do sada
edit-step-check = Provjera
edit-clear = Počni ispočetka
edit-replaced = Poništi ovo da vratiš svoj prethodni nacrt.
edit-symmetry = Simetrija
edit-symmetry-none = Bez
edit-symmetry-turn = Pola okreta
edit-symmetry-mirror = Ogledalo
edit-sort = Je li ova cifra odštampana ili tvoja?
edit-sort-printed = Štampana
edit-sort-own = Moja
edit-given = Ako je u ovom polju odštampana cifra, upiši je.
edit-no-notes = Bilješke možeš praviti kad počneš igrati.
edit-mend = Dodirni podatak da ga promijeniš.
edit-advice-grid = { $kind ->
    [kakuro] Uračunaj i gornji red i lijevu kolonu. Zatim dodirni ili prevuci crna polja.
   *[other] Postavi veličinu odštampane mreže.
}
edit-advice-clues = { $kind ->
    [futoshiki] Dodirni polje za cifru. Za znak prevuci prstom u smjeru u kojem pokazuje.
    [kakuro] Dodirni zbir i upiši ga.
   *[shikaku] Dodirni polje i upiši njegov broj.
}
edit-advice-progress = { $kind ->
    [shikaku] Prevuci krpice koje već imaš.
   *[other] Dodaj cifre koje već imaš.
}
edit-sum = { $way ->
    [across] Vodoravno
   *[down] Uspravno
}, { $length ->
    [one] { $length } polje
   *[other] { $length } polja
}: { sum-range }
edit-sum-at = { $place }. { $sum }
edit-sum-impossible = { $sum } nije moguće: niz dužine { $length } daje { sum-range }.
edit-run-too-long = Niz dužine { $length } je predug: nedostaje crno polje.
edit-sums-left = { $count ->
    [one] Još { $count } zbir
    [few] Još { $count } zbira
   *[other] Još { $count } zbirova
}
edit-areas-left = Uračunata polja: { $total } od { $cells }
edit-mend-grid = Dodirni označeno polje da mu promijeniš boju.
edit-sum-to-mend = Ispravi { $sum } na { $cell }
edit-areas-open = Uračunata polja: { $total } od { $cells }, i { $count } „?“
edit-colour = Crno ili bijelo
edit-fill = Smisli zbirove za ovaj uzorak
edit-not-filled = Zbirovi nisu napravljeni: { $cause }.
edit-fill-gave-up = Zbirovi nisu nađeni na vrijeme. Razbij najveće bijele površine i pokušaj ponovo.
edit-pick-sum = Prvo izaberi zbir.
edit-border = Gornji red i lijeva kolona ostaju crni, za zbirove.
edit-no-gap = Ploča se na toj strani završava.
edit-skip = Sljedeći zbir
edit-unknown = Nepoznata površina
edit-shape = Sljedeći oblik
edit-block = Blok
edit-sign-0 = Manje od polja desno
edit-sign-1 = Veće od polja desno
edit-sign-2 = Manje od polja ispod
edit-sign-3 = Veće od polja ispod
edit-cell-clashes = u sukobu
edit-cell-differs = razlikuje se među rješenjima
edit-keys-futoshiki = Tastatura: strelice pomjeraju, cifre upisuju, < i > stavljaju znak desno, A i V znak ispod, Delete briše, H daje savjet.
edit-keys-kakuro = Tastatura: strelice pomjeraju, Enter zacrni polje ili bira njegov drugi zbir, cifre upisuju, zarez preskače zbir, Delete briše, H daje savjet.
edit-keys-shikaku = Tastatura: strelice pomjeraju, cifre i ? upisuju, S, T i W daju kvadratni, visoki ili široki oblik, B stavlja blok, Enter označava uglove krpice, Delete briše, H daje savjet.
