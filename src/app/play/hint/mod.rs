//! A hint on show: its pages, and which of them the player's notes make needless.

mod panel;

pub(in crate::app) use panel::technique_link;

use serde::{Deserialize, Serialize};

use super::Play;
use crate::{
    app::{
        board::{Spotlight, cell_id},
        command::commands,
        context::Context,
        game::Game,
        job::{self, Cancelled, Job, Runner},
        protocol::Event,
    },
    basics::{Cell, Digits, Ending, Error, Hint, Move, Rect, Step, message},
    formats::code,
    position::{Action, Position},
};

pub(in crate::app) const JOBS: &[Runner] = &[job::run::<FindHint>];

/// A board's code, and the moves made on it.
#[derive(Serialize, Deserialize)]
struct FindHint(String, Vec<Action>);

impl Job for FindHint {
    type Output = Hint;

    fn run(self, cancelled: Cancelled) -> Result<Hint, Error> {
        let puzzle = code::decode(&self.0)?;
        let position = Position::after(&puzzle, &self.1).unwrap_or_else(|| Position::start(&puzzle));
        puzzle.hint_within(&position.entries(), &mut job::unlimited(cancelled))
    }
}

commands! {
    pub(in crate::app) enum HintCommand {
        /// For a hint, or for more of the one on show.
        Ask = "hint",
        Next = "hint-next",
        Back = "hint-back",
        /// Makes the candidates that it has found the player's notes.
        PencilIn = "hint-pencil",
        /// Draws this one of its rectangles alone, or all of them again.
        Pick(rectangle: usize) = "hint-pick",
        Close = "hint-close",
    }
}

pub(super) struct OpenHint {
    /// The position that it was given for.
    basis: Position,
    /// The page on show, which is a step unless one of the two below comes first.
    at: usize,
    steps: Vec<Step>,
    /// How many steps at the front the notes show already. They are folded away, and Back opens them.
    folded: usize,
    remark: Option<Remark>,
    depth: Depth,
    /// The rectangle of this page that is drawn alone.
    picked: Option<usize>,
}

/// What is said before any step, or in place of them.
#[derive(Clone, Copy)]
enum Remark {
    Mistake(Move),
    /// The notes in this cell leave out its true digit.
    Notes(Cell),
    Nothing(Ending),
}

/// How much is given away.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    /// Where to look for a digit, and the technique.
    Nudge,
    /// Why a patch must be so, without its rectangle.
    Reason,
    Proof,
}

impl Play {
    pub(super) fn hint_command(&mut self, command: &HintCommand, cx: &mut Context) {
        let game = &self.game;
        let Some(hint) = self.hint.get_mut().filter(|hint| *command != HintCommand::Ask || hint.is_for(game)) else {
            if *command == HintCommand::Ask && !cx.jobs.is_waiting() {
                self.ask_for_hint(None, cx);
            }
            return;
        };
        match command {
            HintCommand::Close => return self.hint.0 = None,
            HintCommand::PencilIn => {
                if self.game.act_together(&hint.pencilling(game)) {
                    self.changed(message!("said-pencilled"), cx);
                }
                return;
            }
            HintCommand::Pick(index) => return hint.picked = Some(*index).filter(|_| hint.picked != Some(*index)),
            HintCommand::Back => hint.at = hint.at.saturating_sub(1),
            HintCommand::Ask | HintCommand::Next if hint.remark(game).is_some() => {
                hint.remark = hint.remark.filter(|_| hint.steps.is_empty());
            }
            HintCommand::Ask if hint.depth == Depth::Reason => {
                (hint.at, hint.depth) = (hint.steps.len() - 1, Depth::Proof)
            }
            _ if hint.depth != Depth::Nudge && hint.at + 1 < hint.steps.len() => hint.at += 1,
            HintCommand::Ask | HintCommand::Next => hint.depth = Depth::Proof,
        }
        (hint.folded, hint.picked) = (hint.folded.min(hint.at), None);
        self.present_hint(cx);
    }

