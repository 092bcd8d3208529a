//! Trains the picture reader's three networks on cells that it draws. See `docs/pictures.md`.
//!
//! The cells come in many styles, with blur, grain, show-through and JPEG loss, and are cut to 24×24 pixels by the
//! reader's own code. On Debian 12 these two commands, from the repository's root, install the fonts and rewrite the
//! 8-bit weights in `src/scan/weights`, in about seven minutes of one core:
//!
//! - `sudo apt-get install $(awk '!/^#/ { print $3 }' trainer/fonts.txt)`
//! - `cargo run --release --manifest-path trainer/Cargo.toml`
//!
//! Add `-- number`, `-- look` or `-- sign` to train one network. The trainer is seeded, but another processor or
//! another version of a font can give slightly different weights.

mod cells;
mod dice;
mod gaps;
mod learn;
mod lettering;
mod sheet;
#[allow(dead_code, reason = "the reader uses the rest")]
#[path = "../../src/scan/sight/mod.rs"]
mod sight;

use std::{error::Error, fs, ops::Range};

use cells::Drawn;
use dice::Dice;
use learn::Example;
use lettering::Fonts;
use sight::{
    net::{LOOK_WIDTHS, NUMBER_HEADS, NUMBER_WIDTHS, Net, QUESTION_MARK, SIDE, SIGN_WIDTHS},
    tile::{Look, overview},
    words::{Word, words},
};

struct Course {
    name: &'static str,
    widths: [usize; 5],
    heads: &'static [Range<usize>],
    /// Adds the examples of one drawing.
    draw: fn(&Fonts, &mut Dice, &mut Vec<Example>),
    vary: fn(&Example, &mut Dice) -> Example,
    drawings: usize,
    showings: usize,
}

#[allow(clippy::single_range_in_vec_init, reason = "one head")]
const COURSES: [Course; 3] = [
    Course {
        name: "look",
        widths: LOOK_WIDTHS,
        heads: &[0..9],
        draw: looks,
        vary: vary_look,
        drawings: 90_000,
        showings: 750_000,
    },
    Course {
        name: "sign",
        widths: SIGN_WIDTHS,
        heads: &[0..3],
        draw: signs,
        vary: vary_sign,
        drawings: 80_000,
        showings: 500_000,
    },
    Course {
        name: "number",
        widths: NUMBER_WIDTHS,
        heads: &NUMBER_HEADS,
        draw: numbers,
        vary: vary_number,
        drawings: 140_000,
        showings: 1_900_000,
    },
];

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(name) = wanted.iter().find(|name| COURSES.iter().all(|course| course.name != **name)) {
        return Err(format!("there is no network {name}: name look, sign or number, or none for all").into());
    }
    let (training_fonts, test_fonts) = (Fonts::load("train")?, Fonts::load("test")?);
    for course in COURSES.iter().filter(|course| wanted.is_empty() || wanted.iter().any(|name| name == course.name)) {
        let draw = |fonts: &Fonts, seed: u64, drawings: usize| {
            let (mut dice, mut examples) = (Dice(seed), Vec::new());
            (0..drawings).for_each(|_| (course.draw)(fonts, &mut dice, &mut examples));
            examples
        };
        let examples = draw(&training_fonts, 1, course.drawings);
        eprintln!("{}: {} examples", course.name, examples.len());
        let bytes = learn::train(course.widths, course.heads, &examples, course.showings, course.vary, &mut Dice(2));
        let accuracy = learn::accuracy(&Net::load(course.widths, &bytes), course.heads, &draw(&test_fonts, 3, 4000));
        println!("{}: {} bytes; right on fonts not trained on, by head: {accuracy:.4?}", course.name, bytes.len());
        fs::write(format!("{}/../src/scan/weights/{}.bin", env!("CARGO_MANIFEST_DIR"), course.name), bytes)?;
    }
    Ok(())
}

fn looks(fonts: &Fonts, dice: &mut Dice, examples: &mut Vec<Example>) {
    use Look::*;
    let look = *dice.pick(&[
        Empty, Empty, Written, Written, Written, Written, Falling, Falling, Falling, Falling, Round, Round, Square,
        Tall, Wide, Hatched,
    ]);
    let scene = cells::scene(fonts, look, 0, dice);
    examples.push(Example::new(overview(&scene.tile), [Some(scene.look as usize), None, None]));
}

