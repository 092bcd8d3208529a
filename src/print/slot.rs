//! One puzzle in its part of a page: a heading, the board, a caption, and a QR code below or beside it.

use super::{
    Item, Options,
    canvas::{Canvas, Element, Figure, Shape},
    kinds,
    measures::Measures,
    press::SMALLEST_TYPE,
};

/// QR modules of 0.42 mm are easy for a phone, and 0.3 mm is about the least.
const QR_MODULE: f32 = 1.2;
const SMALLEST_QR_MODULE: f32 = 0.85;
const SMALLEST_QR: f32 = 44.0;
/// In ems: the room above the board, and the least width of a heading.
const HEADING: (f32, f32) = (1.85, 11.0);

/// The room that a puzzle asks for. Neighbours of one kind and size ask for the same, so that they look alike.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub shape: Shape,
    /// The side of its QR code, in modules.
    qr: Option<usize>,
}

pub(super) fn needs(items: &[Item]) -> Vec<Needs> {
    let look = |item: &Item| (item.puzzle.kind(), item.puzzle.size(), item.batch);
    let shared = |alike: &[Item]| {
        let type_share = alike.iter().map(|item| item.shape.type_share).fold(1.0, f32::min);
        let qr = alike.iter().filter_map(|item| Some(item.qr.as_ref()?.side())).max();
        vec![Needs { shape: Shape { type_share, ..alike[0].shape }, qr }; alike.len()]
    };
    items.chunk_by(|a, b| look(a) == look(b)).flat_map(shared).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    needs: Needs,
    cell: f32,
    /// The code's x, y and side.
    qr: Option<(f32, f32, f32)>,
    pub width: f32,
    pub height: f32,
}

impl Slot {
    /// The QR code is left out if the board could not be read beside it.
    pub fn new(needs: Needs, width: f32, height: f32, measures: &Measures) -> Self {
        let qr = needs.qr.and_then(|modules| {
            let modules = modules as f32;
            let side = (modules * QR_MODULE).min(width.max(height) / 4.0).max(SMALLEST_QR);
            // The gap is the quiet zone that a scanner needs.
            (side >= modules * SMALLEST_QR_MODULE).then_some((side, (5.0 * side / modules).max(9.0)))
        });
        let with = |qr| Self::with_qr(needs, qr, width, height, measures);
        Some(with(qr)).filter(|slot| slot.is_legible() && slot.height <= height + 0.01).unwrap_or_else(|| with(None))
    }

    fn with_qr(needs: Needs, qr: Option<(f32, f32)>, room: f32, height: f32, measures: &Measures) -> Self {
        let (shape, top, caption) = (needs.shape, measures.em * HEADING.0, caption_height(measures));
        let (free, band) = (height - top - caption, qr.map_or(0.0, |(side, gap)| side + gap));
        let fit = |width, height| shape.cell_within(width, height).min(measures.em * 6.0);
        // Below the board, the caption stands beside the code.
        let below_band = (band - caption).max(0.0);
        let (above, beside) = (fit(room, free - below_band), fit(room - band, free));
        let (cell, is_beside) = (above.max(beside), beside > above);
        let width = (cell * shape.cols + if is_beside { band } else { 0.0 }).max(measures.em * HEADING.1).min(room);
        let bottom = top + cell * shape.rows;
        let qr = qr.map(|(side, gap)| (width - side, if is_beside { top } else { bottom + gap }, side));
        Self { needs, cell, qr, width, height: qr.map_or(0.0, |(_, y, side)| y + side).max(bottom + caption) }
    }

    pub fn smallest_type(&self) -> f32 {
        self.cell * self.needs.shape.type_share
    }

    pub fn is_legible(&self) -> bool {
        self.smallest_type() >= SMALLEST_TYPE
    }

    /// The side of a cell, or of its box if it has one.
    pub fn room_to_write(&self) -> f32 {
        self.cell * (1.0 - 2.0 * self.needs.shape.rim)
    }

    pub fn has_lost_qr(&self) -> bool {
        self.needs.qr.is_some() && self.qr.is_none()
    }

    /// `captions` are ways to say where its help is, of which the first that fits is taken.
    pub fn draw(
        &self,
        index: usize,
        item: &Item,
        captions: &[String],
        options: &Options,
        measures: &Measures,
    ) -> Canvas {
        let (mut canvas, quiet, top) = (Canvas::default(), measures.quiet(), measures.em * HEADING.0);
        canvas.puzzles.push(index);
        self.draw_heading(&mut canvas, index, item, options, measures);
        canvas.board(Figure::of(&item.puzzle), self.cell, 0.0, top);
        let baseline = top + self.cell * self.needs.shape.rows + quiet.size * 1.45;
        let mut room = self.width;
        if let (Some(qr), Some((x, y, side))) = (&item.qr, self.qr) {
            canvas.put(Element::Qr(qr.clone(), side), x, y);
            room = if y + side + quiet.size * 2.0 > baseline { x - quiet.size } else { room };
        }
        let fitting = captions.iter().find(|caption| quiet.width(caption) <= room).or(captions.last());
        if let Some(caption) = item.flaw_note(options).as_ref().or(fitting) {
            canvas.text_within(caption, quiet, room, 0.0, baseline);
        }
        canvas
    }

    /// The number, the kind and the title; on the right the grade and the size, as far as there is room.
    fn draw_heading(&self, canvas: &mut Canvas, index: usize, item: &Item, options: &Options, measures: &Measures) {
        let (plain, quiet, space, y) = (measures.plain(), measures.quiet(), measures.em * 0.6, measures.em * 1.3);
        let mut left = canvas.text(&options.number_of(index), measures.bold(1.3), 0.0, y) + space;
        let kind = options.say(&kinds::name(item.puzzle.kind()));
        left = canvas.text(&plain.shorten(&kind, self.width - left), plain, left, y) + space;
        let facts = match item.grade(options) {
            Some(grade) => vec![format!("{grade} · {}", item.size()), grade],
            None => vec![item.size()],
        };
        let mut right = self.width;
        // A title comes first, but leaves room for the grade.
        let title_width = item.title.as_ref().map_or(0.0, |title| quiet.width(title) + space);
        let fitting = |room: f32| facts.iter().find(|facts| quiet.width(facts) <= room);
        if let Some(facts) = fitting(right - left - title_width).or(fitting((right - left) / 2.0)) {
            right = canvas.text_before(facts, quiet, right, y) - space;
        }
        if let Some(title) = &item.title {
            canvas.text(&quiet.shorten(title, right - left), quiet, left, y);
        }
    }
}

fn caption_height(measures: &Measures) -> f32 {
    measures.small().size * 1.7
}