    pub(super) fn ask_for_hint(&mut self, page: Option<usize>, cx: &mut Context) {
        (self.hint.0, self.hint_page) = (None, page);
        cx.jobs.start(FindHint(self.game.saved.board.code.clone(), self.game.done().to_vec()));
    }

    pub(super) fn hear_hint(&mut self, event: &Event, cx: &mut Context) {
        match event.result::<FindHint>() {
            Some(Ok(hint)) => self.show_hint(&hint, cx),
            Some(Err(error)) => self.refuse(error.cause, cx),
            None => {}
        }
    }

    /// The position has changed.
    pub(super) fn follow_with_hint(&mut self, cx: &mut Context) {
        cx.jobs.cancel();
        if self.hint.get().is_some_and(|hint| self.won || !hint.still_helps(&self.game)) {
            self.hint.0 = None;
        }
    }

    fn show_hint(&mut self, hint: &Hint, cx: &mut Context) {
        if !matches!(hint, Hint::Nothing(_)) && !self.game.is_hinted() {
            self.game.count_hint();
            self.game.save(&mut cx.store, cx.now);
        }
        self.hint.0 = Some(OpenHint::new(hint, &self.game, self.hint_page.unwrap_or(0)));
        if self.hint_page.is_none() {
            self.present_hint(cx);
        }
    }

    /// The cell under discussion is the selected one, so the pad is ready for the player's next move.
    fn present_hint(&mut self, cx: &mut Context) {
        let Some(hint) = self.hint.get() else { return };
        cx.announce(hint.text(&self.game, cx));
        let before = self.controls.selected();
        let subject = hint.spotlight(&self.game).subject(&self.game.puzzle);
        self.controls.select(subject.or(before));
        if let Some(cell) = subject.filter(|_| self.by_keyboard) {
            cx.focus(cell_id(cell));
        }
    }
}

impl OpenHint {
    fn new(hint: &Hint, game: &Game, page: usize) -> Self {
        let (remark, steps) = match hint {
            Hint::Mistake(wrong) => (Some(Remark::Mistake(*wrong)), &[][..]),
            Hint::Nothing(ending) => (Some(Remark::Nothing(*ending)), &[][..]),
            Hint::Steps(steps) if steps.is_empty() => (Some(Remark::Nothing(Ending::Stuck)), &[][..]),
            Hint::Steps(steps) => (cell_with_bad_notes(game).filter(|_| page == 0).map(Remark::Notes), &steps[..]),
        };
        // A step that the notes reflect rests on nothing that the player has not seen, so it can go first.
        let (mut steps, news): (Vec<Step>, Vec<Step>) = steps.iter().cloned().partition(|step| is_noted(step, game));
        let folded = steps.len();
        steps.extend(news);
        let depth = match game.position {
            Position::Digits(_) if page == 0 => Depth::Nudge,
            Position::Digits(_) => Depth::Proof,
            Position::Patches(_) => Depth::Reason,
        };
        let at = page.checked_sub(1).unwrap_or(folded).min(steps.len().saturating_sub(1));
        Self { basis: game.position.clone(), at, steps, folded: folded.min(at), remark, depth, picked: None }
    }

    /// To open it again where it is: 0 before the proof, and then the step from 1.
    pub fn page(&self) -> usize {
        if self.depth == Depth::Nudge { 0 } else { self.at + 1 }
    }

    /// Whether no digit or patch has changed since.
    pub fn is_for(&self, game: &Game) -> bool {
        self.basis.moves() == game.position.moves()
    }

    /// It stays open while the player acts on it, until its move is made or an entry that it may rest on is gone.
    pub fn still_helps(&self, game: &Game) -> bool {
        match (self.placement(), self.remark) {
            (Some(placed), _) => {
                !game.position.has(placed) && self.basis.moves().iter().all(|&entry| game.position.has(entry))
            }
            (None, Some(Remark::Mistake(wrong))) => game.position.has(wrong),
            (None, _) => self.is_for(game),
        }
    }

