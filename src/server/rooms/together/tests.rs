//! A room and its clients' replicas, over a network of the test's own.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::*;

use super::Together;
use crate::{
    basics::{Cell, Digits, Kind, Random, Rect, testing},
    formats::code,
    position::{Action, Position},
    puzzle::Puzzle,
    rooms::{
        Hello, Notice, Refusal, json,
        together::{Edit, Replica, Request, SharedMove, State, actions_between},
    },
    server::rooms::room::{Game, Mark, Room},
};

/// A room that speaks JSON, for the tests of the app's screens.
#[derive(Default)]
pub(crate) struct TestRoom {
    room: Option<Room<Together>>,
    sent: BTreeMap<u64, Option<Mark>>,
}

impl TestRoom {
    pub fn greet(&mut self, member: u64, hello: &str) {
        self.part(member, false);
        let hello: Hello = serde_json::from_str(hello).unwrap();
        self.room.get_or_insert_with(|| Room::new(Together::open(&hello).unwrap())).join(member, &hello).unwrap();
        self.sent.insert(member, None);
    }

    pub fn part(&mut self, member: u64, has_left: bool) {
        self.sent.remove(&member);
        self.room.iter_mut().for_each(|room| room.part(member, has_left));
    }

    pub fn request(&mut self, member: u64, request: &str) {
        if self.sent.contains_key(&member) {
            self.room.as_mut().unwrap().request(member, serde_json::from_str(request).unwrap()).unwrap();
        }
    }

    /// None for a member who is not connected.
    pub fn state(&mut self, member: u64) -> Option<String> {
        let room = self.room.as_ref()?;
        Some(json(&Notice::State(room.state(member, self.sent.get_mut(&member)?.replace(room.mark())))))
    }
}

struct Client {
    replica: Replica,
    shown: Position,
    hello: Hello,
    /// None while cut off.
    member: Option<u64>,
    sent: Option<Mark>,
    outgoing: VecDeque<Request>,
    incoming: VecDeque<State>,
    lost: Vec<Edit>,
}

struct World {
    puzzle: Puzzle,
    room: Room<Together>,
    clients: Vec<Client>,
    random: Random,
    members: u64,
}

impl World {
    fn new(kind: Kind, seed: u64) -> Self {
        let puzzle = Puzzle::level(kind, 1).unwrap();
        let room =
            Room::new(Together::open(&Hello { puzzle: Some(code::encode(&puzzle)), ..Hello::default() }).unwrap());
        let client = |number| Client {
            replica: Replica::default(),
            shown: Position::start(&puzzle),
            hello: Hello { name: Some(format!("P{number}")), ..Hello::default() },
            member: None,
            sent: None,
            outgoing: VecDeque::new(),
            incoming: VecDeque::new(),
            lost: Vec::new(),
        };
        let clients = (0..3).map(client).collect();
        let mut world = Self { puzzle, room, clients, random: Random::new(seed, 0), members: 0 };
        world.settle();
        world
    }

    fn connect(&mut self, who: usize) {
        self.cut(who);
        self.members += 1;
        let client = &mut self.clients[who];
        self.room.join(self.members, &client.hello).unwrap();
        (client.member, client.hello.token) = (Some(self.members), self.room.state(self.members, None).token);
    }

    fn cut(&mut self, who: usize) {
        let client = &mut self.clients[who];
        client.member.take().inspect(|&member| self.room.part(member, false));
        (client.sent, client.outgoing, client.incoming) = Default::default();
    }

    fn send(&mut self, who: usize) {
        let client = &mut self.clients[who];
        client.outgoing.extend(client.replica.request().filter(|_| client.member.is_some()));
    }

    fn act(&mut self, who: usize, action: Action) {
        let (client, puzzle) = (&mut self.clients[who], &self.puzzle);
        let before = client.shown.clone();
        if client.shown.apply(puzzle, action) {
            client.replica.moved(puzzle, &before, &client.shown, &mut self.random);
            // What the player sees must not jump when the next state comes.
            assert!(
                client.replica.position().is_none_or(|next| Edit::between(puzzle, &next, &client.shown).is_empty())
            );
            self.send(who);
        }
    }

