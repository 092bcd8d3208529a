//! A whole solution, played forward and back on the board.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        board::{BoardView, Frame, Spotlight, gallery},
        command::{Command as _, commands},
        context::Context,
        game::{Game, Slot},
        job::{self, Cancelled, Job, Runner},
        opening::Opening,
        play::technique_link,
        protocol::{Effect, Event},
        screen::{AnyScreen, Page, Screen},
        ui::{self, Icon},
    },
    basics::{Ending, Error, Explanation, Step},
    formats::code,
    position::Position,
    puzzle::Puzzle,
};

/// A calm reading pace, for playing by itself.
const MS_PER_LETTER: u64 = 45;

pub(super) const JOBS: &[Runner] = &[job::run::<Explain>];

/// Explains the board with this code.
#[derive(Serialize, Deserialize)]
struct Explain(String);

impl Job for Explain {
    type Output = Explanation;

    fn run(self, cancelled: Cancelled) -> Result<Explanation, Error> {
        Ok(code::decode(&self.0)?.explain_within(&mut job::unlimited(cancelled)))
    }
}

commands! {
    pub(in crate::app) enum Command {
        First = "first",
        Back = "back",
        Next = "next",
        Last = "last",
        /// Or pause.
        Play = "play",
        Show(step: usize) = "step",
        /// Draws this one of the step's rectangles alone, or all of them again.
        Pick(rectangle: usize) = "pick",
    }
}

pub(in crate::app) struct Walkthrough {
    puzzle: Puzzle,
    code: String,
    explanation: Option<Explanation>,
    /// The step on show; one past the last is the ending.
    at: usize,
    playing: bool,
    picked: Option<usize>,
}

impl Walkthrough {
    pub fn open(code: &str, cx: &mut Context) -> Box<dyn AnyScreen> {
        let Ok(puzzle) = code::decode(code) else {
            // That screen says what is wrong with the link.
            return Box::new(Opening::new(Slot::Board(code.to_owned()), cx));
        };
        Game::note_explained(code, &mut cx.store);
        cx.jobs.start(Explain(code.to_owned()));
        Box::new(Self { puzzle, code: code.to_owned(), explanation: None, at: 0, playing: false, picked: None })
    }

    fn steps(&self) -> &[Step] {
        self.explanation.as_ref().map_or(&[], |explanation| &explanation.steps)
    }

    fn text(&self, cx: &Context) -> String {
        match (self.steps().get(self.at), &self.explanation) {
            (Some(step), _) => step.text(cx.language()),
            (None, Some(explanation)) => ui::ending_text(explanation.ending, cx),
            (None, None) => String::new(),
        }
    }

    fn show(&mut self, at: usize, playing: bool, cx: &mut Context) {
        (self.at, self.picked) = (at.min(self.steps().len()), None);
        self.playing = playing && self.at < self.steps().len();
        let text = self.text(cx);
        if self.playing {
            cx.effect(Effect::Wake { after: 1000 + MS_PER_LETTER * text.chars().count() as u64 });
        }
        cx.announce(text);
    }

    /// The board once the step on show is done. A cell that a step has narrowed shows what it has left as notes.
    fn position(&self) -> Position {
        let mut position = Position::start(&self.puzzle);
        for step in self.steps().iter().take(self.at + 1) {
            if let Position::Digits(position) = &mut position {
                step.candidates.iter().for_each(|&(cell, left)| position.notes[cell] = left);
            }
            for &placed in step.placements() {
                position.apply(&self.puzzle, placed.into());
            }
        }
        position
    }

    fn controls(&self, spotlight: &Spotlight, cx: &Context) -> Markup {
        let (count, step) = (self.steps().len(), self.steps().get(self.at));
        let place = say!(cx, "step-of", step = count.min(self.at + 1), steps = count);
        let arrow = |icon, command: Command, enabled| {
            let label = say!(cx, format!("step-{command}"));
            ui::arrow(icon, command, &label, enabled)
        };
        html! {
            .info.tall #info {
                section.note.hint #step aria-labelledby="step-title" {
                    .note-head {
                        h2 #step-title {
                            @if let Some(step) = step { (technique_link(self.puzzle.kind(), step, cx)) } @else { (say!(cx, "walkthrough-end")) }
                        }
                        span.count { (place) }
                    }
                    .note-text tabindex="0" id={ "text-" (self.at) } {
                        p { (self.text(cx)) }
                        (gallery(spotlight, &self.puzzle, &|index| Command::Pick(index).to_string(), cx))
                        @if let Some(step) = step { p.aside { (say!(cx, format!("technique-{}-about", step.technique()))) } }
                    }
                }
            }
            input.scrubber #scrubber type="range" name=(Command::Show(0).verb()) min="0" max=(count) value=(self.at) aria-label=(say!(cx, "walkthrough")) aria-valuetext=(place);
            .transport #transport {
                (arrow(Icon::First, Command::First, self.at > 0))
                (arrow(Icon::Back, Command::Back, self.at > 0))
                (ui::arrow(if self.playing { Icon::Pause } else { Icon::Play }, Command::Play, &say!(cx, if self.playing { "step-pause" } else { "step-play" }), count > 0))
                (arrow(Icon::Next, Command::Next, self.at < count))
                (arrow(Icon::Last, Command::Last, self.at < count))
            }
        }
    }
}

impl Screen for Walkthrough {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        match command {
            _ if self.explanation.is_none() => {}
            Command::First => self.show(0, false, cx),
            Command::Back => self.show(self.at.saturating_sub(1), false, cx),
            Command::Next => self.show(self.at + 1, false, cx),
            Command::Last => self.show(usize::MAX, false, cx),
            Command::Play => self.show(if self.at == self.steps().len() { 0 } else { self.at }, !self.playing, cx),
            Command::Pick(index) => self.picked = Some(index).filter(|_| self.picked != Some(index)),
            Command::Show(step) => self.show(step, false, cx),
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Some(Ok(explanation)) = event.result::<Explain>() {
            self.explanation = Some(explanation);
            self.show(self.at, false, cx);
        }
        match event {
            Event::Key(key) => match key.key.as_str() {
                "Home" => self.act(Command::First, cx),
                "ArrowLeft" => self.act(Command::Back, cx),
                "ArrowRight" => self.act(Command::Next, cx),
                "End" => self.act(Command::Last, cx),
                _ => {}
            },
            Event::Wake if self.playing => self.show(self.at + 1, cx.visible, cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let (kind, step) = (self.puzzle.kind(), self.steps().get(self.at));
        let spotlight = step.map(|step| Spotlight::on_step(step, &self.puzzle)).unwrap_or_default();
        let spotlight = Spotlight { picked: self.picked, ..spotlight };
        let won =
            step.is_none() && self.explanation.as_ref().is_some_and(|explanation| explanation.ending == Ending::Solved);
        let board = BoardView { won, ..BoardView::still(&self.puzzle, &self.position(), &spotlight) }.render(cx);
        let controls = if self.explanation.is_some() {
            self.controls(&spotlight, cx)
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
