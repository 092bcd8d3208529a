//! A draft as SVG: the drawing of play, with the trouble marked on it.

use maud::{Markup, html};

use super::draft::{Draft, DraftCell, Drafted, Entry};
use crate::{
    app::{
        board::{clue_half, marks, tint},
        context::Context,
        ui,
    },
    basics::{Cell, Kind, Rect, Rule},
    draw::{self, Area},
    puzzle::{Puzzle, with_board},
    reasoning::Clash,
};

/// Where to look.
#[derive(Clone, Copy)]
pub(super) enum Trouble<'a> {
    None,
    Clash(&'a Clash),
    /// The cells where two solutions differ.
    Open(&'a [Cell]),
}

/// `under` goes below the lines and the clues.
pub(super) fn paint<C: DraftCell>(draft: &Draft<C>, trouble: Trouble, under: Markup) -> Markup {
    let clues = C::clues(draft);
    html! {
        g { (marks(&clues.ground())) }
        g { (under) }
        g.wash { (trouble.outlines(C::KIND)) }
        g { (marks(&clues.lines())) (marks(&clues.entries(&C::entries(draft)))) }
        g { (marks(&clues.marks())) }
        g.edge { (trouble.outlines(C::KIND)) }
    }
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
                            Rule::Across(_) | Rule::Down(_) => (clue_half("clash", rule)),
                            Rule::Cover(cell) if !clash.cells.contains(&cell) => (square("clash", kind, cell)),
                            _ => {},
                        }
                    }
                    @for &cell in clash.cells.iter().filter(|&&cell| !holds_marked_sum(clash, cell)) { (square("clash", kind, cell)) }
                }
            }
        }
    }

    /// A cell to bring into view.
    pub fn first_cell(self) -> Option<Cell> {
        let Self::Clash(clash) = self else { return None };
        let place = |rule: &Rule| match *rule {
            Rule::Across(cell) | Rule::Down(cell) | Rule::Cover(cell) | Rule::Sign(cell, _) => Some(cell),
            Rule::Row(_) | Rule::Column(_) => None,
        };
        clash.cells.first().copied().or_else(|| clash.rules.iter().find_map(place))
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

fn holds_marked_sum(clash: &Clash, cell: Cell) -> bool {
    clash.rules.contains(&Rule::Across(cell)) || clash.rules.contains(&Rule::Down(cell))
}

pub(super) fn square(class: &str, kind: Kind, cell: Cell) -> Markup {
    tint(class, kind, Rect::spanning(cell, cell))
}

/// A board to look at, as wide as its box.
pub(super) fn still(puzzle: &Puzzle, progress: &[Entry], trouble: Trouble, cx: &Context) -> Markup {
    let size = puzzle.size();
    let label = say!(cx, "board", kind = ui::kind_name(puzzle.kind(), cx), rows = size.rows, cols = size.cols);
    let whole = Area::of(Rect::new(0, 0, size.rows, size.cols)).inset(-draw::MARGIN);
    html! {
        svg.picture.still role="img" aria-label=(label) viewBox={ (whole.x) " " (whole.y) " " (whole.width) " " (whole.height) } {
            (with_board!(puzzle, board => paint(&board.draft().with_progress(progress), trouble, html! {})))
        }
    }
}

/// The same, with nothing on it.
pub(in crate::app) fn board(puzzle: &Puzzle, cx: &Context) -> Markup {
    still(puzzle, &[], Trouble::None, cx)
}
