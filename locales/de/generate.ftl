generate-cancelled = das Erzeugen wurde abgebrochen
generate-no-such-level = es gibt kein Level { $level }; die Level reichen von 1 bis { $last }
generate-futoshiki-grade = Futoshiki hat keine Stufen; wähle stattdessen die Zahl der Zeichen und Vorgaben
generate-foreign-field = { $field ->
    [signs] Zeichen
    [givens] Vorgaben
    [shapes] Formen
    [numberless] „?“-Anker
    [symmetric] symmetrische Anker
    [large] große Gebiete
    [layout] Muster zum Füllen
   *[blocks] Sperrfelder
} gehören zu { $owner }, nicht zu { $kind }
generate-too-many-signs = ein { $side }×{ $side }-Futoshiki hat Platz für { $most } Zeichen, nicht für { $count }
generate-too-many-givens = ein { $side }×{ $side }-Futoshiki erlaubt höchstens { $most } Vorgaben, nicht { $count }
generate-clues-never-enough = mit so wenigen Zeichen und Vorgaben hat ein { $side }×{ $side }-Futoshiki immer mehrere Lösungen; wähle mehr
generate-too-few-clues = mit so wenigen Zeichen und Vorgaben wurde kein { $side }×{ $side }-Futoshiki gefunden, das ohne Raten auskommt; wähle mehr
generate-shikaku-size = { $grade ->
    [hard] ein neues schweres Shikaku
    [expert] ein neues Experten-Shikaku
   *[other] ein neues Shikaku
} misst { $least }×{ $least } bis { $most }×{ $most }, nicht { $cols }×{ $rows }
generate-too-many-blocks = höchstens das halbe Gitter darf aus Sperrfeldern bestehen: hier { $most }, nicht { $count }
generate-too-many-numberless = ein Gebiet hat mindestens zwei Felder, also ist Platz für { $most } „?“-Anker, nicht für { $count }
generate-shikaku-not-found = mit so vielen „?“-Ankern und Sperrfeldern wurde kein { $cols }×{ $rows }-Shikaku der Stufe { $grade ->
    [easy] „Leicht“
    [medium] „Mittel“
    [expert] „Experte“
   *[hard] „Schwer“
} gefunden; wähle weniger, ein größeres Gitter oder eine andere Stufe
generate-kakuro-size = ein neues { $grade ->
    [hard] schweres Kakuro
    [expert] Experten-Kakuro
   *[other] Kakuro
} misst samt Summenrand { $least }×{ $least } bis { $most }×{ $most }, nicht { $cols }×{ $rows }
generate-patches-not-found = mit all diesen Optionen wurde kein { $cols }×{ $rows }-Shikaku der Stufe { $grade ->
    [easy] „Leicht“
    [medium] „Mittel“
    [expert] „Experte“
   *[hard] „Schwer“
} gefunden; lass eine weg, oder wähle eine andere Größe oder Stufe
generate-no-such-technique = { $kind } hat keine Technik „{ $technique }“; wähle { $known }
generate-needs-grade = ein Rätsel, das „{ $technique }“ erfordert, ist { $grade ->
    [easy] leicht
    [medium] mittelschwer
   *[hard] schwer
}; lass die Stufe weg
generate-never-needed = kein Rätsel dieser Art erfordert „{ $technique }“, weil „{ $other }“ immer dasselbe leistet; wähle stattdessen diese Technik
generate-needs-size = nur ein Gitter ab { $least }×{ $least } kann „{ $technique }“ erfordern
generate-needs-not-found = es wurde kein { $cols }×{ $rows }-Rätsel gefunden, das „{ $technique }“ erfordert; versuche eine andere Größe oder weniger andere Optionen
generate-too-few-squares = ein { $side }×{ $side }-Futoshiki hat nur { $most } verschiedene Lösungen, nicht { $count }; wähle weniger oder ein größeres Gitter
generate-too-few-answers = nach { $found } gab es für diese Art von Gitter keine neue Lösung mehr; wähle weniger oder ein größeres Gitter
generate-too-few-puzzles = nach { $found } wurde kein neues Rätsel dieser Art mehr gefunden; wähle weniger oder ein größeres Gitter
generate-kakuro-not-found = es wurde kein { $cols }×{ $rows }-Kakuro dieser Stufe gefunden; versuche eine andere Größe oder einen anderen Startwert
size-unreadable = eine Größe ist eine Seitenlänge wie 7 oder Spalten x Zeilen wie 10x12
generate-layout-too-large = ein Muster zum Füllen misst samt Summenrand höchstens { $most }×{ $most }, nicht { $cols }×{ $rows }
generate-layout-other-size = das Muster misst { $cols }×{ $rows } und hat damit nicht die gewünschte Größe
generate-layout-not-filled = { $grade ->
    [any] es wurden keine Summen gefunden, mit denen dieses Muster genau eine Lösung hat; unterteile seine großen weißen Bereiche mit schwarzen Feldern
   *[other] es wurden keine Summen gefunden, mit denen dieses Muster diese Stufe hat; wähle eine andere Stufe oder ändere das Muster
}
generate-layout-unread = das Muster ist nicht lesbar: { $cause }
generate-layout-mark = ein Muster hat „#“ für schwarz und „.“ für weiß, nicht „{ $mark }“
generate-layout-ragged = diese Zeile hat die Länge { $count }, die erste aber { $first }
generate-no-time-zone = die Zeitzone dieses Computers wurde nicht gefunden, darum gilt das heutige Datum in UTC; gib den Tag mit --date an
