//! A technique's page: a worked example, and a fresh board to practise it on.

mod boards;
#[cfg(test)]
mod tests;

pub(in crate::app) use boards::Order;
use maud::{Markup, html};

use crate::{
    app::{
        board::{BoardView, Frame, ProofCommand, ProofPages},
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
        Practise = "practise",
    }
    and Proof(ProofCommand)
}

pub(in crate::app) struct Practice {
    kind: Kind,
    /// The technique's name, as in the address.
    technique: &'static str,
    example: Example,
    /// The page of the example that is on show.
    at: usize,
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
            refusal: None,
        })
    }

    fn position(&self) -> Position {
        Position::showing(self.example.puzzle.entries_after(self.example.moves.iter().copied()))
    }

    fn pages(&self, cx: &Context) -> ProofPages {
        let mut pages = ProofPages::new(&self.example.steps, &self.example.puzzle, &self.position(), cx);
        pages.turn_to(self.at);
        pages
    }

    fn controls(&self, pages: &ProofPages, cx: &Context) -> Markup {
        let label = if cx.jobs.is_waiting() { "making" } else { "practice-start" };
        let mut card = pages.card(cx);
        card.title = html! { (say!(cx, "practice-example", technique = "")) (card.title) };
        html! {
            .practice {
                p #about { (say!(cx, format!("technique-{}-about", self.technique))) }
                .info.tall { (card) }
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
            Command::Proof(command) => {
                let mut pages = self.pages(cx);
                pages.act(&command, cx);
                self.at = pages.at();
            }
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
            (Event::Key(key), _) if key.key == "ArrowLeft" => self.act(Command::Proof(ProofCommand::Back), cx),
            (Event::Key(key), _) if key.key == "ArrowRight" => self.act(Command::Proof(ProofCommand::Next), cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let title = say!(cx, format!("technique-{}", self.technique));
        let (subtitle, parent) = (ui::kind_name(self.kind, cx), format!("{}/learn", self.kind.name()));
        let pages = self.pages(cx);
        let board = BoardView::still(&self.example.puzzle, &self.position(), &pages.spotlight()).render(cx);
        Frame::new(self.kind, title, subtitle, parent, board, self.controls(&pages, cx)).page(cx)
    }

    fn suspend(&self) -> String {
        self.at.to_string()
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.at = suspended.parse().unwrap_or(0);
    }
}
