//! A whole solution, played forward and back on the board.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        board::{BoardView, Frame, ProofCommand, ProofPages},
        command::commands,
        context::Context,
        game::{Game, Slot},
        job::{self, Cancelled, Job, Runner},
        opening::Opening,
        protocol::{Effect, Event},
        screen::{AnyScreen, Page, Screen},
        ui::{self, Seek, Transport},
    },
    basics::{Ending, Error, Explanation, Move, Step, message},
    formats::code,
    position::{Position, progress},
    puzzle::Puzzle,
};

/// A calm reading pace, for playing by itself.
const MS_PER_LETTER: u64 = 45;

pub(super) const JOBS: &[Runner] = &[job::run::<Explain>];

/// Explains the board with this code, from those of these entries that are right. It gives them too.
#[derive(Serialize, Deserialize)]
struct Explain(String, Vec<Move>);

impl Job for Explain {
    type Output = (Vec<Move>, Explanation);

    fn run(self, cancelled: Cancelled) -> Result<Self::Output, Error> {
        let (puzzle, budget) = (code::decode(&self.0)?, &mut job::unlimited(cancelled));
        let right = puzzle.right_among(self.1.into_iter(), budget);
        let explanation = puzzle.explain_after(&right, budget);
        Ok((right, explanation))
    }
}

commands! {
    pub(in crate::app) enum Command {} and Seek(Seek) and Proof(ProofCommand)
}

pub(in crate::app) struct Walkthrough {
    puzzle: Puzzle,
    code: String,
    /// The entries that it starts from.
    made: Vec<Move>,
    explanation: Option<Explanation>,
    /// The step on show; one past the last is the ending.
    at: usize,
    /// Those of that step.
    pages: Option<ProofPages>,
    playing: bool,
}

impl Walkthrough {
    /// The address is a board's code, and may go on with a slash and some progress.
    pub fn open(address: &str, cx: &mut Context) -> Box<dyn AnyScreen> {
        let (code, progress) = address.split_once('/').unwrap_or((address, ""));
        let Ok(puzzle) = code::decode(code) else {
            // That screen says what is wrong with the link.
            return Box::new(Opening::new(Slot::Board(code.to_owned()), cx));
        };
        let start = progress::decode(&puzzle, progress).and_then(|actions| Position::after(&puzzle, &actions));
        let entered = start.and_then(|start| puzzle.moves_in(&start.entries()).ok()).unwrap_or_default();
        Game::note_explained(code, &mut cx.store);
        cx.jobs.start(Explain(code.to_owned(), entered));
        let code = code.to_owned();
        Box::new(Self { puzzle, code, made: Vec::new(), explanation: None, at: 0, pages: None, playing: false })
    }

    fn steps(&self) -> &[Step] {
        self.explanation.as_ref().map_or(&[], |explanation| &explanation.steps)
    }

    /// Opens a step at this page of it.
    fn show(&mut self, at: usize, page: usize, playing: bool, cx: &mut Context) {
        let Some(Explanation { steps, ending }) = &self.explanation else { return };
        self.at = at.min(steps.len());
        let mut pages = match steps.get(self.at..=self.at) {
            Some(step) => ProofPages::new(step, &self.puzzle, &self.position(), cx),
            None => ProofPages::remark(vec![message!(format!("ending-{}", ending.name()))], None, &self.puzzle, cx),
        };
        pages.turn_to(page);
        self.playing = playing && self.at < steps.len();
        let text = pages.spoken(cx);
        if self.playing {
            cx.effect(Effect::Wake { after: 1000 + MS_PER_LETTER * text.chars().count() as u64 });
        }
        cx.announce(text);
        self.pages = Some(pages);
    }

    fn show_next(&mut self, playing: bool, cx: &mut Context) {
        match self.pages.as_ref().and_then(ProofPages::next) {
            Some(page) => self.show(self.at, page, playing, cx),
            None => self.show(self.at + 1, 0, playing, cx),
        }
    }

    /// The board before the step on show.
    fn position(&self) -> Position {
        let placed = self.steps().iter().take(self.at).flat_map(Step::placements);
        Position::showing(self.puzzle.entries_after(self.made.iter().chain(placed).copied()))
    }

    fn controls(&self, pages: &ProofPages, cx: &Context) -> Markup {
        let (count, has_earlier) = (self.steps().len(), self.at > 0 || pages.previous().is_some());
        let place = say!(cx, "step-of", step = count.min(self.at + 1), steps = count);
        let mut card = pages.card(cx);
        (card.corner, card.arrows) = (html! { span.count { (place) } }, html! {});
        if self.at == count {
            card.title = html! { (say!(cx, "walkthrough-end")) };
        }
        let transport = Transport { at: self.at, last: count, can_go_back: has_earlier, is_playing: self.playing };
        html! { .info.tall #info { (card) } (transport.render(&say!(cx, "walkthrough"), &place, cx)) }
    }
}

impl Screen for Walkthrough {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        let Some(pages) = &mut self.pages else { return };
        let (page, previous) = (pages.at(), pages.previous());
        match command {
            Command::Proof(command) => pages.act(&command, cx),
            Command::Seek(Seek::First) => self.show(0, 0, false, cx),
            Command::Seek(Seek::Back) if previous.is_some() || self.at == 0 => {
                self.show(self.at, previous.unwrap_or(0), false, cx)
            }
            Command::Seek(Seek::Back) => self.show(self.at - 1, usize::MAX, false, cx),
            Command::Seek(Seek::Next) => self.show_next(false, cx),
            Command::Seek(Seek::Last) => self.show(usize::MAX, 0, false, cx),
            Command::Seek(Seek::Play) if self.at == self.steps().len() => self.show(0, 0, true, cx),
            Command::Seek(Seek::Play) => self.show(self.at, page, !self.playing, cx),
            Command::Seek(Seek::To(step)) => self.show(step, 0, false, cx),
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Some(Ok((made, explanation))) = event.result::<Explain>() {
            (self.made, self.explanation) = (made, Some(explanation));
            self.show(self.at, 0, false, cx);
        }
        match event {
            Event::Key(key) => match key.key.as_str() {
                "Home" => self.act(Command::Seek(Seek::First), cx),
                "ArrowLeft" => self.act(Command::Seek(Seek::Back), cx),
                "ArrowRight" => self.act(Command::Seek(Seek::Next), cx),
                "End" => self.act(Command::Seek(Seek::Last), cx),
                _ => {}
            },
            Event::Wake if self.playing => self.show_next(cx.visible, cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let (kind, step) = (self.puzzle.kind(), self.steps().get(self.at));
        let spotlight = self.pages.as_ref().map(ProofPages::spotlight).unwrap_or_default();
        let won =
            step.is_none() && self.explanation.as_ref().is_some_and(|explanation| explanation.ending == Ending::Solved);
        let board = BoardView { won, ..BoardView::still(&self.puzzle, &self.position(), &spotlight) }.render(cx);
        let controls = if let Some(pages) = &self.pages {
            self.controls(pages, cx)
        } else {
            html! { .info.tall { (ui::waiting(&say!(cx, "hint-thinking"))) } }
        };
        let (facts, parent) = (ui::facts(kind, self.puzzle.size(), None, cx), Slot::Board(self.code.clone()).route());
        Frame::new(kind, say!(cx, "walkthrough"), facts, parent, board, controls).page(cx)
    }

    fn suspend(&self) -> String {
        self.at.to_string()
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.at = suspended.parse::<u16>().map_or(0, usize::from);
    }
}
