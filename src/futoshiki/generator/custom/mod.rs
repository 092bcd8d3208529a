//! Boards that are likely to need a technique: clues are taken away until nothing simpler finishes the board.

mod ladder;

use ladder::Rung;

use super::{
    check,
    clues::{Clue, Clues, GIVENS, SIGNS},
    counts, latin, sparse,
};
use crate::{
    basics::{Budget, Error, Random, Recipe, Technique, message},
    futoshiki::{
        Futoshiki, Sign,
        solver::{Candidates, Plane},
    },
};

/// The smallest side on which a technique can be needed. Among `k` empty cells of a line, a naked set of `n` is a
/// hidden set of `k - n`, so each is needed only where the other is no simpler.
pub(super) fn least_side(technique: Technique) -> u8 {
    match technique {
        Technique::NakedPair | Technique::Fish | Technique::Contradiction => 4,
        Technique::HiddenPair => 5,
        Technique::NakedSet => 6,
        Technique::HiddenSet => 7,
        _ => 3,
    }
}

/// A board with one solution for the reasoner to judge; none if the effort ran out.
pub(super) fn propose(
    recipe: &Recipe,
    technique: Technique,
    random: &mut Random,
    effort: &mut Budget,
) -> Result<Option<Futoshiki>, Error> {
    let (side, least) = (check(recipe)?, least_side(technique));
    if side < least {
        return Err(message!("generate-needs-size", technique = technique.name(), least = least).into());
    }
    while effort.spend(u64::from(side).pow(4)) {
        let mut clues = Clues::of(&latin::random_square(side, random), random);
        let choose = if usize::from(side) <= u64::STRIDE { choose::<u64> } else { choose::<u128> };
        if choose(&mut clues, recipe, Rung::of(technique), random) {
            return clues.into_puzzle().map(Some);
        }
    }
    Ok(None)
}

/// Whether it found clues in the recipe's counts that this rung finishes, and the one below does not.
fn choose<P: Plane>(clues: &mut Clues, recipe: &Recipe, rung: Rung, random: &mut Random) -> bool {
    let [signs, givens] = counts(recipe);
    if givens.is_some_and(|count| !clues.show_givens::<P>(count)) {
        return false;
    }
    // One kind has to be free. With both counts given that is the signs, which are topped up at the end.
    let is_free = [signs.is_none() || givens.is_some(), givens.is_none()];
    clues.pools[SIGNS].shown = signs.filter(|_| !is_free[SIGNS]).unwrap_or(0);
    sparse::choose::<P>(clues, is_free, random);
    let free_kinds = || [SIGNS, GIVENS].into_iter().filter(|&kind| is_free[kind]);

    // The four techniques finish that board. Weaker ones need more clues.
    let mut candidates = clues.start::<P>();
    while !rung.finishes(&mut candidates) {
        let news = |kind: usize| Some((kind, clues.pools[kind].find_news(&candidates, clues.pools[kind].shown)?));
        let Some((kind, at)) = free_kinds().find_map(news) else { return false };
        clues.pools[kind].show(at).apply(&mut candidates);
    }

    let is_hard_enough = |clues: &Clues| rung.below().is_none_or(|below| !below.finishes(&mut clues.start::<P>()));
    'thinning: for kind in free_kinds().rev() {
        for at in (0..clues.pools[kind].shown).rev() {
            let hidden_at = clues.pools[kind].hide(at);
            let (mut candidates, hidden) = (clues.start::<P>(), clues.pools[kind].clues[hidden_at]);
            let is_promising = rung <= Rung::HiddenPairs || is_implied(hidden, candidates);
            if !is_promising || !rung.finishes(&mut candidates) {
                clues.pools[kind].show(hidden_at);
            } else if rung == Rung::Contradictions && is_hard_enough(clues) {
                // Each further clue taken away would add contradictions, and soon long ones.
                break 'thinning;
            }
        }
    }
    if !is_hard_enough(clues) {
        return false;
    }

    let Some(wanted) = signs else { return true };
    for at in clues.pools[SIGNS].shown..clues.pools[SIGNS].clues.len() {
        if clues.pools[SIGNS].shown < wanted {
            clues.pools[SIGNS].show(at);
            clues.pools[SIGNS].shown -= usize::from(!is_hard_enough(clues));
        }
    }
    clues.pools[SIGNS].shown == wanted
}

/// Whether the four techniques refute the opposite of a clue. Most clues fail this, and would leave a second solution
/// if they went; finding that out with the slower techniques takes many times as long.
fn is_implied<P: Plane>(clue: Clue, mut others: Candidates<P>) -> bool {
    match clue {
        Clue::Sign(Sign { smaller, larger }) => others.add_sign(Sign { smaller: larger, larger: smaller }),
        Clue::Given(cell, digit) => others.strike(P::of(cell), digit),
    }
    others.settle().is_err()
}
