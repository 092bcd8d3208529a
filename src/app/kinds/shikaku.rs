//! Shikaku in the app.

use super::{
    Profile,
    lesson::{Lesson, at, lay, moves},
};
use crate::basics::{Kind, Recipe, Rule};

pub(super) static PROFILE: Profile = Profile {
    emblem: r#"<path class="solid" d="M6 6h10v36H6z"/><path class="paper" d="M20 6h22v22H20zM20 32h22v10H20z"/>
        <text class="small" x="11" y="27">3</text><text x="31" y="21">4</text>"#,
    lesson: LESSON,
    learn_texts: [5, 4, 3],
    controls: "patches",
    is_latin_square: false,
    has_sums: false,
    band,
};

/// The ladder climbs by what it has brought in so far.
fn band(level: u32) -> Option<&'static str> {
    let ever =
        |has: fn(&Recipe) -> bool| (1..=level).rev().any(|earlier| has(&Recipe::of_level(Kind::Shikaku, earlier)));
    Some(match () {
        () if ever(|recipe| recipe.numberless > 0) => "band-numberless",
        () if ever(|recipe| recipe.blocks > 0) => "band-blocks",
        () if ever(|recipe| recipe.shapes) => "band-shapes",
        () => "band-numbers",
    })
}

const LESSON: Lesson = Lesson {
    code: "1sCBeLhEGGgKHgc",
    #[cfg(test)]
    board: "Shikaku
        5   .  .  .  .
        4s  .  #  .  .
        .   .  #  .  ?t
        .   3  .  .  .",
    intro: None,
    stages: &[
        moves(&[lay(0, 0, 1, 5)], &[Rule::Cover(at(0, 0))]),
        moves(&[lay(1, 0, 2, 2)], &[Rule::Cover(at(1, 0))]),
        moves(&[lay(3, 0, 1, 3)], &[Rule::Cover(at(3, 0)), Rule::Cover(at(3, 1))]),
        moves(&[lay(1, 3, 3, 2)], &[Rule::Cover(at(2, 4))]),
    ],
};
