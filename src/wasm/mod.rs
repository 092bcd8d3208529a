//! The WebAssembly host. The static site's workers call it, and work is cancelled by ending its worker.

#[cfg(feature = "app")]
mod core;
#[cfg(feature = "scan")]
mod reader;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(text: &str);
}

/// A panic would otherwise show only as "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}
