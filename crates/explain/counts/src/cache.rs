//! The caches that are simulated.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

const UNITS: [(&str, usize); 3] = [("G", 1 << 30), ("M", 1 << 20), ("K", 1 << 10)];
const LARGEST: usize = 1 << 30;
/// A line must hold a whole register of AVX2.
const SHORTEST_LINE: usize = 32;
const CURVE_WAYS: usize = 8;

/// A number of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Size(pub(crate) usize);

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let upper = text.trim().to_uppercase();
        let bare = upper.strip_suffix("IB").or(upper.strip_suffix('B')).unwrap_or(&upper);
        let with_unit =
            UNITS.iter().find_map(|&(name, unit)| Some((bare.strip_suffix(name)?, unit)));
        let (number, unit) = with_unit.unwrap_or((bare, 1));
        let bytes = number.trim().parse::<f64>().map(|number| number * unit as f64);
        match bytes {
            Ok(bytes) if bytes.fract() == 0.0 && (1.0..=LARGEST as f64).contains(&bytes) => {
                Ok(Self(bytes as usize))
            }
            _ => Err(format!("{text:?} is not a size of up to 1G, such as 32768, 32K or 1.5M")),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, unit) =
            UNITS.into_iter().find(|&(_, unit)| self.0.is_multiple_of(unit)).unwrap_or(("", 1));
        write!(formatter, "{}{name}", self.0 / unit)
    }
}

/// A shape that valgrind can simulate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cache {
    pub(crate) size: Size,
    pub(crate) ways: usize,
    pub(crate) line: usize,
}

impl Cache {
    fn new(size: Size, ways: usize, line: usize) -> Result<Self, String> {
        let refuse = |cause: String| Err(format!("valgrind cannot simulate this cache: {cause}"));
        let set = ways.saturating_mul(line);
        if !line.is_power_of_two() || line < SHORTEST_LINE {
            return refuse(format!(
                "its line must be a power of two, of at least {SHORTEST_LINE} bytes"
            ));
        }
        if ways == 0 || size.0 < set || size.0 == line {
            return refuse(
                "it needs a way, a line for each way, and more than one line".to_owned(),
            );
        }
        if !size.0.is_multiple_of(set) || !(size.0 / set).is_power_of_two() {
            let nearest = Size(set << (size.0 / set).ilog2());
            return refuse(format!(
                "its sets, {size} / ({ways} × {line}), must be a power of two, as they are for {nearest}"
            ));
        }
        Ok(Self { size, ways, line })
    }

    /// Describes the cache as valgrind takes it.
    pub(crate) fn argument(self) -> String {
        format!("{},{},{}", self.size.0, self.ways, self.line)
    }
}

impl FromStr for Cache {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = || "the form is SIZE,WAYS,LINE, as in 32K,8,64".to_owned();
        let (size, ways, line) = text.split(',').collect_tuple().ok_or_else(form)?;
        Self::new(size.parse()?, ways.trim().parse().map_err(|_| form())?, line.parse::<Size>()?.0)
    }
}

impl fmt::Display for Cache {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, {}-way, with lines of {} bytes", self.size, self.ways, self.line)
    }
}

/// What is simulated.
pub struct Settings {
    /// The first and the last level of each run. The first run gives the counts, and all give the curve.
    pub(crate) runs: Vec<[Cache; 2]>,
    pub(crate) is_warm: bool,
}

impl Settings {
    /// The smaller sizes of the curve are simulated as first levels, and the larger as last ones.
    ///
    /// # Errors
    /// If valgrind cannot simulate these caches.
    pub fn new(l1: Cache, ll: Cache, curve: &[Size], is_warm: bool) -> Result<Self, String> {
        if ll.size < l1.size {
            return Err(format!("--ll, of {}, is smaller than --l1, of {}", ll.size, l1.size));
        }
        let sizes = curve.iter().filter(|size| ![l1.size, ll.size].contains(size)).sorted().dedup();
        let caches: Vec<Cache> = sizes
            .map(|&size| Cache::new(size, CURVE_WAYS, l1.line))
            .try_collect()
            .map_err(|cause| format!("--curve: {cause}"))?;
        let (smaller, larger) = caches.split_at(caches.len().div_ceil(2));
        let more =
            smaller.iter().enumerate().map(|(i, &first)| [first, *larger.get(i).unwrap_or(&first)]);
        Ok(Self { runs: [[l1, ll]].into_iter().chain(more).collect(), is_warm })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_are_read_as_people_type_them() {
        for text in ["49152,12,64", "48K,12,64", "48 KiB, 12, 64B", "48kb,12,64"] {
            assert_eq!(text.parse::<Cache>().unwrap().argument(), "49152,12,64");
        }
        assert_eq!("1.25M,10,64".parse::<Cache>().unwrap().size.to_string(), "1280K");
    }

    #[test]
    fn each_impossible_shape_has_its_cause() {
        for (text, cause) in [
            ("32K", "SIZE,WAYS,LINE"),
            ("48K,8,64", "as they are for 32K"),
            ("32K,8,16", "at least 32"),
            ("32K,8,48", "power of two"),
            ("32K,0,64", "a way"),
            ("64,1,64", "more than one line"),
            ("32K,18446744073709551615,64", "a line for each way"),
            ("4G,8,64", "up to 1G"),
            ("nan,8,64", "not a size"),
        ] {
            assert!(text.parse::<Cache>().unwrap_err().contains(cause), "{text}");
        }
    }
}
