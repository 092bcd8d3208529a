//! Two pages of the book and its page count, shown before it is made.

use maud::{Markup, PreEscaped, html};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        context::Context,
        job::{Cancelled, Job},
    },
    basics::Error,
};

/// Sets the book of this order.
#[derive(Serialize, Deserialize)]
pub(super) struct MakePreview(pub String);

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Preview {
    pub pages: usize,
    /// As SVG.
    spread: Vec<String>,
    warnings: Vec<String>,
}

impl Job for MakePreview {
    type Output = Preview;

    #[cfg(feature = "pdf")]
    fn run(self, cancelled: Cancelled) -> Result<Preview, Error> {
        let (pages, spread, warnings) = crate::print::preview(&self.0, cancelled)?;
        Ok(Preview { pages, spread, warnings })
    }

    #[cfg(not(feature = "pdf"))]
    fn run(self, _: Cancelled) -> Result<Preview, Error> {
        Ok(Preview::default())
    }
}

impl Preview {
    /// `is_sample` if the book will have other puzzles than these.
    pub fn view(&self, is_sample: bool, cx: &Context) -> Markup {
        html! {
            section #preview hidden[self.spread.is_empty()] {
                h2.overline { (say!(cx, "book-preview")) }
                .spread { @for page in &self.spread { (PreEscaped(page)) } }
                @if is_sample { p.aside { (say!(cx, "book-preview-new")) } }
                @for warning in &self.warnings { p.aside { (warning) } }
            }
        }
    }
}
