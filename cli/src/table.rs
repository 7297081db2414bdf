//! A domain's table, whether it came from the catalog, a file or a C header.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use retcode::{__siblings::Text, Kind, Notation, Success};

use crate::number;

// The limits of `domain!`.
const MAX_ROWS: usize = 10_000;
const MAX_NAMES: usize = 20_000;

/// The most bytes in a name, which bounds how far `decode` looks back.
pub const MAX_NAME_LEN: usize = 255;

/// A domain's header and rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub name: String,
    pub success: Success,
    pub notation: Notation,
    pub version: Option<String>,
    pub docs: Option<String>,
    pub codes: Vec<Row>,
}

/// One listed code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub code: i32,
    pub name: String,
    pub aliases: Vec<String>,
    /// The name of its variant, where the table gives one.
    pub variant: Option<String>,
    pub kind: Kind,
    pub description: Option<String>,
}

impl From<&retcode::Table> for Table {
    fn from(table: &retcode::Table) -> Self {
        let codes = table.rows().map(|row| Row {
            code: row.code(),
            name: row.name().into(),
            aliases: row.aliases().iter().map(|&alias| alias.into()).collect(),
            variant: Some(row.variant_name().into()),
            kind: row.kind(),
            description: row.description().map(Into::into),
        });
        Self {
            name: table.name().into(),
            success: table.success(),
            notation: table.notation(),
            version: table.version().map(Into::into),
            docs: table.docs().map(Into::into),
            codes: codes.collect(),
        }
    }
}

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

        let rows = self.codes.len();
        let names = self.codes.iter().flat_map(Row::names).count();
        ensure!(
            rows <= MAX_ROWS && names <= MAX_NAMES,
            "{rows} codes with {names} names are too many: a domain holds at most {MAX_ROWS} \
             codes and {MAX_NAMES} names, so split it"
        );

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

    /// What a full build prints for `code`, whose row, if it has one, is called `name`.
    pub fn text<'a>(&'a self, code: i32, name: Option<&'a str>) -> Text<'a> {
        Text {
            name,
            is_success: self.success.contains(code),
            domain: &self.name,
            notation: self.notation,
            code,
        }
    }

    /// What a `retcode_no_text` build prints for `code`, such as `opencl:-5`.
    pub fn token(&self, code: i32) -> String {
        let text = self.text(code, Some("")).to_string();
        text.trim_matches([' ', '(', ')']).into()
    }
}

impl Row {
    /// Its name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name]
            .into_iter()
            .chain(&self.aliases)
            .map(|name| name.as_str())
    }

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

/// Reads a `success` rule as `domain!` spells it: `0`, or `0..` where calls return a count.
pub fn parse_success(text: &str) -> Result<Success> {
    let success = match text.trim().strip_suffix("..") {
        Some(lowest) => number::parse(lowest).map(Success::AtLeast),
        None => number::parse(text).map(Success::Exactly),
    };
    let success = success.ok().with_context(|| {
        format!("{text:?} is not a success rule: give one code, as in 0, or the lowest, as in 0..")
    })?;
    check_success(success)?;
    Ok(success)
}

fn check_success(success: Success) -> Result<()> {
    ensure!(
        !matches!(success, Success::AtLeast(..0)),
        "the success rule `n..` is for counts, so `n` must be from 0 to 2147483647"
    );
    Ok(())
}

/// Writes a `success` rule as [`parse_success`] reads it.
pub fn success_text(success: Success) -> String {
    match success {
        Success::Exactly(code) => code.to_string(),
        Success::AtLeast(lowest) => format!("{lowest}.."),
        _ => unreachable!("the command is released with the library, and knows all its rules"),
    }
}
