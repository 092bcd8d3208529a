//! The rules, as a state machine: a seed and a series of timed events make a game.

use super::{
    Action, Board, Call, Claim, Clock, Event, Fault, Find, Floor, Front, Hand, Millis, Phase, Play, PlayerView,
    Refusal, SIDE, Seed, Standing, Verdict, View, finder, house,
};
use crate::basics::{Cell, Random, Way};

/// Keeps a caller with no clock from growing the log for ever.
const MAX_TAKE_BACKS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    /// With the cards of a call in progress still in it.
    pub hand: Hand,
    draws: Random,
    pub score: u8,
    pub standing: Standing,
    pub away: bool,
}

impl Player {
    fn draw(&mut self) -> Front {
        let front = self.draws.pick(&house::FRONTS);
        self.hand.add(front);
        front
    }

    pub fn is_searching(&self) -> bool {
        self.standing == Standing::In && !self.away
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Round {
    pub sum: u8,
    turned_at: Millis,
    pub calls: Vec<Call>,
    pub dealt: Vec<Front>,
    /// After a miss: for each hand the simplest row that it could make, and last one that needs only card backs.
    missed: Vec<Option<Find>>,
    /// What was left of the last seconds when the phase began, once they have started.
    time_left: Option<Millis>,
    take_backs: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Game {
    clock: Clock,
    pub board: Board,
    pub deck: Vec<u8>,
    pub players: Vec<Player>,
    pub past: Vec<Round>,
    pub round: Round,
    misses: Vec<u8>,
    pub phase: Phase,
    since: Millis,
}

impl Game {
    /// For 1 to [`house::MAX_PLAYERS`] players.
    pub fn new(seed: &Seed, players: usize, clock: Clock) -> Self {
        let shuffled = |mut items: Vec<u8>, seed| {
            Random::new(seed, 0).shuffle(&mut items);
            items
        };
        let tiles = shuffled(house::tiles(), seed.tiles);
        let tiles = std::array::from_fn(|row| std::array::from_fn(|col| tiles[row * usize::from(SIDE) + col]));
        let seat = |&seed: &u64| {
            let draws = Random::new(seed, 0);
            let mut player = Player { hand: Hand::default(), draws, score: 0, standing: Standing::In, away: false };
            for _ in 0..house::hand_size(players) {
                player.draw();
            }
            player
        };
        Self {
            clock,
            board: Board { tiles, claims: Vec::new() },
            deck: shuffled(house::sum_cards(), seed.deck),
            players: seed.hands[..players].iter().map(seat).collect(),
            past: Vec::new(),
            round: Round::default(),
            misses: Vec::new(),
            phase: Phase::Interval,
            since: 0,
        }
    }

    /// When [`Event::TimeUp`] is due.
    pub fn deadline(&self) -> Option<Millis> {
        let span = match &self.phase {
            Phase::Interval => Some(self.clock.interval(!self.round.missed.is_empty())),
            Phase::Search => self.round.time_left,
            Phase::Floor(floor) => self.clock.floor(floor.cards.len()),
            Phase::Over => None,
        };
        span.map(|span| self.since.saturating_add(span))
    }

    /// Whether the floor would be over by now without the last card played.
    pub fn needs_last_card_for_time(&self, now: Millis) -> bool {
        let Phase::Floor(floor) = &self.phase else { return false };
        self.clock.floor(floor.cards.len().saturating_sub(1)).is_some_and(|span| self.since + span <= now)
    }

    /// Whether the caller would spend any of these further cards for nothing.
    pub fn would_waste(&self, plays: &[Play]) -> bool {
        let Phase::Floor(floor) = &self.phase else { return false };
        let all = [&floor.cards, plays].concat();
        (floor.cards.len()..all.len()).any(|next| self.board.with(&all[..next]).is_wasted(all[next], &all[..next]))
    }

    /// Changes nothing if it fails. It checks no time limit, so that old logs still replay when the limits change.
    pub fn apply(&mut self, now: Millis, event: &Event) -> Result<(), Refusal> {
        match (event, &self.phase) {
            (_, Phase::Over) => return Err(Refusal::NotNow),
            (&(Event::Act(seat, _) | Event::Away(seat) | Event::Back(seat)), _) if seat >= self.players.len() => {
                return Err(Refusal::NoSeat);
            }
            (Event::Act(seat, action), _) => self.act(now, *seat, action)?,
            (Event::TimeUp, Phase::Interval) => self.turn_card(now),
            (Event::TimeUp, Phase::Search) => self.miss(now),
            (Event::TimeUp, Phase::Floor(floor)) => self.fail(now, floor.player, Fault::TimeUp),
            (&Event::Away(seat), phase) => {
                self.players[seat].away = true;
                if matches!(phase, Phase::Floor(floor) if floor.player == seat) {
                    self.fail(now, seat, Fault::TimeUp);
                }
            }
            (&Event::Back(seat), _) => self.players[seat].away = false,
        }
        if self.phase == Phase::Search {
            self.count_passes(now);
        }
        Ok(())
    }

    fn act(&mut self, now: Millis, seat: usize, action: &Action) -> Result<(), Refusal> {
        let standing = &mut self.players[seat].standing;
        match (action, &mut self.phase) {
            (Action::Ready, Phase::Interval) if *standing != Standing::Ready => *standing = Standing::Ready,
            (Action::Ready, _) | (_, Phase::Interval | Phase::Over) => return Err(Refusal::NotNow),
            _ if *standing == Standing::Out => return Err(Refusal::Out),
            (Action::Call, Phase::Search) => {
                let searched = now.saturating_sub(self.since);
                self.round.time_left = self.round.time_left.map(|left| left.saturating_sub(searched));
                self.enter(now, Phase::Floor(Floor { player: seat, cards: Vec::new(), pointing: None }));
            }
            (Action::Pass, _) if *standing == Standing::In => *standing = Standing::Passed,
            (Action::Pass, _) | (_, Phase::Search) => return Err(Refusal::NotNow),
            (_, Phase::Floor(floor)) if floor.player != seat => return Err(Refusal::FloorTaken),
            (Action::Call, _) => return Err(Refusal::NotNow),
            (Action::Point(row), Phase::Floor(floor)) => {
                floor.pointing = (row.length <= self.board.row_from(row.from, row.way).length).then_some(*row);
            }
            (Action::Play(play), Phase::Floor(floor)) => {
                floor.cards = lay(&self.board, self.players[seat].hand, &floor.cards, &[*play])?.cards;
            }
            (Action::TakeBack, Phase::Floor(floor)) => {
                if self.round.take_backs == MAX_TAKE_BACKS {
                    return Err(Refusal::TooLate);
                }
                floor.cards.pop().ok_or(Refusal::NoCard)?;
                self.round.take_backs += 1;
            }
            (Action::Show { from, way, cards }, Phase::Floor(floor)) => {
                let laid = lay(&self.board, self.players[seat].hand, &floor.cards, cards)?;
                self.show(now, seat, laid, *from, *way);
            }
            (Action::GiveUp, Phase::Floor(_)) => self.fail(now, seat, Fault::GaveUp),
        }
        Ok(())
    }

    fn enter(&mut self, now: Millis, phase: Phase) {
        (self.phase, self.since) = (phase, now);
    }

    fn turn_card(&mut self, now: Millis) {
        let Some(sum) = self.deck.pop() else { return };
        self.past.push(std::mem::replace(&mut self.round, Round { sum, turned_at: now, ..Round::default() }));
        self.players.iter_mut().for_each(|player| player.standing = Standing::In);
        self.enter(now, Phase::Search);
    }

    fn show(&mut self, now: Millis, player: usize, Laid { mut board, hand, cards }: Laid, from: Cell, way: Way) {
        let (row, sum) = (board.row_from(from, way), self.round.sum);
        if let Err(fault) = board.judge(row, &cards, sum) {
            return self.lock_out(now, Call { player, cards, row: Some(row), verdict: Verdict::Wrong(fault) });
        }
        let points = board.points(row);
        board.claims.push(Claim { row, sum, player });
        self.board = board;
        self.players[player].hand = hand;
        self.players[player].score += points;
        self.round.calls.push(Call { player, cards, row: Some(row), verdict: Verdict::Points(points) });
        self.end_round(now);
    }

    /// Ends a call in which no row was shown.
    fn fail(&mut self, now: Millis, player: usize, fault: Fault) {
        self.lock_out(now, Call { player, cards: Vec::new(), row: None, verdict: Verdict::Wrong(fault) });
    }

    fn lock_out(&mut self, now: Millis, call: Call) {
        self.players[call.player].standing = Standing::Out;
        self.round.calls.push(call);
        self.round.take_backs = 0;
        self.enter(now, Phase::Search);
    }

    fn count_passes(&mut self, now: Millis) {
        let players = self.players.len();
        let passed = self.players.iter().filter(|player| !player.is_searching()).count();
        if passed == players {
            self.miss(now);
        } else if self.round.time_left.is_none() && house::enough_have_passed(passed, players) {
            (self.round.time_left, self.since) = (self.clock.last_seconds(), now);
        }
    }

    fn miss(&mut self, now: Millis) {
        let sum = self.round.sum;
        let simplest = |hand, tricks| finder::simplest(&self.board, hand, sum, tricks);
        let most_cards = self.players.iter().map(|player| player.hand.len() as u8).max().unwrap_or(0);
        self.round.missed = self.players.iter().map(|player| simplest(player.hand, usize::MAX)).collect();
        self.round.missed.push(simplest(Hand([most_cards, 0, 0]), 0));
        self.misses.push(sum);
        if sum % 2 == 1 {
            self.round.dealt = self.players.iter_mut().map(Player::draw).collect();
        }
        self.end_round(now);
    }

    fn end_round(&mut self, now: Millis) {
        let over = self.misses.len() == house::MISSES || self.deck.is_empty();
        self.enter(now, if over { Phase::Over } else { Phase::Interval });
    }

    /// The game as someone sees it who may look at the hands of the `open` seats.
    pub fn view(&self, open: &[usize]) -> View {
        let face_down = |cards: &[Play]| cards.iter().map(|play| play.face_down()).collect();
        let player_view = |(seat, player): (usize, &Player)| {
            let mut hand = player.hand;
            if let Phase::Floor(floor) = &self.phase
                && floor.player == seat
            {
                floor.cards.iter().for_each(|&play| _ = hand.spend(play));
            }
            let Player { score, standing, away, .. } = *player;
            PlayerView { score, cards: hand.len(), hand: open.contains(&seat).then_some(hand), standing, away }
        };
        // A row that needs the front of someone else's card would give that card away.
        let known = open.iter().filter_map(|&seat| self.round.missed.get(seat)).chain(self.round.missed.last());
        View {
            clock: self.clock,
            board: self.board.clone(),
            players: self.players.iter().enumerate().map(player_view).collect(),
            round: self.past.len(),
            sum: self.round.sum,
            turned_at: self.round.turned_at,
            misses: self.misses.clone(),
            calls: self.round.calls.iter().map(|call| Call { cards: face_down(&call.cards), ..*call }).collect(),
            missed: known.flatten().next().cloned(),
            phase: match &self.phase {
                Phase::Floor(floor) => Phase::Floor(Floor { cards: face_down(&floor.cards), ..*floor }),
                other => other.clone(),
            },
            since: self.since,
            deadline: self.deadline(),
        }
    }
}

/// The board and the hand as they will be if the call succeeds.
struct Laid {
    board: Board,
    hand: Hand,
    cards: Vec<Play>,
}

fn lay(board: &Board, hand: Hand, earlier: &[Play], more: &[Play]) -> Result<Laid, Refusal> {
    let mut laid = Laid { board: board.clone(), hand, cards: Vec::new() };
    for &play in earlier.iter().chain(more) {
        laid.cards.push(laid.hand.spend(play).ok_or(Refusal::NoCard)?);
        laid.board.play(play)?;
    }
    Ok(laid)
}
