//! Puzzle books as PDF.
