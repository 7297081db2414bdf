//! Applies the rules of `domain!` to a table that was read at run time, and makes a message of each
//! rule that it breaks.

use std::collections::{HashMap, HashSet};

use anyhow::{Error, Result, anyhow, bail, ensure};
use retcode::{__siblings::rules, Success};
use unicode_ident::{is_xid_continue, is_xid_start};

use super::{Row, Table, signed_hex};
use crate::print::harmless;

pub use rules::MAX_NAME_LEN;

impl Table {
    /// Refuses what `domain!` would refuse, apart from a table with no rows.
    ///
    /// Includes need the other domains, so [`Domains`](crate::domains::Domains) checks those.
    pub fn check(&self) -> Result<()> {
        check_name(&self.name)?;
        rules::success(self.success, self.counts).map_err(Error::msg)?;
        rules::docs(self.docs.as_deref().unwrap_or_default()).map_err(Error::msg)?;
        for (index, &mask) in self.masks.iter().enumerate() {
            rules::mask(mask, &self.masks[..index])
                .map_err(|fault| anyhow!("the mask {} {fault}", signed_hex(mask)))?;
        }
        for include in &self.includes {
            check_name(&include.domain)?;
        }
        self.check_size()?;

        let (mut codes, mut names) = (HashMap::new(), HashSet::new());
        for row in &self.codes {
            row.check_identifiers()?;
            self.check_row(row, row.code)?;
            if let Some(first) = codes.insert(row.code, &row.name) {
                bail!(
                    "`{first}` and `{}` are both {}: make one an alias of the other",
                    row.name,
                    row.code
                );
            }
            if let Some(name) = row.names().find(|&name| !names.insert(name)) {
                bail!("the name `{name}` {}: remove one", rules::SAME_NAME);
            }
        }
        Ok(())
    }

    /// Checks the number of rows and names, with those that have been included so far.
    pub(crate) fn check_size(&self) -> Result<()> {
        check_size(
            self.rows().count(),
            self.rows().flat_map(Row::names).count(),
        )
    }

    /// Checks a row, own or included, that has this `code` here.
    pub(crate) fn check_row(&self, row: &Row, code: i32) -> Result<()> {
        rules::row(&row.name, code, row.kind, self.success, self.counts)
            .map_err(|fault| anyhow!("`{}` {fault}", row.name))
    }

    /// The code that `row` of another domain has in this one, when it is included at `offset`.
    pub(crate) fn included_code(&self, row: &Row, offset: i64) -> Result<i32> {
        rules::included_code(row.code, offset, self.success)
            .map_err(|fault| anyhow!("`{}` {fault}", row.name))
    }
}

impl Row {
    /// Checks that the names are identifiers. For `domain!`, the compiler's parser does this.
    fn check_identifiers(&self) -> Result<()> {
        for name in self.names() {
            ensure!(
                is_identifier(name),
                "{name:?} is not a C name: use letters, digits and '_', with no digit first"
            );
        }
        if let Some(variant) = &self.variant {
            ensure!(
                is_identifier(variant),
                "the variant {variant:?} is not a Rust name: correct it, or leave it out"
            );
        }
        Ok(())
    }
}

/// Accepts every Rust identifier. It also accepts the few letters and digits that Rust does not,
/// because release 1.0 allowed those in a variant.
fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first == '_' || is_xid_start(first) || first.is_alphabetic())
        && name
            .chars()
            .all(|c| is_xid_continue(c) || c.is_alphanumeric())
}

/// Refuses what cannot be a domain's name.
pub fn check_name(name: &str) -> Result<()> {
    rules::domain_name(name).map_err(|fault| anyhow!("{name:?} {fault}"))
}

pub(super) fn check_success(success: Success) -> Result<()> {
    rules::success(success, false).map_err(Error::msg)
}

pub(crate) fn check_size(rows: usize, names: usize) -> Result<()> {
    rules::size(rows, names).map_err(|fault| anyhow!("{fault}: split it"))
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
        includes <= rules::MAX_ROWS,
        "a domain has at most {} includes",
        rules::MAX_ROWS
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
