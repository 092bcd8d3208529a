//! What passes between the core and `web/race.js`, which holds the room's socket and draws the clock.

use serde::de::DeserializeOwned;

use crate::{
    app::{
        context::Context,
        protocol::{Effect, Event},
    },
    race::Millis,
    rooms::{Code, Hello, Notice, json},
};

pub(in crate::app) enum Order<'a> {
    Connect(&'a Code, Hello),
    /// The greeting for later reconnects.
    Greet(Hello),
    /// A request's JSON, to be sent until the room answers it.
    Send(String),
    /// A request's JSON, to be sent now or never.
    Offer(String),
    Close,
    Clock {
        left: Millis,
        span: Millis,
        is_running: bool,
    },
    /// Asks for [`News::Shown`].
    Confirm,
}

impl Order<'_> {
    pub fn give(self, cx: &mut Context) {
        let command = match self {
            Self::Connect(code, hello) => format!("connect {} {}", code.as_str(), json(&hello)),
            Self::Greet(hello) => format!("greet {}", json(&hello)),
            Self::Send(request) => format!("send {request}"),
            Self::Offer(request) => format!("offer {request}"),
            Self::Close => "close".into(),
            Self::Clock { left, span, is_running: true } => format!("clock {left} {span} {}", cx.now),
            Self::Clock { left, span, is_running: false } => format!("clock {left} {span}"),
            Self::Confirm => "confirm".into(),
        };
        cx.effect(Effect::Race { command });
    }
}

pub(in crate::app) enum News<State = ()> {
    Notice(Notice<State>),
    /// The connection to the room is lost, and is being made again.
    Down,
    /// A request was held up on its way, and is now refused.
    Late,
    /// A request has been given up.
    Unanswered,
    /// The page that came with [`Order::Confirm`] is on the screen.
    Shown,
}

impl<State: DeserializeOwned> News<State> {
    /// None too for a notice from a later version of the server, which this one must go on without.
    pub fn of(event: &Event) -> Option<Self> {
        let Event::Race(text) = event else { return None };
        match text.as_str() {
            "down" => Some(Self::Down),
            "late" => Some(Self::Late),
            "unanswered" => Some(Self::Unanswered),
            "shown" => Some(Self::Shown),
            notice => serde_json::from_str(notice).ok().map(Self::Notice),
        }
    }
}
