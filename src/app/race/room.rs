//! A room, from the door to the rematch. `web/race.js` holds the socket, and the server decides everything.

use maud::html;

use super::{
    command,
    desk::{Desk, Frame, Player, Scene},
    json, lobby,
    saves::{Choices, SavedSeat},
};
use crate::{
    app::{
        context::Context,
        notices::Sharing,
        protocol::Event,
        screen::{Page, Screen, parse_act},
        ui::{self, Icon},
    },
    race::{
        Action, Clock, Strength,
        protocol::{Closure, Code, Hello, Notice, Request, RoomView, VERSION, tidy_name},
    },
};

enum Stage {
    /// Asking for a name.
    Door {
        is_opening: bool,
    },
    Connecting,
    /// With the time at which this state arrived.
    Inside(Box<RoomView>, u64),
    Closed(Closure),
}

pub(super) struct Room {
    code: Code,
    stage: Stage,
    is_offline: bool,
    lacks_name: bool,
    desk: Desk,
}

impl Room {
    fn new(code: Code, is_opening: bool) -> Self {
        Self { code, stage: Stage::Door { is_opening }, is_offline: false, lacks_name: false, desk: Desk::default() }
    }

    pub fn to_open(cx: &mut Context) -> Self {
        Self::new(Code::random(&mut cx.random), true)
    }

    pub fn to_join(code: Code, cx: &mut Context) -> Self {
        let mut room = Self::new(code, false);
        room.connect(cx);
        room
    }

    fn route(&self) -> String {
        format!("race/room/{}", self.code.as_str())
    }

    fn hello(&self, cx: &Context) -> Option<String> {
        let seat = SavedSeat::load(&self.code, cx)?;
        Some(json(&Hello { version: VERSION, open: seat.opening, name: seat.asking, token: seat.token }))
    }

