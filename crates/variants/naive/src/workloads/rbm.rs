//! Dense sums over every unit, and two whole matrices of products for each update.

use cortexbench_core::rbm::{RATINGS, Rbm, RbmOutput, units};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Labelled, Scalar, Source};
use cortexbench_textbook::Twister;
use ndarray::{Array2, ArrayView1};

use crate::original::{Original, discard};

const SOURCE: Source = Source { file: file!(), text: include_str!("rbm.rs") };
const LEARNING_RATE: f64 = 0.1;

fn solve<T: Scalar>(
    rbm: &Rbm,
    ratings: &Array2<u8>,
    call: &mut Call,
) -> Result<RbmOutput, Failure> {
    let [height, width] = units(ratings.ncols());
    let mut machine = Machine { weights: vec![T::ZERO; height * width], height, width };
    call.stage("train", || machine.train(ratings, rbm.epochs));
    let mut predictions = Array2::zeros(ratings.dim());
    call.stage("predict", || {
        for (user, mut predictions) in ratings.rows().into_iter().zip(predictions.rows_mut()) {
            let hidden = machine.hidden(&visible_of(user), |x| x > T::of(0.05));
            for (prediction, p) in predictions.iter_mut().zip(machine.probabilities(&hidden)) {
                let expected: T = (1..).zip(p).map(|(rating, p)| T::of(rating.into()) * p).sum();
                *prediction = (expected.widen() + 0.5) as u8;
            }
        }
    });
    let weights = machine.weights.into_iter().map(T::widen).collect();
    Ok(RbmOutput::new(Array2::from_shape_vec((height, width), weights)?, predictions))
}

fn visible_of(user: ArrayView1<'_, u8>) -> Vec<i32> {
    let one_hot = |&rating: &u8| (1..=RATINGS).map(move |r| i32::from(r == usize::from(rating)));
    user.iter().flat_map(one_hot).chain([1]).collect()
}

struct Machine<T> {
    weights: Vec<T>,
    height: usize,
    width: usize,
}

impl<T: Scalar> Machine<T> {
    fn train(&mut self, ratings: &Array2<u8>, epochs: usize) {
        let mut random = Twister::standard();
        let mut draw = |probability: T| T::of(random.uniform()) < probability;
        let (mut seen, mut dreamt) = (vec![0; self.weights.len()], vec![0; self.weights.len()]);
        for user in (0..epochs).flat_map(|_| ratings.rows()) {
            let visible = visible_of(user);
            let hidden = self.hidden(&visible, |x| draw(T::ONE / (T::ONE + (-x).exp())));
            self.products(&mut seen, user, &visible, &hidden);
            let drawn = self.probabilities(&hidden).into_iter().flatten().map(&mut draw);
            self.products(&mut dreamt, user, &drawn.map(i32::from).collect::<Vec<_>>(), &hidden);
            self.update(user, &seen, &dreamt);
        }
    }

    /// Draws the hidden units from Wᵀv, which is summed down the columns.
    fn hidden(&self, visible: &[i32], mut is_on: impl FnMut(T) -> bool) -> Vec<i32> {
        let _function = T::function("hidden");
        let w = Labelled::new("hi.m1", &self.weights[..], self.width);
        let mut hidden = vec![1; self.width];
        for j in T::each("hi.L1", 0..self.width - 1) {
            let mut sum = T::ZERO.named("hi.s1");
            for (i, &unit) in T::each("hi.L1.1", visible.iter().enumerate()) {
                let v = T::of(unit.into()).named("hi.s2");
                sum = T::statement("B1", sum + v * w.get(i, j));
            }
            hidden[j] = is_on(sum).into();
        }
        hidden
    }

    /// Each movie's softmax of W·h.
    fn probabilities(&self, hidden: &[i32]) -> Vec<[T; RATINGS]> {
        let _function = T::function("visible");
        let w = Labelled::new("vi.m1", &self.weights[..], self.width);
        let mut movies = vec![[T::ZERO; RATINGS]; self.height / RATINGS];
        for (i, activation) in T::each("vi.L1", movies.as_flattened_mut().iter_mut().enumerate()) {
            let mut sum = T::ZERO.named("vi.s1");
            for (j, &unit) in T::each("vi.L1.1", hidden.iter().enumerate()) {
                let h = T::of(unit.into()).named("vi.s2");
                sum = T::statement("B2", sum + h * w.get(i, j));
            }
            *activation = sum;
        }
        for movie in T::each("vi.L2", movies.iter_mut()) {
            let largest = movie.iter().fold(movie[0], |a, &b| if b > a { b } else { a });
            let powers = movie.map(|activation| (activation - largest).exp());
            let total: T = powers.into_iter().sum();
            *movie = powers.map(|power| power / total);
        }
        movies
    }

    /// The rated movies' rows of v·hᵀ.
    fn products(
        &self,
        products: &mut [i32],
        user: ArrayView1<'_, u8>,
        visible: &[i32],
        hidden: &[i32],
    ) {
        let _function = T::function("products");
        for i in T::each("pr.L1", rated_rows(user)) {
            for j in T::each("pr.L1.1", 0..self.width) {
                products[i * self.width + j] = visible[i] * hidden[j];
            }
        }
    }

    fn update(&mut self, user: ArrayView1<'_, u8>, seen: &[i32], dreamt: &[i32]) {
        let _function = T::function("update");
        let mut w = Labelled::new("up.m1", &mut self.weights[..], self.width);
        let rate = T::of(LEARNING_RATE).named("up.s1");
        for i in T::each("up.L1", rated_rows(user)) {
            for j in T::each("up.L1.1", 0..self.width) {
                let at = i * self.width + j;
                let change = T::of((seen[at] - dreamt[at]).into()).named("up.s2");
                w.set(i, j, T::statement("B3", w.get(i, j) + rate * change));
            }
        }
    }
}

fn rated_rows(user: ArrayView1<'_, u8>) -> impl Iterator<Item = usize> {
    (0..RATINGS * user.len()).filter(move |i| user[i / RATINGS] > 0)
}

impl Original for Rbm {
    const SOURCES: &[Source] = &[SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f64(solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let ratings = Self::decode::<f64>(input)?;
        Ok(move || solve::<T>(self, &ratings, &mut Call::new(1)).map(discard))
    }
}
