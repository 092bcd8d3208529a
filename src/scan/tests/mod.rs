//! The reader, on pictures that the tests draw.

mod camera;
mod files;

use camera::photograph;
use image::{DynamicImage, Rgb, RgbImage, imageops};
use serde_json::{Value, json};

use super::{Scan, decode, read_for_app};
use crate::{
    basics::{Budget, Cell, Entries, Error, Grid, Kind, Outcome, Recipe},
    formats::Format,
    futoshiki::Futoshiki,
    print::png,
    puzzle::{Board, Puzzle},
};

const KAKURO: &str = r"
    #    16\  24\  #    #
    \17  .    .    4\   3\
    \19  .    .    .    .
    #    \12  .    .    .";

fn generated(kind: Kind) -> Puzzle {
    Puzzle::generate(&Recipe::new(kind), 7).unwrap()
}

fn page(puzzle: &Puzzle, entries: Option<&Entries>) -> RgbImage {
    DynamicImage::from(decode(&png(puzzle, entries)).unwrap()).into_rgb8()
}

fn scan(picture: &RgbImage) -> Result<Scan, Error> {
    Scan::from_rgba(picture.width(), picture.height(), &DynamicImage::from(picture.clone()).into_rgba8())
}

fn for_app(picture: &RgbImage, corners: Option<[f32; 8]>) -> Value {
    let rgba = DynamicImage::from(picture.clone()).into_rgba8();
    serde_json::from_str(&read_for_app(picture.width(), picture.height(), &rgba, corners, false)).unwrap()
}

fn json_of(puzzle: &Puzzle) -> Value {
    serde_json::from_str(&puzzle.write(Format::Json).unwrap()).unwrap()
}

/// Where a place on the board, in cells, is on its page.
fn on_page(page: &RgbImage, puzzle: &Puzzle, x: f32, y: f32) -> [f32; 2] {
    let border = (page.width() as f32 - 120.0 * f32::from(puzzle.size().cols)) / 2.0;
    [border + 120.0 * x, border + 120.0 * y]
}

fn lay_thumb(page: &mut RgbImage, [x, y]: [f32; 2], radius: f32) {
    let thumb =
        page.enumerate_pixels_mut().filter(|pixel| (0.7 * (pixel.0 as f32 - x)).hypot(pixel.1 as f32 - y) < radius);
    thumb.for_each(|(_, _, pixel)| *pixel = Rgb([176, 124, 98]));
}

#[test]
fn each_kind_is_read_from_a_photo_any_way_up() {
    for kind in Kind::ALL {
        let puzzle = generated(kind);
        let page = page(&puzzle, None);
        for degrees in [6.0, 80.0, 191.0, 265.0] {
            let read = scan(&photograph(&page, (1000, 800), degrees)).unwrap();
            assert_eq!((read.puzzle, read.progress), (puzzle.clone(), None), "{kind:?} at {degrees}°");
        }
    }
}

#[test]
fn a_screenshot_leaves_no_doubt_in_a_light_or_a_dark_theme() {
    for kind in Kind::ALL {
        let puzzle = generated(kind);
        let mut page = page(&puzzle, None);
        for theme in ["light", "dark"] {
            let read = scan(&page).unwrap();
            assert_eq!(
                (&read.puzzle, read.progress, read.doubts, read.unread),
                (&puzzle, None, vec![], vec![]),
                "{theme}"
            );
            imageops::invert(&mut page);
        }
    }
}

#[test]
fn shapes_blocks_and_question_marks_are_read() {
    let puzzle: Puzzle = "shikaku\n4s . 3t # ?\n. . . 2t .\n?w . . . .\n# 4w . . .".parse().unwrap();
    assert_eq!(for_app(&page(&puzzle, None), None)["puzzles"][0]["puzzle"], json_of(&puzzle));
}

#[test]
fn entries_are_progress_and_never_clues() {
    for kind in [Kind::Futoshiki, Kind::Kakuro] {
        let puzzle = generated(kind);
        let (Outcome::Unique(Entries::Digits(solution)), Entries::Digits(start)) =
            (puzzle.solve(Budget::default()), puzzle.start())
        else {
            panic!()
        };
        let entries =
            Entries::Digits(Grid::from_fn(
                puzzle.size(),
                |cell| if cell.row < 3 { solution[cell] } else { start[cell] },
            ));
        let read = scan(&page(&puzzle, Some(&entries))).unwrap();
        assert_eq!((read.puzzle, read.progress), (puzzle, Some(entries)));
    }
}

