//! The shortcut for one-line JSON reads what the full reader does, or nothing.

use super::{boards, mutation::mutate};
use crate::{
    basics::{Kind, Random},
    formats::{Format, json},
};

const SPLINTERS: &str = r#"0 00 9 256 99999999999 -1 1.0 1e2 . # \ \\ \" \u0041 , : { } [ ] " é "kind":"kakuro", "id":7, "id":null,
    "title":"é", "row":1, "shape":"tall", "other":[[1]], "progress":[],"#;

#[test]
fn it_agrees_with_the_full_reader_on_whole_and_damaged_objects() {
    let splinters: Vec<&str> = SPLINTERS.split(' ').chain([" ", "\n"]).collect();
    let (mut random, mut read_though_damaged) = (Random::new(5, 0), 0);
    for _ in 0..1500 {
        let ours = boards::any(random.pick(&Kind::ALL), &mut random).write(Format::Json).unwrap();
        let ours = ours.replacen('{', r#"{"id":"first","credit":"Süd","#, 1);
        let sorted = ours.parse::<serde_json::Value>().unwrap().to_string();
        let spaced = ours.replace(',', ", ").replace(':', ": ");
        let text = random.pick(&[&ours, &sorted, &spaced]);
        assert_eq!(json::read_compact(text.as_bytes()), Some((json::read(text, 1, None).unwrap(), text.len())));
        for _ in 0..10 {
            let mut bytes = text.clone().into_bytes();
            mutate(&mut bytes, &splinters, &mut random);
            if let Some((record, length)) = json::read_compact(&bytes) {
                let object = str::from_utf8(&bytes[..length]).unwrap();
                assert_eq!(json::read(object, 1, None), Ok(record), "{object}");
                assert_eq!(json::Extent::new(0).scan(&bytes), length, "{object}");
                read_though_damaged += 1;
            }
        }
    }
    assert!(read_though_damaged > 500, "{read_though_damaged}");
}
