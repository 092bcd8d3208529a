//! A technique's page: its worked example, and drills one after another.

mod attempt;
pub(in crate::app) mod course;
#[cfg(test)]
mod tests;

use attempt::Attempt;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        board::{BoardView, Frame, ProofCommand, ProofPages, Shortcut},
        command::commands,
        context::Context,
        game::{Drilled, Prepared},
        job::{self, Cancelled, Job},
        play::{self, HintCommand},
        protocol::Event,
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    basics::{Error, Kind, Step, Technique},
    puzzle::Drill,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::app) struct MakeDrill {
    kind: Kind,
    technique: Technique,
    /// None for the example.
    seed: Option<u64>,
}

impl Job for MakeDrill {
    /// With its seed.
    type Output = (Option<u64>, Prepared, Drill);

    fn run(self, cancelled: Cancelled) -> Result<Self::Output, Error> {
        let budget = &mut job::unlimited(cancelled);
        let (puzzle, drill) = match self.seed {
            Some(seed) => Drill::make(self.kind, self.technique, seed, budget)?,
            None => Drill::example(self.kind, self.technique, budget)?,
        };
        Ok((self.seed, Prepared::new(&puzzle, None, budget), drill))
    }
}

commands! {
    pub(in crate::app) enum Command {
        Show = "show",
        Next = "next-drill",
    }
    and Proof(ProofCommand) and Play(play::Command)
}

pub(in crate::app) struct Drills {
    /// Of the drill on show, or the one awaited.
    order: MakeDrill,
    is_example: bool,
    attempt: Option<Attempt>,
    /// Once the drill is over: its proof, and whether the player found it.
    ending: Option<(ProofPages, bool)>,
    /// The next drill, which is made while this one is played.
    ready: Option<(Option<u64>, Prepared, Drill)>,
    is_awaiting: bool,
    /// Whether the drill that is awaited was aided before a reload.
    was_aided: bool,
    refusal: Option<Error>,
}

impl Drills {
    /// None if the kind has no such technique.
    pub fn open(kind: Kind, name: &str, is_example: bool, cx: &mut Context) -> Option<Self> {
        let technique = kind.drill_for(Technique::named(name)?)?;
        let order = MakeDrill { kind, technique, seed: (!is_example).then(|| cx.random.next_u64()) };
        cx.jobs.start(order);
        let (attempt, ending, ready) = (None, None, None);
        Some(Self { order, is_example, attempt, ending, ready, is_awaiting: true, was_aided: false, refusal: None })
    }

    fn route(&self, page: &str) -> String {
        format!("#/{}/{page}/{}", self.order.kind.name(), self.order.technique.name())
    }

    fn order_next(&self, cx: &mut Context) {
        cx.jobs.start(MakeDrill { seed: self.order.seed.map(|_| cx.random.next_u64()), ..self.order });
    }

    /// Shows the next drill, if it is both wanted and ready.
    fn move_on(&mut self, cx: &mut Context) {
        let Some((seed, board, drill)) = self.ready.take_if(|_| self.is_awaiting) else { return };
        (self.order.seed, self.is_awaiting) = (seed, false);
        // The button that had the focus goes.
        if self.ending.take().is_some() {
            cx.focus("task-title");
        }
        self.attempt = Attempt::new(&board, drill, cx);
        if let Some(attempt) = self.attempt.as_mut().filter(|_| !self.is_example) {
            attempt.is_aided = std::mem::take(&mut self.was_aided);
            cx.announce(cx.language().say(&attempt.task()));
            self.order_next(cx);
        }
        cx.announce(say!(cx, format!("technique-{}-about", self.order.technique.name())));
    }

    /// Passes something on to the board, while there is a drill to play.
    fn play(&mut self, cx: &mut Context, act: impl FnOnce(&mut play::Play, &mut Context)) {
        let attempt = self.attempt.as_mut().filter(|_| self.ending.is_none() && !self.is_example);
        if let Some(steps) = attempt.and_then(|attempt| attempt.follow(cx, act)) {
            self.end(Some(steps), cx);
        }
    }

    /// The first hint shows where to look, and the second the proof.
    fn hint(&mut self, cx: &mut Context) {
        match &mut self.attempt {
            Some(attempt) if !attempt.is_nudged && !self.is_example && self.ending.is_none() => attempt.nudge(cx),
            _ => self.end(None, cx),
        }
    }

    fn end(&mut self, found: Option<Vec<Step>>, cx: &mut Context) {
        let Some(attempt) = self.attempt.as_ref().filter(|_| self.ending.is_none()) else { return };
        let steps = found.as_deref().unwrap_or_else(|| attempt.proof());
        let mut proof = ProofPages::new(steps, &attempt.play.game.puzzle, &attempt.start, cx);
        if found.is_some() {
            Drilled::count(self.order.kind, self.order.technique, !attempt.is_aided, &mut cx.store);
            proof.turn_to(usize::MAX);
            cx.announce(say!(cx, "drill-found"));
        }
        cx.announce(proof.spoken(cx));
        cx.focus("onward");
        self.ending = Some((proof, found.is_some()));
    }

