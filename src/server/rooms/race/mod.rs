//! A room that plays Kakuro Race: its lobby, its games and its rematches.

#[cfg(test)]
mod tests;
mod waiting;

use serde::{Deserialize, Serialize};

use self::waiting::{Hurry, Wait};
use super::{
    room::Game,
    seating::{MemberId, Seat, Seating, secret},
};
use crate::{
    race::{Clock, Entry, Millis, Race, Seed, Setup, house},
    rooms::{
        Closure, Hello, Plays, Refusal,
        race::{Request, RoomView, SeatView, Unseated},
    },
};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Header {
    clock: Clock,
    setup: Option<Setup>,
    /// The seats that have asked for a rematch.
    #[serde(default)]
    rematch: Vec<usize>,
}

#[derive(Default)]
pub(super) struct RaceTable {
    header: Header,
    /// None in the lobby.
    race: Option<Race>,
    /// Counts the games since the room was loaded.
    games: u64,
    wait: Wait,
    hurry: Option<Hurry>,
    /// Until when an "I'm here" spares everyone the next question.
    answered_until: Millis,
    /// How long the clock has stood still for the caller who has the floor.
    stalled: Millis,
}

impl Game for RaceTable {
    const PLAYS: Plays = Plays::Race;
    const SEATS: usize = house::MAX_PLAYERS;

    type Header = Header;
    type Entry = Entry;
    type Request = Request;
    type State = RoomView;

    fn open(_: &Hello) -> Result<Self, Closure> {
        Ok(Self::default())
    }

    fn restore(header: Header, log: Vec<Entry>) -> Option<Self> {
        let race = match header.setup.clone() {
            Some(setup) => Some(Race::replay(setup, log)?),
            None => None,
        };
        Some(Self { header, race, ..Self::default() })
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn log(&self) -> (u64, &[Entry]) {
        (self.games, self.race.as_ref().map_or(&[], Race::log))
    }

    fn seats_newcomers(&self) -> bool {
        self.race.is_none()
    }

    /// The game stands still while no player is there, as after a restart, and for a caller whose connection stalls.
    fn advance(&mut self, seating: &mut Seating, since: Millis) {
        let silence = self.caller_silent_from(seating).map_or(0, |from| seating.now.saturating_sub(from.max(since)));
        let stall = silence.min(house::LONGEST_STALL - self.stalled);
        self.stalled += stall;
        if let Some(race) = self.race.as_mut().filter(|_| seating.is_attended()) {
            race.advance(race.now() + (seating.now - since - stall));
        }
        self.settle(seating);
        self.end_hurry_if_due(seating);
    }

    fn due(&mut self, seating: &Seating) -> Option<Millis> {
        let silent_from = self.caller_silent_from(seating);
        let race = self.race.as_mut().filter(|_| seating.is_attended());
        let game = race.and_then(|race| Some(race.due()? - race.now() + seating.now));
        let stall =
            |due| if silent_from.is_some_and(|from| from < due) { house::LONGEST_STALL - self.stalled } else { 0 };
        let waits = self.hurry.map(|hurry| hurry.ends).into_iter().chain([self.answered_until]);
        waits.filter(|&moment| moment > seating.now).chain(game.map(|due| due + stall(due))).min()
    }

    fn timed_seat(&self) -> Option<usize> {
        self.race.as_ref().filter(|race| race.setup().clock != Clock::Off)?.caller()
    }

    fn settle(&mut self, seating: &mut Seating) {
        let has_players = seating.is_attended();
        if self.race.is_none() {
            seating.seat_the_queue(|seating| seating.host().is_none());
        } else if has_players && seating.present().all(|number| self.header.rematch.contains(&number)) {
            seating.seat_the_queue(|_| true);
            self.start(seating);
        }
        if let Some(race) = self.race.as_mut().filter(|_| has_players) {
            let people = seating.seats.iter().enumerate().filter(|(_, seat)| seat.bot.is_none());
            // Those who are back come first, or the round could end as if nobody were searching.
            for (number, _) in people.clone().filter(|(_, seat)| seat.is_attended()) {
                race.set_away(number, false);
            }
            for (number, _) in people.filter(|(_, seat)| !seat.is_person_present(seating.now)) {
                race.set_away(number, true);
            }
        }
        if self.timed_seat().is_none() {
            self.stalled = 0;
        }
        self.update_wait(seating);
    }

    fn request(&mut self, seating: &mut Seating, member: MemberId, request: Request) -> Result<(), Refusal> {
        let Some(seat) = seating.seat_of(member) else { return self.request_from_watcher(seating, member, request) };
        // Any request that is granted shows that its sender is there.
        let was_idle = std::mem::take(&mut seating.seats[seat].is_idle);
        let answers_hurry = self.wait.awaited.contains(&seat);
        self.request_from_player(seating, seat, request).inspect_err(|_| seating.seats[seat].is_idle = was_idle)?;
        if answers_hurry {
            self.answer_hurry(seating.now);
        }
        Ok(())
    }

    fn state(&self, seating: &Seating, member: MemberId, _: Option<usize>) -> RoomView {
        let you = seating.seat_of(member);
        let queue = || seating.watchers.iter().filter(|watcher| watcher.name.is_some());
        let seat_view = |(number, seat): (usize, &Seat)| SeatView {
            name: seat.name.clone(),
            bot: seat.bot,
            connected: seat.bot.is_some() || seat.is_connected(),
            rematch: self.header.rematch.contains(&number),
            id: seat.id,
            idle: seat.is_idle,
        };
        RoomView {
            you,
            token: you.and_then(|seat| seating.seats[seat].token.clone()),
            host: seating.host(),
            seats: seating.seats.iter().enumerate().map(seat_view).collect(),
            watchers: seating.watchers.iter().filter(|watcher| !watcher.is_peeking).count(),
            clock: self.header.clock,
            now: self.race.as_ref().map_or(0, Race::now),
            game: self.race.as_ref().map(|race| race.view(you.as_slice())),
            queue: queue().filter_map(|watcher| watcher.name.clone()).collect(),
            place: queue().position(|watcher| watcher.members.contains(&member)),
            unseated: seating.watcher_of(member).and_then(|index| seating.watchers[index].unseated),
            paused: self.race.as_ref().is_some_and(|race| !race.is_over()) && !seating.is_attended(),
            awaited: self.wait.awaited.clone(),
            may_hurry: self.may_hurry(you, seating.now),
            hurry: self.hurry.map(|hurry| hurry.view(seating.now)),
        }
    }
}

impl RaceTable {
    /// When the person whose seconds are running will have been silent for too long.
    fn caller_silent_from(&self, seating: &Seating) -> Option<Millis> {
        seating.seats.get(self.timed_seat()?).filter(|seat| seat.bot.is_none()).map(Seat::silent_from)
    }

