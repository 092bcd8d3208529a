//! A room, from joining it to the rematch. `web/race.js` holds the socket, and the server decides everything.

mod lobby;
mod view;
mod waiting;

use super::{
    code_form::{CodeCommand, CodeForm},
    game_screen::{GameCommand, GameScreen, Move, Player, Scene, Wait},
    saves::{Choices, SavedSeat},
    script::{News, Order},
};
use crate::{
    app::{
        command::commands,
        context::Context,
        notices::Sharing,
        protocol::Event,
        screen::{Page, Screen},
    },
    basics::message,
    race::{
        Clock, Millis, Strength, house,
        protocol::{Closure, Code, Hello, Notice, Request, RoomView, VERSION, tidy_name},
    },
};

commands! {
    pub(super) enum RoomCommand {
        Name(name: String) = "name",
        Sit = "sit",
        Watch = "watch",
        /// A watcher wants to give a name and play.
        AskForSeat = "ask-for-seat",
        /// Gives up a seat, or a place in the queue.
        Stand = "stand",
        Invite = "invite",
        Retry = "retry",
        AddBot(strength: Strength) = "add-bot",
        Remove(seat_id: u32) = "remove",
        SetClock(clock: Clock) = "clock",
        Start = "start",
        Rematch = "rematch",
        ToLobby = "seats",
        Here = "here",
    } and Game(GameCommand) and Code(CodeCommand)
}

enum Stage {
    /// Asking for the name to open a new room with.
    Opening,
    Connecting,
    /// With the time at which this state arrived.
    Inside(Box<RoomView>, u64),
    NotFound(CodeForm),
    Closed(Closure),
}

pub(super) struct Room {
    code: Code,
    stage: Stage,
    /// Whether to ask for a name in place of showing the room.
    is_at_door: bool,
    /// Connected only to see that the room exists. Another tab may have joined since.
    is_peeking: bool,
    is_offline: bool,
    lacks_name: bool,
    screen: GameScreen,
}

pub(super) fn route(code: &Code) -> String {
    format!("race/room/{}", code.as_str())
}

impl Room {
    fn new(code: Code) -> Self {
        let (is_at_door, is_peeking, is_offline, lacks_name, screen) = Default::default();
        Self { code, stage: Stage::Opening, is_at_door, is_peeking, is_offline, lacks_name, screen }
    }

    pub fn to_open(cx: &mut Context) -> Self {
        Self::new(Code::random(&mut cx.random))
    }

    pub fn to_join(code: Code, cx: &mut Context) -> Self {
        let mut room = Self::new(code);
        room.connect(cx);
        room
    }

    /// A newcomer only peeks, so that a wrong code is known before a name is asked for.
    fn connect(&mut self, cx: &mut Context) {
        let saved = SavedSeat::load(&self.code, cx);
        (self.stage, self.is_at_door, self.is_peeking) = (Stage::Connecting, saved.is_none(), saved.is_none());
        if cx.has_rooms {
            let peek = || Hello { version: VERSION, peek: true, ..Hello::default() };
            Order::Connect(&self.code, saved.map_or_else(peek, SavedSeat::hello)).give(cx);
        }
    }

    fn name(&mut self, cx: &mut Context) -> Option<String> {
        let name = tidy_name(&Choices::load(cx).name);
        self.lacks_name = name.is_none();
        if self.lacks_name {
            cx.focus("field-name");
        }
        name
    }

    /// Joins with a greeting, which unlike a request is sent again until it is answered.
    fn enter(&mut self, asking: Option<String>, opening: bool, cx: &mut Context) {
        SavedSeat { asking, opening, ..SavedSeat::ticketed(&self.code, cx) }.save(&self.code, cx);
        if opening { cx.redirect(route(&self.code)) } else { self.connect(cx) }
    }

    fn hear(&mut self, notice: Notice, cx: &mut Context) {
        match notice {
            Notice::State(state) if is_coherent(&state) => self.adopt(state, cx),
            Notice::Refused(refusal) => GameScreen::refuse(refusal, cx),
            Notice::Beat | Notice::Closed(Closure::Unavailable | Closure::TooFast) => {}
            Notice::Closed(Closure::CodeTaken) => {
                SavedSeat::forget(&self.code, cx);
                self.code = Code::random(&mut cx.random);
                let name = self.name(cx);
                self.enter(name, true, cx);
            }
            Notice::Closed(closure) => self.close(closure, cx),
            Notice::State(_) => self.close(Closure::Version, cx),
        }
    }

    fn adopt(&mut self, state: Box<RoomView>, cx: &mut Context) {
        self.is_at_door &= state.you.is_none();
        let before = self.state();
        if !self.is_peeking && before.is_none_or(|before| (&before.token, before.place) != (&state.token, state.place))
        {
            let asking = state.place.map(|place| state.queue[place].clone());
            let seat =
                SavedSeat { token: state.token.clone(), asking, opening: false, ..SavedSeat::ticketed(&self.code, cx) };
            Order::Greet(seat.clone().hello()).give(cx);
            seat.save(&self.code, cx);
        }
        if state.game.is_none() && before.is_some_and(|before| before.seats.len() != state.seats.len()) {
            let names: Vec<_> = players(&state, cx).into_iter().map(|player| player.name).collect();
            cx.announce(format!("{}: {}", say!(cx, "race-seats"), names.join(", ")));
        }
        if let Some(newcomer) = before.and_then(|before| state.queue.get(before.queue.len()))
            && state.you.is_some()
        {
            cx.toast(message!("race-queue", names = newcomer.as_str(), count = 1u8));
        }
        (self.stage, self.is_offline) = (Stage::Inside(state, cx.now), false);
    }

