print-contents = { $count ->
    [one] { $count } puzzel
   *[other] { $count } puzzels
} · { $kinds }
print-contents-heading = Inhoud
print-chapter = Hoofdstuk { $number }
print-solutions = Oplossingen
print-solutions-on = Oplossingen: pagina { $page }
print-scan = Scan voor een hint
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
print-title-character = het lettertype van het boek mist “{ $text }” (U+{ $code }) uit { $field ->
    [author] de naam van de auteur
   *[title] de titel
}; het heeft Latijnse, Griekse en cyrillische letters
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
print-tiny = de vakjes zijn maar { $millimetres } mm breed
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
print-unwritable = { $name } kan niet worden geschreven: { $cause }
print-not-written = { $name } is niet geschreven, omdat een deel van de invoer onleesbaar was
print-terminal = een pdf is niets voor een terminal; noem een bestand met -o
print-done = { $name } geschreven: { $puzzles ->
    [one] { $puzzles } puzzel
   *[other] { $puzzles } puzzels
} op { $pages ->
    [one] { $pages } pagina
   *[other] { $pages } pagina’s
}.
print-over-input = { $name } is een van de invoerbestanden en zou verloren gaan; schrijf naar een ander bestand
print-qr-local = de QR-codes leiden naar { $url }, dat alleen deze computer kan openen; geef --app-url een openbaar adres, of laat het weg
convert-png-needs-folder = de standaarduitvoer neemt één PNG, en niet op een terminal; voeg --output-dir toe voor een bestand per puzzel
convert-several-svgs = elke regel is een apart SVG-document; voeg --output-dir toe voor een bestand per puzzel
convert-solutions-need-pictures = --solutions vraagt om --format svg of --format png
convert-no-solution = voor { $name } is geen oplossing getekend, want { $flaw ->
    [multiple] er zijn er meerdere
    [none] die is er niet
   *[undecided] die is niet op tijd gevonden
}
