//! What is drawn for a proof, what a supposition forces, and the proofs about a player's own moves.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{LESSON, digit, generated, is_possible, placed, read, shikaku, solution};
use crate::{
    basics::{
        Budget, Cell, Digits, Ending, Grade, Grid, Hint, Kind, Message, Move, MoveVerdict, Random, Recipe, Role, Step,
        Technique, Value, testing::config,
    },
    puzzle::Puzzle,
    text::Language,
};

fn needing(kind: Kind, side: u32, technique: Technique, seed: u64) -> Puzzle {
    let recipe = Recipe { rows: side, cols: side, needs: Some(technique.name().into()), ..Recipe::new(kind) };
    Puzzle::generate(&recipe, seed).unwrap()
}

/// Candidates as a reader of the steps keeps them.
#[derive(Clone)]
struct Kept<'a>(&'a Puzzle, Grid<Digits>);

impl<'a> Kept<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let mut kept = Self(puzzle, Grid::filled(puzzle.size(), Digits::up_to(puzzle.top_digit())));
        let start = puzzle.start();
        for (cell, &given) in start.digits().unwrap().iter().filter(|(_, given)| **given > 0) {
            kept.place(Move::Digit(cell, given));
        }
        kept
    }

    fn place(&mut self, placed: Move) {
        let Move::Digit(cell, digit) = placed else { unreachable!() };
        for line in self.0.lines_through(cell) {
            self.0.extent_of(line).cells().for_each(|peer| self.1[peer] -= Digits::only(digit));
        }
        self.1[cell] = Digits::only(digit);
    }

    fn remove(&mut self, removed: Move) {
        let Move::Digit(cell, digit) = removed else { unreachable!() };
        self.1[cell] -= Digits::only(digit);
    }
}

/// The cells and digits of a clause such as "r3c4 can only be 2 or 4".
fn limits_said(value: &Value) -> Vec<(Cell, Digits)> {
    let Value::Message(Message { id, values }) = value else { return Vec::new() };
    let [_, (_, Value::All(cells)), (_, Value::Any(digits))] = &values[..] else { return Vec::new() };
    let said: Digits = (1..=9u8).filter(|&digit| digits.contains(&digit.into())).collect();
    let cells = cells.iter().filter(|_| ["step-cells-only", "step-cell-is"].contains(&&**id));
    cells.filter_map(|cell| if let Value::Cell(cell) = cell { Some((*cell, said)) } else { None }).collect()
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_candidates_drawn_are_exactly_those_that_the_steps_leave(seed in 0..1000u64, sort in 0..4usize) {
        let puzzle = match sort {
            0 => generated(Kind::Futoshiki, 6, None, seed),
            1 => generated(Kind::Kakuro, 8, Some(Grade::Hard), seed),
            2 => needing(Kind::Futoshiki, 5, Technique::Contradiction, seed),
            _ => needing(Kind::Kakuro, 7, Technique::Contradiction, seed),
        };
        let (mut kept, mut drawn) = (Kept::new(&puzzle), 0);
        for step in puzzle.explain().steps {
            let (mut expected, mut trial) = (kept.clone(), kept.clone());
            step.removals().iter().for_each(|&removed| expected.remove(removed));
            for scene in &step.scenes {
                let now = if scene.role == Role::Deduction { &mut kept } else { &mut trial };
                scene.struck.iter().for_each(|&struck| now.remove(struck));
                scene.trial.iter().for_each(|&supposed| now.place(supposed));
                // What a sentence says that a cell can be is drawn there: before the scene's strikes, or after them.
                for (cell, said) in scene.values().into_iter().flat_map(limits_said) {
                    let left = scene.candidates.iter().find(|it| it.0 == cell).map_or(said, |it| it.1);
                    let before = left | scene.struck_at(cell);
                    prop_assert!(scene.role != Role::Deduction || [left, before].contains(&said), "{:?}", scene);
                }
                for &(cell, left) in &scene.candidates {
                    prop_assert_eq!(left, now.1[cell], "{:?} in {}", cell, step.text(Language::English));
                    drawn += 1;
                }
            }
            // Between them, the scenes strike what the step does, and no more.
            for both in [&mut kept, &mut expected] {
                step.placements().iter().for_each(|&placed| both.place(placed));
            }
            prop_assert_eq!(&kept.1, &expected.1, "{}", step.text(Language::English));
        }
        prop_assert!(drawn > 0);
    }
}

#[test]
fn a_contradiction_is_played_out_from_one_wrong_move_to_a_broken_rule() {
    for (kind, side) in Kind::ALL.into_iter().zip([5, 7, 8]) {
        let puzzles = (0..3).map(|seed| needing(kind, side, Technique::Contradiction, seed));
        for puzzle in puzzles {
            let steps = puzzle.explain().steps;
            assert!(steps.iter().any(|step| !step.links().is_empty()));
            for step in &steps {
                assert_eq!(step.links().is_empty(), step.technique != Technique::Contradiction);
                let [supposed, forced @ .., broken] = step.links() else { continue };
                assert!(supposed.placements().len() == 1 && !is_possible(&puzzle, supposed.placements()));
                assert!(forced.iter().all(|link| link.uses().len() == 1 && !link.removals().is_empty()));
                assert!(broken.text(Language::English).starts_with("But") && step.uses().contains(&broken.uses()[0]));
                assert!(step.links().iter().all(|link| link.text(Language::English).split(' ').count() <= 30));
                let roles: Vec<_> = step.scenes.iter().map(|scene| scene.role).collect();
                assert!(matches!(roles[..], [Role::Trial, .., Role::Broken, Role::Deduction]), "{roles:?}");
            }
        }
    }
}

