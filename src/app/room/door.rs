//! The way into a room and back to it: opening, giving a name, connecting, and being turned away.

use maud::{Markup, html};
use serde::de::DeserializeOwned;

use super::{
    CodeCommand, CodeForm, News, Order, SavedSeat,
    saves::{save_name, saved_name},
};
use crate::{
    app::{
        command::{Command, commands},
        context::Context,
        notices::Sharing,
        protocol::Event,
        screen::{Page, Screen},
        ui,
    },
    basics::message,
    rooms::{Closure, Code, Hello, MAX_NAME, Notice, Plays, VERSION, json, tidy_name},
};

commands! {
    pub(in crate::app) enum DoorCommand {
        Name(name: String) = "name",
        Sit = "sit",
        Watch = "watch",
        Invite = "invite",
        Retry = "retry",
    } and Code(CodeCommand)
}

enum Stage {
    /// Asking for the name to open a new room with.
    Opening,
    Connecting,
    Inside,
    NotFound(CodeForm),
    Closed(Closure),
}

pub(in crate::app) struct Door {
    plays: Plays,
    pub code: Code,
    /// Whether this is one person's way from device to device, who is then not asked for a name.
    pub is_for_one: bool,
    /// Whether to ask for a name in place of showing the room.
    pub asks_name: bool,
    pub is_offline: bool,
    /// The board to open the room with.
    puzzle: Option<String>,
    stage: Stage,
    /// Connected only to see that the room exists. Another tab may have joined since.
    is_peeking: bool,
    lacks_name: bool,
    /// The token and the name in the queue that this connection has had saved.
    saved: Option<(Option<String>, Option<String>)>,
}

impl Door {
    fn new(plays: Plays, code: Code, puzzle: Option<String>) -> Self {
        let (is_for_one, asks_name, is_offline, is_peeking, lacks_name, saved) = Default::default();
        Self {
            plays,
            code,
            is_for_one,
            asks_name,
            is_offline,
            puzzle,
            stage: Stage::Opening,
            is_peeking,
            lacks_name,
            saved,
        }
    }

    pub fn to_open(plays: Plays, puzzle: Option<String>, cx: &mut Context) -> Self {
        Self::new(plays, Code::random(&mut cx.random), puzzle)
    }

    pub fn to_join(plays: Plays, code: Code, cx: &mut Context) -> Self {
        let puzzle = SavedSeat::load(plays, &code, cx).and_then(|seat| seat.puzzle);
        let mut door = Self::new(plays, code, puzzle);
        door.connect(cx);
        door
    }

    pub fn is_opening(&self) -> bool {
        matches!(self.stage, Stage::Opening)
    }

    pub fn is_connecting(&self) -> bool {
        matches!(self.stage, Stage::Connecting)
    }

