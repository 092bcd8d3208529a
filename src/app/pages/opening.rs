//! The moment while a board is made or read.

use maud::html;

use crate::{
    app::{
        context::Context,
        game::{Game, Origin, Slot},
        job::{Done, Job},
        protocol::Event,
        screen::{Page, Screen},
        ui,
    },
    basics::Error,
};

pub(in crate::app) struct Opening {
    slot: Slot,
    error: Option<Error>,
}

impl Opening {
    pub fn new(slot: Slot, cx: &mut Context) -> Self {
        cx.jobs.start(Job::Open(slot.clone()));
        Self { slot, error: None }
    }
}

impl Screen for Opening {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Done(_, Done::Prepared(board)) => {
                Game::begin(self.slot.clone(), Origin::Address, board, cx);
                cx.redirect(self.slot.route());
            }
            Event::Done(_, Done::Failed(error)) => self.error = Some(error.clone()),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let (title, accent) = match self.slot {
            Slot::Level(kind, _) | Slot::Daily(kind, _) | Slot::Lesson(kind) => (ui::kind_name(kind, cx), kind.name()),
            Slot::Board(_) => (say!(cx, "game-shared"), ""),
        };
        let content = match &self.error {
            Some(error) => {
                html! { (ui::problem(&error.sentence(cx.language()))) p.aside { (say!(cx, "link-broken")) } }
            }
            None => ui::waiting(&say!(cx, "making")),
        };
        ui::page(title, "", accent, content, cx)
    }
}
