name-unknown = « { $name } » n’est pas { $known }
