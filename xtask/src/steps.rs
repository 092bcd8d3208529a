//! `cargo xtask test`, step by step, and `cargo xtask bench`.

use std::{env, fs, path::PathBuf, process::Command, sync::OnceLock, thread, time::Instant};

use anyhow::{Context, Result, anyhow, ensure};

use crate::{
    install, python,
    shell::{self, Run, cargo},
    site,
    tools::{
        self, CHROMIUM, DBUS, FIREFOX, NGINX, ORCA, PDFTOTEXT, Program, SEMVER_CHECKS, TATHAM, WEBKIT_DRIVER, XDOTOOL,
        XVFB,
    },
};

struct Step {
    name: &'static str,
    about: &'static str,
    run: fn(&Session) -> Result<()>,
}

/// Quickest first.
const STEPS: &[Step] = &[
    Step { name: "format", about: "rustfmt", run: format },
    Step {
        name: "scripts",
        about: "Biome on all JavaScript and CSS, TypeScript's check of web/, and the oldest browsers",
        run: scripts,
    },
    Step { name: "library", about: "without default features, no server, CLI or PDF crate is pulled in", run: library },
    Step { name: "clippy", about: "Clippy on each set of features that is built, and rustdoc", run: clippy },
    Step { name: "rust", about: "the Rust tests and the examples in the docs", run: rust },
    Step { name: "api", about: "the public API keeps all that the last release had", run: api },
    Step { name: "peers", about: "our formats against pzpr and Simon Tatham's puzzles", run: peers },
    Step { name: "python", about: "the wheel, outside the checkout, with Ruff and mypy", run: python },
    Step { name: "parity", about: "levels and dailies are the same natively and in WebAssembly", run: parity },
    Step { name: "chromium", about: "the app in Chromium, on both hosts", run: chromium },
    Step { name: "firefox", about: "a smoke run in Firefox, on both hosts", run: firefox },
    Step { name: "webkit", about: "a smoke run in WebKitGTK, on both hosts; Linux only", run: webkit },
    Step { name: "orca", about: "what the screen reader Orca says of the app in Chromium; Linux only", run: orca },
    Step { name: "install", about: "the package is whole, and an install from Git works", run: install },
];

const QUICK_STEPS: &[&str] = &["format", "scripts", "clippy", "rust", "chromium"];
const STEPS_ON_THE_SITE: &[&str] = &["parity", "chromium", "firefox", "webkit"];

/// Taken one by one: `--workspace` would choose other features for what they share, and compile that again.
const PACKAGES: &[&str] = &["xtask", "quadrille"];

/// The commit of the last release.
const LAST_RELEASE: &str = "f23fd27";

/// What the steps of one run share.
#[derive(Default)]
struct Session<'a> {
    playwright_args: &'a [&'a str],
    /// Tests use the debug build, for its assertions.
    release: bool,
    quick: bool,
    binary: Built,
    site: Built,
}

/// Built at most once in a run, unless a setting names one that is ready.
#[derive(Default)]
struct Built(OnceLock<Result<PathBuf, String>>);

impl Built {
    fn get(&self, variable: &str, build: impl FnOnce() -> Result<PathBuf>) -> Result<PathBuf> {
        let ready = env::var_os(variable).map(|path| Ok(shell::root().join(path)));
        let built = self.0.get_or_init(|| ready.unwrap_or_else(build).map_err(|error| format!("{error:#}")));
        built.clone().map_err(|error| anyhow!(error))
    }
}

