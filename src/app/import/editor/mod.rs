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
mod so_far;
mod view;

use command::{ClueCommand, Command};
use controls::{Controls, Edited};

use super::{
    Task,
    draft::{Digit, Draft, DraftCell},
    handover,
    sheet::{Sheet, Step},
    verdict::{Use, Verdict},
};
use crate::{
    app::{
        board::{BoardCommand, cell_id},
        context::Context,
        game::Solutions,
        job,
        play::Play,
        screen::AnyScreen,
    },
    basics::{Cell, Error, Kind, Message, Size, message},
    formats::code,
    puzzle::{Puzzle, with_kind},
};

pub(super) fn open(kind: Kind, cx: &mut Context) -> Box<dyn AnyScreen> {
    with_kind!(kind, G => Box::new(Editor::<<G as Edited>::Controls>::new(cx)))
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
    /// The playing screen, in the step in which the player's progress is entered.
    so_far: Option<Play>,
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
            so_far: None,
        };
        editor.follow_game(cx);
        editor.place_cursor();
        editor.settle(cx);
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
    fn go_to_clues(&mut self) {
        self.sheet.settings.step = Step::Clues;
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
            Ok(puzzle) if self.step() == Step::Check => {
                Some(Task::Judge(code::encode(puzzle), self.draft().progress()))
            }
            Ok(puzzle) if K::unfinished(self.draft()).is_none() => Some(Task::Judge(code::encode(puzzle), Vec::new())),
            Err(_) if self.step() == Step::Check => {
                let cells: Vec<_> = self.draft().filled().collect();
                Some(Task::JudgeDraft(K::Cell::KIND, job::json(&(self.draft().head, cells))))
            }
            _ => None,
        };
        if task != self.judged {
            match &task {
                Some(task) => cx.jobs.start(task.clone()),
                None => cx.jobs.cancel(),
            }
            // Other entries leave the verdict on the clues as it is.
            self.verdict.take_if(|verdict| !matches!(&task, Some(Task::Judge(code, _)) if *code == verdict.board.code));
            self.judged = task;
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
        let size = self.draft().size();
        match command {
            Command::Step(step) => self.turn_to(step, cx),
            Command::Undo => self.revisit(true, cx),
            Command::Redo => self.revisit(false, cx),
            Command::Clear => self.clear(cx),
            Command::Cols(cols) => self.resize(cols, |cols| Size { cols, ..size }),
            Command::Rows(rows) => self.resize(rows, |rows| Size { rows, ..size }),
            Command::Photo => self.shows_photo ^= true,
            Command::Confirm => self.confirm(cx),
            Command::PenEntries(are_kept) => self.keep_pen_entries(are_kept),
            Command::Printed(is_printed) => {
                let Some((cell, digit)) = self.digit_at_cursor() else { return };
                self.change(false, |draft| draft.set_digit(cell, Digit { is_printed, ..digit }));
                self.announce_cell(cell, cx);
            }
            Command::Use(Use::MarkPrinted) => {
                self.change(false, |draft| *draft = draft.clone().with_all_printed());
                cx.focus("step-check");
            }
            Command::Use(how) => self.put_to_use(how, cx),
        }
    }

    /// A digit that `continues` is the next of the number being typed.
    fn enter_clue(&mut self, command: ClueCommand, continues: bool, cx: &mut Context) {
        let size = self.draft().size();
        match command {
            ClueCommand::Board(BoardCommand::Tap(cell)) if size.contains(cell) => {
                cx.focus(cell_id(cell));
                K::tap(self, cell, cx);
                self.cursor = Some(cell);
            }
            ClueCommand::Board(BoardCommand::Focus(cell)) if size.contains(cell) => self.cursor = Some(cell),
            ClueCommand::Board(BoardCommand::Drag(rect, from))
                if size.holds(rect) && rect.contains(from) && K::drag_from(self, from).is_some() =>
            {
                K::drag(self, rect, from, cx)
            }
            ClueCommand::Board(_) => {}
            ClueCommand::Pad(key) => {
                self.shows_photo = false;
                K::press(self, key, continues, cx);
            }
        }
    }

    fn put_to_use(&mut self, how: Use, cx: &mut Context) {
        match (&self.verdict, &self.puzzle) {
            (Some(verdict), Ok(puzzle)) if verdict.is_playable() || how != Use::Hint => {
                // A photo shows all that is on the paper now, so what it lacks has been rubbed out.
                if matches!(how, Use::Play | Use::Hint)
                    && self.sheet.review().is_some()
                    && handover::set_position(&verdict.board.code, &K::Cell::entries(self.draft()), cx)
                {
                    cx.toast(message!("photo-position"));
                }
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
        self.puzzle = self.draft().puzzle();
        self.show_so_far(cx);
        if !self.is_generating {
            self.judge(cx);
        }
    }
}
