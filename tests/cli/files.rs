//! Files that commands write.

use std::{fs, path::Path};

use super::{FUTOSHIKI, Ran, SHIKAKU, run};

fn write_to(folder: &Path, command: &str, input: &str) -> Ran {
    let args: Vec<&str> = command.split(' ').chain(["--output-dir", folder.to_str().unwrap()]).collect();
    super::run_args(&args, input)
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn nothing_is_written_over_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |options: &str, input| write_to(folder.path(), &format!("convert --format {options}"), input);
    let first = || fs::read(folder.path().join("001-shikaku.svg")).unwrap();
    assert_eq!(convert("svg --solutions", SHIKAKU).status, 0);
    let before = first();
    assert_eq!(convert("svg --solutions", SHIKAKU).status, 0, "the same files again lose nothing");
    convert("svg", "3x2:3d3").refuses("001-shikaku.svg is already there");
    assert!(first() == before && names(folder.path()).len() == 2);
    assert_eq!(convert("svg --force", "3x2:3d3").status, 0);
    assert!(first() != before && names(folder.path()) == ["001-shikaku.svg"], "the old solution must go too");
}

#[test]
fn names_sort() {
    let written = |command: &str, input: &str| {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(write_to(folder.path(), command, input).status, 0);
        names(folder.path())
    };
    assert_eq!(
        written("daily futoshiki --date 2027-01-31..2027-02-01", ""),
        ["2027-01-31-futoshiki.txt", "2027-02-01-futoshiki.txt"]
    );
    assert_eq!(written("level shikaku 9 9 --force", ""), ["002-shikaku.txt", "level-009-shikaku.txt"]);
    assert_eq!(written("level shikaku 9-10", ""), ["level-009-shikaku.txt", "level-010-shikaku.txt"]);
    assert_eq!(
        written("generate futoshiki --size 5 --count 1000", "")[998..],
        ["0999-futoshiki.txt", "1000-futoshiki.txt"]
    );
    assert_eq!(
        written("convert", &FUTOSHIKI.repeat(1000))[998..],
        ["00000999-futoshiki.txt", "00001000-futoshiki.txt"]
    );
}

#[test]
fn standard_output_takes_one_picture() {
    for command in ["convert --format svg", "solve --format svg"] {
        assert!(run(command, SHIKAKU).out.ends_with("</svg>\n"));
        let several = run(command, &SHIKAKU.repeat(2));
        several.refuses("--output-dir");
        assert_eq!(several.out, "");
    }
    assert!(run("solve --format svg", "2x2:2b2").err.contains("several solutions"), "a drawing cannot say so");
}
