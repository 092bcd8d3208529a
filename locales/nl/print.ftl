print-contents = { $count ->
    [one] { $count } puzzel
   *[other] { $count } puzzels
} · { $kinds }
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
print-title-long = een titel mag hoogstens { $limit } tekens lang zijn
print-title-character = het lettertype van het boek mist “{ $text }” (U+{ $code }) uit de titel; het heeft Latijnse, Griekse en cyrillische letters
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
