//! Finds the tools that a task needs, and installs those that are missing.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{self, Run, cargo, command, which};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The Rust that conda-forge has a WebAssembly standard library for.
const CONDA_RUST: &str = "1.96.0";
const OLDEST_NODE: u32 = 20;

pub struct Program {
    /// The setting that names it, and by which the tests are told where it is.
    pub variable: &'static str,
    names: &'static [&'static str],
    install: fn() -> Result<()>,
}

pub const CHROMIUM: Program = Program {
    variable: "CHROMIUM",
    names: &["chromium", "chromium-browser", "google-chrome"],
    install: || apt_install("chromium"),
};
pub const FIREFOX: Program =
    Program { variable: "FIREFOX", names: &["firefox-esr", "firefox"], install: || apt_install("firefox-esr") };
pub const WEBKIT_DRIVER: Program =
    Program { variable: "WEBKIT_DRIVER", names: &["WebKitWebDriver"], install: || apt_install("webkit2gtk-driver") };
pub const XVFB: Program = Program { variable: "XVFB", names: &["Xvfb"], install: || apt_install("xvfb") };
pub const ORCA: Program = Program { variable: "ORCA", names: &["orca"], install: || apt_install("orca") };
pub const DBUS: Program =
    Program { variable: "DBUS_DAEMON", names: &["dbus-daemon"], install: || apt_install("dbus-daemon") };
pub const XDOTOOL: Program = Program { variable: "XDOTOOL", names: &["xdotool"], install: || apt_install("xdotool") };
/// Installed in the usual way, it would start a web server on this machine.
pub const NGINX: Program = Program { variable: "NGINX", names: &["nginx"], install: || apt_unpack("nginx") };
pub const PDFTOTEXT: Program =
    Program { variable: "PDFTOTEXT", names: &["pdftotext"], install: || apt_install("poppler-utils") };
pub const TATHAM: Program =
    Program { variable: "SGT_UNEQUAL", names: &["sgt-unequal"], install: || apt_install("sgt-puzzles") };
pub const SEMVER_CHECKS: Program = Program {
    variable: "SEMVER_CHECKS",
    names: &["cargo-semver-checks"],
    // Optimising it would take longer than it ever runs.
    install: || {
        let mut install = cargo("install --locked cargo-semver-checks@0.51.0");
        install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_RELEASE_LTO", "off");
        install.arg("--root").arg(cache()?).run()
    },
};
const NPM: Program = Program { variable: "NPM", names: &["npm"], install: || apt_install("npm") };

impl Program {
    fn find(&self) -> Option<PathBuf> {
        let ours = [Some(unpacked().join("usr/sbin")), cache().ok().map(|cache| cache.join("bin"))];
        let ours = ours.into_iter().flatten().map(|folder| folder.join(self.names[0]));
        let mut ours = ours.map(|file| file.with_extension(env::consts::EXE_EXTENSION));
        let named = env::var_os(self.variable).map(PathBuf::from);
        named.or_else(|| self.names.iter().find_map(|name| which(name))).or_else(|| ours.find(|file| file.is_file()))
    }

    pub fn get(&self) -> Result<PathBuf> {
        if let Some(path) = self.find() {
            return Ok(path);
        }
        let advice = format!("{} is missing: install it, or give its path in {}", self.names[0], self.variable);
        (self.install)().context(advice.clone())?;
        self.find().context(advice)
    }
}

fn apt_as_root(words: &str) -> Result<()> {
    ensure!(which("apt-get").is_some(), "there is no apt-get here");
    let words = format!("DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 {words}");
    let is_root = command("id", "-u").read()?.trim() == "0";
    if is_root { command("env", &words) } else { command("sudo", &format!("env {words}")) }.run()
}

/// One source out of reach fails the update, though our package may be in another.
fn apt_update() {
    if let Err(error) = apt_as_root("update") {
        eprintln!("warning: {error}");
    }
}

