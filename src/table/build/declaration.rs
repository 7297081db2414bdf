//! A declaration as the user wrote it, and the checks on each of its parts.

use super::{bytes::same, mistake::mistake};
use crate::{Kind, Notation, Success};

#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub name: &'static str,
    pub success: Success,
    pub notation: Notation,
    pub version: Option<&'static str>,
    pub docs: Option<&'static str>,
}

/// One row.
pub struct Entry {
    pub value: Value,
    pub variant: &'static str,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    pub doc_lines: &'static [&'static str],
}

/// An integer constant: its 32 bits, and whether they are all of it.
#[derive(Clone, Copy)]
pub struct Value {
    pub(super) code: i32,
    fits: bool,
}

#[diagnostic::on_unimplemented(
    message = "a code must be an integer, not `{Self}`",
    note = "for a variant of a C enum, add `as i32`"
)]
pub trait Integer: Copy {
    const SIGNED: bool;
}

macro_rules! integers {
    ($($Int:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Integer for $Int {
            const SIGNED: bool = <$Int>::MIN != 0;
        }
    )*};
}
integers!(i8 u8 i16 u16 i32 u32 i64 u64 i128 u128 isize usize);

impl Value {
    /// Takes the constant twice, for its type and as an `i128`: a `const fn` cannot cast a `T`.
    pub const fn new<T: Integer>(_: T, value: i128) -> Self {
        let lowest = if T::SIGNED { i32::MIN as i128 } else { 0 };
        Self {
            code: value as i32,
            fits: lowest <= value && value <= u32::MAX as i128,
        }
    }

    /// `success: VALUE`
    pub const fn exactly(self) -> Success {
        assert!(self.fits, "`success` does not fit in 32 bits");
        Success::Exactly(self.code)
    }

    /// `success: VALUE..`
    pub const fn at_least(self) -> Success {
        assert!(
            self.fits && self.code >= 0,
            "`success: n..` is for counts, so `n` must be from 0 to `i32::MAX`"
        );
        Success::AtLeast(self.code)
    }
}

/// An identifier without the `r#` that lets it be a keyword.
pub const fn unraw(identifier: &str) -> &str {
    match identifier.as_bytes() {
        [b'r', b'#', ..] => identifier.split_at(2).1,
        _ => identifier,
    }
}

impl Header {
    const fn check(&self) {
        let mut rest = self.name.as_bytes();
        while let [b'a'..=b'z' | b'0'..=b'9' | b'-', tail @ ..] = rest {
            rest = tail;
        }
        if !rest.is_empty() || matches!(self.name.as_bytes(), [] | [b'-', ..] | [.., b'-']) {
            let rule = "\" is not a domain name: use lower-case letters and digits, joined by '-'";
            mistake(&["\"", self.name, rule]);
        }

        let Some(docs) = self.docs else { return };
        let mut rest = docs.as_bytes();
        while let [byte, tail @ ..] = rest {
            if *byte == b'{' && !starts_with(tail, "call}") && !starts_with(tail, "call_lower}") {
                mistake(&["`docs` may hold `{call}` and `{call_lower}`, and no other braces"]);
            }
            rest = tail;
        }
    }
}

const fn starts_with(bytes: &[u8], prefix: &str) -> bool {
    matches!(bytes.split_at_checked(prefix.len()), Some((head, _)) if same(head, prefix.as_bytes()))
}

impl Entry {
    pub(in crate::table) const fn code(&self) -> i32 {
        self.value.code
    }

    const fn check(&self, success: Success) {
        let fault = match (self.kind, success.contains(self.code())) {
            _ if !self.value.fits => "has a value that fits neither `i32` nor `u32`",
            _ if self.name.len() > u8::MAX as usize => "is longer than 255 bytes",
            (Kind::Unlisted, _) => "is listed, so its kind cannot be `Unlisted`: use `Other`",
            (Kind::Success, false) => {
                "has the kind `Success` but is outside `success`: use `Warning`, or widen `success`"
            }
            (Kind::Success, true) | (_, false) => return,
            (_, true) => "is inside `success`, so its kind must be `Success`",
        };
        mistake(&["`", self.name, "` ", fault]);
    }
}

/// Stands in an array until the real entry is stored.
const BLANK: &Entry = &Entry {
    value: Value::new(0, 0),
    variant: "",
    name: "",
    aliases: &[],
    kind: Kind::Other,
    doc_lines: &[],
};

/// Counts the rows that no `#[cfg]` has emptied.
pub const fn count_enabled(mut rows: &[&[Entry]]) -> usize {
    let mut count = 0;
    while let [row, rest @ ..] = rows {
        count += row.len();
        rows = rest;
    }
    assert!(count > 0, "a domain needs at least one row");
    count
}

/// The rows that no `#[cfg]` has emptied, checked against the header.
pub const fn enabled<const N: usize>(
    header: Header,
    mut rows: &'static [&'static [Entry]],
) -> [&'static Entry; N] {
    header.check();
    let mut entries = [BLANK; N];
    let mut count = 0;
    while let [row, rest @ ..] = rows {
        if let [entry] = row {
            entry.check(header.success);
            if same(entry.variant.as_bytes(), b"Primitive") {
                mistake(&["num_enum reserves the variant name `Primitive`: choose another"]);
            }
            entries[count] = entry;
            count += 1;
        }
        rows = rest;
    }
    entries
}
