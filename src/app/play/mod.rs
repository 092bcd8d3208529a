//! Playing a board: what the three kinds have in common.

mod digits;
mod hint;
mod panels;
mod patches;
mod runs;
mod view;

use hint::HintView;

use super::{
    board::{cell_id, is_selectable},
    context::Context,
    game::{Action, Game, Slot, lesson},
    job::Done,
    notices::Sharing,
    protocol::{Event, Key},
    screen::{Page, Screen, parse_act},
    ui,
};
use crate::basics::{Cell, Kind, Message, message};

/// The page ticks every five seconds. A longer silence means that the device slept, which is not playing time.
const LONGEST_PAUSE_MS: u64 = 15_000;

pub(super) struct Play {
    game: Game,
    won: bool,
    selected: Option<Cell>,
    notes_mode: bool,
    /// Shikaku: where a patch that is drawn by taps or keys starts.
    corner: Option<Cell>,
    /// Why the last thing tried was refused.
    refusal: Option<Message>,
    hint: Option<HintView>,
    /// Whether a hint for the board as it stands has been counted.
    is_hinted: bool,
    menu_open: bool,
    /// Up to when the time is counted; none while the clock stands.
    counted_to: Option<u64>,
}

impl Play {
    pub fn new(game: Game, cx: &mut Context) -> Self {
        let won = game.is_won();
        let counted_to = (cx.visible && !won).then_some(cx.now);
        Self {
            game,
            won,
            selected: None,
            notes_mode: false,
            corner: None,
            refusal: None,
            hint: None,
            is_hinted: false,
            menu_open: false,
            counted_to,
        }
    }

    fn kind(&self) -> Kind {
        self.game.puzzle.kind()
    }

    /// The stage of the lesson, if this is one.
    fn lesson_stage(&self) -> Option<usize> {
        let Slot::Lesson(kind) = self.game.slot() else { return None };
        lesson::of(*kind).stage_of(&self.game)
    }

    fn shows_mistakes(&self, cx: &Context) -> bool {
        cx.settings.show_mistakes || matches!(self.game.slot(), Slot::Lesson(_))
    }

    fn count_time(&mut self, cx: &Context) {
        if let Some(since) = self.counted_to {
            let passed = cx.now.saturating_sub(since).min(LONGEST_PAUSE_MS);
            self.game.saved.score.time = self.game.saved.score.time.saturating_add(passed);
        }
        self.counted_to = (cx.visible && !self.won).then_some(cx.now);
    }

    fn save_time(&self, cx: &mut Context) {
        if cx.store.has(&self.game.slot().game_key()) && !self.won {
            cx.store.put(&self.game.slot().clock_key(), &self.game.saved.score.time);
        }
    }

    fn act(&mut self, act: &str, cx: &mut Context) {
        let (verb, numbers) = parse_act(act);
        self.menu_open = verb == "menu";
        match (verb, numbers.as_slice()) {
            ("share", _) => self.share(cx),
            ("explain", _) => self.explain(cx),
            ("again", _) if self.won => self.play_again(cx),
            _ if self.won => {}
            ("cell", &[row, col]) if is_selectable(&self.game.puzzle, Cell::new(row, col)) => {
                self.tap(Cell::new(row, col), cx)
            }
            ("focus", &[row, col]) if is_selectable(&self.game.puzzle, Cell::new(row, col)) => {
                self.selected = Some(Cell::new(row, col));
            }
            ("undo", _) => self.revisit(Game::undo, "said-undone", cx),
            ("redo", _) => self.revisit(Game::redo, "said-redone", cx),
            ("clear", _) => {
                if self.play(Action::Clear, cx) {
                    cx.toast(message!("said-cleared"));
                }
            }
            ("hint" | "hint-next" | "hint-back" | "hint-close", _) => self.hint_act(verb, cx),
            _ if self.kind() == Kind::Shikaku => self.patch_act(verb, &numbers, cx),
            _ => self.digit_act(verb, &numbers, cx),
        }
    }

    fn tap(&mut self, cell: Cell, cx: &mut Context) {
        self.refusal = None;
        self.select(cell, cx);
        if self.kind() == Kind::Shikaku {
            self.tap_patch_cell(cell, cx);
        }
    }

    fn select(&mut self, cell: Cell, cx: &mut Context) {
        self.selected = Some(cell);
        cx.focus(cell_id(cell));
    }

    fn key(&mut self, key: &Key, cx: &mut Context) {
        if self.won {
            return;
        }
        match (key.key.to_lowercase().as_str(), key.control, key.shift) {
            ("z", true, false) => self.act("undo", cx),
            ("z" | "y", true, _) => self.act("redo", cx),
            (_, true, _) => {}
            ("h", ..) => self.act("hint", cx),
            ("escape", ..) if self.corner.take().is_some() => cx.announce(say!(cx, "said-corner-dropped")),
            ("escape", ..) => self.act("hint-close", cx),
            _ => match key.arrow() {
                Some(direction) => self.move_selection(direction, key.shift, cx),
                None if self.kind() == Kind::Shikaku => self.patch_key(key, cx),
                None => self.digit_key(key, cx),
            },
        }
    }

    /// Jumps over black cells. In Shikaku, Shift drags.
    fn move_selection(&mut self, (down, right): (i8, i8), shift: bool, cx: &mut Context) {
        let (puzzle, size) = (&self.game.puzzle, self.game.puzzle.size());
        let next = match self.selected {
            Some(from) => {
                let onward = std::iter::successors(Some(from), |&cell| size.step(cell, down, right));
                onward.skip(1).find(|&cell| is_selectable(puzzle, cell)).or(Some(from))
            }
            None => size.cells().find(|&cell| is_selectable(puzzle, cell)),
        };
        if shift && self.kind() == Kind::Shikaku && self.corner.is_none() {
            self.corner = self.selected;
        }
        if let Some(cell) = next {
            self.select(cell, cx);
        }
        if let Some(draft) = self.draft() {
            cx.announce(say!(cx, "patch-size", width = draft.width, height = draft.height, area = draft.area()));
        }
    }

