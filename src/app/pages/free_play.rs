//! Free play: a new board to the player's own recipe.

use maud::html;

use super::{RecipeForm, hub::tabbed};
use crate::{
    app::{
        context::Context,
        game::{Game, Origin, Slot},
        job::{Done, Job},
        protocol::Event,
        screen::{Page, Screen},
        ui,
    },
    basics::{Error, Kind, Recipe},
};

pub(in crate::app) struct FreePlay {
    form: RecipeForm,
    refusal: Option<Error>,
}

/// Where the last recipe is remembered.
fn key(kind: Kind) -> String {
    format!("free/{}", kind.name())
}

impl FreePlay {
    pub fn new(kind: Kind, cx: &Context) -> Self {
        let last = cx.store.get::<Recipe>(&key(kind)).filter(|recipe| recipe.kind == kind);
        let mut form = last.map_or_else(|| RecipeForm::usual(kind), |recipe| RecipeForm { recipe });
        form.keep_in_range();
        Self { form, refusal: None }
    }
}

impl Screen for FreePlay {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Input(name, value) if self.form.input(name, value) => {
                self.refusal = None;
                cx.jobs.cancel();
                cx.store.put(&key(self.form.recipe.kind), &self.form.recipe);
            }
            Event::Act(act) if act == "generate" => {
                self.refusal = None;
                cx.jobs.start(Job::Generate(self.form.recipe.clone(), cx.random.next_u64()));
            }
            Event::Act(act) if act == "cancel" => cx.jobs.cancel(),
            Event::Done(_, Done::Prepared(board)) => {
                let slot = Slot::Board(board.code.clone());
                Game::begin(slot.clone(), Origin::Free, board, cx);
                cx.go(slot.route());
            }
            Event::Done(_, Done::Failed(error)) => self.refusal = Some(error.clone()),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let is_busy = cx.jobs.is_waiting();
        let content = html! {
            .card.rows #recipe { (self.form.view(cx)) }
            @if let Some(error) = &self.refusal { (ui::problem(&error.sentence(cx.language()))) }
            button.button.wide.primary[!is_busy] #generate type="button" data-act=(if is_busy { "cancel" } else { "generate" }) {
                (say!(cx, if is_busy { "cancel" } else { "free-start" }))
            }
            @if is_busy { (ui::waiting(&say!(cx, "making"))) }
        };
        tabbed(self.form.recipe.kind, "free", content, cx)
    }
}
