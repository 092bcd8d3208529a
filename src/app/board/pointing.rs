//! A proof's marks on the board: the coloured shapes, their letters, and what each run still lacks.

use maud::{Markup, html};

use super::{
    BoardView, clue_half,
    picture::shape,
    proof::{Mark, Target},
};
use crate::{
    basics::{Rect, Role, Rule},
    draw::{self, Area, PITCH},
};

type Point = (i32, i32);

impl BoardView<'_> {
    /// They lie under the digits and clues. Lines go first, so that a cell stands out from the line that it is in.
    pub(super) fn mark_shapes(&self) -> Markup {
        let is_line = |mark: &&Mark| matches!(mark.target, Target::Line(_));
        let marks = &self.spotlight.marks;
        html! {
            @for mark in marks.iter().filter(is_line).chain(marks.iter().filter(|mark| !is_line(mark))) {
                g class={ "mark " (mark.colour) } data-mark=(mark.letter) {
                    @let area = self.area_of(mark.target);
                    @match mark.target {
                        Target::Line(rule) => { (clue_half("mark-clue", rule)) (shape("mark-line", area, 10)) },
                        Target::Cell(_) => (shape("mark-cell", area, 8)),
                        Target::Patch(_) => (shape("mark-patch", area, 12)),
                    }
                }
            }
        }
    }

    /// The letters and remainders, and the frame around a rule that breaks.
    pub(super) fn mark_labels(&self) -> Markup {
        let Some(scene) = &self.spotlight.scene else { return html! {} };
        let (marks, size) = (&self.spotlight.marks, self.puzzle.size());
        // About 10 pixels on a phone that shows the whole board, but never so large as to hide a cell.
        let mut labels = Labels { radius: (i32::from(size.cols) * 5 / 2).clamp(14, 23), taken: Vec::new() };
        // The card of a hint may come right up to the board.
        let (right, bottom) =
            (i32::from(size.cols) * PITCH + labels.radius / 3, i32::from(size.rows) * PITCH - labels.radius / 2);
        html! {
            @for &rule in scene.rules.iter().filter(|_| scene.role == Role::Broken) {
                (shape("ring-broken", self.area_of(rule.into()).inset(-5), 14))
            }
            @for &(run, lacking) in &scene.remainders {
                @let colour = marks.iter().find(|mark| mark.target == Target::Line(run)).map(|mark| mark.colour.to_string());
                g class={ "remainder " (colour.as_deref().unwrap_or("plain")) } {
                    (labels.draw(&[beside_clue(run)], &lacking.to_string(), true))
                }
            }
            @for mark in marks {
                @let spots = self.spots(mark.target, labels.radius).into_iter().map(|(x, y)| (x.min(right), y.min(bottom)));
                g class={ "mark " (mark.colour) } data-mark=(mark.letter) {
                    (labels.draw(&spots.collect::<Vec<_>>(), &mark.letter.to_string(), matches!(mark.target, Target::Line(_))))
                }
            }
        }
    }

    fn area_of(&self, target: Target) -> Area {
        let has_gaps = draw::has_gaps(self.puzzle.kind());
        match target {
            Target::Cell(cell) => draw::cell_box(self.puzzle.kind(), cell).0.inset(if has_gaps { 0 } else { 5 }),
            // Where runs lie on each other, both outlines are to be seen.
            Target::Line(rule @ Rule::Down(_)) => Area::of(self.puzzle.extent_of(rule)).inset(7),
            Target::Line(rule) => Area::of(self.puzzle.extent_of(rule)).inset(if has_gaps { 7 } else { 1 }),
            Target::Patch(rect) => Area::of(rect).inset(5),
        }
    }

    /// Where a letter can go, the best place first. A run's is by its clue, unless its remainder is there.
    fn spots(&self, target: Target, radius: i32) -> Vec<Point> {
        let Area { x, y, width, height } = self.area_of(target);
        let (right, bottom, inset) = (x + width, y + height, radius / 3);
        let corners = [
            (x + inset, y + inset),
            (right - inset, y + inset),
            (right - inset, bottom - inset),
            (x + inset, bottom - inset),
        ];
        match target {
            Target::Line(run @ Rule::Across(_)) => vec![beside_clue(run), (right + 14, y + 36), (right + 2, y + 72)],
            Target::Line(run @ Rule::Down(_)) => vec![beside_clue(run), (x + 20, bottom + 18), (x + 62, bottom + 2)],
            Target::Line(_) if width > height => vec![(x - radius / 2, y + height / 2)],
            Target::Line(_) => vec![(x + width / 2, y - radius / 2)],
            Target::Cell(_) => corners.to_vec(),
            Target::Patch(_) => [&corners[1..], &corners[..1]].concat(),
        }
    }
}

/// In the corner that a sum leaves free in its half of the black cell.
fn beside_clue(run: Rule) -> Point {
    let (clue, right, down) = match run {
        Rule::Across(clue) => (clue, 80, 68),
        Rule::Down(clue) => (clue, 22, 32),
        _ => return (0, 0),
    };
    let Area { x, y, .. } = Area::of(Rect::spanning(clue, clue));
    (x + right, y + down)
}

/// Keeps labels off each other.
struct Labels {
    radius: i32,
    taken: Vec<Point>,
}

impl Labels {
    fn draw(&mut self, spots: &[Point], text: &str, is_round: bool) -> Markup {
        let side = 2 * self.radius;
        let is_free = |spot: &Point| {
            self.taken.iter().all(|other| (spot.0 - other.0).abs().max((spot.1 - other.1).abs()) >= side - 4)
        };
        let centre = spots.iter().copied().find(is_free).unwrap_or(spots[0]);
        self.taken.push(centre);
        let (width, size) = (side + if text.len() > 1 { side / 5 } else { 0 }, side * 3 / 4);
        html! {
            (shape("label", Area::around(centre, width, side), if is_round { self.radius } else { self.radius / 3 }))
            text x=(centre.0) y=(draw::Mark::baseline(centre, size)) font-size=(size) { (text) }
        }
    }
}
