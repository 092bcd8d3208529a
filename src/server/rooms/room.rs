//! One room: its seats, and the game that it plays. No sockets, files or clocks.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    seating::{MemberId, Seat, Seating},
    store::{Change, Stored},
};
use crate::{
    race::Millis,
    rooms::{Closure, Hello, Plays, Refusal, json},
};

/// What a room plays. Seats, limits, storage and connections are the same for all.
pub(super) trait Game: Sized + Send + Sync + 'static {
    const PLAYS: Plays;
    const SEATS: usize;

    /// With the seats and the log, all that is stored. The JSON of both types is part of the data format.
    type Header: Serialize + DeserializeOwned;
    type Entry: Serialize + DeserializeOwned;
    type Request: DeserializeOwned + Send;
    type State: Serialize;

    /// For the greeting that opens a room.
    fn open(hello: &Hello) -> Result<Self, Closure>;

    /// None if anything is damaged.
    fn restore(header: Self::Header, log: Vec<Self::Entry>) -> Option<Self>;

    fn header(&self) -> &Self::Header;

    /// The log, which only grows, after a number that changes when a new one takes its place.
    fn log(&self) -> (u64, &[Self::Entry]);

    /// Whether someone who asks for a free seat gets it at once.
    fn seats_newcomers(&self) -> bool;

    /// Draws the consequences of any change: in the time, in who is there, or in what they have asked for.
    fn settle(&mut self, seating: &mut Seating);

    /// Changes nothing if it fails.
    fn request(&mut self, seating: &mut Seating, member: MemberId, request: Self::Request) -> Result<(), Refusal>;

    /// `known` is how much of this log the member's connection has been sent, if it has heard of this log at all.
    fn state(&self, seating: &Seating, member: MemberId, known: Option<usize>) -> Self::State;

    /// Lets the game's own clocks run from `since` to the seating's time.
    fn advance(&mut self, _seating: &mut Seating, _since: Millis) {}

    /// When one of those clocks runs out.
    fn due(&mut self, _seating: &Seating) -> Option<Millis> {
        None
    }

    /// The seat whose seconds are running, so that a stall in its connection must be noticed.
    fn timed_seat(&self) -> Option<usize> {
        None
    }
}

/// How far a game's log has got: its number and its length.
pub(super) type Mark = (u64, usize);

#[derive(Serialize, Deserialize)]
struct StoredRoom<Seats, Header> {
    seats: Seats,
    #[serde(flatten)]
    header: Header,
}

pub(super) struct Room<G> {
    pub seating: Seating,
    pub game: G,
    /// What is on disk, if anything: the JSON of a [`StoredRoom`], and how much of the log.
    stored: Option<(String, Mark)>,
}

impl<G: Game> Room<G> {
    pub fn new(game: G) -> Self {
        Self { seating: Seating::new(Vec::new(), G::SEATS), game, stored: None }
    }

    pub fn restore(stored: Stored) -> Option<Self> {
        let StoredRoom::<Vec<Seat>, _> { seats, header } = serde_json::from_str(&stored.record).ok()?;
        let log = stored.log.iter().map(|entry| serde_json::from_str(entry).ok()).collect::<Option<_>>()?;
        let room = Self { seating: Seating::new(seats, G::SEATS), game: G::restore(header, log)?, stored: None };
        Some(Self { stored: Some((stored.record, room.mark())), ..room })
    }

    pub fn mark(&self) -> Mark {
        let (number, log) = self.game.log();
        (number, log.len())
    }

    /// How much of the present log someone has who got as far as `mark`.
    fn known_at(&self, mark: Option<Mark>) -> Option<usize> {
        mark.filter(|(number, _)| *number == self.game.log().0).map(|(_, length)| length)
    }

    /// What has yet to be stored. The room must be dropped if that then fails.
    pub fn take_change(&mut self) -> Option<Change> {
        let record = json(&StoredRoom { seats: &self.seating.seats, header: self.game.header() });
        let (old_record, old_mark) = self.stored.replace((record.clone(), self.mark())).unzip();
        let kept = self.known_at(old_mark).unwrap_or(0);
        let entries: Vec<_> = self.game.log().1[kept..].iter().map(json).collect();
        let record = Some(record).filter(|record| Some(record) != old_record.as_ref());
        let opens = old_record.is_none().then_some(G::PLAYS);
        (record.is_some() || !entries.is_empty()).then_some(Change { opens, record, kept, entries })
    }

    /// Brings the room up to `now`. Everything else happens at the time last given here.
    pub fn advance(&mut self, now: Millis) {
        let since = self.seating.now;
        self.seating.advance(now);
        self.game.advance(&mut self.seating, since);
        self.game.settle(&mut self.seating);
    }

    /// When to call [`Self::advance`] if nothing comes sooner.
    pub fn due(&mut self) -> Option<Millis> {
        self.seating.due().into_iter().chain(self.game.due(&self.seating)).min()
    }

    /// Returns the member who has to make way, if any.
    pub fn join(&mut self, member: MemberId, hello: &Hello) -> Result<Option<MemberId>, Closure> {
        let replaced = self.seating.join(member, hello, self.game.seats_newcomers())?;
        self.game.settle(&mut self.seating);
        Ok(replaced)
    }

    /// `has_left` if the client closed the connection on purpose.
    pub fn part(&mut self, member: MemberId, has_left: bool) {
        self.seating.part(member, has_left);
        self.game.settle(&mut self.seating);
    }

    pub fn request(&mut self, member: MemberId, request: G::Request) -> Result<(), Refusal> {
        let seat = self.seating.seat_of(member).map(|number| self.seating.seats[number].id);
        self.seating.hear(member);
        self.game.request(&mut self.seating, member, request)?;
        // A client asks for nothing that is granted until it has had a state, with its token.
        self.seating.seats.iter_mut().for_each(|each| each.knows_token |= Some(each.id) == seat);
        self.game.settle(&mut self.seating);
        Ok(())
    }

    /// For a member whose connection has been sent the log as far as `sent`.
    pub fn state(&self, member: MemberId, sent: Option<Mark>) -> G::State {
        self.game.state(&self.seating, member, self.known_at(sent))
    }

    /// The room as a restarted server has it.
    #[cfg(test)]
    pub fn restarted(&mut self) -> Self {
        self.stored = None;
        let change = self.take_change().unwrap();
        Self::restore(Stored { plays: String::new(), record: change.record.unwrap(), log: change.entries }).unwrap()
    }

    pub fn is_timed(&self, member: MemberId) -> bool {
        self.game.timed_seat().is_some_and(|seat| self.seating.seat_of(member) == Some(seat))
    }
}
