//! The whole process on a 12-megapixel photo of each kind, beside decoding alone; and on books of more and more pages,
//! beside Poppler only drawing them.

#[path = "../src/scan/tests/camera.rs"]
mod camera;
#[allow(dead_code, reason = "each benchmark uses a part of it")]
mod common;

use std::{env, fs};

use image::codecs::jpeg::JpegEncoder;

/// A link says all of a board, and nothing else.
const AS_LINK: &[&str] = &["--format", "link", "--app-url", "https://example.org/"];

fn main() {
    if let [_, flag, photo] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--decode"
    {
        return println!("{}", image::open(photo).expect("the photo").width());
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = |name: &str| folder.path().join(name).display().to_string();
    let this = env::current_exe().expect("the benchmark's path").display().to_string();
    println!("{:<20}{:>14}{:>12}{:>20}", "4000×3000 JPEG", "processor s", "memory MB", "decoding alone, s");
    for (kind, size) in [("futoshiki", "7"), ("shikaku", "15"), ("kakuro", "15")] {
        fs::write(path("puzzle"), common::generate(kind, size, 1).output).expect("a temporary file");
        let convert = |input: &str, flags: &[&str]| {
            common::measure(common::QUADRILLE, &[&["convert", &path(input)], flags].concat())
        };
        convert("puzzle", &["--format", "png", "--output-dir", &path("")]);
        let page = image::open(path(&format!("001-{kind}.png"))).expect("the drawing").into_rgb8();
        let mut photo = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut photo, 90);
        camera::photograph(&page, (4000, 3000), 7.0).write_with_encoder(encoder).expect("a JPEG");
        fs::write(path("photo.jpg"), photo).expect("a temporary file");
        let (run, peer) = (convert("photo.jpg", AS_LINK), common::measure(&this, &["--decode", &path("photo.jpg")]));
        if run.output != convert("puzzle", AS_LINK).output {
            common::fail(&format!("the {kind} was misread"));
        }
        let name = format!("{kind} {size}×{size}");
        println!("{name:<20}{:>14.2}{:>12}{:>20.2}", run.seconds, run.peak_kilobytes / 1000, peer.seconds);
    }
    println!("\n{:<20}{:>14}{:>12}{:>20}", "PDF, 4 to a page", "s a page", "memory MB", "pdftoppm, s a page");
    for pages in [1, 10, 100] {
        fs::write(path("puzzle"), common::generate("kakuro", "10", 4 * pages).output).expect("a temporary file");
        let (puzzles, book) = (path("puzzle"), path(&format!("{pages}.pdf")));
        common::measure(
            common::QUADRILLE,
            &["print", &puzzles, "-o", &book, "--per-page", "4", "--no-cover", "--no-solutions"],
        );
        let convert = |input: &str| common::measure(common::QUADRILLE, &[&["convert", input], AS_LINK].concat());
        let run = convert(&book);
        if run.output != convert(&puzzles).output {
            common::fail(&format!("the book of {pages} pages was misread"));
        }
        let peer = common::measure("pdftoppm", &["-scale-to", "2200", "-l", "1", &book, &path("page")]);
        let (name, each) = (format!("{pages} pages"), run.seconds / f64::from(pages));
        println!("{name:<20}{each:>14.2}{:>12}{:>20.2}", run.peak_kilobytes / 1000, peer.seconds);
    }
}
