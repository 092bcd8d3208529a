//! `generate`, `level` and `daily`.

use super::run;

#[test]
fn a_seed_gives_the_same_batch_on_any_number_of_threads() {
    let batch = |count, threads| {
        run(&format!("generate shikaku --size 6x5 --seed 5 --count {count} --threads {threads}"), "").out
    };
    let long = batch(200, 1);
    assert!(long.starts_with("Shikaku 6x5, medium\nid: seed-5-1\n") && long.contains("id: seed-5-200\n"));
    assert_eq!(long, batch(200, 3));
    assert!(long.starts_with(&batch(7, 2)));
}

#[test]
fn a_random_seed_can_be_recovered_from_the_id() {
    let first = run("generate futoshiki --format json", "");
    let seed = first.json()[0]["id"].as_str().unwrap().split('-').nth(1).unwrap().to_owned();
    assert_eq!(run(&format!("generate futoshiki --format json --seed {seed}"), "").out, first.out);
}

#[test]
fn what_one_command_writes_the_others_read() {
    let link = "link --app-url http://localhost:7823/";
    for (kind, formats) in [
        ("futoshiki", &["text", "tatham", link][..]),
        ("kakuro", &["text", "url", "pzprv3", link]),
        ("shikaku", &["text", "url", "pzprv3", "tatham", link]),
    ] {
        let solutions = |format| {
            let solved = run("solve --format json", &run(&format!("level {kind} 1-2 --format {format}"), "").out);
            assert_eq!(solved.status, 0, "{kind} as {format}: {}", solved.err);
            solved.json().iter().map(|answer| answer["solution"].clone()).collect::<Vec<_>>()
        };
        let expected = solutions("json");
        assert!(expected.len() == 2 && formats.iter().all(|format| solutions(format) == expected), "{kind}");
    }
}

#[test]
fn a_daily_is_named_by_its_date() {
    assert!(run("daily futoshiki --date 2028-02-29", "").out.starts_with("Futoshiki 6x6\nid: daily-2028-02-29\n"));
    assert!(run("daily futoshiki", "").out.contains("id: daily-2"));
    run("daily futoshiki --date 2027-02-29", "").refuses("not a date");
}

#[test]
fn what_cannot_be_made_is_refused_before_any_output() {
    for (request, naming) in [
        ("level kakuro 1 101", "1 to 100"),
        ("generate futoshiki --size 10 --count 1000 --threads 2", "9"),
        ("generate kakuro --size 10by12", "10x12"),
        ("generate kakuro --count 0", "--count"),
        ("generate kakuro --format tatham", "cannot hold"),
    ] {
        let ran = run(request, "");
        ran.refuses(naming);
        assert_eq!(ran.out, "");
    }
}
