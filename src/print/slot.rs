//! One puzzle or solution in its part of a page: a heading, the board, and a QR code below or beside it.

use super::{
    Item, Options,
    canvas::Canvas,
    layout::{Measures, Region, Section},
};
use crate::draw;

/// QR modules of 0.42 mm are easy for a phone, and 0.3 mm is about the least.
const QR_MODULE: f32 = 1.2;
const SMALLEST_QR_MODULE: f32 = 0.85;
const SMALLEST_QR: f32 = 46.0;
/// The cell of a board that its slot has no room for. The book warns of it.
const SPECK: f32 = 0.5;

pub(super) struct Slot<'a> {
    item: &'a Item,
    measures: &'a Measures,
    section: Section,
    /// From the left of the board to the right of whatever is widest; `y` is the baseline.
    heading: Region,
    board: Region,
    /// The code, and the room for its caption.
    qr: Option<(Region, Region)>,
    pub cell: f32,
}

impl<'a> Slot<'a> {
    /// At the top left of the room.
    pub fn new(item: &'a Item, room: Region, measures: &'a Measures, section: Section) -> Self {
        let [rows, cols] =
            [item.puzzle.size().rows, item.puzzle.size().cols].map(|side| f32::from(side) - 2.0 * item.rim());
        let note_height = if item.flaw.is_some() { measures.small_type * 1.8 } else { 0.0 };
        let free = room.shrunk(measures.em * 1.9, note_height);
        let fit = |width: f32, height: f32| (width / cols).min(height / rows).clamp(SPECK, measures.largest_cell);
        let qr = item.qr.as_ref().filter(|_| section == Section::Puzzles).and_then(|qr| {
            let modules = qr.side() as f32;
            let side = (modules * QR_MODULE).min(room.width.max(room.height) / 4.0).max(SMALLEST_QR);
            // The gap is the quiet zone that a scanner needs.
            let has_room = side <= free.width.max(free.height) / 2.0;
            (has_room && side >= modules * SMALLEST_QR_MODULE).then_some((side, (5.0 * side / modules).max(9.0)))
        });
        let band = qr.map_or(0.0, |(side, gap)| side + gap);
        let (above, beside) = (fit(free.width, free.height - band), fit(free.width - band, free.height));
        let (cell, is_beside) = (above.max(beside), beside > above);
        let board = Region { width: cell * cols, height: cell * rows, ..free };
        let width = (board.width + if is_beside { band } else { 0.0 }).max(measures.em * 11.0).min(room.width);
        let heading = Region { y: room.y + measures.em * 1.1, width, ..board };
        let qr = qr.map(|(side, gap)| {
            let y = if is_beside { board.y } else { board.bottom() + note_height + gap };
            let code = Region { x: heading.right() - side, y, width: side, height: side };
            let under = Region { y: code.bottom() + gap * 0.8, ..code };
            (code, if is_beside { under } else { Region { x: board.x, width: code.x - gap - board.x, ..code } })
        });
        Self { item, measures, section, heading, board, qr, cell }
    }

    pub fn width(&self) -> f32 {
        self.heading.width
    }

    /// The side of a cell, or of its box if it has one.
    pub fn room_to_write(&self) -> f32 {
        self.cell * (1.0 - 2.0 * self.item.rim())
    }

    pub fn has_qr(&self) -> bool {
        self.qr.is_some()
    }

    /// How far down the page it reaches.
    pub fn bottom(&self) -> f32 {
        self.qr.map_or(0.0, |(code, _)| code.bottom()).max(self.board.bottom())
    }

    pub fn draw(&self, canvas: &mut Canvas, number: usize, options: &Options) {
        let Self { item, measures, board, .. } = *self;
        self.draw_heading(canvas, number, options);
        let solution = item.solution.as_ref().filter(|_| self.section == Section::Solutions);
        let rim = item.rim() * self.cell;
        canvas.board(
            &draw::board(&item.puzzle, solution),
            (board.x - rim, board.y - rim),
            self.cell,
            options.large_print,
        );
        let small = measures.small();
        if let Some(flaw) = item.flaw {
            let note = options.language.word(&format!("print-{flaw}"));
            canvas.text(&note, small.shrunk_to(&note, self.width()), board.x, board.bottom() + small.size * 1.5);
        }
        let (Some(qr), Some((code, room))) = (&item.qr, self.qr) else { return };
        canvas.qr(qr, code);
        let caption = options.language.word("print-scan");
        let has_room = caption.split(' ').all(|word| small.width(word) <= room.width);
        for (index, line) in small.wrap(&caption, room.width).into_iter().enumerate().filter(|_| has_room) {
            let x = if room.x < code.x { room.right() - small.width(line) } else { room.x };
            canvas.text(line, small, x, room.y + small.size * (0.8 + 1.25 * index as f32));
        }
    }

    /// The number, the kind and the title; on the right the grade and the size, as far as there is room.
    fn draw_heading(&self, canvas: &mut Canvas, number: usize, options: &Options) {
        let (&Self { item, measures, heading, .. }, language) = (self, options.language);
        let (plain, small, space) = (measures.plain(), measures.small(), measures.em * 0.6);
        let mut left = canvas.text(&number.to_string(), measures.bold(1.35), heading.x, heading.y) + space;
        let kind = language.word(&format!("kind-{}", item.puzzle.kind().name()));
        left = canvas.text(&plain.shorten(&kind, heading.right() - left), plain, left, heading.y) + space;
        let size = format!("{}×{}", item.puzzle.size().cols, item.puzzle.size().rows);
        let grade = item.grade.map(|grade| language.word(&format!("grade-{}", grade.name())));
        let facts = match (self.section, grade) {
            (Section::Solutions, _) => vec![],
            (Section::Puzzles, Some(grade)) => vec![format!("{grade} · {size}"), grade],
            (Section::Puzzles, None) => vec![size],
        };
        let mut right = heading.right();
        // A title comes first, but leaves room for the grade.
        let title_width = item.title.as_ref().map_or(0.0, |title| small.width(title) + space);
        let fitting = |room: f32| facts.iter().find(|facts| small.width(facts) <= room);
        if let Some(facts) = fitting(right - left - title_width).or(fitting((right - left) / 2.0)) {
            right = canvas.text_before(facts, small, right, heading.y) - space;
        }
        if let Some(title) = &item.title {
            canvas.text(&small.shorten(title, right - left), small, left, heading.y);
        }
    }
}
