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
    let choices = "kind=shikaku cols=9 count=999 title=Klas/4 author=Ana bound=true per-page=4 paper=letter large=true solutions=false";
    for (name, value) in choices.split(' ').filter_map(|choice| choice.split_once('=')) {
        tab.input(name, value);
    }
    tab.reload();
    let mut order = order(&mut tab);
    let recipe = order["chapters"][0]["recipe"].take();
    assert_eq!((&recipe["kind"], &recipe["cols"]), (&json!("shikaku"), &json!(9)));
    let expected = json!({"puzzles": [], "titles": [], "chapters": [{"recipe": null, "count": 200}], "seed": order["seed"],
        "title": "Klas/4", "fileName": "Klas 4.pdf", "author": "Ana", "perPage": 4, "paper": "letter", "gutter": "12mm",
        "largePrint": true, "solutions": false, "nudges": false, "front": "", "back": "", "cover": false, "spine": null,
        "language": "nl", "appUrl": "https://example.org/q/"});
    assert_eq!(order, expected);
}

#[test]
fn one_puzzle_or_those_pasted_are_printed() {
    let code = &route_of("3x2:2d4")[2..];
    let single = order(&mut Tab::at(&format!("print/{code}")));
    assert_eq!((&single["puzzles"], &single["chapters"]), (&json!([code]), &json!([])));
    let mut tab = pasted("3x2:2d4\ntitle: Sunday\n2 . .\n. . 4");
    tab.go("print/pasted");
    let pasted = order(&mut tab);
    assert_eq!((&pasted["puzzles"], &pasted["titles"]), (&json!([code, code]), &json!(["", "Sunday"])));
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
    let answers = [
        (json!(null), "in your browser’s downloads"),
        (json!(""), "without a connection"),
        (json!("Too big."), "Too big."),
    ];
    for (answer, shown) in answers {
        tab.act("print");
        tab.send(json!({"printed": answer}));
        tab.send(json!({"handed": "downloaded"}));
        assert_shows(&tab, shown);
    }
    tab.act("print");
    tab.go("");
    assert!(tab.effect("print").unwrap()["order"].is_null());
}

#[test]
fn chapters_are_added_changed_and_removed_and_share_the_limit() {
    let mut tab = Tab::at("print");
    tab.input("grade", "easy");
    tab.input("kind", "shikaku");
    for count in ["30", "500"] {
        tab.act("add-chapter");
        tab.input("count", count);
    }
    tab.input("kind", "kakuro");
    tab.act("add-chapter");
    tab.act("remove-chapter 1");
    let chapters = order(&mut tab)["chapters"].take();
    let facts = |chapter: &Value| json!([chapter["recipe"]["kind"], chapter["recipe"]["grade"], chapter["count"]]);
    let facts: Vec<_> = chapters.as_array().unwrap().iter().map(facts).collect();
    assert_eq!(facts, [json!(["shikaku", "easy", 12]), json!(["kakuro", "easy", 158])]);
}

#[test]
fn the_choices_that_version_1_saved_become_a_chapter() {
    let saved = r#"{"puzzles":[],"recipe":{"kind":"shikaku","cols":9,"rows":8,"grade":"hard","signs":null,"givens":null,
        "shapes":true,"numberless":0,"blocks":0},"seed":0,"count":20,"title":"Klas","perPage":null,"paper":"letter",
        "largePrint":false,"solutions":true,"language":"en","appUrl":""}"#;
    let choices = serde_json::from_str::<super::Choices>(saved).unwrap().completed();
    let [chapter] = &choices.chapters[..] else { panic!() };
    assert_eq!((chapter.count, chapter.recipe.cols, chapter.recipe.shapes, &*choices.paper), (20, 9, true, "letter"));
}

#[test]
fn progress_and_warnings_are_shown_until_a_choice_changes() {
    let mut tab = Tab::at("print");
    tab.act("print");
    tab.input("progress", "3 12");
    assert_shows(&tab, "3 of 12");
    tab.input("warning", "Tiny cells.");
    tab.send(json!({"printed": null}));
    assert_shows(&tab, "Tiny cells.");
    tab.input("qr", "false");
    assert!(!tab.html.contains("Tiny cells.") && order(&mut tab)["appUrl"].is_null());
}

#[cfg(feature = "pdf")]
#[test]
fn the_preview_follows_the_choices_and_refuses_early() {
    let mut tab = Tab::at("print");
    tab.input("count", "4");
    tab.input("title", "For Anna ❤\u{fe0f}");
    assert!(tab.text_of("preview").contains("For Anna ❤") && tab.text_of("page-count") == "About 2 pages");
    tab.input("per-page", "1");
    assert_eq!(tab.text_of("page-count"), "About 6 pages");
    tab.input("cols", "30");
    assert_shows(&tab, "“a4-landscape” would hold the book");
    assert!(!tab.has("page-count"));
}

#[test]
fn a_cover_is_of_the_book_that_was_made_until_a_choice_changes() {
    let mut tab = Tab::at("print");
    tab.input("bound", "true");
    tab.input("front", "# Preface\n\nHello.");
    assert!(!tab.has("print-cover"));
    let mut book = order(&mut tab);
    tab.input("pages", "30");
    tab.send(json!({"printed": null}));
    tab.input("spine", "9mm");
    tab.reconnect();
    tab.act("cover");
    let cover: Value = serde_json::from_str(tab.effect("print").unwrap()["order"].as_str().unwrap()).unwrap();
    (book["cover"], book["spine"], book["fileName"]) = (json!(true), json!("9mm"), json!("quadrille cover.pdf"));
    assert_eq!((&cover, &cover["front"]), (&book, &json!("# Preface\n\nHello.")));
    tab.input("nudges", "true");
    assert!(!tab.has("print-cover"));
    tab.go(&format!("print/{}", &route_of("3x2:2d4")[2..]));
    assert!(order(&mut tab)["gutter"].is_null());
}
