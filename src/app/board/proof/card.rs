//! The card under the board: a page's sentences, and the ways on from it.

use maud::{Markup, Render, html};

use super::{Page, ProofCommand, ProofPages, Purpose, Target};
use crate::{
    app::{
        board::rectangles::gallery,
        context::Context,
        ui::{self, Icon},
    },
    basics::{Digits, Rule, Value, message},
    text::Piece,
};

/// A screen changes what it likes before it renders one.
pub(in crate::app) struct Card {
    pub id: &'static str,
    pub title: Markup,
    /// The end of the title's row.
    pub corner: Markup,
    /// Above the sentences.
    pub notice: Markup,
    pub body: Markup,
    /// The start of the foot.
    pub actions: Markup,
    /// The end of the foot.
    pub arrows: Markup,
    pub page: usize,
    /// Whether there is only reading to do, so that a short screen can do without the tools.
    pub is_arguing: bool,
    pub ends_stage: bool,
}

impl Render for Card {
    fn render(&self) -> Markup {
        html! {
            section.note.hint.arguing[self.is_arguing].stage-end[self.ends_stage] id=(self.id)
                aria-labelledby={ (self.id) "-title" } data-script="marks" {
                .note-head { h2 id={ (self.id) "-title" } { (self.title) } (self.corner) }
                .note-text tabindex="0" id={ (self.id) "-page-" (self.page) } { (self.notice) (self.body) }
                // At the foot the arrows stay under the thumb, however long a page is.
                @if !(self.actions.0.is_empty() && self.arrows.0.is_empty()) {
                    .note-foot { .hint-actions { (self.actions) } (self.arrows) }
                }
            }
        }
    }
}

impl ProofPages {
    pub fn card(&self, cx: &Context) -> Card {
        let page = self.page();
        let (kind, technique) = (self.puzzle.kind().name(), page.scene.technique.name());
        let (number, count) = page.number;
        let is_in_main_line = matches!(page.purpose, Purpose::Argument | Purpose::Routine);
        let ends_stage = is_in_main_line && number == count && page.stage.is_some_and(|(stage, stages)| stage < stages);
        Card {
            id: "step",
            title: match page.purpose {
                Purpose::Routine => html! { (say!(cx, "hint-routine")) },
                Purpose::Try => html! { (say!(cx, "hint-your-turn")) },
                _ => html! {
                    @if page.purpose == Purpose::Goal { (say!(cx, "hint-idea")) " " }
                    a.technique href={ "#/" (kind) "/technique/" (technique) } { (say!(cx, format!("technique-{technique}"))) }
                },
            },
            corner: html! {
                @if let Some((stage, stages)) = page.stage { span.count #stage { (say!(cx, "hint-stage", stage = stage, stages = stages)) } }
            },
            notice: html! {},
            body: html! {
                p.sentence #sentence aria-hidden="true" { @for piece in &page.pieces { (page.piece(piece)) } }
                p.unseen #spoken { (cx.language().spoken(&page.scene.sentences)) }
                p.unseen #drawn { (cx.language().spoken(&self.drawing())) }
                (page.chips(cx))
                (gallery(&self.spotlight(), &self.puzzle, cx))
            },
            actions: self.ways_aside(cx),
            arrows: match page.purpose {
                _ if self.previous().is_none() && self.is_at_end() => html! {},
                Purpose::Goal | Purpose::Try => html! {
                    button.hint-action.primary #arrow-hint-next type="button" data-act=(ProofCommand::Next) { (say!(cx, "hint-show")) }
                },
                _ => html! {
                    (ui::arrow(Icon::Back, ProofCommand::Back, &say!(cx, "step-back"), self.previous().is_some()))
                    span.count { (number) "/" (count) }
                    (ui::arrow(Icon::Next, ProofCommand::Next, &say!(cx, "step-next"), !self.is_at_end()))
                },
            },
            page: self.at,
            is_arguing: !matches!(page.purpose, Purpose::Goal | Purpose::Try) && !self.is_at_end(),
            ends_stage,
        }
    }

    /// The buttons to the asides next to this page.
    fn ways_aside(&self, cx: &Context) -> Markup {
        let is = |at: usize, purpose| self.pages[at].purpose == purpose && self.page().purpose != purpose;
        let skipped = || self.at + 1..self.next().unwrap_or(self.pages.len());
        let known = (0..self.at).rev().skip_while(|&at| is(at, Purpose::Try)).take_while(|&at| is(at, Purpose::Known));
        let ways = [
            ("hint-known", known.last()),
            ("hint-why", skipped().find(|&at| is(at, Purpose::RoutineDetail))),
            ("hint-try", skipped().find(|&at| is(at, Purpose::Try))),
        ];
        html! {
            @for (id, page) in ways {
                @if let Some(page) = page {
                    button.hint-action id=(id) type="button" data-act=(ProofCommand::Turn(page)) { (say!(cx, id)) }
                }
            }
        }
    }
}

impl Page {
    fn piece(&self, piece: &Piece) -> Markup {
        match piece {
            // A sum stays on one line.
            Piece::Words(words) => html! { (words.replace(" = ", "\u{a0}=\u{a0}")) },
            Piece::Pointer(Value::Sum(digits), _) => html! { span.combination { (sum(*digits)) } },
            Piece::Pointer(value, _) => self.letter(Target::of(value)),
        }
    }

    fn letter(&self, target: Option<Target>) -> Markup {
        html! {
            @if let Some(mark) = self.marks.iter().find(|mark| Some(mark.target) == target) {
                b class={ "letter " (mark.colour) @if matches!(mark.target, Target::Line(_)) { " round" } } data-mark=(mark.letter) aria-hidden="true" {
                    (mark.letter)
                }
            }
        }
    }

    /// Each run's combinations, unless the sentences list them and none is struck.
    fn chips(&self, cx: &Context) -> Markup {
        let is_listed = |set: Digits| {
            self.pieces.iter().any(|piece| matches!(piece, Piece::Pointer(Value::Sum(named), _) if *named == set))
        };
        let is_needless =
            self.combinations.iter().flat_map(|(_, sets)| sets).all(|&(set, fits)| fits && is_listed(set));
        html! {
            @if !is_needless {
                p.combinations #combinations {
                    @for (run, sets) in &self.combinations {
                        span.of-run {
                            (self.letter(Some(Target::Line(*run))))
                            span.unseen { (name_of(*run, cx)) }
                            @for &(set, fits) in sets {
                                span.combination.struck[!fits] {
                                    (sum(set))
                                    @if !fits { span.unseen { " " (say!(cx, "hint-struck")) } }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// What a screen reader says in place of a run's letter.
fn name_of(run: Rule, cx: &Context) -> String {
    let way = if matches!(run, Rule::Across(_)) { "across" } else { "down" };
    cx.language().spoken(&[message!("drawn-run", way = way, clue = Value::Lines(vec![run]))])
}

fn sum(digits: Digits) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}
