//! Marking the grid by its four corners, where the reader found none or took the wrong one.

use maud::html;

use super::{Camera, PhotoCommand};
use crate::app::{
    command::commands,
    context::Context,
    screen::{Page, Screen},
    ui::{self, Icon},
};

commands! {
    pub(in crate::app::import) enum CornersCommand {
        /// A file that is text. The paste box takes it.
        File(text: String) = "file",
    } and Photo(PhotoCommand)
}

#[derive(Default)]
pub(in crate::app::import) struct Corners {
    camera: Camera,
}

impl Screen for Corners {
    type Command = CornersCommand;

    fn act(&mut self, command: CornersCommand, cx: &mut Context) {
        match command {
            CornersCommand::File(_) => cx.go_and("bring", command),
            CornersCommand::Photo(command) => match self.camera.act(command, cx) {
                Some(editor) => cx.redirect(editor),
                None => cx.reveal("photo-status"),
            },
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let content = html! {
            (self.camera.status(cx))
            p.aside #corners-advice { (say!(cx, "photo-corners-advice")) }
            .corners #corners data-shell data-photo="corners" data-label=(say!(cx, "photo-corner")) data-missing=(say!(cx, "photo-gone")) {}
            button.button.primary.wide #read-corners type="button" data-photo-again="corners" { (Icon::Check) (say!(cx, "photo-corners-read")) }
            (super::buttons(&say!(cx, "photo-retake"), false, cx))
        };
        ui::page(say!(cx, "photo-corners"), "bring", "", content, cx)
    }
}
