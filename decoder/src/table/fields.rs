//! Reads single fields and lists as people type them. No list is held in memory past its limit.

use std::{fmt, marker::PhantomData};

use retcode::{Kind, Notation, Success};
use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use super::spelling;
use crate::{error::TableError, number};

type Result<T, E = TableError> = std::result::Result<T, E>;

/// A value that is written as a string or a number.
pub(super) trait Field: Sized {
    fn parse(text: &str) -> Result<Self>;
}

/// Reads a field the same with quotes and without. serde_json adds the line to an error.
///
/// An array or an object is refused at its first byte, before any of it is held in memory.
pub(super) fn read<'de, D: Deserializer<'de>, T: Field>(deserializer: D) -> Result<T, D::Error> {
    deserializer.deserialize_any(FieldVisitor(PhantomData))
}

struct FieldVisitor<T>(PhantomData<T>);

impl<T: Field> Visitor<'_> for FieldVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string or a number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        T::parse(text.trim()).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    /// A script may write 5 as 5.0. Within 32 bits, a float is exact.
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
        if number.abs() <= u32::MAX.into() {
            self.visit_str(&number.to_string())
        } else {
            self.visit_str(&format!("{number:e}"))
        }
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<T, E> {
        self.visit_str(&flag.to_string())
    }

    fn visit_unit<E: de::Error>(self) -> Result<T, E> {
        self.visit_str("")
    }
}

impl<T: Field> Field for Option<T> {
    fn parse(text: &str) -> Result<Self> {
        (!text.is_empty()).then(|| T::parse(text)).transpose()
    }
}

impl Field for u64 {
    fn parse(text: &str) -> Result<Self> {
        let format = text.parse().ok();
        format.ok_or_else(|| invalid!("{text:?} is no format version: write 1 or 2"))
    }
}

impl Field for i32 {
    fn parse(text: &str) -> Result<Self> {
        number::parse(text)
    }
}

/// A mask or an offset, which keeps the sign that it is written with.
impl Field for i64 {
    fn parse(text: &str) -> Result<Self> {
        let (sign, digits) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
        let magnitude = match digits.split_at_checked(2) {
            Some(("0x" | "0X", digits)) => u32::from_str_radix(digits, 16),
            _ => digits.parse(),
        };
        let number = magnitude.ok().map(|magnitude| sign * i64::from(magnitude));
        let number = number.ok_or_else(|| {
            invalid!("{text:?} is no mask or offset: write a 32-bit number, such as 256 or -0x7f80")
        })?;
        ensure!(number >= i32::MIN.into(), "{text} does not fit in 32 bits");
        Ok(number)
    }
}

impl Field for bool {
    fn parse(text: &str) -> Result<Self> {
        let flag = text.to_ascii_lowercase().parse().ok();
        flag.ok_or_else(|| invalid!("{text:?} is neither true nor false"))
    }
}

impl Field for Success {
    fn parse(text: &str) -> Result<Self> {
        spelling::parse_success(text)
    }
}

impl Field for Notation {
    fn parse(text: &str) -> Result<Self> {
        spelling::parse_notation(text)
    }
}

impl Field for Kind {
    fn parse(text: &str) -> Result<Self> {
        spelling::parse_kind(text)
    }
}

/// An element of a list whose length has a limit.
pub(super) trait Limited {
    /// Refuses a list that has reached `len` elements, which hold `names` names in all.
    fn check_size(len: usize, names: usize) -> Result<()>;

    fn names(&self) -> usize {
        0
    }
}

/// Reads a list, or `null` as an empty one, and stops as soon as it passes its limit.
pub(super) fn read_list<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Limited + Deserialize<'de>,
{
    deserializer.deserialize_any(ListVisitor(PhantomData))
}

/// Does what [`read_list`] does, but refuses `null`.
pub(super) fn read_required_list<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Limited + Deserialize<'de>,
{
    deserializer.deserialize_seq(ListVisitor(PhantomData))
}

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: Limited + Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Vec<T>, A::Error> {
        let (mut list, mut names) = (Vec::new(), 0);
        while let Some(element) = elements.next_element::<T>()? {
            names += element.names();
            list.push(element);
            T::check_size(list.len(), names).map_err(de::Error::custom)?;
        }
        Ok(list)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Vec<T>, E> {
        Ok(Vec::new())
    }
}
