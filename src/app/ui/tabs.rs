//! The tabs over one game's own pages.

use maud::{Markup, html};

use super::{kind_name, page};
use crate::{
    app::{context::Context, screen::Page},
    basics::Kind,
};

pub(in crate::app) fn tabbed(kind: Kind, current: &str, content: Markup, cx: &Context) -> Page {
    let name = kind_name(kind, cx);
    let tab_name = |tab: &str| say!(cx, format!("tab-{tab}"));
    let content = html! {
        nav.tabs #tabs aria-label=(name) {
            @for tab in ["levels", "daily", "free", "learn"] {
                a id={ "tab-" (tab) } href={ "#/" (kind.name()) @if tab != "levels" { "/" (tab) } } data-replace
                    aria-current=[(tab == current).then_some("page")] { (tab_name(tab)) }
            }
        }
        .stack id={ "under-" (current) } { (content) }
    };
    Page { title: format!("{} · {name}", tab_name(current)), ..page(name, "", kind.name(), content, cx) }
}
