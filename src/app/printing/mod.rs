//! Ordering a PDF: of one puzzle, of those just pasted, or of chapters of new ones.

mod order;
mod preview;
#[cfg(test)]
mod tests;
mod view;

use order::{Choices, Product};
use preview::{MakePreview, Preview};

use super::import::pasted::{PASTED, Pasted};
use crate::{
    app::{
        command::commands,
        context::Context,
        free_play::{FormCommand, RecipeForm},
        game::Slot,
        job::{self, Runner},
        opening::Opening,
        protocol::{Effect, Event, Handed},
        save,
        screen::{AnyScreen, Page, Screen},
    },
    basics::{ErrorKind, Kind},
    formats::code,
    puzzle::Puzzle,
};

const LAST_CHOICES: &str = "draft/print";
const LONGEST_TITLE: usize = 200;
/// Of the opening pages, and of the closing ones.
const LONGEST_PROSE: usize = 20_000;
const MOST_CHAPTERS: usize = 12;

pub(super) const JOBS: &[Runner] = &[job::run::<MakePreview>];

/// Whether the save under `draft/print` makes sense.
pub(super) fn is_sound_record(record: &str) -> bool {
    save::read::<Choices>(record).is_some()
}

commands! {
    pub(super) enum Command {
        UseNew(is_new: bool) = "source",
        OpenChapter(index: usize) = "chapter",
        AddChapter = "add-chapter",
        RemoveChapter(index: usize) = "remove-chapter",
        Kind(kind: Kind) = "kind",
        Count(count: u32) = "count",
        Title(text: String) = "title",
        Author(text: String) = "author",
        PerPage(count: Option<u8>) = "per-page",
        Paper(name: String) = "paper",
        LargePrint(on: bool) = "large",
        Solutions(on: bool) = "solutions",
        Nudges(on: bool) = "nudges",
        Bound(on: bool) = "bound",
        Front(markdown: String) = "front",
        Back(markdown: String) = "back",
        Spine(length: String) = "spine",
        QrCodes(on: bool) = "qr",
        Print = "print",
        PrintCover = "cover",
        Cancel = "cancel",
        // These three are the printer's news.
        Progress(done: usize, total: usize) = "progress",
        Warning(sentence: String) = "warning",
        Pages(count: usize) = "pages",
    } and Form(FormCommand)
}

enum State {
    Choosing,
    Printing {
        done: usize,
        total: usize,
    },
    Printed(Option<Handed>),
    /// With no reason, the printer was out of reach.
    Failed(String),
}

pub(super) struct Printing {
    /// The one puzzle, if it is not a book.
    single: Option<Puzzle>,
    /// The code and the title of the single puzzle, or of each one pasted.
    listed: Vec<(String, String)>,
    is_new: bool,
    choices: Choices,
    /// The chapter whose form is shown.
    open: usize,
    state: State,
    warnings: Vec<String>,
    /// The last one stays until the next is ready.
    preview: Preview,
    /// Why the book cannot be made as it is chosen.
    refusal: Option<String>,
    /// Of the latest book. Its cover is made from the same puzzles.
    seed: u32,
    /// Of the latest book, until a choice changes.
    pages: Option<usize>,
}

impl Printing {
    /// `what` is empty, `pasted`, or a board's code.
    pub fn open(what: &str, cx: &mut Context) -> Box<dyn AnyScreen> {
        let (single, listed) = match (what, code::decode(what)) {
            ("" | "pasted", _) => {
                let pasted: Pasted = cx.store.get(PASTED).unwrap_or_default();
                (None, pasted.contents.puzzles.into_iter().map(|found| (found.code, found.name)).collect())
            }
            (_, Ok(puzzle)) => (Some(puzzle), vec![(what.to_owned(), String::new())]),
            // That screen says what is wrong with the link.
            (_, Err(_)) => return Box::new(Opening::new(Slot::Board(what.to_owned()), cx)),
        };
        let choices = cx.store.get::<Choices>(LAST_CHOICES).unwrap_or_default().completed();
        let is_new = what.is_empty() || listed.is_empty();
        let (open, state, (warnings, preview, refusal, seed, pages)) = (0, State::Choosing, Default::default());
        let screen = Self { single, listed, is_new, choices, open, state, warnings, preview, refusal, seed, pages };
        screen.start_preview(cx);
        Box::new(screen)
    }

    fn form(&self) -> RecipeForm {
        RecipeForm::of(self.choices.chapters[self.open].recipe.clone())
    }

    fn change_form(&mut self, change: impl FnOnce(&mut RecipeForm)) {
        let mut form = self.form();
        change(&mut form);
        self.choices.chapters[self.open].recipe = form.recipe;
    }

    fn can_add_chapter(&self) -> bool {
        self.choices.room() > 0 && self.choices.chapters.len() < MOST_CHAPTERS
    }

    fn most_in_chapter(&self) -> u32 {
        self.choices.room() + self.choices.chapters[self.open].count
    }

    fn add_chapter(&mut self) {
        let mut chapter = self.choices.chapters[self.open].clone();
        chapter.count = chapter.count.min(self.choices.room());
        self.open = self.choices.chapters.len();
        self.choices.chapters.push(chapter);
    }

