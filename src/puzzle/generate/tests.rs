use super::*;
use crate::basics::{Grid, Size};

#[test]
fn a_field_of_another_kind_is_refused() {
    let refusal = |recipe| Puzzle::generate(&recipe, 0).unwrap_err().cause.id;
    let [futoshiki, kakuro, shikaku] = Kind::ALL.map(Recipe::new);
    assert_eq!(refusal(Recipe { grade: Some(Grade::Easy), ..futoshiki.clone() }), "generate-futoshiki-grade");
    for recipe in [
        Recipe { shapes: true, ..futoshiki.clone() },
        Recipe { blocks: 1, ..futoshiki.clone() },
        Recipe { numberless: 1, ..kakuro.clone() },
        Recipe { givens: Some(0), ..kakuro.clone() },
        Recipe { signs: Some(3), ..shikaku.clone() },
        Recipe { symmetric: true, ..kakuro },
        Recipe { large_patches: true, ..futoshiki },
        Recipe { layout: Some(Grid::filled(Size::square(10), false)), ..shikaku },
    ] {
        assert_eq!(refusal(recipe), "generate-foreign-field");
    }
}

#[test]
fn there_are_no_levels_beyond_the_ladder() {
    for level in [0, 101, u32::MAX] {
        assert_eq!(Puzzle::level(Kind::Kakuro, level).unwrap_err().cause.id, "generate-no-such-level");
    }
}
