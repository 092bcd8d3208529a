//! Several tabs around the server's own room.

use serde_json::json;

use crate::{
    app::tests::Tab,
    basics::{Budget, Cell, Kind, Outcome},
    formats::code,
    position::{Action, Position},
    puzzle::Puzzle,
    server::TestRoom,
};

struct Group {
    room: TestRoom,
    tabs: Vec<Tab>,
    puzzle: Puzzle,
}

impl Group {
    /// Ana does this on the kind's first level and opens a room on it, which Bo and Cy join.
    fn on(kind: Kind, acts: &str) -> Self {
        let (puzzle, level) = (Puzzle::level(kind, 1).unwrap(), format!("{}/level/1", kind.name()));
        let mut ana = Tab::at(&level);
        ana.act(acts);
        ana.go(&format!("together/open/{}/{level}", code::encode(&puzzle)));
        let mut group = Self { room: TestRoom::default(), tabs: vec![ana], puzzle };
        group.sit(0, "Ana");
        assert!(group.tabs[0].element("dialog-share").contains(&format!("#/{}", group.tabs[0].route())));
        group.act(0, "close");
        for name in ["Bo", "Cy"] {
            let who = group.arrive(&group.tabs[0].route());
            group.sit(who, name);
        }
        group
    }

    fn arrive(&mut self, route: &str) -> usize {
        let mut tab = Tab::blank();
        tab.seed = 100 * self.tabs.len() as u32;
        tab.start(route, "");
        self.tabs.push(tab);
        self.pass(self.tabs.len() - 1);
        self.tabs.len() - 1
    }

    fn sit(&mut self, who: usize, name: &str) {
        self.tabs[who].input("name", name);
        self.act(who, "sit");
    }

    fn act(&mut self, who: usize, acts: &str) {
        for act in acts.split(", ") {
            self.tabs[who].act(act);
            self.pass(who);
        }
    }

    fn write(&mut self, who: usize, cell: Cell, digit: u8) {
        self.act(who, &format!("cell {} {}, digit {digit}", cell.row, cell.col));
    }

    /// Carries out the tab's orders, as `web/race.js` would, and tells everyone, until all is quiet.
    fn pass(&mut self, who: usize) {
        let mut has_news = self.obey(who);
        while std::mem::take(&mut has_news) {
            for who in 0..self.tabs.len() {
                if let Some(state) = self.room.state(who as u64) {
                    self.tabs[who].send(json!({"race": state}));
                    has_news |= self.obey(who);
                }
            }
        }
    }

    fn obey(&mut self, who: usize) -> bool {
        let orders: Vec<_> = self.tabs[who].effects.iter().filter_map(|effect| effect["command"].as_str()).collect();
        for order in &orders {
            match order.split_once(' ').unwrap_or((order, "")) {
                ("connect", rest) => self.room.greet(who as u64, &rest[7..]),
                ("send" | "offer", request) => self.room.request(who as u64, request),
                ("close", _) => self.room.part(who as u64, true),
                _ => {}
            }
        }
        !orders.is_empty()
    }

    fn cut(&mut self, who: usize) {
        self.room.part(who as u64, false);
        self.tabs[who].send(json!({"race": "down"}));
    }

    fn reload(&mut self, who: usize) {
        self.tabs[who].seed += 1;
        self.tabs[who].reload();
        self.pass(who);
    }

    fn open_cells(&self) -> Vec<Cell> {
        self.puzzle.size().cells().filter(|&cell| self.puzzle.takes_digit(cell)).collect()
    }

    /// What each tab shows in the cell; 0 for no digit.
    fn digits(&self, cell: Cell) -> Vec<u8> {
        let shows = |tab: &Tab| (1..=9).find(|digit| tab.has(&format!("digit-{}-{}-{digit}", cell.row, cell.col)));
        self.tabs.iter().map(|tab| shows(tab).unwrap_or(0)).collect()
    }