pub fn apt_install(package: &str) -> Result<()> {
    apt_update();
    apt_as_root(&format!("install -y --no-install-recommends {package}"))
}

/// For tools that are slow to get, and so outlive `cargo clean`.
fn cache() -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("this user has no home folder")?.join("quadrille"))
}

fn unpacked() -> PathBuf {
    shell::target().join("unpacked")
}

fn apt_unpack(package: &str) -> Result<()> {
    apt_update();
    let downloads = tempfile::tempdir()?;
    command("apt-get", "-qq download").arg(package).current_dir(&downloads).run()?;
    let archive = fs::read_dir(&downloads)?.next().context("apt-get downloaded nothing")??;
    fs::create_dir_all(unpacked())?;
    command("dpkg-deb", "--extract").arg(archive.path()).arg(unpacked()).run()
}

/// Node.js running a script or tool, with the packages of `package-lock.json` in place.
pub fn node(words: &str) -> Result<Command> {
    let npm = NPM.get()?;
    let version = command("node", "--version").read()?;
    let major: u32 = version.trim_start_matches('v').split('.').next().unwrap_or_default().parse()?;
    ensure!(major >= OLDEST_NODE, "the tests need Node.js {OLDEST_NODE} or later, and this is {}", version.trim());

    let (lock, installed) = (fs::read("package-lock.json")?, "node_modules/.installed-from");
    if fs::read(installed).ok().as_ref() != Some(&lock) {
        command(npm, "ci --no-audit --no-fund").run()?;
        fs::write(installed, lock)?;
    }
    Ok(command("node", words))
}

/// A Cargo subcommand that rustup installs as a component.
pub fn component(subcommand: &str, name: &str) -> Result<()> {
    if cargo(subcommand).arg("--version").output()?.status.success() {
        return Ok(());
    }
    command("rustup", "component add").arg(name).run().with_context(|| format!("{name} is missing"))
}

/// Cargo with a compiler that can build WebAssembly.
pub fn wasm_cargo(words: &str) -> Result<Command> {
    let Some(toolchain) = other_wasm_toolchain()? else { return Ok(cargo(words)) };
    let bin = toolchain.join("bin");
    let path = env::var_os("PATH").unwrap_or_default();
    let mut cargo = command(bin.join("cargo"), words);
    cargo
        .env("RUSTC", bin.join("rustc"))
        .env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?);
    Ok(cargo)
}

/// None if our own toolchain has the target, or can be given it.
fn other_wasm_toolchain() -> Result<Option<PathBuf>> {
    let has_target = |toolchain: &Path| toolchain.join("lib/rustlib").join(WASM_TARGET).is_dir();
    if let Some(chosen) = env::var_os("QUADRILLE_WASM_TOOLCHAIN").map(PathBuf::from) {
        ensure!(has_target(&chosen), "QUADRILLE_WASM_TOOLCHAIN: {} has no {WASM_TARGET}", chosen.display());
        return Ok(Some(chosen));
    }
    if has_target(Path::new(command("rustc", "--print sysroot").read()?.trim())) {
        return Ok(None);
    }
    let cached = cache()?.join(format!("rust-{CONDA_RUST}"));
    let finished = cached.join("installed");
    if finished.exists() {
        return Ok(Some(cached));
    }
    if which("rustup").is_some() && command("rustup", "target add").arg(WASM_TARGET).run().is_ok() {
        return Ok(None);
    }
    if which("micromamba").is_none() {
        bail!(
            "this Rust cannot build for {WASM_TARGET}: add that target, install micromamba, or name a toolchain that \
             has it in QUADRILLE_WASM_TOOLCHAIN"
        );
    }
    if cached.exists() {
        fs::remove_dir_all(&cached)?;
    }
    let packages = format!("rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST}");
    command("micromamba", &format!("create -q -y -c conda-forge {packages} -p")).arg(&cached).run()?;
    fs::write(finished, "")?;
    Ok(Some(cached))
}
