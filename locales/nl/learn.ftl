learn-rules = Regels
learn-controls = Bediening
learn-tips = Tips
learn-questions = Veelgestelde vragen
learn-origin = Waar het vandaan komt
learn-controls-digits = Tik op een vakje en dan op een toets. Nog eens dezelfde toets wist het cijfer. Met Notities aan noteren de toetsen kleine cijfers. Op een groot bord sleep je om te schuiven en knijp je om te zoomen.
learn-controls-patches = Sleep vanaf een anker of een hoek om een lapje te tekenen, of tik op de ene hoek en dan op de andere. Ligt het anker in het midden, sleep dan naar het ene eind en langs het anker terug naar het andere. Sleep vanuit een lapje om het op te rekken, en tik erop om het weg te halen. Met twee vingers verschuif en zoom je een groot bord.

learn-any-question-1 = Moet ik ooit gokken?
learn-any-answer-1 = Nee. Elke puzzel die hier gemaakt is, heeft één oplossing en is met redeneren alleen op te lossen. Zie je niet hoe het verder moet, dan wijst een hint de weg.
learn-any-question-2 = Wat kost een hint?
learn-any-answer-2 = Niets. Hints zijn onbeperkt. Een hint laat zien waarom een zet klopt, en de zet doe je zelf. Bij de uitslag staat hoeveel je er hebt gebruikt.
learn-any-question-3 = En als ik een dag mis?
learn-any-answer-3 = Dan is er niets verloren. De dagpuzzels van de laatste 30 dagen zijn altijd open, en een begonnen spel wacht zo lang als je wilt.
lesson-intro = Voor je begint
lesson-notes-only = Deze stap gaat over notities. Zet eerst Notities aan.
lesson-erase-first = Wis eerst het cijfer in het omrande vakje.

## Futoshiki

learn-futoshiki-rule-1 = Vul het rooster zo dat elk cijfer één keer in elke rij en elke kolom staat: 1 tot en met 4 bij 4×4, 1 tot en met 5 bij 5×5, enzovoort.
learn-futoshiki-rule-2 = Een teken tussen twee vakjes wijst naar het kleinste cijfer.
learn-futoshiki-rule-3 = Vette cijfers zijn gegeven en blijven staan.
learn-futoshiki-tip-1 = Pak een ketting van tekens van beide kanten aan. Een ketting zo lang als het bord ligt helemaal vast.
learn-futoshiki-tip-2 = Het kleine getal op een toets zegt iets over de oplossing: zo vaak moet dat cijfer nog geplaatst worden.
learn-futoshiki-tip-3 = Een ingevuld vakje beperkt meteen het vakje aan de andere kant van een teken.
learn-futoshiki-tip-4 = Maak op grote borden vroeg notities.
learn-futoshiki-tip-5 = Kijk waar de 1 in een rij kan staan: nooit aan de open kant van een teken. Het grootste cijfer staat nooit aan de punt.
learn-futoshiki-question-1 = Schelen de cijfers naast een teken precies 1?
learn-futoshiki-answer-1 = Nee. Het teken zegt alleen welk cijfer kleiner is. Zonder teken kan het allebei.
learn-futoshiki-question-2 = Zijn er blokken, zoals bij Sudoku?
learn-futoshiki-answer-2 = Nee. Alleen rijen, kolommen en tekens tellen.
learn-futoshiki-question-3 = Waarom is er geen makkelijk of moeilijk?
learn-futoshiki-answer-3 = Dezelfde vier technieken lossen elk bord op. Een bord wordt moeilijker als het groter is, of minder tekens en gegeven cijfers heeft.

lesson-futoshiki-1 = In elke rij en kolom staan 1 t/m 4 één keer. Een teken wijst naar het kleinste cijfer, dus de bovenste rij loopt op: 1, 2, 3, 4. Tik op elk omrand vakje en dan op de toets.
lesson-futoshiki-2 = Een ingevuld vakje beperkt meteen zijn buur. Alleen 1 is kleiner dan de 2, en alleen 4 is groter dan de 3. Vul ze in.
lesson-futoshiki-3 = Het kleine getal op elke toets telt wat nog ontbreekt: nog één 1. Alleen de laatste rij en de laatste kolom missen die, dus zet hem waar ze kruisen.
lesson-futoshiki-4 = De tweede rij mist nog 2 en 3. Zet Notities aan en noteer beide in het omrande vakje. Maak op grote borden vroeg notities.
lesson-futoshiki-5 = Zit je vast? Een hint kost niets en toont de redenering, niet alleen een cijfer. Druk op Hint.
lesson-futoshiki-6 = Maak het bord nu af: elk cijfer één keer per rij en kolom.

## Kakuro

