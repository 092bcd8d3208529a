race-pitch = Eine Summe wird aufgedeckt. Finde vor den anderen eine Reihe von Steinen, die sie ergibt.
race-bots = Gegen Bots
race-bots-about = Drei Spielstärken oder solo
race-device = An einem Gerät
race-device-about = Bis zu sechs an diesem Bildschirm
race-open = Raum öffnen
race-open-about = Freunde spielen am eigenen Gerät mit
race-lesson = Lektion starten
race-lesson-about = Sechs Karten, zwei Minuten
race-learn = Regeln und Strategien
race-learn-about = Mit häufigen Fragen
race-continue = Fortsetzen
race-code-label = Hast du einen Raumcode?
race-code-wrong = Ein Raumcode hat sechs Buchstaben, ohne Vokale.
race-join = Beitreten
race-no-rooms = Diese Website hat keinen Server für Räume.
race-count-opponents = Gegner
race-count-people = Personen
race-count-bots = Bots
race-strength = Stärke der Bots
race-easy-about = Langsam, übersieht die meisten Reihen und verrechnet sich manchmal.
race-medium-about = Findet die einfachen Reihen und kennt ein paar Tricks.
race-hard-about = Schnell, sieht jede Reihe und verschwendet keine Karte.
race-clock = Uhr
race-clock-standard = Normal
race-clock-slow = Langsam
race-clock-off = Keine
race-clock-about = { $seconds } Sekunden, um eine Reihe zu zeigen, und { $more } mehr pro gespielter Karte.
race-clock-off-about = Kein Zeitlimit beim Zeigen einer Reihe.
race-start = Start
race-replaces = Das ersetzt dein laufendes Spiel.
race-player = Spieler { $number }
race-you = Du
race-bot = Bot

race-room = Raum { $code }
race-door-open = Du bekommst einen Link, einen Code und einen QR-Code für bis zu fünf andere.
race-door-join = Du bist zu einem Kakuro-Rennen eingeladen.
race-door-playing = Ein Spiel läuft. Du kannst zuschauen, während du auf einen Platz im nächsten wartest.
race-door-full = Alle sechs Plätze sind besetzt. Du kannst zuschauen, bis einer frei wird.
race-name = Dein Name
race-sit = Platz nehmen
race-watch = Zuschauen
race-stand = Platz freigeben
race-code = Raumcode
race-invite = Einladen
race-invitation = Spiel mit mir Kakuro-Rennen in Raum { $code }.
race-seats = Plätze
race-free-seat = Freier Platz
race-host = Gastgeber
race-remove = { $name } entfernen
race-add-bot = Bot dazu
race-watchers = { $count ->
    [one] { $count } Person schaut zu.
   *[other] { $count } Personen schauen zu.
}
race-waiting = Warten, bis { $name } startet
race-watching = Du schaust zu.
race-ask-for-seat = Nächstes Mal mitspielen
race-seat-promised = Du schaust zu und hast im nächsten Spiel einen Platz.
race-in-queue = Alle sechs Plätze sind besetzt. Du bist Nummer { $place } in der Warteschlange.
race-removed = Der Gastgeber hat deinen Platz freigegeben.
race-seat-lost = Du hast deinen Platz verloren, während du weg warst.
race-no-host = Der Raum hat keinen Gastgeber: Nimm Platz, dann wirst du es.
race-queue = { $count ->
    [one] { $names } wartet auf einen Platz.
   *[other] { $names } warten auf einen Platz.
}
race-queue-long = In der Warteschlange: { $count }.
race-queue-count = { $count ->
    [one] { $count } wartet
   *[other] { $count } warten
}
race-make-room = Entferne einen Bot oder Spieler, um Platz zu machen.
race-waiting-for = Warten auf { $names }.
race-hurry = Nicht warten
race-last-chance-for = Letzte Sekunden für { $names }.
race-anyone-there = Jemand da?
race-host-asked = Antwortet { $name } nicht, wird jemand anderes Gastgeber.
race-asked = Noch da? Andere warten.
race-hurried = Die anderen spielen gleich ohne dich weiter.
race-idle = Du giltst als abwesend.
race-here = Bin da
race-awaiting-return = Warten, bis { $name } zurück ist.
race-deserted = Niemand ist da
race-deserted-about = Warte auf die anderen oder beende dieses Spiel mit „Neues Spiel“.
race-connecting = Verbinde mit dem Raum
race-unreachable = Der Server des Raums ist nicht erreichbar. Die App versucht es weiter.
race-reconnecting = Verbinde neu…
race-tap-waits = Deine Eingabe wird nachgereicht.
race-tap-late = Deine Eingabe kam zu spät im Raum an.
race-tap-unanswered = Der Raum war nicht erreichbar. Versuche es noch einmal.
race-retry = Noch einmal
race-closed-no-such-room = Es gibt keinen Raum mit diesem Code. Prüfe ihn; nach einem Tag ohne Spiel schließt ein Raum auch von selbst.
race-closed-bad-name = Gib einen Namen mit 1 bis 20 Zeichen ein.
race-closed-bad-message = Der Raum hat diese App nicht verstanden. Lade die Seite neu.
race-closed-version = Diese App und der Server des Raums haben verschiedene Versionen. Lade die Seite neu.
race-closed-too-many-attempts = Aus deinem Netzwerk kamen zu viele falsche Codes. Warte eine Minute.
race-closed-too-many-rooms = Gerade lassen sich keine weiteren Räume öffnen. Versuche es später wieder.
race-closed-room-full = Dieser Raum ist voll.
race-closed-replaced = Dein Platz ist in anderen Fenstern geöffnet.

