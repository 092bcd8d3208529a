//! New puzzles, levels and dailies.
