name-unknown = 「{ $name }」は使えません。使える名前：{ $known }
