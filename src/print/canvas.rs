//! One page's drawing operations. Positions are in points from the top left.

use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    font::{Type, Weight},
    layout::Region,
    qr::Qr,
};
use crate::draw::{Area, Drawing, Ink, Mark, PITCH, Pen};

/// Thinner lines drop out on some printers.
const HAIRLINE: f32 = 0.25;
/// Inter's digits are a little larger than a drawing allows for.
const DIGIT_SCALE: f32 = 0.95;

pub(super) struct Canvas {
    content: Content,
    height: f32,
    pub links: Vec<(pdf_writer::Rect, String)>,
}

impl Canvas {
    /// Everything on it is moved right by `indent`.
    pub fn new(height: f32, indent: f32) -> Self {
        let mut content = Content::with_capacity(1 << 15);
        content.transform([1.0, 0.0, 0.0, 1.0, indent, 0.0]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { content, height, links: Vec::new() }
    }

    pub fn operations(&self) -> &[u8] {
        self.content.as_bytes()
    }

    /// Writes from `x` on the baseline `y`, and returns where the text ends.
    pub fn text(&mut self, text: &str, style: Type, x: f32, y: f32) -> f32 {
        if text.is_empty() {
            return x;
        }
        self.content.begin_text();
        self.set_type(style);
        self.content.next_line(x, self.height - y);
        self.show(text, style.weight);
        self.content.end_text();
        x + style.width(text)
    }

    /// Writes up to `x`, and returns where the text starts.
    pub fn text_before(&mut self, text: &str, style: Type, x: f32, y: f32) -> f32 {
        let start = x - style.width(text);
        self.text(text, style, start, y);
        start
    }

    /// Wraps the text from the top of the room, and returns its last baseline.
    pub fn paragraph(&mut self, text: &str, style: Type, room: Region) -> f32 {
        style.wrap(text, room.width).into_iter().fold(room.y, |above, line| {
            self.text(line, style, room.x, above + style.size * 1.2);
            above + style.size * 1.2
        })
    }

    pub fn rule(&mut self, x: f32, y: f32, length: f32, thickness: f32, grey: u8) {
        self.content.set_fill_gray(shade(grey)).rect(x, self.height - y, length, thickness).fill_nonzero();
    }

    pub fn qr(&mut self, qr: &Qr, at: Region) {
        self.enter((at.x, at.y), at.width / qr.side() as f32);
        self.content.set_fill_gray(0.0);
        for (row, start, length) in qr.dark_runs() {
            self.content.rect(start as f32, -1.0 - row as f32, length as f32, 1.0);
        }
        self.content.fill_nonzero().restore_state();
        let corners = pdf_writer::Rect::new(at.x, self.height - at.bottom(), at.right(), self.height - at.y);
        self.links.push((corners, qr.link.clone()));
    }

    /// Draws a board from its top left corner, with heavier and darker lines for large print.
    pub fn board(&mut self, drawing: &Drawing, corner: (f32, f32), cell: f32, is_heavy: bool) {
        let scale = cell / PITCH as f32;
        self.enter(corner, scale);
        let grey = |ink: Ink| if is_heavy && matches!(ink, Ink::Grid | Ink::Entry) { 0 } else { ink.grey() };
        let stroke = |pen: Pen| {
            let width = pen.width as f32 * if is_heavy { 1.25 } else { 1.0 };
            (grey(pen.ink), width.max(HAIRLINE / scale))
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
                    let style = digit_type(*size, *bold, grey(*ink));
                    self.prepare(&mut state, Some(style.grey), None);
                    self.content.begin_text();
                    if state.font.replace(style) != Some(style) {
                        self.content.set_font(font_name(style.weight), style.size);
                    }
                    let left = (centre.0 as f32 - style.width(text) / 2.0).round();
                    self.content.next_line(left, -Mark::baseline(*centre, *size) as f32);
                    self.show(text, style.weight);
                    self.content.end_text();
                }
            }
        }
        self.content.restore_state();
    }

    /// Moves the origin to a top left corner, until the state is restored.
    fn enter(&mut self, (x, y): (f32, f32), scale: f32) {
        self.content.save_state().transform([scale, 0.0, 0.0, scale, x, self.height - y]);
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

    fn set_type(&mut self, style: Type) {
        self.content.set_fill_gray(shade(style.grey)).set_font(font_name(style.weight), style.size);
    }

    fn show(&mut self, text: &str, weight: Weight) {
        let glyphs: Vec<u8> = text.chars().flat_map(|character| weight.glyph(character).to_be_bytes()).collect();
        self.content.show(Str(&glyphs));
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

/// For the text of a drawing.
pub(super) fn digit_type(size: i32, bold: bool, grey: u8) -> Type {
    Type { weight: if bold { Weight::Bold } else { Weight::Regular }, size: (size as f32 * DIGIT_SCALE).round(), grey }
}

/// What is set already, and need not be written again.
#[derive(Default)]
struct State {
    fill: Option<u8>,
    stroke: Option<(u8, f32)>,
    font: Option<Type>,
}

fn shade(grey: u8) -> f32 {
    (f32::from(grey) / 2.55).round() / 100.0
}

/// How a page's resources name the font.
pub(super) fn font_name(weight: Weight) -> Name<'static> {
    Name([b"R", b"B"][weight as usize])
}
