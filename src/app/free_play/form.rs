//! The fields that ask for a new puzzle: size, grade or clues, and what it should need and look like.

use maud::{Markup, html};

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
        /// An index into [`CLUE_AMOUNTS`].
        Clues(amount: usize) = "clues",
        /// Whether the player gives the numbers of signs and givens.
        Counts(on: bool) = "counts",
        Signs(count: u32) = "signs",
        Givens(count: u32) = "givens",
        /// A technique's name, or empty for any.
        Needs(technique: String) = "needs",
        Symmetric(on: bool) = "symmetric",
        LargePatches(on: bool) = "large-patches",
        Shapes(on: bool) = "shapes",
        Numberless(count: u32) = "numberless",
        Blocks(count: u32) = "blocks",
    }
}

/// What stands for a grade in Futoshiki, the easiest first.
const CLUE_AMOUNTS: [&str; 3] = ["clues-many", "clues-some", "clues-fewest"];
const SOME: usize = 1;
const FEWEST: usize = 2;

/// Keeps its recipe within the generators' sizes. What else cannot be made, they refuse with the reason.
#[derive(Clone)]
pub(in crate::app) struct RecipeForm {
    pub recipe: Recipe,
    /// The grade chosen last, which outlasts a kind or a needed technique that leaves the recipe without one.
    grade: Grade,
    /// None while the player gives the counts.
    clue_amount: Option<usize>,
}

impl RecipeForm {
    /// A board that suits a phone.
    pub fn usual(kind: Kind) -> Self {
        let (side, symmetric) = match kind {
            Kind::Futoshiki => (5, false),
            Kind::Kakuro => (8, false),
            Kind::Shikaku => (8, true),
        };
        Self::of(Recipe { cols: side, rows: side, symmetric, ..Recipe::new(kind) })
    }

    pub fn of(recipe: Recipe) -> Self {
        let mut form = Self { grade: recipe.grade.unwrap_or(Grade::Medium), clue_amount: None, recipe };
        form.settle();
        let counts = (form.recipe.signs, form.recipe.givens);
        form.clue_amount = (0..CLUE_AMOUNTS.len()).rfind(|&amount| form.counts_of(amount) == counts);
        form
    }

    pub fn change_kind(&mut self, kind: Kind) {
        if kind != self.recipe.kind {
            *self = Self { grade: self.grade, ..Self::usual(kind) };
            self.settle();
        }
    }

    pub fn act(&mut self, command: FormCommand) {
        let recipe = &mut self.recipe;
        match command {
            FormCommand::Side(cols) | FormCommand::Cols(cols) => recipe.cols = cols,
            FormCommand::Rows(rows) => recipe.rows = rows,
            FormCommand::Grade(grade) => (self.grade, recipe.needs) = (grade, None),
            FormCommand::Clues(amount) => self.clue_amount = Some(amount.min(FEWEST)),
            FormCommand::Counts(false) => self.clue_amount = Some(FEWEST),
            FormCommand::Counts(true) => {
                if let Some(amount) = self.clue_amount.take() {
                    (self.recipe.signs, self.recipe.givens) = self.counts_of(amount.min(SOME));
                }
            }
            FormCommand::Signs(count) => recipe.signs = Some(count),
            FormCommand::Givens(count) => recipe.givens = Some(count),
            FormCommand::Needs(technique) => recipe.needs = Some(technique).filter(|name| !name.is_empty()),
            FormCommand::Symmetric(on) => recipe.symmetric = on,
            FormCommand::LargePatches(on) => recipe.large_patches = on,
            FormCommand::Shapes(on) => recipe.shapes = on,
            FormCommand::Numberless(count) => recipe.numberless = count,
            FormCommand::Blocks(count) => recipe.blocks = count,
        }
        self.settle();
    }

    /// The signs and givens of one of [`CLUE_AMOUNTS`].
    fn counts_of(&self, amount: usize) -> (Option<u32>, Option<u32>) {
        if amount >= FEWEST || self.recipe.kind.has_grades() {
            return (None, None);
        }
        let recipe = Recipe::futoshiki_with_clues(self.recipe.cols, amount as u8);
        (recipe.signs, recipe.givens)
    }

    fn sides(&self) -> (u32, u32) {
        with_kind!(self.recipe.kind, G => G::dependable_sides(self.recipe.aim())).into_inner()
    }

