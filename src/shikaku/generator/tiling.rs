//! Cutting a region into patches and blocks, diagonal by diagonal. Going row by row would favour tall patches.

use crate::basics::{Budget, Cell, Random, Rect, Size};

/// A patch's two sides, and how often it is tried.
pub(super) type PatchWeight = (u8, u8, usize);

/// Roughly, for spreading blocks and "?" evenly.
const USUAL_AREA: usize = 5;

/// Empty rows above a region, so that even the neighbours of its first row have neighbours.
const MARGIN: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Numbered,
    Numberless,
    Block,
}

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub rect: Rect,
    pub role: Role,
}

/// Cells to be cut up, and what has to be among the pieces.
pub(super) struct Region {
    /// Row `r` is at `r + MARGIN`.
    rows: [u64; 64],
    cells: usize,
    blocks: usize,
    numberless: usize,
}

impl Region {
    pub const EMPTY: Self = Self { rows: [0; 64], cells: 0, blocks: 0, numberless: 0 };

    pub fn whole(size: Size, blocks: usize, numberless: usize) -> Self {
        let mut region = Self { blocks, numberless, ..Self::EMPTY };
        region.put_back(Piece { rect: Rect::new(0, 0, size.rows, size.cols), role: Role::Numbered });
        region
    }

    /// Rectangles that do not overlap; none if they have no room for so many blocks and "?".
    pub fn of(rects: &[Rect], blocks: usize, numberless: usize) -> Option<Self> {
        let mut region = Self { blocks, numberless, ..Self::EMPTY };
        rects.iter().for_each(|&rect| region.put_back(Piece { rect, role: Role::Numbered }));
        (region.cells >= blocks + 2 * numberless).then_some(region)
    }

    pub fn put_back(&mut self, piece: Piece) {
        self.toggle(piece.rect);
        self.cells += usize::from(piece.rect.area());
        self.blocks += usize::from(piece.role == Role::Block);
        self.numberless += usize::from(piece.role == Role::Numberless);
    }

    fn take(&mut self, piece: Piece) {
        self.toggle(piece.rect);
        self.cells -= usize::from(piece.rect.area());
        self.blocks -= usize::from(piece.role == Role::Block);
        self.numberless -= usize::from(piece.role == Role::Numberless);
    }

    fn toggle(&mut self, rect: Rect) {
        let columns = ((1 << rect.width) - 1) << rect.col;
        self.rows[usize::from(rect.row) + MARGIN..][..rect.height.into()].iter_mut().for_each(|row| *row ^= columns);
    }

    /// A cell on the first diagonal, which must be the top left cell of its piece.
    fn corner(&self, random: &mut Random) -> Option<Cell> {
        let (mut corner, mut nearest) = (None, u32::MAX);
        let takes_last = u32::from(random.chance(1, 2));
        for (cells, row) in self.rows[MARGIN..].iter().zip(0..) {
            if row > nearest {
                break;
            }
            let col = cells.trailing_zeros();
            if *cells != 0 && row + col < nearest.saturating_add(takes_last) {
                (corner, nearest) = (Some(Cell::new(row as u8, col as u8)), row + col);
            }
        }
        corner
    }

    fn holds(&self, rect: Rect) -> bool {
        let columns = ((1 << rect.width) - 1) << rect.col;
        (0..rect.height).all(|down| self.rows[(usize::from(rect.row + down) + MARGIN) & 63] & columns == columns)
    }

    /// Whether, next to the rectangle, a cell is left with no neighbour.
    fn has_lone_cell_by(&self, rect: Rect) -> bool {
        let rows = &self.rows[usize::from(rect.row)..][..usize::from(rect.height) + 2 * MARGIN];
        // The rectangle's columns and one more on each side: for columns 2 and 3, `0b1111 << 2 >> 1 = 0b11110`.
        let near = ((4u64 << rect.width) - 1) << rect.col >> 1;
        rows.windows(3).any(|rows| rows[1] & near & !(rows[0] | rows[1] << 1 | rows[1] >> 1 | rows[2]) != 0)
    }
}

