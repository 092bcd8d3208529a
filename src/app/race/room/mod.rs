//! A room, from joining it to the rematch. `web/race.js` holds the socket, and the server decides everything.

mod lobby;
mod view;
mod waiting;

use super::game_screen::{GameCommand, GameScreen, Move, Scene, Wait};
use crate::{
    app::{
        command::commands,
        context::Context,
        protocol::Event,
        room::{Door, DoorCommand, Order, Player},
        screen::{Page, Screen},
    },
    basics::message,
    race::{Action, Clock, Millis, Strength, house},
    rooms::{
        Closure, Notice, json,
        race::{Request, RoomView},
    },
};

commands! {
    pub(super) enum RoomCommand {
        /// A watcher wants to give a name and play.
        AskForSeat = "ask-for-seat",
        /// Gives up a seat, or a place in the queue.
        Stand = "stand",
        AddBot(strength: Strength) = "add-bot",
        Remove(seat_id: u32) = "remove",
        SetClock(clock: Clock) = "clock",
        Start = "start",
        Rematch = "rematch",
        ToLobby = "seats",
        Here = "here",
    } and Game(GameCommand) and Door(DoorCommand)
}

pub(super) struct Room {
    door: Door,
    /// The last state, and when it arrived.
    heard: Option<(Box<RoomView>, u64)>,
    screen: GameScreen,
    /// Taps that came before the first state. A core on a server starts afresh after a cut, and is sent them again.
    early: Vec<GameCommand>,
}

impl Room {
    pub fn new(door: Door) -> Self {
        Self { door, heard: None, screen: GameScreen::default(), early: Vec::new() }
    }

    fn adopt(&mut self, state: Box<RoomView>, cx: &mut Context) {
        let before = self.state();
        if state.game.is_none() && before.is_some_and(|before| before.seats.len() != state.seats.len()) {
            let names: Vec<_> = players(&state, cx).into_iter().map(|player| player.name).collect();
            cx.announce(format!("{}: {}", say!(cx, "race-seats"), names.join(", ")));
        }
        if let Some(newcomer) = before.and_then(|before| state.queue.get(before.queue.len()))
            && state.you.is_some()
        {
            cx.toast(message!("race-queue", names = newcomer.as_str(), count = 1u8));
        }
        self.door.admit(state.token.clone(), state.place.map(|place| state.queue[place].clone()), cx);
        self.heard = Some((state, cx.now));
        for command in std::mem::take(&mut self.early) {
            let is_decisive = matches!(command, GameCommand::Call(..) | GameCommand::Pass(..) | GameCommand::Show);
            if !self.play(command, cx) && is_decisive {
                cx.toast(message!("race-tap-late"));
            }
        }
    }

    fn state(&self) -> Option<&RoomView> {
        self.heard.as_ref().filter(|_| self.door.is_inside()).map(|(state, _)| &**state)
    }

    fn since_heard(&self, cx: &Context) -> Millis {
        self.heard.as_ref().map_or(0, |(_, heard)| cx.now.saturating_sub(*heard))
    }

    /// What is left of the countdown, if one runs.
    fn hurry_left(&self, cx: &Context) -> Option<Millis> {
        Some(self.state()?.hurry?.left.saturating_sub(self.since_heard(cx)))
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let state = self.state()?;
        let mut view = state.game.clone().filter(|_| !self.door.asks_name)?;
        view.deadline = view.deadline.filter(|_| !state.paused);
        let players = players(state, cx);
        let wait = Wait {
            awaited: state.awaited.clone(),
            may_hurry: state.may_hurry,
            hurry_left: self.hurry_left(cx),
            standstill: waiting::standstill(state, &players, cx),
        };
        let now = state.now.saturating_add(self.since_heard(cx));
        Some(Scene { view, players, mine: state.you.into_iter().collect(), now, wait })
    }

