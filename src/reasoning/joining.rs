//! Small eliminations of one sort are told as one step.
//!
//! They must not rest on each other. The sorts are signs, combinations, only owners, common cells, and arrangements of
//! one run.

use super::{
    Candidate, Conclusion, MAX_RULES, Position,
    proof::{Part, Proof},
    sorted,
};
use crate::basics::{Message, Step, Value, message};

/// A joined step stays this short, by [`length`].
const MAX_JOINED_LENGTH: usize = 46;

/// One that can be told briefly is, past this.
const MAX_FULL_LENGTH: usize = 38;

/// How a reason is told together with others of its technique.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Joining {
    Never,
    /// Arguments that differ only in their lists of cells become one; the others follow each other.
    Alike,
    /// Only with reasons that cite the same rules; what they have in common is said once.
    SameRules,
    /// Each argument loses its last sentence, and this message concludes them all.
    Closing(&'static str),
}

/// About how many words these sentences have, in any language. A long sum counts as several.
pub(crate) fn length(sentences: &[Message]) -> usize {
    fn of_value(value: &Value) -> usize {
        match value {
            Value::All(items) | Value::Any(items) => items.iter().map(of_value).sum::<usize>() + items.len().min(2) / 2,
            Value::Message(message) => 2 + of_values(message),
            Value::Lines(lines) => lines.len() + lines.len().min(2) / 2,
            Value::Text(text) => text.split(' ').count(),
            Value::Sum(digits) => digits.len().div_ceil(3),
            _ => 1,
        }
    }
    fn of_values(message: &Message) -> usize {
        let is_apart = message.values.iter().any(|(name, _)| name == "apart");
        let is_said = |name: &str| !["count", "apart"].contains(&name) && (name != "at" || is_apart);
        message.values.iter().filter(|(name, _)| is_said(name)).map(|(_, value)| of_value(value)).sum()
    }
    sentences.iter().map(|sentence| 5 + of_values(sentence)).sum()
}

impl<P: Position> Proof<P> {
    /// Whether a part reads a slot that an earlier one narrows.
    pub fn rests_on(&self, later: usize, earlier: usize, told: &P) -> bool {
        // What one rule implies does not change when some of that is carried out.
        if self.parts[later].reason.joining() == Joining::SameRules && self.are_alike(later, earlier, told) {
            return false;
        }
        let mut read = Vec::new();
        self.parts[later].reason.rules(told).into_iter().for_each(|rule| told.candidates_under(rule, &mut read));
        let is_read = |slot| read.iter().any(|&candidate| told.slot_of(candidate) == slot);
        self.parts[earlier].slots.iter().any(|&slot| is_read(slot) && self.parts[later].reason.reads(told, slot))
    }

    /// Whether two parts are small eliminations of one sort.
    pub fn are_alike(&self, later: usize, earlier: usize, told: &P) -> bool {
        let [later, earlier] = [&self.parts[later], &self.parts[earlier]];
        later.technique == earlier.technique
            && match later.reason.joining() {
                Joining::Never => false,
                Joining::SameRules => later.reason.rules(told) == earlier.reason.rules(told),
                Joining::Alike | Joining::Closing(_) => true,
            }
    }

    /// Moves each small elimination up to the first of its sort that it does not have to wait for, and routine ones
    /// ahead of the idea. True if any moved.
    pub fn gather(&mut self, told: &P) -> bool {
        let mut has_moved = false;
        let is_routine = |part: &Part<P>| part.technique.is_routine();
        for index in 1..self.len().saturating_sub(1) {
            let front = self.parts.iter().take_while(|part| is_routine(part)).count();
            if front < index
                && is_routine(&self.parts[index])
                && !(front..index).any(|earlier| self.rests_on(index, earlier, told))
            {
                self.parts[front..=index].rotate_right(1);
                has_moved = true;
            }
        }
        for index in 2..self.len().saturating_sub(1) {
            let free = (0..index).rev().take_while(|&earlier| !self.rests_on(index, earlier, told));
            let alike = free.filter(|&earlier| self.are_alike(index, earlier, told)).last();
            if let Some(alike) = alike.filter(|alike| alike + 1 < index) {
                self.parts[alike + 1..=index].rotate_right(1);
                has_moved = true;
            }
        }
        has_moved
    }
}

