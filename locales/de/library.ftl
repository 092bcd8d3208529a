name-unknown = „{ $name }“ ist nicht { $known }
