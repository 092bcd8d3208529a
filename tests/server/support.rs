//! A server of one test's own, and just enough HTTP.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

pub struct Server {
    pub process: Child,
    pub address: String,
    pub data: TempDir,
}

pub struct Response {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

fn serve(data: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.args(["serve", "--data"]).arg(data.path()).args(args).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// What a server that cannot start says.
pub fn refusal(args: &[&str]) -> String {
    let output = serve(&tempfile::tempdir().unwrap(), args).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

impl Server {
    pub fn start(args: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), args)
    }

    pub fn start_in(data: TempDir, args: &[&str]) -> Self {
        Self::of(serve(&data, args), data)
    }

    /// Started by a shell, after this command.
    #[cfg(unix)]
    pub fn start_after(set_up: &str) -> Self {
        let data = tempfile::tempdir().unwrap();
        let (server, mut shell) = (serve(&data, &[]), Command::new("sh"));
        shell
            .args(["-c", &format!("{set_up} && exec \"$0\" \"$@\"")])
            .arg(server.get_program())
            .args(server.get_args());
        shell.stdout(Stdio::piped()).stderr(Stdio::piped());
        Self::of(shell, data)
    }

    fn of(mut command: Command, data: TempDir) -> Self {
        let mut process = command.args(["--port", "0"]).spawn().unwrap();
        let welcome = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: welcome.split('/').nth(2).unwrap().to_owned(), data }
    }

    pub fn get(&self, path: &str, headers: &str) -> Response {
        self.ask("GET", path, headers, "")
    }

    #[cfg(feature = "pdf")]
    pub fn post(&self, path: &str, headers: &str, body: &str) -> Response {
        self.ask("POST", path, &format!("{headers}Content-Length: {}\r\n", body.len()), body)
    }

    fn ask(&self, method: &str, path: &str, headers: &str, body: &str) -> Response {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        // Shorter than the time after which the server closes idle connections.
        stream.set_read_timeout(Some(Duration::from_secs(18))).unwrap();
        let request = format!("{method} {path} HTTP/1.0\r\nHost: {}\r\n{headers}\r\n{body}", self.address);
        stream.write_all(request.as_bytes()).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let body = bytes.split_off(bytes.windows(4).position(|window| window == b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(bytes).unwrap();
        Response { status: head[9..12].parse().unwrap(), head, body }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Response {
    pub fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no {name} in {}", self.head))
    }
}
