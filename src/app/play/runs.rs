//! Kakuro's panel: the two runs of the selected cell, what they lack, and their combinations.

use maud::{Markup, html};

use super::command::DigitCommand;
use crate::{
    app::{
        context::Context,
        game::{Game, Slot},
        ui::Icon,
    },
    basics::{Cell, Digits, Value},
    kakuro::{Run, Way, combos::combos},
    position::{Action, DigitPosition, runs_through},
};

pub(super) fn strike(game: &Game, cell: Cell, way: usize, combination: usize) -> Option<Action> {
    let (index, run) = *runs_through(&game.puzzle, cell).get(way)?;
    Some(Action::Strike(index, *combos(run.len, run.sum).get(combination)?))
}

/// None if the cell lies in no run.
pub(super) fn panel(game: &Game, cell: Cell, cx: &Context) -> Option<Markup> {
    let (position, runs) = (game.position.digits()?, runs_through(&game.puzzle, cell));
    let lists_sets = cx.settings.combinations || matches!(game.slot(), Slot::Lesson(_));
    (!runs.is_empty()).then(|| {
        html! { .runs #runs data-toggles { @for (index, run) in runs { (row(index, run, position, lists_sets, cx)) } } }
    })
}

fn row(index: u16, run: Run, position: &DigitPosition, lists_sets: bool, cx: &Context) -> Markup {
    let digits = || run.cells().map(|cell| position.digits[cell]);
    let (written, total): (Digits, u8) = (digits().collect(), digits().sum());
    let empty = digits().filter(|&digit| digit == 0).count();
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
    let sets = || combos(run.len, run.sum).iter().enumerate().filter(|(_, set)| is_open && set.includes(written));
    let is_impossible = is_open && sets().next().is_none();
    html! {
        .run.broken[is_broken || is_impossible] role="group" aria-label=(name) {
            b.run-sum aria-hidden="true" {
                (if run.way == Way::Across { Icon::Right } else { Icon::Down })
                @if let Some(sum) = run.sum { (sum) } @else { "–" }
            }
            span.run-state { (state) @if is_open { br; (say!(cx, "run-cells", cells = empty)) } }
            .sets id={ "sets-" (index) } {
                @if is_impossible { span.run-impossible { (Icon::Warning) (say!(cx, "run-impossible")) } }
                @for (number, &set) in sets().filter(|_| lists_sets) {
                    button.set type="button" data-act=(DigitCommand::Strike(run.way as usize, number))
                        aria-pressed=(position.struck.contains(&(index, set)))
                        title=(say!(cx, "run-strike", set = Value::Sum(set))) { (set_digits(set, written)) }
                }
            }
        }
    }
}

/// The digits that are written already step back.
fn set_digits(set: Digits, written: Digits) -> Markup {
    html! {
        @for digit in set.iter() {
            @if set.smallest() != Some(digit) { i { "+" } }
            @if written.contains(digit) { span { (digit) } } @else { b { (digit) } }
        }
    }
}
