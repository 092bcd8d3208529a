//! The screen around a board, which play, the editor and the explanations share.

use maud::{Markup, html};

use crate::{
    app::{
        context::Context,
        protocol::Clock,
        screen::Page,
        ui::{self, Icon},
    },
    basics::Kind,
};

/// A screen that fits the window: a bar, and a board with its controls below it or beside it.
pub(in crate::app) struct Frame {
    pub kind: Kind,
    pub title: String,
    pub subtitle: String,
    /// Where Back leads if the app was opened here.
    pub parent: String,
    /// The end of the bar.
    pub extras: Markup,
    pub board: Markup,
    pub controls: Markup,
    pub dialog: Markup,
    pub clock: Option<Clock>,
}

impl Frame {
    pub fn new(kind: Kind, title: String, subtitle: String, parent: String, board: Markup, controls: Markup) -> Self {
        Self { kind, title, subtitle, parent, board, controls, extras: html! {}, dialog: html! {}, clock: None }
    }

    pub fn page(self, cx: &Context) -> Page {
        let body = html! {
            .screen.fitted #screen data-accent=(self.kind.name()) data-keys {
                (ui::bar(&self.title, &self.subtitle, &self.parent, self.extras, cx))
                main.table-top { (self.board) .controls #controls { (self.controls) } }
                (self.dialog)
            }
        };
        Page { title: format!("{} · {}", self.title, ui::kind_name(self.kind, cx)), body, clock: self.clock }
    }
}

/// The line under a board.
pub(in crate::app) fn status(text: &str, is_trouble: bool) -> Markup {
    html! { p.status.trouble[is_trouble] #status { @if is_trouble { (Icon::Warning) } (text) } }
}
