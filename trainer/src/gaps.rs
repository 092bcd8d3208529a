//! The gap between two Futoshiki boxes, with a sign or without.

use crate::{
    dice::Dice,
    lettering::{Fonts, any, handwritten, placed},
    sheet::{Sheet, polyline, rounded},
    sight::{plane::Plane, tile::sign_window},
};

/// The tile, and whether it has a `<`.
pub fn scene(fonts: &Fonts, dice: &mut Dice) -> (Plane, bool) {
    // The sizes are in pitches until they are divided by the window.
    let is_gapless = dice.chance(0.12);
    let side = if is_gapless { 1.0 } else { dice.between(0.45, 0.88) };
    let window = sign_window(side - dice.between(-0.02, 0.08));
    let (ground, gap) = (dice.tone(), (1.0 - side) / window);
    let mut sheet = Sheet::new(dice.between(15.0, 48.0), ground, 0, 0.12, dice);
    if dice.chance(0.35) {
        sheet.show_through(any(&fonts.print, dice), ground, dice);
    }
    let fill = if is_gapless || dice.chance(0.65) { ground } else { dice.tone() };
    let edge = ((fill - ground).abs() < 25.0 || dice.chance(0.5)).then(|| dice.ink_on(ground, 30.0));
    let (radius, line) = (if dice.chance(0.6) { 0.0 } else { dice.between(0.0, 0.3) }, dice.between(0.02, 0.09));
    for way in [-0.5, 0.5] {
        let centre = (0.5 + way / window, 0.5);
        let outline = rounded(centre, side / window, side / window, radius);
        let fill = if dice.chance(0.1) { dice.tone() } else { fill };
        sheet.fill(&outline, fill);
        if let Some(edge) = edge {
            sheet.stroke(&outline, edge, line);
        }
        let (ink, height) = (dice.ink_on(fill, 50.0), side / window * dice.between(0.5, 0.9));
        if dice.chance(0.4) {
            let at = (centre.0 + dice.around(0.25), 0.5 + dice.around(0.2));
            sheet.stroke(&placed(handwritten(1 + dice.below(9), dice), at, height, 1.1, 0.1, 2.0), ink, 0.06);
        }
    }
    let (ink, has_sign) = (dice.ink_on(ground, 70.0), dice.chance(0.55));
    let room = if is_gapless { 0.45 } else { gap };
    if has_sign {
        let depth = (room * dice.between(0.35, 0.9)).clamp(0.17, 0.6);
        let span = (depth * if dice.chance(0.6) { dice.between(0.85, 1.5) } else { dice.between(1.5, 3.2) }).min(0.95);
        let (x, y) = (0.5 + dice.around((room - depth).max(0.0) / 2.0), 0.5 + dice.around(0.1));
        let chevron = [(x + depth / 2.0, y - span / 2.0), (x - depth / 2.0, y), (x + depth / 2.0, y + span / 2.0)];
        if is_gapless && dice.chance(0.6) {
            sheet.fill(&rounded((x, y), depth * 1.3, span * 1.2, 0.1), ground);
        }
        match dice.below(10) {
            0 => sheet.fill(&polyline(&chevron), ink),
            1..3 => {
                sheet.fill(&placed(any(&fonts.print, dice).set("<", 0.0), (x, y), span, 1.0, 0.0, depth * 1.2), ink)
            }
            3 => {
                let v = any(&fonts.print, dice).set(["v", "V"][dice.below(2)], 0.0);
                let v = v.transform(tiny_skia::Transform::from_rotate(90.0)).expect("a glyph is finite");
                sheet.fill(&placed(v, (x, y), span, 1.0, 0.0, depth * 1.2), ink);
            }
            _ => sheet.stroke(&polyline(&chevron), ink, dice.between(0.03, 0.13).min(depth * 0.5)),
        }
    } else if dice.chance(0.25) {
        // What else is met between cells: notes, specks, and the lines of a highlight.
        let at = (0.5 + dice.around(0.3), 0.5 + dice.around(0.5));
        match dice.below(5) {
            0 => sheet.stroke(
                &placed(handwritten(1 + dice.below(9), dice), at, dice.between(0.25, 0.5), 1.0, 0.1, 1.0),
                ink,
                0.04,
            ),
            1 => sheet.fill(&rounded(at, dice.between(0.04, 0.25), dice.between(0.04, 0.25), 1.0), ink),
            2 => sheet.stroke(&polyline(&[(at.0, -1.0), (at.0, 2.0)]), ink, line),
            3 => sheet.stroke(&polyline(&[(-1.0, at.1), (2.0, at.1)]), ink, line),
            _ => {
                let text = any(&fonts.print, dice).set(["ae", "3", "nd", "18", "+", "=", "H"][dice.below(7)], 0.0);
                sheet.fill(&placed(text, at, dice.between(0.2, 0.6), 1.0, 0.0, 1.0), ink);
            }
        }
    }
    let most_blur = (sheet.side * room / 9.0).min(1.8);
    (sheet.photograph(most_blur, dice), has_sign)
}
