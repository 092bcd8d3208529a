//! One room: its seats, who is there, and its game. No sockets, files or clocks.

use serde::{Deserialize, Serialize};

use super::{
    limits,
    store::{Change, Stored},
};
use crate::race::{
    Clock, Millis, Refusal, Seed, Setup, Strength, Table, house,
    protocol::{Closure, Hello, Request, RoomView, SeatView, tidy_name},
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

#[derive(Default, Serialize, Deserialize)]
struct Seat {
    name: String,
    bot: Option<Strength>,
    token: Option<String>,
    /// Oldest first.
    #[serde(skip)]
    members: Vec<MemberId>,
    #[serde(skip)]
    last_seen: Millis,
    #[serde(skip)]
    rematch: bool,
}

impl Seat {
    fn is_connected(&self) -> bool {
        !self.members.is_empty()
    }

    fn away_from(&self) -> Option<Millis> {
        (self.bot.is_none() && !self.is_connected()).then_some(self.last_seen + house::AWAY_AFTER)
    }

    fn is_person_present(&self, now: Millis) -> bool {
        self.bot.is_none() && self.away_from().is_none_or(|from| now < from)
    }

    /// Takes as long wherever the first difference is.
    fn is_held_by(&self, token: &str) -> bool {
        let differences = |own: &String| own.bytes().zip(token.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        self.token.as_ref().is_some_and(|own| own.len() == token.len() && differences(own) == 0)
    }
}

#[derive(Default)]
pub(super) struct Room {
    record: Record,
    table: Option<Table>,
    watchers: Vec<MemberId>,
    now: Millis,
    /// The record as it is on disk, if it is, and how much of the log.
    stored: Option<String>,
    stored_entries: usize,
}

impl Room {
    pub fn restore(stored: Stored) -> Option<Self> {
        let record: Record = serde_json::from_str(&stored.record).ok()?;
        let log = stored.log.iter().map(|entry| serde_json::from_str(entry).ok()).collect::<Option<_>>()?;
        let table = match record.setup.clone() {
            Some(setup) => Some(Table::replay(setup, log)?),
            None => None,
        };
        Some(Self { record, table, stored: Some(stored.record), stored_entries: stored.log.len(), ..Self::default() })
    }

    /// What has yet to be stored. The room must be dropped if that then fails.
    pub fn take_change(&mut self) -> Option<Change> {
        let record = Some(json(&self.record)).filter(|record| Some(record) != self.stored.as_ref());
        let log = self.table.as_ref().map_or(&[][..], Table::log);
        let entries: Vec<_> = log[self.stored_entries..].iter().map(json).collect();
        if record.is_none() && entries.is_empty() {
            return None;
        }
        let change = Change { is_new: self.stored.is_none(), record, kept: self.stored_entries, entries };
        self.stored = change.record.clone().or(self.stored.take());
        self.stored_entries = log.len();
        Some(change)
    }

    /// The game stands still while no player is connected, as after a restart.
    fn is_attended(&self) -> bool {
        self.record.seats.iter().any(Seat::is_connected)
    }

    /// Brings the room up to `now`. Everything else happens at the time last given here.
    pub fn advance(&mut self, now: Millis) {
        let elapsed = now - std::mem::replace(&mut self.now, now);
        if !self.is_attended() {
            // Whoever is back first must not find the others counted as away.
            let present = self.record.seats.iter_mut().filter(|seat| seat.is_person_present(now - elapsed));
            return present.for_each(|seat| seat.last_seen = now);
        }
        if let Some(table) = &mut self.table {
            table.advance(table.now() + elapsed);
            for (number, seat) in self.record.seats.iter().enumerate() {
                if seat.away_from().is_some_and(|from| from <= now) {
                    table.set_away(number, true);
                }
            }
        }
        self.rematch_if_agreed();
    }

    /// When to call [`Self::advance`] if nothing comes sooner.
    pub fn due(&mut self) -> Option<Millis> {
        if !self.is_attended() {
            return None;
        }
        let game = self.table.as_mut().and_then(|table| Some(table.due()? - table.now() + self.now));
        self.record.seats.iter().filter_map(Seat::away_from).filter(|&from| from > self.now).chain(game).min()
    }

    pub fn has_seat_for(&self, hello: &Hello) -> bool {
        self.seat_held_by(hello).is_some()
    }

    fn seat_held_by(&self, hello: &Hello) -> Option<usize> {
        let token = hello.token.as_ref()?;
        self.record.seats.iter().position(|seat| seat.is_held_by(token))
    }

    fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.record.seats.iter().position(|seat| seat.members.contains(&member))
    }

    /// Returns the member who has to make way, if any.
    pub fn join(&mut self, member: MemberId, hello: &Hello) -> Result<Option<MemberId>, Closure> {
        if let Some(number) = self.seat_held_by(hello) {
            if let Some(table) = &mut self.table {
                table.set_away(number, false);
            }
            let members = &mut self.record.seats[number].members;
            members.push(member);
            return Ok((members.len() > limits::CONNECTIONS_PER_SEAT).then(|| members.remove(0)));
        }
        match hello.name.as_ref().map(|name| self.sit(member, name)) {
            Some(Ok(())) => {}
            Some(Err(Refusal::BadName)) => return Err(Closure::BadName),
            _ if hello.open => return Err(Closure::BadName),
            _ if self.watchers.len() >= limits::WATCHERS_PER_ROOM => return Err(Closure::RoomFull),
            _ => self.watchers.push(member),
        }
        Ok(None)
    }

    pub fn part(&mut self, member: MemberId) {
        self.watchers.retain(|&other| other != member);
        if let Some(number) = self.seat_of(member) {
            let seat = &mut self.record.seats[number];
            seat.members.retain(|&other| other != member);
            seat.last_seen = self.now;
        }
    }

    /// The first person who is not away, so that a room outlives whoever opened it.
    fn host(&self) -> Option<usize> {
        self.record.seats.iter().position(|seat| seat.is_person_present(self.now))
    }

    pub fn request(&mut self, member: MemberId, request: Request) -> Result<(), Refusal> {
        let seat = match (&request, self.seat_of(member)) {
            (Request::Sit(name), None) => return self.sit(member, name),
            (_, seat) => seat.ok_or(Refusal::NoSeat)?,
        };
        let is_host = self.host() == Some(seat);
        match (request, &mut self.table) {
            (Request::Act { round, action }, Some(table)) if round == table.round() => table.act(seat, action)?,
            (Request::Rematch, Some(table)) if table.is_over() => {
                self.record.seats[seat].rematch = true;
                self.rematch_if_agreed();
            }
            (Request::Leave, None) => self.free(seat),
            (Request::Act { .. } | Request::Rematch | Request::Leave | Request::Sit(_), _) => {
                return Err(Refusal::NotNow);
            }
            _ if !is_host => return Err(Refusal::NotHost),
            (Request::Lobby, Some(table)) if table.is_over() => self.set_game(None),
            (Request::AddBot(strength), None) => self.add(Seat { bot: Some(strength), ..Seat::default() })?,
            (Request::Remove(other), None) if other < self.record.seats.len() => self.free(other),
            (Request::Clock(clock), None) => self.record.clock = clock,
            (Request::Start, None) => self.start(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn sit(&mut self, member: MemberId, name: &str) -> Result<(), Refusal> {
        let name = tidy_name(name).ok_or(Refusal::BadName)?;
        if self.table.is_some() {
            return Err(Refusal::NotNow);
        }
        let token = format!("{:016x}{:016x}", secret(), secret());
        self.add(Seat { name, token: Some(token), members: vec![member], ..Seat::default() })?;
        self.watchers.retain(|&other| other != member);
        Ok(())
    }

    fn add(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.record.seats.len() == house::MAX_PLAYERS {
            return Err(Refusal::NoRoom);
        }
        self.record.seats.push(seat);
        Ok(())
    }

    fn free(&mut self, seat: usize) {
        self.watchers.extend(self.record.seats.remove(seat).members);
    }

    fn rematch_if_agreed(&mut self) {
        let mut people = self.record.seats.iter().filter(|seat| seat.is_person_present(self.now)).peekable();
        if people.peek().is_some() && people.all(|seat| seat.rematch) {
            self.start();
        }
    }

    fn start(&mut self) {
        let seats = self.record.seats.iter().map(|seat| seat.bot).collect();
        self.set_game(Some(Setup { seed: Seed::from_fn(secret), clock: self.record.clock, seats }));
    }

    fn set_game(&mut self, setup: Option<Setup>) {
        self.table = setup.clone().map(Table::new);
        (self.record.setup, self.stored_entries) = (setup, 0);
        self.record.seats.iter_mut().for_each(|seat| seat.rematch = false);
    }

    pub fn view(&self, member: MemberId) -> RoomView {
        let you = self.seat_of(member);
        let seat_view = |seat: &Seat| SeatView {
            name: seat.name.clone(),
            bot: seat.bot,
            connected: seat.bot.is_some() || seat.is_connected(),
            rematch: seat.rematch,
        };
        RoomView {
            you,
            token: you.and_then(|seat| self.record.seats[seat].token.clone()),
            host: self.host(),
            seats: self.record.seats.iter().map(seat_view).collect(),
            watchers: self.watchers.len(),
            clock: self.record.clock,
            now: self.table.as_ref().map_or(0, Table::now),
            game: self.table.as_ref().map(|table| table.view(you.as_slice())),
        }
    }
}

fn secret() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is JSON")
}
