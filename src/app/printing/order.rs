//! What the player has chosen for a book, and the order that it makes.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    app::{context::Context, free_play::RecipeForm, import::pasted::MOST_PUZZLES},
    basics::{Kind, Reach, Recipe},
};

const USUAL_COUNT: u32 = 12;
/// With the margin, enough for the thickest book that a press takes.
const GUTTER: &str = "12mm";
const LONGEST_FILE_NAME: usize = 60;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Chapter {
    pub recipe: Recipe,
    pub count: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Product {
    Loose,
    /// For a press.
    Bound,
    Cover,
}

/// Remembered from one book to the next.
#[derive(Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(in crate::app) struct Choices {
    pub(super) chapters: Vec<Chapter>,
    /// With `count`, the one chapter that version 1.0 saved.
    #[serde(skip_serializing)]
    recipe: Option<Recipe>,
    #[serde(skip_serializing)]
    count: u32,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) per_page: Option<u8>,
    pub(super) paper: String,
    pub(super) large_print: bool,
    pub(super) solutions: bool,
    pub(super) nudges: bool,
    /// Whether it is for a press. Only such a book has the three choices below.
    pub(super) is_bound: bool,
    pub(super) front: String,
    pub(super) back: String,
    pub(super) spine: String,
    /// Until it is chosen, there are QR codes if a phone could follow them.
    pub(super) qr_codes: Option<bool>,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            chapters: Vec::new(),
            recipe: None,
            count: USUAL_COUNT,
            title: String::new(),
            author: String::new(),
            per_page: None,
            paper: "a4".into(),
            large_print: false,
            solutions: true,
            nudges: false,
            is_bound: false,
            front: String::new(),
            back: String::new(),
            spine: String::new(),
            qr_codes: None,
        }
    }
}

impl Choices {
    /// With at least one chapter, each within the form's ranges.
    pub(super) fn completed(mut self) -> Self {
        if self.chapters.is_empty() {
            let recipe = self.recipe.take().unwrap_or_else(|| RecipeForm::usual(Kind::Kakuro).recipe);
            self.chapters.push(Chapter { recipe, count: self.count });
        }
        for Chapter { recipe, count } in &mut self.chapters {
            (*recipe, *count) = (RecipeForm::of(recipe.clone()).recipe, (*count).clamp(1, MOST_PUZZLES as u32));
        }
        self
    }

    /// How many more puzzles the book has room for.
    pub(super) fn room(&self) -> u32 {
        self.chapters.iter().fold(MOST_PUZZLES as u32, |room, chapter| room.saturating_sub(chapter.count))
    }

    pub(super) fn has_qr_codes(&self, cx: &Context) -> bool {
        self.qr_codes.unwrap_or(Reach::of(&cx.address) != Reach::ThisDevice)
    }

    /// The JSON that `print::fulfil` takes: of these codes with their titles, or with none, of the chapters.
    pub(super) fn order(&self, listed: &[(String, String)], seed: u32, product: Product, cx: &Context) -> String {
        let (is_bound, is_cover) = (product != Product::Loose, product == Product::Cover);
        let name = if is_cover { format!("{} {}", self.stem(), say!(cx, "book-cover-file")) } else { self.stem() };
        let (puzzles, titles): (Vec<_>, Vec<_>) = listed.iter().cloned().unzip();
        let order = json!({
            "puzzles": puzzles,
            "titles": titles,
            "chapters": if listed.is_empty() { &self.chapters[..] } else { &[] },
            "seed": seed,
            "title": self.title,
            "author": self.author,
            "perPage": self.per_page,
            "paper": self.paper,
            "gutter": is_bound.then_some(GUTTER),
            "largePrint": self.large_print,
            "solutions": self.solutions,
            "nudges": self.nudges,
            "front": if is_bound { &self.front } else { "" },
            "back": if is_bound { &self.back } else { "" },
            "cover": is_cover,
            "spine": Some(self.spine.trim()).filter(|spine| is_cover && !spine.is_empty()),
            "language": cx.language(),
            "appUrl": self.has_qr_codes(cx).then_some(&cx.address),
            "fileName": name + ".pdf",
        });
        order.to_string()
    }

    /// For a file's name: the title's letters and digits, which every system allows.
    fn stem(&self) -> String {
        let words: Vec<_> = self.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name: String = words.join(" ").chars().take(LONGEST_FILE_NAME).collect();
        if name.is_empty() { "quadrille" } else { name.trim_end() }.to_owned()
    }
}
