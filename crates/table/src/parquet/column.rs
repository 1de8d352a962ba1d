//! One column of a Parquet file, as numbers or as text.

use jiff::Timestamp;
use parquet::basic::{ConvertedType, LogicalType, TimeUnit, Type};
use parquet::column::reader::ColumnReader::{self, *};
use parquet::column::reader::ColumnReaderImpl;
use parquet::data_type::DataType;
use parquet::errors::{ParquetError, Result};
use parquet::schema::types::ColumnDescriptor;

use crate::stored::NumberFormat;

/// What a column's stored values stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Number(NumberFormat),
    Unsigned,
    /// A whole number over this power of ten.
    Decimal(i32),
    Date,
    /// A time since 1970 or since midnight, in units of so many nanoseconds.
    Instant(i64),
    TimeOfDay(i64),
    Text,
    /// A list, a truth value, or bytes that are no text.
    Other,
}

impl Meaning {
    pub(super) fn of(column: &ColumnDescriptor) -> Self {
        use ConvertedType as Old;
        let nanoseconds = |unit: &TimeUnit| match unit {
            TimeUnit::MILLIS => 1_000_000,
            TimeUnit::MICROS => 1000,
            TimeUnit::NANOS => 1,
        };
        match (column.logical_type_ref(), column.converted_type(), column.physical_type()) {
            _ if column.max_rep_level() > 0 => Self::Other,
            (Some(LogicalType::Timestamp(time)), ..) => Self::Instant(nanoseconds(&time.unit)),
            (Some(LogicalType::Time(time)), ..) => Self::TimeOfDay(nanoseconds(&time.unit)),
            (Some(LogicalType::Float16), ..) => Self::Number(NumberFormat::F16),
            (Some(LogicalType::Unknown), ..) => Self::Other,
            (_, Old::TIMESTAMP_MILLIS, _) => Self::Instant(1_000_000),
            (_, Old::TIMESTAMP_MICROS, _) => Self::Instant(1000),
            (_, Old::TIME_MILLIS, _) => Self::TimeOfDay(1_000_000),
            (_, Old::TIME_MICROS, _) => Self::TimeOfDay(1000),
            (_, Old::DATE, _) => Self::Date,
            (_, Old::DECIMAL, _) => Self::Decimal(column.type_scale()),
            (_, Old::UINT_8 | Old::UINT_16 | Old::UINT_32 | Old::UINT_64, _) => Self::Unsigned,
            (.., Type::INT96) => Self::Instant(1000),
            (.., Type::INT32 | Type::INT64) => Self::Number(NumberFormat::Whole),
            (.., Type::FLOAT) => Self::Number(NumberFormat::F32),
            (.., Type::DOUBLE) => Self::Number(NumberFormat::F64),
            (.., Type::BYTE_ARRAY) => Self::Text,
            (.., Type::BOOLEAN | Type::FIXED_LEN_BYTE_ARRAY) => Self::Other,
        }
    }

    pub(super) fn is_number(self) -> bool {
        matches!(self, Self::Number(_) | Self::Unsigned | Self::Decimal(_))
    }

    pub(super) fn format(self) -> NumberFormat {
        match self {
            Self::Number(format) => format,
            Self::Unsigned => NumberFormat::Whole,
            _ => NumberFormat::F64,
        }
    }

    fn number(self, value: Value<'_>) -> f64 {
        match (self, value) {
            (Self::Decimal(scale), Value::Whole(whole)) => whole as f64 / 10_f64.powi(scale),
            (_, Value::Whole(whole)) => whole as f64,
            (_, Value::Real(real)) => real,
            _ => f64::NAN,
        }
    }

    fn text(self, value: Value<'_>) -> String {
        let instant = |whole: i128, unit: i64, format| {
            let time = Timestamp::from_nanosecond(whole.saturating_mul(unit.into()));
            time.map_or(whole.to_string(), |time| time.strftime(format).to_string())
        };
        match (self, value) {
            (_, Value::Null) => String::new(),
            (Self::Date, Value::Whole(days)) => instant(days, 86_400_000_000_000, "%F"),
            (Self::Instant(unit), Value::Whole(whole)) => instant(whole, unit, "%FT%T%.f"),
            (Self::TimeOfDay(unit), Value::Whole(whole)) => instant(whole, unit, "%T%.f"),
            (Self::Decimal(_), _) | (_, Value::Real(_)) => self.number(value).to_string(),
            (_, Value::Whole(whole)) => whole.to_string(),
            (_, Value::Truth(truth)) => truth.to_string(),
            (Self::Text, Value::Bytes(bytes)) => String::from_utf8_lossy(bytes).into_owned(),
            (_, Value::Bytes(bytes)) => bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
        }
    }

