//! Human techniques, simplest first.
