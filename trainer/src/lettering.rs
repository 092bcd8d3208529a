//! The outlines of digits: from fonts, and from a simulated pen.

use std::{collections::BTreeMap, fs, path::Path as FilePath};

use tiny_skia::{Path, PathBuilder, Transform};

use crate::dice::Dice;

/// Glyphs with their advances. The digits are 1 high.
pub struct Font(BTreeMap<char, (Path, f32)>);

pub struct Fonts {
    /// By family, so that one with many weights does not crowd out the rest.
    pub print: Vec<Vec<Font>>,
    pub hand: Vec<Vec<Font>>,
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

impl Font {
    fn load(file: &FilePath, signs: &str) -> Option<Self> {
        let bytes = fs::read(file).ok()?;
        let face = ttf_parser::Face::parse(&bytes, 0).ok()?;
        let scale = 1.0 / f32::from(face.glyph_bounding_box(face.glyph_index('8')?)?.height());
        let glyph = |sign: char| {
            let (id, mut outline) = (face.glyph_index(sign)?, Outline(PathBuilder::new()));
            face.outline_glyph(id, &mut outline)?;
            let path = outline.0.finish()?.transform(Transform::from_scale(scale, -scale))?;
            Some((sign, (path, f32::from(face.glyph_hor_advance(id)?) * scale)))
        };
        signs.chars().map(glyph).collect::<Option<_>>().map(Self)
    }

    /// The digits of a calculator or a blocky game, in bars this thick. The other signs are the given font's.
    fn blocky(other: &Self, bar: f32, width: f32) -> Self {
        // Top, upper right, lower right, bottom, lower left, upper left and middle, from the lowest bit up.
        const BARS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
        let (right, half) = (width - bar, 0.5 + bar / 2.0);
        let places = [
            [0.0, -1.0, width, bar],
            [right, -1.0, bar, half],
            [right, -half, bar, half],
            [0.0, -bar, width, bar],
            [0.0, -half, bar, half],
            [0.0, -1.0, bar, half],
            [0.0, -half, width, bar],
        ];
        let mut glyphs = other.0.clone();
        for (digit, bars) in ('0'..='9').zip(BARS) {
            let mut path = PathBuilder::new();
            let lit = places.iter().enumerate().filter(|(bit, _)| bars >> bit & 1 == 1);
            lit.filter_map(|(_, &[x, y, width, height])| tiny_skia::Rect::from_xywh(x, y, width, height))
                .for_each(|bar| path.push_rect(bar));
            glyphs.extend(path.finish().map(|path| (digit, (path, width + 0.16))));
        }
        Self(glyphs)
    }

    /// The text's outline, anywhere.
    pub fn set(&self, text: &str, tracking: f32) -> Path {
        let (mut line, mut x) = (PathBuilder::new(), 0.0);
        for (glyph, advance) in text.chars().map(|sign| &self.0[&sign]) {
            line.push_path(&glyph.clone().transform(Transform::from_translate(x, 0.0)).expect("a glyph is finite"));
            x += advance + tracking;
        }
        line.finish().expect("the text has ink")
    }
}

impl Fonts {
    /// The families that `fonts.txt` lists for this use: "train" or "test".
    pub fn load(purpose: &str) -> Result<Self, String> {
        let mut fonts = Self { print: Vec::new(), hand: Vec::new() };
        for line in include_str!("../fonts.txt").lines().filter(|line| line.starts_with(purpose)) {
            let [_, style, package, start] = line.split_whitespace().collect::<Vec<_>>()[..] else {
                return Err(format!("fonts.txt needs four columns in: {line}"));
            };
            let (folder, start) = start.rsplit_once('/').unwrap_or_default();
            let entries = fs::read_dir(FilePath::new("/usr/share/fonts").join(folder)).into_iter().flatten().flatten();
            let mut files: Vec<_> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
            let is_unusual =
                |name: &str| ["Ital", "Obli", "ital", "obli", "slant", "Hair"].iter().any(|word| name.contains(word));
            files.retain(|name| name.starts_with(start) && !is_unusual(name));
            files.sort();
            let folder = FilePath::new("/usr/share/fonts").join(folder);
            let signs = if style == "hand" { "123456789" } else { "0123456789?\\<>vVAEFHKMNRWXYacdehkmnrtuwxy+=#*" };
            let family: Vec<Font> = files.iter().filter_map(|name| Font::load(&folder.join(name), signs)).collect();
            if family.is_empty() {
                return Err(format!("no font {start} in {}: install {package}", folder.display()));
            }
            (if style == "hand" { &mut fonts.hand } else { &mut fonts.print }).push(family);
        }
        if purpose == "train" {
            let blocky =
                [(0.1, 0.55), (0.14, 0.6), (0.2, 0.7)].map(|(bar, width)| Font::blocky(&fonts.print[0][0], bar, width));
            fonts.print.push(blocky.into());
        }
        Ok(fonts)
    }
}

pub fn any<'a>(families: &'a [Vec<Font>], dice: &mut Dice) -> &'a Font {
    let family = dice.pick(families);
    dice.pick(family)
}

