//! What came of the last thing done with a backup.

use maud::{Markup, html};

use crate::{
    app::{
        backup::{self, Merged},
        context::Context,
        game::Game,
        protocol::{Effect, Event},
        save::Flaw,
        ui,
    },
    basics::{Message, message},
};

#[derive(Default)]
pub(super) enum Report {
    #[default]
    None,
    Said(Message),
    Refused(Message),
    /// The browser has yet to try storing it.
    Storing(Merged),
    Merged(Merged),
}

impl Report {
    pub fn of_merging(file: &str, cx: &mut Context) -> Self {
        let outcome = backup::merge(file, &mut cx.store);
        cx.adopt(&[]);
        // The shell tells of a failure to store before it answers this.
        cx.effect(Effect::Wake { after: 0 });
        match outcome {
            Ok(merged) => Self::Storing(merged),
            Err(Flaw::Newer) => Self::Refused(message!("backup-newer")),
            Err(Flaw::Damaged) => Self::Refused(message!("backup-damaged")),
        }
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) {
        *self = match (event, std::mem::take(self)) {
            (Event::Handed(handed), _) => ui::handed(*handed).map_or(Self::None, Self::Said),
            (Event::Wake, Self::Storing(merged)) => Self::Merged(merged),
            (_, report) => report,
        };
        if matches!(event, Event::Handed(_) | Event::Wake) {
            cx.reveal("backup-report");
        }
    }

    pub fn view(&self, cx: &Context) -> Markup {
        let (text, parted) = match self {
            Self::None | Self::Storing(_) => (String::new(), &[][..]),
            Self::Said(message) | Self::Refused(message) => (cx.language().say(message), &[][..]),
            Self::Merged(merged) if cx.notices.storage_fails => (say!(cx, "backup-unstored"), &merged.parted[..]),
            Self::Merged(Merged { taken, unreadable, parted }) => {
                (say!(cx, "backup-merged", taken = *taken, unreadable = *unreadable), &parted[..])
            }
        };
        let has_failed =
            matches!(self, Self::Refused(_)) || matches!(self, Self::Merged(_)) && cx.notices.storage_fails;
        html! {
            p.problem[has_failed] #backup-report role="status" {
                @if has_failed { (ui::Icon::Warning) }
                (text) @if !parted.is_empty() { " " (say!(cx, "backup-parted", count = parted.len())) }
            }
            @if !parted.is_empty() {
                ul #parted {
                    @for game in parted.iter().filter_map(|slot| Game::load(slot, &cx.store)) {
                        li { a href={ "#/" (game.slot().route()) } { (ui::full_name(&game, cx)) } }
                    }
                }
            }
        }
    }
}
