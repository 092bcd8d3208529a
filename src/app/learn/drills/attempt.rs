//! One drill in play: the player's moves are judged as they are made, and taken back unless they are the idea.

use maud::html;

use crate::{
    app::{
        board::{Frame, Spotlight},
        context::Context,
        game::{Game, Prepared},
        play::{Additions, Play},
    },
    basics::{Cell, Message, Move, Step, message},
    position::{Action, Position, anchor_of},
    puzzle::{Drill, Judgement},
};

pub(super) struct Attempt {
    pub drill: Drill,
    pub play: Play,
    pub start: Position,
    /// Whether the board shows where to look.
    pub is_nudged: bool,
    /// Whether the player had a nudge, or tried something else first.
    pub is_aided: bool,
    /// To the last move, with whether that was taken back.
    response: Option<(Message, bool)>,
}

impl Attempt {
    pub fn new(board: &Prepared, drill: Drill, cx: &mut Context) -> Option<Self> {
        let notes = drill.notes.iter().filter_map(|&note| match note {
            Move::Digit(cell, digit) => Some(Action::Note(cell, digit)),
            Move::Patch(_) => None,
        });
        let game =
            Game::scratch(board, &drill.placed.iter().copied().map(Action::from).chain(notes).collect::<Vec<_>>())?;
        let (start, mut play) = (game.position.clone(), Play::new(game, cx));
        if drill.is_about_notes() {
            play.take_pencil();
        }
        Some(Self { drill, play, start, is_nudged: false, is_aided: false, response: None })
    }

    pub fn task(&self) -> Message {
        message!(match () {
            () if self.drill.is_about_notes() => "drill-task-notes",
            () if self.start.digits().is_some() => "drill-task-digit",
            () => "drill-task-patch",
        })
    }

    fn struck(&self) -> Vec<Move> {
        let is_struck = |note: &Move| match (*note, self.play.game.position.digits()) {
            (Move::Digit(cell, digit), Some(position)) => !position.notes[cell].contains(digit),
            _ => false,
        };
        self.drill.notes.iter().copied().filter(is_struck).collect()
    }

    pub fn proof(&self) -> &[Step] {
        self.drill.proof(&self.struck())
    }

    pub fn nudge(&mut self, cx: &mut Context) {
        (self.is_nudged, self.is_aided, self.response) = (true, true, None);
        self.play.select(self.target());
        cx.announce(cx.language().spoken(&[self.where_to_look()]));
    }

    /// Lets the player do something, and gives the proof if that was the idea.
    pub fn follow(&mut self, cx: &mut Context, act: impl FnOnce(&mut Play, &mut Context)) -> Option<Vec<Step>> {
        let (before, struck_before) = (self.play.game.position.clone(), self.struck());
        act(&mut self.play, cx);
        let Game { puzzle, position, .. } = &self.play.game;
        if *position == before {
            return None;
        }
        // A patch of another area or shape is still being drawn.
        let is_meant = |made: &Move| match *made {
            Move::Digit(..) => true,
            Move::Patch(patch) => anchor_of(puzzle, patch).is_some_and(|anchor| anchor.accepts(patch)),
        };
        let (made, struck) =
            (position.moves().into_iter().filter(is_meant).find(|&it| !self.start.has(it)), self.struck());
        let (id, is_taken_back) = if !self.drill.placed.iter().all(|&placed| position.has(placed)) {
            ("drill-placed", true)
        } else if made.is_none() && struck.len() <= struck_before.len() {
            self.response = None;
            return None;
        } else {
            let judgement = made
                .map_or_else(|| self.drill.judge_strikes(puzzle, &struck), |made| self.drill.judge_move(puzzle, made));
            self.is_aided |= matches!(judgement, Judgement::OtherIdea | Judgement::Wrong);
            match judgement {
                Judgement::Found(steps) => return Some(steps),
                Judgement::Begun => ("drill-begun", false),
                Judgement::OtherIdea => ("drill-other-idea", true),
                Judgement::Wrong => (if made.is_some() { "drill-wrong-move" } else { "drill-wrong-note" }, true),
            }
        };
        if is_taken_back {
            self.play.game.undo();
            self.play.after_change(cx);
        }
        cx.announce(say!(cx, id));
        self.response = Some((message!(id), is_taken_back));
        None
    }

    /// The cell of the move or of a note to strike.
    fn target(&self) -> Cell {
        let step = &self.proof()[self.proof().len() - 1];
        Spotlight::home_of([step.placements(), step.removals()].concat()[0], &self.play.game.puzzle)
    }

    fn where_to_look(&self) -> Message {
        message!("drill-look-at", cell = self.target())
    }

    /// Where the idea is, but not what it gives.
    pub fn spotlight(&self) -> Spotlight {
        let idea = &self.proof()[0];
        // A supposition goes through too many rules for them to be a pointer.
        let rules = if idea.links().is_empty() { idea.uses().to_vec() } else { Vec::new() };
        Spotlight { rules, targets: vec![self.target()], ..Spotlight::default() }
    }

    pub fn frame(&self, cx: &Context) -> Frame {
        let is_taken_back = self.response.as_ref().is_some_and(|response| response.1);
        let complaint = self.play.complaint(cx);
        let panel = html! {
            section.note.task #task aria-labelledby="task-title" {
                .note-head { h2 #task-title tabindex="-1" { (cx.language().say(&self.task())) } }
                .note-text tabindex="0" #response {
                    @match &self.response {
                        _ if !complaint.0.is_empty() => (complaint),
                        Some((response, _)) => p.trouble[is_taken_back].right[!is_taken_back] { (cx.language().say(response)) },
                        None if self.is_nudged => p { (say!(cx, "drill-nudge")) },
                        None => p { (say!(cx, format!("technique-{}-about", self.drill.technique.name()))) },
                    }
                }
            }
        };
        let additions = Additions {
            spotlight: if self.is_nudged { self.spotlight() } else { Spotlight::default() },
            panel: Some(panel),
            undo_and_redo: is_taken_back.then(|| [self.play.game.can_undo(), false]),
            ..Additions::default()
        };
        self.play.frame(additions, cx)
    }
}