    /// They take turns.
    fn solve(&mut self) {
        let Outcome::Unique(solution) = self.puzzle.solve(Budget::default()) else { panic!() };
        let moves = Position::start(&self.puzzle).actions_to(solution).into_iter().filter_map(Action::placed);
        for (turn, placed) in moves.enumerate() {
            let who = turn % self.tabs.len();
            self.tabs[who].play(&[placed]);
            self.pass(who);
        }
    }
}

/// The route of a room's saved game.
fn game_of(puzzle: &Puzzle, room: &str) -> String {
    format!("p/{}.{}", code::encode(puzzle), &room["together/".len()..][..6])
}

fn first_cell(kind: Kind) -> Cell {
    let puzzle = Puzzle::level(kind, 1).unwrap();
    puzzle.size().cells().find(|&cell| puzzle.takes_digit(cell)).unwrap()
}

#[test]
fn a_room_opens_with_the_progress_and_shows_cursors_and_pointing() {
    let cell = first_cell(Kind::Kakuro);
    let mut group = Group::on(Kind::Kakuro, &format!("cell {} {}, digit 7", cell.row, cell.col));
    assert_eq!(group.digits(cell), [7, 7, 7]);
    assert_eq!(group.tabs[1].text_of("together-people"), "B You A Ana C Cy");
    group.act(1, &format!("cell {} {}", cell.row, cell.col));
    assert!(group.tabs[0].has("cursor-1") && !group.tabs[1].has("cursor-1"));
    group.act(2, &format!("point, cell {} {}", cell.row, cell.col));
    assert!(group.tabs[0].html.contains("pointing-2-") && !group.tabs[0].has("cursor-2"));
    group.tabs[2].now += 6_000;
    group.tabs[2].send(json!("wake"));
    group.pass(2);
    assert!(!group.tabs[0].html.contains("pointing-2-"));
}

#[test]
fn moves_in_a_cut_outlast_a_reload_and_a_lost_one_is_shown() {
    let mut group = Group::on(Kind::Kakuro, "close");
    let cells = group.open_cells();
    group.cut(1);
    group.write(1, cells[0], 1);
    group.write(1, cells[1], 2);
    group.write(0, cells[0], 9);
    assert_eq!([group.digits(cells[0]), group.digits(cells[1])], [[9, 1, 9], [0, 2, 0]]);
    group.reload(1);
    assert_eq!([group.digits(cells[0]), group.digits(cells[1])], [[9; 3], [2; 3]]);
    assert_eq!(group.tabs[1].text_of("together-news"), "Someone was there first, so your 1 did not count.");
    assert!(!group.tabs[0].has("together-news"));

    group.write(2, cells[2], 3);
    group.act(1, "undo, undo");
    assert!(group.tabs[1].text_of("status").contains("Someone has played there since"));
    assert_eq!([0, 1, 2].map(|cell| group.digits(cells[cell])), [[9; 3], [0; 3], [3; 3]]);
}

#[test]
fn clearing_needs_everyone_who_is_here_and_can_be_undone() {
    let mut group = Group::on(Kind::Kakuro, "close");
    let cell = group.open_cells()[0];
    group.write(1, cell, 4);
    group.act(0, "clear");
    assert_eq!(group.tabs[1].text_of("together-news"), "Ana wants to clear the board. Keep Clear");
    group.act(2, "answer true");
    group.act(1, "answer false");
    assert!(group.tabs[0].text().contains("Bo would rather keep") && group.digits(cell) == [4; 3]);

    group.act(0, "clear");
    group.act(1, "answer true");
    assert_eq!(group.digits(cell), [4; 3]);
    group.tabs[2].send(json!({"visible": false}));
    group.pass(2);
    assert_eq!(group.digits(cell), [0; 3]);
    group.act(0, "undo");
    assert_eq!(group.digits(cell), [4; 3]);
}

