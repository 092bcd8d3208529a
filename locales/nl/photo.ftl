## Taking a photo

photo-take = Maak een foto
photo-retake = Andere foto
photo-about = Van een Futoshiki, Kakuro of Shikaku, met het hele rooster in beeld. Je kunt ook een afbeelding of pdf kiezen, plakken of hierheen slepen.
photo-reading = De afbeelding wordt gelezen…
photo-retry = Probeer opnieuw
photo-refused-heic = Deze browser kan geen HEIC-afbeeldingen openen. Maak er een schermafbeelding van, of sla haar op als JPEG.
photo-refused-pdf = Deze pdf is beschadigd, of te zwaar om te tekenen. Maak een schermafbeelding van de puzzel en kies die.
photo-refused-slow = Het tekenen van deze pdf duurt te lang. Maak een schermafbeelding van de puzzel en kies die.
photo-refused-large = Dit bestand is groter dan 50 MB. Maak een schermafbeelding van de puzzel en kies die.
photo-refused-damaged = Deze afbeelding is beschadigd, of deze browser kan haar niet openen. Maak er een schermafbeelding van, of sla haar op als JPEG of PNG.
photo-refused-unknown = Dat bestand is geen afbeelding, pdf of tekst. Maak een schermafbeelding van de puzzel en kies die.
photo-refused-unreachable = De fotolezer gaf geen antwoord. Controleer je verbinding.
photo-gone = De foto staat niet meer in dit tabblad.

## Marking the grid

photo-corners = Wijs het rooster aan
photo-corners-advice = Sleep de vier ringen naar de hoeken van het rooster.
photo-corner = Hoek
photo-corners-read = Lees dit rooster
photo-wrong-grid = Verkeerd rooster? Wijs de hoeken aan
photo-pages = Kies een pagina
photo-pages-advice = Tik op de pagina met je puzzel.
photo-page = Pagina
photo-more-pages = Meer pagina’s
photo-puzzles = Kies een puzzel
photo-puzzles-advice = Tik op de puzzel die je wilt.
photo-puzzle = Puzzel
photo-not-marked = Die van jou niet gemarkeerd? Wijs de hoeken aan

## Checking the reading

photo-show = Toon de foto
photo-straightened = De foto, rechtgezet
photo-crop = { $cell } op de foto
photo-advice = Net als op de foto? Zo niet, typ het dan.
photo-unread = Schreef je hier iets? Typ het dan.
photo-doubts-left = { $count ->
    [one] Nog { $count } vakje na te kijken
   *[other] Nog { $count } vakjes na te kijken
}
photo-cell-doubtful = na te kijken
photo-confirm = Het klopt
photo-next = Volgende
photo-pen = { $count ->
    [one] Houd wat je hebt ingevuld
   *[other] Houd je { $count } invullingen
}
photo-digit-sorts = Zijn de vette cijfers gedrukt, en de andere van jou? Zo niet, tik erop.
photo-position = Je gepauzeerde spel toont nu de invullingen van deze foto. Ongedaan maken haalt de eerdere terug.
