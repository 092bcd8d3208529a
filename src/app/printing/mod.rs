//! Ordering a PDF: of one puzzle, of those just pasted, or of new ones.

#[cfg(test)]
mod tests;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::import::{
    draft::Draft,
    facts,
    picture::{self, Trouble},
    reading::{MOST_PUZZLES, PASTED, Pasted},
};
use crate::{
    app::{
        context::Context,
        game::Slot,
        pages::{Opening, RecipeForm},
        protocol::{Effect, Event},
        screen::{AnyScreen, Page, Screen},
        ui::{self, Icon},
    },
    basics::{Kind, Recipe},
    formats::code,
    puzzle::Puzzle,
    text::Language,
};

const LAST_ORDER: &str = "draft/print";
const LONGEST_TITLE: usize = 200;

/// What `print::fulfil` takes. The player's choices are remembered in the same form.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Order {
    puzzles: Vec<String>,
    recipe: Option<Recipe>,
    seed: u32,
    count: u32,
    title: String,
    per_page: Option<u8>,
    paper: String,
    large_print: bool,
    solutions: bool,
    language: Language,
    app_url: String,
}

enum State {
    Choosing,
    Printing,
    Printed,
    /// With no reason, the printer was out of reach.
    Failed(String),
}

pub(super) struct Printing {
    /// The one puzzle, if it is not a book.
    single: Option<Puzzle>,
    /// The codes of the single puzzle, or of those pasted.
    listed: Vec<String>,
    is_new: bool,
    form: RecipeForm,
    order: Order,
    state: State,
}

impl Printing {
    /// `what` is empty, `pasted`, or a board's code.
    pub fn open(what: &str, cx: &mut Context) -> Box<dyn AnyScreen> {
        let (single, listed) = match (what, code::decode(what)) {
            ("" | "pasted", _) => {
                let pasted: Pasted = cx.store.get(PASTED).unwrap_or_default();
                (None, pasted.reading.puzzles.into_iter().map(|found| found.code).collect())
            }
            (_, Ok(puzzle)) => (Some(puzzle), vec![what.to_owned()]),
            // That screen says what is wrong with the link.
            (_, Err(_)) => return Box::new(Opening::new(Slot::Board(what.to_owned()), cx)),
        };
        let usual = || Order { count: 12, paper: "a4".into(), solutions: true, ..Order::default() };
        let order = cx.store.get(LAST_ORDER).unwrap_or_else(usual);
        let form = order.recipe.clone().map_or_else(|| RecipeForm::usual(Kind::Kakuro), RecipeForm::of);
        let is_new = what.is_empty() || listed.is_empty();
        Box::new(Self { single, listed, is_new, form, order, state: State::Choosing })
    }

    fn input(&mut self, name: &str, value: &str, cx: &mut Context) {
        let order = &mut self.order;
        match name {
            "source" => self.is_new = value == "new" || self.listed.is_empty(),
            "kind" => self.form.change_kind(Kind::named(value).unwrap_or(self.form.recipe.kind)),
            "count" => {
                order.count =
                    value.parse::<f64>().map_or(order.count, |count| count as u32).clamp(1, MOST_PUZZLES as u32)
            }
            "title" => order.title = value.chars().take(LONGEST_TITLE).collect(),
            "per-page" => order.per_page = value.parse().ok(),
            "paper" => value.clone_into(&mut order.paper),
            "large" => order.large_print = value == "true",
            "solutions" => order.solutions = value == "true",
            _ => {
                crate::app::command::Command::parse(name, value).into_iter().for_each(|command| self.form.act(command))
            }
        }
        order.recipe = Some(self.form.recipe.clone());
        cx.store.put(LAST_ORDER, order);
        self.leave(cx);
    }

    fn print(&mut self, cx: &mut Context) {
        let order = Order {
            puzzles: if self.is_new { Vec::new() } else { self.listed.clone() },
            recipe: self.is_new.then(|| self.form.recipe.clone()),
            seed: cx.random.next_u64() as u32,
            language: cx.language(),
            app_url: cx.address.clone(),
            ..self.order.clone()
        };
        cx.effect(Effect::Print { order: serde_json::to_string(&order).ok() });
        self.state = State::Printing;
    }

