//! The picture reader and the PDF renderer, for `web/host/reader-worker.js`. Each is a module of its own, so that it
//! loads on demand.

use wasm_bindgen::prelude::wasm_bindgen;

/// `corners` is empty, or has x and y of four.
#[cfg(any(feature = "app", not(feature = "pdf-reader")))]
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(width: u32, height: u32, rgba: &[u8], corners: &[f32], is_document: bool) -> String {
    crate::scan::read_for_app(width, height, rgba, corners.try_into().ok(), is_document)
}

#[cfg(feature = "pdf-reader")]
#[wasm_bindgen(js_name = drawPages)]
pub fn draw_pages(pdf: Vec<u8>, first: usize, count: usize, side: u16) -> Vec<u8> {
    crate::scan::draw_for_app(pdf, first, count, side)
}
