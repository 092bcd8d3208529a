//! Whom a room is waiting for, and how the others go on without them.
//!
//! Anyone who is kept waiting with no clock running can start a countdown, a *hurry*. Whoever is still awaited at its
//! end becomes idle, which counts as away: passed, off the floor, no longer host, and not needed for a rematch. So no
//! wait lasts for ever, and nothing new has to go in a game's log.

use super::{RaceTable, Seating};
use crate::{
    race::{Millis, Phase, Race, Refusal, Standing, Turn, house},
    rooms::race::HurryView,
};

#[derive(Default)]
pub(super) struct Wait {
    /// The seats of the people who must act, while no clock limits them.
    pub awaited: Vec<usize>,
    /// Whether the awaited have had their chance, so that a player's hurry cannot be called off.
    is_overdue: bool,
    subject: Subject,
}

/// A hurry lasts only as long as this stays the same.
#[derive(Default, PartialEq)]
enum Subject {
    #[default]
    Nothing,
    /// The start, from the host with this seat id.
    Start(u32),
    Turn(Turn),
    Rematch,
}

#[derive(Clone, Copy)]
pub(super) struct Hurry {
    pub ends: Millis,
    is_firm: bool,
}

impl Hurry {
    pub fn view(self, now: Millis) -> HurryView {
        HurryView { left: self.ends.saturating_sub(now), firm: self.is_firm }
    }
}

impl RaceTable {
    pub(super) fn update_wait(&mut self, seating: &Seating) {
        let wait = match (&self.race, seating.host()) {
            (Some(race), _) => self.wait_in(race, seating),
            (None, Some(host)) => {
                Wait { awaited: vec![host], is_overdue: false, subject: Subject::Start(seating.seats[host].id) }
            }
            (None, None) => Wait::default(),
        };
        if wait.subject != self.wait.subject || wait.awaited.is_empty() {
            self.hurry = None;
        }
        self.wait = wait;
    }

    fn wait_in(&self, race: &Race, seating: &Seating) -> Wait {
        let present = seating.present();
        if race.is_over() {
            let awaited = present.filter(|number| !self.header.rematch.contains(number)).collect();
            return Wait { awaited, is_overdue: true, subject: Subject::Rematch };
        }
        let game = race.view(&[]);
        let is_searching = |seat: &usize| game.players[*seat].standing == Standing::In && !game.players[*seat].away;
        let (awaited, is_overdue) = match &game.phase {
            _ if game.deadline.is_some() || !seating.is_attended() => return Wait::default(),
            Phase::Floor(floor) => (present.filter(|&number| number == floor.player).collect(), true),
            _ => {
                let done = (0..game.players.len()).filter(|seat| !is_searching(seat)).count();
                (present.filter(is_searching).collect(), house::enough_have_passed(done, game.players.len()))
            }
        };
        Wait { awaited, is_overdue, subject: Subject::Turn(game.turn()) }
    }

    /// `asker` is a seat, or none for a watcher.
    pub(super) fn may_hurry(&self, asker: Option<usize>, now: Millis) -> bool {
        let is_awaited = asker.is_some_and(|seat| self.wait.awaited.contains(&seat));
        let is_kept_waiting = !self.wait.awaited.is_empty() && !is_awaited;
        let is_new = match self.hurry {
            _ if self.is_firm(asker) => self.hurry.is_none_or(|hurry| !hurry.is_firm),
            Some(_) => false,
            None => self.answered_until <= now,
        };
        self.may_skip_bots(asker) || (is_kept_waiting && is_new)
    }

    /// Watchers can only ask whether anyone is there, so that they cannot disturb a game.
    fn is_firm(&self, asker: Option<usize>) -> bool {
        asker.is_some() && self.wait.is_overdue
    }

    fn may_skip_bots(&self, asker: Option<usize>) -> bool {
        asker.is_some() && self.race.as_ref().is_some_and(Race::waits_only_for_bots)
    }

    pub(super) fn hurry(&mut self, asker: Option<usize>, now: Millis) -> Result<(), Refusal> {
        if !self.may_hurry(asker, now) {
            return Err(Refusal::NotNow);
        }
        if self.may_skip_bots(asker) {
            self.race.iter_mut().for_each(Race::skip_bots_search);
        } else {
            self.hurry = Some(Hurry { ends: now + house::HURRY, is_firm: self.is_firm(asker) });
        }
        Ok(())
    }

    /// One of the awaited has shown that they are there.
    pub(super) fn answer_hurry(&mut self, now: Millis) {
        if self.hurry.take_if(|hurry| !hurry.is_firm).is_some() {
            self.answered_until = now + house::HURRY_AGAIN_AFTER;
        }
    }

    pub(super) fn end_hurry_if_due(&mut self, seating: &mut Seating) {
        if self.hurry.take_if(|hurry| hurry.ends <= seating.now).is_some() {
            self.wait.awaited.iter().for_each(|&number| seating.seats[number].is_idle = true);
        }
    }
}
