generate-kakuro-size = een nieuwe { $grade ->
    [hard] moeilijke Kakuro
   *[other] Kakuro
} is { $least }×{ $least } tot en met { $most }×{ $most }, de rand met sommen meegeteld, niet { $cols }×{ $rows }
