//! A stand-in for the shell and the host.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{
    Budget, Cell, Move, Outcome, Puzzle, Rect,
    app::{App, JobOrder, game::Slot, run_job},
    formats::code,
    position::{Action, Position},
};

pub(in crate::app) struct Tab {
    app: App,
    pub saves: BTreeMap<String, String>,
    /// The last `resume` of each route.
    places: BTreeMap<String, String>,
    pub now: u64,
    /// For the next start.
    pub seed: u32,
    pub today: &'static str,
    pub language: &'static str,
    pub address: &'static str,
    /// While set, a job waits in `job` for [`Self::finish_job`].
    pub holds_jobs: bool,
    pub job: Option<String>,
    pub html: String,
    pub frame: Value,
    /// Those of the last event and of the job that it started.
    pub effects: Vec<Value>,
}

impl Tab {
    /// Not yet started.
    pub fn blank() -> Self {
        Self {
            app: App::new(),
            saves: BTreeMap::new(),
            places: BTreeMap::new(),
            now: 1_800_000_000_000,
            seed: 2,
            today: "2027-03-10",
            language: "en-GB",
            address: "https://example.org/q/",
            holds_jobs: false,
            job: None,
            html: String::new(),
            frame: Value::Null,
            effects: Vec::new(),
        }
    }

    pub fn at(route: &str) -> Self {
        let mut tab = Self::blank();
        tab.start(route, "");
        tab
    }

    /// As a new tab of the same browser.
    pub fn start(&mut self, route: &str, resume: &str) {
        self.places.clear();
        self.restart(route, resume);
    }

    fn restart(&mut self, route: &str, resume: &str) {
        let places: Vec<_> = self.places.iter().collect();
        self.app = App::new();
        let saves: Vec<_> = self.saves.iter().collect();
        self.send(
            json!({"start": {"route": route, "resume": resume, "places": places, "saves": saves, "languages": ["xx", self.language],
            "address": self.address, "rooms": true, "visible": true, "seed": [1, self.seed]}}),
        );
    }

    pub fn reload(&mut self) {
        self.restart(&self.route(), "");
    }

    pub fn reconnect(&mut self) {
        self.restart(&self.route(), &self.frame["resume"].as_str().map(str::to_owned).unwrap());
    }

    pub fn send(&mut self, event: Value) {
        self.effects.clear();
        self.handle(&json!({"seq": 1, "now": self.now, "today": self.today, "event": event}).to_string());
        assert_eq!(self.frame["seq"], 1, "the core could not read {event}");
        while self.job.is_some() && !self.holds_jobs {
            self.finish_job();
        }
    }

    pub fn finish_job(&mut self) {
        let job = self.job.take().unwrap();
        self.handle(&run_job(&job, &|| false));
    }

    pub fn handle(&mut self, event: &str) {
        let reply = self.app.handle(event);
        self.frame = serde_json::from_str(&reply.frame).unwrap();
        self.places.insert(self.route(), self.frame["resume"].as_str().unwrap().to_owned());
        if let Some(html) = self.frame["html"].as_str() {
            self.html = html.to_owned();
        }
        for effect in self.frame["effects"].as_array().unwrap() {
            if effect["type"] == "store" {
                let key = effect["key"].as_str().unwrap().to_owned();
                match effect["value"].as_str() {
                    Some(value) => self.saves.insert(key, value.to_owned()),
                    None => self.saves.remove(&key),
                };
            }
            self.effects.push(effect.clone());
        }
        match reply.job {
            JobOrder::Keep => {}
            JobOrder::Start(job) => self.job = Some(job),
            JobOrder::Cancel => self.job = None,
        }
    }

    pub fn go(&mut self, route: &str) {
        self.send(json!({"route": route}));
    }

    /// Several acts are apart by ", ".
    pub fn act(&mut self, acts: &str) {
        for act in acts.split(", ") {
            self.send(json!({"act": act}));
        }
    }

    pub fn input(&mut self, name: &str, value: &str) {
        self.send(json!({"input": [name, value]}));
    }

    /// As in "z", "Control+Shift+z" or "ArrowDown".
    pub fn press(&mut self, keys: &str) {
        let key = keys.rsplit('+').next().unwrap();
        let code = if key.parse::<u8>().is_ok() { format!("Digit{key}") } else { key.to_owned() };
        self.send(json!({"key": {"key": key, "code": code, "shift": keys.contains("Shift+"), "control": keys.contains("Control+")}}));
    }

