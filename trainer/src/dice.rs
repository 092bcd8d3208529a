//! Seeded random numbers (SplitMix64).

pub struct Dice(pub u64);

impl Dice {
    /// From 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// Within `most` of 0, and mostly near it.
    pub fn around(&mut self, most: f32) -> f32 {
        (self.unit() - self.unit()) * most
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((self.unit() * bound as f32) as usize).min(bound - 1)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.unit() < share
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// A grey level, often pure white or black.
    pub fn tone(&mut self) -> f32 {
        match self.below(10) {
            0..3 => 255.0,
            3..5 => self.between(190.0, 250.0),
            5..7 => self.between(0.0, 50.0),
            _ => self.between(0.0, 255.0),
        }
    }

    /// A grey level at least `least` (under 128) from the ground, and usually much further.
    pub fn ink_on(&mut self, ground: f32, least: f32) -> f32 {
        if self.chance(0.6) {
            return if ground > 128.0 { self.between(0.0, 30.0) } else { self.between(225.0, 255.0) };
        }
        loop {
            let ink = self.between(0.0, 255.0);
            if (ink - ground).abs() >= least {
                return ink;
            }
        }
    }
}
