//! The task of a room in use. It takes commands in order of arrival, which settles who called first, and it never
//! waits for a client.

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::{Instant, sleep_until},
};

use super::{
    Rooms, limits, locked,
    room::{MemberId, Room, json},
};
use crate::race::{
    Millis,
    protocol::{Closure, Code, Hello, Notice, Request},
};

pub(super) enum Command {
    Join {
        hello: Hello,
        /// For an address that has tried too many codes: it must not learn whether the room exists.
        token_only: bool,
        reply: oneshot::Sender<Result<Membership, Closure>>,
    },
    Request(MemberId, Request),
    Part(MemberId),
}

/// A connection's end of a room.
pub(super) struct Membership {
    pub id: MemberId,
    /// Only the latest is kept, so a slow client skips states and costs no memory.
    pub state: watch::Receiver<Utf8Bytes>,
    pub notices: mpsc::Receiver<Notice>,
}

struct Member {
    state: watch::Sender<Utf8Bytes>,
    notices: mpsc::Sender<Notice>,
}

struct Task {
    rooms: Arc<Rooms>,
    code: Code,
    members: HashMap<MemberId, Member>,
    last_id: MemberId,
    last_change: Instant,
}

pub(super) async fn run(rooms: Arc<Rooms>, code: Code, mut commands: mpsc::Receiver<Command>) {
    let mut task = Task { rooms, code, members: HashMap::new(), last_id: 0, last_change: Instant::now() };
    let outcome = task.serve(&mut commands).await;
    locked(&task.rooms.live).remove(&task.code);
    if let Err(closure) = outcome {
        task.members.values().for_each(|member| _ = member.notices.try_send(Notice::Closed(closure)));
    }
}

impl Task {
    /// Runs until the last member has gone. Someone who was just joining finds the inbox closed, and starts a new task.
    async fn serve(&mut self, commands: &mut mpsc::Receiver<Command>) -> Result<(), Closure> {
        let stored = self.rooms.store.load(&self.code).await?;
        let mut room = stored.and_then(|stored| {
            Room::restore(stored).or_else(|| {
                tracing::error!("a stored room is damaged; it is left as it is until it expires");
                None
            })
        });
        let (start, mut stopping) = (Instant::now(), self.rooms.stopping.clone());
        loop {
            let expiry = self.last_change + limits::IDLE_ROOM;
            let due = room.as_mut().and_then(Room::due).map(|due| start + Duration::from_millis(due));
            let command = tokio::select! {
                command = commands.recv() => command,
                () = sleep_until(due.unwrap_or(expiry)) => due.map(|_| None).ok_or(Closure::NoSuchRoom)?,
                _ = stopping.wait_for(|stopping| *stopping) => return Err(Closure::Unavailable),
            };
            self.step(&mut room, start.elapsed().as_millis() as Millis, command).await?;
            if self.members.is_empty() && commands.is_empty() {
                return Ok(());
            }
        }
    }

    /// A refusal goes to its sender alone, so that one client cannot flood the others.
    async fn step(&mut self, room: &mut Option<Room>, now: Millis, command: Option<Command>) -> Result<(), Closure> {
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
                    self.part(room, unwanted.id);
                }
                stored
            }
            (Some(Command::Request(id, request)), Some(room)) => {
                let Err(refusal) = room.request(id, request) else { return self.publish(room).await };
                if let Some(member) = self.members.get(&id) {
                    member.notices.try_send(Notice::Refused(refusal)).ok();
                }
                Ok(())
            }
            (Some(Command::Part(id)), Some(room)) => {
                self.part(room, id);
                self.publish(room).await
            }
            _ => Ok(()),
        }
    }

    fn join(
        &mut self,
        slot: &mut Option<Room>,
        now: Millis,
        hello: &Hello,
        token_only: bool,
    ) -> Result<Membership, Closure> {
        let returning = slot.as_ref().is_some_and(|room| room.has_seat_for(hello));
        self.last_id += 1;
        let replaced = match slot {
            _ if token_only && !returning => return Err(Closure::TooManyAttempts),
            Some(_) if hello.open && !returning => return Err(Closure::CodeTaken),
            Some(room) => room.join(self.last_id, hello)?,
            None if hello.open => {
                let mut room = Room::default();
                room.advance(now);
                room.join(self.last_id, hello)?;
                *slot = Some(room);
                None
            }
            None => return Err(Closure::NoSuchRoom),
        };
        if let Some(member) = replaced.and_then(|id| self.members.remove(&id)) {
            member.notices.try_send(Notice::Closed(Closure::Replaced)).ok();
        }
        let (state, notices) = (watch::channel(Utf8Bytes::default()), mpsc::channel(8));
        self.members.insert(self.last_id, Member { state: state.0, notices: notices.0 });
        Ok(Membership { id: self.last_id, state: state.1, notices: notices.1 })
    }

    fn part(&mut self, room: &mut Room, id: MemberId) {
        self.members.remove(&id);
        room.part(id);
    }

    /// Stores first, so that nobody hears of anything that a crash could take back.
    async fn publish(&mut self, room: &mut Room) -> Result<(), Closure> {
        if let Some(change) = room.take_change() {
            self.rooms.store.save(&self.code, change).await?;
            self.last_change = Instant::now();
        }
        for (&id, member) in &self.members {
            member.state.send_replace(json(&Notice::State(Box::new(room.view(id)))).into());
        }
        Ok(())
    }
}
