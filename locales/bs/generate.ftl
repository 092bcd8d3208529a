generate-cancelled = pravljenje je otkazano
generate-no-such-level = nivo { $level } ne postoji; nivoi idu od 1 do { $last }
generate-futoshiki-grade = Futoshiki nema stepene težine; umjesto toga izaberi broj znakova i zadanih brojeva
generate-foreign-field = { $field ->
    [signs] znakovi
    [givens] zadani brojevi
    [shapes] oblici
    [numberless] sidra „?”
    [symmetric] simetrična sidra
    [large] velike krpice
    [layout] uzorci za popunjavanje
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
    [expert] ekspertne Krpice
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
    [expert] ekspertne
   *[hard] teške
} Krpice { $cols }×{ $rows } s toliko sidara „?” i blokova; zatraži ih manje, ili izaberi veću ploču ili drugu težinu
generate-kakuro-size = novi { $grade ->
    [hard] teški Kakuro
    [expert] ekspertni Kakuro
   *[other] Kakuro
} može biti od { $least }×{ $least } do { $most }×{ $most }, računajući rub sa zbirovima, a ne { $cols }×{ $rows }
generate-patches-not-found = nisu pronađene { $grade ->
    [easy] lagane
    [medium] srednje teške
    [expert] ekspertne
   *[hard] teške
} Krpice { $cols }×{ $rows } sa svim ovim opcijama; izostavi jednu, ili izaberi drugu veličinu ili težinu
generate-no-such-technique = igra { $kind } nema tehniku „{ $technique }”; izaberi { $known }
generate-needs-grade = ploča za koju treba „{ $technique }” je { $grade ->
    [easy] lagana
    [medium] srednje teška
   *[hard] teška
}; izostavi težinu
generate-never-needed = ni za jednu ploču ove vrste ne treba „{ $technique }”, jer „{ $other }” uvijek obavi isti posao; zatraži tu tehniku
generate-needs-size = tehnika „{ $technique }” može zatrebati tek na ploči { $least }×{ $least } ili većoj
generate-needs-not-found = nije pronađena ploča { $cols }×{ $rows } za koju treba „{ $technique }”; probaj drugu veličinu ili manje drugih opcija
generate-too-few-squares = broj različitih rješenja za Futoshiki { $side }×{ $side } je samo { $most }, a ne { $count }; zatraži ih manje, ili izaberi veću ploču
generate-too-few-answers = različitih rješenja za ovakvu ploču nestalo je nakon { $found }; zatraži ih manje, ili izaberi veću ploču
generate-too-few-puzzles = nakon { $found } nije pronađena nijedna nova zagonetka ove vrste; zatraži ih manje, ili izaberi veću ploču
generate-kakuro-not-found = nije pronađen Kakuro { $cols }×{ $rows } te težine; probaj drugu veličinu ili drugo sjeme
size-unreadable = veličina je stranica, poput 7, ili kolone x redovi, poput 10x12
generate-layout-too-large = uzorak se može popuniti do veličine { $most }×{ $most }, računajući rub sa zbirovima, a ne { $cols }×{ $rows }
generate-layout-other-size = uzorak je { $cols }×{ $rows }, a to nije tražena veličina
generate-layout-not-filled = { $grade ->
    [any] nisu pronađeni zbirovi s kojima ovaj uzorak ima jedno rješenje; razbij velike bijele površine crnim poljima
   *[other] nisu pronađeni zbirovi s kojima ovaj uzorak ima tu težinu; izaberi drugu težinu ili promijeni uzorak
}
generate-layout-unread = uzorak se ne može pročitati: { $cause }
generate-layout-mark = u uzorku je „#” crno, a „.” bijelo polje; „{ $mark }” nije dozvoljeno
generate-layout-ragged = dužina ovog reda je { $count }, a prvog { $first }
generate-no-time-zone = vremenska zona ovog računara nije pronađena, pa se današnji dan uzima po UTC-u; navedi dan pomoću --date
