//! The rectangles that a Shikaku step talks about: on the board, and side by side in small.
//!
//! They all hold their anchor, so on the board more than a few outlines are only a tangle.

use maud::{Markup, html};

use super::{Clues, Spotlight, picture::shape};
use crate::{
    app::{context::Context, game::anchor_of},
    basics::{Cell, Move, Rect},
    draw::{Area, PITCH},
    puzzle::Puzzle,
};

const MOST_OUTLINED: usize = 3;
/// A step on a large board can rule out hundreds.
const MOST_STRUCK: usize = 24;

/// A rectangle, and whether the step rules it out.
type Shown = (Rect, bool);

impl Spotlight {
    /// Those that the step argues from, and then those that it rules out.
    pub fn rectangles(&self) -> Vec<Shown> {
        let struck = self.struck.iter().filter_map(|&struck| match struck {
            Move::Patch(rect) => Some((rect, true)),
            Move::Digit(..) => None,
        });
        self.rectangles.iter().map(|&rect| (rect, false)).chain(struck.take(MOST_STRUCK)).collect()
    }

    /// The washes add up, so the cells that all the rectangles cover are the darkest.
    pub(super) fn rectangles_on_board(&self, clues: &Clues) -> Markup {
        let (all, hue_of) = (self.rectangles(), clues.patch_hues());
        let drawn = self.picked.and_then(|index| all.get(index..=index)).unwrap_or(&all);
        let are_few = drawn.len() <= MOST_OUTLINED;
        html! {
            g.many[!are_few] {
                @for (index, &shown) in (0..).zip(drawn).filter(|(_, (_, is_struck))| are_few || !is_struck) {
                    // Each lies a little inside the one before, so that shared sides stay apart.
                    (rectangle(shown, hue_of(shown.0), if are_few { 5 + 8 * index } else { 5 }))
                }
            }
        }
    }

    /// Each rectangle on the part of the board that its anchor's rectangles take up. A tap sends `pick` of its position.
    pub fn gallery(&self, puzzle: &Puzzle, pick: &dyn Fn(usize) -> String, cx: &Context) -> Markup {
        let all = self.rectangles();
        if all.len() < 2 {
            return html! {};
        }
        let clues = Clues::of(puzzle);
        let hue_of = clues.patch_hues();
        html! {
            .gallery #gallery role="group" aria-label=(say!(cx, "rectangles")) {
                @for (index, &(rect, is_struck)) in all.iter().enumerate() {
                    @let anchor = anchor_of(puzzle, rect).map_or(rect.first(), |anchor| anchor.cell);
                    @let window = all.iter().filter(|(other, _)| other.contains(anchor)).fold(rect, |window, &(other, _)| hull(window, other));
                    @let id = if is_struck { "rectangle-struck" } else { "rectangle" };
                    button type="button" id={ "rectangle-" (index) } data-act=(pick(index)) aria-pressed=(self.picked == Some(index))
                        aria-label=(say!(cx, id, first = rect.first(), last = rect.last())) {
                        (miniature(window, anchor, rectangle((rect, is_struck), hue_of(rect), 8)))
                    }
                }
            }
        }
    }
}

fn rectangle((rect, is_struck): Shown, hue: u8, inset: i32) -> Markup {
    let area @ Area { x, y, width, height } = Area::of(rect).inset(inset);
    html! {
        (shape(&format!("rectangle hue{hue}{}", if is_struck { " struck" } else { "" }), area, 12))
        @if is_struck { path.rectangle-strike d={ "M" (x) " " (y + height) "l" (width) " " (-height) } {} }
    }
}

fn miniature(window: Rect, anchor: Cell, rectangle: Markup) -> Markup {
    let Area { x, y, width, height } = Area::of(window);
    let across = (y..=y + height).step_by(PITCH as usize).map(|y| format!("M{x} {y}h{width}"));
    let down = (x..=x + width).step_by(PITCH as usize).map(|x| format!("M{x} {y}v{height}"));
    let (centre_x, centre_y) = Area::of(Rect::spanning(anchor, anchor)).centre();
    html! {
        svg.picture aria-hidden="true" viewBox={ (x) " " (y) " " (width) " " (height) } {
            (shape("f-paper", Area::of(window), 0))
            path.s-grid d=(across.chain(down).collect::<String>()) {}
            (rectangle)
            circle.f-clue cx=(centre_x) cy=(centre_y) r="24" {}
        }
    }
}

/// The smallest rectangle that holds both.
fn hull(one: Rect, other: Rect) -> Rect {
    let first = Cell::new(one.row.min(other.row), one.col.min(other.col));
    Rect::spanning(first, Cell::new(one.last().row.max(other.last().row), one.last().col.max(other.last().col)))
}
