//! The box that takes puzzles in any format, and what it found.

mod view;

use std::ops::Range;

use super::{
    Done, Task,
    draft::{Drafted, Entry},
    handover,
    pasted::{Contents, PASTED, Pasted},
    photo::{Camera, Choice, PhotoCommand},
    sheet::{Settings, Sheet, Step},
    verdict::{Use, Verdict},
};
use crate::{
    app::{
        command::commands,
        context::Context,
        protocol::Event,
        screen::{Page, Screen},
    },
    basics::{Kind, message},
    formats::code,
    puzzle::{Puzzle, with_board},
};

/// A longer text is neither saved nor sent back to the page.
const LONGEST_KEPT: usize = 64 * 1024;
const PER_PAGE: usize = 10;

commands! {
    pub(super) enum Command {
        /// What the box holds now.
        Text(text: String) = "text",
        File(text: String) = "file",
        Kind(kind: Option<Kind>) = "kind",
        Clear = "clear",
        Choose(index: usize) = "choose",
        Earlier = "earlier",
        Later = "later",
        Edit = "edit",
    } and Use(Use) and Photo(PhotoCommand)
}

pub(super) struct Paste {
    saved: Pasted,
    /// A text too long to save, while it is read, or may have to be read again as another kind.
    long_text: Option<String>,
    is_reading: bool,
    /// Whether the text came all at once, so that its result is to be brought into view.
    is_news: bool,
    /// One for each puzzle found, once it has been in sight.
    verdicts: Vec<Option<Verdict>>,
    camera: Camera,
}

impl Paste {
    pub fn new(cx: &mut Context) -> Self {
        let mut saved =
            cx.store.get(PASTED).unwrap_or_else(|| Pasted { text: Some(String::new()), ..Pasted::default() });
        let verdicts = vec![None; saved.contents.puzzles.len()];
        saved.chosen = saved.chosen.min(verdicts.len().saturating_sub(1));
        let mut paste =
            Self { saved, long_text: None, is_reading: false, is_news: false, verdicts, camera: Camera::Idle };
        // The text may have been saved before it was read.
        paste.read(cx);
        paste.judge_next(cx);
        paste
    }

    fn text(&self) -> Option<&String> {
        self.saved.text.as_ref().or(self.long_text.as_ref())
    }

    /// A text that `is_new` is no edit of the last one, and inherits none of the choices made for it.
    fn take(&mut self, text: String, is_new: bool, cx: &mut Context) {
        if is_new {
            (self.saved.kind, self.saved.chosen) = (None, 0);
        }
        (self.saved.text, self.long_text) =
            if text.len() <= LONGEST_KEPT { (Some(text), None) } else { (None, Some(text)) };
        (self.is_news, self.camera) = (is_new, Camera::Idle);
        self.saved.played.clear();
        self.read(cx);
    }

    fn replace(&mut self, text: String, cx: &mut Context) {
        self.saved.edition = self.saved.edition.wrapping_add(1);
        self.take(text, true, cx);
    }

    fn read(&mut self, cx: &mut Context) {
        let Some(text) = self.text() else { return };
        if text.trim().is_empty() {
            cx.jobs.cancel();
            return self.show(Contents::default(), cx);
        }
        cx.jobs.start(Task::Read(text.clone(), self.saved.kind));
        self.is_reading = true;
    }

    fn show(&mut self, contents: Contents, cx: &mut Context) {
        if !contents.needs_kind {
            (self.saved.kind, self.long_text) = (None, None);
        }
        self.verdicts = vec![None; contents.puzzles.len()];
        self.saved.chosen = self.saved.chosen.min(contents.puzzles.len().saturating_sub(1));
        (self.saved.contents, self.is_reading) = (contents, false);
        if self.verdicts.is_empty() && std::mem::take(&mut self.is_news) {
            cx.reveal("errors");
        }
    }

    fn page(&self) -> Range<usize> {
        let first = self.saved.chosen / PER_PAGE * PER_PAGE;
        first..self.verdicts.len().min(first + PER_PAGE)
    }

    /// The chosen puzzle goes first, then the others in sight.
    fn unjudged(&self) -> Option<usize> {
        [self.saved.chosen].into_iter().chain(self.page()).find(|&index| matches!(self.verdicts.get(index), Some(None)))
    }

    fn judge_next(&self, cx: &mut Context) {
        if let Some(index) = self.unjudged().filter(|_| !self.is_reading) {
            let found = &self.saved.contents.puzzles[index];
            cx.jobs.start(Task::Judge(found.code.clone(), found.progress.clone()));
        }
    }

