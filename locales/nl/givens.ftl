error-givens-size = de gegeven cijfers moeten een rooster van { $rows } rijen en { $cols } kolommen vormen, net als het bord
error-kakuro-given = de gegeven { $given } op { $place } moet een cijfer van 1 tot en met 9 in een wit vakje zijn
