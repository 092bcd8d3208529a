//! The dailies of the last thirty days, as a calendar. Days are marked one by one, and never counted.

use maud::{Markup, html};

use super::hub::{best_result, tile};
use crate::{
    app::{
        context::Context,
        game::{ARCHIVE_DAYS, Slot},
        ui,
    },
    basics::{Date, Kind},
};

pub(super) fn view(kind: Kind, cx: &Context) -> Markup {
    let mut days: Vec<Date> = cx.today.going_back().take(ARCHIVE_DAYS).collect();
    days.reverse();
    let today = Slot::Daily(kind, cx.today);
    let about = best_result(&today, cx).unwrap_or_else(|| say!(cx, "daily-about"));
    html! {
        .card.lead {
            (ui::emblem(kind.name()))
            .row-text { strong { (ui::date_name(cx.today, cx)) } small { (about) } }
            a.button.primary href={ "#/" (today.route()) } { (say!(cx, "play")) }
        }
        @for month in days.chunk_by(|a, b| a.month() == b.month()).rev() {
            section {
                h2.overline { (say!(cx, "month-title", month = month[0].month())) }
                .calendar {
                    @for weekday in 0..7 { small aria-hidden="true" { (say!(cx, "weekday-short", day = weekday + 1)) } }
                    @for _ in 0..month[0].weekday() { span {} }
                    @for &day in month {
                        (tile(&Slot::Daily(kind, day), html! { (day.day()) }, &ui::date_name(day, cx), day == cx.today, cx))
                    }
                }
            }
        }
        p.aside { (say!(cx, "daily-archive")) }
    }
}