    fn of_bytes(self, bytes: &[u8]) -> Value<'_> {
        match (self, bytes) {
            (Self::Number(_), &[low, high]) => {
                Value::Real(half::f16::from_le_bytes([low, high]).into())
            }
            // Two's complement, with the highest byte first.
            (Self::Decimal(scale), [first, rest @ ..]) => {
                let whole = rest
                    .iter()
                    .fold(f64::from(*first as i8), |sum, &byte| sum * 256.0 + f64::from(byte));
                Value::Real(whole / 10_f64.powi(scale))
            }
            _ => Value::Bytes(bytes),
        }
    }
}

#[derive(Clone, Copy)]
enum Value<'a> {
    Null,
    Whole(i128),
    Real(f64),
    Truth(bool),
    Bytes(&'a [u8]),
}

pub(super) struct Column {
    reader: ColumnReader,
    pub(super) meaning: Meaning,
    /// The definition level of a value that is not null.
    present: i16,
    is_list: bool,
}

impl Column {
    pub(super) fn new(reader: ColumnReader, column: &ColumnDescriptor) -> Self {
        let (present, is_list) = (column.max_def_level(), column.max_rep_level() > 0);
        Self { reader, meaning: Meaning::of(column), present, is_list }
    }

    /// Appends the next rows, with NaN for a null.
    pub(super) fn numbers(&mut self, rows: usize, numbers: &mut Vec<f64>) -> Result<()> {
        let meaning = self.meaning;
        self.read(rows, |value| numbers.push(meaning.number(value)))
    }

    pub(super) fn texts(&mut self, rows: usize) -> Result<Vec<String>> {
        if self.is_list {
            return Ok(vec!["(a list)".to_owned(); rows]);
        }
        let (meaning, mut texts) = (self.meaning, Vec::with_capacity(rows));
        self.read(rows, |value| texts.push(meaning.text(value))).map(|()| texts)
    }

    fn read(&mut self, rows: usize, visit: impl FnMut(Value<'_>)) -> Result<()> {
        let (meaning, rows) = (self.meaning, (rows, self.present));
        let whole = |signed: i64, unsigned: u64| match meaning {
            Meaning::Unsigned => Value::Whole(unsigned.into()),
            _ => Value::Whole(signed.into()),
        };
        match &mut self.reader {
            BoolColumnReader(file) => each(file, rows, |&x| Value::Truth(x), visit),
            Int32ColumnReader(file) => {
                each(file, rows, |&x| whole(x.into(), (x as u32).into()), visit)
            }
            Int64ColumnReader(file) => each(file, rows, |&x| whole(x, x as u64), visit),
            Int96ColumnReader(file) => each(file, rows, |x| whole(x.to_micros(), 0), visit),
            FloatColumnReader(file) => each(file, rows, |&x| Value::Real(x.into()), visit),
            DoubleColumnReader(file) => each(file, rows, |&x| Value::Real(x), visit),
            ByteArrayColumnReader(file) => each(file, rows, |x| meaning.of_bytes(x.data()), visit),
            FixedLenByteArrayColumnReader(file) => {
                each(file, rows, |x| meaning.of_bytes(x.data()), visit)
            }
        }
    }
}

/// The file keeps the values that are present apart from the levels that say where they go.
fn each<T: DataType>(
    reader: &mut ColumnReaderImpl<T>,
    (rows, present): (usize, i16),
    convert: impl Fn(&T::T) -> Value<'_>,
    mut visit: impl FnMut(Value<'_>),
) -> Result<()> {
    let (mut levels, mut values) = (Vec::with_capacity(rows), Vec::with_capacity(rows));
    if reader.read_records(rows, Some(&mut levels), None, &mut values)?.0 < rows {
        return Err(ParquetError::General("a column has fewer rows than it states".to_owned()));
    }
    levels.resize(rows, present);
    let mut values = values.iter();
    for level in levels {
        let value = if level == present { values.next() } else { None };
        visit(value.map_or(Value::Null, &convert));
    }
    Ok(())
}
