//! Whether a person can follow a hint: nothing hidden, short, and in lawful sums.

use std::collections::BTreeSet;

use super::{LESSON, generated, placed, read};
use crate::{
    basics::{
        Budget, Cell, Digits, Ending, Entries, Grade, Grid, Hint, Kind, Move, Rect, Rule, Step, Technique, Value,
    },
    puzzle::Puzzle,
    text::Language,
};

/// Each position on the way through the explanation, with the hint that a player gets there.
fn hints(puzzle: &Puzzle) -> impl Iterator<Item = (Entries, Vec<Step>)> {
    let moves = placed(&puzzle.explain().steps);
    (0..moves.len()).map(move |made| {
        let entries = puzzle.entries_after(moves[..made].iter().copied());
        let Ok(Hint::Steps(steps)) = puzzle.hint(&entries) else { panic!("{puzzle:?}") };
        (entries, steps)
    })
}

/// Whether the cells, from the `next` on, can be filled from their notes within these rules.
fn can_fill(puzzle: &Puzzle, rules: &[Rule], cells: &[Cell], notes: &mut Grid<Digits>, next: usize) -> bool {
    let keeps = |rule: &Rule| {
        let digits: Vec<_> = cells_of(puzzle, *rule).iter().map(|&cell| notes[cell].single()).collect();
        let known: Vec<u8> = digits.iter().flatten().copied().collect();
        match (*rule, &digits[..]) {
            (Rule::Sign(..), &[Some(smaller), Some(larger)]) => smaller < larger,
            (Rule::Sign(..), _) => true,
            _ => {
                let total = known.iter().sum::<u8>();
                let is_whole = known.len() == digits.len();
                Digits::from_iter(known.iter().copied()).len() == known.len()
                    && sum_of(puzzle, *rule).is_none_or(|sum| if is_whole { total == sum } else { total < sum })
            }
        }
    };
    if !rules.iter().all(keeps) {
        return false;
    }
    let Some(&cell) = cells.get(next) else { return true };
    let choices = notes[cell];
    let can = choices.iter().any(|digit| {
        notes[cell] = Digits::only(digit);
        can_fill(puzzle, rules, cells, notes, next + 1)
    });
    notes[cell] = choices;
    can
}

fn cells_of(puzzle: &Puzzle, rule: Rule) -> Vec<Cell> {
    match rule {
        Rule::Sign(smaller, larger) => vec![smaller, larger],
        _ => puzzle.extent_of(rule).cells().filter(|&cell| !puzzle.lines_through(cell).is_empty()).collect(),
    }
}

fn sum_of(puzzle: &Puzzle, rule: Rule) -> Option<u8> {
    let crate::puzzle::Board::Kakuro(board) = &puzzle.0 else { return None };
    board.runs().iter().find(|run| run.rule() == rule)?.sum
}

#[test]
fn a_hint_holds_when_only_the_cells_that_it_sees_strike_their_digits() {
    let (mut seen, mut eliminations) = (0, 0);
    let boards = (0..3).flat_map(|seed| {
        [generated(Kind::Futoshiki, 5, None, seed), generated(Kind::Kakuro, 7, Some(Grade::Medium), seed)]
    });
    for puzzle in boards {
        for (entries, steps) in hints(&puzzle) {
            let Entries::Digits(filled) = entries else { unreachable!() };
            let open =
                |cell| if filled[cell] > 0 { Digits::only(filled[cell]) } else { Digits::up_to(puzzle.top_digit()) };
            let mut told = Grid::from_fn(filled.size(), open);
            for step in &steps {
                let (text, mut notes) = (step.text(Language::English), told.clone());
                for &cell in step.sees() {
                    assert!(text.split(|c: char| !c.is_alphanumeric()).any(|word| word == filled[cell].to_string()));
                    let lines = puzzle.lines_through(cell).into_iter().flat_map(|rule| cells_of(&puzzle, rule));
                    lines.filter(|&peer| peer != cell).for_each(|peer| notes[peer] -= Digits::only(filled[cell]));
                }
                let mut cells =
                    Vec::from_iter(BTreeSet::from_iter(step.uses().iter().flat_map(|&rule| cells_of(&puzzle, rule))));
                for &made in step.placements().iter().chain(step.removals()) {
                    let Move::Digit(cell, digit) = made else { unreachable!() };
                    let (mut denied, digit) = (notes.clone(), Digits::only(digit));
                    denied[cell] = if step.placements().is_empty() { notes[cell] & digit } else { notes[cell] - digit };
                    cells.sort_by_key(|&other| (other != cell, denied[other].len()));
                    assert!(!can_fill(&puzzle, step.uses(), &cells, &mut denied, 0), "{made:?} in {text}");
                    told[cell] -= digit;
                }
                seen += step.sees().len();
                eliminations += step.removals().len();
            }
        }
    }
    assert!(seen > 10 && eliminations > 10, "{seen} cells seen, {eliminations} eliminations");
}

