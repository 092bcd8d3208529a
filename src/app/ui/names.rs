//! What things are called on screen.

use crate::{
    app::{
        context::Context,
        game::{Game, Origin, Slot},
    },
    basics::{Date, Grade, Kind, Size, Technique},
};

pub(in crate::app) fn kind_name(kind: Kind, cx: &Context) -> String {
    say!(cx, format!("kind-{}", kind.name()))
}

/// "25 December"
pub(in crate::app) fn date_name(date: Date, cx: &Context) -> String {
    say!(cx, "date", day = date.day(), month = date.month())
}

pub(in crate::app) fn technique_name(technique: Technique, cx: &Context) -> String {
    say!(cx, format!("technique-{}", technique.name()))
}

/// "Level 12", or "25 December"
pub(in crate::app) fn slot_name(slot: &Slot, origin: Origin, cx: &Context) -> String {
    match (slot, origin) {
        (Slot::Level(_, level), _) => say!(cx, "level", level = *level),
        (Slot::Daily(_, date), _) => date_name(*date, cx),
        (Slot::Lesson(_), _) => say!(cx, "lesson"),
        (Slot::Room(_, room), _) => say!(cx, "race-room", code = room.as_str()),
        (Slot::Board(_), Origin::Free) => say!(cx, "tab-free"),
        (Slot::Board(_), Origin::Own) => say!(cx, "game-own"),
        (Slot::Board(_), Origin::Address) => say!(cx, "game-shared"),
    }
}

pub(in crate::app) fn game_name(game: &Game, cx: &Context) -> String {
    slot_name(game.slot(), game.saved.origin, cx)
}

/// "Kakuro · Level 12"
pub(in crate::app) fn full_name(game: &Game, cx: &Context) -> String {
    format!("{} · {}", kind_name(game.puzzle.kind(), cx), game_name(game, cx))
}

/// "10×12 · Medium"
pub(in crate::app) fn board_facts(size: Size, grade: Option<Grade>, cx: &Context) -> String {
    let size = format!("{}×{}", size.cols, size.rows);
    grade.map_or_else(|| size.clone(), |grade| format!("{size} · {}", say!(cx, format!("grade-{}", grade.name()))))
}

/// "Kakuro · 10×12 · Medium"
pub(in crate::app) fn facts(kind: Kind, size: Size, grade: Option<Grade>, cx: &Context) -> String {
    format!("{} · {}", kind_name(kind, cx), board_facts(size, grade, cx))
}

/// "4:07", or "1:04:07"
pub(in crate::app) fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
