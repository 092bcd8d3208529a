//! The wraparound cover: back, spine and front on one page.

use super::{
    Item, Options, Paper,
    canvas::{Canvas, Element, Figure, Shape},
    flow::Flow,
    font::{Posture, Type, Weight},
    kinds,
    paper::MILLIMETRE,
    press::{BARCODE, BARCODE_MARGIN, BLEED, SMALLEST_TYPE, SPINE_MARGIN, SPINE_PER_PAGE},
    title,
};
use crate::basics::message;

const WHITE: [u8; 3] = [255; 3];

fn white(weight: Weight, size: f32, options: &Options) -> Type {
    Type { grey: 255, ..options.fonts.at(weight, size.max(SMALLEST_TYPE)) }
}

/// The cover of a book of so many pages, and the size of its sheet.
pub(super) fn of(items: &[Item], pages: usize, options: &Options) -> (Canvas, Paper) {
    let (trim, pages) = (options.paper, pages.next_multiple_of(2) as f32);
    let spine = match options.spine.map_or(SPINE_PER_PAGE, |spine| spine.0) {
        // No page is thicker than this, and no spine thinner.
        of_a_page if of_a_page < 0.5 * MILLIMETRE => of_a_page * pages,
        whole => whole,
    };
    let sheet = Paper { width: 2.0 * (trim.width + BLEED) + spine, height: trim.height + 2.0 * BLEED };
    let (mut cover, colour) = (Canvas::default(), kinds::facts(items[0].puzzle.kind()).colour);
    cover.put(Element::Panel { width: sheet.width, height: sheet.height, colour }, 0.0, 0.0);
    cover.place(front(items, options), BLEED + trim.width + spine, BLEED);
    cover.place(spine_text(items, options, spine), BLEED + trim.width, BLEED);
    cover.place(back(items, options), BLEED, BLEED);
    (cover, sheet)
}

/// The sizes below are for a book of 6×9 inches.
fn scale(trim: Paper) -> f32 {
    (trim.width / 432.0).min(trim.height / 648.0)
}

fn front(items: &[Item], options: &Options) -> Canvas {
    let (Paper { width, height }, scale) = (options.paper, scale(options.paper));
    let (margin, mut front) = (width * 0.1, Canvas::default());
    let line = |text: &str, style, share: f32| title::fitted(text, style, width - 2.0 * margin, height * share);
    let mut head = line(&title::of(items, options), white(Weight::Title, 46.0 * scale, options), 0.22);
    let subtitle = line(&title::subtitle(items, options), white(Weight::Regular, 17.0 * scale, options), 0.08);
    head.place(subtitle, 0.0, head.height + 8.0 * scale);
    let top = height * 0.2 - head.height / 2.0;
    front.place(head, margin, top);
    if let Some(author) = &options.author {
        front.place(line(author, white(Weight::Bold, 20.0 * scale, options), 0.07), margin, height * 0.875);
    }

    // The first puzzle on a white card, or the example if its numbers would be too small.
    let (room, padding) = ((width * 0.62, height * 0.42), 14.0 * scale);
    let example = kinds::facts(items[0].puzzle.kind()).example().0.puzzle;
    for puzzle in [&items[0].puzzle, &example] {
        let shape = Shape::of(puzzle);
        let cell = shape.cell_within(room.0, room.1);
        if cell >= shape.cell_for_type(SMALLEST_TYPE) {
            let [card_width, card_height] = [shape.cols, shape.rows].map(|cells| cell * cells + 2.0 * padding);
            let (x, y) = ((width - card_width) / 2.0, height * 0.6 - card_height / 2.0);
            front.put(Element::Panel { width: card_width, height: card_height, colour: WHITE }, x, y);
            front.board(Figure::of(puzzle), cell, x + padding, y + padding);
            break;
        }
    }
    front
}

/// Nothing, if the smallest type would come too near the folds.
fn spine_text(items: &[Item], options: &Options, width: f32) -> Canvas {
    let (mut spine, height) = (Canvas::default(), options.paper.height);
    let size = (width - 2.0 * SPINE_MARGIN).min(18.0);
    if size < SMALLEST_TYPE {
        return spine;
    }
    // From the tops of the tall letters to the ends of the tails is about one em, of which a quarter is below the baseline.
    let mut write = |text: &str, weight, room: f32, at: &dyn Fn(f32) -> f32| {
        let style = Type { posture: Posture::Turned, ..white(weight, size, options) }.shrunk_to(text, room);
        let text = style.shorten(text, room);
        spine.text(&text, style, width / 2.0 - style.size * 0.27, at(style.width(&text)));
    };
    let title_share = if options.author.is_some() { 0.54 } else { 0.84 };
    write(&title::of(items, options), Weight::Title, height * title_share, &|_| height * 0.08);
    if let Some(author) = &options.author {
        write(author, Weight::Regular, height * 0.26, &|length| height * 0.92 - length);
    }
    spine
}

fn back(items: &[Item], options: &Options) -> Canvas {
    let (Paper { width, height }, scale) = (options.paper, scale(options.paper));
    let (margin, plain) = (width * 0.12, white(Weight::Regular, 12.5 * scale, options));
    let mut text = Flow::new(width - 2.0 * margin);
    text.paragraph(&title::of(items, options), white(Weight::Title, 20.0 * scale, options)).space(plain.size * 1.5);
    for rules in kinds::brief_rules(items, options) {
        text.paragraph(&rules, plain).space(plain.size);
    }
    let inside = [
        (message!("print-puzzles", count = items.len()), true),
        (message!("print-back-unique"), items.iter().all(Item::has_one_solution)),
        (message!("print-back-example"), options.is_for_press()),
        (message!("print-back-nudges"), options.nudges),
        (message!("print-back-solutions"), options.solutions),
    ];
    for (line, _) in inside.into_iter().filter(|&(_, is_true)| is_true) {
        let line = super::flow::letters(&options.say(&line), white(Weight::Bold, plain.size, options));
        text.space(plain.size * 0.4).hanging(Some(("•", plain)), plain.size * 1.3, &line);
    }

    let (left, top) = (width - BARCODE_MARGIN - BARCODE.0, height - BARCODE_MARGIN - BARCODE.1);
    let mut back = text.cut(|_| top - height * 0.15).swap_remove(0).moved(margin, height * 0.12);
    back.put(Element::Panel { width: BARCODE.0, height: BARCODE.1, colour: WHITE }, left, top);
    back
}
