//! The picture reader, for `web/host/reader-worker.js`. It is a module of its own, so that it loads on demand.

use wasm_bindgen::prelude::wasm_bindgen;

/// `corners` is empty, or has x and y of four.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(width: u32, height: u32, rgba: &[u8], corners: &[f32]) -> String {
    crate::scan::read_for_app(width, height, rgba, corners.try_into().ok())
}
