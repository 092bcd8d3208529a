//! The lesson: five sum cards at a real table, with no clock and no opponent.

use super::desk::{self, Coach, Desk, Frame, Player, Scene};
use crate::{
    app::{
        context::Context,
        protocol::Event,
        screen::{Page, Screen},
    },
    basics::{Cell, message},
    race::{Action, Hand, Phase, Play, Row, Table, Verdict, Way},
};

const TILES: [[u8; 8]; 8] = [
    [7, 2, 9, 4, 6, 1, 8, 3],
    [3, 8, 1, 0, 5, 9, 2, 6],
    [6, 5, 4, 7, 2, 8, 9, 1],
    [9, 7, 3, 1, 8, 4, 6, 5],
    [2, 4, 8, 6, 9, 3, 5, 7],
    [5, 1, 6, 2, 7, 7, 4, 9],
    [8, 9, 2, 5, 3, 6, 1, 4],
    [4, 3, 7, 9, 1, 5, 8, 2],
];

/// Just enough to have none left for the last sum.
const HAND: Hand = Hand([3, 1, 1]);

const SUMS: [u8; 5] = [12, 15, 13, 27, 35];

/// The rows for all sums but the last, which has none.
const ANSWERS: [(Row, &[Play]); 4] = [
    (Row { from: Cell::new(2, 0), way: Way::Across, length: 3 }, &[]),
    (Row { from: Cell::new(0, 2), way: Way::Down, length: 3 }, &[Play::field(Cell::new(4, 2))]),
    (
        Row { from: Cell::new(4, 2), way: Way::Across, length: 3 },
        &[Play::Change { at: Cell::new(4, 4), to: 2 }, Play::field(Cell::new(4, 6))],
    ),
    (
        Row { from: Cell::new(6, 4), way: Way::Across, length: 4 },
        &[Play::Twin { at: Cell::new(6, 6) }, Play::field(Cell::new(6, 4))],
    ),
];

pub(super) struct Lesson {
    step: usize,
    table: Table,
    desk: Desk,
}

impl Lesson {
    pub fn new() -> Self {
        Self { step: 0, table: table_at(0), desk: Desk::default() }
    }

    fn go_to(&mut self, step: usize) {
        (self.step, self.table) = (step, table_at(step));
    }

    fn scene(&self, cx: &Context) -> Scene {
        let mut view = self.table.view(&[0]);
        view.deadline = None;
        Scene {
            view,
            players: Player::all([(say!(cx, "race-you"), None, true)].into_iter(), cx),
            mine: vec![0],
            now: 0,
        }
    }

    fn coach(&self, cx: &Context) -> Coach {
        let is_done = self.table.view(&[]).phase == Phase::Interval;
        Coach {
            text: say!(cx, format!("race-lesson-{}{}", self.step + 1, if is_done { "-done" } else { "" })),
            row: ANSWERS.get(self.step).filter(|_| !is_done).map(|(row, _)| *row),
            is_last: self.step == ANSWERS.len(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Ready if self.step == ANSWERS.len() => cx.redirect("race/bots"),
            Action::Ready => self.go_to(self.step + 1),
            Action::Pass if self.step < ANSWERS.len() => cx.toast(message!("race-lesson-there")),
            action => self.table.act(0, action).unwrap_or_else(|refusal| Desk::refuse(refusal, cx)),
        }
        if let Some(Verdict::Wrong(fault)) = self.table.view(&[]).calls.last().map(|call| call.verdict) {
            cx.toast(message!("race-lesson-again", fault = desk::fault(fault)));
            self.go_to(self.step);
        }
    }
}

/// Whatever row the learner found, each step starts from the lesson's own answers.
fn table_at(step: usize) -> Table {
    let mut table = Table::arranged(TILES, HAND, &SUMS);
    let answers = ANSWERS[..step].iter().flat_map(|(row, cards)| {
        [Action::Ready, Action::Call, Action::Show { from: row.from, way: row.way, cards: cards.to_vec() }]
    });
    for action in answers.chain([Action::Ready]) {
        table.act(0, action).expect("the lesson's answers can be played");
    }
    table
}

impl Screen for Lesson {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        let before = self.coach(cx).text;
        for (_, action) in self.desk.update(event, &self.scene(cx), cx) {
            self.act(action, cx);
        }
        self.desk.settle(&self.scene(cx), false, cx);
        let text = self.coach(cx).text;
        if text != before {
            cx.announce(text);
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let subtitle = say!(cx, "race-lesson-step", step = self.step + 1, steps = SUMS.len());
        self.desk.page(&self.scene(cx), Frame { subtitle, coach: Some(self.coach(cx)), ..Frame::default() }, cx)
    }

    fn suspend(&self) -> String {
        self.step.to_string()
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.go_to(suspended.parse().unwrap_or(0).min(ANSWERS.len()));
    }
}
