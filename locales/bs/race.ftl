## Kakuro Race: ways to play

race-pitch = Okreće se zbir. Prije svih pronađi niz pločica koji ga daje.
race-bots = Protiv botova
race-bots-about = Tri jačine, ili bez protivnika
race-device = Na jednom uređaju
race-device-about = Do šest igrača oko ovog ekrana
race-open = Otvori sobu
race-open-about = Prijatelji igraju na svojim ekranima
race-lesson = Prođi lekciju
race-lesson-about = Šest karata, dvije minute
race-learn = Pravila i savjeti
race-learn-about = Uz česta pitanja
race-continue = Nastavi
race-code-label = Imaš kod sobe?
race-code-wrong = Kod sobe ima šest slova, bez samoglasnika.
race-join = Uđi
race-no-rooms = Ova stranica nema server za sobe.
race-count-opponents = Protivnici
race-count-people = Ljudi
race-count-bots = Botovi
race-strength = Jačina botova
race-easy-about = Spor je, previdi većinu nizova i ponekad pogrešno sabere.
race-medium-about = Nalazi jednostavne nizove i zna pokoji trik.
race-hard-about = Brz je, vidi svaki niz i ne rasipa karte.
race-clock = Sat
race-clock-standard = Obični
race-clock-slow = Spori
race-clock-off = Bez sata
race-clock-about = { $seconds } sekundi da pokažeš niz, i još { $more } za svaku odigranu kartu.
race-clock-off-about = Nema vremenskog ograničenja za pokazivanje niza.
race-start = Počni
race-replaces = Ovo zamjenjuje tvoju nezavršenu igru.
race-player = Igrač { $number }
race-you = Ti
race-bot = Bot

## Rooms

race-room = Soba { $code }
race-door-open = Dobit ćeš link, kod i QR kod za još najviše pet igrača.
race-door-join = Imaš poziv na igru Kakuro Race.
race-door-playing = Igra je u toku. Možeš gledati dok čekaš mjesto u sljedećoj.
race-door-full = Svih šest mjesta je zauzeto. Možeš gledati dok čekaš svoje.
race-name = Tvoje ime
race-sit = Zauzmi mjesto
race-watch = Samo gledaj
race-stand = Napusti svoje mjesto
race-code = Kod sobe
race-invite = Pozovi
race-invitation = Igraj Kakuro Race sa mnom u sobi { $code }.
race-seats = Mjesta
race-free-seat = Slobodno mjesto
race-host = Domaćin
race-remove = Ukloni: { $name }
race-add-bot = Dodaj bota
race-watchers = { $count ->
    [one] { $count } osoba gleda.
    [few] { $count } osobe gledaju.
   *[other] { $count } osoba gleda.
}
race-waiting = Čeka se da { $name } pokrene igru
race-watching = Gledaš igru.
race-ask-for-seat = Igraj sljedeću igru
race-seat-promised = Gledaš igru, a u sljedećoj dobijaš mjesto.
race-in-queue = Svih šest mjesta je zauzeto. Tvoj broj u redu je { $place }.
race-removed = Domaćin ti je oduzeo mjesto.
race-seat-lost = Tvoje mjesto je oslobođeno dok te nije bilo.
race-no-host = Soba nema domaćina: zauzmi mjesto da to postaneš.
race-queue = { $count ->
    [one] { $names } čeka mjesto.
    [few] { $names } čekaju mjesto.
   *[other] { $names } čekaju mjesto.
}
race-queue-long = Na čekanju za mjesto: { $count }.
race-queue-count = { $count } na čekanju
race-make-room = Ukloni bota ili igrača da napraviš mjesta.
race-waiting-for = Čeka se: { $names }.
race-hurry = Ne čekaj
race-last-chance-for = Zadnje sekunde: { $names }.
race-anyone-there = Ima li koga?
race-host-asked = Ako se { $name } ne javi, neko drugi postaje domaćin.
race-asked = Jesi li tu? Čekaju te.
race-hurried = Ostali će nastaviti bez tebe.
race-idle = Računa se da te nema.
race-here = Tu sam
race-awaiting-return = Čeka se da se { $name } vrati.
race-deserted = Nema nijednog igrača
race-deserted-about = Sačekaj ih ili završi ovu igru dugmetom „Nova igra“.
race-connecting = Povezivanje sa sobom
race-unreachable = Server sobe nije dostupan. Pokušavamo i dalje.
race-reconnecting = Ponovno povezivanje…
race-tap-waits = Tvoj dodir će biti poslan.
race-tap-late = Tvoj dodir je prekasno stigao u sobu.
race-tap-unanswered = Soba nije bila dostupna. Pokušaj ponovo.
race-retry = Pokušaj ponovo
race-closed-no-such-room = Nema sobe s ovim kodom. Provjeri ga; soba se zatvara i nakon dana bez igre.
race-closed-bad-name = Upiši ime od 1 do 20 znakova.
race-closed-bad-message = Soba nije razumjela ovu aplikaciju. Ponovo učitaj stranicu.
race-closed-version = Ova aplikacija i server sobe nisu iste verzije. Ponovo učitaj stranicu.
race-closed-too-many-attempts = S tvoje mreže je uneseno previše pogrešnih kodova. Sačekaj minutu.
race-closed-too-many-rooms = Trenutno se ne može otvoriti više soba. Pokušaj kasnije.
race-closed-room-full = Ova soba je puna.
race-closed-replaced = Tvoje mjesto je otvoreno u drugim prozorima.

