//! The solutions, as many to a row as can be read.

use super::{
    Item, Options,
    canvas::{Canvas, Figure},
    chapters::Chapter,
    flow::Flow,
    measures::Measures,
    press::SMALLEST_TYPE,
};
use crate::draw::Clues;

pub(super) fn section(
    title: &str,
    items: &[Item],
    chapters: &[Chapter],
    options: &Options,
    measures: &Measures,
    height: f32,
) -> Vec<Canvas> {
    let mut flow = Flow::new(measures.width);
    flow.title(title, measures);
    for chapter in chapters {
        if let Some(name) = &chapter.name {
            flow.subtitle(name, measures);
        }
        let tiles = chapter.items.clone().map(|index| key(index, &items[index], options, measures, height));
        flow.tiles(tiles.collect(), gap(measures), measures.em);
    }
    flow.cut(|_| height)
}

fn gap(measures: &Measures) -> f32 {
    measures.em * 1.1
}

/// One solution under its number, and the width of its column. Boards of one size get columns of one width.
fn key(index: usize, item: &Item, options: &Options, measures: &Measures, height: f32) -> (Canvas, f32) {
    let shape = item.shape.with_type(Clues::of(&item.puzzle).smallest_type(true));
    let (small, gap) = (measures.small(), gap(measures));
    let (least, most) = if measures.is_large { (small.size, 20.0) } else { (SMALLEST_TYPE, 10.0) };
    // Boards without a frame stand further apart, or two side by side would read as one.
    let cols = shape.cols + if shape.rim > 0.0 { 0.4 } else { 0.0 };
    let least_width = (shape.cell_for_type(least) * cols).max(small.size * 6.0);
    let columns = ((measures.width + gap) / (least_width + gap)).floor().max(1.0);
    let (width, top) = ((measures.width + gap) / columns - gap, small.size * 1.6);
    let room = if columns > 1.0 { width * shape.cols / cols } else { width };
    // As many rows as fit on a page, and then cells as large as those leave room for.
    let (page, around) = (height + measures.em, top + measures.em);
    let rows = (page / (shape.cell_for_type(least) * shape.rows + around)).floor().max(1.0);
    let cell = shape.cell_within(room, page / rows - around - 0.01).min(shape.cell_for_type(most));

    let mut canvas = Canvas::of_height(top + cell * shape.rows);
    let left = canvas.text(&options.number_of(index), measures.small_bold(), 0.0, small.size) + small.size * 0.6;
    if let Some(note) = item.flaw_note(options).or_else(|| item.title.clone()) {
        canvas.text(&small.shorten(&note, width - left), measures.quiet(), left, small.size);
    }
    canvas.board(Figure { entries: item.solution.clone(), is_key: true, ..Figure::of(&item.puzzle) }, cell, 0.0, top);
    canvas.answers.push(index);
    (canvas, width)
}
