//! Playing a board: what the kinds have in common. `controls` has what differs.
//!
//! Another screen can hold a [`Play`], as a lesson does. It passes on what it likes of the commands and events, looks at
//! [`Play::game`] afterwards, and shows [`Play::frame`] with its own [`Additions`].

mod command;
mod controls;
mod digits;
mod finished;
mod hint;
mod menu;
mod pad;
mod patches;
mod readout;
mod result;
mod runs;
#[cfg(test)]
mod tests;
mod view;

pub(super) use command::Command;
use command::Place;
use controls::{Controls, Reply, controls_for};
use hint::OpenHint;
pub(super) use hint::{HintCommand, JOBS};
pub(super) use view::Additions;

use super::{
    board::{BoardCommand, Clues, Labels, ProofCommand, Shortcut, cell_id, is_selectable},
    command::{Command as _, take_word},
    context::Context,
    game::{Game, Slot},
    protocol::{Event, Key},
    screen::{Page, Screen},
};
use crate::{
    basics::{Cell, Kind, Message, WholeCoreOnly, message},
    position::Action,
};

/// The page ticks every five seconds. A longer silence means that the device slept, which is not playing time.
const LONGEST_PAUSE_MS: u64 = 15_000;

pub(super) struct Play {
    pub game: Game,
    /// Why the player may not do this action, if the screen that holds this one has a reason.
    pub veto: fn(&Game, Action) -> Option<Message>,
    controls: Box<dyn Controls>,
    won: bool,
    /// Whether it was won before this screen opened.
    is_revisited: bool,
    /// The answer to the last thing tried, which the next thing ends.
    notice: Option<Notice>,
    hint: WholeCoreOnly<OpenHint>,
    menu_open: bool,
    /// While set, the board is hidden and the clock stands.
    is_paused: bool,
    /// Whether the last input was a key. The focus then follows the selection.
    by_keyboard: bool,
    /// Up to when the time is counted; none while the clock stands.
    counted_to: Option<u64>,
}

enum Notice {
    Refusal(Message),
    Done(Message),
}

fn shows_mistakes(game: &Game, cx: &Context) -> bool {
    cx.settings.show_mistakes || matches!(game.slot(), Slot::Lesson(_))
}

impl Play {
    pub fn new(mut game: Game, cx: &mut Context) -> Self {
        let won = game.is_won();
        if !won {
            game.count_explained(&mut cx.store, cx.now);
        }
        Self {
            controls: controls_for(&game),
            game,
            veto: |_, _| None,
            won,
            is_revisited: won,
            notice: None,
            hint: WholeCoreOnly(None),
            menu_open: false,
            is_paused: false,
            by_keyboard: false,
            counted_to: (cx.visible && !won).then_some(cx.now),
        }
    }

    fn kind(&self) -> Kind {
        self.game.puzzle.kind()
    }

    pub fn selected(&self) -> Option<Cell> {
        self.controls.selected()
    }

    /// Makes the pad ready for a cell that the screen points at.
    pub fn select(&mut self, cell: Cell) {
        self.controls.select(Some(cell));
    }

    pub fn has_hint(&self) -> bool {
        self.hint.get().is_some()
    }

    /// Switches notes on.
    pub fn take_pencil(&mut self) {
        self.controls.resume(&Place::Pencil, &self.game);
    }

    /// Switches notes, or pencil lines, off.
    pub fn put_pencil_down(&mut self) {
        self.controls.put_pencil_down();
    }

    /// Says why not, until the next thing is tried.
    pub fn refuse(&mut self, why: Message, cx: &mut Context) {
        cx.announce(cx.language().say(&why));
        self.notice = Some(Notice::Refusal(why));
    }

    fn count_time(&mut self, cx: &Context) {
        if let Some(since) = self.counted_to {
            let passed = cx.now.saturating_sub(since).min(LONGEST_PAUSE_MS);
            self.game.saved.score.time = self.game.saved.score.time.saturating_add(passed);
        }
        self.counted_to = (cx.visible && !self.won && !self.is_paused).then_some(cx.now);
    }

