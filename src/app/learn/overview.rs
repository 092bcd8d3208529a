//! A game's rules, tips and common questions, and the way into its lesson.

use maud::{Markup, html};

use super::drills::course;
use crate::{
    app::{
        board::thumbnail,
        command::NoCommand,
        context::Context,
        game::Slot,
        kinds::{self, Profile, lesson},
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    basics::{Budget, Kind, Outcome},
    formats::code,
    position::Position,
};

const SHARED_QUESTIONS: usize = 3;

pub(in crate::app) struct Overview(pub Kind);

impl Screen for Overview {
    type Command = NoCommand;

    fn view(&self, cx: &Context) -> Page {
        ui::tabbed(self.0, "learn", content(self.0, cx), cx)
    }
}

fn content(kind: Kind, cx: &Context) -> Markup {
    let &Profile { learn_texts: [rules, tips, questions], controls, has_sums, .. } = kinds::of(kind);
    let text = |topic: &str, part: &str, number: usize| say!(cx, format!("learn-{topic}-{part}-{number}"));
    let questions =
        (1..=questions).map(|number| (kind.name(), number)).chain((1..=SHARED_QUESTIONS).map(|number| ("any", number)));
    html! {
        .card.lead {
            (ui::emblem(kind.name()))
            .row-text { strong { (say!(cx, "lesson")) } small { (say!(cx, "lesson-about")) } }
            a.button.primary #start-lesson href={ "#/" (Slot::Lesson(kind).route()) } { (say!(cx, "lesson-start")) }
        }
        section.card.prose {
            h2 { (say!(cx, "learn-rules")) }
            @if let Some(example) = solved_example(kind) { .example { (example) } }
            ul { @for number in 1..=rules { li { (text(kind.name(), "rule", number)) } } }
        }
        @if cx.has_whole_core() { (course::view(kind, cx)) }
        section.card.prose {
            h2 { (say!(cx, "learn-controls")) }
            p { (say!(cx, format!("learn-controls-{controls}"))) }
            p { (say!(cx, format!("keys-{controls}"))) " " (say!(cx, "keys-read")) }
        }
        section.card.prose {
            h2 { (say!(cx, "learn-tips")) }
            ul { @for number in 1..=tips { li { (text(kind.name(), "tip", number)) } } }
        }
        @if has_sums {
            .card { (ui::link_row(Icon::Sum, &format!("{}/combinations", kind.name()), &say!(cx, "combinations"), &say!(cx, "combinations-about"))) }
            section.card.prose { h2 { (say!(cx, "learn-origin")) } p { (say!(cx, format!("learn-{}-origin", kind.name()))) } }
        }
        section.card.prose {
            h2 { (say!(cx, "learn-questions")) }
            @for (topic, number) in questions {
                details { summary { (text(topic, "question", number)) } p { (text(topic, "answer", number)) } }
            }
        }
    }
}

/// The lesson's board, finished.
fn solved_example(kind: Kind) -> Option<Markup> {
    let puzzle = code::decode(lesson::of(kind).code).ok()?;
    let Outcome::Unique(solution) = puzzle.solve(Budget::default()) else { return None };
    Some(thumbnail(&puzzle, &Position::showing(solution)))
}
