## The course of techniques, and its drills

course = Cursus
course-about = Eén techniek tegelijk, de eenvoudigste eerst: een voorbeeld, dan oefeningen van één zet.
course-unaided = { $count } zonder hulp
course-aided = Met hulp gedaan
drill-example = Voorbeeld
drill-start = Oefenen
drill-next = Nog een
drill-following = Volgende techniek
drill-none = er is geen stelling gevonden voor deze techniek; probeer het opnieuw
drill-task-notes = Streep de notities weg die dit idee uitsluit
drill-task-digit = Vul met dit idee één cijfer in
drill-task-patch = Leg met dit idee één lapje
drill-nudge = Kijk naar wat gemarkeerd is. Nog een hint toont de redenering.
drill-look-at = Kijk naar { $cell }.
drill-begun = Ja. Dezelfde redenering streept er meer weg.
drill-found = Dat is het idee
drill-other-idea = Dat klopt, maar met dit idee vinden we er geen korte weg naartoe. Probeer iets anders.
drill-wrong-move = Dat past niet bij de oplossing. Kijk nog eens.
drill-wrong-note = Die notitie moet blijven. Kijk nog eens.
drill-placed = Wat op het bord stond, blijft staan.
