//! How the puzzles are shared out over pages.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use super::{
    Item, Options,
    canvas::Canvas,
    chapters::Chapter,
    flow::Flow,
    kinds,
    measures::Measures,
    slot::{self, Needs, Slot},
};

/// Columns and rows, the fullest pages first.
const GRIDS: [&[(usize, usize)]; 4] = [&[(2, 3), (3, 2)], &[(2, 2)], &[(1, 2), (2, 1)], &[(1, 1)]];

/// One page of puzzles.
pub(super) struct Sheet {
    pub items: Range<usize>,
    /// Each with its x and y below the page's head.
    pub slots: Vec<(f32, f32, Slot)>,
    /// How many puzzles it has room for.
    pub places: usize,
    /// For the foot of the page. A book for a press has "How to play" instead.
    pub rules: Canvas,
}

pub(super) struct Planner<'a> {
    items: &'a [Item],
    needs: Vec<Needs>,
    options: &'a Options,
    measures: &'a Measures,
    /// Between the head and the foot.
    height: f32,
}

impl<'a> Planner<'a> {
    pub fn new(items: &'a [Item], options: &'a Options, measures: &'a Measures, height: f32) -> Self {
        Self { items, needs: slot::needs(items), options, measures, height }
    }

    /// The pages of each chapter. Fails with the place of a puzzle that cannot be read even on a page of its own.
    pub fn plan(&self, chapters: &[Chapter]) -> Result<Vec<Vec<Sheet>>, usize> {
        let first = |index: usize| &self.items[chapters[index].items.start].puzzle;
        let mut largest_first: Vec<usize> = (0..chapters.len()).collect();
        largest_first.sort_by_key(|&index| Reverse(first(index).size().area()));
        // Small, easy boards are not squeezed into smaller cells than the large boards of their kind have.
        let (mut planned, mut cells) = (BTreeMap::new(), BTreeMap::new());
        for index in largest_first {
            // 7 mm, and 15 mm in large print.
            let comfortable =
                cells.entry(first(index).kind()).or_insert(if self.measures.is_large { 43.0 } else { 20.0 });
            let sheets = self.sheets(&chapters[index], *comfortable)?;
            // A chapter of a few puzzles has room to spare, and sets no standard.
            if sheets.len() > 1 {
                *comfortable = sheets[0].slots[0].2.room_to_write().max(*comfortable);
            }
            planned.insert(index, sheets);
        }
        Ok(planned.into_values().collect())
    }

    /// Fills page after page with the most puzzles that suit it. Those of a named chapter have the same needs, and so
    /// get cells of one size.
    fn sheets(&self, chapter: &Chapter, comfortable: f32) -> Result<Vec<Sheet>, usize> {
        let usual = if self.measures.is_large { 2 } else { 4 };
        // One or two puzzles do not leave most of their page empty.
        let most = self.options.per_page.unwrap_or(usual.min(chapter.items.len().next_power_of_two()));
        let (mut sheets, mut start) = (Vec::new(), chapter.items.start);
        while start < chapter.items.end {
            let roomiest = |grids: &[(usize, usize)]| {
                let sheets = grids.iter().map(|&grid| self.sheet(chapter, start, grid));
                sheets.reduce(|best, other| if other.roominess() > best.roominess() * 1.05 { other } else { best })
            };
            let mut tried = GRIDS.into_iter().filter(|grids| grids[0].0 * grids[0].1 <= most).filter_map(roomiest);
            let sheet =
                tried.find(|sheet| sheet.slots.iter().all(|(.., slot)| self.suits(slot, sheet.places, comfortable)));
            let sheet = sheet.ok_or(start)?;
            start = sheet.items.end;
            sheets.push(sheet);
        }
        Ok(sheets)
    }

    fn suits(&self, slot: &Slot, places: usize, comfortable: f32) -> bool {
        let has_room = self.options.per_page.is_some() || slot.room_to_write() >= comfortable;
        slot.is_legible() && (places == 1 || has_room && !slot.has_lost_qr())
    }

    fn sheet(&self, chapter: &Chapter, start: usize, (columns, rows): (usize, usize)) -> Sheet {
        let (measures, places) = (self.measures, columns * rows);
        let items = start..chapter.items.end.min(start + places);
        let rules = self.rules(if chapter.name.is_some() { chapter.items.clone() } else { items.clone() });
        let needs = &self.needs[items.clone()];
        // Boards without a frame stand further apart, or two side by side would read as one.
        let is_frameless = needs.iter().any(|needs| needs.shape.rim > 0.0);
        let gap = (14.0 + measures.em).max(if is_frameless { measures.width * 0.115 } else { 0.0 });
        let gap_down = measures.em;
        let across = (measures.width + gap) / columns as f32;
        let down = (self.height - rules.height + gap_down) / rows as f32;
        let slots: Vec<_> = needs.iter().map(|&it| Slot::new(it, across - gap, down - gap_down, measures)).collect();
        // The boards share their left edges, with the widest in the middle of its place.
        let largest = |side: fn(&Slot) -> f32| slots.iter().map(side).fold(0.0, f32::max);
        let left = (across - gap - largest(|slot| slot.width)) / 2.0;
        let top = (down - gap_down - largest(|slot| slot.height)) * 0.3;
        let placed = |(index, slot): (usize, &Slot)| {
            (left + across * (index % columns) as f32, top + down * (index / columns) as f32, *slot)
        };
        Sheet { items, slots: slots.iter().enumerate().map(placed).collect(), places, rules }
    }

    /// With the space above them.
    fn rules(&self, items: Range<usize>) -> Canvas {
        if self.options.is_for_press() {
            return Canvas::default();
        }
        let mut flow = Flow::new(self.measures.width);
        for rule in kinds::brief_rules(&self.items[items], self.options) {
            flow.paragraph(&rule, self.measures.quiet());
        }
        flow.take().moved(0.0, self.measures.em * 0.5)
    }
}

impl Sheet {
    /// The size of its smallest type. Of two ways to hold as many puzzles, the one with larger boards is taken.
    pub fn roominess(&self) -> f32 {
        self.slots.iter().map(|(.., slot)| slot.smallest_type()).fold(f32::INFINITY, f32::min)
    }
}
