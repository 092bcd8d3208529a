//! Who sits where, who watches, and who waits for a seat.

use serde::{Deserialize, Serialize};

use super::limits;
use crate::{
    race::{Millis, Strength, house},
    rooms::{Closure, Hello, Refusal, race::Unseated, tidy_name},
};

/// Tells a room's connections apart.
pub(super) type MemberId = u64;

/// In bytes. A ticket of another length is ignored.
const TICKET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Seat {
    pub name: String,
    pub bot: Option<Strength>,
    pub token: Option<String>,
    /// Stands in for the token until the client has shown that it received that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ticket: Option<String>,
    #[serde(skip)]
    pub knows_token: bool,
    #[serde(skip, default = "seat_id")]
    pub id: u32,
    /// Oldest first.
    #[serde(skip)]
    members: Vec<MemberId>,
    #[serde(skip)]
    last_seen: Millis,
    #[serde(skip)]
    last_heard: Millis,
    /// Whether the last connection was closed on purpose.
    #[serde(skip)]
    has_left: bool,
    /// Let a countdown run out, and has done nothing since.
    #[serde(skip)]
    pub is_idle: bool,
}

/// A person with no seat.
#[derive(Default)]
pub(super) struct Watcher {
    /// Oldest first.
    pub members: Vec<MemberId>,
    ticket: Option<String>,
    /// Given by one who waits for a seat.
    pub name: Option<String>,
    pub is_peeking: bool,
    pub unseated: Option<Unseated>,
    last_seen: Millis,
}

pub(super) struct Seating {
    pub seats: Vec<Seat>,
    /// Those who wait for a seat are in the order of asking.
    pub watchers: Vec<Watcher>,
    /// On the room's clock, which starts when the room is loaded.
    pub now: Millis,
    /// When a player was last there.
    attended_at: Millis,
    capacity: usize,
}

impl Seat {
    pub fn for_bot(strength: Strength) -> Self {
        Self { bot: Some(strength), id: seat_id(), ..Self::default() }
    }

    fn for_person(Watcher { members, ticket, name, last_seen, .. }: Watcher) -> Self {
        let token = Some(format!("{:016x}{:016x}", secret(), secret()));
        Self { name: name.unwrap_or_default(), token, ticket, id: seat_id(), members, last_seen, ..Self::default() }
    }

    pub fn is_connected(&self) -> bool {
        !self.members.is_empty()
    }

    pub fn is_attended(&self) -> bool {
        self.is_connected() && !self.is_idle
    }

    /// When a person with no connection starts to count as away.
    fn away_from(&self) -> Option<Millis> {
        (self.bot.is_none() && self.members.is_empty()).then_some(self.last_seen + house::AWAY_AFTER)
    }

    pub fn is_person_present(&self, now: Millis) -> bool {
        self.bot.is_none() && !self.is_idle && self.away_from().is_none_or(|from| now < from)
    }

    /// Whether this is a person who has left, or has been cut off for more than a moment.
    pub fn is_gone(&self, now: Millis) -> bool {
        self.away_from().is_some_and(|from| self.has_left || from <= now)
    }

    /// When a connection that is being probed counts as stalled, unless it is heard from before.
    pub fn silent_from(&self) -> Millis {
        self.last_heard + limits::STALL.as_millis() as Millis
    }
}

impl Watcher {
    /// When one who waits for a seat and is cut off loses the place.
    fn away_from(&self) -> Option<Millis> {
        self.members.is_empty().then_some(self.last_seen + house::AWAY_AFTER)
    }
}

impl Seating {
    pub fn new(seats: Vec<Seat>, capacity: usize) -> Self {
        Self { seats, watchers: Vec::new(), now: 0, attended_at: 0, capacity }
    }

    pub fn advance(&mut self, now: Millis) {
        self.now = now;
        if self.is_attended() {
            self.attended_at = now;
        }
        self.watchers.retain(|watcher| watcher.away_from().is_none_or(|from| now < from));
    }

