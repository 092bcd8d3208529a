//! Handing a link or a file to someone.

use std::fmt::Write;

use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};

use super::Icon;
use crate::{
    app::{context::Context, protocol::Handed},
    basics::{Message, Reach, message},
};

/// Beyond this a code is too dense to scan from a phone's screen.
const LONGEST_SCANNABLE: usize = 500;

pub(in crate::app) fn qr_code(link: &str, cx: &Context) -> Markup {
    let code = (link.len() <= LONGEST_SCANNABLE).then(|| QrCode::with_error_correction_level(link, EcLevel::L));
    let Some(Ok(code)) = code else { return html! {} };
    let side = code.width();
    let mut path = String::new();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark) {
        let _ = write!(path, "M{} {}h1v1h-1z", index % side, index / side);
    }
    html! {
        svg.qr role="img" aria-label=(say!(cx, "share-qr")) viewBox={ "-4 -4 " (side + 8) " " (side + 8) } { path d=(path) {} }
    }
}

/// Says so if nobody else could follow our links.
pub(in crate::app) fn reach_warning(cx: &Context) -> Markup {
    html! { @if Reach::of(&cx.address) == Reach::ThisDevice { p.aside #private { (say!(cx, "share-private")) } } }
}

/// The shell works these buttons itself, since browsers allow copying and sharing only during the tap.
pub(in crate::app) fn link_to_share(text: &str, link: &str, cx: &Context) -> Markup {
    html! {
        input.field #link readonly value=(link) aria-label=(say!(cx, "share-link"));
        .buttons {
            button.button.primary type="button" data-copy="link" data-copied=(say!(cx, "share-copied")) {
                (Icon::Copy) span { (say!(cx, "share-copy")) }
            }
            button.button type="button" data-share=(text) data-link=(link) { (Icon::Share) (say!(cx, "share-send")) }
        }
    }
}

/// What is known of a file that was handed to the player.
pub(in crate::app) fn handed(handed: Handed) -> Option<Message> {
    match handed {
        Handed::Downloaded => Some(message!("file-downloaded")),
        Handed::Shared => Some(message!("file-shared")),
        Handed::Cancelled => Some(message!("file-cancelled")),
        Handed::Failed => Some(message!("file-failed")),
        Handed::Waiting => None,
    }
}
