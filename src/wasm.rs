//! The WebAssembly host. With the `app` feature it is the core of the static site; with `pdf`, its printer.
//! The workers in `web/host/` call it, and cancel work by ending the worker.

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

#[cfg(feature = "app")]
mod playing {
    use super::wasm_bindgen;
    use crate::app::{self, App, JobOrder};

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
}

/// The PDF of an order, or the reason in this language.
#[cfg(feature = "pdf")]
#[wasm_bindgen]
pub fn fulfil(order: &str, language: &str) -> Result<Vec<u8>, String> {
    let language = crate::text::Language::from_tag(language).unwrap_or_default();
    crate::print::fulfil(order, &|| false).map_err(|error| error.sentence(language))
}