    fn order(&self, seed: u32, is_cover: bool, cx: &Context) -> String {
        let product = match (self.is_for_press(), is_cover) {
            (false, _) => Product::Loose,
            (true, false) => Product::Bound,
            (true, true) => Product::Cover,
        };
        self.choices.order(if self.is_new { &[] } else { &self.listed }, seed, product, cx)
    }

    fn start_preview(&self, cx: &mut Context) {
        let order = self.order(0, false, cx);
        cx.jobs.start(MakePreview(order));
    }

    fn print(&mut self, is_cover: bool, cx: &mut Context) {
        if !is_cover {
            (self.seed, self.pages) = (cx.random.next_u64() as u32, None);
        }
        cx.effect(Effect::Print { order: Some(self.order(self.seed, is_cover, cx)) });
        self.state = State::Printing { done: 0, total: 0 };
        self.warnings.clear();
    }

    /// One puzzle is a loose sheet, whatever the last book was.
    fn is_for_press(&self) -> bool {
        self.choices.is_bound && self.single.is_none()
    }

    fn is_busy(&self) -> bool {
        matches!(self.state, State::Printing { .. })
    }
}

impl Screen for Printing {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        let (chapters, keeps_book) = (self.choices.chapters.len(), matches!(command, Command::Spine(_)));
        let cut = |text: String, longest| text.chars().take(longest).collect();
        let short = |text| cut(text, LONGEST_TITLE);
        match command {
            Command::Print => return self.print(false, cx),
            Command::PrintCover if self.pages.is_some() => return self.print(true, cx),
            Command::Pages(count) if self.is_busy() => return self.pages = Some(count),
            Command::Cancel => return self.leave(cx),
            Command::Progress(done, total) if self.is_busy() => return self.state = State::Printing { done, total },
            Command::Warning(sentence) if self.is_busy() => return self.warnings.push(sentence),
            Command::OpenChapter(index) if index < chapters => return self.open = index,
            Command::UseNew(is_new) => self.is_new = is_new || self.listed.is_empty(),
            Command::AddChapter if self.can_add_chapter() => self.add_chapter(),
            Command::RemoveChapter(index) if index < chapters && chapters > 1 => {
                self.choices.chapters.remove(index);
                self.open = index.min(chapters - 2);
            }
            Command::Kind(kind) => self.change_form(|form| form.change_kind(kind)),
            Command::Form(command) => self.change_form(|form| form.act(command)),
            Command::Count(count) => self.choices.chapters[self.open].count = count.clamp(1, self.most_in_chapter()),
            Command::Title(text) => self.choices.title = short(text),
            Command::Author(text) => self.choices.author = short(text),
            Command::PerPage(count) => self.choices.per_page = count,
            Command::Paper(name) => self.choices.paper = short(name),
            Command::LargePrint(on) => self.choices.large_print = on,
            Command::Solutions(on) => self.choices.solutions = on,
            Command::Nudges(on) => self.choices.nudges = on,
            Command::Front(markdown) => self.choices.front = cut(markdown, LONGEST_PROSE),
            Command::Back(markdown) => self.choices.back = cut(markdown, LONGEST_PROSE),
            Command::Spine(length) => self.choices.spine = short(length),
            Command::Bound(on) => self.choices.is_bound = on,
            Command::QrCodes(on) => self.choices.qr_codes = Some(on),
            Command::Progress(..)
            | Command::Warning(_)
            | Command::Pages(_)
            | Command::PrintCover
            | Command::OpenChapter(_)
            | Command::AddChapter
            | Command::RemoveChapter(_) => return,
        }
        cx.store.put(LAST_CHOICES, &self.choices);
        self.leave(cx);
        if !keeps_book {
            self.pages = None;
            self.start_preview(cx);
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event.result::<MakePreview>() {
            Some(Ok(preview)) => (self.preview, self.refusal) = (preview, None),
            // A preview has less time than a book, so its running out says nothing.
            Some(Err(error)) => {
                self.preview = Preview::default();
                self.refusal = (error.kind() != ErrorKind::OutOfBudget).then(|| error.sentence(cx.language()));
            }
            None => {}
        }
        match event {
            Event::Printed(Some(reason)) => self.state = State::Failed(reason.clone()),
            Event::Printed(None) => self.state = State::Printed(None),
            Event::Handed(handed) if matches!(self.state, State::Printed(_)) => {
                self.state = State::Printed(Some(*handed));
                self.outcome(cx).into_iter().for_each(|sentence| cx.announce(sentence));
            }
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        self.page_view(cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.is_busy() {
            cx.effect(Effect::Print { order: None });
        }
        self.state = State::Choosing;
        self.warnings.clear();
    }

    fn suspend(&self) -> String {
        serde_json::to_string(&(self.is_new, self.open, self.is_busy(), self.seed, self.pages)).unwrap_or_default()
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        let Ok((is_new, open, is_busy, seed, pages)) = serde_json::from_str::<(bool, usize, bool, _, _)>(suspended)
        else {
            return;
        };
        self.open = open.min(self.choices.chapters.len() - 1);
        if cx.reconnected {
            self.is_new = is_new || self.listed.is_empty();
            self.state = if is_busy { State::Printing { done: 0, total: 0 } } else { State::Choosing };
            (self.seed, self.pages) = (seed, pages);
            self.start_preview(cx);
        }
    }
}
