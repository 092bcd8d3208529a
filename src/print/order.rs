//! A book that the app asks for. Anyone can send an order to a server, so its size and its work are bounded.

use std::fmt;

use serde::Deserialize;

use super::{Item, Length, Options, book};
use crate::{
    basics::{Budget, Error, Message, Recipe, message},
    formats::{Record, code},
    puzzle::{Distinct, Puzzle},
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
    /// Of those puzzles.
    #[serde(default)]
    titles: Vec<String>,
    /// With `count`, one batch whose boards are those of `generate` with the same seed.
    recipe: Option<Recipe>,
    count: Option<usize>,
    /// No two of their boards have the same answer.
    #[serde(default)]
    chapters: Vec<Batch>,
    seed: Option<u32>,
    title: Option<String>,
    author: Option<String>,
    per_page: Option<usize>,
    paper: Option<String>,
    gutter: Option<String>,
    large_print: Option<bool>,
    solutions: Option<bool>,
    language: Option<Language>,
    app_url: Option<String>,
}

#[derive(Deserialize)]
struct Batch {
    recipe: Recipe,
    count: usize,
}

/// What the printer tells while it works. It displays as a command for the printing screen.
pub(crate) enum News {
    /// So many puzzles are ready, of so many.
    Progress(usize, usize),
    /// A sentence in the book's language.
    Warning(String),
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Progress(done, total) => write!(f, "progress {done} {total}"),
            Self::Warning(sentence) => write!(f, "warning {sentence}"),
        }
    }
}

/// The PDF for an order: the puzzles that it lists, and then new ones from its recipes and its seed.
pub(crate) fn fulfil(order_json: &str, cancelled: &dyn Fn() -> bool, tell: &dyn Fn(News)) -> Result<Vec<u8>, Error> {
    let order: Order = serde_json::from_str(order_json).map_err(|_| message!("print-order"))?;
    let options = order.options()?;
    let plain = order.recipe.map(|recipe| Batch { recipe, count: order.count.unwrap_or(1) });
    let batches = || plain.iter().chain(&order.chapters);
    let total = batches().fold(order.puzzles.len(), |total, batch| total.saturating_add(batch.count));
    if !(1..=MOST_PUZZLES).contains(&total) {
        return Err(message!("print-count", limit = MOST_PUZZLES).into());
    }
    let listed = order.puzzles.iter().map(|code| code::decode(code)).collect::<Result<Vec<_>, _>>()?;
    let new_cells =
        batches().map(|Batch { recipe, count }| count * (recipe.rows.min(100) * recipe.cols.min(100)) as usize);
    if new_cells.chain(listed.iter().map(|puzzle| puzzle.size().area())).sum::<usize>() > MOST_CELLS {
        return Err(message!("print-cells", limit = MOST_CELLS).into());
    }

    let (mut items, mut budget) = (Vec::with_capacity(total), Budget::steps(MOST_STEPS).until(cancelled));
    let mut add = |record: Record, batch: usize| {
        items.push(Item { batch, ..Item::new(&record, &options, &mut budget) });
        tell(News::Progress(items.len(), total));
        if cancelled() { Err(Error::from(message!("print-cancelled"))) } else { Ok(()) }
    };
    for (index, puzzle) in listed.into_iter().enumerate() {
        add(Record { title: order.titles.get(index).cloned(), ..puzzle.into() }, 0)?;
    }
    let seed = order.seed.unwrap_or(0).into();
    let cancellable = || Budget::unlimited().until(cancelled);
    if let Some(Batch { recipe, count }) = &plain {
        for n in 0..*count as u64 {
            let puzzle = Puzzle::generate_nth(recipe, seed, n, &mut cancellable())?;
            add(Record { grade: recipe.promised_grade(), ..puzzle.into() }, 0)?;
        }
    }
    let mut distinct = Distinct::new(seed);
    for (index, Batch { recipe, count }) in order.chapters.iter().enumerate() {
        distinct.check(recipe, *count as u64)?;
        for _ in 0..*count {
            let puzzle = distinct.generate(recipe, cancellable())?;
            add(Record { grade: recipe.promised_grade(), ..puzzle.into() }, index + 1)?;
        }
    }
    let book = book(&items, &options);
    summed_up(&book.warnings).for_each(|warning| tell(News::Warning(Error::from(warning).sentence(options.language))));
    Ok(book.pdf)
}

