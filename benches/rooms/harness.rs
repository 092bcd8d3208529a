//! A real server and its clients, for the benchmark and for `tests/rooms`.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Error, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

/// A level's board, as in a link.
pub fn board_code(kind: &str, level: u32) -> String {
    let arguments = ["level", kind, &level.to_string(), "--format", "link", "--app-url", "https://example.org/"];
    let link = Command::new(env!("CARGO_BIN_EXE_quadrille")).args(arguments).output().unwrap().stdout;
    String::from_utf8(link).unwrap().trim().rsplit_once("/p/").expect("a link").1.to_owned()
}

/// How many moves the shared board of this state has.
pub fn moves_in(state: &Value) -> usize {
    state["from"].as_u64().unwrap() as usize + state["moves"].as_array().unwrap().len()
}

/// Killed without warning when dropped.
pub struct Server {
    pub process: Child,
    address: String,
}

impl Server {
    pub fn command(data: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        command.args(["serve", "--port", "0", "--log", "quiet", "--data"]).arg(data);
        command
    }

    pub fn start(data: &Path) -> Self {
        let mut process = Self::command(data).stdout(Stdio::piped()).spawn().unwrap();
        let welcome = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = welcome.split('/').nth(2).expect("the server prints its address").to_owned();
        Self { process, address }
    }

    pub async fn connect(&self, code: &str, headers: &[(&'static str, &str)]) -> Result<Client, Error> {
        let mut request = format!("ws://{}/rooms/{code}", self.address).into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Client { socket: connect_async_with_config(request, Some(config), true).await?.0, state: Value::Null })
    }

    pub async fn join(&self, code: &str, mut hello: Value) -> Client {
        let mut client = self.connect(code, &[]).await.unwrap();
        hello["version"] = 1.into();
        client.send(hello).await;
        client.until(|_| true).await;
        client
    }

    /// Opens a room on the board with this code, and seats `N` people in it.
    pub async fn solvers<const N: usize>(&self, code: &str, puzzle: &str) -> [Client; N] {
        let mut clients = Vec::new();
        for seat in 0..N {
            let hello = json!({"plays": "together", "open": seat == 0, "puzzle": puzzle, "name": format!("P{seat}")});
            clients.push(self.join(code, hello).await);
        }
        clients.try_into().ok().unwrap()
    }

    /// Opens a room, seats `N` people in it, and starts the game.
    pub async fn seat<const N: usize>(&self, code: &str, clock: &str) -> [Client; N] {
        let mut clients = Vec::new();
        for seat in 0..N {
            clients.push(self.join(code, json!({"open": seat == 0, "name": format!("Player {seat}")})).await);
        }
        clients[0].send(json!({"clock": clock})).await;
        clients[0].send(json!("start")).await;
        for client in &mut clients {
            client.until(|state| !state["game"].is_null()).await;
        }
        clients.try_into().ok().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub struct Client {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// The last state read.
    pub state: Value,
}

impl Client {
    pub async fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn act(&mut self, action: Value) {
        self.send(json!({"act": {"round": self.state["game"]["round"], "action": action}})).await;
    }

    /// The move's id is `number`, and its maker has seen that many moves.
    pub async fn make_move(&mut self, number: usize, edits: Value) {
        let moves = json!([{"id": number, "seen": number, "edits": edits}]);
        self.send(json!({"moves": {"board": self.state["board"], "moves": moves}})).await;
    }

    /// Reads until the shared board has so many moves.
    pub async fn until_moves(&mut self, count: usize) {
        self.until(|state| moves_in(state) >= count).await;
    }

    /// The next message but for beats.
    pub async fn read(&mut self) -> Value {
        let next = async {
            loop {
                match self.socket.next().await.expect("the connection is open").unwrap() {
                    Message::Text(text) if text != "\"beat\"" => return serde_json::from_str::<Value>(&text).unwrap(),
                    _ => {}
                }
            }
        };
        let message = timeout(Duration::from_secs(30), next).await.expect("the server answers");
        if let Some(state) = message.get("state") {
            self.state = state.clone();
        }
        message
    }

    /// Reads until the state is as wanted.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) {
        while self.state.is_null() || !wanted(&self.state) {
            let message = self.read().await;
            assert!(message.get("closed").is_none(), "{message}");
        }
    }

    /// The action that shows a row for the sum card with fields alone, if this player has one.
    pub fn plain_row(&self) -> Option<Value> {
        let (game, number) = (&self.state["game"], |value: &Value| value.as_u64().unwrap_or(0) as usize);
        let cards = number(&game["players"][number(&self.state["you"])]["cards"]);
        // Only rows across are claimed here, so a line with no claim is all silver.
        let is_claimed =
            |row| game["board"]["claims"].as_array().unwrap().iter().any(|claim| claim["row"]["from"][0] == row);
        let stretches =
            (1..=8).flat_map(|row| (0..7).flat_map(move |from| (from + 2..=8).map(move |to| (row, from, to))));
        stretches.filter(|&(row, ..)| !is_claimed(row)).find_map(|(row, from, to)| {
            let digits: Vec<_> = (from..to).map(|col| number(&game["board"]["tiles"][row - 1][col])).collect();
            let distinct = digits.iter().enumerate().all(|(index, digit)| !digits[..index].contains(digit));
            let ends = [from, to + 1].into_iter().filter(|col| (1..=8).contains(col));
            let fields: Vec<_> = ends.map(|col| json!({"field": {"at": [row, col]}})).collect();
            (distinct && digits.iter().sum::<usize>() == number(&game["sum"]) && fields.len() <= cards)
                .then(|| json!({"show": {"from": [row, from], "way": "across", "cards": fields}}))
        })
    }
}
