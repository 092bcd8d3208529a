//! Running other programs.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask lies in the project").to_owned()
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A program with these arguments, which are split at spaces.
pub fn command(program: impl AsRef<OsStr>, words: &str) -> Command {
    let mut command = Command::new(program);
    command.args(words.split_whitespace());
    // Cargo describes xtask in these. Build scripts that watch them would otherwise run again.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

pub fn cargo(words: &str) -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()), words)
}

/// Where a program is, on the path or in the folders that Debian leaves off it.
pub fn which(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/sbin".into(), "/usr/games".into()]);
    // On Windows npm is a batch file.
    let extensions: &[&str] = if cfg!(windows) { &["exe", "cmd"] } else { &[""] };
    let files = folders.flat_map(|folder| extensions.iter().map(move |end| folder.join(program).with_extension(end)));
    files.into_iter().find(|file| file.is_file())
}

pub trait Run {
    /// Shows the command and runs it.
    fn run(&mut self) -> Result<()>;
    /// What it writes to standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        eprintln!("$ {}", show(self));
        let status = self.status().with_context(|| format!("cannot run `{}`", show(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", show(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run `{}`", show(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", show(self), output.status);
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn show(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().into_iter();
    program.chain(command.get_args()).map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}