    fn close(&mut self, closure: Closure, cx: &mut Context) {
        Order::Close.give(cx);
        if matches!(closure, Closure::NoSuchRoom | Closure::BadName) {
            SavedSeat::forget(&self.code, cx);
        }
        self.stage = match closure {
            Closure::NoSuchRoom => Stage::NotFound(CodeForm::unknown(&self.code)),
            _ => Stage::Closed(closure),
        };
    }

    fn state(&self) -> Option<&RoomView> {
        if let Stage::Inside(state, _) = &self.stage { Some(state) } else { None }
    }

    /// What is left of the countdown, if one runs.
    fn hurry_left(&self, cx: &Context) -> Option<Millis> {
        let Stage::Inside(state, heard) = &self.stage else { return None };
        state.hurry.map(|hurry| hurry.left.saturating_sub(cx.now.saturating_sub(*heard)))
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let Stage::Inside(state, heard) = &self.stage else { return None };
        let mut view = state.game.clone().filter(|_| !self.is_at_door)?;
        view.deadline = view.deadline.filter(|_| !state.paused);
        let players = players(state, cx);
        let wait = Wait {
            awaited: state.awaited.clone(),
            may_hurry: state.may_hurry,
            hurry_left: self.hurry_left(cx),
            standstill: waiting::standstill(state, &players, cx),
        };
        let now = state.now.saturating_add(cx.now.saturating_sub(*heard));
        Some(Scene { view, players, mine: state.you.into_iter().collect(), now, wait })
    }

    fn send(&self, request: Request, cx: &mut Context) {
        if self.state().is_some() {
            Order::Send(request).give(cx);
        }
    }

    fn play(&mut self, command: GameCommand, cx: &mut Context) {
        let Some(scene) = self.scene(cx) else { return };
        for chosen in self.screen.act(command, &scene, cx) {
            let request = match chosen {
                Move::Act(_, action) => Request::Act { round: scene.view.round, action },
                Move::Hurry => Request::Hurry,
            };
            self.send(request, cx);
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let is_running = !self.is_offline;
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
        let is_opening = matches!(self.stage, Stage::Opening);
        match command {
            RoomCommand::Name(name) => {
                Choices::change(cx, |choices| choices.name = name);
                self.lacks_name = false;
            }
            RoomCommand::Sit if is_opening || self.state().is_some_and(|state| state.you.is_none()) => {
                self.name(cx).into_iter().for_each(|name| self.enter(Some(name), is_opening, cx));
            }
            RoomCommand::Watch if self.is_at_door => self.enter(None, false, cx),
            RoomCommand::Sit | RoomCommand::Watch => {}
            RoomCommand::AskForSeat => self.is_at_door = self.state().is_some_and(|state| state.you.is_none()),
            RoomCommand::Retry => *self = Self::to_join(self.code.clone(), cx),
            RoomCommand::Invite => {
                let text = say!(cx, "race-invitation", code = self.code.as_str());
                cx.notices.sharing = Some(Sharing { text, link: cx.link(&route(&self.code)) });
            }
            RoomCommand::Stand => self.send(Request::Leave, cx),
            RoomCommand::AddBot(strength) => self.send(Request::AddBot(strength), cx),
            RoomCommand::Remove(id) => self.send(Request::Unseat(id), cx),
            RoomCommand::SetClock(clock) => self.send(Request::Clock(clock), cx),
            RoomCommand::Start => self.send(Request::Start, cx),
            RoomCommand::Rematch => self.send(Request::Rematch, cx),
            RoomCommand::ToLobby => self.send(Request::Lobby, cx),
            RoomCommand::Here => self.send(Request::Here, cx),
            // The lobby has this button too, and no game screen.
            RoomCommand::Game(GameCommand::Hurry) => self.send(Request::Hurry, cx),
            RoomCommand::Game(command) => self.play(command, cx),
            RoomCommand::Code(command) => {
                if let Stage::NotFound(form) = &mut self.stage {
                    form.act(command, cx);
                }
            }
        }
        self.settle(cx);
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        let is_connected = matches!(self.stage, Stage::Connecting | Stage::Inside(..));
        match News::of(event).filter(|_| is_connected) {
            Some(News::Notice(notice)) => self.hear(notice, cx),
            Some(News::Down) => self.is_offline = true,
            Some(News::Shown) => {}
            None => {
                let command = self.scene(cx).and_then(|scene| self.screen.key(event, &scene, cx));
                command.into_iter().for_each(|command| self.play(command, cx));
            }
        }
        self.settle(cx);
    }

    fn view(&self, cx: &Context) -> Page {
        view::page(self, cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        Order::Close.give(cx);
    }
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
