//! Finds the success code, or refuses where the names leave it open.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use retcode::{Kind, Success};
use retcode_decoder::__siblings::{parse_success, success_text};
use retcode_decoder::Row;

use super::markers::{common_words, own_words};
use crate::evaluate::code::Code;
use crate::options::Rule;
use crate::parse::header::{Header, Name};
use crate::vocabulary::{is_in, is_success, words};

/// Words that mean a success in a name whose value is 0, and may mean anything in another.
const GOOD_AT_ZERO: &str = "complete completed done fine good noerr none normal ok pass passed \
    succeed succeeded success successful";

/// The success that the user's `rule` gives.
pub fn by_rule(rule: &Rule, codes: &[Code]) -> Result<Success> {
    let (name, is_lowest) = match rule {
        Rule::Numeric(success) => return Ok(*success),
        Rule::Named { name, is_lowest } => (name, *is_lowest),
    };
    let code = codes.iter().find(|code| code.name.text == name);
    let Code { value, .. } = code.with_context(|| {
        format!(
            "{name:?} is not a success rule, since the header has no code of that name: give \
                 a name or a number, as in 0, or the lowest, as in 0.."
        )
    })?;
    Ok(parse_success(&format!(
        "{value}{}",
        if is_lowest { ".." } else { "" }
    ))?)
}

/// The successes that may go with the `selected` names, although they are not selected themselves.
pub fn bystanders<'a>(header: &'a Header<'a>, selected: &[&Name]) -> Vec<&'a Name<'a>> {
    let Some(typical) = selected.get(selected.len() / 2) else {
        return Vec::new();
    };
    if selected.iter().any(|name| is_success(name.text)) {
        return Vec::new();
    }
    let vendor = words(typical.text).into_iter().next();
    let is_kin = |name: &Name| match (name.member_of, typical.member_of) {
        (Some(own), Some(typical)) => own == typical,
        _ => words(name.text).into_iter().next() == vendor,
    };
    let successes = header.names.iter().filter(|name| is_success(name.text));
    successes.filter(|name| is_kin(name)).take(100).collect()
}

/// The success that the names make plain. `others` are the [`bystanders`] that have a value.
pub fn by_names(codes: &[Code], others: &[Code], notes: &mut Vec<String>) -> Result<Success> {
    let sounds_good = |Code { name, value, .. }: &&Code| {
        let words = words(name.text);
        let is_denied = words.iter().any(|word| word == "not");
        is_success(name.text)
            || *value == 0 && !is_denied && words.iter().any(|word| is_in(GOOD_AT_ZERO, word))
    };
    let mut good = BTreeMap::new();
    for code in codes.iter().filter(sounds_good) {
        good.entry(code.value).or_insert(code.name.text);
    }
    let names: Vec<_> = codes.iter().map(|code| words(code.name.text)).collect();
    let is_plain = |name| own_words(&words(name), &common_words(&names)).len() == 1;
    let zero = codes.iter().find(|code| code.value == 0);

    let cause = match (&Vec::from_iter(good)[..], zero, others) {
        ([(0, _)], ..) | ([], None, []) => return Ok(Success::Exactly(0)),
        ([], ..) if others.iter().any(|other| other.value == 0) => return Ok(Success::Exactly(0)),
        (&[(code, name)], ..) if is_plain(name) => {
            notes.push(format!("took {name} ({code}) for the success code"));
            return Ok(parse_success(&code.to_string())?);
        }
        ([(_, first), (_, second), ..], ..) => format!("both {first} and {second} look like it"),
        ([(code, name)], ..) => format!("{name} looks like it, but is {code}"),
        ([], _, [other, ..]) => format!(
            "{} looks like it, but is {} and is not selected",
            other.name.text, other.value
        ),
        ([], Some(zero), []) => format!("{} is 0, but does not look like it", zero.name.text),
    };
    bail!("the success code is not plain, as {cause}: give its name or its number with --success")
}

/// Why none of `rows` is a failure, if none is.
pub fn why_no_failure(rows: &[Row], success: Success, is_negated: bool) -> Option<String> {
    if rows.iter().any(|row| row.kind != Kind::Success) {
        return None;
    }
    let rule = success_text(success);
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
