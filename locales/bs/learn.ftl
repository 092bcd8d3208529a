learn-rules = Pravila
learn-controls = Upravljanje
learn-tips = Trikovi
learn-questions = Česta pitanja
learn-origin = Odakle potiče
learn-controls-digits = Dodirni polje, pa tipku. Ista tipka još jednom briše cifru. Kad su Bilješke uključene, tipke bilježe male cifre. Veliku ploču pomjeraš povlačenjem, a uvećavaš s dva prsta.
learn-controls-patches = Povuci od sidra ili od ugla da nacrtaš krpicu, ili dodirni jedan pa drugi ugao. Ako je sidro u sredini, povuci do jednog kraja, pa nazad preko sidra do drugog. Povuci iz unutrašnjosti krpice da je rastegneš, a dodirni je da je ukloniš. Veliku ploču pomjeraš i uvećavaš s dva prsta.

learn-any-question-1 = Moram li ikad pogađati?
learn-any-answer-1 = Ne. Svaka ovdje napravljena zagonetka ima jedno rješenje i do njega se stiže čistom logikom. Ako ne vidiš kako dalje, savjet će ti pokazati.
learn-any-question-2 = Koliko košta savjet?
learn-any-answer-2 = Ništa. Savjeti su neograničeni. Savjet pokazuje zašto je potez ispravan, a potez prepušta tebi. U rezultatu piše koliko ih je iskorišteno.
learn-any-question-3 = Šta ako propustim dan?
learn-any-answer-3 = Ništa nije izgubljeno. Dnevne zagonetke iz posljednjih 30 dana uvijek su otvorene, a započeta igra te čeka koliko god želiš.
lesson-intro = Prije početka
lesson-notes-only = Ovaj korak je o bilješkama. Prvo uključi Bilješke.
lesson-erase-first = Prvo obriši cifru u označenom polju.

## Futoshiki

learn-futoshiki-rule-1 = Popuni mrežu tako da svaki red i svaka kolona sadrže svaku cifru po jednom: od 1 do 4 na ploči 4×4, od 1 do 5 na ploči 5×5 i tako dalje.
learn-futoshiki-rule-2 = Znak između dva polja pokazuje na manju cifru.
learn-futoshiki-rule-3 = Podebljane cifre su zadane i ne mijenjaju se.
learn-futoshiki-tip-1 = Lanac znakova rješavaj s oba kraja. Lanac dug koliko i ploča potpuno je određen.
learn-futoshiki-tip-2 = Mali broj na tipki je podatak o rješenju: još toliko puta treba upisati tu cifru.
learn-futoshiki-tip-3 = Popunjeno polje odmah ograničava susjeda s druge strane znaka.
learn-futoshiki-tip-4 = Na velikim pločama rano počni s bilješkama.
learn-futoshiki-tip-5 = Pogledaj gdje u redu može 1: nikad na otvorenoj strani znaka. Najveća cifra nikad nije na vrhu znaka.
learn-futoshiki-question-1 = Razlikuju li se cifre oko znaka tačno za 1?
learn-futoshiki-answer-1 = Ne. Znak samo kaže koja je manja. Gdje nema znaka, manja može biti bilo koja.
learn-futoshiki-question-2 = Ima li kvadrata kao u sudokuu?
learn-futoshiki-answer-2 = Ne. Važni su samo redovi, kolone i znakovi.
learn-futoshiki-question-3 = Zašto nema laganih i teških?
learn-futoshiki-answer-3 = Iste četiri tehnike rješavaju svaku ploču. Ploča je teža kad je veća i kad ima manje znakova i zadanih brojeva.

lesson-futoshiki-1 = U svakom redu i koloni su cifre od 1 do 4, po jednom. Znak pokazuje na manju cifru, pa gornji red stalno raste: može biti samo 1, 2, 3, 4. Dodirni svako označeno polje, pa njegovu tipku.
lesson-futoshiki-2 = Popunjeno polje odmah ograničava susjeda. Samo je 1 manje od 2, i samo je 4 veće od 3. Upiši ih.
lesson-futoshiki-3 = Mali broj na svakoj tipki kaže koliko još nedostaje: samo jedna jedinica. Nemaju je samo posljednji red i posljednja kolona, pa je upiši gdje se sijeku.
lesson-futoshiki-4 = Drugom redu još nedostaju 2 i 3. Uključi Bilješke i zabilježi obje cifre u označeno polje. Na velikim pločama bilježi rano.
lesson-futoshiki-5 = Zapelo je? Savjet je besplatan i pokazuje postupak, a ne samo cifru. Pritisni Savjet.
lesson-futoshiki-6 = Sada dovrši ploču: svaka cifra jednom u svakom redu i koloni.

## Kakuro

