//! The game's icons, and the four things that a card can be.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{
    app::{context::Context, ui::Icon},
    race::{Front, Hand, Play},
};

pub(in crate::app::race) const DEVICE: Icon = Icon("M7.5 6.5h9v11h-9zM10 3h4M10 21h4M3.5 10v4M20.5 10v4");
pub(super) const CARDS: Icon = Icon("M8.5 6.5h10v14h-10zM5.5 17V3.5H15");
pub(super) const CROWN: Icon = Icon("M5.5 18 4 7.5l4.5 4L12 5.5l3.5 6 4.5-4L18.5 18z");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app::race) enum Tool {
    Field,
    Front(Front),
}

impl Tool {
    pub const ALL: [Self; 4] =
        [Self::Field, Self::Front(Front::Swap), Self::Front(Front::Change), Self::Front(Front::Twin)];

    pub fn of(play: Play) -> Self {
        play.face_down().front().map_or(Self::Field, Self::Front)
    }

    pub fn front(self) -> Option<Front> {
        if let Self::Front(front) = self { Some(front) } else { None }
    }

    /// Its first letter is its key.
    pub fn name(self) -> &'static str {
        self.front().map_or("field", |front| ["swap", "twin", "change"][front as usize])
    }

    pub fn label(self, cx: &Context) -> String {
        say!(cx, format!("race-{}", self.name()))
    }

    pub fn count(self, hand: Hand) -> usize {
        self.front().map_or(hand.len(), |front| hand.count(front))
    }

    pub fn icon(self) -> Icon {
        match self.front() {
            None => Icon("M4.5 4.5h15v15h-15zM4.5 4.5l15 15"),
            Some(Front::Swap) => Icon("M4.5 8.5h14M15 4.5l4 4-4 4M19.5 15.5h-14M9 11.5l-4 4 4 4"),
            Some(Front::Twin) => Icon("M3.5 6.5h7v11h-7zM13.5 6.5h7v11h-7zM7 10.5v3M17 10.5v3"),
            Some(Front::Change) => Icon::Pencil,
        }
    }
}

/// A row that has been won, as a picture.
pub(in crate::app::race) fn example_row() -> Markup {
    html! {
        .race-example aria-hidden="true" {
            .race-cell.field-cell { b.across.won { "17" } b.down {} }
            @for (order, digit) in [8, 3, 6].into_iter().enumerate() { .race-cell.red data-flip=(order) { span { (digit) } } }
            .race-cell.field-cell { b.across {} b.down {} }
            .race-cell { span { "5" } }
        }
    }
}
