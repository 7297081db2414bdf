//! Statuses and errors as their code, and a table in the form that the `retcode` command reads.

use serde::de::{self, Deserialize, Deserializer, Unexpected};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::table::{declaration::Include, spelling::Spelled};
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

/// Needs the feature `serde`. As JSON, this is the file that `retcode --table` reads.
impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let header = &self.header;
        let mut table = serializer.serialize_struct("Table", 10)?;
        table.serialize_field("format", &2_u32)?;
        table.serialize_field("name", header.name)?;
        match header.success {
            Success::Exactly(code) => table.serialize_field("success", &format_args!("{code}")),
            Success::AtLeast(code) => table.serialize_field("success", &format_args!("{code}..")),
        }?;
        table.serialize_field("notation", header.notation.spelling())?;
        table.serialize_field("version", &header.version)?;
        table.serialize_field("docs", &header.docs)?;
        table.serialize_field("counts", &header.counts)?;
        table.serialize_field("masks", header.masks)?;
        table.serialize_field("includes", header.includes)?;
        table.serialize_field("codes", &Rows(self))?;
        table.end()
    }
}

impl Serialize for Include {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut include = serializer.serialize_struct("Include", 2)?;
        include.serialize_field("domain", self.table.name())?;
        include.serialize_field("offset", &self.offset)?;
        include.end()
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
        row.serialize_field("kind", self.0.kind().spelling())?;
        row.serialize_field("description", &self.0.description())?;
        row.end()
    }
}
