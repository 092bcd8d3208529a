generate-kakuro-size = a new { $grade ->
    [hard] hard Kakuro
   *[other] Kakuro
} is { $least }×{ $least } to { $most }×{ $most }, counting the clue border, not { $cols }×{ $rows }
