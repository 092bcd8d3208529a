//! Boards to test with.

use proptest::prelude::{Strategy, any as arbitrary};

use crate::{
    basics::{Grid, Kind, Random, Recipe, Size, Way},
    futoshiki::{Futoshiki, Sign},
    kakuro::{Kakuro, Square, combos},
    puzzle::Puzzle,
    shikaku::{Anchor, Shape, Shikaku},
};

/// So many puzzles with one solution from each of several recipes.
pub(super) fn sound(count: u64) -> Vec<Puzzle> {
    let size = |kind, cols, rows| Recipe { cols, rows, ..Recipe::new(kind) };
    let recipes = [
        size(Kind::Futoshiki, 4, 4),
        Recipe { signs: Some(2), ..size(Kind::Futoshiki, 5, 5) },
        size(Kind::Futoshiki, 7, 7),
        size(Kind::Kakuro, 6, 7),
        size(Kind::Shikaku, 4, 4),
        Recipe { numberless: 1, ..size(Kind::Shikaku, 6, 7) },
        Recipe { shapes: true, numberless: 2, blocks: 2, ..size(Kind::Shikaku, 8, 6) },
    ];
    recipes.iter().flat_map(|recipe| (0..count).map(|seed| Puzzle::generate(recipe, seed).unwrap())).collect()
}

/// Odd boards of any kind, most without a solution, with fewer than so many cells.
pub(super) fn strategy(most_cells: usize) -> impl Strategy<Value = Puzzle> {
    arbitrary::<u64>().prop_map(move |seed| {
        let mut random = Random::new(seed, 0);
        let kind = random.pick(&Kind::ALL);
        std::iter::repeat_with(|| any(kind, &mut random)).find(|board| board.size().area() < most_cells).unwrap()
    })
}

fn any(kind: Kind, random: &mut Random) -> Puzzle {
    loop {
        let longest = random.pick(&[2, 4, 4, 12, 12, 12, 40]);
        let size = Size { rows: 1 + random.below(longest) as u8, cols: 1 + random.below(longest) as u8 };
        let made = match kind {
            Kind::Futoshiki => futoshiki(Size::square(3 + random.below(7) as u8), random),
            Kind::Kakuro => kakuro(size, random),
            Kind::Shikaku => shikaku(size, random),
        };
        if let Some(puzzle) = made {
            return puzzle;
        }
    }
}

fn futoshiki(size: Size, random: &mut Random) -> Option<Puzzle> {
    let (given_share, sign_share) = (random.pick(&[0, 2, 10]), random.pick(&[0, 1, 3, 10]));
    let mut given = |_| if random.chance(given_share, 10) { 1 + random.below(size.rows.into()) as u8 } else { 0 };
    let (givens, mut signs) = (Grid::from_fn(size, &mut given), Vec::new());
    for cell in size.cells() {
        for next in [size.step(cell, 0, 1), size.step(cell, 1, 0)].into_iter().flatten() {
            let (smaller, larger) = random.pick(&[(cell, next), (next, cell)]);
            signs.extend(random.chance(sign_share, 10).then_some(Sign { smaller, larger }));
        }
    }
    Futoshiki::new(givens, signs).ok().map(Puzzle::from)
}

fn kakuro(size: Size, random: &mut Random) -> Option<Puzzle> {
    let mut colour = |cell: crate::Cell| {
        let ends_runs = cell.row.is_multiple_of(10) || cell.col.is_multiple_of(10);
        if !ends_runs && random.chance(7, 10) { Square::White } else { Square::BLANK }
    };
    let mut squares = Grid::from_fn(size, &mut colour);
    let share = random.pick(&[0, 9, 10, 10]);
    for run in Kakuro::new(squares.clone()).ok()?.runs() {
        if let Square::Black { down, across } = &mut squares[run.clue]
            && random.chance(share, 10)
        {
            *(if run.way == Way::Down { down } else { across }) = random.pick(&Vec::from_iter(combos::sums(run.len)));
        }
    }
    let (board, share) = (Kakuro::new(squares).ok()?, random.pick(&[0, 0, 0, 2]));
    let mut given = |cell| if board.is_white(cell) && random.chance(share, 10) { 1 + random.below(9) as u8 } else { 0 };
    let givens = Grid::from_fn(size, &mut given);
    board.with_givens(givens).ok().map(Puzzle::from)
}

fn shikaku(size: Size, random: &mut Random) -> Option<Puzzle> {
    let (share, extras) = (random.pick(&[1, 20, 20, 100]), random.pick(&[0, 0, 3]));
    let (mut anchors, mut blocks) = (Vec::new(), Vec::new());
    for cell in size.cells() {
        if random.chance(share, 100) {
            let largest = random.pick(&[3, 3, 20, 20, 300, 8000]);
            let area = Some(1 + random.below(largest) as u16).filter(|_| !random.chance(extras, 10));
            anchors.push(Anchor {
                cell,
                area,
                shape: Some(random.pick(&Shape::ALL)).filter(|_| random.chance(extras, 10)),
            });
        } else if random.chance(extras, 10) {
            blocks.push(cell);
        }
    }
    Shikaku::new(size, anchors, &blocks).ok().map(Puzzle::from)
}
