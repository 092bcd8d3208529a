//! Pictures as a command's input.

use std::{
    env, fs,
    io::{self, Read},
    iter,
    path::PathBuf,
};

use crate::{
    basics::{Error, Kind, message},
    formats::Record,
    scan::{self, Scan},
};

#[derive(clap::Args)]
pub(super) struct Pictures {}

impl Pictures {
    /// The puzzles in a file for which `scan::is_picture` holds.
    pub fn records<'a>(
        &'a self,
        input: impl Read + 'a,
        name: &str,
        kind: Option<Kind>,
    ) -> Box<dyn Iterator<Item = Result<Record, Error>> + 'a> {
        Box::new(iter::once(read_picture(input, name, kind)))
    }
}

fn read_picture(input: impl Read, name: &str, kind: Option<Kind>) -> Result<Record, Error> {
    let unreadable =
        |error: io::Error| Error::from(message!("cli-open-failed", name = name, cause = error.to_string()));
    let mut bytes = Vec::new();
    input.take(scan::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if let Some(folder) = env::var_os("QUADRILLE_SCAN_STAGES").map(PathBuf::from) {
        let (images, text) = scan::stages(&bytes)?;
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join("cells.txt"), text));
        let save = |(stage, image): &(String, image::RgbImage)| {
            image.save(folder.join(format!("{stage}.png"))).map_err(io::Error::other)
        };
        written.and_then(|()| images.iter().try_for_each(save)).map_err(|error| {
            Error::from(message!("cli-open-failed", name = folder.display().to_string(), cause = error.to_string()))
        })?;
    }
    let Scan { puzzle, progress, doubts, .. } = Scan::from_bytes(&bytes)?;
    match kind.filter(|&kind| kind != puzzle.kind()) {
        Some(kind) => Err(Error::other_kind(puzzle.kind(), kind)),
        None => Ok(Record { progress, doubts, ..puzzle.into() }),
    }
}

#[derive(clap::Args)]
pub(super) struct DrawPages {}

impl DrawPages {
    pub fn run(&self) -> std::process::ExitCode {
        std::process::ExitCode::FAILURE
    }
}
