//! `cargo xtask release`: the files of a release, in one folder.

use std::{env, fs, path::Path};

use anyhow::{Context, Result};

use crate::{
    python,
    shell::{self, Run, cargo, command},
    site,
};

pub fn build() -> Result<()> {
    let (target, scratch) = (shell::target(), tempfile::tempdir()?);
    let id = cargo("pkgid --package quadrille").read()?;
    let name = format!("quadrille-{}", id.trim().rsplit(['@', '#']).next().context("the crate has no version")?);
    let out = target.join(&name);
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    fs::create_dir_all(&out)?;
    let archive = |part: &str, folder: &Path, contents: &str| {
        let mut tar = command("tar", "-czf");
        tar.arg(out.join(format!("{name}-{part}.tar.gz"))).args(["LICENSE-MIT", "LICENSE-APACHE", "fonts/OFL.txt"]);
        tar.arg("-C").arg(folder).arg(contents).run()
    };

    // The tests compile the package, in their step `install`.
    cargo("package --locked --no-verify --package quadrille").run()?;
    fs::copy(target.join(format!("package/{name}.crate")), out.join(format!("{name}.crate")))?;

    cargo("build --locked --release").run()?;
    let system = format!("{}-{}", env::consts::ARCH, env::consts::OS);
    archive(&system, &target.join("release"), &format!("quadrille{}", env::consts::EXE_SUFFIX))?;

    site::build(&site::Options::parse(&["--out", &scratch.path().join("site").to_string_lossy()])?)?;
    archive("site", scratch.path(), "site")?;

    python::build_wheel(&python::environment()?, "release", &out)?;
    println!("The release is in {}.", out.display());
    Ok(())
}
