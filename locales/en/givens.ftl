error-givens-size = the givens must be a grid of { $rows } rows and { $cols } columns, like the board
error-kakuro-given = the given { $given } at { $place } must be a digit from 1 to 9 in a white cell