#[test]
fn pointing_finding_and_clearing_are_spoken() {
    let mut group = Group::on(Kind::Futoshiki, "cell 0 1, digit 2, cell 1 1, digit 1");
    group.tabs[0].act("point, cell 2 3");
    assert_eq!(group.tabs[0].announced(), "Marked: row 3, column 4.");
    group.pass(0);
    group.tabs[1].act("find 0");
    assert_eq!(group.tabs[1].announced(), "At row 3, column 4.");

    group.tabs[0].act("clear");
    assert_eq!(group.tabs[0].announced(), "Waiting for the others to agree to clear the board.");
    group.pass(0);
    group.act(1, "answer true");
    group.tabs[2].act("answer true");
    group.obey(2);
    for who in [0, 1] {
        let state = group.room.state(who as u64).unwrap();
        group.tabs[who].send(json!({"race": state}));
        group.obey(who);
    }
    assert_eq!(group.tabs[1].announced(), "Ana has changed the board in 2 places.");
}

#[test]
fn a_hint_is_offered_and_each_opens_it_or_not() {
    let mut group = Group::on(Kind::Futoshiki, "close");
    group.act(0, "hint");
    assert_eq!(group.tabs[1].text_of("together-news"), "Ana has a hint. Open");
    group.act(1, "take-hint");
    group.act(2, "dismiss");
    assert_eq!(group.tabs[1].text_of("hint"), group.tabs[0].text_of("hint"));
    group.reload(2);
    assert!(!group.tabs[2].has("hint") && group.tabs.iter().all(|tab| !tab.has("together-news")));
}

#[test]
fn the_win_is_everyones_unlocks_no_level_and_leads_to_another_board() {
    for kind in Kind::ALL {
        let mut group = Group::on(kind, "close");
        group.solve();
        group.reload(2);
        let credits = group.tabs[0].text_of("together-credits");
        assert!(credits.starts_with("A Ana ") && !credits.contains(" 0"), "{credits}");
        for tab in &group.tabs {
            assert_eq!(tab.text_of("together-credits"), credits);
            assert!(!tab.saves.keys().any(|key| key.starts_with("score/") && key.contains("/level/")));
        }
        let (room, review) = (group.tabs[0].route(), group.tabs[0].element("review").to_owned());
        group.tabs[0].go(review.split("href=\"#/").nth(1).unwrap().split('"').next().unwrap());
        assert!(group.tabs[0].route().contains("/review/"), "{}", group.tabs[0].route());
        group.pass(0);
        group.tabs[0].go(&game_of(&group.puzzle, &room));
        group.pass(0);
        assert_eq!((group.tabs[0].route(), group.tabs[0].text_of("together-credits")), (room, credits));
        group.act(1, "next shikaku");
        assert!(!group.tabs[1].has("result") && group.tabs[0].text().contains("started another board"));
        group.act(0, "catch-up");
        group.reload(2);
        for tab in &group.tabs {
            assert!(!tab.has("result") && tab.text().contains("Shikaku"), "{}", tab.text());
            assert_eq!(tab.element("clues"), group.tabs[1].element("clues"));
        }
    }
}

