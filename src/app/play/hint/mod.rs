//! Asking for a hint, and keeping it open while the player works on.

mod open;

pub(super) use open::OpenHint;
use serde::{Deserialize, Serialize};

use super::{Notice, Play};
use crate::{
    app::{
        board::{ProofCommand, cell_id},
        command::commands,
        context::Context,
        job::{self, Cancelled, Job, Runner},
        protocol::Event,
    },
    basics::{Advice, Error, Hint, message},
    formats::code,
    position::{Action, Position},
};

pub(in crate::app) const JOBS: &[Runner] = &[job::run::<FindHint>];

/// For the board with this code, after these actions.
#[derive(Serialize, Deserialize)]
struct FindHint {
    code: String,
    actions: Vec<Action>,
    wish: Wish,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Wish {
    NewHint,
    /// A hint is open, and gives way only to a mistake that was made since.
    MistakeSince,
    /// The proof against the mistake on show.
    Why,
    /// A hint that was open before, at this [`OpenHint::page`].
    Resume(usize),
}

impl Job for FindHint {
    type Output = (Self, Advice);

    fn run(self, cancelled: Cancelled) -> Result<Self::Output, Error> {
        let (puzzle, budget) = (code::decode(&self.code)?, &mut job::unlimited(cancelled));
        let entries = Position::after(&puzzle, &self.actions).unwrap_or_else(|| Position::start(&puzzle)).entries();
        let advice = match self.wish {
            Wish::Why | Wish::Resume(1..) => puzzle.advice_within(&entries, budget)?,
            _ => puzzle.hint_within(&entries, budget)?.into(),
        };
        Ok((self, advice))
    }
}

commands! {
    pub(in crate::app) enum HintCommand {
        /// For a hint, or for more of the one on show.
        Ask = "hint",
        /// For the reason that an entry is wrong.
        Why = "hint-why",
        /// Makes what the page shows the player's notes.
        PencilIn = "hint-pencil",
        Close = "hint-close",
    }
    and Proof(ProofCommand)
}

impl Play {
    pub(super) fn hint_command(&mut self, command: &HintCommand, cx: &mut Context) {
        let (game, is_waiting) = (&self.game, cx.jobs.is_waiting());
        let Some(hint) = self.hint.get_mut() else {
            if matches!(command, HintCommand::Ask | HintCommand::Why) && !is_waiting {
                self.find_hint(Wish::NewHint, self.game.done().to_vec(), cx);
            }
            return;
        };
        match command {
            HintCommand::Close => {
                cx.jobs.cancel();
                self.hint.0 = None;
            }
            HintCommand::PencilIn => {
                if self.game.act_together(&hint.pencilling(game)) {
                    self.changed(message!("said-pencilled"), cx);
                }
            }
            HintCommand::Ask | HintCommand::Why if hint.awaits_why() => {
                if !is_waiting {
                    let actions = hint.actions.clone();
                    self.find_hint(Wish::Why, actions, cx);
                }
            }
            HintCommand::Why => {}
            HintCommand::Proof(command) => hint.act(command, game, cx),
            HintCommand::Ask => {
                hint.act(&ProofCommand::Next, game, cx);
                let is_behind = !hint.is_for(game);
                self.select_goal(cx);
                if is_behind && !is_waiting {
                    self.find_hint(Wish::MistakeSince, self.game.done().to_vec(), cx);
                }
            }
        }
    }

    fn find_hint(&self, wish: Wish, actions: Vec<Action>, cx: &mut Context) {
        cx.jobs.start(FindHint { code: self.game.saved.board.code.clone(), actions, wish });
    }

    /// Opens a hint again that was given after so many actions.
    pub(super) fn resume_hint(&mut self, page: usize, done: usize, cx: &mut Context) {
        if let Some(actions) = self.game.done().get(..done).filter(|_| self.game.saved.score.hints > 0) {
            self.find_hint(Wish::Resume(page), actions.to_vec(), cx);
        }
    }

    pub(super) fn hear_hint(&mut self, event: &Event, cx: &mut Context) {
        let (FindHint { actions, wish, .. }, advice) = match event.result::<FindHint>() {
            Some(Ok(found)) => found,
            Some(Err(error)) => return self.refuse(error.cause, cx),
            None => return,
        };
        if wish == Wish::MistakeSince && !matches!(advice.hint, Hint::Mistake(_)) {
            return;
        }
        let mut hint = OpenHint::new(&advice, actions, &self.game, cx);
        match wish {
            // The player has moved on while it was being found.
            Wish::NewHint if !hint.still_helps(&self.game) => {
                return self.find_hint(wish, self.game.done().to_vec(), cx);
            }
            _ if !hint.still_helps(&self.game) => return,
            Wish::Resume(page) => {
                hint.turn_to(page);
                return self.hint.0 = Some(hint);
            }
            Wish::Why => {}
            Wish::NewHint | Wish::MistakeSince => {
                hint.goal().into_iter().for_each(|goal| self.game.count_hint_towards(goal));
                self.game.save(&mut cx.store, cx.now);
            }
        }
        self.present(hint, cx);
    }

    fn present(&mut self, hint: OpenHint, cx: &mut Context) {
        cx.announce(hint.shown(&self.game).spoken(cx));
        self.hint.0 = Some(hint);
        self.select_goal(cx);
    }

    /// The pad is then ready for the move.
    fn select_goal(&mut self, cx: &mut Context) {
        let Some(cell) = self.hint.get().and_then(|hint| hint.subject(&self.game)) else { return };
        self.controls.select(Some(cell));
        if self.by_keyboard {
            cx.focus(cell_id(cell));
        }
    }

    /// The position has changed.
    pub(super) fn follow_with_hint(&mut self, cx: &mut Context) {
        let is_over = self.hint.get().is_some_and(|hint| !hint.still_helps(&self.game));
        if self.hint.get().is_some_and(|hint| hint.was_found(&self.game)) {
            cx.announce(say!(cx, "hint-found"));
            self.notice = Some(Notice::Done(message!("hint-found")));
        }
        if is_over || self.won {
            cx.jobs.cancel();
            self.hint.0 = None;
        }
    }
}
