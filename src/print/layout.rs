//! The measures of a book, in points, and how puzzles are shared out over pages.

use std::ops::Range;

use super::{
    Options,
    font::{Type, Weight},
};

pub(super) const RULE_GREY: u8 = 170;

#[derive(Clone, Copy)]
pub(super) struct Region {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Region {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn shrunk(self, top: f32, bottom: f32) -> Self {
        Self { y: self.y + top, height: self.height - top - bottom, ..self }
    }

    /// One of `count` equal slots, in reading order.
    pub fn slot(self, index: usize, count: usize, gaps: (f32, f32)) -> Self {
        let columns = match count {
            1 | 2 => 1,
            4 | 6 => 2,
            _ => 3,
        };
        let (across, down) =
            ((self.width + gaps.0) / columns as f32, (self.height + gaps.1) / (count / columns) as f32);
        let (x, y) = (self.x + across * (index % columns) as f32, self.y + down * (index / columns) as f32);
        Self { x, y, width: across - gaps.0, height: down - gaps.1 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Puzzles,
    Solutions,
}

/// What differs between the sections, and between ordinary and large print.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    /// The sheet within its margins, with any gutter on the right.
    pub page: Region,
    /// The size of the type in a puzzle's heading. Other type and the spacing follow from it.
    pub em: f32,
    pub small_type: f32,
    /// The numbers to a page to try, and the size of cell that makes one acceptable.
    pub densities: &'static [usize],
    pub comfortable_cell: f32,
    pub largest_cell: f32,
}

impl Measures {
    pub fn new(options: &Options, section: Section) -> Self {
        let (width, height) = (options.paper.width, options.paper.height);
        let (usual_margin, small_type) = if options.large_print { (36.0, 14.0) } else { (44.0, 8.5) };
        // A frame's line and the page's foot reach a little beyond the page, which a margin that is asked for allows for.
        let (margin, foot) = match options.margin {
            Some(margin) => (margin.0 + 1.5, 4.0 + small_type / 4.0),
            None => ((width * 0.085).min(usual_margin), 0.0),
        };
        let (em, densities, comfortable_cell, largest_cell): (_, &[usize], _, _) = match (section, options.large_print)
        {
            (Section::Puzzles, false) => (10.5, &[4, 2, 1], 20.0, 64.0),
            (Section::Puzzles, true) => (16.0, &[2, 1], 44.0, 100.0),
            (Section::Solutions, false) => (8.5, &[12, 6, 4, 2, 1], 11.5, 30.0),
            (Section::Solutions, true) => (14.0, &[6, 4, 2, 1], 27.0, 48.0),
        };
        let inner_width = width - 2.0 * margin - options.gutter.map_or(0.0, |gutter| gutter.0);
        let page = Region { x: margin, y: margin, width: inner_width, height: height - 2.0 * margin - foot };
        Self { page, em, small_type, densities, comfortable_cell, largest_cell }
    }

    pub fn gap(&self) -> f32 {
        12.0 + self.em * 1.2
    }

    pub fn plain(&self) -> Type {
        Type { weight: Weight::Regular, size: self.em, grey: 0 }
    }

    pub fn bold(&self, ems: f32) -> Type {
        Type { weight: Weight::Bold, size: self.em * ems, grey: 0 }
    }

    /// For notes, rules and page numbers; black in large print.
    pub fn small(&self) -> Type {
        Type { weight: Weight::Regular, size: self.small_type, grey: if self.small_type > 10.0 { 0 } else { 70 } }
    }
}

/// The puzzles of one page, and how many slots it has.
pub(super) struct Sheet {
    pub items: Range<usize>,
    pub slots: usize,
}

/// Fills page after page with the first of the densities that `suits` the puzzles next in line, or else the last.
pub(super) fn paginate(items: Range<usize>, densities: &[usize], suits: impl Fn(&Sheet) -> bool) -> Vec<Sheet> {
    // A book of one or two puzzles does not leave most of its page empty.
    let enough = densities.iter().rposition(|&slots| slots >= items.len()).unwrap_or(0);
    let (mut sheets, mut start) = (Vec::new(), items.start);
    while start < items.end {
        let sheet = |&slots: &usize| Sheet { items: start..items.end.min(start + slots), slots };
        let chosen = densities[enough..].iter().map(sheet).find(&suits);
        let chosen = chosen.unwrap_or_else(|| sheet(&densities[densities.len() - 1]));
        start = chosen.items.end;
        sheets.push(chosen);
    }
    sheets
}
