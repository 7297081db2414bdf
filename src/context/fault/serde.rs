//! A fault through serde.

use core::fmt;

use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};
use serde::ser::{Serialize, Serializer};

use crate::Fault;

/// Needs the feature `serde`. A fault is its token in a format for people, such as JSON, and its 12
/// bytes in any other, such as postcard.
impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            self.to_bytes().serialize(serializer)
        }
    }
}

/// Needs the feature `serde`.
impl<'de> Deserialize<'de> for Fault {
    fn deserialize<De: Deserializer<'de>>(deserializer: De) -> Result<Self, De::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_str(Token);
        }
        let bytes = Deserialize::deserialize(deserializer)?;
        Self::from_bytes(bytes).ok_or_else(|| {
            de::Error::invalid_value(Unexpected::Bytes(&bytes), &"the 12 bytes of a fault")
        })
    }
}

struct Token;

impl Visitor<'_> for Token {
    type Value = Fault;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the token of a fault")
    }

    fn visit_str<E: de::Error>(self, token: &str) -> Result<Fault, E> {
        token.parse().map_err(E::custom)
    }
}
