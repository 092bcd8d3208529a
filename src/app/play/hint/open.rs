//! A hint on show: a remark, a proof, or one and then the other.

use maud::{Markup, Render, html};

use super::HintCommand;
use crate::{
    app::{
        board::{Card, ProofCommand, ProofPages, Spotlight},
        context::Context,
        game::Game,
        ui::{self, Icon},
    },
    basics::{Advice, Cell, Digits, Hint, Move, Rect, Scene, Value, message},
    position::{Action, PatchPosition, PencilLine, Position},
};

pub(in crate::app) struct OpenHint {
    /// What had been done when it was asked for, and the position then.
    pub actions: Vec<Action>,
    basis: Position,
    /// The position when the page was last turned.
    read_at: Position,
    goal: Option<Goal>,
    pages: ProofPages,
    /// A cell whose notes leave out its true digit, with the page that says so. It comes before the others.
    bad_notes: Option<(Cell, ProofPages)>,
    /// The wrong entries, which a proof against one of them does without.
    hidden: Vec<Move>,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Make(Move),
    TakeBack(Move, Reason),
}

/// What is known of why an entry is wrong.
#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Unasked,
    Proved,
    Guess,
}

impl OpenHint {
    pub fn new(advice: &Advice, actions: Vec<Action>, game: &Game, cx: &Context) -> Self {
        let puzzle = &game.puzzle;
        let basis = Position::after(puzzle, &actions).unwrap_or_else(|| game.position.clone());
        let remark = |sentence, wrong| ProofPages::remark(vec![sentence], wrong, puzzle, cx);
        let (goal, pages) = match (&advice.hint, advice.why_wrong.as_deref()) {
            (&Hint::Mistake(wrong), Some(steps @ [_, ..])) => {
                (Some(Goal::TakeBack(wrong, Reason::Proved)), ProofPages::against(wrong, steps, puzzle, &basis, cx))
            }
            (&Hint::Mistake(wrong), Some(_)) => {
                (Some(Goal::TakeBack(wrong, Reason::Guess)), remark(message!("hint-guess"), Some(wrong)))
            }
            (&Hint::Mistake(wrong), None) => {
                let sentence = match wrong {
                    Move::Digit(cell, digit) => message!("hint-wrong-digit", digit = digit, cell = cell),
                    Move::Patch(patch) => message!("hint-wrong-patch", patch = Value::Patch(patch)),
                };
                (Some(Goal::TakeBack(wrong, Reason::Unasked)), remark(sentence, Some(wrong)))
            }
            (Hint::Steps(steps), _) if steps.is_empty() => (None, remark(message!("ending-stuck"), None)),
            (Hint::Steps(steps), _) => {
                let placed = steps.iter().flat_map(|step| step.placements()).next();
                (placed.copied().map(Goal::Make), ProofPages::for_hint(steps, puzzle, &basis, cx))
            }
            (Hint::Nothing(ending), _) => (None, remark(message!(format!("ending-{}", ending.name())), None)),
        };
        let bad_notes = puzzle.size().cells().find(|&cell| has_bad_notes(game, cell));
        let bad_notes = bad_notes
            .filter(|_| matches!(goal, Some(Goal::Make(_))))
            .map(|cell| (cell, remark(message!("hint-wrong-notes", cell = cell), Some(Move::Digit(cell, 0)))));
        let hidden =
            if matches!(goal, Some(Goal::TakeBack(_, Reason::Proved))) { advice.wrong.clone() } else { Vec::new() };
        Self { actions, basis, read_at: game.position.clone(), goal, pages, bad_notes, hidden }
    }

    /// The move to make, or to take back.
    pub fn goal(&self) -> Option<Move> {
        self.goal.map(|(Goal::Make(goal) | Goal::TakeBack(goal, _))| goal)
    }

    /// Notes that have been put right need no more words.
    fn bad_notes(&self, game: &Game) -> Option<&(Cell, ProofPages)> {
        self.bad_notes.as_ref().filter(|(cell, _)| has_bad_notes(game, *cell))
    }

    pub fn shown(&self, game: &Game) -> &ProofPages {
        self.bad_notes(game).map_or(&self.pages, |(_, remark)| remark)
    }

    /// The cell that the player is to act on.
    pub fn subject(&self, game: &Game) -> Option<Cell> {
        self.bad_notes(game).map(|(cell, _)| *cell).or(self.goal().map(|goal| Spotlight::home_of(goal, &game.puzzle)))
    }

    pub fn awaits_why(&self) -> bool {
        matches!(self.goal, Some(Goal::TakeBack(_, Reason::Unasked)))
    }

    /// To open it again where it is. It is 0 until the player has asked for more.
    pub fn page(&self) -> usize {
        self.pages.at() + usize::from(self.has_why())
    }

    fn has_why(&self) -> bool {
        matches!(self.goal, Some(Goal::TakeBack(_, Reason::Proved | Reason::Guess)))
    }

    pub fn turn_to(&mut self, page: usize) {
        self.bad_notes.take_if(|_| page > 0);
        self.pages.turn_to(page.saturating_sub(self.has_why().into()));
    }

