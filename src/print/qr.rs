//! A link as a QR code.

use qrcode::{
    Color, EcLevel, bits,
    canvas::{Canvas, MaskPattern},
    ec,
};

#[derive(Clone)]
pub(super) struct Qr {
    pub link: String,
    side: usize,
    modules: Vec<Color>,
}

impl Qr {
    /// None if the link is too long for any QR code. The lowest error correction gives the largest modules.
    pub fn new(link: String) -> Option<Self> {
        let bits = bits::encode_auto(link.as_bytes(), EcLevel::L).ok()?;
        let version = bits.version();
        let (data, correction) = ec::construct_codewords(&bits.into_bytes(), version, EcLevel::L).ok()?;
        let mut canvas = Canvas::new(version, EcLevel::L);
        canvas.draw_all_functional_patterns();
        canvas.draw_data(&data, &correction);
        // Scoring all eight masks would take longer than the rest of the book, and a link's bits are mixed already.
        canvas.apply_mask(MaskPattern::DiagonalLines);
        Some(Self { link, side: version.width() as usize, modules: canvas.into_colors() })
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
