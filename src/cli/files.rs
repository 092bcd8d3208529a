//! Writing files without losing any.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use super::{input::Inputs, output::Stop};
use crate::basics::{Error, Message, message};

/// No larger file is read to see whether it is one of ours.
const MOST_COMPARED: u64 = 256 << 20;

#[derive(clap::Args)]
pub(super) struct Force {
    /// Write over files that are already there, though never over an input
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Finds out early whether a file can be written here; `-` is standard output.
    ///
    /// Without `--force`, a file is replaced only if it is empty or its contents are `replaceable`.
    pub fn destination(
        &self,
        path: &Path,
        inputs: Option<&Inputs>,
        replaceable: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Destination, Error> {
        let name = path.to_string_lossy().into_owned();
        let failed = |error| Error::from(unwritable(&name, &error));
        let place = match fs::metadata(path) {
            _ if name == "-" => Place::StandardOutput,
            Ok(found) if found.is_dir() => return Err(failed(io::ErrorKind::IsADirectory.into())),
            Ok(found) if !found.is_file() => Place::Special(path.to_owned()),
            Ok(_) if inputs.is_some_and(|inputs| inputs.reads(path)) => {
                return Err(message!("file-is-input", name = name).into());
            }
            Ok(_) if !self.force && !start_of(path).is_ok_and(|old| old.is_empty() || replaceable(&old)) => {
                return Err(message!("file-exists", name = name).into());
            }
            // Through a symbolic link, it is the file that is replaced and not the link.
            Ok(_) => Place::Replaced(fs::canonicalize(path).map_err(failed)?),
            Err(_) => Place::New(std::path::absolute(path).map_err(failed)?),
        };
        if let Place::New(path) | Place::Replaced(path) = &place {
            draft_beside(path).map_err(failed)?;
        }
        Ok(Destination { name, place })
    }
}

pub(super) struct Destination {
    name: String,
    place: Place,
}

enum Place {
    StandardOutput,
    /// A pipe or a device, which cannot be replaced.
    Special(PathBuf),
    New(PathBuf),
    Replaced(PathBuf),
}

impl Destination {
    /// A file is written whole or not at all.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Stop> {
        let written = match &self.place {
            Place::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Place::Special(path) => fs::write(path, bytes),
            Place::New(path) => File::create_new(path)
                .and_then(|mut file| file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))),
            Place::Replaced(path) => replace(path, bytes),
        };
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::Closed,
            _ => unwritable(&self.name, &error).into(),
        })
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

/// A temporary file that vanishes unless it is persisted.
fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().prefix(".quadrille-").tempfile_in(path.parent().unwrap_or(path))
}

fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_COMPARED).read_to_end(&mut bytes).map(|_| bytes)
}

pub(super) fn unwritable(name: &str, error: &io::Error) -> Message {
    // What follows the system's words is an error number, and the name of a temporary file.
    message!("file-unwritable", name = name, cause = error.to_string().split(" (os error").next().unwrap_or_default())
}

impl Inputs {
    /// Whether the file is one of them, under any of its names, and on Unix also as standard input.
    pub fn reads(&self, path: &Path) -> bool {
        let mut named =
            self.inputs.iter().map(|name| if name == "-" { "/dev/stdin".as_ref() } else { Path::new(name) });
        identity(path).is_some_and(|written| named.any(|input| identity(input).as_ref() == Some(&written)))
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
