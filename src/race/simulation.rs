//! Games between bots, and their logs.

use serde::Serialize;

use super::{Call, Clock, Front, Millis, Play, Race, SIDE, Seed, Setup, Strength, Verdict};
use crate::basics::{Cell, Random, Way};

#[derive(Serialize)]
pub(crate) struct GameLog {
    players: usize,
    pub bots: Vec<Strength>,
    tiles: [[u8; SIDE as usize]; SIDE as usize],
    hands: Vec<Vec<Front>>,
    pub rounds: Vec<RoundLog>,
    pub scores: Vec<u8>,
    pub winners: Vec<usize>,
}

#[derive(Serialize)]
pub(crate) struct RoundLog {
    sum: u8,
    calls: Vec<CallLog>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    dealt: Vec<Front>,
}

#[derive(Serialize)]
struct CallLog {
    player: usize,
    #[serde(flatten)]
    shown: Option<ShownLog>,
    valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u8>,
}

#[derive(Serialize)]
struct ShownLog {
    from: Cell,
    way: Way,
    cards: Vec<CardLog>,
}

#[derive(Serialize)]
struct CardLog {
    card: Option<Front>,
    r#as: &'static str,
    at: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    with: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<u8>,
}

/// Bots for game number `game` of a seed: all three strengths in turn, starting from any, in any order.
fn mixed_bots(players: usize, seed: u64, game: u64) -> Vec<Strength> {
    let mut random = Random::new(!seed, game);
    let mut bots: Vec<_> = Strength::ALL.into_iter().cycle().skip(random.below(3)).take(players).collect();
    random.shuffle(&mut bots);
    bots
}

/// Plays game number `game` of a seed, for 1 to 6 players.
pub(crate) fn play(players: usize, seed: u64, game: u64) -> GameLog {
    let bots = mixed_bots(players, seed, game);
    let seats = bots.iter().copied().map(Some).collect();
    let mut race = Race::new(Setup { seed: Seed::open(seed, game), clock: Clock::Standard, seats });
    let tiles = race.game.board.tiles;
    let hands = race.game.players.iter().map(|player| {
        Front::ALL.into_iter().flat_map(|front| std::iter::repeat_n(front, player.hand.count(front))).collect()
    });
    let hands = hands.collect();
    race.advance(Millis::MAX);

    let rounds = race.game.past.iter().chain([&race.game.round]).skip(1).map(|round| RoundLog {
        sum: round.sum,
        calls: round.calls.iter().map(call_log).collect(),
        dealt: round.dealt.clone(),
    });
    let end = race.view(&[]);
    let scores = end.players.iter().map(|player| player.score).collect();
    GameLog { players, bots, tiles, hands, rounds: rounds.collect(), scores, winners: end.leaders() }
}

fn call_log(call: &Call) -> CallLog {
    let points = if let Verdict::Points(points) = call.verdict { Some(points) } else { None };
    let cards = call.cards.iter().copied().map(card_log).collect();
    let shown = call.row.map(|row| ShownLog { from: row.from, way: row.way, cards });
    CallLog { player: call.player, shown, valid: points.is_some(), points }
}

fn card_log(play: Play) -> CardLog {
    let (r#as, with, to) = match play {
        Play::Field { .. } => ("field", None, None),
        Play::Swap { with, .. } => ("swap", Some(with), None),
        Play::Change { to, .. } => ("change", None, Some(to)),
        Play::Twin { .. } => ("twin", None, None),
    };
    CardLog { card: play.front(), r#as, at: play.at(), with, to }
}
