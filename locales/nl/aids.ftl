## The step-by-step solution

ending-solved = Alles staat op zijn plek, en er is niets gegokt.
ending-stuck = Geen van onze technieken komt hier verder.
ending-undecided = De tijd was om voordat onze technieken klaar waren.
ending-multiple = Meer valt er niet te bewijzen: deze puzzel heeft meerdere oplossingen.
walkthrough = Stap voor stap
walkthrough-end = Einde
step-of = Stap { $step } van { $steps }
step-first = Eerste stap
step-back = Vorige stap
step-next = Volgende stap
step-last = Naar het einde
step-play = Stappen afspelen
step-pause = Pauze

## Notes, and the digit first

advice-swept = { $count ->
    [one] Druk op een toets om die in dit vakje te noteren.
   *[other] Druk op een toets om die in deze { $count } vakjes te noteren.
}
advice-digit-first = Kies een toets, en dan de vakjes ervoor.
advice-holding = Tik op een vakje om er { $digit } in te vullen.
advice-holding-note = Tik op vakjes of sleep erover om er { $digit } te noteren.
advice-holding-eraser = Tik op een vakje om het te wissen.
said-singles = Cijfers ingevuld: { $count }.

## The checkpoint. Its first three share a row on a phone.

checkpoint = Herstelpunt
checkpoint-return = Terug
checkpoint-keep = Houden
said-checkpoint = Herstelpunt gezet. Wat je nu probeert, telt pas als je het houdt.
said-returned = Terug op het herstelpunt. Met Opnieuw haal je je poging terug.
said-kept = Wat je probeerde, blijft staan.

## Shikaku's pencil lines

advice-pencil = Sleep van vakje naar vakje om ze te verbinden, of langs een lijn voor een grens. Nog eens gumt uit.
pencil-neighbour = Kies nu een buurvakje. Het paar gaat van verbonden naar grens naar niets.
said-pencil-off = Potlood uit.
said-joined = Verbonden.
said-border = Grens getekend.
cell-joined = verbonden met { cell-side }
cell-apart = een grens met { cell-side }

## Shared progress, and practice

share-progress = Zo ver ben ik gekomen: { $game }
progress-replaced = Dit is de gedeelde stand. Met Ongedaan krijg je de jouwe terug.
progress-damaged = De voortgang in deze link is afgebroken of beschadigd, dus alleen het bord is geopend.
