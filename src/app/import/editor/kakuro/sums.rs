//! Typing a Kakuro's sums one after the other.

use super::{Editor, KakuroControls};
use crate::{
    app::{
        context::Context,
        import::{picture::Trouble, sheet::Step},
        protocol::Effect,
    },
    basics::{Cell, Message, Value, Way, message},
    kakuro::{Run, combos},
};

/// The two digits of one sum come closer together than this.
const PAUSE_MS: u64 = 700;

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

impl Editor<KakuroControls> {
    /// A white cell stands for its digit.
    pub(super) fn is_on_sums(&self) -> bool {
        self.step() == Step::Clues && self.cursor.is_none_or(|cell| self.draft().is_black(cell))
    }

    /// The run whose sum the cursor is on.
    pub(super) fn run(&self) -> Option<Run> {
        let cursor = self.cursor.filter(|_| self.is_on_sums())?;
        let ways = if self.controls.goes_down { [Way::Down, Way::Across] } else { Way::BOTH };
        ways.into_iter().find_map(|way| self.draft().run_at(cursor, way))
    }

    /// Whether the sum at the cursor is only the first digit of a possible one.
    pub(super) fn is_half_typed(&self) -> bool {
        let starts = |run: Run| run.len <= 9 && combos::sums(run.len).any(|sum| Some(sum / 10) == run.sum);
        self.typing && self.run().is_some_and(starts)
    }

    /// The first one that the cursor has left behind.
    pub(super) fn impossible_sum(&self) -> Option<Run> {
        let current = self.run();
        let is_impossible = |run: &Run| run.sum.is_some() && run.len <= 9 && !is_settled(*run) && Some(*run) != current;
        self.draft().runs().into_iter().find(is_impossible)
    }

    fn go_to(&mut self, run: Option<&Run>) {
        if let Some(run) = run {
            (self.cursor, self.controls.goes_down) = (Some(run.clue), run.way == Way::Down);
        }
    }

    pub(super) fn go_to_gap(&mut self) {
        let runs = self.draft().runs();
        self.go_to(runs.iter().find(|&&run| !is_settled(run)).or(runs.first()));
    }

    /// Of a cell's two sums, one that is missing, impossible or marked by the verdict.
    pub(super) fn wanted_way(&self, cell: Cell) -> Way {
        let is_suspect = |run: Run| matches!(self.verdict().map(|verdict| verdict.trouble()), Some(Trouble::Clash(clash)) if clash.rules.contains(&run.rule()));
        let is_wanted =
            |&way: &Way| self.draft().run_at(cell, way).is_some_and(|run| !is_settled(run) || is_suspect(run));
        Way::BOTH.into_iter().find(is_wanted).unwrap_or(Way::Across)
    }

    /// For a tap that names no half, as Enter does not: a second one takes the other sum.
    pub(super) fn way_for_tap(&self, cell: Cell) -> Way {
        match self.run().filter(|_| self.cursor == Some(cell)).map(|run| run.way) {
            Some(Way::Across) => Way::Down,
            Some(Way::Down) => Way::Across,
            None => self.wanted_way(cell),
        }
    }

    pub(super) fn tap_sum(&mut self, cell: Cell, way: Way, cx: &mut Context) {
        (self.cursor, self.controls.goes_down, self.sheet.settings.step) = (Some(cell), way == Way::Down, Step::Clues);
        cx.announce(self.advice(cx));
    }

    /// The cursor moves on after two digits, even impossible ones: the player is reading the paper, and the next digit
    /// is the next sum's. After a sum of one digit it waits a moment, so that 81 for 18 stays one sum and shifts no others.
    pub(super) fn type_sum(&mut self, digit: u8, continues: bool, cx: &mut Context) {
        let Some(run) = self.run() else { return self.refuse(message!("edit-pick-sum"), cx) };
        let first = run.sum.filter(|&first| continues && first < 10).unwrap_or(0);
        if first > 0 && is_settled(run) && (digit == 0 || !combos::sums(run.len).contains(&(10 * digit + first))) {
            self.advance(cx);
            return self.type_sum(digit, false, cx);
        }
        let sum = 10 * first + digit;
        self.change(continues, |draft| draft.set_sum(run.clue, run.way, sum));
        let run = Run { sum: (sum > 0).then_some(sum), ..run };
        let waits = !self.is_reviewing() && self.next_run().is_some();
        self.typing = (1..10).contains(&sum) && (waits || !is_settled(run));
        match flaw(run) {
            _ if sum == 0 || self.is_half_typed() => return,
            Some(flaw) => self.refuse(flaw, cx),
            None => cx.announce(sum.to_string()),
        }
        if self.typing {
            cx.effect(Effect::Wake { after: PAUSE_MS });
        } else if !self.is_reviewing() {
            self.advance(cx);
        }
    }

    /// The run after the cursor's, unless no sum is missing.
    fn next_run(&self) -> Option<Run> {
        let (runs, current) = (self.draft().runs(), self.run());
        let next = runs.iter().position(|&run| Some(run) == current).map_or(0, |index| index + 1);
        runs.get(next).copied().filter(|_| runs.iter().any(|run| run.sum.is_none()))
    }

    /// On to the next sum; or to the check, when none is missing or the last is passed over.
    pub(super) fn advance(&mut self, cx: &mut Context) {
        let Some(next) = self.next_run() else {
            cx.focus("step-check");
            return self.turn_to(Step::Check, cx);
        };
        self.go_to(Some(&next));
        self.announce_sum(cx);
    }

    /// On an empty sum it goes back one, as Backspace does.
    pub(super) fn erase_sum(&mut self, cx: &mut Context) {
        let (runs, current) = (self.draft().runs(), self.run());
        let Some(index) = runs.iter().position(|&run| Some(run) == current) else { return };
        let run = runs[index.saturating_sub((runs[index].sum.is_none() && !self.is_reviewing()).into())];
        self.change(false, |draft| draft.set_sum(run.clue, run.way, 0));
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
