//! A canvas as the operations of a PDF page, whose y runs upwards.

use pdf_writer::{
    Content, Name, Rect, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    Options,
    canvas::{Canvas, Element},
    font::{Glyph, Posture, Type},
    press,
    qr::Qr,
    subsets::Subset,
};
use crate::draw::{Area, Drawing, Ink, Mark, PITCH, Pen};

/// Thinner lines drop out on some office printers.
const HAIRLINE: f32 = 0.3;
/// The tangent of 10°.
const SLANT: f32 = 0.176;

/// The operations, and where the page's links are.
pub(super) fn of<'a>(
    canvas: &'a Canvas,
    height: f32,
    options: &Options,
    subsets: &mut Vec<Subset>,
) -> (Content, Vec<(Rect, &'a str)>) {
    let mut writer = Writer {
        content: Content::with_capacity(1 << 15),
        subsets,
        thinnest: if options.is_for_press() { press::THINNEST_LINE } else { HAIRLINE },
        is_heavy: options.large_print,
    };
    writer.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    let mut links = Vec::new();
    for (x, y, element) in &canvas.elements {
        let (x, y) = (*x, height - y);
        match element {
            Element::Text(text, style) => writer.text(text, *style, x, y),
            &Element::Rule { length, thickness, grey } => {
                let thickness = thickness.max(writer.thinnest);
                writer.content.set_fill_gray(shade(grey)).rect(x, y, length, thickness).fill_nonzero();
            }
            &Element::Panel { width, height, colour } => {
                let [red, green, blue] = colour.map(shade);
                writer.content.set_fill_rgb(red, green, blue).rect(x, y - height, width, height).fill_nonzero();
            }
            Element::Board(figure, cell) => writer.board(&figure.drawing(), x, y, cell / PITCH as f32),
            Element::Qr(qr, side) => {
                writer.qr(qr, x, y, *side);
                links.push((Rect::new(x, y - side, x + side, y), qr.link.as_str()));
            }
        }
    }
    (writer.content, links)
}

struct Writer<'a> {
    content: Content,
    subsets: &'a mut Vec<Subset>,
    thinnest: f32,
    /// For large print, whose lines are heavier and darker.
    is_heavy: bool,
}

