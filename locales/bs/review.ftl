review-working = Pregledamo igru…
review-gone = Potezi te igre nisu sačuvani u ovom pregledniku.
review-all-proved = Svaki tvoj potez slijedio je iz ploče (ukupno { $count }).
review-proved = { $count ->
    [one] { $count } tvoj potez od { $all } slijedio je iz ploče.
    [few] { $count } tvoja poteza od { $all } slijedila su iz ploče.
   *[other] { $count } tvojih poteza od { $all } slijedilo je iz ploče.
}
review-leaps = { $count ->
    [one] Za { $count } tačan potez nismo našli kratak dokaz.
    [few] Za { $count } tačna poteza nismo našli kratak dokaz.
   *[other] Za { $count } tačnih poteza nismo našli kratak dokaz.
}
review-wrong = { $count ->
    [one] { $count } potez nije odgovarao i ispravljen je.
    [few] { $count } poteza nisu odgovarala i ispravljena su.
   *[other] { $count } poteza nije odgovaralo i ispravljeni su.
}
review-undecided = Procjena { $count } poteza trajala je predugo.
review-hinted = { $count ->
    [one] { $count } potez je odigran uz pomoć.
    [few] { $count } poteza su odigrana uz pomoć.
   *[other] { $count } poteza je odigrano uz pomoć.
}
review-received = { $count ->
    [one] { $count } potez je došao s pločom ili od nekog drugog.
    [few] { $count } poteza su došla s pločom ili od nekog drugog.
   *[other] { $count } poteza je došlo s pločom ili od nekog drugog.
}
review-moments = Vrijedi pogledati ponovo
review-whole = Cijela igra
review-move = Potez { $number } od { $all }
review-place = Polje: { $place }.
review-closer = Pogledaj izbliza
review-plot = Vrijeme po potezu
review-untimed = Ova igra je iz doba kad se vrijeme poteza nije bilježilo.
review-depth = Ova ploča ima dubinu { $depth } (napor za najteže poteze) i dužinu { $length } (koraci koji je rješavaju).
moment-pause = Tvoja najduža stanka
moment-wrong = Greška
moment-leap = Sretan pogodak?
moment-proved = Tvoje najbolje otkriće
moment-pause-timed = { $time } prije poteza { $number }. Pogledaj šta se moglo naći.
moment-pause-untimed = Prije poteza { $number }. Pogledaj šta se moglo naći.

move-digit = Cifra { $digit }
move-patch = Krpica { $cols }×{ $rows }
move-proved = { $what } slijedila je po tehnici „{ $technique }“.
move-leap = { $what } bila je tačna. Nismo našli kratak dokaz, ali ti možda jesi.
move-wrong = { $what } ovdje nije odgovarala.
move-hinted = { $what } došla je uz pomoć.
move-received = { $what } došla je s pločom ili od nekog drugog.
move-undecided = { $what } nije procijenjena na vrijeme.

attempt-task-pause = Ovdje je bila stanka. Možeš li sada naći siguran potez?
attempt-task-wrong = Vidiš li zašto, ili možeš naći siguran potez?
attempt-task-leap = Nismo našli kratak dokaz za tvoj potez kod prstena. Možeš li ovdje naći siguran potez?
attempt-task-proved = Potez kod prstena može se zaključiti. Možeš li ga naći?
attempt-task-undecided = Možeš li ovdje naći siguran potez?
attempt-proved = Da, to slijedi po tehnici „{ $technique }“.
attempt-leap = To je tačno, iako nismo našli kratak dokaz.
attempt-wrong = To ne odgovara. Probaj nešto drugo.
attempt-undecided = Procjena tog poteza traje predugo. Probaj drugi.
attempt-instead = Ovaj potez je bio siguran:
attempt-instead-wrong = Nismo našli kratak dokaz protiv tvog poteza. { attempt-instead }
attempt-instead-leap = Nismo našli kratak dokaz za tvoj potez. { attempt-instead }
attempt-no-proof = Ovdje nismo našli kratak dokaz ni za jedan potez.
attempt-retry = Probaj
attempt-next = Sljedeći trenutak
attempt-back = Nazad na pregled
