generate-kakuro-size = novi { $grade ->
    [hard] teški Kakuro
   *[other] Kakuro
} može biti od { $least }×{ $least } do { $most }×{ $most }, računajući rub sa zbirovima, a ne { $cols }×{ $rows }
