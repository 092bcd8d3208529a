//! New boards.