    fn reverse(&mut self, who: usize, is_redo: bool) -> bool {
        let client = &mut self.clients[who];
        let after = client.replica.reverse(is_redo, &self.puzzle, &client.shown, &mut self.random);
        after.map(|after| self.clients[who].shown = after).inspect(|()| self.send(who)).is_some()
    }

    fn deliver_request(&mut self, who: usize) {
        let client = &mut self.clients[who];
        if let Some((member, request)) = client.member.zip(client.outgoing.pop_front()) {
            self.room.request(member, request).unwrap();
        }
    }

    /// With `is_noted` false, the room does not learn in time that this was sent, and will send it again.
    fn send_state(&mut self, who: usize, is_noted: bool) {
        let client = &mut self.clients[who];
        client.incoming.extend(client.member.map(|member| self.room.state(member, client.sent)));
        if is_noted && client.member.is_some() {
            client.sent = Some(self.room.mark());
        }
    }

    fn deliver_state(&mut self, who: usize) {
        let client = &mut self.clients[who];
        let Some(state) = client.incoming.pop_front() else { return };
        let heard = client.replica.hear(&serde_json::from_str(&json(&state)).unwrap()).unwrap();
        client.lost.extend(heard.lost);
        // By actions, as the game on the screen takes it.
        let wanted = client.replica.position().unwrap();
        for action in actions_between(&self.puzzle, &client.shown.clone(), &wanted) {
            assert!(client.shown.apply(&self.puzzle, action));
        }
        assert_eq!(Edit::between(&self.puzzle, &client.shown, &wanted), []);
        if heard.is_time_to_send {
            self.send(who);
        }
    }

    /// The network works again, until nothing is on its way.
    fn settle(&mut self) {
        for who in (0..3).cycle().take(12) {
            if self.clients[who].member.is_none() {
                self.connect(who);
            }
            while !self.clients[who].outgoing.is_empty() {
                self.deliver_request(who);
            }
            self.send_state(who, true);
            while !self.clients[who].incoming.is_empty() {
                self.deliver_state(who);
            }
        }
    }

    /// Within a corner of the board, so that clashes are common.
    fn any_action(&mut self) -> Action {
        let random = &mut self.random;
        let (cell, digit) = (Cell::new(random.below(4) as u8, random.below(4) as u8), 1 + random.below(4) as u8);
        let neighbour = random.pick(&[Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)]);
        let rect = Rect::new(cell.row, cell.col, 1 + random.below(3) as u8, 1 + random.below(3) as u8);
        let set = Digits::only(digit) | Digits::only(1 + random.below(9) as u8);
        let rare = random.pick(&[Action::Clear, Action::FillNotes, Action::Strike(u16::from(digit), set)]);
        let (write, note, lay) = (Action::Write(cell, digit), Action::Note(cell, digit), Action::Lay(rect));
        let (join, border) = (Action::Join(cell, neighbour), Action::Border(cell, neighbour));
        random.pick(&match self.clients[0].shown {
            Position::Digits(_) => [write, write, write, note, note, note, Action::Erase(cell), rare],
            Position::Patches(_) => [lay, lay, lay, lay, Action::Lift(cell), join, border, rare],
        })
    }

    fn digit(&self, who: usize, cell: Cell) -> u8 {
        self.clients[who].shown.digits().unwrap().digits[cell]
    }

    fn open_cells(&self) -> Vec<Cell> {
        self.puzzle.size().cells().filter(|&cell| self.puzzle.takes_digit(cell)).collect()
    }
}

proptest! {
    #![proptest_config(testing::config(90))]

    #[test]
    fn all_boards_converge_through_delays_repeats_reconnections_and_restarts(kind in 0..3_usize, seed: u64) {
        let mut world = World::new(Kind::ALL[kind], seed);
        let mut made = BTreeSet::new();
        for _ in 0..400 {
            let (who, action) = (world.random.below(3), world.any_action());
            match world.random.below(40) {
                0..14 => world.act(who, action),
                step @ 14..18 => _ = world.reverse(who, step == 14),
                18..23 => world.deliver_request(who),
                step @ 23..28 => world.send_state(who, step > 23),
                28..34 => world.deliver_state(who),
                34 => world.send(who),
                35 => world.cut(who),
                36..38 => world.connect(who),
                38 => {
                    world.cut(who);
                    world.clients[who].replica = serde_json::from_str(&json(&world.clients[who].replica)).unwrap();
                }
                _ => {
                    (0..3).for_each(|who| world.cut(who));
                    world.room = world.room.restarted();
                }
            }
            if let Some(Request::Moves { moves, .. }) = world.clients[who].replica.request() {
                made.extend(moves.iter().map(|shared| shared.id));
            }
        }
        world.settle();
        let board = &world.room.game.board;
        for client in &world.clients {
            prop_assert_eq!(Edit::between(&world.puzzle, &client.shown, board.position()), []);
            prop_assert!(client.replica.request().is_none());
        }
        let mut logged: Vec<u64> = board.log().iter().map(|(_, shared)| shared.id).collect();
        logged.sort_unstable();
        prop_assert!(made.len() > 10);
        prop_assert!(board.is_solved() || logged.iter().eq(&made), "every move arrives exactly once");
    }
}