fn hard(kind: Kind, seed: u64) -> Puzzle {
    generated(kind, if kind.has_grades() { 8 } else { 5 }, kind.has_grades().then_some(Grade::Hard), seed)
}

#[test]
fn a_game_that_follows_the_hints_has_no_leaps() {
    for puzzle in Kind::ALL.map(|kind| hard(kind, 1)) {
        let mut moves = Vec::new();
        while let Ok(Hint::Steps(steps)) = puzzle.hint(&puzzle.entries_after(moves.clone())) {
            moves.extend(placed(&steps));
        }
        for reviewed in puzzle.review(&moves).unwrap() {
            assert_eq!((reviewed.verdict, placed(&reviewed.steps)), (MoveVerdict::Proved, vec![reviewed.played]));
        }
    }
}

#[test]
fn a_game_in_any_order_has_leaps_and_sound_proofs() {
    let mut verdicts = BTreeSet::new();
    for puzzle in Kind::ALL.map(|kind| hard(kind, 2)) {
        let mut moves = puzzle.moves_in(&solution(&puzzle)).unwrap();
        Random::new(1, 0).shuffle(&mut moves);
        for reviewed in puzzle.review(&moves).unwrap() {
            let proved = Vec::from_iter((reviewed.verdict == MoveVerdict::Proved).then_some(reviewed.played));
            assert!(placed(&reviewed.steps) == proved && reviewed.steps.len() <= 12);
            assert!(reviewed.steps.iter().flat_map(Step::removals).all(|removed| !moves.contains(removed)));
            verdicts.insert(format!("{:?}", reviewed.verdict));
        }
    }
    assert_eq!(Vec::from_iter(verdicts), ["Leap", "Proved"]);
}

#[test]
fn a_review_says_why_each_wrong_move_is_wrong() {
    let last_words = |puzzle: &Puzzle, moves: &[Move]| {
        let last = puzzle.review(moves).unwrap().pop().unwrap();
        assert!(last.verdict == MoveVerdict::Wrong && last.steps.last().unwrap().removals().contains(&last.played));
        last.steps.last().unwrap().text(Language::English)
    };
    let (lesson, right) = (read(LESSON), digit(3, 5, 1));
    assert!(last_words(&lesson, &[digit(3, 5, 7)]).contains("must be"));
    assert_eq!(last_words(&lesson, &[right, digit(3, 4, 1)]), "4 across already has 1. So r4c5 cannot be 1.");
    assert_eq!(last_words(&lesson, &[right, digit(3, 5, 2)]), "r4c6 is already 1.");
    let again = lesson.review(&[right, right]).unwrap();
    assert!(again[0] == again[1] && again[0].technique() == Some("crossing"));

    let board = shikaku(2, 3, &[(0, 0, Some(2)), (1, 2, Some(4))]);
    let [right, flat, small] = [[0, 1, 2, 2], [0, 0, 1, 2], [0, 0, 1, 1]].map(|rect| Move::Patch(rect.into()));
    assert!(last_words(&board, &[right, flat]).contains("runs into the patch of the 4 at r2c3"));
    assert!(last_words(&board, &[small]).contains("area and shape"));
}

#[test]
fn a_review_refuses_moves_of_another_board_and_claims_nothing_without_time() {
    let lesson = read(LESSON);
    let refusal = |made| lesson.review(&[made]).unwrap_err().to_string();
    assert!(refusal(Move::Digit(Cell::new(200, 0), 1)).contains("off the board"));
    assert!(refusal(digit(0, 0, 1)).contains("black cell") && refusal(digit(3, 5, 0)).contains("1 to 9"));
    assert!(read(&LESSON.replace("17", "19")).review(&[]).unwrap_err().to_string().contains("no solution"));
    let starved = lesson.review_within(&[digit(3, 5, 1), digit(3, 4, 9)], &mut Budget::steps(0)).unwrap();
    assert!(starved.iter().all(|reviewed| reviewed.verdict == MoveVerdict::Undecided));
}

#[test]
fn a_mistake_is_ruled_out_from_the_right_entries_alone() {
    let lesson = read(LESSON);
    let entries = lesson.entries_after([digit(3, 4, 9), digit(3, 5, 2)]);
    let advice = lesson.advice_within(&entries, &mut Budget::default()).unwrap();
    assert_eq!(advice.hint, Hint::Mistake(digit(3, 4, 9)));
    assert!(advice.steps().last().unwrap().removals().contains(&digit(3, 4, 9)));
    assert!(advice.steps().iter().flat_map(Step::removals).all(|&removed| !is_possible(&lesson, &[removed])));
}

#[test]
fn a_budget_that_runs_out_is_undecided_and_a_larger_one_gets_further() {
    let puzzle = generated(Kind::Kakuro, 12, Some(Grade::Hard), 1);
    let [none, some] = [0, 15_000].map(|steps| puzzle.explain_within(&mut Budget::steps(steps)));
    assert_eq!(
        [none.ending, some.ending, puzzle.explain().ending],
        [Ending::Undecided, Ending::Undecided, Ending::Solved]
    );
    assert!(none.steps.is_empty() && !some.steps.is_empty());
    assert_eq!(puzzle.hint_within(&puzzle.start(), &mut Budget::steps(0)), Ok(Hint::Nothing(Ending::Undecided)));
}