impl Order {
    fn options(&self) -> Result<Options, Error> {
        Options {
            title: self.title.clone(),
            author: self.author.clone(),
            per_page: self.per_page,
            paper: self.paper.as_deref().map(str::parse).transpose()?.unwrap_or_default(),
            margin: None,
            gutter: self.gutter.as_deref().map(str::parse::<Length>).transpose()?,
            first_number: 1,
            cover: true,
            chapters: self.chapters.len() > 1,
            large_print: self.large_print.unwrap_or(false),
            solutions: self.solutions.unwrap_or(true),
            language: self.language.unwrap_or_default(),
            app_url: self.app_url.clone().filter(|address| !address.is_empty()),
        }
        .checked()
    }
}

/// The first warning of each sort, with how many more puzzles have it.
fn summed_up(warnings: &[(usize, Message)]) -> impl Iterator<Item = Message> {
    warnings.iter().filter_map(|(index, cause)| {
        let mut alike = warnings.iter().filter(|(_, other)| other.id == cause.id);
        let is_first = alike.next().is_some_and(|(first, _)| first == index);
        is_first
            .then(|| message!("print-warning-alike", number = index + 1, others = alike.count(), cause = cause.clone()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECIPE: &str = r#""recipe":{"kind":"shikaku","cols":20,"rows":20,"shapes":false,"numberless":0,"blocks":0}"#;

    fn refusal(order: &str) -> String {
        fulfil(order, &|| false, &drop).unwrap_err().to_string()
    }

    fn pages(order: &str) -> usize {
        fulfil(order, &|| false, &drop).unwrap().windows(9).filter(|word| word == b"/MediaBox").count()
    }

    #[test]
    fn listed_and_new_puzzles_are_printed() {
        let code = code::encode(&"3x2:2d4".parse().unwrap());
        assert_eq!(pages(&format!(r#"{{"puzzles":["{code}"],"appUrl":"http://localhost/"}}"#)), 2);
        assert_eq!(pages(&format!(r#"{{{RECIPE},"seed":1,"count":3,"perPage":1,"solutions":false}}"#)), 3);
    }

    #[test]
    fn chapters_are_distinct_and_progress_and_warnings_are_told() {
        let news = |order: &str| {
            let lines = std::cell::RefCell::new(Vec::new());
            fulfil(order, &|| false, &|news| lines.borrow_mut().push(news.to_string())).map(|_| lines.into_inner())
        };
        let tiny =
            |count| format!(r#"{{"count":{count},{}}}"#, RECIPE.replace("20", "3").replace("shikaku", "futoshiki"));
        let lines = news(&format!(r#"{{"chapters":[{},{}]}}"#, tiny(6), tiny(6))).unwrap();
        assert_eq!(lines, (1..=12).map(|done| format!("progress {done} 12")).collect::<Vec<_>>());
        assert!(news(&format!(r#"{{"chapters":[{},{}]}}"#, tiny(6), tiny(7))).unwrap_err().to_string().contains("12"));
        let lines = news(&format!(r#"{{{RECIPE},"count":3,"perPage":6,"paper":"a5"}}"#)).unwrap();
        assert!(
            lines.len() == 4 && lines[3].starts_with("warning Puzzle 1 (and 2 more): its cells are only"),
            "{lines:?}"
        );
    }

    #[test]
    fn an_order_is_bounded() {
        assert!(refusal("{}").contains("1 to 200"));
        assert!(refusal(&format!(r#"{{{RECIPE},"count":201}}"#)).contains("1 to 200"));
        assert!(refusal(&format!(r#"{{{RECIPE},"count":200}}"#)).contains("50000"));
        assert!(refusal(&format!(r#"{{{RECIPE},"perPage":0}}"#)).contains("1, 2, 4 or 6"));
        assert!(refusal(r#"{"puzzles":["1x"]}"#).contains("damaged"));
        assert!(fulfil(&format!("{{{RECIPE}}}"), &|| true, &drop).unwrap_err().to_string().contains("cancelled"));
    }
}
