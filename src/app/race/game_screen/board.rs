//! The board.

use maud::{Markup, html};

use super::{GameCommand, GameScreen, Scene, art::Tool, status};
use crate::{
    app::context::Context,
    basics::{Cell, Value, Way},
    race::{Board, Claim, Play, SIDE, TileRow, Verdict},
};

/// In place of a screen reader's own row and column numbers, which count the fields along the edge too.
const NO_SOUND: &str = "\u{200b}";

pub(super) fn id(at: Cell) -> String {
    format!("race-{}-{}", at.row, at.col)
}

struct BoardPicture<'a> {
    screen: &'a GameScreen,
    board: Board,
    /// The cards on the board.
    laid: &'a [Play],
    /// Cards that are only marked: those that the button would add, or that the missed row would have taken.
    offered: Vec<Play>,
    /// The board as it would be with those.
    proposed: Board,
    marked: Option<TileRow>,
    suggested: Option<TileRow>,
    just_won: Option<Claim>,
    cx: &'a Context,
}

pub(super) fn board(screen: &GameScreen, scene: &Scene, suggested: Option<TileRow>, cx: &Context) -> Markup {
    let view = &scene.view;
    let missed = view.missed.as_ref().map(|find| find.cards.clone());
    let offered = screen.offer(scene).map(|offer| offer.cards).or(missed).unwrap_or_default();
    let pointed =
        if scene.caller().is_some() { screen.draft.row } else { view.floor().and_then(|floor| floor.pointing) };
    let is_won = view.calls.last().is_some_and(|call| matches!(call.verdict, Verdict::Points(_)));
    let picture = BoardPicture {
        screen,
        board: scene.board(),
        laid: scene.cards(),
        proposed: scene.board().with(&offered),
        offered,
        marked: pointed.or(view.missed.as_ref().map(|find| find.row)),
        suggested,
        just_won: view.board.claims.last().copied().filter(|_| is_won),
        cx,
    };
    // `web/race.js` follows a drag only while there is a sum to reach.
    let target = (scene.caller().is_some() && screen.draft.tool.is_none()).then_some(view.sum);
    html! {
        .race-board-area #race-board-area {
            .race-board #race-board role="grid" aria-label=(say!(cx, "race-board")) data-sum=[target] data-steady data-toggles {
                @for row in 0..=SIDE {
                    // Named for the same reason as a puzzle's row, in `app/board/stage.rs`.
                    div role="row" aria-label=[(row == screen.cursor.row).then(|| picture.label(screen.cursor))] {
                        @for col in 0..=SIDE { (picture.cell(Cell::new(row, col))) }
                    }
                }
            }
        }
    }
}

/// The row or column through a cell, for the ear, from its field at the edge.
pub(super) fn line(at: Cell, way: Way, board: &Board, cx: &Context) -> String {
    let (name, start) = match way {
        Way::Across => (say!(cx, "cell-row", row = at.row), Cell::new(at.row, 0)),
        Way::Down => (say!(cx, "cell-column", col = at.col), Cell::new(0, at.col)),
    };
    let content = |cell| match (board.digit(cell), board.claim_on(cell, way)) {
        (Some(digit), _) => {
            say!(cx, if board.is_red(cell) { "race-cell-red" } else { "race-cell-silver" }, digit = digit)
        }
        (None, Some(_)) => format!("{} ({})", say!(cx, "race-field"), say!(cx, "race-fault-arrow-taken")),
        (None, None) => say!(cx, "race-field"),
    };
    format!("{name}: {}", (0..=SIDE).map(|place| content(way.step(start, place))).collect::<Vec<_>>().join(", "))
}

