//! Cells in the styles that newspapers, books and apps use.

use crate::{
    dice::Dice,
    lettering::{Font, Fonts, any, handwritten, placed},
    sheet::{Sheet, polyline, rounded},
    sight::{
        plane::Plane,
        tile::{CELL, Look},
        words::Word,
    },
};

/// A number that was drawn: its digits, or "?".
pub struct Drawn {
    pub word: Word,
    pub text: String,
    pub is_handwritten: bool,
}

pub struct Scene {
    pub tile: Plane,
    pub look: Look,
    pub numbers: Vec<Drawn>,
}

struct Artist<'a> {
    sheet: Sheet,
    dice: &'a mut Dice,
    fonts: &'a Fonts,
    font: &'a Font,
    ground: f32,
    numbers: Vec<Drawn>,
}

/// A random cell. `look` is as it was before the turns.
pub fn scene(fonts: &Fonts, look: Look, quarter_turns: usize, dice: &mut Dice) -> Scene {
    let (ground, font) = (dice.tone(), any(&fonts.print, dice));
    let sheet = Sheet::new(dice.between(26.0, 72.0), ground, quarter_turns, 0.08, dice);
    let mut artist = Artist { sheet, dice, fonts, font, ground, numbers: Vec::new() };
    if artist.dice.chance(0.25) {
        artist.sheet.show_through(font, ground, artist.dice);
    }
    match look {
        Look::Empty => {}
        Look::Written => artist.writing(),
        Look::Falling | Look::Rising => artist.sums(),
        Look::Round | Look::Square | Look::Tall | Look::Wide => artist.badge(look),
        Look::Hatched => artist.hatching(),
    }
    artist.borders();
    let Artist { sheet, numbers, .. } = artist;
    let smallest = numbers.iter().map(|number| number.word.height()).fold(30.0, f32::min) * sheet.side / CELL;
    Scene { tile: sheet.photograph((smallest / 7.5).min(2.2), dice), look, numbers }
}

