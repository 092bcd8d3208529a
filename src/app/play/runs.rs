//! Kakuro's panel: the two runs of the selected cell, what they lack, and their combinations.

use maud::{Markup, html};

use super::command::DigitCommand;
use crate::{
    app::{
        context::Context,
        game::{Game, Slot},
        ui::Icon,
    },
    basics::{Cell, Digits, Value, Way},
    kakuro::{Run, combos::combos},
    position::{Action, DigitPosition, runs_through},
};

pub(super) fn strike(game: &Game, cell: Cell, way: usize, combination: usize) -> Option<Action> {
    let (index, run) = *runs_through(&game.puzzle, cell).get(way)?;
    Some(Action::Strike(index, *combos(run.len, run.sum).get(combination)?))
}

/// None if the cell lies in no run.
pub(super) fn panel(game: &Game, cell: Cell, cx: &Context) -> Option<Markup> {
    let (position, runs) = (game.position.digits()?, runs_through(&game.puzzle, cell));
    let lists_sets = lists_sets(game, cx);
    (!runs.is_empty()).then(|| {
        html! { .runs #runs data-toggles { @for (index, run) in runs { (row(index, run, position, lists_sets, cx)) } } }
    })
}

fn lists_sets(game: &Game, cx: &Context) -> bool {
    cx.settings.combinations || matches!(game.slot(), Slot::Lesson(_))
}

/// How far a run has come.
struct Progress {
    state: String,
    is_broken: bool,
    written: Digits,
    /// How many cells are empty, if it can still be finished by its sum.
    open: Option<usize>,
    /// The combinations that hold what is written, each with its position among all.
    sets: Vec<(usize, Digits)>,
}

fn progress(run: Run, position: &DigitPosition, cx: &Context) -> Progress {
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
    let open = (run.sum.is_some() && empty > 0 && !is_broken).then_some(empty);
    let sets = combos(run.len, run.sum).iter().copied().enumerate();
    let sets = sets.filter(|(_, set)| open.is_some() && set.includes(written)).collect();
    Progress { state, is_broken, written, open, sets }
}

/// A row of the panel for the ear, without the combinations that are struck out.
pub(super) fn spoken(index: u16, run: Run, position: &DigitPosition, game: &Game, cx: &Context) -> String {
    let Progress { state, open, sets, .. } = progress(run, position, cx);
    let Some(empty) = open else { return state };
    let is_listed = |set: &Digits| lists_sets(game, cx) && !position.struck.contains(&(index, *set));
    let listed: Vec<Value> = sets.iter().map(|it| it.1).filter(is_listed).map(Value::Sum).collect();
    let ending = match () {
        () if sets.is_empty() => format!(", {}", say!(cx, "run-impossible")),
        () if listed.is_empty() => String::new(),
        () => cx.language().stop_and_gap() + &say!(cx, "read-sets", sets = Value::Any(listed)),
    };
    format!("{state} {}{ending}", say!(cx, "run-cells", cells = empty))
}

fn row(index: u16, run: Run, position: &DigitPosition, lists_sets: bool, cx: &Context) -> Markup {
    let Progress { state, is_broken, written, open, sets } = progress(run, position, cx);
    let name = say!(cx, "cell-run", sum = run.sum.unwrap_or(0), way = run.way.name(), length = run.len);
    let is_impossible = open.is_some() && sets.is_empty();
    html! {
        .run.broken[is_broken || is_impossible] role="group" aria-label=(name) {
            b.run-sum aria-hidden="true" {
                (if run.way == Way::Across { Icon::Right } else { Icon::Down })
                @if let Some(sum) = run.sum { (sum) } @else { "–" }
            }
            span.run-state { (state) @if let Some(empty) = open { br; (say!(cx, "run-cells", cells = empty)) } }
            .sets id={ "sets-" (index) } {
                @if is_impossible { span.run-impossible { (Icon::Warning) (say!(cx, "run-impossible")) } }
                @for &(number, set) in sets.iter().filter(|_| lists_sets) {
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
