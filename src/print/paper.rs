//! Lengths and trim sizes, as people write them.

use std::str::FromStr;

use crate::{
    basics::{Error, message},
    formats::excerpt,
};

pub(super) const MILLIMETRE: f32 = 72.0 / 25.4;
pub(super) const INCH: f32 = 72.0;
const UNITS: [(&str, f32); 4] = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("pt", 1.0)];
const NAMED: [(&str, &str); 9] = [
    ("a0", "841x1189mm"),
    ("a1", "594x841mm"),
    ("a2", "420x594mm"),
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];
/// What a refusal suggests, from small to large.
pub(super) const USUAL_PAPERS: [&str; 10] =
    ["a5", "6x9in", "7x10in", "a4", "letter", "a4-landscape", "a3", "a2", "a1", "a0"];
const SHORTEST_SIDE_MM: u16 = 80;
const LONGEST_SIDE_MM: u16 = 1200;

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length(pub(super) f32);

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paper {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Default for Paper {
    fn default() -> Self {
        Self { width: 210.0 * MILLIMETRE, height: 297.0 * MILLIMETRE }
    }
}

/// The text before its unit, and the points in that unit.
fn split_unit(text: &str) -> Option<(&str, f32)> {
    UNITS.iter().find_map(|&(unit, points)| Some((text.trim_end().strip_suffix(unit)?, points)))
}

fn number(text: &str) -> Option<f32> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f32| number.is_finite() && *number >= 0.0)
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.to_lowercase();
        let unit_of_zero = (number(text) == Some(0.0)).then_some((text, 0.0));
        let points = split_unit(&lower).or(unit_of_zero).and_then(|(digits, unit)| Some(number(digits)? * unit));
        points.map(Self).ok_or_else(|| message!("print-length", text = excerpt(text)).into())
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.to_lowercase();
        if let Some(upright) = lower.strip_suffix("-landscape").filter(|name| !name.contains('-')) {
            return upright.parse().map(|Self { width, height }| Self { width: height, height: width });
        }
        let size = NAMED.iter().find(|(name, _)| *name == lower).map_or(&*lower, |(_, size)| size);
        let paper = split_unit(size).and_then(|(sides, unit)| {
            let (width, height) = sides.split_once(['x', '×'])?;
            let (width, width_unit) = split_unit(width).unwrap_or((width, unit));
            Some(Self { width: number(width)? * width_unit, height: number(height)? * unit })
        });
        let paper = paper.ok_or_else(|| message!("print-paper", text = excerpt(text)))?;
        let allowed = f32::from(SHORTEST_SIDE_MM) * MILLIMETRE..=f32::from(LONGEST_SIDE_MM) * MILLIMETRE;
        if allowed.contains(&paper.width) && allowed.contains(&paper.height) {
            Ok(paper)
        } else {
            Err(message!("print-paper-size", least = SHORTEST_SIDE_MM, most = LONGEST_SIDE_MM.to_string()).into())
        }
    }
}

#[test]
fn sizes_are_read_as_people_write_them() {
    let points = |text: &str| text.parse().ok().map(|paper: Paper| [paper.width, paper.height].map(f32::round));
    for text in ["6x9in", "6 × 9 in", "6inX9IN", "152,4x228.6mm", "15.24cm x 648pt"] {
        assert_eq!(points(text), Some([432.0, 648.0]), "{text}");
    }
    assert_eq!((points("A5"), "a4".parse()), (Some([420.0, 595.0]), Ok(Paper::default())));
    assert_eq!(points("letter-landscape"), Some([792.0, 612.0]));
    for text in ["", "6x9", "a9", "6x9mm", "-6x9in", "nanx9in", "1e9x9in", "6x9x2in"] {
        assert_eq!(points(text), None, "{text}");
    }
    assert_eq!(
        ["0.5in", "0", "10", "-1mm"].map(|text| text.parse().ok()),
        [Some(Length(36.0)), Some(Length(0.0)), None, None]
    );
}
