//! Draws the pages of a PDF.

use std::sync::Arc;

use hayro::{
    PixmapSettings, RenderCache, RenderSettings,
    hayro_interpret::InterpreterSettings,
    hayro_syntax::{LoadPdfError, Pdf},
    vello_cpu::{Pixmap, color::palette::css::WHITE},
};

use super::MOST_BYTES;
use crate::basics::{Error, message};

const MOST_PAGES: usize = 2000;
/// In pixels. On A4, type of 5 points is then large enough to read.
pub(super) const PAGE_SIDE: u16 = 2200;

/// An open PDF keeps whatever it has decoded, so it is opened anew for each page of a long run.
pub(super) struct Document(Pdf);

impl Document {
    pub fn open(bytes: &Arc<Vec<u8>>) -> Result<Self, Error> {
        if bytes.len() > MOST_BYTES {
            return Err(message!("scan-pdf-too-many-bytes", most = MOST_BYTES / 1_000_000).into());
        }
        match Pdf::new(Arc::clone(bytes)) {
            Ok(pdf) if pdf.pages().len() > MOST_PAGES => Err(message!("scan-pdf-too-many-pages", most = MOST_PAGES)),
            Ok(pdf) if !pdf.pages().is_empty() => Ok(Self(pdf)),
            Err(LoadPdfError::Decryption(_)) => Err(message!("scan-pdf-locked")),
            _ => Err(message!("scan-pdf-damaged")),
        }
        .map_err(Error::from)
    }

    /// The pages that may have puzzles, counted from 1. Our own books mark those that have only rules or answers.
    pub fn puzzle_pages(&self) -> Vec<usize> {
        let pages = (1..).zip(self.0.pages().iter());
        pages
            .filter(|(_, page)| page.raw().get::<i32>(b"QuadrillePuzzles") != Some(0))
            .map(|(number, _)| number)
            .collect()
    }

    pub fn page_count(&self) -> usize {
        self.0.pages().len()
    }

    /// A page, counted from 1, on white. Its longer side has `side` pixels.
    pub fn draw(&self, number: usize, side: u16) -> Option<Pixmap> {
        let page = self.0.pages().get(number.checked_sub(1)?)?;
        let (width, height) = page.render_dimensions();
        let scale = f32::from(side) / width.max(height);
        let pixels = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        (width.min(height) * scale >= 1.0).then(|| {
            hayro::render(
                page,
                &RenderCache::new(),
                &InterpreterSettings::default(),
                &RenderSettings::default(),
                &pixels,
            )
        })
    }
}

/// Draws some pages for the app. The answer is a line of JSON, `{"error"}` or `{"pages"}` with the numbers of the pages
/// that may have puzzles; and then a PNG of `count` of those, from the one at index `first`, in equal bands.
#[cfg(any(feature = "server", feature = "wasm"))]
pub(crate) fn draw_for_app(bytes: Vec<u8>, first: usize, count: usize, side: u16) -> Vec<u8> {
    let document = match Document::open(&Arc::new(bytes)) {
        Ok(document) => document,
        Err(error) => return format!("{}\n", serde_json::json!({ "error": error })).into_bytes(),
    };
    let (pages, side) = (document.puzzle_pages(), side.clamp(1, PAGE_SIDE));
    // All the bands together have no more pixels than one page at its largest.
    let wanted = pages.iter().skip(first).take(count.min(usize::from(PAGE_SIDE / side).pow(2)));
    let drawn: Vec<Pixmap> =
        wanted.map(|&page| document.draw(page, side).unwrap_or_else(|| Pixmap::new(1, 1))).collect();
    let [width, height] =
        [Pixmap::width, Pixmap::height].map(|of| usize::from(drawn.iter().map(of).max().unwrap_or(1)));
    let mut rgba = vec![u8::MAX; 4 * width * height * drawn.len().max(1)];
    for (band, page) in rgba.chunks_mut(4 * width * height).zip(&drawn) {
        let rows = page.data_as_u8_slice().chunks(4 * usize::from(page.width()));
        band.chunks_mut(4 * width).zip(rows).for_each(|(into, row)| into[..row.len()].copy_from_slice(row));
    }
    let mut answer = format!("{}\n", serde_json::json!({ "pages": pages })).into_bytes();
    let mut encoder = png::Encoder::new(&mut answer, width as u32, (rgba.len() / 4 / width) as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgba)).expect("memory takes any picture");
    answer
}
