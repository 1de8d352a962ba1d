//! What pandas and Arrow declare of the columns that Parquet stores as plain numbers.

use base64::prelude::{BASE64_STANDARD, Engine};
use parquet::file::metadata::FileMetaData;
use polars_arrow_format::ipc::planus::ReadAsRoot;
use polars_arrow_format::ipc::{Message, MessageHeader, MessageRef, Type};
use serde_json::Value;

/// The names of the fields that hold an index, durations, periods, intervals or categories.
pub(super) fn identifiers(metadata: &FileMetaData) -> Vec<String> {
    let text = |key: &str| {
        let pair = metadata.key_value_metadata()?.iter().find(|pair| pair.key == key)?;
        pair.value.as_deref()
    };
    let by_pandas = text("pandas").and_then(by_pandas);
    by_pandas.into_iter().chain(text("ARROW:schema").and_then(by_arrow)).flatten().collect()
}

fn by_pandas(text: &str) -> Option<Vec<String>> {
    let pandas: Value = serde_json::from_str(text).ok()?;
    let is_label = |column: &&Value| {
        let types = format!("{}{}", column["pandas_type"], column["numpy_type"]);
        ["categorical", "timedelta", "period", "interval"].iter().any(|word| types.contains(word))
    };
    let labels = pandas["columns"].as_array()?.iter().filter(is_label).map(|c| &c["field_name"]);
    let names = pandas["index_columns"].as_array()?.iter().chain(labels);
    Some(names.filter_map(Value::as_str).map(str::to_owned).collect())
}

/// The schema is an Arrow message, after a marker and a length of four bytes each.
fn by_arrow(text: &str) -> Option<Vec<String>> {
    let bytes = BASE64_STANDARD.decode(text).ok()?;
    let message = Message::try_from(MessageRef::read_as_root(bytes.get(8..)?).ok()?).ok()?;
    let MessageHeader::Schema(schema) = message.header? else { return None };
    let labels = schema.fields?.into_iter().filter(|field| {
        field.dictionary.is_some() || matches!(field.type_, Some(Type::Duration(_)))
    });
    labels.map(|field| field.name).collect()
}