impl Writer<'_> {
    fn text(&mut self, text: &str, style: Type, x: f32, y: f32) {
        self.content.set_fill_gray(shade(style.grey)).begin_text();
        match style.posture {
            Posture::Upright => self.content.next_line(x, y),
            Posture::Italic => self.content.set_text_matrix([1.0, 0.0, SLANT, 1.0, x, y]),
            Posture::Turned => self.content.set_text_matrix([0.0, -1.0, 1.0, 0.0, x, y]),
        };
        self.show(text, style);
    }

    fn qr(&mut self, qr: &Qr, x: f32, y: f32, side: f32) {
        let scale = side / qr.side() as f32;
        self.content.save_state().transform([scale, 0.0, 0.0, scale, x, y]).set_fill_gray(0.0);
        for (row, start, length) in qr.dark_runs() {
            self.content.rect(start as f32, -1.0 - row as f32, length as f32, 1.0);
        }
        self.content.fill_nonzero().restore_state();
    }

    fn board(&mut self, drawing: &Drawing, x: f32, y: f32, scale: f32) {
        self.content.save_state().transform([scale, 0.0, 0.0, scale, x, y]);
        let &mut Self { thinnest, is_heavy, .. } = self;
        let grey = |ink: Ink| if is_heavy && matches!(ink, Ink::Grid | Ink::Entry) { 0 } else { ink.grey() };
        let stroke = |pen: Pen| {
            let width = pen.width as f32 * if is_heavy { 1.25 } else { 1.0 };
            // The finest pen is 2 wide. A broader one stays broader on a small board, so that a frame stands out.
            let least = thinnest * (1.0 + (pen.width - 2).max(0) as f32 / 5.0);
            (grey(pen.ink), width.max(least / scale))
        };
        let mut state = State::default();
        for mark in &drawing.marks {
            match mark {
                Mark::Box { area, radius, fill, outline } => {
                    self.prepare(&mut state, fill.map(grey), outline.map(stroke));
                    self.outline(*area, *radius);
                    match (fill, outline) {
                        (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
                        (Some(_), None) => self.content.fill_nonzero(),
                        _ => self.content.stroke(),
                    };
                }
                Mark::Lines { lines, .. } if lines.is_empty() => {}
                Mark::Lines { lines, pen } => {
                    self.prepare(&mut state, None, Some(stroke(*pen)));
                    for (index, &(x, y)) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                        let go = if index == 0 { Content::move_to } else { Content::line_to };
                        go(&mut self.content, x as f32, -y as f32);
                    }
                    self.content.stroke();
                }
                Mark::Text { centre, size, text, ink, bold } => {
                    let style = Type::of_mark(*size, *bold);
                    self.prepare(&mut state, Some(grey(*ink)), None);
                    self.content.begin_text();
                    let left = (centre.0 as f32 - style.width(text) / 2.0).round();
                    self.content.next_line(left, -Mark::baseline(*centre, *size) as f32);
                    self.show(text, style);
                }
            }
        }
        self.content.restore_state();
    }

    fn prepare(&mut self, state: &mut State, fill: Option<u8>, stroke: Option<(u8, f32)>) {
        if let Some(grey) = fill.filter(|&grey| state.fill.replace(grey) != Some(grey)) {
            self.content.set_fill_gray(shade(grey));
        }
        if let Some((grey, width)) = stroke.filter(|&stroke| state.stroke.replace(stroke) != Some(stroke)) {
            self.content.set_stroke_gray(shade(grey)).set_line_width(width);
        }
    }

    fn outline(&mut self, area: Area, radius: i32) {
        if radius == 0 {
            self.content.rect(area.x as f32, (-area.y - area.height) as f32, area.width as f32, area.height as f32);
            return;
        }
        for segment in rounded_box(area, radius) {
            match segment {
                Segment::Move([x, y]) => self.content.move_to(x, -y),
                Segment::Line([x, y]) => self.content.line_to(x, -y),
                Segment::Curve([x1, y1, x2, y2, x, y]) => self.content.cubic_to(x1, -y1, x2, -y2, x, -y),
            };
        }
        self.content.close_path();
    }

    /// Ends the text that has been begun.
    fn show(&mut self, text: &str, style: Type) {
        let is_in_step = |glyph: &Glyph| glyph.offset == (0.0, 0.0) && glyph.advance == glyph.font.advance(glyph.id);
        let (mut pen, mut origin) = (0.0, (0.0, 0.0));
        for glyphs in style.glyphs(text).chunk_by(|a, b| a.font == b.font && is_in_step(a) && is_in_step(b)) {
            let (x, y) = ((pen + glyphs[0].offset.0) * style.size, glyphs[0].offset.1 * style.size);
            if (x, y) != origin {
                self.content.next_line(x - origin.0, y - origin.1);
            }
            let subset = Subset::among(self.subsets, glyphs[0].font);
            let codes: Vec<u8> = glyphs.iter().flat_map(|glyph| subset.code(glyph)).collect();
            self.content.set_font(Name(subset.key.as_bytes()), style.size).show(Str(&codes));
            (pen, origin) = (pen + glyphs.iter().map(|glyph| glyph.advance).sum::<f32>(), (x, y));
        }
        self.content.end_text();
    }
}

pub(super) enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    Curve([f32; 6]),
}

pub(super) fn rounded_box(area: Area, radius: i32) -> [Segment; 9] {
    let [left, right, top, bottom] = [area.x, area.x + area.width, area.y, area.y + area.height].map(|at| at as f32);
    // A quarter circle is a curve whose handles stop 0.448 of the radius short of the corner.
    let (radius, handle) = (radius as f32, (radius as f32 * 0.448).round());
    [
        Segment::Move([left + radius, top]),
        Segment::Line([right - radius, top]),
        Segment::Curve([right - handle, top, right, top + handle, right, top + radius]),
        Segment::Line([right, bottom - radius]),
        Segment::Curve([right, bottom - handle, right - handle, bottom, right - radius, bottom]),
        Segment::Line([left + radius, bottom]),
        Segment::Curve([left + handle, bottom, left, bottom - handle, left, bottom - radius]),
        Segment::Line([left, top + radius]),
        Segment::Curve([left, top + handle, left + handle, top, left + radius, top]),
    ]
}

/// What is set already, and need not be written again.
#[derive(Default)]
struct State {
    fill: Option<u8>,
    stroke: Option<(u8, f32)>,
}

fn shade(grey: u8) -> f32 {
    (f32::from(grey) / 2.55).round() / 100.0
}
