//! Small labelled programs, whose counts and flows are known.

use cortexbench_probe::{Failure, Labelled, Probed, Scalar, Source};

use crate::flow::{Dependence, Stride};
use crate::hot::HotLoop;
use crate::profile::Profile;
use crate::trace::Trace;

#[derive(Clone, Copy)]
enum Program {
    RowSums,
    ColumnSums,
    RunningProducts,
    Doubling,
}

/// A program that runs on a square matrix of this order.
struct OnSquare(Program, usize);

impl Probed for OnSquare {
    fn sources(&self) -> Vec<Source> {
        vec![Source { file: file!(), text: include_str!("tests.rs") }]
    }

    fn prepare<T: Scalar>(&self) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        Ok(|| self.0.run::<T>(self.1))
    }
}

impl Program {
    fn run<T: Scalar>(self, m: usize) -> Result<(), Failure> {
        let _function = T::function("square");
        let mut a = Labelled::new("m1", vec![T::ONE; m * m], m);
        for i in T::each("L1", 0..m) {
            let mut sum = T::ZERO.named("s1");
            for k in T::each("L1.1", 1..m) {
                match self {
                    Self::RowSums => sum = T::statement("P", sum + a.get(i, k)),
                    Self::ColumnSums => sum = T::statement("P", sum + a.get(k, i)),
                    Self::RunningProducts => {
                        a.set(i, k, T::statement("P", a.get(i, k - 1) * a.get(i, k)));
                    }
                    Self::Doubling => a.set(0, k, T::statement("P", a.get(0, k) * T::of(2.0))),
                }
            }
        }
        Ok(())
    }
}

fn analyse(program: Program, order: usize) -> (Profile, HotLoop) {
    let trace = Trace::record(&OnSquare(program, 7)).unwrap();
    let program = OnSquare(program, order);
    let profile = Profile::measure::<f32>(&program, &trace, None).unwrap();
    let hot = HotLoop::all(&trace, &profile, &program.sources(), 4).remove(0);
    (profile, hot)
}

#[test]
fn exchanging_the_indices_changes_the_stride() {
    let [by_rows, by_columns] = [Program::RowSums, Program::ColumnSums].map(|p| analyse(p, 40).1);
    let element = |hot: &HotLoop| hot.flows[0].expression.operands()[1].clone();
    assert_eq!(element(&by_rows).stride, Stride::Step { rows: 0, columns: 1 });
    assert_eq!(element(&by_columns).stride, Stride::Step { rows: 1, columns: 0 });
    assert_eq!(by_rows.flows[0].expression.to_string(), "sum + a[i][k]");
    assert_eq!(by_columns.flows[0].expression.to_string(), "sum + a[k][i]");
    assert_eq!([by_rows.bytes, by_rows.line_bytes, by_columns.line_bytes], [4, 4, 64]);
}

#[test]
fn dependences_set_the_parallelism() {
    let expected = [
        (Program::RowSums, Dependence::Reduction, [10.0, 90.0]),
        (Program::RunningProducts, Dependence::Recurrence, [10.0, 10.0]),
        (Program::Doubling, Dependence::ElementWise, [9.0, 9.0]),
    ];
    for (program, dependence, parallelism) in expected {
        let (_, hot) = analyse(program, 10);
        assert_eq!((hot.flows[0].dependence(), hot.parallelism), (dependence, parallelism));
    }
}

#[test]
fn counts_are_of_one_run_and_code_is_from_the_file() {
    let (profile, hot) = analyse(Program::RowSums, 10);
    let counts: Vec<_> =
        profile.loops().map(|(f, level)| (f.label, level.label, level.count)).collect();
    assert_eq!(counts, [("square", "L1", 10), ("square", "L1.1", 90)]);
    assert_eq!([profile.whole().flops, hot.level.flops], [90, 90]);
    assert!(hot.level.seconds <= hot.function.seconds);
    assert!(hot.code.starts_with("for k in T::each(\"L1.1\"") && hot.code.ends_with("    }\n}"));
}