## The game

race-round = Runda { $round }
race-board = Pločice
race-sum-card = Karta zbira
race-misses = Promašaji: { $count } od { $most }
race-misses-listed = { $misses } ({ $sums })
race-seat = { $name }: { $points ->
    [one] { $points } bod
    [few] { $points } boda
   *[other] { $points } bodova
}, { $cards ->
    [one] { $cards } karta
    [few] { $cards } karte
   *[other] { $cards } karata
}
race-calling = ima riječ
race-passed = preskače
race-out = van igre za ovu kartu
race-away = Van mreže
race-winner = pobjeđuje
race-cell-silver = { $digit }
race-cell-red = { $digit }, crvena
race-cell-corner = Ugao
race-cell-sum = { $sum } { way-name }
race-cell-top = iznad kolone { $col }
race-cell-left = ispred reda { $row }
race-cell-place = { $place }
race-hand = Tvoje karte
race-field = Graničnik
race-swap = Zamjena
race-change = Promjena
race-twin = Blizanac
race-field-count = { $count ->
    [one] { $count } graničnik
    [few] { $count } graničnika
   *[other] { $count } graničnika
}
race-swap-count = { $count ->
    [one] { $count } zamjena
    [few] { $count } zamjene
   *[other] { $count } zamjena
}
race-change-count = { $count ->
    [one] { $count } promjena
    [few] { $count } promjene
   *[other] { $count } promjena
}
race-twin-count = { $count ->
    [one] { $count } blizanac
    [few] { $count } blizanca
   *[other] { $count } blizanaca
}
race-call = Kakuro!
race-pass = Nema niza
race-all-pass = Niko ne vidi niz
race-next = Sljedeća karta
race-show = Pokaži niz
race-lay-and-show = Položi i pokaži
race-show-anyway = Ipak pokaži
race-give-up = Odustani
race-take-back = Vrati kartu
race-pause = Pauza
race-paused = Pauzirano
race-resume = Nastavi igru
race-keys = K zove i pokazuje, P preskače, N je sljedeća karta. Strelice pomjeraju; Enter označava krajeve niza. F, S, C i T biraju graničnik, zamjenu, promjenu i blizanca.
race-keys-shared = 1 do 6 zovu, a uz Shift preskaču. Strelice pomjeraju; Enter označava krajeve niza; K ga pokazuje. F, S, C i T biraju kartu.
race-keys-read = Uz čitač ekrana, X čita red, Y kolonu, I bodove i tvoje karte, a L šta se dešava.

## What is going on

