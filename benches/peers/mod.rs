//! Gecode, by way of `gecode.cpp`. Needs a C++ compiler and Debian's `libgecode-dev`, or its like.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

use crate::common;

/// A model that takes longer than this on one pass over the puzzles is out of the running.
const MOST_SECONDS: &str = "5";
const RUNS: usize = 5;

pub struct Gecode(PathBuf);

/// One pass over the puzzles.
pub struct Pass {
    pub model: &'static str,
    /// For each puzzle, its number of solutions, up to two.
    pub counts: Vec<usize>,
    pub building_seconds: f64,
    pub searching_seconds: f64,
}

impl Gecode {
    /// The error says what is missing.
    pub fn compile(folder: &Path) -> Result<Self, String> {
        let program = folder.join("gecode");
        let compiled = Command::new("c++")
            .args(["-std=c++17", "-O2", "-DNDEBUG", concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/gecode.cpp")])
            .args(["-lgecodesearch", "-lgecodeint", "-lgecodekernel", "-lgecodesupport", "-o"])
            .arg(&program)
            .output()
            .map_err(|error| format!("there is no C++ compiler ({error})"))?;
        let complaint = String::from_utf8_lossy(&compiled.stderr);
        match complaint.lines().find(|line| line.contains("error")) {
            _ if compiled.status.success() => Ok(Self(program)),
            line => Err(format!("install the package `libgecode-dev` ({})", line.unwrap_or_default())),
        }
    }

    /// The quickest search of any of the kind's models; none if they all take too long.
    pub fn best(&self, kind: &str, puzzles: &[Value]) -> Option<Pass> {
        let input = self.write(kind, puzzles, 1);
        let passes = form_of(kind).0.iter().flat_map(|model| (0..RUNS).map_while(|_| self.pass(kind, model, &input)));
        passes.min_by(|a, b| a.searching_seconds.total_cmp(&b.searching_seconds))
    }

    /// The processor time of the whole program, on so many copies of the puzzles.
    pub fn process_seconds(&self, kind: &str, model: &str, puzzles: &[Value], copies: usize) -> f64 {
        common::measure(&self.0.to_string_lossy(), &[kind, model, &self.write(kind, puzzles, copies)]).seconds
    }

    /// Gives the file's path.
    fn write(&self, kind: &str, puzzles: &[Value], copies: usize) -> String {
        let input = self.0.with_extension("txt");
        let text: String = puzzles.iter().flat_map(form_of(kind).1).map(|number| number.to_string() + " ").collect();
        fs::write(&input, text.repeat(copies)).expect("room for the puzzles");
        input.to_string_lossy().into_owned()
    }

    fn pass(&self, kind: &str, model: &'static str, input: &str) -> Option<Pass> {
        let mut command = Command::new("timeout");
        command.arg(MOST_SECONDS).arg(&self.0).args([kind, model, input]);
        let output = String::from_utf8(command.output().ok().filter(|ran| ran.status.success())?.stdout).ok()?;
        let (counts, seconds) = output.trim_end().rsplit_once('\n')?;
        let (building, searching) = seconds.split_once(' ')?;
        Some(Pass {
            model,
            counts: counts.lines().map(|count| count.parse().ok()).collect::<Option<_>>()?,
            building_seconds: building.parse().ok()?,
            searching_seconds: searching.parse().ok()?,
        })
    }
}

type ToNumbers = fn(&Value) -> Vec<usize>;

/// A kind's models, and its puzzles as the program reads them.
fn form_of(kind: &str) -> (&'static [&'static str], ToNumbers) {
    match kind {
        "futoshiki" => (&["value", "bounds", "domain"], futoshiki),
        "kakuro" => (&["linear", "table", "automaton"], kakuro),
        _ => (&["size", "failures"], shikaku),
    }
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or(0) as usize
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn futoshiki(puzzle: &Value) -> Vec<usize> {
    let (side, signs) = (number(&puzzle["size"]), list(&puzzle["less"]));
    let mut numbers = vec![side];
    numbers.extend((0..side * side).map(|cell| number(&puzzle["givens"][cell / side][cell % side])));
    numbers.push(signs.len());
    numbers.extend(signs.iter().flat_map(|sign| [0, 2].map(|at| number(&sign[at]) * side + number(&sign[at + 1]))));
    numbers
}

fn kakuro(puzzle: &Value) -> Vec<usize> {
    let token = |(row, col): (usize, usize)| puzzle["cells"][row][col].as_str().unwrap_or("#");
    let (rows, cols) = (list(&puzzle["cells"]).len(), list(&puzzle["cells"][0]).len());
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let (white, black): (Vec<_>, Vec<_>) = cells.partition(|&cell| token(cell) == ".");
    let mut numbers = vec![white.len(), 0];
    for (row, col) in black {
        let (down, across) = token((row, col)).split_once('\\').unwrap_or_default();
        for (sum, rows, cols) in [(across, 0, 1), (down, 1, 0)] {
            let run: Vec<_> =
                (1..).map_while(|n| white.binary_search(&(row + n * rows, col + n * cols)).ok()).collect();
            if !run.is_empty() {
                numbers[1] += 1;
                numbers.extend([sum.parse().unwrap_or(0), run.len()].into_iter().chain(run));
            }
        }
    }
    numbers
}

fn shikaku(puzzle: &Value) -> Vec<usize> {
    let (cols, blocks, anchors) = (number(&puzzle["cols"]), list(&puzzle["blocks"]), list(&puzzle["anchors"]));
    let mut numbers = vec![number(&puzzle["rows"]), cols, blocks.len()];
    numbers.extend(blocks.iter().map(|block| number(&block[0]) * cols + number(&block[1])));
    numbers.push(anchors.len());
    for anchor in anchors {
        let shape = ["square", "tall", "wide"].iter().position(|&shape| anchor["shape"] == shape);
        let cell = number(&anchor["row"]) * cols + number(&anchor["col"]);
        numbers.extend([cell, number(&anchor["area"]), shape.map_or(0, |shape| shape + 1)]);
    }
    numbers
}
