//! From the pixels of one cell to what the networks make of them.
//!
//! The trainer compiles this folder too, so that the networks learn from the very crops that they will be shown.
//! Nothing here may import from the rest of the crate.

pub(crate) mod net;
pub(crate) mod plane;
pub(crate) mod regions;
pub(crate) mod tile;
pub(crate) mod words;