race-get-ready = Pripremi se
race-get-ready-about = Stiže prva karta zbira.
race-find = Nađi niz sa zbirom { $sum }
race-tap-to-call = Dodirni svoje ime da zoveš.
race-you-are-out = Ne igraš za ovu kartu
race-you-passed = Preskačeš, ali još možeš zvati.
race-last-seconds = Pola je odustalo: zadnja prilika.
race-seconds-left = { $seconds ->
    [one] Još { $seconds } sekunda
    [few] Još { $seconds } sekunde
   *[other] Još { $seconds } sekundi
}
race-wrong-call = { $name }: { $fault }.
race-has-floor = { $name } ima riječ
race-your-floor = Pokaži svoj niz
race-drag = Prevuci preko pločica.
race-other-end = Sada izaberi drugi kraj.
race-field-first = Izaberi pločicu koju pokrivaš.
race-swap-first = Izaberi pločicu za zamjenu.
race-swap-second = Izaberi drugu pločicu.
race-change-first = Izaberi pločicu koju mijenjaš.
race-change-second = Izaberi novu cifru.
race-twin-first = Izaberi jednu od dvije iste pločice.
race-offer-needs = Potrebno: { $cards }.
race-offer-problem = Još ne: { $fault }.
race-offer-red = crvena pločica ne može biti graničnik
race-offer-no-cards = nemaš karata za graničnike
race-fault-no-field = niz ne počinje od graničnika
race-fault-arrow-taken = ta strelica je zauzeta
race-fault-too-short = za niz trebaju dvije pločice
race-fault-repeats = cifra { $digit } se ponavlja
race-fault-total = zbir niza je { $total }
race-fault-time-up = vrijeme je isteklo
race-fault-gave-up = niz nije pokazan
race-scores = { $name }: +{ $points ->
    [one] { $points } bod
    [few] { $points } boda
   *[other] { $points } bodova
}
race-row-from = Početak: { $place }, { way-name }
race-miss-odd = Promašaj: svi vuku kartu
race-miss-even = Promašaj
race-missed = Moglo je { $row }.
race-missed-with = Moglo je { $row } ({ $cards }).
race-missed-none = S tvojim kartama nije bilo niza.
race-call-first = Prvo zovi „Kakuro!“, pa prevuci.
race-back-chosen = Tvoji graničnici sada prvo troše karte „{ $card }“.
race-back-any = Tvoji graničnici troše karte kojih imaš najviše. Zovi „Kakuro!“ da odigraš kartu.
race-refused-floor-taken = Neko je bio brži.
race-refused-no-card = Nemaš takvu kartu.
race-refused-not-silver = Karte djeluju samo na srebrene pločice.
race-refused-no-effect = To ne bi ništa promijenilo.
race-refused-too-late = Kasno je za vraćanje te karte.
race-refused-no-room = Svih šest mjesta je zauzeto.

## The end

race-you-win = Pobjeda je tvoja!
race-last-miss = To je bila zadnja karta.
race-wins = Pobjeđuje { $name }
race-tie = Neriješeno: { $names }
race-alone = { $points ->
    [one] { $points } bod
    [few] { $points } boda
   *[other] { $points } bodova
} bez protivnika
race-rows = { $count ->
    [one] { $count } niz
    [few] { $count } niza
   *[other] { $count } nizova
}
race-result = Rezultat
race-see-board = Pogledaj ploču
race-see-missed = Pogledaj propušteni niz
race-rematch = Revanš
race-rematch-waiting = Čekaju se ostali
race-rematch-asked = { $count ->
    [one] { $count } igrač želi revanš.
    [few] { $count } igrača žele revanš.
   *[other] { $count } igrača želi revanš.
}
race-change-seats = Promijeni mjesta
race-new-game = Nova igra

## The lesson

race-lesson-step = Karta { $step } od { $steps }
race-lesson-1 = Na karti je 12, a 3+8+1 leži između dva tamna graničnika. Zovi „Kakuro!“, pa prevuci preko tih pločica.
race-lesson-1-done = Pločice postaju crvene i svaka nosi bod. Karta zbira ide na strelicu od koje niz počinje.
race-lesson-2 = 2+8+5 daje 15, nadolje preko crvene pločice. Na kraju treba graničnik: zovi i prevuci, pa će ti biti ponuđena karta.
race-lesson-2-done = Poleđina svake karte je graničnik. Crvene pločice ulaze u zbir, ali bodove nose samo one koje okreneš.
race-lesson-3 = Nizu 3+1+8 fali jedan do 13. Zovi, izaberi Promjenu i pretvori 1 u 2. Zatim prevuci preko niza.
race-lesson-3-done = Promijenjena pločica zadržava novu cifru. U igri svaka odigrana karta dodaje 4 sekunde.
race-lesson-4 = Nizu 6+5 fale tri do 14. Zovi, izaberi Zamjenu i dodirni 6 pa 9 iznad nje. Zatim prevuci preko niza.
race-lesson-4-done = Zamjenom bilo koje dvije srebrene pločice mijenjaju mjesta, ma koliko bile udaljene.
race-lesson-5 = 7+7+4+9 daje 27, ali se cifre ne smiju ponavljati. Blizanac dopušta jedan par: zovi i prevuci, pa će ti biti ponuđen.
race-lesson-5-done = To ti je bila zadnja karta. Nizovi koji počinju ili završavaju postojećim graničnikom štede karte.
race-lesson-6 = Bez karata ovdje ništa ne daje 35. Reci to dugmetom „Nema niza“.
race-lesson-6-done = To je promašaj. Ako je zbir neparan, svi vuku kartu. Treći promašaj završava igru. Pobjeđuje ko ima najviše bodova.
race-lesson-there = Niz postoji: pogledaj označene pločice.
race-lesson-again = U igri se ovako ispada za ovu kartu: { $fault }. Pokušaj ponovo.
race-lesson-play = Odigraj igru

