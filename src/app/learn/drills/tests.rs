use crate::{
    app::tests::Tab,
    basics::{Budget, Cell, Kind, Move, Outcome, Rect, Technique},
    position::Position,
    puzzle::{Drill, Judgement, Puzzle},
};

/// The puzzle and the drill on show.
fn on_show(tab: &Tab, kind: Kind, technique: Technique) -> (Puzzle, Drill) {
    let seed = tab.frame["resume"].as_str().unwrap().split(' ').next().unwrap().parse().unwrap();
    Drill::make(kind, technique, seed, &mut Budget::unlimited()).unwrap()
}

fn answer(puzzle: &Puzzle) -> Vec<Move> {
    let Outcome::Unique(answer) = puzzle.solve(Budget::default()) else { panic!("{puzzle:?}") };
    Position::showing(answer).moves()
}

/// Writes, strikes or lays it, as the drill's controls are set.
fn enter(tab: &mut Tab, entry: Move) {
    tab.act(&match entry {
        Move::Digit(Cell { row, col }, digit) => format!("cell {row} {col}, digit {digit}"),
        Move::Patch(Rect { row, col, height, width }) => format!("drag {row} {col} {height} {width} {row} {col}"),
    });
}

fn solve(tab: &mut Tab, drill: &Drill) {
    let moves = if drill.is_about_notes() { drill.strikes() } else { drill.proof(&[]).last().unwrap().placements() };
    for &entry in moves {
        if tab.has("task") {
            enter(tab, entry);
        }
    }
    assert_eq!(tab.text_of("step-title"), "That is the idea", "{:?}: {}", drill.technique, tab.text());
}

#[test]
fn every_drill_turns_on_its_own_technique_and_can_be_done() {
    for (kind, technique) in Kind::ALL.into_iter().flat_map(|kind| kind.drilled().into_iter().map(move |it| (kind, it)))
    {
        let mut tab = Tab::at(&format!("{}/drill/{}", kind.name(), technique.name()));
        assert!(tab.has("task"), "{kind:?} {technique:?}: {}", tab.text());
        let (puzzle, drill) = on_show(&tab, kind, technique);
        let (proof, answer) = (drill.proof(&[]), answer(&puzzle));
        assert_eq!([Some(proof[0].technique), Technique::hardest_in(proof)], [Some(technique); 2]);
        assert!(drill.placed.iter().all(|placed| answer.contains(placed)));
        assert!(drill.strikes().iter().all(|note| drill.notes.contains(note) && !answer.contains(note)));
        solve(&mut tab, &drill);
        assert!(tab.text().contains("1 unaided") && !tab.saves.keys().any(|key| key.starts_with("game/")));
    }
}

#[test]
fn an_example_opens_on_its_technique_with_nothing_given_away() {
    let mut tab = Tab::at("kakuro/technique/naked-single");
    let (_, drill) = Drill::example(Kind::Kakuro, Technique::Crossing, &mut Budget::unlimited()).unwrap();
    let Move::Digit(Cell { row, col }, _) = drill.proof(&[])[0].placements()[0] else { panic!() };
    assert!(tab.text().contains("Crossing sums") && tab.cell(row, col).starts_with("empty") && !tab.has("sentence"));
    tab.act("show");
    assert!(tab.has("sentence") && tab.element("onward").contains("kakuro/drill/crossing"));
    assert!(!tab.saves.keys().any(|key| key.starts_with("drill/")));
    assert_eq!(Tab::at("shikaku/technique/fish").route(), "");
}

#[test]
fn another_move_is_answered_and_taken_back_and_the_drill_is_then_not_unaided() {
    let mut tab = Tab::at("futoshiki/drill/naked-pair");
    let (puzzle, drill) = on_show(&tab, Kind::Futoshiki, Technique::NakedPair);
    for (judgement, said) in [(Judgement::Wrong, "has to stay"), (Judgement::OtherIdea, "no short way")] {
        let note = *drill.notes.iter().find(|&&note| drill.judge_strikes(&puzzle, &[note]) == judgement).unwrap();
        let Move::Digit(Cell { row, col }, _) = note else { panic!() };
        let before = tab.cell(row, col).to_owned();
        enter(&mut tab, note);
        assert!(tab.text_of("response").contains(said) && tab.announced().contains(said));
        assert_eq!(tab.cell(row, col), before);
    }
    tab.reload();
    solve(&mut tab, &drill);
    tab.go("futoshiki/learn");
    assert!(tab.text_of("course-naked-pair").contains("Done with help"));
}

#[test]
fn the_cell_that_a_hint_rings_takes_the_next_key() {
    let mut tab = Tab::at("kakuro/drill/last-cell");
    let (_, drill) = on_show(&tab, Kind::Kakuro, Technique::LastCell);
    let Move::Digit(_, digit) = drill.proof(&[])[0].placements()[0] else { panic!() };
    tab.act(&format!("hint, digit {digit}"));
    assert_eq!(tab.text_of("step-title"), "That is the idea");
}

#[test]
fn hints_point_and_then_show_and_the_course_moves_on_after_an_unaided_drill() {
    let mut tab = Tab::at("shikaku/drill/only-shape");
    let first = on_show(&tab, Kind::Shikaku, Technique::OnlyShape).0;
    tab.act("hint");
    assert!(tab.has("task") && tab.announced().contains("row"), "{}", tab.announced());
    tab.act("hint");
    assert!(tab.has("sentence") && !tab.has("following") && !tab.saves.keys().any(|key| key.starts_with("drill/")));
    // The next one is ready by now.
    tab.holds_jobs = true;
    tab.act("next-drill, next-drill");
    tab.holds_jobs = false;
    let (second, drill) = on_show(&tab, Kind::Shikaku, Technique::OnlyShape);
    assert_ne!(first, second);
    solve(&mut tab, &drill);
    assert!(tab.element("following").contains("shikaku/technique/only-owner"));
    tab.reload();
    assert!(tab.has("task"));
    tab.go("shikaku/learn");
    assert!(tab.text_of("course-only-shape").contains("1 unaided"));
    assert!(tab.element("course-only-owner").contains("aria-current"));
}