    pub fn is_inside(&self) -> bool {
        matches!(self.stage, Stage::Inside)
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed(_))
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.stage, Stage::NotFound(_))
    }

    pub fn route(&self) -> String {
        super::route(self.plays, &self.code) + if self.is_for_one { "/me" } else { "" }
    }

    /// A newcomer only peeks, so that a wrong code is known before a name is asked for.
    pub fn connect(&mut self, cx: &mut Context) {
        let seat = SavedSeat::load(self.plays, &self.code, cx);
        (self.stage, self.asks_name, self.is_peeking, self.saved) =
            (Stage::Connecting, seat.is_none(), seat.is_none(), None);
        if cx.has_rooms {
            let peek = Hello { version: VERSION, plays: self.plays, peek: true, ..Hello::default() };
            Order::Connect(&self.code, seat.map_or(peek, |seat| seat.hello(self.plays))).give(cx);
        }
    }

    /// Joins with a greeting, which unlike a request is sent again for as long as it is not answered.
    fn enter(&mut self, asking: Option<String>, cx: &mut Context) {
        let token = SavedSeat::load(self.plays, &self.code, cx).and_then(|seat| seat.token);
        let (opening, puzzle) = (self.is_opening(), self.puzzle.clone());
        SavedSeat { token, asking, opening, puzzle, ..SavedSeat::default() }.save(self.plays, &self.code, cx);
        if opening { cx.redirect(self.route()) } else { self.connect(cx) }
    }

    pub fn act(&mut self, command: DoorCommand, cx: &mut Context) {
        let has_seat = self.saved.as_ref().is_some_and(|(token, _)| token.is_some());
        match command {
            DoorCommand::Name(name) => {
                save_name(name, cx);
                self.lacks_name = false;
            }
            DoorCommand::Sit if self.is_opening() || (self.is_inside() && !has_seat) => {
                let name = tidy_name(&saved_name(cx)).or_else(|| self.is_for_one.then(|| say!(cx, "together-device")));
                self.lacks_name = name.is_none();
                if self.lacks_name { cx.focus("field-name") } else { self.enter(name, cx) }
            }
            DoorCommand::Watch if self.asks_name => self.enter(None, cx),
            DoorCommand::Sit | DoorCommand::Watch => {}
            DoorCommand::Retry => self.connect(cx),
            DoorCommand::Invite => {
                let id = if self.is_for_one {
                    "together-move-scan".into()
                } else {
                    format!("{}-invitation", self.plays.name())
                };
                let text = say!(cx, id, code = self.code.as_str());
                cx.notices.sharing = Some(Sharing { text, link: cx.link(&self.route()) });
            }
            DoorCommand::Code(command) => {
                if let Stage::NotFound(form) = &mut self.stage {
                    form.act(command, cx);
                }
            }
        }
    }

    /// Deals with news of the line, and returns what is left for the game: a state or a refusal.
    pub fn hear<State: DeserializeOwned>(&mut self, event: &Event, cx: &mut Context) -> Option<Notice<State>> {
        match News::of(event).filter(|_| self.is_connecting() || self.is_inside())? {
            News::Down => self.is_offline = true,
            News::Late => cx.toast(message!("race-tap-late")),
            News::Unanswered => cx.toast(message!("race-tap-unanswered")),
            News::Shown | News::Notice(Notice::Closed(Closure::Unavailable | Closure::TooFast)) => {}
            News::Notice(Notice::Closed(Closure::CodeTaken)) => {
                let asking = SavedSeat::load(self.plays, &self.code, cx).and_then(|seat| seat.asking);
                SavedSeat::forget(self.plays, &self.code, cx);
                (self.code, self.stage) = (Code::random(&mut cx.random), Stage::Opening);
                self.enter(asking, cx);
            }
            News::Notice(Notice::Closed(Closure::OtherGame)) => {
                SavedSeat::forget(self.plays, &self.code, cx);
                let other = Plays::ALL.into_iter().find(|&plays| plays != self.plays)?;
                cx.redirect(super::route(other, &self.code));
            }
            News::Notice(Notice::Closed(closure)) => self.close(closure, cx),
            News::Notice(notice) => return Some(notice),
        }
        None
    }

    /// A state has come, with this token, and with the name under which a seat is still awaited.
    pub fn admit(&mut self, token: Option<String>, asking: Option<String>, cx: &mut Context) {
        self.asks_name &= token.is_none();
        let standing = Some((token.clone(), asking.clone()));
        if !self.is_peeking && self.saved != standing {
            Order::Greet(SavedSeat { token, asking, ..SavedSeat::default() }.save(self.plays, &self.code, cx)).give(cx);
            self.saved = standing;
        }
        (self.stage, self.is_offline, self.puzzle) = (Stage::Inside, false, None);
    }

    pub fn close(&mut self, closure: Closure, cx: &mut Context) {
        Order::Close.give(cx);
        if matches!(closure, Closure::NoSuchRoom | Closure::BadName) {
            SavedSeat::forget(self.plays, &self.code, cx);
        }
        self.stage = match closure {
            Closure::NoSuchRoom => Stage::NotFound(CodeForm::unknown(self.plays, &self.code)),
            _ => Stage::Closed(closure),
        };
    }

    /// The page of a room that cannot be entered, if this is one.
    pub fn obstacle(&self, cx: &Context) -> Option<Page> {
        let home = self.plays.name();
        let content = match &self.stage {
            _ if !cx.has_rooms => ui::problem(&say!(cx, format!("{home}-no-rooms"))),
            Stage::NotFound(form) => return Some(form.view(cx)),
            Stage::Closed(closure) => html! {
                (ui::problem(&say!(cx, format!("race-closed-{}", json(closure).trim_matches('"')))))
                .buttons {
                    a.button.primary href={ "#/" (home) } { (say!(cx, format!("{home}-title"))) }
                    button.button type="button" data-act=(DoorCommand::Retry) { (say!(cx, "race-retry")) }
                }
            },
            Stage::Opening | Stage::Connecting | Stage::Inside => return None,
        };
        Some(self.page(content, cx))
    }

    pub fn waiting(&self, cx: &Context) -> Page {
        self.page(ui::waiting(&say!(cx, if self.is_offline { "race-unreachable" } else { "race-connecting" })), cx)
    }

    pub fn title(&self, cx: &Context) -> String {
        match (self.is_opening(), self.plays) {
            (true, Plays::Race) => say!(cx, "race-open"),
            (true, Plays::Together) => say!(cx, "together-title"),
            (false, _) => say!(cx, "race-room", code = self.code.as_str()),
        }
    }

    pub fn page(&self, content: Markup, cx: &Context) -> Page {
        ui::page(self.title(cx), self.plays.name(), self.plays.name(), content, cx)
    }

    pub fn name_form(&self, button: &str, cx: &Context) -> Markup {
        html! {
            form.card.race-form data-submit=(DoorCommand::Sit) {
                label for="field-name" { (say!(cx, "race-name")) }
                input.field #field-name name=(DoorCommand::Name(String::new()).verb()) value=(saved_name(cx))
                    maxlength=(MAX_NAME) autocomplete="nickname" enterkeyhint="go" aria-invalid=[self.lacks_name.then_some(true)];
                @if self.lacks_name { (ui::problem(&say!(cx, "race-closed-bad-name"))) }
                button.button.primary.wide { (say!(cx, button)) }
            }
        }
    }
}
