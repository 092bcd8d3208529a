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
    rooms::Plays,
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

/// Opens a room on a game.
pub(super) struct Host {
    door: Door,
    board: String,
    puzzle: Puzzle,
    slot: Slot,
    /// None if no move has been made in it.
    game: Option<Game>,
}

impl Host {
    /// `route` is the board's code, a slash, and the route of the game.
    pub fn new(route: &str, is_for_one: bool, cx: &mut Context) -> Option<Self> {
        let (board, slot) = route.split_once('/')?;
        let (slot, puzzle) = (Slot::parse(slot)?, code::decode(board).ok()?);
        let game = Game::load(&slot, &cx.store).filter(|game| game.saved.board.code == board);
        let door = Door::to_open(Plays::Together, Some(board.to_owned()), cx);
        let mut host = Self { door, board: board.to_owned(), puzzle, slot, game };
        host.door.is_for_one = is_for_one;
        if is_for_one && cx.has_rooms {
            host.act(DoorCommand::Sit, cx);
        }
        Some(host)
    }

    /// Whether the game itself goes on in the room. Friends get a copy of a level or a daily, so they unlock nothing.
    fn goes_along(&self, cx: &Context) -> bool {
        let may_count = self.door.is_for_one && self.slot.closed(&cx.store, cx.today).is_none();
        match self.slot {
            Slot::Board(ref board) => *board == self.board,
            Slot::Level(kind, level) => may_count && Puzzle::level(kind, level).is_ok_and(|it| it == self.puzzle),
            Slot::Daily(kind, date) => may_count && Puzzle::daily(kind, date) == self.puzzle,
            Slot::Lesson(_) | Slot::Room(..) => false,
        }
    }

    fn share_game(&mut self, cx: &mut Context) {
        let own = self.goes_along(cx).then(|| self.slot.clone());
        // A game is in one room at most, or its moves would pass from one to the other.
        for (code, earlier) in SavedRoom::recent(cx).collect::<Vec<_>>() {
            if own.is_some() && earlier.own == own {
                cx.store.put(&SavedRoom::key(&code), &SavedRoom { own: None, shown: String::new(), ..earlier });
            }
        }
        let saved = SavedRoom { puzzle: self.board.clone(), own, ..SavedRoom::default() };
        if let Some(mut game) = self.game.take() {
            (game.saved.slot, game.saved.checkpoint) = (saved.slot(&self.door.code), None);
            game.save(&mut cx.store, cx.now);
        }
        cx.store.put(&SavedRoom::key(&self.door.code), &saved);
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
