//! The task of a room in use. It takes commands in order of arrival, which settles who was first, and it never waits
//! for a client.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use serde::Deserialize;
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::{Instant, sleep_until},
};

use super::{
    Rooms, limits, locked,
    race::RaceTable,
    room::{Game, Mark, Room},
    seating::MemberId,
    store::Stored,
    together::Together,
};
use crate::{
    race::Millis,
    rooms::{Closure, Code, Hello, Notice, Plays, json},
};

/// How many numbered requests a room remembers, so as not to grant one twice.
const REMEMBERED: usize = 100;

pub(super) enum Command {
    Join {
        hello: Hello,
        /// For an address that has tried too many codes: it must not learn whether the room exists.
        token_only: bool,
        reply: oneshot::Sender<Result<Membership, Closure>>,
    },
    Request(MemberId, Utf8Bytes),
    /// The member has answered a probe.
    Heard(MemberId),
    Part {
        member: MemberId,
        has_left: bool,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Incoming<Request> {
    Numbered { number: u64, request: Request },
    Plain(Request),
}

/// The room's state for one member.
#[derive(Clone, Default)]
pub(super) struct Update {
    pub text: Utf8Bytes,
    pub mark: Mark,
    /// Whether the connection is to be probed.
    pub is_timed: bool,
}

/// A connection's end of a room.
pub(super) struct Membership {
    pub id: MemberId,
    /// Only the latest is kept, so a slow client skips states and costs no memory.
    pub updates: watch::Receiver<Update>,
    /// The mark of the last update that the connection took. The next has all of the log that follows it.
    pub sent: Arc<Mutex<Option<Mark>>>,
    pub notices: mpsc::Receiver<Notice>,
}

struct Member {
    updates: watch::Sender<Update>,
    sent: Arc<Mutex<Option<Mark>>>,
    notices: mpsc::Sender<Notice>,
}

struct Task {
    rooms: Arc<Rooms>,
    code: Code,
    commands: mpsc::Receiver<Command>,
    members: HashMap<MemberId, Member>,
    last_id: MemberId,
    last_change: Instant,
    numbers: VecDeque<u64>,
}

pub(super) async fn run(rooms: Arc<Rooms>, code: Code, commands: mpsc::Receiver<Command>) {
    let (members, numbers) = Default::default();
    let mut task = Task { rooms, code, commands, members, last_id: 0, last_change: Instant::now(), numbers };
    let outcome = task.load().await;
    locked(&task.rooms.live).remove(&task.code);
    if let Err(closure) = outcome {
        task.members.keys().for_each(|&member| task.tell(member, Notice::Closed(closure)));
    }
}

impl Task {
    /// A room that is not stored plays whatever the first greeting says.
    async fn load(&mut self) -> Result<(), Closure> {
        let stored = self.rooms.store.load(&self.code).await?;
        let first = self.commands.recv().await;
        let plays = match (&stored, &first) {
            (Some(stored), _) => Plays::ALL.into_iter().find(|plays| plays.name() == stored.plays),
            (None, Some(Command::Join { hello, .. })) => Some(hello.plays),
            (None, _) => None,
        };
        match plays.unwrap_or_default() {
            Plays::Race => self.serve::<RaceTable>(stored, first).await,
            Plays::Together => self.serve::<Together>(stored, first).await,
        }
    }

    /// Runs until a while after the last member has gone. Someone who was just joining then starts a new task.
    async fn serve<G: Game>(&mut self, stored: Option<Stored>, mut command: Option<Command>) -> Result<(), Closure> {
        let mut room = stored.and_then(|stored| {
            Room::<G>::restore(stored).or_else(|| {
                tracing::error!("a stored room is damaged; it is left as it is until it expires");
                None
            })
        });
        let (start, mut stopping) = (Instant::now(), self.rooms.stopping.clone());
        loop {
            self.step(&mut room, start.elapsed().as_millis() as Millis, command).await?;
            let end = match &room {
                _ if !self.members.is_empty() => self.last_change + limits::idle_room(G::PLAYS),
                Some(_) if self.last_id > 0 => Instant::now() + limits::LINGER,
                _ => return Ok(()),
            };
            let due = room.as_mut().and_then(Room::due).map(|due| start + Duration::from_millis(due));
            command = tokio::select! {
                command = self.commands.recv() => command,
                () = sleep_until(due.unwrap_or(end)) => due.map(|_| None).ok_or(Closure::NoSuchRoom)?,
                _ = stopping.wait_for(|stopping| *stopping) => return Err(Closure::Unavailable),
            };
        }
    }

    async fn step<G: Game>(
        &mut self,
        room: &mut Option<Room<G>>,
        now: Millis,
        command: Option<Command>,
    ) -> Result<(), Closure> {
        if let Some(room) = room {
            let was_due = room.due().is_some_and(|due| due <= now);
            room.advance(now);
            if was_due {
                self.publish(room).await?;
            }
        }
        match (command, room) {
            (Some(Command::Join { hello, token_only, reply }), room) => {
                let joined = self.join(room, now, &hello, token_only);
                let stored = match room.as_mut().filter(|_| joined.is_ok()) {
                    Some(room) => self.publish(room).await,
                    None => Ok(()),
                };
                if let (Err(Ok(unwanted)), Some(room)) = (reply.send(stored.and(joined)), room) {
                    self.part(room, unwanted.id, false).await?;
                }
                stored
            }
            (Some(Command::Request(member, text)), Some(room)) => self.request(room, member, &text).await,
            (Some(Command::Heard(member)), Some(room)) => {
                // After a stall, everyone's clocks have run ahead of the room's.
                if room.seating.hear(member) { self.publish(room).await } else { Ok(()) }
            }
            (Some(Command::Part { member, has_left }), Some(room)) => self.part(room, member, has_left).await,
            _ => Ok(()),
        }
    }

    /// A refusal goes to its sender alone, so that one client cannot flood the others.
    async fn request<G: Game>(&mut self, room: &mut Room<G>, member: MemberId, text: &str) -> Result<(), Closure> {
        let (number, request) = match serde_json::from_str(text) {
            Ok(Incoming::Numbered { number, request }) => (Some(number), request),
            Ok(Incoming::Plain(request)) => (None, request),
            Err(_) => {
                self.tell(member, Notice::Closed(Closure::BadMessage));
                return Ok(());
            }
        };
        if number.is_none_or(|number| !self.numbers.contains(&number)) {
            match room.request(member, request) {
                Ok(()) => {
                    self.numbers.extend(number);
                    self.numbers.drain(..self.numbers.len().saturating_sub(REMEMBERED));
                    self.publish(room).await?;
                }
                Err(refusal) => self.tell(member, Notice::Refused(refusal)),
            }
        }
        number.into_iter().for_each(|number| self.tell(member, Notice::Done(number)));
        Ok(())
    }

    fn join<G: Game>(
        &mut self,
        slot: &mut Option<Room<G>>,
        now: Millis,
        hello: &Hello,
        token_only: bool,
    ) -> Result<Membership, Closure> {
        let returning = slot.as_ref().is_some_and(|room| room.seating.has_seat_for(hello));
        let id = self.last_id + 1;
        let replaced = match slot {
            _ if token_only && !returning => return Err(Closure::TooManyAttempts),
            Some(_) if hello.open && !returning => return Err(Closure::CodeTaken),
            Some(_) if hello.plays != G::PLAYS => return Err(Closure::OtherGame),
            Some(room) => room.join(id, hello)?,
            None if hello.open => {
                let mut room = Room::new(G::open(hello)?);
                room.advance(now);
                room.join(id, hello)?;
                *slot = Some(room);
                None
            }
            None => return Err(Closure::NoSuchRoom),
        };
        if let Some(replaced) = replaced {
            self.tell(replaced, Notice::Closed(Closure::Replaced));
            self.members.remove(&replaced);
        }
        let (updates, notices, sent) = (watch::channel(Update::default()), mpsc::channel(64), Arc::default());
        self.members.insert(id, Member { updates: updates.0, sent: Arc::clone(&sent), notices: notices.0 });
        self.last_id = id;
        Ok(Membership { id, updates: updates.1, sent, notices: notices.1 })
    }

    async fn part<G: Game>(&mut self, room: &mut Room<G>, member: MemberId, has_left: bool) -> Result<(), Closure> {
        self.members.remove(&member);
        room.part(member, has_left);
        self.publish(room).await
    }

    fn tell(&self, member: MemberId, notice: Notice) {
        if let Some(member) = self.members.get(&member) {
            member.notices.try_send(notice).ok();
        }
    }

    /// Stores first, so that nobody hears of anything that a crash could take back.
    async fn publish<G: Game>(&mut self, room: &mut Room<G>) -> Result<(), Closure> {
        if let Some(change) = room.take_change() {
            self.rooms.store.save(&self.code, change).await?;
            self.last_change = Instant::now();
        }
        for (&id, member) in &self.members {
            let sent = *locked(&member.sent);
            let text = json(&Notice::State(room.state(id, sent))).into();
            member.updates.send_replace(Update { text, mark: room.mark(), is_timed: room.is_timed(id) });
        }
        Ok(())
    }
}
