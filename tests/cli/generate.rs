//! `generate`, `level` and `daily`.

use super::run;

#[test]
fn a_seed_gives_the_same_batch_on_any_number_of_threads() {
    let batch = |count, threads| {
        run(&format!("generate shikaku --size 6x5 --seed 5 --count {count} --threads {threads}"), "").out
    };
    let long = batch(200, 1);
    assert!(long.starts_with("Shikaku 6x5, medium\nid: seed-5-1-") && long.contains("id: seed-5-200-"));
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

#[test]
fn dailies_come_in_ranges() {
    let days = ["02-28", "02-29", "03-01"].map(|day| run(&format!("daily kakuro --date 2028-{day}"), "").out);
    assert_eq!(run("daily kakuro --date 2028-02-28..2028-03-01", "").out, days.concat());
    assert_eq!(run("daily shikaku --date 9999-12-30..9999-12-31 --format json", "").json().len(), 2);
    run("daily kakuro --date 2028-03-02..2028-03-01", "").refuses("ends before it starts");
    run("daily kakuro --date 2028-03-02..", "").refuses("not a date");
}

#[test]
fn a_technique_sets_the_grade() {
    assert!(run("generate shikaku --size 7 --needs stranded-cell", "").out.starts_with("Shikaku 7x7, hard\n"));
    run("generate shikaku --needs stranded-cell --grade easy", "").refuses("is hard");
    run("generate shikaku --needs fish", "").refuses("only-shape, only-owner");
}

#[test]
fn a_distinct_batch_is_the_same_on_any_number_of_threads() {
    let batch = |count, threads| {
        run(&format!("generate futoshiki --size 3 --seed 5 --distinct --count {count} --threads {threads}"), "").out
    };
    let all = batch(12, 1);
    assert!(all == batch(12, 3) && all.starts_with(&batch(5, 2)) && all.contains("id: seed-5-12-"));
    let answers = run("solve --format json", &all).json();
    let answers: std::collections::HashSet<_> = answers.iter().map(|answer| answer["solution"].to_string()).collect();
    assert_eq!(answers.len(), 12);
    assert!(run("generate futoshiki --size 3 --seed 5 --count 13", "").out.starts_with(&all));
    run("generate futoshiki --size 3 --count 13 --distinct", "").refuses("only 12");
    // One white cell has nine answers.
    let ran = run("generate kakuro --layout - --count 10 --distinct", "##\n#.\n");
    ran.refuses("after 9");
    assert_eq!(ran.out, "");
}

#[test]
fn a_layout_is_read_spaced_or_tight() {
    let filled = |pattern| run("generate kakuro --layout - --seed 1 --format json", pattern);
    let tight = filled("####\n#..#\n#...\n##..\n");
    assert_eq!(tight.json()[0]["cells"][2].as_array().unwrap()[1..], [".", ".", "."]);
    assert_eq!(tight.out, filled("# # # #\r\n# . . #\r\n\r\n# . . .\r\n# # . .").out);
    filled("###\n#.o\n").refuses("standard input: line 2: a pattern has");
    filled("###\n#..\n#.\n").refuses("line 3");
    filled("...\n...\n").refuses("row 1, column 1");
    filled("").refuses("white");
    run("generate kakuro --layout missing.txt", "").refuses("missing.txt");
}
