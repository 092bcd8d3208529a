review-working = Lecture de la partie…
review-gone = Les coups de cette partie ne sont pas conservés dans ce navigateur.
review-all-proved = { $count ->
    [one] Votre coup se déduisait de la grille.
   *[other] Vos { $count } coups se déduisaient tous de la grille.
}
review-proved = { $count ->
    [one] Un de vos { $all } coups se déduisait de la grille.
   *[other] { $count } de vos { $all } coups se déduisaient de la grille.
}
review-leaps = { $count ->
    [one] Pour un coup juste, nous n’avons pas trouvé de preuve courte.
   *[other] Pour { $count } coups justes, nous n’avons pas trouvé de preuve courte.
}
review-wrong = { $count ->
    [one] Un coup ne convenait pas, et a été corrigé.
   *[other] { $count } coups ne convenaient pas, et ont été corrigés.
}
review-undecided = { $count ->
    [one] Un coup était trop long à juger.
   *[other] { $count } coups étaient trop longs à juger.
}
review-hinted = { $count ->
    [one] Un coup a été joué avec de l’aide.
   *[other] { $count } coups ont été joués avec de l’aide.
}
review-received = { $count ->
    [one] Un coup est venu avec la grille ou de quelqu’un d’autre.
   *[other] { $count } coups sont venus avec la grille ou de quelqu’un d’autre.
}
review-moments = À revoir
review-whole = Toute la partie
review-move = Coup { $number } sur { $all }
review-place = En { $place }.
review-closer = Voir de près
review-plot = Temps par coup
review-untimed = Cette partie date d’avant le chronométrage des coups.
review-depth = Cette grille a une profondeur de { $depth } (l’effort de ses coups les plus durs) et une longueur de { $length } (les étapes qui la résolvent).
moment-pause = Votre plus longue pause
moment-wrong = Une erreur
moment-leap = Un pari gagné ?
moment-proved = Votre plus belle trouvaille
moment-pause-timed = { $time } avant le coup { $number }. Voyez ce qu’il y avait à trouver.
moment-pause-untimed = Avant le coup { $number }. Voyez ce qu’il y avait à trouver.

move-digit = Le { $digit }
move-patch = Le rectangle de { $cols }×{ $rows }
move-proved = { $what } se déduisait par « { $technique } ».
move-leap = { $what } était juste. Nous n’avons pas trouvé de preuve courte, mais vous en avez peut-être vu une.
move-wrong = { $what } ne convenait pas ici.
move-hinted = { $what } est venu avec de l’aide.
move-received = { $what } est venu avec la grille ou de quelqu’un d’autre.
move-undecided = { $what } était trop long à juger.

attempt-task-pause = C’est ici que vous avez marqué une pause. Trouvez-vous un coup sûr à présent ?
attempt-task-wrong = Voyez-vous pourquoi, ou trouvez-vous plutôt un coup sûr ?
attempt-task-leap = Nous n’avons pas trouvé de preuve courte de votre coup à la case entourée. Trouvez-vous un coup sûr ici ?
attempt-task-proved = Le coup à la case entourée peut se déduire. Le trouvez-vous ?
attempt-task-undecided = Trouvez-vous un coup sûr ici ?
attempt-proved = Oui, cela se déduit par « { $technique } ».
attempt-leap = C’est juste, même si nous n’en avons pas trouvé de preuve courte.
attempt-wrong = Ce coup ne convient pas. Essayez-en un autre.
attempt-undecided = Ce coup est trop long à juger. Essayez-en un autre.
attempt-instead = Ce coup-ci était sûr :
attempt-instead-wrong = Nous n’avons pas trouvé de preuve courte contre votre coup. { attempt-instead }
attempt-instead-leap = Nous n’avons pas trouvé de preuve courte de votre coup. { attempt-instead }
attempt-no-proof = Nous n’avons trouvé ici de preuve courte pour aucun coup.
attempt-retry = Essayer
attempt-next = Moment suivant
attempt-back = Retour au bilan
