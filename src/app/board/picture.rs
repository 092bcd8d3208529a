//! The board's SVG, layer by layer. Inks become classes, which the style sheet colours.

use std::fmt::{self, Write};

use maud::{Markup, PreEscaped, html};

use super::{BoardView, part};
use crate::{
    app::game::Position,
    basics::{Cell, Digits, Kind, Move, Rect, Rule},
    draw::{self, Area, Ink, MARGIN, Mark},
    puzzle::{Board, Puzzle},
    shikaku::{Shikaku, rules},
};

/// More crossed-out rectangles than this are only a tangle.
const MOST_STRUCK_PATCHES: usize = 4;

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
    let drawing = draw::board(puzzle, Some(&position.entries(puzzle)));
    let (width, height) = (drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN);
    // On a large board, numbers would be specks.
    let is_legible = |mark: &Mark| width.max(height) < 1600 || !matches!(mark, Mark::Text { .. });
    let legible: Vec<Mark> = drawing.marks.into_iter().filter(is_legible).collect();
    html! {
        svg.picture.thumbnail aria-hidden="true" viewBox={ (-MARGIN) " " (-MARGIN) " " (width) " " (height) } { (marks(&legible)) }
    }
}

fn shape(class: &str, area: Area, radius: i32) -> Markup {
    html! { rect class=(class) x=(area.x) y=(area.y) width=(area.width) height=(area.height) rx=(radius) {} }
}

/// Colours these cells, and not the gaps between them.
pub(in crate::app) fn tint(class: &str, kind: Kind, cells: Rect) -> Markup {
    if kind != Kind::Futoshiki {
        return shape(class, Area::of(cells), 0);
    }
    html! { @for (area, radius) in cells.cells().map(|cell| draw::cell_box(kind, cell)) { (shape(class, area, radius)) } }
}

