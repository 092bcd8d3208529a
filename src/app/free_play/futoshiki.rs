//! How many clues a Futoshiki has, which stands for its grade.

use maud::{Markup, html};

use super::form::{FormCommand, OwnOptions, number};
use crate::{
    app::{command::commands, context::Context, ui},
    basics::Recipe,
    futoshiki::Futoshiki,
};

commands! {
    pub(in crate::app) enum ClueCommand {
        /// An index into [`AMOUNTS`].
        Amount(amount: usize) = "clues",
        Signs(count: u32) = "signs",
        Givens(count: u32) = "givens",
    }
}

/// The easiest first. With the last, the generator finds the counts.
const AMOUNTS: [&str; 3] = ["clues-many", "clues-some", "clues-fewest"];
const FEWEST: usize = 2;

/// The signs and givens of one of [`AMOUNTS`].
fn counts(amount: usize, side: u32) -> (Option<u32>, Option<u32>) {
    let recipe = Recipe::futoshiki_with_clues(side, amount as u8);
    if amount < FEWEST { (recipe.signs, recipe.givens) } else { (None, None) }
}

/// None if the player has changed the counts.
fn amount(recipe: &Recipe) -> Option<usize> {
    (0..AMOUNTS.len()).rfind(|&amount| counts(amount, recipe.cols) == (recipe.signs, recipe.givens))
}

fn most_givens(side: u32) -> u32 {
    side * side - 1
}

/// By trial, a board is found soon if it has this many clues of either sort: 5 at 4×4, 22 at 7×7 and 46 at 9×9.
fn signs_on_offer(side: u32, givens: u32) -> (u32, u32) {
    ((side.pow(3) / 16 + 1).saturating_sub(givens), 2 * side * (side - 1))
}

impl OwnOptions for Futoshiki {
    fn start(recipe: &mut Recipe) {
        recipe.cols = 5;
    }

    fn act(command: &FormCommand, recipe: &mut Recipe) {
        match *command {
            FormCommand::Clues(ClueCommand::Amount(amount)) => {
                (recipe.signs, recipe.givens) = counts(amount, recipe.cols)
            }
            FormCommand::Clues(ClueCommand::Signs(count)) => recipe.signs = Some(count),
            FormCommand::Clues(ClueCommand::Givens(count)) => recipe.givens = Some(count),
            _ => {}
        }
    }

    fn settle(recipe: &mut Recipe, before: &Recipe) {
        let side = recipe.cols;
        let following = amount(before).filter(|_| side != before.cols);
        if let Some(amount) = recipe.needs.as_ref().map(|_| FEWEST).or(following) {
            (recipe.signs, recipe.givens) = counts(amount, side);
        } else if recipe.signs.or(recipe.givens).is_some() {
            let givens = recipe.givens.unwrap_or(0).min(most_givens(side));
            let (least, most) = signs_on_offer(side, givens);
            (recipe.signs, recipe.givens) = (Some(recipe.signs.unwrap_or(0).clamp(least, most)), Some(givens));
        }
    }

    fn rows(recipe: &Recipe, cx: &Context) -> Markup {
        let amounts = (0..).zip(AMOUNTS).map(|(amount, id)| (ClueCommand::Amount(amount), say!(cx, id)));
        let chosen = ClueCommand::Amount(amount(recipe).unwrap_or(AMOUNTS.len()));
        html! {
            @if recipe.needs.is_none() { (ui::pick(&say!(cx, "recipe-clues"), amounts, chosen)) }
            @if let Some((signs, givens)) = recipe.signs.zip(recipe.givens) {
                (number(ClueCommand::Givens, givens, (0, most_givens(recipe.cols)), cx))
                (number(ClueCommand::Signs, signs, signs_on_offer(recipe.cols, givens), cx))
            }
        }
    }
}