    fn request_from_player(&mut self, seating: &mut Seating, seat: usize, request: Request) -> Result<(), Refusal> {
        match (request, &mut self.race) {
            (Request::Here, _) => {}
            (Request::Hurry, _) => self.hurry(Some(seat), seating.now)?,
            (Request::Act { round, action }, Some(race)) if round == race.round() => race.act(seat, action)?,
            (Request::Rematch, Some(race)) if race.is_over() => {
                self.header.rematch.retain(|&other| other != seat);
                self.header.rematch.push(seat);
            }
            (Request::Leave, None) => seating.free(seat, None),
            (Request::Act { .. } | Request::Rematch | Request::Leave | Request::Sit(_), _) => {
                return Err(Refusal::NotNow);
            }
            _ if seating.host() != Some(seat) => return Err(Refusal::NotHost),
            (Request::Lobby, Some(race)) if race.is_over() => self.set_game(None),
            (Request::AddBot(_), None) if !seating.has_free_seat() => return Err(Refusal::NoRoom),
            (Request::AddBot(strength), None) => seating.seats.push(Seat::for_bot(strength)),
            (Request::Unseat(id), None) => {
                let other = seating.seats.iter().position(|seat| seat.id == id).ok_or(Refusal::NotNow)?;
                seating.free(other, Some(Unseated::Removed));
            }
            (Request::Clock(clock), None) => self.header.clock = clock,
            (Request::Start, None) => {
                seating.seats.retain(|seat| !seat.is_gone(seating.now));
                seating.seat_the_queue(|_| false);
                self.start(seating);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn request_from_watcher(
        &mut self,
        seating: &mut Seating,
        member: MemberId,
        request: Request,
    ) -> Result<(), Refusal> {
        let watcher = seating.watcher_of(member).ok_or(Refusal::NoSeat)?;
        match request {
            Request::Sit(name) => seating.enqueue(watcher, &name)?,
            Request::Leave if seating.watchers[watcher].name.is_some() => seating.watchers[watcher].name = None,
            Request::Hurry => self.hurry(None, seating.now)?,
            Request::Lobby if seating.host().is_none() && self.race.is_some() => self.set_game(None),
            _ => return Err(Refusal::NoSeat),
        }
        Ok(())
    }

    fn start(&mut self, seating: &Seating) {
        let seats = seating.seats.iter().map(|seat| seat.bot).collect();
        self.set_game(Some(Setup { seed: Seed::from_fn(secret), clock: self.header.clock, seats }));
    }

    fn set_game(&mut self, setup: Option<Setup>) {
        let (race, games) = (setup.clone().map(Race::new), self.games + 1);
        let header = Header { clock: self.header.clock, setup, rematch: Vec::new() };
        *self = Self { header, race, games, ..Self::default() };
    }
}
