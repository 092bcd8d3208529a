generate-kakuro-size = um novo { $grade ->
    [hard] Kakuro difícil
   *[other] Kakuro
} vai de { $least }×{ $least } a { $most }×{ $most }, contando com a margem das somas; não pode ser { $cols }×{ $rows }
