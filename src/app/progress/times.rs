//! The best and the usual time for each size and grade, and their trend.

use std::{cmp::Reverse, collections::BTreeMap};

use maud::{Markup, html};

use crate::{
    app::{context::Context, game::Win, ui},
    basics::Size,
};

/// The usual time is the median of so many of the latest games, and the trend sets it against as many before them.
const USUAL_OF: usize = 10;
/// With fewer games on each side, one lucky board would be a trend.
const FEWEST_FOR_TREND: usize = 3;
/// The sizes that were played longer ago than the latest so many are folded away.
const SHOWN_AT_FIRST: usize = 5;

/// `wins` has the earliest first.
pub(super) fn view(wins: &[Win], cx: &Context) -> Markup {
    let mut groups = BTreeMap::<_, Vec<Win>>::new();
    for &win in wins.iter().filter(|win| win.is_timed) {
        groups.entry((win.size, win.grade)).or_default().push(win);
    }
    let mut groups: Vec<Vec<Win>> = groups.into_values().collect();
    groups.sort_by_key(|wins| Reverse(wins.last().map(|win| win.won_at)));
    let shown = groups.len().min(SHOWN_AT_FIRST);
    let (latest, others) = groups.split_at_mut(shown);
    html! {
        @if !latest.is_empty() {
            section #times aria-labelledby="times-title" {
                h2.overline #times-title { (say!(cx, "progress-times")) }
                .card.figures {
                    (table(latest, cx))
                    @if !others.is_empty() { details { summary { (say!(cx, "progress-other-sizes")) } (table(others, cx)) } }
                }
            }
        }
    }
}

fn table(groups: &mut [Vec<Win>], cx: &Context) -> Markup {
    groups.sort_by_key(|wins| (u32::from(wins[0].size.0) * u32::from(wins[0].size.1), wins[0].grade));
    html! {
        table {
            thead { tr { @for id in ["progress-board", "progress-best", "progress-usual", "progress-trend"] { th scope="col" { (say!(cx, id)) } } } }
            tbody { @for wins in groups.iter() { (row(wins, cx)) } }
        }
    }
}

fn row(wins: &[Win], cx: &Context) -> Markup {
    let Win { size: (cols, rows), grade, .. } = wins[0];
    let times: Vec<u64> = wins.iter().map(|win| win.score.time).collect();
    let latest = |count: usize| &times[times.len().saturating_sub(count)..];
    html! {
        tr {
            th scope="row" {
                (ui::board_facts(Size { rows, cols }, grade, cx))
                small { (say!(cx, "progress-count", count = times.len())) }
            }
            td { (ui::duration(times.iter().copied().min().unwrap_or(0))) }
            td { (ui::duration(median(latest(USUAL_OF)))) }
            td { @if let Some(id) = trend(&times) { (sparkline(latest(2 * USUAL_OF))) small { (say!(cx, id)) } } @else { "–" } }
        }
    }
}

/// Of at least one.
fn median(times: &[u64]) -> u64 {
    let mut times = times.to_vec();
    times.sort_unstable();
    times[(times.len() - 1) / 2].midpoint(times[times.len() / 2])
}

/// The id of its message. A change of a tenth or less is none.
fn trend(times: &[u64]) -> Option<&'static str> {
    let count = Some(USUAL_OF.min(times.len() / 2)).filter(|&count| count >= FEWEST_FOR_TREND)?;
    let (earlier, later) = times[times.len() - 2 * count..].split_at(count);
    let id = match (median(earlier), median(later)) {
        (earlier, later) if earlier.abs_diff(later) <= earlier / 10 => "progress-steady",
        (earlier, later) if later < earlier => "progress-quicker",
        _ => "progress-slower",
    };
    Some(id)
}

/// It starts from no time at all, so that small changes look small.
fn sparkline(times: &[u64]) -> Markup {
    let longest = times.iter().copied().max().unwrap_or(0).max(1);
    let point = |(index, time): (usize, &u64)| {
        format!("{},{} ", 600 * index / (times.len() - 1), 200 - time.saturating_mul(200) / longest)
    };
    let points: String = times.iter().enumerate().map(point).collect();
    html! { svg.sparkline viewBox="0 0 600 200" aria-hidden="true" { polyline points=(points) {} } }
}
