//! A small convolutional network, forwards only.

/// The side of a network's input.
pub(crate) const SIDE: usize = 24;
pub(crate) type Patch = [f32; SIDE * SIDE];

/// Every layer has a multiple of this many outputs, which are computed together.
const LANES: usize = 16;

/// The channels of each layer of the network that reads a number.
pub(crate) const NUMBER_WIDTHS: [usize; 5] = [16, 32, 32, 96, 32];
/// Its outputs: whether the patch is no number, print or handwriting; the tens, 0 for none; and the units.
pub(crate) const NUMBER_HEADS: [std::ops::Range<usize>; 3] = [0..3, 3..13, 13..24];
/// The "units" of a question mark.
pub(crate) const QUESTION_MARK: usize = 10;
/// Its outputs are the `Look`s.
pub(crate) const LOOK_WIDTHS: [usize; 5] = [16, 16, 32, 48, 16];
/// Its outputs are no sign, `<` and `>`.
pub(crate) const SIGN_WIDTHS: [usize; 5] = [16, 16, 16, 32, 16];

/// A convolution over a square whose channels are interleaved. A dense layer is one whose kernel covers its input.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub side: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub outputs: usize,
}

impl Layer {
    pub fn all(widths: [usize; 5]) -> [Self; 5] {
        let (mut side, mut inputs, mut widths) = (SIDE, 1, widths.into_iter());
        [(4, 2), (3, 1), (3, 2), (4, 1), (1, 1)].map(|(kernel, stride)| {
            let layer = Self { side, inputs, kernel, stride, outputs: widths.next().unwrap_or(LANES) };
            (side, inputs) = (layer.side_out(), layer.outputs);
            layer
        })
    }

    pub fn side_out(self) -> usize {
        (self.side - self.kernel) / self.stride + 1
    }

    /// How many values one output depends on.
    pub fn taps(self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// Where the input has each row of the kernel, for one place of the output.
    pub fn rows_at(self, place: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
        let (x, y) = (place % self.side_out() * self.stride, place / self.side_out() * self.stride);
        (y..y + self.kernel)
            .map(move |y| (y * self.side + x) * self.inputs..(y * self.side + x + self.kernel) * self.inputs)
    }
}

pub(crate) struct Net(Vec<Weighted>);

struct Weighted {
    layer: Layer,
    biases: Vec<[f32; LANES]>,
    /// For each group of outputs, the weights of every tap.
    weights: Vec<[f32; LANES]>,
}

impl Net {
    /// For each output of each layer, the file has a bias and a scale (little-endian `f32`), then an `i8` for each tap.
    pub fn load(widths: [usize; 5], mut bytes: &[u8]) -> Self {
        let layers = Layer::all(widths).map(|layer| {
            let mut biases = vec![[0.0; LANES]; layer.outputs / LANES];
            let mut weights = vec![[0.0; LANES]; biases.len() * layer.taps()];
            for output in 0..layer.outputs {
                let own;
                (own, bytes) = bytes.split_at(8 + layer.taps());
                let float = |at: usize| f32::from_le_bytes([own[at], own[at + 1], own[at + 2], own[at + 3]]);
                biases[output / LANES][output % LANES] = float(0);
                for (tap, &weight) in own[8..].iter().enumerate() {
                    weights[output / LANES * layer.taps() + tap][output % LANES] = f32::from(weight as i8) * float(4);
                }
            }
            Weighted { layer, biases, weights }
        });
        Self(layers.into())
    }

    /// The logits.
    pub fn run(&self, patch: &Patch) -> Vec<f32> {
        let mut values = patch.to_vec();
        for (depth, Weighted { layer, biases, weights }) in self.0.iter().enumerate() {
            let floor = if depth + 1 < self.0.len() { 0.0 } else { f32::MIN };
            let mut next = Vec::with_capacity(layer.side_out().pow(2) * layer.outputs);
            let mut window = vec![(0, 0.0); layer.taps()];
            for place in 0..layer.side_out().pow(2) {
                // Most values are 0 after a rectifier. The others are gathered without a branch.
                let mut count = 0;
                for (row, first_tap) in layer.rows_at(place).zip((0..).step_by(layer.kernel * layer.inputs)) {
                    for (tap, &value) in (first_tap..).zip(&values[row]) {
                        window[count] = (tap, value);
                        count += usize::from(value != 0.0);
                    }
                }
                for (&bias, weights) in biases.iter().zip(weights.chunks_exact(layer.taps())) {
                    let mut sums = bias;
                    add_weighted(&mut sums, &window[..count], weights);
                    next.extend(sums.map(|sum| if sum > floor { sum } else { floor }));
                }
            }
            values = next;
        }
        values
    }
}

// Inlined, its sums are not kept in vector registers, and it takes three times as long.
#[inline(never)]
fn add_weighted(sums: &mut [f32; LANES], values: &[(u32, f32)], weights: &[[f32; LANES]]) {
    let mut held = *sums;
    for &(tap, value) in values {
        let weights = &weights[tap as usize];
        for lane in 0..LANES {
            held[lane] += value * weights[lane];
        }
    }
    *sums = held;
}

pub(crate) fn softmax(logits: &[f32]) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - top).exp()).sum();
    logits.iter().map(|logit| (logit - top).exp() / total).collect()
}
