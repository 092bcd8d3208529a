error-givens-size = os dígitos dados devem formar uma grade de { $rows } linhas e { $cols } colunas, como o tabuleiro
error-kakuro-given = o { $given } dado ({ $place }) deve ser um dígito de 1 a 9 em uma casa branca
