//! The ladder and the dailies.
