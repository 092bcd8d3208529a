//! The screen of a game, whether that runs on this device, in a room or in the lesson: commands go in, and moves come
//! out.

pub(super) mod art;
mod board;
mod controls;
mod floor;
mod offer;
mod page;
mod scene;
mod status;

pub(super) use page::{Coach, PageParts};
pub(super) use scene::{Scene, Wait};
pub(super) use status::{Status, fault};

use self::{art::Tool, floor::Draft};
use crate::{
    app::{command::commands, context::Context, protocol::Event, room::Order},
    basics::{Cell, Size, Way, message},
    race::{Action, Front, Phase, Refusal, SIDE, Standing, Turn, house},
    rooms::json,
};

commands! {
    /// Those with a round are dropped if they arrive in another. With no seat, they are for everyone who plays here.
    pub(super) enum GameCommand {
        Call(round: usize, seat: Option<usize>) = "call",
        Pass(round: usize, seat: Option<usize>) = "pass",
        Ready(round: usize) = "ready",
        Hurry = "hurry",
        Tap(at: Cell) = "tap",
        /// A drag that is still under way.
        Point(from: Cell, to: Cell) = "point",
        Drag(from: Cell, to: Cell) = "drag",
        Pick(tool: Tool) = "tool",
        Digit(digit: u8) = "digit",
        Show = "show",
        TakeBack = "take-back",
        GiveUp = "give-up",
        /// Drops the card that was picked, or else the row.
        Clear = "clear",
        OpenResult = "result",
        Close = "close",
    }
}

/// What a command asks of whoever runs the game.
pub(super) enum Move {
    Act(usize, Action),
    Hurry,
}

pub(super) struct GameScreen {
    cursor: Cell,
    draft: Draft,
    /// The front that the player would rather spend on fields.
    back: Option<Front>,
    is_result_closed: bool,
    /// The turn that the draft belongs to.
    turn: Turn,
    /// The sentences of the status when it was last spoken.
    announced: Vec<String>,
}

impl Default for GameScreen {
    fn default() -> Self {
        let (draft, turn, announced) = Default::default();
        Self { cursor: Cell::new(1, 1), draft, back: None, is_result_closed: false, turn, announced }
    }
}

impl GameScreen {
    pub fn act(&mut self, command: GameCommand, scene: &Scene, cx: &mut Context) -> Vec<Move> {
        self.follow(scene);
        if let GameCommand::Tap(at) | GameCommand::Drag(_, at) = command {
            self.cursor = Cell::new(at.row.min(SIDE), at.col.min(SIDE));
        }
        if let Some(seat) = scene.caller() {
            return self.on_floor(command, scene, cx).map(|action| Move::Act(seat, action)).into_iter().collect();
        }
        let view = &scene.view;
        let for_seats = |round: usize, named: Option<usize>, standings: &[Standing], action: Action| {
            let is_meant = |seat: &&usize| round == view.round && named.is_none_or(|named| named == **seat);
            let able = |seat: &&usize| standings.contains(&view.players[**seat].standing);
            scene.mine.iter().filter(is_meant).filter(able).map(|&seat| Move::Act(seat, action.clone())).collect()
        };
        match (command, &view.phase) {
            (GameCommand::Call(round, seat), Phase::Search) => {
                return for_seats(round, seat, &[Standing::In, Standing::Passed], Action::Call);
            }
            (GameCommand::Pass(round, seat), Phase::Search | Phase::Floor(_)) => {
                return for_seats(round, seat, &[Standing::In], Action::Pass);
            }
            (GameCommand::Ready(round), Phase::Interval) => {
                return for_seats(round, None, &[Standing::In, Standing::Passed, Standing::Out], Action::Ready);
            }
            (GameCommand::Hurry, _) if scene.wait.may_hurry => return vec![Move::Hurry],
            (GameCommand::Close, _) => self.is_result_closed = true,
            (GameCommand::OpenResult, _) => self.is_result_closed = false,
            (GameCommand::Drag(..), Phase::Search) if !scene.mine.is_empty() => cx.toast(message!("race-call-first")),
            (GameCommand::Pick(tool), _) => {
                self.back = tool.front().filter(|&front| self.back != Some(front));
                cx.toast(match self.back {
                    Some(front) => message!("race-back-chosen", card = Tool::Front(front).label(cx)),
                    None => message!("race-back-any"),
                });
            }
            _ => {}
        }
        Vec::new()
    }