#[test]
fn a_smudged_sum_is_worked_out_and_doubted() {
    let puzzle = generated(Kind::Kakuro);
    let Board::Kakuro(board) = &puzzle.0 else { panic!() };
    let clue = board.runs().iter().find(|run| run.way == crate::basics::Way::Across).unwrap().clue;
    let mut page = page(&puzzle, None);
    let [x, y] = on_page(&page, &puzzle, f32::from(clue.col) + 0.71, f32::from(clue.row) + 0.27);
    for (_, _, pixel) in
        page.enumerate_pixels_mut().filter(|pixel| (pixel.0 as f32 - x).hypot(1.3 * (pixel.1 as f32 - y)) < 29.0)
    {
        *pixel = Rgb([40; 3]);
    }
    let read = scan(&photograph(&page, (1000, 800), 4.0)).unwrap();
    assert_eq!((read.puzzle, read.doubts), (puzzle, vec![clue]));
}

#[test]
fn a_puzzle_printed_without_one_solution_is_kept_as_printed_and_doubted() {
    let unbalanced = KAKURO.replace("19", "21");
    for text in [&unbalanced, "shikaku\n2 . 2 .\n. 2 . 2\n4 . . .\n. . . 4", "4:0R,0,0,0,0,0D,0,0,0,0,0,0L,0,0,0,2,"] {
        let puzzle: Puzzle = text.parse().unwrap();
        assert!(!matches!(puzzle.solve(Budget::default()), Outcome::Unique(_)), "{text}");
        let read = scan(&page(&puzzle, None)).unwrap();
        assert_eq!(read.puzzle, puzzle);
        assert!(!read.doubts.is_empty(), "{text}");
    }
}

#[test]
fn a_puzzle_that_is_cut_off_is_never_taken_for_whole() {
    for kind in Kind::ALL {
        let page = page(&generated(kind), None);
        for (right, bottom) in [(140, 0), (0, 140), (140, 140)] {
            let part = imageops::crop_imm(&page, 0, 0, page.width() - right, page.height() - bottom).to_image();
            assert!(scan(&part).unwrap_err().to_string().contains("cut off"), "{kind:?} less {right}, {bottom}");
        }
    }
}

#[test]
fn nor_is_one_that_was_cropped_and_pasted_on_a_page() {
    for kind in Kind::ALL {
        let page = page(&generated(kind), None);
        for bottom in [page.height() / 6, page.height() * 3 / 10] {
            let mut sheet = RgbImage::from_pixel(page.width() + 400, page.height() + 400, Rgb([255; 3]));
            let part = imageops::crop_imm(&page, 0, 0, page.width(), page.height() - bottom).to_image();
            imageops::replace(&mut sheet, &part, 200, 200);
            assert!(scan(&sheet).unwrap_err().to_string().contains("cut off"), "{kind:?} less {bottom}");
        }
    }
}

#[test]
fn puzzles_that_stand_close_together_keep_their_own_rows() {
    for kind in Kind::ALL {
        let recipe = Recipe { rows: 6, cols: 6, ..Recipe::new(kind) };
        let puzzles: Vec<Puzzle> = (0..4).map(|seed| Puzzle::generate(&recipe, seed).unwrap()).collect();
        let mut sheet = RgbImage::new(760, 760);
        for (index, puzzle) in (0..).zip(&puzzles) {
            let small = imageops::thumbnail(&page(puzzle, None), 380, 380);
            imageops::replace(&mut sheet, &small, 380 * (index % 2), 380 * (index / 2));
        }
        let answer = for_app(&sheet, None);
        let read = answer["puzzles"].as_array().unwrap().iter().map(|found| found["puzzle"].clone());
        assert_eq!(Vec::from_iter(read), Vec::from_iter(puzzles.iter().map(json_of)), "{kind:?}");
    }
}

#[test]
fn a_futoshiki_that_is_filled_in_wrongly_is_still_one() {
    let puzzle = generated(Kind::Futoshiki);
    let Outcome::Unique(Entries::Digits(mut digits)) = puzzle.solve(Budget::default()) else { panic!() };
    let Board::Futoshiki(board) = puzzle.board() else { panic!() };
    digits[Cell::new(0, 0)] = digits[Cell::new(1, 0)];
    let filled = Puzzle::from(Futoshiki::new(digits, board.signs().to_vec()).unwrap());
    assert_eq!(scan(&page(&filled, None)).unwrap().puzzle.kind(), Kind::Futoshiki);
}

