# Errors that only a program meets.

name-unknown = “{ $name }” is not { $known }
