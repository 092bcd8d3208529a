//! Violations and the win.
