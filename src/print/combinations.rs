//! The table of the digits that make each sum of a Kakuro.

use super::{
    Options,
    canvas::Canvas,
    flow::{Flow, letters},
    font::{Type, Weight},
    measures::Measures,
};
use crate::{
    basics::{Digits, message},
    kakuro::combos::{combos, sums},
};

/// Its title, and its pages.
pub(super) fn table(options: &Options, measures: &Measures, height: f32) -> (String, Vec<Canvas>) {
    let title = options.language.word("print-combinations");
    // At this size the table takes two pages of 6×9 inches.
    let size = if measures.is_large { measures.small().size } else { 7.8 };
    let (small, bold) = (Type::new(Weight::Regular, size), Type::new(Weight::Bold, size));
    let mut head = Flow::new(measures.width);
    head.title(&title, measures).paragraph(&options.language.word("print-combinations-about"), measures.plain());
    let (mut body, columns) = head.space(measures.em).columns(size * 18.0, size);
    for length in 2..=9 {
        body.subtitle(&options.say(&message!("print-combinations-cells", count = length)), measures);
        for sum in sums(length) {
            let written = |set: &Digits| set.iter().map(|digit| char::from(b'0' + digit)).collect::<String>();
            let sets: Vec<String> = combos(length, Some(sum)).iter().map(written).collect();
            let text = letters(&sets.join("\u{a0} "), if sets.len() == 1 { bold } else { small });
            body.hanging(Some((&format!("{sum}:"), bold)), size * 2.2, &text);
        }
    }
    (title, head.above_columns(&mut body, columns, height))
}
