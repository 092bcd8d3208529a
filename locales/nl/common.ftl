cell-short = r{ $row }k{ $col }
cell-long = rij { $row }, kolom { $col }
list-and = { $others } en { $last }
list-or = { $others } of { $last }
