//! The form for a book, and how its printing goes.

use maud::{Markup, html};

use super::{Command, LONGEST_PROSE, LONGEST_TITLE, Printing, State};
use crate::{
    app::{
        command::Command as _,
        context::Context,
        import::picture,
        protocol::Handed,
        screen::Page,
        ui::{self, Icon},
    },
    basics::{Kind, Reach, Size},
};

/// Every paper that a refusal may suggest.
const PAPERS: [&str; 10] = ["a4", "letter", "a5", "6x9in", "7x10in", "a4-landscape", "a3", "a2", "a1", "a0"];

fn paper_label(name: &str, cx: &Context) -> String {
    match (name.strip_suffix("-landscape"), name.strip_suffix("in")) {
        (Some(upright), _) => say!(cx, "book-landscape", paper = paper_label(upright, cx)),
        (_, Some(inches)) => inches.replace('x', "×") + "″",
        _ => name[..1].to_uppercase() + &name[1..],
    }
}

fn field(command: fn(String) -> Command, text: &str, placeholder: Option<String>, cx: &Context) -> Markup {
    let name = command(String::new()).verb().to_owned();
    html! {
        label.row.book-text {
            strong { (say!(cx, format!("book-{name}"))) }
            input.field id={ "field-" (name) } name=(name) value=(text) placeholder=[placeholder] maxlength=(LONGEST_TITLE) autocomplete="off";
        }
    }
}

fn prose(command: fn(String) -> Command, text: &str, about: Option<String>, cx: &Context) -> Markup {
    let name = command(String::new()).verb().to_owned();
    html! {
        label.row.book-prose {
            span.row-text { strong { (say!(cx, format!("book-{name}"))) } @if let Some(about) = about { small { (about) } } }
            textarea.field id={ "field-" (name) } name=(name) rows="3" maxlength=(LONGEST_PROSE) data-shell { (text) }
        }
    }
}

fn switch(command: fn(bool) -> Command, on: bool, cx: &Context) -> Markup {
    let name = command(on).verb().to_owned();
    ui::switch(command(on), &say!(cx, format!("book-{name}")), &say!(cx, format!("book-{name}-about")), on)
}

impl Printing {
    pub(super) fn page_view(&self, cx: &Context) -> Page {
        let content = html! {
            @if let Some(puzzle) = &self.single {
                .card.rows #contents {
                    .row.to-print {
                        (picture::board(puzzle, cx))
                        span.row-text { strong { (ui::facts(puzzle.kind(), puzzle.size(), None, cx)) } }
                    }
                }
            } @else {
                .card.rows #contents { (self.contents(cx)) }
            }
            .card.rows #layout { (self.layout(cx)) }
            @if self.single.is_none() { .card.rows #press { (self.press(cx)) } }
            (self.preview.view(self.is_new, cx))
            .form-foot.order #order { (self.progress(cx)) }
        };
        let (title, accent) = match &self.single {
            Some(puzzle) => (say!(cx, "menu-print"), puzzle.kind().name()),
            None => (say!(cx, "home-print"), if self.is_new { self.form().recipe.kind.name() } else { "" }),
        };
        ui::page(title, "", accent, content, cx)
    }

