//! Makes a board harder, one digit at a time.

use super::ladder::Rung;
use crate::{
    basics::{Budget, Grade, Outcome, Random},
    kakuro::{
        generator::{
            answer::{Answer, SLOTS},
            notes::Notes,
            slack,
        },
        solver::{
            self,
            sums::{Mask, is_open, singles},
        },
    },
};

const TRIES_PER_CELL: usize = 40;
/// The heat (see `slack`) at which a change is kept although it adds doubt.
const HEAT: i32 = 20;
/// The most doubt that a walk may leave: about 25 undecided cells. From more it seldom finds its way back.
const MOST_DOUBT: i32 = 400;
/// The most that the exact solver may spend on one board. A board that takes more is of no use to a person.
const SOLVING_STEPS: u64 = 20_000;

/// How near a board is to what is wanted, nearest first. The numbers are the doubt that is left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Wanted,
    /// The technique strikes something, but does not finish the board.
    Helps(i32),
    Stuck(i32),
    TooEasy,
    TooHard,
}

/// Until the upper rung finishes the board and the lower does not. It changes only the runs that cross the longest.
pub(super) fn between(
    [lower, upper]: [Rung; 2],
    answer: &mut Answer,
    random: &mut Random,
    effort: &mut Budget,
) -> bool {
    let judge = |answer: &Answer| {
        let has_room = |masks: &[Mask; SLOTS]| {
            let mut open = answer.lines.iter().map(|line| line.cells().filter(|&cell| is_open(masks[cell])).count());
            open.any(|count| count >= upper.least_open())
        };
        let masks = &mut Notes::new(answer, Grade::Medium).masks();
        let before = has_room(masks).then(|| lower.doubt_left(answer, masks)).filter(|_| has_room(masks));
        match before.map(|before| (before, upper.doubt_left(answer, masks))) {
            None => Verdict::TooEasy,
            Some((_, 0)) => Verdict::Wanted,
            Some((_, after)) if after > MOST_DOUBT => Verdict::TooHard,
            Some((before, after)) if after < before => Verdict::Helps(after),
            Some((_, after)) => Verdict::Stuck(after),
        }
    };
    let longest = answer.longest();
    let cells: Vec<_> = longest.cells().flat_map(|cell| answer.line(answer.crossing(longest, cell)).cells()).collect();
    walk(answer, &cells, judge, random, effort)
}

/// Until the board has one solution that no reasoning about one run at a time finds.
pub(super) fn beyond_single_runs(answer: &mut Answer, random: &mut Random, effort: &mut Budget) -> bool {
    let judge = |answer: &Answer| {
        if Notes::new(answer, Grade::Hard).doubt() == 0 {
            return Verdict::TooEasy;
        }
        match solver::solve(&answer.to_board(), &[], &mut Budget::steps(SOLVING_STEPS)) {
            Outcome::Unique(_) => Verdict::Wanted,
            _ => Verdict::TooHard,
        }
    };
    walk(answer, &answer.white.clone(), judge, random, effort)
}

/// Changes these cells, and takes back each change that leads away from what is wanted. False if it takes too long.
fn walk(
    answer: &mut Answer,
    cells: &[usize],
    judge: impl Fn(&Answer) -> Verdict,
    random: &mut Random,
    effort: &mut Budget,
) -> bool {
    let mut last = Verdict::TooEasy;
    for _ in 0..TRIES_PER_CELL * cells.len() {
        let cell = random.pick(cells);
        let (own, others) = (answer.digits[cell], answer.free(cell));
        let Some(other) = singles(others).nth(random.below(others.count_ones() as usize)) else { continue };
        if !effort.spend(8 * answer.white.len() as u64) {
            break;
        }
        answer.write(cell, other);
        let tolerated = match last {
            Verdict::Helps(doubt) => Verdict::Helps(doubt + slack(HEAT, random)),
            Verdict::Stuck(doubt) => Verdict::Stuck(doubt + slack(HEAT, random)),
            _ => last,
        };
        match judge(answer) {
            Verdict::Wanted => return true,
            verdict if verdict <= tolerated => last = verdict,
            _ => answer.write(cell, own),
        }
    }
    false
}
