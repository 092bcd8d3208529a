//! The table as it is played on, whether the game runs here, in a room or in the lesson: touches and keys go in, and
//! actions come out.

pub(super) mod art;
mod board;
mod controls;
mod offer;
mod page;
mod scene;
mod status;

pub(super) use page::{Coach, Frame};
pub(super) use scene::{Player, Scene};
pub(super) use status::fault;

use self::{
    art::Tool,
    offer::{Offer, row_between},
};
use super::command;
use crate::{
    app::{
        context::Context,
        protocol::{Event, Key},
        screen::parse_act,
    },
    basics::{Cell, Size, message},
    race::{Action, Front, Phase, Play, Refusal, Row, SIDE, Standing},
};

/// A touch this soon after the buttons changed was meant for the old ones, and must not cost a miss.
const STRAY_TOUCH: u64 = 700;

pub(super) struct Desk {
    cursor: Cell,
    draft: Draft,
    /// The front that the player would rather spend on fields.
    back: Option<Front>,
    is_result_closed: bool,
    /// The round, the calls made in it, and who has the floor: a draft lasts as long as these do.
    turn: (usize, usize, Option<usize>),
    turn_began: u64,
    announced: String,
}

/// What the caller has begun and the table does not know of yet.
#[derive(Default)]
struct Draft {
    tool: Option<Tool>,
    /// The tile that a swap or a change starts from.
    picked: Option<Cell>,
    /// One end of a row that is chosen by its two ends.
    anchor: Option<Cell>,
    row: Option<Row>,
}

impl Default for Desk {
    fn default() -> Self {
        let (draft, turn, turn_began, announced) = Default::default();
        Self { cursor: Cell::new(1, 1), draft, back: None, is_result_closed: false, turn, turn_began, announced }
    }
}

impl Desk {
    /// The actions that the event amounts to, each with its seat.
    pub fn update(&mut self, event: &Event, scene: &Scene, cx: &mut Context) -> Vec<(usize, Action)> {
        self.follow(scene, cx);
        let act = match event {
            Event::Act(act) | Event::Race(act) => Some(act.clone()),
            Event::Key(key) if !key.control => self.key(key, scene, cx),
            _ => None,
        };
        let (verb, numbers) = parse_act(act.as_deref().unwrap_or_default());
        if let ("tap", &[row, col]) | ("drag", &[_, _, row, col]) = (verb, &numbers[..]) {
            self.cursor = Cell::new(row.min(SIDE), col.min(SIDE));
        }
        // With no seat named, an act is for everyone who plays here.
        let all_who = |standing: &[Standing], action: Action| {
            let named = |seat: &usize| numbers.first().is_none_or(|&number| usize::from(number) == *seat);
            let seats = scene.mine.iter().copied().filter(named);
            seats
                .filter(|&seat| standing.contains(&scene.view.players[seat].standing))
                .map(|seat| (seat, action.clone()))
                .collect()
        };
        let is_stray = matches!(event, Event::Act(_)) && cx.now.abs_diff(self.turn_began) < STRAY_TOUCH;
        match (verb, &scene.view.phase, scene.caller()) {
            (_, _, Some(seat)) => {
                self.on_floor(verb, &numbers, scene, cx).map(|action| (seat, action)).into_iter().collect()
            }
            ("call", Phase::Search, _) => all_who(&[Standing::In, Standing::Passed], Action::Call),
            ("pass", ..) if is_stray && (scene.is_shared() || scene.players.len() == 1) => Vec::new(),
            ("pass", Phase::Search | Phase::Floor(_), _) => all_who(&[Standing::In], Action::Pass),
            ("ready", Phase::Interval, _) => all_who(&[Standing::In, Standing::Passed, Standing::Out], Action::Ready),
            _ => {
                self.off_floor(verb, &numbers, scene, cx);
                Vec::new()
            }
        }
    }

