//! One rectangle is left for an anchor.

use super::Options;
use crate::{
    basics::{Message, Rule, message},
    reasoning::{Candidate, Conclusion, Finds, Position, Reason, Slot},
};

pub(super) fn find(options: &Options, finds: &mut Finds<Options>) {
    for slot in options.open_slots().filter(|&slot| options.only(slot).is_some()) {
        finds.offer(OnlyShape(slot));
    }
}

struct OnlyShape(Slot);

impl Reason<Options> for OnlyShape {
    fn rules(&self, options: &Options) -> Vec<Rule> {
        vec![Rule::Cover(options.cell_of(self.0))]
    }

    fn rule_out(&self, _: &Options, _: &mut Vec<Candidate>) {}

    fn settles(&self, _: &Options) -> Option<Slot> {
        Some(self.0)
    }

    fn tell(&self, options: &Options, conclusion: &Conclusion) -> Vec<Message> {
        let mut others = options.candidates(self.0).filter(|&candidate| !options.is_live(candidate)).peekable();
        let why = match others.peek().copied() {
            None if options.has_blocks() => "blocks",
            None => "anchors",
            Some(_) if others.all(|candidate| options.is_obstructed(options.rect(candidate))) => "patches",
            Some(_) => "earlier",
        };
        let shape = options.anchor(self.0).shape.map_or("any", |shape| shape.name());
        let only = message!("step-only-shape", anchor = options.name(self.0), shape = shape, why = why);
        [only].into_iter().chain(options.tell_patch(conclusion)).collect()
    }

    fn effort(&self, options: &Options) -> usize {
        options.candidates(self.0).len().min(12) / 3
    }
}
