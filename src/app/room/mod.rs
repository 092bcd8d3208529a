//! What the screens of every kind of room share.
