//! Every limit on rooms, and the counting by address. A school is one address, so those are generous.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use super::locked;
use crate::{rooms::Plays, server::limit_met};

/// Enough for the code of the largest board.
pub(super) const MESSAGE_BYTES: usize = 64 << 10;
pub(super) const MESSAGES: Rate = Rate { burst: 100, every: Duration::from_millis(50) };

pub(super) const ROOMS: usize = 50_000;
pub(super) const WATCHERS_PER_ROOM: usize = 60;
/// The seats of a room that solves together.
pub(super) const SOLVERS: usize = 40;
/// What a shared board takes in all: so many edits, and so many more for each of its cells.
pub(super) const EDITS: usize = 20_000;
pub(super) const EDITS_PER_CELL: usize = 20;
pub(super) const CONNECTIONS_PER_SEAT: usize = 3;
const CONNECTIONS: usize = 10_000;
const CONNECTIONS_PER_ADDRESS: usize = 500;

const CONNECTS: Rate = Rate { burst: 1_000, every: Duration::from_millis(50) };
const OPENINGS: Rate = Rate { burst: 200, every: Duration::from_secs(60) };
const WRONG_CODES: Rate = Rate { burst: 60, every: Duration::from_secs(5) };
const ADDRESSES: usize = 100_000;

/// For the first message to arrive, and for any of ours to be taken.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
pub(super) const BEAT: Duration = Duration::from_secs(5);
pub(super) const SILENCE: Duration = Duration::from_secs(20);
/// A connection whose player's seconds are running is pinged this often, and after this much silence it has stalled.
pub(super) const PROBE: Duration = Duration::from_millis(250);
pub(super) const STALL: Duration = Duration::from_millis(750);
/// How long a room stays in memory with nobody connected, so that a short cut changes nothing.
pub(super) const LINGER: Duration = Duration::from_secs(30);

/// How long a room lasts in which nothing happens.
pub(super) fn idle_room(plays: Plays) -> Duration {
    match plays {
        Plays::Race => Duration::from_hours(24),
        Plays::Together => Duration::from_hours(7 * 24),
    }
}

/// So many at once, and then one more `every` so often.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    burst: u32,
    every: Duration,
}

/// What has been used of a rate, as the moment when it will all be free again.
#[derive(Clone, Copy)]
pub(super) struct Allowance(Instant);

impl Allowance {
    pub fn new(now: Instant) -> Self {
        Self(now)
    }

    fn is_left(self, rate: Rate, now: Instant) -> bool {
        self.0.saturating_duration_since(now) <= rate.every * (rate.burst - 1)
    }

    fn charge(&mut self, rate: Rate, now: Instant) {
        self.0 = self.0.max(now) + rate.every;
    }

    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let left = self.is_left(rate, now);
        if left {
            self.charge(rate, now);
        }
        left
    }
}

struct Usage {
    connections: usize,
    connects: Allowance,
    openings: Allowance,
    wrong_codes: Allowance,
}

#[derive(Default)]
struct Counts {
    connections: usize,
    by_address: HashMap<IpAddr, Usage>,
    /// Addresses that owe nothing are forgotten when there are this many.
    tidy_at: usize,
}

impl Counts {
    fn tidy(&mut self, now: Instant) {
        self.by_address.retain(|_, usage| {
            usage.connections > 0 || usage.connects.0.max(usage.openings.0).max(usage.wrong_codes.0) > now
        });
        if self.by_address.len() > ADDRESSES / 2 {
            self.by_address.retain(|_, usage| usage.connections > 0);
        }
        self.tidy_at = 2 * self.by_address.len() + 64;
    }
}

#[derive(Default)]
pub(super) struct Limiter(Arc<Mutex<Counts>>);

