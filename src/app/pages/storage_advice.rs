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
        Durability::Evictable => ("keeping-evictable", 3),
        Durability::Expiring => ("keeping-expiring", 1),
    };
    let wins = cx.store.names_under("score/").filter(|route| !route.ends_with("/lesson")).count();
    html! {
        @if wins >= fewest_wins && !cx.settings.storage_advised {
            .card.advice #advice {
                (ui::link_row(Icon::Download, "settings/backup", &say!(cx, "keeping-title"), &say!(cx, why)))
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
            Durability::Evictable => p #keeping { (say!(cx, "keeping-evictable")) " " (say!(cx, "keeping-install")) },
            Durability::Expiring => {
                p #keeping { (say!(cx, "keeping-expiring")) }
                ol #keeping-steps { @for step in ["keeping-save", "keeping-add", "keeping-merge"] { li { (say!(cx, step)) } } }
            }
        }
    }
}
