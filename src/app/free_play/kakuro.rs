//! A Kakuro has no options of its own in free play.

use super::form::OwnOptions;
use crate::{basics::Recipe, kakuro::Kakuro};

impl OwnOptions for Kakuro {
    fn start(recipe: &mut Recipe) {
        (recipe.cols, recipe.rows) = (8, 8);
    }
}