    fn connect(&mut self, cx: &mut Context) {
        if let Some(hello) = self.hello(cx).filter(|_| cx.has_rooms) {
            command(format!("connect {} {hello}", self.code.as_str()), cx);
            self.stage = Stage::Connecting;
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

    fn knock(&mut self, asking: Option<String>, opening: bool, cx: &mut Context) {
        SavedSeat { asking, opening, ..SavedSeat::default() }.save(&self.code, cx);
        if opening { cx.redirect(self.route()) } else { self.connect(cx) }
    }

    fn hear(&mut self, notice: Notice, cx: &mut Context) {
        match notice {
            Notice::State(state) if is_coherent(&state) => self.adopt(state, cx),
            Notice::Refused(refusal) => Desk::refuse(refusal, cx),
            Notice::Beat | Notice::Closed(Closure::Unavailable | Closure::TooFast) => {}
            Notice::Closed(Closure::CodeTaken) => {
                SavedSeat::forget(&self.code, cx);
                self.code = Code::random(&mut cx.random);
                let name = self.name(cx);
                self.knock(name, true, cx);
            }
            Notice::Closed(closure) => self.close(closure, cx),
            Notice::State(_) => self.close(Closure::Version, cx),
        }
    }

    fn adopt(&mut self, state: Box<RoomView>, cx: &mut Context) {
        let before = if let Stage::Inside(before, _) = &self.stage { Some(before) } else { None };
        if before.is_none_or(|before| before.token != state.token) {
            SavedSeat { token: state.token.clone(), ..SavedSeat::default() }.save(&self.code, cx);
            command(format!("greet {}", self.hello(cx).unwrap_or_default()), cx);
        }
        if state.game.is_none() && before.is_some_and(|before| before.seats.len() != state.seats.len()) {
            let names: Vec<_> = players(&state, cx).into_iter().map(|player| player.name).collect();
            cx.announce(format!("{}: {}", say!(cx, "race-seats"), names.join(", ")));
        }
        (self.stage, self.is_offline) = (Stage::Inside(state, cx.now), false);
    }

    fn close(&mut self, closure: Closure, cx: &mut Context) {
        command("close".into(), cx);
        if matches!(closure, Closure::NoSuchRoom | Closure::BadName) {
            SavedSeat::forget(&self.code, cx);
        }
        self.stage = Stage::Closed(closure);
    }

    fn request(&mut self, event: &Event, cx: &mut Context) -> Option<Request> {
        Some(match event {
            Event::Input(name, value) if name == "clock" => Request::Clock(Clock::named(value)?),
            Event::Act(act) => match parse_act(act) {
                ("add-bot", strength) => Request::AddBot(*Strength::ALL.get(usize::from(*strength.first()?))?),
                ("remove", seat) => Request::Remove((*seat.first()?).into()),
                ("sit", _) => Request::Sit(self.name(cx)?),
                ("stand", _) => Request::Leave,
                ("start", _) => Request::Start,
                ("rematch", _) => Request::Rematch,
                ("seats", _) => Request::Lobby,
                _ => return None,
            },
            _ => return None,
        })
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let Stage::Inside(state, heard) = &self.stage else { return None };
        let now = state.now.saturating_add(cx.now.saturating_sub(*heard));
        Some(Scene {
            view: state.game.clone()?,
            players: players(state, cx),
            mine: state.you.into_iter().collect(),
            now,
        })
    }

    fn frame(&self, state: &RoomView, round: usize, cx: &Context) -> Frame {
        let has_asked = state.you.is_some_and(|you| state.seats[you].rematch);
        let asking = state.seats.iter().filter(|seat| seat.rematch).count();
        Frame {
            subtitle: say!(cx, "race-room", code = self.code.as_str()),
            button: ui::icon_button(Icon::Share, "invite", &say!(cx, "race-invite")),
            trouble: self.is_offline.then(|| say!(cx, "race-reconnecting")),
            call: Some(json(&Request::Act { round, action: Action::Call })),
            after_game: html! {
                @if asking > 0 { p.aside role="status" { (say!(cx, "race-rematch-asked", count = asking)) } }
                @if state.you.is_some() {
                    button.button.primary #rematch type="button" data-act="rematch" aria-disabled=[has_asked.then_some(true)] {
                        (say!(cx, if has_asked { "race-rematch-waiting" } else { "race-rematch" }))
                    }
                }
                @if state.you.is_some() && state.you == state.host {
                    button.button #seats type="button" data-act="seats" { (say!(cx, "race-change-seats")) }
                }
            },
            ..Frame::default()
        }
    }
}

impl Screen for Room {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match (event, &self.stage) {
            (Event::Input(name, value), _) if name == "name" => {
                Choices::change(cx, |choices| choices.name.clone_from(value));
                self.lacks_name = false;
            }
            (Event::Act(act), &Stage::Door { is_opening }) => match act.as_str() {
                "sit" => self.name(cx).into_iter().for_each(|name| self.knock(Some(name), is_opening, cx)),
                "watch" => self.knock(None, false, cx),
                _ => {}
            },
            (Event::Act(act), Stage::Closed(_)) if act == "retry" => *self = Self::to_join(self.code.clone(), cx),
            (Event::Act(act), _) if act == "invite" => {
                let text = say!(cx, "race-invitation", code = self.code.as_str());
                cx.notices.sharing = Some(Sharing { text, link: cx.link(&self.route()) });
            }
            (Event::Race(news), Stage::Connecting | Stage::Inside(..)) if news == "down" => self.is_offline = true,
            (Event::Race(news), Stage::Connecting | Stage::Inside(..)) if news.starts_with('{') => {
                // A later version may add notices, and this one must go on without them.
                serde_json::from_str(news).into_iter().for_each(|notice| self.hear(notice, cx));
            }
            (_, Stage::Inside(..)) => {
                let mut requests: Vec<_> = self.request(event, cx).into_iter().collect();
                if let Some(scene) = self.scene(cx) {
                    let actions = self.desk.update(event, &scene, cx).into_iter();
                    requests.extend(actions.map(|(_, action)| Request::Act { round: scene.view.round, action }));
                }
                requests.iter().for_each(|request| command(format!("send {}", json(request)), cx));
            }
            _ => {}
        }
        if let Some(scene) = self.scene(cx) {
            let is_attended = scene.players.iter().any(|player| player.is_connected && player.bot.is_none());
            self.desk.settle(&scene, is_attended && !self.is_offline, cx);
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let title = say!(cx, "race-room", code = self.code.as_str());
        let content = match (&self.stage, self.scene(cx)) {
            _ if !cx.has_rooms => ui::problem(&say!(cx, "race-no-rooms")),
            (Stage::Inside(state, _), Some(scene)) => {
                return self.desk.page(&scene, self.frame(state, scene.view.round, cx), cx);
            }
            (Stage::Door { is_opening: true }, _) => {
                return ui::page(say!(cx, "race-open"), "race", "race", lobby::door(true, self.lacks_name, cx), cx);
            }
            (Stage::Door { .. }, _) => lobby::door(false, self.lacks_name, cx),
            (Stage::Connecting, _) if self.is_offline => ui::waiting(&say!(cx, "race-unreachable")),
            (Stage::Connecting, _) => ui::waiting(&say!(cx, "race-connecting")),
            (Stage::Inside(state, _), None) => html! {
                @if self.is_offline { (ui::problem(&say!(cx, "race-reconnecting"))) }
                (lobby::lobby(state, &players(state, cx), &self.code, self.lacks_name, cx))
            },
            (Stage::Closed(closure), _) => html! {
                (ui::problem(&say!(cx, format!("race-closed-{}", json(closure).trim_matches('"')))))
                .buttons {
                    a.button.primary href="#/race" { (say!(cx, "race-title")) }
                    button.button type="button" data-act="retry" { (say!(cx, "race-retry")) }
                }
            },
        };
        ui::page(title, "race", "race", content, cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        command("close".into(), cx);
    }
}

fn players(state: &RoomView, cx: &Context) -> Vec<Player> {
    Player::all(state.seats.iter().map(|seat| (seat.name.clone(), seat.bot, seat.connected)), cx)
}

/// Whether every seat that the state mentions is there.
fn is_coherent(state: &RoomView) -> bool {
    let callers = state
        .game
        .iter()
        .flat_map(|game| game.calls.iter().map(|call| call.player).chain(game.floor().map(|floor| floor.player)));
    state.game.as_ref().is_none_or(|game| game.players.len() == state.seats.len())
        && callers.chain(state.you).chain(state.host).all(|seat| seat < state.seats.len())
}
