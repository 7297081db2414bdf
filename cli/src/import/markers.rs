//! Finds the names that lay out the ranges of codes: bases, masks, shifts and bounds.
//!
//! As with [sentinels](super::sentinel), the name and the value must both look the part.

use std::collections::{HashMap, HashSet};

use super::evaluate::Code;
use super::header::{Header, Name};
use super::sentinel;
use super::vocabulary::{is_generic, is_in, is_success};
use crate::declaration::words;

/// Words for what codes are computed from.
const PARTS: &str = "base bit category class facility flag group mask module msk offset pos position shift \
    space start";
/// Words that end the name of a range, or of one of its ends.
const RANGES: &str = "base begin end first last limit mask max min offset range space start";
/// Words that end the name of a range's first value, and of its last.
const OPENING: &str = "base begin first min start";
const CLOSING: &str = "end last limit max stop";
/// Words that make a name a complaint, as in `NOT_ENOUGH_SPACE` or `BAD_MASK`.
const COMPLAINTS: &str =
    "bad fail failed failure illegal insufficient invalid no not out too unknown wrong";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Code,
    /// It may be a marker or a code. It stays, but a row with another name is not named after it.
    Doubtful,
    /// It is a marker, for this reason.
    Marker(&'static str),
}

/// The verdict on each of `codes`.
pub fn judge(codes: &[Code], header: &Header) -> Vec<Verdict> {
    let names: Vec<_> = codes.iter().map(|code| words(code.name.text)).collect();
    let common = sentinel::common_words(&names);
    let own: Vec<_> = names.iter().map(|name| own_words(name, &common)).collect();
    let operands = Operands::new(codes, header);
    let mut values = HashMap::new();
    for code in codes {
        *values.entry(code.value).or_insert(0) += 1;
    }
    let extremes = [values.keys().min(), values.keys().max()];

    let is_surely_code = |at: usize| {
        is_success(codes[at].name.text)
            || own[at].iter().any(|word| is_in(COMPLAINTS, word))
            || matches!(own[at][..], [.., "general" | "generic"])
    };
    let range_ends = RangeEnds::new(
        (0..codes.len())
            .filter(|&at| !is_surely_code(at))
            .map(|at| (&own[at][..], codes[at].value)),
    );

    let verdict = |(at, Code { name, value, .. }): (usize, &Code)| {
        let own = &own[at][..];
        let ends_in = |list| own.last().is_some_and(|last| is_in(list, last));
        let has_neighbour = [-1, 1]
            .iter()
            .any(|&by| values.contains_key(&value.wrapping_add(by)));
        let users = operands.users.get(name.text).copied().unwrap_or(0);
        let says_part = ends_in(PARTS) || own.iter().any(|word| word.ends_with("base"));

        if is_surely_code(at) {
            Verdict::Code
        } else if operands.shifted.contains(name.text)
            || users > 0 && says_part
            || users > 1 && is_round(*value) && *value != 0
        {
            Verdict::Marker("other codes are computed from it")
        } else if ends_in("mask msk") && is_mask(*value) && !has_neighbour || clears_a_flag(name) {
            Verdict::Marker("a mask")
        } else if sentinel::says_only_count(&names[at], &common) && ends_a_run(codes, at)
            || matches!(own, ["min" | "minimum"]) && extremes.contains(&Some(value))
        {
            Verdict::Marker("a sentinel that counts or bounds the codes")
        } else if range_ends.contains(own, *value) {
            Verdict::Marker("it marks a range of codes")
        } else if ends_in(RANGES) && (is_round(*value) || values[value] > 1)
            || users > 0 && is_round(*value) && *value != 0
            || matches!(own, ["reserved" | "specific"]) && extremes.contains(&Some(value))
        {
            Verdict::Doubtful
        } else {
            Verdict::Code
        }
    };
    codes.iter().enumerate().map(verdict).collect()
}

/// The words that set a name apart from the other codes.
fn own_words<'a>(name: &'a [String], common: &[&str]) -> Vec<&'a str> {
    let words = name.iter().map(String::as_str);
    let mut own: Vec<_> = words
        .filter(|word| !common.contains(word) && !is_generic(word))
        .collect();
    // Nordic's bases end in `_BASE_NUM`.
    while own.pop_if(|word| is_in("id num number", word)).is_some() {}
    own
}

/// Tells the ends of ranges by the company that they keep. One `DISK_SPACE = 0x100` may be a code,
/// but three names that end in `_SPACE` and all have round values are a plan of the number space.
struct RangeEnds<'a> {
    /// The words that end three or more names with round values, and few other names.
    endings: HashSet<&'a str>,
    /// What precedes the last word, in the names that open a range and in those that close one.
    opened: HashSet<&'a [&'a str]>,
    closed: HashSet<&'a [&'a str]>,
}

