//! How far a run has come, and how long the rest will take.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The bar has so many places for each heat.
const PLACES: u64 = 100;

/// One bar for the whole run on a terminal, and a line for each heat elsewhere. Nothing is drawn while a worker is
/// timed.
pub(crate) struct Progress<'a> {
    bar: ProgressBar,
    /// The name of each heat's case.
    cases: Vec<&'a str>,
    /// How long each finished heat took.
    durations: Vec<Duration>,
    heat_start: Instant,
    title: String,
}

impl<'a> Progress<'a> {
    pub(crate) fn new(cases: Vec<&'a str>) -> Self {
        let style = ProgressStyle::with_template("{bar:20} {prefix:.bold} {wide_msg}");
        let bar = ProgressBar::new(PLACES * cases.len() as u64)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, cases, durations: Vec::new(), heat_start: Instant::now(), title: String::new() }
    }

    pub(crate) fn start_heat(&mut self, title: String) {
        (self.title, self.heat_start) = (title, Instant::now());
        if self.bar.is_hidden() {
            writeln!(io::stderr(), "{} ({})", self.title, self.standing()).ok();
        }
        self.show(0.0, "preparing the checks");
    }

    pub(crate) fn end_heat(&mut self) {
        self.durations.push(self.heat_start.elapsed());
    }

    /// Says what the heat is doing, and what share of it is done.
    pub(crate) fn show(&self, share: f64, action: &str) {
        self.bar
            .set_position(PLACES * self.durations.len() as u64 + (share * PLACES as f64) as u64);
        self.bar.set_prefix(self.standing());
        self.bar.set_message(format!("{}: {action}", self.title));
    }

    fn standing(&self) -> String {
        let place = format!("{} of {}", self.durations.len() + 1, self.cases.len());
        match seconds_left(&self.cases, &self.durations, self.heat_start.elapsed()) {
            None => place,
            Some(..60.0) => format!("{place}, under a minute left"),
            Some(seconds) => format!("{place}, about {:.0} min left", seconds / 60.0),
        }
    }
}

/// A heat is expected to take as long as the median of those whose cases have its name, such as `large`, or else
/// of all. There is no estimate until a heat has ended.
fn seconds_left(cases: &[&str], durations: &[Duration], in_this_heat: Duration) -> Option<f64> {
    let median = |is_like: &dyn Fn(&str) -> bool| {
        let like = cases.iter().zip(durations).filter(|(case, _)| is_like(case));
        cortexbench_results::median(like.map(|(_, duration)| duration.as_secs_f64()))
    };
    let of_all = median(&|_| true)?;
    let mut expected =
        cases[durations.len()..].iter().map(|&own| median(&|case| case == own).unwrap_or(of_all));
    let this_heat = expected.next()? - in_this_heat.as_secs_f64();
    Some(this_heat.max(0.0) + expected.sum::<f64>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_heat_is_expected_to_last_as_long_as_its_like() {
        let cases = ["small", "large", "small", "large", "odd"];
        let left = |done: &[u64], now| {
            let durations = Vec::from_iter(done.iter().copied().map(Duration::from_secs));
            seconds_left(&cases, &durations, Duration::from_secs(now))
        };
        assert_eq!(left(&[], 5), None);
        assert_eq!(left(&[2, 40, 4], 10), Some(30.0 + 4.0));
        assert_eq!(left(&[2, 40, 4], 99), Some(4.0));
    }
}
