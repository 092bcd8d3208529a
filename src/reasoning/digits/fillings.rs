//! What some cells of a run can make between them, with no digit twice.

use super::{Notes, words::all_of};
use crate::basics::{Cell, Digits, Message, Value, extreme_filling, message};

impl Notes {
    /// Every set of different digits that the cells can take, by rising total.
    pub fn fillings(&self, cells: &[Cell]) -> Vec<Digits> {
        let mut sets = vec![Digits::NONE];
        for &cell in cells {
            let longer = |&set: &Digits| (self.at(cell) - set).iter().map(move |digit| set | Digits::only(digit));
            sets = crate::reasoning::sorted(sets.iter().flat_map(longer).collect());
        }
        sets.sort_by_key(|set| set.total());
        sets
    }

    /// The different digits, cell by cell and then zeros, that make the highest total, or the lowest.
    pub fn extreme_filling(&self, cells: &[Cell], highest: bool) -> [u8; 9] {
        extreme_filling(&self.at_each(cells)[..cells.len()], highest)
    }

    /// The candidates of up to nine cells, and then none.
    pub(super) fn at_each(&self, cells: &[Cell]) -> [Digits; 9] {
        let mut each = [Digits::NONE; 9];
        each.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = self.at(cell));
        each
    }

    /// The fewest of these cells that pass a test, and the digits `among` these that they have between them.
    pub fn fewest_cells(
        &self,
        cells: &[Cell],
        among: Digits,
        test: &dyn Fn(&[Cell], Digits) -> bool,
    ) -> Option<(Vec<Cell>, Digits)> {
        let mut masks: Vec<u16> = (1..1 << cells.len()).collect();
        masks.sort_by_key(|mask| mask.count_ones());
        let mut choices = masks.into_iter().map(|mask| {
            let chosen: Vec<_> =
                (0..).zip(cells).filter(|(bit, _)| mask >> bit & 1 == 1).map(|(_, &cell)| cell).collect();
            let digits = Digits::in_any(chosen.iter().map(|&cell| self.at(cell))) & among;
            (chosen, digits)
        });
        choices.find(|(chosen, digits)| test(chosen, *digits))
    }

    /// Why these cells cannot be filled from `set`, or not if one `more` cell takes any of some digits.
    ///
    /// By Hall's theorem some of the cells have too few digits of the set, or only just enough, with those among them.
    pub fn obstacle(&self, cells: &[Cell], set: Digits, more: Option<(Cell, Digits)>) -> Message {
        let stops = |chosen: &[Cell], digits: Digits| {
            let uses_up = |(_, tried)| digits.len() == chosen.len() && digits.includes(tried & set);
            digits.len() < chosen.len() || more.is_some_and(uses_up)
        };
        let (chosen, digits) = self.fewest_cells(cells, set, &stops).unwrap_or((cells.to_vec(), set));
        let count = chosen.len();
        // Where every digit of the set has to be used, one that these cells cannot take is often the shorter reason.
        let is_whole = set.len() == cells.len() + usize::from(more.is_some());
        let left_over =
            if is_whole { set - Digits::in_any(cells.iter().map(|&cell| self.at(cell))) } else { Digits::NONE };
        let homeless = more.map_or(left_over, |(cell, _)| left_over - self.at(cell)).smallest();
        let lone = more.and_then(|(cell, tried)| Some((cell, (left_over - tried).smallest()?)));
        match (&chosen[..], homeless, lone) {
            (&[cell], ..) if digits.is_empty() => message!("step-nothing-fits", cell = cell),
            (_, Some(digit), _) if count > 1 => message!("step-no-cell-takes", digits = digit),
            (.., Some((cell, digit))) if count > 2 => message!("step-only-home", cell = cell, digit = digit),
            _ => {
                let id = if digits.len() < count { "step-cells-short" } else { "step-cells-take" };
                message!(id, count = count, cells = Value::all(chosen), digits = all_of(digits))
            }
        }
    }

    /// "With 2+3+6, r5c6 takes the 3": a message for each [obstacle](Self::obstacle), with the sets that it stops.
    pub fn tell_obstacles(
        &self,
        id: &'static str,
        cells: &[Cell],
        sets: &[Digits],
        more: Option<(Cell, Digits)>,
    ) -> Vec<Message> {
        let mut alike: Vec<(Message, Vec<Value>)> = Vec::new();
        for &set in sets {
            let obstacle = self.obstacle(cells, set, more);
            match alike.iter_mut().find(|(other, _)| *other == obstacle) {
                Some((_, sets)) => sets.push(Value::Sum(set)),
                None => alike.push((obstacle, vec![Value::Sum(set)])),
            }
        }
        alike.into_iter().map(|(what, sets)| message!(id, sets = Value::Any(sets), what = what)).collect()
    }
}

/// "9+8+4", of an [extreme filling](Notes::extreme_filling).
pub(crate) fn terms(cells: &[Cell], filling: [u8; 9]) -> Value {
    Value::Filling(cells.iter().copied().zip(filling).filter(|&(_, digit)| digit > 0).collect())
}
