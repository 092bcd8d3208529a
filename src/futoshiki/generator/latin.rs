//! Random Latin squares, by the Markov chain of Jacobson and Matthews.
//!
//! A square is a set of (row, column, symbol) triples. A move flips the eight corners of a box of
//! triples; it may leave one triple counted -1 times, and the chain walks on until that is mended.

use crate::basics::{Grid, Random, Size};

type Triple = [usize; 3];

/// For each axis, and each pair of the other two coordinates, the set of values that completes a triple.
/// The tables are 16 wide, so that `& 15` spares the bounds checks.
struct Cube([[[u16; 16]; 16]; 3]);

impl Cube {
    fn toggle(&mut self, [row, col, symbol]: Triple) {
        self.0[0][col & 15][symbol & 15] ^= 1 << row;
        self.0[1][row & 15][symbol & 15] ^= 1 << col;
        self.0[2][row & 15][col & 15] ^= 1 << symbol;
    }

    fn lines(&self, [row, col, symbol]: Triple) -> [u16; 3] {
        [self.0[0][col & 15][symbol & 15], self.0[1][row & 15][symbol & 15], self.0[2][row & 15][col & 15]]
    }

    fn holds(&self, triple: Triple) -> bool {
        self.lines(triple)[2] >> triple[2] & 1 == 1
    }

    /// Moves from a triple that is not in the square, until the square is proper again.
    fn walk_from(&mut self, mut near: Triple, random: &mut Random) {
        let mut far = self.lines(near).map(|line| line.trailing_zeros() as usize);
        self.toggle(near);
        loop {
            let ([r, c, s], [row, col, symbol]) = (near, far);
            for corner in [[r, c, symbol], [r, col, s], [row, c, s], [r, col, symbol], [row, c, symbol], [row, col, s]]
            {
                self.toggle(corner);
            }
            if self.holds(far) {
                return self.toggle(far);
            }
            // Each line through the improper triple holds two others: take either.
            // `line & (line - 1)` drops the lower of two bits and `line & (line - 0)` keeps it, so one random bit chooses.
            near = far;
            let (lines, coins) = (self.lines(near), random.next_u64());
            far = [0, 1, 2]
                .map(|axis| (lines[axis] & (lines[axis] - (coins >> axis & 1) as u16)).trailing_zeros() as usize);
        }
    }
}

/// Digits from 1 to `side`. Every Latin square is about as likely as any other.
pub(super) fn random_square(side: u8, random: &mut Random) -> Grid<u8> {
    let n = usize::from(side);
    let [rows, cols, symbols] = [(); 3].map(|()| {
        let mut order: [usize; 9] = std::array::from_fn(|index| index);
        random.shuffle(&mut order[..n]);
        order
    });
    let mut cube = Cube([[[0; 16]; 16]; 3]);
    for row in 0..n {
        (0..n).for_each(|col| cube.toggle([rows[row], cols[col], symbols[(row + col) % n]]));
    }
    for _ in 0..n * n {
        let triple = [(); 3].map(|()| random.below(n));
        if !cube.holds(triple) {
            cube.walk_from(triple, random);
        }
    }
    Grid::from_fn(Size::square(side), |cell| {
        cube.lines([cell.row.into(), cell.col.into(), 0])[2].trailing_zeros() as u8 + 1
    })
}
