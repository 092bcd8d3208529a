//! The rules, tips and common questions.

use maud::html;

use super::game_screen::art;
use crate::app::{
    command::NoCommand,
    context::Context,
    screen::{Page, Screen},
    ui::{self, Icon},
};

pub(super) struct Learn;

impl Screen for Learn {
    type Command = NoCommand;

    fn view(&self, cx: &Context) -> Page {
        let numbered = |id: &'static str, count| (1..=count).map(move |number| say!(cx, format!("race-{id}-{number}")));
        let content = html! {
            .race-hero { (art::example_row()) p { (say!(cx, "race-pitch")) } }
            a.button.primary.wide href="#/race/lesson" { (Icon::Play) (say!(cx, "race-lesson")) }
            section.card.prose {
                h2 { (say!(cx, "race-rules")) }
                ol { @for rule in numbered("rule", 6) { li { (rule) } } }
                h2 { (say!(cx, "race-cards")) }
                p { (say!(cx, "race-cards-about")) }
            }
            ul.card.rows {
                @for tool in art::Tool::ALL {
                    li.row {
                        (tool.icon())
                        span.row-text { strong { (tool.label(cx)) } small { (say!(cx, format!("race-{}-about", tool.name()))) } }
                    }
                }
            }
            section.card.prose {
                h2 { (say!(cx, "race-tips")) }
                ul { @for tip in numbered("tip", 4) { li { (tip) } } }
            }
            section.card.prose {
                h2 { (say!(cx, "race-questions")) }
                @for (question, answer) in numbered("question", 6).zip(numbered("answer", 6)) {
                    details { summary { (question) } p { (answer) } }
                }
            }
        };
        ui::page(say!(cx, "race-learn"), "race", "race", content, cx)
    }
}
