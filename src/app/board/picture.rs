//! The board's SVG, layer by layer. Inks become classes, which the style sheet colours.

use std::fmt::{self, Write};

use maud::{Markup, PreEscaped, html};

use super::{BoardView, Clues, is_selectable, stage::part};
use crate::{
    basics::{Cell, Kind, Move, Rect, Rule},
    draw::{self, Area, Drawing, Ink, MARGIN, Mark},
    position::Position,
    puzzle::Puzzle,
};

pub(in crate::app) fn marks(marks: &[Mark]) -> Markup {
    let mut svg = String::new();
    draw::write_marks(&mut svg, marks, classes);
    PreEscaped(svg)
}

fn classes(out: &mut String, fill: Option<Ink>, outline: Option<Ink>) -> fmt::Result {
    let name = |ink| match ink {
        Ink::Paper => ("paper", None),
        Ink::Grid => ("grid", None),
        Ink::Frame => ("frame", None),
        Ink::Shade => ("shade", None),
        Ink::Block => ("block", None),
        Ink::Hatch => ("hatch", None),
        Ink::Clue => ("clue", None),
        Ink::Entry => ("entry", None),
        Ink::Patch(hue) | Ink::PatchEdge(hue) => ("patch", Some(hue)),
        Ink::Badge(hue) | Ink::BadgeEdge(hue) => ("badge", Some(hue)),
    };
    out.push_str(" class=\"");
    for (role, (ink, hue)) in
        [("f", fill), ("s", outline)].into_iter().filter_map(|(role, ink)| Some((role, name(ink?))))
    {
        write!(out, "{role}-{ink} ")?;
        hue.map_or(Ok(()), |hue| write!(out, "hue{hue} "))?;
    }
    out.write_char('"')
}

/// The board in small, for a list.
pub(in crate::app) fn thumbnail(puzzle: &Puzzle, position: &Position) -> Markup {
    let mut drawing = draw::board(puzzle, Some(&position.entries()));
    // On a large board, numbers would be specks.
    if drawing.width.max(drawing.height) + 2 * MARGIN >= 1600 {
        drawing.marks.retain(|mark| !matches!(mark, Mark::Text { .. }));
    }
    illustration("thumbnail", &drawing, html! {})
}

/// A board within a page, with more SVG over it. It takes no taps, and a screen reader passes it over.
pub(in crate::app) fn illustration(class: &str, drawing: &Drawing, overlay: Markup) -> Markup {
    let (width, height) = (drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN);
    html! {
        svg class={ "picture " (class) } aria-hidden="true" viewBox={ (-MARGIN) " " (-MARGIN) " " (width) " " (height) } {
            (marks(&drawing.marks)) (overlay)
        }
    }
}

pub(super) fn shape(class: &str, area: Area, radius: i32) -> Markup {
    html! { rect class=(class) x=(area.x) y=(area.y) width=(area.width) height=(area.height) rx=(radius) {} }
}

/// Colours these cells, and not the gaps between them.
pub(in crate::app) fn tint(class: &str, kind: Kind, cells: Rect) -> Markup {
    if !draw::has_gaps(kind) {
        return shape(class, Area::of(cells), 0);
    }
    html! { @for (area, radius) in cells.cells().map(|cell| draw::cell_box(kind, cell)) { (shape(class, area, radius)) } }
}

