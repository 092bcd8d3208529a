//! Futoshiki in the app.

use super::{
    Profile,
    lesson::{Goal, Lesson, Stage, at, moves, put},
};
use crate::basics::{Digits, Rule};

pub(super) static PROFILE: Profile = Profile {
    emblem: r#"<path class="paper" d="M6 6h14v14H6zM28 6h14v14H28zM6 28h14v14H6z"/><path class="solid" d="M28 28h14v14H28z"/>
        <path class="line" d="M25.5 10.5 22.5 13l3 2.5M32.5 25.5 35 22.5l2.5 3"/><text x="13" y="17">1</text><text x="35" y="17">2</text>"#,
    lesson: LESSON,
    learn_texts: [3, 5, 3],
    controls: "digits",
    is_latin_square: true,
    has_sums: false,
    band: |_| None,
};

const LESSON: Lesson = Lesson {
    code: "1fCBAAiDd5AAAG",
    #[cfg(test)]
    board: r#"{"kind":"futoshiki","size":4,"givens":[[0,0,0,0],[0,0,0,0],[0,0,1,0],[0,0,0,0]],
        "less":[[0,0,0,1],[0,1,0,2],[0,2,0,3],[1,1,0,1],[0,2,1,2],[2,0,1,0]]}"#,
    intro: None,
    stages: &[
        moves(
            &[put(0, 0, 1), put(0, 1, 2), put(0, 2, 3), put(0, 3, 4)],
            &[Rule::Sign(at(0, 0), at(0, 1)), Rule::Sign(at(0, 1), at(0, 2)), Rule::Sign(at(0, 2), at(0, 3))],
        ),
        moves(&[put(1, 1, 1), put(1, 2, 4)], &[Rule::Sign(at(1, 1), at(0, 1)), Rule::Sign(at(0, 2), at(1, 2))]),
        moves(&[put(3, 3, 1)], &[Rule::Row(3), Rule::Column(3)]),
        Stage { goal: Goal::Notes(at(1, 3), Digits::from_bits(0b1100)), rules: &[Rule::Row(1)] },
        Stage { goal: Goal::AskForHint, rules: &[] },
        Stage { goal: Goal::Finish, rules: &[] },
    ],
};
