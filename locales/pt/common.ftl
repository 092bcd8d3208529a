cell-short = l{ $row }c{ $col }
cell-long = linha { $row }, coluna { $col }
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
