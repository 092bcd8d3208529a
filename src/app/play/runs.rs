//! Kakuro's panel: the two runs of the selected cell, what they lack, and their combinations.

use maud::{Markup, html};

use super::Play;
use crate::{
    app::{context::Context, game::Action, ui::Icon},
    basics::{Digits, Value},
    kakuro::{Run, Way, combos::combos},
    puzzle::Board,
};

impl Play {
    /// Each with its position among the board's runs.
    fn selected_runs(&self) -> Option<[(u16, Run); 2]> {
        let Board::Kakuro(board) = &self.game.puzzle.0 else { return None };
        Some(board.run_indices(self.selected?).map(|index| (index as u16, board.runs()[index])))
    }

    pub(super) fn strike(&mut self, way: u8, set: u8, cx: &mut Context) {
        let Some((index, run)) = self.selected_runs().and_then(|runs| runs.get(usize::from(way)).copied()) else {
            return;
        };
        if let Some(&set) = combos(run.len, run.sum).get(usize::from(set)) {
            self.play(Action::Strike(index, set), cx);
        }
    }

    pub(super) fn runs_panel(&self, cx: &Context) -> Option<Markup> {
        let runs = self.selected_runs()?;
        Some(html! { .runs #runs { @for (index, run) in runs { (self.run_row(index, run, cx)) } } })
    }

    fn run_row(&self, index: u16, run: Run, cx: &Context) -> Markup {
        let position = &self.game.position;
        let written = position.written_in(&self.game.puzzle, run.rule());
        let total: u8 = run.cells().map(|cell| position.digits[cell]).sum();
        let empty = run.cells().filter(|&cell| position.digits[cell] == 0).count();
        let repeats = written.len() + empty < usize::from(run.len);
        let (state, is_broken) = match run.sum {
            _ if repeats => (say!(cx, "run-repeats"), true),
            None => (say!(cx, "run-no-sum"), false),
            Some(sum) if total > sum => (say!(cx, "run-over", over = total - sum), true),
            Some(sum) if empty > 0 => (say!(cx, "run-lacks", lacks = sum - total), false),
            Some(sum) if total < sum => (say!(cx, "run-under", under = sum - total), true),
            Some(_) => (say!(cx, "run-complete"), false),
        };
        let name = say!(cx, "cell-run", sum = run.sum.unwrap_or(0), way = run.way.name(), length = run.len);
        let is_open = run.sum.is_some() && empty > 0 && !is_broken;
        let lists_sets = cx.settings.combinations && is_open;
        let sets = combos(run.len, run.sum).iter().enumerate().filter(|(_, set)| lists_sets && set.includes(written));
        html! {
            .run.broken[is_broken] role="group" aria-label=(name) {
                b.run-sum aria-hidden="true" {
                    (if run.way == Way::Across { Icon::Right } else { Icon::Down })
                    @if let Some(sum) = run.sum { (sum) } @else { "–" }
                }
                span.run-state { (state) @if is_open { br; (say!(cx, "run-cells", cells = empty)) } }
                .sets id={ "sets-" (index) } {
                    @for (number, &set) in sets {
                        button.set type="button" data-act={ "strike " (run.way as u8) " " (number) }
                            aria-pressed=(position.struck.contains(&(index, set)))
                            title=(say!(cx, "run-strike", set = Value::Sum(set))) { (set_digits(set, written)) }
                    }
                }
            }
        }
    }
}

/// The digits that are written already step back. The spaces are for screen readers, and do not show.
fn set_digits(set: Digits, written: Digits) -> Markup {
    html! { @for digit in set.iter() { @if written.contains(digit) { span { (digit) } } @else { b { (digit) } } " " } }
}
