//! One anchor alone can reach a cell, so its patch covers it.

use super::Options;
use crate::{
    basics::{Cell, Message, Rule, message},
    reasoning::{Candidate, Conclusion, Finds, Joining, Position, Reason},
};

pub(super) fn find(options: &Options, finds: &mut Finds<Options>) {
    options.bare_cells().for_each(|cell| finds.offer(OnlyOwner(cell)));
}

struct OnlyOwner(Cell);

impl Reason<Options> for OnlyOwner {
    fn rules(&self, _: &Options) -> Vec<Rule> {
        vec![Rule::Cover(self.0)]
    }

    fn rule_out(&self, options: &Options, out: &mut Vec<Candidate>) {
        if let Some(owner) = options.only_owner(self.0) {
            out.extend(options.live(owner).filter(|&candidate| !options.rect(candidate).contains(self.0)));
        }
    }

    fn shown(&self, options: &Options) -> Vec<Candidate> {
        options.covering(self.0).collect()
    }

    fn tell(&self, options: &Options, conclusion: &Conclusion) -> Vec<Message> {
        let anchor = options.name(options.slot_of(conclusion.removed[0]));
        let owner = message!("step-only-reaches", anchor = anchor, cell = self.0);
        options.argue(vec![owner, message!("step-so-owned")], conclusion)
    }

    fn joining(&self) -> Joining {
        Joining::Closing("step-so-all-owned")
    }
}
