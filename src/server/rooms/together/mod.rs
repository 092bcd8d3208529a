//! A room that solves boards together. It puts the moves in order, and passes on what people show each other.

#[cfg(test)]
pub(super) mod tests;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{
    limits,
    room::Game,
    seating::{MemberId, Seat, Seating},
};
use crate::rooms::{
    Closure, Hello, Plays, Refusal,
    together::{Person, Presence, Request, SharedBoard, SharedMove, State},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    /// Counts the room's boards from 0.
    board: u64,
    puzzle: String,
}

pub(super) struct Together {
    header: Header,
    board: SharedBoard,
    /// How many more edits the board takes.
    edits_left: usize,
    /// By seat.
    presences: HashMap<usize, Presence>,
}

impl Together {
    fn new(header: Header) -> Option<Self> {
        let board = SharedBoard::from_code(&header.puzzle)?;
        let edits_left = limits::EDITS + limits::EDITS_PER_CELL * board.puzzle.size().area();
        Some(Self { header, board, edits_left, presences: HashMap::new() })
    }

    fn play(&mut self, seat: usize, shared: SharedMove) {
        self.edits_left = self.edits_left.saturating_sub(shared.edits.len().max(1));
        self.board.play(seat, shared);
    }
}

impl Game for Together {
    const PLAYS: Plays = Plays::Together;
    const SEATS: usize = limits::SOLVERS;

    type Header = Header;
    type Entry = (usize, SharedMove);
    type Request = Request;
    type State = State;

    fn open(hello: &Hello) -> Result<Self, Closure> {
        hello.puzzle.clone().and_then(|puzzle| Self::new(Header { board: 0, puzzle })).ok_or(Closure::BadMessage)
    }

    fn restore(header: Header, log: Vec<Self::Entry>) -> Option<Self> {
        let mut together = Self::new(header)?;
        log.into_iter().for_each(|(seat, shared)| together.play(seat, shared));
        Some(together)
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn log(&self) -> (u64, &[Self::Entry]) {
        (self.header.board, self.board.log())
    }

    fn seats_newcomers(&self) -> bool {
        true
    }

    /// No seat is ever given up, since the log knows people by their seats.
    fn settle(&mut self, seating: &mut Seating) {
        seating.seat_the_queue(|_| false);
        self.presences.retain(|&seat, _| seating.seats[seat].is_connected());
    }

    fn request(&mut self, seating: &mut Seating, member: MemberId, request: Request) -> Result<(), Refusal> {
        let seat = seating.seat_of(member).ok_or(Refusal::NoSeat)?;
        match request {
            Request::Presence(presence) => _ = self.presences.insert(seat, presence),
            Request::Moves { board, .. } if board != self.header.board => return Err(Refusal::NotNow),
            Request::Moves { .. } if self.edits_left == 0 => return Err(Refusal::NoRoom),
            Request::Moves { moves, .. } => {
                for shared in moves {
                    if !self.board.has(seat, shared.id) && !self.board.is_solved() {
                        self.play(seat, shared);
                    }
                }
            }
            Request::Next { after, .. } if after != self.header.board || !self.board.is_solved() => {
                return Err(Refusal::NotNow);
            }
            Request::Next { after, puzzle } => {
                *self = Self::new(Header { board: after + 1, puzzle }).ok_or(Refusal::NoEffect)?;
            }
        }
        Ok(())
    }

    fn state(&self, seating: &Seating, member: MemberId, known: Option<usize>) -> State {
        let person = |(number, seat): (usize, &Seat)| {
            let presence = self.presences.get(&number).copied().unwrap_or_default();
            Person { name: seat.name.clone(), away: presence.hidden || seat.is_gone(seating.now), presence }
        };
        let people = seating.seats.iter().enumerate().map(person).collect();
        let Some(you) = seating.seat_of(member) else { return State { people, ..State::default() } };
        let from = known.unwrap_or(0);
        State {
            you: Some(you),
            token: seating.seats[you].token.clone(),
            people,
            board: self.header.board,
            puzzle: known.is_none().then(|| self.header.puzzle.clone()),
            from,
            moves: self.board.log()[from..].to_vec(),
        }
    }
}
