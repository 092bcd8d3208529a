//! What a first visit shows in place of a screen that has not been downloaded yet.

use maud::html;

use crate::app::{
    command::NoCommand,
    context::Context,
    protocol::Event,
    screen::{Page, Screen},
    ui,
};

/// With the route of that screen.
pub(in crate::app) struct Awaited(pub String);

impl Screen for Awaited {
    type Command = NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Whole = event {
            cx.redirect(&self.0);
        }
    }

    /// At `data-awaits`, the shell shows how far the download is.
    fn view(&self, cx: &Context) -> Page {
        let content = html! { .awaited #awaited data-awaits { (ui::waiting(&say!(cx, "awaited-about"))) } };
        ui::page(say!(cx, "awaited"), "", "", content, cx)
    }
}
