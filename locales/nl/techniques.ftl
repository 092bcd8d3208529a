## The pages of the techniques

practice-list = Technieken
practice-list-about = Bij elke hoort een uitgewerkt voorbeeld, en borden om mee te oefenen.
practice-example = Voorbeeld: { $technique }
practice-start = Oefenen
practice-none = er is geen bord gevonden voor deze techniek; probeer het opnieuw