race-round = Runde { $round }
race-board = Steine
race-sum-card = Summenkarte
race-misses = Nieten: { $count } von { $most }
race-misses-listed = { $misses } ({ $sums })
race-seat = { $name }: { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}, { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
}
race-calling = ruft
race-passed = hat gepasst
race-out = setzt diese Runde aus
race-away = Abwesend
race-winner = gewinnt
race-cell-silver = { $digit }
race-cell-red = { $digit }, rot
race-cell-corner = Ecke
race-cell-sum = { $sum } { way-name }
race-cell-top = über Spalte { $col }
race-cell-left = vor Zeile { $row }
race-cell-place = { $place }
race-hand = Deine Karten
race-field = Feld
race-swap = Tausch
race-change = Wandel
race-twin = Zwilling
race-field-count = { $count }× Feld
race-swap-count = { $count }× Tausch
race-change-count = { $count }× Wandel
race-twin-count = { $count }× Zwilling
race-call = Kakuro!
race-pass = Passen
race-all-pass = Alle passen
race-next = Nächste Karte
race-show = Reihe zeigen
race-lay-and-show = Legen und zeigen
race-show-anyway = Trotzdem zeigen
race-give-up = Aufgeben
race-take-back = Zurück
race-pause = Pause
race-paused = Pause
race-resume = Weiter
race-keys = K ruft und zeigt, P passt, N bringt die nächste Karte. Pfeile bewegen; Enter markiert beide Enden der Reihe. F, S, C und T wählen Feld, Tausch, Wandel und Zwilling.
race-keys-shared = 1 bis 6 rufen, mit Umschalt passen sie. Pfeile bewegen; Enter markiert beide Enden der Reihe; K zeigt sie. F, S, C und T wählen Feld, Tausch, Wandel und Zwilling.
race-keys-read = Mit einem Screenreader liest X die Zeile, Y die Spalte, I die Punkte und deine Karten und L, was gerade geschieht.

