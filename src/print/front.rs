//! The pages before the puzzles: the cover and the contents.

use super::{
    Item, Options,
    canvas::Canvas,
    font::Type,
    layout::{Measures, RULE_GREY},
    rules::kinds,
};
use crate::basics::{Value, message};

/// A line of the contents.
pub(super) struct Entry {
    pub number: Option<usize>,
    pub name: String,
    /// The numbers of its puzzles.
    pub puzzles: String,
    pub page: usize,
}

pub(super) fn cover(canvas: &mut Canvas, title: &str, items: &[Item], options: &Options, measures: &Measures) {
    let page = measures.page;
    // The sizes below are for A4.
    let scale = (page.width / 500.0).min(page.height / 750.0).min(1.0);
    let large = Type { size: scale * if title.chars().count() > 60 { 26.0 } else { 40.0 }, ..measures.bold(1.0) };
    let longest_word = title.split(' ').max_by_key(|word| word.len()).unwrap_or(title);
    let mut y = canvas.paragraph(title, large.shrunk_to(longest_word, page.width), page.shrunk(page.height * 0.2, 0.0));
    canvas.rule(page.x, y + 30.0 * scale, 72.0 * scale, 2.5 * scale, 0);
    y += 44.0 * scale;
    let names = Value::all(kinds(items).map(|kind| message!(format!("kind-{}", kind.name()))));
    let contents = options.language.say(&message!("print-contents", count = items.len(), kinds = names));
    for (text, style) in [(options.author.as_ref(), measures.plain()), (Some(&contents), measures.small())] {
        if let Some(text) = text {
            y = canvas.paragraph(text, Type { size: 17.0 * scale, ..style }, page.shrunk(y - page.y, 0.0))
                + 6.0 * scale;
        }
    }
    // A strip of squared paper.
    let columns = 14_u8;
    let side = page.width / f32::from(columns);
    let rows = (((page.bottom() - y) / side - 1.0) as u8).min(6);
    let top = page.bottom() - side * f32::from(rows);
    for row in 0..=rows {
        canvas.rule(page.x, top + side * f32::from(row), page.width, 0.4, RULE_GREY);
    }
    for column in 0..=columns {
        canvas.rule(page.x + side * f32::from(column), page.bottom(), 0.4, page.bottom() - top, RULE_GREY);
    }
}

/// In ems, from the top of the page to the first entry, and from one to the next.
const CONTENTS_HEAD: f32 = 5.0;
const ENTRY_HEIGHT: f32 = 2.1;

pub(super) fn entries_per_page(measures: &Measures) -> usize {
    ((measures.page.height / measures.em - CONTENTS_HEAD) / ENTRY_HEIGHT).max(1.0) as usize
}

pub(super) fn contents(canvas: &mut Canvas, entries: &[Entry], options: &Options, measures: &Measures) {
    let (page, em, plain, small) = (measures.page, measures.em, measures.plain(), measures.small());
    canvas.text(&options.language.word("print-contents-heading"), measures.bold(1.9), page.x, page.y + 2.0 * em);
    for (index, entry) in entries.iter().enumerate() {
        let y = page.y + em * (CONTENTS_HEAD + ENTRY_HEIGHT * index as f32);
        if let Some(number) = entry.number {
            canvas.text(&number.to_string(), measures.bold(1.0), page.x, y);
        }
        let (left, right) = (page.x + 2.6 * em, page.right() - 3.0 * em);
        let style = plain.shrunk_to(&entry.name, right - left);
        let end = canvas.text(&style.shorten(&entry.name, right - left), style, left, y);
        if end + em + small.width(&entry.puzzles) <= right {
            canvas.text(&entry.puzzles, small, end + em, y);
        }
        canvas.text_before(&entry.page.to_string(), plain, page.right(), y);
        canvas.rule(page.x, y + 0.7 * em, page.width, 0.3, RULE_GREY);
    }
}