pub(super) fn paint(view: &BoardView) -> Markup {
    let puzzle = view.puzzle;
    html! {
        (part(html! { g #ground { (marks(&draw::ground(puzzle))) } }))
        g #tints { (view.tints()) }
        (part(html! { g #lines { (marks(&draw::lines(puzzle))) } }))
        g #entries {
            @if let Board::Shikaku(board) = &puzzle.0 { (view.patches(board)) } @else { (view.digits()) }
        }
        @if view.won { g #cheer { (view.cheer()) } }
        (part(html! { g #clues { (marks(&draw::clues(puzzle))) } }))
        g #pointers { (view.pointers()) }
    }
}

impl BoardView<'_> {
    fn tint_cell(&self, class: &str, cell: Cell) -> Markup {
        tint(class, self.puzzle.kind(), Rect::spanning(cell, cell))
    }

    /// A run's tint takes in the half of the black cell that holds its sum.
    fn tint_rule(&self, class: &str, rule: Rule) -> Markup {
        html! { (tint(class, self.puzzle.kind(), self.puzzle.extent_of(rule))) (clue_half(class, rule)) }
    }

    fn tints(&self) -> Markup {
        let digits = &self.position.digits;
        let calm = self.spotlight.rules.is_empty() && self.puzzle.kind() != Kind::Shikaku;
        html! {
            @if let Some(selected) = self.selected.filter(|_| calm) {
                @for line in self.puzzle.lines_through(selected) { (self.tint_rule("tint-line", line)) }
                @for (cell, _) in digits.iter().filter(|&(_, &digit)| digit > 0 && digit == digits[selected]) {
                    (self.tint_cell("tint-same", cell))
                }
            }
            @for &rule in &self.spotlight.rules { (self.tint_rule("tint-evidence", rule)) (sign("halo", rule)) }
            @for violation in self.violations {
                (clue_half("tint-broken", violation.rule))
                @for &cell in &violation.cells { (self.tint_cell("tint-broken", cell)) }
            }
        }
    }

    fn digits(&self) -> Markup {
        let kind = self.puzzle.kind();
        let open = self.puzzle.size().cells().filter(|&cell| self.puzzle.takes_digit(cell));
        html! {
            @for cell in open {
                @let digit = self.position.digits[cell];
                @let struck = self.struck_in(cell);
                @if digit > 0 {
                    g.mistake[self.mistakes.contains(&cell)] id={ "digit-" (cell.row) "-" (cell.col) "-" (digit) } {
                        (marks(&[draw::digit(kind, cell, digit, Ink::Entry)]))
                    }
                } @else if !(self.position.notes[cell] | struck).is_empty() {
                    g.notes id={ "notes-" (cell.row) "-" (cell.col) } { (self.notes(cell, struck)) }
                }
            }
        }
    }

    fn struck_in(&self, cell: Cell) -> Digits {
        let here =
            |struck: &Move| if let Move::Digit(at, digit) = *struck { (at == cell).then_some(digit) } else { None };
        self.spotlight.struck.iter().filter_map(here).collect()
    }

    /// Each digit has its own spot in the cell, as on the pad of a phone.
    fn notes(&self, cell: Cell, struck: Digits) -> Markup {
        let top = i32::from(self.puzzle.top_digit());
        let across = if top <= 4 { 2 } else { 3 };
        let down = (top + across - 1) / across;
        let area = draw::cell_box(self.puzzle.kind(), cell).0.inset(4);
        let size = (area.height / down + 3).min(29 + area.height / 20);
        html! {
            @for digit in (self.position.notes[cell] | struck).iter() {
                @let spot = i32::from(digit) - 1;
                @let x = area.x + area.width * (2 * (spot % across) + 1) / (2 * across);
                @let y = area.y + area.height * (2 * (spot / across) + 1) / (2 * down);
                text.struck[struck.contains(digit)] x=(x) y=(Mark::baseline((x, y), size)) font-size=(size) { (digit) }
                @if struck.contains(digit) { path.strike d={ "M" (x - 9) " " (y + 8) "l18-16" } {} }
            }
        }
    }

    fn patches(&self, board: &Shikaku) -> Markup {
        let hues = draw::hues(board);
        html! {
            @for &rect in &self.position.patches {
                @let hue = rules::sole_anchor(board, rect).map_or(0, |index| hues[index]);
                g.patch.unfinished[!rules::fits(board, rect)] id={ "patch-" (rect.row) "-" (rect.col) "-" (rect.height) "-" (rect.width) } {
                    (marks(&[draw::patch(rect, hue)]))
                }
            }
        }
    }

    /// What lies over the clues. Each kind of mark has a shape of its own, so that none rests on colour.
    fn pointers(&self) -> Markup {
        let (kind, spotlight) = (self.puzzle.kind(), self.spotlight);
        let ring = |class: &str, cell: Cell| {
            let (area, radius) = draw::cell_box(kind, cell);
            shape(class, area.inset(if radius == 0 { 3 } else { 2 }), radius.max(5))
        };
        let struck_patches = spotlight
            .struck
            .iter()
            .filter_map(|struck| if let Move::Patch(rect) = struck { Some(*rect) } else { None });
        html! {
            @for violation in self.violations {
                (sign("sign-broken", violation.rule))
                @for &cell in &violation.cells {
                    @let (area, _) = draw::cell_box(kind, cell);
                    path.squiggle d={ "M" (area.centre().0 - 24) " " (area.y + area.height * 87 / 100) "q4-7 8 0t8 0 8 0 8 0 8 0 8 0" } {}
                }
            }
            @for &cell in self.mistakes {
                @let (area, _) = draw::cell_box(kind, cell);
                path.cross d={ "M" (area.x + area.width - 21) " " (area.y + 9) "l12 12m0-12-12 12" } {}
            }
            @for (index, rect) in (0..).zip(struck_patches.take(MOST_STRUCK_PATCHES)) {
                (shape("ring-struck", Area::of(rect).inset(8 + 5 * index), 10))
            }
            @for &cell in &spotlight.targets { (ring("ring-target", cell)) }
            @if let Some(rect) = spotlight.outline { (shape("ring-outline", Area::of(rect).inset(5), 12)) }
            @match spotlight.wrong {
                Some(Move::Digit(cell, _)) => (shape("ring-wrong", draw::cell_box(kind, cell).0.inset(-4), 12)),
                Some(Move::Patch(rect)) => (shape("ring-wrong", Area::of(rect).inset(5), 12)),
                None => {},
            }
            @if let Some(rect) = self.draft { (shape("draft", Area::of(rect).inset(5), 12)) }
            @if let Some(cell) = self.selected.filter(|_| kind != Kind::Shikaku) { (ring("ring-selected", cell)) }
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
                g { @for cell in size.cells().filter(|&cell| band_of(cell) == band && self.is_selectable(cell)) { (self.tint_cell("", cell)) } }
            }
        }
    }
}

fn sign(class: &str, rule: Rule) -> Markup {
    let Rule::Sign(smaller, larger) = rule else { return html! {} };
    html! { g class=(class) { (marks(&[draw::sign(smaller, larger)])) } }
}

fn clue_half(class: &str, rule: Rule) -> Markup {
    let (clue, corner) = match rule {
        Rule::Across(clue) => (clue, "h100v100z"),
        Rule::Down(clue) => (clue, "v100h100z"),
        _ => return html! {},
    };
    let Area { x, y, .. } = Area::of(Rect::spanning(clue, clue));
    html! { path class={ (class) " on-shade" } d={ "M" (x) " " (y) (corner) } {} }
}
