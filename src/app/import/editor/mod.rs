//! Entering a puzzle from paper, in four steps: its grid, its clues, the player's progress, and the check.

mod command;
mod controls;
mod events;
mod futoshiki;
mod kakuro;
mod pad;
mod panel;
mod review;
mod shikaku;
mod sums;
mod view;

use command::Command;
use controls::Controls;

use super::{
    Task,
    draft::{Draft, DraftCell},
    handover,
    sheet::{Sheet, Step},
    verdict::{Use, Verdict},
};
use crate::{
    app::{
        board::{BoardCommand, cell_id},
        context::Context,
        game::Solutions,
        screen::AnyScreen,
    },
    basics::{Cell, Error, Kind, Message, Size, message},
    formats::code,
    puzzle::Puzzle,
};

pub(super) fn open(kind: Kind, cx: &mut Context) -> Box<dyn AnyScreen> {
    match kind {
        Kind::Futoshiki => Box::new(Editor::<futoshiki::FutoshikiControls>::new(cx)),
        Kind::Kakuro => Box::new(Editor::<kakuro::KakuroControls>::new(cx)),
        Kind::Shikaku => Box::new(Editor::<shikaku::ShikakuControls>::new(cx)),
    }
}

struct Editor<K: Controls> {
    sheet: Sheet<K::Cell>,
    controls: K,
    cursor: Option<Cell>,
    /// Whether the next digit continues the number at the cursor.
    typing: bool,
    /// Why the last thing tried was refused.
    refusal: Option<Message>,
    shows_photo: bool,
    is_generating: bool,
    puzzle: Result<Puzzle, Error>,
    /// What the verdict is on, or will be.
    judged: Option<Task>,
    verdict: Option<Verdict>,
}

impl<K: Controls> Editor<K> {
    fn new(cx: &mut Context) -> Self {
        let sheet = Sheet::load(cx);
        let mut editor = Self {
            puzzle: sheet.draft.puzzle(),
            sheet,
            controls: K::default(),
            cursor: None,
            typing: false,
            refusal: None,
            shows_photo: false,
            is_generating: false,
            judged: None,
            verdict: None,
        };
        editor.follow_game(cx);
        editor.place_cursor();
        editor.judge(cx);
        editor
    }

    fn draft(&self) -> &Draft<K::Cell> {
        &self.sheet.draft
    }

    fn step(&self) -> Step {
        self.sheet.settings.step
    }

    /// False if nothing changes.
    fn change(&mut self, continues: bool, edit: impl FnOnce(&mut Draft<K::Cell>)) -> bool {
        let mut draft = self.draft().clone();
        edit(&mut draft);
        self.sheet.replace(draft, continues)
    }

    fn refuse(&mut self, why: Message, cx: &mut Context) {
        cx.announce(cx.language().say(&why));
        self.refusal = Some(why);
    }

    /// Touching a clue in a step that has no use for it goes on to the clues.
    fn leave_for_clues(&mut self) {
        if self.step() != Step::Progress {
            self.sheet.settings.step = Step::Clues;
        }
    }

    /// The code of the board, if it has been handed over to play.
    fn game(&self) -> Option<String> {
        let code = self.sheet.settings.game.clone()?;
        (code == code::encode(self.puzzle.as_ref().ok()?)).then_some(code)
    }

    fn follow_game(&mut self, cx: &Context) {
        self.sheet.settings.game = self.game();
        if let Some(position) = self.game().and_then(|code| handover::position(&code, cx)) {
            self.change(false, |draft| draft.set_progress(&position));
        }
    }

    fn judge(&mut self, cx: &mut Context) {
        let task = match &self.puzzle {
            Ok(puzzle) if self.step() == Step::Check || K::unfinished(self.draft()).is_none() => {
                Some(Task::Judge(code::encode(puzzle)))
            }
            Err(_) if self.step() == Step::Check => K::examine(self.draft()),
            _ => None,
        };
        if task != self.judged {
            match &task {
                Some(task) => cx.jobs.start(task.clone()),
                None => cx.jobs.cancel(),
            }
            (self.judged, self.verdict) = (task, None);
        }
    }

    /// The verdict, unless it is bad news on a board that may be unfinished.
    fn verdict(&self) -> Option<&Verdict> {
        let is_due = self.step() == Step::Check || K::perhaps_unfinished(self.draft()).is_none();
        self.verdict.as_ref().filter(|verdict| is_due || verdict.board.solutions == Solutions::One)
    }

