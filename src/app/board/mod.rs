//! A board on screen: the shared drawing with the player's marks on it, under a grid to tap and to read aloud.

mod labels;
mod picture;
mod spotlight;

pub(super) use labels::describe_patch;
use maud::{Markup, PreEscaped, html};
pub(super) use picture::{marks, thumbnail, tint};
pub(super) use spotlight::Spotlight;

use super::{
    context::Context,
    game::Position,
    ui::{self, Icon},
};
use crate::{
    basics::{Cell, Kind, Rect, Size, Violation},
    draw::PITCH,
    puzzle::{Board, Puzzle},
    shikaku::Spot,
};

pub(super) struct BoardView<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
    /// Whether it takes taps and keys.
    pub in_play: bool,
    pub selected: Option<Cell>,
    pub violations: &'a [Violation],
    /// Digits that differ from the solution.
    pub mistakes: &'a [Cell],
    /// A Shikaku patch that is being drawn by taps or keys.
    pub draft: Option<Rect>,
    pub spotlight: &'a Spotlight,
    pub won: bool,
}

pub(super) fn cell_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.row, cell.col)
}

/// Marks an element, whose first attribute is its id, that the shell need not parse again while it stays the same.
fn part(element: Markup) -> Markup {
    html! { (PreEscaped("<!--part-->")) (element) (PreEscaped("<!--part-->")) }
}

impl<'a> BoardView<'a> {
    /// A board to look at only.
    pub fn still(puzzle: &'a Puzzle, position: &'a Position, spotlight: &'a Spotlight) -> Self {
        Self {
            puzzle,
            position,
            in_play: false,
            selected: None,
            violations: &[],
            mistakes: &[],
            draft: None,
            spotlight,
            won: false,
        }
    }

    pub fn render(&self, cx: &Context) -> Markup {
        let stage = Stage {
            size: self.puzzle.size(),
            picture: picture::paint(self),
            grid: self.grid(cx),
            rulers: self.spotlight.rulers,
            reveal: self.spotlight.centre(self.puzzle).or(self.selected),
        };
        stage.render(cx)
    }

    fn grid(&self, cx: &Context) -> Markup {
        let size = self.puzzle.size();
        let labels = labels::Labels::new(self, cx);
        let tab_stop = self.selected.or_else(|| size.cells().find(|&cell| self.is_selectable(cell)));
        let name = say!(cx, "board", kind = ui::kind_name(self.puzzle.kind(), cx), rows = size.rows, cols = size.cols);
        html! {
            .cells #cells role="grid" aria-label=(name) aria-readonly=[(!self.in_play).then_some(true)]
                data-instant[self.puzzle.kind() != Kind::Shikaku] {
                @for row in 0..size.rows { (part(self.row(row, tab_stop, &labels))) }
            }
        }
    }

    fn row(&self, row: u8, tab_stop: Option<Cell>, labels: &labels::Labels) -> Markup {
        html! {
            div id={ "row-" (row) } role="row" {
                @for cell in Rect::new(row, 0, 1, self.puzzle.size().cols).cells() {
                    @if self.in_play && self.is_selectable(cell) {
                        div role="gridcell" id=(cell_id(cell)) aria-label=(labels.of(cell))
                            tabindex=(if tab_stop == Some(cell) { "0" } else { "-1" })
                            aria-selected=[(self.selected == Some(cell)).then_some(true)]
                            data-act={ "cell " (cell.row) " " (cell.col) } data-drag=[self.drag_from(cell)] {}
                    } @else {
                        div role="gridcell" aria-label=(labels.of(cell)) {}
                    }
                }
            }
        }
    }

    fn is_selectable(&self, cell: Cell) -> bool {
        is_selectable(self.puzzle, cell)
    }

    /// Tells the shell how the outline follows a finger that starts here.
    fn drag_from(&self, cell: Cell) -> Option<String> {
        let Board::Shikaku(board) = &self.puzzle.0 else { return None };
        match (self.position.patch_at(cell), board.spots()[cell]) {
            (Some(Rect { row, col, height, width }), _) => Some(format!("stretch {row} {col} {height} {width}")),
            (None, Spot::Anchor(_)) => Some("anchor".into()),
            (None, Spot::Free) => Some("corner".into()),
            (None, Spot::Block) => None,
        }
    }
}

/// All but Kakuro's black cells.
pub(super) fn is_selectable(puzzle: &Puzzle, cell: Cell) -> bool {
    match &puzzle.0 {
        Board::Kakuro(board) => board.is_white(cell),
        _ => puzzle.size().contains(cell),
    }
}

/// What the shell fits, pans and zooms.
pub(super) struct Stage {
    pub size: Size,
    /// SVG, in the units of `draw`.
    pub picture: Markup,
    /// A `.cells` element with a child for each row, and in those a child for each cell.
    pub grid: Markup,
    /// Whether rows and columns are numbered, for a text that names them.
    pub rulers: bool,
    /// A cell to keep in sight.
    pub reveal: Option<Cell>,
}

impl Stage {
    pub fn render(self, cx: &Context) -> Markup {
        let Size { rows, cols } = self.size;
        let zoom = |icon: Icon, way: &str| {
            html! { button.icon-button type="button" data-zoom=(way) aria-label=(say!(cx, format!("zoom-{way}"))) { (icon) } }
        };
        html! {
            .viewport #viewport {
                .board #board data-rows=(rows) data-cols=(cols) data-reveal=[self.reveal.map(|cell| format!("{} {}", cell.row, cell.col))] {
                    svg.picture #picture aria-hidden="true" viewBox={ "0 0 " (i32::from(cols) * PITCH) " " (i32::from(rows) * PITCH) } {
                        (self.picture)
                    }
                    (self.grid)
                    .outline #outline data-shell aria-hidden="true" {}
                    @if self.rulers {
                        .ruler.across #ruler-across aria-hidden="true" { @for col in 1..=cols { span { (col) } } }
                        .ruler.down #ruler-down aria-hidden="true" { @for row in 1..=rows { span { (row) } } }
                    }
                }
                .zoom #zoom { (zoom(Icon::Minus, "out")) (zoom(Icon::Plus, "in")) }
            }
        }
    }
}
