//! Badges, blocks and patches.

use super::{Area, Ink, Mark, PITCH, Pen, whole};
use crate::{
    basics::{Cell, Rect, Size},
    shikaku::{Anchor, Shape},
};

const HUES: usize = 8;

pub(crate) fn ground(size: Size, blocks: &[Cell]) -> Vec<Mark> {
    let mut marks = vec![Mark::filled(whole(size), 0, Ink::Paper)];
    let mut hatching = Vec::new();
    for &block in blocks {
        let area @ Area { x, y, .. } = Area::of(Rect::spanning(block, block));
        marks.push(Mark::filled(area, 0, Ink::Block));
        for offset in (PITCH / 8..PITCH).step_by(PITCH as usize / 4) {
            hatching.push(vec![(x + offset, y), (x, y + offset)]);
            hatching.push(vec![(x + PITCH, y + offset), (x + offset, y + PITCH)]);
        }
    }
    if !hatching.is_empty() {
        marks.push(Mark::Lines { lines: hatching, pen: Pen { ink: Ink::Hatch, width: 3 } });
    }
    marks
}

pub(crate) fn clues(size: Size, anchors: &[Anchor]) -> Vec<Mark> {
    anchors.iter().zip(hues_of(size, anchors)).flat_map(|(&anchor, hue)| badge(anchor, hue)).collect()
}

/// Round where the shape is free; a tall or wide badge is about twice as long as it is broad.
pub(crate) fn badge(anchor: Anchor, hue: u8) -> [Mark; 2] {
    let (width, height, radius) = match anchor.shape {
        None => (72, 72, 36),
        Some(Shape::Square) => (66, 66, 5),
        Some(Shape::Tall) => (42, 82, 5),
        Some(Shape::Wide) => (82, 44, 5),
    };
    let area = Area::around(Area::of(Rect::spanning(anchor.cell, anchor.cell)).centre(), width, height);
    let outline = Some(Pen { ink: Ink::BadgeEdge(hue), width: 3 });
    [Mark::Box { area, radius, fill: Some(Ink::Badge(hue)), outline }, number(&anchor, width, (height - 2).min(46))]
}

/// An anchor without its badge.
pub(super) fn key_number(anchor: &Anchor) -> Mark {
    number(anchor, 84, 62)
}

pub(super) fn smallest_type(anchors: &[Anchor], on_key: bool) -> i32 {
    let size = |anchor: &Anchor| match if on_key { key_number(anchor) } else { badge(*anchor, 0)[1].clone() } {
        Mark::Text { size, .. } => size,
        _ => PITCH,
    };
    anchors.iter().map(size).min().unwrap_or(PITCH)
}

fn number(anchor: &Anchor, room: i32, largest: i32) -> Mark {
    let centre = Area::of(Rect::spanning(anchor.cell, anchor.cell)).centre();
    let text = anchor.area.map_or_else(|| "?".to_owned(), |area| area.to_string());
    // A digit is about 0.6 of the font size wide.
    let size = ((room - 4) * 10 / (6 * text.len() as i32)).min(largest);
    Mark::Text { centre, size, text, ink: Ink::Clue, bold: true }
}

pub(crate) fn patch(rect: Rect, hue: u8) -> Mark {
    let outline = Some(Pen { ink: Ink::PatchEdge(hue), width: 4 });
    Mark::Box { area: Area::of(rect).inset(5), radius: 12, fill: Some(Ink::Patch(hue)), outline }
}

/// A hue for each anchor, as far as can be from its last uses. It comes from the clues alone, so it gives nothing away.
pub(crate) fn hues_of(size: Size, anchors: &[Anchor]) -> Vec<u8> {
    let recent = 4 * usize::from(size.cols);
    let mut hues: Vec<u8> = Vec::with_capacity(anchors.len());
    for (index, anchor) in anchors.iter().enumerate() {
        let mut nearest = [u8::MAX; HUES];
        for (other, &hue) in anchors[..index].iter().zip(&hues).rev().take(recent) {
            let distance = anchor.cell.row.abs_diff(other.cell.row) + anchor.cell.col.abs_diff(other.cell.col);
            nearest[usize::from(hue)] = nearest[usize::from(hue)].min(distance);
        }
        hues.push((0..HUES).max_by_key(|&hue| nearest[hue]).unwrap_or(0) as u8);
    }
    hues
}
