//! The box that takes puzzles in any format, and what it found.

use std::ops::Range;

use maud::{Markup, html};

use super::{
    Done, Job,
    draft::Draft,
    editor::Sheet,
    facts,
    picture::{self, Trouble},
    reading::{MOST_PUZZLES, PASTED, Pasted, Reading},
    verdict::Verdict,
};
use crate::{
    app::{
        board::thumbnail,
        context::Context,
        game::Position,
        job,
        protocol::Event,
        screen::{Page, Screen, parse_act},
        ui::{self, Icon},
    },
    basics::{Error, Kind, message},
    formats::code,
    puzzle::Puzzle,
};

/// A longer text is neither saved nor sent back to the page.
const LONGEST_KEPT: usize = 64 * 1024;
const PER_PAGE: usize = 10;
const DOUBT: &str = "grid-which-kind";

pub(super) struct Paste {
    saved: Pasted,
    /// The whole text, unless a long one was lost with the last core.
    text: Option<String>,
    is_reading: bool,
    /// One for each puzzle found, once it has been in sight.
    verdicts: Vec<Option<Verdict>>,
    /// The puzzle on show.
    chosen: usize,
}

impl Paste {
    pub fn new(cx: &mut Context) -> Self {
        let saved = cx.store.get(PASTED).unwrap_or_else(|| Pasted { text: Some(String::new()), ..Pasted::default() });
        let verdicts = vec![None; saved.reading.puzzles.len()];
        let mut paste = Self { text: saved.text.clone(), saved, is_reading: false, verdicts, chosen: 0 };
        // The text may have been saved before it was read.
        paste.read(cx);
        paste.judge_next(cx);
        paste
    }

    fn take(&mut self, text: &str, cx: &mut Context) {
        self.saved.text = (text.len() <= LONGEST_KEPT).then(|| text.to_owned());
        self.text = Some(text.to_owned());
        self.read(cx);
        cx.store.put(PASTED, &self.saved);
    }

    fn replace(&mut self, text: &str, cx: &mut Context) {
        (self.saved.edition, self.saved.kind, self.chosen) = (self.saved.edition.wrapping_add(1), None, 0);
        self.take(text, cx);
    }

    fn read(&mut self, cx: &mut Context) {
        let Some(text) = &self.text else { return };
        self.is_reading = !text.trim().is_empty();
        if self.is_reading {
            cx.jobs.start(job::Job::Import(Job::Read(text.clone(), self.saved.kind)));
        } else {
            cx.jobs.cancel();
            self.saved.kind = None;
            self.show(Reading::default());
        }
    }

    fn show(&mut self, reading: Reading) {
        self.verdicts = vec![None; reading.puzzles.len()];
        self.chosen = self.chosen.min(reading.puzzles.len().saturating_sub(1));
        (self.saved.reading, self.is_reading) = (reading, false);
    }

    fn page(&self) -> Range<usize> {
        let first = self.chosen / PER_PAGE * PER_PAGE;
        first..self.verdicts.len().min(first + PER_PAGE)
    }

    /// The chosen puzzle goes first, then the others in sight.
    fn unjudged(&self) -> Option<usize> {
        [self.chosen].into_iter().chain(self.page()).find(|&index| matches!(self.verdicts.get(index), Some(None)))
    }

    fn judge_next(&self, cx: &mut Context) {
        if let Some(index) = self.unjudged().filter(|_| !self.is_reading) {
            Verdict::ask(&self.saved.reading.puzzles[index].code, cx);
        }
    }

    fn take_verdict(&mut self, verdict: &Verdict, cx: &mut Context) {
        let is_its = |&index: &usize| self.saved.reading.puzzles[index].code == verdict.board.code;
        let Some(index) = self.unjudged().filter(is_its) else { return };
        if index == self.chosen {
            verdict.announce(cx);
        }
        self.verdicts[index] = Some(verdict.clone());
        self.judge_next(cx);
    }

