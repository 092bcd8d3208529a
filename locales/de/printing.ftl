book-source = Rätsel
book-new = Neue
book-pasted = Eingefügte ({ $count })
book-count = Anzahl
book-title = Titel
book-per-page = Rätsel pro Seite
book-paper = Papier
book-large = Großdruck
book-large-about = Größere Felder, Ziffern und Schrift.
book-solutions = Lösungen
book-solutions-about = Auf eigenen Seiten am Ende.
book-make = PDF erstellen
book-making = Dein PDF entsteht…
book-unreachable = Ohne Verbindung ließ sich das PDF nicht erstellen. Versuche es wieder, wenn du online bist.
book-kind = Rätselart
book-auto = Auto
book-author = Autor
book-add-chapter = Neues Kapitel
book-remove-chapter = Kapitel { $number } entfernen
book-qr = QR-Codes
book-qr-about = Jeder öffnet sein Rätsel hier, für einen Tipp.
book-qr-home = Jeder öffnet sein Rätsel für einen Tipp, aber nur in diesem Netzwerk.
book-qr-here = Ein Handy kann sie nicht öffnen, da die App nur auf diesem Computer läuft.
book-progress = Rätsel entstehen: { $done } von { $total }
book-bound = Für die Druckerei
book-bound-about = Fertig zum Hochladen und Binden, mit Titelseite, Anleitung und Umschlag.
book-nudges = Starthilfen
book-nudges-about = Zu jedem Rätsel der Einstieg und die schwierigste Technik.
book-front = Anfangsseiten
book-front-about = Etwa Impressum und Vorwort. # beginnt eine Seite mit Überschrift; *kursiv*, **fett**.
book-back = Schlussseiten
book-spine = Rücken
book-spine-about = Auto oder z. B. 9mm
book-cover = Umschlag erstellen
book-cover-file = Umschlag
book-landscape = { $paper } quer
book-preview = Vorschau
book-preview-new = Das Buch bekommt andere Rätsel dieser Art.
book-about-pages = { $pages ->
    [one] Etwa 1 Seite
   *[other] Etwa { $pages } Seiten
}
book-pages = { $pages ->
    [one] 1 Seite
   *[other] { $pages } Seiten
}
