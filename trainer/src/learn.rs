//! Backpropagation with Adam, and the weights' file.

use std::ops::Range;

use crate::{
    dice::Dice,
    sight::net::{Layer, Net, Patch, SIDE, softmax},
};

const BATCH: usize = 48;

/// A patch, kept in 64ths to save memory, with the right class for each head that has one.
pub struct Example {
    patch: [i8; SIDE * SIDE],
    pub classes: [Option<usize>; 3],
}

impl Example {
    pub fn new(patch: Patch, classes: [Option<usize>; 3]) -> Self {
        Self { patch: patch.map(|value| (value * 64.0).round() as i8), classes }
    }

    pub fn patch(&self) -> Patch {
        self.patch.map(|value| f32::from(value) / 64.0)
    }
}

/// A layer in training. Its weights have a row for each tap, and a last one for the biases.
struct Learner {
    layer: Layer,
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    /// A row for each place of each example: the values under the kernel, and a 1 for the bias.
    windows: Vec<f32>,
    outputs: Vec<f32>,
}

/// A matrix, with the strides of its rows and columns.
type Strided<'a> = (&'a [f32], usize, usize);

fn product([rows, inner, cols]: [usize; 3], left: Strided, right: Strided, out: &mut Vec<f32>) {
    assert!(left.0.len() == rows * inner && right.0.len() == inner * cols);
    out.resize(rows * cols, 0.0);
    // SAFETY: each matrix is dense, by rows or by columns, and has the length checked above.
    unsafe {
        let (a, b) = (left.0.as_ptr(), right.0.as_ptr());
        let [a_row, a_col, b_row, b_col, out_row] = [left.1, left.2, right.1, right.2, cols].map(|n| n as isize);
        matrixmultiply::sgemm(
            rows,
            inner,
            cols,
            1.0,
            a,
            a_row,
            a_col,
            b,
            b_row,
            b_col,
            0.0,
            out.as_mut_ptr(),
            out_row,
            1,
        );
    }
}

impl Learner {
    fn new(layer: Layer, dice: &mut Dice) -> Self {
        let spread = (9.0 / layer.taps() as f32).sqrt();
        let mut weights: Vec<f32> = (0..layer.taps() * layer.outputs).map(|_| dice.around(spread)).collect();
        weights.resize(weights.len() + layer.outputs, 0.0);
        let zeros = vec![0.0; weights.len()];
        Self { layer, weights, means: zeros.clone(), squares: zeros, windows: Vec::new(), outputs: Vec::new() }
    }

    fn extent(&self) -> [usize; 3] {
        [BATCH * self.layer.side_out().pow(2), self.layer.taps() + 1, self.layer.outputs]
    }

    fn forwards(&mut self, inputs: &[f32], floor: f32) {
        self.windows.clear();
        for input in inputs.chunks_exact(inputs.len() / BATCH) {
            for place in 0..self.layer.side_out().pow(2) {
                self.layer.rows_at(place).for_each(|row| self.windows.extend_from_slice(&input[row]));
                self.windows.push(1.0);
            }
        }
        let extent @ [_, taps, outputs] = self.extent();
        product(extent, (&self.windows, taps, 1), (&self.weights, outputs, 1), &mut self.outputs);
        self.outputs.iter_mut().for_each(|output| *output = output.max(floor));
    }

    /// Takes a step against the errors of its outputs, and gives those of its inputs.
    fn backwards(&mut self, errors: &[f32], rate: f32) -> Vec<f32> {
        let ([rows, taps, outputs], layer) = (self.extent(), self.layer);
        let (mut slopes, mut earlier) = (Vec::new(), Vec::new());
        product([taps, rows, outputs], (&self.windows, 1, taps), (errors, outputs, 1), &mut slopes);
        if layer.side != SIDE {
            product([rows, outputs, taps], (errors, outputs, 1), (&self.weights, 1, outputs), &mut self.windows);
            let each = layer.side.pow(2) * layer.inputs;
            earlier.resize(BATCH * each, 0.0);
            let places = layer.side_out().pow(2);
            for (index, window) in self.windows.chunks_exact(taps).enumerate() {
                let input = &mut earlier[index / places * each..];
                for (row, part) in layer.rows_at(index % places).zip(window.chunks_exact(layer.kernel * layer.inputs)) {
                    input[row].iter_mut().zip(part).for_each(|(sum, error)| *sum += error);
                }
            }
        }
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in self.weights.iter_mut().zip(slopes).zip(moments) {
            // The tiny terms keep dead units from decaying into slow subnormal numbers.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.01 * (slope * slope - *square) + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + 0.03 * *weight);
        }
        earlier
    }
}

