name-unknown = «{ $name }» no es { $known }