race-get-ready = Gleich geht’s los
race-get-ready-about = Die erste Summenkarte kommt.
race-find = Finde die Summe { $sum }
race-tap-to-call = Zum Rufen tippe auf deinen Namen.
race-you-are-out = Du setzt diese Runde aus
race-you-passed = Du hast gepasst, darfst aber noch rufen.
race-last-seconds = Die Hälfte ist fertig: letzte Chance.
race-seconds-left = { $seconds ->
    [one] Noch { $seconds } Sekunde
   *[other] Noch { $seconds } Sekunden
}
race-wrong-call = { $name } – { $fault }.
race-has-floor = { $name } hat gerufen
race-your-floor = Zeige deine Reihe
race-drag = Ziehe über ihre Steine.
race-other-end = Wähle nun ihr anderes Ende.
race-field-first = Wähle den Stein zum Abdecken.
race-swap-first = Wähle einen Stein zum Tauschen.
race-swap-second = Wähle den zweiten Stein.
race-change-first = Wähle den Stein zum Umwandeln.
race-change-second = Wähle seine neue Ziffer.
race-twin-first = Wähle einen der zwei gleichen Steine.
race-offer-needs = Das kostet { $cards }.
race-offer-problem = Noch nicht – { $fault }.
race-offer-red = ein roter Stein kann kein Feld werden
race-offer-no-cards = dir fehlen Karten für die Felder
race-fault-no-field = die Reihe beginnt an keinem Feld
race-fault-arrow-taken = dieser Pfeil ist belegt
race-fault-too-short = eine Reihe braucht zwei Steine
race-fault-repeats = die { $digit } ist doppelt
race-fault-total = die Reihe ergibt { $total }
race-fault-time-up = die Zeit ist abgelaufen
race-fault-gave-up = es wurde keine Reihe gezeigt
race-scores = { $name }: +{ $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
race-row-from = Ab { $place }, { way-name }
race-miss-odd = Niete: Alle ziehen eine Karte
race-miss-even = Niete
race-missed = Möglich war { $row }.
race-missed-with = Möglich war { $row }, mit { $cards }.
race-missed-none = Mit deinen Karten ging keine Reihe.
race-call-first = Rufe erst „Kakuro!“, dann ziehe.
race-back-chosen = Deine Felder verbrauchen jetzt zuerst Karten der Art „{ $card }“.
race-back-any = Deine Felder verbrauchen deine häufigste Kartenart. Rufe „Kakuro!“, um eines zu legen.
race-refused-floor-taken = Jemand war schneller.
race-refused-no-card = So eine Karte hast du nicht.
race-refused-not-silver = Karten wirken nur auf silberne Steine.
race-refused-no-effect = Das würde nichts ändern.
race-refused-too-late = Diese Karte kannst du nicht mehr zurücknehmen.
race-refused-no-room = Alle sechs Plätze sind besetzt.

race-you-win = Du gewinnst!
race-last-miss = Das war die letzte Karte.
race-wins = { $name } gewinnt
race-tie = Gleichstand: { $names }
race-alone = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} im Solospiel
race-rows = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
}
race-result = Ergebnis
race-see-board = Steine ansehen
race-see-missed = Verpasste Reihe ansehen
race-rematch = Revanche
race-rematch-waiting = Warten auf die anderen
race-rematch-asked = { $count ->
    [one] { $count } Person will eine Revanche.
   *[other] { $count } Personen wollen eine Revanche.
}
race-change-seats = Plätze ändern
race-new-game = Neues Spiel

race-lesson-step = Karte { $step } von { $steps }
race-lesson-1 = Die Karte zeigt 12, und 3+8+1 liegt zwischen zwei dunklen Feldern. Rufe „Kakuro!“ und ziehe über diese Steine.
race-lesson-1-done = Die Steine werden rot, jeder bringt einen Punkt. Die Summenkarte kommt auf den Pfeil am Anfang der Reihe.
race-lesson-2 = 2+8+5 ergibt 15, senkrecht durch einen roten Stein. Am Ende fehlt ein Feld: Rufe, ziehe und lege die angebotene Karte.
race-lesson-2-done = Die Rückseite jeder Karte ist ein Feld. Rote Steine zählen zur Summe, Punkte bringen aber nur neu umgedrehte.
race-lesson-3 = Bei 3+1+8 fehlt eins zur 13. Rufe, wähle „Wandel“ und mach aus der 1 eine 2. Ziehe dann über die Reihe.
race-lesson-3-done = Ein umgewandelter Stein behält seine neue Ziffer. Im Spiel bringt jede gespielte Karte 4 Sekunden mehr.
race-lesson-4 = Bei 6+5 fehlen drei zur 14. Rufe, wähle „Tausch“ und tippe auf die 6 und die 9 darüber. Ziehe dann über die Reihe.
race-lesson-4-done = Ein Tausch vertauscht zwei beliebige silberne Steine, egal wie weit sie auseinanderliegen.
race-lesson-5 = 7+7+4+9 ergibt 27, doch keine Ziffer darf doppelt sein. Ein Zwilling erlaubt ein Paar: Rufe und ziehe, dann wird er angeboten.
race-lesson-5-done = Das war deine letzte Karte. Reihen, die an einem vorhandenen Feld beginnen oder enden, sparen Karten.
race-lesson-6 = Ohne Karten ergibt hier nichts 35. Sag das mit „Passen“.
race-lesson-6-done = Eine Niete! Bei ungerader Summe ziehen alle eine Karte. Nach der dritten Niete gewinnt, wer die meisten Punkte hat.
race-lesson-there = Es gibt eine Reihe: Sieh dir die markierten Steine an.
race-lesson-again = Im Spiel müsstest du diese Runde aussetzen – { $fault }. Versuche es noch einmal.
race-lesson-play = Spiel starten

