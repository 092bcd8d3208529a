//! The rules of one kind, and a small board that the reasoner works through.

use super::{
    Item, Options,
    canvas::{Canvas, Figure, Shape},
    flow::{Flow, letters},
    kinds,
    measures::Measures,
};
use crate::basics::{Cell, Kind, Step, Value, message};

const MOST_STEPS: usize = 7;

/// Its title, and its pages.
pub(super) fn section(
    kind: Kind,
    items: &[Item],
    options: &Options,
    measures: &Measures,
    height: f32,
) -> (String, Vec<Canvas>) {
    let (title, steps) =
        (options.say(&message!("print-how", kind = kinds::name(kind))), kinds::facts(kind).example().1);
    let ends = (1..=steps.len().min(MOST_STEPS)).filter(|&end| !steps[end - 1].placements().is_empty());
    // As many steps as take no more pages than the fewest.
    let set = |shown| flow(&title, kind, &steps, shown, items, options, measures).cut(|_| height);
    let pages = ends.rev().map(set).min_by_key(Vec::len);
    (title, pages.unwrap_or_default())
}

fn flow(
    title: &str,
    kind: Kind,
    steps: &[Step],
    shown: usize,
    items: &[Item],
    options: &Options,
    measures: &Measures,
) -> Flow {
    let (language, plain, em) = (options.language, measures.plain(), measures.em);
    let mut flow = Flow::new(measures.width);
    flow.title(title, measures);
    let rules = language.word(&format!("print-how-{}", kind.name()));
    let extra = language.paragraph(&kinds::extra_rules(kind, items));
    for rule in rules.lines().chain([extra.as_str()]) {
        flow.hanging(Some(("•", plain)), em * 1.4, &letters(rule, plain)).space(em * 0.25);
    }

    let solved = kinds::facts(kind).example().0;
    let figures = [Figure::of(&solved.puzzle), solved];
    flow.subtitle(&language.word("print-example"), measures);
    flow.tiles(figures.map(|figure| numbered(figure, measures)).into(), em * 2.0, em);

    let cell = Cell::new(1, 2);
    let legend = options.say(&message!("print-example-legend", cell = cell, place = Value::Place(cell)));
    flow.paragraph(&legend, measures.quiet()).keep_with_next().space(em * 0.5);
    for (number, step) in (1..).zip(&steps[..shown]) {
        let mut text = options.fonts.printable(&step.text(language)).unwrap_or_default();
        // A last digit on a line of its own would be read as a step's number.
        if let Some(at) = text.rfind(' ') {
            text.replace_range(at..=at, "\u{a0}");
        }
        flow.hanging(Some((&format!("{number}."), measures.bold(1.0))), em * 1.8, &letters(&text, plain));
        flow.space(em * 0.3);
    }
    if shown < steps.len() {
        flow.space(em * 0.5).paragraph(&language.word("print-example-rest"), plain);
    }
    flow
}

/// The board with the numbers of its rows and columns, and its width.
fn numbered(figure: Figure, measures: &Measures) -> (Canvas, f32) {
    let (shape, size, quiet) = (Shape::of(&figure.puzzle), figure.puzzle.size(), measures.quiet());
    let (cell, edge) = (measures.em * 2.5, quiet.size * 1.5);
    let middle = |index: u8| edge + cell * (f32::from(index) + 0.5 - shape.rim);
    let mut canvas = Canvas::of_height(edge + cell * shape.rows);
    for col in 0..size.cols {
        canvas.text_around(&(col + 1).to_string(), quiet, middle(col), quiet.size);
    }
    for row in 0..size.rows {
        canvas.text(&(row + 1).to_string(), quiet, 0.0, middle(row) + quiet.size * 0.35);
    }
    canvas.board(figure, cell, edge, edge);
    (canvas, edge + cell * shape.cols)
}
