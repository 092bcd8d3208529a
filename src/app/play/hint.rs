//! A hint on show: its pages, and which of them the player's notes make needless.

use maud::{Markup, html};

use super::{Play, command::HintCommand};
use crate::{
    app::{
        board::{Spotlight, cell_id},
        context::Context,
        game::{Action, Game, Position},
        job::Job,
        ui::{self, Icon},
    },
    basics::{Cell, Digits, Ending, Hint, Kind, Move, Rect, Rule, Step, Value, message},
};

/// A nudge that lights more rules than this does not list them.
const MOST_NAMED_RULES: usize = 2;

pub(super) struct OpenHint {
    /// The entries that it was given for.
    basis: Vec<Move>,
    /// The page on show, which is a step unless one of the two below comes first.
    at: usize,
    steps: Vec<Step>,
    /// How many steps at the front the notes show already. They are folded away, and Back opens them.
    folded: usize,
    remark: Option<Remark>,
    depth: Depth,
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
        let Some(hint) = self.hint.as_mut().filter(|hint| *command != HintCommand::Ask || hint.is_for(game)) else {
            if *command == HintCommand::Ask && !cx.jobs.is_waiting() {
                self.ask_for_hint(0, cx);
            }
            return;
        };
        match command {
            HintCommand::Close => return self.hint = None,
            HintCommand::PencilIn => {
                if self.game.act_together(&hint.pencilling(game)) {
                    self.changed(message!("said-pencilled"), cx);
                }
                return;
            }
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
        hint.folded = hint.folded.min(hint.at);
        self.present_hint(cx);
    }

    pub(super) fn ask_for_hint(&mut self, page: usize, cx: &mut Context) {
        (self.hint, self.hint_page) = (None, page);
        cx.jobs.start(Job::Hint(self.game.saved.board.code.clone(), self.game.done().to_vec()));
    }

    pub(super) fn show_hint(&mut self, hint: &Hint, cx: &mut Context) {
        if !matches!(hint, Hint::Nothing(_)) && !self.game.is_hinted() {
            self.game.count_hint();
            self.game.save(&mut cx.store, cx.now);
        }
        self.hint = Some(OpenHint::new(hint, &self.game, self.hint_page));
        self.present_hint(cx);
    }

    /// The cell under discussion is the selected one, so the pad is ready for the player's next move.
    fn present_hint(&mut self, cx: &mut Context) {
        let Some(hint) = &self.hint else { return };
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
        Self { basis: game.position.moves(), at, steps, folded: folded.min(at), remark, depth }
    }

    /// To open it again where it is: 0 before the proof, and then the step from 1.
    pub fn page(&self) -> usize {
        if self.depth == Depth::Nudge { 0 } else { self.at + 1 }
    }

    /// Whether no digit or patch has changed since.
    pub fn is_for(&self, game: &Game) -> bool {
        self.basis == game.position.moves()
    }

    /// It stays open while the player acts on it, until its move is made or an entry that it may rest on is gone.
    pub fn still_helps(&self, game: &Game) -> bool {
        match (self.placement(), self.remark) {
            (Some(placed), _) => !game.position.has(placed) && self.basis.iter().all(|&entry| game.position.has(entry)),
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
            None => Spotlight {
                outline: self.patch().filter(|_| self.depth == Depth::Proof && self.at + 1 == self.steps.len()),
                ..Spotlight::on_proof(&self.steps[..=self.at], &game.puzzle, &game.position)
            },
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
            let both = position.notes[cell] & left;
            position.noting(cell, if both.is_empty() { left } else { both })
        };
        self.spotlight(game).candidates.into_iter().flat_map(noting).collect()
    }

    fn text(&self, game: &Game, cx: &Context) -> String {
        match self.remark(game) {
            Some(Remark::Mistake(Move::Digit(cell, digit))) => {
                say!(cx, "hint-wrong-digit", digit = digit, place = Value::Place(cell))
            }
            Some(Remark::Mistake(Move::Patch(rect))) => {
                say!(cx, "hint-wrong-patch", first = rect.first(), last = rect.last())
            }
            Some(Remark::Notes(cell)) => say!(cx, "hint-wrong-notes", place = Value::Place(cell)),
            Some(Remark::Nothing(ending)) => ui::ending_text(ending, cx),
            None if self.depth == Depth::Nudge => nudge_text(&self.steps[self.at], game, cx),
            None => {
                // The last sentence of a Shikaku placement gives the rectangle.
                let argument = &self.steps[self.at].argument;
                cx.language()
                    .paragraph(&argument[..argument.len() - usize::from(self.holds_back_patch() && argument.len() > 1)])
            }
        }
    }

