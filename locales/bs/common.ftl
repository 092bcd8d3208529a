cell-short = r{ $row }k{ $col }
cell-long = red { $row }, kolona { $col }
list-and = { $others } i { $last }
list-or = { $others } ili { $last }
