//! A lesson in play: what it says, lights and holds the player to.

use maud::{Markup, html};

use crate::{
    app::{
        board::Spotlight,
        context::Context,
        game::Game,
        kinds::lesson::{self, Goal, Lesson, Stage},
        play::{self, Additions, Play},
        protocol::Event,
        screen::{Page, Screen},
    },
    basics::{Cell, Digits, Message, Value, message},
    position::{Action, Position},
};

pub(in crate::app) struct LessonScreen {
    play: Play,
    lesson: &'static Lesson,
}

impl LessonScreen {
    pub fn new(game: Game, cx: &mut Context) -> Self {
        let mut screen = Self { lesson: lesson::of(game.puzzle.kind()), play: Play::new(game, cx) };
        screen.play.veto = veto;
        screen
    }

    /// The stage on show with its number, which is 0 for the introduction. None once the lesson is over.
    fn stage(&self) -> Option<(usize, &'static Stage)> {
        let is_untouched = self.play.selected().is_none() && self.play.game.done().is_empty();
        let intro = self.lesson.intro.as_ref().filter(|_| is_untouched);
        intro.map(|intro| (0, intro)).or_else(|| open_stage(&self.play.game))
    }

    /// Says the next stage if this one is over. The stage after the one about notes is about digits again.
    fn lead_on(&mut self, before: Option<(usize, &Stage)>, cx: &mut Context) {
        let Some(((_, ended), (number, stage))) = before.zip(self.stage()).filter(|(before, now)| before.0 != now.0)
        else {
            return;
        };
        if let Goal::Notes(..) = ended.goal {
            self.play.put_pencil_down();
        }
        if !self.play.has_hint() {
            cx.announce(self.text(number, cx) + &self.ringed(stage, cx));
        }
    }

    fn text(&self, number: usize, cx: &Context) -> String {
        say!(cx, format!("lesson-{}-{}", self.play.game.puzzle.kind().name(), name_of(number)))
    }

    /// Where the rings are, for someone who cannot see them. It begins with a space.
    fn ringed(&self, stage: &Stage, cx: &Context) -> String {
        let places: Vec<Value> = self.spotlight(stage).targets.into_iter().map(Value::Place).collect();
        if places.is_empty() {
            String::new()
        } else {
            format!(" {}", say!(cx, "said-marked", places = Value::All(places)))
        }
    }

    fn spotlight(&self, stage: &Stage) -> Spotlight {
        let game = &self.play.game;
        let targets = match stage.goal {
            Goal::Moves(moves) => {
                let open = moves.iter().filter(|&&wanted| !game.position.has(wanted));
                open.map(|&wanted| Spotlight::home_of(wanted, &game.puzzle)).collect()
            }
            Goal::Notes(cell, _) => vec![cell],
            Goal::AskForHint | Goal::Finish => Vec::new(),
        };
        Spotlight { rules: stage.rules.to_vec(), targets, ..Spotlight::default() }
    }

    fn panel(&self, number: usize, stage: &Stage, cx: &Context) -> Markup {
        let title = match number {
            0 => say!(cx, "lesson-intro"),
            _ => say!(cx, "step-of", step = number, steps = self.lesson.stages.len()),
        };
        let is_cell_taken = matches!((&stage.goal, self.play.game.position.digits()),
            (Goal::Notes(cell, _), Some(position)) if position.digits[*cell] > 0);
        html! {
            section.note #lesson aria-labelledby="lesson-title" {
                .note-head { h2 #lesson-title { (title) } }
                .note-text tabindex="0" id={ "stage-" (name_of(number)) } {
                    (self.play.complaint(cx))
                    p { (self.text(number, cx)) span.unseen { (self.ringed(stage, cx)) } }
                    @if is_cell_taken { p.aside { (say!(cx, "lesson-erase-first")) } }
                }
            }
        }
    }
}

impl Screen for LessonScreen {
    type Command = play::Command;

    fn act(&mut self, command: play::Command, cx: &mut Context) {
        let before = self.stage();
        self.play.act(command, cx);
        self.lead_on(before, cx);
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        let before = self.stage();
        self.play.update(event, cx);
        self.lead_on(before, cx);
    }

    fn view(&self, cx: &Context) -> Page {
        let additions = self.stage().map(|(number, stage)| Additions {
            spotlight: self.spotlight(stage),
            panel: Some(self.panel(number, stage, cx)),
            ..Additions::default()
        });
        self.play.frame(additions.unwrap_or_default(), cx).page(cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        self.play.leave(cx);
    }

    fn suspend(&self) -> String {
        self.play.suspend()
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        self.play.resume(suspended, cx);
    }
}

/// In the ids of messages and elements.
fn name_of(number: usize) -> String {
    if number == 0 { "intro".into() } else { number.to_string() }
}

/// The first stage whose goal is not met, with its number from 1.
fn open_stage(game: &Game) -> Option<(usize, &'static Stage)> {
    (1..).zip(lesson::of(game.puzzle.kind()).stages).find(|(_, stage)| match stage.goal {
        Goal::Moves(moves) => !moves.iter().all(|&wanted| game.position.has(wanted)),
        Goal::Notes(cell, notes) => !had_notes(game, cell, notes),
        Goal::AskForHint => game.saved.score.hints == 0,
        Goal::Finish => !game.is_won(),
    })
}

/// Whether the cell has held these notes at some time, since the later stages write over them.
fn had_notes(game: &Game, cell: Cell, notes: Digits) -> bool {
    let mut position = Position::start(&game.puzzle);
    game.done().iter().any(|&action| {
        position.apply(&game.puzzle, action) && position.digits().is_some_and(|position| position.notes[cell] == notes)
    })
}

/// The stage about notes takes no digit in its cell.
fn veto(game: &Game, action: Action) -> Option<Message> {
    let (Action::Write(cell, _), Goal::Notes(ringed, _)) = (action, &open_stage(game)?.1.goal) else { return None };
    (cell == *ringed).then(|| message!("lesson-notes-only"))
}
