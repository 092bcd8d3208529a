//! The fields that ask for a new puzzle: its size, its grade or a technique that it needs, and the kind's own options.

use maud::{Markup, html};

use super::{futoshiki::ClueCommand, shikaku::PatchCommand};
use crate::{
    app::{
        command::{Command, commands},
        context::Context,
        ui,
    },
    basics::{Grade, Kind, Recipe},
    genre::Generator,
    puzzle::with_kind,
};

commands! {
    pub(in crate::app) enum FormCommand {
        Side(side: u32) = "side",
        Cols(cols: u32) = "cols",
        Rows(rows: u32) = "rows",
        Grade(grade: Grade) = "grade",
        /// A technique's name, or empty for any.
        Needs(technique: String) = "needs",
    }
    and Clues(ClueCommand) and Patches(PatchCommand)
}

/// The options that one kind has for itself.
pub(super) trait OwnOptions {
    /// Makes the recipe one that suits a phone.
    fn start(recipe: &mut Recipe);

    fn act(_command: &FormCommand, _recipe: &mut Recipe) {}

    /// Brings them within what can be made, now that the rest of the recipe is no longer as `before`.
    fn settle(_recipe: &mut Recipe, _before: &Recipe) {}

    fn rows(_recipe: &Recipe, _cx: &Context) -> Markup {
        html! {}
    }
}

/// Keeps its recipe to what the generators make soon from any seed.
#[derive(Clone)]
pub(in crate::app) struct RecipeForm {
    pub recipe: Recipe,
    /// The grade chosen last, which outlasts a kind or a needed technique that leaves the recipe without one.
    grade: Grade,
}

impl RecipeForm {
    pub fn usual(kind: Kind) -> Self {
        let mut recipe = Recipe::new(kind);
        with_kind!(kind, G => G::start(&mut recipe));
        Self::of(recipe)
    }

    pub fn of(recipe: Recipe) -> Self {
        let mut form = Self { grade: recipe.grade.unwrap_or(Grade::Medium), recipe: recipe.clone() };
        form.settle(&recipe);
        form
    }

    pub fn change_kind(&mut self, kind: Kind) {
        if kind != self.recipe.kind {
            self.recipe = Self::usual(kind).recipe;
            self.settle(&self.recipe.clone());
        }
    }

    pub fn act(&mut self, command: FormCommand) {
        let (before, recipe) = (self.recipe.clone(), &mut self.recipe);
        match command {
            FormCommand::Side(cols) | FormCommand::Cols(cols) => recipe.cols = cols,
            FormCommand::Rows(rows) => recipe.rows = rows,
            FormCommand::Grade(grade) => (self.grade, recipe.needs) = (grade, None),
            FormCommand::Needs(technique) => recipe.needs = Some(technique),
            own => with_kind!(recipe.kind, G => G::act(&own, recipe)),
        }
        self.settle(&before);
    }

    fn sides(&self) -> (u32, u32) {
        with_kind!(self.recipe.kind, G => G::dependable_sides(self.recipe.aim())).into_inner()
    }

    /// Makes the fields agree with each other. A number that this cuts shows its limit.
    fn settle(&mut self, before: &Recipe) {
        let kind = self.recipe.kind;
        self.recipe.needs.take_if(|name| !kind.drilled().iter().any(|known| known.name() == name));
        self.recipe.grade = (kind.has_grades() && self.recipe.needs.is_none()).then_some(self.grade);
        let (least, most) = self.sides();
        self.recipe.cols = self.recipe.cols.clamp(least, most);
        self.recipe.rows = if kind.is_square() { self.recipe.cols } else { self.recipe.rows.clamp(least, most) };
        with_kind!(kind, G => G::settle(&mut self.recipe, before));
    }

    /// Rows for a `.rows` list.
    pub fn view(&self, cx: &Context) -> Markup {
        let (recipe, kind) = (&self.recipe, self.recipe.kind);
        let grades = Grade::ALL.map(|grade| (FormCommand::Grade(grade), say!(cx, format!("grade-{}", grade.name()))));
        let need = |name: &str, id: String| (FormCommand::Needs(name.to_owned()), say!(cx, id));
        let techniques = kind.drilled().into_iter().map(|it| need(it.name(), format!("technique-{}", it.name())));
        let needs = std::iter::once(need("", "recipe-needs-any".into())).chain(techniques);
        html! {
            @if let Some(grade) = recipe.promised_grade() { (ui::pick(&say!(cx, "recipe-grade"), grades, FormCommand::Grade(grade))) }
            @if kind.is_square() {
                (number(FormCommand::Side, recipe.cols, self.sides(), cx))
            } @else {
                (number(FormCommand::Cols, recipe.cols, self.sides(), cx))
                (number(FormCommand::Rows, recipe.rows, self.sides(), cx))
            }
            div {
                (ui::select(&say!(cx, "recipe-needs"), needs, FormCommand::Needs(recipe.needs.clone().unwrap_or_default())))
                @if let Some(name) = &recipe.needs { p.needed #needed { (say!(cx, format!("technique-{name}-about"))) } }
            }
            (with_kind!(kind, G => G::rows(recipe, cx)))
        }
    }
}

pub(super) fn number<C: Command>(command: fn(u32) -> C, value: u32, range: (u32, u32), cx: &Context) -> Markup {
    ui::stepper(command(value), &say!(cx, format!("recipe-{}", command(value).verb())), value, range, cx)
}
