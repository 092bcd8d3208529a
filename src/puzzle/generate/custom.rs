//! Boards to order. Each kind proposes boards by its fast reasoning, and the reasoner says which need the technique.

use std::cell::RefCell;

use crate::{
    basics::{Budget, Error, Grade, Kind, Random, Recipe, Value, message},
    genre::Genre,
    puzzle::{Puzzle, with_kind},
};

/// How many steps to try for before refusing: a few seconds.
const EFFORT: u64 = 30_000_000;

/// About how often a budget asks whether to stop.
const STEPS_PER_POLL: u64 = 4096;

fn tier_of(kind: Kind, technique: &str) -> Option<u8> {
    kind.techniques().into_iter().find(|rung| rung.name == technique).map(|rung| rung.tier)
}

/// The grade of a board that needs the technique.
pub(super) fn grade_of(kind: Kind, technique: &str) -> Option<Grade> {
    tier_of(kind, technique).filter(|_| kind.has_grades()).map(|tier| Grade::ALL[usize::from(tier.min(2))])
}

/// The budget only cancels.
pub(super) fn generate(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Puzzle, Error> {
    if let Some(technique) = &recipe.needs {
        check_technique(recipe, technique)?;
    }
    let budget = RefCell::new(budget);
    let is_cancelled = || !budget.borrow_mut().spend(STEPS_PER_POLL);
    let effort = &mut Budget::steps(EFFORT).until(&is_cancelled);
    while let Some(puzzle) = propose(recipe, random, effort)? {
        // Reasoning that was cut short proves nothing.
        if recipe.needs.as_ref().is_none_or(|technique| puzzle.needs(technique, effort) && !effort.is_spent()) {
            return Ok(puzzle);
        }
    }
    let is_cancelled = budget.borrow().is_spent();
    Err(if is_cancelled { message!("generate-cancelled").into() } else { not_found(recipe) })
}

fn check_technique(recipe: &Recipe, technique: &str) -> Result<(), Error> {
    if tier_of(recipe.kind, technique).is_none() {
        let known = Value::any(recipe.kind.techniques().into_iter().map(|rung| rung.name));
        let kind = message!(format!("kind-{}", recipe.kind.name()));
        let technique: String = technique.chars().take(40).collect();
        return Err(message!("generate-no-such-technique", kind = kind, technique = technique, known = known).into());
    }
    if let Some(other) = with_kind!(recipe.kind, G => G::covered_by(technique)) {
        return Err(message!("generate-never-needed", technique = technique, other = other).into());
    }
    match (recipe.grade, grade_of(recipe.kind, technique)) {
        (Some(asked), Some(set)) if asked != set => {
            Err(message!("generate-needs-grade", technique = technique, grade = set.name()).into())
        }
        _ => Ok(()),
    }
}

/// A board that meets all of the recipe, except perhaps the technique; none if the effort ran out.
fn propose(recipe: &Recipe, random: &mut Random, effort: &mut Budget) -> Result<Option<Puzzle>, Error> {
    let (technique, grade) = (recipe.needs.as_deref().unwrap_or_default(), recipe.promised_grade());
    // The generators' own reasoning ends with tier 2.
    let is_beyond = tier_of(recipe.kind, technique).is_some_and(|tier| tier > 2);
    Ok(with_kind!(recipe.kind, G => G::propose(recipe, grade, is_beyond, random, effort)?.map(Puzzle::from)))
}

fn not_found(recipe: &Recipe) -> Error {
    let (cols, rows, grade) = (recipe.cols, recipe.rows, recipe.promised_grade().map_or("any", Grade::name));
    match (&recipe.needs, &recipe.layout) {
        (Some(technique), _) => {
            message!("generate-needs-not-found", technique = technique.as_str(), cols = cols, rows = rows)
        }
        (None, Some(_)) => message!("generate-layout-not-filled", grade = grade),
        (None, None) => message!("generate-patches-not-found", grade = grade, cols = cols, rows = rows),
    }
    .into()
}
