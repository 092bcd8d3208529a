generate-cancelled = pravljenje je otkazano
generate-no-such-level = nivo { $level } ne postoji; nivoi idu od 1 do { $last }
generate-futoshiki-grade = Futoshiki nema stepene težine; umjesto toga izaberi broj znakova i zadanih brojeva
generate-foreign-field = { $field ->
    [signs] znakovi
    [givens] zadani brojevi
    [shapes] oblici
    [numberless] sidra „?”
   *[blocks] blokovi
} pripadaju igri { $owner }, a ne igri { $kind }
generate-too-many-signs = Futoshiki { $side }×{ $side } ima mjesta za { $most } { $most ->
    [one] znak
    [few] znaka
   *[other] znakova
}, a ne za { $count }
generate-too-many-givens = Futoshiki { $side }×{ $side } može imati najviše { $most } { $most ->
    [one] zadani broj
    [few] zadana broja
   *[other] zadanih brojeva
}, a ne { $count }
generate-clues-never-enough = s tako malo znakova i zadanih brojeva Futoshiki { $side }×{ $side } uvijek ima više rješenja; zatraži ih više
generate-too-few-clues = s tako malo znakova i zadanih brojeva nije pronađen Futoshiki { $side }×{ $side } koji se rješava bez pogađanja; zatraži ih više
generate-shikaku-size = nove { $grade ->
    [hard] teške Krpice
   *[other] Krpice
} mogu biti od { $least }×{ $least } do { $most }×{ $most }, a ne { $cols }×{ $rows }
generate-too-many-blocks = blokovi mogu zauzeti najviše pola ploče: ovdje { $most }, a ne { $count }
generate-too-many-numberless = krpica ima najmanje dva polja, pa ima mjesta za { $most } { $most ->
    [one] sidro
    [few] sidra
   *[other] sidara
} „?”, a ne za { $count }
generate-shikaku-not-found = nisu pronađene { $grade ->
    [easy] lagane
    [medium] srednje teške
   *[hard] teške
} Krpice { $cols }×{ $rows } s toliko sidara „?” i blokova; zatraži ih manje, ili izaberi veću ploču ili drugu težinu
