//! A book that the app asks for. Anyone can send an order to a server, so its size and its work are bounded.

use std::fmt;

use serde::Deserialize;

use super::{Book, Fonts, Item, Length, Options, Prose, preview::svg, sort};
use crate::{
    basics::{Budget, Error, Message, Recipe, message},
    formats::code,
    puzzle::{Distinct, Puzzle},
    text::Language,
};

const MOST_PUZZLES: usize = 200;
const MOST_CELLS: usize = 50_000;
const MOST_PROSE_BYTES: usize = 100_000;
/// For solving all the puzzles of an order together.
const MOST_STEPS: u64 = 400_000_000;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Order {
    /// Link codes.
    puzzles: Vec<String>,
    /// Of those puzzles.
    titles: Vec<String>,
    /// No two of their boards have the same answer, and each goes from its easiest board to its hardest.
    chapters: Vec<Batch>,
    seed: u32,
    title: Option<String>,
    author: Option<String>,
    per_page: Option<usize>,
    paper: Option<String>,
    gutter: Option<String>,
    large_print: bool,
    nudges: bool,
    solutions: Option<bool>,
    /// In Markdown.
    front: String,
    back: String,
    /// Asks for the book's cover instead of the book.
    cover: bool,
    spine: Option<String>,
    language: Language,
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
    Pages(usize),
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Progress(done, total) => write!(f, "progress {done} {total}"),
            Self::Warning(sentence) => write!(f, "warning {sentence}"),
            Self::Pages(count) => write!(f, "pages {count}"),
        }
    }
}

/// The PDF for an order: the puzzles that it lists, and then new ones from its chapters and its seed.
pub(crate) fn fulfil(order_json: &str, cancelled: &dyn Fn() -> bool, tell: &dyn Fn(News)) -> Result<Vec<u8>, Error> {
    let (order, options) = Order::read(order_json)?;
    let mut items = order.stand_ins(&options, cancelled)?;
    Book::new(&items, &options)?;

    let (mut distinct, mut budget) = (Distinct::new(order.seed.into()), Budget::steps(MOST_STEPS).until(cancelled));
    for index in 0..items.len() {
        let item = order.new_item(items[index].batch, &mut distinct, &options, cancelled)?;
        items[index] = item.unwrap_or_else(|| items[index].clone()).solved(&options, &mut budget);
        if cancelled() {
            return Err(message!("print-cancelled").into());
        }
        tell(News::Progress(index + 1, items.len()));
    }
    sort(&mut items, &options);
    let book = Book::new(&items, &options)?;
    sentences(&book.warnings, &options).into_iter().for_each(|sentence| tell(News::Warning(sentence)));
    tell(News::Pages(book.page_count()));
    if order.cover { book.cover() } else { book.pdf() }
}

/// About how many pages an order makes, two of them as SVG, and what will not be as it asks.
pub(crate) fn preview(
    order_json: &str,
    cancelled: &dyn Fn() -> bool,
) -> Result<(usize, Vec<String>, Vec<String>), Error> {
    let (order, options) = Order::read(order_json)?;
    let mut items = order.stand_ins(&options, cancelled)?;
    let book = Book::new(&items, &options)?;
    let with_puzzles: Vec<_> = (0..book.pages.len()).filter(|&at| !book.pages[at].puzzles.is_empty()).collect();
    // A bound book lies open at a left-hand page, and its first puzzles are on the right.
    let left = if options.is_for_press() {
        with_puzzles.get(1).unwrap_or(&with_puzzles[0]).saturating_sub(1) | 1
    } else {
        with_puzzles[0]
    };
    let spread = left..book.pages.len().min(left + 2);
    let on = |page: &super::Canvas| [&page.puzzles[..], &page.answers].concat();
    let shown = std::collections::BTreeSet::from_iter(book.pages[spread.clone()].iter().flat_map(on));

    let (mut distinct, mut budget) = (Distinct::new(order.seed.into()), Budget::default().until(cancelled));
    for index in shown {
        let item = order.new_item(items[index].batch, &mut distinct, &options, cancelled)?;
        items[index] = item.unwrap_or_else(|| items[index].clone()).solved(&options, &mut budget);
    }
    let mut book = Book::new(&items, &options)?;
    // The stand-ins repeat each other, which the real puzzles will not.
    book.warnings.retain(|(index, _)| index.is_none());
    let pages = book.pages.iter().take(spread.end).skip(spread.start).map(|page| svg(page, options.paper)).collect();
    Ok((book.page_count(), pages, sentences(&book.warnings, &options)))
}