#[test]
fn a_game_goes_on_alone_and_outlives_its_room() {
    let mut group = Group::on(Kind::Kakuro, "close");
    let (cells, room) = (group.open_cells(), group.tabs[1].route());
    group.write(0, cells[0], 5);
    let alone = game_of(&group.puzzle, &room);
    group.tabs[1].go("");
    group.tabs[1].go(&alone);
    group.pass(1);
    assert_eq!(group.tabs[1].route(), room, "Continue leads back into the room");
    group.act(1, "alone");
    group.reload(1);
    assert_eq!(group.tabs[1].route(), alone);
    assert!(group.tabs[0].text_of("together-people").contains("Bo , Away"));
    group.write(1, cells[0], 5);
    group.write(1, cells[1], 6);
    group.tabs[1].go(&room);
    group.pass(1);
    assert_eq!([group.digits(cells[0]), group.digits(cells[1])], [[5; 3], [6; 3]]);

    let cy = &mut group.tabs[2];
    cy.send(json!({"race": r#"{"closed":"no-such-room"}"#}));
    assert!(cy.text().contains("The room has closed") && !cy.saves.keys().any(|key| key.starts_with("together/")));
    assert!(cy.has(&format!("digit-{}-{}-6", cells[1].row, cells[1].col)));
    cy.win();
}

#[test]
fn a_room_keeps_apart_from_other_games_on_its_board() {
    let mut group = Group::on(Kind::Kakuro, "close");
    let (cells, room, board) = (group.open_cells(), group.tabs[0].route(), code::encode(&group.puzzle));
    let visit = |group: &mut Group, route: &str| {
        group.tabs[0].go(route);
        group.pass(0);
        [0, 1, 2].map(|cell| group.digits(cells[cell])[0])
    };
    group.write(1, cells[0], 5);
    assert_eq!(visit(&mut group, "kakuro/level/1"), [0, 0, 0]);
    assert!(group.tabs[0].text().contains(&format!("also have this puzzle in room {}", &room[9..])));
    assert_eq!(visit(&mut group, &format!("p/{board}")), [0, 0, 0]);
    group.write(0, cells[1], 6);
    assert_eq!(visit(&mut group, &room), [5, 0, 0]);
    assert_eq!(visit(&mut group, &format!("p/{board}")), [0, 6, 0]);

    // A second room, whose server never answers.
    group.tabs[0].go(&format!("together/move/{board}/kakuro/level/1"));
    group.tabs[0].act(&format!("cell {} {}, digit 7", cells[2].row, cells[2].col));
    assert_eq!(group.digits(cells[2])[0], 7);
    assert_eq!(visit(&mut group, &room), [5, 0, 0]);
    assert_eq!(group.digits(cells[2]), [0; 3]);
    visit(&mut group, "");
    group.tabs[0].act("all-paused");
    assert!(group.tabs[0].text_of("paused").contains(&format!("Kakuro · Room {}", &room[9..])));
}

#[test]
fn one_person_goes_on_on_another_device_without_a_name() {
    let (puzzle, cell) = (Puzzle::level(Kind::Kakuro, 1).unwrap(), first_cell(Kind::Kakuro));
    let mut first = Tab::at("kakuro/level/1");
    first.act(&format!("cell {} {}, digit 7", cell.row, cell.col));
    first.go(&format!("together/move/{}/kakuro/level/1", code::encode(&puzzle)));
    let mut group = Group { room: TestRoom::default(), tabs: vec![first], puzzle };
    group.pass(0);
    let route = group.tabs[0].route();
    assert!(group.tabs[0].element("dialog-share").contains("class=\"qr\"") && route.ends_with("/me"));
    group.arrive(&route);
    assert!(group.digits(cell) == [7, 7] && !group.tabs[0].has("dialog-share"));
    assert_eq!(group.tabs[0].text_of("together-people"), "D You D Device 2");
    group.solve();
    for tab in &group.tabs {
        assert_eq!(tab.text_of("result-title"), "Solved!");
        assert!(tab.has("review") && !tab.has("together-credits") && !tab.html.contains("together-found"));
    }
    assert_eq!(
        group.tabs.iter().map(|tab| tab.saves.contains_key("score/kakuro/level/1")).collect::<Vec<_>>(),
        [true, false]
    );
    group.tabs[0].go("kakuro/level/1");
    assert!(group.tabs[0].element("next").contains("#/kakuro/level/2"));
    group.tabs[0].act("again");
    assert!(group.tabs[0].route() == "kakuro/level/1" && !group.tabs[0].has("result"));
}

#[test]
fn a_code_for_the_other_game_leads_to_it() {
    for (typed, found) in [("together/BCDFGH", "race/room/BCDFGH"), ("race/room/BCDFGH", "together/BCDFGH")] {
        let mut tab = Tab::at(typed);
        tab.send(json!({"race": r#"{"closed":"other-game"}"#}));
        assert_eq!(tab.route(), found);
    }
}
