//! Advice for a player whose browser does not promise to keep the saves.

use maud::{Markup, html};

use crate::app::{
    context::Context,
    notices,
    protocol::Durability,
    ui::{self, Icon},
};

/// A card that shows once there is something to lose, until the player dismisses or follows it.
pub(super) fn advice(cx: &Context) -> Markup {
    // Safari's deletion is sure to come; eviction is rare, and not worth troubling a newcomer with.
    let (why, fewest_wins) = match cx.durability {
        Durability::Kept => return html! {},
        Durability::Evictable => ("durability-evictable", 3),
        Durability::Expiring => ("durability-expiring", 1),
        Durability::Framed => ("durability-framed", 1),
    };
    let wins = cx.store.names_under("score/").filter(|route| !route.ends_with("/lesson")).count();
    html! {
        @if wins >= fewest_wins && !cx.settings.storage_advised {
            .card.advice #advice {
                (ui::link_row(Icon::Download, "settings/backup", &say!(cx, "durability-title"), &say!(cx, why)))
                (ui::icon_button(Icon::Close, notices::Command::DismissAdvice, &say!(cx, "close")))
            }
        }
    }
}

/// What to do about it, beside the backup's buttons.
pub(super) fn steps(cx: &Context) -> Markup {
    html! {
        @match cx.durability {
            Durability::Kept => {}
            Durability::Evictable => p #durability { (say!(cx, "durability-evictable")) (say!(cx, "sentence-gap")) (say!(cx, "durability-install")) },
            Durability::Framed => {
                p #durability { (say!(cx, "durability-framed")) }
                ol #durability-steps {
                    li { (say!(cx, "durability-save")) }
                    li { a href=(cx.link("settings/backup")) target="_blank" { (say!(cx, "durability-own-tab")) } }
                    li { (say!(cx, "durability-merge-there")) }
                }
            }
            Durability::Expiring => {
                p #durability { (say!(cx, "durability-expiring")) }
                ol #durability-steps { @for step in ["durability-save", "durability-add", "durability-merge"] { li { (say!(cx, step)) } } }
            }
        }
    }
}
