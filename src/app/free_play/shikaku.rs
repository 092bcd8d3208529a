//! What a Shikaku's anchors and patches look like.

use maud::{Markup, html};

use super::form::{FormCommand, OwnOptions, number};
use crate::{
    app::{
        command::{Command, commands},
        context::Context,
        ui,
    },
    basics::{Grade, Recipe},
    shikaku::Shikaku,
};

commands! {
    pub(in crate::app) enum PatchCommand {
        Symmetric(on: bool) = "symmetric",
        LargePatches(on: bool) = "large-patches",
        Shapes(on: bool) = "shapes",
        Numberless(count: u32) = "numberless",
        Blocks(count: u32) = "blocks",
    }
}

/// The most "?" anchors and blocks with which, by trial, a board is found soon.
fn most(recipe: &Recipe) -> [u32; 2] {
    let (area, aim) = (recipe.cols * recipe.rows, recipe.aim());
    match () {
        () if aim.has_knots() => [area / 50, area / 25],
        () if recipe.large_patches => [(area / 50).min(6); 2],
        () if recipe.symmetric || aim.technique.is_some() || aim.grade >= Some(Grade::Hard) => [area / 16, area / 10],
        () => [area / 8, area / 5],
    }
}

impl OwnOptions for Shikaku {
    fn start(recipe: &mut Recipe) {
        (recipe.cols, recipe.rows, recipe.symmetric) = (8, 8, true);
    }

    fn act(command: &FormCommand, recipe: &mut Recipe) {
        let FormCommand::Patches(command) = command else { return };
        match *command {
            PatchCommand::Symmetric(on) => recipe.symmetric = on,
            PatchCommand::LargePatches(on) => recipe.large_patches = on,
            PatchCommand::Shapes(on) => recipe.shapes = on,
            PatchCommand::Numberless(count) => recipe.numberless = count,
            PatchCommand::Blocks(count) => recipe.blocks = count,
        }
    }

    fn settle(recipe: &mut Recipe, _: &Recipe) {
        recipe.large_patches &= !recipe.aim().has_knots();
        let [numberless, blocks] = most(recipe);
        (recipe.numberless, recipe.blocks) = (recipe.numberless.min(numberless), recipe.blocks.min(blocks));
    }

    fn rows(recipe: &Recipe, cx: &Context) -> Markup {
        let switch = |command: fn(bool) -> PatchCommand, on| {
            let id = format!("recipe-{}", command(on).verb());
            ui::switch(command(on), &say!(cx, id.clone()), &say!(cx, format!("{id}-about")), on)
        };
        let [numberless, blocks] = most(recipe);
        html! {
            (switch(PatchCommand::Symmetric, recipe.symmetric))
            @if !recipe.aim().has_knots() { (switch(PatchCommand::LargePatches, recipe.large_patches)) }
            (switch(PatchCommand::Shapes, recipe.shapes))
            (number(PatchCommand::Numberless, recipe.numberless, (0, numberless), cx))
            (number(PatchCommand::Blocks, recipe.blocks, (0, blocks), cx))
        }
    }
}
