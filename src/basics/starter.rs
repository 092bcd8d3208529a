//! The starter: a build of the core for a first visit, with only what plain play needs.

const IS_STARTER: bool = cfg!(all(feature = "starter", target_family = "wasm"));

/// Ends the starter, at which the site carries on in the whole core. The compiler leaves out all that only such calls
/// lead to, data included. In every other build it does nothing.
#[inline(always)]
pub(crate) fn needs_whole_core() {
    if IS_STARTER {
        std::process::abort();
    }
}

/// An `Option` that only the whole core ever fills. The starter knows it to be empty, and so lacks the code for `T`.
pub(crate) struct WholeCoreOnly<T>(pub Option<T>);

impl<T> WholeCoreOnly<T> {
    #[inline(always)]
    pub fn get(&self) -> Option<&T> {
        self.0.as_ref().filter(|_| !IS_STARTER)
    }

    #[inline(always)]
    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.0.as_mut().filter(|_| !IS_STARTER)
    }
}
