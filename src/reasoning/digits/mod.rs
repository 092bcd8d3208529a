//! Candidate digits, and the techniques that Futoshiki and Kakuro share.

mod drawing;
mod fillings;
mod group;
mod links;
pub(crate) mod naked_set;
pub(crate) mod naked_single;
mod seen;
pub(crate) mod words;

use std::{ops::Range, rc::Rc};

pub(crate) use fillings::terms;
pub(crate) use group::{Group, arrangeable, locked_sets};

use super::{Candidate, Conclusion, Finder, Position, Slot, sorted};
use crate::basics::{Cell, Digits, Grid, Message, Move, Rule, Scene, Size, Step, Technique, Value, message};

/// Each cell has this many candidate numbers, so that a digit is the remainder.
const STRIDE: usize = 16;

/// The rules of a board.
struct Rules {
    /// The digits that the game is played with.
    digits: Digits,
    groups: Vec<Group>,
    /// The indices of each cell's groups, however many they are, horizontal ones first.
    groups_at: Grid<Vec<usize>>,
    /// The smaller cell, then the larger.
    signs: Vec<(Cell, Cell)>,
}

/// The digits written in, and the notes that a faultless player would keep.
#[derive(Clone)]
pub(crate) struct Notes {
    rules: Rc<Rules>,
    written: Grid<u8>,
    /// A written cell has its digit, and a black cell has none.
    possible: Grid<Digits>,
    is_empty: Grid<bool>,
}

impl Notes {
    pub fn new(size: Size, digits: Digits, groups: Vec<Group>, signs: Vec<(Cell, Cell)>) -> Self {
        let mut groups_at = Grid::filled(size, Vec::new());
        let (mut possible, mut is_empty) = (Grid::filled(size, Digits::NONE), Grid::filled(size, false));
        for (index, group) in groups.iter().enumerate() {
            for &cell in &group.cells {
                let place = if group.is_horizontal() { 0 } else { groups_at[cell].len() };
                groups_at[cell].insert(place, index);
                (possible[cell], is_empty[cell]) = (digits, true);
            }
        }
        let rules = Rc::new(Rules { digits, groups, groups_at, signs });
        Self { rules, written: Grid::filled(size, 0), possible, is_empty }
    }

    pub fn size(&self) -> Size {
        self.written.size()
    }

    pub fn digits(&self) -> Digits {
        self.rules.digits
    }

    pub fn signs(&self) -> &[(Cell, Cell)] {
        &self.rules.signs
    }

    pub fn group(&self, index: usize) -> &Group {
        &self.rules.groups[index]
    }

    /// The groups that have an empty cell, with their indices.
    pub fn open_groups(&self) -> impl Iterator<Item = (usize, &Group)> {
        self.rules.groups.iter().enumerate().filter(|(_, group)| self.empty_in(group).next().is_some())
    }

    pub fn indices_at(&self, cell: Cell) -> &[usize] {
        &self.rules.groups_at[cell]
    }

    pub fn groups_at(&self, cell: Cell) -> impl Iterator<Item = &Group> {
        self.indices_at(cell).iter().map(|&index| self.group(index))
    }

    fn group_of(&self, rule: Rule) -> Option<&Group> {
        let first_cell = match rule {
            Rule::Row(row) => Cell::new(row, 0),
            Rule::Column(col) => Cell::new(0, col),
            Rule::Across(clue) => Cell::new(clue.row, clue.col + 1),
            Rule::Down(clue) => Cell::new(clue.row + 1, clue.col),
            Rule::Sign(..) | Rule::Cover(_) => return None,
        };
        self.groups_at(first_cell).find(|group| group.rule == rule)
    }

    pub fn at(&self, cell: Cell) -> Digits {
        self.possible[cell]
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.is_empty[cell]
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.is_empty.iter().filter(|(_, is_empty)| **is_empty).map(|(cell, _)| cell)
    }

    pub fn empty_in(&self, group: &Group) -> impl Iterator<Item = Cell> + Clone {
        group.cells.iter().copied().filter(|&cell| self.is_empty[cell])
    }

    pub fn written_in(&self, group: &Group) -> Digits {
        group.cells.iter().map(|&cell| self.written[cell]).collect()
    }

    /// The empty cells of a group that can take a digit.
    pub fn homes(&self, group: &Group, digit: u8) -> impl Iterator<Item = Cell> {
        self.empty_in(group).filter(move |&cell| self.at(cell).contains(digit))
    }

    pub fn slot(&self, cell: Cell) -> Slot {
        self.size().index(cell)
    }

    pub fn locate(&self, candidate: Candidate) -> (Cell, u8) {
        (self.size().cell(candidate / STRIDE), (candidate % STRIDE) as u8)
    }

    /// Adds the cell's candidates among these digits.
    pub fn exclude(&self, cell: Cell, digits: Digits, out: &mut Vec<Candidate>) {
        out.extend((self.at(cell) & digits).iter().map(|digit| self.slot(cell) * STRIDE + usize::from(digit)));
    }

    /// Adds the cell's candidates other than these digits.
    pub fn confine(&self, cell: Cell, digits: Digits, out: &mut Vec<Candidate>) {
        self.exclude(cell, Digits::ALL - digits, out);
    }

    /// The cells of these candidates, in order, each with its digits.
    pub fn by_cell(&self, candidates: &[Candidate]) -> Vec<(Cell, Digits)> {
        let digits = |slot| candidates.iter().filter(move |&one| one / STRIDE == slot).map(|one| (one % STRIDE) as u8);
        self.slots_of(candidates).into_iter().map(|slot| (self.cell_of(slot), digits(slot).collect())).collect()
    }
}

