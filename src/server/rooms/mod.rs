//! Rooms for the table game.
