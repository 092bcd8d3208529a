//! One room: its seats, who is there, and its game. No sockets, files or clocks.

mod seating;
#[cfg(test)]
mod tests;
mod waiting;

use serde::{Deserialize, Serialize};

#[cfg(test)]
use self::tests::secret;
use self::{
    seating::{Seat, Watcher},
    waiting::{Hurry, Wait},
};
use super::store::{Change, Stored};
use crate::race::{
    Clock, Millis, Race, Refusal, Seed, Setup, Strength,
    protocol::{Request, RoomView, Unseated},
};

/// Tells a room's connections apart.
pub(super) type MemberId = u64;

/// All that is stored of a room but the log. Its JSON is part of the data format.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    seats: Vec<Seat>,
    clock: Clock,
    setup: Option<Setup>,
}

#[derive(Default)]
pub(super) struct Room {
    record: Record,
    race: Option<Race>,
    /// Those who wait for a seat are in the order of asking.
    watchers: Vec<Watcher>,
    now: Millis,
    /// When a player was last there.
    attended_at: Millis,
    wait: Wait,
    hurry: Option<Hurry>,
    /// Until when an "I'm here" spares everyone the next question.
    answered_until: Millis,
    /// The record as it is on disk, if it is, and how much of the log.
    stored: Option<String>,
    stored_entries: usize,
}

impl Room {
    pub fn restore(stored: Stored) -> Option<Self> {
        let record: Record = serde_json::from_str(&stored.record).ok()?;
        let log = stored.log.iter().map(|entry| serde_json::from_str(entry).ok()).collect::<Option<_>>()?;
        let race = match record.setup.clone() {
            Some(setup) => Some(Race::replay(setup, log)?),
            None => None,
        };
        Some(Self { record, race, stored: Some(stored.record), stored_entries: stored.log.len(), ..Self::default() })
    }

    /// What has yet to be stored. The room must be dropped if that then fails.
    pub fn take_change(&mut self) -> Option<Change> {
        let record = Some(json(&self.record)).filter(|record| Some(record) != self.stored.as_ref());
        let log = self.race.as_ref().map_or(&[][..], Race::log);
        let entries: Vec<_> = log[self.stored_entries..].iter().map(json).collect();
        if record.is_none() && entries.is_empty() {
            return None;
        }
        let change = Change { is_new: self.stored.is_none(), record, kept: self.stored_entries, entries };
        self.stored = change.record.clone().or(self.stored.take());
        self.stored_entries = log.len();
        Some(change)
    }

    /// The game stands still while no player is there, as after a restart.
    fn is_attended(&self) -> bool {
        self.record.seats.iter().any(Seat::is_attended)
    }

    /// Brings the room up to `now`. Everything else happens at the time last given here.
    pub fn advance(&mut self, now: Millis) {
        let elapsed = now - std::mem::replace(&mut self.now, now);
        if self.is_attended() {
            self.attended_at = now;
            if let Some(race) = &mut self.race {
                race.advance(race.now() + elapsed);
            }
        }
        self.settle();
        if self.end_hurry_if_due() {
            self.settle();
        }
    }

    /// When to call [`Self::advance`] if nothing comes sooner.
    pub fn due(&mut self) -> Option<Millis> {
        let is_attended = self.is_attended();
        let race = self.race.as_mut().filter(|_| is_attended);
        let game = race.and_then(|race| Some(race.due()? - race.now() + self.now));
        let absences = self.record.seats.iter().filter_map(Seat::away_from);
        let waits = self.hurry.map(|hurry| hurry.ends).into_iter().chain([self.answered_until]);
        absences.chain(waits).filter(|&moment| moment > self.now).chain(game).min()
    }

    /// Draws the consequences of any change in who is there or in what they have asked for.
    fn settle(&mut self) {
        let has_players = self.is_attended();
        if self.race.is_none() {
            self.seat_the_queue(false);
        } else if has_players && self.present().all(|(_, seat)| seat.rematch) {
            self.seat_the_queue(true);
            self.start();
        }
        if let Some(race) = self.race.as_mut().filter(|_| has_players) {
            let people = self.record.seats.iter().enumerate().filter(|(_, seat)| seat.bot.is_none());
            // Those who are back come first, or the round could end as if nobody were searching.
            for (number, _) in people.clone().filter(|(_, seat)| seat.is_attended()) {
                race.set_away(number, false);
            }
            for (number, _) in people.filter(|(_, seat)| !seat.is_person_present(self.now)) {
                race.set_away(number, true);
            }
        }
        self.update_wait();
    }

    /// The people who are not away, with their seats' numbers.
    fn present(&self) -> impl Iterator<Item = (usize, &Seat)> {
        self.record.seats.iter().enumerate().filter(|(_, seat)| seat.is_person_present(self.now))
    }

