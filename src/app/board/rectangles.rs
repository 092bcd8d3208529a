//! The rectangles that a Shikaku step talks about: on the board, and side by side in small.
//!
//! They all hold their anchor, so on the board more than a few outlines are only a tangle.

use std::ops::ControlFlow;

use maud::{Markup, html};

use super::{Clues, Spotlight, picture::shape};
use crate::{
    app::context::Context,
    basics::{Cell, Move, Rect, Rule, Step},
    draw::{Area, PITCH},
    position::{anchor_of, board_of},
    puzzle::Puzzle,
};

const MOST_OUTLINED: usize = 3;

/// For each anchor that the steps talk about, the cells that all the rectangles left to it cover.
pub(super) fn claimed_by(steps: &[Step], puzzle: &Puzzle, laid: &[Rect]) -> Vec<Rect> {
    let Some(board) = board_of(puzzle) else { return Vec::new() };
    let removed = steps.iter().flat_map(Step::removals).filter_map(|&removed| match removed {
        Move::Patch(rect) => Some(rect),
        Move::Digit(..) => None,
    });
    let mut removed: Vec<Rect> = removed.collect();
    removed.sort_unstable();
    let named = || removed.iter().chain(steps.iter().flat_map(|step| &step.rectangles));
    let anchors = board.anchors().iter().filter(|anchor| named().any(|rect| rect.contains(anchor.cell)));
    let claims = anchors.filter_map(|&anchor| {
        let mut common: Option<Rect> = None;
        let _ = board.for_each_fitting(anchor, |rect| {
            if removed.binary_search(&rect).is_err() && !laid.iter().any(|patch| patch.overlaps(rect)) {
                common = Some(common.map_or(rect, |common| overlap(common, rect)));
            }
            if common.is_some_and(|common| common.area() == 1) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        common.filter(|common| common.area() > 1)
    });
    claims.collect()
}

/// The washes add up, so the cells that all the rectangles cover are the darkest.
pub(super) fn on_board(spotlight: &Spotlight, clues: &Clues) -> Markup {
    let (all, hue_of) = (spotlight.rectangles(), clues.patch_hues());
    let drawn = spotlight.picked.and_then(|index| all.get(index..=index)).unwrap_or(&all);
    let are_few = drawn.len() <= MOST_OUTLINED;
    let is_anchor = |cell| clues.anchors().iter().any(|anchor| anchor.cell == cell);
    html! {
        @for &rect in &spotlight.claimed { (shape(&format!("claimed hue{}", hue_of(rect)), Area::of(rect).inset(16), 34)) }
        g.many[!are_few] {
            @for (index, &shown) in (0..).zip(drawn).filter(|(_, (_, is_struck))| are_few || !is_struck) {
                // Each lies a little inside the one before, so that shared sides stay apart.
                (rectangle(shown, hue_of(shown.0), if are_few { 5 + 8 * index } else { 5 }))
            }
        }
        @for &rule in &spotlight.rules {
            @match rule {
                Rule::Cover(cell) if !is_anchor(cell) => {
                    (shape("tint-seen", Area::around(Area::of(Rect::spanning(cell, cell)).centre(), 44, 44), 22))
                },
                _ => {},
            }
        }
    }
}

/// Each rectangle on the part of the board that its anchor's rectangles take up. A tap sends `pick` of its position.
pub(in crate::app) fn gallery(
    spotlight: &Spotlight,
    puzzle: &Puzzle,
    pick: &dyn Fn(usize) -> String,
    cx: &Context,
) -> Markup {
    let all = spotlight.rectangles();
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
                button type="button" id={ "rectangle-" (index) } data-act=(pick(index)) aria-pressed=(spotlight.picked == Some(index))
                    aria-label=(say!(cx, id, first = rect.first(), last = rect.last())) {
                    (miniature(window, anchor, rectangle((rect, is_struck), hue_of(rect), 8)))
                }
            }
        }
    }
}

fn rectangle((rect, is_struck): (Rect, bool), hue: u8, inset: i32) -> Markup {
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

/// The cells that two rectangles of one anchor share.
fn overlap(one: Rect, other: Rect) -> Rect {
    let first = Cell::new(one.row.max(other.row), one.col.max(other.col));
    Rect::spanning(first, Cell::new(one.last().row.min(other.last().row), one.last().col.min(other.last().col)))
}
