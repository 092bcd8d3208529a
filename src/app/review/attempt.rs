//! One moment played again: the player may try a move from there, and is then shown the proof.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::moments::Moment;
use crate::{
    app::{
        board::{BoardView, Frame, ProofCommand, ProofPages, Shortcut, Spotlight},
        command::commands,
        context::Context,
        game::{Game, PastGame},
        job::{self, Cancelled, Job},
        play::{self, Additions, HintCommand, Play},
        protocol::Event,
        screen::{Page, Screen},
        ui::{self, Icon},
        verdicts::{Judged, Verdict},
    },
    basics::{Error, Hint, Message, Move, Step, Value, message},
    formats::code,
    position::{Action, Position},
};

/// Judges a move after some right ones.
#[derive(Serialize, Deserialize)]
pub(super) struct Examine {
    code: String,
    before: Vec<Move>,
    played: Option<Move>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Examined {
    verdict: Option<Verdict>,
    /// Whether the steps are about the move. If not, they prove the simplest move that there was.
    is_explained: bool,
    steps: Vec<Step>,
}

impl Job for Examine {
    type Output = Examined;

    fn run(self, cancelled: Cancelled) -> Result<Examined, Error> {
        let (puzzle, budget) = (code::decode(&self.code)?, &mut job::unlimited(cancelled));
        let moves: Vec<Move> = self.before.iter().copied().chain(self.played).collect();
        let reviewed = puzzle.review_from(&moves, self.before.len(), budget)?.pop();
        let verdict = reviewed.as_ref().map(Verdict::of);
        if let Some(reviewed) = reviewed.filter(|reviewed| !reviewed.steps.is_empty()) {
            return Ok(Examined { verdict, is_explained: true, steps: reviewed.steps });
        }
        let hint = puzzle.hint_within(&puzzle.entries_after(self.before), budget)?;
        Ok(Examined {
            verdict,
            is_explained: false,
            steps: if let Hint::Steps(steps) = hint { steps } else { Vec::new() },
        })
    }
}

commands! {
    pub(super) enum Command {
        Show = "show",
        TryAgain = "retry",
    }
    and Proof(ProofCommand) and Play(play::Command)
}

pub(super) struct Attempt {
    game: Judged,
    moment: Moment,
    play: Play,
    stage: Stage,
}

enum Stage {
    Trying,
    /// The player's new move is being judged.
    Judging,
    /// It was right, and this says so.
    Found(Message),
    /// The proof is being found, and will open at this page.
    Proving(usize),
    Shown(Box<Proof>),
}

struct Proof {
    pages: ProofPages,
    position: Position,
    /// Why the pages are about another move than the one that was played.
    preface: Option<Message>,
}

impl Attempt {
    pub fn new(game: Judged, moment: Moment, cx: &mut Context) -> Option<Self> {
        let mut play = Play::new(Game::scratch(&game.game.board, &preset(&game, moment))?, cx);
        // At the other moments, the move to find is somewhere else.
        if let (Move::Digit(cell, _), "proved" | "wrong") = (game.moves[moment.index].placed, moment.name(&game)) {
            play.select(cell);
        }
        Some(Self { game, moment, play, stage: Stage::Trying })
    }

    fn played(&self) -> Move {
        self.game.moves[self.moment.index].placed
    }

    fn examine(&mut self, played: Option<Move>, stage: Stage, cx: &mut Context) {
        let (code, before) = (self.game.game.board.code.clone(), self.game.right_before(self.moment.index));
        cx.jobs.start(Examine { code, before, played });
        self.stage = stage;
    }

    fn show(&mut self, page: usize, cx: &mut Context) {
        self.examine(Some(self.played()).filter(|_| !self.moment.is_pause), Stage::Proving(page), cx);
    }

    /// Lets the board take an input, and has the move judged if one comes of it.
    fn try_out(&mut self, cx: &mut Context, input: impl FnOnce(&mut Play, &mut Context)) {
        let (before, start) = (self.play.game.position.clone(), self.game.right_before(self.moment.index));
        input(&mut self.play, cx);
        let is_new = |&placed: &Move| !before.has(placed) && !start.contains(&placed);
        if let Some(placed) = self.play.game.position.moves().into_iter().find(is_new) {
            self.examine(Some(placed), Stage::Judging, cx);
        }
    }