    /// The first person who is not away, so that a room outlives whoever opened it.
    fn host(&self) -> Option<usize> {
        self.present().next().map(|(number, _)| number)
    }

    pub fn request(&mut self, member: MemberId, request: Request) -> Result<(), Refusal> {
        match self.seat_of(member) {
            Some(seat) => {
                // Any request that is granted shows that its sender is there.
                let was_idle = self.record.seats[seat].is_idle;
                let answers_hurry = self.wait.awaited.contains(&seat);
                let proves_token = !matches!(request, Request::Sit(_));
                self.record.seats[seat].is_idle = false;
                self.record.seats[seat].knows_token |= proves_token;
                if let Err(refusal) = self.request_from_player(seat, request) {
                    self.record.seats[seat].is_idle = was_idle;
                    return Err(refusal);
                }
                if answers_hurry {
                    self.answer_hurry();
                }
            }
            None => self.request_from_watcher(member, request)?,
        }
        self.settle();
        Ok(())
    }

    /// Changes nothing if it fails.
    fn request_from_player(&mut self, seat: usize, request: Request) -> Result<(), Refusal> {
        let is_host = self.host() == Some(seat);
        match (request, &mut self.race) {
            (Request::Here, _) => {}
            (Request::Hurry, _) => self.hurry(Some(seat))?,
            (Request::Act { round, action }, Some(race)) if round == race.round() => race.act(seat, action)?,
            (Request::Rematch, Some(race)) if race.is_over() => self.record.seats[seat].rematch = true,
            (Request::Leave, None) => self.free(seat, None),
            (Request::Act { .. } | Request::Rematch | Request::Leave | Request::Sit(_), _) => {
                return Err(Refusal::NotNow);
            }
            _ if !is_host => return Err(Refusal::NotHost),
            (Request::Lobby, Some(race)) if race.is_over() => self.set_game(None),
            (Request::AddBot(strength), None) => self.add_bot(strength)?,
            (Request::Unseat(id), None) => {
                let other = self.record.seats.iter().position(|seat| seat.id == id).ok_or(Refusal::NotNow)?;
                self.free(other, Some(Unseated::Removed));
            }
            (Request::Clock(clock), None) => self.record.clock = clock,
            (Request::Start, None) => self.start(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn request_from_watcher(&mut self, member: MemberId, request: Request) -> Result<(), Refusal> {
        let watcher = self.watcher_of(member).ok_or(Refusal::NoSeat)?;
        match request {
            Request::Sit(name) => self.enqueue(watcher, &name)?,
            Request::Leave if self.watchers[watcher].name.is_some() => self.watchers[watcher].name = None,
            Request::Hurry => self.hurry(None)?,
            Request::Lobby if self.host().is_none() && self.race.is_some() => self.set_game(None),
            _ => return Err(Refusal::NoSeat),
        }
        Ok(())
    }

    fn add_bot(&mut self, strength: Strength) -> Result<(), Refusal> {
        self.has_free_seat().then(|| self.record.seats.push(Seat::for_bot(strength))).ok_or(Refusal::NoRoom)
    }

    fn start(&mut self) {
        let seats = self.record.seats.iter().map(|seat| seat.bot).collect();
        self.set_game(Some(Setup { seed: Seed::from_fn(secret), clock: self.record.clock, seats }));
    }

    fn set_game(&mut self, setup: Option<Setup>) {
        self.race = setup.clone().map(Race::new);
        (self.record.setup, self.stored_entries) = (setup, 0);
        (self.hurry, self.answered_until) = (None, 0);
        self.record.seats.iter_mut().for_each(|seat| seat.rematch = false);
    }

    pub fn view(&self, member: MemberId) -> RoomView {
        let you = self.seat_of(member);
        let watcher = self.watcher_of(member).map(|index| &self.watchers[index]);
        let queue = || self.watchers.iter().filter(|watcher| watcher.name.is_some());
        RoomView {
            you,
            token: you.and_then(|seat| self.record.seats[seat].token.clone()),
            host: self.host(),
            seats: self.record.seats.iter().map(Seat::view).collect(),
            watchers: self.watchers.iter().filter(|watcher| !watcher.is_peeking).count(),
            clock: self.record.clock,
            now: self.race.as_ref().map_or(0, Race::now),
            game: self.race.as_ref().map(|race| race.view(you.as_slice())),
            queue: queue().filter_map(|watcher| watcher.name.clone()).collect(),
            place: queue().position(|watcher| watcher.members.contains(&member)),
            unseated: watcher.and_then(|watcher| watcher.unseated),
            paused: self.race.as_ref().is_some_and(|race| !race.is_over()) && !self.is_attended(),
            awaited: self.wait.awaited.clone(),
            may_hurry: self.may_hurry(you),
            hurry: self.hurry.map(|hurry| hurry.view(self.now)),
        }
    }
}

#[cfg(not(test))]
fn secret() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is JSON")
}
