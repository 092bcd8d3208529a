//! The ladder of a hundred levels.

use maud::{Markup, html};

use super::hub::tile;
use crate::{
    app::{
        context::Context,
        game::Slot,
        kinds,
        ui::{self, Icon},
    },
    basics::{Kind, LEVELS, Recipe},
};

pub(super) fn view(kind: Kind, cx: &Context) -> Markup {
    let next = Slot::next_level(kind, &cx.store);
    let levels: Vec<(u32, String)> = (1..=LEVELS).map(|level| (level, band_name(kind, level, cx))).collect();
    let won = (1..=LEVELS).filter(|&level| Slot::Level(kind, level).is_finished(&cx.store)).count();
    html! {
        .card.lead {
            (ui::emblem(kind.name()))
            .row-text { strong { (say!(cx, "levels-won", won = won, all = LEVELS)) } (ui::meter(won)) }
            @if let Some(level) = next {
                a.button.primary href={ "#/" (Slot::Level(kind, level).route()) } { (say!(cx, "level", level = level)) }
            }
        }
        @if won == 0 && !Slot::Lesson(kind).is_finished(&cx.store) {
            .card { (ui::link_row(Icon::Learn, &Slot::Lesson(kind).route(), &say!(cx, "lesson-offer"), &say!(cx, "lesson-about"))) }
        }
        (ui::progress_link(kind, cx))
        @for band in levels.chunk_by(|a, b| a.1 == b.1) {
            section {
                h2.overline { (band[0].1) }
                ol.tiles {
                    @for &(level, _) in band {
                        li { (tile(&Slot::Level(kind, level), html! { (level) }, &say!(cx, "level", level = level), next == Some(level), cx)) }
                    }
                }
            }
        }
    }
}

fn band_name(kind: Kind, level: u32, cx: &Context) -> String {
    let recipe = Recipe::of_level(kind, level);
    match ((kinds::of(kind).band)(level), recipe.grade) {
        (Some(band), _) => say!(cx, band),
        (None, Some(grade)) => say!(cx, format!("grade-{}", grade.name())),
        (None, None) => format!("{}×{}", recipe.cols, recipe.rows),
    }
}
