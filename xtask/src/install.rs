//! Installs the binary as a user would, and uses it from an empty folder with its sources gone.

use std::{
    env, fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};

use crate::{
    shell::{self, Run, cargo, command},
    site::read_folder,
};

pub fn check() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let [package, sources, root, empty] = ["package", "sources", "root", "empty"].map(|part| scratch.path().join(part));
    fs::create_dir(&empty)?;
    package_is_whole(&package)?;
    install_from_git(&sources, &root)?;
    fs::remove_dir_all(&sources)?;
    let binary = root.join("bin/quadrille").with_extension(env::consts::EXE_EXTENSION);
    works(&binary, &empty)?;
    serves(&binary, &empty)
}

/// It compiles, and has every file that is embedded. So it builds the same program as the repository.
fn package_is_whole(folder: &Path) -> Result<()> {
    cargo("package --locked --allow-dirty --no-verify --package quadrille --target-dir").arg(folder).run()?;
    let mut files = fs::read_dir(folder.join("package"))?.flatten().map(|entry| entry.path());
    let archive = files.find(|file| file.extension().is_some_and(|end| end == "crate")).context("no archive")?;
    command("tar", "-xzf").arg(&archive).current_dir(folder).run()?;
    let unpacked = folder.join(archive.file_stem().context("no name")?);
    for embedded in ["web", "locales", "fonts"] {
        let packed = read_folder(&unpacked.join(embedded).to_string_lossy())?;
        ensure!(packed == read_folder(embedded)?, "the package lacks a part of {embedded}/");
    }
    cargo("check --locked --all-targets --target-dir").arg(shell::target()).current_dir(&unpacked).run()
}

/// From a new repository of the files as they are now, so that changes not yet committed are tested too.
fn install_from_git(sources: &Path, root: &Path) -> Result<()> {
    let listed = command("git", "ls-files -z --cached --others --exclude-standard").read()?;
    for file in listed.split('\0').filter(|file| Path::new(file).is_file()) {
        let copy = sources.join(file);
        fs::create_dir_all(copy.parent().unwrap_or(sources))?;
        fs::copy(file, copy)?;
    }
    let commit =
        "-c user.name=xtask -c user.email=xtask@localhost -c commit.gpgsign=false commit -q --no-verify -m Test";
    for words in ["init -q", "add --all", commit] {
        command("git", words).current_dir(sources).read()?;
    }
    // A debug build in our own target folder, whose dependencies the other steps have compiled already.
    let mut install = cargo("install --locked --debug --config profile.dev.package.quadrille.opt-level=0");
    // Without debug assertions the files of `web/` are embedded, as in a release.
    for package in ["quadrille", "rust-embed"] {
        install.arg("--config").arg(format!("profile.dev.package.{package}.debug-assertions=false"));
    }
    install.arg("--root").arg(root).arg("--target-dir").arg(shell::target());
    install.arg("--git").arg(format!("file://{}", sources.display())).arg("quadrille").run()
}

fn works(binary: &Path, folder: &Path) -> Result<()> {
    let run = |words: &str| command(binary, words).current_dir(folder).read();
    ensure!(run("--version")?.starts_with("quadrille "), "--version does not name the program");
    for kind in ["futoshiki", "kakuro", "shikaku"] {
        fs::write(folder.join(kind), run(&format!("generate {kind} --count 3 --seed 1"))?)?;
        let answers = run(&format!("solve {kind} --format json"))?;
        ensure!(answers.matches(r#""unique""#).count() == 3, "three new {kind} boards were solved as {answers}");
    }
    run("print futoshiki kakuro shikaku -o book.pdf")?;
    let book = fs::read(folder.join("book.pdf"))?;
    ensure!(book.starts_with(b"%PDF-") && book.trim_ascii_end().ends_with(b"%%EOF"), "the book is no PDF");
    Ok(())
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn serves(binary: &Path, folder: &Path) -> Result<()> {
    let mut serve = command(binary, "serve --port 0 --data data --log quiet");
    let mut server = Server(serve.current_dir(folder).stdout(Stdio::piped()).spawn()?);
    let mut welcome = String::new();
    BufReader::new(server.0.stdout.as_mut().context("no output")?).read_line(&mut welcome)?;
    let address = welcome.split("http://").nth(1).and_then(|url| url.split('/').next());
    let address = address.with_context(|| format!("the server names no address in {welcome:?}"))?;

    let web = read_folder("web")?;
    for (path, contents) in web.iter().filter(|(path, _)| *path != "sw.js") {
        let mut stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(Duration::from_secs(30)))?;
        write!(stream, "GET /{path} HTTP/1.0\r\nHost: {address}\r\n\r\n")?;
        let mut response = Vec::new();
        stream.read_to_end(&mut response)?;
        ensure!(response.starts_with(b"HTTP/1.0 200") && response.ends_with(contents), "it does not serve web/{path}");
    }
    Ok(())
}