    /// Says whether the command came to a request.
    fn play(&mut self, command: GameCommand, cx: &mut Context) -> bool {
        let Some(scene) = self.scene(cx) else { return false };
        let moves = self.screen.act(command, &scene, cx);
        for chosen in &moves {
            send(
                match chosen {
                    Move::Act(_, action) => Request::Act { round: scene.view.round, action: action.clone() },
                    Move::Hurry => Request::Hurry,
                },
                cx,
            );
        }
        !moves.is_empty()
    }

    fn settle(&mut self, cx: &mut Context) {
        let is_running = !self.door.is_offline;
        match (self.scene(cx), self.hurry_left(cx)) {
            (Some(scene), _) => self.screen.settle(&scene, is_running, cx),
            (None, Some(left)) => Order::Clock { left, span: house::HURRY, is_running }.give(cx),
            (None, None) => {}
        }
    }
}

impl Screen for Room {
    type Command = RoomCommand;

    fn act(&mut self, command: RoomCommand, cx: &mut Context) {
        match command {
            RoomCommand::Door(command) => self.door.act(command, cx),
            RoomCommand::AskForSeat => self.door.asks_name = self.state().is_some_and(|state| state.you.is_none()),
            RoomCommand::Stand => send(Request::Leave, cx),
            RoomCommand::AddBot(strength) => send(Request::AddBot(strength), cx),
            RoomCommand::Remove(id) => send(Request::Unseat(id), cx),
            RoomCommand::SetClock(clock) => send(Request::Clock(clock), cx),
            RoomCommand::Start => send(Request::Start, cx),
            RoomCommand::Rematch => send(Request::Rematch, cx),
            RoomCommand::ToLobby => send(Request::Lobby, cx),
            RoomCommand::Here => send(Request::Here, cx),
            // The lobby has this button too, and no game screen.
            RoomCommand::Game(GameCommand::Hurry) => send(Request::Hurry, cx),
            RoomCommand::Game(command) if self.door.is_connecting() => self.early.push(command),
            RoomCommand::Game(command) => _ = self.play(command, cx),
        }
        self.settle(cx);
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match self.door.hear::<Box<RoomView>>(event, cx) {
            Some(Notice::State(state)) if is_coherent(&state) => self.adopt(state, cx),
            Some(Notice::State(_)) => self.door.close(Closure::Version, cx),
            Some(Notice::Refused(refusal)) => GameScreen::refuse(refusal, cx),
            _ if matches!(event, Event::Key(_)) && self.door.is_connecting() => {
                cx.toast(message!("race-tap-unanswered"))
            }
            _ => {
                let command = self.scene(cx).and_then(|scene| self.screen.key(event, &scene, cx));
                command.into_iter().for_each(|command| _ = self.play(command, cx));
            }
        }
        self.settle(cx);
    }

    fn view(&self, cx: &Context) -> Page {
        self.door.obstacle(cx).unwrap_or_else(|| view::page(self, cx))
    }

    fn leave(&mut self, cx: &mut Context) {
        Order::Close.give(cx);
    }

    fn suspend(&self) -> String {
        self.screen.draft_json()
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.screen.restore_draft(suspended);
    }
}

/// Where a finger is just now is not worth sending later.
fn send(request: Request, cx: &mut Context) {
    let is_passing = matches!(request, Request::Act { action: Action::Point(_), .. });
    if is_passing { Order::Offer(json(&request)) } else { Order::Send(json(&request)) }.give(cx);
}

fn players(state: &RoomView, cx: &Context) -> Vec<Player> {
    Player::all(state.seats.iter().map(|seat| (seat.name.clone(), seat.bot, seat.connected && !seat.idle)), cx)
}

/// Whether every seat and every place in the queue that the state mentions is there.
fn is_coherent(state: &RoomView) -> bool {
    let callers = state
        .game
        .iter()
        .flat_map(|game| game.calls.iter().map(|call| call.player).chain(game.floor().map(|floor| floor.player)));
    let mut seats = callers.chain(state.you).chain(state.host).chain(state.awaited.iter().copied());
    state.game.as_ref().is_none_or(|game| game.players.len() == state.seats.len())
        && state.place.is_none_or(|place| place < state.queue.len())
        && seats.all(|seat| seat < state.seats.len())
}
