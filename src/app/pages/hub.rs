//! One game's own pages, under four tabs.

use maud::{Markup, html};

use super::{archive, learn, levels};
use crate::{
    app::{
        context::Context,
        game::Slot,
        save::Score,
        screen::{Page, Screen},
        ui,
    },
    basics::Kind,
};

/// The tabs that only show things. Free play has a screen of its own.
#[derive(Clone, Copy)]
pub(in crate::app) enum Tab {
    Levels,
    Daily,
    Learn,
}

impl Tab {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "" => Some(Self::Levels),
            "daily" => Some(Self::Daily),
            "learn" => Some(Self::Learn),
            _ => None,
        }
    }
}

pub(in crate::app) struct Hub {
    pub kind: Kind,
    pub tab: Tab,
}

impl Screen for Hub {
    type Command = crate::app::command::NoCommand;

    fn view(&self, cx: &Context) -> Page {
        match self.tab {
            Tab::Levels => tabbed(self.kind, "levels", levels::view(self.kind, cx), cx),
            Tab::Daily => tabbed(self.kind, "daily", archive::view(self.kind, cx), cx),
            Tab::Learn => tabbed(self.kind, "learn", learn::view(self.kind, cx), cx),
        }
    }
}

pub(super) fn tabbed(kind: Kind, current: &str, content: Markup, cx: &Context) -> Page {
    let name = ui::kind_name(kind, cx);
    let tab_name = |tab: &str| say!(cx, format!("tab-{tab}"));
    let content = html! {
        nav.tabs #tabs aria-label=(name) {
            @for tab in ["levels", "daily", "free", "learn"] {
                a id={ "tab-" (tab) } href={ "#/" (kind.name()) @if tab != "levels" { "/" (tab) } } data-replace
                    aria-current=[(tab == current).then_some("page")] { (tab_name(tab)) }
            }
        }
        .stack id={ "under-" (current) } { (content) }
    };
    Page { title: format!("{} · {name}", tab_name(current)), ..ui::page(name, "", kind.name(), content, cx) }
}

/// A square of the ladder or the calendar. One that is not open leads nowhere.
pub(super) fn tile(slot: &Slot, face: Markup, name: &str, is_next: bool, cx: &Context) -> Markup {
    let is_paused = cx.store.has(&slot.game_key());
    let is_finished = slot.is_finished(&cx.store);
    let state = match (is_finished, is_paused) {
        (true, _) => Some((ui::Icon::Check, "finished")),
        (false, true) => Some((ui::Icon::Pause, "paused")),
        (false, false) => None,
    };
    let best = best_result(slot, cx);
    html! {
        @if is_paused || slot.closed(&cx.store, cx.today).is_none() {
            a.tile.finished[is_finished].next[is_next && !is_finished] href={ "#/" (slot.route()) }
                title=[&best] aria-label={ (name) @if let Some((_, id)) = state { ", " (say!(cx, id)) } } {
                (face) @if let Some(time) = best_time(slot, cx) { small aria-hidden="true" { (time) } }
                @if let Some((icon, _)) = state { (icon) }
            }
        } @else {
            span.tile.locked { (face) (ui::Icon::Lock) span.unseen { ", " (say!(cx, "locked")) } }
        }
    }
}

/// The time of the best result here, unless the player hides the clock.
pub(super) fn best_time(slot: &Slot, cx: &Context) -> Option<String> {
    cx.store.get(&slot.score_key()).filter(|_| cx.settings.clock).map(|score: Score| ui::duration(score.time))
}

/// "Best: 4:07, with no hints"
pub(super) fn best_result(slot: &Slot, cx: &Context) -> Option<String> {
    let score: Score = cx.store.get(&slot.score_key())?;
    Some(match best_time(slot, cx) {
        Some(time) => say!(cx, "best-in", time = time, hints = score.hints),
        None => say!(cx, "best-untimed", hints = score.hints),
    })
}