    /// The backup that Settings gives.
    pub fn backup(&mut self) -> String {
        self.go("settings");
        self.act("export");
        self.effect("download").unwrap()["text"].as_str().unwrap().to_owned()
    }

    /// Returns what Settings says of it.
    pub fn merge(&mut self, backup: &str) -> String {
        self.go("settings");
        self.input("backup", backup);
        self.send(json!("wake"));
        self.text_of("backup-report")
    }

    /// Passes on what another tab has saved.
    pub fn hear(&mut self, other: &Self) {
        let gone = self.saves.keys().filter(|key| !other.saves.contains_key(*key)).map(|key| json!([key, null]));
        let changes: Vec<Value> = other.saves.iter().map(|save| json!(save)).chain(gone).collect();
        self.saves.clone_from(&other.saves);
        self.send(json!({"stored": changes}));
    }

    pub fn route(&self) -> String {
        self.frame["route"].as_str().unwrap().to_owned()
    }

    /// The words on the page.
    pub fn text(&self) -> String {
        words(&self.html)
    }

    /// The markup of the element with this id.
    pub fn element(&self, id: &str) -> &str {
        let at = self.html.find(&format!(" id=\"{id}\"")).unwrap_or_else(|| panic!("no #{id} in {}", self.text()));
        let rest = &self.html[self.html[..at].rfind('<').unwrap()..];
        let tag = rest[1..].split(' ').next().unwrap();
        let mut depth = 0;
        for (start, _) in rest.match_indices('<') {
            let name = rest[start + 1..].split([' ', '>']).next().unwrap();
            depth += i32::from(name == tag) - i32::from(name.strip_prefix('/') == Some(tag));
            if depth == 0 || tag == "input" {
                return &rest[..=start + rest[start..].find('>').unwrap()];
            }
        }
        panic!("#{id} has no end")
    }

    pub fn text_of(&self, id: &str) -> String {
        words(self.element(id))
    }

    pub fn has(&self, id: &str) -> bool {
        self.html.contains(&format!(" id=\"{id}\""))
    }

    /// What a screen reader says of a cell, after its place.
    pub fn cell(&self, row: u8, col: u8) -> &str {
        let place = format!("aria-label=\"Row {}, column {}, ", row + 1, col + 1);
        self.html.split(&place).nth(1).unwrap().split('"').next().unwrap()
    }

    pub fn announced(&self) -> String {
        let texts = self.effects.iter().filter(|effect| effect["type"] == "announce");
        texts.map(|effect| effect["text"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    pub fn effect(&self, name: &str) -> Option<&Value> {
        self.effects.iter().find(|effect| effect["type"] == name)
    }

    /// The saved record of the game on show.
    pub fn saved(&self) -> Value {
        let key = Slot::parse(&self.route()).unwrap().game_key();
        let record = [format!("{key}~"), key, "won".into()].iter().find_map(|key| self.saves.get(key)).unwrap();
        serde_json::from_str::<Value>(record).unwrap()["data"].take()
    }

    pub fn puzzle(&self) -> Puzzle {
        code::decode(self.saved()["board"]["code"].as_str().unwrap()).unwrap()
    }

    /// The solution of the game on show, without its givens, in reading order.
    pub fn solution(&self) -> Vec<Move> {
        let puzzle = self.puzzle();
        let Outcome::Unique(solution) = puzzle.solve(Budget::default()) else { panic!("no single solution") };
        Position::start(&puzzle).actions_to(solution).into_iter().filter_map(Action::placed).collect()
    }

    /// Makes those of the moves that are not on the board.
    pub fn play(&mut self, moves: &[Move]) {
        for &placed in moves {
            match placed {
                Move::Digit(Cell { row, col }, digit) if !self.has(&format!("digit-{row}-{col}-{digit}")) => {
                    self.act(&format!("cell {row} {col}, digit {digit}"));
                }
                Move::Digit(..) => {}
                Move::Patch(Rect { row, col, height, width }) => {
                    self.act(&format!("drag {row} {col} {height} {width} {row} {col}"));
                }
            }
        }
    }

    /// Plays whatever the game on show still lacks.
    pub fn win(&mut self) {
        self.play(&self.solution());
        assert!(self.has("result"), "not won: {}", self.text());
    }
}

fn words(html: &str) -> String {
    let texts = html.split('<').filter_map(|part| part.split_once('>')).map(|(_, text)| text);
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
