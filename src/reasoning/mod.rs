//! What the three reasoners share.
