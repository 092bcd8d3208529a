read-nothing = hier staat geen puzzel
read-several = hier begint een tweede puzzel, maar er wordt er maar één verwacht
read-stray = “{ $text }” is geen puzzel: verwacht wordt een rooster, JSON, een link of een spel-ID
read-site = “{ $text }” is geen leesbare puzzel: links kunnen komen van puzz.link en zijn spiegels, van Simon Tathams Unequal en Rectangles, of van Quadrille; typ het rooster over, of gebruik een schermafbeelding
read-binary = dit is geen tekst; sla de puzzel op als platte tekst of CSV, in UTF-8
read-encoding = deze tekst is geen UTF-8; sla het bestand op als UTF-8 (in een spreadsheet als “CSV UTF-8”)
read-too-long = een puzzel mag hoogstens 4 MB groot zijn, en deze is groter
read-file-too-long = dit bestand is groter dan 4 MB, wat de grens is
read-failed = lezen is mislukt: { $cause }
read-unknown-kind = “{ $name }” is hier geen puzzelsoort; gebruik futoshiki, kakuro of shikaku
read-genre = dit is een “{ $name }”-puzzel; alleen Futoshiki, Kakuro en Shikaku kunnen worden gelezen
read-other-kind = dit is een { $found }, geen { $expected }
read-area = de oppervlakte { $area } op { $place } is groter dan elk bord
read-sum = de som { $sum } op { $place } kan niet: 45 is het maximum
read-entry = de waarde { $digit } op { $place } is geen cijfer
read-kakuro-cell = “{ $text }” op { $place } is geen Kakuro-vakje; schrijf . voor wit, # voor zwart en sommen als verticaal\horizontaal, zoals 17\4

