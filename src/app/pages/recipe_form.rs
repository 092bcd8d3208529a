//! The fields that ask for a new puzzle: size, and grade or counts.

use maud::{Markup, html};

use crate::{
    app::{context::Context, ui},
    basics::{Grade, Kind, Recipe},
};

/// Keeps its recipe within the generators' sizes. What else cannot be made, they refuse with the reason.
pub(in crate::app) struct RecipeForm {
    pub recipe: Recipe,
}

impl RecipeForm {
    /// A board that suits a phone.
    pub fn usual(kind: Kind) -> Self {
        let side = if kind == Kind::Futoshiki { 5 } else { 8 };
        let grade = (kind != Kind::Futoshiki).then_some(Grade::Medium);
        Self { recipe: Recipe { cols: side, rows: side, grade, ..Recipe::new(kind) } }
    }

    /// Whether the field is one of the form's.
    pub fn input(&mut self, name: &str, value: &str) -> bool {
        let number = value.trim().parse::<f64>().ok().map(|number| number as u32);
        let recipe = &mut self.recipe;
        let side = recipe.cols;
        match name {
            "grade" => recipe.grade = Grade::named(value).or(recipe.grade),
            "shapes" => recipe.shapes = value == "true",
            "counts" if value == "true" => {
                (recipe.signs, recipe.givens) = (Some(side * side * 3 / 5), Some(side * side / 4))
            }
            "counts" => (recipe.signs, recipe.givens) = (None, None),
            "side" | "cols" => recipe.cols = number.unwrap_or(recipe.cols),
            "rows" => recipe.rows = number.unwrap_or(recipe.rows),
            "signs" => recipe.signs = number.or(recipe.signs),
            "givens" => recipe.givens = number.or(recipe.givens),
            "numberless" => recipe.numberless = number.unwrap_or(recipe.numberless),
            "blocks" => recipe.blocks = number.unwrap_or(recipe.blocks),
            _ => return false,
        }
        self.keep_in_range();
        true
    }

    fn sides(&self) -> (u32, u32) {
        match (self.recipe.kind, self.recipe.grade == Some(Grade::Hard)) {
            (Kind::Futoshiki, _) => (3, 9),
            (Kind::Kakuro, hard) => (if hard { 8 } else { 6 }, 32),
            (Kind::Shikaku, hard) => (if hard { 7 } else { 4 }, 50),
        }
    }

    /// The most signs, givens, "?" anchors and blocks on offer.
    fn most(&self) -> [u32; 4] {
        let (side, area) = (self.recipe.cols, self.recipe.cols.saturating_mul(self.recipe.rows));
        [2 * side * side.saturating_sub(1), area.saturating_sub(1), area / 8, area / 5]
    }

    pub fn keep_in_range(&mut self) {
        let (least, most) = self.sides();
        let recipe = &mut self.recipe;
        recipe.cols = recipe.cols.clamp(least, most);
        recipe.rows = if recipe.kind == Kind::Futoshiki { recipe.cols } else { recipe.rows.clamp(least, most) };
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
        let label = |name: &str| say!(cx, format!("recipe-{name}"));
        let number = |name: &str, value, range| ui::stepper(name, &label(name), value, range, cx);
        let switch = |name: &str, on| ui::switch(name, &label(name), &label(&format!("{name}-about")), on);
        let grades = Grade::ALL.map(|grade| (grade.name(), say!(cx, format!("grade-{}", grade.name()))));
        html! {
            @if recipe.kind == Kind::Futoshiki {
                (number("side", recipe.cols, self.sides()))
                (switch("counts", recipe.signs.is_some()))
                @if let Some(count) = recipe.signs { (number("signs", count, (0, signs))) }
                @if let Some(count) = recipe.givens { (number("givens", count, (0, givens))) }
            } @else {
                (ui::choice("grade", &label("grade"), &grades, recipe.grade.map_or("", Grade::name)))
                (number("cols", recipe.cols, self.sides()))
                (number("rows", recipe.rows, self.sides()))
            }
            @if recipe.kind == Kind::Shikaku {
                (switch("shapes", recipe.shapes))
                (number("numberless", recipe.numberless, (0, numberless)))
                (number("blocks", recipe.blocks, (0, blocks)))
            }
        }
    }
}