impl Order {
    fn read(json: &str) -> Result<(Self, Options), Error> {
        let order: Self = serde_json::from_str(json).map_err(|_| message!("print-order"))?;
        let total = order.chapters.iter().fold(order.puzzles.len(), |total, batch| total.saturating_add(batch.count));
        if !(1..=MOST_PUZZLES).contains(&total) {
            return Err(message!("print-count", limit = MOST_PUZZLES).into());
        }
        if order.front.len() + order.back.len() > MOST_PROSE_BYTES {
            return Err(message!("print-prose-long", kilobytes = MOST_PROSE_BYTES / 1000).into());
        }
        let length = |text: &Option<String>| text.as_deref().map(str::parse::<Length>).transpose();
        let options = Options {
            title: order.title.clone(),
            author: order.author.clone(),
            per_page: order.per_page,
            paper: order.paper.as_deref().map(str::parse).transpose()?.unwrap_or_default(),
            margin: None,
            gutter: length(&order.gutter)?,
            spine: length(&order.spine)?,
            first_number: 1,
            title_page: true,
            chapters: order.chapters.len() > 1,
            sort: !order.chapters.is_empty(),
            large_print: order.large_print,
            nudges: order.nudges,
            solutions: order.solutions.unwrap_or(true),
            front: Prose::new(&order.front, "front", Fonts::default())?,
            back: Prose::new(&order.back, "back", Fonts::default())?,
            language: order.language,
            fonts: Fonts::default(),
            app_url: order.app_url.clone().filter(|address| !address.is_empty()),
        };
        Ok((order, options.checked()?))
    }

    /// The listed puzzles, and then one board of each chapter as often as the chapter is long.
    fn stand_ins(&self, options: &Options, cancelled: &dyn Fn() -> bool) -> Result<Vec<Item>, Error> {
        let listed = self.puzzles.iter().map(|code| code::decode(code)).collect::<Result<Vec<Puzzle>, _>>()?;
        let cells = |Batch { recipe, count }: &Batch| count * (recipe.rows.min(100) * recipe.cols.min(100)) as usize;
        let listed_cells = listed.iter().map(|puzzle| puzzle.size().area());
        if self.chapters.iter().map(cells).chain(listed_cells).sum::<usize>() > MOST_CELLS {
            return Err(message!("print-cells", limit = MOST_CELLS).into());
        }
        let titled = |(index, puzzle)| Item::new(puzzle, self.titles.get(index).map(String::as_str), None, options);
        let mut items: Vec<Item> = listed.into_iter().enumerate().map(titled).collect();
        for (batch, Batch { recipe, count }) in (1..).zip(&self.chapters).filter(|(_, batch)| batch.count > 0) {
            let mut distinct = Distinct::new(self.seed.into());
            distinct.check(recipe, *count as u64)?;
            let item = self.new_item(batch, &mut distinct, options, cancelled)?;
            items.extend(std::iter::repeat_n(item, *count).flatten());
        }
        Ok(items)
    }

    /// The next board of a chapter, counted from 1. The listed puzzles are batch 0, and have no next.
    fn new_item(
        &self,
        batch: usize,
        distinct: &mut Distinct,
        options: &Options,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Item>, Error> {
        let Some(Batch { recipe, .. }) = batch.checked_sub(1).map(|index| &self.chapters[index]) else {
            return Ok(None);
        };
        let puzzle = distinct.generate(recipe, Budget::unlimited().until(cancelled))?;
        Ok(Some(Item { batch, ..Item::new(puzzle, None, recipe.promised_grade(), options) }))
    }
}

/// The first warning of each sort, with how many more puzzles have it.
fn sentences(warnings: &[(Option<usize>, Message)], options: &Options) -> Vec<String> {
    let summed_up = |(index, cause): &(Option<usize>, Message)| {
        let mut alike = warnings.iter().filter(|(_, other)| other.id == cause.id);
        let is_first = alike.next().is_some_and(|(first, _)| first == index);
        let (others, cause) = (alike.count(), cause.clone());
        is_first.then(|| match index {
            Some(index) => message!("print-warning-alike", number = index + 1, others = others, cause = cause),
            None => cause,
        })
    };
    warnings.iter().filter_map(summed_up).map(|warning| Error::from(warning).sentence(options.language)).collect()
}
