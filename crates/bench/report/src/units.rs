//! Numbers as readers want them: three significant digits and a fitting unit.

use cortexbench_results::Ratio;

/// Writes a number with three significant digits, or all that stand before the point.
pub fn number(value: f64) -> String {
    if value == 0.0 || !value.is_finite() {
        return value.to_string();
    }
    if !(1e-3..1e9).contains(&value.abs()) {
        return format!("{value:.1e}");
    }
    // 9.996 rounds up into the next decade, which takes one decimal fewer.
    let decade = (value.abs() / 0.9995).log10().floor();
    format!("{value:.*}", (2.0 - decade).max(0.0) as usize)
}

fn scaled(value: f64, step: f64, units: &[&str]) -> String {
    let steps = (value / 0.9995).log(step).clamp(0.0, (units.len() - 1) as f64) as usize;
    format!("{} {}", number(value / step.powi(steps as i32)), units[steps])
}

/// Writes a duration in a unit that suits it.
pub fn seconds(value: f64) -> String {
    scaled(value * 1e9, 1000.0, &["ns", "µs", "ms", "s"])
}

/// An amount of memory.
pub fn bytes(value: u64) -> String {
    scaled(value as f64, 1024.0, &["B", "KiB", "MiB", "GiB"])
}

/// A count in thousands, millions or billions.
pub fn large(value: f64) -> String {
    scaled(value, 1000.0, &["", "k", "M", "G", "T"]).trim_end().to_owned()
}

/// Writes a speedup.
pub fn times(value: f64) -> String {
    format!("{}×", number(value))
}

/// A number with its sign and so many decimals. One that rounds to zero has no sign.
pub fn signed(value: f64, decimals: usize) -> String {
    let text = format!("{value:+.decimals$}");
    if text.parse() == Ok(0.0) { text[1..].to_owned() } else { text }
}

/// A share of a whole.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// A count, with commas between its thousands.
pub fn grouped(count: u64) -> String {
    match (count / 1000, count % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", grouped(thousands)),
    }
}

/// Writes a count with its noun, as in `1 thread` and `2 threads`.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A ratio's bounds, which are called a range if the rounds were too few for a 95% interval.
pub fn interval(ratio: Ratio) -> String {
    ratio.interval.map_or_else(String::new, |bounds| {
        let kind = if bounds.confident { "" } else { "range " };
        format!("{kind}{}–{}", number(bounds.low), number(bounds.high))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_digits_survive_rounding() {
        let shown = [0.0, 0.01234, 1.0, 9.996, 99.94, 12345.6, 3e-9].map(number);
        assert_eq!(shown, ["0", "0.0123", "1.00", "10.0", "99.9", "12346", "3.0e-9"]);
        assert_eq!([0.99999, 0.0015, 250.0].map(seconds), ["1.00 s", "1.50 ms", "250 s"]);
        assert_eq!([0, 3 << 19].map(bytes), ["0 B", "1.50 MiB"]);
        assert_eq!([0, 999, 2_001_050].map(grouped), ["0", "999", "2,001,050"]);
    }
}
