//! What a room draws over the board: cursors, pointing, lost moves, and at the end who found what.

use maud::{Markup, html};

use super::{screen::Together, view::colour};
use crate::{
    app::{board::tint, play::Play, room::Player},
    basics::{Cell, Rect},
    draw::{self, Area},
    rooms::together::Edit,
};

impl Together {
    pub(super) fn marks(&self, play: &Play, players: &[Player]) -> Markup {
        let puzzle = &play.game.puzzle;
        let area = |cell: Option<Cell>| {
            cell.filter(|&cell| puzzle.size().contains(cell)).map(|cell| draw::cell_box(puzzle.kind(), cell).0)
        };
        let own = self.you.map(|you| (you, self.presence));
        html! {
            g #together-marks {
                @for &(entry, seat) in &self.credits {
                    g data-seat=(colour(seat)) {
                        @match entry {
                            Edit::Patch(_, Some(rect)) => (outline("together-found-patch", Area::of(rect).inset(7))),
                            _ => @if let Some(cell) = entry.cell() { (tint("together-found", puzzle.kind(), Rect::spanning(cell, cell))) },
                        }
                    }
                }
                @if !self.is_won() {
                    // A cursor's initial would be taken for one of a hint's letters.
                    @for (seat, presence) in self.others().filter(|_| !play.has_hint()) {
                        @if let Some(area) = area(presence.cursor) { (cursor(seat, &players[seat], area)) }
                    }
                    @for (seat, presence) in self.others().chain(own) {
                        @if let Some((x, y)) = area(presence.pointing).map(Area::centre) {
                            circle.together-pointing id={ "pointing-" (seat) "-" (x) "-" (y) } data-seat=(colour(seat)) cx=(x) cy=(y) r="58" {}
                        }
                    }
                    @for &edit in &self.lost { @if let Some(area) = area(edit.cell()) { (lost(edit, area)) } }
                }
            }
        }
    }
}

fn outline(class: &str, area: Area) -> Markup {
    html! { rect class=(class) x=(area.x) y=(area.y) width=(area.width) height=(area.height) rx="9" {} }
}

/// The initial tells people apart without colour. Its corner goes by the seat, so that two in one cell both show.
fn cursor(seat: usize, player: &Player, area: Area) -> Markup {
    let x = if seat.is_multiple_of(2) { area.x + 10 } else { area.x + area.width - 10 };
    let y = if seat % 4 < 2 { area.y + 10 } else { area.y + area.height - 10 };
    html! {
        g.together-cursor id={ "cursor-" (seat) } data-seat=(colour(seat)) {
            (outline("", area.inset(4)))
            circle cx=(x) cy=(y) r="17" {}
            text x=(x) y=(y + 8) { (player.initial()) }
        }
    }
}

/// A dashed outline, with the digit that did not count struck out in a corner.
fn lost(edit: Edit, cell: Area) -> Markup {
    let (x, y) = (cell.x + cell.width - 20, cell.y + cell.height - 22);
    html! {
        g.together-lost {
            (outline("", if let Edit::Patch(_, Some(rect)) = edit { Area::of(rect) } else { cell }.inset(9)))
            @if let Edit::Digit(_, digit @ 1..) = edit {
                circle cx=(x) cy=(y) r="20" {}
                text x=(x) y=(y + 11) { (digit) }
                path d={ "M" (x - 14) " " (y + 14) "l28-28" } {}
            }
        }
    }
}