    fn puzzle(&self, index: usize) -> Option<Puzzle> {
        code::decode(&self.saved.reading.puzzles.get(index)?.code).ok()
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        if index < self.verdicts.len() {
            self.chosen = index;
            self.judge_next(cx);
        }
    }

    fn act(&mut self, act: &str, cx: &mut Context) {
        match (parse_act(act), self.puzzle(self.chosen)) {
            (("clear", _), _) => {
                self.replace("", cx);
                cx.focus(self.field_id());
            }
            (("choose", index), _) => {
                self.choose(index.first().map_or(0, |&index| index.into()), cx);
                cx.focus("found");
            }
            (("earlier", _), _) => self.choose(self.page().start.wrapping_sub(PER_PAGE), cx),
            (("later", _), _) => self.choose(self.page().end, cx),
            (("edit", _), Some(puzzle)) => {
                Sheet::adopt(Draft::of(&puzzle, &self.saved.reading.puzzles[self.chosen].progress), cx);
                cx.go(format!("edit/{}", puzzle.kind().name()));
            }
            (_, Some(puzzle)) => {
                if let Some(verdict) = &self.verdicts[self.chosen] {
                    verdict.act(act, &puzzle, &self.saved.reading.puzzles[self.chosen].progress, cx);
                }
            }
            (_, None) => {}
        }
    }

    /// The shell leaves what was typed alone, so new text needs a new element.
    fn field_id(&self) -> String {
        format!("paste-{}", self.saved.edition)
    }

    fn field(&self, cx: &Context) -> Markup {
        let text = self.saved.text.as_deref();
        html! {
            .card.paste #paste data-drop="file" {
                label for=(self.field_id()) { strong { (say!(cx, "import-paste")) } @if self.verdicts.is_empty() { " " small { (say!(cx, "import-formats")) } } }
                textarea.field id=(self.field_id()) name="text" data-shell rows="3" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
                    placeholder=(if text.is_some() { "2 . .\n. . 4".into() } else { say!(cx, "import-long") }) { "\n" (text.unwrap_or_default()) }
                .buttons {
                    label.button { (Icon::Upload) (say!(cx, "import-file")) input.unseen type="file" name="file"; }
                    @if text != Some("") { button.button type="button" data-act="clear" { (Icon::Erase) (say!(cx, "clear")) } }
                }
            }
        }
    }

    fn errors(&self, cx: &Context) -> Markup {
        let reading = &self.saved.reading;
        let is_doubt = |error: &Error| error.cause.id == DOUBT;
        let mut kinds = vec![("", say!(cx, "import-auto"))];
        kinds.extend(Kind::ALL.map(|kind| (kind.name(), ui::kind_name(kind, cx))));
        html! {
            @for (error, line) in &reading.errors {
                // The reader's own advice is for the command line.
                @let cause = if is_doubt(error) { message!("import-doubt") } else { error.cause.clone() };
                .misread { (ui::problem(&Error { cause, ..error.clone() }.sentence(cx.language()))) @if !line.is_empty() { code { (line) } } }
            }
            @if reading.more_errors > 0 { p.aside { (say!(cx, "import-more-errors", count = reading.more_errors)) } }
            @if self.saved.kind.is_some() || reading.errors.iter().any(|(error, _)| is_doubt(error)) {
                .card #kind { (ui::choice("kind", &say!(cx, "import-kind"), &kinds, self.saved.kind.map_or("", Kind::name))) }
            }
        }
    }

    fn heading(&self, index: usize, puzzle: &Puzzle, cx: &Context) -> Markup {
        let facts = facts(puzzle.kind(), puzzle.size(), None, cx);
        let name = &self.saved.reading.puzzles[index].name;
        let number = if self.verdicts.len() > 1 { format!("{}. ", index + 1) } else { String::new() };
        html! { (number) @if name.is_empty() { (facts) } @else { (name) " " small.facts { (facts) } } }
    }

    fn card(&self, puzzle: &Puzzle, cx: &Context) -> Markup {
        let (verdict, heading) = (self.verdicts[self.chosen].as_ref(), self.heading(self.chosen, puzzle, cx));
        let draft = Draft::of(puzzle, &self.saved.reading.puzzles[self.chosen].progress);
        html! {
            section.card.brought #found tabindex="-1" data-accent=(puzzle.kind().name()) aria-labelledby="found-title" {
                h2 #found-title { (heading) }
                (picture::still(&draft, verdict.map_or(Trouble::None, Verdict::trouble), cx))
                @match verdict { Some(verdict) => (verdict.note(cx)), None => (ui::waiting(&say!(cx, "verdict-waiting"))) }
                .tools {
                    @if let Some(verdict) = verdict { (verdict.tools(cx)) }
                    (ui::tool(Icon::Pencil, "edit", &say!(cx, "import-edit"), true, None))
                }
            }
        }
    }

    fn list(&self, cx: &Context) -> Markup {
        let (page, count) = (self.page(), self.verdicts.len());
        html! {
            section #list aria-labelledby="list-title" {
                .list-head {
                    h2.overline #list-title { (say!(cx, "import-count", count = count)) }
                    @if count > PER_PAGE {
                        (ui::arrow(Icon::Back, "earlier", &say!(cx, "import-earlier"), page.start > 0))
                        (ui::arrow(Icon::Next, "later", &say!(cx, "import-later"), page.end < count))
                    }
                }
                .card.rows {
                    @for (index, puzzle) in page.filter_map(|index| Some((index, self.puzzle(index)?))) {
                        @let row = html! {
                            (thumbnail(&puzzle, &Position::start(&puzzle)))
                            span.row-text {
                                strong { (self.heading(index, &puzzle, cx)) }
                                @if let Some(verdict) = &self.verdicts[index] { (verdict.badge(cx)) }
                            }
                        };
                        @if index == self.chosen { (self.card(&puzzle, cx)) } @else {
                            button.row type="button" id={ "found-" (index) } data-act={ "choose " (index) } { (row) (Icon::Next) }
                        }
                    }
                    (ui::link_row(Icon::Print, "print/pasted", &say!(cx, "import-print-all"), ""))
                }
            }
            @if self.saved.reading.is_cut { p.aside { (say!(cx, "import-cut", count = MOST_PUZZLES)) } }
        }
    }
}

