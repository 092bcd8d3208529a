//! The field for a room's code: on the menu, and wherever a code has turned out wrong.

use maud::{Markup, html};

use crate::{
    app::{
        command::{Command, commands},
        context::Context,
        screen::{Page, Screen},
        ui,
    },
    race::protocol::Code,
};

commands! {
    pub(super) enum CodeCommand { Type(code: String) = "code", Join = "join" }
}

#[derive(Default)]
pub(super) struct CodeForm {
    code: String,
    /// A message's id.
    problem: Option<&'static str>,
}

impl CodeForm {
    pub fn misspelt(code: &str) -> Self {
        Self { code: code.to_owned(), problem: Some("race-code-wrong") }
    }

    pub fn unknown(code: &Code) -> Self {
        Self { code: code.as_str().to_owned(), problem: Some("race-closed-no-such-room") }
    }

    /// Returns the route of the room to join, if that is what the command comes to.
    pub fn edit(&mut self, command: CodeCommand) -> Option<String> {
        match command {
            CodeCommand::Type(code) => *self = Self { code, problem: None },
            CodeCommand::Join => match Code::typed(&self.code) {
                Some(code) => return Some(super::room::route(&code)),
                None => *self = Self::misspelt(&self.code),
            },
        }
        None
    }

    pub fn form(&self, label: &str, cx: &Context) -> Markup {
        html! {
            form.card.race-form.inline data-submit=(CodeCommand::Join) {
                label for="field-code" { (label) }
                input.field #field-code name=(CodeCommand::Type(String::new()).verb()) value=(self.code) autocomplete="off"
                    autocapitalize="characters" spellcheck="false" enterkeyhint="go" aria-invalid=[self.problem.map(|_| true)];
                button.button { (say!(cx, "race-join")) }
                @if let Some(problem) = self.problem { (ui::problem(&say!(cx, problem))) }
            }
        }
    }
}

impl Screen for CodeForm {
    type Command = CodeCommand;

    fn act(&mut self, command: CodeCommand, cx: &mut Context) {
        self.edit(command).into_iter().for_each(|route| cx.redirect(route));
    }

    fn view(&self, cx: &Context) -> Page {
        let content = html! {
            (self.form(&say!(cx, "race-code"), cx))
            a.button href="#/race" { (say!(cx, "race-title")) }
        };
        ui::page(say!(cx, "race-title"), "race", "race", content, cx)
    }
}
