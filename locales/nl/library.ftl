name-unknown = “{ $name }” is niet { $known }