    /// The move that the hint ends on.
    fn placement(&self) -> Option<Move> {
        self.steps.last()?.placements().first().copied()
    }

    fn patch(&self) -> Option<Rect> {
        match self.placement()? {
            Move::Patch(rect) => Some(rect),
            Move::Digit(..) => None,
        }
    }

    /// Notes that have been put right need no more words.
    fn remark(&self, game: &Game) -> Option<Remark> {
        self.remark.filter(|remark| !matches!(*remark, Remark::Notes(cell) if !has_bad_notes(game, cell)))
    }

    fn holds_back_patch(&self) -> bool {
        self.depth == Depth::Reason && self.at + 1 == self.steps.len()
    }

    pub fn spotlight(&self, game: &Game) -> Spotlight {
        let ringed = |wrong| Spotlight { wrong: Some(wrong), rulers: true, ..Spotlight::default() };
        match self.remark(game) {
            Some(Remark::Mistake(wrong)) => ringed(wrong),
            Some(Remark::Notes(cell)) => ringed(Move::Digit(cell, 0)),
            Some(Remark::Nothing(_)) => Spotlight::default(),
            None if self.depth == Depth::Nudge => self.nudge(game),
            None => {
                let mut spotlight = Spotlight::on_proof(&self.steps[..=self.at], &game.puzzle, &self.basis);
                if let Some(patch) = self.patch() {
                    // The ring is on the anchor that this page is about.
                    let discussed = spotlight.rectangles.first().copied().filter(|_| spotlight.targets.is_empty());
                    spotlight.targets = vec![Spotlight::home_of(Move::Patch(discussed.unwrap_or(patch)), &game.puzzle)];
                    spotlight.outline =
                        (self.depth == Depth::Proof && self.at + 1 == self.steps.len()).then_some(patch);
                }
                Spotlight { picked: self.picked, ..spotlight }
            }
        }
    }

    /// A step that needs no rule has only its cell to show.
    fn nudge(&self, game: &Game) -> Spotlight {
        let step = &self.steps[self.at];
        if step.uses().is_empty() { Spotlight::on_step(step, &game.puzzle) } else { Spotlight::on_evidence(step) }
    }

    /// The actions that make what the pages so far have found the player's notes. Notes that say more are kept.
    fn pencilling(&self, game: &Game) -> Vec<Action> {
        let Some(position) = game.position.digits() else { return Vec::new() };
        let noting = |(cell, left): (Cell, Digits)| {
            let left = left & position.unused_around(&game.puzzle, cell);
            let both = position.notes[cell] & left;
            position.noting(cell, if both.is_empty() { left } else { both })
        };
        self.spotlight(game)
            .candidates
            .into_iter()
            .filter(|&(cell, _)| position.digits[cell] == 0)
            .flat_map(noting)
            .collect()
    }
}

/// Whether the notes show all that the step rules out.
fn is_noted(step: &Step, game: &Game) -> bool {
    let Some(position) = game.position.digits() else { return false };
    let is_struck = |removed: &Move| matches!(*removed, Move::Digit(cell, digit) if !position.notes[cell].is_empty() && !position.notes[cell].contains(digit));
    step.placements().is_empty() && step.removals().iter().all(is_struck)
}

fn has_bad_notes(game: &Game, cell: Cell) -> bool {
    let notes = game.position.digits().map_or(Digits::NONE, |position| position.notes[cell]);
    !notes.is_empty() && game.answer(cell).is_some_and(|answer| !notes.contains(answer))
}

fn cell_with_bad_notes(game: &Game) -> Option<Cell> {
    game.puzzle.size().cells().find(|&cell| has_bad_notes(game, cell))
}