race-rules = Regeln
race-rule-1 = Eine Summenkarte wird aufgedeckt, und alle suchen gleichzeitig. Wer zuerst „Kakuro!“ ruft, darf Karten spielen und muss eine Reihe zeigen.
race-rule-2 = Eine Reihe läuft waagerecht oder senkrecht von einem Feld mit freiem Pfeil bis zum nächsten Feld oder zum Rand. Sie hat mindestens zwei Steine, wiederholt keine Ziffer und ergibt die Summe der Karte.
race-rule-3 = Die silbernen Steine der Reihe werden rot und bringen je einen Punkt. Rote Steine zählen in kreuzenden Reihen weiter mit.
race-rule-4 = Wer ruft, hat 6 Sekunden und 4 mehr pro gespielter Karte, höchstens 20. Wer eine falsche oder keine Reihe zeigt, bekommt die Karten zurück und setzt für diese Summe aus.
race-rule-5 = Sieht niemand eine Reihe, ist die Summe eine Niete; ist sie ungerade, ziehen alle eine Karte. Sobald die Hälfte gepasst hat, bleiben den anderen 30 Sekunden.
race-rule-6 = Die dritte Niete beendet das Spiel. Wer die meisten Punkte hat, gewinnt.
race-cards = Aktionskarten
race-cards-about = Karten wirken nur auf silberne Steine, und jede nur einmal.
race-field-about = Die Rückseite jeder Karte. Sie deckt einen Stein dauerhaft ab, sodass Reihen dort beginnen oder enden können.
race-swap-about = Vertauscht zwei beliebige silberne Steine.
race-change-about = Gibt einem Stein dauerhaft eine andere Ziffer.
race-twin-about = Erlaubt ein Paar gleicher Ziffern, nur in dieser Reihe.
race-tips = Strategien
race-tip-1 = Erst suchen, dann rufen. Die Zeit reicht, um eine Reihe zu zeigen, nicht um eine zu finden.
race-tip-2 = Suche zuerst an den Rändern und neben Feldern: Solche Reihen kosten eine Karte oder keine.
race-tip-3 = Die Karten werden eher knapp als die Steine. Eine lange Reihe für eine Karte ist besser als eine kurze für zwei.
race-tip-4 = Zähle bei großen Summen, was fehlt: 1 bis 9 ergeben 45, also ergeben acht verschiedene Steine 38, wenn die 7 fehlt.
race-questions = Häufige Fragen
race-question-1 = Kann ich ohne Ziehen spielen?
race-answer-1 = Ja. Tippe nach dem Rufen auf ein Ende der Reihe, dann auf das andere. Auf der Tastatur ruft K, die Pfeile bewegen, und Enter markiert beide Enden. Brauchst du mehr Zeit, wähle eine langsame Uhr oder keine.
race-question-2 = Welche Karte wird für ein Feld verbraucht?
race-answer-2 = Die Art, von der du am meisten hast. Soll es zuerst eine andere sein, tippe sie vor dem Rufen auf deiner Hand an.
race-question-3 = Und wenn meine Verbindung abreißt?
race-answer-3 = Du kommst auf denselben Platz zurück, auch nach dem Neuladen. Nach 15 Sekunden Abwesenheit passt du automatisch, damit die anderen weiterspielen können.
race-question-4 = Schummeln die Bots?
race-answer-4 = Nein. Sie sehen die Steine und ihre eigenen Karten, nie deine oder den Stapel, und sie brauchen wie Menschen Zeit zum Suchen.
race-question-5 = Sind das die Regeln des Brettspiels?
race-answer-5 = Das Spiel folgt „Kakuro – Das Spiel“ von 2007. Die Uhren, die Mischung der Steine und Karten und einige Details der Wertung sind unsere Hausregeln.
race-question-6 = Und wenn jemand alle warten lässt?
race-answer-6 = Drücke „Nicht warten“ oder W. Die Person bekommt 30 Sekunden und gilt dann als abwesend, bis sie zurück ist. Suchen nur noch Bots, springt das Spiel vor.