    fn turn_to(&mut self, step: Step, cx: &mut Context) {
        (self.sheet.settings.step, self.shows_photo) = (step, false);
        self.place_cursor();
        match (step, &self.verdict, self.draft().puzzle()) {
            (Step::Check, _, Err(error)) => cx.announce(error.sentence(cx.language())),
            (Step::Check, Some(verdict), Ok(puzzle)) if self.puzzle.as_ref() == Ok(&puzzle) => verdict.announce(cx),
            (Step::Check, ..) => {}
            _ => cx.announce(self.advice(cx)),
        }
    }

    fn place_cursor(&mut self) {
        self.cursor = self.doubts().first().copied().filter(|_| self.is_reviewing());
        K::arrive(self);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let (was_typing, size) = (std::mem::take(&mut self.typing), self.draft().size());
        match command {
            Command::Step(step) => self.turn_to(step, cx),
            Command::Board(BoardCommand::Tap(cell)) if size.contains(cell) => {
                cx.focus(cell_id(cell));
                K::tap(self, cell, cx);
                self.cursor = Some(cell);
            }
            Command::Board(BoardCommand::Focus(cell)) if size.contains(cell) => self.cursor = Some(cell),
            Command::Board(BoardCommand::Drag(rect, from))
                if size.holds(rect) && rect.contains(from) && K::drag_from(self, from).is_some() =>
            {
                K::drag(self, rect, from, cx)
            }
            Command::Board(_) => {}
            Command::Pad(key) => {
                self.shows_photo = false;
                K::press(self, key, was_typing, cx);
            }
            Command::Kakuro(command) => K::act(self, command, cx),
            Command::Undo => self.revisit(true, cx),
            Command::Redo => self.revisit(false, cx),
            Command::Clear => self.clear(cx),
            Command::Cols(cols) => self.resize(cols, |cols| Size { cols, ..size }),
            Command::Rows(rows) => self.resize(rows, |rows| Size { rows, ..size }),
            Command::Photo => self.shows_photo ^= true,
            Command::Confirm => self.confirm(cx),
            Command::PenEntries(are_kept) => self.keep_pen_entries(are_kept),
            Command::Use(how) => self.put_to_use(how, cx),
        }
    }

    fn put_to_use(&mut self, how: Use, cx: &mut Context) {
        match (&self.verdict, &self.puzzle) {
            (Some(verdict), Ok(puzzle)) if verdict.is_playable() || how != Use::Hint => {
                let is_in_play = verdict.put_to_use(how, puzzle, &self.draft().progress(), cx);
                if is_in_play {
                    self.sheet.settings.game = Some(verdict.board.code.clone());
                }
            }
            // That step shows what stands in the way.
            _ if how == Use::Hint => self.turn_to(Step::Check, cx),
            _ => {}
        }
    }

    /// It keeps the size, which tomorrow's puzzle will have too.
    fn clear(&mut self, cx: &mut Context) {
        // Symmetry was switched off for the photo, and not by the player.
        self.sheet.settings.lopsided &= self.sheet.review().is_none();
        if self.change(false, |draft| *draft = Draft::sized(draft.size())) {
            self.sheet.settings.game = None;
            self.turn_to(Step::Grid, cx);
            cx.toast(message!("said-cleared"));
        }
    }

    fn resize(&mut self, side: u32, size_with: impl Fn(u8) -> Size) {
        let side = side.clamp((*K::Cell::SIDES.start()).into(), (*K::Cell::SIDES.end()).into()) as u8;
        self.change(false, |draft| {
            draft.head.size = if K::Cell::KIND.is_square() { Size::square(side) } else { size_with(side) }
        });
    }

    fn revisit(&mut self, undoes: bool, cx: &mut Context) {
        let Some(change) = self.sheet.revisit(undoes) else { return };
        self.cursor = change.cells.first().map(|&(cell, _)| cell).or(self.cursor);
        K::revisit(self, &change);
        cx.announce(say!(cx, if undoes { "said-undone" } else { "said-redone" }));
    }

    /// Brings all that depends on the draft up to date.
    fn settle(&mut self, cx: &mut Context) {
        self.cursor = self.cursor.filter(|&cell| self.draft().size().contains(cell));
        if !self.controls.fits(self.draft(), self.step()) {
            self.controls = K::default();
        }
        self.puzzle = self.draft().puzzle();
        if !self.is_generating {
            self.judge(cx);
        }
    }
}
