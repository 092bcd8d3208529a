//! What the room says: its board, and what the others do.

use super::Together;
use crate::{
    app::{
        context::Context,
        game::Game,
        play::Play,
        room::{DoorCommand, SavedSeat},
        screen::Screen,
        together::Prepare,
    },
    basics::{Value, message},
    position::{Position, progress},
    rooms::{
        Closure, Plays,
        together::{Edit, Person, Presence, SharedBoard, State, actions_between},
    },
};

/// A late arrival gets the board's history move by move, for the review, if moves times cells are no more than this.
const MOST_REPLAYED: usize = 500_000;

impl Together {
    /// A game that was won alone is not this room's, and must not end it for the others.
    pub(super) fn load_game(&mut self, cx: &mut Context) {
        let is_won_here = |game: &Game| progress::encode(&game.puzzle, &game.position) == self.saved.shown;
        let game =
            Game::last_won(&self.slot(), &cx.store).filter(is_won_here).or_else(|| Game::load(&self.slot(), &cx.store));
        (self.play, self.is_behind, self.asks_for_next) = (None, false, false);
        (self.presence, self.lost, self.credits) = Default::default();
        let Some(mut game) = game else { return cx.jobs.start(Prepare(self.saved.puzzle.clone())) };
        game.saved.checkpoint = None;
        if let Some(board) = self.saved.replica.board().filter(|_| game.saved.history.is_empty()) {
            replay(board, &mut game);
            game.save(&mut cx.store, cx.now);
        }
        let mut play = Play::new(game, cx);
        play.resume(&std::mem::take(&mut self.place), cx);
        self.play = Some(play);
        self.follow_room(cx);
    }

    /// What was added counts like moves made in a cut. What was taken away comes back, as others may rely on it.
    pub(super) fn bring_what_was_played_alone(&mut self, cx: &mut Context) {
        let Some(Play { game, .. }) = &self.play else { return };
        let shown = progress::decode(&game.puzzle, &self.saved.shown)
            .and_then(|actions| Position::after(&game.puzzle, &actions));
        let shown = shown.unwrap_or_else(|| Position::start(&game.puzzle));
        self.saved.replica.add(&game.puzzle, &shown, &game.position, &mut cx.random);
    }

    pub(super) fn adopt(&mut self, state: State, cx: &mut Context) {
        let is_first = !self.door.is_inside();
        let has_opened =
            is_first && SavedSeat::load(Plays::Together, &self.door.code, cx).is_some_and(|seat| seat.opening);
        match state.you {
            Some(you) if you >= state.people.len() => return self.door.close(Closure::Version, cx),
            None if !self.door.asks_name => return self.door.close(Closure::RoomFull, cx),
            _ => self.door.admit(state.token.clone(), None, cx),
        }
        let before = std::mem::replace(&mut self.people, state.people.clone());
        self.you = state.you;
        if state.you.is_none() {
            return if self.door.is_for_one {
                self.door.act(DoorCommand::Sit, cx)
            };
        }
        let is_new_board = state.board != self.saved.replica.number() || self.saved.puzzle.is_empty();
        let Some(heard) = self.saved.replica.hear(&state) else { return self.door.connect(cx) };
        if let Some(puzzle) = state.puzzle {
            self.told = Presence::default();
            if is_new_board {
                self.saved.own.take_if(|_| self.saved.puzzle != puzzle);
                (self.saved.puzzle, self.saved.shown) = (puzzle, String::new());
                self.is_behind = !is_first && !self.asks_for_next && self.is_won();
                if !self.is_behind {
                    self.load_game(cx);
                }
            }
        }
        if heard.is_time_to_send {
            self.send_moves(cx);
        }
        if has_opened {
            self.door.act(DoorCommand::Invite, cx);
        }
        if !is_first {
            self.tell_of_people(&before, cx);
        }
        if let [(seat, shared)] = &heard.moves[..] {
            self.tell_of_move(*seat, &shared.edits, cx);
        }
        if !heard.lost.is_empty() {
            self.lost.extend(heard.lost);
            self.lost_at = cx.now;
            cx.announce(self.loss(cx));
        }
        self.follow_room(cx);
    }

    fn follow_room(&mut self, cx: &mut Context) {
        if let Some(position) = self.saved.replica.position().filter(|_| !self.is_behind) {
            self.show(&position, cx);
            let solved = self.saved.replica.board().filter(|_| self.is_won() && !self.door.is_for_one);
            self.credits = solved.map(SharedBoard::credits).unwrap_or_default();
        }
    }

    pub(super) fn show(&mut self, position: &Position, cx: &mut Context) {
        if let Some(play) = &mut self.play
            && put(position, &mut play.game)
        {
            play.after_change(cx);
        }
    }

    fn tell_of_people(&mut self, before: &[Person], cx: &mut Context) {
        let players = self.players(cx);
        for (seat, presence) in self.others().collect::<Vec<_>>() {
            let name = players[seat].name.as_str();
            let Some(Person { presence: earlier, .. }) = before.get(seat) else {
                cx.toast(message!("together-joined", name = name));
                // The code has served its purpose.
                if self.door.is_for_one {
                    cx.notices.close_dialogs();
                }
                continue;
            };
            if let Some(cell) = presence.pointing.filter(|_| presence.pointing != earlier.pointing) {
                cx.announce(say!(cx, "together-points", name = name, place = Value::Place(cell)));
            }
            if presence.hint && !earlier.hint {
                cx.announce(say!(cx, "together-hint", name = name));
            }
            if presence.clear.is_some() && presence.clear != earlier.clear {
                cx.announce(say!(cx, "together-clear-asks", name = name));
            }
        }
    }

    fn tell_of_move(&self, seat: usize, edits: &[Edit], cx: &mut Context) {
        let (players, mut entries) = (self.players(cx), edits.iter().filter(|edit| edit.is_entry()));
        let (Some(player), Some(&edit)) = (players.get(seat), entries.next()) else { return };
        let (name, place) = (player.name.as_str(), Value::Place(edit.cell().unwrap_or_default()));
        let others = entries.count();
        cx.announce(match edit {
            _ if others > 0 => say!(cx, "together-changed", name = name, count = others + 1),
            Edit::Digit(_, digit @ 1..) => say!(cx, "together-wrote", name = name, digit = digit, place = place),
            Edit::Patch(_, Some(_)) => say!(cx, "together-laid", name = name, place = place),
            _ => say!(cx, "together-erased", name = name, place = place),
        });
    }
}

/// Makes this the game's position, as one step that counts no mistake. False if it is that already.
fn put(position: &Position, game: &mut Game) -> bool {
    game.position != *position && game.receive(&actions_between(&game.puzzle, &game.position, position))
}

fn replay(board: &SharedBoard, game: &mut Game) {
    if board.log().len() * game.puzzle.size().area() <= MOST_REPLAYED {
        let mut so_far = SharedBoard::new(game.puzzle.clone());
        for (seat, shared) in board.log() {
            so_far.play(*seat, shared.clone());
            put(so_far.position(), game);
        }
    }
}