impl BoardPicture<'_> {
    fn cell(&self, at: Cell) -> Markup {
        let (draft, digit) = (&self.screen.draft, self.board.digit(at));
        let (laid, offered) = self.cards(at);
        let card = laid.or(offered);
        let is_in = |row: Option<TileRow>| row.is_some_and(|row| row.contains(at));
        let is_marked = is_in(self.marked) || [draft.anchor, draft.picked].contains(&Some(at));
        let is_red = self.board.is_red(at);
        let was_red = self.board.claims.iter().filter(|claim| claim.row.contains(at)).count() > 1;
        let flip = self.just_won.filter(|_| !was_red).and_then(|claim| claim.row.cells().position(|cell| cell == at));
        let becomes_field = digit.is_some() && self.proposed.is_field(at);
        let new_digit = self.new_digit(at);
        html! {
            .race-cell.field-cell[self.board.is_field(at)].red[is_red].laid[laid.is_some()].offered[becomes_field]
                .suggested[is_in(self.suggested)] id=(id(at)) role="gridcell" data-act=(GameCommand::Tap(at))
                tabindex=(if at == self.screen.cursor { 0 } else { -1 }) aria-selected=(is_marked) data-digit=[digit]
                aria-rowindextext=(NO_SOUND) aria-colindextext=(NO_SOUND)
                data-flip=[flip] aria-label=(self.label(at)) {
                @if let Some(digit) = digit {
                    span aria-hidden="true" { (digit) }
                    @if let Some(card) = card.filter(|&card| card != Tool::Field) {
                        i aria-hidden="true" { (card.icon()) @if let Some(new) = new_digit { b data-becomes=(new) {} } }
                    }
                } @else {
                    @for (way, sum) in self.arrows(at) {
                        b.(way.name()).won[sum.is_some()] aria-hidden="true" { @if let Some(sum) = sum { (sum) } }
                    }
                }
            }
        }
    }

    /// A field's arrows that point at the tiles, each with the sum card on it.
    fn arrows(&self, at: Cell) -> impl Iterator<Item = (Way, Option<u8>)> {
        let leads_in = move |way: &Way| if *way == Way::Across { at.row > 0 } else { at.col > 0 };
        Way::BOTH
            .into_iter()
            .filter(leads_in)
            .map(move |way| (way, self.board.claim_on(at, way).map(|claim| claim.sum)))
    }

    /// The cards on a cell: one that is laid, and one that is offered.
    fn cards(&self, at: Cell) -> (Option<Tool>, Option<Tool>) {
        let is_on = |play: &&Play| play.at() == at || matches!(play, Play::Swap { with, .. } if *with == at);
        let tool = |play: &Play| Tool::of(*play);
        (self.laid.iter().rfind(is_on).map(tool), self.offered.iter().find(is_on).map(tool))
    }

    fn new_digit(&self, at: Cell) -> Option<u8> {
        self.proposed.digit(at).filter(|&new| Some(new) != self.board.digit(at))
    }

    fn label(&self, at: Cell) -> String {
        let (cx, is_red, (laid, offered)) = (self.cx, self.board.is_red(at), self.cards(at));
        let (card, new_digit) = (laid.or(offered), self.new_digit(at));
        let mut parts = vec![match self.board.digit(at) {
            Some(digit) => say!(cx, if is_red { "race-cell-red" } else { "race-cell-silver" }, digit = digit),
            None if self.board.is_field(at) => say!(cx, "race-field"),
            None => return say!(cx, "race-cell-corner"),
        }];
        parts.extend(card.filter(|&card| card != Tool::Field).map(|card| match new_digit {
            Some(new) => format!("{}: {new}", card.label(cx)),
            None => card.label(cx),
        }));
        let sums =
            self.arrows(at).filter_map(|(way, sum)| Some(say!(cx, "race-cell-sum", way = way.name(), sum = sum?)));
        parts.extend(sums);
        parts.push(match (at.row, at.col) {
            (0, col) => say!(cx, "race-cell-top", col = col),
            (row, 0) => say!(cx, "race-cell-left", row = row),
            _ => say!(cx, "race-cell-place", place = Value::Place(status::tile(at))),
        });
        parts.extend(self.suggested.filter(|row| row.contains(at)).map(|_| say!(cx, "cell-marked")));
        parts.join(", ")
    }
}
