//! The app, driven through its JSON as the shell drives it.
