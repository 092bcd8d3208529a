//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

pub(super) struct Qr {
    pub link: String,
    side: usize,
    modules: Vec<Color>,
}

impl Qr {
    /// None if the link is too long for any QR code. The lowest error correction gives the largest modules.
    pub fn new(link: String) -> Option<Self> {
        let code = QrCode::with_error_correction_level(&link, EcLevel::L).ok()?;
        Some(Self { link, side: code.width(), modules: code.into_colors() })
    }

    /// In modules, without the quiet zone.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The row, first column and length of each stretch of dark modules.
    pub fn dark_runs(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        self.modules.chunks(self.side).enumerate().flat_map(|(row, modules)| {
            let runs = modules.chunk_by(|a, b| a == b).scan(0, |end, run| {
                *end += run.len();
                Some((*end - run.len(), run))
            });
            runs.filter(|(_, run)| run[0] == Color::Dark).map(move |(start, run)| (row, start, run.len()))
        })
    }
}
