//! A letter and a colour for each cell, line and patch that a page mentions.

use std::fmt;

use super::Page;
use crate::{
    app::board::Clues,
    basics::{Cell, Move, Rect, Rule, Value},
    puzzle::Puzzle,
    text::{Language, Piece},
};

/// Without those that pass for digits.
const LETTERS: &str = "ABCDEFGHJKLMNPRSTUVWXYZ";

/// Of the style sheet's hues, those that stand furthest from the goal's and the trial's come first.
const HUES: [u8; 6] = [7, 2, 5, 1, 0, 4];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) struct Mark {
    pub target: Target,
    pub letter: char,
    pub colour: Colour,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Target {
    Cell(Cell),
    /// A row, a column or a run.
    Line(Rule),
    Patch(Rect),
}

/// It displays as a class of the style sheet.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Colour {
    Goal,
    Supposed,
    /// For a bare cell among patches, whose hues mean their anchors.
    Plain,
    Hue(u8),
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Goal => out.write_str("goal"),
            Self::Supposed => out.write_str("supposed"),
            Self::Plain => out.write_str("plain"),
            Self::Hue(hue) => write!(out, "hue{hue}"),
        }
    }
}

impl Mark {
    pub fn is_goal(self) -> bool {
        self.colour == Colour::Goal
    }
}

impl From<Rule> for Target {
    fn from(rule: Rule) -> Self {
        if let Rule::Cover(cell) = rule { Self::Cell(cell) } else { Self::Line(rule) }
    }
}

impl Target {
    pub(super) fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Cell(cell) => Some(Self::Cell(*cell)),
            Value::Lines(lines) => lines.first().copied().map(Self::from),
            Value::Patch(rect) => Some(Self::Patch(*rect)),
            _ => None,
        }
    }
}

/// Words the pages and marks what they mention. A thing keeps its letter throughout, and its colour where it can.
pub(super) fn give_out(pages: &mut [Page], goal: Option<Cell>, puzzle: &Puzzle, language: Language) {
    let clues = Clues::of(puzzle);
    let (hue_of, anchors) = (clues.patch_hues(), clues.anchors());
    let goal = goal.map(|cell| Mark { target: Target::Cell(cell), letter: 'A', colour: Colour::Goal });
    // The one that was mentioned longest ago comes first.
    let mut given: Vec<Mark> = Vec::new();
    // The main line goes first, so that it skips no letters.
    let mut order: Vec<usize> = (0..pages.len()).collect();
    order.sort_by_key(|&at| pages[at].is_aside());
    for at in order {
        let mut marks = if pages[at].continues { pages[at - 1].marks.clone() } else { Vec::from_iter(goal) };
        let page = &mut pages[at];
        for list in word(page, language) {
            let mut shared = None;
            for target in list {
                if marks.iter().any(|mark| mark.target == target) {
                    continue;
                }
                let earlier = given.iter().copied().find(|mark| mark.target == target);
                let colour = match target {
                    Target::Patch(rect) if page.scene.trial.contains(&Move::Patch(rect)) => Colour::Supposed,
                    Target::Patch(rect) => Colour::Hue(hue_of(rect)),
                    Target::Cell(cell) if anchors.iter().any(|anchor| anchor.cell == cell) => {
                        Colour::Hue(hue_of(Rect::spanning(cell, cell)))
                    }
                    _ if !anchors.is_empty() => Colour::Plain,
                    _ => *shared.get_or_insert_with(|| free_colour(earlier, &marks)),
                };
                let letter = earlier.map_or_else(|| free_letter(&given, &marks), |mark| mark.letter);
                given.retain(|mark| mark.letter != letter);
                given.push(Mark { target, letter, colour });
                marks.push(Mark { target, letter, colour });
            }
        }
        page.marks = marks;
    }
}

/// Fills in the page's pieces, and gives what it mentions. The members of a list stay together, to share a colour.
fn word(page: &mut Page, language: Language) -> Vec<Vec<Target>> {
    let mut lists = Vec::new();
    for sentence in &page.scene.sentences {
        let pieces = language.pieces(sentence);
        let pointers = pieces.iter().filter_map(|piece| match piece {
            Piece::Pointer(value, list) => Some((Target::of(value)?, *list)),
            Piece::Words(_) => None,
        });
        let pointers: Vec<(Target, usize)> = pointers.collect();
        lists.extend(pointers.chunk_by(|a, b| a.1 == b.1).map(|list| list.iter().map(|it| it.0).collect()));
        page.pieces.extend(pieces.into_iter().chain([Piece::Words(language.word("sentence-gap"))]));
    }
    lists.extend(page.combinations.iter().map(|&(run, _)| vec![Target::Line(run)]));
    lists
}

/// One that has not been used, or else the one that has not for longest.
fn free_letter(given: &[Mark], on_page: &[Mark]) -> char {
    let is_in = |marks: &[Mark], letter: char| marks.iter().any(|mark| mark.letter == letter);
    let mut letters =
        LETTERS.chars().filter(|&letter| !is_in(given, letter)).chain(given.iter().map(|mark| mark.letter));
    letters.find(|&letter| !is_in(on_page, letter)).unwrap_or('*')
}

fn free_colour(earlier: Option<Mark>, on_page: &[Mark]) -> Colour {
    let colours = earlier.map(|mark| mark.colour).into_iter().chain(HUES.map(Colour::Hue));
    colours.min_by_key(|&colour| on_page.iter().filter(|mark| mark.colour == colour).count()).unwrap_or(Colour::Plain)
}
