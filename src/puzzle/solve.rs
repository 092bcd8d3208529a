//! Solving exactly.
