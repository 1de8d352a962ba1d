//! The flags that several commands share, and what they select.

pub(crate) mod cases;
pub(crate) mod exports;
pub(crate) mod input_export;
pub(crate) mod selection;
pub(crate) mod settings;
pub(crate) mod table;
pub(crate) mod upstream;
pub(crate) mod values;
pub(crate) mod variants;
