//! The moments of a game that are worth another look.

use crate::{
    app::{
        board::Spotlight,
        context::Context,
        game::{PastGame, Source},
        ui,
        verdicts::{Judged, Verdict},
    },
    basics::Move,
};

const MOST_MOMENTS: usize = 3;
/// Anything shorter is only the time that it takes to look and to tap.
const SHORTEST_PAUSE_MS: u64 = 10_000;

/// The position before one move.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Moment {
    pub index: usize,
    /// Whether it is about the wait before the move, and not about the move.
    pub is_pause: bool,
}

/// How long the player took over this move, if the game has times.
pub(super) fn time_taken(game: &Judged, index: usize) -> Option<u64> {
    let since = index.checked_sub(1).map_or(Some(0), |earlier| game.moves[earlier].time);
    Some(game.moves[index].time?.saturating_sub(since?))
}

impl Moment {
    pub fn of_move(index: usize) -> Self {
        Self { index, is_pause: false }
    }

    /// In the order of the game. The best find gives way if there are all of the other three.
    pub fn chosen(game: &Judged) -> Vec<Self> {
        let own = || game.from(Source::Own);
        let home = |index: usize| game.moves.get(index).map(|played| Spotlight::home_of(played.placed, &game.puzzle));
        // Later mistakes often follow from the first. One that the next move put right was a slip of the thumb.
        let mistake = own().filter(|it| it.1 == Verdict::Wrong).min_by_key(|it| home(it.0) == home(it.0 + 1));
        let guess = own().find(|it| it.1 == Verdict::Leap);
        let simplest = game.verdicts.iter().filter_map(|verdict| verdict.technique()).min();
        let finds = own().filter(|it| it.1.technique() > simplest);
        let find = finds.max_by_key(|&(index, verdict)| (verdict, time_taken(game, index)));
        let played = (0..game.verdicts.len()).filter(|&index| game.moves[index].source != Source::Received);
        let pause = played.map(|index| (time_taken(game, index), index)).max();
        let pause = pause.filter(|it| it.0 >= Some(SHORTEST_PAUSE_MS)).map(|(_, index)| Self { index, is_pause: true });
        let moves = [mistake, guess, find].into_iter().flatten().map(|(index, _)| Self::of_move(index));
        let mut moments: Vec<Self> = pause.into_iter().chain(moves).take(MOST_MOMENTS).collect();
        moments.sort_by_key(|moment| moment.index);
        moments
    }

    /// The end of its route: `move/12` or `pause/12`, counting from 1.
    pub fn parse(text: &str) -> Option<Self> {
        let (what, number) = text.split_once('/').filter(|(what, _)| ["move", "pause"].contains(what))?;
        Some(Self { index: number.parse::<usize>().ok()?.checked_sub(1)?, is_pause: what == "pause" })
    }

    pub fn route(self, game: &Judged) -> String {
        let what = if self.is_pause { "pause" } else { "move" };
        format!("{}/{what}/{}", PastGame::route(game.puzzle.kind(), game.won_at), self.index + 1)
    }

    /// In the ids of elements and messages.
    pub fn name(self, game: &Judged) -> &'static str {
        match game.verdicts[self.index] {
            _ if self.is_pause => "pause",
            Verdict::Proved(_) => "proved",
            Verdict::Leap => "leap",
            Verdict::Wrong => "wrong",
            Verdict::Undecided => "undecided",
        }
    }

    /// For one of the chosen.
    pub fn title(self, game: &Judged, cx: &Context) -> String {
        say!(cx, format!("moment-{}", self.name(game)))
    }

    /// What happened.
    pub fn sentence(self, game: &Judged, cx: &Context) -> String {
        let (played, number) = (game.moves[self.index], self.index + 1);
        if self.is_pause {
            return match time_taken(game, self.index).filter(|_| cx.settings.clock) {
                Some(time) => say!(cx, "moment-pause-timed", time = ui::duration(time), number = number),
                None => say!(cx, "moment-pause-untimed", number = number),
            };
        }
        let what = match played.placed {
            Move::Digit(_, digit) => say!(cx, "move-digit", digit = digit),
            Move::Patch(rect) => say!(cx, "move-patch", cols = rect.width, rows = rect.height),
        };
        match (played.source, game.verdicts[self.index]) {
            (Source::Received, _) => say!(cx, "move-received", what = what),
            (Source::Hinted, Verdict::Proved(_) | Verdict::Leap) => say!(cx, "move-hinted", what = what),
            (_, Verdict::Proved(technique)) => {
                say!(cx, "move-proved", what = what, technique = ui::technique_name(technique, cx))
            }
            (_, Verdict::Leap) => say!(cx, "move-leap", what = what),
            (_, Verdict::Wrong) => say!(cx, "move-wrong", what = what),
            (_, Verdict::Undecided) => say!(cx, "move-undecided", what = what),
        }
    }
}
