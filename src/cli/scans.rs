//! Pictures and PDFs as a command's input.

use std::{
    env, fs,
    io::{self, Read},
    iter,
    path::Path,
};

use super::files::unwritable;
use crate::{
    basics::{Budget, Error, Kind, message},
    scan::{self, Pages, Scan},
};

#[derive(clap::Args)]
pub(super) struct Pictures {
    /// The pages of a PDF to read, as in 3, 2-5, 7- or 1,4-6 [default: all]
    #[arg(long)]
    pages: Option<Pages>,
}

impl Pictures {
    /// The puzzles in a file for which `scan::is_picture` holds. Those of another kind than `kind` are passed over,
    /// unless there are no others.
    pub fn scans<'a>(
        &'a self,
        input: impl Read + 'a,
        kind: Option<Kind>,
    ) -> Box<dyn Iterator<Item = Result<Scan, Error>> + 'a> {
        let bytes = match contents(input) {
            Ok(bytes) => bytes,
            Err(error) => return Box::new(iter::once(Err(error))),
        };
        let mut scans = Scan::read_all(bytes, &self.pages.clone().unwrap_or_default(), Budget::unlimited());
        let mut is_answered = false;
        Box::new(iter::from_fn(move || {
            let mut refusal = None;
            let wanted = scans.find(|scan| {
                let kinds = scan.as_ref().ok().map(|scan| scan.puzzle.kind()).zip(kind);
                refusal =
                    kinds.filter(|(found, kind)| found != kind).map(|(found, kind)| Error::other_kind(found, kind));
                refusal.is_none()
            });
            let refusal = refusal.filter(|_| !is_answered);
            is_answered = true;
            wanted.or(refusal.map(Err))
        }))
    }
}

fn contents(input: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = input.take(scan::MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| message!("read-failed", cause = error.to_string()))?;
    if let Some(folder) = env::var_os("QUADRILLE_SCAN_STAGES") {
        let (folder, (images, text)) = (Path::new(&folder), scan::stages(&bytes)?);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join("cells.txt"), text));
        let save = |(stage, image): &(String, image::RgbImage)| {
            image.save(folder.join(format!("{stage}.png"))).map_err(io::Error::other)
        };
        written
            .and_then(|()| images.iter().try_for_each(save))
            .map_err(|error| unwritable(&folder.to_string_lossy(), &error))?;
    }
    Ok(bytes)
}

/// The child process in which the server draws the PDF on standard input. The arguments are `scan::draw_for_app`'s.
#[cfg(feature = "server")]
#[derive(clap::Args)]
pub(super) struct DrawPages {
    first: usize,
    count: usize,
    side: u16,
}

#[cfg(feature = "server")]
impl DrawPages {
    pub fn run(&self) -> std::process::ExitCode {
        // The limit on time ends a child whose server was killed. Where a limit cannot be set, a lower one is in force.
        #[cfg(unix)]
        for (resource, most) in [(rlimit::Resource::DATA, 1 << 30), (rlimit::Resource::CPU, 30)] {
            let _ = resource.set(most, most);
        }
        let mut pdf = Vec::new();
        let drawn =
            io::stdin().read_to_end(&mut pdf).map(|_| scan::draw_for_app(pdf, self.first, self.count, self.side));
        u8::from(drawn.and_then(|drawn| io::Write::write_all(&mut io::stdout(), &drawn)).is_err()).into()
    }
}
