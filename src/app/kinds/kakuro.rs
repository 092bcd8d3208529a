//! Kakuro in the app.

use super::{
    Profile,
    lesson::{Lesson, at, moves, put},
};
use crate::basics::Rule;

pub(super) static PROFILE: Profile = Profile {
    emblem: r#"<path class="solid" d="M6 6h36v18H24v18H6z"/><path class="paper" d="M24 24h18v18H24z"/>
        <path class="cut" d="M24 6l18 18M6 24l18 18M24 6v18H6"/><text class="small" x="29" y="21.5">4</text><text class="small" x="19" y="32.5">3</text><text x="33" y="37">1</text>"#,
    lesson: LESSON,
    learn_texts: [3, 4, 3],
    controls: "digits",
    is_latin_square: false,
    has_sums: true,
    band: |_| None,
};

const LESSON: Lesson = Lesson {
    code: "1kDBme28xYgpxSIYwgZQYZ",
    #[cfg(test)]
    board: r"Kakuro
        #     #     11\   4\    #     #
        #     14\5  .     .     10\   #
        \17   .     .     .     .     3\
        \6    .     .     3\4   .     .
        #     \10   .     .     .     .
        #     #     \3    .     .     #",
    intro: Some(moves(&[put(3, 5, 1)], &[Rule::Across(at(3, 3))])),
    stages: &[
        moves(&[put(3, 5, 1), put(3, 4, 3), put(4, 5, 2)], &[Rule::Across(at(3, 3)), Rule::Down(at(2, 5))]),
        moves(&[put(4, 3, 1), put(5, 3, 2), put(5, 4, 1)], &[Rule::Down(at(3, 3)), Rule::Across(at(5, 2))]),
        moves(&[put(4, 4, 4), put(4, 2, 3), put(2, 4, 2)], &[Rule::Across(at(4, 1)), Rule::Down(at(1, 4))]),
        moves(&[put(3, 1, 5), put(2, 1, 9), put(3, 2, 1)], &[Rule::Down(at(1, 1)), Rule::Across(at(3, 0))]),
        moves(&[put(1, 2, 2), put(1, 3, 3)], &[Rule::Across(at(1, 1)), Rule::Down(at(0, 2))]),
        moves(&[put(2, 2, 5), put(2, 3, 1)], &[Rule::Down(at(0, 2)), Rule::Down(at(0, 3))]),
    ],
};
