//! `check`.

use serde_json::json;

use super::{FUTOSHIKI, SHIKAKU, run, run_args};

#[test]
fn every_line_gets_a_line() {
    let line =
        |id, progress| json!({"id": id, "kind": "futoshiki", "size": 3, "less": [], "progress": progress}).to_string();
    let lines = [
        line(1, json!([[1, 2, 3], [2, 3, 1], [3, 1, 2]])),
        line(2, json!([[1, 2, 3]])),
        "{\"id\":".to_owned(),
        "oops".to_owned(),
        line(5, json!("I get:\n1 2 3\n1 . .\n. . .")),
    ];
    let ran = run("check --format json", &lines.join("\n"));
    let marks: Vec<_> = ran.json().iter().map(|marks| json!([marks["id"], marks["status"]])).collect();
    assert_eq!(json!(marks), json!([[1, "solved"], [2, "error"], [null, "error"], [null, "error"], [5, "wrong"]]));
    assert!(ran.status == 2 && ran.json()[1]["error"].as_str().unwrap().contains("line 2: “progress” has 1 row"));
    assert_eq!([0, 4].map(|at| run("check", &lines[at]).status), [0, 1]);
}

#[test]
fn an_answer_comes_from_a_file_of_its_own() {
    let check = |puzzles: &[&str], answer| run_args(&[&["check", "--answer", "-"], puzzles].concat(), answer);
    let marked = check(&[FUTOSHIKI.trim()], "2 3 1\n2 . .\n. . 2").out;
    let expected = "Right: 2. Wrong: 2. Empty: 4.\nNot in the solution: r1c1=2 and r1c2=3.\nBroken rules: column 1 and r1c2 < r1c1.";
    assert!(marked.contains(expected), "{marked}");
    check(&[SHIKAKU.trim(), "3x2:3d3"], "ABB\nABB").refuses("it answers one puzzle");
    check(&[SHIKAKU.trim()], "No idea.").refuses("the answer, standard input: there is no answer");
    check(&[], "").refuses("both");
}

#[cfg(feature = "pdf")]
#[test]
fn an_answer_may_be_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    run_args(
        &["level", "kakuro", "1", "--format=png", "--solutions", "--output-dir", folder.path().to_str().unwrap()],
        "",
    );
    let sheet = folder.path().join("level-001-kakuro-solution.png");
    let ran =
        run_args(&["check", "--format=json", "--answer", sheet.to_str().unwrap()], &run("level kakuro 1", "").out);
    assert_eq!(ran.json()[0]["status"], "solved", "{}{}", ran.out, ran.err);
    run_args(&["check", "--answer", sheet.to_str().unwrap()], &run("level kakuro 2", "").out)
        .refuses("does not show this puzzle");
}
