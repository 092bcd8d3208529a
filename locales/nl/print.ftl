print-contents = { $count ->
    [one] { $count } puzzel
   *[other] { $count } puzzels
} · { $kinds }
print-contents-heading = Inhoud
print-chapter = Hoofdstuk { $number }
print-solutions = Oplossingen
print-notes = Notities
print-puzzles = { $count ->
    [one] { $count } puzzel
   *[other] { $count } puzzels
}
print-untitled = { $kinds }
print-large = Grote letters
print-on-page = { $what ->
    [nudge] Zetje
   *[solution] Oplossing
}: pagina { $page }
print-scan = Scan een code voor een hint.
print-how = Zo speel je { $kind }
print-how-futoshiki =
    Vul het rooster zo dat elk cijfer één keer in elke rij en elke kolom staat: 1 tot en met 4 bij 4×4, 1 tot en met 5 bij 5×5, enzovoort.
    Een teken tussen twee vakjes wijst naar het kleinste cijfer. Hoeveel de twee verschillen maakt niet uit.
print-how-kakuro =
    Zet in elk wit vakje een cijfer van 1 tot en met 9.
    Een rijtje witte vakjes is een reeks, en telt op tot de som die ervoor staat. In een gedeeld vakje hoort de bovenste som bij de horizontale reeks en de onderste bij de verticale.
    Geen cijfer staat twee keer in een reeks.
print-how-shikaku =
    Knip het rooster in rechthoeken, de lapjes, die het bedekken en elkaar niet overlappen.
    In elk lapje ligt precies één merkteken, het anker. Het getal van het anker zegt hoeveel vakjes het lapje heeft.
print-example = Een voorbeeld
print-example-legend = De stappen noemen vakjes naar hun plaats: { $cell } is { $place }.
print-example-rest = De rest gaat op dezelfde manier.
print-combinations = Combinaties voor Kakuro
print-combinations-about = Dit zijn de cijfers die elke som kunnen vormen, in willekeurige volgorde: “124” is 1, 2 en 4. Een vette combinatie is de enige voor haar som, en een goed beginpunt.
print-combinations-cells = { $count } vakjes
print-nudges = Zetjes
print-nudges-about = Een zetje zegt waar je kunt beginnen, en noemt het moeilijkste idee dat de puzzel vraagt. Rijen tel je van boven en kolommen van links, de grijze vakjes meegeteld.
print-nudge =
    Begin bij { $place }.
    Moeilijkste idee: { $idea }.
print-no-nudge = Deze heeft geen zetje.
print-back-unique = Elk met precies één oplossing
print-back-example = De regels, met een uitgewerkt voorbeeld
print-back-nudges = Een zetje voor als je vastzit
print-back-solutions = Alle oplossingen achterin
print-multiple = Deze heeft meerdere oplossingen.
print-none = Deze heeft geen oplossing.
print-undecided = Deze is niet op tijd opgelost.
print-rules-futoshiki = Futoshiki: in elke rij en kolom staat elk cijfer van 1 tot en met { $side ->
    [0] de maat van het rooster
   *[other] { $side }
} één keer. Een teken wijst naar het kleinste cijfer.
print-rules-kakuro = Kakuro: vul elke reeks met verschillende cijfers van 1 tot en met 9 die samen de som geven. De bovenste som is horizontaal, de onderste verticaal.
print-rules-shikaku = Shikaku: verdeel het rooster in rechthoeken met elk één anker. Het getal is de oppervlakte van de rechthoek.
print-rules-shapes = Een vierkant, hoog of breed anker geeft ook de vorm.
print-rules-unknown = Een “?” laat de oppervlakte open.
print-rules-blocks = Gearceerde vakjes blijven onbedekt.
print-per-page = op een pagina gaan 1, 2, 4 of 6 puzzels, niet { $count }
print-title-long = { $field ->
    [author] de naam van de auteur
   *[title] de titel
} mag hoogstens { $limit } tekens lang zijn
print-field = { $field ->
    [author] de naam van de auteur
    [front] de pagina’s voorin
    [back] de pagina’s achterin
   *[title] de titel
}
print-character = het lettertype van het boek mist “{ $text }”; haal het uit { print-field }, of druk af vanaf de opdrachtregel met een --font dat het heeft
print-picture = een boek bevat geen afbeeldingen; haal de afbeelding uit { print-field }
print-prose-long = je eigen pagina’s mogen hoogstens { $kilobytes } kB tekst bevatten
print-too-large = puzzel { $number } ({ $size }) is te groot voor dit papier, want geen getal mag kleiner zijn dan 7 punten; { $paper ->
    [none] kies smallere marges
   *[other] op het papier “{ $paper }” past het boek wel
}
print-gutter = een boek van { $pages } pagina’s heeft meer ruimte aan de rug nodig; een rugmarge van { $millimetres }mm is genoeg
print-fewer = op sommige pagina’s staan minder dan { $asked } puzzels, zodat alles leesbaar blijft; de eerste is die van puzzel { $number }
print-not-large = puzzel { $number } vult zijn pagina, en heeft toch getallen van maar { $points } punten; grote letters vragen om groter papier of kleinere puzzels
print-page-count = het boek heeft { $pages } pagina’s, en diensten die op bestelling drukken nemen er vaak alleen { $least } tot { $most } aan
print-title-left-out = de titel is weggelaten: { $cause }
print-order = de opdracht voor het boek is onleesbaar
print-count = een boek uit de app bevat 1 tot { $limit } puzzels
print-cells = een boek uit de app bevat hoogstens { $limit } vakjes; kies minder of kleinere puzzels
print-cancelled = het afdrukken is geannuleerd
print-flawed = { $flaw ->
    [multiple] deze heeft meerdere oplossingen
    [none] deze heeft geen oplossing
   *[undecided] deze is niet op tijd opgelost
}, en dat staat in het boek
print-no-qr = deze is te groot voor een scanbare QR-code, en heeft er geen
print-length = “{ $text }” is geen lengte zoals 10mm of 0.5in
print-paper = “{ $text }” is niet a4, a5, letter of een formaat zoals 6x9in of 170x240mm
print-paper-size = elke zijde van een pagina moet { $least } tot { $most } mm zijn
print-no-room = de marges en de rugmarge moeten minstens { $width } × { $height } mm van de pagina overlaten
print-same-puzzle = hij is dezelfde als puzzel { $number }
print-same-answer = hij heeft dezelfde oplossing als puzzel { $number }
print-warning-alike = puzzel { $number }{ $others ->
    [0] {""}
   *[other] {" "}(en nog { $others })
}: { $cause }
print-warning = puzzel { $number }{ $id }: { $cause }
print-not-written = { $name } is niet geschreven, omdat een deel van de invoer onleesbaar was
print-terminal = een pdf is niets voor een terminal; noem een bestand met -o
print-in-file = { $name }: { $cause }
print-font-unreadable = dit is geen TrueType- of OpenType-lettertype met contouren die in een pdf passen
print-font-licence = de licentie van dit lettertype staat insluiten in een pdf niet toe
print-cover-is-book = het boek en het omslag hebben elk een eigen bestand nodig
print-done = { $name } geschreven: { $puzzles ->
    [one] { $puzzles } puzzel
   *[other] { $puzzles } puzzels
} op { $pages ->
    [one] { $pages } pagina
   *[other] { $pages } pagina’s
}.
print-qr-local = de QR-codes leiden naar { $url }, dat alleen deze computer kan openen; geef --app-url een openbaar adres, of laat het weg
