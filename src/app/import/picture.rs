//! A draft as SVG: the drawing of play, with the trouble marked on it.

use maud::{Markup, html};

use super::draft::Draft;
use crate::{
    app::{
        board::{marks, tint},
        context::Context,
        game::Action,
        ui,
    },
    basics::{Cell, Kind, Rect, Rule},
    draw::{self, Area, Ink, Mark, futoshiki, kakuro, shikaku},
    kakuro::Way,
    reasoning::Clash,
};

/// Where to look.
#[derive(Clone, Copy)]
pub(in crate::app) enum Trouble<'a> {
    None,
    Clash(&'a Clash),
    /// The cells where two solutions differ.
    Open(&'a [Cell]),
}

/// `under` goes below the lines and the clues.
pub(in crate::app) fn paint(draft: &Draft, trouble: Trouble, under: Markup) -> Markup {
    let (kind, size) = (draft.kind, draft.size());
    let (ground, lines, clues) = match kind {
        Kind::Futoshiki => {
            (futoshiki::ground(size), futoshiki::lines(size), futoshiki::clues(&draft.givens(), &draft.signs()))
        }
        Kind::Kakuro => (kakuro::ground(&draft.squares()), draw::squared_paper(size), kakuro::clues(&draft.squares())),
        Kind::Shikaku => {
            (shikaku::ground(size, &draft.blocks()), draw::squared_paper(size), shikaku::clues(size, &draft.anchors()))
        }
    };
    html! {
        g { (marks(&ground)) }
        g { (under) }
        g.wash { (trouble.outlines(kind)) }
        g { (marks(&lines)) (marks(&entries(draft))) }
        g { (marks(&clues)) }
        g.edge { (trouble.outlines(kind)) }
    }
}

fn entries(draft: &Draft) -> Vec<Mark> {
    let anchors = draft.anchors();
    let hues = shikaku::hues_of(draft.size(), &anchors);
    let hue = |rect: Rect| anchors.iter().position(|anchor| rect.contains(anchor.cell)).map_or(0, |index| hues[index]);
    let mark = |action| match action {
        Action::Write(cell, digit) => Some(draw::digit(draft.kind, cell, digit, Ink::Entry)),
        Action::Lay(rect) => Some(draw::patch(rect, hue(rect))),
        _ => None,
    };
    draft.progress().into_iter().filter_map(mark).collect()
}

impl Trouble<'_> {
    fn outlines(self, kind: Kind) -> Markup {
        html! {
            @match self {
                Self::None => {},
                Self::Open(cells) => @for &cell in cells { (square("open", kind, cell)) },
                Self::Clash(clash) => {
                    @for &rule in &clash.rules {
                        @match rule {
                            Rule::Sign(smaller, larger) => g.sign-broken { (marks(&[draw::sign(smaller, larger)])) },
                            Rule::Across(clue) => (half("clash", clue, Way::Across)),
                            Rule::Down(clue) => (half("clash", clue, Way::Down)),
                            Rule::Cover(cell) if !clash.cells.contains(&cell) => (square("clash", kind, cell)),
                            _ => {},
                        }
                    }
                    @if kind != Kind::Kakuro { @for &cell in &clash.cells { (square("clash", kind, cell)) } }
                }
            }
        }
    }

    /// The message that tells a screen reader of it, if this cell is part of it.
    pub fn at(self, cell: Cell) -> Option<&'static str> {
        let is_about = |rule: &Rule| match *rule {
            Rule::Sign(smaller, larger) => cell == smaller || cell == larger,
            Rule::Across(at) | Rule::Down(at) | Rule::Cover(at) => at == cell,
            _ => false,
        };
        match self {
            Self::Clash(clash) if clash.cells.contains(&cell) || clash.rules.iter().any(is_about) => {
                Some("edit-cell-clashes")
            }
            Self::Open(cells) if cells.binary_search(&cell).is_ok() => Some("edit-cell-differs"),
            _ => None,
        }
    }
}

pub(in crate::app) fn square(class: &str, kind: Kind, cell: Cell) -> Markup {
    tint(class, kind, Rect::spanning(cell, cell))
}

/// The half of a black cell that holds this sum.
pub(in crate::app) fn half(class: &str, clue: Cell, way: Way) -> Markup {
    let Area { x, y, .. } = Area::of(Rect::spanning(clue, clue));
    html! { path class=(class) d={ "M" (x) " " (y) (if way == Way::Across { "h100v100z" } else { "v100h100z" }) } {} }
}

/// A board to look at, as wide as its box.
pub(in crate::app) fn still(draft: &Draft, trouble: Trouble, cx: &Context) -> Markup {
    let size = draft.size();
    let label = say!(cx, "board", kind = ui::kind_name(draft.kind, cx), rows = size.rows, cols = size.cols);
    let whole = Area::of(Rect::new(0, 0, size.rows, size.cols)).inset(-draw::MARGIN);
    html! {
        svg.picture.still role="img" aria-label=(label) viewBox={ (whole.x) " " (whole.y) " " (whole.width) " " (whole.height) } {
            (paint(draft, trouble, html! {}))
        }
    }
}

/// A puzzle to look at, with nothing marked.
#[allow(dead_code, reason = "for the print screen")]
pub(in crate::app) fn board(puzzle: &crate::Puzzle, cx: &Context) -> Markup {
    still(&Draft::of(puzzle, &[]), Trouble::None, cx)
}
