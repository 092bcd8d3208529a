//! The starter: a build of the core for a first visit, with only what plain play needs.

/// Ends the starter, at which the site carries on in the whole core. The compiler leaves out all that only such calls
/// lead to, data included. In every other build it does nothing.
#[inline(always)]
pub(crate) fn needs_whole_core() {
    if cfg!(all(feature = "starter", target_family = "wasm")) {
        std::process::abort();
    }
}