/// Ways to write 1 to 9. A pair of digits is a point on a 10×10 grid, a comma is a sharp corner, and a slash lifts the pen.
const STROKES: [&[&str]; 9] = [
    &["50 45 49", "50 55 59", "23 50,50 55 59", "32 50,50 59/29 79"],
    &["12 40 71 64 19,19 48 89", "21 50 72 47 19 17 48 89", "11 50 62 28,28 39 88"],
    &["11 50 72 34,34 76 68 39 18", "10 70,70 34,34 75 68 39 18", "20 60 62 44,44 76 58 19"],
    &["30 23 16,16 46 86/63 66 59", "60 16,16 86/60 65 69", "20 14 35 74/70 65 69"],
    &["70 20,20 14,14 53 76 58 19", "20 24,24 64 77 49 18/20 50 80", "80 31 23 65 68 29"],
    &["60 22 16 39 68 65 35 17", "50 23 17 49 77 55 26"],
    &["10 40 80,80 54 39", "10 70,70 55 49/25 84", "12 10,10 71,71 55 59"],
    &["61 40 11 34 67 49 17 44 71", "40 21 33 54 77 49 27 35 63 61 40"],
    &["71 40 12 34 63 70,70 65 69", "71 40 12 34 72,72 76 58 28", "61 30 12 24 62,61 55 39"],
];

/// The shaky centre line of a digit from 1 to 9, about 1 high.
pub fn handwritten(digit: usize, dice: &mut Dice) -> Path {
    let mut path = PathBuilder::new();
    let shakes: Vec<(f32, f32)> = (0..100).map(|_| (dice.around(0.9), dice.around(0.9))).collect();
    for stroke in dice.pick(STROKES[digit - 1]).split(['/', ',']) {
        let place =
            |code: usize| (((code / 10) as f32 + shakes[code].0) / 10.0, ((code % 10) as f32 + shakes[code].1) / 9.0);
        let points: Vec<_> = stroke.split(' ').flat_map(str::parse).map(place).collect();
        path.move_to(points[0].0, points[0].1);
        // A Catmull-Rom spline.
        for at in 0..points.len() - 1 {
            let [a, b, c, d] = [at.saturating_sub(1), at, at + 1, (at + 2).min(points.len() - 1)].map(|at| points[at]);
            let (out, back) = (((c.0 - a.0) / 6.0, (c.1 - a.1) / 6.0), ((d.0 - b.0) / 6.0, (d.1 - b.1) / 6.0));
            path.cubic_to(b.0 + out.0, b.1 + out.1, c.0 - back.0, c.1 - back.1, c.0, c.1);
        }
    }
    path.finish().expect("a digit has strokes")
}

/// The outline at this height around this centre, no wider than `room`.
pub fn placed(path: Path, (x, y): (f32, f32), height: f32, stretch: f32, slant: f32, room: f32) -> Path {
    let path = path.transform(Transform::from_row(stretch, 0.0, -slant, 1.0, 0.0, 0.0)).expect("an outline is finite");
    let bounds = path.compute_tight_bounds().expect("an outline has bounds");
    let scale = (height / bounds.height()).min(room / bounds.width());
    let centring = Transform::from_translate(-bounds.x() - bounds.width() / 2.0, -bounds.y() - bounds.height() / 2.0);
    path.transform(centring.post_scale(scale, scale).post_translate(x, y)).expect("an outline is finite")
}
