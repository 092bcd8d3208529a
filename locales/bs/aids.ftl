## The step-by-step solution

ending-solved = Sve je na svom mjestu, bez imalo pogađanja.
ending-stuck = Nijedna naša tehnika odavde ne vodi dalje.
ending-undecided = Vrijeme je isteklo prije nego što su naše tehnike završile.
ending-multiple = Ništa se više ne može dokazati: ova zagonetka ima više rješenja.
walkthrough = Korak po korak
walkthrough-end = Kraj
step-of = Korak { $step } od { $steps }
step-first = Prvi korak
step-back = Prethodni korak
step-next = Sljedeći korak
step-last = Na kraj
step-play = Pusti korake
step-pause = Pauza

## Notes, and the digit first

advice-swept = Pritisni tipku da je zabilježiš u označena polja ({ $count }).
advice-digit-first = Izaberi tipku, pa polja za nju.
advice-holding = Dodirni polje da u njega upišeš { $digit }.
advice-holding-note = Dodirni polja ili prevuci preko njih da zabilježiš { $digit }.
advice-holding-eraser = Dodirni polje da ga obrišeš.
said-singles = Upisano cifara: { $count }.

## The checkpoint. Its first three share a row on a phone.

checkpoint = Tačka povratka
checkpoint-return = Vrati se
checkpoint-keep = Zadrži
said-checkpoint = Tačka povratka je postavljena. Ono što sada probaš važi tek ako to zadržiš.
said-returned = Ploča je vraćena na tačku povratka. Dugme Ponovi vraća isprobano.
said-kept = Isprobano ostaje.

## Shikaku's pencil lines

advice-pencil = Prevuci od polja do polja da ih spojiš, ili duž linije za granicu. Ponovi da obrišeš.
pencil-neighbour = Sada izaberi susjedno polje. Par se redom spaja, razdvaja i briše.
said-pencil-off = Olovka isključena.
said-joined = Spojeno.
said-border = Granica povučena.
cell-joined = spojeno preko ivice { cell-side }
cell-apart = odvojeno od { cell-side }

## Shared progress, and practice

share-progress = Evo dokle je stiglo: { $game }
progress-replaced = Ovo je podijeljena pozicija. Dugme Poništi vraća tvoju.
progress-damaged = Napredak u ovom linku je odsječen ili oštećen, pa je otvorena samo ploča.
