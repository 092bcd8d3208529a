//! Entering a puzzle from paper, in four steps: its grid, its clues, the player's progress, and the check.

mod cells;
mod labels;
mod panel;
mod sheet;
mod sums;
mod view;

pub(super) use sheet::Sheet;
use sheet::Step;

use super::{Done, draft::Draft, verdict::Verdict};
use crate::{
    app::{
        board::cell_id,
        context::Context,
        game::Solutions,
        job,
        protocol::{Event, Key},
        screen::{Page, Screen, parse_act},
    },
    basics::{Cell, Error, Kind, Message, Rect, Size, message},
    formats::code,
    kakuro::Way,
    puzzle::Puzzle,
};

pub(super) struct Editor {
    sheet: Sheet,
    cursor: Option<Cell>,
    /// Which of a Kakuro cell's two sums the cursor is on.
    way: Way,
    /// Whether the next digit continues the number at the cursor.
    typing: bool,
    /// Where a patch that is drawn by taps or keys starts.
    corner: Option<Cell>,
    /// Why the last thing tried was refused.
    refusal: Option<Message>,
    puzzle: Result<Puzzle, Error>,
    /// The code of the board that the verdict is on, or will be.
    judged: Option<String>,
    verdict: Option<Verdict>,
}

impl Editor {
    pub fn new(kind: Kind, cx: &mut Context) -> Self {
        let sheet = Sheet::load(kind, cx);
        let mut editor = Self {
            puzzle: sheet.draft.puzzle(),
            sheet,
            cursor: None,
            way: Way::Across,
            typing: false,
            corner: None,
            refusal: None,
            judged: None,
            verdict: None,
        };
        editor.place_cursor();
        editor.judge(cx);
        editor
    }

    fn draft(&self) -> &Draft {
        &self.sheet.draft
    }

    fn kind(&self) -> Kind {
        self.draft().kind
    }

    fn step(&self) -> Step {
        self.sheet.saved.step
    }

    /// False if nothing changes.
    fn change(&mut self, continues: bool, edit: &dyn Fn(&mut Draft)) -> bool {
        let mut draft = self.draft().clone();
        edit(&mut draft);
        self.sheet.replace(draft, continues)
    }

    fn refuse(&mut self, why: Message, cx: &mut Context) {
        cx.announce(cx.language().say(&why));
        self.refusal = Some(why);
    }

    /// What is plainly still to come. Until it has, a verdict is given only on request.
    fn unfinished(&self) -> Option<Message> {
        let draft = self.draft();
        if self.kind() == Kind::Shikaku {
            let cells = draft.size().area() - draft.blocks().len();
            let total: usize = draft.anchors().iter().map(|anchor| anchor.area.map_or(cells, usize::from)).sum();
            return (total < cells).then(|| message!("edit-areas-left", total = total, cells = cells));
        }
        let count = draft.runs().into_iter().filter(|&run| !sums::is_settled(run)).count();
        (count > 0).then(|| message!("edit-sums-left", count = count))
    }

    fn judge(&mut self, cx: &mut Context) {
        self.puzzle = self.draft().puzzle();
        let is_due = self.step() == Step::Check || self.unfinished().is_none();
        let board = self.puzzle.as_ref().ok().filter(|_| is_due).map(code::encode);
        if board != self.judged {
            match &board {
                Some(board) => Verdict::ask(board, cx),
                None => cx.jobs.cancel(),
            }
            (self.judged, self.verdict) = (board, None);
        }
    }

    fn turn_to(&mut self, step: Step, cx: &mut Context) {
        (self.sheet.saved.step, self.corner) = (step, None);
        self.place_cursor();
        match (step, &self.verdict, self.draft().puzzle()) {
            (Step::Check, _, Err(error)) => cx.announce(error.sentence(cx.language())),
            (Step::Check, Some(verdict), Ok(puzzle)) if self.puzzle.as_ref() == Ok(&puzzle) => verdict.announce(cx),
            (Step::Check, ..) => {}
            _ => cx.announce(self.advice(cx)),
        }
    }

    /// Kakuro's clues start at the first sum that is missing.
    fn place_cursor(&mut self) {
        self.cursor = None;
        if self.is_on_sums() {
            self.go_to_gap();
        }
    }

