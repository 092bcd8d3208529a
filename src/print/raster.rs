//! A board as a greyscale PNG, in the book's font.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};
use ttf_parser::{GlyphId, OutlineBuilder};

use super::{
    content::{Segment, rounded_box},
    font::{Glyph, Type},
};
use crate::{
    basics::Entries,
    draw::{self, Ink, MARGIN, Mark, PITCH, Pen},
    puzzle::Puzzle,
};

const CELL_PIXELS: f32 = 120.0;
/// 300 dots to the inch, at which a cell is a centimetre wide.
const PIXELS_PER_METRE: u32 = 11_811;
const MOST_PIXELS_A_SIDE: f32 = 4000.0;
const BORDER: i32 = 3 * MARGIN;

pub(crate) fn png(puzzle: &Puzzle, entries: Option<&Entries>) -> Vec<u8> {
    let drawing = draw::board(puzzle, entries);
    let [width, height] = [drawing.width, drawing.height].map(|units| (units + 2 * BORDER) as f32);
    let scale = (CELL_PIXELS / PITCH as f32).min(MOST_PIXELS_A_SIDE / width.max(height));
    let mut pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32).expect("a board has a cell");
    pixmap.fill(Color::WHITE);
    let placed = Transform::from_scale(scale, scale).pre_translate(BORDER as f32, BORDER as f32);
    for mark in &drawing.marks {
        let (path, fill, outline) = trace(mark);
        let Some(path) = path.finish() else { continue };
        if let Some(ink) = fill {
            pixmap.fill_path(&path, &paint(ink), FillRule::Winding, placed, None);
        }
        if let Some(Pen { ink, width }) = outline {
            let stroke = Stroke {
                width: width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &paint(ink), &stroke, placed, None);
        }
    }
    let greys: Vec<u8> = pixmap.pixels().iter().map(|pixel| pixel.red()).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_compression(png::Compression::Fast);
    let resolution = png::PixelDimensions { xppu: PIXELS_PER_METRE, yppu: PIXELS_PER_METRE, unit: png::Unit::Meter };
    encoder.set_pixel_dims(Some(resolution));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&greys));
    written.expect("writing to memory cannot fail");
    file
}

fn paint(ink: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(ink.grey(), ink.grey(), ink.grey(), 255);
    paint
}

/// The mark's path, its fill and its outline.
fn trace(mark: &Mark) -> (PathBuilder, Option<Ink>, Option<Pen>) {
    let mut path = PathBuilder::new();
    match *mark {
        Mark::Box { area, radius: 0, fill, outline } => {
            let rect = Rect::from_xywh(area.x as f32, area.y as f32, area.width as f32, area.height as f32);
            rect.into_iter().for_each(|rect| path.push_rect(rect));
            (path, fill, outline)
        }
        Mark::Box { area, radius, fill, outline } => {
            for segment in rounded_box(area, radius) {
                match segment {
                    Segment::Move([x, y]) => path.move_to(x, y),
                    Segment::Line([x, y]) => path.line_to(x, y),
                    Segment::Curve([x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
                }
            }
            path.close();
            (path, fill, outline)
        }
        Mark::Lines { ref lines, pen } => {
            for (index, &(x, y)) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                (if index == 0 { PathBuilder::move_to } else { PathBuilder::line_to })(&mut path, x as f32, y as f32);
            }
            (path, None, Some(pen))
        }
        Mark::Text { centre, size, ref text, ink, bold } => {
            let style = Type::of_mark(size, bold);
            write(
                &mut path,
                text,
                style,
                centre.0 as f32 - style.width(text) / 2.0,
                Mark::baseline(centre, size) as f32,
            );
            (path, Some(ink), None)
        }
    }
}

fn write(path: &mut PathBuilder, text: &str, style: Type, mut x: f32, y: f32) {
    for Glyph { font, id, advance, .. } in style.glyphs(text) {
        font.face.outline_glyph(GlyphId(id), &mut Glyphs { path, x, y, scale: font.ems(1) * style.size });
        x += advance * style.size;
    }
}

/// Takes a font's outlines, whose y runs upwards, to a place on the board.
struct Glyphs<'a> {
    path: &'a mut PathBuilder,
    x: f32,
    y: f32,
    scale: f32,
}

impl Glyphs<'_> {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.x + x * self.scale, self.y - y * self.scale)
    }
}

impl OutlineBuilder for Glyphs<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