impl Position for Notes {
    fn slot_count(&self) -> usize {
        self.size().area()
    }

    fn candidates(&self, slot: Slot) -> Range<Candidate> {
        slot * STRIDE + 1..slot * STRIDE + 10
    }

    fn slot_of(&self, candidate: Candidate) -> Slot {
        candidate / STRIDE
    }

    fn cell_of(&self, slot: Slot) -> Cell {
        self.size().cell(slot)
    }

    fn is_open(&self, slot: Slot) -> bool {
        self.is_empty.values()[slot]
    }

    fn is_live(&self, candidate: Candidate) -> bool {
        self.possible.values()[candidate / STRIDE].contains((candidate % STRIDE) as u8)
    }

    fn set_live(&mut self, candidate: Candidate, live: bool) {
        let (cell, digit) = self.locate(candidate);
        if live {
            self.possible[cell] |= Digits::only(digit);
        } else {
            self.possible[cell] -= Digits::only(digit);
        }
    }

    fn place(&mut self, candidate: Candidate) {
        let (cell, digit) = self.locate(candidate);
        for &index in &self.rules.groups_at[cell] {
            for &peer in self.rules.groups[index].cells.iter().filter(|&&peer| self.is_empty[peer]) {
                self.possible[peer] -= Digits::only(digit);
            }
        }
        self.show_placed(candidate);
    }

    fn show_placed(&mut self, candidate: Candidate) {
        let (cell, digit) = self.locate(candidate);
        (self.written[cell], self.possible[cell], self.is_empty[cell]) = (digit, Digits::only(digit), false);
    }

    fn is_excluded_within(&self, candidate: Candidate, rules: &[Rule]) -> bool {
        let (cell, digit) = self.locate(candidate);
        self.groups_at(cell).any(|group| rules.contains(&group.rule) && self.written_in(group).contains(digit))
    }

    fn causes(&self, excluded: &[Candidate]) -> Vec<Cell> {
        self.filled_behind(excluded)
    }

    fn tell_seen(&self, excluded: &[Candidate]) -> Vec<Message> {
        self.tell_seen_where(&Conclusion { seen: excluded.to_vec(), ..Conclusion::default() }, |_, _| true)
    }

    fn tell_briefly(&self, technique: Technique, conclusion: &Conclusion) -> Option<Vec<Message>> {
        let runs: Vec<&Group> = conclusion.rules.iter().filter_map(|&rule| self.group_of(rule)).collect();
        let clues = |across| {
            Value::Lines(sorted(runs.iter().filter(|run| run.is_horizontal() == across).map(|run| run.rule).collect()))
        };
        let task = match (technique, &runs[..]) {
            (Technique::Combinations, [_, _, ..]) => {
                let runs = Value::all(runs.iter().map(|run| run.named_in(message!("step-group"))));
                return Some(vec![message!("step-keep-combinations", runs = runs)]);
            }
            (Technique::NeededDigit | Technique::NotesCombinations | Technique::Arrangement, [run]) => {
                run.named_in(message!("step-try-ways"))
            }
            (Technique::SumDifference, _) => message!("step-compare-sums", across = clues(true), down = clues(false)),
            _ => return None,
        };
        Some([self.tell_seen_where(conclusion, |_, _| true), vec![task, self.tell_conclusion(conclusion)]].concat())
    }

    fn tell_apart(&self, steps: &mut [Step]) {
        self.name_namesakes(steps);
    }

    fn tell_impossible(&self, entry: Move) -> (Vec<Rule>, Vec<Message>) {
        let Move::Digit(cell, digit) = entry else { return Default::default() };
        let holder = self.holders(cell, Digits::only(digit)).into_iter().next().filter(|_| self.is_empty(cell));
        let Some((group, held)) = holder else {
            return (Vec::new(), vec![message!("step-already", cell = cell, digit = self.written[cell])]);
        };
        (vec![group.rule], vec![group.tell_has(held), words::so_not(cell, digit)])
    }

    fn draw(&self, read: &[Cell], narrowed: &[Cell], scene: &mut Scene) {
        self.draw_notes(&[read, narrowed].concat(), scene);
    }

    fn draw_losses(&self, earlier: &Self, scene: &mut Scene) {
        for &(cell, left) in &scene.candidates {
            scene.struck.extend((earlier.at(cell) - left).iter().map(|digit| Move::Digit(cell, digit)));
        }
    }

    fn combinations(&self, rules: &[Rule]) -> Vec<(Digits, bool)> {
        self.listed_combinations(rules)
    }

    fn look_ahead() -> Option<Finder<Self>> {
        Some(Finder::new(Technique::NakedSingle, 0, 14, naked_set::find_settled))
    }

    fn as_move(&self, candidate: Candidate) -> Move {
        let (cell, digit) = self.locate(candidate);
        Move::Digit(cell, digit)
    }

    fn as_candidate(&self, entry: Move) -> Option<Candidate> {
        let Move::Digit(cell, digit @ 1..=9) = entry else { return None };
        self.size().contains(cell).then(|| self.slot(cell) * STRIDE + usize::from(digit))
    }

    fn candidates_under(&self, rule: Rule, found: &mut Vec<Candidate>) {
        let cells = match (rule, self.group_of(rule)) {
            (Rule::Sign(smaller, larger), _) => &[smaller, larger][..],
            (_, group) => group.map_or(&[][..], |group| &group.cells),
        };
        for &cell in cells {
            self.exclude(cell, Digits::ALL, found);
        }
    }

    fn rule_of(&self, _: Slot) -> Option<Rule> {
        None
    }

    fn work(&self) -> u64 {
        2
    }
}
