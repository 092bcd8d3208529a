//! Boards on which reasoning about one run at a time comes to a stop, and a short supposition gets it going again.

use super::trial::Trial;
use crate::{
    basics::{Budget, Grade, Random},
    kakuro::{
        generator::{answer::Answer, notes::Notes},
        solver::{
            narrow,
            sums::{is_open, singles},
        },
    },
};

const TRIES_PER_CELL: usize = 60;
/// The most doubt that each knot may add: about ten undecided cells. Among more, a person would not find it.
const DOUBT_PER_KNOT: i32 = 120;
/// A supposition must break a rule within so many runs.
const SUPPOSED_RUNS: usize = 6;

/// Changes one digit at a time, and never loses a knot, until there are so many. False if that takes too long.
pub(super) fn tie(wanted: usize, answer: &mut Answer, random: &mut Random, effort: &mut Budget) -> bool {
    let (mut notes, mut knots) = (Notes::new(answer, Grade::Hard), 0);
    for _ in 0..TRIES_PER_CELL * answer.white.len() {
        let cell = random.pick(&answer.white);
        let (own, lines) = (answer.digits[cell], answer.lines_at[cell]);
        let Some(other) = answer.other_digit(cell, random) else { continue };
        if !effort.spend(50) {
            break;
        }
        answer.write(cell, other);
        let mark = notes.suspend(answer, &lines);
        notes.resume(answer, &lines);
        let is_near = notes.doubt() <= DOUBT_PER_KNOT * (knots as i32 + 1);
        match is_near.then(|| count(answer, &notes, effort)).flatten() {
            Some(now) if now >= wanted => return true,
            Some(now) if now >= knots => knots = now,
            _ => {
                answer.write(cell, own);
                notes.undo(mark);
                notes.resume(answer, &lines);
            }
        }
    }
    false
}

/// How many short suppositions it takes to finish the board, which proves that it has one solution. None if they do not.
fn count(answer: &Answer, notes: &Notes, effort: &mut Budget) -> Option<usize> {
    let (mut trial, mut open, mut knots) = (Trial::new(answer, notes.masks()), answer.white.clone(), 0);
    loop {
        open.retain(|&cell| is_open(trial.masks[cell]));
        if open.is_empty() {
            return Some(knots);
        }
        open.sort_by_key(|&cell| trial.masks[cell].count_ones());
        let (cell, refuted) = open.iter().find_map(|&cell| {
            let refuted = singles(trial.masks[cell] & !answer.digits[cell]).find(|&digit| {
                trial.keep(cell, digit);
                let holds = trial.follow(SUPPOSED_RUNS, |sum, run| narrow::by_grade(Grade::Medium, sum, run));
                trial.undo();
                effort.spend(5) && !holds
            });
            Some((cell, refuted?))
        })?;
        trial.keep(cell, !refuted);
        trial.follow(usize::MAX, |sum, run| narrow::by_grade(Grade::Hard, sum, run));
        knots += 1;
    }
}