fn signs(fonts: &Fonts, dice: &mut Dice, examples: &mut Vec<Example>) {
    let (tile, has_sign) = gaps::scene(fonts, dice);
    examples.push(Example::new(overview(&tile), [Some(has_sign.into()), None, None]));
}

fn numbers(fonts: &Fonts, dice: &mut Dice, examples: &mut Vec<Example>) {
    use Look::*;
    const NO_NUMBER: [Option<usize>; 3] = [Some(0), None, None];
    let look = *dice
        .pick(&[Written, Written, Written, Written, Falling, Falling, Falling, Falling, Round, Square, Tall, Wide]);
    let turns = if dice.chance(0.1) { 1 + dice.below(3) } else { 0 };
    let scene = cells::scene(fonts, look, turns, dice);
    // The reader also tries the places where other cells have their numbers, so boxes near the true ones are added.
    let mut found = words(&scene.tile);
    for Drawn { word, .. } in &scene.numbers {
        let [x, y, wider, taller] = [0.2, 0.14, 0.1, 0.1].map(|most| dice.around(most) * word.height());
        let (left, right) = (word.left + x - wider, (word.right + x + wider).max(word.left + x - wider + 1.0));
        found.push(Word { left, right, top: word.top + y - taller, bottom: word.bottom + y + taller, ..*word });
    }
    for word in found {
        let alike = scene.numbers.iter().filter(|drawn| drawn.word.is_light == word.is_light);
        let nearest = alike.map(|drawn| (drawn.word.distance(word), drawn)).min_by(|a, b| a.0.total_cmp(&b.0));
        let classes = match nearest {
            // Upside down, these digits are digits still.
            Some((..0.4, drawn)) if turns == 2 && drawn.text.chars().all(|digit| "01689".contains(digit)) => continue,
            Some((..0.4, _)) if turns > 0 => NO_NUMBER,
            Some((..0.26, drawn)) => {
                let (tens, units) =
                    drawn.text.parse().map_or((0, QUESTION_MARK), |value: usize| (value / 10, value % 10));
                [Some(1 + usize::from(drawn.is_handwritten)), Some(tens), Some(units)]
            }
            Some((..0.4, _)) => continue,
            _ if dice.chance(0.25) => NO_NUMBER,
            _ => continue,
        };
        examples.push(Example::new(word.patch(&scene.tile), classes));
    }
}

/// The patch mirrored in any of three ways, and with a random contrast that may be negative.
fn mirrored(example: &Example, [across, down, diagonally]: [bool; 3], class: usize, dice: &mut Dice) -> Example {
    let (patch, gain) = (example.patch(), dice.between(0.7, 1.1) * if dice.chance(0.3) { -1.0 } else { 1.0 });
    let flip = |at: usize, is_flipped: bool| if is_flipped { SIDE - 1 - at } else { at };
    let patch = std::array::from_fn(|index| {
        let (x, y) = (flip(index % SIDE, across), flip(index / SIDE, down));
        gain * patch[if diagonally { x * SIDE + y } else { y * SIDE + x }]
    });
    Example::new(patch, [Some(class), None, None])
}

fn vary_look(example: &Example, dice: &mut Dice) -> Example {
    let (look, ways) = (Look::ALL[example.classes[0].unwrap_or(0)], [(); 3].map(|()| dice.chance(0.5)));
    let is_turned = if look == Look::Falling { ways[0] != ways[1] } else { ways[2] };
    mirrored(example, ways, (if is_turned { look.turned() } else { look }) as usize, dice)
}

fn vary_sign(example: &Example, dice: &mut Dice) -> Example {
    let ways = [dice.chance(0.5), dice.chance(0.5), false];
    mirrored(example, ways, example.classes[0].unwrap_or(0) * (1 + usize::from(ways[0])), dice)
}

fn vary_number(example: &Example, dice: &mut Dice) -> Example {
    let (gain, bend) = (dice.between(0.85, 1.15), dice.around(0.5));
    Example::new(example.patch().map(|value| gain * (value + bend * (value * (1.0 - value)).max(0.0))), example.classes)
}
