//! A rectangle that would leave a cell out of every anchor's reach.

use super::Options;
use crate::{
    basics::{Cell, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Finds, Reason},
};

pub(super) fn find(options: &Options, finds: &mut Finds<Options>) {
    options.bare_cells().for_each(|cell| finds.offer(Strand(cell)));
}

struct Strand(Cell);

impl Reason<Options> for Strand {
    fn rules(&self, _: &Options) -> Vec<Rule> {
        vec![Rule::Cover(self.0)]
    }

    fn rule_out(&self, options: &Options, out: &mut Vec<Candidate>) {
        options.shut_out_by(self.0, out);
    }

    fn shown(&self, options: &Options) -> Vec<Candidate> {
        options.covering(self.0).collect()
    }

    fn tell(&self, options: &Options, conclusion: &Conclusion) -> Vec<Message> {
        let (cells, (anchors, losers)) = (options.contested(self.0, conclusion), options.losers(conclusion));
        let (all, any) = (Value::all(cells.iter().copied()), Value::any(cells));
        let argument = vec![
            message!("step-reached-through", cell = self.0, cells = all),
            message!("step-so-not-stranded", anchors = anchors, losers = losers, cells = any, cell = self.0),
        ];
        options.argue(argument, conclusion)
    }
}
