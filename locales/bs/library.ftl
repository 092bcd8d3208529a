name-unknown = „{ $name }“ nije { $known }
