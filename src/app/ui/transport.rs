//! The controls that play something forward and back.

use maud::{Markup, html};

use super::{Icon, arrow};
use crate::app::{
    command::{Command as _, commands},
    context::Context,
};

commands! {
    pub(in crate::app) enum Seek {
        First = "first",
        Back = "back",
        Next = "next",
        Last = "last",
        /// Or pause.
        Play = "play",
        To(step: usize) = "step",
    }
}

pub(in crate::app) struct Transport {
    pub at: usize,
    pub last: usize,
    pub can_go_back: bool,
    pub is_playing: bool,
}

impl Transport {
    /// A screen reader hears the scrubber's `label`, and `place` for its value.
    pub fn render(&self, label: &str, place: &str, cx: &Context) -> Markup {
        let seek = |icon, command: Seek, enabled| {
            let label = say!(cx, format!("step-{command}"));
            arrow(icon, command, &label, enabled)
        };
        let (icon, id) = if self.is_playing { (Icon::Pause, "step-pause") } else { (Icon::Play, "step-play") };
        html! {
            input.scrubber #scrubber type="range" name=(Seek::To(0).verb()) min="0" max=(self.last) value=(self.at)
                aria-label=(label) aria-valuetext=(place);
            .transport #transport {
                (seek(Icon::First, Seek::First, self.can_go_back))
                (seek(Icon::Back, Seek::Back, self.can_go_back))
                (arrow(icon, Seek::Play, &say!(cx, id), self.last > 0))
                (seek(Icon::Next, Seek::Next, self.at < self.last))
                (seek(Icon::Last, Seek::Last, self.at < self.last))
            }
        }
    }
}
