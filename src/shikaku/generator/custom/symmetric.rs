//! Symmetric anchors. Half of the board is cut up and mirrored, which makes the answer symmetric too; then parts are
//! cut anew around the same anchors, so that one half of the answer no longer gives the other away.

use super::retile;
use crate::{
    basics::{Budget, Cell, Random, Recipe, Rect, Size},
    shikaku::{
        Anchor,
        generator::{draft::Draft, repair::Repairer, tiling::Region},
        solver::Halt,
    },
};

/// The shapes of a patch that is its own image, around the middle cell of a board that has one.
const MIDDLE_PATCHES: [(u8, u8); 8] = [(1, 3), (3, 1), (1, 3), (3, 1), (3, 3), (3, 3), (1, 5), (5, 1)];

/// The answer is mixed until no more than this share of its patches lie opposite their own image.
const MIRRORED_PERCENT: usize = 50;
const TRIES_PER_PAIR: usize = 6;

fn opposite(size: Size, cell: Cell) -> Cell {
    Cell::new(size.rows - 1 - cell.row, size.cols - 1 - cell.col)
}

fn image(size: Size, rect: Rect) -> Rect {
    Rect::spanning(opposite(size, rect.last()), opposite(size, rect.first()))
}

/// Whether the two make a rectangle together. Wherever their anchors are, that can usually be halved the other way.
fn adjoins_its_image(size: Size, patch: Rect) -> bool {
    let other = image(size, patch);
    let first = Cell::new(patch.row.min(other.row), patch.col.min(other.col));
    Rect::spanning(first, opposite(size, first)).area() == 2 * patch.area()
}

/// Whether `whole` ends up with symmetric anchors, the recipe's counts and exactly the grade wanted.
pub(super) fn make(
    recipe: &Recipe,
    [half, whole]: [&mut Draft; 2],
    repairer: &mut Repairer,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    let (strips, middle) = upper_half(half.size, if recipe.large_patches { 4 } else { 3 }, random);
    let (blocks, numberless) = (recipe.blocks as usize / 2, recipe.numberless.div_ceil(2) as usize);
    let Some(region) = Region::of(&strips, blocks, numberless) else { return Ok(false) };
    if !half.cut_region(region, random, budget) {
        return Ok(false);
    }
    let mut solved = repair(half, middle, whole, repairer, random, budget)?;
    if solved.is_none() {
        return Ok(false);
    }
    // Pairs make even counts, so an odd one takes a change on one side.
    if recipe.numberless % 2 == 1
        && let Some(index) = whole.anchors.iter().position(|anchor| anchor.area.is_none())
    {
        let Anchor { cell, shape, .. } = whole.anchors[index];
        let area = Some(whole.patches[index].area());
        whole.anchors[index] = Anchor { cell, area, shape: shape.filter(|_| recipe.shapes) };
    }
    if recipe.blocks % 2 == 1 && !carve_block(whole, random) {
        return Ok(false);
    }
    if (recipe.numberless | recipe.blocks) % 2 == 1 {
        solved = repairer.solve(whole, budget)?;
    }
    solved.map_or(Ok(false), |is_exact| mix(whole, is_exact, repairer, random, budget))
}

/// Strips from the top edge that, with their images and the middle patch if there is one, make up the board. Their
/// lower ends form steps of `step` to twice `step` columns, so that no straight line runs across the answer.
fn upper_half(size: Size, step: u8, random: &mut Random) -> (Vec<Rect>, Option<Rect>) {
    let Size { rows, cols } = size;
    let (mut strips, mut middle, mut side) = (Vec::with_capacity(cols.into()), None, cols / 2);
    if cols % 2 == 1 {
        let (height, width) = if rows % 2 == 1 { random.pick(&MIDDLE_PATCHES) } else { (0, 3) };
        side = (cols - width) / 2;
        strips.push(Rect::new(0, side, (rows - height) / 2, width));
        middle = (height > 0).then(|| Rect::new((rows - height) / 2, side, height, width));
    }
    let (mut col, swing) = (0, step.min(rows / 6));
    while col < side {
        let width = step + random.below(usize::from(step) + 1) as u8;
        // A narrow last step would force two thin patches side by side, which can always be cut another way.
        let width = if col + width + step > side { side - col } else { width };
        let height = rows / 2 - swing + random.below(usize::from(2 * swing + 1 + rows % 2)) as u8;
        strips.extend([Rect::new(0, col, height, width), Rect::new(0, cols - col - width, rows - height, width)]);
        col += width;
    }
    (strips, middle)
}

