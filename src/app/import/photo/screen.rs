//! The screens on which the player points at a puzzle: its page, its place on that page, or its four corners.

use maud::html;

use super::{Camera, PhotoCommand};
use crate::app::{
    command::commands,
    context::Context,
    screen::{Page, Screen},
    ui::{self, Icon},
};

commands! {
    pub(in crate::app::import) enum Command {
        /// A file that is text. The paste box takes it.
        File(text: String) = "file",
    } and Photo(PhotoCommand)
}

/// What the player is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::import) enum Choice {
    Pages,
    Puzzles,
    /// Where the reader found no grid, or took the wrong one.
    Corners,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::Pages, Self::Puzzles, Self::Corners];

    pub fn name(self) -> &'static str {
        ["pages", "puzzles", "corners"][self as usize]
    }

    pub fn route(self) -> String {
        format!("bring/{}", self.name())
    }
}

pub(in crate::app::import) struct PhotoScreen {
    choice: Choice,
    camera: Camera,
}

impl PhotoScreen {
    pub fn named(name: &str) -> Option<Self> {
        Some(Self { choice: Choice::ALL.into_iter().find(|choice| choice.name() == name)?, camera: Camera::Idle })
    }
}

impl Screen for PhotoScreen {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        let Command::Photo(command) = command else { return cx.go_and("bring", command) };
        match self.camera.act(command, cx) {
            // Back then leads to the other pages or puzzles, but not to corners that have done their job.
            Some(route) if self.choice == Choice::Corners || route == self.choice.route() => cx.redirect(route),
            Some(route) => cx.go(route),
            None => cx.reveal("photo-status"),
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let name = self.choice.name();
        let (title, advice, label) = match self.choice {
            Choice::Pages => ("photo-pages", "photo-pages-advice", "photo-page"),
            Choice::Puzzles => ("photo-puzzles", "photo-puzzles-advice", "photo-puzzle"),
            Choice::Corners => ("photo-corners", "photo-corners-advice", "photo-corner"),
        };
        let to_corners = html! {
            a.standing.offer #to-corners href={ "#/" (Choice::Corners.route()) } { (say!(cx, "photo-not-marked")) (Icon::Next) }
        };
        let is_not_found = matches!(self.camera, Camera::NotFound(_));
        let content = html! {
            (self.camera.status(cx))
            @if is_not_found && self.choice == Choice::Pages { (to_corners) }
            p.aside #photo-advice { (say!(cx, advice)) }
            .chooser.(name) id=(name) data-shell data-photo=(name) data-label=(say!(cx, label))
                data-more=(say!(cx, "photo-more-pages")) data-missing=(say!(cx, "photo-gone")) {}
            @match self.choice {
                Choice::Pages => {},
                Choice::Puzzles => (to_corners),
                Choice::Corners => button.button.primary.wide #read-corners type="button" data-photo-again="corners" {
                    (Icon::Check) (say!(cx, "photo-corners-read"))
                },
            }
            (super::buttons(&say!(cx, "photo-retake"), false, cx))
        };
        ui::page(say!(cx, title), "bring", "", content, cx)
    }
}
