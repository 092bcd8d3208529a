//! Which screen an address opens. A route is what follows `#/`.

use crate::{
    app::{
        context::Context,
        free_play::FreePlay,
        game::{Game, Slot},
        import, learn,
        opening::Opening,
        pages::{Awaited, Home, Hub, SettingsPage},
        play::Play,
        printing::Printing,
        progress::Progress,
        race, review,
        screen::AnyScreen,
        together,
        walkthrough::Walkthrough,
    },
    basics::{Kind, message},
};

pub(in crate::app) fn open(route: &str, cx: &mut Context) -> Box<dyn AnyScreen> {
    let screen = match Slot::parse(route) {
        Some(slot) => open_game(slot, cx),
        None => open_page(route, cx),
    };
    if screen.is_none() && cx.navigation.is_none() {
        cx.toast(message!("notice-no-page"));
        cx.redirect("");
    }
    screen.unwrap_or_else(|| Box::new(Home::default()))
}

/// The paused game, else the finished one, else a new one.
fn open_game(slot: Slot, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    if let Slot::Board(link) = &slot
        && let Some((code, progress)) = link.split_once('/')
    {
        return Some(Box::new(Opening::with_progress(code, progress, cx)));
    }
    Some(match Game::load(&slot, &cx.store).or_else(|| Game::last_won(&slot, &cx.store)) {
        Some(game) if matches!(slot, Slot::Lesson(_)) => Box::new(learn::LessonScreen::new(game, cx)),
        Some(game) if cx.has_whole_core() && together::returns_to_room(&game, cx) => return None,
        Some(game) => Box::new(Play::new(game, cx)),
        None => match slot.closed(&cx.store, cx.today) {
            None => Box::new(Opening::new(slot, cx)),
            Some((why, instead)) => {
                cx.toast(why);
                cx.redirect(instead);
                return None;
            }
        },
    })
}

fn open_page(route: &str, cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let (first, rest) = route.split_once('/').unwrap_or((route, ""));
    let kind = Kind::named(first);
    match (first, kind, rest) {
        ("", ..) => return Some(Box::new(Home::new(cx))),
        (_, Some(kind), "") => return Some(Box::new(Hub::Levels(kind))),
        (_, Some(kind), "daily") => return Some(Box::new(Hub::Daily(kind))),
        // The game goes on under its date, so that midnight cannot swap it.
        (_, Some(kind), "daily/today") => {
            cx.redirect(Slot::Daily(kind, cx.today).route());
            return None;
        }
        (_, Some(kind), "learn") => return Some(Box::new(learn::Overview(kind))),
        _ if !cx.has_whole_core() => return Some(Box::new(Awaited(route.to_owned()))),
        _ => {}
    }
    match (first, kind, rest) {
        ("settings", ..) => Some(Box::new(SettingsPage::new(rest, cx))),
        ("explain", ..) => Some(Walkthrough::open(rest, cx)),
        ("race", ..) => race::open(rest, cx),
        ("together", ..) => together::open(rest, cx),
        ("print", ..) => Some(Printing::open(rest, cx)),
        ("bring" | "edit", ..) => import::open(first, rest, cx),
        (_, Some(kind), "free") => Some(Box::new(FreePlay::new(kind, cx))),
        (_, Some(kind), "progress") => Some(Box::new(Progress::new(kind, cx))),
        (_, Some(kind), _) => match rest.strip_prefix("review/") {
            Some(game) => review::open(kind, game, cx),
            None => learn::open(kind, rest, cx),
        },
        _ => None,
    }
}
