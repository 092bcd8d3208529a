//! Explanations, hints and grades.