    fn set_paused(&mut self, is_paused: bool, cx: &mut Context) {
        self.is_paused = is_paused;
        self.count_time(cx);
        self.game.save_time(&mut cx.store);
        cx.focus(if is_paused { "resume".into() } else { self.selected().map_or_else(|| "menu".into(), cell_id) });
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        self.menu_open = command == Command::Menu;
        // The shell sends Focus by itself, as when a dialog gives the focus back to the board.
        if !matches!(command, Command::Board(BoardCommand::Focus(cell)) if self.controls.selected() == Some(cell)) {
            self.notice = None;
        }
        match command {
            Command::Menu | Command::Close => {}
            Command::Share => self.share(false, cx),
            Command::ShareProgress => self.share(true, cx),
            Command::Explain => self.explain(cx),
            Command::PlayAgain if self.won => {
                self.game.begin_again(cx);
                cx.redirect(self.game.slot().route());
            }
            Command::PlayAgain => {}
            _ if self.won => {}
            Command::Pause | Command::Resume => self.set_paused(command == Command::Pause, cx),
            _ if self.is_paused => {}
            Command::Unselect => self.controls.select(None),
            Command::EraseMarks => {
                if self.game.act_together(&self.controls.erasing_marks(&self.game)) {
                    self.changed(message!("said-marks-erased"), cx);
                }
            }
            Command::Undo => self.revisit(Game::undo, "said-undone", cx),
            Command::Redo => self.revisit(Game::redo, "said-redone", cx),
            Command::Clear => {
                if self.game.clear() {
                    self.controls.select(self.controls.selected());
                    self.changed(message!("said-cleared"), cx);
                }
            }
            Command::SetCheckpoint => {
                self.game.set_checkpoint();
                self.changed(message!("said-checkpoint"), cx);
            }
            Command::ReturnToCheckpoint => {
                self.game.return_to_checkpoint();
                self.controls.select(self.controls.selected());
                self.changed(message!("said-returned"), cx);
            }
            Command::KeepTried => {
                self.game.keep_tried();
                self.changed(message!("said-kept"), cx);
            }
            Command::Hint(command) => self.hint_command(&command, cx),
            Command::Board(BoardCommand::Tap(cell) | BoardCommand::Focus(cell))
                if !is_selectable(&self.game.puzzle, cell) => {}
            Command::Board(_) | Command::Digits(_) | Command::Patches(_) => {
                if let Command::Board(BoardCommand::Tap(cell)) = command {
                    cx.focus(cell_id(cell));
                }
                let reply = self.controls.act(&command, &self.game, cx);
                self.carry_out(reply, cx);
            }
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) {
        let Some(shortcut) = Shortcut::of(key).filter(|_| !self.won && !self.is_paused) else { return };
        if let Shortcut::Letter(letter) = shortcut
            && readout::KEYS.contains(&letter)
        {
            return cx.announce(readout::read(letter, self.selected(), &self.game, cx));
        }
        (self.notice, self.by_keyboard) = (None, true);
        match shortcut {
            Shortcut::Undo => self.obey(Command::Undo, cx),
            Shortcut::Redo => self.obey(Command::Redo, cx),
            Shortcut::Hint if key.shift && self.has_hint() => {
                self.hint_command(&HintCommand::Proof(ProofCommand::Back), cx)
            }
            Shortcut::Hint => self.hint_command(&HintCommand::Ask, cx),
            Shortcut::Escape if self.controls.let_go(cx) => {}
            Shortcut::Escape => self.hint_command(&HintCommand::Close, cx),
            Shortcut::Arrow(down, right) => self.move_selection(down, right, key.shift, cx),
            Shortcut::Erase | Shortcut::Digit(_) | Shortcut::Letter(_) => {
                let reply = self.controls.key(shortcut, key.shift, &self.game, cx);
                self.carry_out(reply, cx);
            }
        }
    }

    /// Jumps over black cells.
    fn move_selection(&mut self, down: i8, right: i8, shift: bool, cx: &mut Context) {
        let (puzzle, size) = (&self.game.puzzle, self.game.puzzle.size());
        let next = match self.controls.selected() {
            Some(from) => {
                let onward = std::iter::successors(Some(from), |&cell| size.step(cell, down, right));
                onward.skip(1).find(|&cell| is_selectable(puzzle, cell)).or(Some(from))
            }
            None => size.cells().find(|&cell| is_selectable(puzzle, cell)),
        };
        if let Some(cell) = next {
            cx.focus(cell_id(cell));
            self.controls.step_to(cell, shift, &self.game, cx);
        }
    }

    fn carry_out(&mut self, reply: Option<Reply>, cx: &mut Context) {
        if let Some(Reply::Play(actions)) = &reply
            && let Some(why) = actions.iter().find_map(|&action| (self.veto)(&self.game, action))
        {
            return self.refuse(why, cx);
        }
        match reply {
            Some(Reply::Refuse(why)) => self.refuse(why, cx),
            Some(Reply::Play(actions)) if self.game.act_together(&actions) => {
                self.after_change(cx);
                let said = match actions[..] {
                    _ if self.won => None,
                    [Action::Write(..), _, ..] => Some(say!(cx, "said-singles", count = actions.len())),
                    _ => self.controls.describe(actions[0], &self.game, cx),
                };
                said.into_iter().for_each(|said| cx.announce(said));
            }
            Some(Reply::Play(_)) | None => {}
        }
    }

    fn revisit(&mut self, step: fn(&mut Game) -> Option<Action>, said: &str, cx: &mut Context) {
        let Some(action) = step(&mut self.game) else { return };
        let cells = action.cells();
        let (before, subject) = (self.selected(), cells.first().copied());
        self.controls.select(subject.or(before));
        cx.reveal_cells(cells);
        cx.announce(say!(cx, said));
        // If the focus moves to the cell, that reads it.
        if let Some(cell) = subject.filter(|_| subject == before || !self.by_keyboard) {
            cx.announce(Labels::new(&Clues::of(&self.game.puzzle), &self.game.position, cx).of(cell));
        }
        self.after_change(cx);
    }

    /// After a change that the status line tells of.
    fn changed(&mut self, what: Message, cx: &mut Context) {
        cx.announce(cx.language().say(&what));
        self.notice = Some(Notice::Done(what));
        self.after_change(cx);
    }

    /// Saves the game and brings the screen up to date. Whoever changes [`Self::game`] from outside calls this.
    pub fn after_change(&mut self, cx: &mut Context) {
        self.game.save(&mut cx.store, cx.now);
        self.follow_position(cx);
        if self.won {
            // The focus says it, unless a dialog holds that.
            if self.menu_open || cx.notices.sharing.is_some() {
                cx.announce(say!(cx, "won"));
            }
            cx.focus("result");
        }
    }

    fn follow_position(&mut self, cx: &mut Context) {
        self.won = self.game.is_won();
        self.follow_with_hint(cx);
        if self.won {
            self.controls.select(None);
            (self.counted_to, self.is_paused) = (None, false);
        }
    }

    /// Keeps up with another tab that has the same game open.
    fn follow_other_tab(&mut self, cx: &mut Context) {
        let Some(theirs) = self.game.reloaded(&cx.store) else { return };
        let is_other_position = theirs.position != self.game.position;
        self.game = theirs;
        if is_other_position {
            self.notice = None;
            self.controls.select(self.controls.selected());
            self.follow_position(cx);
        }
    }

    /// Watching the solution before the win counts as a hint.
    fn explain(&mut self, cx: &mut Context) {
        if !self.won {
            self.game.saved.explained = true;
            self.game.count_hint();
            self.game.save(&mut cx.store, cx.now);
        }
        cx.go(format!("explain/{}", self.game.saved.board.code));
    }
}

impl Screen for Play {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        self.by_keyboard = false;
        self.count_time(cx);
        self.obey(command, cx);
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        self.count_time(cx);
        match event {
            Event::Key(key) => self.key(key, cx),
            Event::Stored(_) => {
                self.follow_other_tab(cx);
                if !self.won {
                    self.game.count_explained(&mut cx.store, cx.now);
                }
            }
            Event::Tick | Event::Visible(false) => self.game.save_time(&mut cx.store),
            _ => self.hear_hint(event, cx),
        }
    }

    fn view(&self, cx: &Context) -> Page {
        self.frame(Additions::default(), cx).page(cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        self.count_time(cx);
        self.game.put_away(&mut cx.store);
    }

    fn suspend(&self) -> String {
        let hint = self.hint.get().map(|hint| Place::Hint(hint.page(), hint.actions.len()));
        let places =
            hint.into_iter().chain(self.controls.selected().map(Place::Selected)).chain(self.controls.places());
        let places = places.chain(self.is_paused.then_some(Place::Paused));
        places.filter(|_| !self.won).map(|place| place.to_string()).collect::<Vec<_>>().join(",")
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        for place in suspended.split(',').filter_map(|mut text| Place::parse(take_word(&mut text), text)) {
            match place {
                _ if self.won => {}
                Place::Selected(cell) if is_selectable(&self.game.puzzle, cell) => self.controls.select(Some(cell)),
                Place::Paused => self.set_paused(true, cx),
                Place::Hint(page, done) => self.resume_hint(page, done, cx),
                _ => self.controls.resume(&place, &self.game),
            }
        }
    }
}