#[test]
fn a_move_made_in_a_cut_arrives_after_it_and_only_its_maker_hears_of_a_lost_clash() {
    let mut world = World::new(Kind::Kakuro, 0);
    let cells = world.open_cells();
    world.cut(0);
    world.act(0, Action::Write(cells[0], 1));
    world.act(0, Action::Write(cells[1], 2));
    world.act(0, Action::Note(cells[2], 3));
    world.act(1, Action::Write(cells[0], 9));
    world.act(1, Action::Write(cells[1], 2));
    world.act(1, Action::Note(cells[2], 4));
    world.settle();
    assert_eq!([0, 1].map(|cell| world.digit(0, cells[cell])), [9, 2]);
    assert!(world.clients[2].shown.digits().unwrap().notes[cells[2]].iter().eq([3, 4]));
    assert_eq!([0, 1].map(|who| world.clients[who].lost.clone()), [vec![Edit::Digit(cells[0], 1)], vec![]]);
}

#[test]
fn undo_takes_back_ones_own_move_and_never_a_later_one() {
    for has_heard in [true, false] {
        let mut world = World::new(Kind::Kakuro, 0);
        let cells = world.open_cells();
        world.act(0, Action::Write(cells[0], 1));
        world.act(0, Action::Write(cells[1], 2));
        world.settle();
        // The same digit is there again, but it is now someone else's.
        world.act(1, Action::Write(cells[1], 7));
        world.act(1, Action::Write(cells[1], 2));
        world.act(1, Action::Write(cells[2], 5));
        if has_heard {
            world.settle();
        }
        (0..3).for_each(|_| world.deliver_request(1));
        assert_eq!([world.reverse(0, false), world.reverse(0, false)], [!has_heard, true]);
        world.settle();
        assert_eq!([0, 1, 2].map(|cell| world.digit(0, cells[cell])), [0, 2, 5]);
        assert!(world.reverse(0, true));
        world.settle();
        assert_eq!(world.digit(2, cells[0]), 1);
    }
}

#[test]
fn a_long_cut_is_made_up_for_in_several_messages() {
    let mut world = World::new(Kind::Kakuro, 0);
    let cell = world.open_cells()[0];
    world.cut(0);
    (0..401).for_each(|_| world.act(0, Action::Note(cell, 1)));
    world.settle();
    assert_eq!((world.room.mark().1, world.clients[0].replica.request().is_some()), (401, false));
}

#[test]
fn edits_that_fit_no_board_change_nothing_and_a_board_takes_only_so_many() {
    let (far, origin) = (Cell::new(255, 255), Cell::new(0, 0));
    let edits = vec![
        Edit::Digit(far, 1),
        Edit::Digit(Cell::new(1, 1), 200),
        Edit::Notes(far, Digits::ALL, true),
        Edit::Struck(u16::MAX, Digits::ALL, true),
        Edit::Patch(far, Some(Rect::new(255, 255, 255, 255))),
        Edit::Patch(origin, Some(Rect::new(0, 0, 0, 0))),
        Edit::Line(far, origin, Some(true)),
    ];
    for kind in Kind::ALL {
        let mut world = World::new(kind, 0);
        let moves =
            |id| Request::Moves { board: 0, moves: vec![SharedMove { id, seen: usize::MAX, edits: edits.clone() }] };
        let refusal = (0..10_000).find_map(|id| world.room.request(1, moves(id)).err());
        assert_eq!(refusal, Some(Refusal::NoRoom));
        assert!(*world.room.game.board.position() == Position::start(&world.puzzle));
    }
}
