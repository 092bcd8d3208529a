//! Writes seven boards of one seed as JSON: `cargo run --example week_as_json -- shikaku hard`.

use quadrille::{Budget, Puzzle, Recipe};

const SEED: u64 = 2027;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let mut recipe = Recipe::new(args.next().as_deref().unwrap_or("kakuro").parse()?);
    recipe.grade = args.next().map(|grade| grade.parse()).transpose()?;
    for day in 0..7 {
        let puzzle = Puzzle::generate_within(&recipe, SEED, day, Budget::default())?;
        println!("{}", serde_json::to_string(&puzzle)?);
    }
    Ok(())
}
