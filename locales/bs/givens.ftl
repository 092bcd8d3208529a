error-givens-size = zadane cifre moraju činiti mrežu veličine { $cols }×{ $rows }, kao i ploča
error-kakuro-given = zadani broj { $given } ({ $place }) mora biti cifra od 1 do 9 u bijelom polju
