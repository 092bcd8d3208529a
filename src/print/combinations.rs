//! The table of the digits that make each sum of a Kakuro.

use super::{
    Options,
    canvas::Canvas,
    flow::{Flow, letters},
    font::Type,
    measures::Measures,
    press::SMALLEST_TYPE,
};
use crate::{
    basics::{Digits, message},
    kakuro::combos::{combos, sums},
};

/// Its title, and its pages.
pub(super) fn table(options: &Options, measures: &Measures, height: f32) -> (String, Vec<Canvas>) {
    let title = options.language.word("print-combinations");
    let sizes = if measures.is_large { &[measures.small().size][..] } else { &[9.0, 7.8, 7.4, SMALLEST_TYPE] };
    // The largest type that takes no more pages than the smallest.
    let pages = sizes.iter().map(|&size| pages(&title, size, options, measures, height)).min_by_key(Vec::len);
    (title, pages.unwrap_or_default())
}

fn pages(title: &str, size: f32, options: &Options, measures: &Measures, height: f32) -> Vec<Canvas> {
    let (small, bold) = (Type { size, ..measures.small() }, Type { size, ..measures.small_bold() });
    let mut head = Flow::new(measures.width);
    head.title(title, measures).paragraph(&options.language.word("print-combinations-about"), measures.plain());
    let (mut body, columns) = head.space(measures.em).columns(size * 16.0, size);
    for length in 2..=9 {
        body.subtitle(&options.say(&message!("print-combinations-cells", count = length)), measures);
        for sum in sums(length) {
            let written = |set: &Digits| set.iter().map(|digit| char::from(b'0' + digit)).collect::<String>();
            let sets: Vec<String> = combos(length, Some(sum)).iter().map(written).collect();
            let text = letters(&sets.join("\u{a0} "), if sets.len() == 1 { bold } else { small });
            body.hanging(Some((&format!("{sum}:"), bold)), size * 2.2, &text);
        }
    }
    head.above_columns(&mut body, columns, height)
}
