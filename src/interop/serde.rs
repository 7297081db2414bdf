//! Statuses and errors as their code, and a table in the form that the `retcode` command reads.

use core::fmt;

use serde::de::{self, Deserialize, Deserializer, Unexpected};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::{Domain, Error, Row, Status, Success, Table};

/// Needs the feature `serde`. A status is its code, as an `i32`.
impl<D: Domain> Serialize for Status<D> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(self.code())
    }
}

/// Needs the feature `serde`.
impl<'de, D: Domain> Deserialize<'de> for Status<D> {
    fn deserialize<De: Deserializer<'de>>(deserializer: De) -> Result<Self, De::Error> {
        i32::deserialize(deserializer).map(Self::new)
    }
}

/// Needs the feature `serde`. An error is its code, as an `i32`.
impl<D: Domain> Serialize for Error<D> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.status().serialize(serializer)
    }
}

/// Needs the feature `serde`. A success is refused.
impl<'de, D: Domain> Deserialize<'de> for Error<D> {
    fn deserialize<De: Deserializer<'de>>(deserializer: De) -> Result<Self, De::Error> {
        let code = i32::deserialize(deserializer)?;
        Self::new(code).ok_or_else(|| {
            de::Error::invalid_value(
                Unexpected::Signed(code.into()),
                &"a code that is not a success",
            )
        })
    }
}

/// The version of a table's stored form.
const TABLE_FORMAT: u32 = 1;

/// Needs the feature `serde`. As JSON, this is the file that `retcode --table` reads.
impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut table = serializer.serialize_struct("Table", 7)?;
        table.serialize_field("format", &TABLE_FORMAT)?;
        table.serialize_field("name", self.name())?;
        match self.success() {
            Success::Exactly(code) => table.serialize_field("success", &format_args!("{code}")),
            Success::AtLeast(code) => table.serialize_field("success", &format_args!("{code}..")),
        }?;
        table.serialize_field("notation", &Variant(self.notation()))?;
        table.serialize_field("version", &self.version())?;
        table.serialize_field("docs", &self.docs())?;
        table.serialize_field("codes", &Rows(self))?;
        table.end()
    }
}

struct Rows<'a>(&'a Table);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows().map(StoredRow))
    }
}

struct StoredRow(Row);

impl Serialize for StoredRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_struct("Row", 6)?;
        row.serialize_field("code", &self.0.code())?;
        row.serialize_field("name", self.0.name())?;
        row.serialize_field("aliases", self.0.aliases())?;
        row.serialize_field("variant", self.0.variant_name())?;
        row.serialize_field("kind", &Variant(self.0.kind()))?;
        row.serialize_field("description", &self.0.description())?;
        row.end()
    }
}

/// A kind or a notation, spelled as in a declaration.
struct Variant<T>(T);

impl<T: fmt::Debug> Serialize for Variant<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:?}", self.0))
    }
}
