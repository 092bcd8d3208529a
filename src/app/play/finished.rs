//! The sums and signs that the player's digits meet, drawn again in grey.

use maud::{Markup, html};

use crate::{
    app::{
        board::{Clues, marks},
        game::Game,
    },
    basics::{Cell, Rule},
    draw::{Mark, PITCH},
};

/// They are judged by the rules alone, so that grey says nothing of the solution.
pub(super) fn clues(game: &Game) -> Markup {
    let Some(position) = game.position.digits() else { return html! {} };
    let violations = game.puzzle.violations(&position.digits);
    let is_met = |rule: Rule| {
        let is_full = game.puzzle.extent_of(rule).cells().all(|cell| position.digits[cell] > 0);
        is_full && violations.iter().all(|violation| violation.rule != rule)
    };
    let mut met = Clues::of(&game.puzzle).marks();
    met.retain(|mark| rule_of(mark).is_some_and(is_met));
    html! { g.met #met { (marks(&met)) } }
}

/// A mark's place says what it stands for: a sum is off its cell's diagonal, and a sign has its tip in the smaller cell.
fn rule_of(mark: &Mark) -> Option<Rule> {
    let cell_at = |(x, y): (i32, i32)| Cell::new((y / PITCH) as u8, (x / PITCH) as u8);
    match *mark {
        Mark::Text { centre: (x, y), .. } if x % PITCH > y % PITCH => Some(Rule::Across(cell_at((x, y)))),
        Mark::Text { centre: (x, y), .. } if x % PITCH < y % PITCH => Some(Rule::Down(cell_at((x, y)))),
        Mark::Lines { ref lines, .. } => match lines.first()?[..] {
            [wing, tip, _] => Some(Rule::Sign(cell_at(tip), cell_at(wing))),
            _ => None,
        },
        _ => None,
    }
}
