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
use crate::basics::{Kind, message};

pub(super) fn open(route: &str, cx: &mut Context) -> Box<dyn AnyScreen> {
    if let Some(slot) = Slot::parse(route) {
        return play::open(slot, cx);
    }
    let (first, rest) = route.split_once('/').unwrap_or((route, ""));
    let screen: Option<Box<dyn AnyScreen>> = match (first, Kind::named(first), rest) {
        ("", ..) => Some(Box::new(Home::default())),
        ("settings", ..) => Some(Box::new(SettingsPage::new(rest, cx))),
        ("explain", ..) => Some(Walkthrough::open(rest, cx)),
        ("race", ..) => race::open(rest, cx),
        ("print", ..) => Some(Printing::open(rest, cx)),
        ("bring" | "edit", ..) => import::open(first, rest, cx),
        ("kakuro", _, "combinations") => Some(Box::new(Combinations::default())),
        // The game goes on under its date, so that midnight cannot swap it.
        (_, Some(kind), "daily/today") => {
            cx.redirect(Slot::Daily(kind, cx.today).route());
            Some(Box::new(Home::default()))
        }
        (_, Some(kind), _) if rest.starts_with("technique/") => {
            Practice::open(kind, &rest["technique/".len()..]).map(|page| Box::new(page) as _)
        }
        (_, Some(kind), "free") => Some(Box::new(FreePlay::new(kind, cx))),
        (_, Some(kind), _) => Tab::named(rest).map(|tab| Box::new(Hub { kind, tab }) as _),
        _ => None,
    };
    screen.unwrap_or_else(|| {
        cx.toast(message!("notice-no-page"));
        cx.redirect("");
        Box::new(Home::default())
    })
}
