//! What the vision workloads share: pictures that are seeded, read from files, and drawn on.

mod answer;
mod benchmark;
mod bitmap;
mod canvas;
mod decode;
mod greys;
mod layers;
mod names;

pub(crate) use self::answer::{csv, rows};
pub(crate) use self::benchmark::{Benchmark, Pictures, is_upstream_folder};
pub(crate) use self::canvas::{Canvas, ORANGE, Point, RED, SKY, YELLOW};
pub(crate) use self::greys::{Grey, read_stack};
pub(crate) use self::layers::{add_layer, scene};
pub(crate) use self::names::{all_pictures, numbered_pictures};
