//! From places on a page to places in its picture: a perspective, and a smooth bend for what that leaves.

use crate::scan::sight::plane::{Point, point};

pub(super) struct Warp {
    /// The means of the points on the page and in the picture. Measuring from them keeps the equations well conditioned.
    origins: (Point, Point),
    homography: [f64; 8],
    /// Places on the page, and how far the homography misses each.
    misses: Vec<(Point, Point)>,
}

/// Weighted least squares in `N` unknowns.
struct Equations<const N: usize>([([f64; N], f64); N]);

impl<const N: usize> Equations<N> {
    /// Each unknown is pulled towards 0 with its weight.
    fn new(pulls: [f64; N]) -> Self {
        Self(std::array::from_fn(|row| (std::array::from_fn(|col| if row == col { pulls[row] } else { 0.0 }), 0.0)))
    }

    fn add(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for ((row, sum), term) in self.0.iter_mut().zip(terms.map(|term| f64::from(term) * f64::from(weight))) {
            row.iter_mut().zip(terms).for_each(|(entry, other)| *entry += term * f64::from(other));
            *sum += term * f64::from(value);
        }
    }

    /// Gauss-Jordan. The matrix is positive definite or singular, so it needs no pivoting.
    fn solve(mut self) -> Option<[f64; N]> {
        for pivot in 0..N {
            let (row, sum) = Some(self.0[pivot]).filter(|(row, _)| row[pivot] > 1e-6)?;
            for (_, other) in self.0.iter_mut().enumerate().filter(|(index, _)| *index != pivot) {
                let factor = other.0[pivot] / row[pivot];
                other.0.iter_mut().zip(row).for_each(|(entry, above)| *entry -= factor * above);
                other.1 -= factor * sum;
            }
        }
        Some(std::array::from_fn(|index| self.0[index].1 / self.0[index].0[index]))
    }
}

impl Warp {
    /// Pairs of a place on the page, in cells, and in the picture. None if they are too few or in one line.
    pub fn fit(pairs: Vec<(Point, Point)>) -> Option<Self> {
        let share = 1.0 / pairs.len() as f32;
        let origins = pairs.iter().fold((Point::default(), Point::default()), |sums, pair| {
            (sums.0 + pair.0 * share, sums.1 + pair.1 * share)
        });
        let mut equations = Equations::new([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 30.0, 30.0]);
        for &(page, seen) in &pairs {
            let (Point { x, y }, to) = (page - origins.0, seen - origins.1);
            equations.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, 1.0);
            equations.add([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, 1.0);
        }
        let flat = Self { origins, homography: equations.solve()?, misses: Vec::new() };
        Some(Self { misses: pairs.into_iter().map(|(page, seen)| (page, seen - flat.flat(page))).collect(), ..flat })
    }

    /// By the perspective alone.
    pub fn flat(&self, page: Point) -> Point {
        let (Point { x, y }, [a, b, c, d, e, f, g, h]) =
            (page - self.origins.0, self.homography.map(|term| term as f32));
        self.origins.1 + point(a * x + b * y + c, d * x + e * y + f) * (1.0 / (g * x + h * y + 1.0).max(0.05))
    }

    /// The bend is a plane fitted to the misses nearby, so that it carries on beyond the last cell seen.
    pub fn at(&self, page: Point) -> Point {
        let mut planes = [(); 2].map(|()| Equations::new([0.003, 0.25, 0.25]));
        for &(place, miss) in &self.misses {
            let away = place - page;
            if away.dot(away) < 25.0 {
                let weight = (-away.dot(away) / 3.5).exp();
                planes[0].add([1.0, away.x, away.y], miss.x, weight);
                planes[1].add([1.0, away.x, away.y], miss.y, weight);
            }
        }
        let [x, y] = planes.map(|plane| plane.solve().map_or(0.0, |terms| terms[0] as f32));
        self.flat(page) + point(x, y)
    }
}
