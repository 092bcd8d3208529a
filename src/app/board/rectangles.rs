//! The rectangles that a Shikaku step talks about: on the board, and side by side in small.
//!
//! They all hold their anchor, so on the board more than a few outlines are only a tangle.

use maud::{Markup, html};

use super::{Clues, ProofCommand, Spotlight, picture::shape, spotlight::Fate};
use crate::{
    app::context::Context,
    basics::{Cell, Move, Rect, Role, Value},
    draw::{Area, PITCH},
    position::anchor_of,
    puzzle::Puzzle,
};

const MOST_OUTLINED: usize = 3;

/// The washes add up, so the cells that all the rectangles cover are the darkest.
pub(super) fn on_board(spotlight: &Spotlight, clues: &Clues) -> Markup {
    let Some(scene) = &spotlight.scene else { return html! {} };
    let (all, hue_of) = (spotlight.rectangles(), clues.patch_hues());
    let drawn = spotlight.picked.and_then(|index| all.get(index..=index)).unwrap_or(&all);
    let are_few = drawn.iter().filter(|(_, fate)| *fate != Fate::Lost).count() <= MOST_OUTLINED;
    let struck = drawn.iter().filter(|(_, fate)| *fate == Fate::Struck).count();
    let is_drawn = |fate| match fate {
        Fate::Left => true,
        Fate::Struck => struck <= MOST_OUTLINED,
        Fate::Lost => are_few && drawn.len() <= MOST_OUTLINED + 1,
    };
    let anchors_in = |rect: Rect| clues.anchors().iter().filter(move |anchor| rect.contains(anchor.cell));
    let loses_some = |cell: Cell| all.iter().any(|&(rect, fate)| fate == Fate::Struck && rect.contains(cell));
    // What an anchor is left with shows from the next page on, or it would seem to be the premise.
    let is_news = |rect| scene.role == Role::Deduction && anchors_in(rect).any(|anchor| loses_some(anchor.cell));
    html! {
        @for &rect in scene.claimed.iter().filter(|&&rect| !scene.trial.contains(&Move::Patch(rect)) && !is_news(rect)) {
            @let colour = if anchors_in(rect).next().is_some() { format!("hue{}", hue_of(rect)) } else { "plain".into() };
            (shape(&format!("claimed {colour}"), Area::of(rect).inset(16), 34))
        }
        @for &tried in &scene.trial {
            @if let Move::Patch(rect) = tried { (shape("trial-patch", Area::of(rect).inset(5), 12)) }
        }
        @if let Some(Move::Patch(rect)) = scene.placed {
            (shape(&format!("claimed hue{}", hue_of(rect)), Area::of(rect).inset(5), 12))
        }
        @for (index, &(rect, fate)) in (0..).zip(drawn).filter(|(_, (_, fate))| is_drawn(*fate)) {
            @let is_wash = !are_few && fate == Fate::Left;
            // Each outline lies a little inside the one before, so that shared sides stay apart.
            g.wash[is_wash] { (rectangle((rect, fate), hue_of(rect), if is_wash { 5 } else { 5 + 8 * (index % 4) })) }
        }
    }
}

/// Each rectangle on the part of the board that its anchor's rectangles take up. A tap draws it alone on the board.
pub(super) fn gallery(spotlight: &Spotlight, puzzle: &Puzzle, cx: &Context) -> Markup {
    let all = spotlight.rectangles();
    if all.len() < 2 {
        return html! {};
    }
    let clues = Clues::of(puzzle);
    let hue_of = clues.patch_hues();
    html! {
        .gallery #gallery role="group" aria-label=(say!(cx, "rectangles")) {
            @for (index, &(rect, fate)) in all.iter().enumerate() {
                @let anchor = anchor_of(puzzle, rect).map_or(rect.first(), |anchor| anchor.cell);
                @let window = all.iter().filter(|(other, _)| other.contains(anchor)).fold(rect, |window, &(other, _)| hull(window, other));
                @let id = if fate == Fate::Left { "rectangle" } else { "rectangle-struck" };
                @if index == 0 || all[index - 1].1 != fate {
                    small aria-hidden="true" { (say!(cx, match fate { Fate::Left => "rectangles-left", Fate::Struck => "rectangles-struck", Fate::Lost => "rectangles-lost" })) }
                }
                button type="button" id={ "rectangle-" (index) } data-act=(ProofCommand::Pick(index)) aria-pressed=(spotlight.picked == Some(index))
                    aria-label=(say!(cx, id, first = Value::Place(rect.first()), last = Value::Place(rect.last()))) {
                    (miniature(window, anchor, hue_of(rect), rectangle((rect, fate), hue_of(rect), 8)))
                }
            }
        }
    }
}

fn rectangle((rect, fate): (Rect, Fate), hue: u8, inset: i32) -> Markup {
    let area @ Area { x, y, width, height } = Area::of(rect).inset(inset);
    html! {
        g.lost[fate == Fate::Lost] {
            (shape(&format!("rectangle hue{hue}{}", if fate == Fate::Left { "" } else { " struck" }), area, 12))
            @if fate != Fate::Left { path.rectangle-strike d={ "M" (x) " " (y + height) "l" (width) " " (-height) } {} }
        }
    }
}

fn miniature(window: Rect, anchor: Cell, hue: u8, rectangle: Markup) -> Markup {
    let Area { x, y, width, height } = Area::of(window);
    let across = (y..=y + height).step_by(PITCH as usize).map(|y| format!("M{x} {y}h{width}"));
    let down = (x..=x + width).step_by(PITCH as usize).map(|x| format!("M{x} {y}v{height}"));
    let (centre_x, centre_y) = Area::of(Rect::spanning(anchor, anchor)).centre();
    html! {
        svg.picture aria-hidden="true" viewBox={ (x) " " (y) " " (width) " " (height) } {
            (shape("f-paper", Area::of(window), 0))
            path.s-grid d=(across.chain(down).collect::<String>()) {}
            (rectangle)
            circle class={ "f-badge s-badge hue" (hue) } cx=(centre_x) cy=(centre_y) r="32" {}
        }
    }
}

/// The smallest rectangle that holds both.
fn hull(one: Rect, other: Rect) -> Rect {
    let first = Cell::new(one.row.min(other.row), one.col.min(other.col));
    Rect::spanning(first, Cell::new(one.last().row.max(other.last().row), one.last().col.max(other.last().col)))
}
