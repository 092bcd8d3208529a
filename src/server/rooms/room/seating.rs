//! Who sits where, who watches, and who waits for a seat.

use serde::{Deserialize, Serialize};

use super::{MemberId, Room, secret};
use crate::{
    race::{
        Millis, Refusal, Strength, house,
        protocol::{Closure, Hello, SeatView, Unseated, tidy_name},
    },
    server::rooms::limits,
};

/// In bytes. A ticket of another length is ignored.
const TICKET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Seat {
    name: String,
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
    /// Let a countdown run out, and has done nothing since.
    #[serde(skip)]
    pub is_idle: bool,
    #[serde(skip)]
    pub rematch: bool,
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
}

impl Seat {
    pub fn for_bot(strength: Strength) -> Self {
        Self { bot: Some(strength), id: seat_id(), ..Self::default() }
    }

    fn for_person(Watcher { members, ticket, name, .. }: Watcher) -> Self {
        let token = Some(format!("{:016x}{:016x}", secret(), secret()));
        Self { name: name.unwrap_or_default(), token, ticket, id: seat_id(), members, ..Self::default() }
    }

    pub fn is_attended(&self) -> bool {
        !self.members.is_empty() && !self.is_idle
    }

    /// When a person with no connection starts to count as away.
    pub fn away_from(&self) -> Option<Millis> {
        (self.bot.is_none() && self.members.is_empty()).then_some(self.last_seen + house::AWAY_AFTER)
    }

    pub fn is_person_present(&self, now: Millis) -> bool {
        self.bot.is_none() && !self.is_idle && self.away_from().is_none_or(|from| now < from)
    }

    pub fn view(&self) -> SeatView {
        SeatView {
            name: self.name.clone(),
            bot: self.bot,
            connected: self.bot.is_some() || !self.members.is_empty(),
            rematch: self.rematch,
            id: self.id,
            idle: self.is_idle,
        }
    }
}

impl Room {
    pub fn has_seat_for(&self, hello: &Hello) -> bool {
        self.seat_held_by(hello).is_some()
    }

    fn seat_held_by(&self, hello: &Hello) -> Option<usize> {
        let seats = || self.record.seats.iter();
        let by_token = seats().position(|seat| is_same_secret(&seat.token, &hello.token));
        by_token.or_else(|| seats().position(|seat| !seat.knows_token && is_same_secret(&seat.ticket, &hello.ticket)))
    }

    pub(super) fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.record.seats.iter().position(|seat| seat.members.contains(&member))
    }

    pub(super) fn watcher_of(&self, member: MemberId) -> Option<usize> {
        self.watchers.iter().position(|watcher| watcher.members.contains(&member))
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.record.seats.len() < house::MAX_PLAYERS
    }

    /// Returns the member who has to make way, if any.
    pub fn join(&mut self, member: MemberId, hello: &Hello) -> Result<Option<MemberId>, Closure> {
        let members = match self.seat_held_by(hello) {
            Some(number) => &mut self.return_to(number, hello).members,
            None => &mut self.admit(hello)?.members,
        };
        members.push(member);
        let replaced = (members.len() > limits::CONNECTIONS_PER_SEAT).then(|| members.remove(0));
        self.settle();
        Ok(replaced)
    }

    fn return_to(&mut self, number: usize, hello: &Hello) -> &mut Seat {
        // If everyone was cut off together, the first one back must not find the others counted as away.
        if !self.is_attended() {
            let cut_off = self.record.seats.iter_mut().filter(|seat| seat.is_person_present(self.attended_at));
            cut_off.for_each(|seat| seat.last_seen = self.now);
        }
        let seat = &mut self.record.seats[number];
        seat.is_idle = false;
        seat.knows_token |= is_same_secret(&seat.token, &hello.token);
        seat.ticket = seat.ticket.take().or_else(|| ticket_in(hello));
        seat
    }

    /// Finds the watcher who greets, or adds one.
    fn admit(&mut self, hello: &Hello) -> Result<&mut Watcher, Closure> {
        let name = hello.name.as_deref().map(|name| tidy_name(name).ok_or(Closure::BadName)).transpose()?;
        if hello.open && name.is_none() {
            return Err(Closure::BadName);
        }
        let known = self.watchers.iter().position(|watcher| is_same_secret(&watcher.ticket, &hello.ticket));
        let sits_at_once = name.is_some() && self.race.is_none() && self.has_free_seat();
        let watching: usize = self.watchers.iter().map(|watcher| watcher.members.len()).sum();
        if watching >= limits::WATCHERS_PER_ROOM && !sits_at_once {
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

    pub fn part(&mut self, member: MemberId) {
        self.watchers.retain_mut(|watcher| {
            watcher.members.retain(|&other| other != member);
            !watcher.members.is_empty()
        });
        if let Some(number) = self.seat_of(member) {
            let seat = &mut self.record.seats[number];
            seat.members.retain(|&other| other != member);
            seat.last_seen = self.now;
        }
        self.settle();
    }

    pub(super) fn enqueue(&mut self, watcher: usize, name: &str) -> Result<(), Refusal> {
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

    /// Gives free seats to those who wait. Where no host arranges the seats, because there is none or because it is a
    /// rematch, bots make way too, and after them people who are away.
    pub(super) fn seat_the_queue(&mut self, is_rematch: bool) {
        while let Some(next) = self.watchers.iter().position(|watcher| watcher.name.is_some()) {
            let seats = || self.record.seats.iter();
            let bot = seats().rposition(|seat| seat.bot.is_some());
            let spare = bot.or_else(|| seats().rposition(|seat| !seat.is_person_present(self.now)));
            let number = match spare {
                _ if self.has_free_seat() => self.record.seats.len(),
                Some(number) if is_rematch || self.host().is_none() => {
                    self.free(number, Some(Unseated::Away));
                    number
                }
                _ => return,
            };
            self.record.seats.insert(number, Seat::for_person(self.watchers.remove(next)));
        }
    }

    /// Whoever sat there and is connected stays to watch.
    pub(super) fn free(&mut self, number: usize, unseated: Option<Unseated>) {
        let Seat { members, ticket, .. } = self.record.seats.remove(number);
        if !members.is_empty() {
            self.watchers.push(Watcher { members, ticket, unseated, ..Watcher::default() });
        }
    }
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