/// Makes `whole` the half's patches, then their images in the same order, then the middle patch.
fn unfold(half: &Draft, middle: Option<Rect>, whole: &mut Draft) {
    let size = half.size;
    whole.copy_from(half);
    whole.patches.extend(half.patches.iter().map(|&patch| image(size, patch)).chain(middle));
    whole.anchors.extend(half.anchors.iter().map(|&anchor| Anchor { cell: opposite(size, anchor.cell), ..anchor }));
    let cell = Cell::new(size.rows / 2, size.cols / 2);
    whole.anchors.extend(middle.map(|patch| Anchor { cell, area: Some(patch.area()), shape: None }));
    whole.blocks.extend(half.blocks.iter().map(|&block| opposite(size, block)));
}

/// The passes of [`Repairer::remake`] over the whole board, with each change made in both halves. Gives what the last
/// [`Repairer::solve`] did.
fn repair(
    half: &mut Draft,
    middle: Option<Rect>,
    whole: &mut Draft,
    repairer: &mut Repairer,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<bool>, Halt> {
    let (mut moves, mut hopeless) = (Vec::new(), Vec::<Rect>::new());
    for _ in 0..2 + half.anchors.len() / 2 + usize::from(repairer.moves_per_anchor) / 4 {
        if let Some(&patch) = half.patches.iter().find(|&&patch| adjoins_its_image(half.size, patch)) {
            half.recut_around(patch, random, budget);
            moves.clear();
            continue;
        }
        unfold(half, middle, whole);
        if let Some(is_exact) = repairer.solve(whole, budget)? {
            return Ok(Some(is_exact));
        }
        let pairs = half.anchors.len();
        moves.resize(pairs, 0);
        while let Some(chosen) = repairer.nearly_decided(random) {
            let candidates = &mut repairer.candidates;
            let index = if chosen < pairs { chosen } else { chosen - pairs };
            if moves.get(index).is_none_or(|&moves| moves >= repairer.moves_per_anchor) {
                // The middle anchor, which cannot move, comes here too. It is its own image.
                let both = if index < pairs { [index, index + pairs] } else { [chosen; 2] };
                hopeless.push(whole.patches[both[0]]);
                for at in both {
                    candidates.narrow(at, |rect| rect == whole.patches[at], budget)?;
                }
            } else {
                moves[index] += 1;
                let anchor = &mut half.anchors[index];
                Repairer::move_anchor(candidates, index, anchor, half.patches[index], random, budget)?;
                candidates.replace(
                    index + pairs,
                    Anchor { cell: opposite(half.size, anchor.cell), ..*anchor },
                    budget,
                )?;
            }
            candidates.settle(budget)?;
        }
        if !hopeless.is_empty() {
            hopeless.drain(..).for_each(|patch| half.recut_around(patch, random, budget));
            moves.clear();
        }
    }
    Ok(None)
}

/// Turns the last cell of a numbered patch, one cell wide and three or more long, into a block. False if none will do.
fn carve_block(draft: &mut Draft, random: &mut Random) -> bool {
    let will_do = |&index: &usize| {
        let (patch, anchor) = (draft.patches[index], draft.anchors[index]);
        patch.height.min(patch.width) == 1 && anchor.area > Some(2) && anchor.cell != patch.last()
    };
    let choices: Vec<usize> = (0..draft.patches.len()).filter(will_do).collect();
    let Some(&index) = choices.get(random.below(choices.len())) else { return false };
    let patch = &mut draft.patches[index];
    draft.blocks.push(patch.last());
    *(if patch.height == 1 { &mut patch.width } else { &mut patch.height }) -= 1;
    draft.anchors[index].area = Some(patch.area());
    true
}

/// Cuts anew around one patch after another, keeping each cut after which the techniques still finish the board, until
/// few patches lie opposite their image and the grade below no longer finishes it. False if that last is not reached.
fn mix(
    draft: &mut Draft,
    mut is_exact: bool,
    repairer: &mut Repairer,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    // Anchors stay where they are, so the pairs of `unfold` still hold.
    let (size, pairs) = (draft.size, draft.patches.len() / 2);
    let mut mirrored = Vec::with_capacity(pairs);
    for _ in 0..TRIES_PER_PAIR * pairs {
        mirrored.clear();
        mirrored.extend((0..pairs).filter(|&at| image(size, draft.patches[at]) == draft.patches[at + pairs]));
        let is_mixed = 100 * mirrored.len() <= MIRRORED_PERCENT * pairs;
        if is_mixed && is_exact {
            break;
        }
        let index = if is_mixed { random.below(pairs) } else { random.pick(&mirrored) } + pairs * random.below(2);
        if let Some(before) = retile::around(draft, index, random, budget) {
            match repairer.solve(draft, budget)? {
                Some(still_exact) if still_exact || !is_exact => is_exact = still_exact,
                _ => before.restore(draft),
            }
        }
    }
    Ok(is_exact)
}