learn-kakuro-rule-1 = Zet in elk wit vakje een cijfer van 1 tot en met 9.
learn-kakuro-rule-2 = Elke reeks witte vakjes telt op tot de som die ervoor staat. De bovenste helft van een gedeeld vakje hoort bij de horizontale reeks, de onderste bij de verticale.
learn-kakuro-rule-3 = Geen cijfer staat twee keer in een reeks.
learn-kakuro-tip-1 = Begin bij korte reeksen met een heel kleine of heel grote som. Die hebben weinig combinaties: 3 in twee vakjes is altijd 1+2, en 17 is 8+9.
learn-kakuro-tip-2 = Waar twee reeksen kruisen, komt een cijfer dat ze allebei kunnen gebruiken. Vaak is er maar één.
learn-kakuro-tip-3 = Kijk na elk cijfer wat de twee reeksen nog missen. De rest van een reeks is gewoon een kortere reeks.
learn-kakuro-tip-4 = Weet je dat een combinatie niet kan, tik er dan onder het bord op om die door te strepen.
learn-kakuro-question-1 = Mag een cijfer twee keer in een rij staan?
learn-kakuro-answer-1 = Ja, als er een zwart vakje tussen zit. Alleen binnen een reeks mag een cijfer niet dubbel.
learn-kakuro-question-2 = Moet ik de combinaties uit mijn hoofd kennen?
learn-kakuro-answer-2 = Nee. Ze staan onder het bord voor het vakje dat je kiest. De bekendste blijven vanzelf hangen.
learn-kakuro-question-3 = Wat betekenen de moeilijkheidsgraden?
learn-kakuro-answer-3 = Makkelijk kan zonder notities. Bij Gemiddeld heb je notities nodig om combinaties uit te sluiten. Bij Moeilijk kijk je ook hoe de cijfers binnen een reeks te schikken zijn.
learn-kakuro-origin = Het spel dook in de jaren zestig op in Amerikaanse kruiswoordboekjes, en Nikoli bracht in 1986 in Japan zijn eerste Kakuro-boek uit. In 2004 en 2005 bereikte het Europa.
lesson-kakuro-intro = Een reeks is een rijtje witte vakjes, zoals de twee gemarkeerde. Het getal in het donkere vakje ervoor is hun som: rechtsboven voor horizontaal, linksonder voor verticaal. In een reeks staan cijfers van 1 t/m 9, zonder dubbele. Tik op het omrande vakje.

lesson-kakuro-1 = Hieronder staan de combinaties voor de twee reeksen van je vakje. Rechts is 4 horizontaal 1+3 en 3 verticaal 1+2, dus hun gedeelde vakje is 1. Vul die in en maak beide reeksen af.
lesson-kakuro-2 = Die 2 staat in 10 horizontaal, waar geen tweede bij mag. De andere 3 verticaal heeft dus de 1 boven en de 2 onder, en zo ligt 3 horizontaal onderaan vast.
lesson-kakuro-3 = 10 horizontaal mist 7: alleen 3+4 geeft niets dubbel. 10 verticaal heeft al een 3 en krijgt de 4. Vul beide in en maak 10 verticaal af.
lesson-kakuro-4 = 14 verticaal is 5+9 of 6+8, en alleen de 5 past in 6 horizontaal. Je kunt hieronder op 6+8 tikken om die door te strepen. Vul de 5 in en maak beide reeksen af.
lesson-kakuro-5 = 5 horizontaal is 1+4 of 2+3. 11 verticaal heeft 1 en 3 en mist 2+5: alleen de 2 past in beide. Zet die links en maak 5 horizontaal af.
lesson-kakuro-6 = De laatste twee vakjes volgen uit hun som: 11 en 4 verticaal.

## Shikaku

learn-shikaku-rule-1 = Knip het bord in rechthoeken, de lapjes, die elkaar niet overlappen en elk vrij vakje bedekken.
learn-shikaku-rule-2 = In elk lapje ligt precies één anker. Het getal van het anker is de oppervlakte van het lapje.
learn-shikaku-rule-3 = Een vierkant, hoog of breed anker geeft de vorm van het lapje. Een rond anker laat de vorm vrij.
learn-shikaku-rule-4 = Bij een “?” zoek je de oppervlakte zelf uit. De vorm geldt nog wel.
learn-shikaku-rule-5 = Geen lapje bedekt een blok, zo’n donker, gearceerd vakje.
learn-shikaku-tip-1 = Begin met grote getallen, en met 5 en 7: die passen maar op een paar manieren.
learn-shikaku-tip-2 = Kijk naar de hoeken. Kan maar één anker bij een vakje, dan hoort dat vakje bij zijn lapje.
learn-shikaku-tip-3 = Vakjes die een anker altijd bedekt, hoe het lapje ook ligt, zijn gesloten voor alle andere.
learn-shikaku-tip-4 = Bewaar een “?” voor het laatst. De buren bakenen het lapje vanzelf af.
learn-shikaku-question-1 = Moet het anker in een hoek van het lapje liggen?
learn-shikaku-answer-1 = Nee. Het mag overal in het lapje liggen.
learn-shikaku-question-2 = Waarom is mijn lapje gestippeld?
learn-shikaku-answer-2 = De oppervlakte of de vorm past nog niet bij het anker. Rek het op, of tik erop om het weg te halen.
learn-shikaku-question-3 = Telt een vierkant als hoog of breed?
learn-shikaku-answer-3 = Nee. Hoog betekent hoger dan breed, en breed betekent breder dan hoog.

lesson-shikaku-1 = Elk anker krijgt één rechthoek, en het getal is de oppervlakte. Vijf vakjes liggen altijd op één lijn, en alleen bovenaan is plek. Sleep van de 5 naar het andere eind.
lesson-shikaku-2 = Een vierkant anker vraagt een vierkant lapje, een rond laat de vorm vrij. Deze 4 moet twee bij twee zijn. Teken het.
lesson-shikaku-3 = Alleen de 3 kan nog bij de hoek linksonder, en geen lapje mag een donker blok bedekken. Sleep vanuit die hoek over drie vakjes.
lesson-shikaku-4 = Een “?” laat de oppervlakte aan jou, maar het anker is hoog. Elk vrij vakje moet bedekt zijn, dus teken wat over is.
