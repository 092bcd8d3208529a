//! One drawing of a board, for screen, SVG and PDF.