/// A step that may yet be joined. Unless that takes the same rules, its argument does not yet say what it sees.
#[derive(Clone)]
pub(super) struct Draft {
    pub step: Step,
    pub seen: Vec<Candidate>,
    pub removed: Vec<Candidate>,
    /// The [`length`] of its argument in full, which is how the app tells it.
    pub full_length: usize,
}

/// One step for all of these, of which none rests on another. None if that would be too much to read.
pub(super) fn join<P: Position>(drafts: &[Draft], joining: Joining, told: &P) -> Option<Step> {
    let (first, others) = drafts.split_first()?;
    let mut step = first.step.clone();
    let mut arguments = vec![std::mem::take(&mut step.argument)];
    for Draft { step: other, .. } in others {
        extend_distinct(&mut step.uses, &other.uses);
        extend_distinct(&mut step.remove, &other.remove);
        if joining != Joining::Alike || !arguments.iter_mut().any(|argument| absorb(argument, &other.argument)) {
            let is_new = |sentence: &&Message| joining != Joining::SameRules || !arguments[0].contains(sentence);
            arguments.push(other.argument.iter().filter(is_new).cloned().collect());
        }
    }
    if let (Joining::Closing(closing), [_, ..]) = (joining, others) {
        arguments.iter_mut().for_each(|argument| drop(argument.pop()));
        arguments.push(vec![message!(closing)]);
    }
    let seen = sorted(drafts.iter().flat_map(|draft| &draft.seen).copied().collect());
    step.sees = told.causes(&seen);
    let opening = if joining == Joining::SameRules { Vec::new() } else { told.tell_seen(&seen) };
    step.argument = [opening, arguments.concat()].concat();
    if !others.is_empty() && step.uses.len() <= MAX_RULES && length(&step.argument) > MAX_FULL_LENGTH {
        let removed = sorted(drafts.iter().flat_map(|draft| &draft.removed).copied().collect());
        let conclusion =
            Conclusion { removed, seen, rules: step.uses.clone(), is_terse: true, ..Conclusion::default() };
        if let Some(argument) = told.tell_briefly(step.technique, &conclusion) {
            return Some(Step { argument, ..step });
        }
    }
    (others.is_empty() || step.uses.len() <= MAX_RULES && length(&step.argument) <= MAX_JOINED_LENGTH).then_some(step)
}

fn extend_distinct<T: Copy + PartialEq>(items: &mut Vec<T>, more: &[T]) {
    for &item in more {
        if !items.contains(&item) {
            items.push(item);
        }
    }
}

/// Adds the other argument's lists and counts to this one's, if the two are otherwise the same.
fn absorb(argument: &mut Vec<Message>, other: &[Message]) -> bool {
    let merge_sentences = |(ours, theirs): (&Message, &Message)| {
        let values = ours.values.iter().zip(&theirs.values).map(|((name, ours), (_, theirs))| {
            let value = match (ours, theirs) {
                (Value::All(ours), Value::All(theirs)) if theirs.iter().all(|item| !ours.contains(item)) => {
                    Value::All([&ours[..], theirs].concat())
                }
                (Value::Number(ours), Value::Number(theirs)) if name == "count" => Value::Number(ours + theirs),
                (Value::All(_), _) => return None,
                _ => (ours == theirs).then(|| ours.clone())?,
            };
            Some((name.clone(), value))
        });
        Some(Message { id: (ours.id == theirs.id).then(|| ours.id.clone())?, values: values.collect::<Option<_>>()? })
    };
    let merged: Option<Vec<_>> = argument.iter().zip(other).map(merge_sentences).collect();
    merged.filter(|_| argument.len() == other.len()).map(|merged| *argument = merged).is_some()
}
