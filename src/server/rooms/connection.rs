//! One WebSocket: it greets, passes requests to the room, and passes the room's state back.

use std::{convert::Infallible, sync::Arc, time::Instant};

use axum::extract::ws::{Message, WebSocket};
use serde::de::DeserializeOwned;
use tokio::{
    sync::{mpsc, oneshot},
    time::{self, MissedTickBehavior, timeout},
};

use super::{
    Rooms,
    limits::{self, Allowance, Visitor},
    room::json,
    task::{Command, Membership},
};
use crate::race::protocol::{Closure, Code, Hello, Notice, VERSION};

/// Why a connection ends: for a reason that the client is told, or because it can no longer be told anything.
type Ending = Option<Closure>;

pub(super) async fn serve(rooms: Arc<Rooms>, code: Code, visitor: Visitor, mut socket: WebSocket) {
    let ending = match enter(&rooms, &code, &visitor, &mut socket).await {
        Ok((inbox, mut membership)) => {
            let Err(ending) = relay(&inbox, &mut membership, &mut socket).await;
            inbox.send(Command::Part(membership.id)).await.ok();
            ending
        }
        Err(ending) => ending,
    };
    if let Some(closure) = ending
        && tell(&mut socket, &Notice::Closed(closure)).await.is_ok()
        && send(&mut socket, Message::Close(None)).await.is_ok()
    {
        // Closing with input unread would reset the connection, and the reason might be lost.
        let unread = async { while let Some(Ok(_)) = socket.recv().await {} };
        timeout(limits::PATIENCE / 10, unread).await.ok();
    }
}

async fn enter(
    rooms: &Arc<Rooms>,
    code: &Code,
    visitor: &Visitor,
    socket: &mut WebSocket,
) -> Result<(mpsc::Sender<Command>, Membership), Ending> {
    let first = timeout(limits::PATIENCE, socket.recv()).await.map_err(|_| None)?;
    let hello: Hello = read(first)?.ok_or(Closure::BadMessage)?;
    if hello.version != VERSION {
        return Err(Some(Closure::Version));
    }
    if hello.open && !visitor.may_open_a_room() {
        return Err(Some(Closure::TooManyRooms));
    }
    let token_only = !visitor.may_try_a_code();
    // A task that was just ending drops the request, and the next try starts another.
    for _ in 0..3 {
        let (inbox, (reply, answer)) = (rooms.inbox(code), oneshot::channel());
        inbox.send(Command::Join { hello: hello.clone(), token_only, reply }).await.ok();
        if let Ok(answer) = answer.await {
            if let Err(Closure::NoSuchRoom | Closure::CodeTaken) = answer {
                visitor.tried_a_wrong_code();
            }
            return Ok((inbox, answer?));
        }
    }
    Err(Some(Closure::Unavailable))
}

async fn relay(
    inbox: &mpsc::Sender<Command>,
    member: &mut Membership,
    socket: &mut WebSocket,
) -> Result<Infallible, Ending> {
    let mut heard = Instant::now();
    let mut allowance = Allowance::new(heard);
    let mut beat = time::interval_at(time::Instant::now() + limits::BEAT, limits::BEAT);
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            // A refusal follows the state that explains it.
            biased;
            Ok(()) = member.state.changed() => {
                let state = member.state.borrow_and_update().clone();
                send(socket, Message::Text(state)).await?;
            }
            notice = member.notices.recv() => match notice.ok_or(Closure::Unavailable)? {
                Notice::Closed(closure) => return Err(Some(closure)),
                notice => tell(socket, &notice).await?,
            },
            message = socket.recv() => {
                heard = Instant::now();
                if !allowance.take(limits::MESSAGES, heard) {
                    return Err(Some(Closure::TooFast));
                }
                if let Some(request) = read(message)? {
                    inbox.send(Command::Request(member.id, request)).await.ok();
                }
            }
            _ = beat.tick() => {
                if heard.elapsed() > limits::SILENCE {
                    return Err(None);
                }
                send(socket, Message::Ping(Default::default())).await?;
                tell(socket, &Notice::Beat).await?;
            }
        }
    }
}

/// None for a ping or a pong.
fn read<T: DeserializeOwned>(message: Option<Result<Message, axum::Error>>) -> Result<Option<T>, Ending> {
    match message {
        Some(Ok(Message::Text(text))) => serde_json::from_str(&text).map(Some).map_err(|_| Some(Closure::BadMessage)),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_)) | Err(_)) => Err(Some(Closure::BadMessage)),
        Some(Ok(Message::Close(_))) | None => Err(None),
    }
}

async fn tell(socket: &mut WebSocket, notice: &Notice) -> Result<(), Ending> {
    send(socket, Message::Text(json(notice).into())).await
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Ending> {
    timeout(limits::PATIENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
}
