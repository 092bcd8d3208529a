cell-short = l{ $row }c{ $col }
cell-long = ligne { $row }, colonne { $col }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
