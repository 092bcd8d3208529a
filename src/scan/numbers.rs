//! The trained networks, and the numbers that they find in a tile.

use std::sync::LazyLock;

use super::sight::{
    net::{LOOK_WIDTHS, NUMBER_HEADS, NUMBER_WIDTHS, Net, QUESTION_MARK, SIDE, SIGN_WIDTHS, softmax},
    plane::Plane,
    tile::{Look, overview},
    words::{Word, words},
};

static LOOK: LazyLock<Net> = LazyLock::new(|| Net::load(LOOK_WIDTHS, include_bytes!("weights/look.bin")));
static SIGN: LazyLock<Net> = LazyLock::new(|| Net::load(SIGN_WIDTHS, include_bytes!("weights/sign.bin")));
static NUMBER: LazyLock<Net> = LazyLock::new(|| Net::load(NUMBER_WIDTHS, include_bytes!("weights/number.bin")));

/// The networks are surer of real pictures than they should be, having seen only drawn ones.
const TEMPERATURE: f32 = 1.25;
/// Bounds the work on a tile that is full of marks.
const MOST_WORDS: usize = 24;

fn chances(logits: &[f32]) -> Vec<f32> {
    softmax(&logits.iter().map(|logit| logit / TEMPERATURE).collect::<Vec<_>>())
}

/// The chance of each `Look`.
#[derive(Clone, Copy)]
pub(super) struct Looks([f32; Look::ALL.len()]);

impl Looks {
    pub fn of(tile: &Plane) -> Self {
        let patch = overview(tile);
        // A flat cell needs no network.
        if patch.chunks(SIDE).skip(4).take(SIDE - 8).all(|row| row[4..SIDE - 4].iter().all(|value| value.abs() < 0.16))
        {
            return Self::empty();
        }
        let chances = chances(&LOOK.run(&patch)[..Look::ALL.len()]);
        Self(std::array::from_fn(|index| chances[index]))
    }

    pub fn empty() -> Self {
        Self(Look::ALL.map(|look| f32::from(look == Look::Empty)))
    }

    pub fn chance(self, look: Look) -> f32 {
        self.0[look as usize]
    }

    pub fn turned(self) -> Self {
        Self(Look::ALL.map(|look| self.chance(look.turned())))
    }
}

/// The chances of no sign, `<` and `>`.
pub(super) fn sign(tile: &Plane) -> Vec<f32> {
    chances(&SIGN.run(&overview(tile))[..3])
}

#[derive(Clone)]
pub(super) struct Number {
    pub word: Word,
    /// The chance that it is a number at all.
    pub presence: f32,
    /// If it is, the chance that it is handwritten.
    pub by_hand: f32,
    tens: Vec<f32>,
    units: Vec<f32>,
}

impl Number {
    pub fn at(tile: &Plane, word: Word) -> Self {
        let logits = NUMBER.run(&word.patch(tile));
        let [nature, tens, units] = NUMBER_HEADS.map(|head| chances(&logits[head]));
        Self { word, presence: 1.0 - nature[0], by_hand: nature[2] / (nature[1] + nature[2]).max(1e-9), tens, units }
    }

    pub fn chance(&self, value: u8) -> f32 {
        self.tens.get(usize::from(value / 10)).map_or(0.0, |tens| tens * self.units[usize::from(value % 10)])
    }

    pub fn chance_of_question_mark(&self) -> f32 {
        self.units[QUESTION_MARK]
    }

    /// The likeliest value from 1 to `most`, and its chance.
    pub fn likeliest(&self, most: u8) -> (u8, f32) {
        (1..=most).map(|value| (value, self.chance(value))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, 0.0))
    }

    /// The chance that it is a number and is read rightly.
    pub fn clarity(&self) -> f32 {
        self.presence * self.likeliest(99).1.max(self.chance_of_question_mark())
    }

    /// The mean of the opinions that are about the same marks as this one, which must be among them.
    pub fn averaged(&self, opinions: &[Self]) -> Self {
        let is_same =
            |other: &&Self| other.word.is_light == self.word.is_light && self.word.distance(other.word) < 0.35;
        let (mut mean, mut total) = (self.clone(), 1e-12);
        for other in opinions.iter().filter(is_same) {
            let weight = other.presence.powi(3) * other.word.area();
            total += weight;
            let ours = mean.tens.iter_mut().chain(&mut mean.units).chain([&mut mean.by_hand]);
            for (ours, theirs) in ours.zip(other.tens.iter().chain(&other.units).chain([&other.by_hand])) {
                *ours += (theirs - *ours) * weight / total;
            }
        }
        mean
    }
}

/// The numbers in a tile that do not overlap, the clearest first.
pub(super) fn numbers(tile: &Plane) -> Vec<Number> {
    // The strongest marks are read first, and once one is clear, its parts and what is far fainter need no reading.
    let mut words: Vec<(f32, Word)> = words(tile).into_iter().map(|word| (word.contrast(tile), word)).collect();
    words.sort_by(|a, b| (b.0 * b.1.area().powf(0.25)).total_cmp(&(a.0 * a.1.area().powf(0.25))));
    let (mut all, mut clear) = (Vec::<Number>::new(), Vec::<(f32, Word)>::new());
    for (contrast, word) in words.into_iter().take(MOST_WORDS) {
        if !clear.iter().any(|other| contrast < 0.35 * other.0 || other.1.shared_area(word) > 0.85 * word.area()) {
            let number = Number::at(tile, word);
            clear.extend((number.clarity() > 0.98).then_some((contrast, word)));
            all.extend((number.presence > 0.03).then_some(number));
        }
    }
    // One digit of two, or the hole in a digit, may pass for a number; the whole is larger.
    let rank = |number: &Number| number.clarity() + number.presence + 0.25 * number.word.area().ln();
    all.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let mut kept: Vec<Number> = Vec::new();
    for number in &all {
        let overlaps =
            |other: &Number| other.word.shared_area(number.word) > 0.3 * other.word.area().min(number.word.area());
        if !kept.iter().any(overlaps) {
            kept.push(number.averaged(&all));
        }
    }
    kept
}
