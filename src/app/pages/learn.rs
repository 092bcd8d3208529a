//! A game's rules, tips and common questions, and the way into its lesson.

use maud::{Markup, html};

use super::practice;
use crate::{
    app::{
        board::thumbnail,
        context::Context,
        game::{Position, Slot, lesson},
        ui::{self, Icon},
    },
    basics::{Budget, Kind, Outcome, needs_whole_core},
    puzzle::Puzzle,
};

/// How many messages each game has of `learn-<kind>-rule-<n>`, `-tip-<n>` and `-question-<n>` with its `-answer-<n>`.
const fn counts(kind: Kind) -> [usize; 3] {
    match kind {
        Kind::Futoshiki => [3, 5, 3],
        Kind::Kakuro => [3, 4, 3],
        Kind::Shikaku => [5, 4, 3],
    }
}

const SHARED_QUESTIONS: usize = 3;

pub(super) fn view(kind: Kind, cx: &Context) -> Markup {
    needs_whole_core();
    let [rules, tips, questions] = counts(kind);
    let (controls, has_sums) = match kind {
        Kind::Futoshiki => ("digits", false),
        Kind::Kakuro => ("digits", true),
        Kind::Shikaku => ("patches", false),
    };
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
        section.card.prose {
            h2 { (say!(cx, "learn-controls")) }
            p { (say!(cx, format!("learn-controls-{controls}"))) }
            p { (say!(cx, format!("keys-{controls}"))) }
        }
        section.card.prose {
            h2 { (say!(cx, "learn-tips")) }
            ul { @for number in 1..=tips { li { (text(kind.name(), "tip", number)) } } }
        }
        (practice::list(kind, cx))
        @if has_sums {
            .card { (ui::link_row(Icon::Sum, "kakuro/combinations", &say!(cx, "combinations"), &say!(cx, "combinations-about"))) }
            section.card.prose { h2 { (say!(cx, "learn-origin")) } p { (say!(cx, "learn-kakuro-origin")) } }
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
    let puzzle: Puzzle = lesson::of(kind).board.parse().ok()?;
    let Outcome::Unique(solution) = puzzle.solve(Budget::default()) else { return None };
    Some(thumbnail(&puzzle, &Position::showing(solution)))
}