impl Session<'_> {
    fn binary(&self) -> Result<PathBuf> {
        self.binary.get("QUADRILLE", || {
            // The Rust tests build the binary too. `cargo build` would choose other features, and compile it again.
            cargo(if self.release { "build --locked --release" } else { "test --locked --test cli --no-run" }).run()?;
            let folder = shell::target().join(if self.release { "release" } else { "debug" });
            Ok(folder.join("quadrille").with_extension(env::consts::EXE_EXTENSION))
        })
    }

    fn site(&self) -> Result<PathBuf> {
        self.site.get("QUADRILLE_SITE", || {
            // Not target/site, which may be someone's deployment, pointed at their rooms.
            let out = shell::target().join("test-site");
            let options = ["--out", &out.to_string_lossy(), "--quick"];
            site::build(&site::Options::parse(&options[..if self.release { 2 } else { 3 }])?)?;
            Ok(out)
        })
    }

    /// Node.js, told where the binary and these programs are.
    fn node(&self, words: &str, programs: &[Program]) -> Result<Command> {
        let mut node = tools::node(words)?;
        for program in programs {
            node.env(program.variable, program.get()?);
        }
        node.env("QUADRILLE", self.binary()?);
        Ok(node)
    }

    fn playwright(&self, words: &str, programs: &[Program]) -> Result<()> {
        let mut node = self.node(&format!("node_modules/@playwright/test/cli.js test {words}"), programs)?;
        if words.contains("site") {
            node.env("QUADRILLE_SITE", self.site()?);
        }
        node.args(self.playwright_args).run()
    }
}

pub fn list() -> String {
    STEPS.iter().map(|step| format!("  {:10}{}", step.name, step.about)).collect::<Vec<_>>().join("\n")
}

/// Runs every chosen step, also after one has failed, and sums up.
pub fn run(args: &[&str], playwright_args: &[&str]) -> Result<()> {
    let quick = args.contains(&"--quick");
    let mut names: Vec<&str> = args.iter().copied().filter(|&arg| arg != "--quick").collect();
    if quick && names.is_empty() {
        names.extend(QUICK_STEPS);
    }
    for name in &names {
        ensure!(STEPS.iter().any(|step| step.name == *name), "there is no step `{name}`. There are:\n{}", list());
    }
    let session = Session { playwright_args, quick, ..Session::default() };
    let steps: Vec<_> = STEPS.iter().filter(|step| names.is_empty() || names.contains(&step.name)).collect();
    thread::scope(|scope| {
        // Most of a WebAssembly build runs on one core, as does Clippy, so they go side by side.
        if !quick && steps.iter().any(|step| STEPS_ON_THE_SITE.contains(&step.name)) {
            scope.spawn(|| session.site());
        }
        run_steps(&steps, &session)
    })
}

fn run_steps(steps: &[&Step], session: &Session) -> Result<()> {
    let (mut summary, mut failed) = (String::new(), Vec::new());
    for step in steps {
        eprintln!("\n== {}: {}", step.name, step.about);
        let start = Instant::now();
        let verdict = (step.run)(session).map_or_else(
            |error| {
                failed.push(step.name);
                format!("FAILED: {error:#}")
            },
            |()| "ok".to_owned(),
        );
        summary += &format!("{:10}{:4} s  {verdict}\n", step.name, start.elapsed().as_secs());
    }
    eprintln!("\n{summary}");
    ensure!(failed.is_empty(), "to try again what failed: cargo xtask test {}", failed.join(" "));
    Ok(())
}

pub fn bench(playwright_args: &[&str]) -> Result<()> {
    let session = Session { playwright_args, release: true, ..Session::default() };
    session.playwright("--project=bench-native --project=bench-site --workers=1", &[CHROMIUM])
}

fn format(_: &Session) -> Result<()> {
    tools::component("fmt", "rustfmt")?;
    for manifest in ["Cargo.toml", "fuzz/Cargo.toml", "trainer/Cargo.toml"] {
        cargo("fmt --all --check --manifest-path").arg(manifest).run()?;
    }
    Ok(())
}

fn scripts(_: &Session) -> Result<()> {
    tools::node("node_modules/@biomejs/biome/bin/biome ci --error-on-warnings")?.run()?;
    for project in ["tsconfig.json", "tsconfig.workers.json"] {
        tools::node("node_modules/typescript/bin/tsc --project")?.arg(project).run()?;
    }
    tools::node("--test")?.args(node_tests("tests/baseline")?).run()
}