/// Shows the network `count` of the examples, each changed by `vary`, and gives the file that `Net::load` reads.
pub fn train(
    widths: [usize; 5],
    heads: &[Range<usize>],
    examples: &[Example],
    count: usize,
    vary: fn(&Example, &mut Dice) -> Example,
    dice: &mut Dice,
) -> Vec<u8> {
    let mut learners = Layer::all(widths).map(|layer| Learner::new(layer, dice));
    let (steps, mut loss) = (count / BATCH, 0.0);
    for step in 0..steps {
        let batch: Vec<Example> = (0..BATCH).map(|_| vary(dice.pick(examples), dice)).collect();
        learners[0].forwards(&batch.iter().flat_map(Example::patch).collect::<Vec<_>>(), 0.0);
        for depth in 1..5 {
            let (before, rest) = learners.split_at_mut(depth);
            rest[0].forwards(&before[depth - 1].outputs, if depth < 4 { 0.0 } else { f32::MIN });
        }
        let mut errors = vec![0.0; BATCH * widths[4]];
        for (index, example) in batch.iter().enumerate() {
            for (head, class) in heads.iter().zip(example.classes) {
                let Some(class) = class else { continue };
                let range = index * widths[4] + head.start..index * widths[4] + head.end;
                let mut chances = softmax(&learners[4].outputs[range.clone()]);
                loss -= chances[class].max(1e-9).ln();
                chances[class] -= 1.0;
                for (error, chance) in errors[range].iter_mut().zip(chances) {
                    *error = if chance.abs() < 1e-7 { 0.0 } else { chance / BATCH as f32 };
                }
            }
        }
        let done = step as f32 / steps as f32;
        let rate = 0.003 * (done * 30.0).min(1.0) * (1.0 - done);
        for depth in (0..5).rev() {
            errors = learners[depth].backwards(&errors, rate);
            if depth > 0 {
                for (error, &output) in errors.iter_mut().zip(&learners[depth - 1].outputs) {
                    *error = if output > 0.0 { *error } else { 0.0 };
                }
            }
        }
        if (step + 1) % (steps / 10) == 0 {
            eprintln!("  {:3.0}%: loss {:.4}", done * 100.0, std::mem::take(&mut loss) / (steps / 10 * BATCH) as f32);
        }
    }
    learners.iter().flat_map(to_bytes).collect()
}

fn to_bytes(Learner { layer, weights, .. }: &Learner) -> Vec<u8> {
    let mut bytes = Vec::new();
    for output in 0..layer.outputs {
        let own = || (0..layer.taps()).map(|tap| weights[tap * layer.outputs + output]);
        let scale = own().map(f32::abs).fold(1e-9, f32::max) / 127.0;
        bytes.extend(weights[layer.taps() * layer.outputs + output].to_le_bytes());
        bytes.extend(scale.to_le_bytes());
        bytes.extend(own().map(|weight| (weight / scale).round() as i8 as u8));
    }
    bytes
}

/// For each head, the share of its examples that the network gets right.
pub fn accuracy(net: &Net, heads: &[Range<usize>], examples: &[Example]) -> Vec<f32> {
    let mut tallies = vec![(0.0, 0.0); heads.len()];
    for example in examples {
        let logits = net.run(&example.patch());
        for ((head, class), (right, all)) in heads.iter().zip(example.classes).zip(&mut tallies) {
            let Some(class) = class else { continue };
            *right += f32::from(logits[head.clone()].iter().all(|&logit| logit <= logits[head.start + class]));
            *all += 1.0;
        }
    }
    tallies.into_iter().map(|(right, all)| right / all).collect()
}
