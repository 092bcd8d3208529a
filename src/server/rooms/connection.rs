//! One WebSocket: it greets, passes requests to the room, and passes the room's state back.

use std::{convert::Infallible, sync::Arc, time::Instant};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use tokio::{
    sync::{mpsc, oneshot},
    time::{self, MissedTickBehavior, timeout},
};

use super::{
    Rooms,
    limits::{self, Allowance, Visitor},
    locked,
    task::{Command, Membership},
};
use crate::rooms::{Closure, Code, Hello, Notice, VERSION, json};

/// The close code of a client that is about to connect again.
const COMING_BACK: u16 = 4000;

/// Why a connection ends.
enum Ending {
    /// The client is told this.
    Closed(Closure),
    /// The client has closed it, and does not mean to come back.
    Left,
    Lost,
}

impl From<Closure> for Ending {
    fn from(closure: Closure) -> Self {
        Self::Closed(closure)
    }
}

pub(super) async fn serve(rooms: Arc<Rooms>, code: Code, visitor: Visitor, mut socket: WebSocket) {
    let ending = match enter(&rooms, &code, &visitor, &mut socket).await {
        Ok((inbox, mut membership)) => {
            let Err(ending) = relay(&inbox, &mut membership, &mut socket).await;
            inbox.send(Command::Part { member: membership.id, has_left: matches!(ending, Ending::Left) }).await.ok();
            ending
        }
        Err(ending) => ending,
    };
    if let Ending::Closed(closure) = ending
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
    let first = timeout(limits::PATIENCE, socket.recv()).await.map_err(|_| Ending::Lost)?;
    let hello: Hello = read(first)?.and_then(|text| serde_json::from_str(&text).ok()).ok_or(Closure::BadMessage)?;
    if hello.version != VERSION {
        return Err(Closure::Version.into());
    }
    if hello.open && !visitor.may_open_a_room() {
        return Err(Closure::TooManyRooms.into());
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
    Err(Closure::Unavailable.into())
}

async fn relay(
    inbox: &mpsc::Sender<Command>,
    member: &mut Membership,
    socket: &mut WebSocket,
) -> Result<Infallible, Ending> {
    let mut heard = Instant::now();
    let mut allowance = Allowance::new(heard);
    let [mut beat, mut probe] = [limits::BEAT, limits::PROBE].map(|period| {
        let mut ticks = time::interval_at(time::Instant::now() + period, period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        ticks
    });
    let mut is_timed = false;
    loop {
        tokio::select! {
            // A refusal follows the state that explains it.
            biased;
            Ok(()) = member.updates.changed() => {
                let update = member.updates.borrow_and_update().clone();
                (*locked(&member.sent), is_timed) = (Some(update.mark), update.is_timed);
                send(socket, Message::Text(update.text)).await?;
            }
            notice = member.notices.recv() => match notice.ok_or(Closure::Unavailable)? {
                Notice::Closed(closure) => return Err(closure.into()),
                notice => tell(socket, &notice).await?,
            },
            message = socket.recv() => {
                heard = Instant::now();
                if !allowance.take(limits::MESSAGES, heard) {
                    return Err(Closure::TooFast.into());
                }
                match read(message)? {
                    Some(request) => _ = inbox.send(Command::Request(member.id, request)).await,
                    None if is_timed => _ = inbox.send(Command::Heard(member.id)).await,
                    None => {}
                }
            }
            _ = probe.tick(), if is_timed => send(socket, Message::Ping(Default::default())).await?,
            _ = beat.tick() => {
                if heard.elapsed() > limits::SILENCE {
                    return Err(Ending::Lost);
                }
                send(socket, Message::Ping(Default::default())).await?;
                tell(socket, &Notice::Beat).await?;
            }
        }
    }
}

/// None for a ping or a pong.
fn read(message: Option<Result<Message, axum::Error>>) -> Result<Option<Utf8Bytes>, Ending> {
    match message {
        Some(Ok(Message::Text(text))) => Ok(Some(text)),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_)) | Err(_)) => Err(Closure::BadMessage.into()),
        Some(Ok(Message::Close(frame))) if frame.as_ref().is_none_or(|frame| frame.code != COMING_BACK) => {
            Err(Ending::Left)
        }
        Some(Ok(Message::Close(_))) | None => Err(Ending::Lost),
    }
}

async fn tell(socket: &mut WebSocket, notice: &Notice) -> Result<(), Ending> {
    send(socket, Message::Text(json(notice).into())).await
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Ending> {
    timeout(limits::PATIENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or(Ending::Lost)
}
