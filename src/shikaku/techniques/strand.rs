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
        let cells = options.core(self.0).map_or(Vec::new(), |core| options.cells_hit(core, &conclusion.removed));
        let (all, any) = (Value::all(cells.iter().copied()), Value::any(cells));
        options.argue(vec![message!("step-stranded-cell", cell = self.0, all = all, any = any)], conclusion)
    }
}