    fn act(&mut self, act: &str, cx: &mut Context) {
        let (verb, numbers) = parse_act(act);
        let was_typing = std::mem::take(&mut self.typing);
        let size = self.draft().size();
        self.refusal = None;
        match (verb, numbers.as_slice()) {
            ("step", &[step @ 0..4]) => self.turn_to(Step::ALL[usize::from(step)], cx),
            ("cell", &[row, col]) if size.contains(Cell::new(row, col)) => self.tap(Cell::new(row, col), cx),
            ("focus", &[row, col]) if size.contains(Cell::new(row, col)) => self.cursor = Some(Cell::new(row, col)),
            ("drag", &[row, col, height, width, from_row, from_col]) => {
                let (rect, from) = (Rect::new(row, col, height, width), Cell::new(from_row, from_col));
                if size.holds(rect) && rect.contains(from) {
                    self.drag(rect, from, cx);
                }
            }
            ("undo" | "redo", _) => self.revisit(verb == "undo", cx),
            ("clear", _) => {
                if self.change(false, &Draft::clear) {
                    self.turn_to(Step::Grid, cx);
                    cx.toast(message!("said-cleared"));
                }
            }
            ("digit", &[digit @ 0..=9]) if self.is_on_sums() => self.type_sum(digit, was_typing, cx),
            ("erase", _) if self.is_on_sums() => self.erase_sum(cx),
            ("skip", _) if self.is_on_sums() => self.advance(cx),
            ("digit" | "erase" | "sign" | "unknown" | "shape" | "block", _) => {
                self.press(verb, &numbers, was_typing, cx)
            }
            _ => match (&self.verdict, &self.puzzle) {
                (Some(verdict), Ok(puzzle)) if verdict.is_playable() || verb != "hint" => {
                    verdict.act(verb, puzzle, &self.draft().progress(), cx)
                }
                // That step shows what stands in the way.
                _ if verb == "hint" => self.turn_to(Step::Check, cx),
                _ => {}
            },
        }
    }

    fn revisit(&mut self, undoes: bool, cx: &mut Context) {
        let Some(edit) = self.sheet.revisit(undoes) else { return };
        self.corner = None;
        if let Some((cell, way)) = Draft::site_of(edit) {
            (self.cursor, self.way) = (Some(cell), way);
        }
        cx.announce(say!(cx, if undoes { "said-undone" } else { "said-redone" }));
    }

    fn key(&mut self, key: &Key, cx: &mut Context) {
        let act = match (key.key.to_lowercase().as_str(), key.control, key.shift) {
            ("z", true, false) => "undo",
            ("z" | "y", true, _) => "redo",
            (_, true, _) => return,
            ("escape", ..) => return self.corner = None,
            ("h", ..) => "hint",
            ("." | ",", ..) => "skip",
            ("<", ..) => "sign 0",
            (">", ..) => "sign 1",
            ("^" | "dead" | "a", ..) if self.kind() == Kind::Futoshiki => "sign 2",
            ("v", ..) => "sign 3",
            ("?", ..) => "unknown",
            ("#" | "b", ..) => "block",
            ("s", ..) => "shape 1",
            ("t", ..) => "shape 2",
            ("w", ..) => "shape 3",
            _ if key.erases() => "erase",
            _ => match (key.arrow(), key.digit()) {
                (Some(direction), _) => return self.move_cursor(direction, cx),
                (_, Some(digit)) => &format!("digit {digit}"),
                _ => return,
            },
        };
        self.act(act, cx);
    }

    fn move_cursor(&mut self, (down, right): (i8, i8), cx: &mut Context) {
        let size = self.draft().size();
        let cell = self.cursor.map_or(Cell::default(), |from| size.step(from, down, right).unwrap_or(from));
        (self.cursor, self.typing, self.refusal) = (Some(cell), false, None);
        cx.focus(cell_id(cell));
        if self.is_on_sums() {
            cx.announce(self.advice(cx));
        }
    }

    fn input(&mut self, name: &str, value: &str) {
        let (size, [least, _, most]) = (self.draft().size(), self.draft().sides());
        let side = value.parse::<f64>().map(|side| (side as u8).clamp(least, most));
        let size = match (name, side) {
            ("symmetric", _) => return self.sheet.saved.lopsided = value != "true",
            ("cols", Ok(cols)) => Size { cols, ..size },
            ("rows", Ok(rows)) => Size { rows, ..size },
            _ => return,
        };
        if size != self.draft().size() {
            self.change(false, &|draft| draft.resize(size));
        }
    }
}

impl Screen for Editor {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Act(act) => self.act(act, cx),
            Event::Key(key) => self.key(key, cx),
            Event::Input(name, value) => self.input(name, value),
            // Another tab may be entering the same draft.
            Event::Stored(_) => self.sheet = Sheet::load(self.kind(), cx),
            Event::Done(_, job::Done::Import(Done::Judged(Some(verdict)))) => {
                // A puzzle that is half entered has several solutions, which is no news.
                if self.step() == Step::Check || verdict.board.solutions != Solutions::Several {
                    verdict.announce(cx);
                }
                return self.verdict = Some(verdict.clone());
            }
            _ => return,
        }
        let size = self.draft().size();
        (self.cursor, self.corner) =
            (self.cursor.filter(|&cell| size.contains(cell)), self.corner.filter(|&cell| size.contains(cell)));
        if !matches!(event, Event::Stored(_)) {
            self.sheet.save(cx);
        }
        self.judge(cx);
    }

    fn view(&self, cx: &Context) -> Page {
        self.page(cx)
    }

    fn suspend(&self) -> String {
        let Some(Cell { row, col }) = self.cursor else { return String::new() };
        format!("edit {row} {col} {} {}", self.way as u8, u8::from(self.typing))
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        if let &[row, col, way @ 0..2, typing] = parse_act(suspended).1.as_slice() {
            self.cursor = Some(Cell::new(row, col)).filter(|&cell| self.draft().size().contains(cell));
            (self.way, self.typing) = (Way::BOTH[usize::from(way)], typing == 1);
        }
    }
}
