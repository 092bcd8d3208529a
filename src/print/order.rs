//! A book that the app asks for. Anyone can send an order to a server, so its size and its work are bounded.

use serde::Deserialize;

use super::{Item, Options, Paper, book};
use crate::{
    basics::{Budget, Error, Recipe, message},
    formats::{Record, code},
    puzzle::Puzzle,
    text::Language,
};

const MOST_PUZZLES: usize = 200;
const MOST_CELLS: usize = 50_000;
/// For solving all the puzzles of an order together.
const MOST_STEPS: u64 = 200_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Order {
    /// Link codes.
    #[serde(default)]
    puzzles: Vec<String>,
    recipe: Option<Recipe>,
    seed: Option<u32>,
    count: Option<usize>,
    title: Option<String>,
    per_page: Option<usize>,
    paper: Option<Paper>,
    large_print: Option<bool>,
    solutions: Option<bool>,
    language: Option<Language>,
    app_url: Option<String>,
}

/// The PDF for an order: the puzzles that it lists, and then `count` new ones from its recipe and seed.
pub(crate) fn fulfil(order_json: &str, cancelled: &dyn Fn() -> bool) -> Result<Vec<u8>, Error> {
    let order: Order = serde_json::from_str(order_json).map_err(|_| message!("print-order"))?;
    let options = Options {
        title: order.title,
        per_page: order.per_page,
        paper: order.paper.unwrap_or_default(),
        large_print: order.large_print.unwrap_or(false),
        solutions: order.solutions.unwrap_or(true),
        language: order.language.unwrap_or_default(),
        app_url: order.app_url.filter(|address| !address.is_empty()),
    }
    .checked()?;
    let count = if order.recipe.is_some() { order.count.unwrap_or(1) } else { 0 };
    if !(1..=MOST_PUZZLES).contains(&count.saturating_add(order.puzzles.len())) {
        return Err(message!("print-count", limit = MOST_PUZZLES).into());
    }
    let mut records =
        order.puzzles.iter().map(|code| code::decode(code).map(Record::from)).collect::<Result<Vec<_>, _>>()?;
    let listed_cells: usize = records.iter().map(|record| record.puzzle.size().area()).sum();
    let new_cells = order.recipe.as_ref().map_or(0, |recipe| recipe.rows.min(100) * recipe.cols.min(100)) as usize;
    if listed_cells + count * new_cells > MOST_CELLS {
        return Err(message!("print-cells", limit = MOST_CELLS).into());
    }
    let go_on = || if cancelled() { Err(Error::from(message!("print-cancelled"))) } else { Ok(()) };
    for (n, recipe) in (0..count as u64).zip(order.recipe.iter().cycle()) {
        go_on()?;
        let seed = order.seed.unwrap_or(0).into();
        let puzzle = Puzzle::generate_nth(recipe, seed, n, &mut Budget::unlimited().until(cancelled))?;
        let grade = recipe.grade.or(recipe.kind.default_grade());
        records.push(Record { grade, ..puzzle.into() });
    }
    let mut budget = Budget::steps(MOST_STEPS).until(cancelled);
    let mut items = Vec::with_capacity(records.len());
    for record in &records {
        items.push(Item::new(record, &options, &mut budget));
        go_on()?;
    }
    Ok(book(&items, &options).pdf)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECIPE: &str = r#""recipe":{"kind":"shikaku","cols":20,"rows":20,"shapes":false,"numberless":0,"blocks":0}"#;

    fn refusal(order: &str) -> String {
        fulfil(order, &|| false).unwrap_err().to_string()
    }

    fn pages(order: &str) -> usize {
        fulfil(order, &|| false).unwrap().windows(9).filter(|word| word == b"/MediaBox").count()
    }

    #[test]
    fn listed_and_new_puzzles_are_printed() {
        let code = code::encode(&"3x2:2d4".parse().unwrap());
        assert_eq!(pages(&format!(r#"{{"puzzles":["{code}"],"appUrl":"http://localhost/"}}"#)), 2);
        assert_eq!(pages(&format!(r#"{{{RECIPE},"seed":1,"count":3,"perPage":1,"solutions":false}}"#)), 3);
    }

    #[test]
    fn an_order_is_bounded() {
        assert!(refusal("{}").contains("1 to 200"));
        assert!(refusal(&format!(r#"{{{RECIPE},"count":201}}"#)).contains("1 to 200"));
        assert!(refusal(&format!(r#"{{{RECIPE},"count":200}}"#)).contains("50000"));
        assert!(refusal(&format!(r#"{{{RECIPE},"perPage":0}}"#)).contains("1, 2, 4 or 6"));
        assert!(refusal(r#"{"puzzles":["1x"]}"#).contains("damaged"));
        assert!(fulfil(&format!("{{{RECIPE}}}"), &|| true).unwrap_err().to_string().contains("cancelled"));
    }
}