fn library(_: &Session) -> Result<()> {
    let crates = |features| {
        let tree = cargo("tree --locked --package quadrille --edges normal --prefix none").args(features).read()?;
        anyhow::Ok(tree.lines().filter_map(|line| line.split(' ').next()).map(str::to_owned).collect::<Vec<_>>())
    };
    let (bare, full) = (crates(Some("--no-default-features"))?, crates(None)?);
    for heavy in
        ["axum", "tokio", "rusqlite", "tracing", "clap", "indicatif", "pdf-writer", "ttf-parser", "maud", "image"]
    {
        ensure!(full.iter().any(|name| name == heavy), "{heavy} is no longer a dependency: update this list");
        ensure!(!bare.iter().any(|name| name == heavy), "the library alone depends on {heavy}");
    }
    Ok(())
}

fn clippy(session: &Session) -> Result<()> {
    tools::component("clippy", "clippy")?;
    for package in PACKAGES {
        cargo(&format!("clippy --locked --package {package} --all-targets -- -D warnings")).run()?;
    }
    if session.quick {
        return Ok(());
    }
    // The site's own sets are compiled when it is built, so one of them stands here for all.
    for features in ["", "cli", "server", "pdf", "pictures", "starter,pdf,pdf-reader"] {
        cargo(&format!("clippy --locked --no-default-features --features={features} -- -D warnings")).run()?;
    }
    cargo("clippy --locked --manifest-path trainer/Cargo.toml --target-dir")
        .arg(shell::target())
        .args(["--", "-D", "warnings"])
        .run()?;
    cargo("doc --locked --lib --no-deps").env("RUSTDOCFLAGS", "-D warnings").run()
}

fn rust(_: &Session) -> Result<()> {
    PACKAGES.iter().try_for_each(|package| cargo("test --locked --no-fail-fast --package").arg(package).run())
}

/// The check is that of a minor release, since a major one would be allowed any break.
fn api(_: &Session) -> Result<()> {
    if shell::command("git", "cat-file -e").arg(LAST_RELEASE).read().is_err() {
        eprintln!("skipped: this copy lacks the commit {LAST_RELEASE}, which `git fetch --unshallow` would bring");
        return Ok(());
    }
    let words = "semver-checks --package quadrille --release-type minor --only-explicit-features --features pictures";
    shell::command(SEMVER_CHECKS.get()?, words).args(["--baseline-rev", LAST_RELEASE]).run()
}

fn peers(session: &Session) -> Result<()> {
    session.node("--test", &[TATHAM, PDFTOTEXT])?.args(node_tests("tests/peers")?).run()
}

fn python(session: &Session) -> Result<()> {
    python::check(&session.binary()?)
}

fn parity(session: &Session) -> Result<()> {
    session.node("--test", &[])?.env("QUADRILLE_SITE", session.site()?).args(node_tests("tests/parity")?).run()
}

/// Node.js 20 takes a folder and later versions a pattern, so the files are named one by one.
fn node_tests(folder: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {folder}"))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.to_string_lossy().contains(".test."));
    ensure!(!files.is_empty(), "there are no tests in {folder}");
    Ok(files)
}

fn chromium(session: &Session) -> Result<()> {
    if session.quick {
        return session.playwright("--project=native play.spec.js", &[CHROMIUM]);
    }
    session.playwright("--project=native --project=site", &[CHROMIUM, NGINX, PDFTOTEXT])
}

fn firefox(session: &Session) -> Result<()> {
    session.playwright("--project=firefox-native --project=firefox-site", &[FIREFOX])
}

fn webkit(session: &Session) -> Result<()> {
    if !cfg!(target_os = "linux") {
        eprintln!("skipped: WebKitGTK's driver is for Linux");
        return Ok(());
    }
    session.playwright("--project=webkit-native --project=webkit-site", &[WEBKIT_DRIVER, XVFB])
}

fn orca(session: &Session) -> Result<()> {
    if !cfg!(target_os = "linux") {
        eprintln!("skipped: Orca is for Linux");
        return Ok(());
    }
    session.playwright("--project=orca", &[CHROMIUM, ORCA, DBUS, XDOTOOL, XVFB])
}

fn install(_: &Session) -> Result<()> {
    install::check()
}
