//! Free play: a new board to the player's own recipe.

mod form;
mod futoshiki;
mod kakuro;
mod shikaku;

pub(super) use form::{FormCommand, RecipeForm};
use maud::html;
use shikaku::PatchCommand;

use crate::{
    app::{
        command::commands,
        context::Context,
        game::{Game, Generate, Origin, Slot},
        protocol::Event,
        screen::{Page, Screen},
        ui,
    },
    basics::{Error, Kind, Recipe},
};

commands! {
    pub(in crate::app) enum Command { Generate = "generate", Cancel = "cancel" } and Form(FormCommand)
}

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
        let mut form = last.map_or_else(|| RecipeForm::usual(kind), RecipeForm::of);
        form.recipe.symmetric = RecipeForm::usual(kind).recipe.symmetric && !cx.settings.asymmetric;
        Self { form, refusal: None }
    }
}

impl Screen for FreePlay {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        self.refusal = None;
        cx.jobs.cancel();
        match command {
            Command::Generate => cx.jobs.start(Generate(self.form.recipe.clone(), cx.random.next_u64())),
            Command::Cancel => {}
            Command::Form(command) => {
                if let FormCommand::Patches(PatchCommand::Symmetric(on)) = command {
                    cx.change_settings(|settings| settings.asymmetric = !on);
                }
                self.form.act(command);
                cx.store.put(&key(self.form.recipe.kind), &self.form.recipe);
            }
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event.result::<Generate>() {
            Some(Ok(board)) => {
                let slot = Slot::Board(board.code.clone());
                Game::begin(slot.clone(), Origin::Free, &board, cx);
                cx.go(slot.route());
            }
            Some(Err(error)) => self.refusal = Some(error),
            None => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let is_busy = cx.jobs.is_waiting();
        let content = html! {
            .card.rows #recipe { (self.form.view(cx)) }
            .form-foot #start {
                @if let Some(error) = &self.refusal { (ui::problem(&error.sentence(cx.language()))) }
                button.button.wide.primary[!is_busy] #generate type="button" data-act=(if is_busy { Command::Cancel } else { Command::Generate }) {
                    (say!(cx, if is_busy { "cancel" } else { "free-start" }))
                }
                @if is_busy { (ui::waiting(&say!(cx, "making"))) }
            }
        };
        ui::tabbed(self.form.recipe.kind, "free", content, cx)
    }
}
