//! The title page and the contents.

use super::{
    Item, Options,
    canvas::{Canvas, Shape},
    flow::{self, Flow},
    font::{Type, Weight},
    kinds,
    measures::{Measures, RULE_GREY},
    press::SMALLEST_TYPE,
};
use crate::basics::{Value, message};

fn kind_names(items: &[Item]) -> Value {
    Value::all(kinds::among(items).into_iter().map(kinds::name))
}

/// A book that was given no title is called after its puzzles.
pub(super) fn of(items: &[Item], options: &Options) -> String {
    options.title.clone().unwrap_or_else(|| options.say(&message!("print-untitled", kinds = kind_names(items))))
}

/// "100 puzzles · Kakuro", and on a second line what else a buyer asks first: "Easy – Hard · Large print".
pub(super) fn subtitle(items: &[Item], options: &Options) -> String {
    let contents = match options.title {
        Some(_) => options.say(&message!("print-contents", count = items.len(), kinds = kind_names(items))),
        None => options.say(&message!("print-puzzles", count = items.len())),
    };
    let large = options.large_print.then(|| options.language.word("print-large"));
    format!("{contents}\n{}", Vec::from_iter(grades(items, options).into_iter().chain(large)).join(" · "))
}

/// "Easy – Hard", unless a puzzle has no grade.
fn grades(items: &[Item], options: &Options) -> Option<String> {
    let easiest = items.iter().min_by_key(|item| item.grade)?.grade(options)?;
    let hardest = items.iter().max_by_key(|item| item.grade)?.grade(options)?;
    Some(if easiest == hardest { easiest } else { format!("{easiest} – {hardest}") })
}

/// Centred, and as much smaller as it takes to fit with no word broken.
pub(super) fn fitted(text: &str, mut style: Type, width: f32, height: f32) -> Canvas {
    loop {
        style.size = style.size.max(SMALLEST_TYPE);
        let set = Flow::new(width).centred(text, style).take();
        let is_whole = flow::widest_word(text, style) <= width || style.size < 12.0;
        if set.height <= height && is_whole || style.size == SMALLEST_TYPE {
            return set;
        }
        style.size *= 0.93;
    }
}

pub(super) fn page(items: &[Item], options: &Options, measures: &Measures) -> Canvas {
    let Measures { width, height, .. } = *measures;
    // The sizes below are for a page of 6×9 inches.
    let scale = (width / 330.0).min(height / 570.0);
    let (mut page, mut rule) = (Canvas::of_height(height * 0.14), Canvas::of_height(2.0));
    rule.rule(width / 2.0 - 26.0 * scale, 2.0, 52.0 * scale, 1.5, 0);
    let line = |text: &str, weight, size: f32, share: f32| {
        let size = (size * scale).max(measures.em);
        fitted(text, options.fonts.at(weight, size), width, height * share)
    };
    let parts = [
        Some((line(&of(items, options), Weight::Title, 32.0, 0.25), 0.0)),
        Some((rule, 12.0)),
        Some((line(&subtitle(items, options), Weight::Regular, 13.0, 0.08), 14.0)),
        options.author.as_ref().map(|author| (line(author, Weight::Bold, 15.0, 0.1), 26.0)),
    ];
    for (part, space) in parts.into_iter().flatten() {
        page.place(part, 0.0, page.height + space * scale);
    }

    // Each kind's example, solved, as far as there is room.
    let (cell, mut row, mut right) = (20.0 * scale.max(1.0), Canvas::default(), 0.0);
    for (solved, _) in kinds::among(items).into_iter().map(|kind| kinds::facts(kind).example()) {
        let (shape, left) = (Shape::of(&solved.puzzle), if right > 0.0 { right + cell } else { 0.0 });
        if left + cell * shape.cols <= width {
            row.board(solved, cell, left, cell * shape.rim);
            (right, row.height) = (left + cell * shape.cols, row.height.max(cell * shape.rows));
        }
    }
    let top = height * 0.88 - row.height;
    if top > page.height {
        page.place(row, (width - right) / 2.0, top);
    }
    page
}

/// A line of the contents.
pub(super) struct Entry {
    pub name: String,
    /// Of a chapter: its number, and those of its puzzles.
    pub chapter: Option<(usize, String)>,
    /// Counted from 0.
    pub page: usize,
}

pub(super) fn contents(entries: &[Entry], options: &Options, measures: &Measures, height: f32) -> Vec<Canvas> {
    let (Measures { width, em, .. }, plain, quiet) = (*measures, measures.plain(), measures.quiet());
    let mut flow = Flow::new(width);
    flow.title(&options.language.word("print-contents-heading"), measures);
    for entry in entries {
        let (mut line, y) = (Canvas::of_height(em * 2.1), em * 1.4);
        let (left, right) = (if entry.chapter.is_some() { 2.2 * em } else { 0.0 }, width - 3.0 * em);
        if let Some((number, _)) = entry.chapter {
            line.text(&number.to_string(), measures.bold(1.0), 0.0, y);
        }
        let end = line.text_within(&entry.name, plain, right - left, left, y) + em;
        if let Some((_, puzzles)) = entry.chapter.as_ref().filter(|(_, puzzles)| end + quiet.width(puzzles) <= right) {
            line.text(puzzles, quiet, end, y);
        }
        line.text_before(&(entry.page + 1).to_string(), plain, width, y);
        line.rule(0.0, line.height, width, 0.3, RULE_GREY + 50);
        flow.strip(line);
    }
    flow.cut(|_| height)
}
