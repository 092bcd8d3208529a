//! Boards that need one of the first techniques of the hard grade.

use super::trial::Trial;
use crate::{
    basics::{Budget, Digits, Grade, Outcome, Random, Technique, extreme_filling},
    genre::Aim,
    kakuro::{
        generator::{
            answer::{Answer, SLOTS},
            estimate::doubt,
            notes::Notes,
            slack,
        },
        solver::{
            narrow, solve,
            sums::{ANY, Mask, Sum, as_digits, is_open, largest},
        },
    },
};

/// In the reasoner's order. They come after the medium grade's reasoning and the last two cells of a run.
const LADDER: &[Technique] = &[Technique::HighLow, Technique::NakedPair, Technique::NakedSet];

const TRIES_PER_CELL: usize = 40;
/// Starting afresh sooner is quicker, but would change the board that a seed gives.
const TRIES_FOR_A_DRILL: usize = 15;
/// The heat (see `slack`) at which a change is kept although it adds doubt.
const HEAT: i32 = 20;
/// The most doubt that a change may leave: about 25 undecided cells. From more the search seldom finds its way back.
const MOST_DOUBT: i32 = 400;

/// The ladder as far as this technique, if it is on it.
pub(super) fn up_to(technique: Technique) -> Option<&'static [Technique]> {
    LADDER.iter().position(|&rung| rung == technique).map(|last| &LADDER[..=last])
}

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

/// Changes digits in the runs that cross the longest, until these techniques finish the board and all but the last of
/// them do not. A change that leads away from that is taken back. False if it takes too long.
pub(super) fn climb(
    techniques: &[Technique],
    aim: Aim,
    answer: &mut Answer,
    random: &mut Random,
    effort: &mut Budget,
) -> bool {
    let longest = answer.longest();
    let cells: Vec<_> = longest.cells().flat_map(|cell| answer.line(answer.crossing(longest, cell)).cells()).collect();
    let mut last = Verdict::TooEasy;
    let tries = if aim.is_for_drill { TRIES_FOR_A_DRILL } else { TRIES_PER_CELL };
    for _ in 0..tries * cells.len() {
        let cell = random.pick(&cells);
        let own = answer.digits[cell];
        let Some(other) = answer.other_digit(cell, random) else { continue };
        if !effort.spend(8 * answer.white.len() as u64) {
            break;
        }
        answer.write(cell, other);
        let tolerated = match last {
            Verdict::Helps(doubt) => Verdict::Helps(doubt + slack(HEAT, random)),
            Verdict::Stuck(doubt) => Verdict::Stuck(doubt + slack(HEAT, random)),
            _ => last,
        };
        match judge(techniques, answer) {
            Verdict::Wanted => return true,
            Verdict::Helps(_) if aim.is_for_drill && is_unique(answer, effort) => return true,
            verdict if verdict <= tolerated => last = verdict,
            _ => answer.write(cell, own),
        }
    }
    false
}

fn is_unique(answer: &Answer, effort: &mut Budget) -> bool {
    matches!(solve(&answer.to_board(), &[], effort), Outcome::Unique(_))
}

fn judge(techniques: &[Technique], answer: &Answer) -> Verdict {
    // Bounds strike more than the simpler techniques only in a run with three open cells, a pair with four and a triple
    // with five: a single cell beside a naked set is settled by the sum.
    let has_room = |masks: &[Mask; SLOTS]| {
        let mut open = answer.lines.iter().map(|line| line.cells().filter(|&cell| is_open(masks[cell])).count());
        open.any(|count| count >= 2 + techniques.len())
    };
    let doubt_left = |techniques: &[Technique], masks: &mut [Mask; SLOTS]| {
        let mut trial = Trial::new(answer, *masks);
        trial.follow(usize::MAX, |sum, run| while narrow_once(techniques, sum, run) {});
        *masks = trial.masks;
        answer.white.iter().map(|&cell| doubt(masks[cell])).sum::<i32>()
    };
    let (masks, simpler) = (&mut Notes::new(answer, Grade::Medium).masks(), &techniques[..techniques.len() - 1]);
    let before = has_room(masks).then(|| doubt_left(simpler, masks)).filter(|_| has_room(masks));
    match before.map(|before| (before, doubt_left(techniques, masks))) {
        None => Verdict::TooEasy,
        Some((_, 0)) => Verdict::Wanted,
        Some((_, after)) if after > MOST_DOUBT => Verdict::TooHard,
        Some((before, after)) if after < before => Verdict::Helps(after),
        Some((_, after)) => Verdict::Stuck(after),
    }
}

/// Says whether another pass may strike more.
fn narrow_once(techniques: &[Technique], sum: &Sum, masks: &mut [Mask]) -> bool {
    narrow::by_grade(Grade::Medium, sum, masks);
    // No technique of one run strikes more than this, and it is much quicker than they are.
    let exact = &mut [0; 9][..masks.len()];
    exact.copy_from_slice(masks);
    narrow::arrangements(Some(sum), exact);
    if exact == masks || masks.iter().filter(|&&mask| is_open(mask)).count() <= 2 {
        masks.copy_from_slice(exact);
        return false;
    }
    let before = as_digits(masks);
    for &technique in techniques {
        if technique == Technique::HighLow {
            (0..masks.len()).for_each(|place| high_low(sum.total, masks, place, exact[place]));
        } else {
            let left = Digits::without_locked(&as_digits(masks), if technique == Technique::NakedPair { 2 } else { 3 });
            masks.iter_mut().zip(left).for_each(|(mask, left)| *mask = left.bits() >> 1);
        }
    }
    as_digits(masks) != before
}

/// A cell is at least what the others leave at their highest, and at most what they leave at their lowest. It is known
/// to keep the digits of `exact`.
fn high_low(total: u8, masks: &mut [Mask], place: usize, exact: Mask) {
    let rest = |masks: &[Mask], highest: bool| {
        let cells = &mut as_digits(masks)[..masks.len()];
        cells.swap(0, place);
        total.saturating_sub(extreme_filling(&cells[1..], highest).iter().sum())
    };
    if exact.trailing_zeros() > masks[place].trailing_zeros() {
        masks[place] &= ANY << (rest(masks, true).max(1) - 1);
    }
    if largest(exact) < largest(masks[place]) {
        masks[place] &= ANY >> 9u8.saturating_sub(rest(masks, false));
    }
}
