//! A room's screen. It holds an ordinary [`Play`], sends what the player changes there, and puts in what others do.

use super::{Prepare, SavedRoom};
use crate::{
    app::{
        board::{BoardCommand, Shortcut},
        command::commands,
        context::Context,
        free_play::RecipeForm,
        game::{Game, Generate, Origin, Slot},
        play::{self, HintCommand, Play},
        protocol::{Effect, Event},
        room::{Door, DoorCommand, Order, Player, SavedSeat},
        screen::{Page, Screen},
    },
    basics::{Cell, Kind, Recipe, Value, message},
    position::{Position, progress},
    rooms::{
        Closure, Code, Notice, Plays, Refusal, json,
        together::{Edit, Person, Presence, Request, SharedBoard, State, actions_between},
    },
};

/// How long a cell is pointed at, and how long at least a lost clash is shown.
const SHOWN_MS: u64 = 6_000;
/// A late arrival gets the board's history move by move, for the review, if moves times cells are no more than this.
const MOST_REPLAYED: usize = 500_000;

commands! {
    pub(super) enum Command {
        /// The next tap on a cell points at it.
        Point = "point",
        /// Brings this seat's cursor into view.
        Find(seat: usize) = "find",
        TakeHint = "take-hint",
        Answer(agrees: bool) = "answer",
        /// Puts away what the line of people says.
        Dismiss = "dismiss",
        Next(kind: Kind) = "next",
        /// Leaves a solved board for the one that the room has gone on to.
        CatchUp = "catch-up",
        GoOnAlone = "alone",
    } and Door(DoorCommand) and Play(play::Command)
}

pub(super) struct Together {
    pub door: Door,
    pub saved: SavedRoom,
    /// None until the board is known and prepared.
    pub play: Option<Play>,
    pub you: Option<usize>,
    pub people: Vec<Person>,
    /// What this person shows the others, and what the room was last told of it.
    pub presence: Presence,
    told: Presence,
    pointed_at: u64,
    pub is_aiming: bool,
    /// Whether the hint that is on offer has been opened or put away.
    pub has_answered_offer: bool,
    /// Whether the hint on show was someone else's offer, and so is not offered again.
    took_offer: bool,
    /// This person's edits that lost a clash, and when the last did.
    pub lost: Vec<Edit>,
    lost_at: u64,
    /// Who found what, once the board is solved. One person's devices do not compare shares.
    pub credits: Vec<(Edit, usize)>,
    /// Whether a solved board is still on show while the room has another.
    pub is_behind: bool,
    asks_for_next: bool,
    /// The place to put the player back in, once there is a game.
    place: String,
}

impl Together {
    pub fn new(code: Code, is_for_one: bool, cx: &mut Context) -> Self {
        let opening = SavedSeat::load(Plays::Together, &code, cx).and_then(|seat| seat.puzzle);
        let opening = || SavedRoom { puzzle: opening.unwrap_or_default(), ..SavedRoom::default() };
        let mut together = Self {
            saved: cx.store.get(&SavedRoom::key(&code)).unwrap_or_else(opening),
            door: Door::to_join(Plays::Together, code, cx),
            play: None,
            you: None,
            people: Vec::new(),
            presence: Presence::default(),
            told: Presence::default(),
            pointed_at: 0,
            is_aiming: false,
            has_answered_offer: false,
            took_offer: false,
            lost: Vec::new(),
            lost_at: 0,
            credits: Vec::new(),
            is_behind: false,
            asks_for_next: false,
            place: String::new(),
        };
        together.door.is_for_one = is_for_one;
        if !together.saved.puzzle.is_empty() {
            together.load_game(cx);
            together.bring_what_was_played_alone(cx);
        }
        together.settle(cx);
        together
    }

    fn slot(&self) -> Slot {
        Slot::Board(self.saved.puzzle.clone())
    }

