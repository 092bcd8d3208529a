//! A room's screen. It holds an ordinary [`Play`], sends what the player changes there, and puts in what others do.

mod incoming;
mod outgoing;

use super::{Prepare, SavedRoom};
use crate::{
    app::{
        board::Shortcut,
        command::commands,
        context::Context,
        free_play::RecipeForm,
        game::{Game, Generate, Origin, Slot},
        play::{self, HintCommand, Play},
        protocol::Event,
        room::{Door, DoorCommand, Order, Player, SavedSeat},
        screen::{Page, Screen},
    },
    basics::{Kind, Recipe, Value, message},
    position::progress,
    rooms::{
        Closure, Code, Notice, Plays, Refusal, json,
        together::{Edit, Person, Presence, Request, State},
    },
};

/// How long a cell is pointed at, and how long at least a lost clash is shown.
const SHOWN_MS: u64 = 6_000;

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
        self.saved.slot(&self.door.code)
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
        self.saved.has_answered_offer &= is_hint_offered || !self.door.is_inside();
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
        let has_won_level = play.game.is_won() && self.slot().board().is_none();
        self.saved.is_left = is_going_alone || has_won_level || self.door.is_closed();
        if SavedSeat::load(Plays::Together, &self.door.code, cx).is_some() && !self.door.is_opening() {
            cx.store.put(&SavedRoom::key(&self.door.code), &self.saved);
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
                (self.saved.has_answered_offer, self.took_offer) = (true, true);
                self.obey(play::Command::Hint(HintCommand::Ask), cx);
            }
            Command::Answer(agrees) => self.presence.answer = self.question().map(|(_, number)| (number, agrees)),
            Command::Dismiss if self.presence.clear.take().is_some() => {}
            Command::Dismiss if !self.lost.is_empty() => self.lost.clear(),
            Command::Dismiss => self.saved.has_answered_offer = true,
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
                Game::begin(Slot::Room(board.code.clone(), self.door.code.clone()), Origin::Free, &board, cx);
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
