//! `--success`, and the checks that a header's codes agree with it.

use anyhow::{Context, Result};
use retcode::{Kind, Success};

use super::evaluate::Code;
use super::header::lexer;
use super::vocabulary::is_success;
use crate::table::{self, Row};

/// A success rule as the user gives it.
#[derive(Clone, Debug)]
pub enum Rule {
    Numeric(Success),
    /// A name of the header's. With `..` after it, all higher codes are successes too.
    Named {
        name: String,
        is_lowest: bool,
    },
}

impl Rule {
    pub fn parse(text: &str) -> Result<Self> {
        let lowest = text.trim().strip_suffix("..");
        // In C++, a name may be pasted with its scope.
        let name = lowest
            .unwrap_or(text)
            .rsplit("::")
            .next()
            .unwrap_or_default()
            .trim();
        Ok(match lexer::is_word(name) {
            true => Self::Named {
                name: name.into(),
                is_lowest: lowest.is_some(),
            },
            false => Self::Numeric(table::parse_success(text)?),
        })
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Numeric(_) => None,
            Self::Named { name, .. } => Some(name),
        }
    }

    pub fn resolve(&self, codes: &[Code]) -> Result<Success> {
        let (name, is_lowest) = match self {
            Self::Numeric(success) => return Ok(*success),
            Self::Named { name, is_lowest } => (name, *is_lowest),
        };
        let code = codes.iter().find(|code| code.name.text == name);
        let Code { value, .. } = code.with_context(|| {
            format!(
                "{name:?} is not a success rule, since the header has no code of that name: give \
                 a name or a number, as in 0, or the lowest, as in 0.."
            )
        })?;
        table::parse_success(&format!("{value}{}", if is_lowest { ".." } else { "" }))
    }
}

/// A warning for a header where 0 does not seem to be the success code.
pub fn doubt_about_zero(rows: &[Row]) -> Option<String> {
    let sounds_good = |row: &&Row| row.names().any(is_success);
    let zero = rows.iter().find(|row| row.code == 0);
    match (zero, rows.iter().find(sounds_good)) {
        (Some(zero), _) if sounds_good(&zero) => None,
        (_, Some(Row { name, code, .. })) => Some(format!(
            "0 is taken for success: if {name} is the success code, pass --success {name} or \
             --success {code}"
        )),
        (Some(Row { name, .. }), None) => Some(format!(
            "{name} is 0 and is taken for success: if it is a failure, pass --success"
        )),
        (None, None) => None,
    }
}

/// The name of the success code, where it comes first and no code is 0.
pub fn other_than_zero(rows: &[Row]) -> Option<&str> {
    let first = rows
        .first()
        .filter(|_| rows.iter().all(|row| row.code != 0));
    first?.names().find(|name| is_success(name))
}

/// Why none of `rows` is a failure, if none is.
pub fn why_no_failure(rows: &[Row], success: Success, is_negated: bool) -> Option<String> {
    if rows.iter().any(|row| row.kind != Kind::Success) {
        return None;
    }
    let rule = table::success_text(success);
    let negate = if is_negated { "drop" } else { "pass" };
    Some(match rows {
        [only] if success == Success::Exactly(only.code) || only.code == 0 => format!(
            "the only code selected is {}, which is the success code: select the failures too",
            only.name
        ),
        _ => format!(
            "every code is inside --success {rule}: if calls return these codes with the other \
             sign, {negate} --negate"
        ),
    })
}