json-syntax = de JSON bevat een fout bij teken { $column } ({ $detail })
json-cut-off = de JSON breekt voor het einde af
json-open-array = de JSON-lijst die hier begint, wordt nergens gesloten
json-missing = het veld “{ $field }” ontbreekt
json-several-links = dit JSON-object heeft links naar meerdere puzzels; geef elke puzzel een eigen object of regel
json-foreign = deze JSON heeft geen “kind”, geen tabel met vakjes en geen link naar een puzzel; verwacht wordt een object zoals {"{"}"kind": "shikaku", "rows": 1, "cols": 2, "anchors": [{"{"}"row": 0, "col": 0, "area": 2{"}"}]{"}"}
json-type = “{ $field }” moet bestaan uit { $field ->
    [kind] futoshiki, kakuro of shikaku, tussen aanhalingstekens
    [givens] rijen cijfers, met 0 voor een leeg vakje
    [less] een lijst tekens, elk [rij, kolom, rij, kolom], geteld vanaf 0
    [cells] rijen strings, zoals "." en "#"
    [anchors] een lijst ankers zoals {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"}, geteld vanaf 0
    [blocks] een lijst vakjes, elk [rij, kolom], geteld vanaf 0
    [progress] rijen cijfers, of bij een Shikaku een lijst van [rij, kolom, hoogte, breedte]
    [moves] een lijst van [rij, kolom, cijfer], of bij een Shikaku van [rij, kolom, hoogte, breedte]
   *[other] een geheel getal boven 0
}
json-rows = “{ $field }” heeft { $found ->
    [one] { $found } rij
   *[other] { $found } rijen
} in plaats van { $expected }
json-row = rij { $row } van “{ $field }” heeft { $found ->
    [one] { $found } vakje
   *[other] { $found } vakjes
} in plaats van { $expected }
json-outside = { $field ->
    [less] het teken
    [anchors] het anker
    [blocks] het blok
    [moves] de zet
   *[progress] het lapje
} { $item } in “{ $field }” ligt niet op het bord
json-shape = het anker op { $place } heeft de vorm “{ $name }”; gebruik square, tall of wide
json-anchor-field = een anker heeft het onbekende veld “{ $name }”; de velden zijn row, col, area en shape

grid-missing = na deze kop volgt geen rooster
grid-rows = het rooster heeft meer dan { $limit } rijen, en dat is de grens
grid-columns = het rooster heeft meer dan { $limit } kolommen, en dat is de grens
grid-ragged = rij { $row } heeft { $found ->
    [one] { $found } vakje
   *[other] { $found } vakjes
} in plaats van { $expected }
grid-size = hier staat de maat { $size }, maar het rooster eronder is { $cols } breed en { $rows } hoog
grid-which-kind = dit rooster is dubbelzinnig: het kan een Futoshiki zonder tekens zijn, of een Shikaku; noem de soort op een regel erboven, of met --kind
grid-areas = als dit een Shikaku is, tellen de oppervlakten op tot { $total }, maar de vakjes tot { $cells }; controleer de getallen, of noem de soort op een regel erboven of met --kind
grid-unsolvable = als dit een Shikaku is, passen de lapjes niet, dus misschien ontbreekt er een rij; controleer het rooster, of noem de soort op een regel erboven of met --kind
grid-gap = het rooster is dubbelzinnig: een onderbreking kan een vergissing zijn, of het begin van een andere puzzel; haal die weg, of geef elke puzzel een titel
grid-which-colour = het lege vakje op { $place } kan wit of zwart zijn; schrijf . in de witte vakjes of # in de zwarte
grid-header-or-row = deze regel kan de maat of de eerste rij zijn, en de oppervlakten geven geen uitsluitsel; schrijf de maat als “Shikaku 2x3”, met de kolommen eerst
grid-margin = het rooster is dubbelzinnig: de lege rijen of kolommen kunnen vakjes of marge zijn; schrijf . in de lege vakjes
grid-run-together = de vakjes zijn niet uit elkaar te houden; zet er spaties tussen
grid-cell = “{ $text }” op { $place } is in geen enkele puzzel een vakje; schrijf . voor leeg, # voor zwart en de sommen van een Kakuro als verticaal\horizontaal, zoals 17\4
grid-shikaku-cell = “{ $text }” op { $place } is geen Shikaku-vakje; schrijf . voor leeg, # voor een blok en ankers als 6, 6t of ?
grid-futoshiki-cell = “{ $text }” op { $place } is geen Futoshiki-vakje; schrijf een cijfer, of . voor leeg
grid-line = “{ $text }” is geen rij vakjes en ook geen regel met tekens
grid-left-over = “{ $text }” hoort niet bij het rooster erboven en is ook niet het begin van een andere puzzel; verbeter de regel, of begin hem met // als het commentaar is
grid-list = verwacht wordt een lijst van rijen, elk een lijst van vakjes, zoals [[2, 0], [0, 2]]
grid-no-signs = deze Futoshiki heeft geen tekens, en de gegeven cijfers ontbreken of komen dubbel voor; schrijf er “Futoshiki { $side }x{ $side }” boven om hem zo te lezen
grid-sign-at-end = het teken { $text } naast { $place } heeft maar aan één kant een vakje
grid-sign-in-row = het teken { $text } naast { $place } hoort op een eigen regel, tussen twee rijen
grid-sign-outside = deze tekens staan niet tussen twee rijen
grid-sign-astray = het teken { $text } op positie { $position } is dubbelzinnig: zet het recht tussen de vakjes erboven en eronder
grid-sign-tabs = deze tekens zijn dubbelzinnig: hun kolom hangt af van de breedte van een tab; lijn ze uit met spaties
grid-sign-list = “{ $text }” is geen lijst van tekens; schrijf ze als r1c2 < r1c3, geteld vanaf 1
grid-sign-sheet = vakjes en tussenruimten moeten elkaar hier afwisselen, met < en > tussen kolommen, en ^ en v tussen rijen
grid-progress = “{ $text }” is geen zet op dit bord; schrijf zetten als { $example }
grid-progress-below = de regel “progress” hoort boven het rooster

code-damaged = de link is beschadigd of afgebroken
code-newer = de link is gemaakt met een nieuwere versie van Quadrille
link-size = de link noemt geen maat; verwacht wordt SOORT/KOLOMMEN/RIJEN/INHOUD
link-short = de link eindigt voordat het bord vol is; misschien is hij afgebroken
link-long = de link bevat meer dan op een bord van deze maat past
link-character = “{ $text }” betekent niets in deze link of spel-ID
tatham-seed = “{ $id }” is een willekeurige seed, waar alleen het eigen programma een puzzel van kan maken; gebruik de spel-ID, die een dubbele punt heeft
tatham-adjacent = dit is de Adjacent-variant van Unequal, en dat is geen Futoshiki
tatham-save = het opgeslagen spel is beschadigd of onvolledig
tatham-length = de spel-ID beschrijft { $found ->
    [one] { $found } vakje
   *[other] { $found } vakjes
}, maar een bord van { $cols }×{ $rows } heeft er { $expected }
tatham-item = “{ $text }” voor { $place } is geen getal gevolgd door U, R, D of L
tatham-edge = “{ $text }” voor { $place } heeft een teken dat van het bord af wijst
pzpr-short = het pzprv3-bestand eindigt voordat het bord af is
pzpr-size = “{ $text }” is geen aantal rijen of kolommen
pzpr-cell = “{ $text }” op { $place } betekent niets in een pzprv3-bestand

format-name = { $format ->
    [url] een puzz.link-link
    [tatham] een spel-ID van Tatham
   *[pzprv3] een pzprv3-bestand
}
write-kind = { format-name } kan geen { $kind } bevatten; tekst en JSON wel
write-clue = { format-name } heeft geen plaats voor { $what ->
    [shape] de vorm
    [given] het gegeven cijfer
    [block] het blok
    [unknown] het “?”
    [overlap] de overlap
   *[area] een oppervlakte zo groot als die
} op { $place }; tekst en JSON wel
write-app-url = het adres van de app moet met http:// of https:// beginnen en mag hoogstens { $limit } tekens lang zijn, zonder spaties
write-progress = een link heeft geen plaats voor deze voortgang, met een zet die de app niet toestaat; tekst en JSON wel

## Answers

answer-none = hier staat geen antwoord voor een bord van { $cols } breed en { $rows } hoog; geef het ingevulde rooster, één rij per regel, of bij een Shikaku een lijst van [rij, kolom, hoogte, breedte]
answer-rows = het aantal rijen in het antwoord is { $found } in plaats van { $expected }
answer-cell = “{ $text }” op { $place } is geen cijfer
answer-other-puzzle = deze puzzel staat niet op de afbeelding
check-no-place = het antwoord heeft { $digit } op { $place }, waar dat niet kan staan
check-other-board = het antwoord is voor een bord van een andere soort of grootte