## Rules, tips and questions

race-rules = Pravila
race-rule-1 = Okreće se karta zbira i svi traže istovremeno. Ko prvi zovne „Kakuro!“, smije igrati karte i mora pokazati niz.
race-rule-2 = Niz ide vodoravno ili uspravno, od graničnika sa slobodnom strelicom do sljedećeg graničnika ili ruba. Ima bar dvije pločice, ne ponavlja cifre i daje zbir s karte.
race-rule-3 = Srebrene pločice niza postaju crvene i nose po bod. Crvene se i dalje računaju u nizovima koji ih sijeku.
race-rule-4 = Ko zove ima 6 sekundi i još 4 za svaku odigranu kartu, najviše 20. Ako je niz pogrešan ili ga nema, karte se vraćaju, a igrač ispada za ovaj zbir.
race-rule-5 = Ako niko ne vidi niz, zbir je promašaj; ako je neparan, svi vuku po kartu. Kad pola igrača preskoči, ostali imaju 30 sekundi.
race-rule-6 = Treći promašaj završava igru. Pobjeđuje ko ima najviše bodova.
race-cards = Akcijske karte
race-cards-about = Karte djeluju samo na srebrene pločice i svaka se koristi jednom.
race-field-about = Poleđina bilo koje karte. Trajno pokriva pločicu, pa nizovi tu mogu početi ili završiti.
race-swap-about = Bilo koje dvije srebrene pločice mijenjaju mjesta.
race-change-about = Daje pločici drugu cifru, koju ona zadržava.
race-twin-about = Dopušta jedan par istih cifara, samo u ovom nizu.
race-tips = Savjeti
race-tip-1 = Prvo traži, pa zovi. Vremena ima da pokažeš niz, ali ne i da ga nađeš.
race-tip-2 = Prvo gledaj uz rubove i graničnike: ti nizovi troše jednu kartu ili nijednu.
race-tip-3 = Karte nestanu prije pločica. Bolji je dug niz za jednu kartu nego kratak za dvije.
race-tip-4 = Kod velikog zbira gledaj šta nedostaje: cifre od 1 do 9 daju 45, pa osam različitih pločica daje 38 ako nema sedmice.
race-questions = Česta pitanja
race-question-1 = Mogu li igrati bez prevlačenja?
race-answer-1 = Da. Nakon zvanja dodirni jedan kraj niza, pa drugi. Na tastaturi K zove, strelice pomjeraju, a Enter označava krajeve. Ako ti treba više vremena, izaberi spori sat ili igru bez sata.
race-question-2 = Koja se karta troši na graničnik?
race-answer-2 = Ona vrsta koje imaš najviše. Ako želiš prvo trošiti drugu, dodirni je u svojoj ruci prije zvanja.
race-question-3 = Šta ako izgubim vezu?
race-answer-3 = Vraćaš se na isto mjesto, i nakon ponovnog učitavanja. Poslije 15 sekundi odsustva računa se da preskačeš, da bi ostali mogli igrati.
race-question-4 = Varaju li botovi?
race-answer-4 = Ne. Vide ploču i svoje karte, nikad tvoje ni špil, i treba im vremena za traženje kao i ljudima.
race-question-5 = Jesu li ovo pravila društvene igre?
race-answer-5 = Igra prati „Kakuro – Das Spiel“ iz 2007. Satovi, sastav pločica i karata i neki detalji bodovanja naša su kućna pravila.
race-question-6 = Šta ako svi čekaju jednog igrača?
race-answer-6 = Pritisni „Ne čekaj“ ili W. Taj igrač dobija 30 sekundi, a zatim se računa da ga nema dok se ne vrati. Ako traže još samo botovi, igra odmah ide dalje.
