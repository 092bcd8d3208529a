//! The moment while a board is made or read.

use maud::html;

use crate::{
    app::{
        context::Context,
        game::{Game, Origin, Prepared, Slot, progress},
        job::{Done, Job},
        protocol::Event,
        screen::{Page, Screen},
        ui,
    },
    basics::{Error, message},
};

pub(in crate::app) struct Opening {
    slot: Slot,
    /// The position that came in the link.
    progress: Option<String>,
    error: Option<Error>,
}

impl Opening {
    pub fn new(slot: Slot, cx: &mut Context) -> Self {
        // A lesson that is opened again is one to take again.
        let is_finished = slot.is_finished(&cx.store) && !matches!(slot, Slot::Lesson(_));
        cx.jobs.start(if is_finished { Job::Recall(slot.clone()) } else { Job::Open(slot.clone()) });
        Self { slot, progress: None, error: None }
    }

    pub fn with_progress(code: &str, progress: &str, cx: &mut Context) -> Self {
        let slot = Slot::Board(code.to_owned());
        cx.jobs.start(Job::Open(slot.clone()));
        Self { slot, progress: Some(progress.to_owned()), error: None }
    }

    fn begin(&mut self, board: &Prepared, cx: &mut Context) {
        Game::begin(self.slot.clone(), Origin::Address, board, cx);
        if let Some((text, game)) = self.progress.as_ref().zip(Game::load(&self.slot, &cx.store))
            && progress::open(text, game, cx).is_none()
        {
            cx.toast(message!("progress-damaged"));
        }
        cx.redirect(self.slot.route());
    }
}

impl Screen for Opening {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Done(_, Done::Prepared(board)) => self.begin(board, cx),
            Event::Done(_, Done::Recalled(board, solution)) => {
                match Game::recall(&self.slot, board, solution, &mut cx.store) {
                    Some(()) => cx.redirect(self.slot.route()),
                    None => self.begin(board, cx),
                }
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
