//! What the shell fits, pans and zooms: a picture, under a grid to tap and to read aloud.

use maud::{Markup, PreEscaped, html};

use super::BoardCommand;
use crate::{
    app::{context::Context, ui},
    basics::{Cell, Kind, Rect, Size},
    draw::PITCH,
};

pub(in crate::app) struct Stage {
    pub size: Size,
    /// SVG, in the units of `draw`.
    pub picture: Markup,
    /// From [`Cells::render`].
    pub grid: Markup,
    /// Whether rows and columns are numbered, for a text that names them.
    pub rulers: bool,
    pub is_edited: bool,
    /// A cell to keep in sight.
    pub reveal: Option<Cell>,
}

impl Stage {
    pub fn render(self, cx: &Context) -> Markup {
        self.render_showing(&[], cx)
    }

    /// Keeps these cells in sight too, as far as they fit.
    pub fn render_showing(self, cells: &[Cell], cx: &Context) -> Markup {
        let Size { rows, cols } = self.size;
        let reveal: Vec<String> =
            self.reveal.iter().chain(cells).map(|cell| format!("{} {}", cell.row, cell.col)).collect();
        html! {
            .viewport #viewport {
                .board.edited[self.is_edited] #board data-rows=(rows) data-cols=(cols) data-reveal=[(!reveal.is_empty()).then(|| reveal.join(" "))] {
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
                (ui::zoom_bar(cx))
            }
        }
    }
}

/// How the shell treats a finger on the grid.
#[derive(Default)]
pub(in crate::app) struct Touch {
    /// Whether a tap acts as the finger lands. That is only safe while a tap merely selects.
    pub instant: bool,
    /// The verb that a drag across cells sends, with those cells.
    pub trace: Option<String>,
    /// The verb that a drag along the grid's lines sends, with the corners that it passed.
    pub trace_lines: Option<String>,
}

/// The grid to tap and to read aloud.
pub(in crate::app) struct Cells<'a> {
    pub kind: Kind,
    pub size: Size,
    pub selected: Option<Cell>,
    pub touch: &'a Touch,
    pub takes_taps: &'a dyn Fn(Cell) -> bool,
    /// What a screen reader says of a cell.
    pub label: &'a dyn Fn(Cell) -> String,
    /// How an outline follows a finger that starts in a cell: `corner`, `anchor`, or `stretch` and a patch.
    pub drag: &'a dyn Fn(Cell) -> Option<String>,
    /// Elements inside a cell that take taps of their own.
    pub parts: &'a dyn Fn(Cell) -> Markup,
}

impl Cells<'_> {
    pub fn render(&self, cx: &Context) -> Markup {
        let Self { size, touch, .. } = *self;
        let tab_stop = self.selected.or_else(|| size.cells().find(|&cell| (self.takes_taps)(cell)));
        let name = say!(cx, "board", kind = ui::kind_name(self.kind, cx), rows = size.rows, cols = size.cols);
        html! {
            .cells #cells role="grid" aria-label=(name) aria-readonly=[tab_stop.is_none().then_some(true)]
                data-instant[touch.instant] data-trace=[&touch.trace] data-trace-lines=[&touch.trace_lines] {
                @for row in 0..size.rows { (part(self.row(row, tab_stop))) }
            }
        }
    }

    fn row(&self, row: u8, tab_stop: Option<Cell>) -> Markup {
        // Where the focus enters the grid, Orca reads every cell of the row, unless the row has a name.
        let name = tab_stop.filter(|cell| cell.row == row).map(self.label);
        html! {
            div id={ "row-" (row) } role="row" aria-label=[name] {
                @for cell in Rect::new(row, 0, 1, self.size.cols).cells() {
                    @if (self.takes_taps)(cell) {
                        div role="gridcell" id=(cell_id(cell)) aria-label=((self.label)(cell))
                            tabindex=(if tab_stop == Some(cell) { "0" } else { "-1" })
                            aria-selected=[(self.selected == Some(cell)).then_some(true)]
                            data-act=(BoardCommand::Tap(cell)) data-drag=[(self.drag)(cell)] { ((self.parts)(cell)) }
                    } @else {
                        div role="gridcell" aria-label=((self.label)(cell)) {}
                    }
                }
            }
        }
    }
}

pub(in crate::app) fn cell_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.row, cell.col)
}

/// Marks an element, whose first attribute is its id, that the shell need not parse again while it stays the same.
pub(super) fn part(element: Markup) -> Markup {
    html! { (PreEscaped("<!--part-->")) (element) (PreEscaped("<!--part-->")) }
}