learn-kakuro-rule-1 = U svako bijelo polje upiši cifru od 1 do 9.
learn-kakuro-rule-2 = Svaki niz bijelih polja daje zbir koji stoji ispred njega. Gornja polovina podijeljenog polja važi za vodoravni niz, a donja za uspravni.
learn-kakuro-rule-3 = Nijedna cifra se ne ponavlja u nizu.
learn-kakuro-tip-1 = Počni od kratkih nizova s vrlo malim ili vrlo velikim zbirom. Imaju malo kombinacija: 3 u dva polja uvijek je 1+2, a 17 je 8+9.
learn-kakuro-tip-2 = Gdje se dva niza ukrštaju, u zajedničko polje ide cifra koja odgovara i jednom i drugom. Često je samo jedna takva.
learn-kakuro-tip-3 = Poslije svake cifre pogledaj šta još nedostaje u njena dva niza. Ostatak niza je samo kraći niz.
learn-kakuro-tip-4 = Kad znaš da neka kombinacija otpada, dodirni je ispod ploče da je precrtaš.
learn-kakuro-question-1 = Može li ista cifra biti dvaput u jednom redu?
learn-kakuro-answer-1 = Da, ako je između crno polje. Cifra se ne smije ponoviti samo unutar niza.
learn-kakuro-question-2 = Moram li znati kombinacije napamet?
learn-kakuro-answer-2 = Ne. Ispisane su ispod ploče za polje koje izabereš. One česte se same zapamte.
learn-kakuro-question-3 = Šta znače težine?
learn-kakuro-answer-3 = Za Lagano ne trebaju bilješke. Za Srednje trebaju, da isključiš kombinacije. Teško traži i da razmisliš kako se cifre mogu složiti unutar niza.
learn-kakuro-origin = Igra se pojavila u američkim zbirkama ukrštenica šezdesetih godina, a Nikoli je svoju prvu knjigu Kakura izdao u Japanu 1986. U Evropu je stigla 2004. i 2005. godine.
lesson-kakuro-intro = Niz čine bijela polja jedno do drugog, kao ova dva istaknuta. Broj u tamnom polju ispred niza je njihov zbir: gore desno za vodoravni, dolje lijevo za uspravni. U niz idu cifre od 1 do 9, bez ponavljanja. Dodirni označeno polje.

lesson-kakuro-1 = Ispod su kombinacije za dva niza tvog polja. Desno, 4 vodoravno je 1+3, a 3 uspravno je 1+2, pa u zajedničko polje ide 1. Upiši tu cifru i dovrši oba niza.
lesson-kakuro-2 = Ta dvica je u nizu 10 vodoravno, gdje ne može još jedna. Zato drugi niz 3 uspravno ima 1 gore i 2 dolje, a to rješava i 3 vodoravno na dnu.
lesson-kakuro-3 = Nizu 10 vodoravno fali 7, a bez ponavljanja ide samo 3+4. Niz 10 uspravno već ima 3, pa dobija 4. Upiši obje cifre i dovrši 10 uspravno.
lesson-kakuro-4 = 14 uspravno je 5+9 ili 6+8, a od toga samo 5 staje u 6 vodoravno. Možeš ispod dodirnuti 6+8 da to precrtaš. Upiši peticu i dovrši oba niza.
lesson-kakuro-5 = 5 vodoravno je 1+4 ili 2+3. 11 uspravno ima 1 i 3, pa mu fali 2+5: u oba niza može samo 2. Upiši dvicu lijevo i dovrši 5 vodoravno.
lesson-kakuro-6 = Posljednja dva polja slijede iz zbirova: 11 i 4 uspravno.

## Shikaku

learn-shikaku-rule-1 = Izreži ploču na pravougaonike, krpice, koji se ne preklapaju i pokrivaju sva slobodna polja.
learn-shikaku-rule-2 = Svaka krpica ima tačno jedno sidro. Broj na sidru je površina krpice.
learn-shikaku-rule-3 = Kvadratno, visoko ili široko sidro određuje oblik krpice. Okruglo dopušta svaki oblik.
learn-shikaku-rule-4 = Kod „?“ površinu otkrivaš ti. Oblik i dalje važi.
learn-shikaku-rule-5 = Nijedna krpica ne pokriva blokove, tamna šrafirana polja.
learn-shikaku-tip-1 = Počni od velikih brojeva te od 5 i 7: mogu stati na malo načina.
learn-shikaku-tip-2 = Pogledaj uglove. Ako do polja može samo jedno sidro, to polje je u njegovoj krpici.
learn-shikaku-tip-3 = Polja koja sidro pokriva u svakom položaju zatvorena su za sva ostala sidra.
learn-shikaku-tip-4 = Ostavi „?“ za kraj. Susjedi će mu ocrtati krpicu.
learn-shikaku-question-1 = Mora li sidro biti u uglu krpice?
learn-shikaku-answer-1 = Ne. Može biti bilo gdje u njoj.
learn-shikaku-question-2 = Zašto je moja krpica isprekidana?
learn-shikaku-answer-2 = Njena površina ili oblik još ne odgovara sidru. Rastegni je, ili je dodirni da je ukloniš.
learn-shikaku-question-3 = Računa li se kvadrat kao visoka ili široka krpica?
learn-shikaku-answer-3 = Ne. Visokoj je visina veća od širine, a širokoj širina od visine.

lesson-shikaku-1 = Svako sidro dobija jedan pravougaonik, a broj je površina. Pet polja mora stajati u liniji, a mjesta ima samo u gornjem redu. Povuci od petice do drugog kraja.
lesson-shikaku-2 = Kvadratno sidro traži kvadratnu krpicu, a okruglo dopušta svaki oblik. Ova četvorka mora biti dva puta dva. Nacrtaj je.
lesson-shikaku-3 = Do donjeg lijevog ugla može još samo trica, a krpica ne smije pokriti tamni blok. Povuci iz tog ugla preko tri polja.
lesson-shikaku-4 = „?“ prepušta površinu tebi, ali sidro je visoko. Sva slobodna polja treba pokriti, pa nacrtaj ono što je ostalo.
