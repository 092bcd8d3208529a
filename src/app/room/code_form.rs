//! The field for a room's code: on the menu, and wherever a code has turned out wrong.

use maud::{Markup, html};

use crate::{
    app::{
        command::{Command, commands},
        context::Context,
        screen::{Page, Screen},
        ui,
    },
    rooms::{Code, Plays},
};

commands! {
    pub(in crate::app) enum CodeCommand { Type(code: String) = "code", Join = "join" }
}

pub(in crate::app) struct CodeForm {
    plays: Plays,
    code: String,
    /// A message's id.
    problem: Option<&'static str>,
}

impl CodeForm {
    pub fn new(plays: Plays) -> Self {
        Self { plays, code: String::new(), problem: None }
    }

    pub fn misspelt(plays: Plays, code: &str) -> Self {
        Self { plays, code: code.to_owned(), problem: Some("race-code-wrong") }
    }

    pub(super) fn unknown(plays: Plays, code: &Code) -> Self {
        let problem = if plays == Plays::Race { "race-closed-no-such-room" } else { "together-no-such-room" };
        Self { plays, code: code.as_str().to_owned(), problem: Some(problem) }
    }

    /// Returns the route of the room to join, if that is what the command comes to.
    pub fn edit(&mut self, command: CodeCommand) -> Option<String> {
        match command {
            CodeCommand::Type(code) => (self.code, self.problem) = (code, None),
            CodeCommand::Join => match Code::typed(&self.code) {
                Some(code) => return Some(super::route(self.plays, &code)),
                None => *self = Self::misspelt(self.plays, &self.code),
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
        let (home, title) = (self.plays.name(), say!(cx, format!("{}-title", self.plays.name())));
        let content = html! {
            (self.form(&say!(cx, "race-code"), cx))
            a.button href={ "#/" (home) } { (title) }
        };
        ui::page(title, home, home, content, cx)
    }
}
