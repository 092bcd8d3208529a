//! What print-on-demand services ask of a paperback, in points. The figures are those of Amazon's KDP.

use std::ops::RangeInclusive;

use super::paper::INCH;

/// Seven points, and a little for programs that round down. This one holds in every book.
pub(super) const SMALLEST_TYPE: f32 = 7.05;
pub(super) const THINNEST_LINE: f32 = 0.75;
pub(super) const MARGIN: f32 = 0.5 * INCH;
pub(super) const PAGES: RangeInclusive<usize> = 24..=828;

pub(super) const BLEED: f32 = 0.125 * INCH;
/// On white paper.
pub(super) const SPINE_PER_PAGE: f32 = 0.002252 * INCH;
/// How far text stays from each fold of the spine.
pub(super) const SPINE_MARGIN: f32 = 0.0625 * INCH;
/// The width and height of the barcode, and how far it lies from the spine and the foot of the back.
pub(super) const BARCODE: (f32, f32) = (2.0 * INCH, 1.2 * INCH);
pub(super) const BARCODE_MARGIN: f32 = 0.25 * INCH;

/// The least that the margin and the gutter come to at the spine. A thicker book opens less flat.
pub(super) fn inner_margin(pages: usize) -> f32 {
    INCH * match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    }
}
