//! Bots. They are given a player's view and nothing else, and take a person's time over it.

use serde::{Deserialize, Serialize};

use super::{Action, Find, Hand, Millis, Phase, Play, Standing, View, finder};
use crate::basics::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Strength {
    Easy,
    Medium,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// How someone searches. A row is spotted at a random moment of a sweep over the board, and each swap, change or
/// twin that it needs puts that moment off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The time before any row can be spotted.
    pub warm_up: Millis,
    pub sweep: Millis,
    pub per_tile: Millis,
    pub per_trick: Millis,
    pub max_tricks: usize,
    /// In a hundred rows, how many are never seen.
    pub overlooks: usize,
    /// In a hundred sum cards, how often the adding up is off by one.
    pub slips: usize,
    /// How long the search for a better row goes on after the first.
    pub second_look: Millis,
    /// What a card is worth, in tenths of a point. A row that costs more than it scores is a last resort.
    pub card_value: i32,
    /// When the search is given up.
    pub patience: Millis,
    /// For each touch while on the floor.
    pub touch: Millis,
}

impl From<Strength> for Skill {
    fn from(strength: Strength) -> Self {
        match strength {
            Strength::Easy => Self {
                warm_up: 18_000,
                sweep: 40_000,
                per_tile: 1_500,
                per_trick: 19_000,
                max_tricks: 1,
                overlooks: 72,
                slips: 18,
                second_look: 0,
                card_value: 0,
                patience: 44_000,
                touch: 1_700,
            },
            Strength::Medium => Self {
                warm_up: 7_000,
                sweep: 26_000,
                per_tile: 900,
                per_trick: 9_000,
                max_tricks: 2,
                overlooks: 30,
                slips: 7,
                second_look: 2_000,
                card_value: 12,
                patience: 34_000,
                touch: 1_400,
            },
            Strength::Hard => Self {
                warm_up: 3_500,
                sweep: 12_000,
                per_tile: 500,
                per_trick: 4_000,
                max_tricks: 4,
                overlooks: 0,
                slips: 0,
                second_look: 3_500,
                card_value: 22,
                patience: 24_000,
                touch: 1_100,
            },
        }
    }
}

/// The result of a search: what to do, and when.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// Counted from the turning of the card.
    pub after: Millis,
    /// None to pass.
    pub find: Option<Find>,
}

impl Skill {
    pub fn search(&self, view: &View, hand: Hand, random: &mut Random) -> Plan {
        let sum = if random.chance(self.slips, 100) { view.sum + 1 - random.pick(&[0, 2]) } else { view.sum };
        let mut spotted = Vec::new();
        for find in finder::rows(&view.board, hand, sum, self.max_tricks) {
            let effort = self.per_tile * Millis::from(find.row.length) + self.per_trick * find.tricks() as Millis;
            let after = self.warm_up + effort + random.below(self.sweep as usize) as Millis;
            if !random.chance(self.overlooks, 100) && after < self.patience {
                let worth = 10 * i32::from(view.board.points(find.row)) - self.card_value * find.cards.len() as i32;
                spotted.push((after, worth, find));
            }
        }
        let first_good = spotted.iter().filter(|(_, worth, _)| *worth >= 0).map(|(after, ..)| *after).min();
        let give_up = self.patience + random.below(3_000) as Millis;
        let after = first_good.map_or(give_up, |first| first + self.second_look);
        let best = spotted.into_iter().filter(|(seen, ..)| *seen <= after).max_by_key(|(_, worth, _)| *worth);
        Plan { after, find: best.map(|(.., find)| find) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bot {
    seat: usize,
    skill: Skill,
    seed: u64,
    /// A round's number and its plan. One plan lasts the round, since a failed call leaves the board as it was.
    plan: Option<(usize, Plan)>,
}

impl Bot {
    pub fn new(seat: usize, skill: Skill, seed: u64) -> Self {
        Self { seat, skill, seed, plan: None }
    }

    /// What the bot will do and when, unless something else happens first.
    pub fn intent(&mut self, view: &View) -> Option<(Millis, Action)> {
        let me = &view.players[self.seat];
        let floor = view.floor().filter(|floor| floor.player == self.seat);
        if floor.is_none() && (view.phase != Phase::Search || me.standing != Standing::In) {
            return None;
        }
        if self.plan.as_ref().is_none_or(|(round, _)| *round != view.round) {
            // A game resumed in mid-call comes to the same plan from the hand as it was.
            let mut hand = me.hand?;
            let laid = floor.iter().flat_map(|floor| &floor.cards);
            laid.filter_map(|play| play.front()).for_each(|front| hand.add(front));
            let mut random = Random::new(self.seed, (view.round * 8 + self.seat) as u64);
            self.plan = Some((view.round, self.skill.search(view, hand, &mut random)));
        }
        let (_, plan) = self.plan.as_ref()?;
        let Some(floor) = floor else {
            let reaction = self.skill.touch + plan.after % 500;
            let at = (view.turned_at + plan.after).max(view.since + reaction);
            return Some((at, if plan.find.is_some() { Action::Call } else { Action::Pass }));
        };
        let touches = floor.cards.len() + usize::from(floor.pointing.is_some()) + 1;
        let action = match &plan.find {
            Some(find) if find.cards.starts_with(&floor.cards) => match find.cards.get(floor.cards.len()) {
                _ if floor.pointing.is_none() => Action::Point(find.row),
                // Fields go down with the row, as they do for a person who drags along it.
                Some(&play) if !matches!(play, Play::Field { .. }) => Action::Play(play),
                _ => {
                    let cards = find.cards[floor.cards.len()..].to_vec();
                    Action::Show { from: find.row.from, way: find.row.way, cards }
                }
            },
            _ => Action::GiveUp,
        };
        Some((view.since + self.skill.touch * touches as Millis, action))
    }
}
