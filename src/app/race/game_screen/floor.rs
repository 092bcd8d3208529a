//! What the caller does on the floor: picking cards, playing them on tiles, and choosing a row.

use serde::{Deserialize, Serialize};

use super::{
    GameCommand, GameScreen, Scene,
    art::Tool,
    offer::{self, Offer, row_between},
};
use crate::{
    app::context::Context,
    basics::Cell,
    race::{Action, Front, Play, Refusal, TileRow},
};

/// The caller's selection, which the game does not know of yet.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Draft {
    pub tool: Option<Tool>,
    /// The tile that a swap or a change starts from.
    pub picked: Option<Cell>,
    /// One end of a row that is chosen by its two ends.
    pub anchor: Option<Cell>,
    pub row: Option<TileRow>,
}

impl GameScreen {
    pub(super) fn on_floor(&mut self, command: GameCommand, scene: &Scene, cx: &mut Context) -> Option<Action> {
        match command {
            GameCommand::Point(from, to) => {
                let pointed = row_between(&scene.board(), from, to)?;
                self.draft.row = Some(pointed);
                return Some(Action::Point(pointed));
            }
            GameCommand::Drag(from, to) => return self.select(row_between(&scene.board(), from, to), scene, cx),
            GameCommand::Tap(_) => return self.tap(self.cursor, scene, cx),
            GameCommand::Pick(tool) => {
                let tool = Some(tool).filter(|&tool| self.draft.tool != Some(tool));
                if tool.is_some_and(|tool| tool.count(scene.hand()) == 0) {
                    Self::refuse(Refusal::NoCard, cx);
                } else {
                    self.draft = Draft { tool, row: self.draft.row, ..Draft::default() };
                    self.focus_cursor(cx);
                }
            }
            GameCommand::Digit(to) if self.draft.tool == Some(Tool::Front(Front::Change)) => {
                return self.play(Play::Change { at: self.draft.picked.unwrap_or(self.cursor), to }, scene, cx);
            }
            GameCommand::Show => return self.offer(scene)?.action(),
            GameCommand::TakeBack if !scene.cards().is_empty() => return Some(Action::TakeBack),
            GameCommand::GiveUp => return Some(Action::GiveUp),
            GameCommand::Clear => {
                self.draft = Draft { row: self.draft.tool.and(self.draft.row), ..Draft::default() };
            }
            _ => {}
        }
        None
    }

    fn tap(&mut self, at: Cell, scene: &Scene, cx: &mut Context) -> Option<Action> {
        let board = scene.board();
        let Some(tool) = self.draft.tool else {
            let row =
                self.draft.anchor.filter(|&anchor| anchor != at).and_then(|anchor| row_between(&board, anchor, at));
            if let Some(row) = row.filter(|row| row.contains(at) || board.is_field(at)) {
                return self.select(Some(row), scene, cx);
            }
            self.draft = Draft { anchor: Some(at).filter(|&at| self.draft.anchor != Some(at)), ..Draft::default() };
            return None;
        };
        match (tool, self.draft.picked) {
            _ if board.silver(at).is_none() => Self::refuse(Refusal::NotSilver, cx),
            (_, Some(picked)) if picked == at => self.draft.picked = None,
            (Tool::Field, _) => return self.play(offer::field(at, self.back, scene.hand()), scene, cx),
            (Tool::Front(Front::Twin), _) => return self.play(Play::Twin { at }, scene, cx),
            (Tool::Front(Front::Swap), Some(with)) => return self.play(Play::Swap { at, with }, scene, cx),
            (Tool::Front(_), _) => self.draft.picked = Some(at),
        }
        None
    }

    fn play(&mut self, play: Play, scene: &Scene, cx: &mut Context) -> Option<Action> {
        let mut board = scene.board();
        let played = if board.is_wasted(play, scene.cards()) { Err(Refusal::NoEffect) } else { board.play(play) };
        played.map_err(|refusal| Self::refuse(refusal, cx)).ok()?;
        let row = self.draft.row.filter(|row| row.cells().all(|cell| board.digit(cell).is_some()));
        self.draft = Draft { row, ..Draft::default() };
        self.focus_cursor(cx);
        Some(Action::Play(play))
    }

    /// A row that is right as it stands is shown at once. Any other waits for the button, since cards or the call
    /// are at stake.
    fn select(&mut self, row: Option<TileRow>, scene: &Scene, cx: &mut Context) -> Option<Action> {
        self.draft = Draft { row, ..Draft::default() };
        let offer = self.offer(scene)?;
        if offer.problem.is_none() && offer.cards.is_empty() {
            return offer.action();
        }
        if offer.problem.is_none() {
            cx.focus("race-main");
        }
        Some(Action::Point(offer.row))
    }

    pub(super) fn offer(&self, scene: &Scene) -> Option<Offer> {
        scene.caller().and(self.draft.row).map(|row| Offer::new(row, self.back, scene))
    }
}
