use super::{
    Order, Practice,
    boards::{self, make},
};
use crate::{
    basics::{Budget, Hint, Kind, Step},
    formats::code,
};

fn uses(steps: &[Step], technique: &str) -> bool {
    steps.iter().any(|step| step.technique() == technique)
}

#[test]
fn every_technique_has_a_page_with_a_short_example_of_it() {
    for kind in Kind::ALL {
        let names: Vec<_> = kind.techniques().iter().map(|rung| rung.name).collect();
        for &name in &names {
            let page = Practice::open(kind, name).unwrap_or_else(|| panic!("{kind:?} {name}"));
            assert!(uses(&page.example.steps, page.technique) && page.example.steps.len() <= 4, "{kind:?} {name}");
        }
        let listed: Vec<_> = boards::taught(kind).collect();
        assert_eq!(listed, names.into_iter().filter(|name| listed.contains(name)).collect::<Vec<_>>());
        assert!(Practice::open(kind, "guessing").is_none());
    }
    assert!(Practice::open(Kind::Shikaku, "naked-single").is_none());
}

#[test]
fn the_first_hint_on_a_practice_board_uses_its_technique() {
    for kind in Kind::ALL {
        for (technique, seed) in boards::taught(kind).flat_map(|name| [(name, 1), (name, 2)]) {
            let order = Order { kind, technique: technique.into(), seed };
            let (board, moves) = make(&order, &mut Budget::unlimited()).unwrap();
            let puzzle = code::decode(&board.code).unwrap();
            let hint = puzzle.hint(&puzzle.entries_after(moves));
            assert!(matches!(&hint, Ok(Hint::Steps(steps)) if uses(steps, technique)), "{technique}: {hint:?}");
        }
    }
}
