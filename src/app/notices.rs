//! What can appear over any screen: warnings, a passing line, and the share dialog.

use maud::{Markup, html};

use super::{
    context::Context,
    save::Flaw,
    ui::{self, Icon},
};
use crate::basics::Message;

const TOAST_MS: u64 = 5000;

#[derive(Default)]
pub(super) struct Notices {
    pub storage_fails: bool,
    pub sharing: Option<Sharing>,
    storage_warning_read: bool,
    toast: Option<(Message, u64)>,
}

pub(super) struct Sharing {
    /// A line that goes with the link.
    pub text: String,
    pub link: String,
}

impl Notices {
    pub fn show_toast(&mut self, message: Message, now: u64) {
        self.toast = Some((message, now));
    }
}

/// Whether the act was one of ours.
pub(super) fn act(act: &str, cx: &mut Context) -> bool {
    match act {
        "close" if cx.notices.sharing.is_some() => cx.notices.sharing = None,
        "dismiss-storage" => cx.notices.storage_warning_read = true,
        "dismiss-aside" => {
            let count = cx.store.kept_aside().count();
            cx.change_settings(|settings| settings.aside_reported = count);
        }
        _ => return false,
    }
    true
}

pub(super) fn around(page: Markup, cx: &Context) -> Markup {
    let notices = &cx.notices;
    let toast = notices.toast.as_ref().filter(|(_, since)| cx.now.abs_diff(*since) < TOAST_MS);
    html! {
        @if notices.storage_fails && !notices.storage_warning_read {
            (warning("storage", say!(cx, "notice-storage"), cx))
        }
        @if cx.store.kept_aside().count() > cx.settings.aside_reported {
            (warning("aside", kept_aside(cx), cx))
        }
        (page)
        @if let Some((message, since)) = toast {
            p.toast id={ "toast-" (since) } aria-hidden="true" { (cx.language().say(message)) }
        }
        @if let Some(sharing) = &notices.sharing { (share_dialog(sharing, cx)) }
    }
}

pub(super) fn kept_aside(cx: &Context) -> String {
    let sentence = |(flaw, id): (Flaw, &'static str)| {
        let count = cx.store.kept_aside().filter(|&each| each == flaw).count();
        (count > 0).then(|| say!(cx, id, count = count))
    };
    let flaws = [(Flaw::Damaged, "notice-damaged"), (Flaw::Newer, "notice-newer")];
    flaws.into_iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

fn warning(name: &str, text: String, cx: &Context) -> Markup {
    html! {
        .warning id={ "warning-" (name) } role="alert" {
            (Icon::Warning) p { (text) }
            (ui::icon_button(Icon::Close, &format!("dismiss-{name}"), &say!(cx, "close")))
        }
    }
}

fn share_dialog(sharing: &Sharing, cx: &Context) -> Markup {
    let body = html! {
        p { (sharing.text) }
        (ui::qr_code(&sharing.link, cx))
        (ui::link_to_share(&sharing.text, &sharing.link, cx))
    };
    ui::dialog("share", &say!(cx, "share"), body, cx)
}
