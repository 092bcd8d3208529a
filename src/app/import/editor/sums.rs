//! Typing a Kakuro's sums one after the other.

use super::{Editor, Step};
use crate::{
    app::context::Context,
    basics::{Cell, Kind, Message, Value, message},
    kakuro::{Run, Way, combos},
};

/// Why this run can never be filled, if so.
pub(super) fn flaw(run: Run) -> Option<Message> {
    match run.sum {
        _ if run.len > 9 => Some(about(run, "edit-run-too-long")),
        Some(sum) if !combos::sums(run.len).contains(&sum) => Some(about(run, "edit-sum-impossible")),
        _ => None,
    }
}

pub(super) fn is_settled(run: Run) -> bool {
    run.sum.is_some() && flaw(run).is_none()
}

pub(super) fn about(run: Run, id: &'static str) -> Message {
    let (least, most) = combos::sums(run.len.min(9)).into_inner();
    message!(id, way = run.way.name(), length = run.len, sum = run.sum.unwrap_or(0), least = least, most = most)
}

impl Editor {
    pub(super) fn is_on_sums(&self) -> bool {
        self.kind() == Kind::Kakuro && self.step() == Step::Clues
    }

    /// The run whose sum the cursor is on.
    pub(super) fn run(&self) -> Option<Run> {
        let cursor = self.cursor.filter(|_| self.is_on_sums())?;
        [self.way, Way::Across, Way::Down].into_iter().find_map(|way| self.draft().run_at(cursor, way))
    }

    /// Whether the sum at the cursor is only the first digit of a possible one.
    pub(super) fn is_half_typed(&self) -> bool {
        let starts = |run: Run| run.len <= 9 && combos::sums(run.len).any(|sum| Some(sum / 10) == run.sum);
        self.typing && self.run().is_some_and(starts)
    }

    fn go_to(&mut self, run: Option<&Run>) {
        if let Some(run) = run {
            (self.cursor, self.way) = (Some(run.clue), run.way);
        }
    }

    pub(super) fn go_to_gap(&mut self) {
        let runs = self.draft().runs();
        self.go_to(runs.iter().find(|&&run| !is_settled(run)).or(runs.first()));
    }

    /// A second tap takes the other sum. Of two, the first tap takes one that is wanted or `suspect`.
    pub(super) fn tap_sum(&mut self, cell: Cell, suspect: &dyn Fn(Run) -> bool) {
        let is_wanted = |way| self.draft().run_at(cell, way).is_some_and(|run| !is_settled(run) || suspect(run));
        let goes_down = match self.run() {
            Some(run) if self.cursor == Some(cell) => run.way == Way::Across,
            _ => !is_wanted(Way::Across) && is_wanted(Way::Down),
        };
        (self.cursor, self.way) = (Some(cell), Way::BOTH[usize::from(goes_down)]);
    }

    /// No possible sum starts with another of the same run, so the cursor moves on as soon as one is typed.
    pub(super) fn type_sum(&mut self, digit: u8, continues: bool, cx: &mut Context) {
        let Some(run) = self.run() else { return self.refuse(message!("edit-pick-sum"), cx) };
        let sum = run.sum.filter(|&first| continues && first < 10).unwrap_or(0) * 10 + digit;
        self.change(continues, &|draft| draft.set(run.clue, run.way.into(), sum.into()));
        let run = Run { sum: (sum > 0).then_some(sum), ..run };
        if is_settled(run) {
            cx.announce(sum.to_string());
            return self.advance(cx);
        }
        // Even after an impossible first digit, the second belongs to this sum and not to the next.
        self.typing = (1..10).contains(&sum);
        if let Some(flaw) = flaw(run).filter(|_| !self.is_half_typed()) {
            cx.announce(cx.language().say(&flaw));
        }
    }

    /// On to the next sum; or to the check, when none is missing or the last is passed over.
    pub(super) fn advance(&mut self, cx: &mut Context) {
        let (runs, current) = (self.draft().runs(), self.run());
        let next = runs.iter().position(|&run| Some(run) == current).map_or(0, |index| index + 1);
        if next == runs.len() || runs.iter().all(|&run| is_settled(run)) {
            cx.focus("step-check");
            return self.turn_to(Step::Check, cx);
        }
        self.go_to(runs.get(next));
        self.announce_sum(cx);
    }

    /// On an empty sum it goes back one, as Backspace does.
    pub(super) fn erase_sum(&mut self, cx: &mut Context) {
        let runs = self.draft().runs();
        let Some(index) = runs.iter().position(|&run| Some(run) == self.run()) else { return };
        let run = runs[index.saturating_sub(runs[index].sum.is_none().into())];
        self.change(false, &|draft| draft.set(run.clue, run.way.into(), 0));
        self.go_to(Some(&run));
        cx.announce(say!(cx, "said-erased"));
        self.announce_sum(cx);
    }

    fn announce_sum(&self, cx: &mut Context) {
        if let Some(run) = self.run() {
            cx.announce(say!(cx, "edit-sum-at", place = Value::Place(run.clue), sum = about(run, "edit-sum")));
        }
    }
}