    /// The board to read and not to play on: an example before its proof, or a proof.
    fn reading(&self, attempt: &Attempt, cx: &Context) -> (Markup, Markup) {
        let (spotlight, card) = match &self.ending {
            Some((proof, is_found)) => {
                let mut card = proof.card(cx);
                if *is_found {
                    card.title = html! { span.right { (Icon::Check) (say!(cx, "drill-found")) } };
                }
                (proof.spotlight(), html! { (card) })
            }
            None => (
                attempt.spotlight(),
                html! {
                    section.note.hint #step aria-labelledby="step-title" {
                        .note-head { h2 #step-title { (say!(cx, "drill-example")) } }
                        .note-text tabindex="0" #about { p { (say!(cx, format!("technique-{}-about", self.order.technique.name()))) } }
                        .note-foot { button.hint-action.primary #show type="button" data-act=(Command::Show) { (say!(cx, "hint-show")) } }
                    }
                },
            ),
        };
        let board = BoardView::still(&attempt.play.game.puzzle, &attempt.start, &spotlight).render(cx);
        (board, html! { .info.tall data-read="l" { (card) } (self.ways_on(cx)) })
    }

    fn ways_on(&self, cx: &Context) -> Markup {
        let MakeDrill { kind, technique, .. } = self.order;
        let is_learnt = Drilled::of(kind, technique, &cx.store).unaided > 0;
        let following = kind.drilled().into_iter().skip_while(|&it| it != technique).nth(1).filter(|_| is_learnt);
        html! {
            @if let Some(error) = &self.refusal { (ui::problem(&error.sentence(cx.language()))) }
            .ways-on {
                @if self.is_example && self.attempt.is_some() {
                    a.button.primary[self.ending.is_some()] #onward href=(self.route("drill")) { (say!(cx, "drill-start")) }
                } @else {
                    @if let Some(following) = following {
                        a.button #following href={ "#/" (course::route(kind, following, cx)) } { (say!(cx, "drill-following")) }
                    }
                    button.button.primary #onward type="button" data-act=(Command::Next) {
                        (say!(cx, if self.is_awaiting && self.refusal.is_none() { "making" } else { "drill-next" }))
                    }
                }
            }
        }
    }
}

impl Screen for Drills {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Show => self.end(None, cx),
            Command::Next if self.attempt.is_some() && self.ending.is_none() => {}
            Command::Next => {
                (self.is_awaiting, self.refusal) = (true, None);
                if self.ready.is_none() && !cx.jobs.is_waiting() {
                    self.order_next(cx);
                }
                self.move_on(cx);
            }
            Command::Proof(command) => self.ending.iter_mut().for_each(|(proof, _)| proof.act(&command, cx)),
            Command::Play(play::Command::Hint(HintCommand::Ask)) => self.hint(cx),
            Command::Play(command) => self.play(cx, |play, cx| play.act(command, cx)),
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match (event.result::<MakeDrill>(), event) {
            (Some(Ok(ready)), _) => {
                self.ready = Some(ready);
                self.move_on(cx);
            }
            (Some(Err(error)), _) => self.refusal = Some(error).filter(|_| self.is_awaiting),
            (None, Event::Key(key)) => match Shortcut::of(key) {
                Some(Shortcut::Hint) => self.hint(cx),
                Some(Shortcut::Arrow(0, right)) if self.ending.is_some() => {
                    self.act(Command::Proof(if right > 0 { ProofCommand::Next } else { ProofCommand::Back }), cx);
                }
                _ => self.play(cx, |play, cx| play.update(event, cx)),
            },
            (None, _) => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let MakeDrill { kind, technique, .. } = self.order;
        let (board, controls) = match &self.attempt {
            Some(attempt) if self.is_example || self.ending.is_some() => self.reading(attempt, cx),
            Some(attempt) => {
                let Frame { board, controls, .. } = attempt.frame(cx);
                (board, controls)
            }
            None if self.refusal.is_some() => (html! {}, self.ways_on(cx)),
            None => (ui::waiting(&say!(cx, "making")), html! {}),
        };
        let (title, mut subtitle) = (say!(cx, format!("technique-{}", technique.name())), ui::kind_name(kind, cx));
        if let count @ 1.. = Drilled::of(kind, technique, &cx.store).unaided {
            subtitle += &format!(" · {}", say!(cx, "course-unaided", count = count));
        }
        let extras = html! {
            @if !self.is_example {
                a.icon-button #example href=(self.route("technique")) aria-label=(say!(cx, "drill-example")) title=(say!(cx, "drill-example")) { (Icon::Learn) }
            }
        };
        Frame { extras, ..Frame::new(kind, title, subtitle, format!("{}/learn", kind.name()), board, controls) }
            .page(cx)
    }

    /// A drill that is over does not come back, so it cannot count twice.
    fn suspend(&self) -> String {
        let is_aided = self.was_aided || self.attempt.as_ref().is_some_and(|attempt| attempt.is_aided);
        let seed = self.order.seed.filter(|_| self.ending.is_none());
        seed.map_or_else(String::new, |seed| format!("{seed} {is_aided}"))
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        if let Some((Ok(seed), is_aided)) = suspended.split_once(' ').map(|(seed, is_aided)| (seed.parse(), is_aided)) {
            (self.order.seed, self.was_aided) = (Some(seed), is_aided == "true");
            cx.jobs.start(self.order);
        }
    }
}
