//! The rules that a table must keep.

use std::collections::{HashMap, HashSet};

use anyhow::{Error, Result, anyhow, bail, ensure};
use retcode::{Kind, Success};

use super::{Row, Table};
use crate::print::harmless;

// The limits of `domain!`.
const MAX_ROWS: usize = 10_000;
const MAX_NAMES: usize = 20_000;

/// The most bytes in a name, which bounds how far `decode` looks back.
pub const MAX_NAME_LEN: usize = 255;

impl Table {
    /// Refuses what `domain!` would refuse, and a name that is not a C identifier.
    pub fn check(&self) -> Result<()> {
        check_name(&self.name)?;
        check_success(self.success)?;
        if let Some(docs) = &self.docs {
            let known = |rest: &str| rest.starts_with("call}") || rest.starts_with("call_lower}");
            ensure!(
                docs.split('{').skip(1).all(known),
                "`docs` may hold `{{call}}` and `{{call_lower}}`, and no other braces"
            );
        }

        check_size(
            self.codes.len(),
            self.codes.iter().flat_map(Row::names).count(),
        )?;
        for include in &self.includes {
            check_name(&include.domain)?;
        }

        let (mut codes, mut names) = (HashMap::new(), HashSet::new());
        for row in &self.codes {
            row.check(self.success)?;
            if let Some(first) = codes.insert(row.code, &row.name) {
                bail!(
                    "`{first}` and `{}` are both {}: make one an alias of the other",
                    row.name,
                    row.code
                );
            }
            if let Some(name) = row.names().find(|&name| !names.insert(name)) {
                bail!("the name `{name}` is listed twice: remove one");
            }
        }
        Ok(())
    }

    /// The code that `row` of another domain has in this one, when included at `offset`.
    pub(crate) fn included_code(&self, row: &Row, offset: i64) -> Result<i32> {
        let sum = i64::from(row.code) + offset;
        ensure!(
            (i32::MIN.into()..=u32::MAX.into()).contains(&sum),
            "`{}` would leave 32 bits",
            row.name
        );
        Ok(sum as i32)
    }
}

impl Row {
    fn check(&self, success: Success) -> Result<()> {
        for name in self.names() {
            ensure!(
                name.is_ascii() && is_identifier(name),
                "{name:?} is not a C name: use up to {MAX_NAME_LEN} letters, digits and '_', \
                 with no digit first"
            );
        }
        if let Some(variant) = &self.variant {
            ensure!(
                is_identifier(variant),
                "the variant {variant:?} is not a Rust name: correct it, or leave it out"
            );
        }
        let fault = match (self.kind, success.contains(self.code)) {
            (Kind::Unlisted, _) => "is listed, so its kind cannot be `Unlisted`: use `Other`",
            (Kind::Success, false) => {
                "has the kind `Success` but is outside `success`: use `Warning`, or widen `success`"
            }
            (Kind::Success, true) | (_, false) => return Ok(()),
            (_, true) => "is inside `success`, so its kind must be `Success`",
        };
        bail!("`{}` {fault}", self.name)
    }
}

fn is_identifier(name: &str) -> bool {
    name.len() <= MAX_NAME_LEN
        && name.starts_with(|first: char| first == '_' || first.is_alphabetic())
        && name.chars().all(|c| c == '_' || c.is_alphanumeric())
}

/// Refuses what cannot be a domain's name.
pub fn check_name(name: &str) -> Result<()> {
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    ensure!(
        (1..=MAX_NAME_LEN).contains(&name.len())
            && name.bytes().all(allowed)
            && name.trim_matches('-') == name,
        "{name:?} is not a domain name: use up to {MAX_NAME_LEN} lower-case letters and digits, \
         joined by '-'"
    );
    Ok(())
}

pub(super) fn check_success(success: Success) -> Result<()> {
    ensure!(
        !matches!(success, Success::AtLeast(..0)),
        "the success rule `n..` is for counts, so `n` must be from 0 to 2147483647"
    );
    Ok(())
}

pub(crate) fn check_size(rows: usize, names: usize) -> Result<()> {
    ensure!(
        rows <= MAX_ROWS && names <= MAX_NAMES,
        "there are too many codes or names: a domain holds at most {MAX_ROWS} codes and \
         {MAX_NAMES} names, so split it"
    );
    Ok(())
}

pub(crate) fn check_mask_count(masks: usize) -> Result<()> {
    ensure!(
        masks <= 32,
        "there are over 32 masks, so some of them are empty or overlap"
    );
    Ok(())
}

pub(crate) fn check_include_count(includes: usize) -> Result<()> {
    ensure!(
        includes <= MAX_ROWS,
        "a domain has at most {MAX_ROWS} includes"
    );
    Ok(())
}

/// Makes a message that may quote a table into one short line, which cannot steer a terminal.
pub(crate) fn presentable(error: Error) -> Error {
    /// How many bytes are kept from each end. The cause is at one, and the remedy at the other.
    const KEPT: usize = 400;

    let mut message = format!("{error:#}");
    if message.len() > 2 * KEPT {
        let boundary = |at| {
            (at..)
                .find(|&at| message.is_char_boundary(at))
                .unwrap_or(at)
        };
        let middle = boundary(KEPT)..boundary(message.len() - KEPT);
        message.replace_range(middle, "...");
    }
    anyhow!(harmless(&message).replace('\n', " "))
}