    fn contents(&self, cx: &Context) -> Markup {
        if let Some(puzzle) = &self.single {
            let name = facts(puzzle.kind(), puzzle.size(), None, cx);
            return html! { .row.to-print { (picture::still(&Draft::of(puzzle, &[]), Trouble::None, cx)) span.row-text { strong { (name) } } } };
        }
        let sources = [("new", say!(cx, "book-new")), ("pasted", say!(cx, "book-pasted", count = self.listed.len()))];
        let kinds = Kind::ALL.map(|kind| (kind.name(), ui::kind_name(kind, cx)));
        html! {
            @if !self.listed.is_empty() { (ui::choice("source", &say!(cx, "book-source"), &sources, sources[usize::from(!self.is_new)].0)) }
            @if self.is_new {
                (ui::choice("kind", &say!(cx, "import-kind"), &kinds, self.form.recipe.kind.name()))
                (self.form.view(cx))
                (ui::stepper("count", &say!(cx, "book-count"), self.order.count, (1, MOST_PUZZLES as u32), cx))
            }
        }
    }

    fn layout(&self, cx: &Context) -> Markup {
        let order = &self.order;
        let per_page = ["", "1", "2", "4", "6"]
            .map(|count| (count, if count.is_empty() { say!(cx, "import-auto") } else { count.into() }));
        let papers = [("a4", "A4".into()), ("letter", "US Letter".into())];
        let switch = |name: &str, on| {
            ui::switch(name, &say!(cx, format!("book-{name}")), &say!(cx, format!("book-{name}-about")), on)
        };
        html! {
            label.row { strong { (say!(cx, "book-title")) } input.field #field-title name="title" value=(order.title) maxlength=(LONGEST_TITLE) autocomplete="off"; }
            (ui::choice("per-page", &say!(cx, "book-per-page"), &per_page, &order.per_page.map(|count| count.to_string()).unwrap_or_default()))
            (ui::choice("paper", &say!(cx, "book-paper"), &papers, &order.paper))
            (switch("large", order.large_print))
            (switch("solutions", order.solutions))
        }
    }
}

impl Screen for Printing {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Input(name, value) => self.input(name, value, cx),
            Event::Act(act) if act == "print" => self.print(cx),
            Event::Act(act) if act == "cancel" => self.leave(cx),
            Event::Printed(Some(reason)) => self.state = State::Failed(reason.clone()),
            Event::Printed(None) => {
                self.state = State::Printed;
                cx.announce(say!(cx, "book-done"));
            }
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let is_busy = matches!(self.state, State::Printing);
        let content = html! {
            .card.rows #contents { (self.contents(cx)) }
            .card.rows #layout { (self.layout(cx)) }
            .order #order {
                @match &self.state {
                    State::Choosing => {},
                    State::Printing => (ui::waiting(&say!(cx, "book-making"))),
                    State::Printed => p.verdict #printed data-solutions="one" { (Icon::Check) (say!(cx, "book-done")) },
                    State::Failed(reason) if reason.is_empty() => (ui::problem(&say!(cx, "book-unreachable"))),
                    State::Failed(reason) => (ui::problem(reason)),
                }
                button.button.wide.primary[!is_busy] #print type="button" data-act=(if is_busy { "cancel" } else { "print" }) {
                    @if is_busy { (say!(cx, "cancel")) } @else { (Icon::Download) (say!(cx, "book-make")) }
                }
            }
        };
        let (title, kind) = match &self.single {
            Some(puzzle) => ("menu-print", puzzle.kind().name()),
            None => ("home-print", if self.is_new { self.form.recipe.kind.name() } else { "" }),
        };
        ui::page(say!(cx, title), "", kind, content, cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        if matches!(std::mem::replace(&mut self.state, State::Choosing), State::Printing) {
            cx.effect(Effect::Print { order: None });
        }
    }

    fn suspend(&self) -> String {
        format!("{}{}", u8::from(self.is_new), u8::from(matches!(self.state, State::Printing)))
    }

    fn resume(&mut self, suspended: &str, _: &mut Context) {
        if let &[is_new, is_printing] = suspended.as_bytes() {
            self.is_new = is_new == b'1' || self.listed.is_empty();
            self.state = if is_printing == b'1' { State::Printing } else { State::Choosing };
        }
    }
}