    fn contents(&self, cx: &Context) -> Markup {
        let pasted = say!(cx, "book-pasted", count = self.listed.len());
        let sources = [(Command::UseNew(true), say!(cx, "book-new")), (Command::UseNew(false), pasted)];
        html! {
            @if !self.listed.is_empty() { (ui::pick(&say!(cx, "book-source"), sources, Command::UseNew(self.is_new))) }
            @if self.is_new {
                @for index in 0..self.choices.chapters.len() {
                    @if self.choices.chapters.len() > 1 { (self.chapter_row(index, cx)) }
                    @if index == self.open { (self.chapter_form(cx)) }
                }
                @if self.can_add_chapter() {
                    button.row #add-chapter type="button" data-act=(Command::AddChapter) data-meaning=(self.choices.chapters.len()) data-once {
                        (Icon::Plus) span.row-text { strong { (say!(cx, "book-add-chapter")) } }
                    }
                }
            }
        }
    }

    fn chapter_row(&self, index: usize, cx: &Context) -> Markup {
        let (chapter, name) = (&self.choices.chapters[index], say!(cx, "print-chapter", number = index + 1));
        let size = Size { rows: chapter.recipe.rows as u8, cols: chapter.recipe.cols as u8 };
        let puzzles = ui::facts(chapter.recipe.kind, size, chapter.recipe.promised_grade(), cx);
        let text = html! {
            span.row-text { strong { (name) } small { (say!(cx, "print-contents", count = chapter.count, kinds = puzzles)) } }
        };
        html! {
            @if index == self.open {
                .row.chapter id={ "chapter-" (index) "-of-" (self.choices.chapters.len()) } {
                    (text) (ui::icon_button(Icon::Close, Command::RemoveChapter(index), &say!(cx, "book-remove-chapter", number = index + 1)))
                }
            } @else {
                button.row type="button" id={ "open-chapter-" (index) } data-act=(Command::OpenChapter(index)) { (text) (Icon::Pencil) }
            }
        }
    }

    fn chapter_form(&self, cx: &Context) -> Markup {
        let (form, count) = (self.form(), self.choices.chapters[self.open].count);
        let kinds = Kind::ALL.map(|kind| (Command::Kind(kind), ui::kind_name(kind, cx)));
        html! {
            (ui::pick(&say!(cx, "book-kind"), kinds, Command::Kind(form.recipe.kind)))
            (form.view(cx))
            (ui::stepper(Command::Count(count), &say!(cx, "book-count"), count, (1, self.most_in_chapter()), cx))
        }
    }

    fn layout(&self, cx: &Context) -> Markup {
        let choices = &self.choices;
        let per_page = [None, Some(1), Some(2), Some(4), Some(6)].map(|count| {
            (Command::PerPage(count), count.map_or_else(|| say!(cx, "book-auto"), |count| count.to_string()))
        });
        let papers = PAPERS.map(|name| (Command::Paper(name.into()), paper_label(name, cx)));
        let about_qr = say!(
            cx,
            match Reach::of(&cx.address) {
                Reach::ThisDevice => "book-qr-here",
                Reach::HomeNetwork => "book-qr-home",
                Reach::Anyone => "book-qr-about",
            }
        );
        html! {
            (field(Command::Title, &choices.title, None, cx))
            (field(Command::Author, &choices.author, None, cx))
            (ui::pick(&say!(cx, "book-per-page"), per_page, Command::PerPage(choices.per_page)))
            (ui::select(&say!(cx, "book-paper"), papers, Command::Paper(choices.paper.clone())))
            (switch(Command::LargePrint, choices.large_print, cx))
            (switch(Command::Nudges, choices.nudges, cx))
            (switch(Command::Solutions, choices.solutions, cx))
            (ui::switch(Command::QrCodes(true), &say!(cx, "book-qr"), &about_qr, choices.has_qr_codes(cx)))
        }
    }

    fn press(&self, cx: &Context) -> Markup {
        let choices = &self.choices;
        html! {
            (switch(Command::Bound, choices.is_bound, cx))
            @if choices.is_bound {
                (prose(Command::Front, &choices.front, Some(say!(cx, "book-front-about")), cx))
                (prose(Command::Back, &choices.back, None, cx))
                (field(Command::Spine, &choices.spine, Some(say!(cx, "book-spine-about")), cx))
            }
        }
    }

    /// What became of the PDF, once that is known.
    pub(super) fn outcome(&self, cx: &Context) -> Option<String> {
        let State::Printed(Some(handed)) = self.state else { return None };
        ui::handed(handed).map(|message| cx.language().say(&message))
    }

    fn progress(&self, cx: &Context) -> Markup {
        html! {
            @match &self.state {
                State::Choosing => @if let Some(refusal) = &self.refusal { (ui::problem(refusal)) },
                &State::Printing { done, total } => {
                    (ui::waiting(&if total > 1 { say!(cx, "book-progress", done = done, total = total) } else { say!(cx, "book-making") }))
                    @if total > 1 { (ui::meter(done.min(total) * 100 / total)) }
                },
                State::Printed(handed) => {
                    @for warning in &self.warnings { (ui::problem(warning)) }
                    @match (handed, self.outcome(cx)) {
                        (Some(Handed::Failed | Handed::Cancelled), Some(sentence)) => (ui::problem(&sentence)),
                        (_, Some(sentence)) => p.verdict #printed data-solutions="one" { (Icon::Check) (sentence) },
                        (_, None) => {},
                    }
                },
                State::Failed(reason) if reason.is_empty() => (ui::problem(&say!(cx, "book-unreachable"))),
                State::Failed(reason) => (ui::problem(reason)),
            }
            @if self.is_busy() {
                button.button.wide #print type="button" data-act=(Command::Cancel) { (say!(cx, "cancel")) }
            } @else {
                @if self.pages.is_some() && self.is_for_press() {
                    button.button.wide #print-cover type="button" data-act=(Command::PrintCover) { (Icon::Download) (say!(cx, "book-cover")) }
                }
                button.button.wide.primary #print type="button" data-act=(Command::Print) {
                    (Icon::Download) (say!(cx, "book-make"))
                    @match (self.pages, self.preview.pages) {
                        (Some(pages), _) => small #page-count { (say!(cx, "book-pages", pages = pages)) },
                        (None, 0) => {},
                        (None, pages) => small #page-count { (say!(cx, "book-about-pages", pages = pages)) },
                    }
                }
            }
        }
    }
}
