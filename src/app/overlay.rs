//! What appears over any screen: warnings, a passing line, and the dialogs that hand over a link or a file.

use maud::{Markup, html};

use super::{
    context::Context,
    notices::{Command, Sharing},
    protocol::{Event, Handed},
    save::Flaw,
    ui::{self, Icon},
};
use crate::basics::message;

const TOAST_MS: u64 = 5000;

/// Sees every event first. True if it is no business of the screen's.
pub(super) fn take(event: &Event, cx: &mut Context) -> bool {
    match event {
        Event::Act(_) | Event::Key(_) | Event::Input(..) | Event::Route(_) => cx.notices.toast = None,
        Event::StorageWorks(works) => cx.notices.storage_fails = !works,
        Event::Handed(handed) => cx.notices.file_waits = *handed == Handed::Waiting,
        _ => {}
    }
    match event.command() {
        Some(Command::Close) if cx.notices.sharing.is_some() || cx.notices.file_waits => cx.notices.close_dialogs(),
        Some(Command::Close) | None => return false,
        Some(Command::DismissStorage) => cx.notices.storage_warning_read = true,
        Some(Command::DismissAside) => {
            let count = cx.store.kept_aside().count();
            cx.change_settings(|settings| settings.aside_reported = count);
        }
        Some(Command::DismissAdvice) => cx.change_settings(|settings| settings.storage_advised = true),
        Some(Command::FileLarge) => cx.toast(message!("notice-file-large")),
        Some(Command::FileUnreadable) => cx.toast(message!("notice-file-unreadable")),
    }
    true
}

pub(super) fn around(page: Markup, cx: &Context) -> Markup {
    let notices = &cx.notices;
    let toast = notices.toast.as_ref().filter(|(_, since)| cx.now.abs_diff(*since) < TOAST_MS);
    html! {
        @if notices.storage_fails && !notices.storage_warning_read {
            (warning("storage", Command::DismissStorage, say!(cx, "notice-storage"), cx))
        }
        @if cx.store.kept_aside().count() > cx.settings.aside_reported {
            (warning("aside", Command::DismissAside, kept_aside(cx), cx))
        }
        (page)
        @if let Some((message, since)) = toast {
            p.toast id={ "toast-" (since) } aria-hidden="true" { (cx.language().say(message)) }
        }
        @if notices.file_waits { (file_dialog(cx)) }
    }
}

pub(super) fn kept_aside(cx: &Context) -> String {
    let sentence = |(flaw, id): (Flaw, &'static str)| {
        let count = cx.store.kept_aside().filter(|&each| each == flaw).count();
        (count > 0).then(|| say!(cx, id, count = count))
    };
    let flaws = [(Flaw::Damaged, "notice-damaged"), (Flaw::Newer, "notice-newer")];
    cx.language().join(flaws.into_iter().filter_map(sentence))
}

fn warning(name: &str, dismiss: Command, text: String, cx: &Context) -> Markup {
    html! {
        .warning id={ "warning-" (name) } role="alert" {
            (Icon::Warning) p { (text) }
            (ui::icon_button(Icon::Close, dismiss, &say!(cx, "close")))
        }
    }
}

pub(super) fn share_dialog(sharing: &Sharing, cx: &Context) -> Markup {
    let body = html! {
        p { (sharing.text) }
        (ui::qr_code(&sharing.link, cx))
        (ui::reach_warning(cx))
        (ui::link_to_share(&sharing.text, &sharing.link, cx))
    };
    ui::dialog("share", &say!(cx, "share"), body, cx)
}

/// The shell works the button itself, since a share sheet opens only during a tap.
fn file_dialog(cx: &Context) -> Markup {
    let body = html! {
        button.button.primary.wide #hand-over type="button" data-hand-over { (Icon::Share) (say!(cx, "file-save")) }
    };
    ui::dialog("file", &say!(cx, "file-ready"), body, cx)
}