pub(super) fn paint(view: &BoardView, clues: &Clues) -> Markup {
    let (tints, entries, pointers) = match view.position {
        Position::Digits(position) => (view.cursor_tints(position), view.digits(position), view.cursor_rings()),
        Position::Patches(position) => (html! {}, view.patches(position, clues), view.outlines()),
    };
    html! {
        (part(html! { g #ground { (marks(&clues.ground())) } }))
        g #tints { (tints) (view.tints()) }
        (part(html! { g #lines { (marks(&clues.lines())) } }))
        g #marks { (view.mark_shapes()) }
        g #entries { (entries) }
        @if view.won { g #cheer { (view.cheer()) } }
        (part(html! { g #clues { (marks(&clues.marks())) } }))
        g #pointers {
            @for &cell in &view.spotlight.targets { (view.ring("ring-target", cell)) }
            (view.pointers()) (pointers) (view.mark_labels()) (view.overlay)
        }
    }
}

impl BoardView<'_> {
    pub(super) fn tint_cell(&self, class: &str, cell: Cell) -> Markup {
        tint(class, self.puzzle.kind(), Rect::spanning(cell, cell))
    }

    /// A run's tint takes in the half of the black cell that holds its sum.
    pub(super) fn tint_rule(&self, class: &str, rule: Rule) -> Markup {
        html! { (tint(class, self.puzzle.kind(), self.puzzle.extent_of(rule))) (clue_half(class, rule)) }
    }

    pub(super) fn ring(&self, class: &str, cell: Cell) -> Markup {
        let (area, radius) = draw::cell_box(self.puzzle.kind(), cell);
        shape(class, area.inset(if radius == 0 { 3 } else { 2 }), radius.max(5))
    }

    fn tints(&self) -> Markup {
        html! {
            @for &rule in &self.spotlight.rules { (self.tint_rule("tint-evidence", rule)) (sign("halo", rule)) }
            @for &cell in self.spotlight.scene.iter().flat_map(|scene| &scene.seen) {
                @let (area, _) = draw::cell_box(self.puzzle.kind(), cell);
                (shape("tint-seen", Area::around(area.centre(), 68, 68), 34))
            }
            @for violation in self.violations.iter().filter(|_| self.spotlight.hidden.is_empty()) {
                (clue_half("tint-broken", violation.rule))
                @for &cell in &violation.cells { (self.tint_cell("tint-broken", cell)) }
            }
        }
    }

    /// What lies over the clues. Each kind of mark has a shape of its own, so that none rests on colour.
    fn pointers(&self) -> Markup {
        let (kind, spotlight) = (self.puzzle.kind(), self.spotlight);
        html! {
            @for violation in self.violations.iter().filter(|_| self.spotlight.hidden.is_empty()) {
                (sign("sign-broken", violation.rule))
                @for &cell in &violation.cells {
                    @let (area, _) = draw::cell_box(kind, cell);
                    path.squiggle d={ "M" (area.centre().0 - 24) " " (area.y + area.height * 87 / 100) "q4-7 8 0t8 0 8 0 8 0 8 0 8 0" } {}
                }
            }
            @for &cell in self.mistakes.iter().filter(|_| spotlight.hidden.is_empty()) {
                @let (area, _) = draw::cell_box(kind, cell);
                path.cross d={ "M" (area.x + area.width - 21) " " (area.y + 9) "l12 12m0-12-12 12" } {}
            }
            @match spotlight.wrong {
                Some(Move::Digit(cell, _)) => (shape("ring-wrong", draw::cell_box(kind, cell).0.inset(-4), 12)),
                Some(Move::Patch(rect)) => (shape("ring-wrong", Area::of(rect).inset(5), 12)),
                None => {},
            }
        }
    }

    /// A wave of colour from corner to corner, in twelve bands.
    fn cheer(&self) -> Markup {
        let size = self.puzzle.size();
        let band_of = |cell: Cell| {
            12 * (usize::from(cell.row) + usize::from(cell.col)) / (usize::from(size.rows) + usize::from(size.cols))
        };
        html! {
            @for band in 0..12 {
                g { @for cell in size.cells().filter(|&cell| band_of(cell) == band && is_selectable(self.puzzle, cell)) { (self.tint_cell("", cell)) } }
            }
        }
    }
}

fn sign(class: &str, rule: Rule) -> Markup {
    let Rule::Sign(smaller, larger) = rule else { return html! {} };
    html! { g class=(class) { (marks(&[draw::sign(smaller, larger)])) } }
}

/// The half of a black cell that holds the sum of this run.
pub(in crate::app) fn clue_half(class: &str, rule: Rule) -> Markup {
    let (clue, corner) = match rule {
        Rule::Across(clue) => (clue, "h100v100z"),
        Rule::Down(clue) => (clue, "v100h100z"),
        _ => return html! {},
    };
    let Area { x, y, .. } = Area::of(Rect::spanning(clue, clue));
    html! { path class={ (class) " on-shade" } d={ "M" (x) " " (y) (corner) } {} }
}