    pub fn act(&mut self, command: &ProofCommand, game: &Game, cx: &mut Context) {
        let stay = ProofCommand::Turn(self.pages.at());
        let command = if self.bad_notes(game).is_some() { &stay } else { command };
        (self.bad_notes, self.read_at) = (None, game.position.clone());
        self.pages.act(command, cx);
    }

    /// Whether no digit or patch has changed since.
    pub fn is_for(&self, game: &Game) -> bool {
        self.basis.moves() == game.position.moves()
    }

    /// It stays open while the player works on, until its move is made or an entry that it may rest on is gone.
    pub fn still_helps(&self, game: &Game) -> bool {
        match self.goal {
            Some(Goal::Make(placed)) => {
                !game.position.has(placed) && self.basis.moves().iter().all(|&entry| game.position.has(entry))
            }
            Some(Goal::TakeBack(wrong, _)) => game.position.has(wrong),
            None => self.is_for(game),
        }
    }

    /// Whether the player has tried the last step, and got it.
    pub fn was_found(&self, game: &Game) -> bool {
        self.pages.is_left_to_player() && self.goal().is_some_and(|goal| game.position.has(goal))
    }

    pub fn spotlight(&self, game: &Game) -> Spotlight {
        // Notes that are being written have to be seen.
        let notes = game.position.digits().zip(self.read_at.digits());
        let is_renoted = |&cell: &Cell| notes.is_some_and(|(now, then)| now.notes[cell] != then.notes[cell]);
        let noted = game.puzzle.size().cells().filter(is_renoted).collect();
        Spotlight { noted, hidden: self.hidden.clone(), ..self.shown(game).spotlight() }
    }

    /// The actions that make what the page shows the player's notes. Notes that say more are kept.
    pub fn pencilling(&self, game: &Game) -> Vec<Action> {
        match (self.shown(game).findings(), &game.position) {
            (None, _) => Vec::new(),
            (Some(Scene { claimed, .. }), Position::Patches(position)) => joining(claimed, position),
            (Some(Scene { candidates, .. }), Position::Digits(position)) => {
                let noting = |(cell, left): (Cell, Digits)| {
                    // A wrong entry excludes nothing.
                    let left =
                        if self.hidden.is_empty() { left & position.unused_around(&game.puzzle, cell) } else { left };
                    let both = position.notes[cell] & left;
                    position.noting(cell, if both.is_empty() { left } else { both })
                };
                candidates.iter().copied().filter(|&(cell, _)| position.digits[cell] == 0).flat_map(noting).collect()
            }
        }
    }

    /// `notice` is the answer to what the player last tried.
    pub fn panel(&self, game: &Game, notice: Markup, cx: &Context) -> Markup {
        let mut card = Card { id: "hint", notice, ..self.shown(game).card(cx) };
        let primary = |id: &str, command: HintCommand, label: String| {
            html! { button.hint-action.primary id=(id) type="button" data-act=(command) { (label) } }
        };
        match self.goal {
            _ if self.bad_notes(game).is_some() => {
                card.title = html! { (say!(cx, "hint-notes")) };
                card.arrows = primary("hint-go-on", HintCommand::Ask, say!(cx, "hint-go-on"));
            }
            Some(Goal::TakeBack(_, Reason::Unasked)) => {
                card.title = html! { (say!(cx, "hint-mistake")) };
                card.arrows = primary(
                    "hint-why",
                    HintCommand::Why,
                    say!(cx, if cx.jobs.is_waiting() { "hint-thinking" } else { "hint-why" }),
                );
            }
            Some(Goal::TakeBack(_, Reason::Guess)) => card.title = html! { (say!(cx, "hint-mistake")) },
            None => card.title = html! { (say!(cx, "hint")) },
            Some(_) => {}
        }
        card.corner = html! { (card.corner) (ui::icon_button(Icon::Close, HintCommand::Close, &say!(cx, "close"))) };
        card.actions = html! {
            @if !self.pencilling(game).is_empty() {
                button.hint-action #hint-pencil type="button" data-act=(HintCommand::PencilIn) { (Icon::Pencil) (say!(cx, "hint-pencil")) }
            }
            (card.actions)
        };
        card.render()
    }
}

/// The pencil lines that are still missing between the cells of each rectangle.
fn joining(claimed: &[Rect], position: &PatchPosition) -> Vec<Action> {
    let mut lines = Vec::new();
    for rect in claimed {
        for cell in rect.cells() {
            let neighbours = [Cell::new(cell.row, cell.col + 1), Cell::new(cell.row + 1, cell.col)].into_iter();
            lines.extend(neighbours.filter(|&next| rect.contains(next)).map(|next| PencilLine::new(cell, next, true)));
        }
    }
    lines.sort_unstable_by_key(|line| line.cells);
    lines.dedup();
    lines.into_iter().filter(|line| !position.lines.contains(line)).map(PencilLine::toggle).collect()
}

fn has_bad_notes(game: &Game, cell: Cell) -> bool {
    let notes = game.position.digits().map_or(Digits::NONE, |position| position.notes[cell]);
    !notes.is_empty() && game.answer(cell).is_some_and(|answer| !notes.contains(answer))
}
