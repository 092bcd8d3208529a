//! Kakuro Race, the table game.