    /// Takes back the move that was tried, and keeps the notes from before it.
    fn take_back(&mut self, cx: &mut Context) {
        let start = self.game.puzzle.entries_after(self.game.right_before(self.moment.index));
        let start = Position::showing(start);
        while self.play.game.position.moves() != start.moves() && self.play.game.undo().is_some() {}
        self.play.after_change(cx);
        self.stage = Stage::Trying;
    }

    fn hear_verdict(&mut self, verdict: Option<Verdict>, cx: &mut Context) {
        let praise = match verdict {
            Some(Verdict::Proved(technique)) => {
                message!("attempt-proved", technique = ui::technique_name(technique, cx))
            }
            Some(Verdict::Leap) => message!("attempt-leap"),
            _ => {
                self.take_back(cx);
                let id = if verdict == Some(Verdict::Wrong) { "attempt-wrong" } else { "attempt-undecided" };
                return self.play.refuse(message!(id), cx);
            }
        };
        cx.announce(cx.language().say(&praise));
        cx.focus("found");
        self.stage = Stage::Found(praise);
    }

    fn hear_proof(&mut self, Examined { verdict, is_explained, steps }: Examined, cx: &mut Context) {
        let (puzzle, mut moves) = (&self.game.puzzle, self.game.right_before(self.moment.index));
        let is_refuted = is_explained && verdict == Some(Verdict::Wrong);
        moves.extend(Some(self.played()).filter(|_| is_refuted));
        let position = Position::showing(puzzle.entries_after(moves));
        let mut pages = match steps[..] {
            [] => ProofPages::remark(vec![message!("attempt-no-proof")], None, puzzle, cx),
            _ if is_refuted => ProofPages::against(self.played(), &steps, puzzle, &position, cx),
            _ => ProofPages::new(&steps, puzzle, &position, cx),
        };
        if let Stage::Proving(page @ 1..) = self.stage {
            pages.turn_to(page);
        }
        let preface = match verdict {
            _ if is_explained || steps.is_empty() => None,
            Some(Verdict::Wrong) => Some(message!("attempt-instead-wrong")),
            Some(Verdict::Leap) => Some(message!("attempt-instead-leap")),
            _ => Some(message!("attempt-instead")),
        };
        // A screen reader reads the page that takes the focus.
        cx.focus(format!("step-page-{}", pages.at()));
        self.stage = Stage::Shown(Box::new(Proof { pages, position, preface }));
    }

    fn task(&self, cx: &Context) -> Markup {
        let home = Spotlight::home_of(self.played(), &self.game.puzzle);
        let name = self.moment.name(&self.game);
        html! {
            section.note #task aria-label=(say!(cx, "hint-your-turn")) {
                .note-text.attempt-task tabindex="0" {
                    (self.play.complaint(cx))
                    p {
                        @if !self.moment.is_pause { span.unseen { (say!(cx, "review-place", place = Value::Place(home))) " " } }
                        @if name == "wrong" { (self.moment.sentence(&self.game, cx)) (say!(cx, "sentence-gap")) }
                        (say!(cx, format!("attempt-task-{name}")))
                    }
                }
                .note-foot { button.hint-action #show type="button" data-act=(Command::Show) { (say!(cx, "hint-show")) } }
            }
        }
    }

    /// To the next of the review's moments, or back to the review after the last.
    fn way_on(&self, is_primary: bool, cx: &Context) -> Markup {
        let chosen = Moment::chosen(&self.game);
        html! {
            @if let Some(next) = chosen.iter().skip_while(|&&moment| moment != self.moment).nth(1) {
                a.button.primary[is_primary] #on href={ "#/" (next.route(&self.game)) } data-replace { (say!(cx, "attempt-next")) }
            } @else {
                a.button.primary[is_primary] #on href={ "#/" (self.review_route()) } data-back { (say!(cx, "attempt-back")) }
            }
        }
    }

    fn review_route(&self) -> String {
        PastGame::route(self.game.puzzle.kind(), self.game.won_at)
    }