impl Limiter {
    pub fn admit(&self, address: IpAddr) -> Option<Visitor> {
        // One household or phone has a whole /64.
        let address = match address {
            IpAddr::V6(v6) if !v6.is_loopback() => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            other => other,
        };
        let (mut counts, now) = (locked(&self.0), Instant::now());
        if counts.connections == CONNECTIONS {
            return None;
        }
        if counts.by_address.len() >= counts.tidy_at {
            counts.tidy(now);
        }
        let fresh = Allowance::new(now);
        let unused = Usage { connections: 0, connects: fresh, openings: fresh, wrong_codes: fresh };
        let usage = counts.by_address.entry(address).or_insert(unused);
        let within_limits = usage.connections < CONNECTIONS_PER_ADDRESS && usage.connects.take(CONNECTS, now);
        if !within_limits && !speaks_for_many(address) {
            return None;
        }
        usage.connections += 1;
        counts.connections += 1;
        Some(Visitor { counts: self.0.clone(), address })
    }
}

/// This machine itself, or a proxy on it that does not say whom it serves.
fn speaks_for_many(address: IpAddr) -> bool {
    address.is_loopback()
}

/// A connection's place in the counts, until it is dropped.
pub(super) struct Visitor {
    counts: Arc<Mutex<Counts>>,
    address: IpAddr,
}

impl Visitor {
    fn usage<T: Default>(&self, with: impl FnOnce(&mut Usage, Instant) -> T) -> T {
        let mut counts = locked(&self.counts);
        counts.by_address.get_mut(&self.address).map(|usage| with(usage, Instant::now())).unwrap_or_default()
    }

    pub fn may_open_a_room(&self) -> bool {
        let may = speaks_for_many(self.address) || self.usage(|usage, now| usage.openings.take(OPENINGS, now));
        if !may {
            limit_met("refused a new room, as one address has opened too many", &self.address);
        }
        may
    }

    pub fn may_try_a_code(&self) -> bool {
        let may = self.usage(|usage, now| usage.wrong_codes.is_left(WRONG_CODES, now));
        if !may {
            limit_met("refusing room codes from an address that has tried too many wrong ones", &self.address);
        }
        may
    }

    pub fn tried_a_wrong_code(&self) {
        self.usage(|usage, now| usage.wrong_codes.charge(WRONG_CODES, now));
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        self.usage(|usage, _| usage.connections -= 1);
        locked(&self.counts).connections -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_gives_its_burst_and_then_its_rate() {
        let (start, rate) = (Instant::now(), Rate { burst: 3, every: Duration::from_secs(2) });
        let mut allowance = Allowance::new(start);
        let mut taken_at =
            |seconds| (0..9).filter(|_| allowance.take(rate, start + Duration::from_secs(seconds))).count();
        assert_eq!([0, 1, 2, 6, 600].map(&mut taken_at), [3, 0, 1, 2, 3]);
    }

    #[test]
    fn an_address_has_room_for_a_school_and_no_more() {
        let limiter = Limiter::default();
        let admit = |address: &str| limiter.admit(address.parse().unwrap());
        let mut school: Vec<_> = (0..600).filter_map(|pupil| admit(&format!("2001:db8::{pupil:x}"))).collect();
        assert_eq!(school.len(), CONNECTIONS_PER_ADDRESS);
        assert_eq!(school.iter().filter(|pupil| pupil.may_open_a_room()).count(), 200);
        assert!(admit("2001:db8:0:1::1").is_some_and(|neighbour| neighbour.may_open_a_room()));
        school.pop();
        assert!(admit("2001:db8::1").is_some());
    }

    #[test]
    fn the_server_as_a_whole_has_a_limit_too() {
        let limiter = Limiter::default();
        let admitted: Vec<_> = (0..CONNECTIONS + 5).filter_map(|_| limiter.admit([127, 0, 0, 1].into())).collect();
        assert_eq!(admitted.len(), CONNECTIONS);
    }

    #[test]
    fn the_memory_of_addresses_is_bounded() {
        let limiter = Limiter::default();
        for network in 0..3 * ADDRESSES as u128 {
            limiter.admit(Ipv6Addr::from_bits(0x2001_0db8 << 96 | network << 64).into()).unwrap().tried_a_wrong_code();
        }
        assert!(locked(&limiter.0).by_address.len() <= ADDRESSES + 64);
    }
}
