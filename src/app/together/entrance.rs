//! The pages before a room: joining one by its code, and opening one on a game.

use maud::{Markup, html};

use super::SavedRoom;
use crate::{
    app::{
        board::thumbnail,
        context::Context,
        game::{Game, Slot},
        room::{self, CodeCommand, CodeForm, Door, DoorCommand},
        screen::{Page, Screen},
        ui,
    },
    formats::code,
    position::Position,
    puzzle::Puzzle,
    rooms::{Plays, together::actions_between},
};

pub(super) struct Entrance(pub CodeForm);

impl Screen for Entrance {
    type Command = CodeCommand;

    fn act(&mut self, command: CodeCommand, cx: &mut Context) {
        self.0.edit(command).into_iter().for_each(|route| cx.go(route));
    }

    fn view(&self, cx: &Context) -> Page {
        let content = html! {
            @if cx.has_rooms {
                (self.0.form(&say!(cx, "race-code-label"), cx))
                (recent_rooms(None, cx))
                p.aside { (say!(cx, "together-how")) }
            } @else {
                (ui::problem(&say!(cx, "together-no-rooms")))
            }
        };
        ui::page(say!(cx, "together-title"), "", "", content, cx)
    }
}

/// Links to the rooms that this device has a seat in: all, or those on one board.
fn recent_rooms(board: Option<&str>, cx: &Context) -> Markup {
    let rooms = SavedRoom::recent(cx).filter_map(|(code, saved)| {
        let puzzle = code::decode(&saved.puzzle).ok().filter(|_| board.is_none_or(|board| board == saved.puzzle))?;
        let (title, about) =
            (say!(cx, "together-return", code = code.as_str()), ui::facts(puzzle.kind(), puzzle.size(), None, cx));
        Some(ui::link_row(room::PEOPLE, &room::route(Plays::Together, &code), &title, &about))
    });
    let rows: Vec<Markup> = rooms.collect();
    html! { @if !rows.is_empty() { .card.rows #together-recent { @for row in rows { (row) } } } }
}

/// Opens a room on a game. A win there is a win on a shared board, which unlocks no level.
pub(super) struct Host {
    door: Door,
    board: String,
    puzzle: Puzzle,
    /// None if no move has been made in it.
    game: Option<Game>,
}

impl Host {
    /// `route` is the board's code, a slash, and the route of the game.
    pub fn new(route: &str, is_for_one: bool, cx: &mut Context) -> Option<Self> {
        let (board, slot) = route.split_once('/')?;
        let game = Game::load(&Slot::parse(slot)?, &cx.store).filter(|game| game.saved.board.code == board);
        let door = Door::to_open(Plays::Together, Some(board.to_owned()), cx);
        let mut host = Self { door, board: board.to_owned(), puzzle: code::decode(board).ok()?, game };
        host.door.is_for_one = is_for_one;
        if is_for_one && cx.has_rooms {
            host.act(DoorCommand::Sit, cx);
        }
        Some(host)
    }

    /// The game goes on as a shared board's. If that has a save already, it stays one Undo away.
    fn share_game(&mut self, cx: &mut Context) {
        let (Some(mut game), slot) = (self.game.take(), Slot::Board(self.board.clone())) else { return };
        if let Some(mut earlier) = Game::load(&slot, &cx.store) {
            earlier.take_over(&actions_between(&game.puzzle, &earlier.position, &game.position));
            game = earlier;
        }
        (game.saved.slot, game.saved.checkpoint) = (slot, None);
        game.save(&mut cx.store, cx.now);
    }
}

impl Screen for Host {
    type Command = DoorCommand;

    fn act(&mut self, command: DoorCommand, cx: &mut Context) {
        self.door.act(command, cx);
        if cx.navigation.is_some() {
            self.share_game(cx);
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let position = self.game.as_ref().map_or_else(|| Position::start(&self.puzzle), |game| game.position.clone());
        let content = html! {
            .race-hero.together-hero data-accent=(self.puzzle.kind().name()) {
                (thumbnail(&self.puzzle, &position))
                p { (say!(cx, "together-door-open")) }
            }
            (recent_rooms(Some(&self.board), cx))
            (self.door.name_form("race-open", cx))
        };
        self.door.obstacle(cx).unwrap_or_else(|| self.door.page(content, cx))
    }
}
