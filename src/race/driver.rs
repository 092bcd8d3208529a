//! A game with its clocks, its bots and its log. Rooms, offline games and simulations all run through this.

use serde::{Deserialize, Serialize};

use super::{
    Action, Clock, Entry, Event, Hand, Millis, Phase, Refusal, SIDE, Seed, Standing, Strength, View, bot::Bot,
    game::Game, house,
};

/// With its log, this is all there is to a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub seed: Seed,
    pub clock: Clock,
    /// One for each player: a bot's strength, or none for a person.
    pub seats: Vec<Option<Strength>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Race {
    setup: Setup,
    pub(super) game: Game,
    pub(super) bots: Vec<Option<Bot>>,
    /// Bots' actions and time-ups are in it too, so that it replays the same when bots and clocks have changed.
    log: Vec<Entry>,
    now: Millis,
}

impl Race {
    /// For 1 to [`house::MAX_PLAYERS`] seats.
    pub fn new(setup: Setup) -> Self {
        let bot = |(seat, strength): (usize, &Option<Strength>)| {
            strength.map(|strength| Bot::new(seat, strength.into(), setup.seed.bots))
        };
        let bots = setup.seats.iter().enumerate().map(bot).collect();
        Self { game: Game::new(&setup.seed, setup.seats.len(), setup.clock), bots, setup, log: Vec::new(), now: 0 }
    }

    /// The game after the events of `log`, unless either is damaged.
    pub fn replay(setup: Setup, log: Vec<Entry>) -> Option<Self> {
        let mut race = (1..=house::MAX_PLAYERS).contains(&setup.seats.len()).then(|| Self::new(setup))?;
        for Entry(at, event) in &log {
            race.now = Some(*at).filter(|at| (race.now..Millis::from(u32::MAX)).contains(at))?;
            race.game.apply(*at, event).ok()?;
        }
        Some(Self { log, ..race })
    }

    /// For a lesson: one person with no clock, with these tiles and cards, and these sums on top of the deck.
    pub fn arranged(tiles: [[u8; SIDE as usize]; SIDE as usize], hand: Hand, sums: &[u8]) -> Self {
        let mut race = Self::new(Setup { seed: Seed::open(0, 0), clock: Clock::Off, seats: vec![None] });
        (race.game.board.tiles, race.game.players[0].hand) = (tiles, hand);
        race.game.deck.extend(sums.iter().rev());
        race
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    /// How many sum cards have been turned.
    pub fn round(&self) -> usize {
        self.game.past.len()
    }

    /// The seat that has the floor.
    pub fn caller(&self) -> Option<usize> {
        if let Phase::Floor(floor) = &self.game.phase { Some(floor.player) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.game.phase == Phase::Over
    }

    /// The game as someone sees it who may look at the hands of the `open` seats.
    pub fn view(&self, open: &[usize]) -> View {
        self.game.view(open)
    }

    /// When the next clock runs out or the next bot acts.
    pub fn due(&mut self) -> Option<Millis> {
        self.upcoming().map(|Entry(at, _)| at)
    }

    /// Lets the clocks and the bots run until `now`.
    pub fn advance(&mut self, now: Millis) {
        while let Some(Entry(at, event)) = self.upcoming().filter(|Entry(at, _)| *at <= now) {
            self.now = at;
            if let Err(refusal) = self.record(event.clone()) {
                debug_assert!(false, "{event:?} was refused: {refusal:?}");
                self.record(Event::TimeUp).ok();
            }
        }
        self.now = self.now.max(now);
    }

    /// A person's action, at the time that the race has been advanced to.
    pub fn act(&mut self, seat: usize, action: Action) -> Result<(), Refusal> {
        // These are checked here and not in `Game`, so that stored games need not have kept to them.
        match &action {
            Action::TakeBack if self.game.needs_last_card_for_time(self.now) => return Err(Refusal::TooLate),
            Action::Play(play) if self.game.would_waste(&[*play]) => return Err(Refusal::NoEffect),
            Action::Show { cards, .. } if self.game.would_waste(cards) => return Err(Refusal::NoEffect),
            _ => {}
        }
        self.record(Event::Act(seat, action))?;
        self.advance(self.now);
        Ok(())
    }

    /// Whether every person is done with this sum card, and only bots still search.
    pub fn waits_only_for_bots(&self) -> bool {
        let mut seats = self.game.players.iter().zip(&self.setup.seats);
        self.game.phase == Phase::Search && seats.all(|(player, bot)| bot.is_some() || !player.is_searching())
    }

    /// Moves the clock on until a bot calls or the round ends. The bots do what they would have done anyway.
    pub fn skip_bots_search(&mut self) {
        while self.waits_only_for_bots()
            && let Some(due) = self.due()
        {
            self.advance(due);
        }
    }

    pub fn set_away(&mut self, seat: usize, away: bool) {
        if self.game.players.get(seat).is_some_and(|player| player.away != away) {
            self.record(if away { Event::Away(seat) } else { Event::Back(seat) }).ok();
        }
    }

    fn record(&mut self, event: Event) -> Result<(), Refusal> {
        self.game.apply(self.now, &event)?;
        if !matches!(event, Event::Act(_, Action::Point(_))) {
            self.log.push(Entry(self.now, event));
        }
        Ok(())
    }

    fn upcoming(&mut self) -> Option<Entry> {
        let deadline = if self.everyone_is_ready() { Some(self.now) } else { self.game.deadline() };
        let intents = self.bots.iter_mut().enumerate().filter_map(|(seat, bot)| {
            let (at, action) = bot.as_mut()?.intent(&self.game.view(&[seat]))?;
            Some(Entry(at, Event::Act(seat, action)))
        });
        let first = deadline.map(|at| Entry(at, Event::TimeUp)).into_iter().chain(intents).min_by_key(|entry| entry.0);
        first.map(|Entry(at, event)| Entry(at.max(self.now), event))
    }

    fn everyone_is_ready(&self) -> bool {
        let seats = self.game.players.iter().zip(&self.setup.seats);
        let mut people = seats.filter(|(player, bot)| bot.is_none() && !player.away).peekable();
        self.game.phase == Phase::Interval
            && people.peek().is_some()
            && people.all(|(player, _)| player.standing == Standing::Ready)
    }
}
