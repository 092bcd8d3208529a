photo-take = Foto machen
photo-retake = Neues Foto
photo-about = Fotografiere das ganze Gitter eines Futoshiki, Kakuro oder Shikaku. Du kannst auch ein Bild oder PDF wählen, einfügen oder ablegen.
photo-reading = Das Bild wird gelesen…
photo-retry = Noch einmal
photo-refused-heic = Dieser Browser kann keine HEIC-Bilder öffnen. Mach einen Screenshot davon oder speichere es als JPEG.
photo-refused-pdf = Dieses PDF ist beschädigt oder zu aufwendig. Mach einen Screenshot vom Rätsel und wähle diesen.
photo-refused-slow = Die Anzeige dieses PDFs dauert zu lange. Mach einen Screenshot vom Rätsel und wähle diesen.
photo-refused-large = Diese Datei ist größer als 50 MB. Mach einen Screenshot vom Rätsel und wähle diesen.
photo-refused-damaged = Dieses Bild ist beschädigt, oder der Browser kann es nicht öffnen. Mach einen Screenshot davon oder speichere es als JPEG oder PNG.
photo-refused-unknown = Diese Datei ist weder Bild noch PDF noch Text. Mach einen Screenshot vom Rätsel und wähle diesen.
photo-refused-unreachable = Die Bilderkennung antwortet nicht. Prüfe deine Verbindung.
photo-gone = Das Foto ist nicht mehr in diesem Tab.

photo-corners = Gitter markieren
photo-corners-advice = Ziehe die vier Ringe auf die Ecken des Gitters.
photo-corner = Ecke
photo-corners-read = Gitter lesen
photo-wrong-grid = Falsches Gitter? Markiere die Ecken
photo-pages = Seite wählen
photo-pages-advice = Tippe auf die Seite mit deinem Rätsel.
photo-page = Seite
photo-more-pages = Weitere Seiten
photo-puzzles = Rätsel wählen
photo-puzzles-advice = Tippe auf das gewünschte Rätsel.
photo-puzzle = Rätsel
photo-not-marked = Deins fehlt? Markiere seine Ecken

photo-show = Foto zeigen
photo-straightened = Das Foto, entzerrt
photo-crop = { $cell } im Foto
photo-advice = Wie im Foto? Wenn nicht, gib es ein.
photo-unread = Steht hier etwas? Dann gib es ein.
photo-doubts-left = { $count ->
    [one] { $count } Feld zu prüfen
   *[other] { $count } Felder zu prüfen
}
photo-cell-doubtful = zu prüfen
photo-confirm = Stimmt
photo-next = Weiter
photo-pen = { $count ->
    [one] Deinen Eintrag behalten
   *[other] Deine { $count } Einträge behalten
}
photo-digit-sorts = Sind die fetten Ziffern gedruckt, die anderen von dir? Wenn nicht, tippe darauf.
photo-position = Dein pausiertes Spiel zeigt jetzt die Einträge dieses Fotos. „Zurück“ stellt die früheren wieder her.