    /// False if the action changes nothing.
    fn play(&mut self, action: Action, cx: &mut Context) -> bool {
        let changed = self.game.act(action);
        if changed {
            self.after_change(cx);
        }
        changed
    }

    fn revisit(&mut self, step: fn(&mut Game) -> Option<Action>, said: &str, cx: &mut Context) {
        let Some(action) = step(&mut self.game) else { return };
        if let Action::Write(cell, _) | Action::Erase(cell) | Action::Note(cell, _) = action {
            self.selected = Some(cell);
        }
        cx.announce(say!(cx, said));
        self.after_change(cx);
    }

    fn after_change(&mut self, cx: &mut Context) {
        cx.jobs.cancel();
        self.forget_passing_state();
        self.game.save(&mut cx.store, cx.now);
        if self.won {
            cx.announce(say!(cx, "won"));
            cx.focus("result");
        }
    }

    fn forget_passing_state(&mut self) {
        (self.corner, self.refusal, self.hint, self.is_hinted) = (None, None, None, false);
        self.won = self.game.is_won();
        if self.won {
            (self.selected, self.counted_to) = (None, None);
        }
    }

    /// Keeps up with another tab that has the same game open.
    fn follow_other_tab(&mut self, cx: &mut Context) {
        let slot = self.game.slot();
        let won_since = || Game::last_won(slot, &cx.store).filter(|won| won.saved.played > self.game.saved.played);
        let Some(mut theirs) = Game::load(slot, &cx.store).or_else(won_since) else { return };
        let is_other_position = theirs.position != self.game.position;
        if !theirs.is_won() && !self.won {
            // Our clock is ahead of the saved one by up to a tick.
            theirs.saved.score.time = theirs.saved.score.time.max(self.game.saved.score.time);
        }
        self.game = theirs;
        if is_other_position {
            cx.jobs.cancel();
            self.forget_passing_state();
        }
    }

    fn share(&self, cx: &mut Context) {
        let score = self.game.saved.score;
        let name = format!("{} · {}", ui::kind_name(self.kind(), cx), self.shared_name(cx));
        let text = match (self.won, cx.settings.clock) {
            (false, _) => say!(cx, "share-board", game = name),
            (true, false) => say!(cx, "share-won", game = name, hints = score.hints),
            (true, true) => say!(cx, "share-won-in", game = name, hints = score.hints, time = ui::duration(score.time)),
        };
        cx.notices.sharing =
            Some(Sharing { text, link: cx.link(&Slot::Board(self.game.saved.board.code.clone()).route()) });
    }

    fn shared_name(&self, cx: &Context) -> String {
        match self.game.slot() {
            Slot::Board(_) => ui::board_facts(self.game.puzzle.size(), self.game.saved.board.grade, cx),
            _ => ui::game_name(&self.game, cx),
        }
    }

    /// Watching the solution before the win counts as a hint.
    fn explain(&mut self, cx: &mut Context) {
        if !self.won {
            self.count_hint(cx);
        }
        cx.go(format!("explain/{}", self.game.saved.board.code));
    }

    fn count_hint(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.is_hinted, true) {
            return;
        }
        self.game.saved.score.hints = self.game.saved.score.hints.saturating_add(1);
        self.game.save(&mut cx.store, cx.now);
    }

    fn play_again(&mut self, cx: &mut Context) {
        let saved = &self.game.saved;
        Game::begin(saved.slot.clone(), saved.origin, &saved.board, cx);
        cx.redirect(saved.slot.route());
    }
}

impl Screen for Play {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        self.count_time(cx);
        let stage = self.lesson_stage();
        match event {
            Event::Act(act) => self.act(act, cx),
            Event::Key(key) => self.key(key, cx),
            Event::Done(_, Done::Hint(hint)) => self.show_hint(hint, cx),
            Event::Done(_, Done::Failed(error)) => self.refusal = Some(error.cause.clone()),
            Event::Stored(_) => self.follow_other_tab(cx),
            Event::Tick | Event::Visible(false) => self.save_time(cx),
            _ => {}
        }
        if let Some(next) = self.lesson_stage().filter(|&next| Some(next) != stage && self.hint.is_none()) {
            cx.announce(self.lesson_text(next, cx));
        }
    }

    fn view(&self, cx: &Context) -> Page {
        self.page(cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        self.count_time(cx);
        match Game::load(self.game.slot(), &cx.store) {
            Some(saved) if !saved.is_worth_keeping() && !self.won => Game::discard(saved.slot(), &mut cx.store),
            _ => self.save_time(cx),
        }
    }

    fn suspend(&self) -> String {
        let cell =
            |cell: Option<Cell>| cell.map_or_else(|| "255 255".to_owned(), |cell| format!("{} {}", cell.row, cell.col));
        format!("play {} {} {}", cell(self.selected), cell(self.corner), u8::from(self.notes_mode))
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        let ("play", numbers) = parse_act(suspended) else { return };
        let &[row, col, corner_row, corner_col, notes_mode] = numbers.as_slice() else { return };
        let cell = |row, col| Some(Cell::new(row, col)).filter(|&cell| is_selectable(&self.game.puzzle, cell));
        (self.selected, self.corner, self.notes_mode) = (cell(row, col), cell(corner_row, corner_col), notes_mode == 1);
    }
}
