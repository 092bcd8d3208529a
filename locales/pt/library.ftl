name-unknown = “{ $name }” não é { $known }