impl Artist<'_> {
    fn line_width(&mut self) -> f32 {
        0.012 + 0.06 * self.dice.unit().powi(2)
    }

    fn borders(&mut self) {
        let (ink, width) = (self.dice.ink_on(self.ground, 20.0), self.line_width());
        if self.dice.chance(0.12) {
            let (side, radius) = (self.dice.between(0.86, 1.05), self.dice.between(0.0, 0.25));
            let width = if self.dice.chance(0.3) { 0.15 } else { width };
            return self.sheet.stroke(&rounded((0.5, 0.5), side + width, side + width, radius), ink, width);
        }
        let dash = self.dice.chance(0.15).then(|| self.dice.between(0.03, 0.12));
        let (has_lines, has_patches) = (self.dice.chance(0.92), self.dice.chance(0.12));
        for (x, y) in [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)] {
            let neighbour = |side: f32| rounded((0.5 + x, 0.5 + y), side + y.abs(), side + x.abs(), 0.0);
            if self.dice.chance(0.3) {
                self.sheet.fill(&neighbour(1.0), self.dice.tone());
            }
            if has_lines {
                let width = if self.dice.chance(0.1) { self.dice.between(0.05, 0.14) } else { width };
                self.sheet.dashed(&neighbour(1.0), ink, width, dash);
            }
            if has_patches && self.dice.chance(0.5) {
                self.sheet.stroke(&neighbour(self.dice.between(1.05, 1.22)), ink, self.dice.between(0.03, 0.08));
            }
        }
        if self.dice.chance(0.06) {
            for corner in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                self.sheet.fill(&rounded(corner, 0.15, 0.15, width), ink);
            }
        }
    }

    fn number(&mut self, two_digits: f32) -> String {
        match self.dice.chance(two_digits) {
            true if self.dice.chance(0.8) => 10 + self.dice.below(36),
            true => 10 + self.dice.below(90),
            false => 1 + self.dice.below(9),
        }
        .to_string()
    }

    /// Gives the width that the text takes.
    fn print(&mut self, text: &str, at: (f32, f32), height: f32, room: f32, ground: f32, ink: f32) -> f32 {
        let height = height.max(7.0 / self.sheet.side);
        let slant = if self.dice.chance(0.04) { 0.2 } else { 0.0 };
        let outline = self.font.set(text, self.dice.around(0.12) - 0.02);
        let path = placed(outline, at, height, 0.95 + self.dice.around(0.35), slant, room);
        self.sheet.fill(&path, ink);
        if self.dice.chance(0.15) {
            self.sheet.stroke(&path, ink, height * self.dice.between(0.01, 0.06));
        } else if self.dice.chance(0.12) && height * self.sheet.side > 13.0 {
            // Thinned, until hairlines nearly break.
            self.sheet.stroke(&path, ground, height * self.dice.between(0.02, 0.05));
        }
        let bounds = path.compute_tight_bounds().expect("text has bounds");
        if text.chars().all(|sign| sign.is_ascii_digit() || sign == '?') {
            let word = self.sheet.word(bounds, ink > ground);
            self.numbers.push(Drawn { word, text: text.to_owned(), is_handwritten: false });
        }
        bounds.width()
    }

    fn write(&mut self, at: (f32, f32), height: f32, ink: f32) {
        let (digit, from_font) = (1 + self.dice.below(9), self.dice.chance(0.3));
        let outline = match from_font {
            true => any(&self.fonts.hand, self.dice).set(&digit.to_string(), 0.0),
            false => handwritten(digit, self.dice),
        };
        let path = placed(outline, at, height, self.dice.between(0.75, 1.3), 0.08 + self.dice.around(0.3), 0.85);
        if from_font {
            self.sheet.fill(&path, ink);
        } else {
            self.sheet.stroke(&path, ink, height * self.dice.between(0.04, 0.12));
        }
        let word = self.sheet.word(path.compute_tight_bounds().expect("a digit has bounds"), ink > self.ground);
        self.numbers.push(Drawn { word, text: digit.to_string(), is_handwritten: true });
    }

    fn writing(&mut self) {
        let (ground, ink) = (self.ground, self.dice.ink_on(self.ground, 50.0));
        let at = (0.5 + self.dice.around(0.08), 0.5 + self.dice.around(0.08));
        match self.dice.below(20) {
            0..5 => {
                let (height, aside) = (self.dice.between(0.4, 0.85), self.dice.around(0.1));
                self.write((at.0 + aside, at.1), height, ink);
            }
            5 => self.pencil_marks(ink),
            9 if self.dice.chance(0.4) => {
                for _ in 0..3 {
                    let [x, y, width, height] = [0.15, 0.15, 0.2, 0.2].map(|most| self.dice.around(most));
                    self.sheet.fill(&rounded((at.0 + x, at.1 + y), 0.35 + width, 0.35 + height, 1.0), ink);
                }
            }
            6 | 7 => self.sums_as_text(ink),
            8 => {
                let letter = self.dice.pick(b"AEFHKMNRWXYacdehkmnrtuwxy+=#*<>").to_owned();
                let height = self.dice.between(0.25, 0.6);
                self.print(&char::from(letter).to_string(), at, height, 0.8, ground, ink);
            }
            _ => {
                let text = if self.dice.chance(0.04) { "?".to_owned() } else { self.number(0.3) };
                let height = self.dice.between(0.14, 0.75);
                self.print(&text, at, height, 0.85, ground, ink);
            }
        }
    }

    fn pencil_marks(&mut self, ink: f32) {
        let (first, is_by_hand) = (self.dice.below(9), self.dice.chance(0.4));
        for place in 0..9 {
            let at = (0.2 + 0.3 * (place % 3) as f32, 0.2 + 0.3 * (place / 3) as f32);
            if place != first && self.dice.chance(0.65) {
            } else if is_by_hand {
                self.write(at, 0.25, ink);
            } else {
                self.print(&(place + 1).to_string(), at, 0.2, 0.2, self.ground, ink);
            }
        }
    }

    /// Kakuro sums without a diagonal: with arrows, or around a backslash.
    fn sums_as_text(&mut self, ink: f32) {
        let (height, has_arrows) = (self.dice.between(0.16, 0.26), self.dice.chance(0.5));
        let first = self.dice.below(2);
        if !has_arrows {
            self.print("\\", (0.5, 0.5), height * 1.1, 0.3, self.ground, ink);
        }
        for way in [first, 1 - first].into_iter().take(1 + self.dice.below(2)) {
            let text = self.number(0.7);
            let aside = height * (0.4 * text.len() as f32 + 0.3) * [-1.0, 1.0][way];
            let (x, y) = if has_arrows { [(0.3, 0.72), (0.5, 0.28)][way] } else { (0.5 + aside, 0.5) };
            let end = x + self.print(&text, (x, y), height, 0.4, self.ground, ink) / 2.0;
            let arrow = [
                [(0.35, -0.5), (0.35, 0.6), (0.15, 0.3), (0.55, 0.3), (0.35, 0.6)],
                [(0.1, 0.1), (1.2, 0.1), (0.9, -0.1), (0.9, 0.3), (1.2, 0.1)],
            ];
            if has_arrows {
                self.sheet.stroke(
                    &polyline(&arrow[way].map(|(dx, dy)| (end + dx * height, y + dy * height))),
                    ink,
                    0.018,
                );
            }
        }
    }

    fn sums(&mut self) {
        let (style, other) = (self.dice.below(10), self.dice.ink_on(self.ground, 50.0));
        let (height, inset) = (self.dice.between(0.17, 0.35), self.dice.between(0.24, 0.33));
        let present = [self.dice.chance(0.7), self.dice.chance(0.7)];
        let (has_discs, has_tags, has_halves) = (style == 0, style == 1, style == 2 || style == 3);
        let ground = if has_discs || has_tags || has_halves { other } else { self.ground };
        let ink = self.dice.ink_on(ground, 60.0);
        for way in (0..2).filter(|&way| present[way]) {
            // Drawn for the sum across, and mirrored for the sum down.
            let mirror = |(x, y): (f32, f32)| if way == 0 { (x, y) } else { (y, x) };
            let mut at = mirror((1.0 - inset + self.dice.around(0.06), inset + self.dice.between(-0.02, 0.1)));
            let (mut height, mut room) = (height, 0.48);
            if has_discs {
                let side = self.dice.between(0.48, 0.58);
                (at, height, room) = (mirror((0.71, 0.29)), height.min(side * 0.62), side * 0.82);
                self.sheet.fill(&rounded(at, side, side, 1.0), other);
            } else if has_tags {
                let tag = [(0.06, 0.03), (0.8, 0.03), (0.98, 0.3), (0.8, 0.6), (0.62, 0.6)];
                self.sheet.fill(&polyline(&tag.map(mirror)), other);
            } else if has_halves {
                self.sheet.fill(&polyline(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)].map(mirror)), other);
            }
            let text = self.number(0.7);
            self.print(&text, at, height, room, ground, ink);
        }
        let is_split = (has_halves || has_tags) && present[0] != present[1] || has_tags && present[0];
        if !is_split || self.dice.chance(0.3) {
            let behind = if has_halves && present[0] { other } else { self.ground };
            let (ink, width) = (self.dice.ink_on(behind, 35.0), self.line_width() * 0.8);
            let start = if self.dice.chance(0.2) { self.dice.between(0.0, 0.3) } else { 0.0 };
            let end = if self.dice.chance(0.1) { 1.0 - start / 2.0 } else { 1.0 };
            self.sheet.stroke(&polyline(&[(start, start), (end, end)]), ink, width);
        }
    }

    fn badge(&mut self, look: Look) {
        let (long, is_filled) = (self.dice.between(0.6, 0.85), self.dice.chance(0.75));
        let short = long * self.dice.between(0.48, 0.76);
        let mut radius = self.dice.between(0.02, 0.1);
        let mut fill = if self.dice.chance(0.5) {
            self.dice.ink_on(self.ground, 30.0)
        } else {
            (self.ground + self.dice.around(70.0)).clamp(0.0, 255.0)
        };
        fill = if is_filled { fill } else { self.ground };
        let edge =
            ((fill - self.ground).abs() < 30.0 || self.dice.chance(0.3)).then(|| self.dice.ink_on(self.ground, 50.0));
        let (mut width, mut height) = match look {
            Look::Tall => (short, long),
            Look::Wide => (long, short),
            _ => (long - 0.05, long - 0.05),
        };
        if look == Look::Round && is_filled && self.dice.chance(0.4) {
            // A tall and a wide badge on top of each other, for "any shape".
            let short = long * self.dice.between(0.6, 0.78);
            for (width, height) in [(short, long), (long, short)] {
                let outline = rounded((0.5, 0.5), width, height, radius);
                self.sheet.fill(&outline, self.ground + (fill - self.ground) * 0.6);
                self.sheet.dashed(&outline, edge.unwrap_or(fill), 0.015, Some(0.03));
            }
            (width, height) = (short, short);
            self.sheet.fill(&rounded((0.5, 0.5), width, height, radius), fill);
        } else {
            if look == Look::Round {
                (width, height, radius) = (long + 0.08, long + 0.08, 1.0);
            }
            let outline = rounded((0.5, 0.5), width, height, radius);
            self.sheet.fill(&outline, fill);
            if let Some(edge) = edge {
                self.sheet.stroke(&outline, edge, self.dice.between(0.02, 0.05));
            }
        }
        if self.dice.chance(0.88) {
            let text = if self.dice.chance(0.15) { "?".to_owned() } else { self.number(0.4) };
            let (size, ink) = (self.dice.between(0.22, 0.48).min(height * 0.75), self.dice.ink_on(fill, 70.0));
            self.print(&text, (0.5, 0.5), size, width * 0.86, fill, ink);
        }
    }

    fn hatching(&mut self) {
        let (ink, width) = (self.dice.ink_on(self.ground, 25.0), self.line_width());
        let is_cross = self.dice.chance(0.25);
        let (step, count) = if is_cross { (0.0, 0) } else { (self.dice.between(0.14, 0.34), 7) };
        let start = self.dice.unit() * step;
        for offset in (-count..=count).map(|line| start + line as f32 * step).filter(|offset| offset.abs() < 1.0) {
            let ends = [(offset.max(0.0), (-offset).max(0.0)), ((1.0 + offset).min(1.0), (1.0 - offset).min(1.0))];
            self.sheet.stroke(&polyline(&ends), ink, width);
            if is_cross {
                self.sheet.stroke(&polyline(&ends.map(|(x, y)| (1.0 - x, y))), ink, width);
            }
        }
    }
}
