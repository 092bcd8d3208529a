//! One puzzle or solution in its part of a page: a heading, the board, and a QR code below or beside it.

use super::{
    Item, Options,
    canvas::Canvas,
    layout::{Frame, Measures, Section},
};
use crate::draw;

/// QR modules of 0.42 mm are easy for a phone, and 0.3 mm is about the least.
const QR_MODULE: f32 = 1.2;
const SMALLEST_QR_MODULE: f32 = 0.85;
const SMALLEST_QR: f32 = 46.0;

pub(super) struct Slot<'a> {
    item: &'a Item,
    measures: &'a Measures,
    section: Section,
    /// From the left of the board to the right of whatever is widest; `y` is the baseline.
    heading: Frame,
    board: Frame,
    qr: Option<Frame>,
    /// Where the QR code's caption may go: left of the code or under it.
    caption: Option<Frame>,
    pub cell: f32,
}

impl<'a> Slot<'a> {
    pub fn new(item: &'a Item, room: Frame, measures: &'a Measures, section: Section) -> Self {
        let (rows, cols) = (f32::from(item.puzzle.size().rows), f32::from(item.puzzle.size().cols));
        let heading_height = measures.em * 1.9;
        let note_height = if item.flaw.is_some() { measures.small_type * 1.8 } else { 0.0 };
        let free = room.shrunk(heading_height, note_height);
        let fit = |width: f32, height: f32| (width / cols).min(height / rows).min(measures.largest_cell);
        let qr = item.qr.as_ref().filter(|_| section == Section::Puzzles).and_then(|qr| {
            let modules = qr.side() as f32;
            let side = (modules * QR_MODULE).min(room.width.max(room.height) / 4.0).max(SMALLEST_QR);
            // The gap is the quiet zone that a scanner needs.
            (side >= modules * SMALLEST_QR_MODULE).then_some((side, (5.0 * side / modules).max(9.0)))
        });
        let band = qr.map_or(0.0, |(side, gap)| side + gap);
        let (above, beside) = (fit(free.width, free.height - band), fit(free.width - band, free.height));
        let (cell, is_beside) = (above.max(beside), beside > above);
        let block_width = cell * cols + if is_beside { band } else { 0.0 };
        let heading_width = block_width.max(measures.em * 15.0).max(band).min(room.width);
        let centred = |width: f32| room.x + (room.width - width) / 2.0;
        let board = Frame { x: centred(heading_width), y: free.y, width: cell * cols, height: cell * rows };
        let heading = Frame { y: room.y + measures.em * 1.1, width: heading_width, ..board };
        let code = qr.map(|(side, gap)| {
            let y = if is_beside { board.y } else { board.bottom() + note_height + gap };
            Frame { x: heading.right() - side, y, width: side, height: side }
        });
        let caption = code.zip(qr).map(|(code, (_, gap))| match is_beside {
            true => Frame { y: code.bottom() + gap / 2.0, ..code },
            false => Frame { x: board.x, width: code.x - gap - board.x, ..code },
        });
        Self { item, measures, section, heading, board, qr: code, caption, cell }
    }

    pub fn has_qr(&self) -> bool {
        self.qr.is_some()
    }

    /// How far down the page it reaches.
    pub fn bottom(&self) -> f32 {
        self.qr.map_or(0.0, Frame::bottom).max(self.board.bottom())
    }

    pub fn draw(&self, canvas: &mut Canvas, number: usize, options: &Options) {
        let Self { item, measures, .. } = *self;
        self.draw_heading(canvas, number, options);
        let solution = item.solution.as_ref().filter(|_| self.section == Section::Solutions);
        canvas.board(&draw::board(&item.puzzle, solution), self.board, options.large_print);
        let small = measures.small();
        if let Some(flaw) = item.flaw {
            let note = small.shorten(&options.language.word(&format!("print-{flaw}")), self.heading.width);
            canvas.text(&note, small, self.board.x, self.board.bottom() + small.size * 1.5);
        }
        let (Some(qr), Some(at), Some(room)) = (&item.qr, self.qr, self.caption) else { return };
        canvas.qr(qr, at);
        let caption = options.language.word("print-scan");
        let has_room = caption.split(' ').all(|word| small.width(word) <= room.width);
        for (index, line) in small.wrap(&caption, room.width).into_iter().enumerate().filter(|_| has_room) {
            let x = if room.x < at.x { room.right() - small.width(line) } else { room.x };
            canvas.text(line, small, x, room.y + small.size * (0.8 + 1.25 * index as f32) + (room.y - at.y).min(3.0));
        }
    }

    /// The number, the kind and the title; on the right the grade and the size, as far as there is room.
    fn draw_heading(&self, canvas: &mut Canvas, number: usize, options: &Options) {
        let (&Self { item, measures, heading, .. }, language) = (self, options.language);
        let (plain, small, space) = (measures.plain(), measures.small(), measures.em * 0.6);
        let mut left = canvas.text(&number.to_string(), measures.bold(1.35), heading.x, heading.y) + space;
        left =
            canvas.text(&language.word(&format!("kind-{}", item.puzzle.kind().name())), plain, left, heading.y) + space;
        let size = format!("{}×{}", item.puzzle.size().cols, item.puzzle.size().rows);
        let grade = item.grade.map(|grade| language.word(&format!("grade-{}", grade.name())));
        let facts = match (self.section, grade) {
            (Section::Solutions, _) => vec![],
            (Section::Puzzles, Some(grade)) => vec![format!("{grade} · {size}"), grade],
            (Section::Puzzles, None) => vec![size],
        };
        let mut right = heading.right();
        if let Some(facts) = facts.iter().find(|facts| left + small.width(facts) <= right) {
            right = canvas.text_before(facts, small, right, heading.y) - space;
        }
        if let Some(title) = &item.title {
            canvas.text(&small.shorten(title, right - left), small, left, heading.y);
        }
    }
}
