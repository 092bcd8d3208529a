review-working = Het spel wordt doorgenomen…
review-gone = De zetten van dat spel zijn niet in deze browser bewaard.
review-all-proved = { $count ->
    [one] Je zet volgde uit het bord.
   *[other] Al je { $count } zetten volgden uit het bord.
}
review-proved = { $count ->
    [one] Eén van je { $all } zetten volgde uit het bord.
   *[other] { $count } van je { $all } zetten volgden uit het bord.
}
review-leaps = { $count ->
    [one] Voor één goede zet vonden we geen kort bewijs.
   *[other] Voor { $count } goede zetten vonden we geen kort bewijs.
}
review-wrong = { $count ->
    [one] Eén zet paste niet, en is hersteld.
   *[other] { $count } zetten pasten niet, en zijn hersteld.
}
review-undecided = { $count ->
    [one] Eén zet beoordelen duurde te lang.
   *[other] { $count } zetten beoordelen duurde te lang.
}
review-hinted = { $count ->
    [one] Eén zet deed je met hulp.
   *[other] { $count } zetten deed je met hulp.
}
review-received = { $count ->
    [one] Eén zet kwam met het bord mee of van een ander.
   *[other] { $count } zetten kwamen met het bord mee of van een ander.
}
review-moments = Nog eens bekijken
review-whole = Het hele spel
review-move = Zet { $number } van { $all }
review-place = Op { $place }.
review-closer = Nader bekijken
review-plot = Tijd per zet
review-untimed = Dit spel is van voordat zetten een tijd kregen.
review-depth = Dit bord heeft diepte { $depth } (de moeite van de zwaarste zetten) en lengte { $length } (de stappen die het oplossen).
moment-pause = Je langste pauze
moment-wrong = Een fout
moment-leap = Een gelukkige gok?
moment-proved = Je beste vondst
moment-pause-timed = { $time } voor zet { $number }. Kijk wat er te vinden was.
moment-pause-untimed = Voor zet { $number }. Kijk wat er te vinden was.

move-digit = De { $digit }
move-patch = Het lapje van { $cols }×{ $rows }
move-proved = { $what } volgde uit ‘{ $technique }’.
move-leap = { $what } was goed. Wij vonden geen kort bewijs, maar jij misschien wel.
move-wrong = { $what } paste hier niet.
move-hinted = { $what } kwam met hulp.
move-received = { $what } kwam met het bord mee of van een ander.
move-undecided = { $what } beoordelen duurde te lang.

attempt-task-pause = Hier pauzeerde je. Vind je nu een zekere zet?
attempt-task-wrong = Zie je waarom, of vind je een zekere zet?
attempt-task-leap = We vonden geen kort bewijs voor je zet bij de ring. Vind je hier een zekere zet?
attempt-task-proved = De zet bij de ring is af te leiden. Vind je hem?
attempt-task-undecided = Vind je hier een zekere zet?
attempt-proved = Ja, dat volgt uit ‘{ $technique }’.
attempt-leap = Dat is goed, al vonden we er geen kort bewijs voor.
attempt-wrong = Die past niet. Probeer een andere.
attempt-undecided = Die beoordelen duurt te lang. Probeer een andere.
attempt-instead = Deze zet was zeker:
attempt-instead-wrong = We vonden geen kort bewijs tegen je zet. { attempt-instead }
attempt-instead-leap = We vonden geen kort bewijs voor je zet. { attempt-instead }
attempt-no-proof = We vonden hier voor geen enkele zet een kort bewijs.
attempt-retry = Proberen
attempt-next = Volgende moment
attempt-back = Terug naar de terugblik