impl<'a> RangeEnds<'a> {
    fn new(names: impl Iterator<Item = (&'a [&'a str], i32)>) -> Self {
        let mut values = HashMap::<_, Vec<_>>::new();
        let (mut opened, mut closed) = (HashSet::new(), HashSet::new());
        for (own, value) in names {
            let Some((&last, stem)) = own.split_last() else {
                continue;
            };
            values.entry(last).or_default().push(value);
            if is_round(value) && is_in(OPENING, last) {
                opened.insert(stem);
            } else if is_round(value) && is_in(CLOSING, last) {
                closed.insert(stem);
            }
        }
        values.retain(|last, all| {
            let round = all.iter().filter(|&&value| is_round(value)).count();
            is_in(RANGES, last) && round >= 3 && 2 * round > all.len()
        });
        Self {
            endings: values.into_keys().collect(),
            opened,
            closed,
        }
    }

    fn contains(&self, own: &[&str], value: i32) -> bool {
        let Some((&last, stem)) = own.split_last().filter(|_| is_round(value)) else {
            return false;
        };
        let is_paired = self.opened.contains(stem) && self.closed.contains(stem);
        last == "base"
            || self.endings.contains(last)
            || is_paired && (is_in(OPENING, last) || is_in(CLOSING, last))
    }
}

/// Whether the definition of `code` does arithmetic, as opposed to giving another name.
pub fn is_computed(code: &Code) -> bool {
    code.name.terms().any(is_operator)
}

/// The words that the definitions of the codes do arithmetic on.
#[derive(Default)]
struct Operands<'a> {
    /// How many definitions use each.
    users: HashMap<&'a str, usize>,
    /// Those next to a `<<`, which are fields of a code, or the widths of fields.
    shifted: HashSet<&'a str>,
}

impl<'a> Operands<'a> {
    fn new(codes: &[Code<'a>], header: &'a Header) -> Self {
        let mut operands = Self::default();
        let mut open: Vec<_> = codes.iter().map(|code| code.name).collect();
        for code in codes.iter().filter(|code| is_computed(code)) {
            // After `enum { A = 1 + 2 }`, a `#define A A` is no use of `A`.
            let others = code
                .macros_used
                .iter()
                .filter(|&&used| used != code.name.text);
            operands.count(&others.copied().collect::<Vec<_>>());
        }
        let is_called = |term: &&str| {
            header
                .macros
                .get(term)
                .is_some_and(|called| called.takes_arguments)
        };
        let mut seen = HashSet::new();
        while let Some(name) = open.pop() {
            let terms: Vec<_> = name.terms().collect();
            // The arithmetic may be in a macro that the code calls.
            let called = terms.iter().filter_map(|term| header.macros.get(term));
            open.extend(called.filter(|called| called.takes_arguments && seen.insert(called.text)));
            if terms.iter().any(|term| is_operator(term)) || terms.first().is_some_and(is_called) {
                operands.count(&terms);
            }
            for run in terms.windows(4) {
                if let [left, "<", "<", right] = *run {
                    operands.shifted.extend([left, right]);
                }
            }
        }
        operands
    }

    fn count(&mut self, terms: &[&'a str]) {
        for term in terms {
            *self.users.entry(term).or_default() += 1;
        }
    }
}

fn is_operator(term: &str) -> bool {
    matches!(term, "+" | "-" | "|" | "<" | "*" | "~")
}

/// Whether a definition starts as in `~ACME_WARNING_BIT`.
fn clears_a_flag(name: &Name) -> bool {
    let mut terms = name.terms();
    let flag = (terms.next() == Some("~")).then(|| terms.next()).flatten();
    flag.and_then(|flag| words(flag).pop())
        .is_some_and(|last| is_in(PARTS, &last))
}

/// Whether an enumerator has the value that follows from its position, and the next one jumps away.
fn ends_a_run(codes: &[Code], at: usize) -> bool {
    let Code { name, value, .. } = codes[at];
    let jumps =
        |next: &Code| next.name.member_of == name.member_of && next.value != value.wrapping_add(1);
    name.member_of.is_some() && name.definition.is_none() && codes.get(at + 1).is_some_and(jumps)
}

/// Whether the bits that are set are four or more, and all in a row.
fn is_mask(value: i32) -> bool {
    let bits = value.cast_unsigned();
    bits.count_ones() >= 4 && bits.count_ones() + bits.leading_zeros() + bits.trailing_zeros() == 32
}

/// Whether a range of codes is likely to start or end at this value.
fn is_round(value: i32) -> bool {
    let size = value.unsigned_abs();
    matches!(size % 0x100, 0 | 0xff) || matches!(size % 100, 0 | 99)
}