#[test]
fn a_thumb_leaves_doubts_where_it_lies_and_changes_no_clue_elsewhere() {
    let puzzle = generated(Kind::Kakuro);
    let (mut page, size) = (page(&puzzle, None), puzzle.size());
    let centre = on_page(&page, &puzzle, 0.0, 4.5);
    lay_thumb(&mut page, centre, 130.0);
    let read = scan(&page).unwrap();
    let (ours, theirs) = (json_of(&read.puzzle), json_of(&puzzle));
    let square = |json: &Value, cell: Cell| json["cells"][usize::from(cell.row)][usize::from(cell.col)].clone();
    assert!(read.doubts.contains(&Cell::new(4, 0)) && read.puzzle.size() == size);
    assert!(size.cells().all(|cell| square(&ours, cell) == square(&theirs, cell) || read.doubts.contains(&cell)));
}

#[test]
fn an_anchor_under_a_thumb_is_in_doubt_and_none_is_made_up() {
    let puzzle = generated(Kind::Shikaku);
    let Board::Shikaku(board) = puzzle.board() else { panic!() };
    let hidden: Vec<_> = board.anchors().iter().filter(|anchor| anchor.cell.col == 0).collect();
    assert!(!hidden.is_empty());
    for anchor in hidden {
        let mut page = page(&puzzle, None);
        let centre = on_page(&page, &puzzle, 0.5, f32::from(anchor.cell.row) + 0.5);
        lay_thumb(&mut page, centre, 110.0);
        let read = scan(&page).unwrap();
        let Board::Shikaku(ours) = read.puzzle.board() else { panic!() };
        assert!(read.doubts.contains(&anchor.cell) && ours.blocks().count() == 0, "{anchor:?}");
        assert!(ours.anchors().iter().all(|one| board.anchors().contains(one) || read.doubts.contains(&one.cell)));
    }
}

#[test]
fn a_page_gives_its_puzzles_in_reading_order() {
    let recipe = |kind| Recipe { rows: 6, cols: 6, ..Recipe::new(kind) };
    let kinds = [Kind::Kakuro, Kind::Kakuro, Kind::Shikaku, Kind::Futoshiki];
    let puzzles: Vec<Puzzle> =
        (0..).zip(kinds).map(|(seed, kind)| Puzzle::generate(&recipe(kind), seed).unwrap()).collect();
    let mut sheet = RgbImage::from_pixel(900, 900, Rgb([255; 3]));
    for (index, puzzle) in (0..).zip(&puzzles) {
        let small = imageops::thumbnail(&page(puzzle, None), 380, 380);
        imageops::replace(&mut sheet, &small, 40 + 440 * (index % 2), 40 + 440 * (index / 2));
    }
    let answer = for_app(&sheet, None);
    let read = answer["puzzles"].as_array().unwrap().iter().map(|found| found["puzzle"].clone());
    assert_eq!(Vec::from_iter(read), Vec::from_iter(puzzles.iter().map(json_of)));
}

#[test]
fn the_sums_of_a_kakuro_one_cell_away_raise_no_doubts() {
    let recipe = Recipe { rows: 8, cols: 8, ..Recipe::new(Kind::Kakuro) };
    let pages = [0, 1].map(|seed| page(&Puzzle::generate(&recipe, seed).unwrap(), None));
    let mut sheet = RgbImage::from_pixel(2200, 1100, Rgb([255; 3]));
    (0..).zip(&pages).for_each(|(index, page)| imageops::replace(&mut sheet, page, 50 + 9 * 120 * index, 50));
    let answer = for_app(&sheet, None);
    let doubts = answer["puzzles"].as_array().unwrap().iter().map(|found| found["doubts"].clone());
    assert_eq!(Vec::from_iter(doubts), [json!([]), json!([])]);
}

#[test]
fn laid_patches_are_progress() {
    let puzzle = generated(Kind::Shikaku);
    let Outcome::Unique(Entries::Patches(solution)) = puzzle.solve(Budget::default()) else { panic!() };
    let laid = Entries::Patches(solution.into_iter().filter(|patch| patch.area() > 1).step_by(2).collect());
    let read = scan(&page(&puzzle, Some(&laid))).unwrap();
    assert_eq!((read.puzzle, read.progress), (puzzle, Some(laid)));
}

#[test]
fn digits_that_a_kakuro_needs_are_its_givens() {
    let cells = json!([
        ["#", "9\\", "12\\", "15\\"],
        ["\\12", ".", ".", "."],
        ["\\13", ".", ".", "."],
        ["\\11", ".", ".", "."]
    ]);
    let givens = json!([[0, 0, 0, 0], [0, 1, 4, 0], [0, 0, 5, 0], [0, 6, 0, 0]]);
    let puzzle: Puzzle = serde_json::from_value(json!({"kind": "kakuro", "cells": cells, "givens": givens})).unwrap();
    let read = scan(&page(&puzzle, None)).unwrap();
    assert_eq!((read.puzzle, read.progress), (puzzle, None));
}

