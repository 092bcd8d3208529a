//! A technique's page: a worked example, and a fresh board to practise it on.

mod boards;
#[cfg(test)]
mod tests;

pub(in crate::app) use boards::Order;
use maud::{Markup, html};

use crate::{
    app::{
        board::{BoardView, Frame, Spotlight, gallery},
        command::commands,
        context::Context,
        game::Game,
        protocol::Event,
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    basics::{Budget, Error, Hint, Kind, Move, Step},
    formats::code,
    position::Position,
    puzzle::Puzzle,
};

commands! {
    pub(in crate::app) enum Command {
        Back = "back",
        Next = "next",
        /// Draws this one of the step's rectangles alone, or all of them again.
        Pick(rectangle: usize) = "pick",
        Practise = "practise",
    }
}

pub(in crate::app) struct Practice {
    kind: Kind,
    /// The technique's name, as in the address.
    technique: &'static str,
    example: Example,
    /// The step of the example that is on show.
    at: usize,
    picked: Option<usize>,
    refusal: Option<Error>,
}

struct Example {
    puzzle: Puzzle,
    moves: Vec<Move>,
    steps: Vec<Step>,
}

/// The rows that lead to a kind's techniques, simplest first.
pub(super) fn list(kind: Kind, cx: &Context) -> Markup {
    html! {
        section.card.techniques #techniques {
            h2 { (say!(cx, "practice-list")) }
            p { (say!(cx, "practice-list-about")) }
            .rows {
                @for name in boards::taught(kind) {
                    @let route = format!("{}/technique/{name}", kind.name());
                    (ui::link_row(Icon::Hint, &route, &say!(cx, format!("technique-{name}")), &say!(cx, format!("technique-{name}-about"))))
                }
            }
        }
    }
}

impl Practice {
    /// None if the kind has no such technique.
    pub fn open(kind: Kind, name: &str) -> Option<Self> {
        let lesson = boards::lesson(kind, name)?;
        let puzzle = code::decode(lesson.example).ok()?;
        let moves = puzzle.played_up_to(lesson.technique, &mut Budget::default())?;
        let Ok(Hint::Steps(steps)) = puzzle.hint(&puzzle.entries_after(moves.clone())) else { return None };
        Some(Self {
            kind,
            technique: lesson.technique,
            example: Example { puzzle, moves, steps },
            at: 0,
            picked: None,
            refusal: None,
        })
    }

    fn show(&mut self, at: usize, cx: &mut Context) {
        (self.at, self.picked) = (at.min(self.example.steps.len() - 1), None);
        cx.announce(self.example.steps[self.at].text(cx.language()));
    }

    /// The example as far as the step on show, and what the steps so far point at.
    fn scene(&self) -> (Position, Spotlight) {
        let Example { puzzle, moves, steps } = &self.example;
        let made = moves.iter().chain(steps[self.at].placements()).copied();
        let position = Position::showing(puzzle.entries_after(made));
        let spotlight = Spotlight { picked: self.picked, ..Spotlight::on_proof(&steps[..=self.at], puzzle, &position) };
        (position, spotlight)
    }

    fn controls(&self, spotlight: &Spotlight, cx: &Context) -> Markup {
        let (count, step) = (self.example.steps.len(), &self.example.steps[self.at]);
        let name = say!(cx, format!("technique-{}", step.technique()));
        let label = if cx.jobs.is_waiting() { "making" } else { "practice-start" };
        html! {
            .practice {
                p #about { (say!(cx, format!("technique-{}-about", self.technique))) }
                .info.tall {
                    section.note.hint #step aria-labelledby="step-title" {
                        .note-head {
                            h2 #step-title { (say!(cx, "practice-example", technique = name)) }
                            @if count > 1 {
                                (ui::arrow(Icon::Back, Command::Back, &say!(cx, "step-back"), self.at > 0))
                                span.count { (self.at + 1) "/" (count) }
                                (ui::arrow(Icon::Next, Command::Next, &say!(cx, "step-next"), self.at + 1 < count))
                            }
                        }
                        .note-text tabindex="0" id={ "text-" (self.at) } {
                            p { (step.text(cx.language())) }
                            (gallery(spotlight, &self.example.puzzle, &|index| Command::Pick(index).to_string(), cx))
                        }
                    }
                }
                @if let Some(error) = &self.refusal { (ui::problem(&error.sentence(cx.language()))) }
                button.button.wide.primary #practise type="button" data-act=(Command::Practise) { (say!(cx, label)) }
            }
        }
    }
}

impl Screen for Practice {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Back => self.show(self.at.saturating_sub(1), cx),
            Command::Next => self.show(self.at + 1, cx),
            Command::Pick(index) => self.picked = Some(index).filter(|_| self.picked != Some(index)),
            Command::Practise if cx.jobs.is_waiting() => {}
            Command::Practise => {
                self.refusal = None;
                let order = Order { kind: self.kind, technique: self.technique.to_owned(), seed: cx.random.next_u64() };
                cx.jobs.start(order);
            }
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match (event, event.result::<Order>()) {
            (_, Some(Ok((board, moves)))) => match code::decode(&board.code) {
                Ok(puzzle) => Game::practise(&board, self.technique, &puzzle.entries_after(moves), cx),
                Err(error) => self.refusal = Some(error),
            },
            (_, Some(Err(error))) => self.refusal = Some(error),
            (Event::Key(key), _) if key.key == "ArrowLeft" => self.act(Command::Back, cx),
            (Event::Key(key), _) if key.key == "ArrowRight" => self.act(Command::Next, cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let title = say!(cx, format!("technique-{}", self.technique));
        let (subtitle, parent) = (ui::kind_name(self.kind, cx), format!("{}/learn", self.kind.name()));
        let (position, spotlight) = self.scene();
        let board = BoardView::still(&self.example.puzzle, &position, &spotlight).render(cx);
        Frame::new(self.kind, title, subtitle, parent, board, self.controls(&spotlight, cx)).page(cx)
    }

    fn suspend(&self) -> String {
        self.at.to_string()
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.at = suspended.parse().ok().filter(|&at| at < self.example.steps.len()).unwrap_or(0);
    }
}
