//! The moment while a board is made or read.

use maud::html;
use serde::{Deserialize, Serialize};

use super::{
    command::NoCommand,
    context::Context,
    game::{Game, Origin, Prepared, Slot},
    job::{self, Cancelled, Job, Runner},
    kinds::lesson,
    protocol::Event,
    screen::{Page, Screen},
    ui,
};
use crate::{
    basics::{Error, Recipe, message},
    formats::code,
    position::{Action, progress},
    puzzle::Puzzle,
};

pub(super) const JOBS: &[Runner] = &[job::run::<Make>, job::run::<Read>];

/// A board, and a solution to show on it if its game is finished.
type Opened = (Prepared, Option<Vec<Action>>);

/// Makes the board of a level, a daily or a lesson; with `true`, for a finished game.
#[derive(Serialize, Deserialize)]
struct Make(Slot, bool);

/// The same for a board's code. Finding its grade takes the reasoner, which the starter lacks.
#[derive(Serialize, Deserialize)]
struct Read(String, bool);

impl Job for Make {
    type Output = Opened;
    const IN_STARTER: bool = true;

    fn run(self, cancelled: Cancelled) -> Result<Opened, Error> {
        let (puzzle, grade) = match self.0 {
            Slot::Level(kind, level) => (Puzzle::level(kind, level)?, Recipe::of_level(kind, level).grade),
            Slot::Daily(kind, date) => (Puzzle::daily(kind, date), Recipe::of_daily(kind, date).grade),
            Slot::Lesson(kind) => (code::decode(lesson::of(kind).code)?, None),
            Slot::Board(board) | Slot::Room(board, _) => (code::decode(&board)?, None),
        };
        Ok(opened(Prepared::new(&puzzle, grade, &mut job::limited(cancelled)), self.1, cancelled))
    }
}

impl Job for Read {
    type Output = Opened;

    fn run(self, cancelled: Cancelled) -> Result<Opened, Error> {
        Ok(opened(Prepared::imported(&code::decode(&self.0)?, &mut job::limited(cancelled)), self.1, cancelled))
    }
}

fn opened(board: Prepared, is_finished: bool, cancelled: Cancelled) -> Opened {
    let solution = is_finished.then(|| board.solution(&mut job::limited(cancelled)));
    (board, solution)
}

pub(super) struct Opening {
    slot: Slot,
    /// The position that came in the link.
    progress: Option<String>,
    error: Option<Error>,
}

impl Opening {
    pub fn new(slot: Slot, cx: &mut Context) -> Self {
        let is_finished = slot.is_finished(&cx.store);
        match slot.board() {
            Some(code) => cx.jobs.start(Read(code.to_owned(), is_finished)),
            // A lesson that is opened again is one to take again.
            None => cx.jobs.start(Make(slot.clone(), is_finished && !matches!(slot, Slot::Lesson(_)))),
        }
        Self { slot, progress: None, error: None }
    }

    pub fn with_progress(code: &str, progress: &str, cx: &mut Context) -> Self {
        cx.jobs.start(Read(code.to_owned(), false));
        Self { slot: Slot::Board(code.to_owned()), progress: Some(progress.to_owned()), error: None }
    }

    /// Puts the link's position in the place of the game's own, which Undo brings back.
    fn take_progress(&self, cx: &mut Context) {
        let Some((text, mut game)) = self.progress.as_ref().zip(Game::load(&self.slot, &cx.store)) else { return };
        let Some(actions) = progress::decode(&game.puzzle, text) else { return cx.toast(message!("progress-damaged")) };
        if *text != progress::encode(&game.puzzle, &game.position) {
            if !game.is_blank() {
                cx.toast(message!("progress-replaced"));
            }
            game.take_over(&[vec![Action::Clear], actions].concat());
            game.save(&mut cx.store, cx.now);
        }
    }
}

impl Screen for Opening {
    type Command = NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event.result::<Make>().or_else(|| event.result::<Read>()) {
            Some(Ok((board, solution))) => {
                if solution.and_then(|solution| Game::recall(&self.slot, &board, &solution, &mut cx.store)).is_none() {
                    Game::begin(self.slot.clone(), Origin::Address, &board, cx);
                    self.take_progress(cx);
                }
                cx.redirect(self.slot.route());
            }
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let (title, accent) = match self.slot {
            Slot::Level(kind, _) | Slot::Daily(kind, _) | Slot::Lesson(kind) => (ui::kind_name(kind, cx), kind.name()),
            Slot::Board(_) | Slot::Room(..) => (say!(cx, "game-shared"), ""),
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
