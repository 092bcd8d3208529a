//! The cells that all of an anchor's rectangles share are closed to the others: taking one would starve it.

use super::Options;
use crate::{
    basics::{Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Finds, Joining, Position, Reason, Slot},
};

pub(super) fn find(options: &Options, finds: &mut Finds<Options>) {
    options.open_slots().for_each(|slot| finds.offer(CommonCells(slot)));
}

struct CommonCells(Slot);

impl Reason<Options> for CommonCells {
    fn rules(&self, options: &Options) -> Vec<Rule> {
        vec![Rule::Cover(options.cell_of(self.0))]
    }

    fn rule_out(&self, options: &Options, out: &mut Vec<Candidate>) {
        options.shut_out_by(options.cell_of(self.0), out);
    }

    fn shown(&self, options: &Options) -> Vec<Candidate> {
        options.live(self.0).collect()
    }

    fn reads(&self, _: &Options, slot: Slot) -> bool {
        slot == self.0
    }

    fn tell(&self, options: &Options, conclusion: &Conclusion) -> Vec<Message> {
        let (cells, (anchors, losers)) =
            (options.contested(options.cell_of(self.0), conclusion), options.losers(conclusion));
        let closed = message!("step-so-closed", anchors = anchors, losers = losers, count = cells.len());
        let common = message!("step-always-covers", anchor = options.name(self.0), cells = Value::all(cells));
        options.argue(vec![common, closed], conclusion)
    }

    fn joining(&self) -> Joining {
        Joining::Closing("step-so-all-closed")
    }
}