    /// The command that the event stands for, if it is a key. Arrows move the cursor.
    pub fn key(&mut self, event: &Event, scene: &Scene, cx: &mut Context) -> Option<GameCommand> {
        let Event::Key(key) = event else { return None };
        self.follow(scene);
        if key.control {
            return None;
        }
        if let Some((down, right)) = key.arrow() {
            self.cursor = Size::square(SIDE + 1).step(self.cursor, down, right).unwrap_or(self.cursor);
            self.focus_cursor(cx);
            return Some(GameCommand::Point(self.draft.anchor?, self.cursor));
        }
        let (round, has_floor) = (scene.view.round, scene.caller().is_some());
        let letter = key.key.to_ascii_lowercase();
        Some(match (letter.as_str(), key.digit()) {
            (_, Some(digit)) if has_floor => GameCommand::Digit(digit),
            (_, Some(digit)) if scene.is_shared() => {
                let seat = Some(usize::from(digit.checked_sub(1)?));
                if key.shift { GameCommand::Pass(round, seat) } else { GameCommand::Call(round, seat) }
            }
            ("k", _) if has_floor => GameCommand::Show,
            ("k", _) if !scene.is_shared() => GameCommand::Call(round, None),
            ("p", _) => GameCommand::Pass(round, None),
            ("n", _) => GameCommand::Ready(round),
            ("w", _) => GameCommand::Hurry,
            ("x" | "y", _) => {
                let way = if letter == "x" { Way::Across } else { Way::Down };
                // The fields along the edge are no row: they stand for the first tiles.
                let at = Cell::new(self.cursor.row.max(1), self.cursor.col.max(1));
                cx.announce(board::line(at, way, &scene.board(), cx));
                return None;
            }
            ("escape", _) => GameCommand::Clear,
            _ if key.erases() => GameCommand::TakeBack,
            _ => GameCommand::Pick(Tool::ALL.into_iter().find(|tool| tool.name()[..1] == letter)?),
        })
    }

    /// After every change: drops what no longer applies, says what is new, and sets the clock on the screen.
    pub fn settle(&mut self, scene: &Scene, is_running: bool, cx: &mut Context) {
        // A screen reader passes our keys on only from the board, so the focus comes back from "Lay and show".
        let had_row = self.draft.row.is_some();
        if self.follow(scene) && (had_row || scene.caller().is_some()) {
            self.focus_cursor(cx);
        }
        let sentences = status::spoken(self, scene, cx);
        // The clock may be running, so what has been said is not said again.
        let known = sentences.iter().zip(&self.announced).take_while(|(now, before)| now == before).count();
        if known < sentences.len() {
            cx.announce(sentences[known..].join(&cx.language().stop_and_gap()));
        }
        self.announced = sentences;
        let (left, span) = match (scene.view.deadline, scene.wait.hurry_left) {
            (Some(deadline), _) => (deadline.saturating_sub(scene.now), deadline.saturating_sub(scene.view.since)),
            (None, left) => (left.unwrap_or(0), house::HURRY),
        };
        Order::Clock { left, span, is_running }.give(cx);
    }

    pub fn refuse(refusal: Refusal, cx: &mut Context) {
        cx.toast(match refusal {
            // The screen shows why.
            Refusal::NotNow | Refusal::Out | Refusal::NoSeat | Refusal::NotHost => return,
            Refusal::FloorTaken => message!("race-refused-floor-taken"),
            Refusal::NoCard => message!("race-refused-no-card"),
            Refusal::NotSilver => message!("race-refused-not-silver"),
            Refusal::NoEffect => message!("race-refused-no-effect"),
            Refusal::TooLate => message!("race-refused-too-late"),
            Refusal::NoRoom => message!("race-refused-no-room"),
            Refusal::BadName => message!("race-closed-bad-name"),
        });
    }

    /// The caller's selection, for a core that takes over after a cut.
    pub fn draft_json(&self) -> String {
        if self.draft == Draft::default() { String::new() } else { json(&(self.turn, &self.draft, self.back)) }
    }

    pub fn restore_draft(&mut self, saved: &str) {
        (self.turn, self.draft, self.back) = serde_json::from_str(saved).unwrap_or_default();
    }

    /// Drops the draft if the turn has changed, and says whether it has.
    fn follow(&mut self, scene: &Scene) -> bool {
        self.is_result_closed &= scene.view.phase == Phase::Over;
        let has_changed = std::mem::replace(&mut self.turn, scene.view.turn()) != self.turn;
        if has_changed {
            self.draft = Draft::default();
        }
        has_changed
    }

    fn focus_cursor(&self, cx: &mut Context) {
        cx.focus(board::id(self.cursor));
    }
}
