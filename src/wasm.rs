//! The WebAssembly host: the core of the static site. `web/host/core-worker.js` calls it, and work is cancelled by
//! ending that worker.

#![cfg(feature = "app")]

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    app::{self, App, JobOrder},
    text::Language,
};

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

#[wasm_bindgen(js_name = supplyLanguage)]
pub fn supply_language(code: &str, source: String) {
    if let Some(language) = Language::from_tag(code) {
        language.supply(source);
    }
}

#[wasm_bindgen]
pub struct Core(App);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(App::new())
    }

    /// The frame; then, unless the running job is to go on, the next job or "" for none.
    pub fn handle(&mut self, event: &str) -> Vec<String> {
        let reply = self.0.handle(event);
        match reply.job {
            JobOrder::Keep => vec![reply.frame],
            JobOrder::Cancel => vec![reply.frame, String::new()],
            JobOrder::Start(job) => vec![reply.frame, job],
        }
    }
}

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> String {
    app::run_job(job, &|| false)
}

/// The PDF of an order, or the reason in this language. Without `pdf` it keeps the exports the same, and no more.
#[wasm_bindgen]
pub fn fulfil(order: &str, language: &str) -> Result<Vec<u8>, String> {
    #[cfg(feature = "pdf")]
    return crate::print::fulfil(order, &|| false)
        .map_err(|error| error.sentence(Language::from_tag(language).unwrap_or_default()));
    #[cfg(not(feature = "pdf"))]
    Err(format!("this build cannot print {order} in {language}"))
}