impl Screen for Paste {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Input(name, text) if name == "text" => self.take(text, cx),
            Event::Input(name, text) if name == "file" && text.trim().is_empty() => {
                cx.toast(message!("import-empty-file"))
            }
            Event::Input(name, text) if name == "file" => self.replace(text, cx),
            Event::Input(name, kind) if name == "kind" => {
                self.saved.kind = Kind::named(kind);
                self.read(cx);
            }
            Event::Act(act) => self.act(act, cx),
            Event::Done(_, job::Done::Import(Done::Read(reading))) => {
                self.show(reading.clone());
                cx.store.put(PASTED, &self.saved);
                self.judge_next(cx);
            }
            Event::Done(_, job::Done::Import(Done::Judged(Some(verdict)))) => self.take_verdict(verdict, cx),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let content = html! {
            (self.field(cx))
            (self.errors(cx))
            @match self.puzzle(self.chosen) {
                Some(_) if self.verdicts.len() > 1 => (self.list(cx)),
                Some(puzzle) => (self.card(&puzzle, cx)),
                None => {},
            }
            section #editors aria-labelledby="editors-title" {
                h2.overline #editors-title { (say!(cx, "import-enter")) }
                .editors {
                    @for kind in Kind::ALL {
                        a.card href={ "#/edit/" (kind.name()) } data-accent=(kind.name()) { (ui::emblem(kind.name())) strong { (ui::kind_name(kind, cx)) } }
                    }
                }
            }
        };
        ui::page(say!(cx, "home-bring"), "", "", content, cx)
    }

    fn suspend(&self) -> String {
        self.chosen.to_string()
    }

    fn resume(&mut self, suspended: &str, cx: &mut Context) {
        self.choose(suspended.parse().unwrap_or(0), cx);
    }
}
