//! The screens around the boards.

mod archive;
mod combinations;
mod free_play;
mod home;
mod hub;
mod keeping;
mod learn;
mod levels;
mod opening;
pub(super) mod practice;
mod recipe_form;
mod settings;
mod walkthrough;

pub(super) use combinations::Combinations;
pub(super) use free_play::FreePlay;
pub(super) use home::Home;
pub(super) use hub::{Hub, Tab};
pub(super) use opening::Opening;
pub(super) use recipe_form::{FormCommand, RecipeForm};
pub(super) use settings::SettingsPage;
pub(super) use walkthrough::Walkthrough;