#[test]
fn other_things_are_refused() {
    let digit = |row: usize, col: usize| {
        if (row * 5 + col * 2).is_multiple_of(3) { ((row * 3 + row / 3 + col) % 9 + 1).to_string() } else { ".".into() }
    };
    let rows: Vec<String> = (0..9).map(|row| (0..9).map(|col| digit(row, col)).collect::<Vec<_>>().join(" ")).collect();
    let sudoku: Puzzle = format!("shikaku\n{}", rows.join("\n")).parse().unwrap();
    assert!(scan(&page(&sudoku, None)).unwrap_err().to_string().contains("Sudoku"));
    let chessboard = RgbImage::from_fn(400, 400, |x, y| Rgb([if (x / 50 + y / 50) % 2 == 0 { 230 } else { 40 }; 3]));
    let squared = RgbImage::from_fn(400, 400, |x, y| Rgb([if x % 40 < 2 || y % 40 < 2 { 90 } else { 240 }; 3]));
    for picture in [
        photograph(&chessboard, (500, 500), 9.0),
        squared,
        RgbImage::new(300, 200),
        RgbImage::new(1, 1),
        RgbImage::new(0, 0),
        RgbImage::new(9000, 30),
    ] {
        assert!(scan(&picture).unwrap_err().to_string().starts_with("no puzzle was found in this picture"));
    }
    assert!(Scan::from_rgba(50, 50, &[0; 7]).unwrap_err().to_string().contains("50×50"));
}

#[test]
fn the_app_gets_the_documented_json_and_an_upright_mesh() {
    for kind in Kind::ALL {
        let puzzle = generated(kind);
        let (page, size) = (page(&puzzle, None), puzzle.size());
        let answer = for_app(&imageops::rotate180(&page), None)["puzzles"][0].take();
        assert_eq!(
            [&answer["puzzle"], &answer["progress"], &answer["doubts"]],
            [&json_of(&puzzle), &Value::Null, &json!([])]
        );
        let mesh = serde_json::from_value::<Vec<Vec<[f32; 2]>>>(answer["mesh"].clone()).unwrap().concat();
        assert_eq!(mesh.len(), usize::from(size.rows + 1) * usize::from(size.cols + 1));
        let [x, y] = on_page(&page, &puzzle, f32::from(size.cols) - 1.0, size.rows.into());
        assert!((mesh[1][0] - x).hypot(mesh[1][1] - y) < 6.0, "{kind:?}: {:?}, not {x}, {y}", mesh[1]);
    }
    assert_eq!(for_app(&RgbImage::new(50, 50), None)["error"]["cause"]["id"], "scan-nothing");
}

#[test]
fn corners_choose_between_two_puzzles() {
    let puzzles = [Kind::Kakuro, Kind::Shikaku].map(generated);
    let mut sheet = RgbImage::from_pixel(1200, 600, Rgb([255; 3]));
    for (puzzle, left) in puzzles.iter().zip([20, 620]) {
        imageops::replace(&mut sheet, &imageops::thumbnail(&page(puzzle, None), 560, 560), left, 20);
    }
    for (puzzle, left) in puzzles.iter().zip([25.0, 625.0]) {
        let corners = [left, 30.0, left + 550.0, 22.0, left + 545.0, 575.0, left, 570.0];
        assert_eq!(for_app(&sheet, Some(corners))["puzzles"][0]["puzzle"], json_of(puzzle));
    }
    for corners in [[0.0; 8], [f32::NAN; 8], [0.0, 0.0, 900.0, 500.0, 900.0, 0.0, 0.0, 500.0]] {
        let answer = for_app(&RgbImage::new(300, 300), Some(corners));
        assert!(answer["error"].is_object(), "{answer}");
    }
}

#[test]
fn doubts_are_cells_of_the_puzzle() {
    let puzzle = generated(Kind::Kakuro);
    let blurred = imageops::fast_blur(&photograph(&page(&puzzle, None), (520, 520), 3.0), 1.2);
    let read = scan(&blurred).unwrap();
    assert!(read.puzzle == puzzle || !read.doubts.is_empty());
    assert!(read.doubts.iter().all(|&cell: &Cell| read.puzzle.size().contains(cell)));
}
