//! The Python package: builds its wheel, and tests that outside the checkout.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    shell::{self, Run, cargo, command, which},
    tools,
};

/// The tests compare the package with this binary.
pub fn check(binary: &Path) -> Result<()> {
    let (project, programs, outside) = (shell::root().join("python"), environment()?, tempfile::tempdir()?);
    let tool = |name: &str, words: &str| command(programs.join(name), words);
    tool("ruff", "check --no-cache --config python/pyproject.toml python fonts").run()?;
    tool("ruff", "format --check --no-cache --config python/pyproject.toml python fonts").run()?;
    cargo("fmt --check --manifest-path python/Cargo.toml").run()?;
    // In maturin's folder, the two would each compile PyO3 again after the other.
    let mut clippy = cargo("clippy --locked --manifest-path python/Cargo.toml -- -D warnings");
    clippy.env("CARGO_TARGET_DIR", shell::target().join("python-clippy")).run()?;

    build_wheel(&programs, "dev", outside.path())?;
    let wheel = fs::read_dir(&outside)?.next().context("maturin built no wheel")??.path();
    tool("python", "-m pip install --quiet --no-index --force-reinstall").arg(wheel).run()?;

    let away = |words: &str, paths: &[&str]| {
        let mut python = tool("python", words);
        python.args(paths.iter().map(|path| project.join(path))).current_dir(&outside).env("QUADRILLE", binary).run()
    };
    away("-B -m pytest --quiet -p no:cacheprovider", &["tests"])?;
    away("-m mypy --config-file", &["pyproject.toml", "tests", "benchmark.py"])?;
    // It holds the stubs equal to the module.
    away("-m mypy.stubtest quadrille --allowlist", &["tests/not-in-stubs.txt"])
}

/// `programs` is the folder that [`environment`] gives.
pub fn build_wheel(programs: &Path, profile: &str, out: &Path) -> Result<()> {
    let mut build = command(programs.join("maturin"), "build --locked --manifest-path python/Cargo.toml");
    build.args(["--profile", profile, "--out"]).arg(out).env("CARGO_TARGET_DIR", shell::target()).run()
}

/// The folder of programs of a virtual environment that has the tools.
pub fn environment() -> Result<PathBuf> {
    let folder = shell::target().join("python");
    let programs = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let pip = |words: &str| command(programs.join("python"), &format!("-m pip {words}"));
    let create = || {
        let system = which("python3").or_else(|| which("python")).context("Python 3.10 or later is missing")?;
        command(system, "-m venv --clear").arg(&folder).run()
    };
    // Debian's Python makes an environment without pip until `python3-venv` is installed.
    if pip("--version").read().is_err() && create().is_err() {
        tools::apt_install("python3-venv").context("Python 3.10 or later is needed, with its module `venv`")?;
        create()?;
    }
    pip("install --quiet --disable-pip-version-check -r python/requirements-test.txt").run()?;
    Ok(programs)
}
