//! The lesson: six sum cards of a real game, with no clock and no opponent.

use super::game_screen::{self, Coach, GameCommand, GameScreen, Move, PageParts, Scene, Wait};
use crate::{
    app::{
        context::Context,
        protocol::Event,
        room::Player,
        screen::{Page, Screen},
    },
    basics::{Cell, Way, message},
    race::{Action, Hand, Phase, Play, Race, TileRow, Verdict},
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
const HAND: Hand = Hand([4, 1, 1]);

const SUMS: [u8; 6] = [12, 15, 13, 14, 27, 35];

/// The rows for all sums but the last, which has none.
const ANSWERS: [(TileRow, &[Play]); 5] = [
    (TileRow { from: Cell::new(2, 0), way: Way::Across, length: 3 }, &[]),
    (TileRow { from: Cell::new(0, 2), way: Way::Down, length: 3 }, &[Play::field(Cell::new(4, 2))]),
    (
        TileRow { from: Cell::new(4, 2), way: Way::Across, length: 3 },
        &[Play::Change { at: Cell::new(4, 4), to: 2 }, Play::field(Cell::new(4, 6))],
    ),
    (
        TileRow { from: Cell::new(4, 6), way: Way::Across, length: 2 },
        &[Play::Swap { at: Cell::new(4, 7), with: Cell::new(3, 7) }],
    ),
    (
        TileRow { from: Cell::new(6, 4), way: Way::Across, length: 4 },
        &[Play::Twin { at: Cell::new(6, 6) }, Play::field(Cell::new(6, 4))],
    ),
];

pub(super) struct Lesson {
    step: usize,
    race: Race,
    screen: GameScreen,
}

impl Lesson {
    pub fn new() -> Self {
        Self { step: 0, race: race_at(0), screen: GameScreen::default() }
    }

    fn go_to(&mut self, step: usize) {
        (self.step, self.race) = (step, race_at(step));
    }

    fn scene(&self, cx: &Context) -> Scene {
        let mut view = self.race.view(&[0]);
        view.deadline = None;
        Scene {
            view,
            players: Player::all([(say!(cx, "race-you"), None, true)].into_iter(), cx),
            mine: vec![0],
            now: 0,
            wait: Wait::default(),
        }
    }

    fn is_step_done(&self) -> bool {
        self.race.view(&[]).phase == Phase::Interval
    }

    fn coach(&self, cx: &Context) -> Coach {
        let is_done = self.is_step_done();
        Coach {
            text: say!(cx, format!("race-lesson-{}{}", self.step + 1, if is_done { "-done" } else { "" })),
            row: ANSWERS.get(self.step).filter(|_| !is_done).map(|(row, _)| *row),
            is_last: self.step == ANSWERS.len(),
        }
    }

    fn take(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Ready if self.step == ANSWERS.len() => cx.redirect("race/bots"),
            Action::Ready => self.go_to(self.step + 1),
            Action::Pass if self.step < ANSWERS.len() => cx.toast(message!("race-lesson-there")),
            action => self.race.act(0, action).unwrap_or_else(|refusal| GameScreen::refuse(refusal, cx)),
        }
        if let Some(Verdict::Wrong(fault)) = self.race.view(&[]).calls.last().map(|call| call.verdict) {
            cx.toast(message!("race-lesson-again", fault = game_screen::fault(fault)));
            self.go_to(self.step);
        }
    }
}

/// Whatever row the learner found, each step starts from the lesson's own answers.
fn race_at(step: usize) -> Race {
    let mut race = Race::arranged(TILES, HAND, &SUMS);
    let answers = ANSWERS[..step].iter().flat_map(|(row, cards)| {
        [Action::Ready, Action::Call, Action::Show { from: row.from, way: row.way, cards: cards.to_vec() }]
    });
    for action in answers.chain([Action::Ready]) {
        race.act(0, action).expect("the lesson's answers can be played");
    }
    race
}

impl Screen for Lesson {
    type Command = GameCommand;

    fn act(&mut self, command: GameCommand, cx: &mut Context) {
        let before = self.coach(cx).text;
        for chosen in self.screen.act(command, &self.scene(cx), cx) {
            if let Move::Act(_, action) = chosen {
                self.take(action, cx);
            }
        }
        self.screen.settle(&self.scene(cx), false, cx);
        let coach = self.coach(cx);
        if coach.text != before {
            cx.announce(coach.text.clone() + &coach.place(cx));
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Some(command) = self.screen.key(event, &self.scene(cx), cx) {
            self.act(command, cx);
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let subtitle = say!(cx, "race-lesson-step", step = self.step + 1, steps = SUMS.len());
        self.screen.page(
            &self.scene(cx),
            PageParts { subtitle, coach: Some(self.coach(cx)), ..PageParts::default() },
            cx,
        )
    }

    fn suspend(&self) -> String {
        let is_finished = self.step == ANSWERS.len() && self.is_step_done();
        if is_finished { String::new() } else { self.step.to_string() }
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        self.go_to(suspended.parse().unwrap_or(0).min(ANSWERS.len()));
    }
}
