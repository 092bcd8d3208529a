ending-solved = Alles ist an seinem Platz, und nichts wurde geraten.
ending-stuck = Von hier führt keine unserer Techniken weiter.
ending-undecided = Die Zeit lief ab, bevor unsere Techniken fertig waren.
ending-multiple = Mehr lässt sich nicht beweisen: Dieses Rätsel hat mehrere Lösungen.
walkthrough = Schritt für Schritt
walkthrough-end = Ende
step-of = Schritt { $step } von { $steps }
step-first = Erster Schritt
step-back = Voriger Schritt
step-next = Nächster Schritt
step-last = Zum Ende
step-play = Schritte abspielen
step-pause = Pause

advice-swept = { $count ->
    [one] Wähle eine Ziffer, um sie in diesem Feld zu notieren.
   *[other] Wähle eine Ziffer, um sie in diesen { $count } Feldern zu notieren.
}
advice-digit-first = Wähle eine Taste, dann die Felder dafür.
advice-holding = Tippe auf ein Feld, um die { $digit } einzutragen.
advice-holding-note = Tippe oder ziehe über Felder, um die { $digit } zu notieren.
advice-holding-eraser = Tippe auf ein Feld, um es zu leeren.
said-singles = Eingetragene Ziffern: { $count }.

checkpoint = Merkpunkt
checkpoint-return = Verwerfen
checkpoint-keep = Behalten
said-checkpoint = Merkpunkt gesetzt. Was du jetzt probierst, zählt nur, wenn du es behältst.
said-returned = Wieder am Merkpunkt. „Vor“ stellt deinen Versuch wieder her.
said-kept = Dein Versuch bleibt stehen.

advice-pencil = Ziehe von Feld zu Feld zum Verbinden, entlang einer Linie für eine Grenze. Erneutes Ziehen radiert.
pencil-neighbour = Wähle nun ein Nachbarfeld. Das Paar wechselt von verbunden über getrennt zu offen.
said-pencil-off = Stift aus.
said-joined = Verbunden.
said-border = Grenze gezogen.
cell-joined = verbunden mit dem { cell-side }
cell-apart = Grenze zum { cell-side }

share-progress = So weit bin ich gekommen: { $game }
progress-replaced = Das ist der geteilte Stand. „Zurück“ stellt deinen wieder her.
progress-damaged = Der Spielstand in diesem Link ist unvollständig oder beschädigt. Darum wurde nur das Rätsel geöffnet.
