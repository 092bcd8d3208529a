//! Puzzle books as vector PDF.
//!
//! A [`Book`] is set from [`Item`]s as a [`Canvas`] for each page, which is then written as PDF or, for the app's
//! preview, as SVG. Setting is quick, so it is tried before the puzzles are solved, to refuse what cannot be printed.

mod canvas;
mod chapters;
mod combinations;
mod content;
mod cover;
mod document;
mod flow;
mod font;
mod how_to_play;
mod item;
mod kinds;
mod measures;
mod nudges;
mod options;
#[cfg(feature = "app")]
mod order;
mod pages;
mod paper;
mod press;
#[cfg(feature = "app")]
mod preview;
mod prose;
mod qr;
#[cfg(feature = "cli")]
mod raster;
#[cfg(feature = "cli")]
mod scripts;
mod sheets;
mod slot;
mod solutions;
mod subsets;
#[cfg(test)]
mod tests;
mod title;

use std::collections::HashMap;

pub(crate) use chapters::sort;
#[cfg(feature = "cli")]
pub(crate) use document::is_our_pdf;
#[cfg(feature = "cli")]
pub(crate) use font::Font;
pub(crate) use font::Fonts;
pub(crate) use item::Item;
pub(crate) use options::Options;
#[cfg(feature = "app")]
pub(crate) use order::{News, fulfil, preview};
pub(crate) use paper::{Length, Paper};
pub(crate) use prose::Prose;
#[cfg(feature = "cli")]
pub(crate) use raster::png;

use self::{
    canvas::Canvas,
    pages::Typesetter,
    paper::{MILLIMETRE, USUAL_PAPERS},
    sheets::Sheet,
};
use crate::basics::{Error, Message, message};

/// Numbers under this size are not large print.
const SMALLEST_LARGE_TYPE: f32 = 12.0;

pub(crate) struct Book<'a> {
    items: &'a [Item],
    options: &'a Options,
    pages: Vec<Canvas>,
    /// What is not as it was asked for: of the whole book, or of the puzzle at some place in it.
    pub warnings: Vec<(Option<usize>, Message)>,
}

impl<'a> Book<'a> {
    /// Sets one puzzle or more, with options that have been checked. A refusal says what would work instead.
    pub fn new(items: &'a [Item], options: &'a Options) -> Result<Self, Error> {
        let setter = Typesetter::new(items, options).map_err(|index| too_large(index, items, options))?;
        let mut warnings = shortcomings(&Vec::from_iter(setter.sheets.iter().flatten()), items, options);
        let pages = setter.finish();
        if lack_at_spine(pages.len(), options).is_some() {
            return Err(gutter_too_narrow(pages.len(), items, options).into());
        }
        if options.is_for_press() && !press::PAGES.contains(&pages.len()) {
            let (least, most) = press::PAGES.into_inner();
            warnings.push((None, message!("print-page-count", pages = pages.len(), least = least, most = most)));
        }
        warnings.extend(repeats(items, options));
        warnings.sort_by_key(|&(index, _)| index);
        Ok(Self { items, options, pages, warnings })
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        document::write(&self.pages, self.options.paper, 0.0, self.options)
    }

    /// The wraparound cover, as a PDF of its own.
    pub fn cover(&self) -> Result<Vec<u8>, Error> {
        let (cover, sheet) = cover::of(self.items, self.pages.len(), self.options);
        // A cover goes to a press even if its book has no gutter.
        document::write(&[cover], sheet, press::BLEED, &Options { gutter: Some(Length(0.0)), ..self.options.clone() })
    }
}

fn too_large(index: usize, items: &[Item], options: &Options) -> Message {
    let area = |paper: Paper| paper.width * paper.height;
    let holds_all = |name: &&str| {
        let paper = name.parse().unwrap_or(options.paper);
        area(paper) > area(options.paper) * 0.99
            && Typesetter::new(items, &Options { paper, ..options.clone() }).is_ok()
    };
    let paper = USUAL_PAPERS.into_iter().find(holds_all).unwrap_or("none");
    message!("print-too-large", number = options.number_of(index), size = items[index].size(), paper = paper)
}

/// How much wider the gutter of a book for a press has to be.
fn lack_at_spine(pages: usize, options: &Options) -> Option<f32> {
    let inner = options.margin.map_or(press::MARGIN, |margin| margin.0) + options.gutter?.0;
    Some(press::inner_margin(pages) - inner).filter(|&lack| lack > 0.01)
}

fn gutter_too_narrow(pages: usize, items: &[Item], options: &Options) -> Message {
    let (mut wider, mut count, mut millimetres) = (options.clone(), pages, 0.0);
    // A wider gutter may make more pages, which ask for a wider one still.
    while let (Some(lack), Some(gutter)) = (lack_at_spine(count, &wider), wider.gutter) {
        millimetres = ((gutter.0 + lack) / MILLIMETRE).ceil();
        wider.gutter = Some(Length(millimetres * MILLIMETRE));
        count = Typesetter::new(items, &wider).map_or(count, |setter| setter.finish().len());
    }
    message!("print-gutter", pages = pages, millimetres = millimetres as u32)
}

fn shortcomings(sheets: &[&Sheet], items: &[Item], options: &Options) -> Vec<(Option<usize>, Message)> {
    let mut warnings = Vec::new();
    let first = |is_amiss: &dyn Fn(&Sheet) -> bool| sheets.iter().find(|sheet| is_amiss(sheet));
    if let Some(sheet) = first(&|sheet| options.per_page.is_some_and(|asked| sheet.places < asked)) {
        let (number, asked) = (options.number_of(sheet.items.start), options.per_page.unwrap_or(0));
        warnings.push((None, message!("print-fewer", asked = asked, number = number)));
    }
    if let Some(sheet) = first(&|sheet| options.large_print && sheet.roominess() < SMALLEST_LARGE_TYPE) {
        let (number, points) = (options.number_of(sheet.items.start), sheet.roominess() as u32);
        warnings.push((None, message!("print-not-large", number = number, points = points)));
    }
    for (index, (.., slot)) in sheets.iter().flat_map(|sheet| sheet.items.clone().zip(&sheet.slots)) {
        let item = &items[index];
        let lacks_qr = options.app_url.is_some() && (item.qr.is_none() || slot.has_lost_qr());
        let flaw = item.flaw.map(|flaw| message!("print-flawed", flaw = flaw));
        let all = [flaw, item.warning.clone(), lacks_qr.then(|| message!("print-no-qr"))];
        warnings.extend(all.into_iter().flatten().map(|warning| (Some(index), warning)));
    }
    warnings
}

/// The puzzles that an earlier one would give away.
fn repeats(items: &[Item], options: &Options) -> impl Iterator<Item = (Option<usize>, Message)> {
    let (mut puzzles, mut answers) = (HashMap::new(), HashMap::new());
    items.iter().enumerate().filter_map(move |(index, item)| {
        let same_puzzle = *puzzles.entry(&item.puzzle).or_insert(index);
        let same_answer = item.solution.as_ref().map_or(index, |answer| *answers.entry(answer).or_insert(index));
        let id = if same_puzzle < index { "print-same-puzzle" } else { "print-same-answer" };
        let earlier = if same_puzzle < index { same_puzzle } else { same_answer };
        (earlier < index).then(|| (Some(index), message!(id, number = options.number_of(earlier))))
    })
}
