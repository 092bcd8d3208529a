use serde_json::{Value, json};

use crate::app::import::tests::{assert_shows, pasted};
use crate::app::tests::{Tab, route_of};

fn order(tab: &mut Tab) -> Value {
    tab.act("print");
    serde_json::from_str(tab.effect("print").unwrap()["order"].as_str().unwrap()).unwrap()
}

#[test]
fn a_book_is_ordered_as_chosen_and_remembered() {
    let mut tab = Tab::blank();
    tab.language = "nl";
    tab.start("print", "");
    let choices = "kind=shikaku cols=9 count=999 title=Klas per-page=4 paper=letter large=true solutions=false";
    for (name, value) in choices.split(' ').filter_map(|choice| choice.split_once('=')) {
        tab.input(name, value);
    }
    tab.reload();
    let mut order = order(&mut tab);
    let recipe = order["recipe"].take();
    assert_eq!((&recipe["kind"], &recipe["cols"]), (&json!("shikaku"), &json!(9)));
    let expected = json!({"puzzles": [], "recipe": null, "seed": order["seed"], "count": 200, "title": "Klas", "perPage": 4,
        "paper": "letter", "largePrint": true, "solutions": false, "language": "nl", "appUrl": "https://example.org/q/"});
    assert_eq!(order, expected);
}

#[test]
fn one_puzzle_or_those_pasted_are_printed() {
    let code = &route_of("3x2:2d4")[2..];
    let single = order(&mut Tab::at(&format!("print/{code}")));
    assert_eq!((&single["puzzles"], &single["recipe"]), (&json!([code]), &Value::Null));
    let mut tab = pasted("3x2:2d4\n3x2:2d4");
    tab.go("print/pasted");
    assert_eq!(order(&mut tab)["puzzles"], json!([code, code]));
    assert_shows(&Tab::at("print/1x"), "cut short");
}

#[test]
fn printing_is_cancelled_or_says_how_it_went() {
    let mut tab = Tab::at("print");
    tab.act("print");
    tab.reconnect();
    assert_shows(&tab, "Making your PDF");
    tab.act("cancel");
    assert!(tab.effect("print").unwrap()["order"].is_null());
    let answers =
        [(json!(null), "in your downloads"), (json!(""), "without a connection"), (json!("Too big."), "Too big.")];
    for (answer, shown) in answers {
        tab.act("print");
        tab.send(json!({"printed": answer}));
        assert_shows(&tab, shown);
    }
    tab.act("print");
    tab.go("");
    assert!(tab.effect("print").unwrap()["order"].is_null());
}
