//! The phrases that the Kakuro techniques share.

use crate::{
    basics::{Cell, Digits, Message, Value, message},
    reasoning::{
        Conclusion,
        digits::{
            Group, Notes,
            words::{any_of, joined},
        },
    },
};

/// More combinations than this are summed up rather than listed.
const MAX_LISTED: usize = 4;

/// "14 down in 2 cells", or "10 across still lacks 7 in 2 cells, which", and then `what`.
/// After the facts that narrow a run, it is not named again.
pub(super) fn run_needs(notes: &Notes, run: &Group, facts: Option<Message>, what: Message) -> Vec<Message> {
    let id = match (notes.written_in(run).is_empty() || run.sum.is_none(), &facts) {
        (true, None) => "step-run-whole",
        (false, None) => "step-run-rest",
        (true, Some(_)) => "step-then-whole",
        (false, Some(_)) => "step-then-rest",
    };
    let (count, lacking) = (notes.empty_in(run).count(), notes.lacking(run).unwrap_or(0));
    facts.into_iter().chain([run.named_in(message!(id, count = count, lacking = lacking, what = what))]).collect()
}

/// "is 5+9 or 6+8"; or, if the sets are many, the digits that they use or do without.
pub(super) fn choices(notes: &Notes, run: &Group, sets: impl Iterator<Item = Digits> + Clone) -> Message {
    let used = Digits::in_any(sets.clone());
    let unused = Digits::ALL - used - notes.written_in(run);
    if is_short(sets.clone()) {
        listed(sets)
    } else if unused.is_empty() || used.len() < unused.len() + 2 {
        message!("step-sets-use", digits = any_of(used))
    } else {
        message!("step-sets-avoid", digits = any_of(unused))
    }
}

pub(super) fn is_short(sets: impl Iterator<Item = Digits> + Clone) -> bool {
    sets.clone().count() == 1 || sets.clone().count() <= MAX_LISTED && sets.map(Digits::len).sum::<usize>() <= 14
}

pub(super) fn listed(sets: impl Iterator<Item = Digits>) -> Message {
    message!("step-sets-are", sets = Value::any(sets.map(Value::Sum)))
}

/// A run's combinations, going by what is written in it.
pub(super) fn tell_completions(notes: &Notes, run: &Group) -> Vec<Message> {
    run_needs(notes, run, None, choices(notes, run, notes.completions(run)))
}

/// How hard it is to take in a run's combinations.
pub(super) fn effort(notes: &Notes, run: &Group) -> usize {
    notes.completions(run).count().min(MAX_LISTED + 1) + notes.empty_in(run).count() / 3
}

/// A few facts of the notes that between them rule out the `unwanted` sets, and the sets that those facts leave.
pub(super) fn tell_obstacles(
    notes: &Notes,
    run: &Group,
    unwanted: impl Fn(Digits) -> bool,
) -> (Option<Message>, Vec<Digits>) {
    let mut sets: Vec<Digits> = notes.completions(run).collect();
    let mut cells: Vec<Cell> = Vec::new();
    let mut homeless = Digits::NONE;
    let by_cell = notes.empty_in(run).map(|cell| (Some(cell), notes.at(cell)));
    let by_digit = (Digits::ALL - notes.noted_in(run)).iter().map(|digit| (None, Digits::only(digit)));
    let obstacles: Vec<_> = by_digit.chain(by_cell).collect();
    // A cell stops the sets that have none of its digits; a digit without a home stops those that have it.
    let stops = |&(cell, digits): &(Option<Cell>, Digits), set: Digits| (set & digits).is_empty() == cell.is_some();
    loop {
        let stopped = |obstacle: &_| sets.iter().filter(|&&set| unwanted(set) && stops(obstacle, set)).count();
        let Some(best) = obstacles.iter().max_by_key(|one| stopped(one)).filter(|one| stopped(one) > 0) else { break };
        match best {
            (Some(cell), _) => cells.push(*cell),
            (None, digit) => homeless |= *digit,
        }
        sets.retain(|&set| !stops(best, set));
    }
    let narrowed = notes.empty_in(run).filter(|cell| cells.contains(cell));
    let mut facts = notes.tell_notes(narrowed, Digits::ALL - notes.written_in(run), &Conclusion::default());
    facts.extend((!homeless.is_empty()).then(|| message!("step-no-cell-takes", digits = any_of(homeless))));
    (tell_facts(run, facts), sets)
}

fn tell_facts(run: &Group, facts: Vec<Message>) -> Option<Message> {
    (!facts.is_empty()).then(|| run.named_in(message!("step-in-group", what = joined(facts))))
}