    /// `notice` is the answer to what the player last tried.
    pub fn panel(&self, game: &Game, notice: Markup, cx: &Context) -> Markup {
        let remark = self.remark(game);
        let (step, steps) = (self.at + 1 - self.folded, self.steps.len() - self.folded);
        let is_paged = remark.is_none() && self.depth != Depth::Nudge && self.steps.len() > 1;
        let button = |icon: Icon, command: HintCommand, id: &str| {
            html! { button.hint-action type="button" id=(id) data-act=(command) { (icon) (say!(cx, id)) } }
        };
        html! {
            section.note.hint #hint aria-labelledby="hint-title" {
                .note-head {
                    h2 #hint-title {
                        @match remark {
                            Some(Remark::Mistake(_)) => (say!(cx, "hint-mistake")),
                            Some(Remark::Notes(_)) => (say!(cx, "hint-notes")),
                            Some(Remark::Nothing(_)) => (say!(cx, "hint")),
                            None => (technique_link(game.puzzle.kind(), &self.steps[self.at], cx)),
                        }
                    }
                    @if is_paged {
                        (ui::arrow(Icon::Back, HintCommand::Back, &say!(cx, "step-back"), self.at > 0))
                        span.count { (step) "/" (steps) }
                        (ui::arrow(Icon::Next, HintCommand::Next, &say!(cx, "step-next"), step < steps))
                    }
                    (ui::icon_button(Icon::Close, HintCommand::Close, &say!(cx, "close")))
                }
                .note-text tabindex="0" id={ "hint-page-" (self.page()) } {
                    (notice)
                    p { (self.text(game, cx)) }
                    @match remark {
                        Some(Remark::Notes(_)) => p.aside { (say!(cx, "hint-go-on")) },
                        Some(_) => {},
                        None if self.depth == Depth::Nudge => p.aside { (say!(cx, "hint-for-proof", steps = steps)) },
                        None => {
                            @if self.holds_back_patch() { p.aside { (say!(cx, "hint-again")) } }
                            @if self.folded > 0 && step == 1 { p.aside { (say!(cx, "hint-folded", count = self.folded)) } }
                            @if !self.pencilling(game).is_empty() { (button(Icon::Pencil, HintCommand::PencilIn, "hint-pencil")) }
                        },
                    }
                }
            }
        }
    }
}

/// The name of the step's technique, which leads to its page.
pub(in crate::app) fn technique_link(kind: Kind, step: &Step, cx: &Context) -> Markup {
    let name = step.technique();
    html! { a.technique href={ "#/" (kind.name()) "/technique/" (name) } { (say!(cx, format!("technique-{name}"))) } }
}

/// Names what is lit, for those who cannot see it too, and says what the technique looks for.
fn nudge_text(step: &Step, game: &Game, cx: &Context) -> String {
    let name = |&rule: &Rule| {
        let (first, last) = (game.puzzle.extent_of(rule).first(), game.puzzle.extent_of(rule).last());
        match rule {
            Rule::Row(row) => Value::Message(message!("hint-look-row", row = row + 1)),
            Rule::Column(col) => Value::Message(message!("hint-look-column", col = col + 1)),
            Rule::Sign(..) => Value::Message(message!("hint-look-sign", first = first, last = last)),
            Rule::Across(_) | Rule::Down(_) => Value::Message(message!("hint-look-run", first = first, last = last)),
            Rule::Cover(cell) => Value::Cell(cell),
        }
    };
    let subject = Spotlight::on_step(step, &game.puzzle).subject(&game.puzzle).unwrap_or_default();
    let look = match step.uses() {
        [] => message!("hint-look", places = subject),
        rules if rules.len() <= MOST_NAMED_RULES => message!("hint-look", places = Value::all(rules.iter().map(name))),
        _ => message!("hint-look-lit", cell = subject),
    };
    cx.language().paragraph(&[look, message!(format!("technique-{}-about", step.technique()))])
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