    /// After every change: drops what no longer applies, says what is new, and sets the clock on the screen.
    pub fn settle(&mut self, scene: &Scene, is_running: bool, cx: &mut Context) {
        if self.follow(scene, cx) && scene.caller().is_some() {
            self.focus_cursor(cx);
        }
        let news = status::spoken(self, scene, cx);
        if news != self.announced {
            cx.announce(news.clone());
            self.announced = news;
        }
        let (since, deadline) = (scene.view.since, scene.view.deadline.unwrap_or(0));
        let (left, span) = (deadline.saturating_sub(scene.now), deadline.saturating_sub(since));
        command(format!("clock {left} {span} {}", u8::from(is_running)), cx);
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

    /// Says whether the turn has changed.
    fn follow(&mut self, scene: &Scene, cx: &Context) -> bool {
        let view = &scene.view;
        self.is_result_closed &= view.phase == Phase::Over;
        let turn = (view.round, view.calls.len(), view.floor().map(|floor| floor.player));
        let has_changed = std::mem::replace(&mut self.turn, turn) != turn;
        if has_changed {
            (self.draft, self.turn_began) = (Draft::default(), cx.now);
        }
        has_changed
    }

    fn focus_cursor(&self, cx: &mut Context) {
        cx.focus(board::id(self.cursor));
    }

    /// The act that a key stands for.
    fn key(&mut self, key: &Key, scene: &Scene, cx: &mut Context) -> Option<String> {
        if let Some((down, right)) = key.arrow() {
            self.cursor = Size::square(SIDE + 1).step(self.cursor, down, right).unwrap_or(self.cursor);
            self.focus_cursor(cx);
            let (anchor, cursor) = (self.draft.anchor?, self.cursor);
            return Some(format!("point {} {} {} {}", anchor.row, anchor.col, cursor.row, cursor.col));
        }
        let has_floor = scene.caller().is_some();
        let letter = key.key.to_ascii_lowercase();
        Some(match (letter.as_str(), key.digit()) {
            (_, Some(digit)) if has_floor => format!("digit {digit}"),
            (_, Some(digit)) if scene.is_shared() => {
                format!("{} {}", if key.shift { "pass" } else { "call" }, digit.checked_sub(1)?)
            }
            ("k", _) if has_floor => "show".into(),
            ("k", _) if !scene.is_shared() => "call".into(),
            ("p", _) => "pass".into(),
            ("n", _) => "ready".into(),
            ("escape", _) => "clear".into(),
            _ if key.erases() => "take-back".into(),
            _ => format!("tool {}", Tool::ALL.iter().position(|tool| tool.name()[..1] == letter)?),
        })
    }

    fn off_floor(&mut self, verb: &str, numbers: &[u8], scene: &Scene, cx: &mut Context) {
        match (verb, numbers) {
            ("close", _) => self.is_result_closed = true,
            ("result", _) => self.is_result_closed = false,
            ("drag", _) if scene.view.phase == Phase::Search && !scene.mine.is_empty() => {
                cx.toast(message!("race-call-first"))
            }
            ("tool", &[number]) => {
                let front = Tool::numbered(number).and_then(Tool::front);
                self.back = front.filter(|&front| self.back != Some(front));
                cx.toast(match self.back {
                    Some(front) => message!("race-back-chosen", card = Tool::Front(front).label(cx)),
                    None => message!("race-back-any"),
                });
            }
            _ => {}
        }
    }

    fn on_floor(&mut self, verb: &str, numbers: &[u8], scene: &Scene, cx: &mut Context) -> Option<Action> {
        let board = scene.board();
        match (verb, numbers) {
            ("point", &[row, col, to_row, to_col]) => {
                let pointed = row_between(&board, Cell::new(row, col), Cell::new(to_row, to_col))?;
                self.draft.row = Some(pointed);
                return Some(Action::Point(pointed));
            }
            ("drag", &[row, col, to_row, to_col]) => {
                return self.select(row_between(&board, Cell::new(row, col), Cell::new(to_row, to_col)), scene, cx);
            }
            ("tap", _) => return self.tap(self.cursor, scene, cx),
            ("tool", &[number]) => {
                let tool = Tool::numbered(number).filter(|&tool| self.draft.tool != Some(tool));
                if tool.is_some_and(|tool| tool.count(scene.hand()) == 0) {
                    Self::refuse(Refusal::NoCard, cx);
                } else {
                    self.draft = Draft { tool, row: self.draft.row, ..Draft::default() };
                    self.focus_cursor(cx);
                }
            }
            ("digit", &[to]) if self.draft.tool == Some(Tool::Front(Front::Change)) => {
                return self.play(Play::Change { at: self.draft.picked.unwrap_or(self.cursor), to }, scene, cx);
            }
            ("show", _) => return self.offer(scene)?.action(),
            ("take-back", _) => return Some(Action::TakeBack),
            ("give-up", _) => return Some(Action::GiveUp),
            ("clear", _) if self.draft.tool.is_some() => self.draft = Draft { row: self.draft.row, ..Draft::default() },
            ("clear", _) => self.draft = Draft::default(),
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
        board.play(play).map_err(|refusal| Self::refuse(refusal, cx)).ok()?;
        let row = self.draft.row.filter(|row| row.cells().all(|cell| board.digit(cell).is_some()));
        self.draft = Draft { row, ..Draft::default() };
        self.focus_cursor(cx);
        Some(Action::Play(play))
    }

    /// A row that is right as it stands is shown at once. Any other waits for the button, since cards or the call
    /// are at stake.
    fn select(&mut self, row: Option<Row>, scene: &Scene, cx: &mut Context) -> Option<Action> {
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

    fn offer(&self, scene: &Scene) -> Option<Offer> {
        scene.caller().and(self.draft.row).map(|row| Offer::new(row, self.back, scene))
    }
}
