//! Which screen an address opens. A route is what follows `#/`.

use super::{
    context::Context,
    game::Slot,
    import,
    pages::{Combinations, FreePlay, Home, Hub, SettingsPage, Tab, Walkthrough, practice::Practice},
    play,
    printing::Printing,
    race,
    screen::AnyScreen,
};
use crate::basics::{Kind, message, needs_whole_core};

pub(super) fn open(route: &str, cx: &mut Context) -> Box<dyn AnyScreen> {
    if let Some(slot) = Slot::parse(route) {
        return play::open(slot, cx);
    }
    let (first, rest) = route.split_once('/').unwrap_or((route, ""));
    let kind = Kind::named(first);
    let screen: Option<Box<dyn AnyScreen>> = match (kind, rest, Tab::named(rest)) {
        _ if first.is_empty() => Some(Box::new(Home::default())),
        // The game goes on under its date, so that midnight cannot swap it.
        (Some(kind), "daily/today", _) => {
            cx.redirect(Slot::Daily(kind, cx.today).route());
            Some(Box::new(Home::default()))
        }
        (Some(kind), _, Some(tab)) => Some(Box::new(Hub { kind, tab })),
        _ => open_beyond_play(first, kind, rest, cx),
    };
    screen.unwrap_or_else(|| {
        cx.toast(message!("notice-no-page"));
        cx.redirect("");
        Box::new(Home::default())
    })
}

fn open_beyond_play(first: &str, kind: Option<Kind>, rest: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    needs_whole_core();
    match (first, kind, rest) {
        ("settings", ..) => Some(Box::new(SettingsPage::new(rest, cx))),
        ("explain", ..) => Some(Walkthrough::open(rest, cx)),
        ("race", ..) => race::open(rest, cx),
        ("print", ..) => Some(Printing::open(rest, cx)),
        ("bring" | "edit", ..) => import::open(first, rest, cx),
        ("kakuro", _, "combinations") => Some(Box::new(Combinations::default())),
        (_, Some(kind), "free") => Some(Box::new(FreePlay::new(kind, cx))),
        (_, Some(kind), _) => Some(Box::new(Practice::open(kind, rest.strip_prefix("technique/")?)?)),
        _ => None,
    }
}
