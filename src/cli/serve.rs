//! `quadrille serve`.

use std::{
    io::{self, ErrorKind, IsTerminal, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
};

use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use tokio::{net::TcpListener, runtime::Runtime};
use tracing::Level;

use crate::{
    server::{Config, Origin, Server},
    text::printable,
};

const DEFAULT_HOST: &str = "127.0.0.1";
/// Fixed, since a browser keeps saves by address. It spells QUAD on a phone's keys.
const DEFAULT_PORT: u16 = 7823;
const OPEN_FILES: u64 = 65_536;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille serve                        play on this computer
  quadrille serve --host 0.0.0.0         let phones on your network in
  quadrille serve --site target/site     serve the offline app, with rooms")]
pub(super) struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, default_value = DEFAULT_HOST)]
    host: String,
    /// The port to listen on. Browsers keep saved games by address, so keep to one
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Where rooms are kept [default: quadrille in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Serve this static site, made by `cargo xtask site`, in place of the built-in app
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Let a site at another origin, such as https://example.org, use the rooms; can be repeated
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<Origin>,
    /// Let pages at this origin, such as https://example.org, show the app in an iframe; can be repeated
    #[arg(long, value_name = "ORIGIN")]
    allow_frame: Vec<Origin>,
    /// Trust X-Forwarded-For from every peer, not only from this machine
    #[arg(long)]
    behind_proxy: bool,
    /// What to write to standard error [default: quiet on a terminal, otherwise json]
    #[arg(long, value_enum)]
    log: Option<Log>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Log {
    /// Only warnings and errors
    Quiet,
    /// Every request too
    Text,
    /// The same as JSON Lines
    Json,
}

impl Default for Args {
    fn default() -> Self {
        let options = <Self as clap::Args>::augment_args(clap::Command::new("serve")).get_matches_from(["serve"]);
        clap::FromArgMatches::from_arg_matches(&options).expect("no option is required")
    }
}

pub(super) fn run(args: Args) -> ExitCode {
    start_log(args.log);
    // A phone takes about seven connections, and macOS starts a program with room for 256.
    if let Err(error) = rlimit::increase_nofile_limit(OPEN_FILES) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let served = Runtime::new().map_err(|error| format!("cannot start threads: {error}")).and_then(|runtime| {
        let served = runtime.block_on(serve(args));
        runtime.shutdown_background();
        served
    });
    match served {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {}", printable(&cause));
            ExitCode::from(2)
        }
    }
}

async fn serve(args: Args) -> Result<(), String> {
    let refusal = |error| cannot_listen(&args.host, args.port, &error);
    let listener = TcpListener::bind((args.host.trim_matches(['[', ']']), args.port)).await.map_err(refusal)?;
    let address = listener.local_addr().map_err(refusal)?;
    let data = args.data.or_else(|| Some(dirs::data_local_dir()?.join("quadrille")));
    let server = Server::new(Config {
        data,
        site: args.site,
        allowed: args.allow_origin,
        framers: args.allow_frame,
        behind_proxy: args.behind_proxy,
    })?;
    let stop = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;

    // A console on Windows prints escape codes as text until it is told otherwise.
    let in_colour = io::stdout().is_terminal() && anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
    // A closed standard output is no reason to stop serving.
    let _ = io::stdout().write_all(welcome(address, &network_addresses(), in_colour).as_bytes());
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "listening");
    server.run(listener, stop).await;
    Ok(())
}

fn cannot_listen(host: &str, port: u16, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::AddrInUse => {
            format!("port {port} is in use, perhaps by Quadrille itself: stop that program, or choose another --port")
        }
        ErrorKind::AddrNotAvailable => format!("{host} is not an address of this machine: try --host 0.0.0.0"),
        ErrorKind::PermissionDenied => format!("this user may not listen on port {port}: choose a --port above 1023"),
        _ => format!("cannot listen on {host}, port {port}: {error}"),
    }
}

fn start_log(log: Option<Log>) {
    let logger = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false);
    match log.unwrap_or(if io::stderr().is_terminal() { Log::Quiet } else { Log::Json }) {
        Log::Quiet => logger.with_max_level(Level::WARN).without_time().init(),
        Log::Text => logger.init(),
        Log::Json => logger.json().flatten_event(true).init(),
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// This machine's IPv4 addresses, the likeliest home network first.
fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses: Vec<_> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    addresses.retain(|address| matches!(address, IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local()));
    // Containers and virtual machines tend to take 172.16.0.0/12.
    addresses.sort_by_key(|address| ["192.168.", "10."].map(|home| !address.to_string().starts_with(home)));
    addresses
}

fn welcome(address: SocketAddr, network: &[IpAddr], in_colour: bool) -> String {
    let url = |ip| format!("http://{}/", SocketAddr::new(ip, address.port()));
    let (here, shared) = match address.ip() {
        ip if ip.is_unspecified() => (Ipv4Addr::LOCALHOST.into(), network),
        ip if ip.is_loopback() => (ip, &[][..]),
        ip => (ip, &[ip][..]),
    };
    let phones = match shared.first() {
        Some(&first) => {
            let urls: Vec<_> = shared.iter().map(|&ip| url(ip)).collect();
            format!("On a phone on your network, open {}\n\n{}", urls.join(" or "), qr_code(&url(first), in_colour))
        }
        None if address.ip().is_loopback() => {
            "To let phones on your network in, run: quadrille serve --host 0.0.0.0".to_owned()
        }
        None => "This machine is on no network, so phones cannot reach it yet.".to_owned(),
    };
    format!("Quadrille is at {}\n{phones}\nPress Ctrl+C to stop.\n", url(here))
}

/// In colour it is black on white, whatever the terminal's theme.
fn qr_code(url: &str, in_colour: bool) -> String {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else { return String::new() };
    let (ink, reset) = if in_colour { ("\x1b[38;5;16;48;5;231m", "\x1b[0m") } else { ("", "") };
    code.render::<Dense1x2>().build().lines().map(|line| format!("  {ink}{line}{reset}\n")).collect()
}

#[test]
fn the_welcome_says_how_phones_get_in() {
    let network = ["192.168.1.20".parse().unwrap()];
    let private = welcome("127.0.0.1:7823".parse().unwrap(), &network, false);
    assert!(private.contains("http://127.0.0.1:7823/") && private.contains("--host 0.0.0.0") && !private.contains('█'));
    let open = welcome("0.0.0.0:7823".parse().unwrap(), &network, false);
    assert!(
        open.contains("http://127.0.0.1:7823/") && open.contains("http://192.168.1.20:7823/") && open.contains('█')
    );
}