#[test]
fn the_hints_of_the_hardest_levels_are_short_and_their_sums_lawful() {
    for (kind, level) in Kind::ALL.into_iter().flat_map(|kind| [72, 73, 84, 91, 94, 99].map(|level| (kind, level))) {
        let puzzle = Puzzle::level(kind, level).unwrap();
        for (_, steps) in hints(&puzzle) {
            assert!(steps.len() <= 12, "{kind:?} {level}: {} steps", steps.len());
            for step in &steps {
                let text = step.text(Language::English);
                assert!(!step.links().is_empty() || text.split(' ').count() <= 50, "{text}");
                let sums = text.split([' ', ',', '.', ';']).filter(|word| word.contains('+') && step.uses().len() == 1);
                for terms in sums.map(|sum| sum.split('+').collect::<Vec<_>>()) {
                    assert_eq!(BTreeSet::from_iter(&terms).len(), terms.len(), "{text}");
                }
            }
        }
    }
}

#[test]
fn runs_with_one_sum_are_told_apart() {
    let puzzle = Puzzle::level(Kind::Kakuro, 73).unwrap();
    let (_, steps) = hints(&puzzle).max_by_key(|(_, steps)| steps.len()).unwrap();
    let text = steps.iter().map(|step| step.text(Language::English)).collect::<Vec<_>>().join(" ");
    assert!(text.contains("12 across at r5c2") && text.contains("12 across at r7c1"), "{text}");
    assert_eq!(text.matches("12 across").count(), text.matches("12 across at").count(), "{text}");
}

#[test]
fn a_shikaku_scene_shows_rectangles_that_all_cover_what_it_claims() {
    let steps = (70..=100).step_by(3).flat_map(|level| Puzzle::level(Kind::Shikaku, level).unwrap().explain().steps);
    let common: Vec<_> =
        steps.flat_map(|step| step.scenes).filter(|it| it.technique == Technique::CommonCells).collect();
    assert!(!common.is_empty());
    for scene in common {
        let Some((_, Value::All(covered))) = scene.sentences[0].values.last() else { panic!("{scene:?}") };
        let covers = |rect: &Rect| covered.iter().all(|value| rect.cells().any(|cell| *value == cell.into()));
        assert!(!scene.rectangles.is_empty() && scene.rectangles.iter().all(covers), "{scene:?}");
    }
}

#[test]
fn the_cells_that_a_scene_gives_to_an_anchor_are_in_its_patch() {
    let mut claims = 0;
    for level in (60..=100).step_by(5) {
        let steps = Puzzle::level(Kind::Shikaku, level).unwrap().explain().steps;
        let solution = placed(&steps);
        for claimed in steps.iter().flat_map(|step| &step.scenes).flat_map(|scene| &scene.claimed) {
            let holds = |placed: &Move| matches!(placed, Move::Patch(patch) if claimed.cells().all(|cell| patch.contains(cell)));
            assert!(solution.iter().any(holds), "level {level}: {claimed:?}");
            claims += 1;
        }
    }
    assert!(claims > 0);
}

#[test]
fn a_difficulty_counts_the_steps_and_rises_with_the_grade() {
    let (lesson, counts) =
        (read(LESSON).difficulty(), |counts: &[(String, u32)]| counts.iter().map(|it| it.1).sum::<u32>());
    assert_eq!((lesson.ending, lesson.grade, lesson.hardest()), (Ending::Solved, Some(Grade::Easy), Some("crossing")));
    assert_eq!(counts(&lesson.techniques) as usize, read(LESSON).explain().steps.len());
    for kind in [Kind::Kakuro, Kind::Shikaku] {
        let total =
            |grade| (0..4).map(|seed| generated(kind, 10, Some(grade), seed).difficulty().rating.unwrap()).sum::<u32>();
        assert!(Grade::ALL.map(total).is_sorted_by(|easier, harder| easier < harder), "{kind:?}");
    }
    let broken = read(&LESSON.replace("17", "19")).difficulty();
    assert_eq!((broken.ending, broken.grade, broken.rating), (Ending::None, None, None));
}

#[test]
fn a_board_needs_neither_a_technique_that_simpler_ones_replace_nor_one_that_falls_short() {
    let needs = |grade, technique| generated(Kind::Shikaku, 8, Some(grade), 1).needs(technique, &mut Budget::default());
    assert!(needs(Grade::Easy, "only-shape") && needs(Grade::Hard, "stranded-cell"));
    assert!(!needs(Grade::Easy, "only-owner") && !needs(Grade::Hard, "only-shape") && !needs(Grade::Hard, "fish"));
}
