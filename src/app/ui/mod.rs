//! The parts that screens are built from. `web/style/` gives them their look.

mod coach;
mod form;
mod icons;
mod names;
mod share;
mod tabs;
mod transport;

pub(super) use coach::{progress_link, review_button};
pub(super) use form::{choice, pick, select, stepper, switch};
pub(super) use icons::{Icon, emblem, logo};
use maud::{Markup, html};
pub(super) use names::{
    board_facts, date_name, duration, facts, full_name, game_name, kind_name, slot_name, technique_name,
};
pub(super) use share::{handed, link_to_share, qr_code, reach_warning};
pub(super) use tabs::tabbed;
pub(super) use transport::{Seek, Transport};

use super::{command::Command, context::Context, notices, screen::Page};

/// The bar at the top. Back goes to the screen before, or to `parent` if the app was opened here.
pub(super) fn bar(title: &str, subtitle: &str, parent: &str, extras: Markup, cx: &Context) -> Markup {
    html! {
        header.bar {
            a.icon-button #back href={ "#/" (parent) } data-back data-meaning="back" aria-label=(say!(cx, "back")) { (Icon::Back) }
            .bar-title {
                h1 tabindex="-1" { (title) }
                @if !subtitle.is_empty() { p { (subtitle) } }
            }
            (extras)
        }
    }
}

/// A page that scrolls. `accent` is a game's name, or empty.
pub(super) fn page(title: String, parent: &str, accent: &str, content: Markup, cx: &Context) -> Page {
    let body = html! {
        .screen #screen data-accent=(accent) {
            (bar(&title, "", parent, html! {}, cx))
            main.page { (content) }
        }
    };
    Page::new(title, body)
}

pub(super) fn icon_button(icon: Icon, command: impl Command, label: &str) -> Markup {
    html! { button.icon-button type="button" data-act=(command) aria-label=(label) title=(label) { (icon) } }
}

/// A button of a tool row. One that is not `enabled` can still hold the focus.
pub(super) fn tool(icon: Icon, command: impl Command, label: &str, enabled: bool, pressed: Option<bool>) -> Markup {
    html! {
        button.tool type="button" id={ "tool-" (command.verb()) } data-act=(command) data-meaning=(command.verb())
            aria-disabled=[(!enabled).then_some(true)] aria-pressed=[pressed] {
            (icon) span { (label) }
        }
    }
}

/// Goes last in a board's viewport. The shell shows the parts that apply, and works the buttons.
pub(super) fn zoom_bar(cx: &Context) -> Markup {
    html! {
        .zoom-bar #zoom {
            small.by-touch { (say!(cx, "pan-by-touch")) }
            small.by-hold { (say!(cx, "trace-by-hold")) }
            small.by-wheel { (say!(cx, "pan-by-wheel")) }
            @for (icon, way, label) in [(Icon::ZoomOut, "out", "zoom-out"), (Icon::ZoomIn, "in", "zoom-in")] {
                button.icon-button type="button" data-zoom=(way) aria-label=(say!(cx, label)) { (icon) }
            }
        }
    }
}

/// A modal dialog. Its Close button, Escape and a tap outside all send the act `close`.
pub(super) fn dialog(name: &str, title: &str, body: Markup, cx: &Context) -> Markup {
    html! {
        dialog id={ "dialog-" (name) } aria-labelledby={ "title-" (name) } {
            .sheet {
                .sheet-head {
                    h2 id={ "title-" (name) } { (title) }
                    (icon_button(Icon::Close, notices::Command::Close, &say!(cx, "close")))
                }
                (body)
            }
            // A modal dialog silences the page's live region, so the shell speaks through this one.
            .unseen aria-live="polite" data-shell {}
        }
    }
}

/// What a screen reader says as a board opens. The shell reads an element when a key in its `data-read` is pressed.
pub(super) fn way_to_keys(cx: &Context) -> Markup {
    html! { p.unseen data-read="open" { (say!(cx, "board-about")) } }
}

/// It fades in late, so that quick work shows nothing.
pub(super) fn waiting(text: &str) -> Markup {
    html! { .waiting role="status" { .squares aria-hidden="true" { i {} i {} i {} i {} } p { (text) } } }
}

pub(super) fn problem(text: &str) -> Markup {
    html! { .problem role="alert" { (Icon::Warning) p { (text) } } }
}

/// A bar that is `percent` full, drawn without a style attribute.
pub(super) fn meter(percent: usize) -> Markup {
    html! {
        svg.meter viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true" { rect width=(percent) height="1" {} }
    }
}

/// A row of a list that leads to another screen.
pub(super) fn link_row(icon: Icon, route: &str, title: &str, about: &str) -> Markup {
    html! {
        a.row href={ "#/" (route) } {
            (icon)
            span.row-text { strong { (title) } @if !about.is_empty() { small { (about) } } }
            (Icon::Next)
        }
    }
}

/// An icon button that steps through something, and keeps the focus when it reaches the end.
pub(super) fn arrow(icon: Icon, command: impl Command, label: &str, enabled: bool) -> Markup {
    html! {
        button.icon-button type="button" id={ "arrow-" (command.verb()) } data-act=(command) data-meaning=(command.verb())
            aria-label=(label) title=(label) aria-disabled=[(!enabled).then_some(true)] { (icon) }
    }
}

/// Arrows through the pages of a list, which count from 0. A list of one page has none.
pub(super) fn pager<C: Command>(page: usize, pages: usize, turn_to: fn(usize) -> C, cx: &Context) -> Markup {
    let arrow = |icon: Icon, id: &'static str, to: usize| {
        html! {
            button.icon-button type="button" id=(id) data-act=(turn_to(to)) aria-label=(say!(cx, id))
                aria-disabled=[(to == page).then_some(true)] { (icon) }
        }
    };
    html! {
        @if pages > 1 {
            .list-pager {
                (arrow(Icon::Back, "list-newer", page.saturating_sub(1)))
                span role="status" { (say!(cx, "list-page", page = page + 1, pages = pages)) }
                (arrow(Icon::Next, "list-older", (page + 1).min(pages - 1)))
            }
        }
    }
}
