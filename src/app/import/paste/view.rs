//! The import screen: the camera, the paste box with what it found, and the three editors.

use maud::{Markup, html};

use super::{Command, PER_PAGE, Paste};
use crate::{
    app::{
        board::thumbnail,
        command::Command as _,
        context::Context,
        import::{
            pasted::MOST_PUZZLES,
            photo,
            picture::{self, Trouble},
            verdict::Verdict,
        },
        screen::Page,
        ui::{self, Icon},
    },
    basics::{Error, Kind, Message},
    position::Position,
    puzzle::Puzzle,
};

impl Paste {
    pub(super) fn render(&self, cx: &Context) -> Page {
        let content = html! {
            section.card.snap #snap aria-label=(say!(cx, "photo-take")) {
                (photo::buttons(&say!(cx, "photo-take"), true, cx))
                small { (say!(cx, "photo-about")) }
                (self.camera.status(cx))
            }
            (self.field(cx))
            @if !self.saved.contents.errors.is_empty() || self.saved.contents.needs_kind { .stack #errors { (self.errors(cx)) } }
            @match self.puzzle(self.saved.chosen) {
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

    /// The shell leaves what was typed alone, so new text needs a new element.
    pub(super) fn field_id(&self) -> String {
        format!("paste-{}", self.saved.edition)
    }

    fn field(&self, cx: &Context) -> Markup {
        let text = self.saved.text.as_deref();
        html! {
            .card.paste #paste {
                label for=(self.field_id()) { strong { (say!(cx, "import-paste")) } " " small { (say!(cx, "import-formats")) } }
                textarea.field id=(self.field_id()) name=(Command::Text(String::new()).verb()) data-shell rows="5" wrap="off"
                    spellcheck="false" autocapitalize="off" autocomplete="off"
                    placeholder=(if text.is_some() { "2 . .\n. . 4".into() } else { say!(cx, "import-long") }) { "\n" (text.unwrap_or_default()) }
                @if text != Some("") { (ui::icon_button(Icon::Erase, Command::Clear, &say!(cx, "clear"))) }
            }
        }
    }

    fn errors(&self, cx: &Context) -> Markup {
        let contents = &self.saved.contents;
        let kinds = Kind::ALL.map(|kind| (Command::Kind(Some(kind)), ui::kind_name(kind, cx)));
        let kinds = [(Command::Kind(None), say!(cx, "import-auto"))].into_iter().chain(kinds);
        html! {
            @for (error, line) in &contents.errors {
                // The reader's own advice is for the command line.
                @let cause = if error.needs_kind() { Message { id: format!("import-{}", error.cause.id).into(), ..error.cause.clone() } } else { error.cause.clone() };
                .misread { (ui::problem(&Error { cause, ..error.clone() }.sentence(cx.language()))) @if !line.is_empty() { code { (line) } } }
            }
            @if contents.more_errors > 0 { p.aside { (say!(cx, "import-more-errors", count = contents.more_errors)) } }
            @if contents.needs_kind && self.text().is_some() {
                .card #kind { (ui::pick(&say!(cx, "import-kind"), kinds, Command::Kind(self.saved.kind))) }
            }
        }
    }

    fn heading(&self, index: usize, puzzle: &Puzzle, cx: &Context) -> Markup {
        let facts = ui::facts(puzzle.kind(), puzzle.size(), None, cx);
        let name = &self.saved.contents.puzzles[index].name;
        let number = if self.verdicts.len() > 1 { format!("{}. ", index + 1) } else { String::new() };
        html! { (number) @if name.is_empty() { (facts) } @else { (name) " " small.facts { (facts) } } }
    }

    fn card(&self, puzzle: &Puzzle, cx: &Context) -> Markup {
        let (verdict, heading) =
            (self.verdicts[self.saved.chosen].as_ref(), self.heading(self.saved.chosen, puzzle, cx));
        html! {
            section.card.brought #found tabindex="-1" data-accent=(puzzle.kind().name()) aria-labelledby="found-title" {
                h2 #found-title { (heading) }
                (picture::still(puzzle, &self.progress(cx), verdict.map_or(Trouble::None, Verdict::trouble), cx))
                @match verdict { Some(verdict) => (verdict.note(cx)), None => (ui::waiting(&say!(cx, "verdict-waiting"))) }
                .tools {
                    @if let Some(verdict) = verdict { (verdict.tools(cx)) }
                    (ui::tool(Icon::Pencil, Command::Edit, &say!(cx, "import-edit"), true, None))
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
                        (ui::arrow(Icon::Back, Command::Earlier, &say!(cx, "import-earlier"), page.start > 0))
                        (ui::arrow(Icon::Next, Command::Later, &say!(cx, "import-later"), page.end < count))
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
                        @if index == self.saved.chosen { (self.card(&puzzle, cx)) } @else {
                            button.row type="button" id={ "found-" (index) } data-act=(Command::Choose(index)) { (row) (Icon::Next) }
                        }
                    }
                    (ui::link_row(Icon::Print, "print/pasted", &say!(cx, "import-print-all"), ""))
                }
            }
            @if self.saved.contents.is_cut { p.aside { (say!(cx, "import-cut", count = MOST_PUZZLES)) } }
        }
    }
}
