## The course of techniques, and its drills

course = Kurs
course-about = Jedna po jedna tehnika, od najjednostavnije: primjer, pa vježbe od jednog poteza.
course-unaided = { $count } bez pomoći
course-aided = Urađeno uz pomoć
drill-example = Primjer
drill-start = Vježbaj
drill-next = Još jedna
drill-following = Sljedeća tehnika
drill-none = za ovu tehniku nije pronađena pozicija; pokušaj ponovo
drill-task-notes = Precrtaj bilješke koje ova ideja isključuje
drill-task-digit = Upiši jednu cifru pomoću ove ideje
drill-task-patch = Postavi jednu krpicu pomoću ove ideje
drill-nudge = Pogledaj označeno. Još jedan savjet pokazuje zaključivanje.
drill-look-at = Pogledaj: { $cell }.
drill-begun = Da. Isto zaključivanje precrtava još nešto.
drill-found = To je ta ideja
drill-other-idea = Tačno je, ali ovom idejom ne nalazimo kratak put do toga. Probaj nešto drugo.
drill-wrong-move = To se ne slaže s rješenjem. Pogledaj ponovo.
drill-wrong-note = Ta bilješka mora ostati. Pogledaj ponovo.
drill-placed = Ono što je bilo na ploči ostaje.