    /// A game that was won alone is not this room's, and must not end it for the others.
    fn load_game(&mut self, cx: &mut Context) {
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
    fn bring_what_was_played_alone(&mut self, cx: &mut Context) {
        let Some(Play { game, .. }) = &self.play else { return };
        let shown = progress::decode(&game.puzzle, &self.saved.shown)
            .and_then(|actions| Position::after(&game.puzzle, &actions));
        let shown = shown.unwrap_or_else(|| Position::start(&game.puzzle));
        self.saved.replica.add(&game.puzzle, &shown, &game.position, &mut cx.random);
    }

    fn adopt(&mut self, state: State, cx: &mut Context) {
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

    fn show(&mut self, position: &Position, cx: &mut Context) {
        if let Some(play) = &mut self.play
            && put(position, &mut play.game)
        {
            play.after_change(cx);
        }
    }

    pub fn is_won(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.game.is_won())
    }

    pub fn players(&self, cx: &Context) -> Vec<Player> {
        Player::all(self.people.iter().map(|person| (person.name.clone(), None, !person.away)), cx)
    }

    /// Those who are here, but for this person, each with the seat.
    pub fn others(&self) -> impl Iterator<Item = (usize, Presence)> {
        let others = self.people.iter().enumerate().filter(|&(seat, person)| Some(seat) != self.you && !person.away);
        others.map(|(seat, person)| (seat, person.presence))
    }

    /// The first of the others whose question about clearing is unanswered, with its number.
    pub fn question(&self) -> Option<(usize, u32)> {
        let asking = self.others().find_map(|(seat, presence)| Some((seat, presence.clear?)));
        asking.filter(|&(_, number)| self.presence.answer.is_none_or(|(answered, _)| answered != number))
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

    fn send_moves(&self, cx: &mut Context) {
        self.saved.replica.request().inspect(|request| Order::Offer(json(request)).give(cx));
    }

    /// Lets the player do something on the board, and sends what comes of it.
    fn pass_on(&mut self, cx: &mut Context, input: impl FnOnce(&mut Play, &mut Context)) {
        let Some(play) = &mut self.play else { return };
        let before = play.game.position.clone();
        input(play, cx);
        if play.game.position != before {
            let last = play.game.done().last().and_then(|action| action.cells().pop());
            self.presence.cursor = last.or(self.presence.cursor);
            self.saved.replica.moved(&play.game.puzzle, &before, &play.game.position, &mut cx.random);
            self.lost.retain(|_| cx.now < self.lost_at + SHOWN_MS);
            self.send_moves(cx);
        }
    }

    fn reverse(&mut self, is_redo: bool, cx: &mut Context) {
        let replica = &mut self.saved.replica;
        let is_offered = if is_redo { replica.can_redo() } else { replica.can_undo() };
        let Some(play) = self.play.as_mut().filter(|play| is_offered && !play.game.is_won()) else { return };
        let Game { puzzle, position, .. } = &play.game;
        let Some(after) = replica.reverse(is_redo, puzzle, position, &mut cx.random) else {
            return play.refuse(message!("together-undo-blocked"), cx);
        };
        let edits = Edit::between(puzzle, position, &after);
        let subject = edits.iter().find(|edit| edit.is_entry()).or(edits.first()).and_then(|edit| edit.cell());
        play.act(subject.map_or(play::Command::Close, |cell| play::Command::Board(BoardCommand::Focus(cell))), cx);
        cx.announce(say!(cx, if is_redo { "said-redone" } else { "said-undone" }));
        self.show(&after, cx);
        self.send_moves(cx);
    }

    fn point_at(&mut self, cell: Option<Cell>, cx: &mut Context) {
        (self.presence.pointing, self.pointed_at, self.is_aiming) = (cell, cx.now, false);
        cell.into_iter().for_each(|cell| cx.announce(say!(cx, "said-marked", places = Value::Place(cell))));
        cx.effect(Effect::Wake { after: SHOWN_MS });
    }

    fn obey(&mut self, command: play::Command, cx: &mut Context) {
        match command {
            play::Command::Undo => self.reverse(false, cx),
            play::Command::Redo => self.reverse(true, cx),
            play::Command::Board(BoardCommand::Tap(cell)) if self.is_aiming => self.point_at(Some(cell), cx),
            play::Command::Clear | play::Command::SetCheckpoint | play::Command::PlayAgain => {
                self.pass_on(cx, |play, cx| play.act(play::Command::Close, cx));
                if command == play::Command::Clear {
                    self.presence.clear.get_or_insert(cx.random.next_u64() as u32);
                    if self.others().next().is_some() {
                        cx.announce(say!(cx, "together-clear-waits"));
                    }
                }
            }
            command => self.pass_on(cx, |play, cx| play.act(command, cx)),
        }
    }

    /// Clears the board once all who are here have agreed, or have asked for the same.
    fn count_answers(&mut self, cx: &mut Context) {
        let Some(number) = self.presence.clear else { return };
        let objector = self.others().find(|(_, presence)| presence.answer == Some((number, false)));
        let agrees = |presence: Presence| presence.clear.is_some() || presence.answer == Some((number, true));
        let is_agreed =
            self.door.is_inside() && !self.door.is_offline && self.others().all(|(_, presence)| agrees(presence));
        if let Some((seat, _)) = objector {
            cx.toast(message!("together-clear-refused", name = self.players(cx)[seat].name.as_str()));
        } else if is_agreed {
            self.pass_on(cx, |play, cx| play.act(play::Command::Clear, cx));
        } else if self.play.as_ref().is_some_and(|play| !play.game.is_blank() && !play.game.is_won()) {
            return;
        }
        self.presence.clear = None;
    }

    /// Like this one, as far as the kind allows.
    fn next_recipe(&self, kind: Kind) -> Option<Recipe> {
        let (Game { puzzle, saved, .. }, mut recipe) = (&self.play.as_ref()?.game, RecipeForm::usual(kind).recipe);
        if kind == puzzle.kind() {
            (recipe.cols, recipe.rows) = (puzzle.size().cols.into(), puzzle.size().rows.into());
        }
        recipe.grade = saved.board.grade.or(recipe.grade);
        Some(RecipeForm::of(recipe).recipe)
    }

    /// After every event: tells the room what this person now shows, and saves.
    fn settle(&mut self, cx: &mut Context) {
        self.count_answers(cx);
        let is_hint_offered = self.others().any(|(_, presence)| presence.hint);
        self.has_answered_offer &= is_hint_offered;
        let Some(play) = &self.play else { return };
        if self.door.is_gone() {
            cx.toast(message!("together-gone"));
            return cx.redirect(play.game.slot().route());
        }
        self.took_offer &= play.has_hint() || cx.jobs.is_waiting();
        self.presence = Presence {
            cursor: play.selected().or(self.presence.cursor).filter(|_| !self.is_behind),
            pointing: self.presence.pointing.filter(|_| cx.now < self.pointed_at + SHOWN_MS),
            hint: play.has_hint() && !self.took_offer,
            hidden: !cx.visible,
            ..self.presence
        };
        if self.door.is_inside() && std::mem::replace(&mut self.told, self.presence) != self.presence {
            Order::Offer(json(&Request::Presence(self.presence))).give(cx);
        }
        if !self.is_behind {
            self.saved.shown = progress::encode(&play.game.puzzle, &play.game.position);
        }
        let is_going_alone = cx.navigation.as_ref().is_some_and(|to| to.route == self.slot().route());
        self.saved.is_left = is_going_alone || self.door.is_closed();
        if SavedSeat::load(Plays::Together, &self.door.code, cx).is_some() && !self.door.is_opening() {
            cx.store.put(&SavedRoom::key(&self.door.code), &self.saved);
        }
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

impl Screen for Together {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Door(command) => {
                self.pass_on(cx, |play, cx| play.act(play::Command::Close, cx));
                self.door.act(command, cx);
            }
            Command::Play(command) => self.obey(command, cx),
            Command::Point => self.is_aiming = !self.is_aiming,
            Command::Find(seat) => {
                let presence = self.others().find(|(other, _)| *other == seat).unwrap_or_default().1;
                let cell = presence.pointing.or(presence.cursor);
                cx.reveal_cells(cell);
                cell.into_iter().for_each(|cell| cx.announce(say!(cx, "review-place", place = Value::Place(cell))));
            }
            Command::TakeHint => {
                (self.has_answered_offer, self.took_offer) = (true, true);
                self.obey(play::Command::Hint(HintCommand::Ask), cx);
            }
            Command::Answer(agrees) => self.presence.answer = self.question().map(|(_, number)| (number, agrees)),
            Command::Dismiss if self.presence.clear.take().is_some() => {}
            Command::Dismiss if !self.lost.is_empty() => self.lost.clear(),
            Command::Dismiss => self.has_answered_offer = true,
            Command::Next(kind) => {
                let recipe = self.next_recipe(kind).filter(|_| self.is_won() && !self.is_behind);
                recipe.into_iter().for_each(|recipe| cx.jobs.start(Generate(recipe, cx.random.next_u64())));
            }
            Command::CatchUp if self.is_behind => self.load_game(cx),
            Command::CatchUp => {}
            Command::GoOnAlone => cx.redirect(self.slot().route()),
        }
        self.settle(cx);
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        let shortcut = if let Event::Key(key) = event { Shortcut::of(key) } else { None };
        match (self.door.hear::<State>(event, cx), event.result::<Prepare>(), event.result::<Generate>(), shortcut) {
            (Some(Notice::State(state)), ..) => self.adopt(state, cx),
            (Some(Notice::Refused(Refusal::NoRoom)), ..) => {
                cx.toast(message!("together-board-full"));
                cx.redirect(self.slot().route());
            }
            (_, Some(Ok(board)), ..) => {
                Game::begin(self.slot(), Origin::Address, &board, cx);
                self.load_game(cx);
            }
            (_, Some(Err(_)), ..) => self.door.close(Closure::Version, cx),
            (_, _, Some(Ok(_)), _) if self.is_behind => self.load_game(cx),
            (_, _, Some(Ok(board)), _) => {
                self.asks_for_next = true;
                Game::begin(Slot::Board(board.code.clone()), Origin::Free, &board, cx);
                Order::Send(json(&Request::Next { after: self.saved.replica.number(), puzzle: board.code })).give(cx);
            }
            (_, _, Some(Err(error)), _) => cx.toast(error.cause),
            (.., Some(Shortcut::Undo)) => self.reverse(false, cx),
            (.., Some(Shortcut::Redo)) => self.reverse(true, cx),
            (.., Some(Shortcut::Letter('p'))) => self.point_at(self.presence.cursor, cx),
            (.., Some(Shortcut::Escape)) if self.is_aiming => self.is_aiming = false,
            // The room, and not another tab's save, says what is on the board.
            _ if matches!(event, Event::Stored(_)) => return,
            _ => self.pass_on(cx, |play, cx| play.update(event, cx)),
        }
        self.settle(cx);
    }

    fn view(&self, cx: &Context) -> Page {
        self.door.obstacle(cx).unwrap_or_else(|| self.room_page(cx))
    }

    fn leave(&mut self, cx: &mut Context) {
        Order::Close.give(cx);
        self.play.iter_mut().for_each(|play| play.leave(cx));
    }

    fn suspend(&self) -> String {
        self.play.as_ref().map_or_else(|| self.place.clone(), Play::suspend)
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        match &mut self.play {
            Some(play) => play.resume(suspended, cx),
            None => suspended.clone_into(&mut self.place),
        }
    }
}