    /// The most signs, givens, "?" anchors and blocks on offer.
    fn most(&self) -> [u32; 4] {
        let (side, area) = (self.recipe.cols, self.recipe.cols * self.recipe.rows);
        [2 * side * (side - 1), area - 1, area / 8, area / 5]
    }

    /// Makes the fields agree with each other. A number that this cuts shows its limit.
    fn settle(&mut self) {
        let kind = self.recipe.kind;
        self.recipe.needs.take_if(|name| !kind.drilled().iter().any(|known| known.name() == name));
        let is_by_technique = self.recipe.needs.is_some();
        self.recipe.grade = (kind.has_grades() && !is_by_technique).then_some(self.grade);
        let (least, most) = self.sides();
        self.recipe.cols = self.recipe.cols.clamp(least, most);
        self.recipe.rows = if kind.is_square() { self.recipe.cols } else { self.recipe.rows.clamp(least, most) };
        if is_by_technique {
            self.clue_amount = Some(FEWEST);
        }
        if let Some(amount) = self.clue_amount {
            (self.recipe.signs, self.recipe.givens) = self.counts_of(amount);
        }
        let [signs, givens, numberless, blocks] = self.most();
        let recipe = &mut self.recipe;
        recipe.signs = recipe.signs.map(|count| count.min(signs));
        recipe.givens = recipe.givens.map(|count| count.min(givens));
        (recipe.numberless, recipe.blocks) = (recipe.numberless.min(numberless), recipe.blocks.min(blocks));
    }

    /// Rows for a `.rows` list.
    pub fn view(&self, cx: &Context) -> Markup {
        let recipe = &self.recipe;
        let [signs, givens, numberless, blocks] = self.most();
        let label = |command: &FormCommand, part: &str| say!(cx, format!("recipe-{}{part}", command.verb()));
        let number = |command: fn(u32) -> FormCommand, value, range| {
            ui::stepper(command(value), &label(&command(value), ""), value, range, cx)
        };
        let switch = |command: fn(bool) -> FormCommand, on| {
            ui::switch(command(on), &label(&command(on), ""), &label(&command(on), "-about"), on)
        };
        let graded = || {
            let grades =
                Grade::ALL.map(|grade| (FormCommand::Grade(grade), say!(cx, format!("grade-{}", grade.name()))));
            html! {
                (ui::pick(&say!(cx, "recipe-grade"), grades, FormCommand::Grade(recipe.promised_grade().unwrap_or(self.grade))))
                (number(FormCommand::Cols, recipe.cols, self.sides()))
                (number(FormCommand::Rows, recipe.rows, self.sides()))
                (self.needs(cx))
            }
        };
        match recipe.kind {
            Kind::Futoshiki => html! {
                (number(FormCommand::Side, recipe.cols, self.sides()))
                (self.needs(cx))
                @if recipe.needs.is_none() {
                    (switch(FormCommand::Counts, self.clue_amount.is_none()))
                    @if let Some(chosen) = self.clue_amount {
                        @let amounts = (0..).zip(CLUE_AMOUNTS).map(|(amount, id)| (FormCommand::Clues(amount), say!(cx, id)));
                        (ui::pick(&say!(cx, "recipe-clues"), amounts, FormCommand::Clues(chosen)))
                    } @else {
                        (number(FormCommand::Signs, recipe.signs.unwrap_or(0), (0, signs)))
                        (number(FormCommand::Givens, recipe.givens.unwrap_or(0), (0, givens)))
                    }
                }
            },
            Kind::Kakuro => graded(),
            Kind::Shikaku => html! {
                (graded())
                (switch(FormCommand::Symmetric, recipe.symmetric))
                (switch(FormCommand::LargePatches, recipe.large_patches))
                (switch(FormCommand::Shapes, recipe.shapes))
                (number(FormCommand::Numberless, recipe.numberless, (0, numberless)))
                (number(FormCommand::Blocks, recipe.blocks, (0, blocks)))
            },
        }
    }

    fn needs(&self, cx: &Context) -> Markup {
        let option = |name: &str, id: String| (FormCommand::Needs(name.to_owned()), say!(cx, id));
        let techniques = self.recipe.kind.drilled().into_iter().map(|technique| technique.name());
        let options = std::iter::once(option("", "recipe-needs-any".into()))
            .chain(techniques.map(|name| option(name, format!("technique-{name}"))));
        ui::select(
            &say!(cx, "recipe-needs"),
            options,
            FormCommand::Needs(self.recipe.needs.clone().unwrap_or_default()),
        )
    }
}
