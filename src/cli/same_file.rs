//! Whether a file to be written is one that is being read.

use std::{fs, path::Path};

use super::input::Inputs;

impl Inputs {
    /// Under any of its names, and on Unix also as standard input.
    pub fn reads(&self, path: &Path) -> bool {
        let standard_input = self.inputs.is_empty().then_some(Path::new("/dev/stdin"));
        let named = self
            .inputs
            .iter()
            .map(|name| Path::new(if name == "-" { "/dev/stdin".as_ref() } else { name.as_os_str() }));
        identity(path)
            .is_some_and(|written| named.chain(standard_input).any(|input| identity(input).as_ref() == Some(&written)))
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<impl PartialEq + use<>> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<impl PartialEq + use<>> {
    fs::canonicalize(path).ok()
}
