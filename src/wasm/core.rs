//! The app's core, for `web/host/core-worker.js`.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    app::{self, App, JobOrder},
    basics::SEARCH_TIME,
    text::Language,
};

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[cfg(feature = "pdf")]
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);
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
    let deadline = now() + SEARCH_TIME.as_millis() as f64;
    app::run_job(job, &|| now() >= deadline)
}

/// The PDF of an order, or the reason in this language. News is posted as it comes.
#[cfg(feature = "pdf")]
#[wasm_bindgen]
pub fn fulfil(order: &str, language: &str) -> Result<Vec<u8>, String> {
    let language = Language::from_tag(language).unwrap_or_default();
    crate::print::fulfil(order, &|| false, &|news| post_message(&news.to_string()))
        .map_err(|error| error.sentence(language))
}