    /// When someone next starts to count as away.
    pub fn due(&self) -> Option<Millis> {
        let absences = self.seats.iter().filter_map(Seat::away_from);
        absences.chain(self.watchers.iter().filter_map(Watcher::away_from)).filter(|&from| from > self.now).min()
    }

    pub fn is_attended(&self) -> bool {
        self.seats.iter().any(Seat::is_attended)
    }

    /// The seats of the people who are not away.
    pub fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&number| self.seats[number].is_person_present(self.now))
    }

    /// The first person who is not away, so that a room outlives whoever opened it.
    pub fn host(&self) -> Option<usize> {
        self.present().next()
    }

    /// Notes a sign of life, and says whether it ends a stall.
    pub fn hear(&mut self, member: MemberId) -> bool {
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.members.contains(&member)) else { return false };
        let was_silent = seat.silent_from() < self.now;
        seat.last_heard = self.now;
        was_silent
    }

    pub fn has_seat_for(&self, hello: &Hello) -> bool {
        self.seat_held_by(hello).is_some()
    }

    fn seat_held_by(&self, hello: &Hello) -> Option<usize> {
        let seats = || self.seats.iter();
        let by_token = seats().position(|seat| is_same_secret(&seat.token, &hello.token));
        by_token.or_else(|| seats().position(|seat| !seat.knows_token && is_same_secret(&seat.ticket, &hello.ticket)))
    }

    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.members.contains(&member))
    }

    pub fn watcher_of(&self, member: MemberId) -> Option<usize> {
        self.watchers.iter().position(|watcher| watcher.members.contains(&member))
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.len() < self.capacity
    }

    /// Returns the member who has to make way, if any.
    pub fn join(
        &mut self,
        member: MemberId,
        hello: &Hello,
        seats_newcomers: bool,
    ) -> Result<Option<MemberId>, Closure> {
        let members = match self.seat_held_by(hello) {
            Some(number) => &mut self.return_to(number, hello).members,
            None => &mut self.admit(hello, seats_newcomers)?.members,
        };
        members.push(member);
        Ok((members.len() > limits::CONNECTIONS_PER_SEAT).then(|| members.remove(0)))
    }

    fn return_to(&mut self, number: usize, hello: &Hello) -> &mut Seat {
        // If everyone was cut off together, the first one back must not find the others counted as away.
        if !self.is_attended() {
            let cut_off = self.seats.iter_mut().filter(|seat| seat.is_person_present(self.attended_at));
            cut_off.for_each(|seat| seat.last_seen = self.now);
        }
        let seat = &mut self.seats[number];
        (seat.is_idle, seat.last_heard) = (false, self.now);
        seat.knows_token |= is_same_secret(&seat.token, &hello.token);
        seat.ticket = seat.ticket.take().or_else(|| ticket_in(hello));
        seat
    }

    /// Finds the watcher who greets, or adds one.
    fn admit(&mut self, hello: &Hello, seats_newcomers: bool) -> Result<&mut Watcher, Closure> {
        let name = hello.name.as_deref().map(|name| tidy_name(name).ok_or(Closure::BadName)).transpose()?;
        if hello.open && name.is_none() {
            return Err(Closure::BadName);
        }
        let known = self.watchers.iter().position(|watcher| is_same_secret(&watcher.ticket, &hello.ticket));
        let is_back = known.is_some_and(|index| self.watchers[index].members.is_empty());
        let sits_at_once = name.is_some() && seats_newcomers && self.has_free_seat();
        let watching: usize = self.watchers.iter().map(|watcher| watcher.members.len().max(1)).sum();
        if watching >= limits::WATCHERS_PER_ROOM && !sits_at_once && !is_back {
            return Err(Closure::RoomFull);
        }
        let mut index = known.unwrap_or_else(|| {
            let unseated = hello.token.as_ref().map(|_| Unseated::Away);
            self.watchers.push(Watcher { ticket: ticket_in(hello), unseated, ..Watcher::default() });
            self.watchers.len() - 1
        });
        self.watchers[index].is_peeking = hello.peek;
        if let Some(name) = name {
            index = self.put_in_queue(index, name);
        }
        Ok(&mut self.watchers[index])
    }

    /// Someone who is cut off keeps a place in the queue for a while, if there is a ticket to find it by.
    pub fn part(&mut self, member: MemberId, has_left: bool) {
        if let Some(index) = self.watcher_of(member) {
            let watcher = &mut self.watchers[index];
            watcher.members.retain(|&other| other != member);
            watcher.last_seen = self.now;
            if watcher.members.is_empty() && (watcher.name.is_none() || watcher.ticket.is_none()) {
                self.watchers.remove(index);
            }
        }
        if let Some(number) = self.seat_of(member) {
            let seat = &mut self.seats[number];
            seat.members.retain(|&other| other != member);
            (seat.last_seen, seat.has_left) = (self.now, has_left);
        }
    }

    pub fn enqueue(&mut self, watcher: usize, name: &str) -> Result<(), Refusal> {
        self.put_in_queue(watcher, tidy_name(name).ok_or(Refusal::BadName)?);
        Ok(())
    }

    /// Returns the watcher's new index: at the end, unless they were in the queue already.
    fn put_in_queue(&mut self, index: usize, name: String) -> usize {
        let watcher = self.watchers.remove(index);
        let index = if watcher.name.is_some() { index } else { self.watchers.len() };
        self.watchers.insert(index, Watcher { name: Some(name), is_peeking: false, unseated: None, ..watcher });
        index
    }

    /// Gives free seats to those who wait. For as long as `makes_way` holds, bots give up their seats too, and after
    /// them people who are away.
    pub fn seat_the_queue(&mut self, makes_way: impl Fn(&Self) -> bool) {
        while let Some(next) = self.watchers.iter().position(|watcher| watcher.name.is_some()) {
            let seats = || self.seats.iter();
            let bot = seats().rposition(|seat| seat.bot.is_some());
            let spare = bot.or_else(|| seats().rposition(|seat| !seat.is_person_present(self.now)));
            let number = match spare {
                _ if self.has_free_seat() => self.seats.len(),
                Some(number) if makes_way(self) => {
                    self.free(number, Some(Unseated::Away));
                    number
                }
                _ => return,
            };
            self.seats.insert(number, Seat::for_person(self.watchers.remove(next)));
        }
    }

    /// Whoever sat there and is connected stays to watch.
    pub fn free(&mut self, number: usize, unseated: Option<Unseated>) {
        let Seat { members, ticket, .. } = self.seats.remove(number);
        if !members.is_empty() {
            self.watchers.push(Watcher { members, ticket, unseated, ..Watcher::default() });
        }
    }
}

#[cfg(not(test))]
pub(super) fn secret() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}

/// Each test has a thread of its own, and so the same decks in every run.
#[cfg(test)]
pub(super) fn secret() -> u64 {
    use crate::basics::Random;
    thread_local!(static SECRETS: std::cell::RefCell<Random> = const { std::cell::RefCell::new(Random::new(1, 0)) });
    SECRETS.with_borrow_mut(Random::next_u64)
}

/// Random, so that none is used again after a restart.
fn seat_id() -> u32 {
    secret() as u32
}

fn ticket_in(hello: &Hello) -> Option<String> {
    hello.ticket.clone().filter(|ticket| TICKET_LENGTHS.contains(&ticket.len()))
}

/// Compares in constant time.
fn is_same_secret(own: &Option<String>, given: &Option<String>) -> bool {
    let (Some(own), Some(given)) = (own, given) else { return false };
    own.len() == given.len() && own.bytes().zip(given.bytes()).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
}
