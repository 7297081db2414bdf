//! What makes a table valid.
//!
//! `domain!` applies these rules in the compiler, and the command applies them to stored tables. A
//! broken rule gives the end of a sentence, which the caller starts with the name of what broke it.

use crate::{Kind, Success};

/// The outcome of a rule.
pub type Verdict<T = ()> = Result<T, &'static str>;

/// The most rows in a domain, counting those that it includes. It keeps a rank within a `u16`.
pub const MAX_ROWS: usize = 10_000;

/// The most names in a domain, counting aliases and the names that it includes.
pub const MAX_NAMES: usize = 20_000;

/// The most bytes in a row's first name. The column of names stores a length in one byte.
pub const MAX_NAME_LEN: usize = 255;

/// This message follows the names of two rows that have one code.
pub const SAME_CODE: &str = "have the same value: list them in one row, as `NAME | ALIAS`";

/// This message follows a name that two rows have, or that one row has twice.
pub const SAME_NAME: &str = "is listed twice";

/// This message follows the names of two included domains that both bring a code for which there is
/// no own row.
pub const OVERLAP: &str = "overlap in `includes`: move one of them with `at OFFSET`";

/// Checks a domain's name.
pub const fn domain_name(name: &str) -> Verdict {
    let mut rest = name.as_bytes();
    while let [b'a'..=b'z' | b'0'..=b'9' | b'-', tail @ ..] = rest {
        rest = tail;
    }
    match (rest, name.as_bytes()) {
        ([_, ..], _) | (_, [] | [b'-', ..] | [.., b'-']) => {
            Err("is not a domain name: use lower-case letters and digits, joined by '-'")
        }
        _ => Ok(()),
    }
}

/// Checks `success` and `counts`. Its message is a whole sentence.
pub const fn success(success: Success, counts: bool) -> Verdict {
    match (success, counts) {
        (Success::AtLeast(..0), _) => {
            Err("`success: n..` is for counts, so `n` must be from 0 to `i32::MAX`")
        }
        (Success::Exactly(0), _) | (_, false) => Ok(()),
        (_, true) => Err("`counts` needs `success: 0`; with `success: n..` every call may count"),
    }
}

/// Checks `docs`. Its message is a whole sentence.
pub const fn docs(pattern: &str) -> Verdict {
    let mut rest = pattern.as_bytes();
    while let [byte, tail @ ..] = rest {
        if *byte == b'{' && !starts_with(tail, b"call}") && !starts_with(tail, b"call_lower}") {
            return Err("`docs` may hold `{call}` and `{call_lower}`, and no other braces");
        }
        rest = tail;
    }
    Ok(())
}

const fn starts_with(mut bytes: &[u8], mut prefix: &[u8]) -> bool {
    while let ([byte, later @ ..], [wanted, rest @ ..]) = (bytes, prefix)
        && *byte == *wanted
    {
        (bytes, prefix) = (later, rest);
    }
    prefix.is_empty()
}

/// Checks the size of a table with all that it includes. Its message is a whole sentence.
pub const fn size(rows: usize, names: usize) -> Verdict {
    if rows > MAX_ROWS {
        Err("a domain holds at most 10000 rows, with those that it includes")
    } else if names > MAX_NAMES {
        Err("a domain holds at most 20000 names, with aliases and the names that it includes")
    } else {
        Ok(())
    }
}

/// Checks a row, own or included, against its domain's `success` and `counts`.
pub const fn row(name: &str, code: i32, kind: Kind, success: Success, counts: bool) -> Verdict {
    Err(match (kind, success.contains(code)) {
        _ if name.len() > MAX_NAME_LEN => "is longer than 255 bytes",
        _ if counts && code > 0 => "is positive, so `counts` would turn it into a count",
        (Kind::Unlisted, _) => "is listed, so its kind cannot be `Unlisted`: use `Other`",
        (Kind::Success, false) => {
            "has the kind `Success` but is outside `success`: use `Warning`, or widen `success`"
        }
        (Kind::Success, true) | (_, false) => return Ok(()),
        (_, true) => "is inside `success`, so its kind must be `Success`",
    })
}

/// Checks a mask against the masks that come before it.
pub const fn mask(mask: i64, mut earlier: &[i64]) -> Verdict {
    if mask == 0 {
        return Err("is empty: give it at least one bit");
    }
    if mask < i32::MIN as i64 || mask > u32::MAX as i64 {
        return Err("does not fit in 32 bits");
    }
    while let [other, rest @ ..] = earlier {
        if other.is_negative() != mask.is_negative() {
            return Err("has another sign than an earlier mask: give all masks one sign");
        }
        if other.unsigned_abs() & mask.unsigned_abs() != 0 {
            return Err("overlaps an earlier mask: each bit can belong to only one part");
        }
        earlier = rest;
    }
    Ok(())
}

/// Gives the code that an included row has at `offset`, in a domain with this `success`.
///
/// The sum may not wrap around, whether the offset is read as signed or as unsigned.
pub const fn included_code(code: i32, offset: i64, success: Success) -> Verdict<i32> {
    let as_written = offset.saturating_add(code as i64);
    let fits = i32::MIN as i64 <= as_written && as_written <= u32::MAX as i64;
    match (offset as i32).checked_add(code) {
        Some(moved) if fits && success.contains(moved) => {
            Err("would be inside `success`, which turns an error into a success")
        }
        Some(moved) if fits => Ok(moved),
        _ => Err("leaves 32 bits at that offset"),
    }
}