    fn ending(&self, cx: &Context) -> Option<Markup> {
        match &self.stage {
            Stage::Found(praise) => Some(html! {
                section.result #found tabindex="-1" {
                    .result-head { span.seal { (Icon::Check) } p { (cx.language().say(praise)) } }
                    .buttons {
                        button.button #show type="button" data-act=(Command::Show) { (say!(cx, "hint-show")) }
                        (self.way_on(true, cx))
                    }
                }
            }),
            Stage::Shown(proof) => {
                let mut card = proof.pages.card(cx);
                if let Some(preface) = proof.preface.as_ref().filter(|_| proof.pages.previous().is_none()) {
                    card.notice = html! { p.aside #preface { (cx.language().say(preface)) } };
                }
                Some(html! {
                    .info.tall #info data-read="l" { (card) }
                    .buttons {
                        button.button #retry type="button" data-act=(Command::TryAgain) { (say!(cx, "attempt-retry")) }
                        (self.way_on(proof.pages.is_at_end(), cx))
                    }
                })
            }
            // The game's last move must not bring up a result.
            _ => self.play.game.is_won().then(|| ui::waiting(&say!(cx, "review-working"))),
        }
    }
}

/// The actions that make the position of the moment.
fn preset(game: &Judged, moment: Moment) -> Vec<Action> {
    let mut position = Position::start(&game.puzzle);
    let actions = game.right_before(moment.index).into_iter().map(Action::from);
    actions.filter(|&action| position.apply(&game.puzzle, action)).collect()
}

impl Screen for Attempt {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        match (command, &mut self.stage) {
            (Command::Proof(command), Stage::Shown(proof)) => proof.pages.act(&command, cx),
            (Command::TryAgain, _) => self.take_back(cx),
            (Command::Show | Command::Play(play::Command::Hint(HintCommand::Ask)), Stage::Trying | Stage::Found(_)) => {
                self.show(0, cx);
            }
            (Command::Play(command), Stage::Trying) => self.try_out(cx, |play, cx| play.act(command, cx)),
            _ => {}
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match (event, event.result::<Examine>(), &mut self.stage) {
            (_, Some(Ok(examined)), Stage::Judging) => self.hear_verdict(examined.verdict, cx),
            (_, Some(Ok(examined)), _) => self.hear_proof(examined, cx),
            (_, Some(Err(error)), _) => {
                self.take_back(cx);
                self.play.refuse(error.cause, cx);
            }
            (Event::Key(key), _, Stage::Shown(proof)) => match key.arrow() {
                Some((0, -1)) => proof.pages.act(&ProofCommand::Back, cx),
                Some((0, 1)) => proof.pages.act(&ProofCommand::Next, cx),
                _ => {}
            },
            (Event::Key(key), _, Stage::Trying) if matches!(Shortcut::of(key), Some(Shortcut::Hint)) => {
                self.show(0, cx)
            }
            (Event::Key(_), _, Stage::Trying) => self.try_out(cx, |play, cx| play.update(event, cx)),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let (game, moment) = (&self.game, self.moment);
        let is_ringed = !moment.is_pause && !matches!(self.stage, Stage::Found(_));
        let targets = Vec::from_iter(is_ringed.then(|| Spotlight::home_of(self.played(), &game.puzzle)));
        let additions = Additions {
            spotlight: Spotlight { targets, ..Spotlight::default() },
            panel: Some(self.task(cx)),
            ending: self.ending(cx),
            ..Additions::default()
        };
        let Frame { kind, mut board, controls, .. } = self.play.frame(additions, cx);
        if let Stage::Shown(proof) = &self.stage {
            board = BoardView::still(&game.puzzle, &proof.position, &proof.pages.spotlight()).render(cx);
        }
        let number = say!(cx, "review-move", number = moment.index + 1, all = game.moves.len());
        let (title, subtitle) = match Moment::chosen(game).contains(&moment) {
            true => (moment.title(game, cx), number),
            false => (number, say!(cx, "review")),
        };
        Frame::new(kind, title, subtitle, self.review_route(), board, controls).page(cx)
    }

    fn suspend(&self) -> String {
        match &self.stage {
            Stage::Shown(proof) => proof.pages.at().to_string(),
            Stage::Proving(page) => page.to_string(),
            _ => String::new(),
        }
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        if let Ok(page) = suspended.parse() {
            self.show(page, cx);
        }
    }
}