    fn take_verdict(&mut self, verdict: &Verdict, cx: &mut Context) {
        let is_its = |&index: &usize| self.saved.contents.puzzles[index].code == verdict.board.code;
        let Some(index) = self.unjudged().filter(is_its) else { return };
        if index == self.saved.chosen {
            verdict.announce(cx);
            // Only now has the result its full height.
            if std::mem::take(&mut self.is_news) {
                cx.focus("found");
                cx.reveal("found");
            }
        }
        self.verdicts[index] = Some(verdict.clone());
        self.judge_next(cx);
    }

    fn puzzle(&self, index: usize) -> Option<Puzzle> {
        code::decode(&self.saved.contents.puzzles.get(index)?.code).ok()
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        if index < self.verdicts.len() {
            self.saved.chosen = index;
            self.judge_next(cx);
        }
    }

    /// What the text gave, or what has become of it in play.
    fn progress(&self, cx: &Context) -> Vec<Entry> {
        let found = &self.saved.contents.puzzles[self.saved.chosen];
        let in_play = self.saved.played.contains(&found.code).then(|| handover::position(&found.code, cx));
        in_play.flatten().unwrap_or_else(|| found.progress.clone())
    }

    /// `are_printed` makes givens of its digits.
    fn edit(&self, are_printed: bool, cx: &mut Context) {
        let Some(puzzle) = self.puzzle(self.saved.chosen) else { return };
        let game = Some(code::encode(&puzzle)).filter(|code| self.saved.played.contains(code));
        let settings = Settings { step: Step::Check, game, ..Settings::default() };
        let editor = with_board!(puzzle, board => {
            let draft = board.draft().with_progress(&self.progress(cx));
            Sheet::adopt(if are_printed { draft.with_all_printed() } else { draft }, settings, cx)
        });
        cx.go(editor);
    }

    fn put_to_use(&mut self, how: Use, cx: &mut Context) {
        let Some((Some(verdict), puzzle)) = self.verdicts.get(self.saved.chosen).zip(self.puzzle(self.saved.chosen))
        else {
            return;
        };
        if verdict.put_to_use(how, &puzzle, &self.progress(cx), cx) && !self.saved.played.contains(&verdict.board.code)
        {
            self.saved.played.push(verdict.board.code.clone());
        }
    }

    fn take_photo(&mut self, command: PhotoCommand, cx: &mut Context) {
        match (self.camera.act(command.clone(), cx), &self.camera) {
            (Some(route), _) => cx.go(route),
            (_, Camera::NotFound(_)) => cx.go_and(Choice::Corners.route(), command),
            _ => cx.reveal("photo-status"),
        }
    }
}

/// Whether most of the text came in one stroke, as by pasting, and not letter by letter.
fn came_at_once(before: &str, after: &str) -> bool {
    /// A phone's keyboard may put in a whole word.
    const LONGEST_TYPED: usize = 5;
    let start = before.bytes().zip(after.bytes()).take_while(|(old, new)| old == new).count();
    let end = before.bytes().skip(start).rev().zip(after.bytes().skip(start).rev()).take_while(|(old, new)| old == new);
    let inserted = after.len() - start - end.count();
    inserted > LONGEST_TYPED && 2 * inserted > after.len()
}

impl Screen for Paste {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        match command {
            // A browser may report one paste once for each of its lines.
            Command::Text(text) if self.text() == Some(&text) => {}
            Command::Text(text) => {
                let is_new = self.text().is_none_or(|before| came_at_once(before, &text));
                self.take(text, is_new, cx);
            }
            Command::File(text) if text.trim().is_empty() => return cx.toast(message!("import-empty-file")),
            Command::File(text) => self.replace(text, cx),
            Command::Kind(kind) => {
                (self.saved.kind, self.is_news) = (kind, true);
                self.read(cx);
            }
            Command::Clear => {
                self.replace(String::new(), cx);
                cx.focus(self.field_id());
            }
            Command::Choose(index) => {
                self.choose(index, cx);
                cx.focus("found");
                cx.reveal("found");
            }
            Command::Earlier => self.choose(self.page().start.wrapping_sub(PER_PAGE), cx),
            Command::Later => self.choose(self.page().end, cx),
            Command::Edit => return self.edit(false, cx),
            Command::Use(Use::MarkPrinted) => return self.edit(true, cx),
            Command::Use(how) => self.put_to_use(how, cx),
            Command::Photo(command) => return self.take_photo(command, cx),
        }
        cx.store.put(PASTED, &self.saved);
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event.result::<Task>() {
            Some(Ok(Done::Read(contents))) => {
                self.show(contents, cx);
                cx.store.put(PASTED, &self.saved);
                self.judge_next(cx);
            }
            Some(Ok(Done::Judged(Some(verdict)))) => self.take_verdict(&verdict, cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        self.render(cx)
    }
}
