//! What passes between the shell and the core, as JSON. `web/shell/protocol.js` has the same types.

use serde::{Deserialize, Serialize};

use super::{
    command::{Command, take_word},
    job::{Done, Job},
    save::Theme,
};
use crate::{
    basics::{Cell, Date, Error},
    text::Language,
};

#[derive(Deserialize)]
pub(super) struct Envelope {
    /// Echoed in the frame, so that the shell knows what to send again after a reconnect. Jobs have none.
    pub seq: Option<u32>,
    /// Milliseconds since 1970.
    pub now: Option<u64>,
    /// The player's local date.
    pub today: Option<Date>,
    pub event: Event,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Event {
    Start(Start),
    /// The address changed to `#/` and this.
    Route(String),
    /// The `data-act` of what was clicked: a verb and its arguments, apart by spaces.
    Act(String),
    Key(Key),
    /// A control's name and its new value. A file comes as its text.
    Input(String, String),
    /// Another tab wrote or removed these saves.
    Stored(Vec<(String, Option<String>)>),
    StorageWorks(bool),
    /// The browser's answer to the request for persistent storage.
    Durability(Durability),
    Visible(bool),
    /// Comes every five seconds while the page is visible.
    Tick,
    /// The time that [`Effect::Wake`] asked for has come.
    Wake,
    /// More of the app has been downloaded: the whole core in place of the starter, or another language.
    Whole,
    /// From `web/race.js`.
    Race(String),
    /// The book was made, or this is why not.
    Printed(Option<String>),
    /// What came of giving the player a backup or a book.
    Handed(Handed),
    /// What a job came to.
    Done(Done),
}

/// How safe the saves are in this browser.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Durability {
    #[default]
    Kept,
    /// The browser may delete them when the device runs short of room.
    Evictable,
    /// Safari deletes them after seven days of use without a visit.
    Expiring,
    /// Safari keeps those of a page in another site's frame only until it quits.
    Framed,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Handed {
    /// The browser was asked to download it, and does not say whether it did.
    Downloaded,
    /// The share sheet took it.
    Shared,
    /// The share sheet needs another tap to open. Another outcome follows.
    Waiting,
    Cancelled,
    Failed,
}

impl Event {
    /// None unless this event is the end of a job of that type.
    pub fn result<J: Job>(&self) -> Option<Result<J::Output, Error>> {
        if let Self::Done(done) = self { done.of::<J>() } else { None }
    }

    pub fn command<C: Command>(&self) -> Option<C> {
        match self {
            Self::Act(act) => {
                let mut arguments = act.as_str();
                C::parse(take_word(&mut arguments), arguments)
            }
            Self::Input(name, value) => C::parse(name, value),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Start {
    /// Whether the core is the starter, until [`Event::Whole`].
    #[serde(default)]
    pub partial: bool,
    pub route: String,
    /// The last frame's `resume`, after a reconnect.
    pub resume: String,
    /// Routes with the last `resume` of each, from before a reload or a reconnect.
    #[serde(default)]
    pub places: Vec<(String, String)>,
    pub saves: Vec<(String, Option<String>)>,
    #[serde(default)]
    pub durability: Durability,
    pub languages: Vec<String>,
    /// The app's address, without the `#`.
    pub address: String,
    /// Whether there is a server for rooms.
    pub rooms: bool,
    pub visible: bool,
    pub seed: [u32; 2],
}

#[derive(Deserialize)]
pub(super) struct Key {
    /// What the key means, as in `KeyboardEvent.key`.
    pub key: String,
    /// Where the key is, as in `KeyboardEvent.code`.
    pub code: String,
    pub shift: bool,
    /// Ctrl, or Command.
    pub control: bool,
}

impl Key {
    /// Rows down and columns right.
    pub fn arrow(&self) -> Option<(i8, i8)> {
        match self.key.as_str() {
            "ArrowUp" => Some((-1, 0)),
            "ArrowDown" => Some((1, 0)),
            "ArrowLeft" => Some((0, -1)),
            "ArrowRight" => Some((0, 1)),
            _ => None,
        }
    }

    /// By the key's position, so that Shift and AZERTY make no difference.
    pub fn digit(&self) -> Option<u8> {
        let by_position = self.code.strip_prefix("Digit").and_then(|digit| digit.parse().ok());
        by_position.or_else(|| self.key.parse().ok()).filter(|&digit| digit <= 9 && !self.control)
    }

    pub fn erases(&self) -> bool {
        matches!(self.key.as_str(), "Delete" | "Backspace")
    }
}

/// The answer to an event.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct AppFrame<'a> {
    pub seq: Option<u32>,
    /// None if it has not changed.
    pub html: Option<&'a String>,
    pub title: String,
    pub language: Language,
    pub theme: Theme,
    pub high_contrast: bool,
    pub left_handed: bool,
    /// Whether the screen is to be kept on.
    pub stays_awake: bool,
    pub route: &'a str,
    /// What the screen needs, beyond the saves, to carry on where it is.
    pub resume: String,
    pub clock: Option<Clock>,
    /// What the shell says if it loses the core.
    pub offline: String,
    pub effects: Vec<Effect>,
}

/// The shell makes it tick.
#[derive(Serialize)]
pub(super) struct Clock {
    pub elapsed: u64,
    pub running: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Effect {
    /// Writes a save, or removes it.
    Store {
        key: String,
        value: Option<String>,
    },
    /// Changes the address to a route that the core has opened already.
    Go {
        route: String,
        replace: bool,
    },
    /// Scrolls to the top and puts the focus at the page's start.
    NewPage,
    Focus {
        id: String,
    },
    /// Scrolls an element into view.
    Reveal {
        id: String,
    },
    /// Pans a zoomed board to these cells. If they cannot all be in view, the first is.
    RevealCells {
        cells: Vec<Cell>,
    },
    /// For screen readers.
    Announce {
        text: String,
    },
    /// Asks for [`Event::Wake`] after so many milliseconds, in place of any earlier request.
    Wake {
        after: u64,
    },
    /// Gives the player a file; [`Event::Handed`] follows.
    Download {
        name: String,
        text: String,
    },
    /// Makes the book of a print order and hands it over under the order's `fileName`; with none, cancels.
    Print {
        order: Option<String>,
    },
    /// For `web/race.js`.
    Race {
        command: String,
    },
}