/// The rectangle, grown on every side.
pub(super) fn surroundings(rect: Rect, margin: u8) -> Rect {
    let first = Cell::new(rect.row.saturating_sub(margin), rect.col.saturating_sub(margin));
    Rect::spanning(first, Cell::new(rect.last().row + margin, rect.last().col + margin))
}

pub(super) struct Tiler {
    /// Heights and widths, each as many times as its weight.
    deck: Vec<(u8, u8)>,
    largest_numberless: usize,
}

impl Tiler {
    pub fn new(weights: &[PatchWeight], size: Size, largest_numberless: usize) -> Self {
        let mut deck = Vec::with_capacity(512);
        for &(short, long, weight) in weights {
            // No patch takes much more than a third of a small board.
            if 3 * usize::from(short * long) <= size.area() + 2 {
                deck.extend(std::iter::repeat_n((short, long), weight));
            }
        }
        Self { deck, largest_numberless }
    }

    /// Leaves in `pieces` some that make up the region exactly, none of them a 1×1 patch; or none, if it runs
    /// into too many dead ends.
    pub fn cut(&self, mut region: Region, pieces: &mut Vec<Piece>, random: &mut Random, budget: &mut Budget) -> bool {
        let mut dead_ends_left = 8 + region.cells;
        pieces.clear();
        while let Some(corner) = region.corner(random) {
            if let Some(piece) = self.take_piece(&mut region, corner, random) {
                pieces.push(piece);
                continue;
            }
            if dead_ends_left == 0 || !budget.spend(10 + pieces.len() as u64 / 16) {
                pieces.clear();
                return false;
            }
            dead_ends_left -= 1;
            let around = surroundings(Rect::spanning(corner, corner), 1 + u8::from(random.chance(1, 4)));
            pieces.extract_if(.., |piece| piece.rect.overlaps(around)).for_each(|piece| region.put_back(piece));
        }
        true
    }

    fn take_piece(&self, region: &mut Region, corner: Cell, random: &mut Random) -> Option<Piece> {
        let Region { blocks, numberless, .. } = *region;
        let free = region.cells - blocks;
        let numberless_area = USUAL_AREA.min(self.largest_numberless);
        let numbered = free.saturating_sub(numberless * numberless_area);
        // Each role is drawn in proportion to how many such pieces are still to come. There are about `numbered /
        // USUAL_AREA` numbered ones, so all three counts are multiplied by that area. With 2 blocks, 1 "?" and 45 cells
        // for numbers, the odds are 10 : 5 : 45.
        let draw = random.below(USUAL_AREA * (blocks + numberless) + numbered);
        let block = Piece { rect: Rect::spanning(corner, corner), role: Role::Block };
        let (role, largest) = if draw < USUAL_AREA * blocks {
            region.take(block);
            return Some(block);
        } else if draw < USUAL_AREA * (blocks + numberless) {
            // Areas from 2 to `share` average the cells that each "?" can have, and leave two for every other one.
            let share = (2 * free / numberless - 2).min(free + 2 - 2 * numberless);
            (Role::Numberless, share.min(self.largest_numberless))
        } else {
            (Role::Numbered, free - 2 * numberless)
        };
        // The last two attempts are dominoes, which fit wherever anything does.
        for attempt in 0..if largest > 2 { 24 } else { 2 } {
            let (short, long) = if largest > 2 && attempt < 22 { random.pick(&self.deck) } else { (1, 2) };
            let (height, width) = if random.chance(1, 2) { (short, long) } else { (long, short) };
            let piece = Piece { rect: Rect::new(corner.row, corner.col, height, width), role };
            if usize::from(piece.rect.area()) <= largest && region.holds(piece.rect) {
                region.take(piece);
                if blocks > free / 4 || !region.has_lone_cell_by(piece.rect) {
                    return Some(piece);
                }
                region.put_back(piece);
            }
        }
        // Always filling the gap with a block would leave them in clumps along the edges.
        random.chance(3 * blocks, region.cells).then(|| {
            region.take(block);
            block
        })
    }
}
