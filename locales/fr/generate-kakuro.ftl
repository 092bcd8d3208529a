generate-kakuro-size = un nouveau { $grade ->
    [hard] Kakuro difficile
   *[other] Kakuro
} va de { $least }×{ $least } à { $most }×{ $most }, bordure des sommes comprise, et non { $cols }×{ $rows }
